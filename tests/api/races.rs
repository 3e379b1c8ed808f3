//! Many requests at once.

use crate::support::*;

#[test]
fn twenty_actions_at_one_version_give_one_200_and_nineteen_409s() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let path = format!("{}?expected_version=0", game.actions());
    let responses = in_parallel(20, |_| game.client.post(&path, json!({"type": "end_turn"})));
    let (accepted, refused): (Vec<_>, Vec<_>) = responses.iter().partition(|r| r.status == 200);
    assert_eq!((accepted.len(), refused.len()), (1, 19));
    for response in refused {
        response.expect_problem(409, "stale_version");
    }
    assert_eq!(game.read()["version"], 1);
}

#[test]
fn simultaneous_actions_without_a_version_are_applied_one_after_another() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let mut rounds = in_parallel(4, |_| {
        game.attempt(json!({"type": "end_turn"})).expect(200)["view"]["round"].as_u64()
    });
    rounds.sort_unstable();
    assert_eq!(rounds, [2, 3, 4, 5].map(Some));

    let rolls = in_parallel(10, |_| game.attempt(json!({"type": "roll"})));
    let refused = rolls.iter().filter(|roll| roll.json()["code"] == "already_rolled");
    assert_eq!((refused.count(), &game.read()["version"]), (9, &json!(5)));
}

#[test]
fn sixty_four_clients_at_once_are_all_served() {
    let server = Server::start();
    in_parallel(64, |index| {
        let player = server.sign_up(&format!("player {index}"));
        let mut game = player.create("vecindad", json!({}));
        game.play_while(|now| now["version"] != 12);
        if !game.is_finished() {
            game.play("quit");
        }
        assert_eq!(game.now["version"], list(&game.history()).len());
        player.get("/v1/games").expect(200);
        player.get(&format!("/v1/vecindad/leaderboard?around={}", player.id)).expect(200);
    });
    assert_eq!(server.visitor().get("/v1/vecindad/leaderboard").expect(200)["players"], 64);
}

#[test]
fn joins_at_once_do_not_take_a_player_past_200_unfinished_games() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    for _ in 0..198 {
        beto.create("soldados", json!({}));
    }
    let games = [(); 16].map(|()| ana.create("vecindad", json!({"opponents": ["human"]})));
    let responses = in_parallel(games.len(), |n| games[n].join(&beto));
    let (seated, refused): (Vec<_>, Vec<_>) = responses.iter().partition(|r| r.status == 200);
    assert_eq!(seated.len(), 2);
    for response in refused {
        response.expect_problem(409, "too_many_games");
    }
}

#[test]
fn a_race_for_a_name_has_one_winner() {
    let server = Server::start();
    let mut statuses =
        in_parallel(8, |_| server.visitor().post("/v1/players", json!({"name": "Ana"})).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409, 409, 409, 409, 409, 409]);
}
