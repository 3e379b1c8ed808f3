//! Undo and redo in place.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{assert_views_are_the_versions, duel, long_game};
use crate::support::*;

fn position(game: &Value) -> Value {
    json!([game["view"], game["legal_actions"], game["seats"], game["your_result"], game["score"]])
}

fn steps(game: &Value) -> Value {
    json!([game["version"], game["undo_to"], game["redo_to"]])
}

#[test]
fn undo_keeps_going_back_redo_retraces_it_and_a_new_action_ends_the_redos() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({"ranked": false}));
    assert_eq!(steps(&game.now), json!([0, null, null]));
    game.try_undo(json!({})).expect_problem(409, "nothing_to_undo");
    for _ in 0..3 {
        game.play("end_turn");
    }
    assert_eq!(steps(&game.now), json!([3, 2, null]));
    for (body, expected, round) in [
        (json!({}), json!([4, 1, 3]), 3),
        (json!({}), json!([5, 0, 2]), 2),
        (json!({}), json!([6, null, 1]), 1),
        (json!({"to_version": 1}), json!([7, 0, 2]), 2),
        (json!({"to_version": 4}), json!([8, 1, 3]), 3),
    ] {
        assert_eq!(
            (steps(game.undo(body)), game.read()["view"]["round"].clone()),
            (expected, round.into())
        );
    }
    assert_eq!(steps(game.play("roll")), json!([9, 2, null]));
    assert_eq!(steps(game.undo(json!({}))), json!([10, 1, 9]));
    // Back on the first line, whose own moves are then the ones to redo.
    assert_eq!(steps(game.undo(json!({"to_version": 3}))), json!([11, 2, null]));
    assert_eq!(steps(game.undo(json!({}))), json!([12, 1, 3]));

    assert_eq!(
        column(&game.history(), "/undone_to"),
        json!([null, null, null, 2, 1, 0, 1, 4, null, 2, 3, 2])
    );
    assert_eq!(steps(&game.client.all_pages("/v1/games?")[0]), json!([12, 1, 3]));
    let drawing = game.client.with_header("Accept", "text/plain").get(&game.path).text;
    assert!(drawing.contains(r#"To redo, post {"to_version":3} to"#), "{drawing}");
}

#[test]
fn any_mix_of_actions_undos_and_redos_gives_the_game_of_the_surviving_actions() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let ana = server.sign_up("Ana");
    for (mode, seed) in solo_modes().into_iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut game = ana.create(mode, json!({"seed": seed}));
        // For each version, the answer that it gave and the actions that survive in it.
        let (mut answers, mut lines) = (vec![game.now.clone()], vec![Vec::<Value>::new()]);
        while lines.len() < 50 && !game.is_finished() {
            let mut line = lines.last().unwrap().clone();
            match (dice.random_range(0..10), game.now["redo_to"].as_u64()) {
                (0..=1, _) if !line.is_empty() => {
                    game.undo(json!({}));
                    line.pop();
                }
                (2..=5, Some(redo)) => {
                    game.undo(json!({"to_version": redo}));
                    let redone = &lines[usize::try_from(redo).unwrap()];
                    assert_eq!(redone[..redone.len() - 1], line);
                    line.clone_from(redone);
                }
                (6, _) => {
                    let version = dice.random_range(0..lines.len());
                    game.undo(json!({"to_version": version}));
                    line.clone_from(&lines[version]);
                }
                _ => {
                    line.push(game.any_action());
                    game.act(game.any_action());
                }
            }
            answers.push(game.now.clone());
            lines.push(line);
        }

        for (version, (answer, line)) in answers.iter().zip(&lines).enumerate() {
            assert_eq!(game.version(version), *answer, "{mode}, version {version}");
            if version % 7 == 0 || version + 1 == lines.len() {
                let mut straight = ana.create(mode, json!({"seed": seed}));
                for action in line {
                    straight.act(action.clone());
                }
                let mut fork = game.fork(json!({"version": version}));
                assert_eq!(position(answer), position(&straight.now), "{mode}, version {version}");
                assert_eq!((steps(&fork.now), fork.export()), (steps(answer), straight.export()));
                if !fork.is_finished() {
                    let next = straight.any_action();
                    assert_eq!(fork.act(next.clone())["events"], straight.act(next)["events"]);
                }
            }
        }
        let file = game.export();
        assert_eq!(list(&column(&file["actions"], "/action")), lines.last().unwrap());
        assert_eq!(server.verify(file.to_string()).0, 0);
        assert_views_are_the_versions(&game);
    }
    server.assert_clean();
}

#[test]
fn undos_far_apart_in_a_long_log_are_read_alike_with_and_without_checkpoints() {
    let server = Server::start();
    let (mut game, mut answers) = long_game(&server.sign_up("Ana"), 450);
    for version in [449, 3, 420, 201, 452, 200, 0, 453] {
        let undone = game.undo(json!({"to_version": version})).clone();
        assert_eq!(position(&undone), position(&answers[version]));
        answers.push(undone);
    }
    server.crash_and_restart();
    let page = game
        .client
        .all_pages(&format!("{}/history?views=true&after_version=440&limit=100", game.path));
    assert_eq!(column(&page, "/view"), column(&json!(answers[441..]), "/view"));
    assert_eq!(list(&game.export()["actions"]).len(), 420);
    server.assert_clean();
}

