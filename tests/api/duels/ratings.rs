use super::{rated, under_way};
use crate::support::*;

const RATINGS: &str = "/v1/vecindad/ratings";

fn changes(game: &Game) -> Value {
    column(&game.read()["result"]["seats"], "/rating_change")
}

#[test]
fn a_rated_game_needs_the_plaza_one_person_and_secret_dice() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (setup, field, words) in [
        (json!({"rated": true, "opponents": ["human"]}), "rated", "plaza"),
        (json!({"rated": true, "variant": "plaza"}), "rated", "one `human`"),
        (
            json!({"rated": true, "variant": "plaza", "opponents": ["human"], "seed": 1}),
            "seed",
            "secret dice",
        ),
        (json!({"variant": "plaza", "opponents": ["human", "classic"]}), "variant", "for two"),
        (json!({"variant": "plaza", "max_rounds": 101}), "max_rounds", "at most 100"),
        (
            json!({"rated": true, "variant": "plaza", "opponents": ["human"], "max_rounds": 1}),
            "max_rounds",
            "standard",
        ),
        (
            json!({"rated": true, "variant": "plaza", "opponents": ["human"], "turn_seconds": 29}),
            "turn_seconds",
            "at least 30",
        ),
    ] {
        ana.post("/v1/vecindad/games", setup).expect_invalid(field, words);
    }
    let alone = ana.create("vecindad", json!({"variant": "plaza"}));
    assert_eq!(
        json!([alone.now["ranked"], alone.now["rated"], alone.now["setup"]["max_rounds"]]),
        json!([false, false, 100])
    );
    let drawing = ana.with_header("Accept", "text/plain").get(&alone.path).text;
    assert!(
        drawing.contains("<><>") && drawing.contains("Crowns: you 0, classic (1) 0"),
        "{drawing}"
    );
    assert_eq!(
        server.visitor().get(RATINGS).expect(200),
        json!({"players": 0, "average_across_players": null, "items": [], "next": null})
    );
}

#[test]
fn both_ratings_move_with_the_last_action_unless_one_person_never_played() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let [mut early, _] = rated(&ana, &beto);
    early.play("end_turn");
    early.play("quit");
    assert_eq!(changes(&early), json!([null, null]));

    let [winner, mut loser] = under_way(&ana, &beto);
    assert_eq!(loser.play("quit")["your_result"]["rating_change"], -162.311);
    assert_eq!(
        (changes(&winner), loser.version(4)),
        (json!([162.311, -162.311]), loser.now.clone())
    );
    assert_eq!(server.verify(winner.export().to_string()).0, 0);
    let board = server.visitor().get(&format!("{RATINGS}?limit=1")).expect(200);
    let row = json!({"rank": 1, "rating": 1662.311, "deviation": 290.319, "games": 1, "wins": 1, "value": 1081.673, "vs_average": 162.311});
    assert_eq!(
        (without(&board["items"][0], &["player"]), &board["average_across_players"]),
        (row, &json!(919.362))
    );
    assert_eq!(
        column(&ana.all_pages(&format!("{RATINGS}?limit=1")), "/player/name"),
        json!(["Ana", "Beto"])
    );
    for (query, rank) in [
        (format!("around={}&limit=1", beto.id), 2),
        (format!("players={},{}", beto.id, cris.id), 1),
    ] {
        assert_eq!(
            column(&ana.get(&format!("{RATINGS}?{query}")).expect(200)["items"], "/rank"),
            json!([rank])
        );
    }
    let own = &ana.get(&format!("/v1/players/{}/stats", beto.id)).expect(200)["modes"]["vecindad"];
    assert_eq!(json!([own["rating"], own["rating_rank"], own["games"]]), json!([1337.689, 2, 0]));
    assert!(ana.with_header("Accept", "text/plain").get(RATINGS).text.contains("1  Ana\n"));
    server.assert_clean();
}

