//! Backups on a schedule and before a migration, restoring one, and `status`. Most are of SQLite alone.

mod restoring;
mod schedule;

use std::fs;
use std::path::Path;

use crate::support::*;

/// The names in a folder that begin with `prefix`, in order. None if the folder is missing.
fn names_in(folder: &Path, prefix: &str) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names
        .map(|name| name.into_string().unwrap())
        .filter(|name| name.starts_with(prefix))
        .collect();
    names.sort();
    names
}

#[track_caller]
fn assert_says((status, output): (i32, String), expected: i32, words: &[&str]) {
    assert!(
        status == expected && words.iter().all(|words| output.contains(words)),
        "{status}: {output}"
    );
}

#[test]
fn status_and_the_metrics_count_players_and_games() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    ana.create("vecindad", json!({"opponents": ["human"]}));
    ana.create("soldados", json!({})).ask("DELETE", "").expect(204);
    for game in 0..5 {
        let mut made = ana.create("soldados", json!({}));
        if game > 1 {
            made.play("quit");
        }
    }
    beto.send("DELETE", "/v1/me", "").expect(204);
    let no_backup = server.in_dialect("Last backup: none", "pg_dump");
    let expected = [
        "Format:      3\n",
        "iB\n",
        "Players:     1\n",
        "6 (1 waiting, 2 active, 3 finished)",
        no_backup,
    ];
    assert_says(server.command(&["status"]), 0, &expected);
    let games = ["waiting", "active", "finished"]
        .map(|status| server.metric(&format!(r#"tablero_games{{status="{status}"}}"#)));
    assert_eq!((server.metric("tablero_players"), games), (1, [1, 2, 3]));
}

#[test]
fn a_backup_to_a_dash_goes_to_standard_output_and_status_shows_the_last() {
    let server = Server::on_sqlite(&[]);
    server.sign_up("Ana").create("soldados", json!({}));
    let before = names_in(&server.file(""), "");
    let run = server.binary().args(["backup", "-"]).output().unwrap();
    assert!(run.status.success() && names_in(&server.file(""), "") == before, "{:?}", run.stderr);
    fs::write(server.file("piped.db"), run.stdout).unwrap();
    assert_says(server.command(&["check", "--database", "piped.db"]), 0, &["Games read: 1"]);
    assert_says(server.command(&["status"]), 0, &["to standard output"]);
    server.command(&["backup", "copy.db"]);
    assert_says(server.command(&["status"]), 0, &["ago), to ", "copy.db"]);
}

#[test]
fn an_older_database_is_backed_up_before_it_is_migrated_and_only_then() {
    for format in [1, 2] {
        let server =
            Server::on_copy_of(&in_repository(&format!("tests/fixtures/format-{format}.db")));
        server.crash_and_restart();
        let [backup] = &names_in(&server.file(""), "tablero.db.format-")[..] else {
            panic!("{}", server.log())
        };
        assert!(server.log().contains(backup), "{}", server.log());
        let status = server.command(&["status", "--database", backup]);
        assert_says(
            status,
            0,
            &[&format!("Format:      {format} (the server will migrate it to 3)")],
        );

        server.kill();
        assert_says(server.command(&["restore", backup]), 0, &[]);
        assert_says(server.command(&["status"]), 0, &[&format!("Format:      {format} ")]);
    }
}

#[cfg(unix)]
#[test]
fn with_no_room_for_that_backup_nothing_is_migrated_and_the_way_on_works() {
    let server = Server::on_sqlite(&[]);
    let old = fs::read(in_repository("tests/fixtures/format-2.db")).unwrap();
    fs::write(server.file("old.db"), &old).unwrap();
    let script = "ulimit -f 70; exec \"$0\" --listen 127.0.0.1:0 --database old.db";
    let mut shell = std::process::Command::new("/bin/sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_tablero")])
        .env_clear()
        .current_dir(server.file(""));
    let run = shell.output().unwrap();
    let outcome = (run.status.code().unwrap(), String::from_utf8(run.stderr).unwrap());
    assert_says(outcome, 1, &["before migrating it", "--no-migration-backup"]);
    assert!(fs::read(server.file("old.db")).unwrap() == old);

    assert_says(
        server.command(&["check", "--database", "old.db", "--no-migration-backup"]),
        0,
        &[],
    );
    assert_eq!(names_in(&server.file(""), "old.db"), ["old.db"]);
    assert!(names_in(&server.file(""), ".").is_empty());
}

#[test]
fn a_migration_that_fails_again_and_again_leaves_no_backups_to_fill_the_disk() {
    let server = Server::on_sqlite(&[]);
    fs::copy(in_repository("tests/fixtures/format-2.db"), server.file("old.db")).unwrap();
    Sql::connect(&format!("sqlite:{}", server.file("old.db").display()))
        .run("ALTER TABLE heartbeat ADD COLUMN database_id TEXT");
    for _ in 0..2 {
        let outcome = server.command(&["check", "--database", "old.db"]);
        assert_says(outcome, 1, &["could not be migrated", "The database is unchanged"]);
    }
    assert_eq!(names_in(&server.file(""), "old.db.format-"), [""; 0]);
}
