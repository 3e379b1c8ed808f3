//! Databases that each storage format made, opened on SQLite and on PostgreSQL.

mod recording;
mod restoring;

use std::fs;

use self::restoring::serve_copy;
use crate::saves::{assert_can_be_copied, assert_views_are_the_versions};
use crate::support::*;

fn fixture(name: &str) -> (Server, Value) {
    let then = fs::read_to_string(in_repository(&format!("tests/fixtures/{name}.json"))).unwrap();
    let server = serve_copy(&in_repository(&format!("tests/fixtures/{name}.db")));
    (server, serde_json::from_str(&then).unwrap())
}

#[test]
fn a_database_of_format_1_opens_whole_and_its_games_end_as_they_would_have() {
    let (server, mut then) = fixture("format-1");
    then["endings"] =
        serde_json::from_str(include_str!("../../fixtures/format-1-endings.json")).unwrap();
    let ana = assert_opens_whole(&server, &then);
    for mode in ["vecindad", "soldados", "xochimilco"] {
        assert_eq!(ana.get(&format!("/v1/{mode}/stats")).expect(200)["games"], 3);
    }
    let waiting = Game::new(&ana, ana.all_pages("/v1/games?status=waiting")[0].clone());
    // However long ago the fixture was made, the game is in the lobby while it is fresh.
    server
        .sql()
        .run(&format!("UPDATE games SET updated_at = {}", jiff::Timestamp::now().as_microsecond()));
    assert_eq!(column(&ana.all_pages("/v1/vecindad/lobby?"), "/id"), json!([waiting.now["id"]]));
    server
        .visitor()
        .post("/v1/players", json!({"name": "\u{410}na"}))
        .expect_problem(409, "name_taken");
    assert_eq!(waiting.joined_by(&server.sign_up("Cris")).now["status"], "active");
    server.assert_clean();
}

#[test]
fn games_between_people_keep_who_did_what_from_each_format() {
    for name in ["format-1-friends", "format-2", "format-3"] {
        let (server, then) = fixture(name);
        assert_keeps_who_did_what(&server, &then);
    }
}

#[test]
fn the_games_of_each_format_can_be_replayed_forked_carried_away_and_deleted() {
    for name in ["format-1", "format-1-friends", "format-2", "format-3"] {
        let (server, then) = fixture(name);
        let ana = server.visitor().with_token(text(&then["token"]));
        let used = || ana.get("/v1/me").expect(200)["storage"]["used_bytes"].as_u64().unwrap();
        for summary in list(&ana.all_pages("/v1/games?")) {
            let game = Game::new(&ana, summary.clone());
            assert_eq!(
                without(&game.version(&summary["version"]), &["events"]),
                without(&game.read(), &["events"])
            );
            assert_views_are_the_versions(&game);
            let export = game.ask("GET", "/export");
            if export.status == 200 {
                let (status, report) = server.verify(&export.text);
                assert_eq!(status, 0, "{report}");
            }
            if export.status == 200 && summary["turn_seconds"].is_null() {
                assert_can_be_copied(&game, &ana);
            }
            let before = used();
            game.ask("DELETE", "").expect(204);
            assert!(before > used() + 1024, "an old game takes its player's storage too");
        }
        server.assert_clean();
        assert!(ana.get("/v1/soldados/stats").expect(200)["games"].as_u64() > Some(0));
    }
}

#[test]
fn saves_challenges_the_queue_and_ratings_are_kept_from_each_format_that_has_them() {
    for name in ["format-2", "format-3"] {
        let (server, then) = fixture(name);
        assert_keeps_saves_and_rivals(&server, &then);
    }
}

