use super::*;
use crate::engine::{Briefing, Table};

#[test]
fn a_trodden_cell_is_clear_its_eight_neighbours_glimpsed_and_fog_never_returns() {
    let mut game = scene(&DUEL);
    game.give_steps(A, 2);
    game.play(A, go(East));
    game.play(A, go(East));
    let fog: Vec<_> = game.view(A).board.fog[..5].iter().map(|row| row[..7].to_owned()).collect();
    assert_eq!(fog, ["2222222", "2111112", "2100012", "2111112", "2222222"]);
}

#[test]
fn a_hidden_cell_has_neither_terrain_nor_subtype() {
    let layers = scene(&DUEL).view(A).board;
    assert_eq!(layers.terrain[2], "01110000000000000000");
    assert_eq!(layers.subtype[2], "01410000000000000000");
}

#[test]
fn a_rivals_hero_city_and_soldiers_show_only_on_cells_that_are_not_hidden() {
    let mut game = scene(&DUEL);
    let seen = |game: &Vecindad| {
        game.view(A).rivals.into_iter().map(|r| (r.hero, r.city, r.soldiers)).next()
    };
    game.place(B, at(4, 4), 7);
    assert_eq!(seen(&game), Some((None, None, None)));
    game.place(B, at(3, 3), 7);
    assert_eq!(seen(&game), Some((Some(at(3, 3)), None, Some(7))));
    game.place(A, at(3, 16), 0);
    assert_eq!(seen(&game), Some((Some(at(3, 3)), Some(at(2, 17)), Some(7))));
}

#[test]
fn a_hero_without_a_city_is_seen_everywhere() {
    let mut game = scene(&DUEL);
    game.raze(B);
    game.place(B, at(10, 10), 4);
    game.give_steps(B, 1);
    assert_eq!(game.play(B, go(East)).seen_by(A), [Event::Moved { seat: B, row: 10, col: 11 }]);
    let rival = &game.view(A).rivals[0];
    assert_eq!((rival.has_city, rival.hero, rival.soldiers), (false, Some(at(10, 11)), Some(4)));
}

#[test]
fn a_move_is_told_only_to_those_who_see_the_cell_entered() {
    let mut game = scene(&DUEL);
    game.place(B, at(3, 4), 0);
    game.give_steps(B, 2);
    assert_eq!(game.play(B, go(West)).seen_by(A), [Event::Moved { seat: B, row: 3, col: 3 }]);
    assert_eq!(game.play(B, go(South)).seen_by(A), []);
}

#[test]
fn a_battle_is_told_to_a_third_seat_only_if_it_sees_the_cell() {
    let mut game = scene(&[Ruler::Human; 4]);
    game.place(C, at(11, 11), 0);
    let events = game.attack((A, 1), (B, 0));
    assert_eq!(events.clone().seen_by(C), events.clone().seen_by(A));
    assert_eq!(events.seen_by(D), []);
}

#[test]
fn rolls_purchases_and_income_are_private() {
    let mut game = scene(&DUEL);
    assert_eq!(game.play(A, Action::Roll).seen_by(B), []);
    assert_eq!(game.play(A, buy(Item::Soldier, 1)).seen_by(B), []);
    assert_eq!((game.view(B).die, game.view(B).steps_left), (None, 0));
    assert!(
        !game
            .pass_round()
            .seen_by(B)
            .iter()
            .any(|event| matches!(event, Event::Income { seat: A, .. }))
    );
}

/// Changes everything that the rule book hides from `viewer`.
fn scramble(game: &Vecindad, viewer: Seat, dice: &mut Dice) -> Vecindad {
    let fog = game.view(viewer).board.fog;
    let is_hidden =
        |cell: Position| fog[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] == b'2';
    let hidden: Vec<_> = game.board.positions().filter(|&cell| is_hidden(cell)).collect();
    let mut other = game.clone();
    for &cell in &hidden {
        let terrain = dice.one_of([Terrain::Grass, Terrain::Sand, Terrain::Snow]);
        other.board[cell] =
            Cell { terrain, subtype: dice.one_of([Subtype::Plain, Subtype::Occupied]) };
    }
    for (seat, _) in game.rivals(viewer) {
        let rival = other.empire_mut(seat);
        (rival.gold, rival.mines) = (Gold::whole(dice.roll(0..=99_u8).into()), dice.roll(1..=11));
        rival.stats.largest_army = dice.roll(0..=99);
        rival.fog.clear(at(dice.roll(1..=18), dice.roll(1..=18)));
        if rival.city.is_some() && rival.hero.is_some_and(is_hidden) {
            (rival.hero, rival.soldiers) = (dice.pick(&hidden), dice.roll(0..=99));
        }
        if rival.city.is_some_and(is_hidden) {
            rival.city = dice.pick(&hidden);
        }
    }
    if other.turn.seat != viewer {
        other.give_steps(other.turn.seat, dice.roll(1..=3));
    }
    other
}

#[test]
fn what_a_seat_cannot_see_changes_neither_its_view_nor_its_actions_nor_its_refusals() {
    let rulers = [Ruler::Human, Ruler::Human, Ruler::Classic, Ruler::Classic];
    let mut dice = Dice::for_rules("scramble");
    for seed in 0..20 {
        let controllers = rulers.map(Ruler::controller).into();
        let mut table =
            Table::seating(controllers, &seed.to_string(), |dice| Vecindad::new(&rulers, 60, dice));
        while let Some(seat) = table.state().to_act() {
            for viewer in [A, B] {
                let (game, other) = (table.state(), scramble(table.state(), viewer, &mut dice));
                assert_ne!(*game, other);
                assert_eq!(game.view(viewer), other.view(viewer));
                let open_to_it = game.menu(seat).into_iter().filter(|_| viewer == seat);
                for action in open_to_it.chain([Action::Quit, buy(Item::Mine, 4)]) {
                    assert_eq!(game.check(viewer, &action), other.check(viewer, &action));
                }
            }
            let mut options = table.legal_actions(seat);
            options.pop();
            let mut record = table.act(seat, &dice.pick(&options).unwrap()).unwrap();
            table.play_bots(&mut record).unwrap();
        }
    }
}

#[test]
fn only_a_classic_seat_is_told_what_the_fog_hides() {
    let game = scene(&[Ruler::Human, Ruler::Expert, Ruler::Classic]);
    assert!(game.brief(A).is_none() && game.brief(B).is_none());
    assert_eq!(game.brief(C).unwrap().rival_heroes, [at(2, 2), at(2, 17)]);
}
