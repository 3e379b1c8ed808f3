//! The games that have a seat reserved for a player, and wait for their answer.

use super::GameStore;
use super::reading::select_games;
use crate::store::database::{Result, sql};
use crate::store::records::{GameKey, ListCursor, Listed, PlayerKey};
use uuid::Uuid;

/// Joins the seats `s` that wait for the player in `$1` to their games `g`, and to their hosts' seats `h`.
macro_rules! awaiting_seats {
    () => {
        " FROM seats s JOIN games g ON g.id = s.game_id JOIN seats h ON h.game_id = g.id AND h.seat = g.host
         WHERE s.reserved_for = $1 AND s.reserved_for IS NOT NULL AND s.player_id IS NULL AND s.finished_at IS NULL
           AND s.declined = 0 AND g.status = 'waiting' AND g.queued_until IS NULL
           AND EXISTS (SELECT 1 FROM players WHERE id = h.player_id AND erased = 0 AND suspended = 0)"
    };
}
pub(super) use awaiting_seats;

/// Which of the games that wait for a player.
#[derive(Clone, Copy)]
pub(crate) enum Awaiting {
    All,
    Game(Uuid),
    HostedBy(PlayerKey),
}

impl GameStore {
    /// The newest first.
    pub async fn list_awaiting(
        &self,
        player: PlayerKey,
        after: ListCursor,
        limit: u32,
    ) -> Result<Vec<Listed>> {
        let sql = select_games!(
            ", g.id AS place",
            concat!(
                "g.id IN (SELECT g.id",
                awaiting_seats!(),
                " AND g.id < $2 ORDER BY g.id DESC LIMIT $3)"
            ),
            "g.id DESC, s.seat"
        );
        let query = sql::query(sql).bind(player.0).bind(after.id).bind(i64::from(limit));
        Ok(Listed::from_rows(&query.fetch_all(&self.0.reads()).await?)?)
    }

    pub async fn awaiting(&self, player: PlayerKey, which: Awaiting) -> Result<Vec<GameKey>> {
        let (game, host) = match which {
            Awaiting::All => (None, None),
            Awaiting::Game(id) => (Some(id.to_string()), None),
            Awaiting::HostedBy(host) => (None, Some(host.0)),
        };
        let query = sql::query_scalar(concat!(
            "SELECT g.id",
            awaiting_seats!(),
            " AND g.public_id = COALESCE($2, g.public_id) AND h.player_id = COALESCE($3, h.player_id)"
        ));
        let games = query.bind(player.0).bind(game).bind(host).fetch_all(&self.0.reads()).await?;
        Ok(games.into_iter().map(GameKey).collect())
    }
}
