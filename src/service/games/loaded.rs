//! A stored game, opened under its own rules.

use super::GameSummary;
use super::saves::{json_of, payload};
use crate::engine::{Mode, Rules, RulesVersion, Seat, Setup, Start, Table};
use crate::service::{Error, Player, Result};
use crate::store::records::{Ending, GameRecord, Payload, Stage};

#[derive(Debug, Clone)]
pub(super) struct LoadedGame<M: Mode> {
    pub record: GameRecord,
    pub setup: M::Setup,
    pub table: Table<M>,
}

/// A game as one player may see it.
#[derive(Debug)]
pub(crate) struct Game<R: Rules> {
    pub summary: GameSummary,
    /// `None` unless the game has started and the player has a seat.
    pub view: Option<R::View>,
    pub events: Vec<R::Event>,
    pub legal_actions: Vec<R::Action>,
}

/// The game after a request that changes it.
pub(crate) struct Answer<R: Rules> {
    pub game: Game<R>,
    /// Whether an earlier try had already been accepted.
    pub replayed: bool,
}

impl<M: Mode> LoadedGame<M> {
    pub fn restore(record: GameRecord, state: Result<Payload>) -> Result<Self> {
        let rules_version = rules_version_of::<M>(&record)?;
        let (state, corrupt) = (state?, |cause| Error::corrupt(record.id, cause));
        let setup: M::Setup = serde_json::from_str(&record.setup).map_err(corrupt)?;
        if setup.controllers().len() != record.seats.len() {
            return Err(Error::corrupt(record.id, "its seats do not match its setup"));
        }
        let start = Start { rules_version, setup: &setup, seed: &record.seed };
        let mut table = Table::load(&start, json_of(record.id, &state)?).map_err(corrupt)?;
        if state.format == 1 {
            // Its counts include turns in which the player did act.
            table.forgive_missed_turns();
        }
        Ok(Self { record, setup, table })
    }

    /// The lowest free seat, while the game can be joined.
    pub fn seat_on_offer(&self) -> Result<Seat> {
        let mut seats = self.record.numbered_seats();
        let free = seats.find(|(_, held)| held.player.is_none() && held.bot.is_none());
        match (&self.record.stage, free) {
            // A waiting game whose creator has been erased is as good as cancelled.
            (Stage::Finished(Ending::Cancelled), _) | (Stage::Waiting, Some((Seat::FIRST, _))) => {
                Err(Error::GameOver)
            }
            (Stage::Waiting, Some((seat, _))) => Ok(seat),
            _ => Err(Error::GameFull),
        }
    }

    pub fn save(&self) -> Result<Payload> {
        payload(self.table.save())
    }

    /// The one way in which a game's state reaches a player.
    pub fn shown_to(&self, player: &Player, events: Vec<M::Event>) -> Result<Game<M>> {
        let seat = self.record.seat_of(player);
        let (view, legal_actions) = match (seat, &self.record.stage) {
            (None, _) | (_, Stage::Finished(Ending::Cancelled)) => (None, Vec::new()),
            (Some(_), Stage::Waiting) => (None, vec![M::QUIT]),
            (Some(seat), _) => {
                (Some(self.table.state().view(seat)), self.table.legal_actions(seat))
            }
        };
        Ok(Game { summary: GameSummary::of(&self.record, seat)?, view, events, legal_actions })
    }
}

/// The stage of a game that has started, before any deadline is set.
pub(super) fn stage_of(state: &impl Rules) -> Stage {
    match state.to_act() {
        Some(to_act) => Stage::Active { to_act, deadline: None },
        None => Stage::Finished(Ending::ByRules(state.end_reason().unwrap_or_default().to_owned())),
    }
}

/// Nothing that the rules wrote is read before this has passed: a newer version's may not parse.
pub(super) fn rules_version_of<R: Rules>(record: &GameRecord) -> Result<RulesVersion> {
    let (game, version) = (record.id, record.rules_version);
    R::RULES_VERSION.or_older(version).ok_or(Error::UnknownRules { game, version })
}

/// To a player without a seat in it, a game does not exist.
pub(super) fn require_seat<R: Rules>(record: &GameRecord, player: &Player) -> Result<Seat> {
    record.seat_of(player).ok_or(Error::NoSuchGame(R::NAME))
}
