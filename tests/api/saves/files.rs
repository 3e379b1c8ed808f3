//! Exported files: importing them, and `tablero verify`.

use std::io::{Read, Write};

use super::{duel, long_game};
use crate::support::*;

const IMPORTS: &str = "/v1/soldados/imports";

fn finished_file(player: &Client) -> (Game, Value) {
    let (mut game, _) = long_game(player, 20);
    game.play("quit");
    let file = game.export();
    (game, file)
}

#[test]
fn a_file_has_the_stated_fields_and_gives_the_same_game_however_an_editor_saved_it() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let (game, file) = finished_file(&ana);
    let expected = json!({
        "format": "tablero-game/1", "mode": "soldados", "rules_version": 1,
        "setup": game.now["setup"], "seed": "long", "seed_sha256": game.now["seed_sha256"],
        "result": game.now["result"],
    });
    assert_eq!(without(&file, &["actions"]), expected);
    assert_eq!(file["actions"][20], json!({"seat": 0, "action": {"type": "quit"}}));
    let name = format!("soldados-{}.json", text(&game.now["id"]));
    assert!(game.ask("GET", "/export").header("content-disposition").unwrap().contains(&name));

    let (indented, mut sorted) = (format!("{file:#}\n"), file.clone());
    sorted.sort_all_objects();
    let decimals = indented
        .replace("\"score\": 0,", "\"score\": 0.0,")
        .replace("\"seat\": 0,", "\"seat\": 0.0,");
    let marked = format!("\u{FEFF}{}", indented.replace('\n', "\r\n"));
    let in_utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect());
    let in_utf8 = [
        indented.replace('\n', "\r\n"),
        indented.replace("  ", "\t"),
        marked,
        sorted.to_string(),
        decimals,
    ];
    for saved in in_utf8.map(String::into_bytes).into_iter().chain(in_utf16) {
        let import = Game::new(&ana, ana.send("POST", IMPORTS, &saved).expect(201));
        assert_eq!(
            (import.export(), &import.now["unranked_reason"]),
            (file.clone(), &json!("import"))
        );
        let (status, report) = server.verify(saved);
        assert!(
            status == 0
                && report.contains("Result: quit")
                && report.contains(text(&game.now["seed_sha256"])),
            "{report}"
        );
    }
    assert!(!server.file("none.db").exists());
}

