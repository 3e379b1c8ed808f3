//! Accounts that are marked as programs, and rated games against the expert.

use std::collections::BTreeSet;

use crate::duels::under_way;
use crate::support::*;

fn program(server: &Server, name: &str) -> Client {
    server.sign_up_with(json!({"name": name, "program": true}))
}

fn against_the_expert() -> Value {
    json!({"variant": "plaza", "opponents": ["expert"], "rated": true})
}

#[test]
fn a_mark_is_for_good_and_shows_at_once_wherever_the_player_does() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    under_way(&ana, &beto)[1].play("quit");
    let [game, _] = under_way(&beto, &ana);
    assert_eq!(column(&game.read()["seats"], "/player/program"), json!([false, false]));

    assert_eq!(ana.patch("/v1/me", json!({"program": false})).expect(200)["program"], false);
    for _ in 0..2 {
        assert_eq!(ana.patch("/v1/me", json!({"program": true})).expect(200)["program"], true);
    }
    ana.patch("/v1/me", json!({"program": false})).expect_invalid("program", "for good");

    assert_eq!(column(&game.read()["seats"], "/player/program"), json!([false, true]));
    for (path, place) in [
        ("/v1/players?name=Ana".to_owned(), "/items/0/program"),
        ("/v1/vecindad/ratings".to_owned(), "/items/0/player/program"),
        (format!("/v1/players/{}/duels", beto.id), "/items/0/rival/program"),
    ] {
        assert_eq!(beto.get(&path).expect(200).pointer(place), Some(&json!(true)), "{path}");
    }
    let drawn = beto.with_header("Accept", "text/plain").get("/v1/vecindad/ratings").text;
    assert!(drawn.contains("Ana [program]") && !drawn.contains("Beto ["), "{drawn}");
    assert_eq!(beto.csv("/v1/vecindad/ratings")[1].last().unwrap(), "true");
}

#[test]
fn boards_and_ratings_count_people_or_programs_alone() {
    let server = Server::start();
    let admin = server.admin("Maestra");
    let (ana, bot, late) = (server.sign_up("Ana"), program(&server, "Bot"), server.sign_up("Late"));
    for player in [&ana, &bot, &late] {
        player.create("soldados", json!({})).play("quit");
        player.create("vecindad", against_the_expert()).play("quit");
    }
    late.patch("/v1/me", json!({"program": true})).expect(200);
    for suspended in [true, false] {
        admin
            .patch(&format!("/v1/admin/players/{}", bot.id), json!({"suspended": suspended}))
            .expect(200);
    }

    for board in [
        "soldados/leaderboard?",
        "soldados/leaderboard?aggregate=max&period=week&",
        "vecindad/ratings?",
    ] {
        for (programs, names) in [
            ("include", vec!["Ana", "Bot", "Late"]),
            ("exclude", vec!["Ana"]),
            ("only", vec!["Bot", "Late"]),
        ] {
            let path = format!("/v1/{board}programs={programs}&limit=1");
            let rows = ana.all_pages(&path);
            let listed: BTreeSet<_> =
                list(&rows).iter().map(|row| text(&row["player"]["name"])).collect();
            assert_eq!(
                (Vec::from_iter(listed), &rows[0]["rank"]),
                (names.clone(), &json!(1)),
                "{path}"
            );
            assert_eq!(ana.get(&path).expect(200)["players"], names.len(), "{path}");
            assert_eq!(ana.csv(&path).len(), 1 + names.len(), "{path}");
        }
    }
    ana.get("/v1/vecindad/ratings?programs=no").expect_invalid("programs", "exclude");
    server.assert_clean();
}

