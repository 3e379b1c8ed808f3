use super::*;
use crate::modes::vecindad::plaza::steps_to_plaza;

fn duel() -> Vecindad {
    Vecindad { crowns: Some([0; 2]), max_rounds: PLAZA_ROUNDS, ..scene(&DUEL) }
}

#[test]
fn the_plaza_is_plain_in_sight_and_equally_far_from_both_and_the_second_seat_has_more_gold() {
    for seed in 0..200 {
        let game =
            Vecindad::on_the_plaza(&DUEL, PLAZA_ROUNDS, &mut Dice::for_rules(&seed.to_string()));
        let views = [A, B].map(|seat| game.view(seat));
        let steps =
            views.each_ref().map(|view| steps_to_plaza(&game.board, view.city.unwrap()).unwrap());
        assert_eq!(
            (steps[0], views[0].gold, views[1].gold),
            (steps[1], Gold::whole(3), Gold::whole(4))
        );
        for view in views {
            assert!(
                view.plaza
                    .unwrap()
                    .iter()
                    .all(|&cell| view.board.codes(cell).unwrap().1 == Subtype::Plain as u8)
            );
            assert_eq!(view.board.codes(at(8, 9)), None);
        }
    }
}

#[test]
fn a_turn_begun_alone_on_the_plaza_gains_a_crown_and_the_eighth_wins() {
    let mut game = duel();
    game.place(B, at(10, 9), 3);
    assert_eq!(game.view(A).rivals[0].soldiers, Some(3));
    let told = game.play(A, Action::EndTurn).seen_by(A);
    assert_eq!(told.last(), Some(&Event::CrownGained { seat: B, crowns: 1 }));
    game.place(A, at(9, 10), 0);
    game.pass_round();
    game.pass_round();
    assert_eq!((game.view(A).crowns, game.view(A).rivals[0].crowns), (Some(0), Some(1)));

    game.place(A, at(8, 10), 0);
    for _ in 0..7 {
        assert_eq!(game.end_reason(), None);
        game.pass_round();
    }
    assert_eq!(
        (game.end_reason(), game.outcomes()),
        (Some("crowned"), vec![Some(Outcome::Loss), Some(Outcome::Win)])
    );
}

#[test]
fn after_the_last_round_more_crowns_win_and_equal_ones_draw_but_the_last_one_standing_needs_none() {
    for (crowns, outcomes) in
        [([2, 1], [Outcome::Win, Outcome::Loss]), ([3, 3], [Outcome::Draw; 2])]
    {
        let mut game = Vecindad { crowns: Some(crowns), round: PLAZA_ROUNDS, ..duel() };
        game.pass_round();
        assert_eq!(
            (game.end_reason(), game.outcomes()),
            (Some("round_limit"), outcomes.map(Some).into())
        );
    }
    let mut game = Vecindad { crowns: Some([0, 7]), ..duel() };
    game.raze(B);
    game.attack((A, 1), (B, 0));
    assert_eq!(
        (game.end_reason(), game.outcomes()[0]),
        (Some("last_standing"), Some(Outcome::Win))
    );
}

#[test]
fn in_conquest_the_centre_is_like_any_other_place() {
    let mut game = scene(&DUEL);
    game.place(B, at(10, 9), 0);
    game.pass_round();
    let view = game.view(A);
    assert_eq!((view.plaza, view.crowns, view.rivals[0].hero), (None, None, None));
}
