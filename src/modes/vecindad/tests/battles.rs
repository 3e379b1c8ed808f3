use super::*;

fn army(game: &Vecindad, seat: Seat) -> (Option<Position>, u32) {
    (game.view(seat).hero, game.view(seat).soldiers)
}

fn record(game: &Vecindad, seat: Seat) -> (u32, u32) {
    (game.view(seat).stats.battles_won, game.view(seat).stats.battles_lost)
}

/// A steps east onto B's city.
fn storm_city(game: &mut Vecindad, soldiers: u32) -> Vec<Event> {
    game.place(A, at(2, 16), soldiers);
    game.give_steps(A, 2);
    game.play(A, go(East)).seen_by(A)
}

#[test]
fn the_larger_army_holds_the_cell_with_the_difference_and_the_loser_goes_home() {
    let mut game = scene(&DUEL);
    let events = game.attack((A, 5), (B, 2)).seen_by(B);
    assert_eq!((army(&game, A), record(&game, A)), ((Some(at(10, 10)), 3), (1, 0)));
    assert_eq!((army(&game, B), record(&game, B)), ((Some(at(2, 17)), 0), (0, 1)));
    let battle = Event::Battle {
        attacker: A,
        defender: B,
        attacker_soldiers: 5,
        defender_soldiers: 2,
        winner: Some(A),
        row: 10,
        col: 10,
    };
    assert_eq!(events[1..], [battle, Event::SentHome { seat: B }]);
}

#[test]
fn a_beaten_attacker_goes_home_but_has_cleared_the_cell() {
    let mut game = scene(&DUEL);
    game.attack((A, 1), (B, 4));
    assert_eq!((army(&game, A), army(&game, B)), ((Some(at(2, 2)), 0), (Some(at(10, 10)), 3)));
    assert_eq!(&game.view(A).board.fog[10][9..13], "0012");
}

#[test]
fn a_tie_sends_both_heroes_home_with_no_soldiers() {
    let mut game = scene(&DUEL);
    let events = game.attack((A, 3), (B, 3)).seen_by(A);
    assert!(matches!(events[1], Event::Battle { winner: None, .. }));
    assert_eq!((army(&game, A), army(&game, B)), ((Some(at(2, 2)), 0), (Some(at(2, 17)), 0)));
    assert_eq!((record(&game, A), record(&game, B)), ((0, 0), (0, 0)));
}

#[test]
fn a_battle_uses_up_the_steps_but_not_the_turn() {
    let mut game = scene(&DUEL);
    game.attack((A, 5), (B, 2));
    assert_eq!(game.refusal(A, go(East)), "no_steps_left");
    assert_eq!((game.to_act(), game.check(A, &buy(Item::Soldier, 1))), (Some(A), Ok(())));
}

#[test]
fn stepping_onto_an_empty_city_destroys_it_and_its_owner_plays_on() {
    let mut game = scene(&DUEL);
    game.place(B, at(10, 10), 9);
    assert_eq!(storm_city(&mut game, 0)[1..], [Event::CityDestroyed { seat: B, by: Some(A) }]);
    assert_eq!(
        (game.board[at(2, 17)].subtype, game.view(A).steps_left),
        (Subtype::SemiOccupied, 1)
    );
    game.pass_round();
    let owner = game.view(B);
    assert_eq!((owner.city, owner.hero, owner.gold), (None, Some(at(10, 10)), Gold::parts(31)));
}

#[test]
fn a_city_stands_when_its_hero_wins_or_ties_there() {
    for attackers in [1, 2] {
        let mut game = scene(&DUEL);
        game.place(B, at(2, 17), 2);
        storm_city(&mut game, attackers);
        assert_eq!((game.view(B).city, game.view(B).hero), (Some(at(2, 17)), Some(at(2, 17))));
        assert_eq!(game.view(A).hero, Some(at(2, 2)));
    }
}

#[test]
fn beating_a_hero_inside_its_city_destroys_it_and_eliminates_the_seat() {
    let mut game = scene(&TRIO);
    let events = storm_city(&mut game, 1);
    assert_eq!(
        events[2..],
        [Event::CityDestroyed { seat: B, by: Some(A) }, Event::Eliminated { seat: B }]
    );
    assert_eq!(game.outcomes(), [None, Some(Outcome::Loss), None]);
}

#[test]
fn a_hero_with_no_city_is_eliminated_by_a_loss_or_a_tie() {
    for defenders in [1, 2] {
        let mut game = scene(&TRIO);
        game.raze(B);
        assert_eq!(game.attack((A, 2), (B, defenders)).seen_by(C), [Event::Eliminated { seat: B }]);
        assert_eq!(army(&game, B), (None, 0));
    }
}

#[test]
fn an_eliminated_attackers_turn_is_over_and_its_stats_stop() {
    let mut game = scene(&TRIO);
    game.raze(B);
    game.attack((B, 0), (A, 1));
    assert_eq!(game.to_act(), Some(C));
    let stats = game.view(B).stats;
    game.pass_round();
    assert_eq!(game.view(B).stats, stats);
}
