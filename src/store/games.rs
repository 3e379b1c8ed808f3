//! A game's row and its seats.

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, Row as _};
use utoipa::ToSchema;
use uuid::Uuid;

use super::room::count_unfinished;
use super::values::with_rows;
use super::{Connection, Db, Error, Player, PlayerKey, Result, Store};
use crate::time::Time;

pub(super) type Row = <Db as sqlx::Database>::Row;

/// A game's key inside the database.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct GameKey(pub(super) i64);

impl From<i64> for GameKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// `waiting` for people to join, `active`, or `finished`.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Status {
    Waiting,
    Active,
    Finished,
}

/// JSON that only the service understands, and the version of its format.
#[derive(Debug, Clone)]
pub(crate) struct Payload {
    pub format: i64,
    pub json: String,
}

/// All that is stored of a game but its state and its turns.
#[derive(Debug, Clone)]
pub(crate) struct GameRecord {
    pub key: GameKey,
    pub id: Uuid,
    pub mode: String,
    pub status: Status,
    pub version: i64,
    /// A turn is committed only on top of the revision that it was played from.
    pub revision: i64,
    pub ranked: bool,
    pub listed: bool,
    pub rules_version: i64,
    pub setup: String,
    pub seed: String,
    pub seed_is_secret: bool,
    pub to_act: Option<u8>,
    pub deadline: Option<Time>,
    pub end_reason: Option<String>,
    pub created_at: Time,
    pub updated_at: Time,
    pub seats: Vec<SeatRecord>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SeatRecord {
    pub player: Option<Player>,
    pub bot: Option<String>,
    pub verdict: Option<String>,
}

pub(crate) struct NewGame {
    pub record: GameRecord,
    pub state: Payload,
    pub creator: PlayerKey,
    pub idempotency_key: Option<String>,
    pub most_unfinished: i64,
}

pub(crate) enum Creation {
    Created(GameKey),
    /// The creator's idempotency key had already made this game.
    Existing(Uuid),
    TooManyUnfinished,
    NoSuchPlayer,
}

/// A query that gives a row for each seat of the games `g` that `$games` selects.
macro_rules! select_games {
    ($more_columns:literal, $games:expr, $order:literal) => {
        concat!(
            "SELECT g.id, g.public_id, g.mode, g.status, g.version, g.revision, g.ranked, g.listed,
                g.rules_version, g.setup, g.seed, g.seed_is_secret, g.to_act, g.deadline,
                g.end_reason, g.created_at, g.updated_at, s.bot, s.verdict, s.player_id,
                p.public_id AS player_public_id, p.name AS player_name",
            $more_columns,
            " FROM games g JOIN seats s ON s.game_id = g.id LEFT JOIN players p ON p.id = s.player_id
             WHERE ",
            $games,
            " ORDER BY ",
            $order,
        )
    };
}
pub(super) use select_games;

impl Store {
    pub async fn add_game(&self, game: NewGame) -> Result<Creation> {
        self.writer.write(game, |db, game| insert_game(db, game).boxed()).await
    }

    /// A game with its state, which is checked against its checksum.
    pub async fn game(&self, id: Uuid) -> Result<Option<(GameRecord, Result<Payload>)>> {
        let sql = select_games!(", g.format, g.checksum, g.state", "g.public_id = $1", "s.seat");
        let rows = sqlx::query(sql).bind(id.to_string()).fetch_all(&self.reads()).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        let record = GameRecord::from_rows(first, &rows)?;
        let state = read_state(&record, first);
        Ok(Some((record, state)))
    }
}

fn read_state(record: &GameRecord, row: &Row) -> Result<Payload> {
    let state = Payload { format: row.try_get("format")?, json: row.try_get("state")? };
    if record.checksum(&state) != row.try_get::<i64, _>("checksum")? {
        return Err(Error::Damaged("the state does not match its checksum".to_owned()));
    }
    Ok(state)
}

impl GameRecord {
    /// Lets the rules trust a loaded state as much as one that they have just made.
    pub(super) fn checksum(&self, state: &Payload) -> i64 {
        let mut crc = crc32fast::Hasher::new();
        for part in [&self.setup, &self.seed, &state.json] {
            crc.update(part.as_bytes());
        }
        crc.finalize().into()
    }

