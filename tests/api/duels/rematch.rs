use super::under_way;
use crate::saves::assert_views_are_the_versions;
use crate::support::*;

fn rematch(game: &Game) -> Game {
    Game::new(&game.client, game.ask("POST", "/rematch").expect(200))
}

#[test]
fn a_rematch_turns_the_seats_and_waits_for_its_own_people_alone() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    let setup = json!({"opponents": ["human", "classic", "human"], "listed": true, "seed": "old"});
    let host = ana.create("vecindad", setup);
    let mut old = [host.joined_by(&beto), host.joined_by(&cris), host];
    old[0].ask("POST", "/rematch").expect_problem(409, "not_finished");
    for game in &mut old {
        game.play("quit");
    }

    let called_off = rematch(&old[1]);
    assert_eq!(
        json!([called_off.now["status"], called_off.now["you"], old[2].read()["rematch"]]),
        json!(["waiting", 0, called_off.now["id"]])
    );
    called_off.clone().play("quit");
    let first = rematch(&old[0]);
    assert_eq!(
        json!([first.now["you"], first.now["seed"], first.now["setup"]]),
        json!([3, null, old[0].now["setup"]])
    );
    assert_eq!(
        (rematch(&old[0]).now, server.visitor().all_pages("/v1/vecindad/lobby?")),
        (first.now.clone(), json!([]))
    );
    first.join(&dora).expect_problem(409, "game_full");
    old[0].for_client(&dora).ask("POST", "/rematch").expect_problem(404, "not_found");
    let preview = dora.get(&format!("{}/invitation", first.path)).expect(200);
    assert_eq!(
        json!([
            preview["host"]["name"],
            preview["free_seats"],
            preview["joinable"],
            first.now["waiting_in"]
        ]),
        json!(["Beto", 2, false, "rematch"])
    );

    rematch(&old[1]).play("quit");
    assert_eq!(first.joined_by(&ana).now["status"], "waiting");
    let last = rematch(&old[1]);
    let names: Vec<_> =
        list(&last.now["seats"]).iter().map(|seat| &seat["player"]["name"]).collect();
    assert_eq!(
        json!([last.now["id"], last.now["your_turn"], names]),
        json!([first.now["id"], true, ["Cris", "Ana", null, "Beto"]])
    );
    assert_eq!(first.version(0), first.now);
    assert_views_are_the_versions(&first);
    server.assert_clean();
}

#[test]
fn two_who_ask_at_once_get_one_rated_rematch_and_an_erased_rival_none() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let mut old = under_way(&ana, &beto);
    old[0].play("quit");
    let mut asked = in_parallel(6, |n| rematch(&old[n % 2]));
    let new = asked[0].read();
    assert!(asked.iter().all(|game| game.now["id"] == new["id"]));
    assert_eq!(json!([new["status"], new["you"], new["rated"]]), json!(["active", 1, true]));
    asked[0].play("quit");
    assert_eq!(rematch(&asked[0]).now["status"], "waiting");
    beto.send("DELETE", "/v1/me", "").expect(204);
    asked[0].ask("POST", "/rematch").expect_problem(409, "no_rematch");
}

#[test]
fn a_rival_who_has_deleted_the_game_is_only_met_in_a_rematch_that_they_asked_for() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    for has_asked in [false, true] {
        let [own, mut theirs] = under_way(&ana, &beto);
        theirs.play("quit");
        has_asked.then(|| rematch(&theirs));
        theirs.ask("DELETE", "").expect(204);
        assert_eq!(own.ask("POST", "/rematch").status, if has_asked { 200 } else { 409 });
    }
}

#[test]
fn a_solo_rematch_starts_at_once_and_is_ranked_if_its_game_was() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in solo_modes() {
        for (setup, is_ranked) in
            [(json!({}), true), (json!({"seed": 1}), false), (json!({"daily": true}), false)]
        {
            let mut old = ana.create(mode, setup);
            old.play("quit");
            let new = rematch(&old);
            assert_eq!(
                json!([new.now["status"], new.now["ranked"], new.now["challenge"]]),
                json!(["active", is_ranked, null])
            );
            assert_ne!(new.now["seed_sha256"], old.now["seed_sha256"]);
            assert_eq!(rematch(&old).now, new.now);
            new.ask("DELETE", "").expect(204);
            assert_ne!(rematch(&old).now["id"], new.now["id"]);
        }
    }
    server.assert_clean();
}
