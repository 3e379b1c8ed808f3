//! Accounts and tokens.

use crate::support::*;

#[test]
fn a_name_is_tidied_and_unique_whatever_its_letter_case() {
    let server = Server::start();
    let jose = server.sign_up("  Jose\u{301} ");
    assert_eq!(
        jose.get("/v1/me").expect(200),
        json!({"id": jose.id, "name": "José", "program": false, "has_password": false, "needs_current_password": false,
               "name_locked": false, "admin": false, "scope": "full", "storage": {"used_bytes": 0, "limit_bytes": 256 << 20}})
    );
    let second = server.visitor().post("/v1/players", json!({"name": "JOSÉ"}));
    assert_eq!(second.expect_problem(409, "name_taken")["field"], "name");
}

#[test]
fn a_bad_name_or_password_is_refused_without_repeating_the_password() {
    let server = Server::start();
    let sign_up = |body| server.visitor().post("/v1/players", body);
    sign_up(json!({})).expect_invalid("name", "missing");
    sign_up(json!({"name": " "})).expect_invalid("name", "1 to 32");
    sign_up(json!({"name": "a\u{202E}b"})).expect_invalid("name", "U+202E");
    let short = sign_up(json!({"name": "Ana", "password": "hunter2"}));
    short.expect_invalid("password", "8 to 128");
    assert!(!short.text.contains("hunter2"));
}

#[test]
fn tokens_and_passwords_reach_neither_the_disk_nor_the_log() {
    let server = Server::on_sqlite(&[]);
    let session =
        server.visitor().post("/v1/players", json!({"name": "Ana", "password": "trajinera azul"}));
    let token = text(&session.expect(201)["token"]).to_owned();
    server.visitor().with_token(&token).get("/v1/me").expect(200);
    let files = ["tablero.db", "tablero.db-wal", "log"]
        .map(|name| std::fs::read(server.file(name)).unwrap());
    let written = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(written.contains("$argon2id$"));
    assert!(!written.contains(&token) && !written.contains("trajinera"));
}

fn with_password(server: &Server) -> Client {
    let ana = server.sign_up("Ana");
    ana.send("PATCH", "/v1/me", r#"{"password":"trajinera azul"}"#).expect(200);
    ana
}

fn log_in(server: &Server, name: &str, password: &str) -> Response {
    server.visitor().post("/v1/tokens", json!({"name": name, "password": password}))
}

fn another_device(server: &Server) -> Client {
    server
        .visitor()
        .with_token(text(&log_in(server, " ANA ", "trajinera azul").expect(201)["token"]))
}

#[test]
fn logging_in_resumes_on_another_device_and_needs_the_right_password() {
    let server = Server::start();
    let game = with_password(&server).create("vecindad", json!({}));
    assert_eq!(another_device(&server).get(&game.path).expect(200), game.now);
    server.sign_up("No password");
    for (name, password) in
        [("Ana", "Trajinera azul"), ("Nobody", "trajinera azul"), ("No password", "")]
    {
        log_in(&server, name, password).expect_problem(401, "unauthorized");
    }
}

#[test]
fn logging_out_revokes_this_token_alone_even_in_mid_game() {
    let server = Server::start();
    let (ana, phone) = (with_password(&server), another_device(&server));
    let mut game = phone.create("vecindad", json!({}));
    game.play("roll");
    phone.send("DELETE", "/v1/tokens/current", "").expect(204);
    game.attempt(json!({"type": "end_turn"})).expect_problem(401, "unauthorized");
    assert_eq!(ana.get(&game.path).expect(200)["version"], 1);
}

#[test]
fn a_new_password_revokes_the_other_tokens() {
    let server = Server::start();
    let (ana, phone) = (with_password(&server), another_device(&server));
    ana.send(
        "PATCH",
        "/v1/me",
        r#"{"password":"trajinera verde","current_password":"trajinera azul"}"#,
    )
    .expect(200);
    assert_eq!([ana.get("/v1/me").status, phone.get("/v1/me").status], [200, 401]);
    assert_eq!(
        ["trajinera azul", "trajinera verde"]
            .map(|password| log_in(&server, "Ana", password).status),
        [401, 201]
    );
}

#[test]
fn a_new_name_shows_at_once_and_a_taken_one_changes_nothing() {
    let server = Server::start();
    let ana = with_password(&server);
    server.sign_up("Beto");
    let mut game = ana.create("vecindad", json!({}));
    ana.send(
        "PATCH",
        "/v1/me",
        r#"{"name":"BETO","password":"trajinera verde","current_password":"trajinera azul"}"#,
    )
    .expect_problem(409, "name_taken");
    log_in(&server, "Ana", "trajinera azul").expect(201);
    let renamed = ana.patch("/v1/me", json!({"name": "ANA"})).expect(200);
    assert_eq!(
        json!([renamed["id"], renamed["name"], renamed["has_password"]]),
        json!([ana.id, "ANA", true])
    );
    assert_eq!(game.play("roll")["seats"][0]["player"]["name"], "ANA");
}

#[test]
fn erasing_an_account_takes_its_games_and_standings_quits_its_shared_games_and_frees_its_name() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    beto.create("soldados", json!({})).play("quit");
    let only_beto = beto.get("/v1/soldados/leaderboard").expect(200);
    ana.create("soldados", json!({})).play_to_the_end();
    ana.create("vecindad", json!({"opponents": ["human"], "listed": true}));
    let shared = ana.create("vecindad", json!({"opponents": ["human"]})).joined_by(&beto);

    ana.send("DELETE", "/v1/me", "").expect(204);
    ana.get("/v1/me").expect_problem(401, "unauthorized");
    assert_eq!(beto.get("/v1/soldados/leaderboard").expect(200), only_beto);
    assert_eq!(beto.all_pages("/v1/vecindad/lobby?"), json!([]));
    let left = shared.read();
    assert_eq!((&left["result"]["winner"], &left["seats"][0]["player"]), (&json!(1), &json!(null)));
    assert_eq!(column(&left["seats"], "/out_by"), json!(["erased", null]));
    beto.get(&format!("/v1/players/{}/stats", ana.id)).expect_problem(404, "not_found");
    assert_eq!(server.sign_up("Ana").all_pages("/v1/games?"), json!([]));
    eventually(|| server.sql().texts("SELECT name FROM players ORDER BY id") == ["Beto", "Ana"]);
    assert_eq!(server.command(&["check"]), (0, "All is well. Games read: 2.\n".to_owned()));
}

