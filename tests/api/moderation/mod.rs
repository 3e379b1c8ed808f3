//! Admins, names and the audit log.

mod invites;
mod suspension;

use crate::support::*;

const PLAYERS: &str = "/v1/admin/players";

fn moderate(admin: &Client, player: &Client, change: Value) -> Response {
    admin.patch(&format!("{PLAYERS}/{}", player.id), change)
}

fn let_back_in(admin: &Client, player: &Client) -> Response {
    admin.send("POST", &format!("{PLAYERS}/{}/tokens", player.id), "")
}

#[test]
fn every_admin_route_is_forbidden_to_all_but_an_admins_full_token() {
    let server = Server::start();
    let (admin, former) = (server.admin("Ana"), server.admin("Beto"));
    former.get(PLAYERS).expect(200);
    server.operate(&["player", "admin", "beto", "--revoke"]);
    let watcher = admin.create("soldados", json!({})).shared().client;
    let others = [
        server.sign_up("Cris"),
        former,
        admin.with_scope("play"),
        admin.with_scope("read"),
        watcher,
    ];

    let in_document = DOCUMENT["paths"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(path, _)| path.starts_with("/v1/admin"));
    let count: usize = in_document.map(|(_, item)| item.as_object().unwrap().len()).sum();
    let mut routes = routes_with_tokens();
    routes.retain(|(_, path, _)| path.starts_with("/v1/admin"));
    assert!(routes.len() == count && count >= 7, "{routes:?}");
    for (method, path, _) in routes {
        server.visitor().send(&method, &path, "").expect_problem(401, "unauthorized");
        for other in &others {
            other.send(&method, &path, "").expect_problem(403, "forbidden");
        }
        assert_ne!(admin.send(&method, &path, "").status, 403, "{method} {path}");
    }
    moderate(&admin, &others[0], json!({"admin": true})).expect_invalid("admin", "admin");
    assert_eq!(
        [&admin, &others[2]].map(|who| who.get("/v1/me").expect(200)["admin"].clone()),
        [true, false]
    );
}

#[test]
fn players_are_listed_and_searched_with_their_invitation_games_and_storage() {
    let server = Server::start();
    let admin = server.admin("Profe");
    let invite = admin.post("/v1/admin/invites", json!({})).expect(201);
    let maria = server.sign_up_with(json!({"name": "María 100%", "invite": invite["code"]}));
    maria.create("soldados", json!({}));
    server.sign_up("Mario");
    let names =
        |query: &str| column(&admin.all_pages(&format!("{PLAYERS}?limit=1&q={query}")), "/name");
    assert_eq!(names(""), json!(["Profe", "María 100%", "Mario"]));
    assert_eq!(names("MARI"), json!(["María 100%", "Mario"]));
    for query in ["maria", "%25", &maria.id] {
        assert_eq!(names(query), json!(["María 100%"]));
    }
    let row = &admin.all_pages(&format!("{PLAYERS}?q=maria"))[0];
    let storage = maria.get("/v1/me").expect(200)["storage"].clone();
    assert_eq!(
        json!([row["invite"], row["games"], row["storage"]]),
        json!([invite["id"], 1, storage])
    );

    let printed = server.operate(&["player", "list", "maría"]);
    assert!(printed.contains(&maria.id) && printed.lines().count() == 2, "{printed}");
}

