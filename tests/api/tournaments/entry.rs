//! Making, joining, starting and calling off.

use super::{ALL, Event};
use crate::support::*;

#[test]
fn terms_that_cannot_work_are_refused_by_field_and_a_retry_makes_nothing_new() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let stranger = "00000000-0000-7000-8000-000000000001";
    for (change, field, words) in [
        (json!({"name": " "}), "name", "needs a name"),
        (json!({"format": "knockout"}), "format", "swiss"),
        (json!({"format": "round_robin", "rounds": 3}), "rounds", "only for a `swiss`"),
        (json!({"games_per_pair": 0}), "games_per_pair", ""),
        (json!({"rated": true, "turn_seconds": 5}), "turn_seconds", "30"),
        (json!({"entrants": [ana.id, ana.id]}), "entrants", "2 to 256"),
        (json!({"entrants": [ana.id, stranger]}), "entrants", stranger),
    ] {
        let mut body = json!({"name": "Copa", "format": "swiss"});
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        ana.post(ALL, body).expect_invalid(field, words);
    }
    let (keyed, body) = (ana.with_key("copa"), json!({"name": "Copa", "format": "swiss"}));
    assert_eq!(
        keyed.post(ALL, body.clone()).expect(201),
        keyed.post(ALL, body.clone()).expect(201)
    );
    keyed.post(ALL, json!({"name": "Otra", "format": "swiss"})).expect_problem(422, "key_reused");
    for _ in 1..20 {
        ana.post(ALL, body.clone()).expect(201);
    }
    ana.post(ALL, body).expect_problem(409, "too_many_tournaments");
    assert_eq!(list(&ana.all_pages("/v1/tournaments?limit=6")).len(), 20);
}

#[test]
fn no_one_is_in_it_without_joining_and_only_its_maker_starts_it_or_calls_it_off() {
    let server = Server::start();
    let [ana, beto, eva, late] = ["Ana", "Beto", "Eva", "Late"].map(|name| server.sign_up(name));
    let event = Event::open(
        &server,
        0,
        json!({"format": "round_robin", "entrants": [ana.id, beto.id, late.id]}),
    );
    assert_eq!(
        (&event.read()["items"], ana.all_pages("/v1/tournaments?")),
        (&json!([]), json!([]))
    );
    event.ask(&eva, "POST", "/players").expect_problem(403, "not_invited");
    event
        .ask(&ana.with_scope("read"), "POST", "/players")
        .expect_problem(403, "insufficient_scope");
    for player in [&ana, &ana, &late] {
        event.ask(player, "POST", "/players").expect(200);
    }
    assert_eq!(event.ask(&late, "DELETE", "/players").status, 204);
    event.ask(&event.maker, "POST", "/start").expect_problem(409, "too_few_players");
    assert_eq!(event.ask(&beto, "POST", "/players").expect(200)["players"], 2);
    event.ask(&ana, "POST", "/start").expect_problem(403, "forbidden");
    event.ask(&ana, "DELETE", "").expect_problem(403, "forbidden");

    event.ask(&event.maker, "POST", "/start").expect(200);
    event.ask(&late, "POST", "/players").expect_problem(409, "tournament_started");
    event.ask(&ana, "POST", "/players").expect(200);
    assert_eq!(event.ask(&event.maker, "DELETE", "").status, 204);
    event.ask(&event.maker, "POST", "/start").expect_problem(409, "tournament_over");
    for client in [&ana, &event.maker] {
        assert_eq!(column(&client.all_pages("/v1/tournaments?"), "/status"), json!(["cancelled"]));
    }
    assert_eq!(ana.get("/v1/me/export").expect(200)["tournaments"][0]["name"], "=Copa");
    ana.get(&format!("{ALL}/{}", ana.id)).expect_problem(404, "not_found");
}

#[test]
fn racing_players_never_overfill_it_and_an_erased_maker_calls_it_off() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let event = Event::open(&server, 60, json!({"format": "round_robin"}));
    let answers = in_parallel(8, |number| {
        event.ask(&server.sign_up(&format!("Racer {number}")), "POST", "/players")
    });
    let refused = answers.iter().filter(|answer| answer.status != 200);
    let problems: Vec<_> =
        refused.map(|answer| answer.expect_problem(409, "tournament_full")).collect();
    assert_eq!(column(&problems.into(), "/limit"), json!([64, 64, 64, 64]));

    for leaver in [&event.players[0], &event.maker] {
        assert_eq!(leaver.send("DELETE", "/v1/me", "").status, 204);
    }
    let read = server.visitor().get(&event.path).expect(200);
    assert_eq!(
        (&read["status"], &read["maker"], list(&read["items"]).len()),
        (&json!("cancelled"), &Value::Null, 63)
    );
}
