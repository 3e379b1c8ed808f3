//! `Idempotency-Key`.

use crate::support::*;

const GAMES: &str = "/v1/vecindad/games";

fn end_turn() -> Value {
    json!({"type": "end_turn"})
}

/// For a game's first action.
#[track_caller]
fn assert_applied_afresh(response: &Response) {
    assert_eq!(response.expect(200)["version"], 1);
    assert_eq!(response.header("idempotent-replayed"), None);
}

#[test]
fn a_retried_end_turn_plays_one_turn_even_across_a_restart() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let send = || game.client.with_key("turn-1").post(&game.actions(), end_turn());
    let first = send();
    assert_eq!(first.header("idempotent-replayed"), None);
    let second = send();
    server.crash_and_restart();
    for retry in [second, send()] {
        assert_eq!(retry.header("idempotent-replayed"), Some("true"));
        assert_eq!(retry.expect(200), first.expect(200));
    }
    assert_eq!(game.read()["view"]["round"], 2);
}

#[test]
fn simultaneous_tries_with_one_key_are_applied_once() {
    let server = Server::start();
    let ana = server.sign_up("Ana").with_key("once");
    let created = in_parallel(10, |_| ana.post(GAMES, json!({})).expect(201));
    assert!(created.iter().all(|game| *game == created[0]));
    let game = Game::new(&ana, created[0].clone());
    assert_eq!(
        in_parallel(10, |_| game.attempt(end_turn()).expect(200)["version"].clone()),
        vec![json!(1); 10]
    );
}

#[test]
fn a_replay_shows_the_game_as_it_stands_with_the_first_events_whatever_the_expected_version() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let (keyed, path) =
        (game.client.with_key("k"), format!("{}?expected_version=0", game.actions()));
    let first = keyed.post(&path, json!({"type": "roll"})).expect(200);
    game.play("quit");
    let replay = keyed.post(&path, json!({"type": "roll"})).expect(200);
    assert_eq!((&replay["version"], &replay["events"]), (&json!(2), &first["events"]));
}

#[test]
fn a_key_is_matched_by_meaning_whether_quoted_or_bare() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let send = |key, body| game.client.with_key(key).send("POST", &game.actions(), body);
    send("k", r#"{"type":"buy","item":"soldier"}"#).expect(200);
    let respelled = send("\"k\"", r#"{"quantity":"1", "item":"SOLDIER", "type":"buy"}"#);
    assert_eq!(respelled.header("idempotent-replayed"), Some("true"));
    let reused = send("k", r#"{"type":"roll"}"#).expect_problem(422, "key_reused");
    assert_eq!(reused["field"], "Idempotency-Key");
}

#[test]
fn a_refusal_does_not_use_up_its_key() {
    let server = Server::start();
    let game = server.sign_up("Ana").with_key("k").create("vecindad", json!({}));
    game.attempt(json!({"type": "buy", "item": "mine"})).expect_problem(409, "not_enough_gold");
    assert_applied_afresh(&game.attempt(end_turn()));
}

#[test]
fn a_retried_creation_makes_one_game_and_another_setup_is_key_reused() {
    let server = Server::start();
    let ana = server.sign_up("Ana").with_key("new");
    let first = ana.post(GAMES, json!({}));
    server.crash_and_restart();
    let retry = ana.post(GAMES, json!({"opponents": ["classic"], "ranked": true}));
    assert_eq!(
        (retry.expect(201), retry.header("location")),
        (first.expect(201), first.header("location"))
    );
    assert_eq!(retry.header("idempotent-replayed"), Some("true"));
    for other in [json!({"max_rounds": 5}), json!({"seed": "s"}), json!({"ranked": false})] {
        ana.post(GAMES, other).expect_problem(422, "key_reused");
    }
    assert_eq!(list(&ana.all_pages("/v1/games?")).len(), 1);
}

#[test]
fn keys_belong_to_a_player_and_for_actions_to_a_game() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let games = [
        ana.with_key("k").create("vecindad", json!({})),
        beto.with_key("k").create("vecindad", json!({})),
    ];
    assert_ne!(games[0].path, games[1].path);
    let second = ana.create("vecindad", json!({}));
    for path in [games[0].actions(), second.actions()] {
        assert_applied_afresh(&ana.with_key("k").post(&path, end_turn()));
    }
}

#[test]
fn a_key_has_1_to_255_characters() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    ana.with_key(&"k".repeat(255)).post(GAMES, json!({})).expect(201);
    for key in ["\"\"", &"k".repeat(256)] {
        ana.with_key(key).post(GAMES, json!({})).expect_invalid("Idempotency-Key", "1 to 255");
    }
}

