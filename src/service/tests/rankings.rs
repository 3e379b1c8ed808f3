//! Boards against a naive recomputation, on random games with many ties.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::{Rules, Seat, Thousandths};
use crate::modes::soldados::Soldados;
use crate::service::challenges::{BoardPart, ChallengeRequest, PlayRequest, Which};
use crate::service::rankings::Leaderboard;
use crate::store::games::StoredGame;
use crate::store::records::{GameResult, TurnCommit, TurnKind, TurnRecord};

const PLAYERS: usize = 7;
/// Last month, earlier this month, and this week.
const MOMENTS: [&str; 3] = ["2026-04-30T10:00:00Z", "2026-05-04T10:00:00Z", "2026-05-20T10:00:00Z"];
/// Each with the moments in it.
const PERIODS: [(&str, &[usize]); 5] = [
    ("all", &[0, 1, 2]),
    ("month", &[1, 2]),
    ("week", &[2]),
    ("2026-04", &[0]),
    ("2026-W19", &[1]),
];

#[derive(Debug, Clone)]
struct Played {
    player: usize,
    started: usize,
    /// Past the last moment, it is unfinished.
    recorded: usize,
    outcome: Outcome,
    score: i64,
    survivors: i64,
    quit: bool,
    in_challenge: bool,
    deleted: bool,
}

/// Rank, player, games, games started, wins, value and the value less the average.
type Row = (i64, Uuid, i64, i64, i64, i64, i64);

fn games() -> impl Strategy<Value = Vec<Played>> {
    let outcome = prop::sample::select(&[Outcome::Win, Outcome::Loss, Outcome::Draw]);
    // Odd thousandths make averages fall on halves.
    let score = prop::sample::select(&[0, 1, 2, 1000, 1001]);
    let length = prop::sample::select(&[0, 0, 0, 1, 2, 3]);
    let flags = [0.3, 0.2, 0.3].map(prop::bool::weighted);
    let played = (0..PLAYERS, 0..MOMENTS.len(), length, outcome, score, 0..2_i64, flags).prop_map(
        |(player, started, length, outcome, score, survivors, [quit, in_challenge, deleted])| {
            let recorded = started + length;
            Played {
                player,
                started,
                recorded,
                outcome,
                score,
                survivors,
                quit,
                in_challenge,
                deleted,
            }
        },
    );
    prop::collection::vec(played, 0..50)
}

#[expect(clippy::cast_precision_loss, clippy::cast_possible_truncation, reason = "small numbers")]
fn share(total: i64, count: i64) -> i64 {
    (total as f64 / count as f64).round() as i64
}

fn count<T>(items: impl Iterator<Item = T>) -> i64 {
    items.count().try_into().unwrap()
}

fn recompute(games: &[Played], callers: &[Caller], query: &Value) -> (Vec<Row>, Option<i64>) {
    let is_challenge = query["period"] == "challenge";
    let (_, moments) =
        PERIODS.into_iter().find(|(name, _)| query["period"] == *name).unwrap_or(PERIODS[0]);
    let mut rows = Vec::new();
    for (index, Caller { player, .. }) in callers.iter().enumerate() {
        let own = || {
            games
                .iter()
                .filter(move |game| game.player == index && game.in_challenge == is_challenge)
        };
        let is_proven = query["aggregate"] == "proven";
        let is_counted = |game: &Played| !is_proven || moments.contains(&game.started);
        let recorded = || own().filter(|game| moments.contains(&game.recorded) && is_counted(game));
        let started = count(own().filter(|game| {
            moments.contains(&game.started)
                || (moments.contains(&game.recorded) && is_counted(game))
        }));
        let values = recorded().map(|game| match query["metric"].as_str().unwrap() {
            "score" => game.score,
            "wins" => 1000 * i64::from(game.outcome == Outcome::Win),
            _ if game.quit && is_proven => 0,
            _ => 1000 * game.survivors,
        });
        let is_named =
            query["players"].as_array().is_none_or(|ids| ids.contains(&json!(player.id)));
        if is_named && count(recorded()) >= query["min_games"].as_i64().unwrap() {
            let value = match query["aggregate"].as_str().unwrap() {
                "average" => share(values.sum(), count(recorded())),
                "proven" => share(values.sum(), started + 3),
                "max" => values.max().unwrap(),
                _ => values.sum(),
            };
            let wins = count(recorded().filter(|game| game.outcome == Outcome::Win));
            rows.push((player.id, count(recorded()), started, wins, value));
        }
    }
    rows.sort_by_key(|&(.., value)| Reverse(value));
    let values: Vec<i64> = rows.iter().map(|&(.., value)| value).collect();
    let average = (!rows.is_empty()).then(|| share(values.iter().sum(), count(values.iter())));
    let rank = |value| 1 + count(values.iter().filter(|&&other| other > value));
    let rows = rows.into_iter().map(|(id, games, started, wins, value)| {
        (rank(value), id, games, started, wins, value, value - average.unwrap())
    });
    (rows.collect(), average)
}

