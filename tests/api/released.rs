//! What has been released is never edited: users' saves were made by it.

use sha2::{Digest, Sha256};

use crate::support::*;

#[test]
fn each_released_migration_golden_game_and_fixture_is_as_it_was() {
    let listed =
        include_str!("../released.sha256").lines().map(|line| line.split_once("  ").unwrap());
    for (checksum, file) in listed {
        let contents =
            std::fs::read(in_repository(file)).unwrap_or_else(|_| panic!("{file} is gone"));
        assert_eq!(
            hex::encode(Sha256::digest(contents)),
            checksum,
            "{file} is released, so put it back"
        );
    }
}
