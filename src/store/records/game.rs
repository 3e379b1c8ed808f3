//! A game's row and its seats.

use std::fmt;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use sqlx_macros::FromRow;
use uuid::Uuid;

use super::columns::{flag, optional, optional_time};
use super::{
    Ending, OutBy, Player, PlayerKey, RatingChange, Stage, Stamp, UnrankedReason, new_revision,
};
use crate::engine::Seat;
use crate::time::Time;

pub(crate) const LIVE_TURN_SECONDS: u32 = 60;

/// A game's key inside the database.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct GameKey(pub(in crate::store) i64);

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game in row {}", self.0)
    }
}

impl From<i64> for GameKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// Enough to load a game by. Internal lists hold only keys, so one damaged id never hides the others.
#[derive(Debug, FromRow)]
pub(crate) struct GameName {
    #[sqlx(rename = "id")]
    pub key: GameKey,
    pub public_id: String,
    pub mode: String,
}

impl GameName {
    /// `None` if it is not written as an id always is, since nothing would then find the game.
    pub fn id(&self) -> Option<Uuid> {
        self.public_id.parse().ok().filter(|id: &Uuid| id.to_string() == self.public_id)
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            Some(id) => write!(f, "game {id}"),
            None => write!(f, "{} ({:?})", self.key, self.public_id),
        }
    }
}

/// JSON that only the service understands, and the storage format that wrote it.
#[derive(Debug, Clone)]
pub(crate) struct Payload {
    pub format: i64,
    pub json: String,
}

/// All that is stored of a game but its state and its turns.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent columns")]
pub(crate) struct GameRecord {
    pub key: GameKey,
    pub id: Uuid,
    pub mode: String,
    pub stage: Stage,
    pub version: i64,
    /// The stamp when the game was last read or committed.
    pub stamp: Stamp,
    /// `None` for a ranked game.
    pub unranked: Option<UnrankedReason>,
    pub listed: bool,
    pub rated: bool,
    /// The seat of whoever made it.
    pub host: Seat,
    /// Only if a queue made the game, or it is a request that was withdrawn. While it waits, this is when it expires.
    pub queued_until: Option<Time>,
    /// Whether the player who queued with it would play a program.
    pub accepts_programs: bool,
    pub rematch: Option<Uuid>,
    /// Only in a game between people, or a rated one.
    pub turn_seconds: Option<u32>,
    /// The turn clock stands still until then.
    pub paused_until: Option<Time>,
    pub rules_version: i64,
    pub setup: String,
    pub seed: String,
    pub seed_is_secret: bool,
    pub source: Option<Source>,
    pub created_at: Time,
    pub updated_at: Time,
    pub seats: Vec<SeatRecord>,
}

/// Where a game came from, unless it was simply created.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Source {
    Fork(Parent),
    Import { sha256: String },
    Challenge(ChallengeGame),
    Tournament(Uuid),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ChallengeGame {
    pub challenge: Uuid,
    /// The challenge's.
    pub name: String,
    /// From 1.
    pub number: i64,
    pub closes_at: Time,
    /// Whether its closing had been recorded when the game was read.
    pub is_closed: bool,
}

/// The game and the version that a fork was made from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Parent {
    pub id: Uuid,
    pub version: i64,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent columns")]
pub(crate) struct SeatRecord {
    /// `None` for a computer, a free seat and an erased account.
    pub player: Option<Player>,
    pub bot: Option<String>,
    pub verdict: Option<String>,
    pub missed_turns: u8,
    pub out_by: Option<OutBy>,
    /// Shown only to the seat's player.
    pub label: Option<String>,
    /// The holder has a share token for the game.
    pub is_shared: bool,
    /// The seat's player has deleted the game, which remains for the others.
    pub deleted: bool,
    /// The one player who may take it, unless they decline.
    pub reserved_for: Option<PlayerKey>,
    /// That player, while the seat is free and their account exists.
    pub invitee: Option<Player>,
    /// That player has said no, which opens the seat to anyone.
    pub is_declined: bool,
    pub rating_change: Option<RatingChange>,
    /// Its verdict came after its challenge had closed.
    pub is_late: bool,
}

impl GameRecord {
    pub fn numbered_seats(&self) -> impl Iterator<Item = (Seat, &SeatRecord)> {
        Seat::all(self.seats.len()).zip(&self.seats)
    }

    pub fn seat_of(&self, player: &Player) -> Option<Seat> {
        let mut seats = self.numbered_seats();
        seats.find(|(_, held)| held.keeper() == Some(player.key)).map(|(seat, _)| seat)
    }

    pub fn seat_awaiting(&self, player: PlayerKey) -> Option<Seat> {
        let mut seats = self.numbered_seats();
        seats.find(|(_, held)| held.awaited() == Some(player)).map(|(seat, _)| seat)
    }