struct Season {
    world: World,
    callers: Vec<Caller>,
    challenge: Uuid,
}

impl Season {
    /// Creates the games as players do, and commits made-up results for them.
    async fn of(games: &[Played]) -> Self {
        let (world, mut callers) = (World::new().await, Vec::new());
        for index in 0..PLAYERS {
            callers.push(world.sign_up(&format!("player {index}")).await);
        }
        let closes_at = Some(world.set_clock(MOMENTS[0]).plus_seconds(30 * 24 * 60 * 60));
        let request = ChallengeRequest::<Soldados> {
            entrants: None,
            metric: None,
            opens_at: None,
            name: "Season".to_owned(),
            games: 20,
            closes_at,
            setup: parse(json!({})),
            idempotency_key: None,
        };
        let made = world.service.challenges.make(&callers[0], request, whole(1)).await.unwrap();
        let (season, mut ids) =
            (Self { world, callers, challenge: made.0.challenge.id }, BTreeMap::new());
        for (moment, time) in MOMENTS.into_iter().enumerate() {
            season.world.set_clock(time);
            for (index, game) in games.iter().enumerate() {
                if game.started == moment {
                    ids.insert(index, season.start(game).await);
                }
                if game.recorded == moment {
                    season.record(ids[&index], game).await;
                }
            }
        }
        for (index, game) in games.iter().enumerate().filter(|(_, game)| game.deleted) {
            let (Caller { player, token, .. }, store) =
                (&season.callers[game.player], &season.world.store.games);
            let save =
                store.own_seat(player.key, *token, Soldados::NAME, ids[&index]).await.unwrap();
            store.delete(save.unwrap(), Time::from(0)).await.unwrap();
        }
        season.world.service.saves.cleaner.clear_discarded().await.unwrap();
        season
    }

    async fn start(&self, game: &Played) -> Uuid {
        let caller = &self.callers[game.player];
        if !game.in_challenge {
            return self.world.create::<Soldados>(caller, json!({})).await.summary.id;
        }
        let request = PlayRequest {
            challenge: Which::Id(self.challenge),
            choices: parse(json!({})),
            idempotency_key: None,
        };
        self.world
            .service
            .challenges
            .play::<Soldados>(caller, request)
            .await
            .unwrap()
            .game
            .summary
            .id
    }

    async fn record(&self, id: Uuid, played: &Played) {
        let StoredGame { record: mut game, state } =
            self.world.store.games.game(id).await.unwrap().unwrap();
        let (state, at) = (state.unwrap(), clock(&self.world.now).now());
        let played_from = game.restamp(&state);
        game.version = 1;
        let results = vec![GameResult {
            seat: 0,
            player: self.callers[played.player].player.key,
            mode: Soldados::NAME.to_owned(),
            outcome: played.outcome,
            score: Thousandths::parts(played.score),
            stats: [("survivors".to_owned(), Thousandths::whole(played.survivors))].into(),
            feats: BTreeMap::new(),
            forfeited: played.quit.then(|| "survivors".to_owned()).into_iter().collect(),
            challenge: game.open_challenge(),
            started_at: game.created_at,
            at,
        }];
        let (kind, seat, entry) = (TurnKind::Acted, Seat::FIRST, state.clone());
        let turn = TurnRecord { version: 1, kind, seat, player: None, entry, at, deadline: None };
        let advance = TurnCommit {
            game,
            played_from,
            state,
            turn,
            idempotency_key: None,
            token: None,
            seats_changed: false,
            quota: None,
            results,
            ratings: Vec::new(),
            dodger: None,
            tournament_outcomes: None,
            alerts: Vec::new(),
        };
        assert!(self.world.store.games.commit_turn(advance).await.unwrap().is_some());
    }

