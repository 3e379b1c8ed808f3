//! One player who times a little of everything, in a duel against whoever is abusing the server.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::sleep;

use crate::support::{Connection, Result, Server, timed};

pub const KINDS: [&str; 4] = ["Read", "Export", "Import", "Move against them"];
const END_TURN: &str = r#"{"type":"end_turn"}"#;
/// Keeps the duel from reaching its last round within a spell.
const PAUSE: Duration = Duration::from_millis(5);

pub struct Probe {
    own: Connection,
    rival: Connection,
    /// The paths of two games.
    solo: String,
    pub duel: String,
}

impl Probe {
    pub async fn against(mut rival: Connection, server: &Server) -> Result<Self> {
        let mut own = server.connect().await?.sign_up("Probe").await?;
        let (solo, _) = own.create("vecindad", r#"{"ranked":false}"#).await?;
        own.post(&solo, END_TURN).await?;
        let (duel, _) = own.create("vecindad", r#"{"opponents":["human"]}"#).await?;
        let [solo, duel] = [solo, duel].map(|actions| actions.replace("/actions", ""));
        rival.post(&format!("{duel}/join"), "").await?;
        Ok(Self { own, rival, solo, duel })
    }

    /// The times of each of [`KINDS`].
    pub async fn run(self, is_done: &Cell<bool>) -> Result<[Vec<Duration>; 4]> {
        let Self { mut own, mut rival, solo, duel } = self;
        let (export, actions) = (format!("{solo}/export"), format!("{duel}/actions"));
        // Finished games do not count towards the limit on unfinished ones.
        let finished = own.get(&export).await?.replace("end_turn", "quit");
        let mut times = [const { Vec::new() }; 4];
        while !is_done.get() {
            times[0].push(timed(own.get(&solo)).await?);
            times[1].push(timed(own.get(&export)).await?);
            times[2].push(timed(own.post("/v1/vecindad/imports", &finished)).await?);
            times[3].push(timed(own.post(&actions, END_TURN)).await?);
            rival.post(&actions, END_TURN).await?;
            sleep(PAUSE).await;
        }
        Ok(times)
    }
}
