//! Rectangular boards, and ways across them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

/// A point of the compass. North is row - 1 and west is col - 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// A cell, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Position {
    pub row: u8,
    pub col: u8,
}

impl Position {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The neighbouring cell. Past the top or the left it wraps to one that no grid contains.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => Self { row: self.row.wrapping_sub(1), ..self },
            Direction::East => Self { col: self.col.wrapping_add(1), ..self },
            Direction::South => Self { row: self.row.wrapping_add(1), ..self },
            Direction::West => Self { col: self.col.wrapping_sub(1), ..self },
        }
    }
}

/// A value for each cell. Indexing is for positions known to be inside; [`Grid::get`] is for any.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    rows: u8,
    cols: u8,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(rows: u8, cols: u8, value: T) -> Self {
        Self { rows, cols, cells: vec![value; usize::from(rows) * usize::from(cols)] }
    }

    #[inline]
    pub fn get(&self, position: Position) -> Option<T> {
        (position.row < self.rows && position.col < self.cols).then(|| self[position])
    }

    /// Every cell, row by row and left to right.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Position { row, col }))
    }

    /// A string for each row, with a character for each cell.
    pub fn draw(&self, symbol: impl Fn(Position, T) -> char) -> Vec<String> {
        let line = |(row, cells): (u8, &[T])| {
            let mut line = String::with_capacity(cells.len());
            for (col, &cell) in (0..).zip(cells) {
                line.push(symbol(Position { row, col }, cell));
            }
            line
        };
        (0..).zip(self.cells.chunks(usize::from(self.cols).max(1))).map(line).collect()
    }

    /// The fewest steps from `start` to each cell, entering only `passable` ones.
    pub fn distances(&self, start: Position, passable: impl Fn(T) -> bool) -> Grid<Option<u16>> {
        let mut distances = Grid::filled(self.rows, self.cols, None);
        distances[start] = Some(0);
        let mut frontier = VecDeque::with_capacity(self.cells.len());
        frontier.push_back((start, 0));
        while let Some((here, steps)) = frontier.pop_front() {
            for direction in Direction::ALL {
                let next = here.step(direction);
                if distances.get(next) == Some(None) && passable(self[next]) {
                    distances[next] = Some(steps + 1);
                    frontier.push_back((next, steps + 1));
                }
            }
        }
        distances
    }

    fn offset(&self, position: Position) -> usize {
        usize::from(position.row) * usize::from(self.cols) + usize::from(position.col)
    }
}

impl<T: Copy> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.offset(position)]
    }
}

impl<T: Copy> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let offset = self.offset(position);
        &mut self.cells[offset]
    }
}

/// A cell that is written as one character, so that its grid is saved as a string for each row.
pub(crate) trait Symbol: Copy {
    fn symbol(self) -> char;
    fn from_symbol(symbol: char) -> Option<Self>;
}

impl<T: Symbol> Grid<T> {
    /// Reads rows of symbols. `None` unless they are all known and form a rectangle.
    pub fn parse(lines: &[String]) -> Option<Self> {
        let width = lines.first()?.chars().count();
        let rectangular = lines.iter().all(|line| line.chars().count() == width);
        let cells = lines.iter().flat_map(|line| line.chars()).map(T::from_symbol);
        let grid = Self {
            rows: lines.len().try_into().ok()?,
            cols: width.try_into().ok()?,
            cells: cells.collect::<Option<_>>()?,
        };
        rectangular.then_some(grid)
    }
}

impl<T: Symbol> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.draw(|_, cell| cell.symbol()).serialize(serializer)
    }
}

impl<'de, T: Symbol> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&Vec::deserialize(deserializer)?).ok_or(D::Error::custom("not a grid"))
    }
}
