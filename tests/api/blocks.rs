//! Blocking a player.

use crate::support::*;

fn change_block(player: &Client, method: &str, other: &Client) -> Response {
    player.send(method, &format!("/v1/me/blocks/{}", other.id), "")
}

#[test]
fn a_blocked_player_cannot_invite_ask_for_a_rematch_or_join_until_unblocked() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let invitation = json!({"opponents": ["human"], "invite": [ana.id]});
    let [played, open] = [(); 2].map(|()| beto.create("vecindad", invitation.clone()));
    let mut anas = played.joined_by(&ana);
    for _ in 0..2 {
        change_block(&ana, "PUT", &beto).expect(204);
    }
    assert_eq!(column(&ana.all_pages("/v1/me/blocks?"), "/name"), json!(["Beto"]));
    assert_eq!(column(&ana.get("/v1/me/export").expect(200)["blocks"], "/name"), json!(["Beto"]));
    assert_eq!(open.read()["result"]["reason"], "cancelled");
    anas.play("quit");

    let hosted = ana.create("vecindad", json!({"opponents": ["human"]}));
    let tries = || {
        [
            beto.post("/v1/vecindad/games", invitation.clone()),
            played.ask("POST", "/rematch"),
            hosted.join(&beto),
        ]
    };
    for refused in tries() {
        refused.expect_problem(403, "blocked_by_player");
    }
    assert_eq!(ana.all_pages("/v1/invitations?"), json!([]));
    change_block(&ana, "DELETE", &beto).expect(204);
    assert_eq!(tries().map(|answer| answer.status), [201, 200, 200]);
}

#[test]
fn the_queue_never_pairs_two_players_if_either_has_blocked_the_other() {
    for blocker in 0..2 {
        let server = Server::start();
        let players = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
        change_block(&players[blocker], "PUT", &players[1 - blocker]).expect(204);
        let [first, second, third] = players
            .map(|player| player.post("/v1/vecindad/queue", json!({"pace": "slow"})).expect(200));
        assert_eq!(json!([second["status"], third["id"]]), json!(["waiting", first["id"]]));
    }
}

#[test]
fn only_another_player_can_be_blocked_and_an_erased_one_leaves_the_list() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    change_block(&ana, "PUT", &ana).expect_invalid("id", "yourself");
    change_block(&ana, "PUT", &beto).expect(204);
    beto.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(ana.all_pages("/v1/me/blocks?"), json!([]));
    change_block(&ana, "PUT", &beto).expect_problem(404, "not_found");
}