#[test]
fn a_name_that_an_admin_locks_cannot_be_changed_back_until_it_is_unlocked() {
    let server = Server::start();
    let (admin, rude) = (server.admin("Profe"), server.sign_up("Rude"));
    let game = rude.create("vecindad", json!({}));
    moderate(&admin, &rude, json!({"name": "PROFE", "suspended": true}))
        .expect_problem(409, "name_taken");
    moderate(&admin, &rude, json!({"name": "Player 12", "name_locked": true})).expect(200);
    assert_eq!(game.read()["seats"][0]["player"]["name"], "Player 12");
    rude.patch("/v1/me", json!({"name": "Rude"})).expect_problem(403, "name_locked");
    rude.patch("/v1/me", json!({"name": "Player 12", "password": "trajinera azul"})).expect(200);

    server.operate(&["player", "unlock", "player 12"]);
    rude.patch("/v1/me", json!({"name": "Rude"})).expect(200);
    server.operate(&["player", "rename", &rude.id, "Polite"]);
    let me = rude.get("/v1/me").expect(200);
    assert_eq!(json!([me["name"], me["name_locked"]]), json!(["Polite", true]));
    assert_eq!(server.command(&["player", "rename", "Nobody", "Anybody"]).0, 1);
}

#[test]
fn an_admin_lets_a_player_back_in_but_never_an_admin() {
    let server = Server::start();
    let (admin, colleague) = (server.admin("Profe"), server.admin("Directora"));
    let ana = server.sign_up_with(json!({"name": "Ana", "password": "forgotten soon"}));
    let back = ana.with_token(text(&let_back_in(&admin, &ana).expect(201)["token"]));
    back.patch("/v1/me", json!({"password": "trajinera azul"})).expect(200);
    for other in [&colleague, &admin] {
        let_back_in(&admin, other).expect_problem(403, "forbidden");
    }
    moderate(&admin, &admin, json!({"suspended": true})).expect_problem(403, "forbidden");
}

#[test]
fn a_token_that_an_admin_issued_does_not_gain_the_role_with_its_player() {
    let server = Server::start();
    let (admin, ana) = (server.admin("Profe"), server.sign_up("Ana"));
    let issued = ana.with_token(text(&let_back_in(&admin, &ana).expect(201)["token"]));
    server.operate(&["player", "admin", "Ana"]);
    issued.get(PLAYERS).expect_problem(401, "unauthorized");
    ana.get(PLAYERS).expect(200);
}

#[test]
fn the_audit_log_says_who_did_what_to_whom_and_forgets_an_erased_players_names() {
    let server = Server::start();
    let (admin, rude) = (server.admin("Profe"), server.sign_up("Rude"));
    moderate(&admin, &rude, json!({"name": "Polite", "reason": "An insult"})).expect(200);
    moderate(&admin, &rude, json!({"name": "Polite"})).expect(200);
    server.operate(&["player", "suspend", "Polite"]);
    moderate(&admin, &rude, json!({"suspended": false})).expect(200);
    let_back_in(&admin, &rude).expect(201);
    let invite = admin.post("/v1/admin/invites", json!({})).expect(201);
    server.operate(&["invite", "--revoke", text(&invite["code"])]);

    let log = || admin.all_pages("/v1/admin/audit?limit=3");
    let told =
        |entry: &Value| json!([entry["action"], entry["actor"]["name"], entry["player"]["name"]]);
    assert_eq!(
        list(&log()).iter().rev().map(told).collect::<Value>(),
        json!([
            ["grant_admin", null, "Profe"],
            ["rename", "Profe", "Polite"],
            ["suspend", null, "Polite"],
            ["lift_suspension", "Profe", "Polite"],
            ["issue_token", "Profe", "Polite"],
            ["create_invite", "Profe", null],
            ["revoke_invite", null, null],
        ])
    );
    assert_eq!(
        json!([log()[0]["invite"], log()[5]["old_name"], log()[5]["reason"]]),
        json!([invite["id"], "Rude", "An insult"])
    );
    assert!(
        server
            .operate(&["audit"])
            .contains(r#""Polite" (until then "Rude") by "Profe" because "An insult""#)
    );

    server.operate(&["player", "remove", "Polite"]);
    let theirs = admin.all_pages(&format!("/v1/admin/audit?player={}", rude.id));
    assert_eq!((list(&theirs).len(), text(&theirs[0]["action"])), (5, "remove"));
    assert!(["Rude", "Polite", "insult"].iter().all(|word| !log().to_string().contains(word)));
}
