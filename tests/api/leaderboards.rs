//! Leaderboards and statistics.

use crate::support::*;

const BOARD: &str = "/v1/xochimilco/leaderboard";

/// Clears up to two levels, for 10 points each, and quits. Strength nearly never loses at level 1.
fn clear_levels(player: &Client, levels: u32) {
    let mut game = player.create("xochimilco", json!({}));
    while game.now["view"]["stats"]["levels_cleared"] != levels {
        let is_villain = game.now["view"]["encounter"]["type"] == "villain";
        game.act(if is_villain {
            json!({"type": "fight", "attribute": "strength"})
        } else {
            sum_answer(&game)
        });
    }
    game.play("quit");
}

fn sum_answer(game: &Game) -> Value {
    json!({"type": "answer", "value": solve_sum(text(&game.now["view"]["encounter"]["question"]))})
}

/// Ana averages 6.667 over three games; Beto and Cris have one of 10, and Dani one of 0.
fn four_players(server: &Server) -> [Client; 4] {
    [("Ana", &[2, 0, 0][..]), ("Beto", &[1]), ("Cris", &[1]), ("Dani", &[0])].map(
        |(name, games)| {
            let player = server.sign_up(name);
            for &levels in games {
                clear_levels(&player, levels);
            }
            player
        },
    )
}

#[test]
fn equal_values_share_a_rank_and_each_player_counts_once_in_the_average() {
    let server = Server::start();
    let [ana, ..] = four_players(&server);
    let board = server.visitor().get(BOARD).expect(200);
    assert_eq!(column(&board["items"], "/rank"), json!([1, 1, 3, 4]));
    assert_eq!((&board["players"], &board["average_across_players"]), (&json!(4), &json!(6.667)));
    let own = json!({"rank": 3, "player": {"id": ana.id, "name": "Ana"}, "games": 3, "wins": 0, "value": 6.667, "vs_average": 0.0});
    assert_eq!(board["items"][2], own);
    let values = |query| column(&ana.all_pages(&format!("{BOARD}?limit=3&{query}")), "/value");
    assert_eq!(values("aggregate=max"), json!([20.0, 10.0, 10.0, 0.0]));
    assert_eq!(values("aggregate=total&metric=levels_cleared&min_games=2"), json!([2.0]));
}

#[test]
fn statistics_set_a_player_beside_everyone_and_are_null_with_no_games() {
    let server = Server::start();
    let [ana, ..] = four_players(&server);
    ana.create("soldados", json!({}));
    let everyone = server.visitor().get("/v1/xochimilco/stats").expect(200);
    assert_eq!(
        json!([everyone["players"], everyone["games"], everyone["averages"]["score"]]),
        json!([4, 6, 6.667])
    );
    let empty = server.visitor().get("/v1/soldados/stats").expect(200);
    assert_eq!(empty, json!({"players": 0, "games": 0, "averages": null}));

    let modes =
        &server.visitor().get(&format!("/v1/players/{}/stats", ana.id)).expect(200)["modes"];
    let own = &modes["xochimilco"];
    assert_eq!(
        json!([own["games"], own["wins"], own["losses"], own["draws"], own["rank"]]),
        json!([3, 0, 3, 0, 3])
    );
    assert_eq!(
        (&own["averages"]["levels_cleared"], &own["average_across_players"]),
        (&json!(0.667), &everyone["averages"])
    );
    let unplayed = json!({
        "games": 0, "wins": 0, "losses": 0, "draws": 0, "unfinished": 1,
        "rank": null, "averages": null, "average_across_players": null,
    });
    assert_eq!(modes["soldados"], unplayed);
    server.visitor().get("/v1/players/nobody/stats").expect_problem(404, "not_found");
}

#[test]
fn a_bad_metric_or_cursor_is_refused_with_what_is_allowed() {
    let server = Server::start();
    let [ana, beto, ..] = four_players(&server);
    ana.get(&format!("{BOARD}?metric=glory"))
        .expect_invalid("metric", "score, wins, levels_cleared");
    ana.get(&format!("{BOARD}?min_games=0")).expect_invalid("min_games", "from 1");
    ana.get(&format!("{BOARD}?around=Ana")).expect_invalid("around", "UUID");
    ana.get(&format!("{BOARD}?min_games=2&around={}", beto.id)).expect_problem(404, "not_found");

    let first = ana.get(&format!("{BOARD}?limit=1")).expect(200);
    let cursor = text(&first["next"]);
    ana.get(&format!("{BOARD}?metric=score&limit=5&cursor={cursor}")).expect(200);
    let other_boards = ["metric=wins", "aggregate=max", "period=month", "min_games=2"];
    let mut misuses = other_boards.map(|query| format!("{BOARD}?{query}&cursor={cursor}")).to_vec();
    misuses.push(format!("/v1/soldados/leaderboard?cursor={cursor}"));
    misuses.push(format!("{BOARD}?cursor={}", &cursor[..cursor.len() - 2]));
    for path in misuses {
        ana.get(&path).expect_invalid("cursor", "the `next` of the page before");
    }
}

#[test]
fn a_result_counts_once_whatever_is_retried_or_restarted_and_an_unranked_one_never() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for setup in [json!({"rows": 8}), json!({"seed": 1}), json!({"ranked": false})] {
        ana.create("soldados", setup).play("quit");
    }
    let game = ana.create("soldados", json!({}));
    let quit = |client: &Client| client.post(&game.actions(), json!({"type": "quit"}));
    in_parallel(8, |_| quit(&ana.with_key("quit")).expect(200));
    server.crash_and_restart();
    quit(&ana.with_key("quit")).expect(200);
    quit(&ana).expect_problem(409, "game_over");
    assert_eq!(ana.get("/v1/soldados/stats").expect(200)["games"], 1);
}

#[test]
fn a_player_eliminated_while_the_computers_play_on_is_recorded_then_and_not_again() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let recorded = || ana.get("/v1/vecindad/stats").expect(200);
    // Now and then a player outlasts two of the computers, and the game ends with their defeat.
    for games in 1..=20 {
        let mut game =
            ana.create("vecindad", json!({"opponents": ["classic", "classic", "classic"]}));
        while game.now["your_result"].is_null() {
            game.play("end_turn");
        }
        let at_defeat = recorded();
        assert_eq!(at_defeat["games"], games);
        if !game.is_finished() {
            game.play_to_the_end();
            return assert_eq!(recorded(), at_defeat);
        }
    }
    panic!("no defeat left the computers playing");
}
