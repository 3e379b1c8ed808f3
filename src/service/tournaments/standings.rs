//! A tournament's standings and results, which follow from its pairings.

use std::cmp::Reverse;
use std::collections::HashMap;

use uuid::Uuid;

use super::{Tournament, Withdrawal};
use crate::engine::Thousandths;
use crate::service::Player;
use crate::store::records::{HALF_POINTS_A_WIN, PlayerKey};
use crate::store::tournaments::{Entrant, Pairing, Side};

#[derive(Debug, Clone)]
pub(crate) struct Standing {
    pub rank: usize,
    /// `None` if they are erased or suspended.
    pub player: Option<Player>,
    pub points: Thousandths,
    /// Sonneborn-Berger: the points of each rival that they beat, and half of those of each that they drew with.
    pub tie_break: Thousandths,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub withdrawn: Option<Withdrawal>,
}

/// One game, bye or forfeit.
#[derive(Debug)]
pub(crate) struct PairedResult {
    pub round: usize,
    pub game: Option<Uuid>,
    /// By seat, each with their points once it is over.
    pub sides: Vec<(Option<Player>, Option<Thousandths>)>,
    pub reason: Option<String>,
}

#[derive(Default, Clone, Copy)]
struct Tally {
    half_points: i64,
    quarter_points_of_rivals: i64,
    wins: usize,
    draws: usize,
    losses: usize,
}

/// Best first. Those who are level on points and tie-break share a rank.
pub(crate) fn standings_of(Tournament { entrants, pairings, .. }: &Tournament) -> Vec<Standing> {
    let tallies = tallies(pairings);
    let tally = |entrant: &Entrant| tallies.get(&entrant.key).copied().unwrap_or_default();
    let merit = |entrant: &Entrant| {
        Reverse((tally(entrant).half_points, tally(entrant).quarter_points_of_rivals))
    };
    let mut ranked: Vec<_> = entrants.iter().collect();
    ranked.sort_by_key(|entrant| (merit(entrant), entrant.key));
    let standing = |&entrant: &&Entrant| {
        let Tally { half_points, quarter_points_of_rivals, wins, draws, losses } = tally(entrant);
        Standing {
            rank: 1 + ranked.partition_point(|other| merit(other) < merit(entrant)),
            player: entrant.player.clone(),
            points: points(half_points),
            tie_break: Thousandths::parts(250 * quarter_points_of_rivals),
            wins,
            draws,
            losses,
            withdrawn: entrant.withdrawn,
        }
    };
    ranked.iter().map(standing).collect()
}

/// In order, of one round or of all.
pub(crate) fn results_of(
    Tournament { entrants, pairings, .. }: &Tournament,
    round: Option<usize>,
) -> Vec<PairedResult> {
    let players: HashMap<_, _> = entrants
        .iter()
        .filter_map(|entrant| Some((entrant.key, entrant.player.as_ref()?)))
        .collect();
    let result = |pairing: &Pairing| {
        let side = |(side, _): (Side, _)| {
            (
                players.get(&side.player).copied().cloned(),
                pairing.reason.is_some().then(|| points(side.half_points)),
            )
        };
        let has_a_no_show = pairing.sides().any(|(side, _)| side.showed == Some(false));
        PairedResult {
            round: pairing.round,
            game: pairing.game,
            sides: pairing.sides().map(side).collect(),
            reason: if has_a_no_show { Some("no_show".to_owned()) } else { pairing.reason.clone() },
        }
    };
    pairings
        .iter()
        .filter(|pairing| round.is_none_or(|round| round == pairing.round))
        .map(result)
        .collect()
}

fn tallies(pairings: &[Pairing]) -> HashMap<PlayerKey, Tally> {
    let sides =
        || pairings.iter().filter(|pairing| pairing.reason.is_some()).flat_map(Pairing::sides);
    let mut tallies = HashMap::<PlayerKey, Tally>::new();
    for (side, _) in sides() {
        tallies.entry(side.player).or_default().half_points += side.half_points;
    }
    for (side, rival) in sides() {
        let Some(rival) = rival.and_then(|rival| tallies.get(&rival).copied()) else { continue };
        let tally = tallies.entry(side.player).or_default();
        tally.quarter_points_of_rivals += side.half_points * rival.half_points;
        match side.half_points {
            0 => tally.losses += 1,
            HALF_POINTS_A_WIN => tally.wins += 1,
            _ => tally.draws += 1,
        }
    }
    tallies
}

fn points(half_points: i64) -> Thousandths {
    Thousandths::parts(500 * half_points)
}
