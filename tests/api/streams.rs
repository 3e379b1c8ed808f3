//! Live updates.

use crate::support::*;

#[test]
fn each_mode_streams_the_game_now_then_each_change_until_it_is_finished() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        let mut game = ana.create(mode, json!({}));
        let mut stream = game.stream();
        assert_eq!(stream.next().as_ref(), Some(&game.now));
        game.act(game.any_action());
        assert_eq!(stream.next().as_ref(), Some(&game.now));
        game.play("quit");
        assert_eq!(stream.collect::<Vec<_>>(), [game.now.clone()]);
        assert_eq!(game.stream().count(), 1);
    }
}

#[test]
fn a_message_is_not_held_back_for_a_client_that_accepts_gzip() {
    let server = Server::start();
    let mut game =
        server.sign_up("Ana").with_header("Accept-Encoding", "gzip").create("vecindad", json!({}));
    let mut stream = game.stream();
    assert_eq!(stream.headers.get("content-encoding"), None);
    assert_eq!(stream.headers["x-accel-buffering"], "no");
    stream.next();
    // Nothing follows this message, so it could never arrive if it waited for a buffer to fill.
    game.play("roll");
    assert_eq!(stream.next(), Some(game.now));
}

#[test]
fn a_reader_that_stops_reading_holds_up_no_one_and_ends_on_the_latest_version() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("soldados", json!({"rows": 30, "cols": 30}));
    let stalled = game.stream();
    for _ in 0..300 {
        game.act(if game.now["view"]["conflict"].is_null() {
            json!({"type": "advance", "rounds": 1})
        } else {
            json!({"type": "flee"})
        });
    }
    game.play("quit");
    assert_eq!(stalled.last(), Some(game.now));
}

#[test]
fn a_seventeenth_stream_is_rate_limited_until_a_reader_vanishes() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let path = format!("{}/stream", game.path);
    let mut open: Vec<_> = (0..16).map(|_| game.stream()).collect();
    let refused = game.client.get(&path);
    let problem = refused.expect_problem(429, "rate_limited");
    assert_eq!(refused.header("retry-after"), Some(&problem["retry_after"].to_string()[..]));
    assert_eq!(problem["limit"], 16);
    server.sign_up("Beto").get(&path).expect_problem(404, "not_found");

    open.pop();
    game = game.client.create("vecindad", json!({}));
    game.play("quit");
    eventually(|| game.client.get(&format!("{}/stream", game.path)).status == 200);
}

#[cfg(unix)]
#[test]
fn stopping_the_server_ends_its_streams_cleanly() {
    let server = Server::start();
    let stream = server.sign_up("Ana").create("vecindad", json!({})).stream();
    assert!(server.stop_with("TERM").success());
    assert_eq!(stream.count(), 1);
}

#[test]
fn a_client_that_reconnects_with_a_finished_games_last_version_is_told_to_stop() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let after =
        |game: &Game, id: &str| game.for_client(&game.client.with_header("Last-Event-ID", id));
    assert_eq!(after(&game, "0").stream().next().as_ref(), Some(&game.now));
    game.play("quit");
    for id in ["0", "?"] {
        assert_eq!(column(&after(&game, id).stream().collect(), "/version"), json!([1]));
    }
    for reader in [game.shared(), game] {
        after(&reader, "1").ask("GET", "/stream").expect(204);
    }
}

#[track_caller]
fn assert_stream_is_refused(game: &Game, limit: u32) {
    assert_eq!(game.ask("GET", "/stream").expect_problem(429, "rate_limited")["limit"], limit);
}

#[test]
fn a_share_has_a_hundred_streams_and_all_of_a_players_shares_two_hundred() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let shares = [(); 3].map(|()| ana.create("xochimilco", json!({})).shared());
    let _open: Vec<_> = (0..200).map(|n| shares[n % 2].stream()).collect();
    assert_stream_is_refused(&shares[0], 100);
    assert_stream_is_refused(&shares[2], 200);
    let others = server.sign_up("Beto").create("xochimilco", json!({})).shared();
    assert!(others.stream().next().is_some());
}

#[cfg(unix)]
#[test]
fn streams_take_half_the_file_descriptors_and_watchers_half_of_those() {
    let server = Server::with_open_files(64, 160);
    let new_game = |name: &str| server.sign_up(name).create("xochimilco", json!({}));
    let mut game = new_game("Ana");
    let watched = game.shared();
    let mut open: Vec<_> = (0..40).map(|_| watched.stream()).collect();
    assert_stream_is_refused(&watched, 40);
    for other in ["Beto", "Cris", "Dora", "Eva"].map(new_game) {
        open.extend((0..10).map(|_| other.stream()));
    }
    assert_stream_is_refused(&game, 80);
    game.play("quit");
}
