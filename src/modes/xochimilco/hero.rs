//! The hero, and how they grow.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const STARTING_LIVES: u8 = 3;
pub(super) const MOST_LIVES: u8 = 5;
pub(super) const INTELLIGENCE_PER_HINT: u8 = 4;

/// `juan` has strength 8 and intelligence 5; `maria` has 5 and 8.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HeroId {
    #[default]
    Juan,
    Maria,
}

impl HeroId {
    pub fn name(self) -> &'static str {
        match self {
            Self::Juan => "Juan el Valiente",
            Self::Maria => "María la Fiera",
        }
    }
}

/// What a fight is fought with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Attribute {
    Strength,
    Intelligence,
}

impl Attribute {
    pub const BOTH: [Self; 2] = [Self::Strength, Self::Intelligence];

    pub fn other(self) -> Self {
        match self {
            Self::Strength => Self::Intelligence,
            Self::Intelligence => Self::Strength,
        }
    }
}

/// Strength, then intelligence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attributes(pub [u8; 2]);

impl Index<Attribute> for Attributes {
    type Output = u8;

    fn index(&self, attribute: Attribute) -> &u8 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        &mut self.0[attribute as usize]
    }
}

/// What an ally can add 1 to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gift {
    Life,
    Strength,
    Intelligence,
}

impl Gift {
    pub const ALL: [Self; 3] = [Self::Life, Self::Strength, Self::Intelligence];
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Hero {
    pub id: HeroId,
    pub attributes: Attributes,
    pub lives: u8,
    pub hints_used: u8,
}

impl Hero {
    pub fn new(id: HeroId) -> Self {
        let attributes = match id {
            HeroId::Juan => Attributes([8, 5]),
            HeroId::Maria => Attributes([5, 8]),
        };
        Self { id, attributes, lives: STARTING_LIVES, hints_used: 0 }
    }

    pub fn hints_left(self) -> u8 {
        (self.attributes[Attribute::Intelligence] / INTELLIGENCE_PER_HINT)
            .saturating_sub(self.hints_used)
    }

    pub fn can_take(self, gift: Gift) -> bool {
        gift != Gift::Life || self.lives < MOST_LIVES
    }

    pub fn take(&mut self, gift: Gift) {
        match gift {
            Gift::Life => self.lives += 1,
            Gift::Strength => self.attributes[Attribute::Strength] += 1,
            Gift::Intelligence => self.attributes[Attribute::Intelligence] += 1,
        }
    }
}
