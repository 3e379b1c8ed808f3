//! How a rated game moves a rating: Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::engine::Outcome;
use crate::store::records::Rating;

pub(super) const FIRST_RATING: Rating =
    Rating { games: 0, wins: 0, rating: 1_500_000, deviation: 350_000, volatility: 60_000_000 };
/// Accounts are free, so games against one with fewer than this cannot lift a value above 1500.
const GAMES_TO_BE_KNOWN: i64 = 5;

pub(super) fn after(own: Rating, rival: Rating, outcome: Outcome) -> Rating {
    let moved = after_period(own, &[(rival, outcome)]);
    let is_unearned =
        rival.games < GAMES_TO_BE_KNOWN && moved.value() > own.value().max(FIRST_RATING.rating);
    let counted = if is_unearned { own } else { moved };
    Rating { games: own.games + 1, wins: own.wins + i64::from(outcome == Outcome::Win), ..counted }
}

#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "ratings are far below 2^53"
)]
fn after_period(own: Rating, games: &[(Rating, Outcome)]) -> Rating {
    let read = |stored: Rating| Glicko2Rating {
        rating: stored.rating as f64 / 1e3,
        deviation: stored.deviation as f64 / 1e3,
        volatility: stored.volatility as f64 / 1e9,
    };
    let games = games.iter().map(|&(rival, outcome)| {
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Loss => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        (read(rival), outcome)
    });
    let moved =
        glicko2_rating_period(&read(own), &games.collect::<Vec<_>>(), &Glicko2Config::new());
    let [rating, deviation, volatility] =
        [moved.rating * 1e3, moved.deviation * 1e3, moved.volatility * 1e9]
            .map(|scaled| scaled.round() as i64);
    Rating { rating, deviation, volatility, ..own }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    const STRENGTHS: [i32; 11] = [1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900, 2000];

    fn rated(rating: i64, deviation: i64) -> Rating {
        Rating { rating: 1000 * rating, deviation: 1000 * deviation, ..FIRST_RATING }
    }

    /// The paper rounds as it goes, and gives 1464.06, 151.52 and 0.05999.
    #[test]
    fn it_gives_the_worked_example_of_glickmans_paper() {
        let games = [
            (rated(1400, 30), Outcome::Win),
            (rated(1550, 100), Outcome::Loss),
            (rated(1700, 300), Outcome::Loss),
        ];
        let Rating { rating, deviation, volatility, .. } = after_period(rated(1500, 200), &games);
        assert!(
            rating.abs_diff(1_464_060) < 15 && deviation.abs_diff(151_520) < 10,
            "{rating} {deviation}"
        );
        assert_eq!(volatility / 10_000, 5999);
    }

    /// Players of known strength, weakest first, after about 200 games each against whoever comes.
    fn season(seed: u32) -> Vec<Rating> {
        let (mut dice, mut ratings) =
            (Dice::for_rules(&seed.to_string()), vec![FIRST_RATING; STRENGTHS.len()]);
        for _ in 0..1100 {
            let mut players: Vec<usize> = (0..STRENGTHS.len()).collect();
            dice.shuffle(&mut players);
            let (one, other) = (players[0], players[1]);
            let chance =
                1.0 / (1.0 + 10_f64.powf(f64::from(STRENGTHS[other] - STRENGTHS[one]) / 400.0));
            let has_won = f64::from(dice.roll(0..=9999_u32)) < 10_000.0 * chance;
            let (winner, loser) = if has_won { (one, other) } else { (other, one) };
            (ratings[winner], ratings[loser]) = (
                after(ratings[winner], ratings[loser], Outcome::Win),
                after(ratings[loser], ratings[winner], Outcome::Loss),
            );
        }
        ratings
    }

    #[test]
    fn the_board_recovers_the_order_of_players_of_known_strength() {
        let (mut in_order, mut pairs) = (0, 0);
        for ratings in (0..50).map(season) {
            for (weaker, own) in ratings.iter().enumerate() {
                for (gap, stronger) in (1..).zip(&ratings[weaker + 1..]) {
                    assert!(gap < 4 || own.value() < stronger.value());
                    (in_order, pairs) =
                        (in_order + u32::from(own.value() < stronger.value()), pairs + 1);
                }
            }
        }
        println!("{in_order} of {pairs} pairs are in order");
        assert!(100 * in_order >= 95 * pairs);
    }

    #[test]
    fn beating_fifty_fresh_accounts_would_top_the_board_and_is_bounded() {
        let farm =
            |win: fn(Rating) -> Rating| (0..50).fold(FIRST_RATING, |own, _| win(own)).value();
        let unbounded = farm(|own| after_period(own, &[(FIRST_RATING, Outcome::Win)]));
        let bounded = farm(|own| after(own, FIRST_RATING, Outcome::Win));
        let tops: Vec<i64> = (0..50)
            .map(|seed| season(seed).iter().map(|rating| rating.value()).max().unwrap())
            .collect();
        let topped = |farmed| tops.iter().filter(|&&top| top < farmed).count();
        println!(
            "{unbounded} tops {} of 50 boards, and {bounded} tops {}",
            topped(unbounded),
            topped(bounded)
        );
        assert!(topped(unbounded) > 0 && topped(bounded) == 0 && bounded <= 1_500_000);
    }
}
