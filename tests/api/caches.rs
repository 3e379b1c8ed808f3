//! What one server has cached never hides what another process has done.

use crate::support::*;

/// Two servers on one database, and a game that both have cached, as each reaches it.
fn cached_by_two(setup: Value) -> ([Server; 2], [Game; 2]) {
    let first = Server::start();
    let second = first.beside(&[]);
    let here = first.sign_up("Ana").create("vecindad", setup);
    if here.now["status"] == "waiting" {
        here.joined_by(&first.sign_up("Beto"));
    }
    let there = here.for_client(&here.client.at(&second));
    assert_eq!(here.read(), there.read());
    ([first, second], [here, there])
}

#[test]
fn a_read_shows_every_action_that_was_acknowledged_before_it_on_any_server() {
    let (servers, _) = cached_by_two(json!({}));
    in_parallel(12, |n| {
        let mut game =
            servers[0].sign_up(&format!("player {n}")).create("vecindad", json!({"seed": "read"}));
        for server in servers.iter().cycle().take(10) {
            game = game.for_client(&game.client.at(server));
            let acknowledged = without(game.act(game.any_action()), &["events"]);
            for reader in servers.iter().map(|server| game.for_client(&game.client.at(server))) {
                assert_eq!(without(&reader.read(), &["events"]), acknowledged);
            }
        }
    });
}

#[test]
fn a_read_shows_each_change_that_leaves_the_version_alone() {
    let (servers, [mut here, there]) = cached_by_two(json!({"opponents": ["human"]}));
    here.label(json!("mine")).expect(200);
    assert_eq!(there.read()["label"], "mine");
    here.client.send("PATCH", "/v1/me", r#"{"name":"Eva"}"#).expect(200);
    assert_eq!(there.read()["seats"][0]["player"]["name"], "Eva");

    here.play("quit");
    there.read();
    let rematch = here.ask("POST", "/rematch").expect(200);
    assert_eq!(servers[0].command(&["player", "remove", "Beto"]).0, 0);
    let seen = there.read();
    assert_eq!((&seen["rematch"], &seen["seats"][1]["player"]), (&rematch["id"], &Value::Null));
}

#[test]
fn a_game_deleted_elsewhere_is_gone_at_once() {
    let (_servers, [here, there]) = cached_by_two(json!({}));
    here.ask("DELETE", "").expect(204);
    there.ask("GET", "").expect_problem(404, "not_found");
}

#[test]
fn a_token_revoked_elsewhere_is_refused_at_once_whatever_it_asks_for() {
    let asks: [fn(&Game) -> Response; 4] = [
        |game| game.ask("GET", ""),
        |game| game.attempt(json!({"type": "roll"})),
        |game| game.attempt(json!({"type": "move", "direction": "north"})),
        |game| game.attempt(json!({"type": "dance"})),
    ];
    for ask in asks {
        let (_servers, [here, there]) = cached_by_two(json!({}));
        here.client.send("DELETE", "/v1/tokens/current", "").expect(204);
        ask(&there).expect_problem(401, "unauthorized");
    }
}

#[test]
fn only_the_game_as_it_stands_can_refuse_an_action() {
    let (_servers, [mut here, mut there]) = cached_by_two(json!({"seed": "refusals"}));
    there.play("roll");
    here.attempt(json!({"type": "roll"})).expect_problem(409, "already_rolled");
    there.play("end_turn");
    here.play("roll");
}

#[test]
fn a_retry_that_the_cached_game_would_refuse_is_answered_as_a_retry() {
    let (_servers, games) = cached_by_two(json!({}));
    let roll =
        |game: &Game| game.client.with_key("once").post(&game.actions(), json!({"type": "roll"}));
    let first = roll(&games[0]).expect(200);
    for game in games.iter().cycle().take(4) {
        let again = roll(game);
        assert_eq!(
            (again.expect(200), again.header("idempotent-replayed")),
            (first.clone(), Some("true"))
        );
    }
}

#[test]
fn a_cached_game_is_not_found_by_a_stranger_or_under_another_mode() {
    let (servers, [here, _]) = cached_by_two(json!({}));
    let (stranger, refused) = (
        here.for_client(&servers[0].sign_up("Cris")),
        json!({"type": "move", "direction": "north"}),
    );
    stranger.ask("GET", "").expect_problem(404, "not_found");
    stranger.attempt(refused).expect_problem(404, "not_found");
    here.client.get(&here.path.replace("vecindad", "soldados")).expect_problem(404, "not_found");
}

#[test]
fn games_that_do_not_fit_in_the_cache_play_as_those_that_do() {
    let (roomy, cramped) = (Server::start(), Server::with_flags(&["--cache-mib", "1"]));
    let play = |game: &mut Game| game.act(game.any_action())["view"].clone();
    let mut control = roomy.sign_up("Ana").create("vecindad", json!({"seed": "room"}));
    let views = [(); 3].map(|()| play(&mut control));
    in_parallel(4, |n| {
        let player = cramped.sign_up(&format!("player {n}"));
        let mut games = [(); 80].map(|()| player.create("vecindad", json!({"seed": "room"})));
        for view in &views {
            assert!(games.iter_mut().all(|game| play(game) == *view));
        }
    });
    cramped.assert_clean();
}
