//! The operator's commands, and starting up.

use std::fs;

use crate::support::*;

#[test]
fn a_backup_taken_in_mid_play_is_whole_and_never_overwrites() {
    let server = Server::on_sqlite(&[]);
    let ana = server.sign_up("Ana");
    let mut kept = ana.create("vecindad", json!({}));
    kept.play("end_turn");
    in_parallel(4, |n| match n {
        0 => assert_eq!(server.command(&["backup", "copy.db"]).0, 0),
        _ => _ = ana.create("soldados", json!({})).play_to_the_end(),
    });
    let copy = fs::read(server.file("copy.db")).unwrap();
    let (status, message) = server.command(&["backup", "copy.db"]);
    assert!(status == 1 && message.contains("never overwrites"), "{message}");
    assert!(fs::read(server.file("copy.db")).unwrap() == copy);

    let restored = Server::on_sqlite(&["--database", server.file("copy.db").to_str().unwrap()]);
    assert_eq!(ana.at(&restored).get(&kept.path).expect(200)["view"], kept.now["view"]);
    assert_eq!(server.command(&["--database", "copy.db", "check"]).0, 0);
}

#[test]
fn check_names_a_wrong_standing_a_wrong_sum_a_lost_result_and_a_log_that_does_not_give_its_game() {
    for (damage, words) in [
        ("UPDATE standings SET wins = 1", "player \"Ana\": the standing on soldados"),
        ("UPDATE boards SET players = 2 WHERE metric = 'kills'", "kills: its sums do not match"),
        (
            "UPDATE results SET stats = '?'; UPDATE games SET state = '?'",
            "does not match its checksum",
        ),
        ("UPDATE standings SET proven_total = 1", "player \"Ana\": the standing on soldados"),
        ("UPDATE boards SET sum_proven = 2 WHERE metric = 'kills'", "kills: its sums do not match"),
        (
            "UPDATE starts SET started = 2 WHERE period = 'all'",
            "started in soldados all are miscounted",
        ),
        (
            "UPDATE games SET challenge = public_id, challenge_game = 1, challenge_closes_at = 0",
            "not game 1 of its challenge",
        ),
        ("UPDATE players SET finished_bytes = 7", "player \"Ana\": their storage is miscounted"),
        ("DELETE FROM results", "the result of seat 0 is not recorded"),
        ("DELETE FROM turns WHERE version = 1", "version 1 is missing from its log"),
        ("DELETE FROM seats", "it has no seats"),
        ("UPDATE seats SET player_id = NULL", "none with a player"),
        ("UPDATE games SET public_id = upper(public_id)", "its id is malformed"),
        ("UPDATE players SET public_id = '?'", "the id of the player in row 1"),
        (
            "UPDATE seats SET verdict = replace(verdict, 'loss', 'win')",
            "the result of seat 0 differs",
        ),
        ("UPDATE seats SET missed_turns = 2", "the missed turns of seat 0 differ"),
        ("UPDATE turns SET player_id = 9", "to another player"),
        ("UPDATE games SET version = 1", "it is at version 1, but its log has 2"),
        ("UPDATE turns SET seat = 5 WHERE version = 2", "version 2 cannot be replayed"),
        (
            "UPDATE turns SET entry = replace(entry, 'advance', 'fight')",
            "version 1 cannot be replayed: There is no conflict",
        ),
        (
            r#"UPDATE turns SET entry = replace(entry, '"paths":["', '"paths":["N')"#,
            "version 1 of its log differs",
        ),
        ("UPDATE turns SET kind = 'left' WHERE version = 2", "version 2 of its log differs"),
        (
            "DELETE FROM turns WHERE version = 2; UPDATE games SET version = 1",
            "its saved state differs",
        ),
        ("UPDATE games SET end_reason = 'round_limit'", "its status or deadline does not fit"),
    ] {
        let server = Server::start();
        let mut game = server.sign_up("Ana").create("soldados", json!({}));
        game.play("advance");
        game.play("quit");
        assert_eq!(server.command(&["check"]), (0, "All is well. Games read: 1.\n".to_owned()));
        server.sql().run(damage);
        let (status, report) = server.command(&["check"]);
        assert!(status == 1 && report.contains(words), "{report}");
    }
}

#[test]
fn the_operator_can_let_a_player_back_in_or_remove_one_beside_a_running_server() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    game.play("roll");
    let (_, token) = server.command(&["player", "token", "ANA"]);
    assert_eq!(server.visitor().with_token(token.trim()).get(&game.path).status, 200);

    assert_eq!(server.command(&["player", "remove", "ana"]).0, 0);
    game.attempt(json!({"type": "end_turn"})).expect_problem(401, "unauthorized");
    assert_eq!(
        server.command(&["player", "token", "Ana"]),
        (1, "tablero: There is no player with this name.\n".to_owned())
    );
}

