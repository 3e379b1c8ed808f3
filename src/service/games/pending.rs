//! The next version of a game, before it is committed.

use super::loaded::{LoadedGame, stage_of};
use super::log::LogEntry;
use crate::engine::{LoggedAction, Mode, Record, Seat, Setup};
use crate::service::{Error, Player, Result};
use crate::store::records::{Ending, GameResult, SeatRecord, Stage};
use crate::time::Time;

pub(in crate::service) struct PendingTurn<M: Mode> {
    pub game: LoadedGame<M>,
    pub(super) entry: LogEntry<M>,
    stage_before: Stage,
    seats_before: Vec<SeatRecord>,
}

impl<M: Mode> PendingTurn<M> {
    pub(super) fn act(mut game: LoadedGame<M>, seat: Seat, action: &M::Action) -> Result<Self> {
        match game.record.stage {
            Stage::Active { .. } => {
                let record = game.table.act(seat, action)?;
                Ok(Self::new(game, seat, LoggedAction::Acted(action.clone()), record))
            }
            Stage::Waiting if *action == M::QUIT => Ok(Self::leave(game, seat)),
            Stage::Waiting => Err(Error::NotStarted),
            Stage::Finished(_) => Err(Error::GameOver),
        }
    }

    /// Seats `player` in the lowest free seat. The game starts when the last is taken.
    pub fn join(game: LoadedGame<M>, player: &Player) -> Result<Self> {
        let first_free = |game: &LoadedGame<M>| {
            let mut seats = game.record.numbered_seats();
            seats
                .find(|(_, held)| held.player.is_none() && held.bot.is_none())
                .map(|(seat, _)| seat)
        };
        let seat = match game.record.stage {
            Stage::Waiting => first_free(&game).ok_or(Error::GameFull)?,
            Stage::Finished(Ending::Cancelled) => return Err(Error::GameOver),
            Stage::Active { .. } | Stage::Finished(_) => return Err(Error::GameFull),
        };
        let mut turn = Self::new(game, seat, LoggedAction::Joined, Record::default());
        turn.entry.player = Some(player.key);
        turn.game.record.seats[seat.index()].player = Some(player.clone());
        if first_free(&turn.game).is_none() {
            turn.game.record.stage = stage_of(turn.game.table.state());
        }
        Ok(turn)
    }

    /// What the server plays for a seat whose time has run out.
    pub(super) fn time_out(mut game: LoadedGame<M>) -> Result<Self> {
        let seat = game.table.state().to_act().ok_or(Error::GameOver)?;
        let (action, record) = game.table.time_out(seat)?;
        Ok(Self::new(game, seat, LoggedAction::TimedOut(action), record))
    }

    /// A guest who leaves a waiting game frees the seat, and its creator cancels it.
    fn leave(game: LoadedGame<M>, seat: Seat) -> Self {
        let mut turn = Self::new(game, seat, LoggedAction::Left, Record::default());
        match seat {
            Seat::FIRST => turn.game.record.stage = Stage::Finished(Ending::Cancelled),
            guest => turn.game.record.seats[guest.index()].player = None,
        }
        turn
    }

    fn new(
        game: LoadedGame<M>,
        seat: Seat,
        action: LoggedAction<M::Action>,
        record: Record<M>,
    ) -> Self {
        let player = game.record.seats.get(seat.index()).and_then(SeatRecord::holder);
        Self {
            stage_before: game.record.stage.clone(),
            seats_before: game.record.seats.clone(),
            entry: LogEntry { seat, player, action, record },
            game,
        }
    }

    /// Lets the computer seats think, away from the threads that serve requests.
    pub(super) async fn with_replies(mut self) -> Result<Self> {
        if self.game.table.bot_to_act().is_none() {
            return Ok(self);
        }
        let thinking = tokio::task::spawn_blocking(move || {
            self.game.table.play_bots(&mut self.entry.record).map(|()| self)
        });
        Ok(thinking.await.map_err(Error::internal)??)
    }

    /// Brings the record into line with the state, and returns the results that are to be ranked.
    pub(super) fn conclude(&mut self, now: Time) -> Result<Vec<GameResult>> {
        let record = &mut self.game.record;
        (record.version, record.revision, record.updated_at) =
            (record.version + 1, record.revision + 1, now);
        if !matches!(record.stage, Stage::Active { .. }) {
            return Ok(Vec::new());
        }
        let results = self.settle_verdicts().map_err(Error::internal)?;
        self.game.record.stage = match stage_of(self.game.table.state()) {
            Stage::Active { to_act, .. } => {
                Stage::Active { to_act, deadline: self.deadline(to_act, now) }
            }
            finished => finished,
        };
        Ok(results)
    }

    pub(super) fn changes_seats(&self) -> bool {
        self.game.record.seats != self.seats_before || self.game.record.stage.is_finished()
    }

    fn settle_verdicts(&mut self) -> serde_json::Result<Vec<GameResult>> {
        let (state, record) = (self.game.table.state(), &mut self.game.record);
        let mut results = Vec::new();
        for (seat, held) in Seat::all(record.seats.len()).zip(&mut record.seats) {
            let Some(verdict) = state.verdict(seat).filter(|_| held.verdict.is_none()) else {
                continue;
            };
            held.verdict = Some(serde_json::to_string(&verdict)?);
            if let Some(player) = held.player.as_ref().filter(|_| record.ranked) {
                results.push(GameResult {
                    game: record.key,
                    seat: seat.0,
                    player: player.key,
                    mode: M::NAME.to_owned(),
                    outcome: verdict.outcome,
                    score: verdict.score,
                    stats: serde_json::to_value(&verdict.stats).and_then(serde_json::from_value)?,
                    at: record.updated_at,
                });
            }
        }
        Ok(results)
    }

    /// A deadline stands through one person's turn, and is set anew for the next.
    fn deadline(&self, to_act: Seat, now: Time) -> Option<Time> {
        let terms = self.game.setup.multiplayer()?;
        let turn_goes_on = self.stage_before.to_act() == Some(to_act)
            && !matches!(self.entry.action, LoggedAction::TimedOut(_))
            && self.entry.record.replies.is_empty()
            && self.game.record.seats.get(to_act.index()) == self.seats_before.get(to_act.index());
        if turn_goes_on {
            self.stage_before.deadline()
        } else {
            Some(now.plus_seconds(terms.turn_seconds))
        }
    }
}
