use std::collections::BTreeMap;

use super::rated_live;
use crate::saves::assert_views_are_the_versions;
use crate::support::*;

fn queue(player: &Client, pace: &str) -> Game {
    Game::new(player, player.post("/v1/vecindad/queue", json!({"pace": pace})).expect(200))
}

#[test]
fn the_queue_gives_one_waiting_game_for_each_pace_and_then_a_rated_duel() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let mut left = Game::new(&ana, ana.send("POST", "/v1/vecindad/queue", "").expect(200));
    assert_eq!(
        json!([left.now["status"], left.now["turn_seconds"], left.now["rated"], left.now["seed"]]),
        json!(["waiting", 60, true, null])
    );
    assert_eq!(queue(&ana, "live").now, left.now);
    assert_eq!(left.play("quit")["result"]["reason"], "cancelled");
    assert!(left.read().get("lapsed").is_none());

    let (slow, live) = (queue(&ana, "slow"), queue(&beto, "live"));
    assert_eq!(json!([slow.now["turn_seconds"], live.now["status"]]), json!([86_400, "waiting"]));
    assert_eq!(server.visitor().all_pages("/v1/vecindad/lobby?"), json!([]));
    let mut paired = queue(&beto, "slow");
    assert_eq!(
        json!([paired.now["id"], paired.now["status"], paired.now["setup"]["variant"]]),
        json!([slow.now["id"], "active", "plaza"])
    );
    assert_eq!([queue(&ana, "slow").now, slow.version(0)], [slow.read(), slow.now.clone()]);
    if paired.now["your_turn"] == false {
        slow.clone().play("end_turn");
    }
    paired.play("roll");
    assert_eq!(queue(&beto, "slow").now["status"], "waiting");
    assert_views_are_the_versions(&slow);
    ana.post("/v1/vecindad/queue", json!({"pace": "fast"})).expect_invalid("pace", "live, slow");
    server.assert_clean();
}

#[test]
fn who_moves_first_is_drawn_and_is_not_shown_to_one_who_could_still_leave() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let first_is_ana = || {
        server.sql().run("UPDATE players SET cooldown_until = 0");
        let mut game = queue(&ana, "live");
        let listed = &ana.get("/v1/games?status=waiting").expect(200)["items"][0];
        for seen in [&game.now, listed, &game.version(0)] {
            assert_eq!(
                json!([seen["waiting_in"], seen["you"], seen["seats"][0]["player"]["name"]]),
                json!(["queue", 0, "Ana"])
            );
        }
        let is_first = queue(&beto, "live").now["your_turn"] == false;
        game.play("quit");
        is_first
    };
    let first = first_is_ana();
    assert!((0..60).any(|_| first_is_ana() != first));
}

#[test]
fn a_place_that_is_damaged_deleted_or_erased_blocks_no_one() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    queue(&ana, "slow");
    server.sql().run("UPDATE games SET state = '?'");
    queue(&beto, "slow").ask("DELETE", "").expect(204);
    assert_eq!(queue(&cris, "slow").now["status"], "waiting");
    cris.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(queue(&dora, "slow").now["status"], "waiting");
}

pub fn assert_no_one_is_paired_twice(servers: &[&Server]) {
    let players: Vec<_> = (0..9).map(|n| servers[0].sign_up(&format!("duellist {n}"))).collect();
    let ids = in_parallel(27, |n| {
        queue(&players[n / 3].at(servers[n % servers.len()]), "slow").now["id"].clone()
    });
    let mut people = BTreeMap::<&str, usize>::new();
    for (player, asked) in players.iter().zip(ids.chunks(3)) {
        assert!(asked.iter().all(|id| *id == asked[0]));
        assert_eq!(column(&player.all_pages("/v1/games?"), "/id"), json!([asked[0]]));
        *people.entry(text(&asked[0])).or_default() += 1;
    }
    let mut sizes: Vec<_> = people.into_values().collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [1, 2, 2, 2, 2]);
    servers[0].assert_clean();
}

#[test]
fn nine_who_each_ask_three_times_at_once_make_four_duels_and_one_who_waits() {
    assert_no_one_is_paired_twice(&[&Server::start()]);
}

#[test]
fn whoever_leaves_a_paired_duel_unplayed_is_told_how_long_to_wait() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    queue(&ana, "live").play("quit");
    queue(&ana, "live");
    assert_eq!(queue(&beto, "live").play("quit")["your_result"]["unrated_reason"], "unplayed");
    server.crash_and_restart();
    let refusal = beto.post("/v1/vecindad/queue", json!({"pace": "slow"}));
    let seconds = refusal.expect_problem(429, "queue_cooldown")["retry_after"].as_u64().unwrap();
    assert!(
        (1..=60).contains(&seconds) && refusal.header("retry-after") == Some(&seconds.to_string())
    );
    assert_eq!(queue(&ana, "live").now["status"], "waiting");
}

#[test]
fn a_live_duel_whose_first_turn_runs_out_ends_then_and_its_file_verifies() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [absent, _] = rated_live(&ana, &beto);
    server.sql().run("UPDATE games SET deadline = 1");
    eventually(|| absent.read()["status"] == "finished");
    assert_eq!(column(&absent.read()["seats"], "/out_by"), json!(["timed_out", null]));
    assert_eq!(server.verify(absent.export().to_string()).0, 0);
    server.assert_clean();
}

#[test]
fn starting_a_live_duel_withdraws_its_peoples_other_live_requests_under_races() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let other = server.beside(&["--rate-limit", "off"]);
    for round in 0..8 {
        let [ana, beto, cris] =
            ["Ana", "Beto", "Cris"].map(|name| server.sign_up(&format!("{name} {round}")));
        let [mut old, theirs] = rated_live(&ana, &beto);
        old.play("quit");
        let slow = queue(&ana, "slow");
        let requests =
            [Game::new(&ana, old.ask("POST", "/rematch").expect(200)), queue(&ana, "live")];
        let second = cris.at(if round % 2 == 0 { &server } else { &other });
        let answers = in_parallel(2, |n| match n {
            0 => Game::new(&beto, theirs.ask("POST", "/rematch").expect(200)),
            _ => queue(&second, "live"),
        });
        let [rematch, place] = requests.map(|request| request.read());
        assert!(rematch.get("lapsed").is_none());
        assert_eq!(place["lapsed"] == true, place["status"] == "finished");
        let mut statuses = [&rematch, &place].map(|request| text(&request["status"]));
        statuses.sort_unstable();
        assert_eq!(statuses, ["active", "finished"]);
        assert_eq!(slow.read()["status"], "waiting");
        for mut game in answers.into_iter().chain([slow]) {
            game.play("quit");
        }
    }
    server.assert_clean();
}