    /// The rows from the page that `query` gives to the end of the board.
    async fn page_through(&self, mut query: Value, whole: (i64, Option<i64>)) -> Vec<Row> {
        let mut rows = Vec::new();
        loop {
            let page = self.world.board::<Soldados>(query.clone()).await;
            assert_eq!((page.players, page.average), whole, "{query}");
            rows.extend(rows_of(&page.items));
            let Some(next) = page.next else { return rows };
            assert_eq!(query["limit"], page.items.len());
            query["cursor"] = next.into();
        }
    }

    async fn check_board(&self, games: &[Played], query: &Value) {
        let (expected, average) = recompute(games, &self.callers, query);
        let (whole, rankings) = ((count(expected.iter()), average), &self.world.service.rankings);
        assert_eq!(self.page_through(query.clone(), whole).await, expected, "{query}");

        let mut plain = query.clone();
        plain["aggregate"] = "average".into();
        let (plain_rows, plain_average) = recompute(games, &self.callers, &plain);
        let first = rankings.leaderboard(&self.world.board_query::<Soldados>(query)).await.unwrap();
        assert_eq!(first.plain_average.map(|mean| mean.0), plain_average, "{query}");
        for item in first.page.items {
            assert!(
                plain_rows.iter().any(|row| (row.1, row.5) == (item.player.id, item.average.0))
            );
        }

        let limit: usize = parse(query["limit"].clone());
        for Caller { player, .. } in self.callers.iter().step_by(3) {
            let mut around = query.clone();
            around["around"] = json!(player.id);
            let Some(place) = expected.iter().position(|row| row.1 == player.id) else {
                let refused =
                    rankings.leaderboard(&self.world.board_query::<Soldados>(&around)).await;
                assert!(matches!(refused, Err(Error::NotOnBoard)));
                continue;
            };
            let first = place.saturating_sub(limit / 2).min(expected.len().saturating_sub(limit));
            assert_eq!(
                self.page_through(around.clone(), whole).await,
                expected[first..],
                "{around}"
            );
        }

        let spread =
            rankings.distribution(&self.world.board_query::<Soldados>(query)).await.unwrap();
        let values: Vec<i64> = expected.iter().map(|row| row.5).collect();
        let median = values
            .first()
            .map(|_| share(values[values.len() / 2] + values[(values.len() - 1) / 2], 2));
        assert_eq!(spread.median.map(|median| median.0), median, "{query}");
        assert!(
            spread.buckets.len() <= 20
                && spread.buckets.windows(2).all(|pair| pair[0].to == pair[1].from)
        );
        assert_eq!(spread.buckets.iter().map(|bucket| bucket.players).sum::<i64>(), whole.0);
        for bucket in spread.buckets {
            assert_eq!(
                bucket.players,
                count(values.iter().filter(|value| (bucket.from.0..bucket.to.0).contains(value)))
            );
        }
    }
}

fn whole(limit: u32) -> BoardPart {
    BoardPart {
        players: Vec::new(),
        programs: Programs::Include,
        around: None,
        paging: Paging { limit, cursor: None },
    }
}

fn rows_of(items: &[LeaderboardRow]) -> Vec<Row> {
    items
        .iter()
        .map(|r| (r.rank, r.player.id, r.games, r.started, r.wins, r.value.0, r.vs_average.0))
        .collect()
}

fn run(test: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(test);
}

/// While `suspended` are, the boards are as if they had never played.
async fn check_suspension(games: &[Played], suspended: &[usize]) {
    let season = Season::of(games).await;
    let others: Vec<_> =
        games.iter().filter(|game| !suspended.contains(&game.player)).cloned().collect();
    for (is_suspended, counted) in [(true, &others[..]), (false, games)] {
        for &player in suspended {
            season.world.set_suspended(&season.callers[player], is_suspended).await;
        }
        check_every_board(&season, counted, 3).await;
    }
}

