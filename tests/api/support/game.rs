use super::{Client, Response, Stream, Value, json, list, text};

/// A game as one client last saw it.
#[derive(Clone)]
pub struct Game {
    pub client: Client,
    pub path: String,
    pub now: Value,
}

impl Game {
    pub fn new(client: &Client, now: Value) -> Self {
        let path = format!("/v1/{}/games/{}", text(&now["mode"]), text(&now["id"]));
        Self { client: client.clone(), path, now }
    }

    pub fn actions(&self) -> String {
        format!("{}/actions", self.path)
    }

    pub fn attempt(&self, action: Value) -> Response {
        self.client.post(&self.actions(), action)
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) -> &Value {
        self.now = self.attempt(action).expect(200);
        &self.now
    }

    /// An action that has no fields.
    #[track_caller]
    pub fn play(&mut self, kind: &str) -> &Value {
        self.act(json!({"type": kind}))
    }

    pub fn read(&self) -> Value {
        self.client.get(&self.path).expect(200)
    }

    pub fn stream(&self) -> Stream {
        self.client.stream(&format!("{}/stream", self.path))
    }

    pub fn join(&self, guest: &Client) -> Response {
        guest.send("POST", &format!("{}/join", self.path), "")
    }

    #[track_caller]
    pub fn joined_by(&self, guest: &Client) -> Self {
        Self::new(guest, self.join(guest).expect(200))
    }

    pub fn history(&self) -> Value {
        self.client.all_pages(&format!("{}/history?limit=100", self.path))
    }

    /// The same game, as another client reaches it.
    pub fn for_client(&self, client: &Client) -> Self {
        Self::new(client, self.now.clone())
    }

    /// A route under the game's own.
    pub fn ask(&self, method: &str, route: &str) -> Response {
        self.client.send(method, &format!("{}{route}", self.path), "")
    }

    #[track_caller]
    pub fn version(&self, version: impl std::fmt::Display) -> Value {
        self.ask("GET", &format!("/versions/{version}")).expect(200)
    }

    pub fn offer(&self, offer: Value) -> Response {
        self.client.post(&format!("{}/offers", self.path), offer)
    }

    pub fn decline_invitation(&self, invitee: &Client) -> Response {
        invitee.send("DELETE", &format!("/v1/invitations/{}", text(&self.now["id"])), "")
    }

    pub fn try_undo(&self, body: Value) -> Response {
        self.client.post(&format!("{}/undo", self.path), body)
    }

    #[track_caller]
    pub fn undo(&mut self, body: Value) -> &Value {
        self.now = self.try_undo(body).expect(200);
        &self.now
    }

    pub fn try_fork(&self, body: Value) -> Response {
        self.client.post(&format!("{}/forks", self.path), body)
    }

    #[track_caller]
    pub fn fork(&self, body: Value) -> Self {
        Self::new(&self.client, self.try_fork(body).expect(201))
    }

    #[track_caller]
    pub fn export(&self) -> Value {
        self.ask("GET", "/export").expect(200)
    }

    pub fn label(&self, label: Value) -> Response {
        self.client.send("PATCH", &self.path, json!({"label": label}).to_string())
    }

    /// The game for someone who has its share token.
    #[track_caller]
    pub fn shared(&self) -> Self {
        self.for_client(
            &self.client.with_token(text(&self.ask("POST", "/share").expect(200)["token"])),
        )
    }

    pub fn is_finished(&self) -> bool {
        self.now["status"] == "finished"
    }

    /// Some legal action other than quitting, which varies with the version.
    pub fn any_action(&self) -> Value {
        let (_quit, options) = list(&self.now["legal_actions"]).split_last().unwrap();
        let scrambled =
            self.now["version"].as_u64().unwrap().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let mut action = options[usize::try_from(scrambled).unwrap() % options.len()].clone();
        if action["type"] == "answer" {
            action["value"] = solve_sum(text(&self.now["view"]["encounter"]["question"])).into();
        }
        action
    }

    pub fn play_while(&mut self, go_on: impl Fn(&Value) -> bool) {
        while !self.is_finished() && go_on(&self.now) {
            self.act(self.any_action());
        }
    }

    pub fn play_to_the_end(&mut self) -> &Value {
        self.play_while(|_| true);
        &self.now["result"]
    }
}

/// Works out a bare sum, and guesses at any other riddle.
pub fn solve_sum(question: &str) -> u32 {
    let words: Vec<&str> = question.split(' ').collect();
    match (words[0].parse::<u32>(), words[1], words[2].parse::<u32>()) {
        (Ok(a), "+", Ok(b)) => a + b,
        (Ok(a), "-", Ok(b)) => a - b,
        (Ok(a), "×", Ok(b)) => a * b,
        (Ok(a), "÷", Ok(b)) => a / b,
        _ => 7,
    }
}
