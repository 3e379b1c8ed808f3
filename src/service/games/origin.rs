//! Building a new game. Its origin decides its seed, whether that is secret, and whether it is ranked.

use uuid::Uuid;

use super::loaded::{LoadedGame, empty_seats, first_stage};
use crate::engine::{Mode, Rules, RulesVersion, Seat, Setup, SetupExt, Start, Table};
use crate::service::ids::{new_id, new_secret};
use crate::service::{Error, Player, Result};
use crate::store::records::{
    ChallengeGame, GameKey, GameRecord, Source, Stage, Stamp, UnrankedReason,
};
use crate::time::Time;

/// Where a new game comes from.
#[derive(Clone, Copy)]
pub(in crate::service) enum Origin<'a> {
    /// A player asked for it, perhaps with a seed of their own.
    Request {
        seed: Option<&'a str>,
        is_practice: bool,
        /// Each gets a seat reserved, in order.
        invitees: &'a [Player],
    },
    /// It waits in a queue, and its creator's seat is drawn.
    Queue {
        lapses_at: Time,
        accepts_programs: bool,
    },
    /// It keeps a seat for each person of a finished game.
    Rematch {
        of: &'a GameRecord,
    },
    Challenge {
        seed: &'a str,
        game: &'a ChallengeGame,
    },
    /// It begins with both its people seated, its creator first.
    Tournament {
        id: Uuid,
        rival: &'a Player,
        is_rated: bool,
    },
    /// It is the start of an exported game, which is about to be replayed.
    File {
        seed: &'a str,
    },
}

pub(in crate::service) struct GamePlan<'a, R: Rules> {
    pub origin: Origin<'a>,
    pub rules_version: RulesVersion,
    pub setup: &'a R::Setup,
    /// `None` for a file that is only being verified.
    pub creator: Option<&'a Player>,
    pub now: Time,
}

impl<R: Rules> GamePlan<'_, R> {
    /// `None` for a ranked game.
    pub fn unranked_reason(&self) -> Option<UnrankedReason> {
        let (has_chosen_seed, is_practice) = match self.origin {
            Origin::Request { seed, is_practice, .. } => (seed.is_some(), is_practice),
            Origin::Rematch { of } => (false, of.unranked.is_some()),
            Origin::Queue { .. } | Origin::Tournament { .. } => {
                return Some(UnrankedReason::Multiplayer);
            }
            Origin::Challenge { .. } => return Some(UnrankedReason::Challenge),
            Origin::File { .. } => return Some(UnrankedReason::Import),
        };
        let reasons = [
            (has_chosen_seed, UnrankedReason::Seed),
            (self.setup.people() > 1, UnrankedReason::Multiplayer),
            (!self.setup.is_standard() || self.setup.is_rated_solo(), UnrankedReason::Setup),
            (is_practice, UnrankedReason::Practice),
            (self.rules_version != R::RULES_VERSION, UnrankedReason::OldRules),
        ];
        reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }
}

impl Origin<'_> {
    /// The seed, and whether it is secret. Only one that the player supplied is not.
    fn seed(self) -> (String, bool) {
        match self {
            Self::Request { seed: Some(seed), .. } | Self::File { seed } => {
                (seed.to_owned(), false)
            }
            Self::Challenge { seed, .. } => (seed.to_owned(), true),
            Self::Request { seed: None, .. }
            | Self::Queue { .. }
            | Self::Rematch { .. }
            | Self::Tournament { .. } => (new_secret(), true),
        }
    }
}

