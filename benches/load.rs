//! 64 connections playing real games over HTTP, beside an empty route and beside the same server
//! committing one action at a time. Then the cost of an action as saves and a game's history grow.

mod support;

use std::time::{Duration, Instant};

use sqlx::AssertSqlSafe;
use support::{Connection, Result, Server, percentile};
use tokio::task::JoinSet;

const CONNECTIONS: usize = 64;
const SPELL: Duration = Duration::from_secs(8);
const FLAGS: [&str; 2] = ["--rate-limit", "off"];

/// What one connection does over and over.
#[derive(Clone, Copy)]
enum Work {
    EmptyRoute,
    /// Whole ranked games, one after another. Creating them takes time, but counts for nothing.
    Games(&'static str),
    /// The same, with an `Idempotency-Key` on every action.
    KeyedGames(&'static str),
}

struct Player {
    connection: Connection,
    /// The path for actions, and the game as it was last seen.
    game: Option<(String, String)>,
}

#[derive(Default)]
struct Measure {
    times: Vec<Duration>,
    elapsed: Duration,
}

fn main() -> Result<()> {
    support::run(async {
        println!(
            "| 64 connections | A second | p50 ms | p99 ms | Peak MiB | Bytes stored an action |"
        );
        println!("| --- | --- | --- | --- | --- | --- |");
        let empty = scenario("An empty route", Work::EmptyRoute, CONNECTIONS, &[]).await?;
        let batched = scenario("Vecindad", Work::Games("vecindad"), CONNECTIONS, &[]).await?;
        scenario("Vecindad, with idempotency keys", Work::KeyedGames("vecindad"), CONNECTIONS, &[])
            .await?;
        scenario("Soldados", Work::Games("soldados"), CONNECTIONS, &[]).await?;
        scenario("Xochimilco", Work::Games("xochimilco"), CONNECTIONS, &[]).await?;
        let alone = ["--largest-batch", "1"];
        let single =
            scenario("Vecindad, one action a commit", Work::Games("vecindad"), CONNECTIONS, &alone)
                .await?;
        scenario("Vecindad, a lone client", Work::Games("vecindad"), 1, &[]).await?;
        println!(
            "\nVecindad runs at 1/{:.1} of the empty route, and {:.1} times one action a commit.\n",
            empty / batched,
            batched / single
        );
        if Server::cluster().is_none() {
            growing_saves().await?;
        }
        growing_history().await
    })
}

/// Prints a row of the table, and returns the rate.
async fn scenario(name: &str, work: Work, connections: usize, flags: &[&str]) -> Result<f64> {
    let server = Server::start(&[&FLAGS, flags].concat()).await?;
    let mut players = sign_up(&server, connections).await?;
    let before = server.stored_bytes().await?;
    let mut measure = Measure::default();
    measure.spell(&mut players, work, SPELL, usize::MAX).await?;
    let stored = (server.stored_bytes().await? - before) / i64::try_from(measure.times.len())?;
    let (rate, p50, p99) =
        (measure.rate(), percentile(&mut measure.times, 50), percentile(&mut measure.times, 99));
    println!("| {name} | {rate:.0} | {p50:.1} | {p99:.1} | {} | {stored} |", server.peak_mib());
    Ok(rate)
}

/// Two servers are measured turn about, so that a slow moment of the machine falls on both.
async fn growing_saves() -> Result<()> {
    let mut sides = Vec::new();
    for saves in [10_000, 100_000] {
        let server = Server::start(&FLAGS).await?;
        let mut first = sign_up(&server, CONNECTIONS).await?;
        Measure::default().spell(&mut first, Work::Games("vecindad"), SPELL, 10).await?;
        let fill = include_str!("load.sql").replace("{games}", &saves.to_string());
        sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut server.database().await?).await?;
        sides.push((saves, server, first, Measure::default()));
    }
    for _ in 0..4 {
        for (_, server, players, measure) in &mut sides {
            for player in &mut *players {
                player.connection.reopen(server).await?;
            }
            measure.spell(players, Work::Games("vecindad"), SPELL / 4, usize::MAX).await?;
        }
    }
    for (saves, server, _, measure) in &sides {
        println!(
            "With {saves} saved games: {:.0} actions a second, peak {} MiB",
            measure.rate(),
            server.peak_mib()
        );
    }
    Ok(())
}

/// The same 64 games from their first action to their 2,100th. They only march and flee.
async fn growing_history() -> Result<()> {
    let server = Server::start(&FLAGS).await?;
    let mut players = sign_up(&server, CONNECTIONS).await?;
    for (span, actions) in [("1 to 200", 200), ("201 to 1,900", 1700), ("1,901 to 2,100", 200)] {
        let mut measure = Measure::default();
        measure.spell(&mut players, Work::Games(ENDLESS), 12 * SPELL, actions).await?;
        println!(
            "Actions {span} of each game: {:.0} a second, peak {} MiB",
            measure.rate(),
            server.peak_mib()
        );
    }
    assert!(players.iter().all(|player| {
        player.game.as_ref().is_some_and(|(_, game)| game.contains(r#""version":2100,"#))
    }));
    Ok(())
}

/// Soldados, played so that no one dies and a round passes at most every other action.
const ENDLESS: &str = "endless";

async fn sign_up(server: &Server, count: usize) -> Result<Vec<Player>> {
    let mut players = Vec::new();
    for number in 0..count {
        let connection = server.connect().await?.sign_up(&format!("player {number}")).await?;
        players.push(Player { connection, game: None });
    }
    Ok(players)
}

impl Measure {
    /// Runs every player until the time is up or it has made `most` requests.
    async fn spell(
        &mut self,
        players: &mut Vec<Player>,
        work: Work,
        length: Duration,
        most: usize,
    ) -> Result<()> {
        let (started, mut running) = (Instant::now(), JoinSet::new());
        for mut player in players.drain(..) {
            running.spawn_local(async move {
                let mut times = Vec::new();
                while started.elapsed() < length && times.len() < most {
                    times.push(player.request(work).await?);
                }
                Result::Ok((player, times))
            });
        }
        while let Some(finished) = running.join_next().await {
            let (player, times) = finished??;
            players.push(player);
            self.times.extend(times);
        }
        self.elapsed += started.elapsed();
        Ok(())
    }

    #[expect(clippy::cast_precision_loss, reason = "far fewer than 2^52 requests")]
    fn rate(&self) -> f64 {
        self.times.len() as f64 / self.elapsed.as_secs_f64()
    }
}

impl Player {
    async fn request(&mut self, work: Work) -> Result<Duration> {
        let (Work::Games(mode) | Work::KeyedGames(mode)) = work else {
            return support::timed(self.connection.get("/health")).await;
        };
        let (path, mut game) = match self.game.take() {
            Some(game) => game,
            None => {
                self.connection.create(if mode == ENDLESS { "soldados" } else { mode }, "").await?
            }
        };
        let action = choose(mode, &game).ok_or("no action is legal")?;
        if matches!(work, Work::KeyedGames(_)) {
            self.connection.set_key(&uuid::Uuid::from_u128(rand::random()).to_string());
        }
        let started = Instant::now();
        self.connection.post(&path, &action).await?.clone_into(&mut game);
        let time = started.elapsed();
        self.connection.set_key("");
        self.game = (!game.ends_with("\"legal_actions\":[]}\n")).then_some((path, game));
        Ok(time)
    }
}

/// A random legal action other than quitting, read off the end of the answer to spare the shared cores.
fn choose(mode: &str, game: &str) -> Option<String> {
    let (_, listed) = game.rsplit_once("\"legal_actions\":[{")?;
    let options: Vec<&str> = listed.split("},{").collect();
    let action =
        options.get(rand::random_range(0..options.len().checked_sub(1).filter(|&n| n > 0)?))?;
    Some(match mode {
        ENDLESS if action.contains("advance") => r#"{"type":"advance","rounds":1}"#.to_owned(),
        ENDLESS => r#"{"type":"flee"}"#.to_owned(),
        _ if action.contains("answer") => {
            format!(r#"{{"type":"answer","value":{}}}"#, solve(game).unwrap_or(0))
        }
        _ => format!("{{{action}}}"),
    })
}

/// Works out a bare sum, as a person would.
fn solve(game: &str) -> Option<u32> {
    let mut words = game.split_once("\"question\":\"")?.1.split([' ', '"']);
    let (a, sign, b): (u32, _, u32) =
        (words.next()?.parse().ok()?, words.next()?, words.next()?.parse().ok()?);
    match sign {
        "+" => Some(a + b),
        "-" => a.checked_sub(b),
        "×" => Some(a * b),
        _ => a.checked_div(b),
    }
}
