//! A recorded playthrough of each mode. If one changes, so has what a seed gives: raise the mode's
//! `RULES_VERSION`, then rewrite the file with `UPDATE_GOLDEN=1 cargo test golden`.

use std::fs;

use crate::support::*;

/// The story's words may change under one rules version.
fn without_story(view: &Value) -> Value {
    let mut view = view.clone();
    view.as_object_mut().unwrap().retain(|field, _| field != "story" && field != "place");
    view.get_mut("encounter")
        .and_then(Value::as_object_mut)
        .map(|encounter| encounter.shift_remove("name"));
    view
}

#[test]
fn each_mode_plays_as_it_was_recorded() {
    let server = Server::start();
    let ana = server.sign_up("Ana");
    for name in modes().into_iter().chain(["vecindad-experts"]) {
        let mode = name.split('-').next().unwrap();
        let file = format!("{}/tests/golden/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let recorded = fs::read_to_string(&file).unwrap();
        let recorded: Vec<Value> =
            recorded.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

        let setup = &recorded[0]["setup"];
        let mut game = ana.create(mode, setup.clone());
        let (rules_version, view) = (&game.now["rules_version"], without_story(&game.now["view"]));
        let mut played =
            vec![json!({"setup": setup, "rules_version": rules_version, "view": view})];
        for action in recorded.iter().filter_map(|line| line.get("action")) {
            played.push(json!({"action": action, "events": game.act(action.clone())["events"]}));
        }
        assert!(game.is_finished());
        played
            .push(json!({"result": game.now["result"], "view": without_story(&game.now["view"])}));

        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            fs::write(&file, played.iter().map(|line| line.to_string() + "\n").collect::<String>())
                .unwrap();
            continue;
        }
        assert_eq!(played.len(), recorded.len());
        for (number, (played, recorded)) in (1..).zip(played.iter().zip(&recorded)) {
            assert_eq!(played, recorded, "{name}.jsonl, line {number}");
        }
    }
}