fn assert_keeps_saves_and_rivals(server: &Server, then: &Value) {
    let (dora, saves) =
        (server.visitor().with_token(text(&then["guests"]["Dora"])), &then["saves"]);
    let games = dora.all_pages("/v1/games?");
    assert_holds(&games, &saves["games"], "games");
    assert_holds(&dora.get(text(&saves["challenge"])).expect(200), &saves["board"], "challenge");
    // However long ago the fixture was made, a rating itself stays. Only its deviation grows.
    let ratings = dora.all_pages("/v1/vecindad/ratings?");
    for field in ["/player/name", "/rating", "/games", "/wins"] {
        assert_eq!(column(&ratings, field), column(&saves["ratings"]["items"], field));
    }
    let duels =
        dora.all_pages(&format!("/v1/players/{}/duels?", text(&ratings[0]["player"]["id"])));
    assert_eq!(
        json!([column(&duels, "/rival/name"), duels[0]["outcome"], duels[0]["rating"]]),
        json!([["Beto"], "win", ratings[0]["rating"]])
    );
    let results = dora.all_pages(&format!("{}/results?", text(&saves["challenge"])));
    assert_eq!(column(&results, "/status"), json!(["finished", "not_started"]));
    assert_eq!(column(&results, "/counted"), json!([true, false]));
    assert_eq!(
        server.sign_up("Eva").post("/v1/vecindad/queue", json!({"pace": "slow"})).expect(200)["status"],
        "active"
    );
    let fork = list(&games).iter().find(|game| game["label"] == "Otra vez").unwrap();
    assert_eq!(column(&dora.all_pages("/v1/games?q=OTRA"), "/id"), json!([fork["id"]]));
    let watched = Game::new(&dora.with_token(text(&saves["share"])), fork.clone());
    assert_eq!(watched.read()["forked_from"], fork["forked_from"]);
    assert_holds(
        &dora.import(&saves["file"]).expect(201)["result"],
        &saves["file"]["result"],
        "file",
    );
}

#[test]
fn roles_invitations_scopes_and_suspensions_are_kept() {
    let (server, then) = fixture("format-3");
    let admin = server.visitor().with_token(text(&then["guests"]["Cris"]));
    for (path, answer) in then["class"]["answers"].as_object().unwrap() {
        assert_holds(&admin.get(path).expect(200), answer, path);
    }
    let program = admin.with_token(text(&then["class"]["token"]));
    program.get("/v1/me").expect_problem(403, "suspended");
    server.operate(&["player", "suspend", "Flor", "--lift"]);
    assert_eq!(program.get("/v1/me").expect(200)["scope"], "read");
    assert!(program.get("/v1/xochimilco/leaderboard").text.contains("Flor"));
    server.assert_clean();
}

#[test]
fn invitations_offers_blocks_and_webhooks_are_kept() {
    let (server, then) = fixture("format-3");
    let friends = &then["friends"];
    let gabi = server.visitor().with_header("Authorization", text(&friends["authorization"]));
    for (path, answer) in friends["answers"].as_object().unwrap() {
        assert_holds(&gabi.get(path).expect(200), answer, path);
    }
    // However long ago the fixture was made, the time since was an outage, and costs no one a turn.
    let paused = text(&friends["paused"]);
    let read = || gabi.get(paused).expect(200);
    eventually(|| {
        text(&read()["deadline"]).parse::<jiff::Timestamp>().unwrap() > jiff::Timestamp::now()
    });
    assert_eq!(column(&read()["seats"], "/missed_turns"), json!([0, 0]));
    let accepted = gabi.post(&format!("{paused}/offers"), json!({"type": "draw"}));
    assert_eq!(accepted.expect(200)["result"]["reason"], "agreed");
    server.assert_clean();
}

#[test]
fn older_tokens_are_full_and_can_be_revoked_and_older_names_can_be_searched() {
    let (server, then) = fixture("format-2");
    let ana = server.visitor().with_token(text(&then["token"]));
    server.operate(&["player", "admin", "Ana"]);
    assert_eq!(column(&ana.all_pages("/v1/admin/players?q=OR"), "/name"), json!(["Dora"]));
    let tokens = ana.all_pages("/v1/me/tokens?");
    assert_eq!(column(&tokens, "/scope"), json!(["full"]));
    ana.send("DELETE", &format!("/v1/me/tokens/{}", text(&tokens[0]["id"])), "").expect(204);
    ana.get("/v1/me").expect(401);
}

