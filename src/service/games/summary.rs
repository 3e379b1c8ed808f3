//! What may be known of a game without its state.

use serde_json::value::RawValue;
use uuid::Uuid;

use crate::engine::{OpenOffer, Seat, Thousandths, Verdict};
use crate::service::ids::sha256_of;
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Player, Result};
use crate::store::records::{
    ChallengeGame, Ending, GameRecord, Listed, OutBy, Parent, Payload, RatingChange, SeatRecord,
    Stage, UnrankedReason,
};
use crate::time::Time;

/// A game's record, without its secrets.
#[derive(Debug)]
pub(crate) struct GameSummary {
    pub id: Uuid,
    pub mode: String,
    pub stage: Stage,
    pub version: i64,
    pub revision: i64,
    pub unranked: Option<UnrankedReason>,
    pub turn_seconds: Option<u32>,
    pub paused_until: Option<Time>,
    pub rated: bool,
    pub host: Seat,
    pub rematch: Option<Uuid>,
    pub waiting_in: Option<WaitingIn>,
    pub has_lapsed: bool,
    pub rules_version: i64,
    pub setup: Box<RawValue>,
    pub seats: Vec<SeatHolder>,
    pub you: Option<Seat>,
    /// The settled results that the viewer may see: their own, and at the end everyone's.
    pub results: Vec<SeatResult>,
    /// `None` while it is secret.
    pub seed: Option<String>,
    pub seed_sha256: String,
    pub created_at: Time,
    pub updated_at: Time,
    /// The viewer's label.
    pub label: Option<String>,
    /// Whether the viewer has shared it.
    pub is_shared: bool,
    pub forked_from: Option<Parent>,
    pub challenge: Option<ChallengeGame>,
    pub tournament: Option<Uuid>,
    /// Empty unless the state has been read, and the viewer has a view of it.
    pub progress: Progress,
}

/// What a summary shows of a game's state.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub in_words: Option<String>,
    pub score: Option<Thousandths>,
    pub undo_to: Option<i64>,
    pub redo_to: Option<i64>,
    pub offers: Vec<OpenOffer>,
}

/// What fills the free seats of a waiting game, unless an invitation does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum WaitingIn {
    Queue,
    Rematch,
}

#[derive(Debug)]
pub(crate) struct SeatHolder {
    pub player: Option<Player>,
    pub bot: Option<String>,
    /// For whom it was reserved, while it is free.
    pub invitee: Option<Player>,
    /// It is free because its invitee said no.
    pub is_declined: bool,
    pub missed_turns: u8,
    pub out_by: Option<OutBy>,
}

#[derive(Debug, Clone)]
pub(crate) struct SeatResult {
    pub seat: Seat,
    pub verdict: Verdict<Box<RawValue>>,
    pub rating_change: Option<RatingChange>,
    /// It came after its challenge had closed.
    pub is_late: bool,
}

impl GameSummary {
    /// Needs no state and no rules, so a list can mix modes and show a game whose state is damaged.
    pub(in crate::service) fn of(record: &GameRecord, you: Option<Seat>) -> Result<Self> {
        let corrupt = |cause| Error::corrupt(record.id, cause);
        let is_finished = record.stage.is_finished();
        let is_revealed = is_finished && record.open_challenge().is_none();
        let mut results = seat_results(record).map_err(corrupt)?;
        results.retain(|result| is_finished || Some(result.seat) == you);
        // No one has agreed to be named in the lobby, and who was invited is of no interest once play begins.
        let names_invitees = you.is_some()
            && matches!(record.stage, Stage::Waiting | Stage::Finished(Ending::Cancelled));
        let holder = |held: &SeatRecord| SeatHolder {
            player: held.player.clone(),
            bot: held.bot.clone(),
            invitee: held.invitee.clone().filter(|_| names_invitees && held.is_free()),
            is_declined: names_invitees && held.is_free() && held.is_declined,
            missed_turns: held.missed_turns,
            out_by: held.out_by,
        };
        let own_seat = you.and_then(|seat| record.seats.get(seat.index()));
        let summary = Self {
            id: record.id,
            mode: record.mode.clone(),
            stage: record.stage.clone(),
            version: record.version,
            revision: record.stamp.revision,
            unranked: record.unranked,
            turn_seconds: record.turn_seconds,
            paused_until: record.paused_until,
            rated: record.rated,
            host: record.host,
            rematch: record.rematch,
            waiting_in: waiting_in(record),
            has_lapsed: record.has_lapsed(),
            rules_version: record.rules_version,
            setup: RawValue::from_string(record.setup.clone()).map_err(corrupt)?,
            seats: record.seats.iter().map(holder).collect(),
            you,
            results,
            seed: (is_revealed || !record.seed_is_secret).then(|| record.seed.clone()),
            seed_sha256: sha256_of(&record.seed),
            created_at: record.created_at,
            updated_at: record.updated_at,
            label: own_seat.and_then(|held| held.label.clone()),
            is_shared: own_seat.is_some_and(|held| held.is_shared),
            forked_from: record.parent(),
            challenge: record.challenge_game().cloned(),
            tournament: record.tournament(),
            progress: Progress::default(),
        };
        Ok(summary.with_queue_seat_hidden())
    }

    /// A page of games, from a query for one more than the limit. An unreadable one is logged and
    /// left out.
    pub(in crate::service) fn page(
        mut games: Vec<Listed>,
        cursors: &Cursors,
        paging: &Paging,
        summarize: impl Fn(GameRecord, Option<Payload>) -> Result<Self>,
    ) -> Page<Self> {
        let next = cursors.cut(&mut games, paging, |listed| listed.place);
        let readable = games.into_iter().filter_map(|Listed { game, state, name, .. }| {
            let summary = game.map_err(Error::internal).and_then(|game| summarize(game, state));
            summary
                .inspect_err(|error| tracing::error!(cause = error.cause(), "{name} is unreadable"))
                .ok()
        });
        Page { items: readable.collect(), next }
    }

    /// Someone who saw their seat in a queue could leave and ask again until it was the one they like.
    fn with_queue_seat_hidden(mut self) -> Self {
        if self.waiting_in == Some(WaitingIn::Queue) {
            self.seats.sort_by_key(|held| held.player.is_none());
            (self.host, self.you) = (Seat::FIRST, self.you.and(Some(Seat::FIRST)));
        }
        self
    }
}

fn waiting_in(record: &GameRecord) -> Option<WaitingIn> {
    let way = record
        .is_rematch()
        .then_some(WaitingIn::Rematch)
        .or(record.queued_until.map(|_| WaitingIn::Queue));
    way.filter(|_| record.stage == Stage::Waiting)
}

fn seat_results(record: &GameRecord) -> serde_json::Result<Vec<SeatResult>> {
    let result = |(seat, held): (Seat, &SeatRecord)| {
        let verdict = serde_json::from_str(held.verdict.as_deref()?);
        Some(verdict.map(|verdict| SeatResult {
            seat,
            verdict,
            rating_change: held.rating_change,
            is_late: held.is_late,
        }))
    };
    record.numbered_seats().filter_map(result).collect()
}
