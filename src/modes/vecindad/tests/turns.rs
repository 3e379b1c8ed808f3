use std::collections::BTreeSet;

use super::super::view::HighlightKind;
use super::*;

#[test]
fn a_roll_gives_one_to_three_steps() {
    let mut dice = Dice::for_rules("steps");
    let rolls = (0..50).map(|_| {
        let (mut game, mut events) = (scene(&DUEL), Events::default());
        game.apply(A, &Action::Roll, &mut dice, &mut events);
        let value = game.view(A).steps_left;
        assert_eq!(game.view(A).die, Some(value));
        assert_eq!(events.seen_by(A), [Event::Rolled { seat: A, value }]);
        value
    });
    assert_eq!(rolls.collect::<BTreeSet<_>>(), [1, 2, 3].into());
}

#[test]
fn a_second_roll_is_refused_as_already_rolled() {
    let mut game = scene(&DUEL);
    game.play(A, Action::Roll);
    assert_eq!(game.refusal(A, Action::Roll), "already_rolled");
}

#[test]
fn a_move_before_the_roll_or_after_the_last_step_is_refused_as_no_steps_left() {
    let mut game = scene(&DUEL);
    assert_eq!(game.refusal(A, go(South)), "no_steps_left");
    game.give_steps(A, 1);
    game.play(A, go(South));
    assert_eq!(game.refusal(A, go(South)), "no_steps_left");
}

#[test]
fn a_move_takes_one_step_with_north_up_and_west_left() {
    for (direction, to) in
        [(North, at(1, 2)), (East, at(2, 3)), (South, at(3, 2)), (West, at(2, 1))]
    {
        let mut game = scene(&DUEL);
        game.give_steps(A, 3);
        let events = game.play(A, go(direction)).seen_by(A);
        assert_eq!((game.view(A).hero, game.view(A).steps_left), (Some(to), 2));
        assert_eq!(events, [Event::Moved { seat: A, row: to.row, col: to.col }]);
    }
}

#[test]
fn only_an_occupied_cell_is_refused_as_blocked() {
    let mut game = scene(&DUEL);
    game.board[at(2, 3)].subtype = Subtype::Occupied;
    game.board[at(3, 2)].subtype = Subtype::SemiOccupied;
    game.give_steps(A, 1);
    assert_eq!(game.refusal(A, go(East)), "blocked");
    assert_eq!(game.check(A, &go(South)), Ok(()));
}

#[test]
fn unused_steps_are_lost_at_the_end_of_the_turn() {
    let mut game = scene(&DUEL);
    game.give_steps(A, 3);
    game.pass_round();
    assert_eq!((game.view(A).die, game.view(A).steps_left), (None, 0));
}

#[test]
fn turns_go_in_order_of_seat_and_skip_the_eliminated() {
    let mut game = scene(&[Ruler::Human; 4]);
    game.play(B, Action::Quit);
    for (seat, next, round) in [(A, C, 1), (C, D, 1), (D, A, 2)] {
        let events = game.play(seat, Action::EndTurn).seen_by(B);
        assert_eq!(events, [Event::TurnEnded { seat }]);
        assert_eq!((game.to_act(), game.round), (Some(next), round));
    }
}

#[test]
fn highlights_name_the_first_kind_that_fits_while_steps_are_left() {
    let mut game = scene(&TRIO);
    game.place(A, at(3, 17), 0);
    game.place(B, at(3, 18), 0);
    game.board[at(4, 17)].subtype = Subtype::Occupied;
    let kinds =
        |game: &Vecindad| game.view(A).highlights.iter().map(|h| h.kind).collect::<Vec<_>>();
    assert_eq!(kinds(&game), []);

    game.give_steps(A, 1);
    let [city, enemy, blocked, open] =
        [HighlightKind::City, HighlightKind::Enemy, HighlightKind::Blocked, HighlightKind::Open];
    assert_eq!(kinds(&game), [city, enemy, blocked, open]);
    game.place(B, at(2, 17), 0);
    assert_eq!(kinds(&game), [enemy, open, blocked, open]);
}

#[test]
fn watching_while_alive_is_refused_as_wrong_action() {
    assert_eq!(scene(&TRIO).refusal(A, Action::Watch { rounds: 1 }), "wrong_action");
}
