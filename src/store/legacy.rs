//! All the SQL, outside `migrations`, that exists only for data from older storage formats.

use std::sync::Arc;

use futures_util::FutureExt;
use sqlx_macros::FromRow;

use super::database::{Connection, Database, Result, row, sql, with_rows};
use super::records::{NameSkeletons, PlayerKey};

#[derive(Clone)]
pub(crate) struct LegacyStore(pub(super) Arc<Database>);

#[derive(FromRow)]
pub(crate) struct PlayerName {
    #[sqlx(rename = "id")]
    pub key: PlayerKey,
    pub name: String,
}

#[derive(FromRow)]
pub(crate) struct SeatLabel {
    game_id: i64,
    seat: i64,
    pub label: String,
}

impl LegacyStore {
    /// Some of the labels that a migration has left without their form for searching.
    pub async fn unsearchable_labels(&self) -> Result<Vec<SeatLabel>> {
        let query = sql::query_as(
            "SELECT game_id, seat, label FROM seats WHERE label IS NOT NULL AND search_label IS NULL LIMIT 500",
        );
        Ok(query.fetch_all(&self.0.reads()).await?)
    }

    pub async fn fill_in_search_labels(&self, labels: Vec<(SeatLabel, String)>) -> Result<()> {
        self.0
            .writer
            .write_across_games(labels, |db, labels| update_search_labels(db, labels).boxed())
            .await
    }

    /// Some of the players that a migration has left without their name skeletons.
    pub async fn players_without_skeletons(&self) -> Result<Vec<PlayerName>> {
        let query =
            sql::query_as("SELECT id, name FROM players WHERE look_as_typed IS NULL LIMIT 500");
        Ok(query.fetch_all(&self.0.reads()).await?)
    }

    pub async fn fill_in_skeletons(&self, players: Vec<(PlayerKey, NameSkeletons)>) -> Result<()> {
        self.0.writer.write(players, |db, players| update_skeletons(db, players).boxed()).await
    }
}

row! {
    struct SkeletonsRow<'a> {
        player: i64,
        in_lower_case: &'a str,
        as_typed: &'a str,
        with_case: &'a str,
        searchable: &'a str,
    }
}

async fn update_skeletons(
    db: &mut Connection,
    players: &[(PlayerKey, NameSkeletons)],
) -> sqlx::Result<()> {
    let sql = "
        WITH seen ({columns}) AS (VALUES {values})
        UPDATE players SET look_in_lower_case = in_lower_case, look_as_typed = as_typed, look_with_case = with_case,
            search_name = searchable
        FROM seen WHERE id = player AND look_as_typed IS NULL";
    let rows = players.iter().map(
        |(player, NameSkeletons { in_lower_case, as_typed, with_case, for_searching })| {
            SkeletonsRow {
                player: player.0,
                in_lower_case,
                as_typed,
                with_case,
                searchable: for_searching,
            }
        },
    );
    with_rows(db, sql, rows).execute(db).await.map(drop)
}

row! {
    struct SearchLabelRow<'a> {
        game: i64,
        number: i64,
        typed: &'a str,
        for_searching: &'a str,
    }
}

async fn update_search_labels(
    db: &mut Connection,
    labels: &[(SeatLabel, String)],
) -> sqlx::Result<()> {
    let sql = "
        WITH seen ({columns}) AS (VALUES {values})
        UPDATE seats SET search_label = for_searching
        FROM seen WHERE game_id = game AND seat = number AND label = typed";
    let rows = labels.iter().map(|(SeatLabel { game_id, seat, label }, for_searching)| {
        SearchLabelRow { game: *game_id, number: *seat, typed: label, for_searching }
    });
    with_rows(db, sql, rows).execute(db).await.map(drop)
}

/// A dry run of `prune`, `status` and `backup` do not migrate, and so may meet any format.
pub(super) async fn format_of(db: &mut Connection) -> sqlx::Result<i64> {
    sql::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(db).await
}

/// Format 1 has no labels.
pub(super) async fn has_labels(db: &mut Connection) -> sqlx::Result<bool> {
    Ok(format_of(db).await? > 1)
}