    /// Reads one game's rows of [`select_games`].
    pub(super) fn from_rows(game: &Row, seats: &[Row]) -> sqlx::Result<Self> {
        let flag = |column| game.try_get::<i64, _>(column).map(|flag| flag != 0);
        let to_act = game.try_get::<Option<i64>, _>("to_act")?.map(u8::try_from).transpose();
        Ok(Self {
            key: GameKey(game.try_get("id")?),
            id: parse(&game.try_get::<String, _>("public_id")?)?,
            mode: game.try_get("mode")?,
            status: parse(&game.try_get::<String, _>("status")?)?,
            version: game.try_get("version")?,
            revision: game.try_get("revision")?,
            ranked: flag("ranked")?,
            listed: flag("listed")?,
            rules_version: game.try_get("rules_version")?,
            setup: game.try_get("setup")?,
            seed: String::from_utf8(game.try_get("seed")?).map_err(sqlx::Error::decode)?,
            seed_is_secret: flag("seed_is_secret")?,
            to_act: to_act.map_err(sqlx::Error::decode)?,
            deadline: game.try_get::<Option<i64>, _>("deadline")?.map(Time::from),
            end_reason: game.try_get("end_reason")?,
            created_at: game.try_get::<i64, _>("created_at")?.into(),
            updated_at: game.try_get::<i64, _>("updated_at")?.into(),
            seats: seats.iter().map(SeatRecord::from_row).collect::<sqlx::Result<_>>()?,
        })
    }
}

impl FromRow<'_, Row> for SeatRecord {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        let player = |key| -> sqlx::Result<Player> {
            let id = parse(&row.try_get::<String, _>("player_public_id")?)?;
            Ok(Player { key: PlayerKey(key), id, name: row.try_get("player_name")? })
        };
        Ok(Self {
            player: row.try_get::<Option<i64>, _>("player_id")?.map(player).transpose()?,
            bot: row.try_get("bot")?,
            verdict: row.try_get("verdict")?,
        })
    }
}

impl SeatRecord {
    pub(super) fn player_key(&self) -> Option<i64> {
        self.player.as_ref().map(|player| player.key.0)
    }
}

fn parse<T>(text: &str) -> sqlx::Result<T>
where
    T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    text.parse().map_err(sqlx::Error::decode)
}

async fn insert_game(db: &mut Connection, new: &NewGame) -> sqlx::Result<Creation> {
    let creator: Option<(Option<String>, i64)> = sqlx::query_as(concat!(
        "SELECT (SELECT g.public_id FROM seats JOIN games g ON g.id = game_id
                 WHERE player_id = $1 AND creation_key = $2), (",
        count_unfinished!(),
        ") FROM players WHERE id = $1",
    ))
    .bind(new.creator.0)
    .bind(&new.idempotency_key)
    .fetch_optional(&mut *db)
    .await?;
    match creator {
        None => Ok(Creation::NoSuchPlayer),
        Some((Some(existing), _)) => parse(&existing).map(Creation::Existing),
        Some((None, unfinished)) if unfinished >= new.most_unfinished => {
            Ok(Creation::TooManyUnfinished)
        }
        Some(_) => {
            let key = insert_row(db, &new.record, &new.state).await?;
            insert_seats(db, key, new).await?;
            Ok(Creation::Created(key))
        }
    }
}

async fn insert_row(
    db: &mut Connection,
    game: &GameRecord,
    state: &Payload,
) -> sqlx::Result<GameKey> {
    let sql = "INSERT INTO games (public_id, mode, status, version, revision, ranked, listed,
                   rules_version, seed, seed_is_secret, to_act, deadline, created_at, updated_at,
                   setup, format, checksum, state)
               VALUES {values} RETURNING id";
    sqlx::query_scalar(with_rows(db, sql, 1, 18))
        .bind(game.id.to_string())
        .bind(&game.mode)
        .bind(<&str>::from(game.status))
        .bind(game.version)
        .bind(game.revision)
        .bind(i64::from(game.ranked))
        .bind(i64::from(game.listed))
        .bind(game.rules_version)
        .bind(game.seed.as_bytes())
        .bind(i64::from(game.seed_is_secret))
        .bind(game.to_act.map(i64::from))
        .bind(game.deadline.map(Time::micros))
        .bind(game.created_at.micros())
        .bind(game.updated_at.micros())
        .bind(&game.setup)
        .bind(state.format)
        .bind(game.checksum(state))
        .bind(&state.json)
        .fetch_one(db)
        .await
        .map(GameKey)
}

async fn insert_seats(db: &mut Connection, game: GameKey, new: &NewGame) -> sqlx::Result<()> {
    let sql = "INSERT INTO seats (game_id, seat, player_id, bot, creation_key) VALUES {values}";
    let mut query = sqlx::query(with_rows(db, sql, new.record.seats.len(), 5));
    for (number, seat) in (0_i64..).zip(&new.record.seats) {
        let creation_key = new.idempotency_key.as_deref().filter(|_| number == 0);
        query = query.bind(game.0).bind(number).bind(seat.player_key()).bind(&seat.bot);
        query = query.bind(creation_key);
    }
    query.execute(db).await.map(drop)
}