#[test]
fn nothing_in_a_file_is_trusted_and_an_import_and_verify_name_the_same_first_fault() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let (_, file) = finished_file(&ana);
    let quit = json!({"seat": 0, "action": {"type": "quit"}});
    for (pointer, value, field, words) in [
        ("/actions/0/action", json!({"type": "flee"}), "actions[0]", "There is no conflict"),
        ("/actions/17", quit.clone(), "actions[18]", "has ended before it"),
        ("/actions/3/seat", json!(1), "actions[3]", "No person has seat 1"),
        ("/actions/0/action/rounds", json!(101), "actions[0].action.rounds", "from 1 to 100"),
        ("/actions/2/action/type", json!("win"), "actions[2].action.type", "one of"),
        ("/actions/2", json!("flee"), "actions[2]", "must be an object"),
        (
            "/actions/2",
            json!({"seat": 0, "action": quit["action"], "timed_out": true}),
            "actions[2]",
            "has a clock",
        ),
        ("/actions/2/seat", json!("0".repeat(20_000)), "actions[2]", "longer than"),
        ("/actions", json!({}), "actions", "must be a list"),
        ("/actions", json!([quit, quit, 7]), "actions[1]", "has ended before it"),
        ("/actions", json!([]), "result", "leave the game unfinished"),
        (
            "/result/seats/0/score",
            json!(999),
            "result",
            "`result.seats[0].score` is 999, but the actions give 0",
        ),
        ("/result/winner", json!(0), "result", "the actions give null"),
        ("/result", json!("won"), "result", "the actions give"),
        ("/format", json!("tablero-game/2"), "format", "tablero-game/1"),
        ("/mode", json!("chess"), "mode", "one of"),
        ("/rules_version", json!(70), "rules_version", "one of"),
        ("/setup/rows", json!(200), "setup.rows", "from 8 to 30"),
        ("/seed", json!(null), "seed", "missing"),
        ("/seed", json!("lung"), "seed", "does not match `seed_sha256`"),
    ] {
        let mut tampered = file.clone();
        *tampered.pointer_mut(pointer).unwrap() = value;
        ana.post(IMPORTS, tampered.clone()).expect_invalid(field, words);
        let (status, report) = server.verify(tampered.to_string());
        assert!(status == 1 && report.contains(words), "{report}");
    }
    let written = file.to_string();
    ana.post("/v1/vecindad/imports", file).expect_invalid("mode", IMPORTS);
    ana.send("POST", IMPORTS, written.replacen('{', r#"{"ranked":true,"#, 1))
        .expect_invalid("ranked", "There is no field");
    ana.send("POST", IMPORTS, written.replacen('{', r#"{"seed":"a","#, 1))
        .expect_invalid("seed", "twice");
    let in_utf16: Vec<u8> = written.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let indented = format!("{:#}", serde_json::from_str::<Value>(&written).unwrap());
    for (body, words) in [
        (&written.as_bytes()[..200], "cut short"),
        (&b"game.json"[..], "@FILE"),
        (&b""[..], "empty"),
        (&in_utf16[..], "UTF-16"),
        (&b"{\"seed\":\"ni\xF1o\"}"[..], "not valid UTF-8 at character 12"),
        (
            indented.replacen("\"seed\": ", "\"seed\":\u{A0}", 1).as_bytes(),
            "a no-break space, U+00A0",
        ),
        (format!("```json\n{indented}\n```").as_bytes(), "a backtick"),
        (
            indented.replacen("\n  }", ",\n  }", 1).as_bytes(),
            "trailing comma: remove the `,` before that `}`",
        ),
        (
            indented.replacen("\n  ]", ",\n  ]", 1).as_bytes(),
            "trailing comma: remove the `,` before that `]`",
        ),
        ("{\"niño\":\u{200B}1}".as_bytes(), "U+200B"),
        ("{\"seed\":\"ñ\n\"}".as_bytes(), "U+000A"),
    ] {
        let problem = ana.send("POST", IMPORTS, body).expect_problem(400, "malformed_json");
        assert!(text(&problem["detail"]).contains(words), "{problem}");
    }
    assert_eq!(list(&ana.all_pages("/v1/games?")).len(), 1);
    assert_eq!(server.command(&["verify", "missing.json"]).0, 1);
}

#[test]
fn a_saved_error_answer_is_named_as_one() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let saved = ana.create("soldados", json!({})).ask("GET", "/export").text;
    let words = "an error answer that was saved in its place: 409 `still_secret`";
    ana.send("POST", IMPORTS, &saved).expect_invalid("format", words);
    let (status, report) = server.verify(saved);
    assert!(status == 1 && report.contains(words), "{report}");
}

#[test]
fn a_file_cannot_quit_for_a_computer() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let mut file = ana.create("vecindad", json!({"seed": 1})).export();
    file["actions"] = json!([{"seat": 1, "action": {"type": "quit"}}]);
    ana.import(&file).expect_invalid("actions[0]", "No person has seat 1");
}

#[test]
fn twenty_thousand_actions_fit_however_indented_and_more_than_the_limit_is_refused_unread() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let ana = server.sign_up("Ana");
    let mut file = ana.create("vecindad", json!({"seed": 1})).export();
    let step = json!({"seat": 0, "action": {"type": "buy", "item": "soldier", "quantity": 1000}});
    file["actions"] = vec![step.clone(); 20_000].into();
    let indented = format!("{file:#}").replace("  ", "        ").replace('\n', "\r\n");
    ana.send("POST", "/v1/vecindad/imports", indented).expect_invalid("actions[0]", "gold");
    file["actions"] = vec![step; 50_001].into();
    ana.import(&file).expect_invalid("actions", "the limit is 50000");

    let (mut connection, mut answer) = (server.connect(), [0; 12]);
    let (token, length) = (ana.header("Authorization"), 8 * 1024 * 1024 + 1);
    write!(connection, "POST {IMPORTS} HTTP/1.1\r\nHost: a\r\nAuthorization: {token}\r\nContent-Length: {length}\r\n\r\n").unwrap();
    connection.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 413");
}

