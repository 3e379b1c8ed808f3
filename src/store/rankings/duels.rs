//! A player's rated games, one by one.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::RankingStore;
use crate::engine::{Outcome, Thousandths};
use crate::store::database::{Connection, Result, named, row, with_rows};
use crate::store::records::columns::{flag, optional, parsed, time};
use crate::store::records::{GameRecord, Player, PlayerKey, RatedSeat, RatingChange};
use crate::time::Time;

pub(crate) struct Duel {
    pub key: i64,
    pub mode: String,
    /// `None` for a tournament's game, which its id would open to anyone.
    pub game: Option<Uuid>,
    /// `None` for a computer, and if they are erased or suspended.
    pub rival: Option<Player>,
    pub rival_bot: Option<String>,
    pub outcome: Outcome,
    /// After the game. Only one from an older format may lack it.
    pub rating: Option<Thousandths>,
    pub change: RatingChange,
    pub finished_at: Time,
}

impl FromRow<'_, AnyRow> for Duel {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            key: row.try_get("duel")?,
            mode: row.try_get("mode")?,
            game: optional(row, "game")?,
            rival: Player::if_joined(row)?,
            rival_bot: row.try_get("rival_bot")?,
            outcome: parsed(row, "outcome")?,
            rating: row.try_get::<Option<i64>, _>("rating")?.map(Thousandths::parts),
            change: RatingChange::stored(row.try_get("rating_change")?, flag(row, "is_void")?),
            finished_at: time(row, "finished_at")?,
        })
    }
}

impl RankingStore {
    /// Those before a key, newest first.
    pub async fn duels_of(
        &self,
        player: PlayerKey,
        mode: Option<&str>,
        before: i64,
        limit: u32,
    ) -> Result<Vec<Duel>> {
        let query = named!(
            query_as,
            "SELECT d.id AS duel, mode, game, rival_bot, outcome, rating, rating_change, is_void, finished_at, p.id, p.public_id, p.name, p.program
             FROM duels d LEFT JOIN players p ON p.id = rival_id AND erased = 0 AND suspended = 0
             WHERE player_id = $player AND d.id < $before AND mode = COALESCE($mode, mode)
             ORDER BY d.id DESC LIMIT $limit",
            player = player.0,
            mode = mode,
            before = before,
            limit = i64::from(limit),
        );
        Ok(query.fetch_all(&self.0.reports()).await?)
    }
}

row! {
    struct DuelRow<'a> {
        player_id: i64,
        mode: &'a str,
        game: Option<String>,
        rival_id: Option<i64>,
        rival_bot: Option<&'a str>,
        outcome: &'a str,
        rating: i64,
        rating_change: i64,
        is_void: i64,
        finished_at: i64,
    }
}

pub(in crate::store) async fn record_duel(
    db: &mut Connection,
    game: &GameRecord,
    seat: &RatedSeat,
) -> sqlx::Result<()> {
    let row = DuelRow {
        player_id: seat.moved.player.0,
        mode: &game.mode,
        game: game.tournament().is_none().then(|| game.id.to_string()),
        rival_id: seat.rival.map(|rival| rival.0),
        rival_bot: game.seats.iter().find_map(|held| held.bot.as_deref()),
        outcome: seat.outcome.into(),
        rating: seat.moved.after.rating,
        rating_change: seat.change.amount().0,
        is_void: (seat.change == RatingChange::Void).into(),
        finished_at: game.updated_at.micros(),
    };
    with_rows(db, "INSERT INTO duels ({columns}) VALUES {values}", [row])
        .execute(db)
        .await
        .map(drop)
}
