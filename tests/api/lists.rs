//! Saved games, history and modes.

use crate::support::*;

#[test]
fn saved_games_come_last_played_first_page_by_page_and_can_be_filtered() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    server.sign_up("Beto").create("vecindad", json!({}));
    let mut games: Vec<_> = (0..6).map(|_| ana.create("vecindad", json!({}))).collect();
    for (index, action) in [(3, "quit"), (0, "roll"), (5, "quit"), (1, "quit"), (4, "roll")] {
        games[index].play(action);
    }
    let ids = |order: &[usize]| {
        order.iter().map(|&index| games[index].now["id"].clone()).collect::<Value>()
    };
    let listed = |query| column(&ana.all_pages(&format!("/v1/games?limit=2{query}")), "/id");
    assert_eq!(listed(""), ids(&[4, 1, 5, 0, 3, 2]));
    assert_eq!(listed("&status=finished"), ids(&[1, 5, 3]));
    assert_eq!(listed("&status=active&mode=vecindad"), ids(&[4, 0, 2]));
    assert_eq!(listed("&status=waiting"), ids(&[]));
}

#[test]
fn a_saved_game_is_the_game_without_its_view_actions_and_events() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let mut expected = game.play("quit").clone();
    expected
        .as_object_mut()
        .unwrap()
        .retain(|field, _| !["view", "legal_actions", "events"].contains(&&field[..]));
    assert_eq!(
        game.client.get("/v1/games").expect(200),
        json!({"items": [expected], "next": null})
    );
}

#[test]
fn history_repeats_each_answer_from_either_end() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    let turns: Value = (1..=5)
        .map(|version| {
            let action = game.any_action();
            let now = game.act(action.clone());
            json!({"version": version, "seat": 0, "action": action, "undone_to": null, "timed_out": false, "events": now["events"], "at": now["updated_at"]})
        })
        .collect();
    let history = |query| game.client.all_pages(&format!("{}/history?limit=2{query}", game.path));
    assert_eq!(history(""), turns);
    assert_eq!(column(&history("&after_version=2"), "/version"), json!([3, 4, 5]));
    assert_eq!(column(&history("&order=newest&after_version=1"), "/version"), json!([5, 4, 3, 2]));
}

#[test]
fn the_modes_are_listed_with_their_metrics() {
    let modes = Server::start().visitor().get("/v1/modes").expect(200);
    let vecindad = &modes["items"][0];
    assert_eq!((text(&vecindad["mode"]), text(&vecindad["default_metric"])), ("vecindad", "glory"));
    let metrics = [
        "score",
        "wins",
        "battles_won",
        "battles_lost",
        "gold_collected",
        "largest_army",
        "glory",
        "experts_beaten",
    ];
    assert_eq!(vecindad["metrics"], json!(metrics));
}
