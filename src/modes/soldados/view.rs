//! The game as the player sees it.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::soldier::{Abilities, Soldier};
use super::{Portrait, Soldados, SoldierId, Squad};
use crate::engine::{Chance, Position, Symbol, Tenths};

/// The battlefield as it stands.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct View {
    pub round: u16,
    /// A string a row: `.` open, `T` tree, `B` building, `C` car, `L` lake.
    pub field: Vec<String>,
    /// All twenty, by id.
    pub soldiers: Vec<Card>,
    /// Set while you must fight or flee.
    #[schema(required)]
    pub conflict: Option<Odds>,
    pub summary: Summary,
}

/// One soldier.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Card {
    pub id: SoldierId,
    pub name: &'static str,
    pub squad: Squad,
    pub alive: bool,
    /// Null once dead.
    #[schema(required)]
    pub position: Option<Position>,
    pub abilities: Abilities,
    /// What a die of 1-20 is added to in a fight.
    pub power: Tenths,
    pub conflicts_won: u32,
    /// The path of an SVG, which needs no token.
    pub portrait: String,
}

/// Two enemies in one cell.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = Conflict)]
pub struct Odds {
    pub row: u8,
    pub col: u8,
    pub blue: SoldierId,
    pub red: SoldierId,
    /// Exact, to four decimals.
    pub blue_win_chance: Chance,
}

/// The battle so far.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Summary {
    pub blue: Headcount,
    pub red: Headcount,
    pub fights: u32,
    pub flees: u32,
    /// Who has won most conflicts: the lowest id among equals, and null before any fight.
    #[schema(required)]
    pub top_soldier: Option<SoldierId>,
}

/// One squad's losses.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Headcount {
    pub alive: u32,
    pub dead: u32,
}

impl View {
    pub(super) fn of(game: &Soldados) -> Self {
        let headcount = |squad| Headcount { alive: game.alive(squad), dead: game.dead(squad) };
        let winners = game.roster().filter(|(_, soldier)| soldier.wins > 0);
        Self {
            round: game.round,
            field: game.field.draw(|_, ground| ground.symbol()),
            soldiers: game.roster().map(|(id, soldier)| Card::of(id, soldier)).collect(),
            conflict: game.conflict.map(|conflict| Odds {
                row: conflict.at.row,
                col: conflict.at.col,
                blue: conflict.blue,
                red: conflict.red,
                blue_win_chance: game.blue_win_chance(conflict),
            }),
            summary: Summary {
                blue: headcount(Squad::Blue),
                red: headcount(Squad::Red),
                fights: game.dead(Squad::Blue) + game.dead(Squad::Red),
                flees: game.flees,
                top_soldier: winners
                    .min_by_key(|(_, soldier)| Reverse(soldier.wins))
                    .map(|(id, _)| id),
            },
        }
    }
}

impl Card {
    fn of(id: SoldierId, soldier: &Soldier) -> Self {
        Self {
            id,
            name: soldier.name.text().unwrap_or_default(),
            squad: id.squad(),
            alive: soldier.is_alive(),
            position: soldier.position,
            abilities: soldier.abilities,
            power: soldier.abilities.power(),
            conflicts_won: soldier.wins,
            portrait: Portrait::of(id.squad(), soldier).path(),
        }
    }
}
