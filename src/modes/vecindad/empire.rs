//! What one seat owns and has achieved.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Ruler;
use super::economy::{Gold, STARTING_GOLD, STARTING_MINES};
use super::fog::Fog;
use crate::engine::{Outcome, Position, Thousandths};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Empire {
    pub ruler: Ruler,
    /// `None` once eliminated.
    pub hero: Option<Position>,
    /// `None` once destroyed.
    pub city: Option<Position>,
    pub gold: Gold,
    pub mines: u32,
    pub soldiers: u32,
    pub fog: Fog,
    pub stats: Stats,
    pub outcome: Option<Outcome>,
}

impl Empire {
    pub fn new(ruler: Ruler, city: Position) -> Self {
        let mut fog = Fog::default();
        fog.clear(city);
        Self {
            ruler,
            hero: Some(city),
            city: Some(city),
            gold: STARTING_GOLD,
            mines: STARTING_MINES,
            soldiers: 0,
            fog,
            stats: Stats::default(),
            outcome: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hero.is_some()
    }

    pub fn is_human(&self) -> bool {
        self.ruler == Ruler::Human
    }
}

/// A seat's achievements. They stop when it is eliminated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    pub battles_won: u32,
    pub battles_lost: u32,
    /// All income, without the starting gold.
    pub gold_collected: Gold,
    pub largest_army: u32,
    /// Only the winner has any: more for more rivals, for harder ones and for a quick win.
    pub glory: u32,
}

impl Stats {
    /// The mean of the stats, glory aside.
    pub(super) fn score(&self) -> Thousandths {
        let counts = [self.battles_won, self.battles_lost, self.largest_army];
        let counts = counts.into_iter().map(|count| Thousandths::whole(count.into()));
        Thousandths::mean(counts.chain([self.gold_collected.into()])).unwrap_or_default()
    }
}
