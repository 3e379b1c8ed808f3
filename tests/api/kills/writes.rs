//! Each kind of write, and what it adds to the ledger.

use rand::seq::IndexedRandom;

use super::actor::Actor;
use crate::support::*;

pub const ALL: &[fn(&mut Actor<'_>)] = &[
    play,
    play_on,
    undo,
    rename,
    log_in_and_out,
    token_for_a_program,
    invite,
    moderate,
    erase,
    label,
    share,
    copy,
    delete,
    challenge,
    duel,
    invitation,
    offers,
    webhook,
    queue,
    tournament,
];

fn any_game(actor: &mut Actor<'_>) -> Game {
    actor.games.choose(&mut actor.dice).unwrap().clone()
}

fn take(actor: &mut Actor<'_>, game: &mut Game, action: Value) {
    game.now = actor.write(&game.client, "POST", &game.actions(), action);
}

/// A game as the write at `route` leaves it for `client`.
fn seated(actor: &mut Actor<'_>, client: &Client, route: &str, body: Value) -> Game {
    Game::new(client, actor.write(client, "POST", route, body))
}

fn play(actor: &mut Actor<'_>) {
    let mode = *solo_modes().choose(&mut actor.dice).unwrap();
    let mut game = actor.create(mode, json!({}));
    for action in [game.any_action(), json!({"type": "quit"})] {
        take(actor, &mut game, action);
    }
    assert_eq!(game.now["version"], 2);
    actor.note(&game);
}

fn play_on(actor: &mut Actor<'_>) {
    let mut game = actor.games[0].clone();
    let action = match game.now["view"]["conflict"] {
        Value::Null => json!({"type": "advance", "rounds": 1}),
        _ => json!({"type": "flee"}),
    };
    let version = game.now["version"].as_u64().unwrap();
    take(actor, &mut game, action);
    assert_eq!(game.now["version"], version + 1);
    actor.note(&game);
}

fn undo(actor: &mut Actor<'_>) {
    let mut game = actor.games[0].clone();
    let version = game.now["version"].as_u64().unwrap();
    let body = json!({"to_version": version / 2});
    game.now = actor.write(&game.client, "POST", &format!("{}/undo", game.path), body);
    assert_eq!(game.now["version"], version + 1);
    actor.note(&game);
}

fn rename(actor: &mut Actor<'_>) {
    let (player, change) = (actor.player.clone(), json!({"name": actor.word(), "program": true}));
    actor.write(&player, "PATCH", "/v1/me", change.clone());
    actor.ledger.expect(&player, "/v1/me", 200, change);
}

fn log_in_and_out(actor: &mut Actor<'_>) {
    let (first, password, visitor) = (actor.sign_up(), actor.word(), actor.visitor.clone());
    // With the password as the current one too, the change can be repeated.
    let change = json!({"password": password, "current_password": password});
    let account = actor.write(&first, "PATCH", "/v1/me", change);
    let session = actor.write(
        &visitor,
        "POST",
        "/v1/tokens",
        json!({"name": account["name"], "password": password}),
    );
    let second = visitor.with_token(text(&session["token"]));
    actor.ledger.expect(&second, "/v1/me", 200, json!({"has_password": true}));
    actor.write_or(Some(401), &first, "DELETE", "/v1/tokens/current", Value::Null);
    actor.ledger.expect_revoked(&first);
}

fn token_for_a_program(actor: &mut Actor<'_>) {
    let player = actor.sign_up();
    let [kept, revoked] =
        [(); 2].map(|()| actor.write(&player, "POST", "/v1/me/tokens", json!({"scope": "read"})));
    actor.write_or(
        Some(404),
        &player,
        "DELETE",
        &format!("/v1/me/tokens/{}", text(&revoked["id"])),
        Value::Null,
    );
    actor.ledger.expect(
        &player.with_token(text(&kept["token"])),
        "/v1/me",
        200,
        json!({"scope": "read"}),
    );
    actor.ledger.expect_revoked(&player.with_token(text(&revoked["token"])));
}

fn invite(actor: &mut Actor<'_>) {
    let (admin, visitor, name) = (actor.admin.clone(), actor.visitor.clone(), actor.word());
    let invite = actor.write(&admin, "POST", "/v1/admin/invites", json!({"uses": 2}));
    let session = actor.write(
        &visitor,
        "POST",
        "/v1/players",
        json!({"name": name, "invite": invite["code"]}),
    );
    actor.ledger.expect(
        &visitor.with_token(text(&session["token"])),
        "/v1/me",
        200,
        json!({"name": name}),
    );
    actor.write(
        &admin,
        "DELETE",
        &format!("/v1/admin/invites/{}", text(&invite["id"])),
        Value::Null,
    );
    actor.revoked_invites.push(invite["id"].clone());
}

fn moderate(actor: &mut Actor<'_>) {
    let (admin, player) = (actor.admin.clone(), actor.sign_up());
    let mut game = seated(actor, &player, "/v1/xochimilco/games", json!({}));
    take(actor, &mut game, json!({"type": "quit"}));
    let path = format!("/v1/admin/players/{}", text(&game.now["seats"][0]["player"]["id"]));
    let issued = actor.write(&admin, "POST", &format!("{path}/tokens"), Value::Null);
    let reason = actor.word();
    actor.write(&admin, "PATCH", &path, json!({"suspended": true, "reason": reason}));
    for suspended in [player.with_token(text(&issued["token"])), player] {
        actor.ledger.expect(&suspended, "/v1/me", 403, json!({"reason": reason}));
    }
}

fn erase(actor: &mut Actor<'_>) {
    let leaver = actor.sign_up();
    let mut game = seated(actor, &leaver, "/v1/xochimilco/games", json!({}));
    take(actor, &mut game, json!({"type": "quit"}));
    actor.write_or(Some(401), &leaver, "DELETE", "/v1/me", Value::Null);
    actor.ledger.expect_revoked(&leaver);
}

fn label(actor: &mut Actor<'_>) {
    let (mut game, label) = (any_game(actor), actor.word());
    game.now = actor.write(&game.client, "PATCH", &game.path, json!({"label": label}));
    actor.note(&game);
}

/// Leaves the first game shared, with one token revoked.
fn share(actor: &mut Actor<'_>) {
    let mut game = actor.games[0].clone();
    let route = format!("{}/share", game.path);
    let watcher = |actor: &mut Actor<'_>| {
        game.client
            .with_token(text(&actor.write(&game.client, "POST", &route, Value::Null)["token"]))
    };
    let revoked = watcher(actor);
    actor.write(&game.client, "DELETE", &route, Value::Null);
    actor.ledger.expect_revoked(&revoked);
    let watcher = watcher(actor);
    actor.ledger.expect(&watcher, &game.path, 200, json!({}));
    game.now["shared"] = true.into();
    actor.note(&game);
}

