//! Names that look alike.

use crate::support::*;

fn with_password(server: &Server, path: &str, name: &str) -> Response {
    server.visitor().post(path, json!({"name": name, "password": "trajinera azul"}))
}

#[test]
fn a_name_that_looks_like_another_is_taken() {
    let server = Server::start();
    let eva = server.sign_up("Eva");
    for (name, lookalikes) in [
        ("Ana", &["\u{410}na", "\u{1D400}\u{1D427}\u{1D41A}", "\u{FF21}na", "an\u{430}"][..]),
        ("Ana Paz", &["Ana\u{A0}Paz", "Ana  Paz", "Ana\u{3000}Paz"]),
        ("beto", &["\u{412}eto", "\u{392}eto"]),
        ("Ian", &["lan", "\u{456}an", "1an", "\u{399}an"]),
        ("lris Paul", &["Iris Paul", "lris PauI"]),
        ("Carlos", &["\u{3F9}arlos", "\u{3F2}arlos", "\u{3F9}ARLOS", "carIos"]),
        ("Bill", &["biII", "biIl"]),
        ("bella", &["\u{392}ELLA"]),
    ] {
        server.sign_up(name);
        for name in lookalikes {
            server
                .visitor()
                .post("/v1/players", json!({"name": name}))
                .expect_problem(409, "name_taken");
            eva.send("PATCH", "/v1/me", json!({"name": name}).to_string())
                .expect_problem(409, "name_taken");
        }
    }
}

#[test]
fn accents_tell_names_apart_and_any_script_is_welcome() {
    let server = Server::start();
    for name in ["Peña", "Pena", "Ana", "Анна", "Άννα", "アナ", "安娜", "آنا", "אנה", "आना", "아나"]
    {
        assert_eq!(server.sign_up(name).get("/v1/me").expect(200)["name"], name);
    }
}

#[test]
fn the_letters_i_and_l_tell_names_apart_in_either_case() {
    let server = Server::start();
    for name in ["ILANA", "LIANA", "Ian", "Lan", "AIDA", "Alda"] {
        assert_eq!(server.sign_up(name).get("/v1/me").expect(200)["name"], name);
    }
}

#[test]
fn a_turkish_name_logs_in_in_capitals() {
    let server = Server::start();
    for (name, capitals) in [("ışık", "IŞIK"), ("ipek", "İPEK")] {
        with_password(&server, "/v1/players", name).expect(201);
        assert_eq!(with_password(&server, "/v1/tokens", capitals).expect(201)["name"], name);
    }
}

#[test]
fn look_alike_accounts_from_before_keep_logging_in_and_can_respell_their_names() {
    let server = Server::start();
    for name in ["Ana", "Eva"] {
        with_password(&server, "/v1/players", name).expect(201);
    }
    server.kill();
    server.sql().run(
        "UPDATE players SET name = '\u{410}na', folded_name = '\u{430}na' WHERE name = 'Eva';
         UPDATE players SET look_in_lower_case = NULL, look_as_typed = NULL",
    );
    server.launch();
    for name in ["Ana", "\u{410}na"] {
        let session = with_password(&server, "/v1/tokens", name).expect(201);
        assert_eq!(session["name"], name);
        let respelled = json!({"name": name.to_lowercase()}).to_string();
        server
            .visitor()
            .with_token(text(&session["token"]))
            .send("PATCH", "/v1/me", respelled)
            .expect(200);
    }
    with_password(&server, "/v1/players", "\u{391}na").expect_problem(409, "name_taken");
}