impl<M: Mode> GamePlan<'_, M> {
    /// The game at version 0, not yet stored.
    pub fn build(&self) -> Result<LoadedGame<M>> {
        let (&Self { origin, rules_version, creator, now, .. }, setup) =
            (self, &self.setup_with_seat_drawn());
        let ((seed, seed_is_secret), terms) = (origin.seed(), setup.multiplayer());
        let table = Table::<M>::new(&Start { rules_version, setup, seed: &seed })?;
        let mut record = GameRecord {
            key: GameKey::default(),
            id: new_id(),
            mode: M::NAME.to_owned(),
            stage: Stage::Waiting,
            version: 0,
            stamp: Stamp::default(),
            unranked: self.unranked_reason(),
            turn_seconds: terms.map(|terms| terms.turn_seconds),
            listed: terms.is_some_and(|terms| terms.listed),
            rated: terms.is_some_and(|terms| terms.rated),
            host: Seat::FIRST,
            queued_until: None,
            accepts_programs: false,
            rematch: None,
            paused_until: None,
            rules_version: rules_version.0.into(),
            setup: serde_json::to_string(setup).map_err(Error::internal)?,
            seed,
            seed_is_secret,
            source: None,
            created_at: now,
            updated_at: now,
            seats: empty_seats(setup),
        };
        match origin {
            Origin::Request { .. } | Origin::File { .. } => {
                let first_person = record.numbered_seats().find(|(_, held)| held.bot.is_none());
                record.host = first_person.map_or(Seat::FIRST, |(seat, _)| seat);
            }
            Origin::Challenge { game, .. } => record.source = Some(Source::Challenge(game.clone())),
            Origin::Queue { lapses_at, accepts_programs } => {
                record.host = drawn_seat();
                (record.queued_until, record.accepts_programs) =
                    (Some(lapses_at), accepts_programs);
            }
            Origin::Rematch { of } => {
                record.rated &= of.rated;
                reserve_for_rematch(&mut record, of, creator);
            }
            Origin::Tournament { id, rival, is_rated } => {
                (record.source, record.rated) = (Some(Source::Tournament(id)), is_rated);
                record.seats.iter_mut().for_each(|held| held.player = Some(rival.clone()));
            }
        }
        let host = record.seats.get_mut(record.host.index());
        host.ok_or_else(|| Error::internal("the setup has too few seats"))?.player =
            creator.cloned();
        if let Origin::Request { invitees, .. } = origin {
            reserve_for_invitees(&mut record, invitees);
        }
        record.stage = first_stage(&record, &table);
        Ok(LoadedGame { record, setup: setup.clone(), table })
    }

    /// No one chooses their seat in a rated game against a computer, and a file keeps the one that it had.
    fn setup_with_seat_drawn(&self) -> M::Setup {
        let is_drawn = self.setup.is_rated_solo() && !matches!(self.origin, Origin::File { .. });
        if is_drawn {
            self.setup.clone().seating_creator_in(drawn_seat())
        } else {
            self.setup.clone()
        }
    }
}

fn drawn_seat() -> Seat {
    Seat(rand::random::<bool>().into())
}

fn reserve_for_invitees(game: &mut GameRecord, invitees: &[Player]) {
    for (free, invitee) in game.seats.iter_mut().filter(|held| held.is_free()).zip(invitees) {
        (free.reserved_for, free.invitee) = (Some(invitee.key), Some(invitee.clone()));
    }
}

/// Each person gets the seat of the next, and computers stay where they were.
fn reserve_for_rematch(rematch: &mut GameRecord, finished: &GameRecord, creator: Option<&Player>) {
    let people = finished.numbered_seats().filter(|(_, held)| held.bot.is_none());
    let free = rematch.numbered_seats().filter(|(_, held)| held.is_free());
    let free: Vec<Seat> = free.map(|(seat, _)| seat).collect();
    for ((_, held), &seat) in people.zip(free.iter().cycle().skip(1)) {
        let reserved = &mut rematch.seats[seat.index()];
        (reserved.reserved_for, reserved.invitee) = (held.holder(), held.player.clone());
        if held.holder() == creator.map(|creator| creator.key) {
            rematch.host = seat;
        }
    }
    rematch.listed = false;
}

impl<M: Mode> LoadedGame<M> {
    /// Makes a replayed solo game into a new, unranked one that `owner` has.
    pub fn into_copy(mut self, source: Source, owner: &Player, now: Time) -> Self {
        let record = &mut self.record;
        record.id = new_id();
        record.seats[Seat::FIRST.index()].player = Some(owner.clone());
        record.unranked = Some(source.unranked_reason());
        record.source = Some(source);
        (record.created_at, record.updated_at) = (now, now);
        self
    }
}
