//! The map, and how one is drawn.

use crate::engine::{Dice, Direction, Grid, Position, Symbol};

pub(crate) const SIZE: u8 = 20;
pub(crate) const CITY_SITES: [Position; 4] =
    [Position::new(2, 2), Position::new(2, 17), Position::new(17, 2), Position::new(17, 17)];

pub(crate) type Board = Grid<Cell>;

/// The discriminants are the codes that clients see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Grass = 1,
    Sand = 2,
    Snow = 3,
}

/// The discriminants are the codes that clients see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subtype {
    Plain = 1,
    SemiOccupied = 2,
    Occupied = 3,
    Castle = 4,
}

const TERRAINS: [Terrain; 3] = [Terrain::Grass, Terrain::Sand, Terrain::Snow];
const SUBTYPES: [Subtype; 4] =
    [Subtype::Plain, Subtype::SemiOccupied, Subtype::Occupied, Subtype::Castle];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub terrain: Terrain,
    pub subtype: Subtype,
}

impl Cell {
    pub fn is_passable(self) -> bool {
        self.subtype != Subtype::Occupied
    }
}

/// The twelve kinds of cell are saved as the letters `a` to `l`.
impl Symbol for Cell {
    fn symbol(self) -> char {
        char::from(b'a' + 4 * (self.terrain as u8 - 1) + (self.subtype as u8 - 1))
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let kind = (symbol as usize).checked_sub('a' as usize)?;
        Some(Self { terrain: *TERRAINS.get(kind / 4)?, subtype: SUBTYPES[kind % 4] })
    }
}

/// A board with a city for each seat, every city reachable from the others.
pub(super) fn generate(seats: usize, dice: &mut Dice) -> (Board, Vec<Position>) {
    loop {
        let mut board = draw_cells(dice);
        let mut cities = CITY_SITES.to_vec();
        dice.shuffle(&mut cities);
        cities.truncate(seats);
        for &city in &cities {
            board[city].subtype = Subtype::Castle;
        }
        if are_connected(&board, &cities) {
            return (board, cities);
        }
    }
}

fn draw_cells(dice: &mut Dice) -> Board {
    let blank = Cell { terrain: Terrain::Grass, subtype: Subtype::Plain };
    let mut board = Board::filled(SIZE, SIZE, blank);
    for at in board.positions() {
        let on_border = [at.row, at.col].iter().any(|&line| line == 0 || line == SIZE - 1);
        board[at] = if on_border {
            Cell { terrain: dice.one_of(TERRAINS), subtype: Subtype::Occupied }
        } else {
            Cell { terrain: inner_terrain(&board, at, dice), subtype: inner_subtype(dice) }
        };
    }
    board
}

/// Two cells in three copy a neighbour that is already drawn, so that terrains form regions.
fn inner_terrain(board: &Board, at: Position, dice: &mut Dice) -> Terrain {
    match dice.roll(0..=2_u8) {
        0 => dice.one_of(TERRAINS),
        _ => board[at.step(if dice.coin() { Direction::West } else { Direction::North })].terrain,
    }
}

fn inner_subtype(dice: &mut Dice) -> Subtype {
    match dice.roll(0..=5_u8) {
        0..=2 => Subtype::Plain,
        3..=4 => Subtype::SemiOccupied,
        _ => Subtype::Occupied,
    }
}

fn are_connected(board: &Board, cities: &[Position]) -> bool {
    cities.split_first().is_none_or(|(&first, others)| {
        let distances = board.distances(first, Cell::is_passable);
        others.iter().all(|&city| distances[city].is_some())
    })
}
