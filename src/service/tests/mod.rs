//! What needs a controlled clock or made-up results. All else is tested over HTTP.

mod periods;
mod rankings;
mod recording;
mod turn_clock;

use std::sync::atomic::{AtomicI64, Ordering};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::engine::Mode;
use crate::store::Opening;
use crate::time::Time;

/// A service on a database of its own, with a clock that moves only when it is set.
struct World {
    service: Service,
    now: Arc<AtomicI64>,
    _folder: TempDir,
}

fn parse<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

/// The URL of a new, empty database, if the tests were given a PostgreSQL cluster.
async fn new_postgres_database() -> Option<String> {
    let (cluster, name) =
        (std::env::var("TABLERO_TEST_POSTGRES").ok()?, format!("test_{}", new_id().simple()));
    let db = sqlx::PgPool::connect(&format!("{cluster}/postgres")).await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .execute(&db)
        .await
        .unwrap();
    Some(format!("{cluster}/{name}"))
}

impl World {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("test.db").display().to_string();
        let location = new_postgres_database().await.unwrap_or(file);
        let store = Store::open(&location.as_str().into(), Opening::default()).await.unwrap();
        let now = Arc::new(AtomicI64::new(0));
        let shared = Arc::clone(&now);
        let clock = Clock::new(move || shared.load(Ordering::Relaxed).into());
        Self { service: Service::new(store, clock), now, _folder: folder }
    }

    fn set_clock(&self, moment: &str) -> Time {
        let time = Time::from(moment.parse::<jiff::Timestamp>().unwrap());
        self.now.store(time.micros(), Ordering::Relaxed);
        time
    }

    async fn sign_up(&self, name: &str) -> Caller {
        let session = self.service.sign_up(parse(json!({"name": name}))).await.unwrap();
        self.service.authenticate(&session.token).await.unwrap()
    }

    async fn create<M: Mode>(&self, caller: &Caller, setup: Value) -> Game<M> {
        self.service.create(caller, parse(setup), None).await.unwrap().game
    }

    async fn act<M: Mode>(&self, caller: &Caller, game: &Game<M>, action: M::Action) -> Game<M> {
        let request = ActionRequest { action, idempotency_key: None, expected_version: None };
        self.service.act(caller, game.summary.id, &request).await.unwrap().game
    }

    async fn board<M: Mode>(&self, query: Value) -> Leaderboard {
        self.service.leaderboard::<M>(&parse(query)).await.unwrap()
    }
}
