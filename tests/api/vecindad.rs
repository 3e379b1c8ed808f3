//! Vecindad from first move to leaderboard.

use sha2::{Digest, Sha256};

use crate::support::*;

#[test]
fn a_new_game_is_ranked_and_ready_for_its_creator() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let response = ana.send("POST", "/v1/vecindad/games", "");
    let game = Game::new(&ana, response.expect(201));
    assert_eq!(response.header("location"), Some(game.path.as_str()));
    let expected = json!({
        "mode": "vecindad", "status": "active", "version": 0, "ranked": true, "rules_version": 1,
        "setup": {"opponents": ["classic"], "max_rounds": 2000},
        "seats": [
            {"seat": 0, "player": {"id": ana.id, "name": "Ana", "program": false}, "bot": null, "missed_turns": 0, "out_by": null},
            {"seat": 1, "player": null, "bot": "classic", "missed_turns": 0, "out_by": null},
        ],
        "you": 0, "to_act": 0, "deadline": null, "events": [],
        "result": null, "your_result": null, "seed": null,
        "legal_actions": [
            {"type": "roll"}, {"type": "buy", "item": "soldier", "quantity": 1},
            {"type": "end_turn"}, {"type": "quit"},
        ],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(game.now.get(field), Some(value), "{field}");
    }
    assert_eq!(game.read(), game.now);
}

#[test]
fn a_whole_game_ends_with_everyones_statistics_and_a_place_on_the_leaderboard() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    beto.create("vecindad", json!({})).play("quit");
    let mut game = ana.create("vecindad", json!({}));
    game.play("end_turn");
    let result = game.play_to_the_end().clone();

    let scores = column(&result["seats"], "/score");
    let mean = list(&scores).iter().map(|score| score.as_f64().unwrap()).sum::<f64>() / 2.0;
    assert!((result["average_score"].as_f64().unwrap() - mean).abs() < 0.001);
    assert_eq!(game.now["your_result"], result["seats"][0]);
    assert_eq!((&game.now["to_act"], &game.now["legal_actions"]), (&json!(null), &json!([])));
    game.attempt(json!({"type": "roll"})).expect_problem(409, "game_over");

    let board =
        server.visitor().get("/v1/vecindad/leaderboard?metric=score&aggregate=average").expect(200);
    assert_eq!(column(&board["items"], "/player/name"), json!(["Ana", "Beto"]));
    assert_eq!(column(&board["items"], "/value"), json!([scores[0], 0.0]));
    let average = board["average_across_players"].as_f64().unwrap();
    assert!((average - scores[0].as_f64().unwrap() / 2.0).abs() < 0.001);
    let by_default = server.visitor().get("/v1/vecindad/leaderboard").expect(200);
    assert_eq!((&by_default["metric"], &by_default["players"]), (&json!("glory"), &json!(2)));
}

#[test]
fn a_defeated_player_has_a_result_at_once_and_can_watch_to_the_end() {
    let server = Server::start();
    let setup = json!({"opponents": ["classic", "classic", "classic"], "seed": "watching"});
    let mut game = server.sign_up("Ana").create("vecindad", setup);
    while game.now["your_result"].is_null() {
        game.play("end_turn");
    }
    assert_eq!(
        (text(&game.now["status"]), text(&game.now["your_result"]["outcome"])),
        ("active", "loss")
    );
    assert_eq!(
        game.now["legal_actions"],
        json!([{"type": "watch", "rounds": 100}, {"type": "quit"}])
    );
    let own = game.now["your_result"].clone();
    assert_eq!(game.play_to_the_end()["seats"][0], own);
}

#[test]
fn the_secret_seed_is_shown_at_the_end_matches_its_hash_and_replays_the_game() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut game = ana.create("vecindad", json!({"max_rounds": 8}));
    let promised = game.now["seed_sha256"].clone();
    game.play_while(|now| now["seed"].is_null());
    assert!(game.is_finished());
    let seed = text(&game.now["seed"]);
    assert!(seed.len() >= 32);
    assert_eq!(promised, hex::encode(Sha256::digest(seed)));

    let mut again = ana.create("vecindad", json!({"max_rounds": 8, "seed": seed}));
    for turn in list(&game.history()) {
        assert_eq!(again.act(turn["action"].clone())["events"], turn["events"]);
    }
    assert_eq!(
        (&again.now["view"], &again.now["result"]),
        (&game.now["view"], &game.now["result"])
    );
}

#[test]
fn a_seed_a_round_limit_or_practice_makes_a_game_unranked() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for setup in [json!({"seed": "mine"}), json!({"max_rounds": 1999}), json!({"ranked": false})] {
        let mut game = ana.create("vecindad", setup.clone());
        assert_eq!((&game.now["ranked"], &game.now["seed"]), (&json!(false), &setup["seed"]));
        game.play("quit");
    }
    let board = ana.get("/v1/vecindad/leaderboard").expect(200);
    assert_eq!((&board["players"], &board["average_across_players"]), (&json!(0), &json!(null)));
}

#[test]
fn a_refused_action_changes_neither_the_version_nor_the_next_roll() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let [mut refused, mut control] = [(); 2].map(|()| ana.create("vecindad", json!({"seed": 1})));
    let problem = refused.attempt(json!({"type": "buy", "item": "soldier", "quantity": 3}));
    assert_eq!(
        problem.expect_problem(409, "not_enough_gold")["detail"],
        "3 soldiers cost 9 gold and you have 3."
    );
    refused
        .attempt(json!({"type": "move", "direction": "south"}))
        .expect_problem(409, "no_steps_left");
    assert_eq!(refused.read(), refused.now);
    for action in ["roll", "end_turn", "roll"] {
        assert_eq!(refused.play(action)["view"], control.play(action)["view"]);
    }
}
