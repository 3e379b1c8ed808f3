//! One bad row harms its own game alone, and is named.

use crate::support::*;

fn duels<const N: usize>(server: &Server) -> [Game; N] {
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    [(); N].map(|()| {
        let game = ana.create("vecindad", json!({"opponents": ["human"]}));
        game.joined_by(&beto);
        game
    })
}

#[test]
fn a_damaged_game_stops_no_other_clock_and_its_own_runs_again_once_it_is_repaired() {
    let server = Server::start();
    let games: [Game; 4] = duels(&server);
    server.sql().run(
        "UPDATE games SET public_id = 'x' || public_id WHERE id = 1;
         UPDATE games SET state = state || '?' WHERE id = 2;
         UPDATE games SET mode = 'chess' WHERE id = 3;
         UPDATE games SET deadline = 1",
    );
    eventually(|| games[3].read()["to_act"] == 1);
    let (status, report) = server.command(&["check"]);
    assert_eq!(status, 1);
    for (game, words) in games.iter().zip(["its id is malformed", "checksum", "no mode called"]) {
        let names_it = |line: &str| line.contains(text(&game.now["id"])) && line.contains(words);
        assert!(report.lines().any(names_it), "{report}");
        eventually(|| server.log().lines().any(names_it));
    }

    server.sql().run("UPDATE games SET public_id = ltrim(public_id, 'x'), state = rtrim(state, '?'), mode = 'vecindad'");
    eventually(|| games.iter().all(|game| game.read()["to_act"] == 1));
    server.assert_clean();
}

#[test]
fn a_game_behind_its_log_is_a_corrupt_save_and_does_not_keep_its_owner_from_being_erased() {
    let server = Server::start();
    let [mut game] = duels(&server);
    game.play("roll");
    server.kill();
    server.sql().run("UPDATE games SET version = 1");
    server.launch();
    game.client.get(&game.path).expect_problem(500, "corrupt_save");
    game.attempt(json!({"type": "end_turn"})).expect_problem(500, "corrupt_save");
    game.client.send("DELETE", "/v1/me", "").expect(204);
    eventually(|| server.sql().texts("SELECT name FROM players") == ["Beto"]);
}

#[test]
fn the_seat_of_an_erased_creator_is_never_offered_even_if_the_game_could_not_be_cancelled() {
    let server = Server::start();
    let game = server
        .sign_up("Ana")
        .create("vecindad", json!({"opponents": ["human", "human"], "listed": true}));
    let mut beto = game.joined_by(&server.sign_up("Beto"));
    server.sql().run("UPDATE games SET rules_version = rules_version + 70");
    game.client.send("DELETE", "/v1/me", "").expect(204);
    eventually(|| server.sql().texts("SELECT name FROM players") == ["Beto"]);
    server.sql().run("UPDATE games SET rules_version = rules_version - 70");
    game.join(&server.sign_up("Cris")).expect_problem(409, "game_over");
    assert_eq!(server.visitor().all_pages("/v1/vecindad/lobby?"), json!([]));
    assert_eq!(beto.play("quit")["result"]["reason"], "cancelled");
    server.assert_clean();
}

#[test]
fn an_id_that_is_not_even_text_and_a_lost_deadline_are_named_too() {
    let server = Server::on_sqlite(&[]);
    let games: [Game; 3] = duels(&server);
    server.sql().run(
        "UPDATE games SET public_id = CAST(x'ff41' AS TEXT) WHERE id = 1;
         UPDATE games SET deadline = iif(id = 2, NULL, 1)",
    );
    eventually(|| games[2].read()["to_act"] == 1);
    let (_, report) = server.command(&["check"]);
    assert!(
        report.contains("the game in row 1") && report.contains("or deadline does not fit"),
        "{report}"
    );
}
