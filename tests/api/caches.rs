//! What one server has cached never hides what another process has done.

use crate::support::*;

type Change<'a> = &'a dyn Fn(&Game);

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
fn a_finished_game_and_the_list_show_each_later_change() {
    let (servers, [mut here, there]) = cached_by_two(json!({"opponents": ["human"]}));
    let (ana, listed) =
        (here.client.clone(), || there.client.get("/v1/games").expect(200)["items"].clone());
    let changes: [(&str, Change<'_>); 7] = [
        ("/label", &|game| drop(game.label(json!("mine")).expect(200))),
        ("/shared", &|game| drop(game.shared())),
        ("/shared", &|_| drop(ana.patch("/v1/me", json!({"password": "a long one"})).expect(200))),
        ("/seats/0/player/name", &|_| {
            drop(ana.patch("/v1/me", json!({"name": "Eva"})).expect(200));
        }),
        ("/seats/0/player", &|_| drop(ana.patch("/v1/me", json!({"program": true})).expect(200))),
        ("/rematch", &|game| {
            Game::new(&ana, game.ask("POST", "/rematch").expect(200)).ask("DELETE", "").expect(204);
        }),
        ("/seats/1/player", &|_| drop(servers[0].operate(&["player", "remove", "Beto"]))),
    ];
    assert_eq!(listed()[0]["status"], "active");
    here.play("quit");
    for (field, change) in changes {
        let shown = || [there.read(), listed()[0].clone()].map(|game| game.pointer(field).cloned());
        let before = shown();
        assert_eq!(shown(), before);
        change(&here);
        let after = shown();
        assert!(after[0] == after[1] && after[0] != before[0], "{field}: {before:?}, {after:?}");
    }
}

#[test]
fn a_list_follows_games_as_they_come_and_go_and_is_each_players_own() {
    let (servers, [mut here, there]) = cached_by_two(json!({}));
    let versions = |query: &str| {
        let read = || {
            column(&there.client.get(&format!("/v1/games{query}")).expect(200)["items"], "/version")
        };
        let first = read();
        assert_eq!(read(), first);
        first
    };
    assert_eq!([versions(""), versions("?status=finished")], [json!([0]), json!([])]);
    let other = here.client.create("soldados", json!({}));
    assert_eq!(versions(""), json!([0, 0]));
    here.play("end_turn");
    assert_eq!(versions(""), json!([1, 0]));
    here.play("quit");
    assert_eq!(
        [versions("?your_turn=true"), versions("?status=finished")],
        [json!([0]), json!([2])]
    );
    other.ask("DELETE", "").expect(204);
    assert_eq!([versions(""), versions("?your_turn=true")], [json!([2]), json!([])]);
    assert_eq!(servers[1].sign_up("Cris").get("/v1/games").expect(200)["items"], json!([]));
}

#[test]
fn a_first_page_shows_each_start_result_and_change_of_account_and_its_tag_changes_with_it() {
    let (servers, [mut here, _]) = cached_by_two(json!({}));
    let (ana, reader) = (here.client.clone(), servers[1].visitor());
    let shows = |expected: Value| {
        for query in ["", "?aggregate=average"] {
            let path = format!("/v1/vecindad/leaderboard{query}");
            let page = reader.get(&path);
            let items = &page.expect(200)["items"];
            assert_eq!(json!([column(items, "/player/name"), column(items, "/started")]), expected);
            let tag = page.header("etag").unwrap();
            assert_eq!(reader.with_header("If-None-Match", tag).get(&path).status, 304);
        }
        reader.get("/v1/vecindad/leaderboard").header("etag").unwrap().to_owned()
    };
    let empty = shows(json!([[], []]));
    here.play("quit");
    assert_ne!(shows(json!([["Ana"], [1]])), empty);
    ana.create("vecindad", json!({}));
    shows(json!([["Ana"], [2]]));
    ana.patch("/v1/me", json!({"name": "Eva"})).expect(200);
    shows(json!([["Eva"], [2]]));
    servers[0].operate(&["player", "suspend", "Eva"]);
    shows(json!([[], []]));
    servers[0].operate(&["player", "suspend", "Eva", "--lift"]);
    shows(json!([["Eva"], [2]]));
    servers[0].operate(&["player", "remove", "Eva"]);
    shows(json!([[], []]));
}

#[test]
fn a_first_page_shows_every_result_that_was_acknowledged_before_it_while_others_read() {
    let (servers, _) = cached_by_two(json!({}));
    in_parallel(8, |n| {
        let player = servers[n % 2].sign_up(&format!("player {n}"));
        for games in 1..=5 {
            player.create("soldados", json!({})).play("quit");
            let page = servers[1].visitor().get("/v1/soldados/leaderboard").expect(200);
            let own = list(&page["items"])
                .iter()
                .find(|row| row["player"]["name"] == format!("player {n}"));
            assert_eq!(own.unwrap()["games"], games);
        }
    });
}

#[test]
fn a_game_deleted_elsewhere_is_gone_at_once() {
    let (_servers, [here, there]) = cached_by_two(json!({}));
    here.ask("DELETE", "").expect(204);
    there.ask("GET", "").expect_problem(404, "not_found");
}

#[test]
fn a_token_revoked_elsewhere_is_refused_at_once_whatever_it_asks_for() {
    let asks: [fn(&Game) -> Response; 5] = [
        |game| game.ask("GET", ""),
        |game| game.client.get("/v1/games"),
        |game| game.attempt(json!({"type": "roll"})),
        |game| game.attempt(json!({"type": "move", "direction": "north"})),
        |game| game.attempt(json!({"type": "dance"})),
    ];
    for ask in asks {
        let (_servers, [here, there]) = cached_by_two(json!({}));
        there.client.get("/v1/games").expect(200);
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
