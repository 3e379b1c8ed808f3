//! Accounts and tokens.

use crate::support::*;

#[test]
fn a_name_is_tidied_and_unique_whatever_its_letter_case() {
    let server = Server::start();
    let jose = server.sign_up("  Jose\u{301} ");
    assert_eq!(jose.get("/v1/me").expect(200), json!({"id": jose.id, "name": "José"}));
    server.visitor().post("/v1/players", json!({"name": "JOSÉ"})).expect_problem(409, "name_taken");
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
    let server = Server::start();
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
