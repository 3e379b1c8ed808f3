//! Rounds, standings and replays.

use std::collections::BTreeSet;

use super::Event;
use crate::support::*;

fn numbers(items: &Value, pointer: &str) -> Vec<f64> {
    list(&column(items, pointer)).iter().map(|number| number.as_f64().unwrap()).collect()
}

#[test]
fn a_round_robin_has_each_pair_in_both_seats_on_fresh_dice_and_ranks_by_points() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let event = Event::started(&server, 5, json!({"format": "round_robin", "games_per_pair": 2}));
    let end = event.play_to_the_end();
    assert_eq!(
        (&end["round"], column(&end["items"], "/player/name")),
        (&json!(5), json!(["P0", "P1", "P2", "P3", "P4"]))
    );
    assert_eq!(numbers(&end["items"], "/points"), [8.0, 6.0, 4.0, 2.0, 0.0]);
    assert_eq!(numbers(&end["items"], "/tie_break"), [24.0, 12.0, 4.0, 0.0, 0.0]);

    let pairings = event.pairings();
    let seatings: BTreeSet<_> = list(&pairings)
        .iter()
        .map(|pairing| column(&pairing["seats"], "/player/id").to_string())
        .collect();
    let seeds: BTreeSet<_> = list(&pairings)
        .iter()
        .map(|pairing| event.for_the_weaker(pairing).now["seed"].to_string())
        .collect();
    assert_eq!((list(&pairings).len(), seatings.len(), seeds.len()), (20, 20, 20));

    let visitor = server.visitor();
    assert_eq!(visitor.csv(&event.path)[1][..3], ["1", "P0", "8"]);
    assert_eq!(visitor.csv(&format!("{}/games?round=2", event.path)).len(), 1 + 4);
    let drawn = visitor.with_header("Accept", "text/plain").get(&event.path).text;
    assert!(
        drawn.contains("Round robin: finished, round 5 of 5") && drawn.contains("P4"),
        "{drawn}"
    );
    assert_eq!(visitor.get("/v1/vecindad/ratings").expect(200)["players"], 0);
    server.assert_clean();
}

#[test]
fn a_draw_is_half_a_point_and_a_rated_game_moves_ratings() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let event = Event::open(&server, 2, json!({"format": "swiss", "rounds": 9, "rated": true}));
    let queue =
        |player: &Client| player.post("/v1/vecindad/queue", json!({})).expect(200)["status"].take();
    queue(&event.players[0]);
    event.ask(&event.maker, "POST", "/start").expect(200);
    assert_eq!(queue(&event.maker), "waiting", "a live duel withdraws its players from the queue");
    let one = event.games_under_way().remove(0);
    let mut games = [one.for_client(&event.players[0]), one];
    games.sort_by_key(|game| game.read()["you"].as_u64());
    while !games[1].is_finished() {
        for game in &mut games {
            game.play("end_turn");
        }
    }
    let end = event.play_to_the_end();
    assert_eq!((&end["rounds"], column(&end["items"], "/rank")), (&json!(1), json!([1, 1])));
    assert_eq!(
        [numbers(&end["items"], "/points"), numbers(&end["items"], "/tie_break")],
        [[0.5; 2], [0.25; 2]]
    );
    let duels = server.visitor().all_pages(&format!("/v1/players/{}/duels?", event.players[0].id));
    assert_eq!((&duels[0]["outcome"], &duels[0]["game"]), (&json!("draw"), &Value::Null));
}

