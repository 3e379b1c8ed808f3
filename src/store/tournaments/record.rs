//! A tournament's rows.

use std::collections::BTreeSet;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use crate::store::records::columns::{flag, id_list, narrowed, optional, parsed, time};
use crate::store::records::{Player, PlayerKey};
use crate::time::Time;

#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Format {
    RoundRobin,
    Swiss,
}

impl Format {
    pub fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 64,
            Self::Swiss => 256,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Status {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// Why a player is out of a tournament that has started.
#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Withdrawal {
    Left,
    NoShows,
    /// Their account was erased or suspended.
    Removed,
}

/// What a tournament's maker chose.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Terms {
    pub name: String,
    pub format: Format,
    /// Only for a Swiss, whose players may be too few for so many.
    pub rounds: Option<u8>,
    pub games_per_pair: u8,
    pub turn_seconds: u32,
    pub rated: bool,
    /// The only players who may join, by id. `None` if anyone may.
    pub entrants: Option<BTreeSet<Uuid>>,
}

#[derive(Debug, Clone)]
pub(crate) struct TournamentRecord {
    pub key: i64,
    pub id: Uuid,
    pub mode: String,
    /// `None` if they are erased or suspended.
    pub maker: Option<Player>,
    pub terms: Terms,
    pub status: Status,
    /// The last that was paired, from 1.
    pub round: usize,
    /// How many have joined.
    pub players: usize,
    pub created_at: Time,
}

/// The tournaments `t` that `$rest` picks, as [`TournamentRecord`] reads them.
macro_rules! select_tournaments {
    ($rest:literal) => {
        concat!(
            "SELECT t.id AS key, t.public_id AS tournament, mode, t.name AS title, format, rounds, games_per_pair,
                 turn_seconds, rated, entrants, status, round, t.created_at, p.id, p.public_id, p.name, p.program,
                 (SELECT COUNT(*) FROM tournament_players WHERE tournament_id = t.id) AS players
             FROM tournaments t LEFT JOIN players p ON p.id = maker_id AND p.erased = 0 AND p.suspended = 0 ",
            $rest
        )
    };
}
pub(super) use select_tournaments;

impl FromRow<'_, AnyRow> for TournamentRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let rounds = row.try_get::<Option<i64>, _>("rounds")?.map(u8::try_from);
        Ok(Self {
            key: row.try_get("key")?,
            id: parsed(row, "tournament")?,
            mode: row.try_get("mode")?,
            maker: Player::if_joined(row)?,
            terms: Terms {
                name: row.try_get("title")?,
                format: parsed(row, "format")?,
                rounds: rounds.transpose().map_err(sqlx::Error::decode)?,
                games_per_pair: narrowed(row, "games_per_pair")?,
                turn_seconds: narrowed(row, "turn_seconds")?,
                rated: flag(row, "rated")?,
                entrants: id_list(row, "entrants")?,
            },
            status: parsed(row, "status")?,
            round: narrowed(row, "round")?,
            players: narrowed(row, "players")?,
            created_at: time(row, "created_at")?,
        })
    }
}

/// A player who has joined.
#[derive(Debug, Clone)]
pub(crate) struct Entrant {
    pub key: PlayerKey,
    /// `None` if they are erased or suspended.
    pub player: Option<Player>,
    pub withdrawn: Option<Withdrawal>,
}

impl FromRow<'_, AnyRow> for Entrant {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            key: PlayerKey(row.try_get("player_id")?),
            player: Player::if_joined(row)?,
            withdrawn: optional(row, "withdrawn")?,
        })
    }
}

/// One game of a round, or a bye.
#[derive(Debug, Clone)]
pub(crate) struct Pairing {
    pub round: usize,
    /// Its place in the round.
    pub number: i64,
    pub first: Side,
    /// `None` for a bye.
    pub second: Option<Side>,
    /// `None` until it is created, and if it never is.
    pub game: Option<Uuid>,
    /// Why it ended. `None` until it has.
    pub reason: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Side {
    pub player: PlayerKey,
    pub half_points: i64,
    /// Whether they acted, or only let their time run out. `None` if they never had to.
    pub showed: Option<bool>,
}

impl Pairing {
    /// Each side, with its rival.
    pub fn sides(&self) -> impl Iterator<Item = (Side, Option<PlayerKey>)> {
        let second = self.second.map(|second| (second, Some(self.first.player)));
        [(self.first, self.second.map(|second| second.player))].into_iter().chain(second)
    }

    pub fn needs_a_game(&self) -> bool {
        self.game.is_none() && self.reason.is_none()
    }
}

impl FromRow<'_, AnyRow> for Pairing {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let side = |player, points, showed| -> sqlx::Result<Side> {
            let showed = row.try_get::<Option<i64>, &str>(showed)?.map(|showed| showed == 1);
            Ok(Side {
                player: PlayerKey(player),
                half_points: row.try_get::<_, &str>(points)?,
                showed,
            })
        };
        let second = row.try_get::<Option<i64>, _>("second_id")?;
        Ok(Self {
            round: narrowed(row, "round")?,
            number: row.try_get("number")?,
            first: side(row.try_get("first_id")?, "first_half_points", "first_showed")?,
            second: second
                .map(|second| side(second, "second_half_points", "second_showed"))
                .transpose()?,
            game: optional(row, "game")?,
            reason: row.try_get("reason")?,
        })
    }
}

/// All that is stored of a tournament, from one snapshot.
pub(crate) struct Tournament {
    pub record: TournamentRecord,
    /// In the order of the draw.
    pub entrants: Vec<Entrant>,
    /// By round and number.
    pub pairings: Vec<Pairing>,
}
