use super::*;
use crate::engine::Outcome::{Draw, Loss, Win};

/// B has just eliminated the only person, and is still in its turn.
fn after_defeat() -> Vecindad {
    let mut game = scene(&TRIO);
    game.raze(A);
    game.attack((B, 1), (A, 0));
    game
}

fn at_the_choice() -> Vecindad {
    let mut game = after_defeat();
    game.play(B, Action::EndTurn);
    game
}

#[test]
fn the_last_seat_standing_wins() {
    let mut game = scene(&DUEL);
    game.raze(B);
    game.attack((A, 1), (B, 0));
    assert_eq!((game.end_reason(), game.to_act()), (Some("last_standing"), None));
    assert_eq!(game.outcomes(), [Some(Win), Some(Loss)]);
}

#[test]
fn the_last_two_draw_if_they_fall_in_one_battle() {
    let mut game = scene(&[Ruler::Human; 3]);
    game.play(C, Action::Quit);
    game.raze(A);
    game.raze(B);
    game.attack((A, 1), (B, 1));
    assert_eq!(game.end_reason(), Some("last_standing"));
    assert_eq!(game.outcomes(), [Some(Draw), Some(Draw), Some(Loss)]);
}

#[test]
fn a_bystander_wins_if_the_other_two_fall_together() {
    let mut game = scene(&TRIO);
    game.raze(A);
    game.raze(B);
    game.attack((A, 1), (B, 1));
    assert_eq!(game.outcomes(), [Some(Loss), Some(Loss), Some(Win)]);
}

#[test]
fn the_living_draw_when_the_last_round_has_ended_and_paid() {
    let mut game = scene(&[Ruler::Human; 3]);
    game.max_rounds = 2;
    game.play(C, Action::Quit);
    game.pass_round();
    assert_eq!(game.end_reason(), None);
    game.pass_round();
    assert_eq!((game.end_reason(), game.view(A).round), (Some("round_limit"), 2));
    assert_eq!(game.view(A).stats.gold_collected, Gold::whole(2));
    assert_eq!(game.outcomes(), [Some(Draw), Some(Draw), Some(Loss)]);
}

#[test]
fn quitting_destroys_the_city_and_hands_a_duel_to_the_rival() {
    let mut game = scene(&DUEL);
    let events = game.play(A, Action::Quit).seen_by(B);
    assert_eq!(events, [Event::CityDestroyed { seat: A, by: None }, Event::Eliminated { seat: A }]);
    assert_eq!(
        (game.end_reason(), game.outcomes()),
        (Some("last_standing"), vec![Some(Loss), Some(Win)])
    );
}

#[test]
fn the_computers_draw_when_the_last_person_quits() {
    let mut game = scene(&TRIO);
    game.play(A, Action::Quit);
    assert_eq!(game.end_reason(), Some("quit"));
    assert_eq!(game.outcomes(), [Some(Loss), Some(Draw), Some(Draw)]);
}

#[test]
fn quitting_passes_the_turn_only_if_it_was_ones_own() {
    let mut game = scene(&[Ruler::Human; 4]);
    game.give_steps(A, 2);
    game.play(C, Action::Quit);
    assert_eq!((game.to_act(), game.view(A).steps_left), (Some(A), 2));
    game.play(A, Action::Quit);
    assert_eq!(game.to_act(), Some(B));
    assert_eq!(game.refusal(A, Action::Quit), "wrong_action");
}

#[test]
fn only_the_winner_has_glory_for_each_rival_and_each_round_to_spare() {
    for (round, glory) in [(1, 399), (150, 250), (200, 200), (900, 200)] {
        let mut game = scene(&[Ruler::Human; 3]);
        game.round = round;
        game.play(B, Action::Quit);
        game.play(C, Action::Quit);
        assert_eq!([A, B].map(|seat| game.verdict(seat).unwrap().stats.glory), [glory, 0]);
    }
}

