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

#[test]
fn a_search_finds_a_part_of_ones_own_labels_whatever_its_case_accents_and_spacing() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    for (player, mode, label, is_quit) in [
        (&ana, "soldados", "María contra  ÉL", true),
        (&ana, "vecindad", "100% de_María", false),
        (&ana, "xochimilco", "Straße", true),
        (&beto, "soldados", "María", false),
    ] {
        let mut game = player.create(mode, json!({}));
        game.label(json!(label)).expect(200);
        if is_quit {
            game.play("quit");
        }
    }
    ana.create("soldados", json!({}));
    let found =
        |query: &str| column(&ana.all_pages(&format!("/v1/games?limit=1&{query}")), "/mode");
    for (query, modes) in [
        ("q=MARIA", json!(["vecindad", "soldados"])),
        ("q=+mari%CC%81a+contra+%C3%A9l+", json!(["soldados"])),
        ("q=maria&mode=soldados", json!(["soldados"])),
        ("q=maria&status=active", json!(["vecindad"])),
        ("q=STRASSE", json!(["xochimilco"])),
        ("q=%25", json!(["vecindad"])),
        ("q=_", json!(["vecindad"])),
        ("q=%27%00", json!([])),
        ("q=+", json!(["soldados", "xochimilco", "vecindad", "soldados"])),
    ] {
        assert_eq!(found(query), modes, "{query}");
    }
    let labelled = Game::new(&ana, ana.all_pages("/v1/games?q=100")[0].clone());
    labelled.label(Value::Null).expect(200);
    assert_eq!(found("q=100"), json!([]));
}

#[test]
fn a_save_shows_the_score_that_quitting_would_leave_and_then_its_final_one() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for mode in ["vecindad", "soldados", "xochimilco"] {
        let mut game = ana.create(mode, json!({"seed": 3}));
        game.play_while(|now| now["score"] == 0.0);
        let listed =
            || ana.get("/v1/games?limit=1").expect(200)["items"][0]["score"].as_f64().unwrap();
        let so_far = listed();
        assert!(so_far > 0.0, "{mode}");
        assert_eq!(
            json!([game.play("quit")["your_result"]["score"], listed()]),
            json!([so_far, so_far])
        );
    }
}
