//! Exporting an account.

use crate::support::*;

const EXPORT: &str = "/v1/me/export";

#[test]
fn an_export_holds_the_whole_account_and_nothing_secret() {
    let server = Server::start();
    let (ana, beto) = (
        server.sign_up_with(json!({"name": "Ana", "password": "trajinera azul"})),
        server.sign_up("Beto"),
    );
    let mut long = ana.create("vecindad", json!({"ranked": false, "opponents": ["human"]}));
    let mut rival = long.joined_by(&beto);
    for _ in 0..110 {
        long.play("end_turn");
        rival.play("end_turn");
    }
    let (mut finished, ranked) =
        (ana.create("soldados", json!({})), ana.create("xochimilco", json!({})));
    finished.play("quit");
    finished.label(json!("La primera")).expect(200);
    let challenge =
        ana.post("/v1/soldados/challenges", json!({"name": "Clase", "games": 1})).expect(201);
    ana.create("soldados", json!({"challenge": challenge["id"]})).play("quit");
    let practice = ana.create("soldados", json!({"ranked": false}));
    server.operate(&["player", "rename", "Ana", "Ana María", "--reason", "As on the roster"]);

    let answer = ana.with_scope("read").get(EXPORT);
    let export = answer.expect(200);
    assert!(answer.header("content-disposition").unwrap().starts_with("attachment"));
    assert_eq!(
        json!([export["account"]["name"], export["account"]["games"]]),
        json!(["Ana María", 5])
    );
    assert_eq!(column(&export["tokens"], "/scope"), json!(["read", "full"]));
    assert_eq!(column(&export["moderation"], "/old_name"), json!([null, "Ana"]));
    assert_eq!(column(&export["challenges"], "/name"), json!(["Clase"]));
    assert_eq!(column(&export["results"], "/challenge"), json!([challenge["id"], null]));
    let games = &export["games"];
    assert_eq!(games[1]["game"]["label"], "La primera");
    let seed = practice.export()["seed"].clone();
    assert_eq!(column(games, "/game/seed"), json!([null, finished.now["seed"], null, null, seed]));

    let history = long.history();
    for field in ["/version", "/events"] {
        assert_eq!(column(&games[0]["history"], field), column(&history, field));
    }
    assert_eq!(
        json!([games[0]["history"][1]["action"], games[0]["history"][2]["action"]]),
        json!([{"type": "end_turn"}, null])
    );
    let secret = server.sql().texts(&format!(
        "SELECT {} FROM games WHERE public_id = '{}'",
        server.in_dialect("CAST(seed AS TEXT)", "convert_from(seed, 'UTF8')"),
        text(&ranked.now["id"])
    ));
    for secret in
        [&*secret[0], "$argon2", ana.header("Authorization").trim_start_matches("Bearer ")]
    {
        assert!(!answer.text.contains(secret), "{secret}");
    }
}

#[test]
fn a_new_account_and_one_with_a_damaged_game_are_exported_too() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    assert_eq!(ana.get(EXPORT).expect(200)["games"], json!([]));
    ana.create("vecindad", json!({})).play("roll");
    server.sql().run("UPDATE games SET state = 'damaged'");
    assert_eq!(
        ana.get(EXPORT).expect(200)["games"][0]["history"][0]["action"],
        json!({"type": "roll"})
    );
}