/// With `RECORD_FIXTURE=NAME`, the database is kept in `tests/fixtures`. No file is overwritten.
#[test]
fn a_fixture_of_todays_format_can_be_recorded_and_opened() {
    let (server, name) = (Server::on_sqlite(&[]), std::env::var("RECORD_FIXTURE").ok());
    let file = name.map_or_else(
        || server.file("fixture.db"),
        |name| in_repository(&format!("tests/fixtures/{name}.db")),
    );
    let then = recording::record(&server, &file);
    fs::write(file.with_extension("json"), format!("{then}\n")).unwrap();
    assert_keeps_who_did_what(&serve_copy(&file), &then);
}

/// Returns the fixture's main player, having finished her games.
fn assert_opens_whole(server: &Server, then: &Value) -> Client {
    server.assert_clean();
    let ana = server.visitor().with_token(text(&then["token"]));
    let log_in = json!({"name": "Ana", "password": then["password"]});
    server.visitor().post("/v1/tokens", log_in).expect(201);
    for (path, answer) in then["answers"].as_object().unwrap() {
        // The default has changed, and this is the upgrade step.
        let upgraded = match (
            answer["aggregate"] == "average" && !path.contains("aggregate="),
            path.contains('?'),
        ) {
            (false, _) => path.clone(),
            (true, false) => format!("{path}?aggregate=average"),
            (true, true) => format!("{path}&aggregate=average"),
        };
        assert_holds(&ana.get(&upgraded).expect(200), answer, path);
    }
    let finished = ana.all_pages("/v1/games?mode=soldados&status=finished");
    assert_eq!(column(&finished, "/seats/0/out_by"), json!(["quit"]));
    assert_holds(&recording::finish_games(&ana), &then["endings"], "endings");
    ana
}

