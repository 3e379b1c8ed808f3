//! Tokens for programs, and what each scope allows.

use crate::support::*;

const TOKENS: &str = "/v1/me/tokens";

#[test]
fn every_route_lets_in_just_the_scopes_that_it_should() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let (play, read) = (ana.with_scope("play"), ana.with_scope("read"));
    let routes = routes_with_tokens();
    assert!(routes.len() > 50);
    for (method, path, needs) in routes.into_iter().filter(|route| route.2 != "admin") {
        let is_the_accounts =
            ["/v1/me", "/v1/tokens/current"].contains(&&*path) || path.starts_with("/v1/me/");
        let expected = match (&*method, is_the_accounts) {
            ("GET", _) => "read",
            (_, true) => "full",
            (_, false) => "play",
        };
        assert_eq!(needs, expected, "{method} {path}");
        for (client, is_let_in) in [(&read, needs == "read"), (&play, needs != "full")] {
            if !is_let_in {
                client.send(&method, &path, "").expect_problem(403, "insufficient_scope");
            } else if !path.ends_with("/stream") {
                assert_ne!(client.send(&method, &path, "").status, 403, "{method} {path}");
            }
        }
    }
}

#[test]
fn one_program_plays_while_another_follows() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut game = ana.with_scope("play").create("vecindad", json!({}));
    let followed = game.for_client(&ana.with_scope("read"));
    let mut stream = followed.stream();
    assert_eq!(stream.next().unwrap()["version"], 0);
    game.play("roll");
    assert_eq!(stream.next().unwrap()["version"], 1);
    followed.attempt(json!({"type": "quit"})).expect_problem(403, "insufficient_scope");
    assert_eq!(followed.read()["version"], 1);
    ana.post(TOKENS, json!({"scope": "full"})).expect_invalid("scope", "play, read");
}

#[test]
fn tokens_are_listed_without_their_secrets_and_with_their_last_use() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let made = ana.post(TOKENS, json!({"label": " Chat  bot ", "scope": "read"})).expect(201);
    let listed = ana.all_pages(&format!("{TOKENS}?limit=1"));
    assert_eq!(listed[0], without(&made, &["token"]));
    assert_eq!(
        json!(["/scope", "/current"].map(|field| column(&listed, field))),
        json!([["read", "full"], [false, true]])
    );
    assert!(made["last_used_at"].is_null() && listed[1]["last_used_at"].is_string());

    ana.with_token(text(&made["token"])).get("/v1/me").expect(200);
    assert!(ana.get(TOKENS).expect(200)["items"][0]["last_used_at"].is_string());
}

#[test]
fn a_revoked_token_stops_at_once_on_every_server_and_only_its_owner_can_revoke_it() {
    let here = Server::start();
    let (there, ana) = (here.beside(&[]), here.sign_up("Ana"));
    let made = ana.post(TOKENS, json!({"scope": "play"})).expect(201);
    let mut game = ana.at(&there).with_token(text(&made["token"])).create("vecindad", json!({}));
    game.play("roll");
    let mut stream = game.for_client(&game.client.at(&here)).stream();
    stream.next().unwrap();

    let path = format!("{TOKENS}/{}", text(&made["id"]));
    here.sign_up("Beto").send("DELETE", &path, "").expect_problem(404, "not_found");
    game.read();
    ana.send("DELETE", &path, "").expect(204);
    game.ask("GET", "").expect_problem(401, "unauthorized");
    game.attempt(json!({"type": "end_turn"})).expect_problem(401, "unauthorized");
    game.for_client(&ana).play("end_turn");
    assert_eq!(stream.next(), None);
    ana.send("DELETE", &path, "").expect_problem(404, "not_found");
}
