//! What every mode gets from the server without code of its own.

use crate::support::*;

#[test]
fn each_mode_is_saved_retried_finished_and_ranked() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        let mut game = ana.create(mode, json!({}));
        let send = |action| ana.with_key("first").post(&game.actions(), action).expect(200);
        let first = send(game.any_action());
        server.crash_and_restart();
        assert_eq!(send(game.any_action()), first);
        game.now = game.read();
        assert_eq!(game.now["view"], first["view"]);

        let score = game.play_to_the_end()["seats"][0]["score"].clone();
        assert_eq!(game.now["version"], list(&game.history()).len());
        assert_eq!(
            column(&ana.all_pages(&format!("/v1/games?mode={mode}")), "/id"),
            json!([game.now["id"]])
        );
        let board =
            ana.get(&format!("/v1/{mode}/leaderboard?metric=score&aggregate=average")).expect(200);
        assert_eq!(
            (&board["items"][0]["value"], &board["average_across_players"]),
            (&score, &score)
        );
    }
}

#[test]
fn a_game_is_not_found_and_its_key_is_reused_under_another_mode() {
    let server = Server::start();
    let ana = server.sign_up("Ana").with_key("new");
    let elsewhere = ana.create("soldados", json!({})).path.replace("soldados", "xochimilco");
    ana.get(&elsewhere).expect_problem(404, "not_found");
    ana.post(&format!("{elsewhere}/actions"), json!({"type": "quit"}))
        .expect_problem(404, "not_found");
    ana.post("/v1/xochimilco/games", json!({})).expect_problem(422, "key_reused");
}

#[test]
fn each_setup_example_is_played_by_its_people_across_a_restart_and_replays_from_its_log() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut parties = Vec::new();
    for mode in modes() {
        for setup in examples(&format!("/v1/{mode}/games")) {
            let mut party = Party::gather(&server, &ana, mode, setup);
            for _ in 0..12 {
                let Some(game) = party.in_turn() else { break };
                game.act(game.any_action());
            }
            parties.push(party);
        }
    }
    server.crash_and_restart();
    server.assert_clean();
    for mut party in parties {
        while let Some(game) = party.in_turn() {
            assert_eq!(game.read()["view"], game.now["view"]);
            game.play("quit");
        }
        let host = party.seat(&json!(0));
        assert_eq!(host.now["version"], list(&host.history()).len());
    }
    server.assert_clean();
}
