//! Reading a board a page at a time.

use std::time::Duration;

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use sqlx_macros::FromRow;
use tokio::time::timeout;

use super::board::{Depth, OpenBoard};
use super::checkpoints::{self, Order, SPAN};
use super::{Board, RankingStore};
use crate::engine::Thousandths;
use crate::store::database::Result;
use crate::store::records::{Player, PlayerKey};

/// The `limit` of a page that is the whole board.
pub(crate) const EVERY_ROW: u32 = i32::MAX.unsigned_abs();

const LONGEST_WAIT_FOR_CHECKPOINTS: Duration = Duration::from_millis(100);

/// A point in a board's order: highest value first, and earliest player first among equals.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct BoardPosition {
    value: i64,
    player: i64,
}

impl BoardPosition {
    const TOP: Self = Self { value: i64::MAX, player: 0 };

    fn just_before(self) -> Self {
        Self { player: self.player - 1, ..self }
    }
}

/// Where a page ended.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cursor {
    #[serde(flatten)]
    place: BoardPosition,
    /// The board's count of changes at the first page. Whoever has moved since may have been listed.
    as_of: i64,
}

/// Where a page begins.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PageStart {
    Top,
    After(Cursor),
    /// With this player in its middle, as far as the ends of the board allow.
    Around(PlayerKey),
}

#[derive(Debug, FromRow)]
pub(crate) struct BoardEntry {
    #[sqlx(skip)]
    pub rank: i64,
    #[sqlx(flatten)]
    pub player: Player,
    pub games: i64,
    /// On any board but that of ratings.
    #[sqlx(default)]
    pub started: i64,
    /// On that of ratings alone.
    #[sqlx(default)]
    pub deviation: i64,
    pub wins: i64,
    pub average: i64,
    pub value: i64,
}

impl BoardEntry {
    fn place(&self) -> BoardPosition {
        BoardPosition { value: self.value, player: self.player.key.0 }
    }
}

/// A page of a board, with the whole board's count and average, all from one snapshot.
#[derive(Debug, Default)]
pub(crate) struct Ranking {
    pub players: i64,
    pub average: Option<Thousandths>,
    pub plain_average: Option<Thousandths>,
    pub entries: Vec<BoardEntry>,
    pub next: Option<Cursor>,
    /// `None` if the board has never had a player.
    pub revision: Option<i64>,
}

impl RankingStore {
    /// Reads a page. It is empty when asked for around a player who is not on the board.
    pub async fn ranking(
        &self,
        board: &Board<'_>,
        start: PageStart,
        limit: u32,
    ) -> Result<Ranking> {
        let depth = match start {
            _ if limit == EVERY_ROW => Depth::Whole,
            PageStart::Top => Depth::FirstPage,
            PageStart::After(_) | PageStart::Around(_) => Depth::DownToAPlayer,
        };
        let Some(board) = self.open(board, depth).await? else { return Ok(Ranking::default()) };
        let (totals, revision) = (board.totals, Some(board.revision));
        let as_of = if let PageStart::After(cursor) = start { cursor.as_of } else { board.changes };
        let (mut pages, limit) = (Pages { board, as_of }, limit as usize);
        let mut entries = match start {
            PageStart::Top => pages.below(BoardPosition::TOP, limit + 1).await?,
            PageStart::After(cursor) => pages.below(cursor.place, limit + 1).await?,
            PageStart::Around(player) => pages.around(player, limit).await?,
        };
        let has_more = entries.len() > limit;
        entries.truncate(limit);
        let counted = if let PageStart::Top = start {
            rank_from(1, &mut entries, &[]);
            0
        } else {
            pages.rank(&mut entries).await?
        };
        let last = entries.last().filter(|_| has_more);
        let next = last.map(|last| Cursor { place: last.place(), as_of: pages.as_of });
        let far_down = pages.board.with_checkpoints().filter(|_| counted > 2 * SPAN);
        drop(pages);
        if let Some((board, first)) = far_down.zip(entries.first()) {
            self.add_checkpoints(board, first.value).await;
        }
        let (average, plain_average) = (totals.average(), totals.plain_average());
        Ok(Ranking { players: totals.players, average, plain_average, entries, next, revision })
    }

    /// They only save time, so a database that is slow or cannot be written still gives its page.
    async fn add_checkpoints(&self, board: (i64, Order), above: i64) {
        let adding = self.0.writer.write((board, above), |db, &(board, above)| {
            checkpoints::add_above(db, board, above).boxed()
        });
        if let Ok(Err(error)) = timeout(LONGEST_WAIT_FOR_CHECKPOINTS, adding).await {
            tracing::warn!(%error, "rank checkpoints could not be added");
        }
    }
}

