//! Recorded games, at least one for each version of each mode's rules, which pin what a seed gives.
//!
//! `UPDATE_GOLDEN=1 cargo test golden` records those that are missing. It never rewrites a game that
//! has its result: if one fails, the change needs a new rules version.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// A game that chance does not end is quit after this many actions.
const LONGEST_RECORDING: usize = 200;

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

/// Plays the setup and the actions in `lines`, and goes on from there to the end.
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
        let action = recorded.next().unwrap_or_else(|| {
            if played.len() > LONGEST_RECORDING {
                json!({"type": "quit"})
            } else {
                game.any_action()
            }
        });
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

fn unrecorded_versions(folder: &Path, mode: &str) -> Vec<&'static Value> {
    let recorded: Vec<Value> =
        files_of(folder, mode).iter().map(|file| read(file)[0]["rules_version"].clone()).collect();
    rules_versions(mode).iter().filter(|version| !recorded.contains(version)).collect()
}

/// Starts a file for each setup example of a version that has none, and finishes each file that has no result.
fn record_missing(server: &Server, folder: &Path, mode: &str) {
    let as_text =
        |lines: &[Value]| lines.iter().map(|line| line.to_string() + "\n").collect::<String>();
    for version in unrecorded_versions(folder, mode) {
        for (number, mut setup) in (1..).zip(examples(&format!("/v1/{mode}/games"))) {
            setup["seed"] = "golden".into();
            let mut file =
                fs::File::create_new(folder.join(format!("{mode}-{version}-{number}.jsonl")))
                    .unwrap();
            let start = as_text(&[json!({"setup": setup, "rules_version": version})]);
            std::io::Write::write_all(&mut file, start.as_bytes()).unwrap();
        }
    }
    for file in files_of(folder, mode) {
        let lines = read(&file);
        if lines.iter().all(|line| line.get("result").is_none()) {
            fs::write(&file, as_text(&play(server, mode, &lines))).unwrap();
        }
    }
}

#[test]
fn each_version_of_each_mode_plays_as_it_was_recorded() {
    let (server, folder) = (Server::start(), in_repository("tests/golden"));
    let mut checked = 0;
    for mode in modes() {
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            record_missing(&server, &folder, mode);
        }
        let unrecorded = unrecorded_versions(&folder, mode);
        assert!(
            unrecorded.is_empty(),
            "for {mode} {unrecorded:?}, run: UPDATE_GOLDEN=1 cargo test golden"
        );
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

#[test]
fn recording_fills_a_gap_and_never_rewrites_a_game_that_has_its_result() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    record_missing(&server, folder.path(), "soldados");
    let file = folder.path().join("soldados-1-1.jsonl");
    assert_eq!(read(&file), play(&server, "soldados", &read(&file)));

    let outdated = fs::read_to_string(&file).unwrap().replace("marched", "strolled");
    fs::write(&file, &outdated).unwrap();
    record_missing(&server, folder.path(), "soldados");
    assert!(outdated.contains("strolled") && fs::read_to_string(&file).unwrap() == outdated);
}
