//! How a board's values are spread.

use super::board::Depth;
use super::{Board, RankingStore};
use crate::engine::Thousandths;
use crate::store::database::Result;
use crate::store::records::PlayerKey;

const MOST_BUCKETS: i64 = 20;

#[derive(Debug, Default)]
pub(crate) struct Distribution {
    pub players: i64,
    pub average: Option<Thousandths>,
    pub plain_average: Option<Thousandths>,
    pub median: Option<Thousandths>,
    /// Adjacent and equally wide, from the lowest value to the highest.
    pub buckets: Vec<Bucket>,
    /// The value of the player who was asked about, if they are on the board.
    pub marked: Option<Thousandths>,
}

/// The players with a value of `from` or more, and less than `to`.
#[derive(Debug)]
pub(crate) struct Bucket {
    pub from: Thousandths,
    pub to: Thousandths,
    pub players: i64,
}

impl RankingStore {
    pub async fn distribution(
        &self,
        board: &Board<'_>,
        marked: Option<PlayerKey>,
    ) -> Result<Distribution> {
        let Some(mut board) =
            self.open(board, Depth::Whole).await?.filter(|board| board.totals.players > 0)
        else {
            return Ok(Distribution::default());
        };
        let (lowest, highest) =
            board.one("SELECT MIN({value}), MAX({value}) FROM {standings}", &[]).await?;
        let width = width_for(lowest, highest);
        let start = lowest.div_euclid(width) * width;
        let sql = "SELECT ({value} - $start) / $width AS bucket, COUNT(*) FROM {standings} GROUP BY bucket";
        let counts: Vec<(i64, i64)> = board.all(sql, &[("start", start), ("width", width)]).await?;
        let buckets = (0..=(highest - start) / width).map(|index| Bucket {
            from: Thousandths::parts(start + index * width),
            to: Thousandths::parts(start + (index + 1) * width),
            players: counts
                .iter()
                .find(|&&(bucket, _)| bucket == index)
                .map_or(0, |&(_, count)| count),
        });

        let (players, sql) = (
            board.totals.players,
            "SELECT {value} FROM {standings} ORDER BY {value} DESC LIMIT $limit OFFSET $offset",
        );
        let middle: Vec<(i64,)> =
            board.all(sql, &[("limit", 2 - players % 2), ("offset", (players - 1) / 2)]).await?;
        let marked = board.value_of(marked.unwrap_or_default()).await?;
        Ok(Distribution {
            players,
            average: board.totals.average(),
            plain_average: board.totals.plain_average(),
            median: Thousandths::mean(middle.into_iter().map(|(value,)| Thousandths::parts(value))),
            buckets: buckets.collect(),
            marked: marked.map(Thousandths::parts),
        })
    }
}

/// The narrowest round width, in thousandths, that needs no more than the most buckets.
fn width_for(lowest: i64, highest: i64) -> i64 {
    let mut round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let fits = |&width: &i64| highest.div_euclid(width) - lowest.div_euclid(width) < MOST_BUCKETS;
    round.find(fits).filter(|_| lowest < highest).unwrap_or(Thousandths::whole(1).0)
}
