//! The golden games, played over HTTP. `tablero::testing::golden` records them.

use std::fs;
use std::path::{Path, PathBuf};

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

fn read(file: &Path) -> Vec<Value> {
    let text = fs::read_to_string(file).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Plays the setup and the actions in `lines`.
fn play(server: &Server, mode: &str, lines: &[Value]) -> Vec<Value> {
    let (setup, rules_version) = (&lines[0]["setup"], &lines[0]["rules_version"]);
    let mut body = setup.clone();
    body["rules_version"] = rules_version.clone();
    let host = server.sign_up(&format!("host {}", rand::random::<u64>()));
    let mut party = Party::gather(server, &host, mode, body);
    let start = &party.seat(&json!(0)).now;
    let mut played = vec![
        json!({"setup": setup, "rules_version": start["rules_version"], "view": without_story(&start["view"])}),
    ];

    let mut recorded = lines.iter().filter_map(|line| line.get("action")).cloned();
    while let Some(game) = party.in_turn() {
        let action = recorded.next().expect("the recording ends before the game");
        played.push(json!({"action": action, "events": game.act(action.clone())["events"]}));
    }
    let end = &party.seat(&json!(0)).now;
    played.push(json!({"result": end["result"], "view": without_story(&end["view"])}));
    played
}

/// A mode's files are `MODE.jsonl` and `MODE-ANYTHING.jsonl`.
fn files_of(folder: &Path, mode: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.file_stem().unwrap().to_str().unwrap().split('-').next() == Some(mode))
        .collect()
}

#[test]
fn each_version_of_each_mode_plays_as_it_was_recorded() {
    let (server, folder) = (Server::start(), in_repository("tests/golden"));
    let mut checked = 0;
    for mode in modes() {
        for file in files_of(&folder, mode) {
            let recorded = read(&file);
            let played = play(&server, mode, &recorded);
            for (number, (played, recorded)) in (1..).zip(played.iter().zip(&recorded)) {
                assert_eq!(played, recorded, "{}, line {number}", file.display());
            }
            assert_eq!(played.len(), recorded.len(), "{}", file.display());
            checked += 1;
        }
    }
    assert_eq!(checked, fs::read_dir(&folder).unwrap().count(), "a file names no mode");
}
