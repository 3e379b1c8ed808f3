//! What must hold of every mode, under each of its rules versions, on seeded random play.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::play::{RandomPlay, saved, take};
use crate::engine::{
    AGREED, Controller, MOST_SEATS, Mode, Outcome, Record, Refusal, Rejection, Seat, Setup,
    SetupExt, Table,
};
use crate::service::saves::{Move, Transcript};
use crate::time::Time;

const GAMES_PER_VERSION: usize = 24;

/// Plays one game, and panics if the property does not hold of it.
pub(super) struct Property<M: Mode> {
    pub name: &'static str,
    holds_of: fn(&mut RandomPlay<M>),
}

pub(super) fn all<M: Mode>() -> Vec<Property<M>> {
    macro_rules! named {
        ($($function:ident),+ $(,)?) => {
            vec![$(Property { name: stringify!($function), holds_of: $function }),+]
        };
    }
    named![
        the_seats_fit_the_terms,
        every_game_ends_with_a_verdict_for_each_seat,
        a_verdict_never_changes,
        the_listed_actions_are_exactly_the_accepted_ones,
        a_refusal_changes_nothing_and_has_a_documented_code,
        saving_and_loading_at_any_step_changes_nothing,
        a_replay_gives_the_game_as_it_was_at_any_version,
        a_person_can_always_be_timed_out_and_can_quit_out_of_turn,
        every_view_and_event_can_be_sent_and_drawn,
        every_action_has_an_example,
    ]
}

impl<M: Mode> Property<M> {
    /// Fails with a sentence that says how to play the game that broke it.
    pub fn check(&self) -> Result<(), String> {
        let examples = M::Setup::examples();
        assert!(!examples.is_empty(), "the Setup of {} has no examples to play", M::NAME);
        for version in M::RULES_VERSION.and_older() {
            let games = GAMES_PER_VERSION.max(examples.len());
            for (seed, example) in (0..games).zip(examples.iter().cycle()) {
                let played = catch_unwind(AssertUnwindSafe(|| {
                    let setup: M::Setup = serde_json::from_str(&example.json).unwrap();
                    (self.holds_of)(&mut RandomPlay::new(
                        version,
                        setup.settle().unwrap(),
                        seed.to_string(),
                    ));
                }));
                played.map_err(|panic| {
                    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                    format!(
                        "{} breaks `{}` under rules version {version}, with the setup {} and the seed \"{seed}\": {}",
                        M::NAME, self.name, example.json, cause.unwrap_or_default()
                    )
                })?;
            }
        }
        Ok(())
    }
}

fn the_seats_fit_the_terms<M: Mode>(game: &mut RandomPlay<M>) {
    let (seats, terms) = (game.setup.controllers(), game.setup.multiplayer());
    assert!(seats.first() == Some(&Controller::Human), "the first seat must be a person's");
    assert!(seats.len() <= MOST_SEATS, "there are more than {MOST_SEATS} seats");
    assert!(
        M::Setup::MULTIPLAYER || terms.is_none(),
        "it seats several people, so set `Setup::MULTIPLAYER`"
    );
    let is_a_duel = |setup: &M::Setup| setup.controllers() == [Controller::Human; 2];
    let seats_a_rated_bot = |&(bot, _): &(&'static str, u16)| {
        let swapped = game.setup.clone().seating_creator_in(Seat(1)).controllers();
        seats == [Controller::Human, Controller::Bot(bot)]
            && swapped == [Controller::Bot(bot), Controller::Human]
    };
    assert!(
        is_a_duel(&game.setup)
            || M::Setup::RATED_BOTS.iter().any(seats_a_rated_bot)
            || !terms.is_some_and(|terms| terms.rated),
        "a rated game must seat just two people, or one and a rated computer in either order"
    );
    if let Some(queued) = M::Setup::for_queue(60) {
        let (queued, terms) = (queued.clone().settle().unwrap(), queued.terms());
        assert!(
            is_a_duel(&queued) && terms.rated && terms.turn_seconds == 60,
            "`for_queue` must give a rated game for two people, with the seconds that it is given"
        );
    }
}

fn every_game_ends_with_a_verdict_for_each_seat<M: Mode>(game: &mut RandomPlay<M>) {
    game.run(|game, _, _| {
        assert_eq!(game.table.state().end_reason(), None, "a game in play has an `end_reason`");
    });
    let state = game.table.state().clone();
    assert!(
        state.end_reason().is_some_and(|reason| !["cancelled", AGREED].contains(&reason)),
        "it needs an `end_reason` other than `cancelled` and `agreed`"
    );
    let outcome =
        |seat| state.verdict(seat).unwrap_or_else(|| panic!("{seat} has no verdict")).outcome;
    let winners = game.seats().filter(|&seat| outcome(seat) == Outcome::Win).count();
    assert!(winners <= 1, "{winners} seats have won");
    for seat in game.seats() {
        assert_eq!(game.table.legal_actions(seat), []);
        assert_eq!(game.table.act(seat, &M::QUIT), Err(Rejection::GameOver));
    }
}

fn a_verdict_never_changes<M: Mode>(game: &mut RandomPlay<M>) {
    let mut settled: Vec<_> = game.seats().map(|_| None).collect();
    let mut compare = |game: &RandomPlay<M>| {
        for (seat, earlier) in game.seats().zip(&mut settled) {
            let now = game.table.state().verdict(seat);
            assert!(
                earlier.is_none() || *earlier == now,
                "{seat} had {earlier:?}, and now has {now:?}"
            );
            *earlier = now;
        }
    };
    game.run(|game, _, _| compare(game));
    compare(game);
}

