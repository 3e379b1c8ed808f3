//! Boards and results for a spreadsheet.

use crate::duels::under_way;
use crate::support::*;

const BOARD: &str = "/v1/soldados/leaderboard";

#[test]
fn names_stay_text_on_every_list_that_comes_as_csv() {
    let server = Server::start();
    let names = ["=1+1", "María", "a,\"b\";@c"];
    let players = names.map(|name| server.sign_up(name));
    let made = players[0].post("/v1/soldados/challenges", json!({"name": "Clase"})).expect(201);
    for player in &players {
        for setup in [json!({}), json!({"daily": true}), json!({"challenge": made["id"]})] {
            player.create("soldados", setup).play("quit");
        }
    }
    let (safe, challenge) = (
        ["'=1+1", "María", "a,\"b\";'@c"],
        format!("/v1/soldados/challenges/{}", text(&made["id"])),
    );
    let cells = |path: &str, heading: &str| -> Vec<String> {
        let rows = players[0].csv(path);
        let column = rows[0].iter().position(|name| name == heading).unwrap();
        rows[1..].iter().map(|row| row[column].clone()).collect()
    };
    for path in [BOARD, "/v1/soldados/daily", &challenge, &format!("{challenge}/results")] {
        assert_eq!(cells(&format!("{path}?limit=1"), "name"), safe, "{path}");
    }
    under_way(&players[0], &players[1])[1].play("quit");
    assert_eq!(cells("/v1/vecindad/ratings", "name"), safe[..2]);
    assert_eq!(cells("/v1/vecindad/ratings", "vs_average"), ["162.311", "-162.311"]);
    assert_eq!(cells(&format!("/v1/players/{}/duels", players[1].id), "rival"), safe[..1]);
    assert_eq!(cells(&format!("/v1/players/{}/results", players[1].id), "survivors"), ["10"]);
}

#[test]
fn the_parameter_overrides_the_header_and_an_error_stays_a_problem() {
    let server = Server::start();
    let (plain, asking) = (server.visitor(), server.visitor().with_header("Accept", "text/csv"));
    let by_parameter = plain.get(&format!("{BOARD}?format=CSV&metric=kills"));
    assert_eq!(
        by_parameter.text,
        "\u{feff}rank,name,value,average,vs_average,games,started,wins,id,program\r\n"
    );
    assert_eq!(
        by_parameter.header("content-disposition"),
        Some(r#"attachment; filename="soldados-kills-all.csv""#)
    );
    assert_eq!(asking.get(&format!("{BOARD}?format=json")).expect(200)["players"], 0);
    plain.get(&format!("{BOARD}?format=xlsx")).expect_invalid("format", "json, csv");
    asking.get("/v1/players/nobody/results").expect_problem(404, "not_found");
}

#[test]
fn a_large_board_and_a_long_list_come_whole() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let ana = server.sign_up("Ana");
    in_parallel(8, |thread| {
        for n in 0..65 {
            server
                .sign_up(&format!("player {thread}.{n}"))
                .create("soldados", json!({}))
                .play("quit");
        }
        (0..26).for_each(|_| drop(ana.create("soldados", json!({})).play("quit").clone()));
    });
    let (path, results) =
        (format!("{BOARD}?metric=rounds"), format!("/v1/players/{}/results", ana.id));
    let listed = ana.all_pages(&format!("{path}&limit=100"));
    let rows = ana.csv(&path);
    let shown = |item: &Value| [item["rank"].to_string(), text(&item["player"]["name"]).to_owned()];
    assert!(
        rows.len() == 522
            && rows[1..].iter().zip(list(&listed)).all(|(row, item)| row[..2] == shown(item))
    );
    assert_eq!(ana.csv(&results).len(), 209);
}
