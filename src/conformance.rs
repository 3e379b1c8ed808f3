//! What must hold of every mode in the catalog, checked on seeded random play.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::catalog::{ModeVisitor, for_each_mode};
use crate::engine::{Dice, Mode, Outcome, Record, Refusal, Rejection, Seat, Setup, Table};

const GAMES_PER_MODE: u32 = 24;
/// Far more than the longest game that any mode's round limit allows.
const MOST_ACTIONS: usize = 100_000;

/// A game whose people choose at random, and nearly never quit.
struct RandomPlay<M: Mode> {
    setup: M::Setup,
    seed: String,
    table: Table<M>,
    choices: Dice,
}

impl<M: Mode> RandomPlay<M> {
    fn new(setup: M::Setup, seed: String) -> Self {
        let choices = Dice::for_rules(&format!("choices for {seed}"));
        Self { table: Table::new(&setup, &seed), setup, seed, choices }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<M> {
        Seat::all(self.setup.controllers().len())
    }

    fn choose(&mut self) -> Option<(Seat, M::Action)> {
        let seat = self.table.state().to_act()?;
        let mut options = self.table.legal_actions(seat);
        let quit = options.pop().unwrap();
        if self.choices.roll(1..=2000_u32) == 1 {
            return Some((seat, quit));
        }
        self.choices.shuffle(&mut options);
        let mut action =
            serde_json::to_value(options.first().expect("more to do than quit")).unwrap();
        for blank in action.as_object_mut().unwrap().values_mut().filter(|value| value.is_null()) {
            *blank = self.choices.roll(0..=99_u32).into();
        }
        Some((seat, serde_json::from_value(action).unwrap()))
    }

    /// Plays to the end, showing `inspect` the game before each action.
    fn run(&mut self, mut inspect: impl FnMut(&Self, Seat, &M::Action)) {
        for _ in 0..MOST_ACTIONS {
            let Some((seat, action)) = self.choose() else { return };
            inspect(self, seat, &action);
            take(&mut self.table, seat, &action);
        }
        panic!("{} did not end", M::NAME);
    }
}

fn take<M: Mode>(table: &mut Table<M>, seat: Seat, action: &M::Action) -> Record<M> {
    let mut record = table.act(seat, action).unwrap();
    table.play_bots(&mut record);
    record
}

fn every_action<M: Mode>() -> impl Iterator<Item = M::Action> {
    M::MENU.iter().cloned().chain([M::QUIT])
}

trait Property {
    fn check<M: Mode>(game: RandomPlay<M>);
}

struct ForEachMode<P>(P);

impl<P: Property> ModeVisitor for ForEachMode<P> {
    fn visit<M: Mode>(&mut self) {
        let setups =
            M::SETUP_EXAMPLES.iter().map(|example| serde_json::from_str(example.json).unwrap());
        let games = (prop::sample::select(setups.collect::<Vec<M::Setup>>()), any::<u32>());
        let config = Config {
            cases: GAMES_PER_MODE,
            rng_seed: RngSeed::Fixed(2026),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&games, |(setup, seed)| {
            P::check(RandomPlay::<M>::new(setup, seed.to_string()));
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{}: {failure}", M::NAME));
    }
}

/// A test of the generic function of the same name, on random games of each mode.
macro_rules! for_every_mode {
    ($($property:ident),+ $(,)?) => {
        mod of_every_mode {
            use super::*;
            $(#[test]
            fn $property() {
                struct Check;
                impl Property for Check {
                    fn check<M: Mode>(game: RandomPlay<M>) {
                        super::$property(game);
                    }
                }
                for_each_mode(&mut ForEachMode(Check));
            })+
        }
    };
}

for_every_mode!(
    every_game_ends_with_a_verdict_for_each_seat,
    a_verdict_never_changes,
    the_listed_actions_are_exactly_the_accepted_ones,
    a_refusal_changes_nothing_and_has_a_documented_code,
    saving_and_loading_at_any_step_changes_nothing,
    the_same_seed_and_actions_give_the_same_game,
    every_action_has_an_example,
);

fn every_game_ends_with_a_verdict_for_each_seat<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, _, _| assert_eq!(game.table.state().end_reason(), None));
    let state = game.table.state().clone();
    assert!(state.end_reason().is_some());
    let outcomes = game.seats().map(|seat| state.verdict(seat).unwrap().outcome);
    assert!(outcomes.filter(|&outcome| outcome == Outcome::Win).count() <= 1);
    for seat in game.seats() {
        assert_eq!(game.table.legal_actions(seat), []);
        assert_eq!(game.table.act(seat, &M::QUIT), Err(Rejection::GameOver));
    }
}

fn a_verdict_never_changes<M: Mode>(mut game: RandomPlay<M>) {
    let mut settled: Vec<_> = game.seats().map(|_| None).collect();
    let mut compare = |game: &RandomPlay<M>| {
        for (seat, earlier) in game.seats().zip(&mut settled) {
            let now = game.table.state().verdict(seat);
            assert!(earlier.is_none() || *earlier == now);
            *earlier = now;
        }
    };
    game.run(|game, _, _| compare(game));
    compare(&game);
}

fn the_listed_actions_are_exactly_the_accepted_ones<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, _, _| {
        for seat in game.seats() {
            let accepted =
                every_action::<M>().filter(|action| game.table.clone().act(seat, action).is_ok());
            assert_eq!(game.table.legal_actions(seat), accepted.collect::<Vec<_>>());
        }
    });
}

fn a_refusal_changes_nothing_and_has_a_documented_code<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, _, _| {
        let mut table = game.table.clone();
        for seat in game.seats() {
            let legal = table.legal_actions(seat);
            for action in every_action::<M>().filter(|action| !legal.contains(action)) {
                if let Rejection::Refused(refusal) = table.act(seat, &action).unwrap_err() {
                    assert!(M::Refusal::CODES.contains(&refusal.code()));
                }
            }
        }
        assert_eq!(table.save().unwrap(), game.table.save().unwrap());
    });
}

fn saving_and_loading_at_any_step_changes_nothing<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, seat, action| {
        let mut kept = game.table.clone();
        let mut loaded = Table::<M>::load(&game.setup, &game.seed, &kept.save().unwrap()).unwrap();
        assert_eq!(loaded.state(), kept.state());
        let record = take(&mut kept, seat, action);
        assert_eq!(take(&mut loaded, seat, action), record);
        assert_eq!(loaded.save().unwrap(), kept.save().unwrap());
        let logged = serde_json::to_string(&record).unwrap();
        assert_eq!(serde_json::from_str::<Record<M>>(&logged).unwrap(), record);
    });
}

fn the_same_seed_and_actions_give_the_same_game<M: Mode>(mut game: RandomPlay<M>) {
    let mut actions = Vec::new();
    game.run(|_, seat, action| actions.push((seat, action.clone())));
    let mut again = Table::<M>::new(&game.setup, &game.seed);
    for (seat, action) in &actions {
        take(&mut again, *seat, action);
    }
    assert_eq!(again.save().unwrap(), game.table.save().unwrap());
}

fn every_action_has_an_example<M: Mode>(mut game: RandomPlay<M>) {
    let kind = |action: Value| action["type"].clone();
    let examples =
        M::ACTION_EXAMPLES.iter().map(|example| serde_json::from_str(example.json).unwrap());
    let kinds: Vec<Value> = examples.map(kind).collect();
    game.run(|_, _, action| assert!(kinds.contains(&kind(serde_json::to_value(action).unwrap()))));
}
