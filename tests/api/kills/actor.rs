//! One client that writes, and what it has been told.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ledger::Ledger;
use super::{Progress, SEED, kind_of};
use crate::support::*;

pub struct Actor<'a> {
    pub number: usize,
    pub dice: ChaCha8Rng,
    pub ledger: Ledger,
    pub visitor: Client,
    pub admin: Client,
    pub player: Client,
    pub receiver: Receiver,
    /// All of the player's, and the first of them is never deleted.
    pub games: Vec<Game>,
    /// The ids of invitations that were used once and then revoked.
    pub revoked_invites: Vec<Value>,
    progress: &'a Progress,
    restarts_checked: usize,
    kinds_made: BTreeSet<String>,
}

impl<'a> Actor<'a> {
    pub fn new(server: &Server, admin: &Client, progress: &'a Progress, number: usize) -> Self {
        let mut actor = Self {
            number,
            dice: ChaCha8Rng::seed_from_u64(SEED + 1 + number as u64),
            ledger: Ledger::default(),
            visitor: server.visitor(),
            admin: admin.clone(),
            player: server.visitor(),
            receiver: Receiver::start(),
            revoked_invites: Vec::new(),
            games: Vec::new(),
            progress,
            restarts_checked: 0,
            kinds_made: BTreeSet::new(),
        };
        actor.player = actor.sign_up();
        actor.create("soldados", json!({"ranked": false}));
        actor
    }

    /// For a name, a label, a password or a key.
    pub fn word(&mut self) -> String {
        format!("w{:020}", self.dice.random::<u64>())
    }

    pub fn sign_up(&mut self) -> Client {
        let (visitor, name) = (self.visitor.clone(), self.word());
        let session = self.write(&visitor, "POST", "/v1/players", json!({"name": name}));
        let player = visitor.with_token(text(&session["token"]));
        self.ledger.expect(&player, "/v1/me", 200, json!({"name": name}));
        player
    }

    pub fn create(&mut self, mode: &str, setup: Value) -> Game {
        self.add_game(&format!("/v1/{mode}/games"), setup)
    }

    pub fn add_game(&mut self, path: &str, body: Value) -> Game {
        let player = self.player.clone();
        let game = Game::new(&player, self.write(&player, "POST", path, body));
        self.note(&game);
        game
    }

    /// One of the player's games, as an answer has just shown it.
    pub fn note(&mut self, game: &Game) {
        self.ledger.expect_game(game);
        match self.games.iter_mut().find(|known| known.path == game.path) {
            Some(known) => *known = game.clone(),
            None => self.games.push(game.clone()),
        }
    }

    pub fn write(&mut self, client: &Client, method: &str, path: &str, body: Value) -> Value {
        self.write_or(None, client, method, path, body)
    }

    /// `if_done` is the refusal that a repeat gets when the try that was cut off had gone through.
    pub fn write_or(
        &mut self,
        if_done: Option<u16>,
        client: &Client,
        method: &str,
        path: &str,
        body: Value,
    ) -> Value {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let keyed = client.with_key(&self.word());
        let (response, is_repeat) = self.send(&keyed, method, path, &body);
        let went_through = response.status < 300 || (is_repeat && Some(response.status) == if_done);
        assert!(went_through, "{method} {path}: {response:?}");
        self.kinds_made.insert(kind_of(operation(method, path).unwrap()));
        self.progress.acknowledged.fetch_add(1, Ordering::SeqCst);
        response.expect(response.status)
    }

    pub fn get(&self, client: &Client, path: &str) -> Response {
        self.send(client, "GET", path, "").0
    }

    /// Says too whether it had to be sent more than once.
    fn send(&self, client: &Client, method: &str, path: &str, body: &str) -> (Response, bool) {
        let (restarts, mut is_repeat) = (|| self.progress.restarts.load(Ordering::SeqCst), false);
        loop {
            let before = restarts();
            if let Ok(response) = client.try_send(method, path, body) {
                return (response, is_repeat);
            }
            eventually(|| restarts() > before);
            is_repeat = true;
        }
    }

    /// Before a later write can cover up one that was lost.
    pub fn check_after_a_restart(&mut self) {
        let restarts = self.progress.restarts.load(Ordering::SeqCst);
        if std::mem::replace(&mut self.restarts_checked, restarts) < restarts {
            self.ledger.check(|reader, path| self.get(reader, path));
        }
    }

    /// Returns the kinds of write that it made.
    pub fn finish(self) -> BTreeSet<String> {
        self.ledger.check(Client::get);
        assert_eq!(list(&self.player.all_pages("/v1/games?limit=100")).len(), self.games.len());
        let invites = self.admin.all_pages("/v1/admin/invites?limit=100");
        for id in &self.revoked_invites {
            let invite = list(&invites).iter().find(|invite| invite["id"] == *id).unwrap();
            assert_eq!(json!([invite["status"], invite["used"]]), json!(["revoked", 1]));
        }
        self.kinds_made
    }
}