    pub fn host_player(&self) -> Option<&Player> {
        self.seats.get(self.host.index())?.player.as_ref()
    }

    /// Only a rematch reserves the seat of its host too.
    pub fn is_rematch(&self) -> bool {
        self.seats.get(self.host.index()).is_some_and(|held| held.reserved_for.is_some())
    }

    /// When its place in a queue expires, while it has one.
    pub fn lapses_at(&self) -> Option<Time> {
        self.queued_until.filter(|_| self.stage == Stage::Waiting)
    }

    /// Whether it was cancelled because its place in a queue had expired, or had been withdrawn.
    pub fn has_lapsed(&self) -> bool {
        self.stage == Stage::Finished(Ending::Cancelled)
            && !self.is_rematch()
            && self.queued_until.is_some_and(|end| end <= self.updated_at)
    }

    /// Whether it is a rated game whose people must stay at it.
    pub fn is_live_duel(&self) -> bool {
        self.rated && self.turn_seconds.is_some_and(|seconds| seconds <= LIVE_TURN_SECONDS)
    }

    pub fn parent(&self) -> Option<Parent> {
        match self.source {
            Some(Source::Fork(parent)) => Some(parent),
            _ => None,
        }
    }

    pub fn challenge_game(&self) -> Option<&ChallengeGame> {
        match &self.source {
            Some(Source::Challenge(game)) => Some(game),
            _ => None,
        }
    }

    pub fn tournament(&self) -> Option<Uuid> {
        match self.source {
            Some(Source::Tournament(id)) => Some(id),
            _ => None,
        }
    }

    /// Whether anyone who has its id may read it, as they may a tournament's game that has ended.
    pub fn is_public(&self) -> bool {
        self.tournament().is_some() && self.stage.is_finished()
    }

    /// The challenge that this game is part of, until it closes.
    pub fn open_challenge(&self) -> Option<Uuid> {
        self.challenge_game().filter(|game| !game.is_closed).map(|game| game.challenge)
    }

    /// Whether what it shows may be cached. It may not while it waits, or until the challenge of a finished one closes.
    pub fn changes_only_with_its_stamp(&self) -> bool {
        match self.stage {
            Stage::Waiting => false,
            Stage::Active { .. } => true,
            Stage::Finished(_) => self.open_challenge().is_none(),
        }
    }

    /// Gives the record a new stamp for a commit of `state`, and returns the old one.
    pub fn restamp(&mut self, state: &Payload) -> Stamp {
        let stamp =
            Stamp { revision: new_revision(), checksum: self.checksum(state), ..self.stamp };
        std::mem::replace(&mut self.stamp, stamp)
    }

    /// Copies the names, labels and shares from a later read of the same game.
    pub fn take_details_from(&mut self, later: Self) {
        self.stamp.details_revision = later.stamp.details_revision;
        for (held, now) in self.seats.iter_mut().zip(later.seats) {
            if held.holder() == now.holder() {
                (held.player, held.label, held.is_shared) = (now.player, now.label, now.is_shared);
            }
        }
    }

    /// Detects damage, so that the rules can trust a loaded state as much as one that they have just
    /// made.
    pub(in crate::store) fn checksum(&self, state: &Payload) -> i64 {
        let mut crc = crc32fast::Hasher::new();
        for part in [&self.setup, &self.seed, &state.json] {
            crc.update(part.as_bytes());
        }
        crc.finalize().into()
    }

    /// The state in the game's row, unless it does not match its checksum.
    pub(in crate::store) fn state_in(&self, row: &AnyRow) -> sqlx::Result<Option<Payload>> {
        let state = Payload { format: row.try_get("format")?, json: row.try_get("state")? };
        Ok((self.checksum(&state) == self.stamp.checksum).then_some(state))
    }

    /// Reads one game from a row for each of its seats.
    pub(in crate::store) fn from_rows(game: &AnyRow, seats: &[AnyRow]) -> sqlx::Result<Self> {
        let flag = |column| game.try_get::<i64, _>(column).map(|flag| flag != 0);
        Ok(Self {
            key: GameKey(game.try_get("id")?),
            id: parse(&game.try_get::<String, _>("public_id")?)?,
            mode: game.try_get("mode")?,
            stage: Stage::from_row(game)?,
            version: game.try_get("version")?,
            stamp: Stamp::from_row(game)?,
            unranked: optional(game, "unranked_reason")?,
            turn_seconds: game
                .try_get::<Option<i64>, _>("turn_seconds")?
                .map(narrow)
                .transpose()?,
            paused_until: optional_time(game, "paused_until")?,
            listed: flag("listed")?,
            rated: flag("rated")?,
            accepts_programs: flag("accepts_programs")?,
            host: Seat(narrow(game.try_get("host")?)?),
            queued_until: game.try_get::<Option<i64>, _>("queued_until")?.map(Time::from),
            rematch: game
                .try_get::<Option<String>, _>("rematch")?
                .as_deref()
                .map(parse)
                .transpose()?,
            rules_version: game.try_get("rules_version")?,
            setup: game.try_get("setup")?,
            seed: String::from_utf8(game.try_get("seed")?).map_err(sqlx::Error::decode)?,
            seed_is_secret: flag("seed_is_secret")?,
            source: Source::from_row(game)?,
            created_at: game.try_get::<i64, _>("created_at")?.into(),
            updated_at: game.try_get::<i64, _>("updated_at")?.into(),
            seats: seats.iter().map(SeatRecord::from_row).collect::<sqlx::Result<_>>()?,
        })
    }
}

