//! Guerra de Soldados over HTTP.

use crate::support::*;

#[test]
fn a_card_is_the_soldier_as_the_view_shows_it() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("soldados", json!({}));
    let card = |client: &Client, id| client.get(&format!("{}/soldiers/{id}", game.path));
    assert_eq!(card(&game.client, "19").expect(200), game.now["view"]["soldiers"][19]);
    for id in ["20", "-1", "ines"] {
        card(&game.client, id).expect_problem(404, "not_found");
    }
    card(&server.sign_up("Beto"), "0").expect_problem(404, "not_found");
}

#[test]
fn a_portrait_is_an_svg_that_needs_no_token() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("soldados", json!({}));
    let card = &game.now["view"]["soldiers"][3];
    let portrait = server.visitor().get(text(&card["portrait"]));
    assert_eq!(portrait.header("content-type"), Some("image/svg+xml"));
    assert!(portrait.text.contains(&format!("<title>{}, red squad</title>", text(&card["name"]))));
    for file in ["green-0-1.svg", "blue-200-1.svg", "blue-0-%3Cscript%3E.svg", "blue"] {
        server
            .visitor()
            .get(&format!("/v1/soldados/portraits/{file}"))
            .expect_problem(404, "not_found");
    }
}

#[test]
fn the_field_is_8_to_30_a_side_and_quitting_shows_the_summary() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    ana.post("/v1/soldados/games", json!({"rows": 7})).expect_invalid("rows", "8 to 30");
    ana.post("/v1/soldados/games", json!({"cols": 31})).expect_invalid("cols", "8 to 30");
    let mut game = ana.create("soldados", json!({"rows": 8, "cols": 30, "seed": "summary"}));
    game.attempt(json!({"type": "fight"})).expect_problem(409, "wrong_action");
    game.play("advance");
    let winner = game.play("fight")["events"][0]["winner"].clone();
    let summary = &game.play("quit")["view"]["summary"];
    assert_eq!((&summary["fights"], &summary["top_soldier"]), (&json!(1), &winner));
}
