//! What it costs to read, fork and import a long game, and what other players feel meanwhile.
//!
//! `cargo bench --bench saves -- undos` measures only logs with undos in them.

mod support;

use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serde_json::Value;
use support::{
    Connection, Result, SPELL, Server, beside, percentile, timed, undisturbed, without_pause,
};

const IMPORTS: &str = "/v1/soldados/imports";
const CALM: &str = r#""conflict":null"#;
const SAMPLES: usize = 5;
/// No game for one person is much longer than this crowded field makes it.
const LONGEST_SOLO: (&str, usize) = (r#"{"rows":8,"cols":8,"seed":17}"#, 18_000);

fn main() -> Result<()> {
    support::run(async {
        measure_undos().await?;
        if std::env::args().any(|argument| argument == "undos") {
            return Ok(());
        }
        let server = Server::start(&["--rate-limit", "off"]).await?;
        let mut player = server.connect().await?.sign_up("Heavy").await?;
        println!(
            "| Milliseconds | Playing | First read | Playing / first read | Later read | Fork | Export | Import |"
        );
        println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
        for versions in [2_000, 20_000] {
            measure_between_people(&server, versions).await?;
        }
        player.reopen(&server).await?;
        measure_solo(&mut player, 2_000).await?;
        let game = measure_solo(&mut player, LONGEST_SOLO.1).await?;
        println!();
        measure_bystanders(&server, &mut player, &game).await
    })
}

fn path_of(mode: &str, game: &str) -> Result<String> {
    Ok(format!("/v1/{mode}/games/{}", game.split('"').nth(3).ok_or("no id")?))
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Each log is two actions and an undo, over and over, so its line of play runs through every undo.
async fn measure_undos() -> Result<()> {
    println!(
        "| Undos | Versions | An undo, ms | First read of the last version, ms | `check`, ms | µs a version: read | `check` |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for undos in [500_u32, 2_000, 8_000] {
        let server = Server::start(&["--rate-limit", "off"]).await?;
        let mut player = server.connect().await?.sign_up("Undoer").await?;
        let (actions, game) = player.create("soldados", LONGEST_SOLO.0).await?;
        let (game, mut is_calm, mut undoing) = (path_of("soldados", &game)?, true, Vec::new());
        let undo = format!("{game}/undo");
        for _ in 0..undos {
            for _ in 0..2 {
                is_calm = player.post(&actions, march_or_flee(is_calm)).await?.contains(CALM);
            }
            let started = Instant::now();
            is_calm = player.post(&undo, "").await?.contains(CALM);
            undoing.push(started.elapsed());
        }
        let (versions, mut reads, mut checks) = (3 * undos, Vec::new(), Vec::new());
        for sample in 0..SAMPLES {
            // A new server has no checkpoints, and has not throttled the player.
            let fresh = server.beside(&["--rate-limit", "off"])?;
            player.reopen(&fresh).await?;
            player.get(&format!("{game}/versions/{sample}")).await?;
            reads.push(timed(player.get(&format!("{game}/versions/{versions}"))).await?);
            checks.push(timed(server.command(&["check"])).await?);
        }
        let [undo, read, check] =
            [undoing, reads, checks].map(|mut times| percentile(&mut times, 50));
        let [read_each, check_each] =
            [read, check].map(|millis| 1000.0 * millis / f64::from(versions));
        println!(
            "| {undos} | {versions} | {undo:.1} | {read:.0} | {check:.0} | {read_each:.1} | {check_each:.1} |"
        );
    }
    println!();
    Ok(())
}

fn march_or_flee(is_calm: bool) -> &'static str {
    if is_calm { r#"{"type":"advance","rounds":1}"# } else { r#"{"type":"flee"}"# }
}

/// Four people each roll, take one step and end their turn.
async fn measure_between_people(server: &Server, versions: usize) -> Result<()> {
    let mut people = Vec::new();
    for seat in 0..4 {
        people.push(server.connect().await?.sign_up(&format!("{seat} of {versions}")).await?);
    }
    let setup = r#"{"opponents":["human","human","human"],"seed":1}"#;
    let (actions, game) = people[0].create("vecindad", setup).await?;
    let game = path_of("vecindad", &game)?;
    for guest in &mut people[1..] {
        guest.post(&format!("{game}/join"), "").await?;
    }
    let mut playing = Duration::ZERO;
    for turn in 0..versions / 3 {
        let (person, mut action) = (&mut people[turn % 4], r#"{"type":"roll"}"#.to_owned());
        for next in [Some(0), None, None] {
            let started = Instant::now();
            let answer = person.post(&actions, &action).await?;
            playing += started.elapsed();
            action = match next {
                Some(first) => {
                    serde_json::from_str::<Value>(answer)?["legal_actions"][first].to_string()
                }
                None => r#"{"type":"end_turn"}"#.to_owned(),
            };
        }
    }
    let version = format!("{game}/versions/{versions}");
    let first = millis(timed(people[0].get(&version)).await?);
    let (later, playing) = (millis(timed(people[0].get(&version)).await?), millis(playing));
    println!(
        "| Vecindad, four people, version {versions} | {playing:.0} | {first:.1} | {:.0} | {later:.1} | | | |",
        playing / first
    );
    Ok(())
}

/// Returns the path of the game, which has been quit.
async fn measure_solo(player: &mut Connection, versions: usize) -> Result<String> {
    let (actions, game) = player.create("soldados", LONGEST_SOLO.0).await?;
    let (game, started, mut is_calm) = (path_of("soldados", &game)?, Instant::now(), true);
    for _ in 1..versions {
        is_calm = player.post(&actions, march_or_flee(is_calm)).await?.contains(CALM);
    }
    player.post(&actions, r#"{"type":"quit"}"#).await?;
    let playing = millis(started.elapsed());

    let export = format!("{game}/export");
    let (file, mut samples) = (player.get(&export).await?.to_owned(), [const { Vec::new() }; 5]);
    for _ in 0..SAMPLES {
        // The server remembers nothing of a new copy's past.
        let [read, forked] = [import(player, &file).await?, import(player, &file).await?];
        let version = format!("{read}/versions/{versions}");
        let times = [
            timed(player.get(&version)).await?,
            timed(player.get(&version)).await?,
            timed(player.post(&format!("{forked}/forks"), "")).await?,
            timed(player.get(&export)).await?,
            timed(player.post(IMPORTS, &file)).await?,
        ];
        samples.iter_mut().zip(times).for_each(|(samples, time)| samples.push(time));
    }
    let [first, later, fork, export, import] = samples.map(|mut times| percentile(&mut times, 50));
    println!(
        "| Soldados, version {versions} | {playing:.0} | {first:.1} | {:.0} | {later:.1} | {fork:.0} | {export:.0} | {import:.0} |",
        playing / first
    );
    Ok(game)
}

async fn import(player: &mut Connection, file: &str) -> Result<String> {
    path_of("soldados", player.post(IMPORTS, file).await?)
}

async fn measure_bystanders(server: &Server, player: &mut Connection, game: &str) -> Result<()> {
    let (export, forks) = (format!("{game}/export"), format!("{game}/forks"));
    let (file, mut copies) = (player.get(&export).await?.to_owned(), Vec::new());
    undisturbed(server).await?;
    let importing =
        without_pause(async || import(player, &file).await.map(|copy| copies.push(copy)));
    beside(server, "Importing", importing).await?;
    beside(server, "Forking", without_pause(async || player.post(&forks, "").await.map(drop)))
        .await?;
    beside(server, "Exporting", without_pause(async || player.get(&export).await.map(drop)))
        .await?;

    // Each read goes far past the last one of its copy, until all have been read to their end.
    let versions = (1..=6).map(|sixths| sixths * LONGEST_SOLO.1 / 6);
    let paths = versions
        .flat_map(|version| copies.iter().map(move |copy| format!("{copy}/versions/{version}")));
    let mut paths = paths.cycle();
    let reading =
        without_pause(async || player.get(&paths.next().ok_or("no copy")?).await.map(drop));
    beside(server, "Reading versions", reading).await?;
    beside(server, "Deleting, and the clearing after it", async {
        for copy in &copies[..copies.len().min(5)] {
            player.send("DELETE", copy, "").await?;
        }
        let mut db = server.database().await?;
        while sqlx::query("SELECT 1 FROM games WHERE clear_at = 0")
            .fetch_optional(&mut db)
            .await?
            .is_some()
        {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    })
    .await?;
    let age = "UPDATE games SET updated_at = 0 WHERE mode = 'soldados'";
    sqlx::query(age).execute(&mut server.database().await?).await?;
    beside(server, "`prune`", server.command(&["prune", "--older-than", "180d"])).await?;
    beside(server, "Nothing, again", tokio::time::sleep(SPELL).map(Ok)).await
}
