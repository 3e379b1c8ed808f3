//! Whole games, with every riddle answered right.

use std::collections::HashMap;

use super::*;

const GAMES: u32 = 4000;

fn assert_win_rates(percents: [f64; 2], mut choose: impl FnMut(&Journey, &[Action]) -> Action) {
    for (hero, percent) in [HeroId::Juan, HeroId::Maria].into_iter().zip(percents) {
        let mut wins = 0;
        for seed in 0..GAMES {
            let mut journey = Journey::start(hero, Language::En, seed);
            while journey.game.to_act().is_some() {
                if matches!(journey.game.scene, Scene::Riddle(_)) {
                    journey.answer(0);
                } else {
                    let menu = journey.game.menu(ME).into_iter();
                    let legal: Vec<_> =
                        menu.filter(|action| journey.game.check(ME, action).is_ok()).collect();
                    journey.play(choose(&journey, &legal));
                }
            }
            wins += u32::from(journey.game.ending() == Some(Reason::Completed));
        }
        let (measured, expected) = (f64::from(wins) / f64::from(GAMES), percent / 100.0);
        let standard_error = (expected * (1.0 - expected) / f64::from(GAMES)).sqrt();
        println!("{hero:?}: {measured}, expected {expected}");
        assert!((measured - expected).abs() < 3.0 * standard_error, "{hero:?} won {measured}");
    }
}

#[test]
fn choosing_at_random_wins_one_game_in_ten_or_twelve() {
    let mut dice = Dice::for_rules("choices");
    assert_win_rates([10.0, 8.0], |_, legal| dice.pick(legal).unwrap());
}

#[test]
fn relying_on_the_higher_attribute_wins_62_percent() {
    assert_win_rates([62.0, 62.0], |journey, legal| {
        let (attribute, gift) = match journey.game.hero.id {
            HeroId::Juan => (Strength, Gift::Strength),
            HeroId::Maria => (Intelligence, Gift::Intelligence),
        };
        let preferred = [
            Action::Fight { attribute },
            Action::Accept { gift: Gift::Life },
            Action::Accept { gift },
        ];
        preferred.into_iter().find(|action| legal.contains(action)).unwrap()
    });
}

/// The exact chance to win from each position under the best play.
#[derive(Default)]
struct Solver(HashMap<(u8, [u8; 2], u8), f64>);

impl Solver {
    fn chance(&mut self, level: u8, own: [u8; 2], lives: u8) -> f64 {
        if lives == 0 || level > 20 {
            return f64::from(lives.min(1));
        }
        if let Some(&known) = self.0.get(&(level, own, lives)) {
            return known;
        }
        let chance = match Level(level).challenge() {
            Challenge::Riddle(_) => self.chance(level + 1, own, lives),
            Challenge::Ally => Gift::ALL
                .map(|gift| self.with_gift(level, own, lives, gift))
                .into_iter()
                .fold(0.0, f64::max),
            Challenge::Villain(attributes) => {
                let [a, b] = Attribute::BOTH.map(|attacks_with| {
                    let villain = fight::Villain { attributes, attacks_with };
                    let [a, b] = Attribute::BOTH
                        .map(|used| self.with_fight(level, own, lives, villain, used));
                    a.max(b)
                });
                a.midpoint(b)
            }
        };
        self.0.insert((level, own, lives), chance);
        chance
    }

    fn with_gift(&mut self, level: u8, [s, i]: [u8; 2], lives: u8, gift: Gift) -> f64 {
        match gift {
            Gift::Life => self.chance(level + 1, [s, i], (lives + 1).min(5)),
            Gift::Strength => self.chance(level + 1, [s + 1, i], lives),
            Gift::Intelligence => self.chance(level + 1, [s, i + 1], lives),
        }
    }

    fn with_fight(
        &mut self,
        level: u8,
        own: [u8; 2],
        lives: u8,
        villain: fight::Villain,
        used: Attribute,
    ) -> f64 {
        let (mut grown, attack) = (Attributes(own), villain.attributes[villain.attacks_with]);
        let winning_rolls = (0..36).filter(|roll| grown[used] + roll / 6 + roll % 6 + 2 > attack);
        let win = winning_rolls.map(|_| 1.0 / 36.0).sum::<f64>();
        if used == villain.attacks_with && grown[used] < grown[used.other()] {
            grown.0 = own.map(|value| value + 2);
        } else {
            grown[used] += 1;
        }
        win * self.chance(level + 1, grown.0, lives)
            + (1.0 - win) * self.chance(level, own, lives - 1)
    }
}

#[test]
fn the_best_play_wins_95_percent_for_juan_and_92_for_maria() {
    let mut solver = Solver::default();
    let exact = [[8, 5], [5, 8]].map(|own| format!("{:.1}", 100.0 * solver.chance(1, own, 3)));
    assert_eq!(exact, ["95.3", "91.7"]);
    assert_win_rates([95.3, 91.7], |Journey { game, .. }, legal| {
        let (level, own, lives) = (game.level.0, game.hero.attributes.0, game.hero.lives);
        let chances = legal.iter().map(|&action| match (action, &game.scene) {
            (Action::Accept { gift }, _) => (solver.with_gift(level, own, lives, gift), action),
            (Action::Fight { attribute }, &Scene::Villain(villain)) => {
                (solver.with_fight(level, own, lives, villain, attribute), action)
            }
            _ => unreachable!(),
        });
        chances.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    });
}
