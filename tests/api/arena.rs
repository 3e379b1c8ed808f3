//! `tablero arena`, and through it the expert's strength. The documented figures use more games.

use crate::support::*;

fn arena(arguments: &[&str]) -> String {
    let output = tablero().arg("arena").args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn win_rates(report: &str, player: &str) -> Vec<f64> {
    let lines = report.lines().filter_map(|line| line.strip_prefix("  ")?.strip_prefix(player));
    lines.map(|rest| rest.split('%').next().unwrap().trim().parse().unwrap()).collect()
}

#[test]
fn the_expert_beats_classic_and_every_simple_plan() {
    let report = arena(&[
        "--games",
        "120",
        "expert,classic",
        "expert,classic,classic,classic",
        "expert,mines-3",
        "expert,mines-5",
        "expert,mines-7",
        "expert,mines-9",
        "expert,mines-11",
    ]);
    let rates = win_rates(&report, "expert");
    let targets = [97.0, 95.0, 90.0, 90.0, 90.0, 90.0, 60.0];
    assert!(
        rates.len() == targets.len()
            && rates.iter().zip(targets).all(|(&rate, target)| rate >= target),
        "{report}"
    );
}

#[test]
fn the_expert_seldom_loses_to_a_rival_that_strikes_from_savings() {
    let report = arena(&["expert,saver", "--games", "30"]);
    assert!(win_rates(&report, "saver")[0] < 34.0, "{report}");
}

#[test]
fn a_simple_plan_beats_classic_from_either_place_in_the_lineup() {
    let report = arena(&["mines-4,classic", "classic,mines-4", "--games", "60"]);
    assert!(matches!(win_rates(&report, "mines-4")[..], [a, b] if a.min(b) > 90.0), "{report}");
}

#[test]
fn a_seed_gives_the_same_games_and_another_seed_gives_others() {
    let rates = |seed| {
        win_rates(&arena(&["expert,expert,classic", "--games", "12", "--seed", seed]), "expert")
    };
    let [one, again, other] = ["one", "one", "other"].map(rates);
    assert_eq!(one, again);
    assert_ne!(one, other);
}

#[test]
fn an_unknown_player_is_refused_with_those_that_exist() {
    let output = tablero().args(["arena", "expert,wizard"]).output().unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("mines-1 to mines-11")
    );
}

#[test]
fn on_the_plaza_the_expert_beats_classic_and_each_script_and_its_own_games_are_decided() {
    let rivals =
        ["classic", "rush", "balanced", "mines-first", "greedy", "raid", "strike", "late-strike"];
    let lineups = rivals.map(|rival| format!("expert,{rival}"));
    let lineups = lineups.each_ref().map(String::as_str);
    let report = arena(&[&["--variant", "plaza", "--games", "200"], &lineups[..]].concat());
    let rates = win_rates(&report, "expert");
    assert!(
        rates.len() == rivals.len() && rates[0] >= 95.0 && rates.iter().all(|&rate| rate >= 60.0),
        "{report}"
    );
    let report = arena(&["--variant", "plaza", "--games", "200", "expert,expert"]);
    assert!(win_rates(&report, "(a draw)")[0] < 5.0, "{report}");
    for misfit in [&["expert,rush"][..], &["--variant", "plaza", "expert,rush,raid"]] {
        assert!(!tablero().arg("arena").args(misfit).output().unwrap().status.success());
    }
}
