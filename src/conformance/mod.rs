//! What must hold of every mode in the registry, under each of its rules versions, on seeded random play.

mod actions;
mod play;

use serde_json::{Value, json};

use self::actions::ActionSchema;
use self::play::{RandomPlay, take};
use crate::engine::{
    Controller, Mode, Outcome, Record, Refusal, Rejection, Setup, SetupExt, Table,
};
use crate::modes::{Soldados, Vecindad, Xochimilco};
use crate::service::saves::{Move, Transcript};
use crate::test_mode::Pile;
use crate::time::Time;

const GAMES_PER_VERSION: usize = 24;

/// A test of the generic function of the same name.
macro_rules! properties {
    ($($property:ident),+ $(,)?) => {
        pub(crate) fn suite<M: Mode>(property: &str) {
            match property {
                $(stringify!($property) => games::<M>().for_each($property),)+
                unknown => panic!("there is no property called {unknown}"),
            }
        }

        mod of_every_mode {
            use super::*;
            $(#[test]
            fn $property() {
                for suite in [suite::<Vecindad>, suite::<Soldados>, suite::<Xochimilco>, suite::<Pile<2>>] {
                    suite(stringify!($property));
                }
            })+
        }
    };
}

properties!(
    every_game_ends_with_a_verdict_for_each_seat,
    a_verdict_never_changes,
    the_listed_actions_are_exactly_the_accepted_ones,
    a_refusal_changes_nothing_and_has_a_documented_code,
    saving_and_loading_at_any_step_changes_nothing,
    a_replay_gives_the_game_as_it_was_at_any_version,
    a_person_can_always_be_timed_out_and_can_quit_out_of_turn,
    the_creator_is_a_person_and_only_a_multiplayer_mode_seats_more,
    every_action_has_an_example,
);

/// Each is named as it begins, which shows in the output of a test that fails.
fn games<M: Mode>() -> impl Iterator<Item = RandomPlay<M>> {
    M::RULES_VERSION.and_older().flat_map(|version| {
        (0..GAMES_PER_VERSION).zip(M::Setup::examples().into_iter().cycle()).map(
            move |(seed, example)| {
                println!(
                    "{}, rules version {version}, setup {}, seed {seed}",
                    M::NAME,
                    example.name
                );
                let setup: M::Setup = serde_json::from_str(&example.json).unwrap();
                RandomPlay::new(version, setup.settle().unwrap(), seed.to_string())
            },
        )
    })
}

fn every_game_ends_with_a_verdict_for_each_seat<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, _, _| assert_eq!(game.table.state().end_reason(), None));
    let state = game.table.state().clone();
    assert!(state.end_reason().is_some_and(|reason| reason != "cancelled"));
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
    let schema = ActionSchema::of::<M>();
    let sendable = schema.actions::<M>();
    game.run(|game, _, _| {
        for seat in game.seats() {
            let is_accepted = |action: &&M::Action| game.table.clone().act(seat, action).is_ok();
            let legal = game.table.legal_actions(seat);
            assert!(legal.iter().all(|action| is_accepted(&action)));
            let listed: Vec<Value> = legal.iter().map(|action| json!(action)).collect();
            for (place, action) in listed.iter().enumerate() {
                assert!(schema.allows(action), "{action} is listed, but breaks its schema");
                assert!(!listed[..place].contains(action), "{action} is listed twice");
            }
            for action in sendable.iter().filter(is_accepted).map(|action| json!(action)) {
                let is_listed = listed.iter().any(|listed| schema.stands_for(listed, &action));
                assert!(is_listed, "{action} is accepted, but not listed");
            }
        }
    });
}

#[test]
#[should_panic = r#"{"type":"take","stones":2} is accepted, but not listed"#]
fn a_menu_that_forgets_a_move_is_caught() {
    games::<Pile<1, true>>().for_each(the_listed_actions_are_exactly_the_accepted_ones);
}

