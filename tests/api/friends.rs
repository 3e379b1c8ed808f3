//! Vecindad between people.

use std::time::Duration;

use crate::support::*;

const LOBBY: &str = "/v1/vecindad/lobby?";

/// A game that has started, as each of its people sees it.
fn gathering<const N: usize>(server: &Server, setup: Value) -> [Game; N] {
    let host = server.sign_up("Ana").create("vecindad", setup);
    let mut games = std::array::from_fn(|seat| {
        if seat == 0 {
            host.clone()
        } else {
            host.joined_by(&server.sign_up(&format!("guest {seat}")))
        }
    });
    games[0].now = games[0].read();
    games
}

#[test]
fn a_game_waits_unranked_and_unseen_until_its_people_have_joined() {
    let server = Server::start();
    let host = server.sign_up("Ana").create("vecindad", json!({"opponents": ["classic", "human"]}));
    let now = &host.now;
    assert_eq!(
        json!([now["status"], now["ranked"], now["view"], now["to_act"], now["deadline"]]),
        json!(["waiting", false, null, null, null])
    );
    assert_eq!(
        json!([now["setup"]["listed"], now["setup"]["turn_seconds"], now["legal_actions"]]),
        json!([false, 86400, [{"type": "quit"}]])
    );
    host.attempt(json!({"type": "roll"})).expect_problem(409, "not_started");

    let guest = host.joined_by(&server.sign_up("Beto"));
    let now = &guest.now;
    assert_eq!(
        json!([now["status"], now["version"], now["you"], now["to_act"]]),
        json!(["active", 1, 2, 0])
    );
    assert!(now["deadline"].is_string() && now["view"].is_object());
    assert_eq!(
        (host.joined_by(&guest.client).now, host.joined_by(&host.client).now["you"].clone()),
        (guest.now.clone(), json!(0))
    );
    assert_eq!(
        (column(&guest.history(), "/action"), column(&host.history(), "/action")),
        (json!([{"type": "join"}]), json!([null]))
    );
    guest.attempt(json!({"type": "roll"})).expect_problem(409, "not_your_turn");
}

#[test]
fn the_lobby_shows_listed_games_to_anyone_while_they_wait() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    ana.create("vecindad", json!({"opponents": ["human"]}));
    let listed =
        [(); 3].map(|()| ana.create("vecindad", json!({"opponents": ["human"], "listed": true})));
    listed[1].joined_by(&server.sign_up("Beto"));
    let lobby = server.visitor().all_pages(&format!("{LOBBY}limit=1"));
    assert_eq!(column(&lobby, "/id"), json!([listed[2].now["id"], listed[0].now["id"]]));
    assert_eq!(column(&lobby, "/you"), json!([null, null]));
}

#[test]
fn the_lobbys_fields_need_a_human_opponent() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let create = |setup| ana.post("/v1/vecindad/games", setup);
    create(json!({"listed": true})).expect_invalid("listed", "`human`");
    create(json!({"turn_seconds": 60})).expect_invalid("turn_seconds", "`human`");
    create(json!({"opponents": ["human"], "turn_seconds": 4}))
        .expect_invalid("turn_seconds", "5 to 604800");
}

#[test]
fn of_people_racing_for_the_last_seat_one_gets_it() {
    let server = Server::start();
    let host = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human"]}));
    let guests: Vec<_> = (0..6).map(|n| server.sign_up(&format!("guest {n}"))).collect();
    let answers = in_parallel(guests.len(), |n| host.join(&guests[n]));
    let (seated, late): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    assert_eq!(seated.len(), 1);
    for answer in late {
        answer.expect_problem(409, "game_full");
    }
    assert_eq!(host.read()["seats"], seated[0].json()["seats"]);
}

#[test]
fn while_waiting_a_guests_quit_frees_the_seat_and_the_creators_cancels() {
    let server = Server::start();
    let mut host = server
        .sign_up("Ana")
        .create("vecindad", json!({"opponents": ["human", "human"], "listed": true}));
    let mut guest = host.joined_by(&server.sign_up("Beto").with_key("leave"));
    let left = guest.play("quit").clone();
    assert_eq!(
        json!([left["you"], left["seats"][1]["player"], left["legal_actions"]]),
        json!([null, null, []])
    );
    assert_eq!(guest.attempt(json!({"type": "quit"})).expect(200), left);
    guest.client.get(&guest.path).expect_problem(404, "not_found");
    let next = host.joined_by(&server.sign_up("Cris"));
    assert_eq!(next.now["you"], 1);

    let cancelled =
        json!({"winner": null, "reason": "cancelled", "average_score": null, "seats": []});
    assert_eq!(host.play("quit")["result"], cancelled);
    assert_eq!(
        column(&next.client.all_pages("/v1/games?status=finished"), "/result"),
        json!([cancelled])
    );
    host.join(&guest.client).expect_problem(409, "game_over");
    assert_eq!(server.visitor().all_pages(LOBBY), json!([]));
}

