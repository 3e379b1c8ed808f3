//! One version in a game's log, and all that is committed with it.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use sqlx_macros::FromRow;

use super::{
    Alert, GameRecord, GameResult, Payload, PlayerKey, Quota, RatedSeat, SeatRecord, Stamp,
    TokenHash,
};
use crate::engine::{Outcome, Seat};
use crate::time::Time;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TurnKind {
    Acted,
    Joined,
    Left,
    DeclinedSeat,
    TimedOut,
    Undone,
    Offered,
    DeclinedOffers,
}

impl TurnKind {
    /// Whether the rules carried something out, as they do for no other kind.
    pub fn is_an_action(self) -> bool {
        matches!(self, Self::Acted | Self::TimedOut)
    }
}

/// One version in a game's log.
pub(crate) struct TurnRecord {
    pub version: i64,
    pub kind: TurnKind,
    pub seat: Seat,
    /// Who held the seat, where that is known. The key of an erased account names no one.
    pub player: Option<PlayerKey>,
    pub entry: Payload,
    pub at: Time,
    /// The game's, once this was played. Format 1 stored none.
    pub deadline: Option<Time>,
}

impl TurnRecord {
    /// Distinguishes it from any other turn that the same version of its game has ever had.
    pub fn fingerprint(&self) -> u32 {
        let mut crc = crc32fast::Hasher::new();
        crc.update(&self.at.micros().to_le_bytes());
        crc.update(self.entry.json.as_bytes());
        crc.finalize()
    }
}

/// All that one new version changes. It is committed whole or not at all.
pub(crate) struct TurnCommit {
    /// The game at that version.
    pub game: GameRecord,
    /// The stored game must still have this revision and checksum.
    pub played_from: Stamp,
    pub state: Payload,
    pub turn: TurnRecord,
    /// The idempotency key, which belongs to the turn's player.
    pub idempotency_key: Option<String>,
    /// The token that asked for it, which must not have been revoked.
    pub token: Option<TokenHash>,
    pub seats_changed: bool,
    /// The quota of a player who takes a seat.
    pub quota: Option<Quota>,
    pub results: Vec<GameResult>,
    pub ratings: Vec<RatedSeat>,
    /// Whoever has just left a paired duel unplayed.
    pub dodger: Option<PlayerKey>,
    /// By seat, if it ends a tournament's game.
    pub tournament_outcomes: Option<[Outcome; 2]>,
    /// Each is kept only if its player has a webhook for it.
    pub alerts: Vec<Alert>,
}

impl TurnCommit {
    /// The people of the live duel that it starts, if it does.
    pub(in crate::store) fn live_duellists(&self) -> impl Iterator<Item = PlayerKey> {
        let starts = self.turn.kind == TurnKind::Joined && self.game.is_live_duel();
        self.game.seats.iter().filter(move |_| starts).filter_map(SeatRecord::holder)
    }
}

/// A turn has been committed.
#[derive(Clone, Copy, FromRow)]
pub(crate) struct Accepted {
    /// The stored value, which may be newer than the one that the turn was played with.
    pub details_revision: i64,
}

impl FromRow<'_, AnyRow> for TurnRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let optional = |column| row.try_get::<Option<i64>, _>(column);
        Ok(Self {
            version: row.try_get("version")?,
            kind: row.try_get::<String, _>("kind")?.parse().map_err(sqlx::Error::decode)?,
            seat: Seat(row.try_get::<i64, _>("seat")?.try_into().map_err(sqlx::Error::decode)?),
            player: optional("player_id")?.map(PlayerKey),
            entry: Payload { format: row.try_get("format")?, json: row.try_get("entry")? },
            at: row.try_get::<i64, _>("played_at")?.into(),
            deadline: optional("deadline")?.map(Time::from),
        })
    }
}