fn a_refusal_changes_nothing_and_has_a_documented_code<M: Mode>(mut game: RandomPlay<M>) {
    let sendable = ActionSchema::of::<M>().actions::<M>();
    game.run(|game, _, _| {
        let mut table = game.table.clone();
        for seat in game.seats() {
            for action in &sendable {
                let mut tried = table.clone();
                let Err(rejection) = tried.act(seat, action) else { continue };
                if let Rejection::Refused(refusal) = rejection {
                    assert!(M::Refusal::CODES.contains(&refusal.code()));
                }
                table = tried;
            }
        }
        assert_eq!(table.save().unwrap(), game.table.save().unwrap());
    });
}

fn saving_and_loading_at_any_step_changes_nothing<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, seat, action| {
        let mut kept = game.table.clone();
        let mut loaded = Table::<M>::load(&game.start(), &kept.save().unwrap()).unwrap();
        assert_eq!(loaded.state(), kept.state());
        let record = take(&mut kept, seat, action);
        assert_eq!(take(&mut loaded, seat, action), record);
        assert_eq!(loaded.save().unwrap(), kept.save().unwrap());
        let logged = serde_json::to_string(&record).unwrap();
        assert_eq!(serde_json::from_str::<Record<M>>(&logged).unwrap(), record);
    });
}

fn a_replay_gives_the_game_as_it_was_at_any_version<M: Mode>(mut game: RandomPlay<M>) {
    let (mut log, mut saves) = (Vec::new(), Vec::new());
    game.run(|game, seat, action| {
        log.push((seat, action.clone()));
        saves.push(game.table.save().unwrap());
    });
    saves.push(game.table.save().unwrap());
    for version in [0, 1, log.len() / 2, log.len()] {
        let moves = log.iter().take(version).cloned().map(|(seat, action)| Move {
            seat,
            action,
            timed_out: false,
        });
        let start = game.start();
        let transcript = Transcript::<M> {
            rules_version: start.rules_version.0.into(),
            setup: start.setup.clone(),
            seed: start.seed.to_owned(),
            moves: moves.collect(),
        };
        assert_eq!(
            transcript.play_out(None, Time::from(0)).unwrap().table().save().unwrap(),
            saves[version]
        );
    }
}

fn a_person_can_always_be_timed_out_and_can_quit_out_of_turn<M: Mode>(mut game: RandomPlay<M>) {
    game.run(|game, to_act, _| {
        let mut table = game.table.clone();
        let mut record = table.time_out(to_act, &game.table.action_on_time_out(to_act)).unwrap();
        table.play_bots(&mut record).unwrap();
        for (seat, controller) in game.seats().zip(game.setup.controllers()) {
            if controller == Controller::Human && game.table.state().verdict(seat).is_none() {
                let mut table = game.table.clone();
                take(&mut table, seat, &M::QUIT);
                assert!(table.state().verdict(seat).is_some(), "quitting settles {seat}");
            }
        }
    });
}

#[expect(clippy::needless_pass_by_value, reason = "every property has this signature")]
fn the_creator_is_a_person_and_only_a_multiplayer_mode_seats_more<M: Mode>(game: RandomPlay<M>) {
    let controllers = game.setup.controllers();
    assert!(controllers[0] == Controller::Human && controllers.len() <= 8);
    assert!(M::Setup::MULTIPLAYER || game.setup.multiplayer().is_none(), "set `MULTIPLAYER`");
}

fn every_action_has_an_example<M: Mode>(mut game: RandomPlay<M>) {
    let kind = |action: Value| action["type"].clone();
    let examples =
        M::ACTION_EXAMPLES.iter().map(|example| serde_json::from_str(&example.json).unwrap());
    let kinds: Vec<Value> = examples.map(kind).collect();
    game.run(|_, _, action| assert!(kinds.contains(&kind(serde_json::to_value(action).unwrap()))));
}
