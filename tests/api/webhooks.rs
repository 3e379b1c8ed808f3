//! Webhooks, sent only to receivers on loopback.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};

use crate::support::*;

const WEBHOOK: &str = "/v1/me/webhook";
const TEST: &str = "/v1/me/webhook/test";
const ANY: &[&str] = &["--webhooks", "any"];

fn invite(host: &Client, guest: &Client, turn_seconds: u32) -> Game {
    host.create(
        "vecindad",
        json!({"opponents": ["human"], "invite": [guest.id], "turn_seconds": turn_seconds}),
    )
}

fn webhook(player: &Client) -> Value {
    player.get(WEBHOOK).expect(200)
}

fn wait_until_all_is_sent(player: &Client) {
    eventually(|| webhook(player)["pending"] == 0);
}

#[test]
fn two_servers_send_each_event_of_a_slow_game_once_in_order_and_signed() {
    let server = Server::with_flags(ANY);
    let _other = server.beside(ANY);
    let [ana, beto] = ["@everyone *Ana*", "Beto"].map(|name| server.sign_up(name));
    let [anas, betos] = [&ana, &beto].map(Receiver::of);
    let mut game = invite(&ana, &beto, 600);
    let mut joined = game.joined_by(&beto);
    game.play("roll");
    let deadline = game.play("end_turn")["deadline"].clone();
    game.offer(json!({"type": "pause", "seconds": 86_400})).expect(200);
    joined.play("quit");
    joined.ask("POST", "/rematch").expect(200);
    [&ana, &beto].into_iter().for_each(wait_until_all_is_sent);

    assert_eq!(column(&anas.messages(3), "/type"), json!(["your_turn", "game_over", "invited"]));
    let messages = betos.messages(4);
    assert_eq!(column(&messages, "/type"), json!(["invited", "your_turn", "offered", "game_over"]));
    assert_eq!(
        json!([messages[1]["game"], messages[1]["deadline"]]),
        json!([game.now["id"], deadline])
    );
    assert_eq!(
        json!([messages[2]["offer"]["seconds"], messages[3]["outcome"]]),
        json!([86_400, "loss"])
    );
    let line = format!(
        "Vecindad: ＠everyone ＊Ana＊ invites Beto to a game. Game {}",
        text(&game.now["id"])
    );
    assert_eq!(
        json!(
            ["/text", "/content", "/from/name", "/allowed_mentions"]
                .map(|field| messages[0].pointer(field))
        ),
        json!([line, line, "@everyone *Ana*", {"parse": []}])
    );

    let secret =
        STANDARD.decode(text(&webhook(&beto)["secret"]).strip_prefix("whsec_").unwrap()).unwrap();
    for post in betos.posts() {
        let [id, timestamp, signature] = ["id", "timestamp", "signature"]
            .map(|name| post.header(&format!("webhook-{name}")).unwrap());
        assert!(jiff::Timestamp::now().as_second().abs_diff(timestamp.parse().unwrap()) < 300);
        let mac = Hmac::<sha2::Sha256>::new_from_slice(&secret).unwrap();
        let tag = STANDARD.decode(signature.strip_prefix("v1,").unwrap()).unwrap();
        mac.chain_update(format!("{id}.{timestamp}.{}", post.body)).verify_slice(&tag).unwrap();
        assert_eq!(post.header("content-type"), Some("application/json"));
    }
}

#[test]
fn quick_turns_solo_games_and_unwanted_events_send_nothing() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let receiver = Receiver::start();
    let events = json!(["your_turn", "game_over"]);
    assert_eq!(
        beto.put(WEBHOOK, json!({"url": receiver.url, "events": events})).expect(200)["events"],
        events
    );
    beto.create("vecindad", json!({})).play("quit");
    let mut quick = invite(&ana, &beto, 599);
    quick.joined_by(&beto);
    quick.play("end_turn");
    invite(&beto, &ana, 600).decline_invitation(&ana).expect(204);
    let messages = receiver.messages(1);
    assert_eq!(
        json!([column(&messages, "/reason"), messages[0]["from"]["name"]]),
        json!([["cancelled"], "Ana"])
    );
}

