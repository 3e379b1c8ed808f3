//! What a client and an operator see of rules versions. The service's own tests have a mode with two.

use crate::support::*;

#[test]
fn a_game_can_ask_for_any_version_that_exists_and_is_told_which_do() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in modes() {
        let (versions, usual) = (rules_versions(mode), ana.create(mode, json!({})).now);
        assert_eq!(versions.last(), Some(&usual["rules_version"]));
        for version in versions {
            let game = ana.create(mode, json!({"rules_version": version})).now;
            let is_ranked = usual["ranked"] == true && *version == usual["rules_version"];
            assert_eq!(json!([game["rules_version"], game["ranked"]]), json!([version, is_ranked]));
        }
        let known: Vec<String> = versions.iter().map(Value::to_string).collect();
        for unknown in [json!(0), json!(-1), json!(versions.len() + 1), json!("newest")] {
            ana.post(&format!("/v1/{mode}/games"), json!({"rules_version": unknown}))
                .expect_invalid("rules_version", &format!("one of: {}.", known.join(", ")));
        }
    }
}

#[test]
fn a_save_from_a_later_version_is_refused_by_number_named_by_check_and_left_as_it_is() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("soldados", json!({}));
    game.attempt(json!({"type": "advance"})).expect(200);
    let before = game.read();
    server.kill();
    server.sql().run("UPDATE games SET rules_version = rules_version + 70");
    server.launch();
    let version = format!("version {}", before["rules_version"].as_i64().unwrap() + 70);
    let history = game.client.get(&format!("{}/history", game.path));
    for refused in [game.client.get(&game.path), game.attempt(json!({"type": "quit"})), history] {
        let problem = refused.expect_problem(500, "corrupt_save");
        assert!(text(&problem["detail"]).contains(&version), "{problem}");
    }
    let (status, report) = server.command(&["check"]);
    assert!(
        status == 1 && report.contains(text(&before["id"])) && report.contains(&version),
        "{report}"
    );

    server.sql().run("UPDATE games SET rules_version = rules_version - 70");
    assert_eq!(game.read(), before);
}