fn the_listed_actions_are_exactly_the_accepted_ones<M: Mode>(game: &mut RandomPlay<M>) {
    let sendable = game.schema.actions();
    game.run(|game, _, _| {
        for seat in game.seats() {
            let is_accepted = |action: &&M::Action| game.table.clone().act(seat, action).is_ok();
            let legal = game.table.legal_actions(seat);
            assert!(legal.iter().all(|action| is_accepted(&action)));
            let listed: Vec<Value> = legal.iter().map(|action| json!(action)).collect();
            for (place, action) in listed.iter().enumerate() {
                if let Some(objection) = game.schema.objection_to(action) {
                    panic!("{action} is listed, but its schema refuses it: {objection}");
                }
                assert!(!listed[..place].contains(action), "{action} is listed twice");
            }
            for action in sendable.iter().filter(is_accepted).map(|action| json!(action)) {
                let is_listed = listed.iter().any(|listed| game.schema.stands_for(listed, &action));
                assert!(is_listed, "{action} is accepted, but not listed");
            }
        }
    });
}

fn a_refusal_changes_nothing_and_has_a_documented_code<M: Mode>(game: &mut RandomPlay<M>) {
    let sendable = game.schema.actions();
    game.run(|game, _, _| {
        let mut table = game.table.clone();
        for seat in game.seats() {
            for action in &sendable {
                let mut tried = table.clone();
                let Err(rejection) = tried.act(seat, action) else { continue };
                if let Rejection::Refused(refusal) = rejection {
                    let code = refusal.code();
                    assert!(
                        M::Refusal::CODES.contains(&code),
                        "`{code}` is not among `Refusal::CODES`"
                    );
                }
                table = tried;
            }
        }
        assert_eq!(saved(&table), saved(&game.table));
    });
}

fn saving_and_loading_at_any_step_changes_nothing<M: Mode>(game: &mut RandomPlay<M>) {
    game.run(|game, seat, action| {
        let mut kept = game.table.clone();
        let mut loaded = Table::<M>::load(&game.start(), &saved(&kept)).unwrap();
        assert_eq!(loaded.state(), kept.state());
        let record = take(&mut kept, seat, action).unwrap();
        assert_eq!(take(&mut loaded, seat, action).unwrap(), record);
        assert!(
            saved(&loaded) == saved(&kept),
            "equal states are saved differently. Use `BTreeMap` and `BTreeSet`, not the hashed ones"
        );
        let logged = serde_json::to_string(&record).unwrap_or_else(|cause| {
            panic!("an event or an action is not JSON: {cause}. Give each variant named fields")
        });
        assert_eq!(serde_json::from_str::<Record<M>>(&logged).unwrap(), record);
    });
}

fn a_replay_gives_the_game_as_it_was_at_any_version<M: Mode>(game: &mut RandomPlay<M>) {
    let (mut log, mut saves) = (Vec::new(), Vec::new());
    game.run(|game, seat, action| {
        log.push((seat, action.clone()));
        saves.push(saved(&game.table));
    });
    saves.push(saved(&game.table));
    for version in [0, log.len().min(1), log.len() / 2, log.len()] {
        let moves = log[..version].iter().cloned().map(|(seat, action)| Move {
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
            is_draw_agreed: false,
        };
        let replayed = transcript.play_out(None, Time::from(0)).unwrap().table().save().unwrap();
        assert_eq!(
            replayed, saves[version],
            "version {version} differs. Does all chance come from the dice?"
        );
    }
}

fn a_person_can_always_be_timed_out_and_can_quit_out_of_turn<M: Mode>(game: &mut RandomPlay<M>) {
    game.run(|game, to_act, _| {
        let mut table = game.table.clone();
        let mut record = table.time_out(to_act, &game.table.action_on_time_out(to_act)).unwrap();
        table.play_bots(&mut record).unwrap();
        for (seat, controller) in game.seats().zip(game.setup.controllers()) {
            if controller == Controller::Human && game.table.state().verdict(seat).is_none() {
                let mut table = game.table.clone();
                take(&mut table, seat, &M::QUIT).unwrap();
                assert!(
                    table.state().verdict(seat).is_some(),
                    "{seat} has quit, but has no verdict"
                );
            }
        }
    });
}

fn every_view_and_event_can_be_sent_and_drawn<M: Mode>(game: &mut RandomPlay<M>) {
    let name = |seat: Seat| seat.to_string();
    let present = |table: &Table<M>, record: &Record<M>, seat| {
        let (view, events) = (table.state().view(seat), record.events.seen_by(seat));
        serde_json::to_string(&(&view, &events)).expect("a view or an event is not JSON");
        M::draw(&view, &name);
        M::progress(&view);
        for event in &events {
            M::narrate(event, &view, &name);
        }
    };
    present(&game.table, &Record::default(), Seat::FIRST);
    game.run(|game, to_act, action| {
        let mut table = game.table.clone();
        let record = take(&mut table, to_act, action).unwrap();
        let people =
            game.seats().zip(game.setup.controllers()).filter(|&(_, by)| by == Controller::Human);
        people.for_each(|(seat, _)| present(&table, &record, seat));
    });
}

fn every_action_has_an_example<M: Mode>(game: &mut RandomPlay<M>) {
    let type_of = |action: Value| action["type"].clone();
    let examples =
        M::ACTION_EXAMPLES.iter().map(|example| serde_json::from_str(&example.json).unwrap());
    let shown: Vec<Value> = examples.map(type_of).collect();
    game.run(|_, _, action| {
        let played = type_of(json!(action));
        assert!(shown.is_empty() || shown.contains(&played), "`ACTION_EXAMPLES` has no {played}");
    });
}