fn copy(actor: &mut Actor<'_>) {
    let path = actor.games[0].path.clone();
    actor.add_game(&format!("{path}/forks"), json!({}));
    let file = actor.get(&actor.player, &format!("{path}/export")).expect(200);
    actor.add_game("/v1/soldados/imports", file);
}

fn delete(actor: &mut Actor<'_>) {
    let game = any_game(actor);
    if game.path != actor.games[0].path {
        actor.write_or(Some(404), &game.client, "DELETE", &game.path, Value::Null);
        actor.ledger.expect(&game.client, &game.path, 404, json!({}));
        actor.games.retain(|other| other.path != game.path);
    }
}

fn challenge(actor: &mut Actor<'_>) {
    let (maker, name) = (actor.sign_up(), actor.word());
    let made =
        actor.write(&maker, "POST", "/v1/soldados/challenges", json!({"name": name, "games": 2}));
    let mut game = actor.create("soldados", json!({"challenge": made["id"]}));
    assert_eq!(game.now["challenge_game"], 1);
    take(actor, &mut game, json!({"type": "quit"}));
    actor.note(&game);
    let path = format!("/v1/soldados/challenges/{}", text(&made["id"]));
    let name = actor.word();
    actor.write(&maker, "PATCH", &path, json!({"name": name}));
    actor.ledger.expect(&maker, &path, 200, json!({"name": name, "players": 1}));
    let unplayed = actor.write(&maker, "POST", "/v1/soldados/challenges", json!({"name": name}));
    let path = format!("/v1/soldados/challenges/{}", text(&unplayed["id"]));
    actor.write_or(Some(404), &maker, "DELETE", &path, Value::Null);
    actor.ledger.expect(&maker, &path, 404, json!({}));
}

fn duel(actor: &mut Actor<'_>) {
    let (host, guest) = (actor.sign_up(), actor.sign_up());
    let setup = json!({"variant": "plaza", "opponents": ["human"], "rated": true});
    let mut hosted = seated(actor, &host, "/v1/vecindad/games", setup);
    let mut joined = seated(actor, &guest, &format!("{}/join", hosted.path), Value::Null);
    take(actor, &mut hosted, json!({"type": "end_turn"}));
    take(actor, &mut joined, json!({"type": "end_turn"}));
    take(actor, &mut hosted, json!({"type": "quit"}));
    let rematch = seated(actor, &guest, &format!("{}/rematch", hosted.path), Value::Null);
    actor.ledger.expect_game(&hosted);
    actor.ledger.expect_game(&rematch);
    actor.ledger.expect(&guest, &hosted.path, 200, json!({"rematch": rematch.now["id"]}));
}

