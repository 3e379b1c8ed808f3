//! What other players feel while one player, or the operator, does something heavy on SQLite.

mod support;

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use sqlx::Executor;
use support::{Connection, Result, Server, percentile, timed};
use tokio::time::sleep;

const BYSTANDERS: usize = 16;
const SPELL: Duration = Duration::from_secs(10);

fn main() -> Result<()> {
    support::run(async {
        let server = Server::start(&["--rate-limit", "off"]).await?;
        let mut heavy = server.connect().await?.sign_up("Heavy").await?;
        let (actions, _) = heavy.create("vecindad", r#"{"ranked":false}"#).await?;
        for action in [r#"{"type":"end_turn"}"#, r#"{"type":"quit"}"#] {
            heavy.post(&actions, action).await?;
        }
        let mut db = server.database().await?;
        sqlx::raw_sql(include_str!("bystanders.sql")).execute(&mut db).await?;

        println!("| Meanwhile | For seconds | Actions a second | p99 ms | Longest ms |");
        println!("| --- | --- | --- | --- | --- |");
        beside(&server, "Nothing", async {
            sleep(SPELL).await;
            Ok(())
        })
        .await?;
        beside(&server, "Listing one mode's games", async {
            heavy.reopen(&server).await?;
            let until = Instant::now() + SPELL;
            while Instant::now() < until {
                heavy.get("/v1/games?mode=soldados").await?;
            }
            Ok(())
        })
        .await?;
        beside(&server, "`backup`", server.back_up()).await?;
        beside(&server, "A read held open", async {
            db.execute("BEGIN; SELECT * FROM heartbeat").await?;
            sleep(3 * SPELL).await;
            Ok(db.execute("COMMIT").await.map(drop)?)
        })
        .await?;
        beside(&server, "Erasing the account", async {
            heavy.reopen(&server).await?;
            heavy.send("DELETE", "/v1/me", "").await?;
            while db.fetch_optional("SELECT 1 FROM players WHERE erased = 1").await?.is_some() {
                sleep(Duration::from_millis(100)).await;
            }
            Ok(())
        })
        .await
    })
}

/// Has the bystanders play for as long as `work` takes, and prints how it went for them.
async fn beside(server: &Server, name: &str, work: impl Future<Output = Result<()>>) -> Result<()> {
    let sign_up = async |n| server.connect().await?.sign_up(&format!("{n} {name:.20}")).await;
    let players = try_join_all((0..BYSTANDERS).map(sign_up)).await?;
    let is_done = Cell::new(false);
    let work = async {
        let took = timed(work).await;
        is_done.set(true);
        took
    };
    let playing = try_join_all(players.into_iter().map(|player| play(player, &is_done)));
    let (took, times) = tokio::try_join!(work, playing)?;
    let (mut times, seconds) = (times.concat(), took.as_secs_f64());
    let rate = f64::from(u32::try_from(times.len())?) / seconds;
    let p99 = percentile(&mut times, 99);
    let longest = times.last().map_or(0, Duration::as_millis);
    println!("| {name} | {seconds:.0} | {rate:.0} | {p99:.1} | {longest} |");
    Ok(())
}

async fn play(mut player: Connection, is_done: &Cell<bool>) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    while !is_done.get() {
        let (actions, _) = player.create("vecindad", "").await?;
        let mut is_over = false;
        while !is_over && !is_done.get() {
            let started = Instant::now();
            let game = player.post(&actions, r#"{"type":"end_turn"}"#).await?;
            is_over = game.contains(r#""status":"finished""#);
            times.push(started.elapsed());
        }
    }
    Ok(times)
}
