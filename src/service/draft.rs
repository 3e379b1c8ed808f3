//! The next version of a game: making it, and committing it.

use super::live::{Deed, Live, LogEntry};
use super::{Caller, Error, Player, Result, Service};
use crate::engine::{Controller, Mode, Record, Seat, Setup};
use crate::store::{Advance, Newcomer, SeatRecord, Status};
use crate::time::Time;

/// Why a game ends when its creator leaves before it starts.
pub(super) const CANCELLED: &str = "cancelled";

/// A game with one more deed done, not yet committed.
pub(super) struct Draft<M: Mode> {
    pub game: Live<M>,
    pub seat: Seat,
    pub entry: LogEntry<M>,
    seats_before: Vec<SeatRecord>,
}

/// Who asked for a change. The server itself has neither a token nor a key.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin<'a> {
    pub caller: Option<&'a Caller>,
    pub idempotency_key: Option<&'a str>,
    pub newcomer: Option<Newcomer>,
}

impl<M: Mode> Draft<M> {
    pub fn action(game: Live<M>, seat: Seat, action: &M::Action) -> Result<Self> {
        let mut draft = Self::new(game, seat, Deed::Action(action.clone()));
        let record = &mut draft.game.record;
        match record.status {
            Status::Active => draft.entry.record = draft.game.table.act(seat, action)?,
            Status::Finished => return Err(Error::GameOver),
            Status::Waiting if *action != M::QUIT => return Err(Error::NotStarted),
            Status::Waiting if seat == Seat::FIRST => {
                (record.status, record.end_reason) = (Status::Finished, Some(CANCELLED.to_owned()));
            }
            Status::Waiting => record.seats[seat.index()].player = None,
        }
        Ok(draft)
    }

    /// Seats `player` in the lowest free seat. The game starts when the last is taken.
    pub fn join(game: Live<M>, player: &Player) -> Result<Self> {
        if game.record.end_reason.as_deref() == Some(CANCELLED) {
            return Err(Error::GameOver);
        }
        let seats = Seat::all(game.record.seats.len())
            .zip(game.setup.controllers())
            .zip(&game.record.seats);
        let free = seats.filter(|((_, controller), held)| {
            *controller == Controller::Human && held.player.is_none()
        });
        let free: Vec<Seat> = free.map(|((seat, _), _)| seat).collect();
        let &seat = free
            .first()
            .filter(|_| game.record.status == Status::Waiting)
            .ok_or(Error::GameFull)?;
        let mut draft = Self::new(game, seat, Deed::JOIN);
        draft.game.record.seats[seat.index()].player = Some(player.clone());
        if free.len() == 1 {
            draft.game.record.status = Status::Active;
        }
        Ok(draft)
    }

    /// What the server plays for a seat whose time has run out.
    pub fn time_out(game: Live<M>) -> Result<Self> {
        let seat = game.table.state().to_act().ok_or(Error::GameOver)?;
        let mut draft = Self::new(game, seat, Deed::Action(M::QUIT));
        let (action, record) = draft.game.table.time_out(seat)?;
        draft.entry = LogEntry { action: Deed::Action(action), timed_out: true, record };
        Ok(draft)
    }

    fn new(game: Live<M>, seat: Seat, action: Deed<M::Action>) -> Self {
        let entry = LogEntry { action, timed_out: false, record: Record::default() };
        Self { seats_before: game.record.seats.clone(), game, seat, entry }
    }

    /// Lets the computer seats think, away from the threads that serve requests.
    async fn with_replies(mut self) -> Result<Self> {
        if self.game.table.bot_to_act().is_none() {
            return Ok(self);
        }
        let thinking = tokio::task::spawn_blocking(move || {
            self.game.table.play_bots(&mut self.entry.record);
            self
        });
        thinking.await.map_err(Error::internal)
    }

    /// A deadline stands through one person's turn, and is set anew for the next.
    fn deadline(&self, was_to_act: Option<u8>, now: Time) -> Option<Time> {
        let (record, company) = (&self.game.record, self.game.setup.company()?);
        let to_act = usize::from(record.to_act?);
        let turn_goes_on = record.to_act == was_to_act
            && self.entry.record.replies.is_empty()
            && record.seats.get(to_act) == self.seats_before.get(to_act);
        if turn_goes_on { record.deadline } else { Some(now.plus_seconds(company.turn_seconds)) }
    }
}

impl Service {
    /// Plays the replies and commits. `None` if the database no longer matches the draft's start.
    pub(super) async fn commit<M: Mode>(
        &self,
        draft: Draft<M>,
        origin: Origin<'_>,
    ) -> Result<Option<Draft<M>>> {
        let mut draft = draft.with_replies().await?;
        let (now, record) = (self.clock.now(), &mut draft.game.record);
        let was_to_act = record.to_act;
        (record.version, record.revision, record.updated_at) =
            (record.version + 1, record.revision + 1, now);
        let results = draft.game.sync_record().map_err(Error::internal)?;
        draft.game.record.deadline = draft.deadline(was_to_act, now);

        let (Origin { caller, idempotency_key, newcomer }, record) = (origin, &draft.game.record);
        let advance = Advance {
            game: record.clone(),
            state: draft.game.save()?,
            seat: draft.seat.0,
            entry: draft.entry.save()?,
            idempotency_key: caller
                .zip(idempotency_key)
                .map(|(caller, key)| (caller.player.key, key.to_owned())),
            token: caller.map(|caller| caller.token),
            seats_changed: record.seats != draft.seats_before || record.status == Status::Finished,
            newcomer,
            results,
        };
        Ok(self.store.advance(advance).await?.then_some(draft))
    }
}
