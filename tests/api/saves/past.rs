//! What must hold of any game's past, on seeded play of every setup of every mode.

use super::{duel, long_game};
use crate::support::*;

/// What a copy of a game has of its own.
const OWN: &[&str] = &[
    "id",
    "ranked",
    "unranked_reason",
    "seed",
    "created_at",
    "updated_at",
    "forked_from",
    "undo_to",
    "events",
];

fn as_played(game: &Value) -> Value {
    let mut game = without(game, OWN);
    game["seats"][0]["player"].take();
    game
}

fn undated(history: &Value) -> Value {
    list(history).iter().map(|item| without(item, &["at"])).collect()
}

pub fn assert_views_are_the_versions(game: &Game) {
    for order in ["oldest", "newest"] {
        let path = format!("{}/history?views=true&limit=7&order={order}", game.path);
        for item in list(&game.client.all_pages(&path)) {
            let version = game.version(&item["version"]);
            assert_eq!(
                (item.get("view"), &item["events"]),
                (Some(&version["view"]), &version["events"])
            );
        }
    }
}

/// Forks a solo game at its start, middle and end and plays its actions on, then takes it elsewhere.
pub fn assert_can_be_copied(game: &Game, elsewhere: &Client) {
    let (now, history) = (game.read(), game.history());
    let latest = list(&history).len();
    for version in [0, latest / 2, latest] {
        let mut fork = game.fork(json!({"version": version}));
        assert_eq!(fork.now["forked_from"], json!({"id": now["id"], "version": version}));
        assert_eq!(as_played(&fork.now), as_played(&game.version(version)));
        assert_eq!(list(&fork.history()), &list(&history)[..version]);
        for item in &list(&history)[version..] {
            assert_eq!(fork.act(item["action"].clone())["events"], item["events"]);
        }
        assert_eq!(as_played(&fork.now), as_played(&now));
    }
    let file = game.export();
    let import = Game::new(elsewhere, elsewhere.import(&file).expect(201));
    assert_eq!(as_played(&import.read()), as_played(&now));
    assert_eq!(undated(&import.history()), undated(&history));
    assert_eq!(import.export(), file);
}

#[test]
fn each_past_version_is_the_answer_given_then_and_a_solo_game_can_be_forked_and_carried_away() {
    let (server, other_server) = (Server::start(), Server::start());
    let (ana, elsewhere) = (server.sign_up("Ana"), other_server.sign_up("Beto"));
    for mode in modes() {
        let setups = examples(&format!("/v1/{mode}/games"));
        for (seed, mut setup) in (0..4.max(setups.len())).zip(setups.into_iter().cycle()) {
            setup["seed"] = seed.into();
            let mut party = Party::gather(&server, &ana, mode, setup);
            let mut answers: Vec<(Game, Value)> = Vec::new();
            for step in 0..10 + 9 * seed {
                let Some(game) = party.in_turn() else { break };
                let action = if step == 25 { json!({"type": "quit"}) } else { game.any_action() };
                game.act(action);
                answers.push((game.clone(), game.now.clone()));
                let others = party
                    .people()
                    .iter()
                    .skip(1)
                    .map(|game| (game.clone(), without(&game.read(), &["events"])));
                answers.extend(others);
            }
            for (game, answer) in answers {
                let ignored: &[&str] =
                    if answer.get("events").is_some() { &[] } else { &["events"] };
                assert_eq!(without(&game.version(&answer["version"]), ignored), answer);
            }
            party.people().iter().for_each(assert_views_are_the_versions);
            if let [alone] = party.people() {
                assert_can_be_copied(alone, &elsewhere);
            }
        }
    }
    server.assert_clean();
    other_server.assert_clean();
}

#[test]
fn a_long_game_is_the_same_from_its_start_and_from_what_the_server_remembers_of_a_replay() {
    let server = Server::start();
    let (game, answers) = long_game(&server.sign_up("Ana"), 430);
    for version in [429, 401, 400, 399, 201, 200, 1, 0, 430] {
        assert_eq!(game.version(version), answers[version]);
    }
    server.crash_and_restart();
    let items = game.client.all_pages(&format!("{}/history?views=true&limit=90", game.path));
    assert_eq!(column(&items, "/view"), column(&json!(answers[1..]), "/view"));
    let fork = game.fork(json!({"version": 415}));
    assert_eq!(list(&fork.history()), &list(&game.history())[..415]);
    assert_eq!(game.client.import(&fork.export()).expect(201)["view"], answers[415]["view"]);
    server.assert_clean();
}

#[test]
fn a_finished_ranked_game_keeps_its_seed_and_its_result_out_of_its_past() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        let mut game = ana.create(mode, json!({}));
        let answers =
            [game.now.clone(), game.act(game.any_action()).clone(), game.play("quit").clone()];
        assert_eq!([0, 1, 2].map(|version| game.version(version)), answers);
        assert!(answers[1]["seed"].is_null() && answers[2]["seed"].is_string());
        assert_can_be_copied(&game, &ana);
        assert_eq!(ana.get(&format!("/v1/{mode}/stats")).expect(200)["games"], 1);
        for missing in ["3", "-1", "last", "99999999999999999999"] {
            let problem =
                game.ask("GET", &format!("/versions/{missing}")).expect_problem(404, "not_found");
            assert!(text(&problem["detail"]).contains("0 to 2"));
        }
        assert!(game.history()[0].get("view").is_none());
    }
}

#[test]
fn a_guest_who_left_is_named_only_to_those_who_were_there_and_never_once_erased() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let game = ana.create("vecindad", json!({"opponents": ["human", "human"]}));
    let mut leaver = game.joined_by(&beto);
    let with_beto = game.read();
    leaver.play("quit");
    let late = game.joined_by(&cris);
    assert_eq!([game.version(0), game.version(1)], [game.now.clone(), with_beto]);
    assert_eq!(late.version(3), late.now);
    let before_cris = late.version(1);
    assert_eq!(json!([before_cris["you"], before_cris["seats"][1]["player"]]), json!([null, null]));
    leaver.ask("GET", "/versions/1").expect_problem(404, "not_found");
    beto.send("DELETE", "/v1/me", "").expect(204);
    assert!(game.version(1)["seats"][1]["player"].is_null());
}

#[test]
fn a_damaged_state_spares_the_past_and_a_fork_rescues_it_but_a_damaged_log_is_named() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let (game, answers) = long_game(&ana, 3);
    let [between_people, _] = duel(&ana, &beto, json!({}));
    server
        .sql()
        .run("UPDATE games SET state = '?'; UPDATE turns SET seat = 9 WHERE kind = 'joined'");
    game.ask("GET", "").expect_problem(500, "corrupt_save");
    assert_eq!(game.version(3), answers[3]);
    assert_eq!(game.fork(json!({})).read()["view"], answers[3]["view"]);
    between_people.ask("GET", "/versions/1").expect_problem(500, "corrupt_save");

    server.sql().run("DELETE FROM turns WHERE version = 2");
    for (method, route) in [("GET", "/versions/3"), ("GET", "/export"), ("POST", "/forks")] {
        game.ask(method, route).expect_problem(500, "corrupt_save");
    }
    assert!(server.log().contains("version 2 is missing from its log"));
}
