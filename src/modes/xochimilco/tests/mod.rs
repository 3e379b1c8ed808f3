//! Each rule and refusal, the riddles, and the odds of whole games.

mod odds;
mod riddles;
mod rules;

use super::hero::Attribute::{Intelligence, Strength};
use super::hero::{Attributes, HeroId};
use super::view::Encounter;
use super::*;

const ME: Seat = Seat::FIRST;

/// A game with its dice.
#[derive(Clone)]
struct Journey {
    game: Xochimilco,
    dice: Dice,
}

impl Journey {
    fn start(hero: HeroId, language: Language, seed: u32) -> Self {
        let mut dice = Dice::for_rules(&seed.to_string());
        Self {
            game: Xochimilco::start(&Setup { hero, language }, RulesVersion::FIRST, &mut dice),
            dice,
        }
    }

    fn at(level: u8) -> Self {
        let mut journey = Self::start(HeroId::Juan, Language::En, 0);
        journey.jump_to(level);
        journey
    }

    fn jump_to(&mut self, level: u8) {
        self.game.level = Level(level);
        self.game.scene = Scene::open(self.game.level, self.game.language, &mut self.dice);
    }

    fn play(&mut self, action: Action) -> Vec<Event> {
        self.game.check(ME, &action).unwrap();
        let mut events = Events::default();
        self.game.apply(ME, &action, &mut self.dice, &mut events);
        events.seen_by(ME)
    }

    fn view(&self) -> View {
        self.game.view(ME)
    }

    fn riddle(&self) -> &Riddle {
        let Scene::Riddle(riddle) = &self.game.scene else { panic!("not at a riddle") };
        riddle
    }

    fn answer(&mut self, error: u16) -> Vec<Event> {
        self.play(Action::Answer { value: Some(self.riddle().answer + error) })
    }
}
