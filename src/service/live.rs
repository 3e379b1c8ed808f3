//! A stored game brought to life, and put back into storable form.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::draft::CANCELLED;
use super::game::{require_seat, seat_of};
use super::modes::stats_by_name;
use super::{Caller, Error, Game, GameSummary, Player, Result, Service};
use crate::engine::{Mode, Record, Rules, Seat, Setup, Table};
use crate::store::{GameRecord, GameResult, Payload, Status};

/// The version of the JSON in which states and log entries are stored.
const FORMAT: i64 = 1;

#[derive(Debug, Clone)]
pub(super) struct Live<M: Mode> {
    pub record: GameRecord,
    pub setup: M::Setup,
    pub table: Table<M>,
}

/// One version of a game, as its log holds it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct LogEntry<R: Rules> {
    pub action: Deed<R::Action>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    #[serde(flatten)]
    pub record: Record<R>,
}

/// What raises a game's version.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Deed<Action> {
    Action(Action),
    Seating(Seating),
}

/// Taking a seat, which is no action of the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Seating {
    Join,
}

impl<Action> Deed<Action> {
    pub const JOIN: Self = Self::Seating(Seating::Join);
}

impl Service {
    /// The game as it stands.
    pub async fn resume<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        let (game, _) = self.load_seated::<M>(id, &caller.player).await?;
        game.shown_to(&caller.player, Vec::new())
    }

    pub(super) async fn load<M: Mode>(&self, id: Uuid) -> Result<Live<M>> {
        let (record, state) = self.read_game::<M>(id).await?;
        Live::restore(record, &state?)
    }

    /// A game in which `player` has a seat.
    pub(super) async fn load_seated<M: Mode>(
        &self,
        id: Uuid,
        player: &Player,
    ) -> Result<(Live<M>, Seat)> {
        let (record, state) = self.read_game::<M>(id).await?;
        let seat = require_seat::<M>(&record, player)?;
        Ok((Live::restore(record, &state?)?, seat))
    }

    pub(super) async fn read_game<M: Mode>(
        &self,
        id: Uuid,
    ) -> Result<(GameRecord, Result<Payload>)> {
        let found = self.store.game(id).await.map_err(|error| Error::reading(id, error))?;
        let of_this_mode = found.filter(|(record, _)| record.mode == M::NAME);
        let (record, state) = of_this_mode.ok_or(Error::NoSuchGame(M::NAME))?;
        Ok((record, state.map_err(|error| Error::reading(id, error))))
    }
}

impl<M: Mode> Live<M> {
    pub fn restore(record: GameRecord, state: &Payload) -> Result<Self> {
        let corrupt = |cause| Error::corrupt(record.id, cause);
        let setup: M::Setup = serde_json::from_str(&record.setup).map_err(corrupt)?;
        if setup.controllers().len() != record.seats.len() {
            return Err(Error::corrupt(record.id, "its seats do not match its setup"));
        }
        let table =
            Table::load(&setup, &record.seed, json_of(record.id, state)?).map_err(corrupt)?;
        Ok(Self { record, setup, table })
    }

    pub fn save(&self) -> Result<Payload> {
        Ok(Payload { format: FORMAT, json: self.table.save().map_err(Error::internal)? })
    }

    /// The one way in which a game's state reaches a player.
    pub fn shown_to(&self, player: &Player, events: Vec<M::Event>) -> Result<Game<M>> {
        let (record, seat) = (&self.record, seat_of(&self.record, player));
        let (view, legal_actions) = match seat {
            Some(_) if record.status == Status::Waiting => (None, vec![M::QUIT]),
            Some(seat) if record.end_reason.as_deref() != Some(CANCELLED) => {
                (Some(self.table.state().view(seat)), self.table.legal_actions(seat))
            }
            _ => (None, Vec::new()),
        };
        Ok(Game { summary: GameSummary::of(record, seat)?, view, events, legal_actions })
    }

    /// Brings an active game's record into line with the state, and returns the results that are to be ranked.
    pub fn sync_record(&mut self) -> serde_json::Result<Vec<GameResult>> {
        let (state, record) = (self.table.state(), &mut self.record);
        if record.status != Status::Active {
            return Ok(Vec::new());
        }
        record.to_act = state.to_act().map(|seat| seat.0);
        record.end_reason = state.end_reason().map(str::to_owned);
        if record.end_reason.is_some() {
            record.status = Status::Finished;
        }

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
                    stats: stats_by_name(&verdict.stats)?,
                    at: record.updated_at,
                });
            }
        }
        Ok(results)
    }
}

impl<R: Rules> LogEntry<R> {
    pub fn read(game: Uuid, entry: &Payload) -> Result<Self> {
        serde_json::from_str(json_of(game, entry)?).map_err(|cause| Error::corrupt(game, cause))
    }

    pub fn save(&self) -> Result<Payload> {
        Ok(Payload { format: FORMAT, json: serde_json::to_string(self).map_err(Error::internal)? })
    }
}

fn json_of(game: Uuid, payload: &Payload) -> Result<&str> {
    match payload.format {
        FORMAT => Ok(&payload.json),
        unknown => {
            Err(Error::corrupt(game, format!("it is stored in the unknown format {unknown}")))
        }
    }
}
