use std::fs;

use super::{assert_says, names_in};
use crate::support::*;

fn backups(server: &Server) -> Vec<String> {
    names_in(&server.file("backups"), "tablero-2")
}

fn has_a_good_backup(server: &Server) -> bool {
    server.visitor().get("/metrics").text.contains("tablero_backup_age_seconds ")
}

#[test]
fn the_newest_backups_are_kept_and_no_other_file_is_ever_removed() {
    let server = Server::on_sqlite(&[
        "--backup-dir",
        "backups",
        "--backup-every",
        "1s",
        "--backup-keep",
        "2",
    ]);
    server.sign_up("Ana").create("soldados", json!({}));
    eventually(|| !backups(&server).is_empty());
    let (first, folder) = (backups(&server).remove(0), server.file("backups"));
    let (_, hash) = first.rsplit_once('-').unwrap();
    let foreign = [
        "notes.txt".to_owned(),
        format!("tablero-19990101T000000Z-{hash}"),
        "tablero-copy.db".to_owned(),
    ];
    for name in &foreign {
        fs::write(folder.join(name), "mine").unwrap();
    }
    let neighbour = Server::on_sqlite(&["--backup-dir", folder.to_str().unwrap()]);
    eventually(|| has_a_good_backup(&neighbour));
    let (_, status) = neighbour.command(&["status"]);
    drop(neighbour);

    let seen = backups(&server);
    eventually(|| backups(&server).iter().filter(|name| seen.contains(name)).count() <= 1);
    eventually(|| backups(&server).len() == 3);
    server.kill();
    let left = backups(&server);
    assert!(seen.contains(&left[0]), "the other database's backup is gone: {status}");
    assert!(foreign.iter().all(|name| folder.join(name).exists()));
    assert_says(server.command(&["restore", &format!("backups/{}", left[2])]), 0, &["games: 1"]);
}

#[test]
fn restarts_make_no_extra_backup_and_skip_none_that_is_due() {
    let server = Server::on_sqlite(&["--backup-dir", "backups", "--backup-keep", "1"]);
    eventually(|| server.command(&["status"]).1.contains("backups"));
    let first = backups(&server);
    for _ in 0..3 {
        std::thread::sleep(std::time::Duration::from_millis(700));
        server.crash_and_restart();
        eventually(|| has_a_good_backup(&server));
    }
    assert_eq!(backups(&server), first);
    assert!(server.metric("tablero_backup_age_seconds") >= 2);

    server.kill();
    let folder = server.file("backups");
    let _overdue =
        server.beside(&["--backup-dir", folder.to_str().unwrap(), "--backup-every", "2s"]);
    eventually(|| backups(&server).len() > 1);
}

#[test]
fn a_damaged_copy_is_a_failure_that_is_logged_and_counted_and_pushes_no_good_backup_out() {
    let server = Server::on_sqlite(&[
        "--backup-dir",
        "backups",
        "--backup-every",
        "1s",
        "--backup-keep",
        "1",
    ]);
    server.sign_up("Ana");
    eventually(|| has_a_good_backup(&server));
    server.sql().run(
        "CREATE TABLE notes (text TEXT CHECK (text <> '')); PRAGMA ignore_check_constraints = ON; INSERT INTO notes VALUES ('')",
    );
    eventually(|| server.metric("tablero_backup_failures_total") > 0);
    let good = backups(&server);
    eventually(|| server.metric("tablero_backup_failures_total") > 1);
    assert!(server.log().contains("a backup failed cause=the copy is damaged"), "{}", server.log());
    assert!(good.len() == 1 && backups(&server) == good && has_a_good_backup(&server));
    server.visitor().get("/health").expect(200);
}

#[test]
fn the_flags_are_refused_on_postgresql_and_without_a_folder() {
    let server = Server::on_sqlite(&[]);
    let serve = |flags: &[&str]| server.command(&[&["--listen", "127.0.0.1:0"], flags].concat());
    for flag in [["--backup-dir", "backups"], ["--backup-every", "1h"], ["--backup-keep", "3"]] {
        assert_says(
            serve(&[flag, ["--database", "postgres://localhost:1/games"]].concat()),
            1,
            &["pg_dump"],
        );
    }
    assert_says(serve(&["--backup-every", "1h"]), 1, &["need --backup-dir"]);
    assert_says(serve(&["--backup-dir", "backups", "--backup-keep", "0"]), 2, &["--backup-keep"]);
    assert_says(
        server.command(&["restore", "copy.db", "--database", "postgres://localhost:1/games"]),
        1,
        &["pg_restore"],
    );
}

#[test]
fn an_empty_folder_name_means_no_schedule() {
    let server = Server::with_flags(&["--backup-dir", ""]);
    assert!(!server.visitor().get("/metrics").text.contains("tablero_backup"));
}

#[test]
fn the_status_names_the_last_backup_after_it_is_restored() {
    let server = Server::on_sqlite(&["--backup-dir", "backups"]);
    eventually(|| has_a_good_backup(&server));
    server.kill();
    let backup = backups(&server).remove(0);
    assert_says(
        server.command(&["restore", &format!("backups/{backup}")]),
        0,
        &["as the database \"tablero.db\""],
    );
    server.launch();
    eventually(|| server.command(&["status"]).1.contains(&backup));
}
