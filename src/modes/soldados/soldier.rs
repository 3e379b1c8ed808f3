//! Soldiers and their abilities.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::field::{Field, open_cells};
use crate::engine::{Dice, Position, Tenths};

pub(super) const SQUAD_SIZE: u8 = 10;
const STARTING_ABILITY: RangeInclusive<u8> = 30..=80;
const HIGHEST_ABILITY: u8 = 100;

/// Saves and portraits' paths hold places in this list, so no name may move.
#[rustfmt::skip]
const NAMES: [&str; 48] = [
    "Inés", "Mateo", "Citlali", "Joaquín", "Valeria", "Bruno", "Ximena", "Emilio",
    "Renata", "Tomás", "Itzel", "Gael", "Camila", "Ramiro", "Paloma", "Andrés",
    "Lucía", "Tenoch", "Marisol", "Félix", "Dalia", "Iker", "Amparo", "Rubén",
    "Nayeli", "Saúl", "Elena", "Hugo", "Rocío", "Lázaro", "Teresa", "Omar",
    "Yaretzi", "Ulises", "Julia", "Néstor", "Irene", "Pablo", "Alma", "Ciro",
    "Noemí", "Darío", "Leonor", "Simón", "Maite", "Efraín", "Olivia", "Vicente",
];

/// A soldier's number, from 0 to 19. The even ones are blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SoldierId(pub u8);

impl SoldierId {
    pub fn squad(self) -> Squad {
        if self.0.is_multiple_of(2) { Squad::Blue } else { Squad::Red }
    }
}

/// `blue` is the player's.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Squad {
    Blue,
    Red,
}

/// A place in the list of first names, where women's and men's alternate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Name(pub u8);

impl Name {
    pub fn text(self) -> Option<&'static str> {
        NAMES.get(usize::from(self.0)).copied()
    }

    pub fn is_a_womans(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

/// Four abilities, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Abilities {
    pub strength: u8,
    pub intelligence: u8,
    pub defense: u8,
    pub attack: u8,
}

impl From<[u8; 4]> for Abilities {
    fn from([strength, intelligence, defense, attack]: [u8; 4]) -> Self {
        Self { strength, intelligence, defense, attack }
    }
}

impl Abilities {
    /// 0.3 x attack + 0.3 x strength + 0.2 x defense + 0.2 x intelligence.
    pub fn power(self) -> Tenths {
        let [strength, intelligence, defense, attack] = self.each().map(i64::from);
        Tenths::parts(3 * attack + 3 * strength + 2 * defense + 2 * intelligence)
    }

    /// Takes a tenth of each of the loser's abilities, rounded down, and returns what was gained.
    pub fn absorb(&mut self, loser: Self) -> Self {
        let (own, loser) = (self.each(), loser.each());
        let gained = std::array::from_fn(|i| (loser[i] / 10).min(HIGHEST_ABILITY - own[i]));
        *self = std::array::from_fn(|i| own[i] + gained[i]).into();
        gained.into()
    }

    pub fn each(self) -> [u8; 4] {
        [self.strength, self.intelligence, self.defense, self.attack]
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Soldier {
    pub name: Name,
    /// What the portrait is drawn from.
    pub look: u16,
    /// `None` once dead.
    pub position: Option<Position>,
    #[serde(with = "as_list")]
    pub abilities: Abilities,
    pub wins: u32,
}

impl Soldier {
    pub fn is_alive(&self) -> bool {
        self.position.is_some()
    }
}

/// Both squads, with different names and on different open cells.
pub(super) fn enlist(field: &Field, dice: &mut Dice) -> Vec<Soldier> {
    let mut cells = open_cells(field);
    dice.shuffle(&mut cells);
    let mut names: Vec<Name> = (0..).map(Name).take(NAMES.len()).collect();
    dice.shuffle(&mut names);
    let recruits = names.into_iter().zip(cells).take(2 * usize::from(SQUAD_SIZE));
    recruits
        .map(|(name, cell)| Soldier {
            name,
            look: dice.roll(0..=u16::MAX),
            position: Some(cell),
            abilities: std::array::from_fn(|_| dice.roll(STARTING_ABILITY)).into(),
            wins: 0,
        })
        .collect()
}

/// Twenty soldiers are saved at every action, so their abilities go without their names.
mod as_list {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Abilities;

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(abilities: &Abilities, to: S) -> Result<S::Ok, S::Error> {
        abilities.each().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Abilities, D::Error> {
        <[u8; 4]>::deserialize(from).map(Abilities::from)
    }
}