#[test]
fn a_history_shows_a_player_their_own_actions_whoever_else_has_had_the_seat() {
    let server = Server::start();
    let host = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human", "human"]}));
    let beto = server.sign_up("Beto");
    host.joined_by(&beto).play("quit");
    let (cris, beto) = (host.joined_by(&server.sign_up("Cris")), host.joined_by(&beto));
    let (join, quit) = (json!({"type": "join"}), json!({"type": "quit"}));
    assert_eq!(column(&host.history(), "/seat"), json!([1, 1, 1, 2]));
    assert_eq!(column(&cris.history(), "/action"), json!([null, null, join, null]));
    assert_eq!(column(&beto.history(), "/action"), json!([join, quit, null, join]));
}

#[test]
fn quitting_out_of_turn_leaves_the_turn_and_its_deadline_alone() {
    let server = Server::start();
    let [mut ana, mut beto, mut cris] =
        gathering(&server, json!({"opponents": ["human", "human"]}));
    let rolled = ana.play("roll").clone();
    assert_eq!(beto.now["legal_actions"], json!([{"type": "quit"}]));
    let out = beto.play("quit");
    assert_eq!(
        json!([out["status"], out["your_result"]["outcome"], out["legal_actions"]]),
        json!(["active", "loss", []])
    );
    let late = beto.attempt(json!({"type": "roll"})).expect_problem(409, "not_your_turn");
    assert!(text(&late["detail"]).starts_with("You are out"), "{late}");
    let after = ana.read();
    assert_eq!(
        (&after["deadline"], &after["view"]["steps_left"]),
        (&rolled["deadline"], &rolled["view"]["steps_left"])
    );
    assert_eq!(ana.play("end_turn")["to_act"], 2);
    assert_eq!(cris.play("quit")["result"]["winner"], 0);
    assert_eq!(ana.client.get("/v1/vecindad/stats").expect(200)["games"], 0);
}

#[test]
fn time_in_which_the_server_was_down_is_given_back_and_the_turn_then_runs_out() {
    let server = Server::start();
    let [ana, beto] = gathering(&server, json!({"opponents": ["human"], "turn_seconds": 5}));
    server.kill();
    std::thread::sleep(Duration::from_secs(6));
    let restarted = jiff::Timestamp::now().as_second();
    server.launch();
    let moved_on = beto.stream().find(|game| game["version"] == 2).unwrap();
    assert_eq!(
        json!([moved_on["to_act"], column(&moved_on["seats"], "/missed_turns")]),
        json!([1, [1, 0]])
    );
    let turn = &ana.history()[1];
    assert_eq!(
        json!([turn["seat"], turn["action"], turn["timed_out"]]),
        json!([0, {"type": "end_turn"}, true])
    );
    let ended = text(&turn["at"]).parse::<jiff::Timestamp>().unwrap().as_second();
    assert!(ended >= restarted + 2, "the turn was lost at once");
}

#[test]
fn the_lobby_keeps_a_hosts_latest_three_games_and_the_others_can_still_be_joined() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let list_one = |host: &Client, seconds: u32| {
        host.create(
            "vecindad",
            json!({"opponents": ["human"], "listed": true, "turn_seconds": seconds}),
        )
    };
    list_one(&beto, 9);
    let hosted = [10, 20, 30, 40, 50].map(|seconds| list_one(&ana, seconds));
    assert_eq!(column(&beto.all_pages(LOBBY), "/turn_seconds"), json!([50, 40, 30, 9]));
    hosted[0].joined_by(&beto);
}

#[test]
fn an_invitation_shows_anyone_the_host_the_setup_and_whether_it_can_be_joined() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let look = |game: &Game| server.visitor().get(&format!("{}/invitation", game.path));
    let [open, mut cancelled] = [(); 2].map(|()| {
        ana.create("vecindad", json!({"opponents": ["classic", "human"], "turn_seconds": 60}))
    });
    assert_eq!(
        look(&open).expect(200),
        json!({
            "id": open.now["id"], "mode": "vecindad", "status": "waiting", "host": {"id": ana.id, "name": "Ana", "program": false},
            "setup": open.now["setup"], "seeded": false, "turn_seconds": 60, "free_seats": 1,
            "joinable": true, "refusal": null,
        })
    );
    open.joined_by(&server.sign_up("Beto"));
    cancelled.play("quit");
    for (game, refusal) in [(&open, "game_full"), (&cancelled, "game_over")] {
        let closed = look(game).expect(200);
        assert_eq!(
            json!([closed["joinable"], closed["refusal"], closed["free_seats"]]),
            json!([false, refusal, 0])
        );
    }
    look(&ana.create("vecindad", json!({}))).expect_problem(404, "not_found");
}
