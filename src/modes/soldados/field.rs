//! The battlefield and its scenery.

use crate::engine::{Dice, Direction, Grid, Position, Symbol};

const SCENERY_PERCENT: usize = 15;
const SCENERY: [Ground; 4] = [Ground::Tree, Ground::Building, Ground::Car, Ground::Lake];

pub(super) type Field = Grid<Ground>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Open,
    Tree,
    Building,
    Car,
    Lake,
}

impl Ground {
    pub fn is_open(self) -> bool {
        self == Self::Open
    }
}

impl Symbol for Ground {
    fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Tree => 'T',
            Self::Building => 'B',
            Self::Car => 'C',
            Self::Lake => 'L',
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Open].into_iter().chain(SCENERY).find(|ground| ground.symbol() == symbol)
    }
}

/// A field with every kind of scenery, whose open cells are all connected.
pub(super) fn generate(rows: u8, cols: u8, dice: &mut Dice) -> Field {
    loop {
        let field = scatter_scenery(rows, cols, dice);
        let open = open_cells(&field);
        let distances = open.first().map(|&start| field.distances(start, Ground::is_open));
        if distances.is_none_or(|distances| open.iter().all(|&cell| distances[cell].is_some())) {
            return field;
        }
    }
}

pub(super) fn open_cells(field: &Field) -> Vec<Position> {
    field.positions().filter(|&cell| field[cell].is_open()).collect()
}

fn scatter_scenery(rows: u8, cols: u8, dice: &mut Dice) -> Field {
    let mut field = Field::filled(rows, cols, Ground::Open);
    let mut cells = open_cells(&field);
    dice.shuffle(&mut cells);
    cells.truncate((cells.len() * SCENERY_PERCENT + 50) / 100);
    let mut kinds_to_come = SCENERY.into_iter();
    for cell in cells {
        // Touching scenery is of one kind, which makes woods, blocks and larger lakes.
        let mut neighbours =
            Direction::ALL.into_iter().filter_map(|side| field.get(cell.step(side)));
        let touching = neighbours.find(|ground| !ground.is_open());
        field[cell] = kinds_to_come.next().or(touching).unwrap_or_else(|| dice.one_of(SCENERY));
    }
    field
}