#[test]
fn a_player_is_warned_once_a_turn_when_a_quarter_of_it_is_left() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let receiver = Receiver::start();
    ana.put(WEBHOOK, json!({"url": receiver.url, "events": ["deadline_near"]})).expect(200);
    let games = [(); 3].map(|()| invite(&ana, &beto, 4000).joined_by(&beto));
    let let_pass = |game: &Game, seconds: i64| {
        let (micros, id) = (seconds * 1_000_000, text(&game.now["id"]));
        server.sql().run(&format!(
            "UPDATE games SET deadline = deadline - {micros} WHERE public_id = '{id}'"
        ));
    };
    let_pass(&games[2], 2800);
    for (count, game) in [(1, &games[0]), (2, &games[1])] {
        let_pass(game, 3000);
        receiver.messages(count);
    }
    wait_until_all_is_sent(&ana);
    assert_eq!(
        column(&receiver.messages(2), "/game"),
        json!([games[0].now["id"], games[1].now["id"]])
    );
}

#[test]
fn a_delivery_outlives_a_kill_and_a_silent_receiver_holds_up_no_move() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let receiver = Receiver::of(&beto);
    receiver.answer_with(None);
    let mut game = invite(&ana, &beto, 600);
    receiver.messages(1);
    game.joined_by(&beto);
    game.play("end_turn");
    assert_eq!(webhook(&beto)["pending"], 2);
    server.kill();
    receiver.answer_with(Some("200 OK"));
    server.launch();

    wait_until_all_is_sent(&beto);
    let (posts, types) = (receiver.posts(), column(&receiver.messages(3), "/type"));
    assert_eq!(list(&types)[posts.len() - 2..], ["invited", "your_turn"]);
    let [first, retry] =
        [&posts[0], &posts[posts.len() - 2]].map(|post| (post.header("webhook-id"), &post.body));
    assert_eq!(first, retry);
}

#[test]
fn one_that_keeps_failing_is_switched_off_and_says_why_until_it_is_set_again() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let receiver = Receiver::of(&beto);
    receiver.answer_with(Some("500 Oops"));
    invite(&ana, &beto, 600);
    // The first retry comes by itself, and the later ones are hurried along.
    for failures in 2..10 {
        eventually(|| webhook(&beto)["failures"] == failures);
        assert_eq!(webhook(&beto)["enabled"], true);
        server.sql().run("UPDATE webhooks SET next_try_at = 0");
    }
    eventually(|| webhook(&beto)["enabled"] == false);
    invite(&ana, &beto, 600);
    let off = webhook(&beto);
    assert!(text(&off["disabled_reason"]).contains("answered 500") && off["pending"] == 0, "{off}");
    assert_eq!(receiver.posts().len(), 10);

    receiver.answer_with(Some("410 Gone"));
    let on = beto.put(WEBHOOK, json!({"url": receiver.url})).expect(200);
    assert_eq!(
        json!([on["enabled"], on["disabled_reason"], on["secret"]]),
        json!([true, null, off["secret"]])
    );
    invite(&ana, &beto, 600);
    eventually(|| webhook(&beto)["enabled"] == false);
    assert_eq!(receiver.posts().len(), 11);
    assert!(!server.log().contains("secret-path"));
}

#[test]
fn a_test_reports_at_once_and_follows_no_redirect() {
    let server = Server::with_flags(ANY);
    let ana = server.sign_up("Ana");
    ana.send("POST", TEST, "").expect_problem(404, "not_found");
    let (receiver, elsewhere) = (Receiver::of(&ana), Receiver::start());
    let report = ana.send("POST", TEST, "").expect(200);
    assert_eq!(
        json!([report["delivered"], [report["message"]]]),
        json!([true, receiver.messages(1)])
    );
    let redirect = format!("307 Temporary Redirect\r\nLocation: {}", elsewhere.url);
    for (answer, cause) in
        [(Some(&*redirect), "redirects are not followed"), (None, "within 5 seconds")]
    {
        receiver.answer_with(answer);
        let report = ana.send("POST", TEST, "").expect(200);
        assert!(report["delivered"] == false && text(&report["error"]).contains(cause), "{report}");
    }
    assert!(elsewhere.posts().is_empty());
}

