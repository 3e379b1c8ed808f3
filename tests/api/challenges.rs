//! Challenges and the daily game. What happens as they close is tested with a clock, in the service.

use crate::support::*;

pub fn make(maker: &Client, mode: &str, body: Value) -> (Value, String) {
    let answer = maker.post(&format!("/v1/{mode}/challenges"), body);
    (json!({"challenge": answer.expect(201)["id"]}), answer.header("location").unwrap().to_owned())
}

pub fn in_seconds(seconds: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_secs(seconds)).to_string()
}

#[test]
fn everyone_gets_the_same_games_once_and_the_board_totals_them_apart_from_the_other_boards() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    for mode in solo_modes() {
        let mut example = examples(&format!("/v1/{mode}/challenges")).remove(0);
        example["games"] = 2.into();
        let (entry, path) = make(&ana, mode, example);
        let [mut anas, mut betos] =
            [&ana, &beto].map(|player| [(); 2].map(|()| player.create(mode, entry.clone())));
        let hashes = server.visitor().get(&path).expect(200)["seed_sha256"].clone();
        for (number, (one, other)) in anas.iter_mut().zip(&mut betos).enumerate() {
            assert_eq!(
                json!([
                    one.now["seed_sha256"],
                    one.now["challenge_game"],
                    one.now["unranked_reason"]
                ]),
                json!([hashes[number], number + 1, "challenge"])
            );
            one.play_while(|game| game["version"].as_u64() < Some(12));
            other.play_while(|game| game["version"].as_u64() < Some(12));
            assert_eq!(one.now["view"], other.now["view"]);
            if !one.is_finished() {
                one.play("quit");
            }
            assert!(one.now["seed"].is_null() && one.read()["seed"].is_null());
            one.ask("GET", "/export").expect_problem(409, "still_secret");
            one.try_fork(json!({})).expect_problem(409, "still_secret");
        }
        assert_ne!(hashes[0], hashes[1]);
        anas[0].ask("DELETE", "").expect(204);
        ana.post(&format!("/v1/{mode}/games"), entry.clone()).expect_problem(409, "already_played");

        let board =
            server.visitor().get(&format!("{path}?players={},{}", ana.id, cris.id)).expect(200);
        let value = |game: &Game| {
            let result = &game.now["your_result"];
            result["stats"]
                .get(text(&board["metric"]))
                .unwrap_or(&result["score"])
                .as_f64()
                .unwrap()
        };
        let total = value(&anas[0]) + value(&anas[1]);
        assert_eq!(
            json!([
                board["players"],
                board["average_across_players"],
                board["items"][0]["games"],
                board["seeds"]
            ]),
            json!([1, total, 2, null])
        );
        assert_eq!(ana.get(&format!("/v1/{mode}/stats")).expect(200)["games"], 0);
        assert!(
            ana.with_header("Accept", "text/plain").get(&path).text.contains(&entry.to_string())
        );
    }
    make(&beto, "soldados", json!({"name": "Never played"}));
    assert_eq!(column(&beto.all_pages("/v1/challenges?limit=3"), "/played"), json!([0, 2, 2, 2]));
    assert_eq!(cris.all_pages("/v1/challenges?"), json!([]));
    server.assert_clean();

    ana.send("DELETE", "/v1/me", "").expect(204);
    assert!(beto.all_pages("/v1/challenges?")[1]["maker"].is_null());
    eventually(|| server.sql().texts("SELECT name FROM players").len() == 2);
    server.assert_clean();
}

/// Requests for the same challenge, and for a daily game that no one has asked for yet.
pub fn assert_races_give_each_game_once(servers: &[&Server]) {
    let ana = servers[0].sign_up("Ana");
    let anywhere = |n: usize| ana.at(servers[n % servers.len()]);
    let made = in_parallel(6, |n| {
        make(&anywhere(n).with_key("make"), "soldados", json!({"name": "Race", "games": 5}))
    });
    assert!(made.iter().all(|one| *one == made[0]));
    let entry = &made[0].0;
    let retries =
        in_parallel(6, |n| anywhere(n).with_key("enter").create("soldados", entry.clone()).now);
    assert!(retries.iter().all(|game| *game == retries[0]));
    let answers = in_parallel(10, |n| anywhere(n).post("/v1/soldados/games", entry.clone()).json());
    let mut numbers: Vec<_> =
        answers.iter().filter_map(|game| game["challenge_game"].as_u64()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, [2, 3, 4, 5]);
    assert_eq!(ana.with_key("enter").create("soldados", entry.clone()).now, retries[0]);
    ana.with_key("enter").post("/v1/soldados/games", json!({})).expect_problem(422, "key_reused");
    ana.with_key("make")
        .post("/v1/soldados/challenges", json!({"name": "Other"}))
        .expect_problem(422, "key_reused");

    let day = |n| anywhere(n).get("/v1/vecindad/daily?date=2024-02-29").expect(200);
    let days = in_parallel(8, day);
    servers[0].crash_and_restart();
    assert!(days.iter().all(|board| *board == day(0)) && days[0]["seeds"][0].is_string());
    servers[0].assert_clean();
}

#[test]
fn under_races_and_retries_each_challenge_and_each_of_its_games_is_made_once() {
    assert_races_give_each_game_once(&[&Server::start()]);
}

