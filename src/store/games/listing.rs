//! Lists of games.

use std::collections::BTreeMap;

use serde::Serialize;
use uuid::Uuid;

use super::GameStore;
use super::awaiting::awaiting_seats;
use super::reading::select_games;
use crate::store::database::{Result, named, sql};
use crate::store::records::{GameHeader, ListCursor, Listed, PlayerKey, Status};
use crate::time::Time;

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(crate) struct GameFilter<'a> {
    pub mode: Option<&'a str>,
    pub status: Option<Status>,
    pub your_turn: Option<bool>,
    /// A part of the player's label, in the form that labels are searched in.
    pub label: Option<&'a str>,
    pub order: GameOrder,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum GameOrder {
    #[default]
    LastPlayed,
    /// The nearest deadline first, and then the games that have none, last played first.
    Deadline,
}

/// The sort key of a list, highest first. `$deadline_base` is null unless the list is by deadline.
/// Then it is so large that any game with a deadline sorts before all those without.
macro_rules! place {
    () => {
        "COALESCE($deadline_base - deadline, updated_at)"
    };
}

/// Unlike `LIKE`, this gives no character a special meaning.
macro_rules! label_matches {
    () => {
        "search_label IS NOT NULL AND replace(search_label, $label, '') <> search_label"
    };
}

/// The `id` of each game on a page. A player has few unfinished games, so they are sorted in the query. The
/// finished ones, of which there can be any number, come in order from the index that `$narrowed` selects.
macro_rules! page_of_games {
    ($narrowed:expr) => {
        concat!(
            "SELECT id FROM (
                 SELECT id, ", place!(), " AS place FROM seats JOIN games ON id = game_id
                 WHERE player_id = $player AND finished_at IS NULL AND deleted = 0
                   AND (", place!(), ", id) < ($after_place, $after_id)
                   AND mode = COALESCE($mode, mode) AND status = COALESCE($status, status)
                   AND ($your_turn IS NULL OR $your_turn = CASE WHEN to_act = seat THEN 1 ELSE 0 END)
                   AND ($label IS NULL OR ", label_matches!(), ")
                 UNION ALL
                 SELECT * FROM (
                     SELECT game_id, finished_at FROM seats
                     WHERE player_id = $player AND (finished_at, game_id) < ($after_place, $after_id) AND deleted = 0 ",
            $narrowed,
            "          AND COALESCE($status, 'finished') = 'finished' AND COALESCE($your_turn, 0) = 0
                     ORDER BY finished_at DESC, game_id DESC LIMIT $limit
                 ) AS finished
             ) AS mine ORDER BY place DESC, id DESC LIMIT $limit"
        )
    };
}

/// That query for a list that is of no one mode or label.
pub(super) const PLAIN_PAGE: &str = page_of_games!("");

macro_rules! select_games_of {
    ($narrowed:expr) => {
        select_games!(
            concat!(", g.format, g.state, ", place!(), " AS place"),
            concat!("g.id IN (", page_of_games!($narrowed), ")"),
            "place DESC, g.id DESC, s.seat"
        )
    };
}

impl GameOrder {
    pub(super) fn deadline_base(self) -> Option<i64> {
        (self == Self::Deadline).then_some(i64::MAX / 2)
    }
}

impl GameFilter<'_> {
    fn sql(self) -> &'static str {
        if self.label.is_some() {
            select_games_of!(concat!(
                "AND game_mode = COALESCE($mode, game_mode) AND ",
                label_matches!()
            ))
        } else if self.mode.is_some() {
            select_games_of!("AND game_mode = $mode")
        } else {
            select_games_of!("")
        }
    }
}

impl GameStore {
    pub async fn games_of(
        &self,
        player: PlayerKey,
        filter: GameFilter<'_>,
        after: ListCursor,
        limit: u32,
    ) -> Result<Vec<Listed>> {
        let query = named!(
            query,
            filter.sql(),
            player = player.0,
            mode = filter.mode,
            status = filter.status.map(<&str>::from),
            your_turn = filter.your_turn.map(i64::from),
            label = filter.label,
            deadline_base = filter.order.deadline_base(),
            after_place = after.place,
            after_id = after.id,
            limit = i64::from(limit),
        );
        Ok(Listed::from_rows(&query.fetch_all(&self.0.reads()).await?)?)
    }

    /// A player's unfinished games, those that finished since a moment, and the latest hundred that wait
    /// for their answer, oldest first. A damaged one is left out.
    pub async fn game_headers_of(&self, player: PlayerKey, since: Time) -> Result<Vec<GameHeader>> {
        let query = sql::query(concat!(
            "SELECT public_id, mode, version, status, to_act, seat, updated_at, queued_until, invitation,
                 CASE WHEN status = 'waiting' OR end_reason = 'cancelled' THEN (
                     SELECT MAX(declined) FROM seats d WHERE d.game_id = games.id AND d.player_id IS NULL) END AS declined
             FROM games JOIN (
                 SELECT game_id, seat, CAST(NULL AS TEXT) AS invitation FROM seats
                 WHERE player_id = $1 AND finished_at IS NULL AND deleted = 0
                 UNION ALL
                 SELECT game_id, seat, NULL FROM seats WHERE player_id = $1 AND finished_at >= $2 AND deleted = 0
                 UNION ALL
                 SELECT * FROM (
                     SELECT s.game_id, s.seat, CASE WHEN h.reserved_for IS NULL THEN 'game' ELSE 'rematch' END AS kind",
            awaiting_seats!(),
            " ORDER BY g.id DESC LIMIT 100) AS latest
             ) AS mine ON id = game_id ORDER BY id",
        ));
        let rows = query.bind(player.0).bind(since.micros()).fetch_all(&self.0.reads()).await?;
        Ok(rows.iter().filter_map(GameHeader::from_row).collect())
    }

    /// The ids of all a player's games, oldest first.
    pub async fn ids_of(&self, player: PlayerKey) -> Result<Vec<Uuid>> {
        let query = sql::query_scalar(
            "SELECT public_id FROM seats JOIN games ON id = game_id WHERE player_id = $1 AND deleted = 0 ORDER BY id",
        );
        let ids: Vec<String> = query.bind(player.0).fetch_all(&self.0.reports()).await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// How many unfinished games a player has in each mode that has any.
    pub async fn count_unfinished(&self, player: PlayerKey) -> Result<BTreeMap<String, i64>> {
        let query = sql::query_as(
            "SELECT mode, COUNT(*) FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL AND deleted = 0 GROUP BY mode",
        );
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use sqlx::Row as _;

    use super::*;
    use crate::store::Store;
    use crate::store::database::numbered;

    #[tokio::test]
    async fn finished_games_of_one_mode_are_found_without_reading_those_of_the_others() {
        let (store, _folder) = Store::scratch().await;
        let sql = GameFilter { mode: Some("soldados"), ..GameFilter::default() }.sql();
        let names = [
            "player",
            "mode",
            "status",
            "your_turn",
            "label",
            "deadline_base",
            "after_place",
            "after_id",
            "limit",
        ];
        let query = sqlx::query(numbered(&format!("EXPLAIN QUERY PLAN {sql}"), &names));
        let steps = query.fetch_all(&store.games.0.reads()).await.unwrap();
        let plan: Vec<String> = steps.iter().map(|step| step.get("detail")).collect();
        let wanted = "seats_by_player_and_mode (player_id=? AND game_mode=?";
        assert!(plan.iter().any(|step| step.contains(wanted)), "{plan:#?}");
    }
}
