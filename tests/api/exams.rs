//! Challenges as a teacher sets them, and as a pupil would cheat at them.

use crate::challenges::{in_seconds, make};
use crate::support::*;

const GAMES: &str = "/v1/soldados/games";
const PAST: &str = "2020-01-01T00:00:00Z";

#[test]
fn only_entrants_play_and_only_once_it_opens() {
    let server = Server::start();
    let [profe, ana, beto] = ["Profe", "Ana", "Beto"].map(|name| server.sign_up(name));
    let (entry, path) = make(
        &profe,
        "soldados",
        json!({"name": "Exam", "entrants": [ana.id], "opens_at": in_seconds(3600)}),
    );
    ana.post(GAMES, entry.clone()).expect_problem(409, "challenge_not_open");
    profe.patch(&path, json!({"opens_at": PAST})).expect(200);
    ana.create("soldados", entry.clone());
    for outsider in [&beto, &profe] {
        outsider.post(GAMES, entry.clone()).expect_problem(403, "not_invited");
    }
    assert_eq!(
        profe.patch(&path, json!({"entrants": [beto.id, beto.id]})).expect(200)["entrants"],
        json!([beto.id])
    );
    beto.create("soldados", entry.clone());
    assert!(profe.patch(&path, json!({"open_to_anyone": true})).expect(200)["entrants"].is_null());
    profe.create("soldados", entry);

    let ids = |count: usize| {
        (0..count).map(|n| format!("00000000-0000-4000-8000-{n:012}")).collect::<Value>()
    };
    let refused = |body| profe.post("/v1/soldados/challenges", body);
    refused(json!({"name": "Exam", "entrants": ids(500)}))
        .expect_invalid("entrants", "no player has that id");
    refused(json!({"name": "Exam", "entrants": ids(501)})).expect_invalid("entrants", "500");
    refused(json!({"name": "Exam", "metric": "glory"})).expect_invalid("metric", "kills");
    refused(json!({"name": "Exam", "opens_at": in_seconds(99), "closes_at": in_seconds(9)}))
        .expect_invalid("opens_at", "before");
}

#[test]
fn it_is_ranked_by_its_metric_and_quitting_at_once_leaves_no_survivors() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (metric, value) in [("rounds", 1.0), ("survivors", 0.0)] {
        let (entry, path) = make(&ana, "soldados", json!({"name": "Exam", "metric": metric}));
        ana.create("soldados", entry).play("quit");
        let board = ana.get(&path).expect(200);
        assert_eq!(
            json!([board["metric"], board["items"][0]["value"], board["average_across_players"]]),
            json!([metric, value, value])
        );
    }
}

#[test]
fn a_change_reaches_games_in_play_on_every_server_and_closing_is_final() {
    let here = Server::start();
    let (there, profe, ana) = (here.beside(&[]), here.sign_up("Profe"), here.sign_up("Ana"));
    let (entry, path) = make(&profe, "soldados", json!({"name": "Exma", "games": 3}));
    let [mut early, mut late] = [(); 2].map(|()| ana.at(&there).create("soldados", entry.clone()));
    late.read();
    ana.patch(&path, json!({"name": "Mine"})).expect_problem(403, "forbidden");
    profe
        .patch(&path, json!({"closes_at": in_seconds(91 * 86_400)}))
        .expect_invalid("closes_at", "90 days");
    let changed =
        profe.patch(&path, json!({"name": "Exam", "closes_at": in_seconds(600)})).expect(200);
    let seen = late.read();
    assert_eq!(
        json!([seen["challenge_name"], seen["challenge_closes_at"]]),
        json!(["Exam", changed["closes_at"]])
    );
    assert_eq!(early.play("quit")["your_result"]["counted"], true);
    let counts = || {
        ["/played", "/finished", "/counted"]
            .map(|field| column(&ana.all_pages("/v1/challenges?"), field)[0].clone())
    };
    assert_eq!(counts(), [2, 1, 1]);

    let closed = profe.patch(&path, json!({"closes_at": PAST})).expect(200);
    assert!(closed["closed"] == true && closed["seeds"].is_array() && closed["closes_at"] != PAST);
    assert_eq!(late.play("quit")["your_result"]["counted"], false);
    assert_eq!(counts(), [2, 2, 1]);
    ana.post(GAMES, entry).expect_problem(409, "challenge_closed");
    profe
        .patch(&path, json!({"closes_at": in_seconds(600)}))
        .expect_problem(409, "challenge_closed");
    here.assert_clean();
}

#[test]
fn its_maker_removes_it_only_while_nobody_has_played() {
    let server = Server::start();
    let (profe, ana) = (server.sign_up("Profe"), server.sign_up("Ana"));
    for _ in 0..10 {
        let (entry, path) = make(&profe, "soldados", json!({"name": "Exam"}));
        ana.send("DELETE", &path, "").expect_problem(403, "forbidden");
        let race = |n| if n == 0 { profe.send("DELETE", &path, "") } else { ana.post(GAMES, entry.clone()) }.status;
        let statuses = in_parallel(2, race);
        assert!(statuses == [204, 404] || statuses == [409, 201], "{statuses:?}");
        assert_eq!(ana.get(&path).status == 404, statuses[0] == 204);
    }
    server.assert_clean();
}

