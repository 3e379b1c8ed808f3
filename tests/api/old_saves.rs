//! Databases that earlier versions made. A file in `tests/fixtures` is never made again or changed:
//! a new storage format gets a new file beside it.

use crate::support::*;

#[test]
fn a_database_of_format_1_opens_whole_and_its_games_can_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("old.db");
    std::fs::write(&copy, include_bytes!("../fixtures/format-1.db")).unwrap();
    let then: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let server = Server::on_sqlite(&["--database", copy.to_str().unwrap()]);
    let ana = server.visitor().with_token(text(&then["token"]));
    server
        .visitor()
        .post("/v1/tokens", json!({"name": "Ana", "password": then["password"]}))
        .expect(201);

    for (path, answer) in then["answers"].as_object().unwrap() {
        assert_holds(&ana.get(path).expect(200), answer, path);
    }
    let unfinished = ana.all_pages("/v1/games?status=active");
    assert_eq!(column(&unfinished, "/mode"), json!(["xochimilco", "soldados", "vecindad"]));
    for summary in list(&unfinished) {
        let mut game = Game::new(&ana, summary.clone());
        let replay =
            ana.with_key("first").post(&game.actions(), game.history()[0]["action"].clone());
        assert_eq!(replay.header("idempotent-replayed"), Some("true"));
        game.now = game.read();
        game.play_to_the_end();
        assert_eq!(
            ana.get(&format!("/v1/{}/stats", text(&summary["mode"]))).expect(200)["games"],
            3
        );
    }
    let waiting = Game::new(&ana, ana.all_pages("/v1/vecindad/lobby?")[0].clone());
    assert_eq!(waiting.joined_by(&server.sign_up("Cris")).now["status"], "active");
    assert_eq!(server.command(&["check", "--database", copy.to_str().unwrap()]).0, 0);
}

/// Later versions may add fields, but must keep every one that there was.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, value)| assert_holds(&now[name], value, &format!("{place}.{name}"))),
        Value::Array(items) => {
            assert_eq!(list(now).len(), items.len(), "{place}");
            list(now).iter().zip(items).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
