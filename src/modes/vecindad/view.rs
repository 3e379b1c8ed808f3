//! The game as one seat sees it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Vecindad;
use super::board::SIZE;
use super::economy::Gold;
use super::empire::Stats;
use super::fog::Visibility;
use super::plaza::PLAZA;
use super::turn::Turn;
use crate::engine::{Direction, Position, Rules, Seat};

/// The game as your seat sees it.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct View {
    pub round: u16,
    /// This turn's roll: null before it, and on another seat's turn.
    #[schema(required)]
    pub die: Option<u8>,
    pub steps_left: u8,
    /// Null once you are eliminated.
    #[schema(required)]
    pub hero: Option<Position>,
    /// Null once it is destroyed.
    #[schema(required)]
    pub city: Option<Position>,
    pub gold: Gold,
    pub mines: u32,
    pub soldiers: u32,
    /// What the end of the round will pay, as things stand.
    pub income: Gold,
    pub stats: Stats,
    pub rivals: Vec<Rival>,
    pub board: Layers,
    /// The four neighbouring cells, while you have steps left.
    pub highlights: Vec<Highlight>,
    /// Only in the plaza variant: its four cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub plaza: Option<Vec<Position>>,
    /// Only in the plaza variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub crowns: Option<u8>,
}

/// Another seat. `hero`, `city` and `soldiers` are null unless you can see them.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Rival {
    pub seat: Seat,
    pub alive: bool,
    pub has_city: bool,
    #[schema(required)]
    pub hero: Option<Position>,
    #[schema(required)]
    pub city: Option<Position>,
    #[schema(required)]
    pub soldiers: Option<u32>,
    /// Only in the plaza variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub crowns: Option<u8>,
}

/// The map in three layers, each 20 strings of 20 digits.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Layers {
    /// 0 hidden, 1 grass, 2 sand, 3 snow.
    pub terrain: Vec<String>,
    /// 0 hidden, 1 plain, 2 semi-occupied, 3 occupied (impassable), 4 castle.
    pub subtype: Vec<String>,
    /// 0 clear, 1 glimpsed, 2 hidden.
    pub fog: Vec<String>,
}

/// What a step in one direction would meet.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Highlight {
    pub direction: Direction,
    pub row: u8,
    pub col: u8,
    pub kind: HighlightKind,
}

/// The first that fits: a rival's hero, a rival's city, an occupied cell, or none of those.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HighlightKind {
    Enemy,
    City,
    Blocked,
    Open,
}

impl View {
    pub(super) fn of(game: &Vecindad, seat: Seat) -> Self {
        let empire = game.empire(seat);
        let in_turn = game.to_act() == Some(seat) && empire.is_alive();
        let Turn { die, steps_left, .. } = if in_turn { game.turn } else { Turn::of(seat) };
        let highlights = match empire.hero {
            Some(hero) if steps_left > 0 => {
                Direction::ALL.map(|direction| Highlight::of(game, seat, hero, direction)).into()
            }
            _ => Vec::new(),
        };
        Self {
            round: game.round,
            die,
            steps_left,
            hero: empire.hero,
            city: empire.city,
            gold: empire.gold,
            mines: empire.mines,
            soldiers: empire.soldiers,
            income: empire.income(),
            stats: empire.stats,
            rivals: game.rivals(seat).map(|(rival, _)| Rival::of(game, seat, rival)).collect(),
            board: Layers::of(game, seat),
            highlights,
            plaza: game.crowns.map(|_| PLAZA.into()),
            crowns: game.crowns(seat),
        }
    }
}

impl Rival {
    fn of(game: &Vecindad, viewer: Seat, seat: Seat) -> Self {
        let empire = game.empire(seat);
        let hero_is_seen = game.sees_hero(viewer, seat);
        Self {
            seat,
            alive: empire.is_alive(),
            has_city: empire.city.is_some(),
            hero: empire.hero.filter(|_| hero_is_seen),
            city: empire.city.filter(|&city| game.sees_cell(viewer, city)),
            soldiers: hero_is_seen.then_some(empire.soldiers),
            crowns: game.crowns(seat),
        }
    }
}

impl Layers {
    /// A cell's terrain and subtype codes. `None` while it is hidden.
    pub fn codes(&self, at: Position) -> Option<(u8, u8)> {
        let code =
            |layer: &[String]| layer[usize::from(at.row)].as_bytes()[usize::from(at.col)] - b'0';
        Some((code(&self.terrain), code(&self.subtype))).filter(|&(terrain, _)| terrain != 0)
    }

    /// Every answer has them, so they are written as bytes, in one pass.
    fn of(game: &Vecindad, seat: Seat) -> Self {
        let (own, rows) = (game.fog(seat), || Vec::with_capacity(SIZE.into()));
        let mut layers = Self { terrain: rows(), subtype: rows(), fog: rows() };
        for row in 0..SIZE {
            let [mut terrain, mut subtype, mut fog] = [[b'0'; SIZE as usize]; 3];
            for col in 0..SIZE {
                let (at, place) = (Position::new(row, col), usize::from(col));
                let visibility = game.visibility(own, at);
                fog[place] += visibility as u8;
                if visibility != Visibility::Hidden {
                    terrain[place] += game.board[at].terrain as u8;
                    subtype[place] += game.board[at].subtype as u8;
                }
            }
            layers.terrain.push(text(terrain));
            layers.subtype.push(text(subtype));
            layers.fog.push(text(fog));
        }
        layers
    }
}

fn text(digits: [u8; SIZE as usize]) -> String {
    String::from_utf8(digits.into()).unwrap_or_default()
}

impl Highlight {
    fn of(game: &Vecindad, seat: Seat, hero: Position, direction: Direction) -> Self {
        let at = hero.step(direction);
        let kind = if game.rival_hero_at(seat, at).is_some() {
            HighlightKind::Enemy
        } else if game.rival_city_at(seat, at).is_some() {
            HighlightKind::City
        } else if game.is_blocked(at) {
            HighlightKind::Blocked
        } else {
            HighlightKind::Open
        };
        Self { direction, row: at.row, col: at.col, kind }
    }
}
