//! Every error is a problem document, and they come in a fixed order.

use crate::support::*;

#[test]
fn a_missing_or_unknown_token_is_unauthorized_with_a_challenge() {
    let server = Server::start();
    let visitor = server.visitor();
    for client in [
        visitor.clone(),
        visitor.with_token("nope"),
        visitor.with_header("Authorization", "Basic x"),
    ] {
        let response = client.get("/v1/games");
        assert_eq!(response.expect_problem(401, "unauthorized")["title"], "Unauthorized");
        assert_eq!(response.header("www-authenticate"), Some("Bearer"));
    }
}

#[test]
fn an_unknown_path_is_not_found_and_a_wrong_method_says_what_is_allowed() {
    let server = Server::start();
    for path in ["/nowhere", "/v1/chess/games", "/docs/missing.js"] {
        server.visitor().get(path).expect_problem(404, "not_found");
    }
    for (method, path, allowed) in [
        ("GET", "/v1/tokens", "POST"),
        ("PUT", "/health", "GET, HEAD"),
        ("POST", "/docs/", "GET, HEAD"),
    ] {
        let response = server.visitor().send(method, path, "");
        response.expect_problem(405, "method_not_allowed");
        assert_eq!(response.header("allow"), Some(allowed));
    }
}

#[test]
fn another_players_game_is_as_absent_as_one_that_never_was() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let beto = server.sign_up("Beto");
    let absent = beto.get("/v1/vecindad/games/not-an-id").expect_problem(404, "not_found");
    assert_eq!(beto.get(&game.path).expect(404), absent);
    assert_eq!(beto.get(&format!("{}/history", game.path)).expect(404), absent);
    assert_eq!(beto.post(&game.actions(), json!({"type": "quit"})).expect(404), absent);
}

#[test]
fn a_body_has_at_most_16_kib() {
    let server = Server::start();
    let padded = |size: usize| format!("{:size$}", r#"{"name":"Ana"}"#);
    server
        .visitor()
        .send("POST", "/v1/players", padded(16_385))
        .expect_problem(413, "body_too_large");
    server.visitor().send("POST", "/v1/players", padded(16_384)).expect(201);
}

#[test]
fn a_problem_carries_the_figures_of_its_sentence_as_fields() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let actions = ana.create("vecindad", json!({})).actions();
    let buy = |item, quantity| json!({"type": "buy", "item": item, "quantity": quantity});
    let sign_up = |body| server.visitor().post("/v1/players", body);
    for (response, status, figures) in [
        (ana.post(&actions, buy("soldier", 3)), 409, json!({"cost": 9.0, "available": 3.0})),
        (ana.post(&actions, buy("mine", 11)), 409, json!({"limit": 11})),
        (ana.post(&actions, buy("mine", 0)), 422, json!({"minimum": 1, "maximum": 1000})),
        (
            ana.post(&format!("{actions}?expected_version=7"), buy("mine", 1)),
            409,
            json!({"version": 0}),
        ),
        (sign_up(json!({"name": "x".repeat(33)})), 422, json!({"minimum": 1, "maximum": 32})),
        (
            sign_up(json!({"name": "Bo", "password": "short"})),
            422,
            json!({"minimum": 8, "maximum": 128}),
        ),
        (sign_up(json!({"name": "x".repeat(20_000)})), 413, json!({"limit": 16_384})),
        (sign_up(json!({"name": "Ana"})), 409, json!({})),
    ] {
        let mut problem = response.expect(status);
        let usual = ["type", "title", "status", "detail", "code", "field"];
        problem.as_object_mut().unwrap().retain(|name, _| !usual.contains(&name.as_str()));
        assert_eq!(problem, figures);
    }
}

#[test]
fn an_action_is_checked_for_token_game_body_version_and_the_end_in_that_order() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    game.play("quit");
    let stale = format!("{}?expected_version=0", game.actions());
    let refused = r#"{"type":"buy","item":"mine","quantity":999}"#;
    server
        .visitor()
        .with_token("nope")
        .send("POST", &stale, "{")
        .expect_problem(401, "unauthorized");
    server.sign_up("Beto").send("POST", &stale, "{").expect_problem(404, "not_found");
    game.client.send("POST", &stale, "{").expect_problem(400, "malformed_json");
    game.client.send("POST", &stale, refused).expect_problem(409, "stale_version");
    game.client.send("POST", &game.actions(), refused).expect_problem(409, "game_over");
}

#[test]
fn a_player_has_at_most_200_unfinished_games() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut games: Vec<_> = (0..200).map(|_| ana.create("vecindad", json!({}))).collect();
    ana.post("/v1/vecindad/games", json!({})).expect_problem(409, "too_many_games");
    games[0].play("quit");
    ana.post("/v1/vecindad/games", json!({})).expect(201);
}

#[test]
fn a_token_pasted_with_more_around_it_is_told_what_to_drop() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let token = ana.header("Authorization").trim_start_matches("Bearer ");
    for (pasted, words) in [
        (format!("Bearer {token}"), "twice"),
        (format!("\"{token}\""), "quotes"),
        (format!("'{token}'"), "quotes"),
    ] {
        let problem = ana.with_token(&pasted).get("/v1/me").expect_problem(401, "unauthorized");
        assert!(text(&problem["detail"]).contains(words), "{problem}");
    }
}

#[test]
fn an_unranked_game_says_why() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (setup, reason) in [
        (json!({}), json!(null)),
        (json!({"seed": "x", "ranked": true}), json!("seed")),
        (json!({"opponents": ["human"]}), json!("multiplayer")),
        (json!({"max_rounds": 9}), json!("setup")),
        (json!({"ranked": false}), json!("practice")),
    ] {
        let game = ana.create("vecindad", setup).read();
        assert_eq!(
            json!([game["ranked"], game["unranked_reason"]]),
            json!([reason.is_null(), reason])
        );
    }
}
