//! An answer of 2xx means that it is on disk.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::support::*;

/// Plays until the server dies. Returns each game with the actions that were acknowledged in it.
fn play_until_killed(player: &Client, acknowledged: &AtomicUsize) -> Vec<(Game, Vec<Value>)> {
    let mut games = Vec::new();
    while let Ok(created) = player.try_post("/v1/vecindad/games", json!({})) {
        let (mut game, mut actions) = (Game::new(player, created.expect(201)), Vec::new());
        while !game.is_finished() {
            let action = game.any_action();
            let Ok(response) = player.try_post(&game.actions(), action.clone()) else { break };
            game.now = response.expect(200);
            actions.push(action);
            acknowledged.fetch_add(1, Ordering::Relaxed);
        }
        games.push((game, actions));
    }
    games
}

#[test]
fn every_acknowledged_action_survives_sigkill_in_mid_play() {
    let server = Server::start();
    let players: Vec<_> = (0..8).map(|n| server.sign_up(&format!("player {n}"))).collect();
    let acknowledged = AtomicUsize::new(0);
    let played = in_parallel(players.len() + 1, |index| {
        if let Some(player) = players.get(index) {
            return play_until_killed(player, &acknowledged);
        }
        for _ in (0..6000).take_while(|_| acknowledged.load(Ordering::Relaxed) < 300) {
            std::thread::sleep(Duration::from_millis(5));
        }
        server.kill();
        Vec::new()
    });
    assert!(acknowledged.into_inner() >= 300);

    server.launch();
    for (mut game, actions) in played.into_iter().flatten() {
        let logged = column(&game.history(), "/action");
        // The action in flight may have been committed without its answer arriving.
        assert!(list(&logged).starts_with(&actions) && list(&logged).len() <= actions.len() + 1);
        game.now = game.read();
        assert_eq!(game.now["version"], list(&logged).len());
        assert!(game.is_finished() || game.play("quit")["status"] == "finished");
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
