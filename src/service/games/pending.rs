//! The next version of a game, before it is committed.

use super::loaded::{LoadedGame, stage_of};
use super::log::LogEntry;
use crate::engine::{Feat, LoggedAction, Mode, Offer, OfferKind, Record, Seat, Thousandths, Undo};
use crate::service::{Error, Player, Result};
use crate::store::records::{Ending, GameResult, OutBy, SeatRecord, Stage};
use crate::time::Time;

pub(in crate::service) struct PendingTurn<M: Mode> {
    pub game: LoadedGame<M>,
    pub entry: LogEntry<M>,
    pub(super) stage_before: Stage,
    pub(super) seats_before: Vec<SeatRecord>,
    /// The length of a pause that it has just agreed.
    pub(super) pause_seconds: Option<u32>,
}

impl<M: Mode> PendingTurn<M> {
    pub fn act(mut game: LoadedGame<M>, seat: Seat, action: &M::Action) -> Result<Self> {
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

    /// Seats `player` in a free seat. The game starts when the last is taken.
    pub fn join(game: LoadedGame<M>, seat: Seat, player: &Player) -> Self {
        let mut turn = Self::new(game, seat, LoggedAction::Joined, Record::default());
        turn.entry.player = Some(player.key);
        turn.game.record.seats[seat.index()].player = Some(player.clone());
        if !turn.game.record.seats.iter().any(SeatRecord::is_free) {
            turn.game.record.stage = stage_of(&turn.game.table);
        }
        turn
    }

    /// Opens a reserved seat to anyone. That cancels a rematch, and a game that all its guests have declined.
    pub fn decline_seat(game: LoadedGame<M>, seat: Seat) -> Self {
        let mut turn = Self::new(game, seat, LoggedAction::DeclinedSeat, Record::default());
        let record = &mut turn.game.record;
        let held = &mut record.seats[seat.index()];
        // In a replay, a guest who has since been erased is still seated.
        (turn.entry.player, held.player, held.is_declined) = (held.reserved_for, None, true);
        let may_have_a_guest = record.numbered_seats().any(|(other, held)| {
            other != record.host && held.bot.is_none() && !(held.is_free() && held.is_declined)
        });
        if record.is_rematch() || !may_have_a_guest {
            record.stage = Stage::Finished(Ending::Cancelled);
        }
        turn
    }

    /// What the server plays for a seat whose time has run out.
    pub fn time_out(game: LoadedGame<M>) -> Result<Self> {
        let seat = game.table.to_act().ok_or(Error::GameOver)?;
        let action = game.table.action_on_time_out(seat);
        Self::time_out_with(game, seat, action)
    }

    pub fn time_out_with(mut game: LoadedGame<M>, seat: Seat, action: M::Action) -> Result<Self> {
        let record = game.table.time_out(seat, &action)?;
        Ok(Self::new(game, seat, LoggedAction::TimedOut(action), record))
    }

    /// An undo of a game whose table is already that of the earlier version.
    pub fn undo(game: LoadedGame<M>, seat: Seat, undo: Undo) -> Self {
        let mut turn = Self::new(game, seat, LoggedAction::Undone(undo), Record::default());
        // `conclude` settles them again, from the earlier state.
        for held in &mut turn.game.record.seats {
            (held.verdict, held.out_by) = (None, None);
        }
        turn
    }

    pub fn offer(mut game: LoadedGame<M>, seat: Seat, offer: Offer) -> Result<Self> {
        let people = game.people_who_must_agree(seat)?;
        if offer != Offer::Draw && game.record.tournament().is_some() {
            return Err(Error::NoPauseInATournament);
        }
        let is_agreed = game.table.offers.send(seat, offer, &people)?;
        let pause_seconds = match offer {
            Offer::Pause { seconds } if is_agreed => Some(seconds),
            _ => None,
        };
        let turn = Self::new(game, seat, LoggedAction::Offered(offer), Record::default());
        Ok(Self { pause_seconds, ..turn })
    }

    pub fn decline_offers(
        mut game: LoadedGame<M>,
        seat: Seat,
        kind: Option<OfferKind>,
    ) -> Result<Self> {
        game.people_who_must_agree(seat)?;
        game.table.offers.decline(seat, kind);
        Ok(Self::new(game, seat, LoggedAction::DeclinedOffers(kind), Record::default()))
    }

    /// A guest who leaves a waiting game frees the seat. With its host gone, it is cancelled.
    fn leave(game: LoadedGame<M>, seat: Seat) -> Self {
        let mut turn = Self::new(game, seat, LoggedAction::Left, Record::default());
        let record = &mut turn.game.record;
        if seat == record.host || record.host_player().is_none() {
            record.stage = Stage::Finished(Ending::Cancelled);
        } else {
            let held = &mut record.seats[seat.index()];
            held.invitee = held.player.take().filter(|guest| held.reserved_for == Some(guest.key));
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
            pause_seconds: None,
            entry: LogEntry { seat, player, action, record },
            game,
        }
    }

    /// Plays the computer seats' replies on a blocking thread.
    pub async fn with_replies(self) -> Result<Self> {
        if self.game.table.bot_to_act().is_none() {
            return Ok(self);
        }
        tokio::task::spawn_blocking(|| self.reply()).await.map_err(Error::internal)?
    }

    /// Plays the computer seats' replies on this thread.
    pub fn reply(mut self) -> Result<Self> {
        self.game.table.play_bots(&mut self.entry.record)?;
        Ok(self)
    }

    /// Updates the record from the state, and returns the results that go onto boards.
    pub fn conclude(&mut self, now: Time) -> Result<Vec<GameResult>> {
        let LoadedGame { record, table, .. } = &mut self.game;
        let line_before = table.line(record.version);
        (record.version, record.updated_at) = (record.version + 1, now);
        let line = self.entry.action.undo().map(|undo| undo.line);
        table.set_line(record.version, line.unwrap_or(line_before.after_action(record.version)));
        if !matches!(record.stage, Stage::Active { .. }) {
            return Ok(Vec::new());
        }
        self.count_missed_turns();
        let results = self.settle_verdicts().map_err(Error::internal)?;
        // An offer was made to the people who were in the game then.
        if self.has_settled_a_verdict() {
            self.game.table.offers.close_all();
        }
        self.game.record.stage = stage_of(&self.game.table);
        self.set_deadline(now);
        Ok(results)
    }

    /// The seat whose person chose this turn's action, unless that was to quit.
    pub fn mover(&self) -> Option<Seat> {
        matches!(&self.entry.action, LoggedAction::Acted(action) if *action != M::QUIT)
            .then_some(self.entry.seat)
    }

    pub fn changes_seats(&self) -> bool {
        self.game.record.seats != self.seats_before || self.game.record.stage.is_finished()
    }

    /// Updates each seat's count of missed turns, and records why a seat has just gone out.
    fn count_missed_turns(&mut self) {
        let LoadedGame { record, table, .. } = &mut self.game;
        let quit = match &self.entry.action {
            LoggedAction::TimedOut(action) if *action == M::QUIT => Some(OutBy::TimedOut),
            LoggedAction::Acted(action) if *action == M::QUIT => {
                Some(if self.entry.player.is_some() { OutBy::Quit } else { OutBy::Erased })
            }
            _ => None,
        };
        for (seat, held) in Seat::all(record.seats.len()).zip(&mut record.seats) {
            held.missed_turns = table.missed_turns(seat);
            let by_quitting = quit.filter(|_| seat == self.entry.seat);
            held.out_by = held
                .out_by
                .or(by_quitting)
                .or(table.state().is_out(seat).then_some(OutBy::Defeated));
        }
    }

    fn settle_verdicts(&mut self) -> serde_json::Result<Vec<GameResult>> {
        let LoadedGame { record, table, .. } = &mut self.game;
        let challenge = record.open_challenge();
        let is_late = record.challenge_game().is_some_and(|game| game.is_closed);
        let (counts, mut results) = (record.unranked.is_none() || challenge.is_some(), Vec::new());
        for (seat, held) in Seat::all(record.seats.len()).zip(&mut record.seats) {
            let Some(verdict) = table.verdict(seat).filter(|_| held.verdict.is_none()) else {
                continue;
            };
            (held.verdict, held.is_late) = (Some(serde_json::to_string(&verdict)?), is_late);
            let Some(player) = held.player.as_ref().filter(|_| counts) else { continue };
            let counted = |feat: &Feat<M>| {
                (feat.name.to_owned(), Thousandths::whole((feat.count)(table.state(), seat).into()))
            };
            let forfeited = M::LEFT_AT_THE_END.iter().filter(|_| held.out_by == Some(OutBy::Quit));
            results.push(GameResult {
                seat: seat.0,
                player: player.key,
                mode: M::NAME.to_owned(),
                outcome: verdict.outcome,
                score: verdict.score,
                stats: serde_json::to_value(&verdict.stats).and_then(serde_json::from_value)?,
                feats: M::FEATS.iter().map(counted).collect(),
                forfeited: forfeited.map(|&metric| metric.to_owned()).collect(),
                challenge,
                started_at: record.created_at,
                at: record.updated_at,
            });
        }
        Ok(results)
    }

    fn has_settled_a_verdict(&self) -> bool {
        let mut seats = self.game.record.seats.iter().zip(&self.seats_before);
        seats.any(|(now, before)| now.verdict.is_some() && before.verdict.is_none())
    }
}
