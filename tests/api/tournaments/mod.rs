//! Tournaments. No-shows take time, so they are tested with a clock, in the service.

mod entry;
mod rounds;

use crate::support::*;

const ALL: &str = "/v1/vecindad/tournaments";

/// A tournament, with its maker and the players who have joined it.
struct Event {
    path: String,
    maker: Client,
    players: Vec<Client>,
}

impl Event {
    fn open(server: &Server, players: usize, mut body: Value) -> Self {
        let maker = server.sign_up("Maestra");
        body["name"] = "=Copa".into();
        let path = format!("{ALL}/{}", text(&maker.post(ALL, body).expect(201)["id"]));
        let players = (0..players).map(|number| server.sign_up(&format!("P{number}")));
        let event = Self { path, maker, players: players.collect() };
        for player in &event.players {
            event.ask(player, "POST", "/players").expect(200);
        }
        event
    }

    fn started(server: &Server, players: usize, body: Value) -> Self {
        let event = Self::open(server, players, body);
        assert_eq!(event.ask(&event.maker, "POST", "/start").expect(200)["round"], 1);
        event
    }

    fn ask(&self, client: &Client, method: &str, route: &str) -> Response {
        client.send(method, &format!("{}{route}", self.path), "")
    }

    fn read(&self) -> Value {
        self.maker.get(&self.path).expect(200)
    }

    fn pairings(&self) -> Value {
        self.maker.all_pages(&format!("{}/games?limit=7", self.path))
    }

    /// A pairing's game, as the later of its two players to have signed up has it.
    fn for_the_weaker(&self, pairing: &Value) -> Game {
        let ids = column(&pairing["seats"], "/player/id");
        let weaker =
            self.players.iter().rfind(|player| list(&ids).contains(&json!(player.id))).unwrap();
        Game::new(
            weaker,
            weaker.get(&format!("/v1/vecindad/games/{}", text(&pairing["game"]))).expect(200),
        )
    }

    fn games_under_way(&self) -> Vec<Game> {
        let pairings = self.pairings();
        let under_way = list(&pairings)
            .iter()
            .filter(|pairing| pairing["finished"] == false && pairing["game"].is_string());
        under_way.map(|pairing| self.for_the_weaker(pairing)).collect()
    }

    /// The weaker player quits each game.
    fn play_to_the_end(&self) -> Value {
        eventually(|| {
            for mut game in self.games_under_way() {
                game.play("quit");
            }
            self.read()["status"] == "finished"
        });
        self.read()
    }
}
