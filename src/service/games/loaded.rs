//! A stored game, opened under its own rules.

use super::GameSummary;
use super::format::{json_of, payload};
use crate::engine::{Mode, Rules, RulesVersion, Seat, Setup, SetupExt, Start, Table};
use crate::service::ids::new_id;
use crate::service::{Error, Player, Result, Viewer};
use crate::store::records::{Ending, GameKey, GameRecord, Payload, SeatRecord, Stage, Stamp};
use crate::time::Time;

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
    /// A game at version 0. It is ranked and has a public seed, until its record is told otherwise.
    pub fn begin(start: &Start<'_, M>, creator: Option<Player>, now: Time) -> Result<Self> {
        let (table, setup, mut creator) = (Table::<M>::new(start)?, start.setup, creator);
        let seats = setup.controllers().into_iter().map(|controller| SeatRecord {
            player: creator.take(),
            bot: controller.bot_name().map(str::to_owned),
            ..SeatRecord::default()
        });
        let terms = setup.multiplayer();
        let record = GameRecord {
            key: GameKey::default(),
            id: new_id(),
            mode: M::NAME.to_owned(),
            stage: if terms.is_some() { Stage::Waiting } else { stage_of(table.state()) },
            version: 0,
            stamp: Stamp::default(),
            unranked: None,
            turn_seconds: terms.map(|terms| terms.turn_seconds),
            listed: terms.is_some_and(|terms| terms.listed),
            rated: terms.is_some_and(|terms| terms.rated),
            host: Seat::FIRST,
            queued_until: None,
            rematch: None,
            rules_version: start.rules_version.0.into(),
            setup: serde_json::to_string(setup).map_err(Error::internal)?,
            seed: start.seed.to_owned(),
            seed_is_secret: false,
            source: None,
            created_at: now,
            updated_at: now,
            seats: seats.collect(),
        };
        Ok(Self { record, setup: setup.clone(), table })
    }

    pub fn restore(record: GameRecord, state: Result<Payload>) -> Result<Self> {
        let rules_version = rules_version_of::<M>(&record)?;
        let (state, setup) = (state?, setup_of::<M>(&record)?);
        let corrupt = |cause| Error::corrupt(record.id, cause);
        let start = Start { rules_version, setup: &setup, seed: &record.seed };
        let mut table = Table::load(&start, json_of(record.id, &state)?).map_err(corrupt)?;
        if state.format == 1 {
            // Its counts include turns in which the player did act.
            table.forgive_missed_turns();
        }
        Ok(Self { record, setup, table })
    }

    /// A game at version 0, with its creator moved to another person's seat.
    pub fn hosted_from(mut self, host: Seat) -> Self {
        if host.index() < self.record.seats.len() {
            self.record.seats.swap(self.record.host.index(), host.index());
            self.record.host = host;
        }
        self
    }

    /// The lowest free seat that is open to this player, or to anyone, while the game can be joined.
    pub fn seat_on_offer(&self, to: Option<&Player>) -> Result<Seat> {
        let is_open = |held: &SeatRecord| {
            held.reserved_for.is_none_or(|key| to.is_some_and(|to| to.key == key))
        };
        let free = self.record.numbered_seats().find(|(_, held)| held.is_free() && is_open(held));
        match (&self.record.stage, free) {
            (Stage::Finished(Ending::Cancelled), _) => Err(Error::GameOver),
            // A waiting game whose host has been erased is as good as cancelled.
            (Stage::Waiting, _) if self.record.host_player().is_none() => Err(Error::GameOver),
            (Stage::Waiting, Some((seat, _))) => Ok(seat),
            _ => Err(Error::GameFull),
        }
    }

    pub fn save(&self) -> Result<Payload> {
        payload(self.table.save())
    }

    /// The one way in which a game's state reaches a player. There is none until the game starts.
    pub fn view_for(&self, player: &Player) -> Option<M::View> {
        let has_started =
            !matches!(self.record.stage, Stage::Waiting | Stage::Finished(Ending::Cancelled));
        self.record
            .seat_of(player)
            .filter(|_| has_started)
            .map(|seat| self.table.state().view(seat))
    }

    pub fn shown_to(&self, player: &Player, events: Vec<M::Event>) -> Result<Game<M>> {
        let (seat, view) = (self.record.seat_of(player), self.view_for(player));
        let legal_actions = match (seat, &self.record.stage) {
            (Some(_), Stage::Waiting) => vec![M::QUIT],
            (Some(seat), Stage::Active { .. }) => self.table.legal_actions(seat),
            (None, _) | (_, Stage::Finished(_)) => Vec::new(),
        };
        let progress = view.as_ref().and_then(M::progress);
        let summary = GameSummary { progress, ..GameSummary::of(&self.record, seat)? };
        Ok(Game { summary, view, events, legal_actions })
    }

    /// A label is for its player alone, and not for those whom they share the game with.
    pub fn shown_through(&self, viewer: &Viewer, events: Vec<M::Event>) -> Result<Game<M>> {
        let mut shown = self.shown_to(&viewer.player, events)?;
        shown.summary.label.take_if(|_| viewer.shared_game().is_some());
        Ok(shown)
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

pub(super) fn setup_of<R: Rules>(record: &GameRecord) -> Result<R::Setup> {
    let setup: R::Setup =
        serde_json::from_str(&record.setup).map_err(|cause| Error::corrupt(record.id, cause))?;
    if setup.controllers().len() == record.seats.len() {
        Ok(setup)
    } else {
        Err(Error::corrupt(record.id, "its seats do not match its setup"))
    }
}

/// To a player without a seat in it, a game does not exist.
pub(super) fn require_seat<R: Rules>(record: &GameRecord, player: &Player) -> Result<Seat> {
    record.seat_of(player).ok_or(Error::NoSuchGame(R::NAME))
}