#[test]
fn the_queue_pairs_a_program_only_with_someone_who_would_play_anyone() {
    let server = Server::start();
    let queue = |player: &Client, opponents: Value| {
        player
            .post("/v1/vecindad/queue", json!({"pace": "slow", "opponents": opponents}))
            .expect(200)
    };
    let (ana, beto, eva) = (server.sign_up("Ana"), server.sign_up("Beto"), server.sign_up("Eva"));
    let [one, two, picky] = ["One", "Two", "Picky"].map(|name| program(&server, name));

    let [anas, ones, pickys] =
        [queue(&ana, Value::Null), queue(&one, Value::Null), queue(&picky, json!("people"))];
    assert_eq!(
        column(&json!([anas, ones, pickys]), "/status"),
        json!(["waiting", "waiting", "waiting"])
    );
    assert_eq!(queue(&two, Value::Null)["id"], ones["id"]);
    assert_eq!(queue(&beto, Value::Null)["id"], anas["id"]);

    let waiting = Game::new(&eva, queue(&eva, Value::Null));
    assert_eq!(queue(&eva, json!("people"))["id"], waiting.now["id"]);
    assert_eq!(queue(&eva, json!("anyone"))["id"], pickys["id"]);
    assert_eq!(waiting.read()["result"]["reason"], "cancelled");
    server.assert_clean();
}

#[test]
fn a_rated_game_against_the_expert_has_a_clock_and_a_drawn_seat_and_cannot_be_taken_back() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut asking_for_a_seat = against_the_expert();
    asking_for_a_seat["seat"] = 0.into();
    let mut seats = BTreeSet::new();
    for number in 0..40 {
        let keyed = ana.with_key(&number.to_string());
        let mut game = Game::new(&ana, keyed.create("vecindad", asking_for_a_seat.clone()).now);
        assert_eq!(keyed.create("vecindad", asking_for_a_seat.clone()).now["id"], game.now["id"]);
        assert!(
            game.now["your_turn"] == true
                && game.now["deadline"].is_string()
                && game.now["rated"] == true
        );
        game.play("end_turn");
        if seats.insert(game.now["you"].as_u64().unwrap()) {
            game.try_undo(json!({})).expect_problem(409, "not_solo");
            game.try_fork(json!({})).expect_problem(409, "still_secret");
            game.ask("GET", "/export").expect_problem(409, "still_secret");
            game.play_to_the_end();
            assert_eq!(server.verify(game.export().to_string()).0, 0);
            assert_eq!(game.version(0)["you"], game.now["you"]);
            let rematch = game.ask("POST", "/rematch").expect(200);
            assert!(rematch["your_turn"] == true && rematch["rated"] == true, "{rematch}");
        }
    }
    assert_eq!(seats.len(), 2);
    server.assert_clean();
}

#[test]
fn the_expert_is_rated_1800_and_even_an_unplayed_game_against_it_counts() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut game = ana.create("vecindad", against_the_expert());
    let change = game.play("quit")["your_result"]["rating_change"].as_f64().unwrap();
    // By Glicko-2, for 1500 ± 350 losing to 1800 ± 50.
    assert!((-71.5..-70.0).contains(&change), "{change}");
    assert_eq!(column(&game.now["result"]["seats"], "/unrated_reason"), json!([null, null]));
    assert_eq!(column(&ana.all_pages("/v1/vecindad/ratings?"), "/player/name"), json!(["Ana"]));
    let duels = ana.all_pages(&format!("/v1/players/{}/duels?", ana.id));
    assert_eq!((&duels[0]["rival"], &duels[0]["rival_bot"]), (&Value::Null, &json!("expert")));

    for (field, value, named) in [
        ("seed", json!("mine"), "seed"),
        ("turn_seconds", json!(5), "turn_seconds"),
        ("max_rounds", json!(1), "max_rounds"),
        ("listed", json!(true), "listed"),
        ("opponents", json!(["classic"]), "rated"),
    ] {
        let mut setup = against_the_expert();
        setup[field] = value;
        ana.post("/v1/vecindad/games", setup).expect_invalid(named, "");
    }
    ana.post("/v1/vecindad/games", json!({"seat": 1})).expect_invalid("seat", "expert");
}
