//! What a ranked game, or a game of a challenge, leaves for the boards.

use std::collections::BTreeMap;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::PlayerKey;
use crate::engine::{Outcome, Thousandths};
use crate::time::{Period, Time};

/// The two metrics that every mode has beside its stats.
pub(crate) const SCORE: &str = "score";
pub(crate) const WINS: &str = "wins";
/// In a tournament, where a draw is one.
pub(crate) const HALF_POINTS_A_WIN: i64 = 2;

/// A person's result.
#[derive(Debug, Clone)]
pub(crate) struct GameResult {
    pub seat: u8,
    pub player: PlayerKey,
    pub mode: String,
    pub outcome: Outcome,
    pub score: Thousandths,
    pub stats: BTreeMap<String, Thousandths>,
    pub feats: BTreeMap<String, Thousandths>,
    /// The metrics that count 0 on a `proven` board, since the game was quit.
    pub forfeited: Vec<String>,
    pub challenge: Option<Uuid>,
    pub started_at: Time,
    pub at: Time,
}

/// The periods whose boards count what happens at `time`. A challenge is a period of its own.
pub(in crate::store) fn periods_of(time: Time, challenge: Option<Uuid>) -> Vec<String> {
    match challenge {
        Some(challenge) => vec![challenge.to_string()],
        None => Period::EACH.map(|period| period.containing(time).to_string()).into(),
    }
}

impl GameResult {
    pub(in crate::store) fn metrics(&self) -> impl Iterator<Item = (&str, Thousandths)> {
        let wins = Thousandths::whole((self.outcome == Outcome::Win).into());
        let others =
            self.stats.iter().chain(&self.feats).map(|(name, &value)| (name.as_str(), value));
        [(SCORE, self.score), (WINS, wins)].into_iter().chain(others)
    }

    /// The periods that it is recorded in.
    pub(in crate::store) fn periods(&self) -> Vec<String> {
        periods_of(self.at, self.challenge)
    }

    /// Whether it was started before one of those. That period's `proven` boards leave it out, or a
    /// player could park many games and finish only the best.
    pub(in crate::store) fn is_carried_into(&self, period: &str) -> bool {
        !periods_of(self.started_at, self.challenge).iter().any(|begun| begun == period)
    }
}

impl FromRow<'_, AnyRow> for GameResult {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let text = |column| row.try_get::<String, _>(column);
        let metrics = |column| serde_json::from_str(&text(column)?).map_err(sqlx::Error::decode);
        let challenge = row.try_get::<Option<String>, _>("challenge")?.map(|id| id.parse());
        Ok(Self {
            seat: row.try_get::<i64, _>("seat")?.try_into().map_err(sqlx::Error::decode)?,
            player: PlayerKey(row.try_get("player_id")?),
            mode: text("mode")?,
            outcome: text("outcome")?.parse().map_err(sqlx::Error::decode)?,
            score: Thousandths::parts(row.try_get("score")?),
            stats: metrics("stats")?,
            feats: metrics("feats")?,
            forfeited: text("forfeited")?.split_whitespace().map(str::to_owned).collect(),
            challenge: challenge.transpose().map_err(sqlx::Error::decode)?,
            started_at: row.try_get::<i64, _>("started_at")?.into(),
            at: row.try_get::<i64, _>("recorded_at")?.into(),
        })
    }
}