/// The entries that `$nearest` picks from the index, in board order.
macro_rules! select_entries {
    ($nearest:literal) => {
        concat!(
            "SELECT p.id, p.public_id, p.name, p.program, {games} AS games, {details}, s.{average} AS average, s.{value} AS value
             FROM (SELECT player_id FROM {standings} AND {changed} <= $as_of AND ",
            $nearest,
            " LIMIT $limit) AS page
             JOIN {table} s ON s.player_id = page.player_id AND s.board_id = $board
             JOIN players p ON p.id = page.player_id
             ORDER BY value DESC, p.id"
        )
    };
}

struct Pages {
    board: OpenBoard,
    /// Players who moved in a later change are left out.
    as_of: i64,
}

impl Pages {
    async fn below(&mut self, place: BoardPosition, count: usize) -> sqlx::Result<Vec<BoardEntry>> {
        let sql = select_entries!(
            "{value} <= $value AND ({value} < $value OR player_id > $player) ORDER BY {value} DESC, player_id"
        );
        self.entries(sql, place, count).await
    }

    async fn above(&mut self, place: BoardPosition, count: usize) -> sqlx::Result<Vec<BoardEntry>> {
        let sql = select_entries!(
            "{value} >= $value AND ({value} > $value OR player_id < $player) ORDER BY {value}, player_id DESC"
        );
        self.entries(sql, place, count).await
    }

    /// A full page where the board has one, and whatever was read beyond it.
    async fn around(&mut self, player: PlayerKey, limit: usize) -> sqlx::Result<Vec<BoardEntry>> {
        let Some(value) = self.board.value_of(player).await? else { return Ok(Vec::new()) };
        let place = BoardPosition { value, player: player.0 };
        let from_player = self.below(place.just_before(), limit + 1).await?;
        let room_above = (limit / 2).max(limit.saturating_sub(from_player.len()));
        let mut entries = self.above(place, room_above).await?;
        entries.extend(from_player);
        Ok(entries)
    }

    /// Gives a page's entries their ranks on the board as it is now, and returns how many players it counted
    /// above them.
    async fn rank(&mut self, entries: &mut [BoardEntry]) -> sqlx::Result<i64> {
        let Some((first, last)) = entries.first().zip(entries.last()) else { return Ok(0) };
        let (first, lowest) = (first.value, last.value);
        // The page may begin amid those of its first value, but not amid those of its second.
        let (tied, lower) =
            entries.split_at_mut(entries.partition_point(|entry| entry.value == first));
        let second = lower.first().map_or(first, |entry| entry.value);
        let checkpoint = self.board.checkpoint_above(first).await?;
        let sql = "SELECT COUNT(*) FILTER (WHERE {value} > $first), COUNT(*) FROM {standings}
                   AND {value} > $second AND {value} < $checkpoint";
        let bounds = [("first", first), ("second", second), ("checkpoint", checkpoint.lowest)];
        let (above_first, above_second): (i64, i64) = self.board.one(sql, &bounds).await?;
        rank_from(checkpoint.players + above_first + 1, tied, &[]);
        rank_from(
            checkpoint.players + above_second + 1,
            lower,
            &self.left_out(second, lowest).await?,
        );
        Ok(above_first)
    }

    /// Each value from `highest` down to just above `lowest`, with how many players of it are left out.
    async fn left_out(&mut self, highest: i64, lowest: i64) -> sqlx::Result<Vec<(i64, i64)>> {
        if self.as_of == self.board.changes {
            return Ok(Vec::new());
        }
        let sql = "SELECT {value}, COUNT(*) FROM {standings} AND {value} <= $highest AND {value} > $lowest
                   AND {changed} > $as_of GROUP BY {value}";
        self.board
            .all(sql, &[("highest", highest), ("lowest", lowest), ("as_of", self.as_of)])
            .await
    }

    async fn entries(
        &mut self,
        sql: &'static str,
        from: BoardPosition,
        count: usize,
    ) -> sqlx::Result<Vec<BoardEntry>> {
        let count = i64::try_from(count).unwrap_or(i64::MAX);
        self.board
            .all(
                sql,
                &[
                    ("value", from.value),
                    ("player", from.player),
                    ("limit", count),
                    ("as_of", self.as_of),
                ],
            )
            .await
    }
}

/// Equal values share a rank. `left_out` has the values of players who come between the entries.
fn rank_from(first_rank: i64, entries: &mut [BoardEntry], left_out: &[(i64, i64)]) {
    let mut previous: Option<(i64, i64)> = None;
    for (position, entry) in (first_rank..).zip(entries) {
        let passed = left_out.iter().filter(|&&(value, _)| value > entry.value);
        entry.rank = match previous {
            Some((value, rank)) if value == entry.value => rank,
            _ => position + passed.map(|(_, players)| players).sum::<i64>(),
        };
        previous = Some((entry.value, entry.rank));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::Store;
    use crate::store::rankings::{Aggregate, Programs};

    #[tokio::test]
    async fn while_expensive_reads_queue_up_all_cheaper_ones_are_answered() {
        let (Store { rankings: store, .. }, _folder) = Store::scratch().await;
        let fill = store.0.writer.write((), |db, ()| {
            let sql = "INSERT INTO boards (mode, period, metric, players, games, sum_total, sum_best, sum_average)
                       VALUES ('soldados', 'all', 'score', 300000, 0, 0, 0, 0), ('soldados', 'all', 'wins', 5, 0, 0, 0, 0)";
            sqlx::query(sql).execute(db).boxed()
        });
        fill.await.unwrap();
        let board = |metric, aggregate| Board {
            mode: "soldados",
            period: "all".to_owned(),
            metric,
            aggregate,
            min_games: 1,
            among: BTreeSet::new(),
            programs: Programs::Include,
        };
        let expensive = board("score", Aggregate::Total);
        let under_way = store.open(&expensive, Depth::FirstPage).await.unwrap();
        let queued = futures_util::future::try_join_all(
            (0..20).map(|_| store.ranking(&expensive, PageStart::Top, 20)),
        );
        let cheaper = async {
            let around = PageStart::Around(PlayerKey(1));
            store.ranking(&board("score", Aggregate::Average), PageStart::Top, 20).await?;
            store.ranking(&board("score", Aggregate::Average), around, 20).await?;
            store.ranking(&board("wins", Aggregate::Total), around, 20).await?;
            store.ranking(&board("kills", Aggregate::Total), around, 20).await
        };
        let mut queued = std::pin::pin!(queued);
        tokio::select! {
            biased;
            _ = &mut queued => panic!("expensive reads ran side by side"),
            answered = cheaper => drop(answered.unwrap()),
        }
        drop(under_way);
        assert_eq!(queued.await.unwrap().len(), 20);
    }
}