const RANDOM_KEY: &str = "5f0c2d8e-3b57-4a96-8c1e-7d24f9b06a13";

#[test]
fn a_retried_sign_up_gets_the_same_token_which_is_stored_nowhere_and_nor_is_its_key() {
    let server = Server::start();
    let sign_up =
        || server.visitor().with_key(RANDOM_KEY).post("/v1/players", json!({"name": "Ana"}));
    let tries = in_parallel(6, |_| sign_up());
    let firsts = tries.iter().filter(|answer| answer.header("idempotent-replayed").is_none());
    assert_eq!(firsts.count(), 1);
    server.crash_and_restart();
    let session = sign_up().expect(201);
    assert!(tries.iter().all(|answer| answer.expect(201) == session));

    let in_hex = server.in_dialect(
        "SELECT lower(hex(hash) || hex(salt)) FROM tokens",
        "SELECT encode(hash || salt, 'hex') FROM tokens",
    );
    let (stored, token) = (server.sql().texts(in_hex).concat(), text(&session["token"]));
    for secret in [token.to_owned(), hex::encode(token), hex::encode(RANDOM_KEY)] {
        assert!(!stored.is_empty() && !stored.contains(&secret));
    }
    server.visitor().with_token(token).send("DELETE", "/v1/tokens/current", "").expect(204);
    sign_up().expect_problem(409, "name_taken");
}

#[test]
fn a_guess_at_a_sign_ups_key_or_password_gets_no_token() {
    let server = Server::start();
    let sign_up = |key: &str, body: Value| server.visitor().with_key(key).post("/v1/players", body);
    sign_up("123456789012345", json!({"name": "Ana"}))
        .expect_invalid("Idempotency-Key", "at least 16");
    let ana = sign_up(RANDOM_KEY, json!({"name": "Ana"})).expect(201);
    sign_up(&RANDOM_KEY.replace('5', "6"), json!({"name": "Ana"}))
        .expect_problem(409, "name_taken");
    assert_ne!(sign_up(RANDOM_KEY, json!({"name": "Eva"})).expect(201)["token"], ana["token"]);

    let beto = |password: &str| json!({"name": "Beto", "password": password});
    let first = sign_up(RANDOM_KEY, beto("trajinera azul")).expect(201);
    for other in [beto("trajinera roja"), json!({"name": "Beto"})] {
        sign_up(RANDOM_KEY, other).expect_problem(409, "name_taken");
    }
    assert_eq!(sign_up(RANDOM_KEY, beto("trajinera azul")).expect(201), first);
}

#[test]
fn a_key_gives_nothing_to_a_player_who_has_left_or_deleted_the_game() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    let host = ana.create("vecindad", json!({"opponents": ["human", "human"]}));
    let quit =
        |player: &Client| player.with_key("bye").post(&host.actions(), json!({"type": "quit"}));
    host.joined_by(&beto);
    quit(&beto).expect(200);
    let [deleted, _] = [&cris, &dora].map(|guest| host.joined_by(guest));
    quit(&cris).expect(200);
    deleted.ask("DELETE", "").expect(204);
    assert_eq!(host.clone().play("quit")["status"], "finished");
    for gone in [&beto, &cris] {
        quit(gone).expect_problem(404, "not_found");
    }
}