fn assert_keeps_who_did_what(server: &Server, then: &Value) {
    assert_opens_whole(server, then);
    let seen_by = |name: &str, game: &str| {
        let client = server.visitor().with_token(text(&then["guests"][name]));
        Game::new(&client, client.get(text(&then[game])).expect(200))
    };
    let first_actions = |game: &Game| json!(list(&column(&game.history(), "/action"))[..4]);
    let join = json!({"type": "join"});
    assert_eq!(first_actions(&seen_by("Cris", "played")), json!([null, null, join, null]));
    assert_eq!(first_actions(&seen_by("Dora", "played")), json!([null, null, null, join]));

    let played = seen_by("Cris", "played").now;
    assert_eq!(column(&played["seats"], "/out_by"), json!(["quit", "quit", "quit", null]));
    assert_eq!(
        json!([played["unranked_reason"], played["turn_seconds"]]),
        json!(["multiplayer", 5])
    );

    let mut cris = seen_by("Cris", "waiting");
    cris.play("quit");
    let eva = cris.joined_by(&server.sign_up("Eva"));
    assert_eq!(column(&eva.history(), "/action"), json!([null, null, null, null, join]));
    server.assert_clean();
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

#[test]
fn a_dry_run_of_prune_counts_an_old_databases_games_and_leaves_it_as_it_is() {
    let server = Server::on_sqlite(&[]);
    let old = fs::read(in_repository("tests/fixtures/format-1.db")).unwrap();
    fs::write(server.file("old.db"), &old).unwrap();
    let (status, report) =
        server.command(&["prune", "--older-than", "0d", "--dry-run", "--database", "old.db"]);
    assert!(status == 0 && report.contains("would be dropped: 6."), "{report}");
    assert!(fs::read(server.file("old.db")).unwrap() == old);
}

#[test]
fn the_migration_counts_old_starts_quits_and_experts_in_their_own_periods() {
    let server = Server::on_sqlite(&[]);
    let file = server.file("old.db");
    fs::write(&file, fs::read(in_repository("tests/fixtures/format-1.db")).unwrap()).unwrap();
    // Ana has one result and one unfinished game in each mode, and another player one result.
    Sql::connect(&format!("sqlite:{}", file.display())).run(
        "UPDATE games SET created_at = 1000000 * unixepoch('2021-01-03 23:59:59') WHERE id = 3;
         UPDATE seats SET bot = 'expert' WHERE bot IS NOT NULL;
         UPDATE results SET outcome = 'win' WHERE game_id = 1;
         PRAGMA journal_mode = DELETE",
    );
    let server = serve_copy(&file);
    for (board, rows) in [
        (
            "vecindad/leaderboard?metric=experts_beaten&aggregate=average",
            json!([[2, 1], [1.0, 0.0]]),
        ),
        (
            "vecindad/leaderboard?metric=experts_beaten&aggregate=proven",
            json!([[2, 1], [0.2, 0.0]]),
        ),
        ("soldados/leaderboard?metric=kills&aggregate=proven", json!([[2, 1], [0.4, 0.25]])),
        ("soldados/leaderboard?metric=survivors&aggregate=proven", json!([[2, 1], [0.0, 0.0]])),
        ("soldados/leaderboard?metric=survivors&aggregate=average", json!([[1, 2], [10.0, 7.0]])),
    ] {
        let items = server.visitor().all_pages(&format!("/v1/{board}"));
        assert_eq!(json!([column(&items, "/started"), column(&items, "/value")]), rows, "{board}");
    }
    let early = "SELECT mode || ' ' || period || ' ' || started FROM starts WHERE period < '2022' ORDER BY period";
    assert_eq!(server.sql().texts(early), ["soldados 2020-W53 1", "soldados 2021-01 1"]);
}

#[test]
fn the_migration_takes_games_that_were_carried_over_off_the_proven_boards_of_past_periods() {
    let server = Server::on_sqlite(&[]);
    let file = server.file("old.db");
    fs::write(&file, fs::read(in_repository("tests/fixtures/format-1.db")).unwrap()).unwrap();
    Sql::connect(&format!("sqlite:{}", file.display())).run(
        "UPDATE games SET created_at = 1000000 * unixepoch('2021-01-03')
         WHERE id IN (SELECT game_id FROM results JOIN players p ON p.id = player_id WHERE name = 'Ana');
         PRAGMA journal_mode = DELETE",
    );
    let server = serve_copy(&file);
    server.assert_clean();
    let periods = server.sql().texts("SELECT DISTINCT period FROM boards WHERE period <> 'all'");
    assert_eq!(periods.len(), 2);
    for period in periods {
        let has_ana = |query| {
            server
                .visitor()
                .get(&format!("/v1/soldados/leaderboard?period={period}&{query}"))
                .text
                .contains("Ana")
        };
        assert_eq!(["aggregate=proven", "aggregate=average"].map(has_ana), [false, true]);
    }
}

#[test]
fn an_older_challenge_keeps_the_result_of_a_game_that_was_gone_and_its_maker_cannot_replay_it() {
    let (server, then) = fixture("format-2");
    let (dora, path) = (
        server.visitor().with_token(text(&then["guests"]["Dora"])),
        text(&then["saves"]["challenge"]),
    );
    assert_eq!(dora.get(path).expect(200)["maker_can_replay"], false);
    let kept = dora.all_pages(&format!("{path}/results?"));

    let file = server.file("old.db");
    fs::write(&file, fs::read(in_repository("tests/fixtures/format-2.db")).unwrap()).unwrap();
    Sql::connect(&format!("sqlite:{}", file.display()))
        .run("DELETE FROM games WHERE challenge IS NOT NULL; PRAGMA journal_mode = DELETE");
    let without_game = serve_copy(&file);
    let rows = dora.at(&without_game).all_pages(&format!("{path}/results?"));
    assert!(rows[0]["game"].is_null() && kept[0]["game"].is_string());
    assert_eq!(without(&rows[0], &["game"]), without(&kept[0], &["game"]));
}
