//! Finding the games that finished long ago, and discarding them.

use futures_util::FutureExt;
use sqlx_macros::FromRow;

use super::GameStore;
use super::discarding::{GAMES_A_STEP, discard};
use crate::store::database::{Connection, Result, read, sql, with_list};
use crate::store::legacy;
use crate::store::records::GameKey;
use crate::time::Time;

#[derive(Clone, Copy)]
pub(crate) struct PruneRule {
    pub before: Time,
    pub with_labelled: bool,
}

#[derive(FromRow)]
pub(crate) struct OldGame {
    #[sqlx(rename = "id")]
    pub key: GameKey,
    updated_at: Time,
    /// How many of its players have labelled it.
    labels: i64,
}

impl PruneRule {
    pub fn drops(self, game: &OldGame) -> bool {
        game.updated_at < self.before && (self.with_labelled || game.labels == 0)
    }
}

/// The first `$3` games after the key `$1` that finished before `$2`, each with `$labels` counted over its seats.
macro_rules! select_old_games {
    ($labels:literal) => {
        concat!(
            "SELECT id, updated_at, (SELECT ",
            $labels,
            " FROM seats WHERE game_id = games.id) AS labels FROM games
             WHERE id > $1 AND status = 'finished' AND updated_at < $2
               AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id)
             ORDER BY id LIMIT $3"
        )
    };
}

impl GameStore {
    /// The next few games, in order of key, that finished before `moment`. It works on any format.
    pub async fn finished_before(&self, moment: Time, after: GameKey) -> Result<Vec<OldGame>> {
        let mut db = self.0.reports().acquire().await?;
        let sql = if legacy::has_labels(&mut db).await? {
            select_old_games!("COUNT(label)")
        } else {
            select_old_games!("COUNT(NULL)")
        };
        let query = sql::query_as(sql).bind(after.0).bind(moment.micros()).bind(GAMES_A_STEP);
        Ok(query.fetch_all(&mut *db).await?)
    }

    /// Discards those of `games` that the rule still picks, and returns how many.
    pub async fn discard_old(&self, games: Vec<GameKey>, rule: PruneRule) -> Result<usize> {
        self.0
            .writer
            .write((games, rule), |db, (games, rule)| discard_old(db, games, *rule).boxed())
            .await
    }
}

/// A game may have been labelled since it was found.
async fn discard_old(
    db: &mut Connection,
    games: &[GameKey],
    rule: PruneRule,
) -> sqlx::Result<usize> {
    let sql =
        "SELECT id, updated_at, (SELECT COUNT(label) FROM seats WHERE game_id = games.id) AS labels
               FROM games WHERE id IN {values} AND status = 'finished'";
    let now_stored = with_list(db, sql, games.iter().map(|game| game.0)).try_map(read::<OldGame>);
    let now_stored = now_stored.fetch_all(&mut *db).await?;
    let due: Vec<_> =
        now_stored.iter().filter(|game| rule.drops(game)).map(|game| game.key).collect();
    discard(db, &due).await.map(|()| due.len())
}
