//! A stored game, opened under its own rules.

use super::GameSummary;
use super::payload::{json_of, payload};
use super::summary::Progress;
use crate::engine::{Controller, Mode, Rules, RulesVersion, Seat, Setup, Start, Table};
use crate::service::{Error, Player, Result, Viewer, legacy};
use crate::store::records::{Ending, GameRecord, Payload, SeatRecord, Stage};

#[derive(Debug, Clone)]
pub(in crate::service) struct LoadedGame<M: Mode> {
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
        let (state, setup) = (state?, setup_of::<M>(&record)?);
        let corrupt = |cause| Error::corrupt(record.id, cause);
        let start = Start { rules_version, setup: &setup, seed: &record.seed };
        let mut table = Table::load(&start, json_of(record.id, &state)?).map_err(corrupt)?;
        legacy::upgrade_table(&mut table, state.format);
        Ok(Self { record, setup, table })
    }

    /// The seat that is reserved for this player, or else the lowest open one, while the game can be joined.
    pub fn seat_on_offer(&self, to: Option<&Player>) -> Result<Seat> {
        let reserved = to.and_then(|to| self.record.seat_awaiting(to.key));
        let open = self.record.numbered_seats().find(|(_, held)| held.is_open());
        let free = reserved.or(open.map(|(seat, _)| seat));
        match (&self.record.stage, free) {
            (Stage::Finished(Ending::Cancelled), _) => Err(Error::GameOver),
            // A waiting game whose host has been erased is as good as cancelled.
            (Stage::Waiting, _) if self.record.host_player().is_none() => Err(Error::GameOver),
            (Stage::Waiting, Some(seat)) => Ok(seat),
            _ => Err(Error::GameFull),
        }
    }

    /// Fails unless `seat` is one of several people who are still in a game that is under way.
    pub fn people_who_must_agree(&self, seat: Seat) -> Result<Vec<Seat>> {
        let people = self.table.people_in();
        match self.record.stage {
            Stage::Waiting => Err(Error::NotStarted),
            Stage::Finished(_) => Err(Error::GameOver),
            Stage::Active { .. } if !people.contains(&seat) => Err(Error::NoMoreTurns),
            Stage::Active { .. } if people.len() < 2 => Err(Error::NoOneToAgree),
            Stage::Active { .. } => Ok(people),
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
        let progress = seat
            .zip(view.as_ref())
            .map(|(seat, view)| self.progress(seat, view))
            .unwrap_or_default();
        let summary = GameSummary { progress, ..GameSummary::of(&self.record, seat)? };
        Ok(Game { summary, view, events, legal_actions })
    }

    pub fn progress(&self, seat: Seat, view: &M::View) -> Progress {
        let state = self.table.state();
        let line =
            require_undoable(&self.record).ok().map(|()| self.table.line(self.record.version));
        Progress {
            in_words: M::progress(view),
            offers: self.table.offers.open().to_vec(),
            score: self
                .table
                .verdict(seat)
                .map(|verdict| verdict.score)
                .or_else(|| state.score_so_far(seat)),
            undo_to: line.and_then(|line| line.undo_to),
            redo_to: line.and_then(|line| line.redo_to),
        }
    }

    /// A label is private, so it is not shown to anyone who only looks on.
    pub fn shown_through(&self, viewer: &Viewer, events: Vec<M::Event>) -> Result<Game<M>> {
        let player = seen_as(&self.record, viewer);
        let mut shown = self.shown_to(player, events)?;
        shown
            .summary
            .label
            .take_if(|_| viewer.shared_game().is_some() || player.key != viewer.player.key);
        Ok(shown)
    }
}

/// Whose side of a game is shown to a viewer who has been let in: their own, or else that of its first player.
pub(in crate::service) fn seen_as<'a>(game: &'a GameRecord, viewer: &'a Viewer) -> &'a Player {
    let mut keepers =
        game.seats.iter().filter(|held| !held.deleted).filter_map(|held| held.player.as_ref());
    let is_an_onlooker = game.seat_of(&viewer.player).is_none()
        && (game.is_public() || game.challenge_game().is_some());
    keepers.next().filter(|_| is_an_onlooker).unwrap_or(&viewer.player)
}

/// The seats of a game before anyone has taken one.
pub(super) fn empty_seats(setup: &impl Setup) -> Vec<SeatRecord> {
    let seat = |controller: Controller| SeatRecord {
        bot: controller.bot_name().map(str::to_owned),
        ..SeatRecord::default()
    };
    setup.controllers().into_iter().map(seat).collect()
}

/// The stage at version 0, of a game whose record is otherwise complete.
pub(super) fn first_stage<M: Mode>(record: &GameRecord, table: &Table<M>) -> Stage {
    match stage_of(table) {
        _ if record.seats.iter().any(SeatRecord::is_free) => Stage::Waiting,
        Stage::Active { to_act, .. } => {
            let deadline =
                record.turn_seconds.map(|seconds| record.created_at.plus_seconds(seconds));
            Stage::Active { to_act, deadline }
        }
        finished => finished,
    }
}

/// The stage of a game that has started, before any deadline is set.
pub(in crate::service) fn stage_of<M: Mode>(table: &Table<M>) -> Stage {
    match table.to_act() {
        Some(to_act) => Stage::Active { to_act, deadline: None },
        None => Stage::Finished(Ending::ByRules(table.end_reason().unwrap_or_default().to_owned())),
    }
}

/// Must pass before a state or a log entry is parsed, since a newer rules version's may not parse.
pub(in crate::service) fn rules_version_of<R: Rules>(record: &GameRecord) -> Result<RulesVersion> {
    let (game, version) = (record.id, record.rules_version);
    R::RULES_VERSION.or_older(version).ok_or(Error::UnknownRules { game, version })
}

pub(in crate::service) fn setup_of<R: Rules>(record: &GameRecord) -> Result<R::Setup> {
    let setup: R::Setup =
        serde_json::from_str(&record.setup).map_err(|cause| Error::corrupt(record.id, cause))?;
    if setup.controllers().len() == record.seats.len() {
        Ok(setup)
    } else {
        Err(Error::corrupt(record.id, "its seats do not match its setup"))
    }
}

/// To a player without a seat in it, a game does not exist.
pub(in crate::service) fn require_seat<R: Rules>(
    record: &GameRecord,
    player: &Player,
) -> Result<Seat> {
    record.seat_of(player).ok_or(Error::NoSuchGame(R::NAME))
}

/// Only an unfinished, unranked solo game outside a challenge can be undone.
pub(super) fn require_undoable(game: &GameRecord) -> Result<()> {
    if game.turn_seconds.is_some() {
        Err(Error::NotSolo)
    } else if game.stage.is_finished() {
        Err(Error::TooLateToUndo)
    } else if game.unranked.is_none() || game.challenge_game().is_some() {
        Err(Error::UndoWouldCheat)
    } else {
        Ok(())
    }
}

/// Whether knowing its seed could harm no one.
pub(in crate::service) fn may_show_dice(game: &GameRecord) -> bool {
    let counts_for_others = game.unranked.is_none() || game.turn_seconds.is_some();
    (!counts_for_others || game.stage.is_finished()) && game.open_challenge().is_none()
}