#[test]
fn slow_uploads_hold_up_no_one_elses() {
    let server = Server::start();
    let beto = server.sign_up("Beto");
    let file = beto.create("soldados", json!({"seed": 1})).export();
    let slow: Vec<_> = (0..12).map(|n| server.sign_up(&format!("slow {n}"))).collect();
    let mut stalled = [(); 24].map(|()| server.connect());
    for (connection, player) in stalled.iter_mut().zip(slow.iter().cycle()) {
        let token = player.header("Authorization");
        write!(connection, "POST {IMPORTS} HTTP/1.1\r\nHost: a\r\nAuthorization: {token}\r\nContent-Length: 8000000\r\n\r\n[").unwrap();
    }
    for _ in 0..3 {
        beto.import(&file).expect(201);
    }
    assert!(!server.log().contains("status=408"));
}

#[test]
fn verify_replays_a_game_between_people_with_its_time_outs_and_one_that_was_cancelled() {
    let server = Server::start();
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let [host, mut guest] = duel(&ana, &beto, json!({}));
    server.sql().run("UPDATE games SET deadline = 1");
    eventually(|| host.read()["to_act"] == 1);
    guest.play("roll");
    guest.play("quit");
    let mut file = host.export();
    let actions = json!([
        {"seat": 0, "action": {"type": "end_turn"}, "timed_out": true},
        {"seat": 1, "action": {"type": "roll"}},
        {"seat": 1, "action": {"type": "quit"}},
    ]);
    assert_eq!(file["actions"], actions);
    let (status, report) = server.verify(file.to_string());
    assert!(
        status == 0
            && report.contains("seat 0: win")
            && report.contains(text(&guest.now["seed_sha256"])),
        "{report}"
    );
    for index in [2, 1] {
        file["actions"][index]["timed_out"] = true.into();
        let (status, report) = server.verify(file.to_string());
        assert!(
            status == 1 && report.contains(&format!("`actions[{index}]` cannot be played")),
            "{report}"
        );
    }

    let mut cancelled = ana.create("vecindad", json!({"opponents": ["human"]}));
    cancelled.play("quit");
    let (status, report) = server.verify(cancelled.export().to_string());
    assert!(status == 0 && report.contains("Result: cancelled"), "{report}");
}

#[test]
fn verify_takes_a_timed_out_quit_only_after_two_turns_in_a_row_that_the_clock_ended() {
    let server = Server::start();
    let [mut host, _] = duel(&server.sign_up("Ana"), &server.sign_up("Beto"), json!({}));
    host.play("quit");
    let mut file = without(&host.export(), &["result"]);
    let step = |seat: u8, kind: &str, timed_out: bool| json!({"seat": seat, "action": {"type": kind}, "timed_out": timed_out});
    let missed = [step(0, "end_turn", true), step(1, "end_turn", false)];
    let played = [step(0, "end_turn", false), step(1, "end_turn", false)];
    // Format 1 counted a turn that ran out after an action in it.
    let roll = [step(0, "roll", false)];
    for (before, is_accepted) in [
        ([&missed[..], &missed].concat(), true),
        ([&missed[..], &roll, &missed].concat(), true),
        ([&missed[..], &played, &missed].concat(), false),
        ([&missed[..], &missed, &played].concat(), false),
    ] {
        file["actions"] = [before, vec![step(0, "quit", true)]].concat().into();
        let (status, report) = server.verify(file.to_string());
        let is_refused = report.contains("not what the server plays when time runs out");
        assert_eq!((status == 0, is_refused), (is_accepted, !is_accepted), "{report}");
    }
}
