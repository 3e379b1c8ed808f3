//! Forks, and the limits that they share with imports.

use super::{duel, long_game};
use crate::support::*;

#[test]
fn the_dice_of_an_unfinished_ranked_game_or_one_between_people_are_not_shown() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [mut host, guest] = duel(&ana, &beto, json!({"seed": "known"}));
    let waiting = ana.create("vecindad", json!({"opponents": ["human"]}));
    let ranked = solo_modes().into_iter().map(|mode| ana.create(mode, json!({})));
    for game in ranked.chain([host.clone(), guest.clone(), waiting]) {
        game.ask("GET", "/export").expect_problem(409, "still_secret");
        game.try_fork(json!({"version": 0})).expect_problem(409, "still_secret");
    }
    host.play("quit");
    guest.try_fork(json!({})).expect_problem(409, "not_solo");
    beto.import(&guest.export()).expect_problem(409, "not_solo");

    let practice = ana.create("soldados", json!({"ranked": false}));
    let fork = practice.ask("POST", "/forks");
    let made = Game::new(&ana, fork.expect(201));
    assert_eq!(fork.header("location"), Some(&made.path[..]));
    assert_eq!(
        (&made.now["ranked"], &made.now["unranked_reason"]),
        (&json!(false), &json!("fork"))
    );
    practice.try_fork(json!({"version": 1})).expect_invalid("version", "versions 0 to 0");
    practice.for_client(&beto).try_fork(json!({})).expect_problem(404, "not_found");
}

#[test]
fn a_key_makes_one_copy_under_races_and_after_its_parent_is_gone_and_no_other() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let (mut parent, _) = long_game(&ana, 5);
    let (file, keyed) = (parent.export(), parent.for_client(&ana.with_key("fork")));
    let forks = in_parallel(6, |_| keyed.fork(json!({})).now);
    let imports = in_parallel(6, |_| ana.with_key("import").import(&file).expect(201));
    assert!(
        forks.iter().all(|fork| *fork == forks[0])
            && imports.iter().all(|import| *import == imports[0])
    );
    assert_eq!(list(&ana.all_pages("/v1/games?")).len(), 3);

    parent.play("quit");
    let create = ana.with_key("fork").post("/v1/soldados/games", json!({"seed": "long"}));
    let reused = [
        keyed.try_fork(json!({"version": 4})),
        create,
        ana.with_key("fork").import(&file),
        ana.with_key("import").import(&parent.export()),
    ];
    for response in reused {
        response.expect_problem(422, "key_reused");
    }
    parent.ask("DELETE", "").expect(204);
    let retry = keyed.try_fork(json!({}));
    assert_eq!(
        (retry.expect(201), retry.header("idempotent-replayed")),
        (forks[0].clone(), Some("true"))
    );
    server.assert_clean();
}

#[test]
fn an_unfinished_copy_counts_towards_the_limit_on_games() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut parent = ana.create("xochimilco", json!({"ranked": false}));
    let unfinished = parent.export();
    parent.play("quit");
    for _ in 0..197 {
        ana.create("xochimilco", json!({}));
    }
    let statuses = in_parallel(8, |n| match n % 2 {
        0 => parent.try_fork(json!({"version": 0})).status,
        _ => ana.import(&unfinished).status,
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 201).count(), 3);
    ana.import(&unfinished).expect_problem(409, "too_many_games");
    assert!(parent.fork(json!({})).is_finished());
    assert_eq!(list(&ana.all_pages("/v1/games?status=finished")).len(), 2);
    server.assert_clean();
}

#[test]
fn copies_are_rate_limited_by_their_size_for_each_player() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let game = ana.create("xochimilco", json!({"ranked": false}));
    // Each costs more than half a minute's allowance, though it is refused.
    let large = format!("[{}0]", "0,".repeat(3_000_000));
    assert_eq!(ana.send("POST", "/v1/xochimilco/imports", &large).status, 422);
    let refused = ana.send("POST", "/v1/xochimilco/imports", &large);
    refused.expect_problem(429, "rate_limited");
    assert!(refused.header("retry-after").is_some());
    game.fork(json!({}));
    assert_eq!(beto.send("POST", "/v1/xochimilco/imports", &large).status, 422);
}

#[test]
fn a_copy_of_a_few_large_versions_costs_as_much_as_one_of_many() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let (game, started) = (watched_to_the_end(&ana), std::time::Instant::now());
    // This spends all but 5,000 versions of the allowance, which refills by 4,000 a second.
    for zeros in [2_346_000; 2] {
        assert_eq!(
            ana.send("POST", "/v1/vecindad/imports", format!("[{}0]", "0,".repeat(zeros))).status,
            422
        );
    }
    // Its 29 versions take 280,000 bytes.
    let forks = (0..30).take_while(|_| game.try_fork(json!({})).status == 201).count();
    let allowance = 5000 + 4 * started.elapsed().as_millis();
    assert!(forks > 0 && forks as u128 * (200 + 560) <= allowance, "{forks} forks");
}