fn invitation(actor: &mut Actor<'_>) {
    let (host, guest) = (actor.sign_up(), actor.sign_up());
    let [host_id, guest_id] =
        [&host, &guest].map(|player| actor.get(player, "/v1/me").expect(200)["id"].take());
    let game = seated(
        actor,
        &host,
        "/v1/vecindad/games",
        json!({"opponents": ["human"], "invite": [guest_id]}),
    );
    let path = format!("/v1/invitations/{}", text(&game.now["id"]));
    actor.write_or(Some(404), &guest, "DELETE", &path, Value::Null);
    actor.ledger.expect(&host, &game.path, 200, json!({"status": "finished", "version": 1}));

    let [kept, lifted] = [&host_id, &guest_id].map(|id| format!("/v1/me/blocks/{}", text(id)));
    actor.write(&guest, "PUT", &kept, Value::Null);
    actor.write(&host, "PUT", &lifted, Value::Null);
    actor.write(&host, "DELETE", &lifted, Value::Null);
    actor.ledger.expect(
        &guest,
        "/v1/me/blocks",
        200,
        json!({"items": [game.now["seats"][0]["player"]]}),
    );
    actor.ledger.expect(&host, "/v1/me/blocks", 200, json!({"items": []}));
}

fn offers(actor: &mut Actor<'_>) {
    let (host, guest) = (actor.sign_up(), actor.sign_up());
    let game = seated(actor, &host, "/v1/vecindad/games", json!({"opponents": ["human"]}));
    actor.write(&guest, "POST", &format!("{}/join", game.path), Value::Null);
    let path = format!("{}/offers", game.path);
    actor.write(&host, "POST", &path, json!({"type": "draw"}));
    actor.write(&guest, "DELETE", &path, Value::Null);
    let [_, paused] = [&host, &guest].map(|player| {
        actor.write(player, "POST", &path, json!({"type": "pause", "seconds": 86_400}))
    });
    let fields = json!({"version": 5, "offers": [], "paused_until": text(&paused["paused_until"])});
    actor.ledger.expect(&host, &game.path, 200, fields);
}

fn webhook(actor: &mut Actor<'_>) {
    let (players, path) = ([(); 2].map(|()| actor.sign_up()), "/v1/me/webhook");
    let body = json!({"url": actor.receiver.url});
    let [kept, _] = players.each_ref().map(|player| actor.write(player, "PUT", path, body.clone()));
    assert_eq!(
        actor.write(&players[0], "POST", &format!("{path}/test"), Value::Null)["delivered"],
        true
    );
    actor.write(&players[1], "DELETE", path, Value::Null);
    actor.ledger.expect(&players[0], path, 200, kept);
    actor.ledger.expect(&players[1], path, 404, json!({}));
}

/// Only one actor uses the queue, so that it knows who is paired.
fn queue(actor: &mut Actor<'_>) {
    if actor.number == 0 {
        let [first, second] = [(); 2].map(|()| {
            let player = actor.sign_up();
            seated(actor, &player, "/v1/vecindad/queue", json!({"pace": "slow"}))
        });
        assert_eq!(first.path, second.path);
        actor.ledger.expect_game(&second);
    }
}

fn tournament(actor: &mut Actor<'_>) {
    let (players, name) = ([(); 3].map(|()| actor.sign_up()), actor.word());
    let (maker, terms) =
        (&players[0], json!({"name": name, "format": "round_robin", "turn_seconds": 3600}));
    let made = actor.write(maker, "POST", "/v1/vecindad/tournaments", terms);
    let path = format!("/v1/vecindad/tournaments/{}", text(&made["id"]));
    for player in &players {
        actor.write(player, "POST", &format!("{path}/players"), Value::Null);
    }
    actor.write(&players[2], "DELETE", &format!("{path}/players"), Value::Null);
    actor.write(maker, "POST", &format!("{path}/start"), Value::Null);
    assert_eq!(list(&actor.get(maker, "/v1/games").expect(200)["items"]).len(), 1);
    actor.write(maker, "DELETE", &path, Value::Null);
    actor.ledger.expect(
        maker,
        &path,
        200,
        json!({"status": "cancelled", "round": 1, "players": 2}),
    );
}
