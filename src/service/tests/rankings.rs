//! Boards against a naive recomputation, on random results with many ties.

use std::cmp::Reverse;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::{Rules, Seat, Thousandths};
use crate::modes::soldados::Soldados;
use crate::store::games::StoredGame;
use crate::store::records::{Advance, GameResult, TurnKind, TurnRecord};

const PLAYERS: usize = 9;
/// Last month, earlier this month, and this week.
const MOMENTS: [&str; 3] = ["2026-04-30T10:00:00Z", "2026-05-04T10:00:00Z", "2026-05-20T10:00:00Z"];

#[derive(Debug, Clone)]
struct Played {
    player: usize,
    moment: usize,
    outcome: Outcome,
    score: i64,
    kills: i64,
}

/// Rank, player, games, wins, value and the value less the average.
type Row = (i64, Uuid, i64, i64, i64, i64);

fn results() -> impl Strategy<Value = Vec<Played>> {
    let outcome = prop::sample::select(&[Outcome::Win, Outcome::Loss, Outcome::Draw]);
    // Odd thousandths make averages fall on halves.
    let score = prop::sample::select(&[0, 1, 2, 1000, 1001]);
    let played = (0..PLAYERS, 0..MOMENTS.len(), outcome, score, 0..2_i64).prop_map(
        |(player, moment, outcome, score, kills)| Played { player, moment, outcome, score, kills },
    );
    prop::collection::vec(played, 0..40)
}

#[expect(clippy::cast_precision_loss, clippy::cast_possible_truncation, reason = "small numbers")]
fn rounded_mean(values: &[i64]) -> i64 {
    (values.iter().sum::<i64>() as f64 / values.len() as f64).round() as i64
}

fn count<T>(items: impl Iterator<Item = T>) -> i64 {
    items.count().try_into().unwrap()
}

fn recompute(results: &[Played], players: &[Player], query: &Value) -> (Vec<Row>, Option<i64>) {
    let since =
        ["all", "month", "week"].iter().position(|period| query["period"] == *period).unwrap();
    let mut rows = Vec::new();
    for (index, player) in players.iter().enumerate() {
        let own = || {
            results.iter().filter(move |played| played.player == index && played.moment >= since)
        };
        let values: Vec<i64> = own()
            .map(|played| match query["metric"].as_str().unwrap() {
                "score" => played.score,
                "wins" => 1000 * i64::from(played.outcome == Outcome::Win),
                _ => 1000 * played.kills,
            })
            .collect();
        if count(own()) >= query["min_games"].as_i64().unwrap() {
            let value = match query["aggregate"].as_str().unwrap() {
                "average" => rounded_mean(&values),
                "max" => *values.iter().max().unwrap(),
                _ => values.iter().sum(),
            };
            rows.push((
                player.id,
                count(own()),
                count(own().filter(|p| p.outcome == Outcome::Win)),
                value,
            ));
        }
    }
    rows.sort_by_key(|&(.., value)| Reverse(value));
    let values: Vec<i64> = rows.iter().map(|&(.., value)| value).collect();
    let average = (!rows.is_empty()).then(|| rounded_mean(&values));
    let rank = |value| 1 + count(values.iter().filter(|&&other| other > value));
    let rows = rows.into_iter().map(|(id, games, wins, value)| {
        (rank(value), id, games, wins, value, value - average.unwrap())
    });
    (rows.collect(), average)
}

/// Commits the results, as if they were all settled by one action.
async fn record(world: &World, results: &[Played]) -> Vec<Player> {
    let mut callers = Vec::new();
    for index in 0..PLAYERS {
        callers.push(world.sign_up(&format!("player {index}")).await);
    }
    let id = world.create::<Soldados>(&callers[0], json!({})).await.summary.id;
    let StoredGame { record: mut game, state } = world.store.games.game(id).await.unwrap().unwrap();
    game.revision += 1;
    let results = (0..).zip(results).map(|(seat, played)| GameResult {
        game: game.key,
        seat,
        player: callers[played.player].player.key,
        mode: Soldados::NAME.to_owned(),
        outcome: played.outcome,
        score: Thousandths::parts(played.score),
        stats: [("kills".to_owned(), Thousandths::whole(played.kills))].into(),
        at: world.set_clock(MOMENTS[played.moment]),
    });
    let (results, state) = (results.collect(), state.unwrap());
    let turn = TurnRecord {
        version: 1,
        kind: TurnKind::Acted,
        seat: Seat::FIRST,
        player: None,
        entry: state.clone(),
        at: game.updated_at,
        deadline: None,
    };
    let advance = Advance {
        game,
        state,
        turn,
        idempotency_key: None,
        token: None,
        seats_changed: false,
        quota: None,
        results,
    };
    assert!(world.store.games.advance(advance).await.unwrap());
    world.set_clock(MOMENTS[2]);
    callers.into_iter().map(|caller| caller.player).collect()
}

fn rows_of(page: &Board) -> Vec<Row> {
    page.items
        .iter()
        .map(|r| (r.rank, r.player.id, r.games, r.wins, r.value.0, r.vs_average.0))
        .collect()
}

/// The rows from the page that `query` gives to the end of the board.
async fn page_through(world: &World, mut query: Value, whole: (i64, Option<i64>)) -> Vec<Row> {
    let mut rows = Vec::new();
    loop {
        let page = world.board::<Soldados>(query.clone()).await;
        assert_eq!((page.players, page.average), whole);
        rows.extend(rows_of(&page));
        let Some(next) = page.next else { return rows };
        assert_eq!(query["limit"], page.items.len());
        query["cursor"] = next.into();
    }
}

async fn check_board(world: &World, results: &[Played], players: &[Player], query: Value) {
    let (expected, average) = recompute(results, players, &query);
    let whole = (count(expected.iter()), average);
    assert_eq!(page_through(world, query.clone(), whole).await, expected, "{query}");

    let limit: usize = parse(query["limit"].clone());
    for player in players {
        let mut around = query.clone();
        around["around"] = json!(player.id);
        let Some(place) = expected.iter().position(|row| row.1 == player.id) else {
            let refused =
                world.service.rankings.leaderboard(&board_query::<Soldados>(&around)).await;
            assert!(matches!(refused, Err(Error::NotOnBoard)));
            continue;
        };
        let first = place.saturating_sub(limit / 2).min(expected.len().saturating_sub(limit));
        assert_eq!(page_through(world, around.clone(), whole).await, expected[first..], "{around}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_board_equals_a_recomputation_by_paging_and_from_around(results in results(), limit in 1..=6) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let world = World::new().await;
            let players = record(&world, &results).await;
            for period in ["all", "month", "week"] {
                for metric in ["score", "wins", "kills"] {
                    for (aggregate, min_games) in ["average", "max", "total"].into_iter().flat_map(|a| [(a, 1), (a, 2)]) {
                        let query = json!({
                            "period": period, "metric": metric, "aggregate": aggregate,
                            "min_games": min_games, "limit": limit,
                        });
                        check_board(&world, &results, &players, query).await;
                    }
                }
            }
        });
    }
}
