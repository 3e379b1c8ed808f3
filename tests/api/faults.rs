//! Trouble with the disk, the database or other clients.

use std::io::{Read, Write};

use crate::support::*;

fn end_turn() -> Value {
    json!({"type": "end_turn"})
}

/// During the trouble an action gets a 503 and leaves no trace; after it, the same try goes through.
fn assert_recovers(server: &Server, begin_trouble: impl FnOnce(), end_trouble: impl FnOnce()) {
    let ana = server.sign_up("Ana");
    let [mut game, mut control] =
        [(); 2].map(|()| ana.create("vecindad", json!({"seed": "trouble"})));
    for same in [&mut game, &mut control] {
        same.play("roll");
    }
    begin_trouble();
    let refused = ana.with_key("again").post(&game.actions(), end_turn());
    refused.expect_problem(503, "unavailable");
    assert_eq!(refused.header("retry-after"), Some("1"));
    ana.get("/health").expect_problem(503, "unavailable");
    assert_eq!(game.read()["view"], game.now["view"]);

    end_trouble();
    let accepted = ana.with_key("again").post(&game.actions(), end_turn());
    assert_eq!(
        (&accepted.expect(200)["version"], accepted.header("idempotent-replayed")),
        (&json!(2), None)
    );
    assert_eq!(accepted.json()["view"], control.play("end_turn")["view"]);
    ana.get("/health").expect(200);
    server.assert_clean();
}