#[test]
fn the_policy_is_applied_when_a_webhook_is_set_and_again_when_it_is_sent() {
    let lax = Server::with_flags(ANY);
    let (usual, off) = (lax.beside(&[]), lax.beside(&["--webhooks", "OFF"]));
    let ana = lax.sign_up("Ana");
    let receiver = Receiver::of(&ana);
    let set = |server, url: &str| ana.at(server).put(WEBHOOK, json!({"url": url}));
    set(&usual, &receiver.url).expect_invalid("url", "https://");
    set(&usual, &receiver.url.replace("http", "https")).expect_invalid("url", "public address");
    set(&lax, "hook").expect_invalid("url", "not a web address");
    set(&off, &receiver.url).expect_problem(403, "webhooks_off");
    ana.at(&off).send("POST", TEST, "").expect_problem(403, "webhooks_off");
    assert_eq!(off.visitor().get("/v1/server").expect(200)["webhooks"], "off");
    assert_eq!(ana.at(&usual).send("POST", TEST, "").expect(200)["delivered"], false);
    assert!(receiver.posts().is_empty());
}

#[test]
fn its_secrets_are_only_for_a_full_token_and_go_with_the_webhook_or_the_account() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let (first, secret) = (Receiver::of(&ana), webhook(&ana)["secret"].clone());
    assert_eq!(webhook(&ana)["url"], first.url);
    for shown in
        [webhook(&ana.with_scope("play")), ana.get("/v1/me/export").expect(200)["webhook"].take()]
    {
        assert_eq!(
            json!([shown["url"], shown["secret"]]),
            json!([first.url.split("/hook").next(), null])
        );
    }
    let receivers = [&ana, &beto].map(Receiver::of);
    assert_ne!(webhook(&ana)["secret"], secret);
    for receiver in &receivers {
        receiver.answer_with(Some("503 Busy"));
    }
    invite(&ana, &beto, 600).joined_by(&beto);
    ana.send("DELETE", WEBHOOK, "").expect(204);
    ana.get(WEBHOOK).expect_problem(404, "not_found");
    beto.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(
        server.sql().texts("SELECT url FROM webhooks UNION SELECT alert FROM deliveries"),
        [""; 0]
    );
}

#[test]
fn whoever_is_in_turn_is_sent_the_deadline_that_a_pause_gives() {
    let server = Server::with_flags(ANY);
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let (game, pause) = (invite(&ana, &beto, 600), json!({"type": "pause", "seconds": 3600}));
    let (joined, receiver) = (game.joined_by(&beto), Receiver::of(&ana));
    game.offer(pause.clone()).expect(200);
    let paused = joined.offer(pause).expect(200);
    assert_eq!(column(&receiver.messages(1), "/deadline"), json!([paused["deadline"]]));
}

#[test]
fn a_flood_of_invitations_crowds_out_no_turn_and_a_block_silences_it() {
    let server = Server::with_flags(ANY);
    let [ana, beto, pest] = ["Ana", "Beto", "Pest"].map(|name| server.sign_up(name));
    let receiver = Receiver::of(&ana);
    server.sql().run(&format!("UPDATE webhooks SET next_try_at = {}", i64::MAX));
    for _ in 0..60 {
        invite(&pest, &ana, 600).play("quit");
    }
    invite(&ana, &beto, 600).joined_by(&beto);
    assert_eq!(webhook(&ana)["pending"], 51);
    ana.send("PUT", &format!("/v1/me/blocks/{}", pest.id), "").expect(204);
    server.sql().run("UPDATE webhooks SET next_try_at = 0");
    assert_eq!(column(&receiver.messages(1), "/type"), json!(["your_turn"]));
}

#[test]
fn a_new_password_switches_the_webhook_off() {
    let server = Server::with_flags(ANY);
    let ana = server.sign_up("Ana");
    Receiver::of(&ana);
    ana.patch("/v1/me", json!({"password": "trajinera azul"})).expect(200);
    let off = webhook(&ana);
    assert!(off["enabled"] == false && text(&off["disabled_reason"]).contains("password"), "{off}");
}
