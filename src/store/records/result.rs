//! What a ranked game leaves for the boards.

use std::collections::BTreeMap;

use super::{GameKey, PlayerKey};
use crate::engine::{Outcome, Thousandths};
use crate::time::Time;

/// The two metrics that every mode has beside its stats.
pub(crate) const SCORE: &str = "score";
pub(crate) const WINS: &str = "wins";

/// A person's result in a ranked game.
#[derive(Debug, Clone)]
pub(crate) struct GameResult {
    pub game: GameKey,
    pub seat: u8,
    pub player: PlayerKey,
    pub mode: String,
    pub outcome: Outcome,
    pub score: Thousandths,
    pub stats: BTreeMap<String, Thousandths>,
    pub at: Time,
}

impl GameResult {
    pub(in crate::store) fn metrics(&self) -> impl Iterator<Item = (&str, Thousandths)> {
        let wins = Thousandths::whole((self.outcome == Outcome::Win).into());
        let stats = self.stats.iter().map(|(name, &value)| (name.as_str(), value));
        [(SCORE, self.score), (WINS, wins)].into_iter().chain(stats)
    }
}
