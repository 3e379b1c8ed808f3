//! What `classic` is told beyond its view.

use super::{Board, Ruler, Vecindad};
use crate::engine::{Briefing, Position, Seat};

/// The map without fog, and where the living rivals are. It has no one's gold, mines or soldiers.
pub(crate) struct Unfogged<'a> {
    pub board: &'a Board,
    pub has_plaza: bool,
    pub own_hero: Position,
    /// In the order of their seats.
    pub rival_heroes: Vec<Position>,
    pub rival_cities: Vec<Position>,
}

impl Briefing for Vecindad {
    type Facts<'a> = Unfogged<'a>;

    fn brief(&self, seat: Seat) -> Option<Unfogged<'_>> {
        let own = Some(self.empire(seat)).filter(|own| own.ruler == Ruler::Classic)?;
        let rivals = || self.rivals(seat).map(|(_, rival)| rival).filter(|rival| rival.is_alive());
        Some(Unfogged {
            board: &self.board,
            has_plaza: self.crowns.is_some(),
            own_hero: own.hero?,
            rival_heroes: rivals().filter_map(|rival| rival.hero).collect(),
            rival_cities: rivals().filter_map(|rival| rival.city).collect(),
        })
    }
}
