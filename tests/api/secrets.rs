//! A whole game between two people and a computer, in which each is told only what the rules allow.

use std::collections::BTreeMap;

use crate::support::*;

/// Works out from a seat's own steps what it may know, version by version.
struct Auditor {
    seat: Value,
    /// Each cell that the hero stood on, with the version at which it first did.
    trail: BTreeMap<(u64, u64), u64>,
    /// Each seat that lost its city, with the version.
    homeless: Vec<(Value, u64)>,
    /// The version from which no person is alive, or the game is over.
    fog_lifts: u64,
    sightings: usize,
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn cell(place: &Value) -> (u64, u64) {
    (number(&place["row"]), number(&place["col"]))
}

impl Auditor {
    fn new(first_view: &Value, seat: &Value, history: &[Value]) -> Self {
        let trail = [(cell(&first_view["hero"]), 0)].into();
        let fog_lifts = number(&history.last().unwrap()["version"]);
        let mut auditor =
            Self { seat: seat.clone(), trail, homeless: Vec::new(), fog_lifts, sightings: 0 };
        let mut people_alive = 2;
        for (version, event) in (1..)
            .zip(history)
            .flat_map(|(v, turn)| list(&turn["events"]).iter().map(move |e| (v, e)))
        {
            match text(&event["type"]) {
                "moved" if event["seat"] == *seat => {
                    _ = auditor.trail.entry(cell(event)).or_insert(version);
                }
                "city_destroyed" => auditor.homeless.push((event["seat"].clone(), version)),
                "eliminated" if number(&event["seat"]) < 2 => people_alive -= 1,
                _ => {}
            }
            if people_alive == 0 {
                auditor.fog_lifts = auditor.fog_lifts.min(version);
            }
        }
        auditor
    }

    fn sees(&self, (row, col): (u64, u64), version: u64) -> bool {
        let is_near = |(&(r, c), &since): (&(u64, u64), &u64)| {
            since <= version && r.abs_diff(row) <= 1 && c.abs_diff(col) <= 1
        };
        version >= self.fog_lifts || self.trail.iter().any(is_near)
    }

    fn sees_hero(&self, seat: &Value, place: &Value, version: u64) -> bool {
        self.sees(cell(place), version)
            || self.homeless.iter().any(|(who, since)| who == seat && *since <= version)
    }

    fn check_events(&mut self, events: &Value, version: u64) {
        for event in list(events) {
            let is_own = event["seat"] == self.seat;
            let allowed = match text(&event["type"]) {
                "rolled" | "bought" | "income" => is_own,
                "moved" => self.sees_hero(&event["seat"], event, version),
                "battle" => self.sees(cell(event), version),
                "sent_home" => list(events).iter().any(|other| other["type"] == "battle"),
                other => ["turn_ended", "city_destroyed", "eliminated"].contains(&other),
            };
            assert!(allowed, "seat {} was told {event} at version {version}", self.seat);
            self.sightings += usize::from(event["type"] == "moved" && !is_own);
        }
    }

