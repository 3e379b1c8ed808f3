//! Players who go on playing while something heavy happens.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::try_join_all;

use super::{Connection, Result, Server, percentile, timed};

pub const BYSTANDERS: usize = 16;
pub const SPELL: Duration = Duration::from_secs(10);

/// Prints the table's head, and how the bystanders fare with nothing else going on.
pub async fn undisturbed(server: &Server) -> Result<()> {
    println!("| Meanwhile | For seconds | Actions a second | p99 ms | Longest ms |");
    println!("| --- | --- | --- | --- | --- |");
    beside(server, "Nothing", tokio::time::sleep(SPELL).map(Ok)).await
}

/// Does something again and again for one spell.
pub async fn without_pause(mut work: impl AsyncFnMut() -> Result<()>) -> Result<()> {
    let until = Instant::now() + SPELL;
    while Instant::now() < until {
        work().await?;
    }
    Ok(())
}

/// Has the bystanders play for as long as `work` takes, and prints how it went for them.
pub async fn beside(
    server: &Server,
    name: &str,
    work: impl Future<Output = Result<()>>,
) -> Result<()> {
    let sign_up =
        async |n| server.connect().await?.sign_up(&format!("{n} {}", rand::random::<u64>())).await;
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

/// Ends Vecindad turns until it is told to stop, and returns their times.
pub async fn play(mut player: Connection, is_done: &Cell<bool>) -> Result<Vec<Duration>> {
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
