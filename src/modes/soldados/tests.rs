//! Each rule and refusal, on scenes that are set up by hand.

use std::collections::BTreeSet;

use super::field::{Ground, open_cells};
use super::march::LAST_ROUND;
use super::soldier::Abilities;
use super::*;
use crate::engine::{Chance, Position, Refusal as _, Tenths};

const ME: Seat = Seat::FIRST;

fn new_game(rows: u8, cols: u8, seed: u32) -> (Soldados, Dice) {
    let mut dice = Dice::for_rules(&seed.to_string());
    (Soldados::start(&Setup { rows, cols }, RulesVersion::FIRST, &mut dice), dice)
}

/// A field in which each digit is the only living soldier of that id, with every ability at 50.
fn scene(rows: &[&str]) -> Soldados {
    let (mut game, _) = new_game(8, 8, 0);
    let ground: Vec<_> =
        rows.iter().map(|row| row.replace(|c: char| c.is_ascii_digit(), ".")).collect();
    game.field = Field::parse(&ground).unwrap();
    for (id, soldier) in game.soldiers.iter_mut().enumerate() {
        let is_here = |cell: &Position| {
            rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)]
                == b"0123456789__________"[id]
        };
        (soldier.position, soldier.abilities) =
            (game.field.positions().find(is_here), [50; 4].into());
    }
    game
}

/// Soldier 0 has stepped into the cell of soldier 1. Soldiers 2 and 3 are walled in.
fn in_conflict(blue: [u8; 4], red: [u8; 4]) -> Soldados {
    let mut game = scene(&["01T2T3"]);
    (game.soldiers[0].abilities, game.soldiers[1].abilities) = (blue.into(), red.into());
    game.play(Action::Advance { rounds: 1 });
    game
}

fn paths(events: &[Event]) -> &[String] {
    let Event::Marched { paths } = &events[0] else { panic!("{events:?}") };
    paths
}

impl Soldados {
    fn play_with(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        self.check(ME, &action).unwrap();
        let mut events = Events::default();
        self.apply(ME, &action, dice, &mut events);
        events.seen_by(ME)
    }

    fn play(&mut self, action: Action) -> Vec<Event> {
        self.play_with(action, &mut Dice::for_rules("play"))
    }

    fn ending(&self) -> (&'static str, Outcome, String) {
        let verdict = self.verdict(ME).unwrap();
        (self.end_reason().unwrap(), verdict.outcome, verdict.score.to_string())
    }
}

#[test]
fn fifteen_percent_of_the_field_is_scenery_of_all_four_kinds_and_the_rest_is_connected() {
    for (seed, (rows, cols, scenery)) in (0..120)
        .zip([(12, 12, 22), (8, 8, 10), (9, 10, 14), (30, 8, 36), (30, 30, 135)].iter().cycle())
    {
        let (game, _) = new_game(*rows, *cols, seed);
        let drawn = game.view(ME).field;
        assert_eq!((drawn.len(), drawn[0].len()), (usize::from(*rows), usize::from(*cols)));
        assert_eq!(drawn.concat().replace('.', "").len(), *scenery);
        assert_eq!(drawn.concat().chars().collect::<BTreeSet<_>>(), ".TBCL".chars().collect());
        let open = open_cells(&game.field);
        let distances = game.field.distances(open[open.len() / 2], Ground::is_open);
        assert!(open.iter().all(|&cell| distances[cell].is_some()));
    }
}

#[test]
fn twenty_soldiers_start_on_different_open_cells_with_different_names_and_even_ids_are_blue() {
    for seed in 0..50 {
        let (game, _) = new_game(8, 8, seed);
        let cards = game.view(ME).soldiers;
        assert_eq!(cards.iter().map(|card| card.name).collect::<BTreeSet<_>>().len(), 20);
        assert_eq!(cards.iter().map(|card| card.position).collect::<BTreeSet<_>>().len(), 20);
        assert!(cards.iter().all(|card| game.field[card.position.unwrap()].is_open()));
        assert!(
            cards.chunks(2).all(|pair| (pair[0].squad, pair[1].squad) == (Squad::Blue, Squad::Red))
        );
    }
}

#[test]
fn abilities_start_between_30_and_80() {
    let soldiers = (0..20).flat_map(|seed| new_game(8, 8, seed).0.soldiers);
    let values: BTreeSet<u8> = soldiers.flat_map(|soldier| soldier.abilities.each()).collect();
    assert_eq!(values, (30..=80).collect());
}

#[test]
fn only_the_default_size_is_ranked() {
    use crate::engine::Setup as _;
    assert!(
        Setup { rows: 12, cols: 12 }.is_standard() && !Setup { rows: 12, cols: 13 }.is_standard()
    );
}

#[test]
fn a_soldier_never_steps_onto_scenery_or_a_comrade_and_stays_if_it_has_nowhere_to_go() {
    let mut game = scene(&["02.L1"]);
    let events = game.play(Action::Advance { rounds: 1 });
    assert_eq!(paths(&events)[..4], ["-", "-", "E", ""]);
    assert_eq!((paths(&events).len(), game.round), (20, 2));
}

