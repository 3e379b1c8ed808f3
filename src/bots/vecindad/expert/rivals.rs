//! What is known and guessed of the rivals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::map::{Distances, Map};
use crate::engine::{Position, Seat};
use crate::modes::vecindad::{LONGEST_ROLL, Rival, View};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    sightings: BTreeMap<Seat, Sighting>,
    /// Where the last turn ended, and with how many soldiers.
    rested: Option<(Position, u32)>,
    /// An army of this size was not enough against someone unseen.
    beaten_with: Option<u32>,
    /// On the plaza: how many battles it has won, and the round of the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_rout: Option<(u32, u16)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Sighting {
    round: u16,
    at: Position,
    soldiers: u32,
}

/// A living rival.
pub(super) struct Foe {
    pub has_city: bool,
    /// Known once it has been seen.
    pub city: Option<Position>,
    /// Known while it is in sight.
    pub hero: Option<Hero>,
    /// The army that it is likely to have by its next turn.
    pub likely_army: u32,
    /// Where it was last seen, and how far it can have come from there by the end of its next turn.
    range: Option<(Distances, i32)>,
}

#[derive(Clone, Copy)]
pub(super) struct Hero {
    pub at: Position,
    pub soldiers: u32,
}

impl Memory {
    pub fn observe(&mut self, view: &View) {
        if let Some((place, soldiers)) = self.rested.take()
            && view.hero != Some(place)
        {
            self.beaten_with = self.beaten_with.max(Some(soldiers));
        }
        for rival in &view.rivals {
            if let Some(Hero { at, soldiers }) = Hero::of(rival) {
                self.sightings.insert(rival.seat, Sighting { round: view.round, at, soldiers });
            }
        }
    }

    /// Since the rival was last known to be at home.
    pub fn rounds_since_a_rout(&mut self, view: &View) -> i32 {
        let known = self.last_rout.filter(|&(won, _)| won == view.stats.battles_won);
        let (_, round) =
            *self.last_rout.insert(known.unwrap_or((view.stats.battles_won, view.round)));
        (view.round - round).into()
    }

    pub fn rest(&mut self, place: Position, soldiers: u32) {
        self.rested = Some((place, soldiers));
    }

    pub fn foes(&self, view: &View, map: &Map) -> Vec<Foe> {
        let living = view.rivals.iter().filter(|rival| rival.alive);
        living.map(|rival| self.foe(rival, view.round, map)).collect()
    }

    fn foe(&self, rival: &Rival, round: u16, map: &Map) -> Foe {
        let (hero, sighting) = (Hero::of(rival), self.sightings.get(&rival.seat));
        let unseen_for = |seen: &Sighting| round - seen.round;
        let last_seen = sighting.map_or(0, |seen| seen.soldiers + u32::from(unseen_for(seen)) / 2);
        let learned =
            self.beaten_with.filter(|_| hero.is_none()).map_or(0, |beaten| beaten * 3 / 2 + 1);
        Foe {
            has_city: rival.has_city,
            city: rival.city,
            hero,
            likely_army: last_seen.max(learned) + 1,
            range: sighting.map(|seen| {
                (
                    map.distances_to(seen.at),
                    i32::from(LONGEST_ROLL) * i32::from(unseen_for(seen) + 1),
                )
            }),
        }
    }
}

impl Hero {
    fn of(rival: &Rival) -> Option<Self> {
        Some(Self { at: rival.hero?, soldiers: rival.soldiers? })
    }
}

impl Foe {
    /// Steps from its hero, if that is in sight.
    pub fn distance(&self, cell: Position) -> Option<i32> {
        self.hero.and(self.range.as_ref()).map(|(distances, _)| distances.from(cell))
    }

    pub fn may_reach(&self, cell: Position) -> bool {
        self.range.as_ref().is_none_or(|(distances, steps)| distances.from(cell) <= *steps)
    }

    /// Whether a defeat, where it stands, would eliminate it.
    pub fn is_cornered(&self) -> bool {
        self.hero.is_some_and(|hero| !self.has_city || self.city == Some(hero.at))
    }
}

/// About the largest army that any plan can have paid for by this round.
pub(super) fn largest_possible_army(round: u16) -> u32 {
    // Mines bought without pause number eleven after round 16, and then yield 11 gold a round.
    let round = u32::from(round);
    (1 + round * 2 / 3).max(round.saturating_sub(14) * 11 / 3)
}
