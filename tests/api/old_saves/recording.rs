//! Making a fixture: a database with a game of each kind, and what the server said of it.

use std::path::Path;

use serde_json::Map;

use crate::support::*;

const PASSWORD: &str = "trajinera azul";

pub fn record(server: &Server, file: &Path) -> Value {
    let tokens = ["Ana", "Beto", "Cris", "Dora"].map(|name| {
        let body = json!({"name": name, "password": PASSWORD});
        server.visitor().post("/v1/players", body).expect(201)["token"].clone()
    });
    let [ana, beto, cris, dora] =
        tokens.each_ref().map(|token| server.visitor().with_token(text(token)));
    for mode in ["vecindad", "soldados", "xochimilco"] {
        let mut finished = ana.create(mode, json!({}));
        finished.act(finished.any_action());
        finished.play("quit");
        let active = ana.create(mode, json!({"seed": "fixture"}));
        ana.with_key("first").post(&active.actions(), active.any_action()).expect(200);
    }

    // In each, Cris has the seat that Beto gave up.
    let [mut played, waiting, mut cancelled] = [(); 3].map(|()| {
        let setup = json!({"opponents": ["human", "human", "classic"], "turn_seconds": 5});
        let game = ana.create("vecindad", setup);
        game.joined_by(&beto).play("quit");
        game.joined_by(&cris);
        game
    });
    cancelled.play("quit");
    let mut last_in = played.joined_by(&dora);
    eventually(|| list(&column(&played.history(), "/timed_out")).contains(&json!(true)));
    last_in.play("quit");
    played.joined_by(&cris).play("quit");
    played.play("quit");

    // A copy of each kind, a label and a share, and a result whose game is gone.
    let mut deleted = dora.create("xochimilco", json!({}));
    deleted.play("quit");
    let (fork, exported) = (deleted.fork(json!({"version": 0})), deleted.export());
    dora.import(&exported).expect(201);
    deleted.ask("DELETE", "").expect(204);
    fork.label(json!("Otra vez")).expect(200);
    let share = fork.ask("POST", "/share").expect(200);
    let duel =
        dora.create("vecindad", json!({"variant": "plaza", "opponents": ["human"], "rated": true}));
    let mut seats = [duel.clone(), duel.joined_by(&beto)];
    for seat in &mut seats {
        seat.play("end_turn");
    }
    seats[1].play("quit");
    duel.ask("POST", "/rematch").expect(200);
    dora.post("/v1/vecindad/queue", json!({"pace": "slow"})).expect(200);
    let challenge =
        dora.post("/v1/soldados/challenges", json!({"name": "Clase", "games": 2})).expect(201);
    dora.create("soldados", json!({"challenge": challenge["id"]})).play("quit");
    dora.create("vecindad", json!({}));
    let mut undone = dora.create("vecindad", json!({"ranked": false}));
    undone.play("end_turn");
    undone.undo(json!({}));
    undone.play("roll");
    undone.undo(json!({"to_version": 1}));
    let challenge = format!("/v1/soldados/challenges/{}", text(&challenge["id"]));
    let saves = json!({"ratings": dora.get("/v1/vecindad/ratings").expect(200), "challenge": challenge, "board": without(&dora.get(&challenge).expect(200), &["closed", "seeds"]), "games": list(&dora.all_pages("/v1/games?")).iter().map(|game| without(game, &["seed"])).collect::<Value>(), "file": exported, "share": share["token"]});

    let friends = record_friends(server);
    let class = record_a_class(server, &cris);

    let games = ana.all_pages("/v1/games?");
    let games = list(&games).iter().map(|game| Game::new(&ana, game.clone()).path);
    let paths = games.flat_map(|game| [format!("{game}/history"), game]);
    let paths = paths.chain(["/v1/games", "/v1/soldados/leaderboard"].map(str::to_owned));
    let answers: Map<_, _> = paths.map(|path| (path.clone(), ana.get(&path).expect(200))).collect();
    let (status, output) = server.command(&["backup", file.to_str().unwrap()]);
    assert_eq!(status, 0, "{output}");
    json!({
        "token": tokens[0], "password": PASSWORD, "guests": {"Cris": tokens[2], "Dora": tokens[3]},
        "played": played.path, "waiting": waiting.path, "answers": answers, "endings": finish_games(&ana),
        "saves": saves, "class": class, "friends": friends,
    })
}

/// A declined invitation and an open one, an agreed draw, a pause with an open offer, a block and a webhook.
fn record_friends(server: &Server) -> Value {
    let [gabi, hugo] = ["Gabi", "Hugo"].map(|name| server.sign_up(name));
    let [declined, _open, drawn, paused] = [(); 4]
        .map(|()| hugo.create("vecindad", json!({"opponents": ["human"], "invite": [gabi.id]})));
    declined.decline_invitation(&gabi).expect(204);
    for (game, offer) in
        [(&drawn, json!({"type": "draw"})), (&paused, json!({"type": "pause", "seconds": 600}))]
    {
        game.joined_by(&gabi).offer(offer.clone()).expect(200);
        game.offer(offer).expect(200);
    }
    paused.offer(json!({"type": "draw"})).expect(200);
    gabi.send("PUT", &format!("/v1/me/blocks/{}", server.sign_up("Iván").id), "").expect(204);
    // No one invites her after this, so nothing is ever sent.
    gabi.put("/v1/me/webhook", json!({"url": "https://chat.invalid/hook", "events": ["invited"]}))
        .expect(200);
    let paths = ["/v1/invitations", "/v1/me/blocks", "/v1/me/webhook", &drawn.path];
    let answers: Map<_, _> =
        paths.into_iter().map(|path| (path.to_owned(), gabi.get(path).expect(200))).collect();
    json!({"authorization": gabi.header("Authorization"), "answers": answers, "paused": paused.path})
}

/// An admin, a used invitation, a program's token, and a suspended player who has a result.
fn record_a_class(server: &Server, admin: &Client) -> Value {
    server.operate(&["player", "admin", "Cris"]);
    let invite = admin.post("/v1/admin/invites", json!({"name": "Flor"})).expect(201);
    let flor = server.sign_up_with(json!({"invite": invite["code"]}));
    flor.create("xochimilco", json!({})).play("quit");
    let token = flor.post("/v1/me/tokens", json!({"label": "Bot", "scope": "read"})).expect(201);
    server.operate(&["player", "suspend", "Flor", "--reason", "Un descanso"]);
    let lists = ["players", "invites", "audit"].map(|list| format!("/v1/admin/{list}"));
    let answers: Map<_, _> =
        lists.into_iter().map(|path| (path.clone(), admin.get(&path).expect(200))).collect();
    json!({"token": token["token"], "answers": answers})
}

/// Retries the first action of each active game, plays it out, and says how each ended.
pub fn finish_games(player: &Client) -> Value {
    let active = player.all_pages("/v1/games?status=active");
    assert_eq!(column(&active, "/mode"), json!(["xochimilco", "soldados", "vecindad"]));
    let finish = |summary: &Value| {
        let mut game = Game::new(player, summary.clone());
        let retry =
            player.with_key("first").post(&game.actions(), game.history()[0]["action"].clone());
        assert_eq!(retry.header("idempotent-replayed"), Some("true"));
        game.now = retry.expect(200);
        game.play_to_the_end();
        json!({"mode": game.now["mode"], "version": game.now["version"], "result": game.now["result"]})
    };
    list(&active).iter().map(finish).collect()
}
