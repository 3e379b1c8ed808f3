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
    let board = server.visitor().get(&format!("{BOARD}?aggregate=average")).expect(200);
    assert_eq!(column(&board["items"], "/rank"), json!([1, 1, 3, 4]));
    assert_eq!((&board["players"], &board["average_across_players"]), (&json!(4), &json!(6.667)));
    let own = json!({"rank": 3, "player": {"id": ana.id, "name": "Ana", "program": false}, "games": 3, "started": 3, "wins": 0, "average": 6.667, "value": 6.667, "vs_average": 0.0});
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
        "rank": null, "proven_rank": null, "rating": null, "rating_deviation": null, "rating_rank": null,
        "averages": null, "average_across_players": null,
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

#[test]
fn the_default_is_proven_which_counts_unfinished_and_deleted_games_and_nothing_for_what_a_quitter_had_left()
 {
    let server = Server::start();
    let [ana, beto, ..] = four_players(&server);
    let proven = |query: &str| server.visitor().get(&format!("{BOARD}?{query}")).expect(200);
    assert_eq!(column(&proven("")["items"], "/value"), json!([3.333, 2.5, 2.5, 0.0]));
    let parked = [(); 3].map(|()| ana.create("xochimilco", json!({})));
    ana.create("xochimilco", json!({"ranked": false}));
    server.sign_up("Eva").create("xochimilco", json!({}));
    server.sql().run("UPDATE games SET state = '?', revision = revision + 1 WHERE id = 7");
    parked[0].ask("DELETE", "").expect(204);

    let board = proven("");
    assert_eq!((&board["players"], &board["average_across_players"]), (&json!(4), &json!(1.806)));
    assert_eq!(
        without(&board["items"][2], &["player", "wins"]),
        json!({"rank": 3, "games": 3, "started": 6, "average": 6.667, "value": 2.222, "vs_average": 0.416})
    );
    let spread = beto.get("/v1/xochimilco/distribution").expect(200);
    for either in [&board, &spread] {
        assert_eq!(
            json!([either["aggregate"], either["plain_average_across_players"]]),
            json!(["proven", 6.667])
        );
    }
    let own = &beto.get(&format!("/v1/players/{}/stats?period=all", ana.id)).expect(200)["modes"]["xochimilco"];
    assert_eq!(own["proven_rank"], 3);
    assert_eq!(
        column(&proven("metric=lives_left")["items"], "/value"),
        json!([0.0, 0.0, 0.0, 0.0])
    );
    assert!(
        ana.get(&format!("{BOARD}?metric=lives_left&aggregate=average")).expect(200)["average_across_players"]
            .as_f64()
            > Some(0.0)
    );
    server.assert_clean();
}

#[test]
fn any_week_or_month_has_a_board_that_says_when_it_was() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    clear_levels(&ana, 0);
    let heading = |period: &str| {
        let board = ana.get(&format!("{BOARD}?period={period}")).expect(200);
        json!(
            ["period", "period_id", "starts_at", "ends_at", "previous_period_id", "players"]
                .map(|field| &board[field])
        )
    };
    assert_eq!(heading("all"), json!(["all", null, null, null, null, 1]));
    assert_eq!(
        heading("2021-w1"),
        json!(["week", "2021-W01", "2021-01-04T00:00:00Z", "2021-01-11T00:00:00Z", "2020-W53", 0])
    );
    assert_eq!(
        heading("+2024-1+"),
        json!(["month", "2024-01", "2024-01-01T00:00:00Z", "2024-02-01T00:00:00Z", "2023-12", 0])
    );
    let at = ana.all_pages(&format!("/v1/players/{}/results?", ana.id))[0]["recorded_at"].clone();
    let month = &text(&at)[..7];
    assert_eq!(heading(month)[5], 1);
    for (period, games) in [(month, 1), ("2020-12", 0)] {
        assert_eq!(
            ana.get(&format!("/v1/xochimilco/stats?period={period}")).expect(200)["games"],
            games
        );
        let own = ana.get(&format!("/v1/players/{}/stats?period={period}", ana.id)).expect(200);
        assert_eq!(own["modes"]["xochimilco"]["games"], games);
    }
    for bad in ["2021-W53", "2026-13", "2026", "12-2026", "2026-12-25", "99999-01", "year"] {
        for route in ["leaderboard", "stats", "distribution"] {
            ana.get(&format!("/v1/xochimilco/{route}?period={bad}"))
                .expect_invalid("period", "2026-W51");
        }
    }
}