#[test]
fn an_expert_rival_is_worth_300_glory() {
    let mut game = scene(&[Ruler::Human, Ruler::Expert]);
    game.raze(B);
    game.attack((A, 1), (B, 0));
    assert_eq!(game.verdict(A).unwrap().stats.glory, 499);
}

#[test]
fn the_game_stops_after_the_turn_in_which_the_last_person_falls() {
    let mut game = after_defeat();
    assert_eq!((game.to_act(), game.outcomes()), (Some(B), vec![Some(Loss), None, None]));
    game.play(B, Action::EndTurn);
    assert_eq!((game.to_act(), game.end_reason()), (Some(A), None));
}

#[test]
fn the_lower_seat_chooses_if_two_people_fall_together() {
    let mut game = scene(&[Ruler::Human, Ruler::Human, Ruler::Classic, Ruler::Classic]);
    game.raze(A);
    game.raze(B);
    game.attack((B, 0), (A, 0));
    assert_eq!(game.to_act(), Some(A));
    assert_eq!(game.refusal(B, Action::Quit), "wrong_action");
}

#[test]
fn playing_once_eliminated_is_refused_as_wrong_action() {
    for action in [Action::Roll, go(East), buy(Item::Soldier, 1), Action::EndTurn] {
        assert_eq!(at_the_choice().refusal(A, action), "wrong_action");
    }
}

#[test]
fn watching_plays_on_until_that_many_more_rounds_have_ended() {
    let mut game = at_the_choice();
    game.play(A, Action::Watch { rounds: 2 });
    assert_eq!(game.to_act(), Some(C));
    game.pass_round();
    assert_eq!(game.to_act(), Some(B));
    game.pass_round();
    assert_eq!((game.to_act(), game.round), (Some(A), 3));
}

#[test]
fn watching_reports_only_battles_lost_cities_and_eliminations() {
    let mut game = at_the_choice();
    game.play(A, Action::Watch { rounds: 5 });
    assert_eq!(game.pass_round().seen_by(A), []);
    assert!(matches!(game.attack((B, 1), (C, 0)).seen_by(A)[..], [Event::Battle { .. }]));
    game.place(B, at(17, 1), 1);
    game.give_steps(B, 1);
    let events = game.play(B, go(East)).seen_by(A);
    assert!(matches!(
        events[..],
        [Event::Battle { .. }, Event::CityDestroyed { .. }, Event::Eliminated { .. }]
    ));
    assert_eq!(game.outcomes(), [Some(Loss), Some(Win), Some(Loss)]);
}

#[test]
fn a_spectator_who_quits_ends_the_game() {
    let mut game = at_the_choice();
    assert_eq!(game.play(A, Action::Quit).seen_by(A), []);
    assert_eq!(
        (game.end_reason(), game.outcomes()),
        (Some("quit"), vec![Some(Loss), Some(Draw), Some(Draw)])
    );
}

#[test]
fn the_fog_lifts_for_a_spectator_but_not_for_the_computers() {
    let is_lifted = |view: View| view.board.fog.concat().bytes().all(|digit| digit == b'0');
    let mut game = at_the_choice();
    assert!(is_lifted(game.view(A)) && !is_lifted(game.view(B)));
    game.play(A, Action::Quit);
    assert!(is_lifted(game.view(B)));
}

#[test]
fn only_the_winner_has_beaten_the_experts_at_the_table() {
    let rulers = [Ruler::Human, Ruler::Expert, Ruler::Classic, Ruler::Expert];
    let mut game = Vecindad::new(&rulers, STANDARD_ROUNDS, &mut Dice::for_rules("feat"));
    let mut drawn = game.clone();
    drawn.finish(Reason::RoundLimit);
    for rival in 1..4 {
        game.eliminate(Seat(rival), &mut Events::default());
    }
    game.finish(Reason::LastStanding);
    assert_eq!(
        [game.experts_beaten(Seat(0)), game.experts_beaten(Seat(2)), drawn.experts_beaten(Seat(0))],
        [2, 0, 0]
    );
}