#[test]
fn a_step_is_chosen_at_random_among_the_free_neighbours() {
    let dice = &mut Dice::for_rules("steps");
    let mut step = || {
        paths(&scene(&["...T", ".0.T", "..T1"]).play_with(Action::Advance { rounds: 1 }, dice))[0]
            .clone()
    };
    let steps: String = (0..400).map(|_| step()).collect();
    assert!("NESW".chars().all(|letter| (75..125).contains(&steps.matches(letter).count())));
}

#[test]
fn the_paths_lead_from_the_old_positions_to_the_new() {
    let (mut game, mut dice) = new_game(12, 12, 7);
    for _ in 0..50 {
        let before = game.view(ME).soldiers;
        let events = game.play_with(Action::Advance { rounds: 100 }, &mut dice);
        for ((card, path), soldier) in before.iter().zip(paths(&events)).zip(&game.soldiers) {
            let (from, count) = (card.position.unwrap(), |letter| {
                u8::try_from(path.matches(letter).count()).unwrap()
            });
            let to = Position::new(
                from.row + count('S') - count('N'),
                from.col + count('E') - count('W'),
            );
            assert_eq!(soldier.position, Some(to));
        }
        game.play(Action::Flee);
    }
}

#[test]
fn a_conflict_halts_the_march_which_goes_on_from_the_next_soldier() {
    let mut game = scene(&["01T2."]);
    let events = game.play(Action::Advance { rounds: 5 });
    assert_eq!(paths(&events)[..3], ["E", "", ""]);
    assert_eq!(
        events[1],
        Event::Conflict { row: 0, col: 1, blue: SoldierId(0), red: SoldierId(1) }
    );
    game.play(Action::Flee);
    assert_eq!(paths(&game.play(Action::Advance { rounds: 1 }))[..3], ["", "W", "E"]);
    assert_eq!(game.round, 2);
}

#[test]
fn a_round_halted_at_its_last_soldier_ends_at_the_next_advance_and_counts_toward_it() {
    let mut game = scene(&["0.1"]);
    game.play(Action::Advance { rounds: 1 });
    game.play(Action::Flee);
    assert_eq!(game.round, 1);
    assert_eq!(paths(&game.play(Action::Advance { rounds: 1 })).concat(), "");
    assert_eq!(game.round, 2);
}

#[test]
fn an_action_at_the_wrong_time_is_refused_as_wrong_action() {
    let (calm, halted) = (scene(&["0T1"]), in_conflict([50; 4], [50; 4]));
    for (game, action) in
        [(&calm, Action::Fight), (&calm, Action::Flee), (&halted, Action::Advance { rounds: 1 })]
    {
        assert_eq!(game.check(ME, &action).unwrap_err().code(), "wrong_action");
    }
}

#[test]
fn fleeing_hurts_no_one_and_leaves_both_in_the_cell() {
    let mut game = in_conflict([80; 4], [30; 4]);
    let before = game.soldiers.clone();
    assert_eq!(game.play(Action::Flee), [Event::Fled { blue: SoldierId(0), red: SoldierId(1) }]);
    assert_eq!(
        (&game.soldiers, game.view(ME).conflict, game.view(ME).summary.flees),
        (&before, None, 1)
    );
}

#[test]
fn power_weighs_attack_and_strength_at_three_tenths_and_the_others_at_two() {
    assert_eq!(
        Abilities { strength: 61, intelligence: 44, defense: 70, attack: 52 }.power(),
        Tenths::parts(567)
    );
}

#[test]
fn the_chance_counts_the_pairs_of_rolls_that_are_not_ties() {
    let chance =
        |blue| in_conflict(blue, [50; 4]).view(ME).conflict.unwrap().blue_win_chance.to_string();
    assert_eq!(chance([50; 4]), "0.5");
    assert_eq!(chance([51, 50, 50, 50]), "0.525", "210 of 400");
    assert_eq!(chance([55; 4]), "0.7273", "280 of the 385 that are not ties");
    assert_eq!((chance([69; 4]).as_str(), chance([30; 4]).as_str()), ("1", "0"));
}

#[test]
fn the_higher_total_wins_as_often_as_the_chance_says_and_a_tie_is_rolled_again() {
    let (game, dice) = (in_conflict([55; 4], [50; 4]), &mut Dice::for_rules("fights"));
    let wins = (0..4000).filter(|_| {
        let Event::Fought { winner, blue_roll, red_roll, .. } =
            game.clone().play_with(Action::Fight, dice)[0]
        else {
            panic!()
        };
        assert_ne!(55 + blue_roll, 50 + red_roll);
        assert_eq!(winner == SoldierId(0), 55 + blue_roll > 50 + red_roll);
        winner == SoldierId(0)
    });
    assert!(wins.count().abs_diff(2909) < 85);
}