#[test]
fn friends_are_found_by_name_and_get_a_board_and_a_histogram_of_their_own() {
    let server = Server::start();
    let [ana, beto, _, dani] = four_players(&server);
    let find = |name: &str| server.visitor().get(&format!("/v1/players?name={name}")).expect(200);
    assert_eq!(
        find("+aNA"),
        json!({"items": [{"id": ana.id, "name": "Ana", "program": false}], "next": null})
    );
    assert_eq!(
        [find("An"), find("%00")].map(|found| found["items"].clone()),
        [json!([]), json!([])]
    );
    ana.get("/v1/players").expect_invalid("name", "missing");

    let (a, d, nobody) = (&ana.id, &dani.id, "00000000-0000-0000-0000-000000000000");
    for players in
        [format!("{d},{a}"), format!("{a}%2C+{d},{a},{nobody},"), format!("{a}&players={d}")]
    {
        let board = ana.get(&format!("{BOARD}?aggregate=average&players={players}")).expect(200);
        assert_eq!(
            json!([
                board["players"],
                board["average_across_players"],
                column(&board["items"], "/rank")
            ]),
            json!([2, 3.334, [1, 2]])
        );
    }
    assert_eq!(ana.get(&format!("{BOARD}?players={nobody}")).expect(200)["players"], 0);
    ana.get(&format!("{BOARD}?players={a}&around={}", beto.id)).expect_problem(404, "not_found");
    ana.get(&format!("{BOARD}?players={a},Beto")).expect_invalid("players[1]", "UUID");
    ana.get(&format!("{BOARD}?players={}", [&a[..]; 101].join(",")))
        .expect_invalid("players", "0 to 100");

    let path = format!("/v1/xochimilco/distribution?aggregate=total&around={a}");
    let spread = ana.get(&path).expect(200);
    assert_eq!(
        json!([spread["median"], spread["around_value"], spread["buckets"][5]]),
        json!([10.0, 20.0, {"from": 10.0, "to": 12.0, "players": 2}])
    );
    let drawing = ana.with_header("Accept", "text/plain").get(&path).text;
    assert!(
        drawing.contains(&format!("2  {} median\n", "#".repeat(30)))
            && drawing.contains("# around\n"),
        "{drawing}"
    );
    let empty = ana.get("/v1/soldados/distribution").expect(200);
    assert_eq!(json!([empty["median"], empty["buckets"]]), json!([null, []]));
}

#[test]
fn a_players_results_are_listed_newest_first_and_outlive_their_games() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut expected = Vec::new();
    for mode in ["soldados", "vecindad", "soldados"] {
        let mut game = ana.create(mode, json!({}));
        expected.insert(0, game.play("quit").clone());
        game.ask("DELETE", "").expect(204);
    }
    ana.create("soldados", json!({"daily": true})).play("quit");
    let results = |query: &str| {
        server.visitor().all_pages(&format!("/v1/players/{}/results?limit=2&{query}", ana.id))
    };
    assert_eq!(column(&results(""), "/mode"), json!(["soldados", "vecindad", "soldados"]));
    assert_eq!(column(&results(""), "/recorded_at"), column(&json!(expected), "/updated_at"));
    let stats = json!({"flees": 0.0, "kills": 0.0, "rounds": 1.0, "survivors": 10.0});
    assert_eq!(
        without(&results("mode=soldados")[1], &["recorded_at"]),
        json!({"mode": "soldados", "outcome": "loss", "score": 0.0, "stats": stats})
    );
    assert_eq!(
        ana.get("/v1/vecindad/leaderboard?metric=experts_beaten").expect(200)["items"][0]["value"],
        0.0
    );
    ana.get("/v1/players/nobody/results").expect_problem(404, "not_found");
}
