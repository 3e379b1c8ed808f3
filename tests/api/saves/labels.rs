//! Naming a save, and the tag of a read.

use super::duel;
use crate::support::*;

#[test]
fn a_label_is_its_players_alone_and_leaves_the_version() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [mut host, guest] = duel(&ana, &beto, json!({}));
    host.play("roll");
    let labelled = host.label(json!("  Cafe\u{301} <b> ")).expect(200);
    assert_eq!((&labelled["label"], &labelled["version"]), (&json!("Café <b>"), &json!(2)));
    assert_eq!(host.play("end_turn")["label"], "Café <b>");
    assert_eq!(ana.all_pages("/v1/games?")[0]["label"], "Café <b>");
    assert_eq!(ana.send("PATCH", &host.path, "{}").expect(200)["label"], "Café <b>");
    for others in [
        guest.read(),
        guest.version(2),
        host.shared().read(),
        host.shared().version(2),
        beto.all_pages("/v1/games?"),
    ] {
        assert!(!others.to_string().contains("Caf"), "{others}");
    }
    for (label, words) in [
        (json!("a\nb"), "U+000A"),
        (json!("\0"), "U+0000"),
        (json!("x".repeat(101)), "0 to 100"),
        (json!(7), "a text"),
    ] {
        host.label(label).expect_invalid("label", words);
    }
    for blank in [json!(null), json!(" "), json!("\u{200B}")] {
        host.label(json!("again")).expect(200);
        assert!(host.label(blank).expect(200)["label"].is_null());
    }
    host.for_client(&server.sign_up("Cris")).label(json!("mine")).expect_problem(404, "not_found");
}

#[test]
fn a_label_and_a_share_token_do_not_pass_to_the_next_guest() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human", "human"]}));
    let mut guest = game.joined_by(&server.sign_up("Beto"));
    guest.label(json!("mine")).expect(200);
    let watcher = guest.shared();
    guest.play("quit");
    assert!(game.joined_by(&server.sign_up("Cris")).read()["label"].is_null());
    watcher.ask("GET", "").expect_problem(401, "unauthorized");
}

#[test]
fn a_read_is_not_sent_again_until_anything_in_it_changes() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [game, guest] = duel(&ana, &beto, json!({}));
    let tag = || game.ask("GET", "").header("etag").unwrap().to_owned();
    let since =
        |client: &Client, tag: &str| client.with_header("If-None-Match", tag).get(&game.path);
    let first = tag();
    for sent in [first.clone(), format!("W/{first}"), format!("\"other\", {first}")] {
        let unchanged = since(&ana, &sent);
        assert_eq!(
            (unchanged.status, unchanged.header("etag"), &unchanged.text[..]),
            (304, Some(&first[..]), "")
        );
    }
    assert_eq!(since(&guest.client, &first).status, 200);
    assert_eq!(since(&ana.with_header("Accept", "text/plain"), &first).status, 200);
    assert_eq!(since(&server.sign_up("Cris"), "*").status, 404);
    let changes: [&dyn Fn() -> Response; 3] =
        [&|| game.attempt(json!({"type": "roll"})), &|| game.label(json!("named")), &|| {
            beto.send("PATCH", "/v1/me", r#"{"name":"Alberto"}"#)
        }];
    for change in changes {
        let before = tag();
        change().expect(200);
        assert_eq!(since(&ana, &before).expect(200), game.read());
    }
}
