//! Finding the games that finished long ago, and discarding them.

use futures_util::FutureExt;

use super::GameStore;
use super::discarding::{GAMES_A_STEP, discard};
use crate::store::database::{Connection, Result};
use crate::store::legacy;
use crate::store::records::GameKey;
use crate::time::Time;

#[derive(Clone, Copy)]
pub(crate) struct PruneRule {
    pub before: Time,
    pub with_labelled: bool,
}

pub(crate) struct OldGame {
    pub key: GameKey,
    /// By any of its players.
    pub is_labelled: bool,
}

/// The first `$3` games after the key `$1` that finished before `$2`, each with `$labels` counted over its seats.
macro_rules! select_old_games {
    ($labels:literal) => {
        concat!(
            "SELECT id, (SELECT ",
            $labels,
            " FROM seats WHERE game_id = games.id) FROM games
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
        let query = sqlx::query_as(sql).bind(after.0).bind(moment.micros()).bind(GAMES_A_STEP);
        let rows: Vec<(i64, i64)> = query.fetch_all(&mut *db).await?;
        let old = |(key, labels)| OldGame { key: GameKey(key), is_labelled: labels > 0 };
        Ok(rows.into_iter().map(old).collect())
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
    let mut due = Vec::new();
    for &game in games {
        let query = sqlx::query(
            "SELECT 1 FROM games WHERE id = $1 AND status = 'finished' AND updated_at < $2
               AND ($3 = 1 OR (SELECT COUNT(label) FROM seats WHERE game_id = $1) = 0)",
        );
        let query =
            query.bind(game.0).bind(rule.before.micros()).bind(i64::from(rule.with_labelled));
        due.extend(query.fetch_optional(&mut *db).await?.map(|_| game));
    }
    discard(db, &due).await.map(|()| due.len())
}
