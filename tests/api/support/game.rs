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
        self.client.stream(&self.path)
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