async fn check_every_board(season: &Season, games: &[Played], limit: u32) {
    let audit = async || season.world.store.administration.find_faults().await.unwrap();
    assert_eq!(audit().await, [""; 0], "before the standings have caught up");
    let friends = json!([1, 2, 4, 6].map(|index| season.callers[index].player.id));
    for (period, _) in PERIODS {
        for aggregate in ["average", "max", "total", "proven"] {
            for (metric, min_games, players) in [
                ("score", 1, None),
                ("survivors", 1, None),
                ("wins", 2, None),
                ("score", 1, Some(&friends)),
            ] {
                let query = json!({
                    "period": period, "metric": metric, "aggregate": aggregate,
                    "min_games": min_games, "players": players, "limit": limit,
                });
                season.check_board(games, &query).await;
            }
        }
    }
    let challenge =
        season.world.service.challenges.board::<Soldados>(Which::Id(season.challenge), whole(100));
    let query =
        json!({"period": "challenge", "metric": "score", "aggregate": "total", "min_games": 1});
    assert_eq!(
        rows_of(&challenge.await.unwrap().board.page.items),
        recompute(games, &season.callers, &query).0
    );
    while season.world.store.rankings.count_some_starts().await.unwrap() {}
    assert_eq!(audit().await, [""; 0]);
}

/// Between any two pages, one more game is started, and perhaps finished.
async fn check_paging_through_changes(games: &[Played], later: &[Played], aggregate: &str) {
    let (season, mut games, mut later) = (Season::of(games).await, games.to_vec(), later.iter());
    let mut query = json!({"period": "all", "metric": "score", "aggregate": aggregate, "min_games": 1, "limit": 2});
    let mut owed: HashSet<_> =
        recompute(&games, &season.callers, &query).0.iter().map(|row| row.1).collect();
    let mut listed = HashSet::new();
    loop {
        let (page, now) = (
            season.world.board::<Soldados>(query.clone()).await,
            recompute(&games, &season.callers, &query).0,
        );
        for row in rows_of(&page.items) {
            assert!(now.contains(&row) && listed.insert(row.1), "{row:?} against {now:?}");
        }
        let Some(next) = page.next else { return assert!(owed.is_subset(&listed)) };
        query["cursor"] = next.into();
        if let Some(game) = later.next() {
            let game =
                Played { started: 2, recorded: game.recorded.max(2), in_challenge: false, ..*game };
            let id = season.start(&game).await;
            if game.recorded == 2 {
                season.record(id, &game).await;
            }
            if game.recorded == 2 || aggregate == "proven" {
                owed.remove(&season.callers[game.player].player.id);
            }
            games.push(game);
        }
    }
}

/// Reading fills the cache and adds rank checkpoints, which every later game must keep right.
async fn check_reading_between_games(games: &[Played], later: &[Played]) {
    let (season, mut games) = (Season::of(games).await, games.to_vec());
    let (world, rankings) = (&season.world, &season.world.service.rankings);
    for game in later.iter().take(8) {
        for aggregate in ["average", "proven"] {
            let query = json!({"period": "week", "metric": "score", "aggregate": aggregate, "min_games": 1, "limit": 2});
            let first_page = world.board_query::<Soldados>(&query);
            let render = |board: Leaderboard| serde_json::to_vec(&rows_of(&board.page.items));
            for _ in 0..2 {
                let cached = rankings.first_page_as_json(&first_page, render).await.unwrap();
                let (mut expected, _) = recompute(&games, &season.callers, &query);
                expected.truncate(2);
                assert_eq!(serde_json::from_slice::<Vec<Row>>(&cached).unwrap(), expected);
            }
            season.check_board(&games, &query).await;
        }
        let game =
            Played { started: 2, recorded: game.recorded.max(2), in_challenge: false, ..*game };
        let id = season.start(&game).await;
        if game.recorded == 2 {
            season.record(id, &game).await;
        }
        games.push(game);
    }
    assert_eq!(world.store.administration.find_faults().await.unwrap(), [""; 0]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_board_equals_a_recomputation_by_paging_from_around_and_as_a_distribution(games in games(), limit in 1..=6_u32) {
        run(async { check_every_board(&Season::of(&games).await, &games, limit).await });
    }

    #[test]
    fn suspended_players_are_on_no_board_and_come_back_exactly(games in games(), suspended in prop::collection::vec(0..PLAYERS, 1..4)) {
        run(check_suspension(&games, &suspended));
    }

    #[test]
    fn cached_pages_and_deep_ranks_follow_every_game(games in games(), later in games()) {
        run(check_reading_between_games(&games, &later));
    }

    #[test]
    fn paging_through_a_changing_board_lists_no_one_twice_and_all_who_did_not_play(games in games(), later in games()) {
        for aggregate in ["average", "proven"] {
            run(check_paging_through_changes(&games, &later, aggregate));
        }
    }
}
