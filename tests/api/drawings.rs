//! `Accept: text/plain`.

use crate::support::*;

fn terminal(server: &Server) -> Client {
    server.sign_up("Ana").with_header("Accept", "text/plain")
}

#[test]
fn each_mode_can_be_played_to_its_end_from_its_drawings_alone() {
    let server = Server::start();
    let ana = terminal(&server);
    for mode in solo_modes() {
        let mut drawing = ana.post(&format!("/v1/{mode}/games"), json!({"seed": "terminal"})).text;
        for turn in 0.. {
            assert!(drawing.lines().all(|line| line.chars().count() <= 80), "{drawing}");
            let Some((_, menu)) = drawing.split_once("Post to ") else { break };
            let (path, actions) = (
                menu.lines().next().unwrap(),
                menu.split('\'').skip(1).step_by(2).collect::<Vec<_>>(),
            );
            let response =
                ana.send("POST", path, actions[turn % (actions.len() - 1)].replace(":N", ":7"));
            assert_eq!(
                (response.status, response.header("content-type")),
                (200, Some("text/plain; charset=utf-8"))
            );
            drawing = response.text;
        }
        assert!(drawing.contains("finished") && drawing.contains("with a score of"), "{drawing}");
    }
}

#[test]
fn vecindads_drawing_has_the_fogged_map_its_legend_and_what_just_happened() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let drawing = game
        .client
        .with_header("Accept", "text/plain")
        .post(&game.actions(), json!({"type": "buy", "item": "soldier"}))
        .text;
    assert_eq!(drawing.matches("░░").count(), 400 - 9 + 1, "{drawing}");
    assert!(drawing.contains(&format!("\n 0 {}   @@ your hero\n", "░".repeat(40))), "{drawing}");
    for words in ["You bought a soldier for 3 gold.", "classic (1) is somewhere in the fog."] {
        assert!(drawing.contains(words), "{drawing}");
    }
}

#[test]
fn a_leaderboard_is_drawn_with_its_average() {
    let server = Server::start();
    let ana = terminal(&server);
    assert!(ana.get("/v1/soldados/leaderboard").text.contains("No one is on this board yet."));
    ana.with_header("Accept", "*/*").create("soldados", json!({})).play("quit");
    let drawing = ana.get("/v1/soldados/leaderboard").text;
    assert!(
        drawing.contains("0       1  Ana\n") && drawing.contains("Average across players: 0."),
        "{drawing}"
    );
}

#[test]
fn text_is_drawn_only_when_it_is_listed_without_json_and_errors_stay_problems() {
    let server = Server::start();
    for (accept, is_text) in [
        ("TEXT/PLAIN; charset=utf-8", true),
        ("text/plain, */*", true),
        ("text/plain, application/json;q=0", true),
        ("application/json, text/plain, */*", false),
        ("text/html", false),
    ] {
        let response =
            server.visitor().with_header("Accept", accept).get("/v1/vecindad/leaderboard");
        assert_eq!(response.text.starts_with("Leaderboard"), is_text, "{accept}");
    }
    terminal(&server).get("/v1/vecindad/games/none").expect_problem(404, "not_found");
}

#[test]
fn a_game_between_people_shows_how_to_join_it_and_tells_a_player_who_is_out() {
    let server = Server::start();
    let host = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human", "human"]}));
    let drawn = |game: &Game| game.client.with_header("Accept", "text/plain").get(&game.path).text;
    let mut guest = host.joined_by(&server.sign_up("Beto"));
    let seats =
        format!("  Ana (0)\n  Beto (1)\n  Seat 2 is free\nFriends post to {}/join\n", host.path);
    assert!(drawn(&host).contains(&seats), "{}", drawn(&host));

    host.joined_by(&server.sign_up("Cris"));
    guest.play("quit");
    assert!(
        drawn(&guest).ends_with("You are out: loss, with a score of 0.\n"),
        "{}",
        drawn(&guest)
    );
    assert!(!drawn(&host).contains("You are out"));
}
