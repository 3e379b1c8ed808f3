//! 64 connections playing real games over HTTP, beside an empty route and beside the same server
//! committing one action at a time. Then the cost of an action as saves and a game's history grow.

mod support;

use std::time::{Duration, Instant};

use sqlx::AssertSqlSafe;
use support::{Connection, Result, Server, percentile};
use tokio::task::JoinSet;

const CONNECTIONS: usize = 64;
/// What is compared takes turns, so that a slow moment of the machine falls on every side.
const TURNS: usize = 5;
const SPELL: Duration = Duration::from_secs(2);
/// Soldados, played so that no one dies and a round passes at most every action.
const ENDLESS: &str = "endless";

/// What one connection does over and over.
#[derive(Clone, Copy)]
enum Work {
    EmptyRoute,
    /// Whole ranked games, one after another. Creating them takes time, but counts for nothing.
    Games(&'static str),
    /// The same, with an `Idempotency-Key` on every action.
    KeyedGames(&'static str),
}

/// A server of its own, the players on it, and what has been measured of them.
struct Side {
    server: Server,
    work: Work,
    players: Vec<Player>,
    times: Vec<Duration>,
    elapsed: Duration,
}

struct Player {
    connection: Connection,
    /// The path for actions, and the game as it was last seen.
    game: Option<(String, String)>,
}

fn main() -> Result<()> {
    support::run(async {
        throughput().await?;
        if Server::cluster().is_none() {
            growing_saves().await?;
        }
        growing_history().await
    })
}

async fn throughput() -> Result<()> {
    let vecindad = Work::Games("vecindad");
    let rows: [(_, _, _, &[&str]); 7] = [
        ("An empty route", Work::EmptyRoute, CONNECTIONS, &[]),
        ("Vecindad", vecindad, CONNECTIONS, &[]),
        ("Vecindad, one action a commit", vecindad, CONNECTIONS, &["--largest-batch", "1"]),
        ("Vecindad, with idempotency keys", Work::KeyedGames("vecindad"), CONNECTIONS, &[]),
        ("Vecindad, a lone client", vecindad, 1, &[]),
        ("Soldados", Work::Games("soldados"), CONNECTIONS, &[]),
        ("Xochimilco", Work::Games("xochimilco"), CONNECTIONS, &[]),
    ];
    let mut sides = Vec::new();
    for (_, work, connections, flags) in rows {
        sides.push(Side::new(work, connections, flags).await?);
    }
    let bytes_at_first = sides[0].server.stored_bytes().await?;
    take_turns(&mut sides, usize::MAX).await?;

    println!("| | A second | p50 ms | p99 ms | Peak MiB | Bytes stored an action |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for ((name, ..), side) in rows.iter().zip(&mut sides) {
        let bytes =
            (side.server.stored_bytes().await? - bytes_at_first) / i64::try_from(side.times.len())?;
        let (rate, p50, p99) =
            (side.rate(), percentile(&mut side.times, 50), percentile(&mut side.times, 99));
        println!(
            "| {name} | {rate:.0} | {p50:.1} | {p99:.1} | {} | {bytes} |",
            side.server.peak_mib()
        );
    }
    let (fraction, gain) = (sides[0].rate() / sides[1].rate(), sides[1].rate() / sides[2].rate());
    println!(
        "\nVecindad runs at 1/{fraction:.1} of the empty route, and {gain:.1} times one action a commit.\n"
    );
    Ok(())
}

async fn growing_saves() -> Result<()> {
    let mut sides = Vec::new();
    for saves in ["10000", "100000"] {
        let mut side = Side::new(Work::Games("vecindad"), CONNECTIONS, &[]).await?;
        side.warm_up(10).await?;
        let fill = AssertSqlSafe(include_str!("load.sql").replace("{games}", saves));
        sqlx::raw_sql(fill).execute(&mut side.server.database().await?).await?;
        sides.push(side);
    }
    take_turns(&mut sides, usize::MAX).await?;
    compare(["10,000 saved games", "100,000 saved games"], &sides);
    Ok(())
}

async fn growing_history() -> Result<()> {
    let mut sides = Vec::new();
    for actions_before in [0, 1900] {
        let mut side = Side::new(Work::Games(ENDLESS), CONNECTIONS, &[]).await?;
        side.warm_up(actions_before).await?;
        sides.push(side);
    }
    take_turns(&mut sides, 200 / TURNS).await?;
    let mut old_games = sides[1].players.iter().map(|player| player.game.as_ref());
    assert!(
        old_games.all(|game| game.is_some_and(|(_, game)| game.contains(r#""version":2100,"#)))
    );
    compare(["Actions 1 to 200 of each game", "Actions 1,901 to 2,100"], &sides);
    Ok(())
}

fn compare(names: [&str; 2], sides: &[Side]) {
    for (name, side) in names.iter().zip(sides) {
        let (rate, cost) = (side.rate(), sides[0].rate() / side.rate());
        println!(
            "{name}: {rate:.0} a second, at {cost:.2} times the cost, peak {} MiB",
            side.server.peak_mib()
        );
    }
}

async fn take_turns(sides: &mut [Side], most_requests: usize) -> Result<()> {
    for _ in 0..TURNS {
        for side in &mut *sides {
            side.run(SPELL, most_requests).await?;
        }
    }
    Ok(())
}

impl Side {
    async fn new(work: Work, connections: usize, flags: &[&str]) -> Result<Self> {
        let server = Server::start(&[&["--rate-limit", "off"], flags].concat()).await?;
        let mut players = Vec::new();
        for number in 0..connections {
            let connection = server.connect().await?.sign_up(&format!("player {number}")).await?;
            players.push(Player { connection, game: None });
        }
        Ok(Self { server, work, players, times: Vec::new(), elapsed: Duration::ZERO })
    }

    /// Has each player make this many requests, which count for nothing.
    async fn warm_up(&mut self, requests: usize) -> Result<()> {
        self.run(60 * SPELL, requests).await?;
        (self.times, self.elapsed) = (Vec::new(), Duration::ZERO);
        Ok(())
    }

    /// Runs every player until the time is up or it has made `most` requests.
    async fn run(&mut self, length: Duration, most: usize) -> Result<()> {
        for player in &mut self.players {
            player.connection.reopen(&self.server).await?;
        }
        let (started, work, mut running) = (Instant::now(), self.work, JoinSet::new());
        for mut player in self.players.drain(..) {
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
            self.players.push(player);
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
