//! Elimination, watching on after a defeat, and the end of the game.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Refusal, Ruler, Vecindad};
use crate::engine::{Events, Outcome, Seat};

/// A win before this round earns a point of glory for each round to spare.
const QUICK_WIN_ROUND: u16 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Reason {
    LastStanding,
    RoundLimit,
    Quit,
    Crowned,
}

/// The last person to fall, while two or more computer seats fight on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Spectator {
    seat: Seat,
    stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// The turn in which they fell is still being played.
    Fallen,
    /// The game waits for them to watch or to quit.
    Choosing,
    Watching {
        until_round: u16,
    },
}

impl Ruler {
    /// What outlasting a rival of this kind is worth.
    fn glory(self) -> u32 {
        match self {
            Self::Human | Self::Classic => 100,
            Self::Expert => 300,
        }
    }
}

impl Vecindad {
    pub(super) fn any_human_alive(&self) -> bool {
        self.living().any(|(_, empire)| empire.is_human())
    }

    pub(super) fn eliminate(&mut self, seat: Seat, events: &mut Events<Event>) {
        let empire = self.empire_mut(seat);
        empire.hero = None;
        empire.soldiers = 0;
        events.announce(Event::Eliminated { seat });
    }

    /// Draws the consequences of any eliminations in a battle.
    pub(super) fn settle_battle(&mut self, events: &mut Events<Event>) {
        let fallen_human = self
            .empires()
            .find(|(_, empire)| empire.is_human() && !empire.is_alive() && empire.outcome.is_none())
            .map(|(seat, _)| seat);
        if let Some(seat) = fallen_human.filter(|_| !self.any_human_alive()) {
            self.spectator = Some(Spectator { seat, stage: Stage::Fallen });
        }
        self.play_on(events);
    }

    pub(super) fn quit(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.empire(seat).is_alive() {
            self.destroy_city(seat, None, events);
            self.eliminate(seat, events);
        }
        if self.any_human_alive() || self.living().count() < 2 {
            self.play_on(events);
        } else {
            self.finish(Reason::Quit);
        }
    }

    /// Goes on without the fallen, if two or more seats are left.
    fn play_on(&mut self, events: &mut Events<Event>) {
        if self.living().count() < 2 {
            return self.finish(Reason::LastStanding);
        }
        for fallen in self.empires.iter_mut().filter(|empire| !empire.is_alive()) {
            fallen.outcome = Some(Outcome::Loss);
        }
        if !self.empire(self.turn.seat).is_alive() {
            self.end_turn(events);
        }
    }

    pub(super) fn finish(&mut self, reason: Reason) {
        self.ended = Some(reason);
        let leaders = self.leaders();
        for (seat, empire) in Seat::all(self.empires.len()).zip(&mut self.empires) {
            let outcome = match (leaders.len(), leaders.contains(&seat)) {
                (1, true) => Outcome::Win,
                // With no survivor, the seats still unsettled are the two that fell together.
                (0, _) | (_, true) => Outcome::Draw,
                (_, false) => Outcome::Loss,
            };
            empire.outcome.get_or_insert(outcome);
        }
        if let [winner] = leaders[..] {
            let for_rivals: u32 = self.rivals(winner).map(|(_, rival)| rival.ruler.glory()).sum();
            let for_speed = u32::from(QUICK_WIN_ROUND.saturating_sub(self.round));
            self.empire_mut(winner).stats.glory = for_rivals + for_speed;
        }
    }

    /// The expert seats of a game that `seat` has won.
    pub(super) fn experts_beaten(&self, seat: Seat) -> u32 {
        let has_won = self.empire(seat).outcome == Some(Outcome::Win);
        self.rivals(seat).map(|(_, rival)| u32::from(has_won && rival.ruler == Ruler::Expert)).sum()
    }

    pub(super) fn check_eliminated(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.choosing_spectator() != Some(seat) => Err(Refusal::Eliminated),
            Action::Watch { .. } | Action::Quit => Ok(()),
            _ => Err(Refusal::WatchOrQuit),
        }
    }

    pub(super) fn watch(&mut self, seat: Seat, rounds: u16) {
        let until_round = self.round.saturating_add(rounds);
        self.spectator = Some(Spectator { seat, stage: Stage::Watching { until_round } });
    }

    /// Between turns: stops for a spectator who has just fallen, or has watched all they asked for.
    pub(super) fn pause_for_spectator(&mut self) {
        if let Some(Spectator { stage, .. }) = &mut self.spectator
            && !matches!(*stage, Stage::Watching { until_round } if self.round < until_round)
        {
            *stage = Stage::Choosing;
        }
    }

    pub(super) fn choosing_spectator(&self) -> Option<Seat> {
        self.spectator.filter(|spectator| spectator.stage == Stage::Choosing).map(|s| s.seat)
    }

    pub(super) fn is_being_watched(&self) -> bool {
        matches!(self.spectator, Some(Spectator { stage: Stage::Watching { .. }, .. }))
    }
}