#[test]
fn the_makers_table_shows_the_unfinished_the_late_the_absent_and_the_erased() {
    let server = Server::start();
    let profe = server.sign_up("Profe");
    let [ana, beto, cheat] = ["Ana", "Beto", "Cheat"].map(|name| server.sign_up(name));
    let (entry, path) = make(
        &profe,
        "soldados",
        json!({"name": "Exam", "games": 3, "entrants": [ana.id, beto.id, cheat.id]}),
    );
    let [mut done, mut late, _] = [(); 3].map(|()| ana.create("soldados", entry.clone()));
    let result = done.play_to_the_end()["seats"][0].clone();
    done.ask("DELETE", "").expect(204);
    cheat.create("soldados", entry.clone()).play("quit");
    cheat.send("DELETE", "/v1/me", "").expect(204);
    eventually(|| server.sql().texts("SELECT name FROM players").len() == 3);
    server.sign_up("Cheat").post(GAMES, entry).expect_problem(403, "not_invited");
    profe.patch(&path, json!({"closes_at": PAST})).expect(200);
    late.play("quit");

    let table = format!("{path}/results");
    ana.get(&table).expect_problem(403, "forbidden");
    let rows = profe.all_pages(&format!("{table}?limit=2"));
    let told = |row: &Value| {
        json!([
            row["player"]["name"],
            row["challenge_game"],
            row["status"],
            row["counted"],
            row["late"]
        ])
    };
    assert_eq!(
        list(&rows).iter().map(told).collect::<Value>(),
        json!([
            ["Ana", 1, "finished", true, false],
            ["Ana", 2, "finished", false, true],
            ["Ana", 3, "active", false, false],
            ["Beto", 1, "not_started", false, false],
            ["Beto", 2, "not_started", false, false],
            ["Beto", 3, "not_started", false, false],
            [null, 1, "finished", false, false],
            [null, 2, "not_started", false, false],
            [null, 3, "not_started", false, false],
        ])
    );
    assert_eq!(
        json!([rows[0]["score"], rows[0]["outcome"], rows[0]["game"]]),
        json!([result["score"], result["outcome"], done.now["id"]])
    );
    done.ask("GET", "").expect(404);
    assert_eq!(
        done.for_client(&profe).version(done.now["version"].clone())["view"],
        done.now["view"]
    );
    server.assert_clean();
    assert_eq!(
        json!([rows[1]["game"], rows[1]["finished_at"]]),
        json!([late.now["id"], late.now["updated_at"]])
    );
    assert_eq!(json!([rows[6]["erased"], rows[6]["stats"]["survivors"]]), json!([true, 10.0]));
    assert!(profe.csv(&table).len() == 10 && !rows.to_string().contains("Cheat"));
}

#[test]
fn its_maker_reads_and_replays_its_games_once_it_has_closed_and_can_change_none() {
    let server = Server::start();
    let [profe, ana, beto] = ["Profe", "Ana", "Beto"].map(|name| server.sign_up(name));
    let (entry, path) = make(&profe, "soldados", json!({"name": "Exam"}));
    assert_eq!(ana.get(&path).expect(200)["maker_can_replay"], true);
    assert!(
        ana.with_header("Accept", "text/plain").get(&path).text.contains("can replay your games")
    );
    let mut game = ana.create("soldados", entry);
    game.act(game.any_action());
    game.label(json!("Private")).expect(200);
    let (seen, outside) =
        (game.for_client(&profe), ana.create("soldados", json!({})).for_client(&profe));
    let routes = ["", "/history?views=true", "/versions/0"];
    assert_eq!(routes.map(|route| seen.ask("GET", route).status), [404; 3]);

    profe.patch(&path, json!({"closes_at": PAST})).expect(200);
    for route in routes {
        let own = game.ask("GET", route).expect(200);
        let theirs = seen.ask("GET", route).expect(200);
        assert!(
            without(&theirs, &["label"]) == without(&own, &["label"]) && theirs["label"].is_null(),
            "{theirs}"
        );
        game.for_client(&beto).ask("GET", route).expect(404);
        outside.ask("GET", route).expect(404);
    }
    assert_eq!(seen.stream().next().unwrap()["version"], 1);
    let watcher = profe.create("soldados", json!({})).shared().client;
    game.for_client(&watcher).ask("GET", "").expect(404);
    for refused in [
        seen.attempt(json!({"type": "quit"})),
        seen.label(json!("Mine")),
        seen.ask("DELETE", ""),
        seen.ask("POST", "/share"),
    ] {
        refused.expect_problem(404, "not_found");
    }
}
