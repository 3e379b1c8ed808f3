//! Input as people send it.

use crate::support::*;

const GAMES: &str = "/v1/vecindad/games";

#[test]
fn a_body_is_json_whatever_its_content_type_and_with_or_without_a_byte_order_mark() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for kind in
        ["application/x-www-form-urlencoded", "text/plain", "application/json; charset=utf-8"]
    {
        for body in ["{\"max_rounds\":7}", "\u{FEFF}{\r\n \"max_rounds\": 7\r\n}\r\n"] {
            let game = ana.with_header("Content-Type", kind).send("POST", GAMES, body).expect(201);
            assert_eq!(game["setup"]["max_rounds"], 7);
        }
    }
}

#[test]
fn words_numbers_and_nulls_are_read_as_they_are_meant() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for rounds in ["2", "2.0", "\"2\"", "\" 2 \"", "0.2e1"] {
        let body =
            format!(r#"{{"opponents":[" Classic ","CLASSIC"],"max_rounds":{rounds},"seed":null}}"#);
        let game = ana.send("POST", GAMES, body).expect(201);
        assert_eq!(game["setup"], json!({"opponents": ["classic", "classic"], "max_rounds": 2}));
    }
    let game = ana.create("vecindad", json!({}));
    let bought =
        ana.send("POST", &game.actions(), r#"{"type":" BUY","item":"Soldier ","quantity":null}"#);
    assert_eq!(bought.expect(200)["view"]["soldiers"], 1);
    assert_eq!(
        ana.get("/v1/vecindad/leaderboard?metric=+SCORE&limit=2.0&cursor=").expect(200)["metric"],
        "score"
    );
}

#[test]
fn a_whole_number_is_a_seed_of_its_digits() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    let long = "123456789012345678901234567890";
    for (sent, seed) in [
        ("42", "42"),
        ("42.0", "42"),
        ("\"42\"", "42"),
        ("-7", "-7"),
        ("9007199254740993.0", "9007199254740993"),
        (long, long),
    ] {
        assert_eq!(
            ana.send("POST", GAMES, format!(r#"{{"seed":{sent}}}"#)).expect(201)["seed"],
            seed
        );
    }
    ana.send("PATCH", "/v1/me", format!(r#"{{"name":{long}}}"#)).expect_invalid("name", "a number");
}

#[test]
fn a_bad_setup_names_its_field_and_what_would_be_right_and_creates_nothing() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (body, field, words) in [
        (r#"{"oponents":["classic"]}"#, "oponents", "opponents, max_rounds"),
        (r#"{"opponents":[]}"#, "opponents", "1 to 3"),
        (r#"{"opponents":["classic","classic","classic","classic"]}"#, "opponents", "a list of 4"),
        (r#"{"opponents":"classic"}"#, "opponents", "a list"),
        (r#"{"opponents":["classic","wizard"]}"#, "opponents[1]", "one of: classic"),
        (r#"{"max_rounds":0}"#, "max_rounds", "1 to 2000"),
        (r#"{"max_rounds":2001}"#, "max_rounds", "1 to 2000"),
        (r#"{"max_rounds":2.5}"#, "max_rounds", "whole number"),
        (r#"{"max_rounds":"1.000"}"#, "max_rounds", "whole number"),
        (r#"{"max_rounds":99999999999999999999}"#, "max_rounds", "1 to 2000"),
        (r#"{"max_rounds":5,"max_rounds":6}"#, "max_rounds", "twice"),
        (r#"{"seed":""}"#, "seed", "1 to 64"),
        (r#"{"seed":1.5}"#, "seed", "whole number"),
        (r#"{"ranked":"maybe"}"#, "ranked", "true or false"),
    ] {
        ana.send("POST", GAMES, body).expect_invalid(field, words);
    }
    assert_eq!(ana.all_pages("/v1/games?"), json!([]));
}

#[test]
fn a_bad_action_names_its_field_and_what_would_be_right_and_changes_nothing() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    for (body, field, words) in [
        ("", "type", "roll, move, buy, end_turn, watch, quit"),
        (r#"{"Type":"roll"}"#, "Type", "Write it as `type`"),
        (r#"{"type":"dance"}"#, "type", "roll, move, buy"),
        (r#"{"type":"move"}"#, "direction", "north, east, south, west"),
        (r#"{"type":"move","direction":"up"}"#, "direction", "\"up\""),
        (r#"{"type":"roll","sides":6}"#, "sides", "no field `sides`"),
        (r#"{"type":"buy","item":"soldier","quantity":0}"#, "quantity", "1 to 1000"),
        (r#"{"type":"buy","item":"soldier","quantity":1001}"#, "quantity", "1 to 1000"),
        (r#"{"type":"watch","rounds":-1}"#, "rounds", "1 to 100"),
    ] {
        game.client.send("POST", &game.actions(), body).expect_invalid(field, words);
    }
    assert_eq!(game.read(), game.now);
}

#[test]
fn a_bad_parameter_is_refused_by_name() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for (path, field, words) in [
        ("/v1/games?page=2", "page", "mode, status, your_turn, q, order, limit, cursor"),
        ("/v1/games?limit=0", "limit", "1 to 100"),
        ("/v1/games?limit=101", "limit", "1 to 100"),
        ("/v1/games?mode=chess", "mode", "vecindad"),
        ("/v1/games?status=active&status=finished", "status", "twice"),
        ("/v1/games?cursor=abc", "cursor", "`next`"),
        ("/v1/modes?verbose=1", "verbose", "takes none"),
    ] {
        ana.get(path).expect_invalid(field, words);
    }
}

#[test]
fn what_is_not_json_is_malformed_with_its_place_or_its_encoding() {
    let server = Server::start();
    let utf16: Vec<u8> = "{\"name\":\"Ana\"}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    server.visitor().send("POST", "/v1/players", [&[0xFF, 0xFE][..], &utf16].concat()).expect(201);
    for (body, words) in [
        (&b"{\n\"name\": Ana}"[..], "line 2 column 9"),
        (b"{\"name\":\"Ana\"} again", "line 1 column 16"),
        (b"name=Ana", "double quotes"),
        ("{“name”:“Ana”}".as_bytes(), "curly quotes"),
        (&utf16, "UTF-16"),
        (b"{\"name\":\"Jos\xE9\"}", "Windows-1252"),
        (&[b'['; 9000], "line 1"),
    ] {
        let problem = server
            .visitor()
            .send("POST", "/v1/players", body)
            .expect_problem(400, "malformed_json");
        assert!(text(&problem["detail"]).contains(words), "{problem}");
    }
    server
        .visitor()
        .send("POST", "/v1/players", "[\"Ana\"]")
        .expect_problem(422, "invalid_request");
}

#[test]
fn an_error_quotes_little_and_nothing_that_a_terminal_would_act_on() {
    let server = Server::start();
    let field = format!("\u{1B}[2J\u{202E}{}", "x".repeat(500));
    let problem = server.visitor().post("/v1/players", json!({field: 1})).expect(422);
    let detail = text(&problem["detail"]);
    assert!(detail.len() < 200 && !detail.contains(['\u{1B}', '\u{202E}']), "{detail}");
}

#[test]
fn a_change_that_takes_no_fields_is_not_made_if_it_is_sent_one() {
    let server = Server::start();
    let host = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human"]}));
    let (beto, join) = (server.sign_up("Beto"), format!("{}/join", host.path));
    beto.send("DELETE", "/v1/me", r#"{"dry_run":true}"#)
        .expect_invalid("dry_run", "current_password");
    for (method, path) in [("POST", &*join), ("DELETE", "/v1/tokens/current")] {
        beto.send(method, path, r#"{"dry_run":true}"#).expect_invalid("dry_run", "takes none");
        beto.send(method, path, "{").expect_problem(400, "malformed_json");
    }
    assert_eq!(beto.all_pages("/v1/games?"), json!([]));
    beto.send("POST", &join, "{}").expect(200);
}

#[test]
fn a_compressed_body_is_called_that() {
    let deflated = [0x78, 0x9C, 0xAB, 0xAE, 0x05, 0x00, 0x01, 0x75, 0x00, 0xF9];
    let server = Server::start();
    let answer = server.visitor().with_header("Content-Encoding", "deflate").send(
        "POST",
        "/v1/players",
        deflated,
    );
    let problem = answer.expect_problem(400, "malformed_json");
    assert!(text(&problem["detail"]).starts_with("The body is compressed"), "{problem}");
}

#[test]
fn an_answer_posted_as_it_is_listed_is_told_to_fill_its_value_in() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("xochimilco", json!({}));
    game.attempt(json!({"type": "answer", "value": null}))
        .expect_invalid("value", "for you to fill in, with a whole number from 0 to 999");
}
