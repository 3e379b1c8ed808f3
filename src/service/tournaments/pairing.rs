//! Who plays whom, and in which seat. Players are known by their index in the draw.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

/// A Swiss avoids giving anyone one seat more often than the other by more than this.
const MOST_SEAT_IMBALANCE: i64 = 2;

/// Two players by seat, or one who has no opponent.
pub(super) type Pair = (usize, Option<usize>);

/// What a Swiss must know of a player's earlier rounds.
#[derive(Debug, Clone, Default)]
pub(super) struct Form {
    pub is_withdrawn: bool,
    pub half_points: i64,
    /// Games in the first seat, less those in the second.
    pub seat_balance: i64,
    /// `None` is a bye.
    pub met: BTreeSet<Option<usize>>,
}

pub(super) fn rounds_for_all_to_meet(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// One round, from 0, by the circle method. Over all the rounds, no one's seats differ by more than one.
pub(super) fn round_robin(players: usize, round: usize) -> Vec<Pair> {
    let circle = rounds_for_all_to_meet(players);
    let pair = |low: usize| {
        let across = (round + circle - low) % circle;
        let high = if across == low { circle } else { across };
        match high {
            _ if high < low => None,
            _ if high == players => Some((low, None)),
            _ if (low + high) % 2 == 1 => Some((low, Some(high))),
            _ => Some((high, Some(low))),
        }
    };
    (0..circle).filter_map(pair).collect()
}

/// The next round of a Swiss that lasts `rounds`. `None` if there is none without repeating a pair or a bye,
/// which only withdrawals can cause.
pub(super) fn swiss(players: &[Form], rounds: usize) -> Option<Vec<Pair>> {
    let mut ranked: Vec<usize> =
        (0..players.len()).filter(|&player| !players[player].is_withdrawn).collect();
    if ranked.len() < 2 {
        return None;
    }
    ranked.sort_by_key(|&player| Reverse(players[player].half_points));
    let is_new = |(one, other): Pair| !players[one].met.contains(&other);
    let keeps_seats_balanced = |(one, other): Pair| {
        let balances =
            other.map_or(0, |other| players[one].seat_balance + players[other].seat_balance);
        balances.abs() < 2 * MOST_SEAT_IMBALANCE
    };
    // While everyone has yet to meet half the others, a round exists (Dirac's theorem). A longer Swiss
    // could reach a dead end, so it picks among the rounds of a round robin.
    let may_reach_a_dead_end = rounds > players.len().div_ceil(2) && ranked.len() == players.len();
    let pairs = may_reach_a_dead_end
        .then(|| closest_round_robin_round(players, is_new))
        .flatten()
        .or_else(|| by_score(players, &ranked, |pair| is_new(pair) && keeps_seats_balanced(pair)))
        .or_else(|| by_score(players, &ranked, is_new))?;
    Some(pairs.into_iter().map(|pair| seated(players, pair)).collect())
}

fn closest_round_robin_round(players: &[Form], is_new: impl Fn(Pair) -> bool) -> Option<Vec<Pair>> {
    let gap = |&(one, other): &Pair| {
        (players[one].half_points - other.map_or(0, |other| players[other].half_points)).pow(2)
    };
    (0..rounds_for_all_to_meet(players.len()))
        .map(|round| round_robin(players.len(), round))
        .filter(|pairs| pairs.iter().copied().all(&is_new))
        .min_by_key(|pairs| pairs.iter().map(gap).sum::<i64>())
}

/// Pairs from the top down, each player with the nearest score. If that leaves some with no one to play,
/// as few of the last pairs as possible are undone and matched again.
fn by_score(
    players: &[Form],
    ranked: &[usize],
    is_allowed: impl Fn(Pair) -> bool,
) -> Option<Vec<Pair>> {
    let (mut waiting, mut pairs, mut unpaired) = (ranked.to_vec(), Vec::new(), Vec::new());
    if waiting.len() % 2 == 1 {
        // Taking the bye last makes it the first choice to be undone.
        let lowest = waiting.iter().rposition(|&player| is_allowed((player, None)))?;
        unpaired.extend([Some(waiting.remove(lowest)), None]);
    }
    while !waiting.is_empty() {
        let one = waiting.remove(0);
        let unfitness = |&other: &usize| {
            let (one, other) = (&players[one], &players[other]);
            (one.half_points - other.half_points, (one.seat_balance + other.seat_balance).abs())
        };
        match waiting
            .iter()
            .copied()
            .filter(|&other| is_allowed((one, Some(other))))
            .min_by_key(unfitness)
        {
            Some(other) => {
                waiting.retain(|&player| player != other);
                pairs.push((one, Some(other)));
            }
            None => unpaired.push(Some(one)),
        }
    }
    loop {
        if let Some(rest) = perfect_matching(&unpaired, &is_allowed) {
            return Some([pairs, rest].concat());
        }
        let (one, other) = pairs.pop()?;
        unpaired.extend([Some(one), other]);
    }
}

/// A `None` among the players stands for the bye.
fn perfect_matching(
    players: &[Option<usize>],
    is_allowed: impl Fn(Pair) -> bool,
) -> Option<Vec<Pair>> {
    let pair = |one: Option<usize>, other: Option<usize>| Some((one.or(other)?, one.and(other)));
    let mut graph = UnGraph::<Option<usize>, ()>::default();
    for &player in players {
        let node = graph.add_node(player);
        for earlier in graph.node_indices().take(node.index()) {
            if pair(graph[earlier], player).is_some_and(&is_allowed) {
                graph.add_edge(earlier, node, ());
            }
        }
    }
    let matching = maximum_matching(&graph);
    let pairs = matching.edges().filter_map(|(one, other)| pair(graph[one], graph[other]));
    matching.is_perfect().then(|| pairs.collect())
}

/// The first seat goes to whoever has had it less, and between equals to whoever is behind.
fn seated(players: &[Form], (one, other): Pair) -> Pair {
    let claim = |player: usize| (players[player].seat_balance, players[player].half_points);
    match other {
        Some(other) if claim(other) < claim(one) => (other, Some(one)),
        _ => (one, other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    /// Plays a round with random results, and fails unless it has everyone once and repeats nothing.
    fn play(players: &mut [Form], pairs: &[Pair], dice: &mut Dice) {
        let mut paired: Vec<_> =
            pairs.iter().flat_map(|&(one, other)| [Some(one), other]).flatten().collect();
        paired.sort_unstable();
        assert!(
            paired
                .into_iter()
                .eq((0..players.len()).filter(|&player| !players[player].is_withdrawn))
        );
        assert!(pairs.iter().filter(|(_, other)| other.is_none()).count() <= 1);
        for &(one, other) in pairs {
            assert!(players[one].met.insert(other), "{one} meets {other:?} again");
            let Some(other) = other else {
                players[one].half_points += 2;
                continue;
            };
            let won = i64::from(dice.roll(0..=2_u32));
            players[other].met.insert(Some(one));
            for (player, points, seat) in [(one, won, 1), (other, 2 - won, -1)] {
                players[player].half_points += points;
                players[player].seat_balance += seat;
            }
        }
    }

    fn worst_imbalance(players: &[Form]) -> i64 {
        players.iter().map(|player| player.seat_balance.abs()).max().unwrap()
    }

    fn whole_swiss(size: usize, rounds: usize) -> Vec<Form> {
        let (mut players, mut dice) =
            (vec![Form::default(); size], Dice::for_rules(&format!("{size} {rounds}")));
        for round in 0..rounds {
            let pairs =
                swiss(&players, rounds).unwrap_or_else(|| panic!("{size} players, round {round}"));
            play(&mut players, &pairs, &mut dice);
        }
        players
    }

    #[test]
    fn in_a_round_robin_of_any_size_all_meet_once_with_even_seats() {
        for size in 2..=64 {
            let (mut players, mut dice) = (vec![Form::default(); size], Dice::for_rules("circle"));
            for round in 0..rounds_for_all_to_meet(size) {
                play(&mut players, &round_robin(size, round), &mut dice);
            }
            assert!(players.iter().all(|player| player.met.iter().flatten().count() == size - 1));
            assert_eq!(worst_imbalance(&players), i64::from(size % 2 == 0), "{size} players");
        }
    }

    #[test]
    fn a_swiss_of_any_size_repeats_no_pair_or_bye_and_balances_seats() {
        for size in 2..=256_usize {
            let players = whole_swiss(size, size.next_power_of_two().ilog2() as usize);
            assert!(worst_imbalance(&players) <= MOST_SEAT_IMBALANCE, "{size} players");
        }
    }

    #[test]
    fn a_long_swiss_never_reaches_a_dead_end() {
        for size in 2..=42 {
            for rounds in 1..=rounds_for_all_to_meet(size).min(20) {
                assert!(
                    worst_imbalance(&whole_swiss(size, rounds)) <= 1 + MOST_SEAT_IMBALANCE,
                    "{size} {rounds}"
                );
            }
        }
    }

    #[test]
    fn leaders_meet_and_the_last_player_gets_the_bye() {
        let players = [2, 6, 0, 5, 3].map(|half_points| Form { half_points, ..Form::default() });
        assert_eq!(swiss(&players, 3).unwrap(), [(3, Some(1)), (0, Some(4)), (2, None)]);
    }

    #[test]
    fn after_withdrawals_a_swiss_goes_on_while_half_the_rivals_are_new() {
        for size in 3..=40_usize {
            let (mut players, mut dice) =
                (vec![Form::default(); size], Dice::for_rules(&size.to_string()));
            let mut round = 0;
            while let Some(pairs) = swiss(&players, 5) {
                play(&mut players, &pairs, &mut dice);
                players[round * 7 % size].is_withdrawn = true;
                round += 1;
            }
            let left = players.iter().filter(|player| !player.is_withdrawn).count();
            assert!(
                left < 2 || round >= left.div_ceil(2),
                "{size} players stopped after {round} rounds"
            );
        }
    }
}
