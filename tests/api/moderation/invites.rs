//! Who may sign up.

use std::fs;

use crate::support::*;

const INVITES: &str = "/v1/admin/invites";

fn sign_up(server: &Server, body: Value) -> Response {
    server.visitor().post("/v1/players", body)
}

#[test]
fn each_policy_lets_in_whom_it_should_and_is_told_to_front_ends() {
    let open = Server::start();
    let [invite, closed] = ["invite", "Closed"].map(|policy| open.beside(&["--sign-ups", policy]));
    for (server, policy) in [(&open, "open"), (&invite, "invite"), (&closed, "closed")] {
        let about = server.visitor().get("/v1/server").expect(200);
        let version = env!("CARGO_PKG_VERSION");
        assert_eq!(about, json!({"version": version, "sign_ups": policy, "webhooks": "public"}));
    }
    let code = open.operate(&["invite"]);
    sign_up(&closed, json!({"name": "Ana", "invite": code})).expect_problem(403, "sign_ups_closed");
    sign_up(&invite, json!({"name": "Ana"})).expect_problem(403, "invite_required");
    sign_up(&invite, json!({"name": "Ana", "invite": "guess"}))
        .expect_problem(403, "invite_invalid");
    sign_up(&invite, json!({"invite": code})).expect_invalid("name", "missing");
    open.sign_up("Beto");
    sign_up(&invite, json!({"name": "Beto", "invite": code})).expect_problem(409, "name_taken");

    let as_typed = format!(" {}\n", code.to_lowercase().replace('-', " "));
    sign_up(&invite, json!({"name": "Ana", "password": "trajinera azul", "invite": as_typed}))
        .expect(201);
    sign_up(&invite, json!({"name": "Ana 2", "invite": code}))
        .expect_problem(403, "invite_invalid");
    closed
        .visitor()
        .post("/v1/tokens", json!({"name": "Ana", "password": "trajinera azul"}))
        .expect(201);
}

#[test]
fn an_invitation_is_used_no_more_often_than_it_may_be_under_races_across_servers() {
    let first = Server::with_flags(&["--sign-ups", "invite"]);
    let servers = [first.beside(&["--sign-ups", "invite"]), first];
    let code = servers[0].operate(&["invite", "--uses", "5"]);
    let mut statuses = in_parallel(24, |n| {
        sign_up(&servers[n % 2], json!({"name": format!("Pupil {n}"), "invite": code})).status
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [vec![201; 5], vec![403; 19]].concat());
    assert!(servers[0].operate(&["invite", "--list"]).contains("used_up          5/5"));
}

#[test]
fn a_sign_up_whose_answer_was_lost_is_retried_with_its_used_invitation() {
    let server = Server::with_flags(&["--sign-ups", "invite"]);
    let body = json!({"invite": server.operate(&["invite", "--name", "Ana"])});
    let keyed = server.visitor().with_key("sixteen or more characters");
    let [first, second] = [(); 2].map(|()| keyed.post("/v1/players", body.clone()).expect(201));
    assert_eq!(first, second);
    sign_up(&server, body).expect_problem(403, "invite_invalid");
}

#[test]
fn a_named_invitation_holds_its_name_and_gives_it_locked_unless_it_is_revoked() {
    let server = Server::start();
    let admin = server.admin("Profe");
    let [kept, revoked] =
        ["María", "Beto"].map(|name| admin.post(INVITES, json!({"name": name})).expect(201));
    admin.post(INVITES, json!({"name": "maría"})).expect_problem(409, "name_taken");
    admin.post(INVITES, json!({"name": "Cris", "uses": 2})).expect_invalid("uses", "one person");
    admin
        .post(INVITES, json!({"expires_at": "2020-01-01T00:00:00Z"}))
        .expect_invalid("expires_at", "future");
    sign_up(&server, json!({"name": "MARÍA"})).expect_problem(409, "name_taken");
    admin.patch("/v1/me", json!({"name": "Beto"})).expect_problem(409, "name_taken");

    let maria = server.sign_up_with(json!({"name": "Rude", "invite": kept["code"]}));
    assert_eq!(maria.get("/v1/me").expect(200)["name"], "María");
    maria.patch("/v1/me", json!({"name": "Rude"})).expect_problem(403, "name_locked");
    admin.send("DELETE", &format!("{INVITES}/{}", text(&revoked["id"])), "").expect(204);
    sign_up(&server, json!({"invite": revoked["code"]})).expect_problem(403, "invite_invalid");
    server.sign_up("Beto");
    assert_eq!(
        column(&admin.all_pages(&format!("{INVITES}?limit=1")), "/status"),
        json!(["revoked", "used_up"])
    );
}

#[test]
fn a_roster_is_invited_whole_or_not_at_all_and_can_be_read_again() {
    let server = Server::with_flags(&["--sign-ups", "invite"]);
    let invite = |contents: &[u8]| {
        fs::write(server.file("class.csv"), contents).unwrap();
        server.command(&["invite", "--roster", "class.csv"])
    };
    for (contents, words) in [
        (&b"Ana\nBeto\nANA\n"[..], "twice"),
        (b"Mar\xEDa\n", "CSV UTF-8"),
        (b"Ana,3B\nBeto,3B\n", "--column"),
        (b"", "no names"),
    ] {
        let (status, complaint) = invite(contents);
        assert!(status == 1 && complaint.contains(words), "{complaint}");
    }
    assert_eq!(server.operate(&["invite", "--list"]).lines().count(), 1);

    let saved = "\u{feff}No.;Nombre;Nota\r\n1;\"Pérez, María\";9,5\r\n2;=1+1;7\r\n";
    let (status, printed) = invite(saved.as_bytes());
    let rows: Vec<_> = printed.lines().map(|line| line.rsplit_once(',').unwrap()).collect();
    assert_eq!(
        (status, rows.iter().map(|row| row.0).collect()),
        (0, vec!["name", "\"Pérez, María\"", "'=1+1"])
    );
    let in_utf_16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(invite(&in_utf_16).1, printed);
    assert_eq!(sign_up(&server, json!({"invite": rows[1].1})).expect(201)["name"], "Pérez, María");
}
