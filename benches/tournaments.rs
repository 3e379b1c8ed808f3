//! Whole tournaments among programs that answer at once, and what they cost the other players.

mod support;

use std::time::Duration;

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use support::{Connection, Result, Server, beside, percentile, timed, undisturbed};

const TOURNAMENTS: [(&str, &str, usize); 2] =
    [("A round robin of 24 programs", "round_robin", 24), ("A Swiss of 256", "swiss", 256)];
/// Each game is about this many ended turns, and a quit.
const TURNS_A_GAME: usize = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

struct Entrant {
    id: Value,
    connection: Connection,
}

fn main() -> Result<()> {
    support::run(async {
        let server = Server::start(&["--rate-limit", "off"]).await?;
        undisturbed(&server).await?;
        let mut reads = Vec::new();
        for (name, format, players) in TOURNAMENTS {
            let mut maker = server.connect().await?.sign_up(format).await?;
            let terms = json!({"name": name, "format": format}).to_string();
            let made = parse(maker.post("/v1/vecindad/tournaments", &terms).await?)?;
            let path = format!("/v1/vecindad/tournaments/{}", made["id"].as_str().ok_or("no id")?);
            let entrants =
                try_join_all((0..players).map(|_| Entrant::join(&server, &path))).await?;
            beside(&server, name, run(&server, &mut maker, &path, entrants)).await?;
            let mut times = Vec::new();
            for _ in 0..51 {
                times.push(timed(maker.get(&path)).await?);
            }
            reads.push(format!(
                "{name}: its final standings take {:.1} ms.",
                percentile(&mut times, 50)
            ));
        }
        println!("\n{}", reads.join("\n"));
        Ok(())
    })
}

fn parse(answer: &str) -> Result<Value> {
    Ok(serde_json::from_str(answer)?)
}

impl Entrant {
    async fn join(server: &Server, tournament: &str) -> Result<Self> {
        let mut connection =
            server.connect().await?.sign_up(&rand::random::<u64>().to_string()).await?;
        let id =
            parse(connection.send("PATCH", "/v1/me", r#"{"program":true}"#).await?)?["id"].take();
        connection.post(&format!("{tournament}/players"), "").await?;
        Ok(Self { id, connection })
    }
}

/// Plays each round's games at the same time, as soon as they all exist.
async fn run(
    server: &Server,
    maker: &mut Connection,
    path: &str,
    entrants: Vec<Entrant>,
) -> Result<()> {
    let rounds = parse(maker.post(&format!("{path}/start"), "").await?)?["rounds"]
        .as_u64()
        .ok_or("no rounds")?;
    for round in 1..=rounds {
        let pairings = loop {
            let page = parse(maker.get(&format!("{path}/games?round={round}")).await?)?;
            let pairings = page["items"].as_array().cloned().unwrap_or_default();
            if pairings.iter().filter(|pairing| pairing["game"].is_string()).count()
                == entrants.len() / 2
            {
                break pairings;
            }
            tokio::time::sleep(BETWEEN_LOOKS).await;
        };
        try_join_all(pairings.iter().map(|pairing| play(server, pairing, &entrants))).await?;
        maker.reopen(server).await?;
    }
    while parse(maker.get(path).await?)?["status"] != "finished" {
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
    Ok(())
}

async fn play(server: &Server, pairing: &Value, entrants: &[Entrant]) -> Result<()> {
    let actions =
        format!("/v1/vecindad/games/{}/actions", pairing["game"].as_str().ok_or("no game")?);
    let mut connection = server.connect().await?;
    let last = TURNS_A_GAME + usize::from(rand::random::<bool>());
    for turn in 0..=last {
        let id = &pairing["seats"][turn % 2]["player"]["id"];
        let mover =
            entrants.iter().find(|entrant| entrant.id == *id).ok_or("a stranger is paired")?;
        connection.authorization.clone_from(&mover.connection.authorization);
        connection
            .post(
                &actions,
                if turn < last { r#"{"type":"end_turn"}"# } else { r#"{"type":"quit"}"# },
            )
            .await?;
    }
    Ok(())
}