#[test]
fn a_defeated_seat_is_back_in_the_game() {
    let server = Server::start();
    let setup = json!({"opponents": ["expert", "expert", "expert"], "seed": "1"});
    let mut game = server.sign_up("Ana").create("vecindad", setup);
    while game.now["your_result"].is_null() {
        game.play("end_turn");
    }
    let defeat = game.now.clone();
    game.undo(json!({}));
    assert_eq!(
        json!([game.read()["your_result"], game.read()["seats"][0]["out_by"]]),
        json!([null, null])
    );
    assert_eq!(position(game.undo(json!({"to_version": defeat["version"]}))), position(&defeat));
    server.assert_clean();
}

#[test]
fn the_label_the_share_token_and_the_streams_carry_on() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("soldados", json!({"ranked": false}));
    game.play("advance");
    game.label(json!("Trying")).expect(200);
    let mut stream = game.shared().stream();
    stream.next().unwrap();
    let undone = game.undo(json!({})).clone();
    assert_eq!(json!([undone["label"], undone["shared"]]), json!(["Trying", true]));
    assert_eq!(position(&stream.next().unwrap()), position(&game.version(0)));
    game.shared().try_undo(json!({"to_version": 1})).expect_problem(403, "read_only");
}

#[test]
fn an_undo_is_made_once_for_a_key_and_only_at_the_expected_version() {
    let server = Server::start();
    let (mut game, _) = long_game(&server.sign_up("Ana"), 5);
    let (keyed, route) = (game.client.with_key("back"), format!("{}/undo", game.path));
    let other_server = server.beside(&[]);
    let answers =
        in_parallel(6, |n| keyed.at([&server, &other_server][n % 2]).post(&route, json!({})));
    assert!(answers.iter().all(|answer| steps(&answer.expect(200)) == json!([6, 3, 5])));
    assert_eq!(
        answers.iter().filter(|answer| answer.header("idempotent-replayed").is_none()).count(),
        1
    );
    keyed.post(&route, json!({"to_version": 1})).expect_problem(422, "key_reused");
    keyed.post(&game.actions(), json!({"type": "quit"})).expect_problem(422, "key_reused");

    let at = |version| game.client.post(&format!("{route}?expected_version={version}"), json!({}));
    assert_eq!(at(5).expect_problem(409, "stale_version")["version"], 6);
    at(6).expect(200);
    game.client
        .with_header("If-Match", "\"old\"")
        .post(&route, json!({}))
        .expect_problem(412, "precondition_failed");
    game.try_undo(json!({"to_version": 8})).expect_invalid("to_version", "versions 0 to 7");
    assert_eq!(game.undo(json!({"to_version": 7}))["version"], 8);
}

#[test]
fn only_an_unfinished_unranked_solo_game_outside_a_challenge_can_be_undone() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let [mut shared, _] = duel(&ana, &beto, json!({"seed": 1}));
    shared.play("end_turn");
    let [ranked, daily, mut finished] = [json!({}), json!({"daily": true}), json!({"seed": 1})]
        .map(|setup| {
            let mut game = ana.create("soldados", setup);
            game.play("advance");
            game
        });
    finished.for_client(&beto).try_undo(json!({})).expect_problem(404, "not_found");
    finished.play("quit");
    for (game, code) in [
        (shared, "not_solo"),
        (ranked, "still_secret"),
        (daily, "still_secret"),
        (finished, "game_over"),
    ] {
        game.try_undo(json!({"to_version": 0})).expect_problem(409, code);
        assert_eq!(steps(&game.read()), json!([game.now["version"], null, null]));
    }
}

#[test]
fn undos_are_limited_by_number_and_by_storage() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("soldados", json!({"seed": 1}));
    game.undo(json!({"to_version": 0}));
    server.sql().run(
        "WITH RECURSIVE later (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM later WHERE n < 9999)
         INSERT INTO turns (game_id, version, kind, seat, player_id, played_at, format, entry)
         SELECT game_id, n, kind, seat, player_id, played_at, format, entry FROM turns, later;
         UPDATE games SET version = 9999, revision = 1",
    );
    server.sql().run("UPDATE players SET finished_bytes = 1000000000");
    game.try_undo(json!({"to_version": 0})).expect_problem(409, "storage_full");
    server.sql().run("UPDATE players SET finished_bytes = 0");
    game.undo(json!({"to_version": 0}));
    assert_eq!(
        game.try_undo(json!({"to_version": 0})).expect_problem(409, "too_many_undos")["limit"],
        10_000
    );
    game.play("advance");
}

#[test]
fn check_names_an_undo_that_leads_to_the_wrong_version() {
    for (damage, words) in [
        (r#"'"to":1', '"to":7'"#, "an undo to no earlier version"),
        (
            r#"'"to":1,"line":{"position":1', '"to":0,"line":{"position":0'"#,
            "differs from a replay",
        ),
    ] {
        let server = Server::start();
        let (mut game, _) = long_game(&server.sign_up("Ana"), 2);
        game.undo(json!({}));
        server
            .sql()
            .run(&format!("UPDATE turns SET entry = replace(entry, {damage}) WHERE version = 3"));
        let (status, report) = server.command(&["check"]);
        assert!(status == 1 && report.contains(words), "{report}");
    }
}
