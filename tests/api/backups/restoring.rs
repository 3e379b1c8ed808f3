use std::fs;

use super::{assert_says, names_in};
use crate::support::*;

/// A server that was backed up to `copy.db` at version 1 of a game, which is now at version 11.
fn played_past_a_backup() -> (Server, Game) {
    let server = Server::on_sqlite(&[]);
    let mut game = server.sign_up("Ana").create("vecindad", json!({"seed": 1}));
    game.play("end_turn");
    assert_says(server.command(&["backup", "copy.db"]), 0, &[]);
    for _ in 0..10 {
        game.play("end_turn");
    }
    (server, game)
}

fn files_of(server: &Server, name: &str) -> [Vec<u8>; 2] {
    ["", "-wal"].map(|suffix| fs::read(server.file(&format!("{name}{suffix}"))).unwrap())
}

#[test]
fn a_restore_waits_for_the_server_to_stop_keeps_the_old_files_and_can_itself_be_undone() {
    let (server, game) = played_past_a_backup();
    assert_says(server.command(&["restore", "copy.db"]), 1, &["has it open"]);
    server.kill();
    let (old, backup) =
        (files_of(&server, "tablero.db"), fs::read(server.file("copy.db")).unwrap());

    let report =
        ["moves: 1,", "moves: 11,", "That goes back", "Tokens that were revoked", "before-restore"];
    assert_says(server.command(&["restore", "copy.db"]), 0, &report);
    let aside = names_in(&server.file(""), "tablero.db.before-restore-");
    assert!(aside.len() == 3 && files_of(&server, &aside[0]) == old, "{aside:?}");
    assert!(fs::read(server.file("copy.db")).unwrap() == backup);
    server.launch();
    assert_eq!(game.read()["version"], 1);

    server.kill();
    assert_says(server.command(&["restore", &aside[0]]), 0, &["That goes forward"]);
    server.launch();
    assert_eq!(game.read()["version"], 11);
    server.assert_clean();
}

#[test]
fn what_is_not_a_sound_backup_is_refused_and_nothing_is_moved() {
    let (server, game) = played_past_a_backup();
    server.kill();
    let backup = fs::read(server.file("copy.db")).unwrap();
    fs::write(server.file("cut.db"), &backup[..backup.len() / 2]).unwrap();
    fs::write(server.file("notes.txt"), "These are not the games that you saved.".repeat(9))
        .unwrap();
    fs::write(server.file("empty.db"), "").unwrap();
    fs::write(server.file("faulty.db"), &backup).unwrap();
    Sql::connect(&format!("sqlite:{}", server.file("faulty.db").display()))
        .run("DELETE FROM turns");
    let (names, files) = (names_in(&server.file(""), ""), files_of(&server, "tablero.db"));
    for (file, words) in [
        ("cut.db", "malformed"),
        ("notes.txt", "not a database"),
        ("empty.db", "is empty"),
        ("missing.db", "does not exist"),
        ("faulty.db", "version 1 is missing"),
    ] {
        assert_says(server.command(&["restore", file]), 1, &[words, "othing was restored"]);
    }
    assert!(names_in(&server.file(""), "") == names && files_of(&server, "tablero.db") == files);

    assert_says(server.command(&["restore", "faulty.db", "--despite-faults"]), 0, &[]);
    server.launch();
    assert_eq!(game.read()["version"], 1);
}

#[test]
fn a_database_that_is_damaged_or_missing_can_be_restored() {
    let (server, game) = played_past_a_backup();
    server.kill();
    fs::write(server.file("tablero.db"), "damaged".repeat(999)).unwrap();
    for database in ["tablero.db", "new.db"] {
        assert_says(
            server.command(&["restore", "copy.db", "--database", database]),
            0,
            &["moves: 1,"],
        );
        assert_says(server.command(&["check", "--database", database]), 0, &["Games read: 1"]);
    }
    server.launch();
    assert_eq!(game.read()["version"], 1);
}

#[test]
fn a_restore_that_was_killed_between_its_renames_is_finished_by_the_next_start() {
    let (server, game) = played_past_a_backup();
    server.kill();
    fs::copy(server.file("copy.db"), server.file("tablero.db.restoring")).unwrap();
    server.launch();
    assert_eq!(game.read()["version"], 1);
    let aside = names_in(&server.file(""), "tablero.db.before-restore-").remove(0);
    assert_says(server.command(&["check", "--database", &aside]), 0, &["Games read: 1"]);
}

#[test]
fn a_wal_is_refused_by_name_beside_any_file_but_its_own() {
    let (server, mut game) = played_past_a_backup();
    fs::copy(server.file("copy.db"), server.file("opened.db")).unwrap();
    assert_says(server.command(&["check", "--database", "opened.db"]), 0, &[]);
    // `check` was the last to close it, so this copy is whole with no WAL.
    server.kill();
    server.assert_clean();
    fs::copy(server.file("tablero.db"), server.file("cold.db")).unwrap();
    server.launch();
    game.play("end_turn");
    server.kill();
    let [own, wal] = files_of(&server, "tablero.db");

    for other in ["copy.db", "opened.db", "cold.db"] {
        fs::copy(server.file(other), server.file("tablero.db")).unwrap();
        for command in [&["check"][..], &["status"], &["--listen", "127.0.0.1:0"]] {
            assert_says(server.command(command), 1, &["\"tablero.db-wal\" does not belong"]);
        }
        assert!(
            files_of(&server, "tablero.db") == [fs::read(server.file(other)).unwrap(), wal.clone()]
        );
    }
    fs::remove_file(server.file("tablero.db")).unwrap();
    assert_says(server.command(&["--listen", "127.0.0.1:0"]), 1, &["tablero.db-wal"]);

    fs::write(server.file("tablero.db"), own).unwrap();
    server.launch();
    assert_eq!(game.read()["version"], 12);
}

#[test]
fn an_old_wal_is_refused_beside_a_database_that_has_moved_on() {
    let (server, mut game) = played_past_a_backup();
    server.kill();
    let [_, old_wal] = files_of(&server, "tablero.db");
    server.launch();
    game.play("end_turn");
    server.kill();
    fs::write(server.file("tablero.db-wal"), old_wal).unwrap();
    assert_says(server.command(&["check"]), 1, &["tablero.db-wal"]);
}