#[test]
fn only_choices_that_leave_the_dice_alone_go_with_a_challenge() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let (entry, _) =
        make(&ana, "xochimilco", json!({"name": "Clase", "setup": {"language": "es"}}));
    let with = |field: &str, value: Value| {
        let mut body = entry.clone();
        body[field] = value;
        body
    };
    for (field, value) in [("seed", json!(1)), ("ranked", json!(true)), ("rules_version", json!(1))]
    {
        ana.post("/v1/xochimilco/games", with(field, value))
            .expect_invalid(field, "only: hero, language");
    }
    ana.post("/v1/xochimilco/games", with("daily", json!(true)))
        .expect_invalid("daily", "not both");
    ana.post("/v1/soldados/games", json!({"daily": true, "rows": 12}))
        .expect_invalid("rows", "leave `rows` out");
    ana.post("/v1/soldados/games", entry.clone()).expect_problem(404, "not_found");
    let hero = list(&DOCUMENT["components"]["schemas"]["XochimilcoHeroId"]["enum"]).last().unwrap();
    let [one, other] = [
        ana.create("xochimilco", with("hero", hero.clone())),
        beto.create("xochimilco", with("language", json!("en"))),
    ];
    assert_eq!(one.now["setup"], json!({"hero": hero, "language": "es"}));
    assert_eq!(
        (&other.now["setup"]["language"], &other.now["seed_sha256"]),
        (&json!("en"), &one.now["seed_sha256"])
    );
    assert_eq!(ana.create("soldados", json!({"daily": false})).now["ranked"], true);
}

#[test]
fn a_challenge_is_bounded_in_size_time_and_number() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (field, value, words) in [
        ("name", json!(" "), "needs a name"),
        ("name", json!("\u{200B}"), "needs a name"),
        ("name", json!("a\u{1b}[2J"), "U+001B"),
        ("games", json!(21), "from 1 to 20"),
        ("closes_at", json!(in_seconds(-60)), "within the next 90 days"),
        ("closes_at", json!(in_seconds(91 * 24 * 60 * 60)), "within the next 90 days"),
        ("closes_at", json!("2030-01-01T12:00"), "with its zone"),
        ("closes_at", json!("2030-01-01"), "with its zone"),
        ("setup", json!({"opponents": ["human"]}), "are solo"),
    ] {
        let mut body = json!({"name": "Club"});
        body[field] = value;
        ana.post("/v1/vecindad/challenges", body).expect_invalid(field, words);
    }
    let statuses = in_parallel(24, |_| {
        ana.post("/v1/soldados/challenges", json!({"name": "Club", "closes_at": in_seconds(3600)}))
            .status
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 20);
    ana.post("/v1/vecindad/challenges", json!({"name": "Club"}))
        .expect_problem(409, "too_many_challenges");

    server.sql().run("UPDATE challenges SET closes_at = 1 WHERE id = 20");
    let closed = ana.all_pages("/v1/challenges?")[0].clone();
    ana.post("/v1/soldados/games", json!({"challenge": closed["id"]}))
        .expect_problem(409, "challenge_closed");
    assert_eq!(
        ana.create("soldados", json!({"seed": closed["seeds"][0]})).now["seed_sha256"],
        closed["seed_sha256"][0]
    );
    make(&ana, "vecindad", json!({"name": "Room for one"}));
}

#[test]
fn the_daily_game_is_a_challenge_of_its_day_and_days_to_come_give_nothing_away() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        let mut game = ana.create(mode, json!({"daily": true}));
        let (day, daily) =
            (text(&game.now["created_at"])[..10].to_owned(), format!("/v1/{mode}/daily"));
        game.play("quit");
        let board = server.visitor().get(&format!("{daily}?date={day}")).expect(200);
        assert_eq!(
            json!([board["id"], board["date"], board["games"], board["maker"]]),
            json!([game.now["challenge"], day, 1, null])
        );
        assert_eq!(
            ana.get(&format!("/v1/{mode}/challenges/{}", text(&board["id"]))).expect(200)["seed_sha256"]
                [0],
            game.now["seed_sha256"]
        );
        assert!(text(&ana.get(&daily).expect(200)["date"]) >= &day[..]);
        ana.get(&format!("{daily}?date=9999-12-31")).expect_problem(404, "not_found");
        for (bad, words) in
            [("25/12/2026", "the year first"), ("2026-02-30", "a date"), ("1969-12-31", "1970")]
        {
            ana.get(&format!("{daily}?date={bad}")).expect_invalid("date", words);
        }
    }
}

#[test]
fn a_past_day_that_no_one_played_reads_the_same_each_time_and_stores_nothing() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let on = |mode: &str, date: &str| ana.get(&format!("/v1/{mode}/daily?date={date}"));
    let past = on("soldados", "2001-02-03").expect(200);
    assert_eq!(
        json!([past["closed"], past["items"], past["date"]]),
        json!([true, [], "2001-02-03"])
    );
    assert_eq!(on("soldados", "2001-02-03").expect(200), past);
    assert_eq!(
        ana.get(&format!("/v1/soldados/challenges/{}", text(&past["id"]))).expect(200),
        past
    );
    for other in
        [on("soldados", "2001-02-04"), on("vecindad", "2001-02-03"), on("soldados", "1970-01-01")]
    {
        assert_ne!(other.expect(200)["seeds"], past["seeds"]);
    }
    ana.post("/v1/soldados/games", json!({"challenge": past["id"]}))
        .expect_problem(409, "challenge_closed");
    for date in ["-9999-01-01", "0000-01-01", "1969-12-31"] {
        on("soldados", date).expect_invalid("date", "1970");
    }
    assert_eq!(server.sql().texts("SELECT name FROM challenges"), [""; 0]);
}
