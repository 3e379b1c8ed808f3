//! `If-Match`.

use crate::support::*;

fn tag_of(game: &Game) -> String {
    game.ask("GET", "").header("etag").unwrap().to_owned()
}

fn if_match(game: &Game, tag: &str) -> Game {
    game.for_client(&game.client.with_header("If-Match", tag))
}

#[test]
fn a_stale_weak_or_unreadable_tag_changes_nothing_and_the_current_one_goes_through() {
    let server = Server::start();
    let asks: [fn(&Game) -> Response; 4] = [
        |game| game.ask("GET", ""),
        |game| game.label(json!("named")),
        |game| game.attempt(json!({"type": "quit"})),
        |game| game.ask("DELETE", ""),
    ];
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let stale = tag_of(&game);
    game.play("roll");
    for ask in asks {
        let (before, tag) = (game.read(), tag_of(&game));
        for sent in [&stale, &format!("W/{tag}"), tag.trim_matches('"')] {
            ask(&if_match(&game, sent)).expect_problem(412, "precondition_failed");
        }
        assert_eq!(game.read(), before);
        assert!(ask(&if_match(&game, &format!("{stale}, {tag}"))).status < 300);
    }
    if_match(&game, &stale).ask("DELETE", "").expect_problem(404, "not_found");
}

#[test]
fn a_star_or_a_drawings_tag_will_do_and_a_retry_is_answered_though_its_tag_is_stale() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    if_match(&game, "*").attempt(json!({"type": "roll"})).expect(200);
    let drawn = game.for_client(&game.client.with_header("Accept", "text/plain"));
    let keyed = if_match(&game.for_client(&game.client.with_key("k")), &tag_of(&drawn));
    for _ in 0..2 {
        assert_eq!(keyed.attempt(json!({"type": "end_turn"})).expect(200)["version"], 2);
    }
}

#[test]
fn of_simultaneous_changes_with_one_tag_exactly_one_is_made() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let changes: [fn(&Game, usize) -> Response; 2] = [
        |game, n| game.label(json!(format!("label {n}"))),
        |game, _| game.attempt(json!({"type": "end_turn"})),
    ];
    for change in changes {
        let guarded = if_match(&game, &tag_of(&game));
        let mut statuses = in_parallel(8, |n| change(&guarded, n).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [&[200][..], &[412; 7]].concat());
    }
}

#[test]
fn a_rivals_labels_never_make_a_current_tag_fail() {
    let server = Server::start();
    let mut hers = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human"]}));
    let mut his = hers.joined_by(&server.sign_up("Beto"));
    for round in 0..20 {
        let changes: [fn(&Game, usize) -> Response; 2] = [
            |game, round| game.label(json!(format!("round {round}"))),
            |game, _| game.attempt(json!({"type": "roll"})),
        ];
        for change in changes {
            let guarded = if_match(&hers, &tag_of(&hers));
            let ask = |n: usize| {
                if n == 2 { change(&guarded, round) } else { his.label(json!(n.to_string())) }
            };
            assert_eq!(in_parallel(6, |n| ask(n).status), [200; 6]);
        }
        hers.play("end_turn");
        his.play("end_turn");
    }
}

#[test]
fn a_change_to_something_that_has_no_tag_is_refused_if_it_demands_one() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    ana.with_header("If-Match", "\"any\"")
        .send("DELETE", "/v1/me", "")
        .expect_problem(412, "precondition_failed");
    ana.with_header("If-Match", "*").send("DELETE", "/v1/me", "").expect(204);
}
