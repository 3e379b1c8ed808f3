//! The Legends of Xochimilco over HTTP.

use crate::support::*;

fn at_a_riddle(server: &Server) -> Game {
    let mut game = server
        .sign_up("Ana")
        .create("xochimilco", json!({"hero": "maria", "language": "es", "seed": "acertijo"}));
    game.play_while(|now| now["view"]["encounter"]["type"] != "riddle");
    game
}

fn holds(value: &Value, number: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds(item, number)),
        Value::Object(members) => members.values().any(|member| holds(member, number)),
        Value::String(words) => {
            words.split(' ').any(|word| word.parse::<u64>().ok() == number.as_u64())
        }
        _ => value == number,
    }
}

#[test]
fn no_response_holds_a_pending_answer() {
    let server = Server::start();
    let mut game = at_a_riddle(&server);
    assert_eq!(game.now["view"]["place"], "Mercado de Xochimilco");
    assert_eq!(game.now["legal_actions"][0], json!({"type": "answer", "value": null}));
    let refusal = game.attempt(json!({"type": "accept", "gift": "life"})).expect(409);
    let before = json!([
        game.now,
        game.read(),
        game.history(),
        game.client.all_pages("/v1/games?"),
        refusal
    ]);
    let revealed = game.act(json!({"type": "answer", "value": 0}));
    let answer = &revealed["events"][0]["answer"];
    assert!(holds(revealed, answer) && !holds(&before, answer));
}

#[test]
fn what_is_not_a_whole_number_from_0_to_999_costs_nothing() {
    let server = Server::start();
    let game = at_a_riddle(&server);
    for value in [json!(null), json!(1000), json!(-1), json!(8.5), json!("ochenta")] {
        game.attempt(json!({"type": "answer", "value": value})).expect_invalid("value", "0 to 999");
    }
    assert_eq!(game.read()["view"], game.now["view"]);
}
