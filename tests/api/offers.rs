//! Draws and pauses. What a pause does to the clock is tested in the service.

use crate::support::*;

fn draw() -> Value {
    json!({"type": "draw"})
}

fn pause(seconds: u32) -> Value {
    json!({"type": "pause", "seconds": seconds})
}

fn gather<const PEOPLE: usize>(server: &Server, setup: Value) -> [Game; PEOPLE] {
    let party = Party::gather(server, &server.sign_up("Ana"), "vecindad", setup);
    std::array::from_fn(|person| party.people()[person].clone())
}

#[test]
fn a_draw_takes_every_person_who_is_still_in_and_exports_and_verifies() {
    let server = Server::start();
    let [mut ana, beto, mut cris] =
        gather(&server, json!({"opponents": ["human", "human", "classic"]}));
    ana.play("end_turn");
    ana.offer(draw()).expect(200);
    assert_eq!(
        beto.offer(draw()).expect(200)["offers"],
        json!([{"type": "draw", "seats": [0, 1]}])
    );
    assert_eq!(cris.play("quit")["offers"], json!([]));
    cris.offer(draw()).expect_problem(409, "not_your_turn");

    let mut stream = beto.stream().skip(1);
    ana.offer(draw()).expect(200);
    assert_eq!(stream.next().unwrap()["offers"][0]["seats"], json!([0]));
    assert_eq!(beto.client.all_pages("/v1/games?")[0]["offers"][0]["type"], "draw");
    let end = beto.offer(draw()).expect(200);
    assert_eq!(
        json!([end["result"]["reason"], end["offers"], end["legal_actions"]]),
        json!(["agreed", [], []])
    );
    assert_eq!(
        column(&end["result"]["seats"], "/outcome"),
        json!(["draw", "draw", "loss", "draw"])
    );
    assert_eq!(end["your_result"]["stats"], end["view"]["stats"]);
    assert_eq!(ana.version(&end["version"])["result"], end["result"]);
    assert_eq!(list(&cris.history()).last().unwrap()["offered"], draw());
    beto.attempt(json!({"type": "end_turn"})).expect_problem(409, "game_over");
    ana.offer(draw()).expect_problem(409, "game_over");
    server.assert_clean();

    let mut file = ana.export();
    let (status, report) = server.verify(file.to_string());
    assert!(status == 0 && report.contains("Result: agreed"), "{report}");
    assert_eq!(server.verify(without(&file, &["draw_agreed"]).to_string()).0, 1);
    file["actions"].as_array_mut().unwrap().push(json!({"seat": 1, "action": {"type": "quit"}}));
    assert!(server.verify(file.to_string()).1.contains("needs two people"));
}

#[test]
fn a_declined_offer_waits_for_the_next_turn_and_playing_on_turns_one_down() {
    let server = Server::start();
    let [mut ana, mut beto] = gather(&server, json!({"opponents": ["human"]}));
    let [first, repeated] = [(); 2].map(|()| ana.offer(draw()).expect(200));
    assert_eq!(first, repeated);
    ana.ask("DELETE", "/offers").expect(200);
    ana.offer(draw()).expect(200);
    ana.offer(pause(60)).expect(200);
    let drawn = beto.client.with_header("Accept", "text/plain").get(&beto.path).text;
    assert!(drawn.contains(r#"Offered by Ana (0): {"type":"pause","seconds":60}"#), "{drawn}");

    let left = beto.ask("DELETE", "/offers?type=draw").expect(200);
    assert_eq!(left["offers"], json!([{"type": "pause", "seconds": 60, "seats": [0]}]));
    assert_eq!(beto.ask("DELETE", "/offers?type=draw").expect(200), left);
    ana.play("roll");
    ana.offer(draw()).expect_problem(409, "offer_declined");
    ana.play("end_turn");
    assert_eq!(column(&ana.offer(draw()).expect(200)["offers"], "/type"), json!(["pause", "draw"]));
    assert_eq!(beto.play("end_turn")["offers"], json!([]));
    server.assert_clean();
}

#[test]
fn an_agreed_draw_is_rated_and_two_offers_at_once_make_one() {
    let server = Server::start();
    let mut seats: [Game; 2] =
        gather(&server, json!({"variant": "plaza", "opponents": ["human"], "rated": true}));
    for seat in &mut seats {
        seat.play("end_turn");
    }
    let other = server.beside(&[]);
    seats[1].client = seats[1].client.at(&other);
    in_parallel(2, |seat| seats[seat].offer(draw()).expect(200));
    assert_eq!(seats[0].read()["your_result"]["outcome"], "draw");
    let ratings = server.visitor().all_pages("/v1/vecindad/ratings?");
    assert_eq!(
        json!([column(&ratings, "/games"), column(&ratings, "/wins")]),
        json!([[1, 1], [0, 0]])
    );
    server.assert_clean();
}

#[test]
fn a_retried_acceptance_of_a_pause_opens_no_new_offer() {
    let server = Server::start();
    let [ana, beto] = gather(&server, json!({"opponents": ["human"]}));
    ana.offer(pause(600)).expect(200);
    let keyed = beto.for_client(&beto.client.with_key("yes"));
    let [first, again] = [(); 2].map(|()| keyed.offer(pause(600)).expect(200));
    assert!(
        first == again && first["offers"] == json!([]) && first["paused_until"].is_string(),
        "{again}"
    );
    keyed.offer(draw()).expect_problem(422, "key_reused");
    server.crash_and_restart();
    assert_eq!(without(&beto.read(), &["events"]), without(&first, &["events"]));
}

#[test]
fn offers_are_bounded_and_need_a_game_under_way_with_another_person() {
    let server = Server::start();
    let [ana, _] = gather(&server, json!({"opponents": ["human"]}));
    ana.offer(pause(30 * 86_400 + 1)).expect_invalid("seconds", "2592000");
    ana.offer(json!({"type": "pause"})).expect_invalid("seconds", "");
    for days in 26..=30 {
        assert_eq!(list(&ana.offer(pause(days * 86_400)).expect(200)["offers"]).len(), 1);
    }
    assert_eq!(ana.offer(draw()).expect_problem(409, "too_many_offers")["limit"], 5);
    ana.for_client(&server.sign_up("Eva")).offer(draw()).expect_problem(404, "not_found");
    ana.client.create("vecindad", json!({})).offer(draw()).expect_problem(409, "offer_not_allowed");
    let waiting = ana.client.create("vecindad", json!({"opponents": ["human"]}));
    waiting.offer(draw()).expect_problem(409, "not_started");
}
