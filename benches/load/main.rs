//! Real games over HTTP, beside an empty route. Each argument names a part to run, and none runs them all.

mod crowd;
mod moves;
mod player;
mod streams;
#[path = "../support/mod.rs"]
mod support;

use std::time::Duration;

use crowd::{CONNECTIONS, Crowd, Tally};
use moves::ENDLESS;
use player::Work::{
    self, Actions, Boards, BoardsWhileRecording, EmptyRoute, KeyedActions, Lists, Quitting, Reads,
    Refusals,
};
use sqlx::AssertSqlSafe;
use support::{Result, Server, percentile};

/// What is compared takes turns, so that a slow moment of the machine falls on every side.
const TURNS: usize = 10;
const SPELL: Duration = Duration::from_secs(1);
const VECINDAD: &str = "vecindad";

type Row<'a> = (&'a str, &'a Crowd, Work);

fn main() -> Result<()> {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_asked = |part: &str| asked.is_empty() || asked.iter().any(|word| word == part);
    let is_sqlite = Server::cluster().is_none();
    support::run(async {
        if is_asked("players") {
            many_players().await?;
        }
        if is_asked("reads") {
            reads().await?;
        }
        if is_asked("streams") {
            many_streams().await?;
        }
        if is_asked("modes") {
            each_mode().await?;
        }
        if is_asked("growth") && is_sqlite {
            growth().await?;
        }
        if is_asked("servers") && !is_sqlite {
            two_servers().await?;
        }
        if let Some(binary) = std::env::var("OTHER_BUILD").ok().filter(|_| is_asked("builds")) {
            two_builds(&binary).await?;
        }
        Ok(())
    })
}

/// A refused action is authorised like any other, and commits nothing.
async fn two_builds(binary: &str) -> Result<()> {
    let server = Server::of_build(binary, &["--rate-limit", "off"]).await?;
    let (other, this) =
        (Crowd::on(vec![server], VECINDAD, 1000).await?, Crowd::new(VECINDAD, 1000, &[]).await?);
    for crowd in [&other, &this] {
        crowd.warm_up(Actions, 3).await?;
    }
    let rows = [
        ("Actions, the other build", &other, Actions),
        ("Actions, this one", &this, Actions),
        ("Refused actions, the other build", &other, Refusals),
        ("Refused actions, this one", &this, Refusals),
    ];
    compare(&rows, usize::MAX).await.map(drop)
}

async fn many_players() -> Result<()> {
    let (some, many) =
        (Crowd::new(VECINDAD, 1000, &[]).await?, Crowd::new(VECINDAD, 20_000, &[]).await?);
    let scattered = Crowd::new(VECINDAD, 20_000, &[]).await?;
    let cramped = Crowd::new(VECINDAD, 20_000, &["--cache-mib", "16"]).await?;
    scattered.shuffle();
    for crowd in [&some, &many, &scattered, &cramped] {
        crowd.warm_up(Actions, 3).await?;
    }
    let rows = [
        ("An empty route", &some, EmptyRoute),
        ("Actions, 1,000 games", &some, Actions),
        ("Actions with idempotency keys, 1,000 games", &some, KeyedActions),
        ("Refused actions, 1,000 games", &some, Refusals),
        ("Actions, 20,000 games", &many, Actions),
        ("Actions with idempotency keys, 20,000 games", &many, KeyedActions),
        ("Actions, 20,000 games in a shuffled order", &scattered, Actions),
        ("Actions, 20,000 games with `--cache-mib 16`", &cramped, Actions),
        ("Reading, 20,000 games with `--cache-mib 16`", &cramped, Reads),
    ];
    compare(&rows, usize::MAX).await.map(drop)
}

async fn reads() -> Result<()> {
    let (some, many) =
        (Crowd::new(VECINDAD, 1000, &[]).await?, Crowd::new(VECINDAD, 20_000, &[]).await?);
    let finished = Crowd::new(VECINDAD, 1000, &[]).await?;
    for crowd in [&some, &many, &finished] {
        crowd.warm_up(Actions, 3).await?;
    }
    finished.warm_up(Quitting, 1).await?;
    let rows = [
        ("An empty route", &some, EmptyRoute),
        ("A game, of 1,000 in play", &some, Reads),
        ("A game, of 20,000 in play", &many, Reads),
        ("A game, of 1,000 finished", &finished, Reads),
        ("`GET /v1/games`, with one game", &some, Lists),
        ("A default board's first page", &finished, Boards),
        ("The same, while results are recorded", &finished, BoardsWhileRecording),
    ];
    let tallies = compare(&rows, usize::MAX).await?;
    println!("{:.0} games a second were started and recorded.\n", tallies[6].results_a_second());
    Ok(())
}

