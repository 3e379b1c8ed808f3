//! Finding the games that wait for you.

use super::duel;
use crate::support::*;

#[test]
fn the_list_says_whose_turn_it_is_and_can_put_the_most_urgent_first() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [slow, quick, mut theirs] = [9000, 3000, 6000]
        .map(|seconds| duel(&ana, &beto, json!({"turn_seconds": seconds}))[0].clone());
    theirs.play("end_turn");
    let mut finished = ana.create("soldados", json!({}));
    finished.play("quit");
    let solo = ana.create("xochimilco", json!({}));
    let waiting = ana.create("vecindad", json!({"opponents": ["human"]}));
    for (query, games) in [
        ("your_turn=true", &[&solo, &quick, &slow][..]),
        ("your_turn=false", &[&waiting, &finished, &theirs]),
        ("your_turn=true&order=deadline", &[&quick, &slow, &solo]),
        ("order=deadline", &[&quick, &theirs, &slow, &waiting, &solo, &finished]),
        ("order=deadline&mode=vecindad&status=active", &[&quick, &theirs, &slow]),
    ] {
        let ids: Value = games.iter().map(|game| game.now["id"].clone()).collect();
        assert_eq!(
            column(&ana.all_pages(&format!("/v1/games?limit=1&{query}")), "/id"),
            ids,
            "{query}"
        );
    }
    let items = ana.all_pages("/v1/games?");
    assert_eq!(column(&items, "/your_turn"), json!([false, true, false, false, true, true]));
    assert_eq!(
        column(&items, "/progress"),
        json!([null, "Level 1", "Round 1", "Round 1", "Round 1", "Round 1"])
    );
    let cursor = ana.get("/v1/games?limit=1").expect(200)["next"].clone();
    ana.get(&format!("/v1/games?order=deadline&cursor={}", text(&cursor)))
        .expect_invalid("cursor", "another list");
}

fn notice(game: &Game, your_turn: bool) -> Value {
    let now = &game.now;
    json!({"id": now["id"], "mode": now["mode"], "version": now["version"], "status": now["status"], "your_turn": your_turn})
}

/// The games are played at one server, and followed at the other.
pub fn assert_one_stream_follows_all_games(playing: &Server, following: &Server) {
    let (ana, beto) = (playing.sign_up("Ana"), playing.sign_up("Beto"));
    ana.create("soldados", json!({})).play("quit");
    let mut solo = ana.create("xochimilco", json!({}));
    let mut stream = ana.at(following).stream("/v1/stream");
    let mut expect = |message: Value| assert_eq!(stream.next(), Some(message));
    expect(notice(&solo, true));
    beto.create("soldados", json!({})).play("advance");

    let mut host = beto.create("vecindad", json!({"opponents": ["human"]}));
    expect(notice(&host.joined_by(&ana), false));
    host.play("end_turn");
    expect(notice(&host, true));
    solo.play("quit");
    expect(notice(&solo, false));
    expect(notice(&solo.fork(json!({"version": 0})), true));
    let deleted = ana.create("soldados", json!({}));
    expect(notice(&deleted, true));

    let mut guest =
        beto.create("vecindad", json!({"opponents": ["human", "human"]})).joined_by(&ana);
    let mut last = notice(&guest, false);
    expect(last.clone());
    guest.play("quit");
    last["gone"] = true.into();
    expect(last);

    deleted.ask("DELETE", "").expect(204);
    let last = stream.find(|message| message["gone"] == true).unwrap();
    assert_eq!((&last["id"], &last["your_turn"]), (&deleted.now["id"], &json!(false)));

    ana.send("DELETE", "/v1/tokens/current", "").expect(204);
    host.play("quit");
    assert_eq!(stream.count(), 0);
}

#[test]
fn one_stream_follows_all_of_a_players_games_and_no_one_elses() {
    let server = Server::start();
    assert_one_stream_follows_all_games(&server, &server);
}