#[test]
fn running_out_of_time_and_erasing_an_account_are_losses() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    let [_, mut patient] = under_way(&ana, &beto);
    while !patient.is_finished() {
        server.sql().run("UPDATE games SET deadline = 1 WHERE to_act = 0");
        eventually(|| patient.read()["to_act"] != 0);
        patient.now = patient.read();
        if !patient.is_finished() {
            patient.play("end_turn");
        }
    }
    assert_eq!(changes(&patient), json!([-162.311, 162.311]));

    // Beating Beto is worth more than beating a newcomer, even as he goes.
    let ([left, _], [never_rated, _]) = (under_way(&cris, &beto), under_way(&ana, &dora));
    for leaver in [&beto, &dora] {
        leaver.send("DELETE", "/v1/me", "").expect(204);
    }
    assert!(
        changes(&left)[0].as_f64() > Some(200.0) && changes(&never_rated)[0].as_f64() > Some(0.0)
    );
    assert_eq!(
        column(&ana.all_pages(&format!("{RATINGS}?")), "/player/name"),
        json!(["Cris", "Ana"])
    );
    server.assert_clean();
}

/// One player's games all end at once, and each quit is sent twice.
pub fn assert_ratings_move_once_under_races(servers: &[&Server]) {
    let ana = servers[0].sign_up("Ana");
    let games: Vec<_> =
        (0..8).map(|n| under_way(&ana, &servers[0].sign_up(&format!("rival {n}")))).collect();
    in_parallel(16, |n| {
        let game = &games[n / 2][n / 2 % 2];
        game.client
            .at(servers[n % servers.len()])
            .with_key("quit")
            .post(&game.actions(), json!({"type": "quit"}))
            .expect(200)
    });
    let moved: f64 = games.iter().map(|[own, _]| changes(own)[0].as_f64().unwrap()).sum();
    let row = &ana.get(&format!("{RATINGS}?players={}", ana.id)).expect(200)["items"][0];
    assert_eq!(json!([row["games"], row["wins"]]), json!([8, 4]));
    assert!((row["rating"].as_f64().unwrap() - 1500.0 - moved).abs() < 1e-6, "{row} {moved}");
    servers[0].assert_clean();
}

#[test]
fn a_rating_is_the_sum_of_its_changes_whatever_races() {
    assert_ratings_move_once_under_races(&[&Server::start()]);
}

#[test]
fn a_game_against_a_newcomer_is_void_both_ways_says_why_and_is_listed() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let play = |name: &str, quitter: usize| {
        let mut seats = under_way(&ana, &server.sign_up(name));
        seats[quitter].play("quit");
        let results = seats[0].read()["result"]["seats"].clone();
        for seat in seats {
            seat.ask("DELETE", "").expect(204);
        }
        results
    };
    let wins = (1..60)
        .take_while(|n| play(&format!("rival {n}"), 1)[0]["unrated_reason"].is_null())
        .count();
    let loss = play("Beto", 0);
    assert_eq!(
        json!([loss[0]["rating_change"], column(&loss, "/unrated_reason")]),
        json!([0.0, ["new_rival", null]])
    );

    let duels = server.visitor().all_pages(&format!("/v1/players/{}/duels?limit=3", ana.id));
    let rating = &ana.all_pages(&format!("{RATINGS}?players={}", ana.id))[0]["rating"];
    let newest = without(&duels[0], &["game", "finished_at", "rival"]);
    assert_eq!(
        newest,
        json!({"mode": "vecindad", "rival_bot": null, "outcome": "loss", "rating": rating, "rating_change": 0.0, "unrated_reason": "new_rival"})
    );
    let oldest = &duels[wins + 1];
    assert_eq!(
        json!([
            list(&duels).len(),
            duels[0]["rival"]["name"],
            oldest["rating"],
            oldest["rating_change"]
        ]),
        json!([wins + 2, "Beto", 1662.311, 162.311])
    );
    server.operate(&["player", "remove", "Beto"]);
    assert!(ana.all_pages(&format!("/v1/players/{}/duels?", ana.id))[0]["rival"].is_null());
}