#[test]
fn a_game_arrives_on_the_stream_and_is_open_to_anyone_only_once_it_is_finished() {
    let server = Server::start();
    let event = Event::open(&server, 2, json!({"format": "swiss"}));
    let mut stream = event.players[1].stream("/v1/stream");
    event.ask(&event.maker, "POST", "/start").expect(200);
    let mut game = event.games_under_way().remove(0);
    assert_eq!(stream.next().unwrap()["id"], game.now["id"]);
    assert!(
        event.path.ends_with(text(&game.now["tournament"])) && game.now["deadline"].is_string()
    );
    assert_eq!((&game.now["rated"], game.now["setup"].get("rated")), (&json!(false), None));

    let (onlooker, download) =
        (game.for_client(&event.maker), format!("/games/{}", text(&game.now["id"])));
    event.ask(&server.visitor(), "GET", &download).expect_problem(409, "still_secret");
    for route in ["", "/history", "/versions/0", "/export"] {
        onlooker.ask("GET", route).expect_problem(404, "not_found");
    }
    game.play("quit");
    game.for_client(&event.players[0]).label(json!("private")).expect(200);
    game.label(json!("private")).expect(200);
    for route in ["", "/history?views=true", "/versions/0", "/versions/1"] {
        assert!(!onlooker.ask("GET", route).expect(200).to_string().contains("private"), "{route}");
    }
    let file = event.ask(&server.visitor(), "GET", &download).expect(200);
    assert_eq!((server.verify(file.to_string()).0, onlooker.export()), (0, file));
    onlooker.ask("DELETE", "").expect_problem(404, "not_found");
    let elsewhere = format!("{}/{}{download}", super::ALL, event.maker.id);
    server.visitor().get(&elsewhere).expect_problem(404, "not_found");
}

#[test]
fn whoever_leaves_or_is_suspended_or_erased_forfeits_the_rest() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let (event, admin) =
        (Event::started(&server, 6, json!({"format": "round_robin"})), server.admin("Admin"));
    assert_eq!(event.ask(&event.players[0], "DELETE", "/players").status, 204);
    admin
        .patch(&format!("/v1/admin/players/{}", event.players[1].id), json!({"suspended": true}))
        .expect(200);
    assert_eq!(event.players[2].send("DELETE", "/v1/me", "").status, 204);
    event.ask(&event.players[0], "POST", "/players").expect_problem(409, "tournament_started");
    eventually(|| {
        let pairings = event.pairings();
        let is_named =
            |pairing: &Value| list(&pairing["seats"]).iter().all(|seat| seat["player"].is_object());
        list(&pairings).iter().all(|pairing| pairing["finished"] == true || is_named(pairing))
    });

    let end = event.play_to_the_end();
    assert_eq!(numbers(&end["items"], "/points")[..3], [5.0, 4.0, 3.0]);
    let mut reasons: Vec<_> = list(&end["items"])[3..]
        .iter()
        .map(|row| (text(&row["withdrawn_reason"]), row["player"].is_null()))
        .collect();
    reasons.sort_unstable();
    assert_eq!(reasons, [("left", false), ("removed", true), ("removed", true)]);
    server.assert_clean();
}

#[test]
fn each_round_is_paired_once_by_two_servers_of_which_one_keeps_being_killed() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let other = server.beside(&["--rate-limit", "off"]);
    let event =
        Event::open(&server, 21, json!({"format": "swiss", "rounds": 4, "games_per_pair": 2}));
    in_parallel(6, |racer| {
        event.ask(&event.maker.at([&server, &other][racer % 2]), "POST", "/start").expect(200)
    });
    for round in 1..=4 {
        eventually(|| event.read()["round"] == round && event.games_under_way().len() == 20);
        for game in event.games_under_way() {
            game.for_client(&game.client.at(&other)).play("quit");
        }
        other.crash_and_restart();
    }
    event.play_to_the_end();

    let pairings = event.pairings();
    let seatings: BTreeSet<_> = list(&pairings)
        .iter()
        .map(|pairing| column(&pairing["seats"], "/player/id").to_string())
        .collect();
    assert_eq!((list(&pairings).len(), seatings.len()), (4 * 21, 4 * 21));
    assert_eq!(server.sql().texts("SELECT public_id FROM games").len(), 4 * 20);
    server.assert_clean();
}

#[test]
fn a_game_of_a_tournament_can_be_drawn_by_agreement_but_not_paused() {
    let server = Server::start();
    let event = Event::started(&server, 2, json!({"format": "round_robin"}));
    let game = event.games_under_way().remove(0);
    game.offer(json!({"type": "pause", "seconds": 60})).expect_problem(409, "offer_not_allowed");
    for player in &event.players {
        game.for_client(player).offer(json!({"type": "draw"})).expect(200);
    }
    eventually(|| event.read()["status"] == "finished");
    assert_eq!(column(&event.read()["items"], "/points"), json!([0.5, 0.5]));
}
