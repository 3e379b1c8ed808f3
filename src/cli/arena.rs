//! `tablero arena`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Parser;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::failure::Failure;
use crate::bots::vecindad::arena::{Lineup, Played};
use crate::modes::vecindad::Variant;

/// The normal quantile for a two-sided 95% interval.
const Z: f64 = 1.96;

pub(super) const NAME: &str = "arena";

/// Play computer seats against each other at Vecindad, and print their win rates
#[derive(Parser)]
#[command(name = NAME)]
pub(super) struct Options {
    /// Two to four players with commas between: expert, classic, saver and mines-1 to mines-11, and on
    /// the plaza rush, balanced, mines-first, greedy, raid, strike and late-strike [default: the usual lineups]
    lineups: Vec<Lineup>,
    /// conquest or plaza
    #[arg(long, default_value = "conquest", value_parser = |name: &str| name.parse::<Variant>().or(Err("it must be conquest or plaza")))]
    variant: Variant,
    /// Games for each lineup
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value = "arena")]
    seed: String,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    if let Some(misfit) = options.lineups.iter().find_map(|lineup| lineup.misfit(options.variant)) {
        return Err(Failure::Lineup(misfit));
    }
    let usual = Lineup::usual(options.variant);
    for lineup in if options.lineups.is_empty() { &usual } else { &options.lineups } {
        let progress = ProgressBar::new(options.games.into());
        let play = |number| {
            let started = Instant::now();
            let played = lineup.play(options.variant, &options.seed, number as usize);
            progress.inc(1);
            played.map(|played| (played, started.elapsed()))
        };
        let played: Result<(Vec<_>, Vec<_>), _> =
            (0..options.games).into_par_iter().map(play).collect();
        progress.finish_and_clear();
        let (games, times) = played?;
        report(lineup, &games, times.iter().sum(), &mut io::stdout())?;
    }
    Ok(())
}

fn report(
    lineup: &Lineup,
    games: &[Played],
    time: Duration,
    out: &mut impl Write,
) -> io::Result<()> {
    let count =
        |of: &dyn Fn(&Played) -> u32| games.iter().map(|game| f64::from(of(game))).sum::<f64>();
    let (total, rounds) = (count(&|_| 1), count(&|game| game.rounds.into()));
    let (length, pace) = (rounds / total, 1000.0 * time.as_secs_f64() / rounds);
    writeln!(
        out,
        "{lineup}: {total} games of {length:.0} rounds on average, {pace:.3} ms a round"
    )?;
    let players = lineup.names().iter().enumerate().map(|(place, &name)| (Some(place), name));
    for (winner, name) in players.chain([(None, "(a draw)")]) {
        let wins = count(&|game| (game.winner == winner).into());
        let [rate, low, high] = wilson(wins, total).map(|share| 100.0 * share);
        writeln!(out, "  {name:<11} {rate:5.1}%  95% interval {low:.1} to {high:.1}")?;
    }
    let mut lengths: Vec<u16> = games.iter().map(|game| game.rounds).collect();
    lengths.sort_unstable();
    let (median, first) =
        (lengths[lengths.len() / 2], 100.0 * count(&|game| game.first_seat_won.into()) / total);
    writeln!(out, "  The first seat won {first:.1}%, and the median game had {median} rounds.")
}

/// The win rate with its Wilson score interval, which stays sound near 0 and 100%.
fn wilson(wins: f64, games: f64) -> [f64; 3] {
    let centre = wins + Z * Z / 2.0;
    let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let weight = games + Z * Z;
    [wins / games, ((centre - margin) / weight).max(0.0), (centre + margin) / weight]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let shown = |wins, games| super::wilson(wins, games).map(|share| format!("{share:.3}"));
        assert_eq!(shown(50.0, 100.0), ["0.500", "0.404", "0.596"]);
        assert_eq!(shown(0.0, 10.0), ["0.000", "0.000", "0.278"]);
    }
}
