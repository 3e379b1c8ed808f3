//! The game as the player sees it. A riddle's answer has no place in it.

use serde::Serialize;
use utoipa::ToSchema;

use super::hero::Attribute::{Intelligence, Strength};
use super::hero::HeroId;
use super::story::Story;
use super::{Attribute, Gift, Level, Scene, Stats, Xochimilco};
use crate::engine::Chance;

/// Where the hero stands.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct View {
    /// Once the game is finished, the last one played.
    pub level: Level,
    pub place: &'static str,
    /// Once the game is finished, the ending.
    pub story: &'static str,
    pub hero: HeroCard,
    /// Null once the game is finished.
    #[schema(required)]
    pub encounter: Option<Encounter>,
    pub stats: Stats,
}

/// The hero as they are now.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = Hero)]
pub struct HeroCard {
    pub id: HeroId,
    pub name: &'static str,
    pub strength: u8,
    pub intelligence: u8,
    pub lives: u8,
    pub hints_left: u8,
}

/// Who is in the way.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Encounter {
    /// To be fought.
    Villain {
        name: &'static str,
        strength: u8,
        intelligence: u8,
        attacks_with: Attribute,
        win_chance: WinChance,
    },
    /// To be answered with a whole number from 0 to 999.
    Riddle {
        name: &'static str,
        question: String,
        /// Null until you take a hint.
        #[schema(required)]
        candidates: Option<[u16; 3]>,
    },
    /// Offers one of these gifts.
    Ally { name: &'static str, gifts: Vec<Gift> },
}

/// The exact chance to win with each attribute, to four decimals.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct WinChance {
    pub strength: Chance,
    pub intelligence: Chance,
}

impl View {
    pub(super) fn of(game: &Xochimilco) -> Self {
        let (story, hero) = (Story::told_in(game.language), game.hero);
        let chapter = story.chapter(game.level);
        Self {
            level: game.level,
            place: &chapter.place,
            story: game.ending().map_or(&chapter.story, |reason| story.ending(reason)),
            hero: HeroCard {
                id: hero.id,
                name: hero.id.name(),
                strength: hero.attributes[Strength],
                intelligence: hero.attributes[Intelligence],
                lives: hero.lives,
                hints_left: hero.hints_left(),
            },
            encounter: Encounter::of(game, &chapter.character),
            stats: game.stats(),
        }
    }
}

impl Encounter {
    fn of(Xochimilco { hero, scene, .. }: &Xochimilco, name: &'static str) -> Option<Self> {
        match scene {
            Scene::Villain(villain) => Some(Self::Villain {
                name,
                strength: villain.attributes[Strength],
                intelligence: villain.attributes[Intelligence],
                attacks_with: villain.attacks_with,
                win_chance: WinChance {
                    strength: villain.chance_to_beat(hero.attributes[Strength]),
                    intelligence: villain.chance_to_beat(hero.attributes[Intelligence]),
                },
            }),
            Scene::Riddle(riddle) => Some(Self::Riddle {
                name,
                question: riddle.question.clone(),
                candidates: riddle.candidates,
            }),
            Scene::Ally => Some(Self::Ally {
                name,
                gifts: Gift::ALL.into_iter().filter(|&gift| hero.can_take(gift)).collect(),
            }),
            Scene::Ending(_) => None,
        }
    }
}
