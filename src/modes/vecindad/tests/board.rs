use std::collections::BTreeSet;

use super::*;

fn games(seats: usize) -> impl Iterator<Item = Vecindad> {
    let rulers = vec![Ruler::Classic; seats];
    (0..300).map(move |seed| Vecindad::new(&rulers, 2000, &mut Dice::for_rules(&seed.to_string())))
}

fn is_inner(cell: Position) -> bool {
    (1..SIZE - 1).contains(&cell.row) && (1..SIZE - 1).contains(&cell.col)
}

/// In percent, how many of all the games' inner cells fit.
fn share(fits: impl Fn(&Board, Position) -> bool) -> usize {
    let fitting = games(2).map(|game| {
        game.board.positions().filter(|&c| is_inner(c) && fits(&game.board, c)).count()
    });
    (fitting.sum::<usize>() * 200 / (300 * 18 * 18)).div_ceil(2)
}

#[test]
fn the_border_is_occupied() {
    for Vecindad { board, .. } in games(2) {
        assert!(board.positions().all(|cell| is_inner(cell) || !board[cell].is_passable()));
    }
}

#[test]
fn half_the_inner_cells_are_plain_a_third_semi_occupied_and_a_sixth_occupied() {
    let of = |subtype| share(|board, cell| board[cell].subtype == subtype);
    assert!((49..=51).contains(&of(Subtype::Plain)));
    assert!((32..=34).contains(&of(Subtype::SemiOccupied)));
    assert!((16..=17).contains(&of(Subtype::Occupied)));
}

#[test]
fn the_three_terrains_are_equally_common_and_form_regions() {
    for terrain in [Terrain::Grass, Terrain::Sand, Terrain::Snow] {
        assert!((32..=35).contains(&share(|board, cell| board[cell].terrain == terrain)));
    }
    // Chance alone would give a third.
    for side in [West, North] {
        assert!(share(|board, cell| board[cell].terrain == board[cell.step(side)].terrain) > 55);
    }
}

#[test]
fn each_seat_has_a_castle_on_a_different_random_site() {
    for game in games(3) {
        let cities: BTreeSet<_> = game.empires.iter().map(|empire| empire.city.unwrap()).collect();
        let castles =
            game.board.positions().filter(|&cell| game.board[cell].subtype == Subtype::Castle);
        assert_eq!(castles.collect::<BTreeSet<_>>(), cities);
        assert_eq!(cities.len(), 3);
    }
    let first_sites: BTreeSet<_> = games(2).map(|game| game.empire(A).city.unwrap()).collect();
    assert_eq!(first_sites, CITY_SITES.into());
}

#[test]
fn every_city_can_be_reached_from_the_others() {
    for game in games(4) {
        let distances = game.board.distances(CITY_SITES[0], Cell::is_passable);
        assert!(CITY_SITES.iter().all(|&city| distances[city].is_some()));
    }
}

#[test]
fn a_seat_starts_on_its_city_with_three_gold_one_mine_and_no_soldiers() {
    let game = games(2).next().unwrap();
    let view = game.view(A);
    assert_eq!((view.round, game.to_act(), view.hero), (1, Some(A), view.city));
    assert_eq!((view.gold, view.mines, view.soldiers), (Gold::whole(3), 1, 0));
}
