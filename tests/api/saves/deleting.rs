//! Deleting saves, and pruning old ones.

use super::{duel, long_game};
use crate::support::*;

fn rows(server: &Server, table: &str) -> String {
    server.sql().texts(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {table}")).remove(0)
}

#[test]
fn deleting_quits_first_keeps_the_result_and_leaves_nothing_of_the_game() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    for mode in solo_modes() {
        let mut game = ana.with_key(mode).create(mode, json!({})).for_client(&ana);
        game.act(game.any_action());
        game.for_client(&beto).ask("DELETE", "").expect_problem(404, "not_found");
        game.ask("DELETE", "").expect(204);
        for (method, route) in [
            ("GET", ""),
            ("GET", "/history"),
            ("GET", "/versions/0"),
            ("POST", "/share"),
            ("DELETE", ""),
        ] {
            game.ask(method, route).expect_problem(404, "not_found");
        }
        game.attempt(game.any_action()).expect_problem(404, "not_found");
        assert_eq!(ana.get(&format!("/v1/{mode}/leaderboard")).expect(200)["items"][0]["games"], 1);
    }
    long_game(&ana, 450).0.ask("DELETE", "").expect(204);
    assert_eq!(ana.all_pages("/v1/games?"), json!([]));
    server.assert_clean();
    eventually(|| ["games", "turns", "seats"].iter().all(|table| rows(&server, table) == "0"));
    server.assert_clean();
    ana.send("DELETE", "/v1/me", "").expect(204);
    eventually(|| rows(&server, "results") == "0");
}

#[test]
fn the_others_keep_their_game_until_the_last_of_them_deletes_it() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let host = ana.create("vecindad", json!({"opponents": ["human", "human"]}));
    host.joined_by(&cris).ask("DELETE", "").expect(204);
    let [mut guest, last] = [&beto, &cris].map(|client| host.joined_by(client));
    host.ask("DELETE", "").expect(204);
    host.ask("GET", "").expect_problem(404, "not_found");
    host.join(&ana).expect_problem(409, "game_full");
    assert_eq!(ana.all_pages("/v1/games?"), json!([]));
    let seat = guest.play("roll")["seats"][0].clone();
    assert_eq!((&seat["player"]["name"], &seat["out_by"]), (&json!("Ana"), &json!("quit")));

    guest.ask("DELETE", "").expect(204);
    assert_eq!(last.read()["your_result"]["outcome"], "win");
    assert_eq!(
        [&ana, &beto].map(|client| client.all_pages("/v1/games?mode=vecindad")),
        [json!([]), json!([])]
    );
    assert_eq!(server.verify(last.export().to_string()).0, 0);
    server.assert_clean();
    last.ask("DELETE", "").expect(204);
    eventually(|| rows(&server, "games") == "0");
}

#[test]
fn a_save_can_be_deleted_however_it_is_damaged() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    for damage in ["state = '?'", "status = '?'", "setup = '?'", "rules_version = 70"] {
        let waiting =
            ana.create("vecindad", json!({"opponents": ["human", "human"], "listed": true}));
        let ([host, guest], waiter) = (duel(&ana, &beto, json!({})), waiting.joined_by(&beto));
        let alone = ana.create("soldados", json!({}));
        server.sql().run(&format!("UPDATE games SET {damage}, revision = revision + 1"));
        alone.ask("GET", "").expect_problem(500, "corrupt_save");
        for game in [alone, host, waiting] {
            game.ask("DELETE", "").expect(204);
        }
        assert_eq!(
            [ana.all_pages("/v1/games?"), ana.all_pages("/v1/vecindad/lobby?")],
            [json!([]), json!([])]
        );
        for game in [guest, waiter] {
            game.ask("DELETE", "").expect(204);
        }
        server.assert_clean();
    }
    eventually(|| rows(&server, "games") == "0");
}

#[test]
fn prune_drops_only_old_finished_games_beside_play_and_keeps_the_boards() {
    const DAY: i64 = 24 * 60 * 60 * 1_000_000;
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let finish = || ana.create("xochimilco", json!({})).play("quit")["id"].clone();
    for _ in 0..45 {
        finish();
    }
    let mut unfinished = ana.create("soldados", json!({}));
    server.sql().run(&format!("UPDATE games SET updated_at = updated_at - {}", 181 * DAY));
    let recent = finish();
    let boards = || {
        ["leaderboard", "stats"]
            .map(|route| ana.get(&format!("/v1/xochimilco/{route}")).expect(200))
    };
    let before = boards();

    let prune =
        |arguments: &[&str]| server.command(&[&["prune", "--older-than"], arguments].concat());
    for (arguments, words) in
        [(&["180d", "--dry-run"][..], "would be dropped: 45."), (&["26 Weeks"], "were dropped: 0.")]
    {
        let (status, report) = prune(arguments);
        assert!(status == 0 && report.contains(words), "{report}");
    }
    for (age, words) in
        [("180", "with its unit"), ("1y6m", "months or minutes"), ("1d ago", "with its unit")]
    {
        let (status, report) = prune(&[age]);
        assert!(status == 2 && report.contains(words), "{report}");
    }
    assert_eq!(rows(&server, "games"), "47");

    std::thread::scope(|scope| {
        scope.spawn(|| unfinished.play_while(|game| game["version"].as_u64() < Some(8)));
        assert!(prune(&["180d"]).1.contains("were dropped: 45."));
    });
    assert_eq!(column(&ana.all_pages("/v1/games?"), "/id"), json!([unfinished.now["id"], recent]));
    assert_eq!((rows(&server, "games"), boards()), ("2".to_owned(), before));
    server.assert_clean();
}

#[test]
fn prune_keeps_a_game_that_any_of_its_players_has_labelled_unless_told_otherwise() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [mut host, guest] = duel(&ana, &beto, json!({}));
    host.play("quit");
    guest.label(json!("My first win")).expect(200);
    ana.create("soldados", json!({})).play("quit");
    let prune =
        |flags: &[&str]| server.command(&[&["prune", "--older-than", "0d"], flags].concat()).1;

    for report in [prune(&["--dry-run"]), prune(&[])] {
        assert!(report.contains("dropped: 1.\nKept for their labels: 1."), "{report}");
    }
    assert_eq!(column(&ana.all_pages("/v1/games?"), "/id"), json!([host.now["id"]]));
    assert!(prune(&["--labelled"]).ends_with("were dropped: 1.\n"));
    guest.ask("GET", "").expect_problem(404, "not_found");
    server.assert_clean();
}
