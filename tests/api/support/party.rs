use super::{Client, Game, Server, Value};

/// A game of any mode that has started, with a client for each of its people.
pub struct Party(Vec<Game>);

impl Party {
    /// Guests sign up and join for as long as the game waits.
    pub fn gather(server: &Server, host: &Client, mode: &str, setup: Value) -> Self {
        let mut games = vec![host.create(mode, setup)];
        while games[games.len() - 1].now["status"] == "waiting" {
            let guest = server.sign_up(&format!("guest {}", rand::random::<u64>()));
            games.push(games[0].joined_by(&guest));
        }
        Self(games)
    }

    /// The game as it stands for the person in this seat.
    pub fn seat(&mut self, seat: &Value) -> &mut Game {
        let version = self.latest()["version"].clone();
        let game = self.0.iter_mut().find(|game| game.now["you"] == *seat).unwrap();
        if game.now["version"] != version {
            game.now = game.read();
        }
        game
    }

    /// The game as it stands for the person whose turn it is, until it is finished.
    pub fn in_turn(&mut self) -> Option<&mut Game> {
        let seat = self.latest()["to_act"].clone();
        (!seat.is_null()).then(|| self.seat(&seat))
    }

    pub fn people(&self) -> &[Game] {
        &self.0
    }

    fn latest(&self) -> &Value {
        self.0.iter().map(|game| &game.now).max_by_key(|now| now["version"].as_u64()).unwrap()
    }
}
