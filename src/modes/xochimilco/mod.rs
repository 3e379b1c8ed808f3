//! The Legends of Xochimilco: one hero, and twenty levels of fights, riddles and allies.

mod action;
mod browser_files;
mod drawing;
mod event;
mod fight;
mod hero;
mod levels;
mod presentation;
mod riddle;
mod setup;
mod story;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::action::{Action, Refusal};
use self::event::Event;
use self::hero::{Attribute, Gift, Hero};
use self::levels::{Challenge, Level};
use self::riddle::Riddle;
use self::setup::{Language, Setup};
use self::view::View;
use crate::engine::{
    Dice, Events, Mode, NoBots, Outcome, Rules, RulesVersion, Seat, Thousandths, Verdict,
};

const POINTS_PER_LEVEL: u32 = 10;
const POINTS_PER_BOLD_WIN: u32 = 5;
const POINTS_PER_LIFE: u32 = 25;

/// The Legends of Xochimilco: twenty levels of fights and riddles. It is the whole state of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Xochimilco {
    language: Language,
    hero: Hero,
    level: Level,
    scene: Scene,
    stats: Stats,
}

/// What the hero faces now.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scene {
    Villain(fight::Villain),
    Riddle(Riddle),
    Ally,
    Ending(Reason),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Reason {
    Completed,
    OutOfLives,
    Quit,
}

/// The journey so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    pub levels_cleared: u32,
    pub lives_left: u32,
    pub fights_won: u32,
    pub fights_lost: u32,
    pub bold_wins: u32,
    pub riddles_solved: u32,
    pub riddles_failed: u32,
}

impl Scene {
    /// A fresh try at a level.
    fn open(level: Level, language: Language, dice: &mut Dice) -> Self {
        match level.challenge() {
            Challenge::Villain(attributes) => {
                Self::Villain(fight::Villain::attack(attributes, dice))
            }
            Challenge::Riddle(kind) => Self::Riddle(Riddle::pose(kind, language, dice)),
            Challenge::Ally => Self::Ally,
        }
    }
}

impl Xochimilco {
    fn stats(&self) -> Stats {
        Stats { lives_left: self.hero.lives.into(), ..self.stats }
    }

    fn ending(&self) -> Option<Reason> {
        match self.scene {
            Scene::Ending(reason) => Some(reason),
            _ => None,
        }
    }

    /// Success clears the level. Failure costs a life, and the level is played again.
    fn conclude(&mut self, succeeded: bool, dice: &mut Dice, events: &mut Events<Event>) {
        let next = if succeeded {
            self.stats.levels_cleared += 1;
            events.announce(Event::LevelCleared { level: self.level });
            self.level.next().ok_or(Reason::Completed)
        } else {
            self.hero.lives -= 1;
            if self.hero.lives > 0 { Ok(self.level) } else { Err(Reason::OutOfLives) }
        };
        match next {
            Ok(level) => {
                (self.level, self.scene) = (level, Scene::open(level, self.language, dice));
            }
            Err(reason) => self.scene = Scene::Ending(reason),
        }
    }
}

impl Mode for Xochimilco {
    type Bots = NoBots;
}

impl Stats {
    /// Before the bonus for a win.
    fn points(&self) -> u32 {
        POINTS_PER_LEVEL * self.levels_cleared + POINTS_PER_BOLD_WIN * self.bold_wins
    }
}

impl Rules for Xochimilco {
    const NAME: &'static str = "xochimilco";
    const LEFT_AT_THE_END: &'static [&'static str] = &["lives_left"];
    const QUIT: Action = Action::Quit;

    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Stats = Stats;
    type Refusal = Refusal;

    fn start(&Setup { hero, language }: &Setup, _: RulesVersion, dice: &mut Dice) -> Self {
        let scene = Scene::open(Level::FIRST, language, dice);
        Self {
            language,
            hero: Hero::new(hero),
            level: Level::FIRST,
            scene,
            stats: Stats::default(),
        }
    }

    fn to_act(&self) -> Option<Seat> {
        self.ending().is_none().then_some(Seat::FIRST)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        [
            Action::Fight { attribute: Attribute::Strength },
            Action::Fight { attribute: Attribute::Intelligence },
            Action::Answer { value: None },
            Action::Hint,
            Action::Accept { gift: Gift::Life },
            Action::Accept { gift: Gift::Strength },
            Action::Accept { gift: Gift::Intelligence },
        ]
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Refusal> {
        let unless = |refused, refusal| if refused { Err(refusal) } else { Ok(()) };
        match (&self.scene, action) {
            (Scene::Villain(_), Action::Fight { .. })
            | (Scene::Riddle(_), Action::Answer { .. })
            | (Scene::Ending(_), _)
            | (_, Action::Quit) => Ok(()),
            (Scene::Riddle(riddle), Action::Hint) => {
                unless(riddle.candidates.is_some(), Refusal::AlreadyHinted)
                    .and(unless(self.hero.hints_left() == 0, Refusal::NoHintsLeft))
            }
            (Scene::Ally, &Action::Accept { gift }) => {
                unless(!self.hero.can_take(gift), Refusal::FullOfLife)
            }
            (Scene::Villain(_), _) => Err(Refusal::FacingVillain),
            (Scene::Riddle(_), _) => Err(Refusal::FacingRiddle),
            (Scene::Ally, _) => Err(Refusal::FacingAlly),
        }
    }

    fn apply(&mut self, _: Seat, action: &Action, dice: &mut Dice, events: &mut Events<Event>) {
        let Self { hero, stats, .. } = self;
        match (&mut self.scene, *action) {
            (Scene::Villain(villain), Action::Fight { attribute }) => {
                let won = villain.fight(hero, attribute, stats, dice, events);
                self.conclude(won, dice, events);
            }
            (Scene::Riddle(riddle), Action::Answer { value }) => {
                let correct = riddle.judge(value, stats, events);
                self.conclude(correct, dice, events);
            }
            (Scene::Riddle(riddle), Action::Hint) => {
                hero.hints_used += 1;
                events.announce(Event::Hinted { candidates: riddle.narrow(dice) });
            }
            (Scene::Ally, Action::Accept { gift }) => {
                hero.take(gift);
                events.announce(Event::GiftAccepted { gift });
                self.conclude(true, dice, events);
            }
            (scene, Action::Quit) => *scene = Scene::Ending(Reason::Quit),
            _ => {}
        }
    }

    fn view(&self, _: Seat) -> View {
        View::of(self)
    }

    fn verdict(&self, _: Seat) -> Option<Verdict<Stats>> {
        let stats = self.stats();
        let (outcome, bonus) = match self.ending()? {
            Reason::Completed => (Outcome::Win, POINTS_PER_LIFE * stats.lives_left),
            Reason::OutOfLives | Reason::Quit => (Outcome::Loss, 0),
        };
        Some(Verdict { outcome, score: Thousandths::whole((stats.points() + bonus).into()), stats })
    }

    fn score_so_far(&self, _: Seat) -> Option<Thousandths> {
        Some(Thousandths::whole(self.stats().points().into()))
    }

    fn end_reason(&self) -> Option<&'static str> {
        self.ending().map(Into::into)
    }
}
