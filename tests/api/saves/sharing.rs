//! Share tokens.

use crate::support::*;

#[test]
fn a_share_token_reads_its_game_as_the_seat_sees_it_until_it_is_revoked() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        let mut game = ana.create(mode, json!({}));
        let tokens = in_parallel(4, |_| game.ask("POST", "/share").expect(200));
        assert!(tokens.iter().all(|token| *token == tokens[0]));
        let watcher = game.shared();
        let mut stream = watcher.stream();
        game.now["shared"] = true.into();
        assert_eq!(stream.next().as_ref(), Some(&game.now));
        game.act(game.any_action());
        assert_eq!(stream.next().as_ref(), Some(&game.now));
        for route in ["", "/versions/1", "/history?views=true"] {
            assert_eq!(watcher.ask("GET", route).expect(200), game.ask("GET", route).expect(200));
        }

        for _ in 0..2 {
            game.ask("DELETE", "/share").expect(204);
        }
        assert_eq!(stream.count(), 0);
        watcher.ask("GET", "").expect_problem(401, "unauthorized");
        assert_ne!(game.ask("POST", "/share").expect(200), tokens[0]);
    }
}

#[test]
fn a_share_token_opens_no_other_route_of_the_document_and_no_other_game() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let [game, other] = [(); 2].map(|()| ana.create("soldados", json!({"ranked": false})));
    let (watcher, before) = (game.shared().client, game.read());
    let mut opened = Vec::new();
    for (path, operations) in DOCUMENT["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            if list(&operation["security"]).is_empty() {
                continue;
            }
            let ask = |game: &Game| {
                let path = path
                    .replace("{id}", text(&game.now["id"]))
                    .replace("{n}", "0")
                    .replace("{soldier}", "0");
                watcher.send(&method.to_uppercase().replace("GET", "HEAD"), &path, "").status
            };
            match (method == "get", ask(&game), ask(&other)) {
                (true, 200, 404) => opened.push(text(&operation["operationId"])),
                (true, 404, 404) | (_, 403, 403) => {}
                statuses => panic!("{method} {path}: {statuses:?}"),
            }
        }
    }
    opened.sort_unstable();
    assert_eq!(
        opened,
        ["get_game", "get_history", "get_soldier", "get_version", "stream"]
            .map(|name| format!("soldados_{name}"))
    );
    watcher.post(&game.actions(), json!({"type": "quit"})).expect_problem(403, "read_only");
    assert_eq!(game.read(), before);
}

#[test]
fn watchers_have_their_own_limit_on_streams_and_lose_the_game_with_its_player() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let [game, other] = [(); 2].map(|()| ana.create("vecindad", json!({})));
    let watchers = [game.shared(), other.shared()];
    let streams: Vec<_> = (0..20).map(|_| watchers[0].stream()).collect();
    assert_eq!(game.stream().next(), Some(game.read()));
    game.ask("DELETE", "").expect(204);
    assert!(streams.into_iter().all(|stream| stream.count() <= 2));
    ana.send("DELETE", "/v1/me", "").expect(204);
    for watcher in watchers {
        watcher.ask("GET", "").expect_problem(401, "unauthorized");
    }
}

#[test]
fn a_game_says_that_it_is_shared_to_its_sharer_alone_until_a_new_password_revokes_the_token() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let mut finished = ana.create("soldados", json!({}));
    finished.play("quit");
    let [mut host, guest] = super::duel(&ana, &beto, json!({}));
    let shown = || {
        let listed = column(&ana.all_pages("/v1/games?"), "/shared");
        json!([host.read()["shared"], host.version(1)["shared"], listed, guest.read()["shared"]])
    };
    assert_eq!(shown(), json!([false, false, [false, false], false]));
    let watchers = [host.shared(), finished.shared()];
    assert_eq!(shown(), json!([true, true, [true, true], false]));
    host.ask("DELETE", "/share").expect(204);
    assert_eq!(shown(), json!([false, false, [false, true], false]));

    let (watchers, rivals_watcher) = ([host.shared(), watchers[1].clone()], guest.shared());
    let stream = watchers[0].stream();
    ana.send("PATCH", "/v1/me", r#"{"password":"trajinera verde"}"#).expect(200);
    assert_eq!(shown(), json!([false, false, [false, false], true]));
    for watcher in watchers {
        watcher.ask("GET", "").expect_problem(401, "unauthorized");
    }
    host.play("roll");
    assert_eq!(stream.count(), 1);
    rivals_watcher.read();
}
