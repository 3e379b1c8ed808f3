//! What needs a controlled clock or made-up results. All else is tested over HTTP.

mod accounts;
mod challenges;
mod copies;
mod details;
mod faulty_modes;
mod lobby;
mod moderation;
mod periods;
mod queue;
mod rankings;
mod recording;
mod rules_versions;
mod tournaments;
mod turn_clock;

use std::sync::atomic::{AtomicI64, Ordering};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use uuid::Uuid;

use super::accounts::{ChangeRequest, SignUp, SignUps};
use super::games::{ActionRequest, Game, GameRequest, GameSummary, Guards, Precondition};
use super::ids::new_id;
use super::moderation::{Moderator, PlayerRequest};
use super::rankings::{Aggregate, BoardChoice, LeaderboardQuery, LeaderboardRow, Programs};
use super::turn_clock::DamagedGames;
use super::*;
use crate::engine::{Mode, Outcome};
use crate::registry::Registry;
use crate::store::Opening;
use crate::time::Time;

/// A service on a database of its own, with a clock that moves only when it is set.
struct World {
    service: Service,
    store: Store,
    now: Arc<AtomicI64>,
    _folder: TempDir,
}

fn every_mode() -> Registry {
    use crate::modes::{Soldados, Vecindad, Xochimilco};
    Registry::default().host::<Vecindad>().host::<Soldados>().host::<Xochimilco>()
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
        let store = Store { clock: clock(&now), ..store };
        let service = Service::new(&store, Budget::USUAL, every_mode().modes());
        Self { service, store, now, _folder: folder }
    }

    /// The same database, served by a binary with other modes.
    fn hosting(self, registry: &Registry) -> Self {
        Self { service: Service::new(&self.store, Budget::USUAL, registry.modes()), ..self }
    }

    fn set_clock(&self, moment: &str) -> Time {
        let time = Time::from(moment.parse::<jiff::Timestamp>().unwrap());
        self.now.store(time.micros(), Ordering::Relaxed);
        time
    }

    /// Moves the clock on in one jump, and has the turn clock look.
    async fn pass(&self, seconds: u32) {
        self.now.store(clock(&self.now).now().plus_seconds(seconds).micros(), Ordering::Relaxed);
        self.service.turn_clock.tick(&mut DamagedGames::default()).await.unwrap();
    }

    async fn run_in_background(&self) {
        self.service.run_in_background(None, &Sender::new(webhooks::WebhookPolicy::Off)).await;
    }

    async fn faults(&self) -> Vec<String> {
        self.service.administration.check().await.unwrap().faults
    }

    async fn sign_up(&self, name: &str) -> Caller {
        let request = SignUp { name: Some(name.to_owned()), ..SignUp::default() };
        let (session, _) = self.service.accounts.sign_up(SignUps::Open, request).await.unwrap();
        self.service.callers.authenticate(&session.token, Permission::FULL).await.unwrap()
    }

    async fn issue_token(&self, to: &Caller) -> String {
        self.service.moderation.issue_token(Moderator::OPERATOR, to.player.id).await.unwrap().token
    }

    async fn set_suspended(&self, caller: &Caller, is_suspended: bool) {
        let request =
            PlayerRequest { is_suspended: Some(is_suspended), ..PlayerRequest::default() };
        self.service
            .moderation
            .change_player(Moderator::OPERATOR, caller.player.id, request)
            .await
            .unwrap();
    }

    /// `body` holds the setup and the options, as a client would send them.
    async fn try_create<M: Mode>(&self, caller: &Caller, body: Value) -> Result<Game<M>> {
        let text = |field: &str| body[field].as_str().map(str::to_owned);
        let request = GameRequest {
            seed: text("seed"),
            ranked: true,
            invite: parse::<Option<_>>(body["invite"].clone()).unwrap_or_default(),
            rules_version: body["rules_version"].as_i64(),
            idempotency_key: text("key"),
            setup: parse(body),
        };
        Ok(self.service.games.create(caller, request).await?.game)
    }

    async fn create<M: Mode>(&self, caller: &Caller, body: Value) -> Game<M> {
        self.try_create(caller, body).await.unwrap()
    }

    async fn try_act<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        action: M::Action,
    ) -> Result<Game<M>> {
        let request = ActionRequest { action, guards: Guards::default() };
        let caller = UnconfirmedCaller(caller.clone());
        Ok(self.service.games.act(&caller, id, &request).await?.game)
    }

    async fn act<M: Mode>(&self, caller: &Caller, game: &Game<M>, action: M::Action) -> Game<M> {
        self.try_act(caller, game.summary.id, action).await.unwrap()
    }

    async fn resume<M: Mode>(&self, caller: &Caller, id: Uuid) -> Game<M> {
        self.service.games.resume(&caller.clone().into(), id).await.unwrap()
    }

    fn board_query<M: Mode>(&self, query: &Value) -> LeaderboardQuery {
        let number = |name: &str| parse::<Option<u32>>(query[name].clone());
        let board = BoardChoice {
            programs: Programs::Include,
            mode: M::NAME,
            period: self.service.rankings.period(query["period"].as_str()).unwrap().to_string(),
            metric: query["metric"].as_str().unwrap_or(M::DEFAULT_METRIC).to_owned(),
            aggregate: match query["aggregate"].as_str() {
                Some("max") => Aggregate::Max,
                Some("total") => Aggregate::Total,
                Some("proven") => Aggregate::Proven,
                _ => Aggregate::Average,
            },
            min_games: number("min_games").unwrap_or(1),
            players: parse::<Option<_>>(query["players"].clone()).unwrap_or_default(),
        };
        let paging =
            Paging { limit: number("limit").unwrap_or(20), cursor: parse(query["cursor"].clone()) };
        LeaderboardQuery { board, around: parse(query["around"].clone()), paging }
    }

    async fn board<M: Mode>(&self, query: Value) -> Board {
        let board =
            self.service.rankings.leaderboard(&self.board_query::<M>(&query)).await.unwrap();
        Board {
            players: board.players,
            average: board.average.map(|mean| mean.0),
            items: board.page.items,
            next: board.page.next,
        }
    }
}

struct Board {
    players: i64,
    average: Option<i64>,
    items: Vec<LeaderboardRow>,
    next: Option<String>,
}

fn clock(now: &Arc<AtomicI64>) -> Clock {
    let now = Arc::clone(now);
    Clock::new(move || now.load(Ordering::Relaxed).into())
}

fn own_outcome(game: &GameSummary) -> Option<Outcome> {
    let own = game.results.iter().find(|result| Some(result.seat) == game.you);
    own.map(|result| result.verdict.outcome)
}
