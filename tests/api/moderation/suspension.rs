use super::moderate;
use crate::duels::under_way;
use crate::support::*;

#[test]
fn a_suspended_maker_is_not_named_on_their_challenge() {
    let server = Server::start();
    let made =
        server.sign_up("Ana").post("/v1/soldados/challenges", json!({"name": "Clase"})).expect(201);
    let maker = || {
        server.visitor().get(&format!("/v1/soldados/challenges/{}", text(&made["id"]))).expect(200)
            ["maker"]
            .take()
    };
    server.operate(&["player", "suspend", "Ana"]);
    assert_eq!(maker(), Value::Null);
    server.operate(&["player", "suspend", "Ana", "--lift"]);
    assert_eq!(maker()["name"], "Ana");
}

#[test]
fn a_suspended_player_can_only_export_log_out_and_erase_on_every_server_at_once() {
    let here = Server::start();
    let (there, admin) = (here.beside(&[]), here.admin("Profe"));
    let log_in = json!({"name": "Ana", "password": "trajinera azul"});
    let ana = there.sign_up_with(log_in.clone());
    let phone = ana.with_token(text(&ana.post("/v1/tokens", log_in.clone()).expect(201)["token"]));
    let mut game = ana.create("vecindad", json!({}));
    game.play("roll");
    let (watched, mut stream) = (game.shared(), game.for_client(&ana.at(&here)).stream());
    stream.next().unwrap();

    moderate(&admin, &ana, json!({"suspended": true, "reason": "See me."})).expect(200);
    assert_eq!(
        game.attempt(json!({"type": "end_turn"})).expect_problem(403, "suspended")["reason"],
        "See me."
    );
    assert_eq!(stream.next(), None);
    watched.ask("GET", "").expect_problem(401, "unauthorized");
    ana.post("/v1/tokens", log_in).expect_problem(403, "suspended");
    let allowed =
        [("GET", "/v1/me/export"), ("DELETE", "/v1/tokens/current"), ("DELETE", "/v1/me")];
    for (method, path, _) in routes_with_tokens() {
        if !allowed.contains(&(&method, &path)) {
            ana.send(&method, &path, "").expect_problem(403, "suspended");
        }
    }
    assert_eq!(ana.get("/v1/me/export").expect(200)["account"]["reason"], "See me.");
    phone.send("DELETE", "/v1/tokens/current", "").expect(204);

    here.operate(&["player", "suspend", "Ana", "--lift"]);
    assert_eq!(
        (game.play("end_turn")["version"].clone(), watched.read()["version"].clone()),
        (json!(2), json!(2))
    );
    here.operate(&["player", "suspend", "Ana"]);
    ana.send("DELETE", "/v1/me", r#"{"current_password":"trajinera azul"}"#).expect(204);
    here.assert_clean();
}

#[test]
fn a_suspended_player_vanishes_from_every_board_and_count_and_comes_back_exactly() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let challenge =
        beto.post("/v1/soldados/challenges", json!({"name": "Clase", "games": 1})).expect(201);
    let paths = [
        "/v1/soldados/leaderboard?aggregate=proven".to_owned(),
        "/v1/soldados/leaderboard?period=week&aggregate=max".to_owned(),
        "/v1/soldados/distribution".to_owned(),
        "/v1/soldados/stats".to_owned(),
        format!("/v1/soldados/challenges/{}", text(&challenge["id"])),
        format!("/v1/players/{}/stats", beto.id),
        "/v1/players?name=Ana".to_owned(),
        "/v1/vecindad/ratings".to_owned(),
    ];
    let seen = || paths.each_ref().map(|path| server.visitor().get(path).expect(200));
    let play = |player: &Client| {
        player.create("soldados", json!({})).play_to_the_end();
        player.create("soldados", json!({"challenge": challenge["id"]})).play_to_the_end();
    };
    play(&beto);
    let without_ana = seen();
    play(&ana);
    let mut seats = under_way(&ana, &cris);
    seats[1].play("quit");
    let with_ana = seen();

    server.operate(&["player", "suspend", "Ana"]);
    let hidden = seen();
    assert_eq!(hidden[..6], without_ana[..6]);
    assert_eq!(hidden[6]["items"], json!([]));
    assert_eq!(
        json!([hidden[7]["players"], column(&hidden[7]["items"], "/player/name")]),
        json!([1, ["Cris"]])
    );
    for route in ["stats", "results"] {
        beto.get(&format!("/v1/players/{}/{route}", ana.id)).expect_problem(404, "not_found");
    }
    server.visitor().post("/v1/players", json!({"name": "Ana"})).expect_problem(409, "name_taken");
    server.assert_clean();
    server.operate(&["player", "suspend", "Ana", "--lift"]);
    assert_eq!(seen(), with_ana);
    server.assert_clean();

    server.sql().run("UPDATE players SET suspended = 1 WHERE name = 'Ana'");
    let (status, report) = server.command(&["check"]);
    assert!(status == 1 && report.contains("whether they are suspended"), "{report}");
}

#[test]
fn a_suspended_player_leaves_the_lobby_the_queue_and_their_games_with_others() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    ana.create("vecindad", json!({"opponents": ["human"], "listed": true}));
    ana.post("/v1/vecindad/queue", json!({"pace": "slow"})).expect(200);
    let seats = under_way(&ana, &beto);
    let solo = ana.create("soldados", json!({}));

    server.operate(&["player", "suspend", "Ana"]);
    assert_eq!(beto.all_pages("/v1/vecindad/lobby?"), json!([]));
    assert_eq!(
        beto.post("/v1/vecindad/queue", json!({"pace": "slow"})).expect(200)["status"],
        "waiting"
    );
    assert_eq!(seats[1].read()["your_result"]["outcome"], "win");
    let rated = || column(&beto.all_pages("/v1/vecindad/ratings?"), "/player/name");
    assert_eq!(rated(), json!(["Beto"]));
    server.assert_clean();

    server.operate(&["player", "suspend", "Ana", "--lift"]);
    assert_eq!((solo.read(), rated()), (solo.now.clone(), json!(["Beto", "Ana"])));
    assert_eq!(list(&ana.all_pages("/v1/games?")).len(), 4);
    server.assert_clean();
}