#[test]
fn of_two_new_passwords_sent_at_once_one_is_in_force_and_its_token_lives() {
    let server = Server::start();
    let first = server.sign_up("Ana");
    assert_eq!(first.get("/v1/me").expect(200)["has_password"], false);
    let second = first.with_token(server.command(&["player", "token", "Ana"]).1.trim());
    let (devices, passwords) = ([first, second], ["the first one", "the second one"]);
    let change = |n: usize| {
        devices[n].send("PATCH", "/v1/me", json!({"password": passwords[n]}).to_string()).status
    };
    let statuses = in_parallel(2, change);
    let winner = statuses.iter().position(|&status| status == 200).unwrap();
    assert_eq!(statuses[1 - winner], 401);
    assert_eq!(devices[winner].get("/v1/me").expect(200)["has_password"], true);
    log_in(&server, "Ana", passwords[winner]).expect(201);
    log_in(&server, "Ana", passwords[1 - winner]).expect(401);
}

#[test]
fn a_token_alone_can_neither_change_a_password_nor_erase_its_account() {
    let server = Server::start();
    let ana = with_password(&server);
    for (method, body) in
        [("PATCH", json!({"name": "Eva", "password": "trajinera verde"})), ("DELETE", json!({}))]
    {
        for (current, code) in
            [(json!(null), "password_required"), (json!("guess"), "wrong_password")]
        {
            let mut body = body.clone();
            body["current_password"] = current;
            let refusal = ana.send(method, "/v1/me", body.to_string());
            assert_eq!(refusal.expect_problem(403, code)["field"], "current_password");
        }
    }
    ana.send("DELETE", "/v1/me", "").expect_problem(403, "password_required");
    log_in(&server, "Ana", "trajinera azul").expect(201);
    ana.send("DELETE", "/v1/me", r#"{"current_password":"trajinera azul"}"#).expect(204);
}

#[test]
fn a_guess_at_the_current_password_counts_as_a_failed_log_in_even_under_a_new_name() {
    let server = Server::start();
    let ana = with_password(&server);
    let guess = || ana.send("DELETE", "/v1/me", r#"{"current_password":"guess"}"#).status;
    // Each guess takes a while, in which a little of the allowance comes back.
    let allowed = (0..30).take_while(|_| guess() == 403).count();
    assert!((10..30).contains(&allowed), "{allowed}");
    let tries_left = |attempt: &dyn Fn() -> u16| (0..10).take_while(|_| attempt() != 429).count();
    assert!(tries_left(&|| log_in(&server, "Ana", "guess").status) < 5);
    ana.patch("/v1/me", json!({"name": "Eva"})).expect(200);
    assert!(tries_left(&guess) < 5);
}

#[test]
fn a_token_from_the_operator_sets_one_password_without_the_old_one_and_erases_nothing() {
    let server = Server::start();
    let old = with_password(&server);
    let ana = old.with_token(&server.operate(&["player", "token", &old.id]));
    assert_eq!(ana.get("/v1/me").expect(200)["needs_current_password"], false);
    ana.send("DELETE", "/v1/me", "").expect_problem(403, "password_required");
    let set = |password: &str| ana.patch("/v1/me", json!({"password": password}));
    assert_eq!(set("trajinera verde").expect(200)["needs_current_password"], true);
    set("trajinera roja").expect_problem(403, "password_required");
    old.get("/v1/me").expect(401);
    log_in(&server, "Ana", "trajinera verde").expect(201);
}

#[test]
fn a_requests_log_line_has_its_callers_id_and_neither_a_name_nor_an_address() {
    let server = Server::start();
    let zoraida = server.sign_up("Zoraida");
    zoraida.get("/v1/players?name=Zoraida").expect(200);
    zoraida.with_token("unknown").get("/v1/me").expect(401);
    let log = server.log();
    let callers: Vec<_> =
        log.lines().map(|line| line.split_once(" caller=").map(|(_, id)| id)).collect();
    assert_eq!(callers, [None, Some(&*zoraida.id), None], "{log}");
    assert!(!log.contains("Zoraida") && !log.contains("127.0.0.1"), "{log}");
}
