//! What every mode gets from the server without code of its own.

use crate::support::*;

#[test]
fn each_mode_is_saved_retried_finished_and_ranked() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in modes() {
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
        let board = ana.get(&format!("/v1/{mode}/leaderboard?metric=score")).expect(200);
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
