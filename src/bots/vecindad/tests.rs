use super::arena::MOST_TRIES;
use super::classic::step_towards;
use crate::engine::{Direction, Grid, Outcome, Position, Record, Rules, Seat, Table};
use crate::modes::vecindad::{Action, Item, Ruler, Vecindad};

fn all_classic(seats: usize, max_rounds: u16, seed: usize) -> (Vecindad, Record<Vecindad>) {
    let rulers = vec![Ruler::Classic; seats];
    let controllers = rulers.iter().map(|ruler| ruler.controller()).collect();
    let mut table = Table::seating(controllers, &seed.to_string(), |dice| {
        Vecindad::new(&rulers, max_rounds, dice)
    });
    let mut record = Record::default();
    table.play_bots_within(MOST_TRIES, &mut record).unwrap();
    (table.state().clone(), record)
}

fn assert_near(what: &str, measured: usize, expected: usize, percent: usize) {
    println!("{what}: {measured}, expected {expected}");
    assert!(
        measured.abs_diff(expected) * 100 <= expected * percent,
        "{what} is {measured}, not about {expected}"
    );
}

/// The margins are about three standard errors of two such samples.
fn assert_lengths(seats: usize, median: usize, ninetieth_percentile: usize) {
    const GAMES: usize = 1000;
    let (mut rounds, mut wins) = (Vec::new(), vec![0; seats]);
    for seed in 0..GAMES {
        let (game, _) = all_classic(seats, 2000, seed);
        rounds.push(usize::from(game.view(Seat::FIRST).round));
        for seat in Seat::all(seats) {
            wins[seat.index()] += usize::from(game.verdict(seat).unwrap().outcome == Outcome::Win);
        }
    }
    rounds.sort_unstable();
    assert_near("the median", rounds[GAMES / 2], median, 12);
    assert_near("the 90th percentile", rounds[GAMES * 9 / 10], ninetieth_percentile, 15);
    for &won in &wins {
        assert_near("a seat's wins", won, wins.iter().sum::<usize>() / seats, 17);
    }
}

#[test]
fn two_classic_seats_last_about_47_rounds() {
    assert_lengths(2, 47, 90);
}

#[test]
fn three_classic_seats_last_about_135_rounds() {
    assert_lengths(3, 135, 310);
}

#[test]
fn four_classic_seats_last_about_400_rounds() {
    assert_lengths(4, 400, 900);
}

#[test]
fn classic_buys_a_soldier_one_time_in_three_and_stays_one_time_in_four() {
    let first_turns: Vec<Vec<Action>> = (0..2400)
        .map(|seed| all_classic(2, 1, seed).1.replies)
        .map(|replies| {
            replies.into_iter().filter(|(seat, _)| *seat == Seat::FIRST).map(|(_, a)| a).collect()
        })
        .collect();
    let turns_with = |action| first_turns.iter().filter(|turn| turn.contains(&action)).count();
    assert_near("soldiers bought", turns_with(Action::buy_one(Item::Soldier)), 800, 9);
    assert_near("rolls", turns_with(Action::Roll), 1800, 4);
    assert_eq!(turns_with(Action::buy_one(Item::Mine)), 0, "three gold buy no mine");
}

#[test]
fn a_chase_prefers_a_horizontal_step_among_the_shortest() {
    let distances = Grid::filled(3, 3, true).distances(Position::new(0, 0), |open| open);
    assert_eq!(step_towards(&distances, Position::new(2, 2)), Some(Direction::West));
    assert_eq!(step_towards(&distances, Position::new(2, 0)), Some(Direction::North));
}

#[test]
fn a_chase_goes_round_a_wall() {
    let mut field = Grid::filled(3, 3, true);
    field[Position::new(0, 1)] = false;
    field[Position::new(1, 1)] = false;
    let distances = field.distances(Position::new(0, 0), |open| open);
    assert_eq!(step_towards(&distances, Position::new(0, 2)), Some(Direction::South));
}
