//! An answer of 2xx means that it is on disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use crate::support::*;

#[derive(Default)]
struct Load {
    acknowledged: AtomicUsize,
    is_over: AtomicBool,
}

/// Plays until the server dies or is unavailable, or the load is over. Returns each game with the
/// actions that were acknowledged in it.
fn play_until_stopped(player: &Client, mode: &str, load: &Load) -> Vec<(Game, Vec<Value>)> {
    let mut games = Vec::new();
    let send = |path: &str, body| {
        if load.is_over.load(Ordering::Relaxed) {
            return None;
        }
        player.try_post(path, body).ok().filter(|response| response.status != 503)
    };
    while let Some(created) = send(&format!("/v1/{mode}/games"), json!({})) {
        let (mut game, mut actions) = (Game::new(player, created.expect(201)), Vec::new());
        while !game.is_finished() {
            let action = game.any_action();
            let Some(response) = send(&game.actions(), action.clone()) else {
                games.push((game, actions));
                return games;
            };
            game.now = response.expect(200);
            actions.push(action);
            load.acknowledged.fetch_add(1, Ordering::Relaxed);
        }
        games.push((game, actions));
    }
    games
}

/// Has eight players play through `server` until the end of `interrupt`, which comes after 300 actions.
pub fn play_under(
    server: &Server,
    round: usize,
    interrupt: impl Fn() + Sync,
) -> Vec<(Game, Vec<Value>)> {
    let players: Vec<_> = (0..8).map(|n| server.sign_up(&format!("player {round}.{n}"))).collect();
    let load = Load::default();
    let played = in_parallel(players.len() + 1, |index| {
        if let Some(player) = players.get(index) {
            return play_until_stopped(player, solo_modes()[index % solo_modes().len()], &load);
        }
        for _ in (0..6000).take_while(|_| load.acknowledged.load(Ordering::Relaxed) < 300) {
            std::thread::sleep(Duration::from_millis(5));
        }
        // The players must stop even if this panics, or the test would hang instead of failing.
        let interrupted = catch_unwind(AssertUnwindSafe(&interrupt));
        load.is_over.store(true, Ordering::Relaxed);
        interrupted.unwrap();
        Vec::new()
    });
    assert!(load.acknowledged.into_inner() >= 300);
    played.into_iter().flatten().collect()
}

pub fn assert_nothing_lost(played: Vec<(Game, Vec<Value>)>, server: &Server) {
    for (game, actions) in played {
        let game = Game::new(&game.client.at(server), game.now);
        // Quitting shows that the game goes on, and waits for any commit that was still in flight.
        let quits = usize::from(game.attempt(json!({"type": "quit"})).status == 200);
        let (logged, now) = (column(&game.history(), "/action"), game.read());
        // The action in flight may have been committed without its answer arriving.
        assert!(
            list(&logged).starts_with(&actions) && list(&logged).len() - quits <= actions.len() + 1
        );
        assert_eq!(
            (&now["version"], text(&now["status"])),
            (&json!(list(&logged).len()), "finished")
        );
    }
    server.assert_clean();
}

#[test]
fn every_acknowledged_action_survives_repeated_sigkill_under_load() {
    let server = Server::start();
    for round in 0..5 {
        let played = play_under(&server, round, || server.kill());
        server.launch();
        assert_nothing_lost(played, &server);
    }
}

#[test]
fn a_game_resumed_after_a_crash_goes_on_as_if_nothing_had_happened() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let setup = json!({"seed": "crash", "opponents": ["classic", "classic"], "max_rounds": 20});
    let (mut control, mut game) =
        (ana.create("vecindad", setup.clone()), ana.create("vecindad", setup));
    control.play_to_the_end();
    game.play_while(|now| now["version"] != 15);

    server.crash_and_restart();
    let saved = ana.get("/v1/games?status=active").expect(200);
    assert_eq!(column(&saved["items"], "/id"), json!([game.now["id"]]));
    assert_eq!(game.read()["view"], game.now["view"]);
    assert_eq!(*game.play_to_the_end(), control.now["result"]);
}
