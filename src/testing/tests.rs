use std::fs;
use std::panic::catch_unwind;

use serde_json::{Value, json};

use super::flawed_mode::{FLAW, Flaw, Race};
use super::golden::Recordings;
use super::*;
use crate::modes::{Soldados, Vecindad, Xochimilco};
use crate::test_mode::Pile;

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");

#[test]
fn vecindad_conforms() {
    conform::<Vecindad>();
}

#[test]
fn soldados_conforms() {
    conform::<Soldados>();
}

#[test]
fn xochimilco_conforms() {
    conform::<Xochimilco>();
}

#[test]
fn the_test_modes_conform() {
    conform::<Pile<2>>();
    conform::<Race>();
}

#[test]
fn each_mode_plays_its_golden_games() {
    golden::<Vecindad>(GOLDEN);
    golden::<Soldados>(GOLDEN);
    golden_ignoring::<Xochimilco>(GOLDEN, &["/story", "/place", "/encounter/name"]);
}

fn failure_of(test: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(test).expect_err("it passed").downcast().unwrap()
}

#[test]
fn each_property_is_broken_by_a_mode_and_conform_names_it() {
    let flaws = [
        (Flaw::TwoPeopleAndNoLobby, "set `Setup::MULTIPLAYER`"),
        (Flaw::EveryoneWins, "2 seats have won"),
        (Flaw::LeaderHasWonUntilOvertaken, "and now has"),
        (Flaw::MenuForgetsAMove, r#"{"type":"run","steps":2} is accepted, but not listed"#),
        (Flaw::UndocumentedCode, "`must_not` is not among"),
        (Flaw::UnsavedField, "last_stride"),
        (Flaw::ChanceFromOutside, "version 0 differs"),
        (Flaw::QuitIsIgnored, "has quit, but has no verdict"),
        (Flaw::DrawingPanics, "index out of bounds"),
        (Flaw::ActionWithNoExample, r#"has no "rest""#),
    ];
    let properties = properties::all::<Race>();
    assert_eq!(flaws.len(), properties.len());
    for ((flaw, words), property) in flaws.into_iter().zip(properties) {
        FLAW.set(flaw);
        let failure = failure_of(conform::<Race>);
        assert!(failure.contains(property.name) && failure.contains(words), "{flaw:?}: {failure}");
    }
}

#[test]
fn a_mode_that_the_server_would_not_start_with_does_not_conform() {
    FLAW.set(Flaw::RefusedSetupExample);
    assert!(failure_of(conform::<Race>).contains("the example `only` is refused"));
}

#[test]
fn a_server_with_no_mode_or_with_one_name_twice_says_so() {
    let refusal = |registry: Registry| registry.api().err().unwrap().to_string();
    assert!(refusal(Registry::default()).contains("no mode is hosted"));
    assert!(
        refusal(Registry::default().host::<Race>().host::<Race>())
            .contains("two modes have that NAME")
    );
}

#[test]
fn a_modes_types_may_have_the_names_of_the_servers() {
    let api = Registry::default().host::<Race>().host::<Vecindad>().api().unwrap();
    let document: Value = serde_json::from_str(api.document()).unwrap();
    let schemas = &document["components"]["schemas"];
    let named = |name: &str| json!({"$ref": format!("#/components/schemas/{name}")});
    assert!(schemas["RaceGame"].to_string().contains("#/components/schemas/RaceOwnGame"));
    assert_eq!(schemas["RaceOwnGame"]["properties"]["own"], named("RacePosition"));
    assert_eq!(schemas["RaceModeViewRan"]["properties"]["seat"], named("Seat"));
    assert_eq!(schemas["RaceGameSummary"]["properties"]["setup"], named("RaceOwnNewGame"));
    assert_eq!(schemas["Position"]["required"], json!(["row", "col"]));
}

#[test]
fn golden_games_are_recorded_once_and_then_catch_a_change() {
    let folder = tempfile::tempdir().unwrap();
    let folder = &folder.path().join("golden");
    assert!(
        failure_of(|| Recordings::<Pile<1>>::new(folder, &[]).check()).contains("UPDATE_GOLDEN=1")
    );
    Recordings::<Pile<1>>::new(folder, &[]).record_missing();
    let newer = Recordings::<Pile<2>>::new(folder, &[]);
    assert!(failure_of(|| newer.check()).contains("version 2 of pile"));
    newer.record_missing();
    newer.check();

    let file = folder.join("pile-1-solo.jsonl");
    let outdated =
        fs::read_to_string(&file).unwrap().replacen(r#""stones":30"#, r#""stones":31"#, 1);
    fs::write(&file, &outdated).unwrap();
    newer.record_missing();
    assert!(
        failure_of(|| newer.check()).contains("pile-1-solo.jsonl, line 1: the game has changed")
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), outdated);
}
