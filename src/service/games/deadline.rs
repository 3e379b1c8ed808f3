//! The deadline that a pending turn leaves its game with.

use super::pending::PendingTurn;
use crate::engine::{LoggedAction, Mode, Seat};
use crate::store::records::{SeatRecord, Stage};
use crate::time::Time;

impl<M: Mode> PendingTurn<M> {
    /// Whether the seat that is to act is in the same turn as before.
    pub(super) fn turn_goes_on(&self, to_act: Seat) -> bool {
        // A seat that has just been defeated may have a new decision to make.
        let is_in =
            |seats: &[SeatRecord]| seats.get(to_act.index()).map(|held| held.verdict.is_none());
        self.stage_before.to_act() == Some(to_act)
            && !matches!(self.entry.action, LoggedAction::TimedOut(_))
            && self.entry.record.replies.is_empty()
            && is_in(&self.game.record.seats) == is_in(&self.seats_before)
    }

    /// A deadline lasts for one person's whole turn, and is reset for the next. No time passes in a
    /// pause, and a new pause replaces what is left of the old one.
    pub(super) fn set_deadline(&mut self, now: Time) {
        let old_pause = self.game.record.paused_until.take().filter(|&end| end > now);
        let (Some(to_act), Some(turn_seconds)) =
            (self.game.record.stage.to_act(), self.game.record.turn_seconds)
        else {
            return;
        };
        let paused_until =
            self.pause_seconds.map(|seconds| now.plus_seconds(seconds)).or(old_pause);
        let resumes_at = paused_until.unwrap_or(now);
        let deadline = match self.stage_before.deadline() {
            _ if !self.turn_goes_on(to_act) => Some(resumes_at.plus_seconds(turn_seconds)),
            Some(old) if self.pause_seconds.is_some() => {
                Some(resumes_at.plus(old.since(old_pause.unwrap_or(now))))
            }
            unchanged => unchanged,
        };
        self.game.record.paused_until = paused_until;
        self.game.record.stage = Stage::Active { to_act, deadline };
    }
}