impl FromRow<'_, AnyRow> for SeatRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let player = |key| -> sqlx::Result<Player> {
            let id = parse(&row.try_get::<String, _>("player_public_id")?)?;
            let (name, is_program) = (row.try_get("player_name")?, flag(row, "program")?);
            Ok(Player { key: PlayerKey(key), id, name, is_program })
        };
        let is_void = flag(row, "rating_is_void")?;
        let named = row.try_get::<Option<i64>, _>("player_id")?.map(player).transpose()?;
        let is_held = row.try_get::<Option<i64>, _>("holder")?.is_some();
        let (player, invitee) = if is_held { (named, None) } else { (None, named) };
        Ok(Self {
            player,
            invitee,
            is_declined: flag(row, "declined")?,
            bot: row.try_get("bot")?,
            verdict: row.try_get("verdict")?,
            missed_turns: narrow(row.try_get("missed_turns")?)?,
            out_by: optional(row, "out_by")?,
            label: row.try_get("label")?,
            is_shared: row.try_get::<i64, _>("shared")? != 0,
            deleted: row.try_get::<i64, _>("deleted")? != 0,
            reserved_for: row.try_get::<Option<i64>, _>("reserved_for")?.map(PlayerKey),
            rating_change: row
                .try_get::<Option<i64>, _>("rating_change")?
                .map(|amount| RatingChange::stored(amount, is_void)),
            is_late: row.try_get::<i64, _>("late")? != 0,
        })
    }
}

impl SeatRecord {
    pub fn holder(&self) -> Option<PlayerKey> {
        self.player.as_ref().map(|player| player.key)
    }

    pub fn is_free(&self) -> bool {
        self.player.is_none() && self.bot.is_none()
    }

    /// Whether anyone who has the game's id may take it.
    pub fn is_open(&self) -> bool {
        self.is_free() && self.awaited().is_none()
    }

    /// The player whose answer it waits for.
    pub fn awaited(&self) -> Option<PlayerKey> {
        self.reserved_for.filter(|_| self.is_free() && !self.is_declined)
    }

    /// The holder, unless they have deleted the game.
    pub fn keeper(&self) -> Option<PlayerKey> {
        self.holder().filter(|_| !self.deleted)
    }
}

impl Source {
    pub fn unranked_reason(&self) -> UnrankedReason {
        match self {
            Self::Fork(_) => UnrankedReason::Fork,
            Self::Import { .. } => UnrankedReason::Import,
            Self::Challenge(_) => UnrankedReason::Challenge,
            Self::Tournament(_) => UnrankedReason::Multiplayer,
        }
    }

    fn from_row(row: &AnyRow) -> sqlx::Result<Option<Self>> {
        if let Some(id) = row.try_get::<Option<String>, _>("forked_from")? {
            let version = row.try_get("forked_version")?;
            return Ok(Some(Self::Fork(Parent { id: parse(&id)?, version })));
        }
        if let Some(id) = optional(row, "tournament")? {
            return Ok(Some(Self::Tournament(id)));
        }
        if let Some(id) = row.try_get::<Option<String>, _>("challenge")? {
            let (challenge, number) = (parse(&id)?, row.try_get("challenge_game")?);
            let closes_at = row.try_get::<i64, _>("challenge_closes_at")?.into();
            let is_closed = row.try_get::<Option<i64>, _>("challenge_closed")? == Some(1);
            return Ok(Some(Self::Challenge(ChallengeGame {
                challenge,
                name: row.try_get::<Option<String>, _>("challenge_name")?.unwrap_or_default(),
                number,
                closes_at,
                is_closed,
            })));
        }
        Ok(row.try_get::<Option<String>, _>("import_sha256")?.map(|sha256| Self::Import { sha256 }))
    }
}

fn narrow<T: TryFrom<i64, Error = std::num::TryFromIntError>>(number: i64) -> sqlx::Result<T> {
    number.try_into().map_err(sqlx::Error::decode)
}

fn parse(text: &str) -> sqlx::Result<Uuid> {
    text.parse().map_err(sqlx::Error::decode)
}
