//! How a rated game moves a rating: Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::engine::{Outcome, Thousandths};
use crate::store::records::{Rating, RatingChange};
use crate::time::{SECONDS_A_DAY, Time};

pub(super) const FIRST_RATING: Rating = Rating {
    games: 0,
    wins: 0,
    rating: 1_500_000,
    deviation: 350_000,
    volatility: 60_000_000,
    ages_at: None,
};
/// Accounts are free, so games against one with fewer than this cannot lift a value above 1500.
const GAMES_TO_BE_KNOWN: i64 = 5;
const SECONDS_A_WEEK: u32 = 7 * SECONDS_A_DAY;

/// A computer's, which is as sure as that of the most active player, and never moves.
pub(super) fn fixed(rating: u16) -> Rating {
    Rating {
        games: GAMES_TO_BE_KNOWN,
        rating: 1000 * i64::from(rating),
        deviation: 50_000,
        ..FIRST_RATING
    }
}

/// If a win would not count, no outcome does: counting only the losses would drag a strong player down.
/// Nor does such a game end idleness, since it risks nothing.
pub(super) fn after(
    own: Rating,
    rival: Rating,
    outcome: Outcome,
    now: Time,
) -> (Rating, RatingChange) {
    let (own, rival) = (aged(own, now), aged(rival, now));
    let counted =
        Rating { games: own.games + 1, wins: own.wins + i64::from(outcome == Outcome::Win), ..own };
    let after_a_win = after_period(own, &[(rival, Outcome::Win)]);
    if rival.games < GAMES_TO_BE_KNOWN && after_a_win.value() > FIRST_RATING.rating {
        return (counted, RatingChange::Void);
    }
    let moved = after_period(counted, &[(rival, outcome)]);
    let ages_at = Some(now.plus_seconds(SECONDS_A_WEEK).micros());
    (Rating { ages_at, ..moved }, RatingChange::By(Thousandths::parts(moved.rating - own.rating)))
}

/// Grows the deviation by one period for each full week without a game, up to that of a new player.
pub(super) fn aged(mut rating: Rating, now: Time) -> Rating {
    while let Some(due) = rating.ages_at.map(Time::from).filter(|&due| due <= now) {
        rating = stored(decay_deviation(&read(rating)), rating);
        let can_grow = rating.deviation < FIRST_RATING.deviation;
        rating.ages_at = can_grow.then(|| due.plus_seconds(SECONDS_A_WEEK).micros());
    }
    rating
}

#[expect(clippy::cast_precision_loss, reason = "ratings are far below 2^53")]
fn read(stored: Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: stored.rating as f64 / 1e3,
        deviation: stored.deviation as f64 / 1e3,
        volatility: stored.volatility as f64 / 1e9,
    }
}

#[expect(clippy::cast_possible_truncation, reason = "ratings are far below 2^53")]
fn stored(moved: Glicko2Rating, before: Rating) -> Rating {
    let [rating, deviation, volatility] =
        [moved.rating * 1e3, moved.deviation * 1e3, moved.volatility * 1e9]
            .map(|scaled| scaled.round() as i64);
    Rating { rating, deviation: deviation.min(FIRST_RATING.deviation), volatility, ..before }
}

fn after_period(own: Rating, games: &[(Rating, Outcome)]) -> Rating {
    let games = games.iter().map(|&(rival, outcome)| {
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Loss => Outcomes::LOSS,
            Outcome::Draw => Outcomes::DRAW,
        };
        (read(rival), outcome)
    });
    stored(
        glicko2_rating_period(&read(own), &games.collect::<Vec<_>>(), &Glicko2Config::new()),
        own,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Dice;

    const STRENGTHS: [i32; 11] = [1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900, 2000];

    fn after(own: Rating, rival: Rating, outcome: Outcome) -> Rating {
        super::after(own, rival, outcome, Time::from(0)).0
    }

    fn wins(strength: i32, against: i32, dice: &mut Dice) -> bool {
        let chance = 1.0 / (1.0 + 10_f64.powf(f64::from(against - strength) / 400.0));
        f64::from(dice.roll(0..=9999_u32)) < 10_000.0 * chance
    }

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
            let has_won = wins(STRENGTHS[one], STRENGTHS[other], &mut dice);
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

    /// The mean rating of 50 players of strength 1900 after 1,000 games each. All their rivals are of
    /// strength 1500, and either new or well known.
    fn settled(percent_new: u32, rule: fn(Rating, Rating, Outcome) -> Rating) -> i64 {
        let known = Rating { games: 100, ..rated(1500, 60) };
        let career = |seed: u32| {
            let mut dice = Dice::for_rules(&seed.to_string());
            (0..1000).fold(FIRST_RATING, |own, _| {
                let rival =
                    if dice.roll(1..=100_u32) <= percent_new { FIRST_RATING } else { known };
                rule(
                    own,
                    rival,
                    if wins(1900, 1500, &mut dice) { Outcome::Win } else { Outcome::Loss },
                )
            })
        };
        (0..50).map(|seed| career(seed).rating).sum::<i64>() / 50_000
    }

    #[test]
    fn new_rivals_do_not_drag_a_strong_player_down_as_they_would_if_only_wins_were_void() {
        let keeping_losses = |own, rival, outcome| match outcome {
            Outcome::Win => after(own, rival, outcome),
            _ => after_period(own, &[(rival, outcome)]),
        };
        for percent_new in [50, 90] {
            let [fair, unfair] = [after, keeping_losses].map(|rule| settled(percent_new, rule));
            println!("With {percent_new}% new rivals: {fair}, and {unfair} if losses were kept");
            assert!(fair.abs_diff(1900) < 30 && unfair < 1850);
        }
    }

    #[test]
    fn a_deviation_grows_by_one_period_for_each_full_idle_week_up_to_its_cap() {
        let week = |weeks: u32| Time::from(0).plus_seconds(weeks * SECONDS_A_WEEK);
        let own = Rating { ages_at: Some(week(1).micros()), ..rated(1900, 50) };
        assert_eq!(aged(own, week(1).minus_seconds(1)), own);
        // The root of 50² + weeks × (0.06 × 173.7178)².
        for (weeks, deviation) in [(1, 51_075), (52, 90_273), (2000, 350_000)] {
            assert!(aged(own, week(weeks)).deviation.abs_diff(deviation) < 5, "{weeks}");
        }
        assert_eq!(aged(aged(own, week(20)), week(52)), aged(own, week(52)));
        let (voided, change) =
            super::after(own, FIRST_RATING, Outcome::Win, week(1).minus_seconds(1));
        assert_eq!((change, voided.ages_at), (RatingChange::Void, own.ages_at));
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
