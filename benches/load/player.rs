//! One player and their game.

use std::time::{Duration, Instant};

use crate::moves::{ENDLESS, choose};
use crate::streams::{Deliveries, Follower};
use crate::support::{Connection, Result, Server, timed};

const QUIT: &str = r#"{"type":"quit"}"#;

/// What each request is.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Signing up and creating a game.
    Arriving,
    EmptyRoute,
    /// Whole ranked games, one after another. Creating them takes time, but counts for nothing.
    Actions,
    /// The same, with an `Idempotency-Key` on each.
    KeyedActions,
    /// A Vecindad action that the rules turn down.
    Refusals,
    Reads,
    /// Quitting the game, which is then the finished one that `Reads` reads.
    Quitting,
    /// The player's list of games.
    Lists,
    /// The default first page of the mode's leaderboard.
    Boards,
    /// The same, while others finish ranked games.
    BoardsWhileRecording,
}

pub struct Player {
    number: usize,
    mode: &'static str,
    authorization: String,
    /// The game's.
    path: String,
    next_action: String,
    follower: Option<Follower>,
}

impl Player {
    pub fn new(number: usize, mode: &'static str) -> Self {
        let (authorization, path, next_action) = Default::default();
        Self { number, mode, authorization, path, next_action, follower: None }
    }

    pub async fn follow(&mut self, server: &Server, deliveries: Deliveries) -> Result<()> {
        let follower = self.follower.insert(Follower::new(server, &self.authorization, deliveries));
        follower.open(&self.path).await
    }

    pub async fn request(&mut self, connection: &mut Connection, work: Work) -> Result<Duration> {
        connection.authorization.clone_from(&self.authorization);
        match work {
            Work::Arriving => timed(self.arrive(connection)).await,
            Work::EmptyRoute => {
                connection.authorization.clear();
                timed(connection.get("/health")).await
            }
            Work::Reads => timed(connection.get(&self.path)).await,
            Work::Quitting => timed(connection.post(&format!("{}/actions", self.path), QUIT)).await,
            Work::Lists => timed(connection.get("/v1/games")).await,
            Work::Boards | Work::BoardsWhileRecording => {
                connection.authorization.clear();
                timed(connection.get(&format!("/v1/{}/leaderboard", self.mode))).await
            }
            Work::Refusals => {
                let too_dear = r#"{"type":"buy","item":"mine","quantity":999}"#;
                timed(connection.expect(409, "POST", &format!("{}/actions", self.path), too_dear))
                    .await
            }
            Work::Actions | Work::KeyedActions => {
                self.act(connection, work == Work::KeyedActions).await
            }
        }
    }

    /// Starts another ranked game, and ends it.
    pub async fn record_a_result(&self, connection: &mut Connection) -> Result<()> {
        connection.authorization.clone_from(&self.authorization);
        let (actions, _) = connection.create(self.mode, "").await?;
        connection.post(&actions, QUIT).await.map(drop)
    }

    async fn arrive(&mut self, connection: &mut Connection) -> Result<()> {
        connection.become_new(&format!("player {}", self.number)).await?;
        self.authorization.clone_from(&connection.authorization);
        self.create(connection).await
    }

    async fn create(&mut self, connection: &mut Connection) -> Result<()> {
        let mode = if self.mode == ENDLESS { "soldados" } else { self.mode };
        let (actions, game) = connection.create(mode, "").await?;
        actions.trim_end_matches("/actions").clone_into(&mut self.path);
        self.next_action = choose(self.mode, &game).ok_or("no action is legal")?;
        match &mut self.follower {
            Some(follower) => follower.open(&self.path).await,
            None => Ok(()),
        }
    }

    async fn act(&mut self, connection: &mut Connection, is_keyed: bool) -> Result<Duration> {
        if is_keyed {
            connection.set_key(&uuid::Uuid::from_u128(rand::random()).to_string());
        }
        let started = Instant::now();
        self.follower.iter().for_each(|follower| follower.expect_news(started));
        let game = connection.post(&format!("{}/actions", self.path), &self.next_action).await?;
        let (time, next_action) = (started.elapsed(), choose(self.mode, game));
        connection.set_key("");
        match next_action {
            Some(action) => self.next_action = action,
            None if self.mode == ENDLESS => return Err("an endless game has ended".into()),
            None => self.create(connection).await?,
        }
        Ok(time)
    }
}
