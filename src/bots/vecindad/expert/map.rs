//! The map as far as it is known.

use crate::engine::{Grid, Position};
use crate::modes::vecindad::{CITY_SITES, Layers, SIZE, Subtype};

/// More steps than any path on the map.
const UNREACHABLE: i32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Unknown,
    Open,
    Blocked,
}

pub(super) struct Map(Grid<Ground>);

/// Steps to one cell from any other, supposing that what is hidden is passable.
pub(super) struct Distances(Grid<Option<u16>>);

impl Map {
    pub fn read(layers: &Layers) -> Self {
        let mut grid = Grid::filled(SIZE, SIZE, Ground::Unknown);
        for cell in grid.positions() {
            let subtype = layers.codes(cell).map(|(_, subtype)| subtype);
            let is_inner = [cell.row, cell.col].iter().all(|line| (1..SIZE - 1).contains(line));
            if !is_inner || subtype == Some(Subtype::Occupied as u8) {
                grid[cell] = Ground::Blocked;
            } else if subtype.is_some() {
                grid[cell] = Ground::Open;
            }
        }
        Self(grid)
    }

    pub fn may_enter(&self, cell: Position) -> bool {
        self.0.get(cell).is_some_and(|ground| ground != Ground::Blocked)
    }

    pub fn is_hidden(&self, cell: Position) -> bool {
        self.0.get(cell) == Some(Ground::Unknown)
    }

    /// Where a city that has not been found may be.
    pub fn unexplored_sites(&self) -> impl Iterator<Item = Position> {
        CITY_SITES.into_iter().filter(|&site| self.is_hidden(site))
    }

    /// How many hidden cells a hero would come to see from `cell`.
    pub fn revealed_from(&self, cell: Position) -> i32 {
        let around = |line: u8| line.saturating_sub(1)..=line + 1;
        let cells = around(cell.row)
            .flat_map(|row| around(cell.col).map(move |col| Position::new(row, col)));
        cells.map(|near| i32::from(self.is_hidden(near))).sum()
    }

    pub fn distances_to(&self, cell: Position) -> Distances {
        Distances(self.0.distances(cell, |ground| ground != Ground::Blocked))
    }
}

impl Distances {
    pub fn from(&self, cell: Position) -> i32 {
        self.0[cell].map_or(UNREACHABLE, i32::from)
    }
}
