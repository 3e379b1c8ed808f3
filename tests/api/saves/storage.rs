//! The limit on what a player's games take.

use super::{duel, long_game};
use crate::support::*;

const MIB: u64 = 1 << 20;

fn used_by(player: &Client) -> u64 {
    player.get("/v1/me").expect(200)["storage"]["used_bytes"].as_u64().unwrap()
}

#[test]
fn the_limit_is_256_mib_unless_it_is_set_or_lifted() {
    for (flags, limit) in [(&[][..], json!(256 * MIB)), (&["--storage-mib", "0"], json!(null))] {
        let server = Server::with_flags(flags);
        let ana = server.sign_up("Ana");
        assert_eq!(
            ana.get("/v1/me").expect(200)["storage"],
            json!({"used_bytes": 0, "limit_bytes": limit})
        );
        ana.create("soldados", json!({}));
    }
}

#[test]
fn a_guest_cannot_fill_a_hosts_storage_by_coming_and_going() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let game = ana.create("vecindad", json!({"opponents": ["human", "human"]}));
    for _ in 0..20 {
        game.joined_by(&beto).play("quit");
    }
    let used = used_by(&ana);
    game.join(&beto).expect_problem(409, "too_many_joins");
    assert_eq!(used_by(&ana), used);
    game.join(&server.sign_up("Cris")).expect(200);
}

#[test]
fn ranked_games_past_ten_thousand_count_though_they_are_deleted() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let used_after_one_more = |mode| {
        ana.create(mode, json!({})).ask("DELETE", "").expect(204);
        used_by(&ana)
    };
    assert_eq!(used_after_one_more("soldados"), 0);
    server.sql().run("UPDATE starts SET started = 9999, counted = 9999 WHERE period = 'all'");
    assert_eq!(["vecindad", "xochimilco", "vecindad"].map(used_after_one_more), [0, 128, 256]);
}

#[test]
fn past_the_limit_nothing_new_is_made_games_under_way_finish_and_deleting_makes_room() {
    let server = Server::with_flags(&["--storage-mib", "1"]);
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let (mut under_way, large) = (
        ana.with_key("first").create("xochimilco", json!({})).for_client(&ana),
        watched_to_the_end(&ana),
    );
    let mut statuses = in_parallel(8, |_| large.try_fork(json!({})).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [&[201; 3][..], &[409; 5]].concat());

    let invitation = beto.create("vecindad", json!({"opponents": ["human"]}));
    for refused in [
        ana.post("/v1/soldados/games", json!({})),
        ana.post("/v1/soldados/games", json!({"daily": true})),
        ana.post("/v1/vecindad/queue", json!({})),
        invitation.join(&ana),
        large.ask("POST", "/rematch"),
        large.try_fork(json!({"version": 0})),
        ana.import(&large.export()),
    ] {
        let problem = refused.expect_problem(409, "storage_full");
        assert_eq!(json!([problem["used"], problem["limit"]]), json!([used_by(&ana), MIB]));
    }
    ana.with_key("first").post("/v1/xochimilco/games", json!({})).expect(201);
    under_way.play_to_the_end();
    assert_eq!(list(&ana.all_pages("/v1/games?")).len(), 5);

    large.ask("DELETE", "").expect(204);
    ana.create("soldados", json!({}));
    server.assert_clean();
}

#[test]
fn the_use_is_close_to_what_the_file_grows_by() {
    let server = Server::on_sqlite(&[]);
    let ana = server.sign_up("Ana");
    let size =
        "SELECT CAST(page_count * page_size AS TEXT) FROM pragma_page_count, pragma_page_size";
    let file_size = || server.sql().texts(size)[0].parse::<u64>().unwrap();
    let before = file_size();
    for game in [watched_to_the_end(&ana), long_game(&ana, 300).0] {
        game.fork(json!({}));
        ana.import(&game.export()).expect(201);
    }
    for mode in solo_modes().repeat(20) {
        ana.create(mode, json!({"ranked": false})).play("quit");
    }
    let percent = 100 * used_by(&ana) / (file_size() - before);
    assert!((75..=125).contains(&percent), "{percent}");
}

#[test]
fn each_keeper_is_charged_for_a_game_until_they_delete_it_or_it_is_pruned() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [mut host, _] = duel(&ana, &beto, json!({}));
    let at_first = used_by(&ana);
    host.play("roll");
    assert!(0 < at_first && at_first < used_by(&ana));
    host.ask("DELETE", "").expect(204);
    assert!(used_by(&ana) == 0 && used_by(&beto) > at_first);
    server.assert_clean();
    assert_eq!(server.command(&["prune", "--older-than", "0d"]).0, 0);
    assert_eq!([used_by(&ana), used_by(&beto)], [0, 0]);
}