#[test]
fn a_failed_commit_gives_503_and_applies_nothing() {
    let server = Server::start();
    // A deferred constraint lets every statement succeed, and then fails the commit itself.
    let sabotage = server.in_dialect(
        "CREATE TABLE orphans (player INTEGER REFERENCES players DEFERRABLE INITIALLY DEFERRED);
         CREATE TRIGGER on_turn AFTER INSERT ON turns BEGIN INSERT INTO orphans VALUES (-1); END;
         CREATE TRIGGER on_beat AFTER UPDATE ON heartbeat BEGIN INSERT INTO orphans VALUES (-1); END",
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE division_by_zero; END';
         CREATE CONSTRAINT TRIGGER on_turn AFTER INSERT ON turns INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail();
         CREATE CONSTRAINT TRIGGER on_beat AFTER UPDATE ON heartbeat INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()",
    );
    let repair = server
        .in_dialect("DROP TRIGGER on_turn; DROP TRIGGER on_beat", "DROP FUNCTION fail CASCADE");
    assert_recovers(&server, || server.sql().run(sabotage), || server.sql().run(repair));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_503_until_there_is_room_again() {
    let server = Server::on_sqlite(&[]);
    let log_size = || std::fs::metadata(server.file("tablero.db-wal")).unwrap().len();
    // Room for a part of the next commit, and no more.
    assert_recovers(
        &server,
        || server.limit_file_size(Some(log_size() + 1000)),
        || server.limit_file_size(None),
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_with_room_for_small_commits_alone_is_not_healthy() {
    let server = Server::on_sqlite(&[]);
    let ana = server.sign_up("Ana");
    let log_size = std::fs::metadata(server.file("tablero.db-wal")).unwrap().len();
    server.limit_file_size(Some(log_size + 5 * 4096));
    ana.post("/v1/vecindad/games", json!({})).expect_problem(503, "unavailable");
    ana.send("DELETE", "/v1/tokens/current", "").expect(204);
    for _ in 0..2 {
        ana.get("/health").expect_problem(503, "unavailable");
        // Past the time for which the last failure answers.
        std::thread::sleep(std::time::Duration::from_millis(1100));
    }
    server.limit_file_size(None);
    eventually(|| ana.get("/health").status == 200);
}

#[test]
fn one_bad_action_does_not_fail_the_others_in_its_batch() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let games: Vec<_> = (0..16).map(|_| ana.create("vecindad", json!({}))).collect();
    let mut sql = server.sql();
    sql.run(server.in_dialect(
        "CREATE TRIGGER poison BEFORE INSERT ON turns WHEN NEW.game_id = 3 BEGIN SELECT RAISE(ABORT, 'poison'); END",
        "ALTER TABLE turns ADD CONSTRAINT poison CHECK (game_id <> 3)",
    ));
    // Holding the lock keeps the writer on the first write until the actions have queued up behind it.
    sql.run(server.in_dialect("BEGIN IMMEDIATE", "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"));
    let blocker = std::thread::scope(|scope| {
        let blocker = scope.spawn(|| ana.post("/v1/soldados/games", json!({})));
        let actions = scope.spawn(|| in_parallel(games.len(), |n| games[n].attempt(end_turn())));
        eventually(|| server.metric("tablero_queued_writes") >= 2 || actions.is_finished());
        sql.run("COMMIT");
        for (n, response) in actions.join().unwrap().iter().enumerate() {
            assert_eq!(
                (response.status, games[n].read()["version"].clone()),
                if n == 2 { (500, json!(0)) } else { (200, json!(1)) }
            );
            assert!(!response.text.contains("poison"));
        }
        blocker.join().unwrap()
    });
    blocker.expect(201);
    server.assert_clean();
}

#[test]
fn a_corrupt_save_harms_that_game_alone_and_check_names_it() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut games = [(); 4].map(|()| ana.create("vecindad", json!({})));
    server.kill();
    server.sql().run(
        r#"UPDATE games SET state = 'rubbish' WHERE id = 1;
           UPDATE games SET state = replace(state, '"gold":3.0', '"gold":9.0') WHERE id = 2;
           UPDATE games SET status = 'rubbish' WHERE id = 3"#,
    );
    server.launch();
    let (status, report) = server.command(&["check"]);
    assert_eq!((status, report.lines().count()), (1, 4), "{report}");
    for game in &games[..3] {
        ana.get(&game.path).expect_problem(500, "corrupt_save");
        game.attempt(end_turn()).expect_problem(500, "corrupt_save");
        assert!(report.contains(text(&game.now["id"])), "{report}");
    }
    games[3].play("quit");
    assert_eq!(ana.all_pages("/v1/games?limit=1")[0]["id"], games[3].now["id"]);
    assert_eq!(
        list(&ana.all_pages("/v1/games?limit=1")).len(),
        3,
        "a damaged state is still listed"
    );
    ana.send("DELETE", "/v1/me", "").expect(204);
    server.assert_clean();
}

#[test]
fn hundreds_of_clients_that_hang_up_or_dawdle_harm_no_one_else() {
    let server = Server::start();
    let session = server.visitor().post("/v1/players", json!({"name": "Rude"})).expect(201);
    let rude = server.visitor().with_token(text(&session["token"]));
    let games: Vec<_> =
        (0..10).map(|_| rude.create("soldados", json!({"rows": 30, "cols": 30}))).collect();
    let send = |n: usize, bytes_left_out: usize| {
        let (path, token, body) = (
            games[n % games.len()].actions(),
            text(&session["token"]),
            r#"{"type":"advance","rounds":1}"#,
        );
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut stream = server.connect();
        stream.write_all(&request.as_bytes()[..request.len() - bytes_left_out]).unwrap();
        stream
    };
    let mut dawdlers: Vec<_> = (0..200).map(|n| send(n, [5, 60][n % 2])).collect();
    for n in 0..300 {
        drop(send(n, [0, 5, 60][n % 3]));
    }

    server.sign_up("Ana").create("xochimilco", json!({})).play_to_the_end();
    let mut answer = [0; 12];
    dawdlers[0].read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 408");
    for mut game in games {
        game.play("quit");
        assert_eq!(game.now["version"], list(&game.history()).len());
    }
    server.assert_clean();
}

#[test]
fn an_action_waits_for_another_process_that_is_writing_to_the_file() {
    let server = Server::on_sqlite(&[]);
    let (mut game, mut other) = (server.sign_up("Ana").create("vecindad", json!({})), server.sql());
    other.run("BEGIN IMMEDIATE");
    std::thread::scope(|scope| {
        scope.spawn(|| _ = game.play("roll"));
        std::thread::sleep(std::time::Duration::from_millis(1500));
        other.run("COMMIT");
    });
    assert_eq!(game.read()["version"], 1);
}
