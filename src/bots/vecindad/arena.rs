//! Computer seats against each other.

use std::fmt;
use std::str::FromStr;

use super::duellist::DUELLISTS;
use super::planner::PLANNERS;
use super::saver::SAVER;
use crate::engine::{Controller, Outcome, Record, Rules, Seat, StuckBots, Table};
use crate::modes::vecindad::{CITY_SITES, PLAZA_ROUNDS, Ruler, STANDARD_ROUNDS, Variant, Vecindad};

/// For all the seats of a whole game.
pub(super) const MOST_TRIES: u32 = 1_000_000;

/// Two to four computer players, written as their names with commas between.
#[derive(Debug, Clone)]
pub(crate) struct Lineup(Vec<&'static str>);

/// How one game went.
pub(crate) struct Played {
    /// The winner's place in the lineup.
    pub winner: Option<usize>,
    pub first_seat_won: bool,
    pub rounds: u16,
}

impl Lineup {
    pub fn names(&self) -> &[&'static str] {
        &self.0
    }

    /// Says why these players cannot play that variant, if they cannot.
    pub fn misfit(&self, variant: Variant) -> Option<String> {
        let is_duellist = |name: &&&str| DUELLISTS.iter().any(|script| script.name == **name);
        match variant {
            Variant::Plaza => {
                (self.0.len() != 2).then(|| format!("{self}: the plaza is for two players"))
            }
            Variant::Conquest => self
                .0
                .iter()
                .find(is_duellist)
                .map(|name| format!("{name} plays only with --variant plaza")),
        }
    }

    /// The expert against each other kind of player and, on the plaza, each script against each.
    pub fn usual(variant: Variant) -> Vec<Self> {
        let against = |rivals: &[&'static str]| Self([&["expert"], rivals].concat());
        if variant == Variant::Conquest {
            let scripts = ["mines-3", "mines-5", "mines-7", "mines-9", "mines-11", SAVER]
                .map(|script| against(&[script]));
            return [against(&["classic"]), against(&["classic"; 3])]
                .into_iter()
                .chain(scripts)
                .collect();
        }
        let scripts = DUELLISTS.map(|script| script.name);
        let pairs = scripts.iter().enumerate().flat_map(|(place, &one)| {
            scripts[place + 1..].iter().map(move |&other| Self(vec![one, other]))
        });
        ["expert", "classic"]
            .iter()
            .chain(&scripts)
            .map(|&rival| against(&[rival]))
            .chain(pairs)
            .collect()
    }

    /// Plays the game with this number. Each number moves every player one seat on.
    pub fn play(&self, variant: Variant, seed: &str, number: usize) -> Result<Played, StuckBots> {
        let shift = number % self.0.len();
        let mut names = self.0.clone();
        names.rotate_left(shift);
        // A script sits in a classic seat, and so has its briefing.
        let rulers: Vec<Ruler> =
            names.iter().map(|name| name.parse().unwrap_or(Ruler::Classic)).collect();
        let controllers = names.into_iter().map(Controller::Bot).collect();
        let rounds = if variant == Variant::Plaza { PLAZA_ROUNDS } else { STANDARD_ROUNDS };
        let start = |dice: &mut _| Vecindad::of_variant(variant, &rulers, rounds, dice);
        let mut table = Table::seating(controllers, &format!("{seed} {number}"), start);
        table.play_bots_within(MOST_TRIES, &mut Record::default())?;

        let game = table.state();
        let has_won =
            |seat| game.verdict(seat).is_some_and(|verdict| verdict.outcome == Outcome::Win);
        let winner =
            Seat::all(rulers.len()).position(has_won).map(|seat| (seat + shift) % rulers.len());
        Ok(Played {
            winner,
            first_seat_won: has_won(Seat::FIRST),
            rounds: game.view(Seat::FIRST).round,
        })
    }
}

impl FromStr for Lineup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = || {
            [Ruler::Expert, Ruler::Classic]
                .map(<&str>::from)
                .into_iter()
                .chain([SAVER])
                .chain(PLANNERS)
                .chain(DUELLISTS.map(|script| script.name))
        };
        let find = |typed: &str| {
            let name = known().find(|name| name.eq_ignore_ascii_case(typed.trim()));
            let duellists = DUELLISTS.map(|script| script.name).join(", ");
            name.ok_or(format!(
                "{typed:?} is not expert, classic, saver, one of mines-1 to mines-11, or one of {duellists}"
            ))
        };
        let names = text.split(',').map(find).collect::<Result<Vec<_>, _>>()?;
        if (2..=CITY_SITES.len()).contains(&names.len()) {
            Ok(Self(names))
        } else {
            Err("a lineup has two to four players with commas between, such as expert,classic"
                .to_owned())
        }
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