    fn check_game(&mut self, game: &Value) {
        let (version, view) = (number(&game["version"]), &game["view"]);
        self.check_events(&game["events"], version);
        assert!(
            game["status"] == "finished" || (game["seed"].is_null() && game["result"].is_null())
        );
        assert!(game["to_act"] == self.seat || (view["die"].is_null() && view["steps_left"] == 0));
        for layer in ["terrain", "subtype"] {
            let codes = list(&view["board"][layer]).iter().flat_map(|row| text(row).chars());
            assert!(
                (0..)
                    .zip(codes)
                    .all(|(n, code)| (code != '0') == self.sees((n / 20, n % 20), version))
            );
        }
        for rival in list(&view["rivals"]) {
            let fields: Vec<_> = rival.as_object().unwrap().keys().collect();
            assert_eq!(fields, ["seat", "alive", "has_city", "hero", "city", "soldiers"]);
            assert!(rival["city"].is_null() || self.sees(cell(&rival["city"]), version));
            assert_eq!(rival["hero"].is_null(), rival["soldiers"].is_null());
            assert!(
                rival["hero"].is_null() || self.sees_hero(&rival["seat"], &rival["hero"], version)
            );
        }
    }
}

#[test]
fn no_response_past_version_history_page_or_stream_message_tells_a_seat_what_is_hidden_from_it() {
    let server = Server::start();
    let setup = json!({"opponents": ["human", "expert"], "max_rounds": 150});
    let host = server.sign_up("Ana").create("vecindad", setup);
    let mut games = [host.joined_by(&server.sign_up("Beto")), host];
    games.reverse();
    let streams = games
        .each_ref()
        .map(Game::stream)
        .map(|stream| std::thread::spawn(|| stream.collect::<Vec<_>>()));
    let mut told = games.each_ref().map(|game| vec![game.read()]);
    while let Some(seat) = games[0].read()["to_act"].as_u64().map(|seat| usize::from(seat == 1)) {
        let game = &mut games[seat];
        game.now = game.read();
        told[seat].push(game.act(game.any_action()).clone());
        told[1 - seat].push(games[1 - seat].read());
    }

    let mut sightings = 0;
    for ((game, responses), stream) in games.iter().zip(told).zip(streams) {
        let (history, messages) = (game.history(), stream.join().unwrap());
        let mut auditor = Auditor::new(&responses[0]["view"], &game.now["you"], list(&history));
        assert_eq!(messages.last().unwrap()["status"], "finished");
        responses.iter().chain(&messages).for_each(|shown| auditor.check_game(shown));
        for turn in list(&history) {
            assert_eq!(turn["action"].is_null(), turn["seat"] != auditor.seat);
            auditor.check_events(&turn["events"], number(&turn["version"]));
        }
        let watcher = game.shared();
        for item in
            list(&watcher.client.all_pages(&format!("{}/history?views=true&limit=100", game.path)))
        {
            let version = watcher.version(&item["version"]);
            assert_eq!(item["view"], version["view"]);
            auditor.check_game(&version);
        }
        sightings += auditor.sightings;
    }
    assert!(sightings > 0, "no one ever saw a rival, so little was tested");
}

/// Less what differs between any two games.
fn anonymous(value: &Value) -> Value {
    let is_own = |name: &str| ["id", "at", "deadline"].contains(&name) || name.ends_with("ed_at");
    match value {
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !is_own(name))
            .map(|(name, inner)| (name, anonymous(inner)))
            .collect(),
        Value::Array(items) => items.iter().map(anonymous).collect(),
        other => other.clone(),
    }
}

#[test]
fn what_a_rival_does_in_the_fog_changes_no_answer_about_a_save() {
    let told = [json!({"type": "roll"}), json!({"type": "buy", "item": "soldier"})].map(|hidden| {
        let server = Server::start();
        let ana = server.sign_up("Ana");
        let mut game = ana.create("vecindad", json!({"opponents": ["human"], "seed": "twins"}));
        let mut rival = game.joined_by(&server.sign_up("Beto"));
        game.play("end_turn");
        rival.act(hidden.clone());
        rival.label(json!(hidden.to_string())).expect(200);
        rival.play("end_turn");

        let mut answers = vec![
            game.label(json!("mine")).json(),
            ana.get("/v1/games?your_turn=true&order=deadline").json(),
        ];
        answers.extend(ana.stream("/v1/stream").next());
        for reader in [game.shared(), game] {
            answers.extend(
                (0..=4).map(|version| reader.version(version)).chain(reader.stream().next()),
            );
            let routes = [
                ("GET", ""),
                ("GET", "/history?views=true"),
                ("GET", "/export"),
                ("POST", "/forks"),
            ];
            answers.extend(routes.map(|(method, route)| reader.ask(method, route).json()));
        }
        (anonymous(&json!(answers)), rival.version(3)["view"].clone())
    });
    assert_eq!(told[0].0, told[1].0);
    assert_ne!(told[0].1, told[1].1, "the two games did not differ");
}