#[test]
fn what_cannot_be_served_gives_one_clear_line_and_is_left_untouched() {
    let server = Server::on_sqlite(&[]);
    let sql = |name| Sql::connect(&format!("sqlite:{}?mode=rwc", server.file(name).display()));
    server.command(&["backup", "newer.db"]);
    sql("newer.db").run("INSERT INTO _sqlx_migrations SELECT 9999, 'later', installed_on, 1, checksum, 0 FROM _sqlx_migrations LIMIT 1");
    sql("other.db").run("CREATE TABLE recipes (name TEXT)");
    sql("cousin.db").run("CREATE TABLE recipes (name TEXT); CREATE TABLE _sqlx_migrations (version BIGINT, checksum BLOB); INSERT INTO _sqlx_migrations VALUES (1, x'00')");
    fs::write(server.file("notes.txt"), "These are not the games that you saved.\n".repeat(9))
        .unwrap();
    fs::write(server.file("tiny.txt"), "x").unwrap();
    let (free, busy) = ("127.0.0.1:0", server.url().replace("http://", ""));

    for (database, address, words) in [
        ("newer.db", free, "newer version"),
        ("other.db", free, "another program"),
        ("cousin.db", free, "another program"),
        ("notes.txt", free, "not a database"),
        ("tiny.txt", free, "not a database"),
        ("missing/tablero.db", free, "the folder \"missing\" does not exist"),
        (":memory:", free, "nothing would be saved"),
        ("sqlite:other.db?immutable=true", free, "`immutable`"),
        ("postgres://localhost:1/games?ssl=true", free, "`ssl`"),
        ("unborn.db", &busy, "cannot listen"),
    ] {
        let before = fs::read(server.file(database)).ok();
        let (status, output) = server.command(&["--database", database, "--listen", address]);
        assert!(status == 1 && output.lines().count() == 1 && output.contains(words), "{output}");
        assert!(fs::read(server.file(database)).ok() == before, "{database} changed");
    }
    assert!(server.command(&["check", "--database", "unborn.db"]).1.contains("does not exist"));
}

#[test]
fn metrics_count_requests_by_route_and_commits() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let _stream = game.stream();
    game.play("roll");
    game.attempt(json!({"type": "roll"}));
    game.client.get("/some/path/of/my/own");
    let requests = |route, status| {
        server.metric(&format!(r#"tablero_requests_total{{route="{route}",status="{status}"}}"#))
    };
    let actions = "/v1/vecindad/games/{id}/actions";
    assert_eq!([requests(actions, 200), requests(actions, 409), requests("other", 404)], [1, 1, 1]);
    assert_eq!(
        ["tablero_commits_total", "tablero_open_streams"].map(|name| server.metric(name)),
        [3, 1]
    );
}

#[test]
fn a_misplaced_url_is_not_repeated() {
    let (server, url) = (Server::on_sqlite(&[]), "postgres://ana:secreto@localhost/games");
    for arguments in
        [&[url][..], &["check", url], &["backup", url], &["copy-to", "tablero.db", url]]
    {
        let (status, output) = server.command(arguments);
        assert!(status != 0 && !output.contains("secreto"), "{output}");
    }
}

#[cfg(unix)]
#[test]
fn a_new_database_is_readable_by_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::on_sqlite(&["--trust-proxy", "serve", "--cors-origin", ""]);
    for file in ["tablero.db", "tablero.db-wal"] {
        assert_eq!(fs::metadata(server.file(file)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_file_url_names_its_file_and_leaves_no_other() {
    let server = Server::on_sqlite(&["--database", "file:game.db"]);
    server.sign_up("Ana").create("soldados", json!({}));
    assert!(!server.file("file:game.db").exists());
    assert!(server.command(&["check", "--database", "game.db"]).1.contains("Games read: 1"));
}

#[test]
fn a_command_refuses_a_flag_that_is_only_for_serving() {
    let server = Server::start();
    for arguments in [["check", "--listen", "127.0.0.1:0"], ["--listen", "127.0.0.1:0", "check"]] {
        let (status, output) = server.command(&arguments);
        assert!(status == 2 && output.contains("--listen is only for serving"), "{output}");
    }
    let quiet = server.binary().env("TABLERO_LISTEN", "127.0.0.1:0").arg("check").output().unwrap();
    assert_eq!(quiet.stderr, b"");
}

#[cfg(unix)]
#[test]
fn under_a_file_size_limit_starting_and_backing_up_say_why_they_fail_and_a_backup_leaves_nothing() {
    let server = Server::on_sqlite(&[]);
    fs::create_dir(server.file("backups")).unwrap();
    for arguments in ["backup backups/copy.db", "--listen 127.0.0.1:0 --database new.db"] {
        let script = format!("ulimit -f 70; exec '{}' {arguments}", env!("CARGO_BIN_EXE_tablero"));
        let run = std::process::Command::new("/bin/sh")
            .args(["-c", &script])
            .env_clear()
            .current_dir(server.file(""))
            .output()
            .unwrap();
        assert!(
            run.status.code() == Some(1) && run.stderr.starts_with(b"tablero: cannot"),
            "{run:?}"
        );
    }
    assert_eq!(fs::read_dir(server.file("backups")).unwrap().count(), 0);
}

#[test]
fn copy_to_refuses_beside_a_server_even_an_idle_one_and_gets_past_that_once_it_has_stopped() {
    let server = Server::on_sqlite(&[]);
    let copy = || server.command(&["copy-to", "postgres://localhost:1/games"]);
    let (status, output) = copy();
    assert!(status == 1 && output.contains("has it open; stop that first"), "{output}");
    server.sign_up("Ana");
    server.kill();
    assert!(copy().1.contains("the target cannot be opened"));
}

#[test]
fn no_page_of_another_origin_can_read_the_metrics_even_if_it_may_call_the_api() {
    for flags in [&[][..], &["--cors-origin", "https://club.example"]] {
        let server = Server::with_flags(flags);
        let page = server.visitor().with_header("Origin", "https://club.example");
        let is_readable = |path| page.get(path).header("access-control-allow-origin").is_some();
        assert_eq!([is_readable("/v1/modes"), is_readable("/metrics")], [true, false]);
    }
}