#[test]
fn the_loser_dies_and_the_winner_absorbs_a_tenth_rounded_down_up_to_100() {
    let mut game = in_conflict([98, 100, 80, 80], [39, 45, 30, 59]);
    let Event::Fought { gained, .. } = game.play(Action::Fight)[0] else { panic!() };
    assert_eq!(gained.each(), [2, 0, 3, 5]);
    let cards = game.view(ME).soldiers;
    assert_eq!((cards[0].abilities.each(), cards[0].conflicts_won), ([100, 100, 83, 85], 1));
    assert_eq!((cards[1].alive, cards[1].position, game.ended), (false, None, None));
}

#[test]
fn the_top_soldier_has_most_wins_and_the_lowest_id_among_equals() {
    let (mut game, _) = new_game(8, 8, 0);
    assert_eq!(game.view(ME).summary.top_soldier, None);
    (game.soldiers[2].wins, game.soldiers[5].wins, game.soldiers[8].wins) = (1, 2, 2);
    assert_eq!(game.view(ME).summary.top_soldier, Some(SoldierId(5)));
}

#[test]
fn destroying_red_wins_ten_a_kill_fifty_and_ten_a_survivor_less_the_flees() {
    let mut game = in_conflict([80; 4], [30; 4]);
    (game.soldiers[3].position, game.flees) = (None, 7);
    game.play(Action::Fight);
    assert_eq!(game.ending(), ("squad_destroyed", Outcome::Win, "163".to_owned()));
    assert_eq!(
        game.verdict(ME).unwrap().stats,
        Stats { kills: 10, survivors: 2, flees: 7, rounds: 1 }
    );
}

#[test]
fn losing_the_last_blue_soldier_loses() {
    let mut game = in_conflict([30; 4], [80; 4]);
    game.soldiers[2].position = None;
    game.play(Action::Fight);
    assert_eq!(game.ending(), ("squad_destroyed", Outcome::Loss, "80".to_owned()));
}

#[test]
fn the_end_of_round_2000_is_a_draw() {
    let mut game = scene(&["0T1"]);
    game.round = LAST_ROUND - 1;
    assert_eq!(paths(&game.play(Action::Advance { rounds: 100 }))[0], "--");
    assert_eq!(
        (game.ending(), game.round),
        (("round_limit", Outcome::Draw, "90".to_owned()), 2000)
    );
}

#[test]
fn quitting_loses_even_in_a_conflict_and_the_score_is_never_negative() {
    let mut game = in_conflict([50; 4], [50; 4]);
    game.flees = 500;
    game.play(Action::Quit);
    assert_eq!(
        (game.ending(), game.view(ME).conflict),
        (("quit", Outcome::Loss, "0".to_owned()), None)
    );
}

#[test]
fn each_soldier_has_a_portrait_of_its_own_in_its_squads_colour() {
    let figures = new_game(12, 12, 1).0.view(ME).soldiers.into_iter().map(|card| {
        let svg =
            Portrait::from_file_name(card.portrait.rsplit('/').next().unwrap()).unwrap().draw();
        assert_eq!(svg.contains("#3672c4"), card.squad == Squad::Blue);
        svg.replace(card.name, "")
    });
    assert_eq!(figures.collect::<BTreeSet<_>>().len(), 20);
}

/// The margins are about three standard errors of the difference between these 2,400 games
/// and the 600 that the expected figures come from.
#[test]
fn fighting_from_a_given_chance_wins_lasts_and_scores_as_the_rules_predict() {
    for (threshold, (wins, margin), median, score) in
        [(0, (1200, 164), 184, 124), (5000, (2088, 111), 228, 142), (9000, (2160, 99), 401, 66)]
    {
        let verdicts = (0..2400).map(|seed| {
            let (mut game, mut dice) = new_game(12, 12, seed);
            while game.ended.is_none() {
                let action = match game.conflict.map(|conflict| game.blue_win_chance(conflict)) {
                    None => Action::Advance { rounds: 100 },
                    Some(chance) if chance >= Chance::parts(threshold) => Action::Fight,
                    Some(_) => Action::Flee,
                };
                game.play_with(action, &mut dice);
            }
            game.verdict(ME).unwrap()
        });
        let mut verdicts: Vec<_> = verdicts.collect();
        verdicts.sort_by_key(|verdict| verdict.stats.rounds);
        let won = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Win).count();
        let (rounds, mean) = (
            verdicts[1200].stats.rounds,
            Thousandths::mean(verdicts.iter().map(|v| v.score)).unwrap(),
        );
        println!("from {threshold}: {won} wins, median {rounds} rounds, mean score {mean}");
        assert!(won.abs_diff(wins) <= margin, "{won} wins");
        assert!(rounds.abs_diff(median) <= median / 6, "{rounds} rounds");
        assert!((mean.0 / 1000).abs_diff(score) <= 10, "a score of {mean}");
    }
}
