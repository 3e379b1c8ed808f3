//! The systemd unit in `deploy`.

use std::fs;
use std::process::Command;

use crate::support::*;

const UNIT: &str = include_str!("../../deploy/tablero.service");

#[test]
#[ignore = "needs systemd-analyze"]
fn systemd_finds_no_fault_in_the_unit_and_rates_it_as_hardened() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tablero.service");
    fs::write(&file, UNIT.replace("/usr/local/bin/tablero", env!("CARGO_BIN_EXE_tablero")))
        .unwrap();
    let analyze = |arguments: &[&str]| {
        Command::new("systemd-analyze").args(arguments).arg(&file).output().unwrap()
    };
    // It only warns of a setting that it does not know.
    let verified = analyze(&["verify"]);
    assert!(
        verified.status.success() && !String::from_utf8_lossy(&verified.stderr).contains("tablero"),
        "{verified:?}"
    );
    let rated = analyze(&["security", "--offline=true", "--threshold=20"]);
    assert!(rated.status.success(), "{}", String::from_utf8_lossy(&rated.stdout));
}

#[test]
fn each_variable_that_the_unit_sets_is_one_that_the_server_reads() {
    let help = String::from_utf8(tablero().arg("--help").output().unwrap().stdout).unwrap();
    let settings =
        UNIT.lines().filter_map(|line| line.strip_prefix("Environment=")?.split_once('='));
    let read: Vec<bool> =
        settings.map(|(name, _)| help.contains(&format!("[env: {name}"))).collect();
    assert_eq!(read, [true; 4]);
}