async fn many_streams() -> Result<()> {
    let (quiet, followed) =
        (Crowd::new(VECINDAD, 5000, &[]).await?, Crowd::new(VECINDAD, 5000, &[]).await?);
    for crowd in [&quiet, &followed] {
        crowd.warm_up(Actions, 1).await?;
    }
    let deliveries = followed.follow().await?;
    let rows = [
        ("Actions, 5,000 games", &quiet, Actions),
        ("The same, each with a stream", &followed, Actions),
    ];
    let tallies = compare(&rows, usize::MAX).await?;
    tokio::time::sleep(2 * SPELL).await;
    let (mut times, actions) = (deliveries.take(), tallies[1].times.len());
    let (p50, p99) = (percentile(&mut times, 50), percentile(&mut times, 99));
    println!(
        "{} of {actions} changes reached their readers, at p50 {p50:.1} and p99 {p99:.1} ms.\n",
        times.len()
    );
    Ok(())
}

async fn each_mode() -> Result<()> {
    let mut crowds = Vec::new();
    for (name, mode, players, flags) in [
        ("Vecindad", VECINDAD, CONNECTIONS, &[][..]),
        ("Vecindad, one action a commit", VECINDAD, CONNECTIONS, &["--largest-batch", "1"]),
        ("Vecindad, a lone client", VECINDAD, 1, &[]),
        ("Soldados", "soldados", CONNECTIONS, &[]),
        ("Xochimilco", "xochimilco", CONNECTIONS, &[]),
    ] {
        let crowd = Crowd::new(mode, players, flags).await?;
        crowds.push((name, crowd.servers[0].stored_bytes().await?, crowd));
    }
    let rows: Vec<Row> = crowds.iter().map(|(name, _, crowd)| (*name, crowd, Actions)).collect();
    for ((name, bytes_before, crowd), tally) in crowds.iter().zip(compare(&rows, usize::MAX).await?)
    {
        let bytes = (crowd.servers[0].stored_bytes().await? - bytes_before)
            / i64::try_from(tally.times.len())?;
        println!("{name}: {bytes} bytes stored an action");
    }
    Ok(())
}

async fn growth() -> Result<()> {
    let among_saves = async |saves| {
        let crowd = Crowd::new(VECINDAD, CONNECTIONS, &[]).await?;
        crowd.warm_up(Actions, 10).await?;
        let fill = AssertSqlSafe(include_str!("saves.sql").replace("{games}", saves));
        sqlx::raw_sql(fill).execute(&mut crowd.servers[0].database().await?).await?;
        Result::Ok(crowd)
    };
    let (some, many) = (among_saves("10000").await?, among_saves("100000").await?);
    compare(
        &[("10,000 saved games", &some, Actions), ("100,000 saved games", &many, Actions)],
        usize::MAX,
    )
    .await?;

    let (young, old) = (
        Crowd::new(ENDLESS, CONNECTIONS, &[]).await?,
        Crowd::new(ENDLESS, CONNECTIONS, &[]).await?,
    );
    old.warm_up(Actions, 1900).await?;
    let rows = [
        ("Actions 1 to 200 of each game", &young, Actions),
        ("Actions 1,901 to 2,100", &old, Actions),
    ];
    compare(&rows, 200 * CONNECTIONS).await.map(drop)
}

async fn two_servers() -> Result<()> {
    let pair = async || {
        let first = Server::start(&["--rate-limit", "off"]).await?;
        let second = first.beside(&["--rate-limit", "off"])?;
        Crowd::on(vec![first, second], VECINDAD, 1000).await
    };
    let (alone, mut sticky, loose) =
        (Crowd::new(VECINDAD, 1000, &[]).await?, pair().await?, pair().await?);
    sticky.make_sticky();
    for crowd in [&alone, &sticky, &loose] {
        crowd.warm_up(Actions, 3).await?;
    }
    let rows = [
        ("Actions, one server", &alone, Actions),
        ("Actions, two servers, sticky", &sticky, Actions),
        ("Actions, two servers, either one", &loose, Actions),
        ("Reading, one server", &alone, Reads),
        ("Reading, two servers, sticky", &sticky, Reads),
        ("Reading, two servers, either one", &loose, Reads),
    ];
    compare(&rows, usize::MAX).await.map(drop)
}

/// Gives each row its spells, or `most_requests` in all, and prints the table.
async fn compare(rows: &[Row<'_>], most_requests: usize) -> Result<Vec<Tally>> {
    let mut tallies: Vec<Tally> = rows.iter().map(|_| Tally::default()).collect();
    for _ in 0..TURNS {
        for ((_, crowd, work), tally) in rows.iter().zip(&mut tallies) {
            crowd.run(*work, (SPELL, most_requests / TURNS), tally).await?;
        }
    }
    println!("\n| | A second | Of the first row | p50 ms | p99 ms | Server µs each | Peak MiB |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let first = tallies[0].rate();
    for ((name, crowd, _), tally) in rows.iter().zip(&mut tallies) {
        let (rate, micros, memory) =
            (tally.rate(), tally.micros_each(), crowd.servers[0].peak_mib());
        let (p50, p99) = (percentile(&mut tally.times, 50), percentile(&mut tally.times, 99));
        println!(
            "| {name} | {rate:.0} | {:.2} | {p50:.1} | {p99:.1} | {micros:.0} | {memory} |",
            rate / first
        );
    }
    Ok(tallies)
}
