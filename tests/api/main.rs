//! Black-box tests: the real binary on a free port, with a real database file.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]
#![allow(clippy::needless_pass_by_value, reason = "helpers take `json!` literals")]

mod arena;
mod backups;
mod blocks;
mod caches;
mod challenges;
mod cluster;
mod conditions;
mod connections;
mod csv;
mod damage;
mod documentation;
mod drawings;
mod duels;
mod durability;
#[cfg(unix)]
mod erasure;
mod errors;
mod every_mode;
mod exams;
mod faults;
mod friends;
mod golden;
mod input;
mod invitations;
mod kills;
mod leaderboards;
mod limits;
mod lists;
mod moderation;
mod names;
mod offers;
mod old_saves;
mod operating;
mod personal_data;
mod players;
mod programs;
mod proxies;
mod races;
mod released;
mod restores;
mod retries;
mod rules_versions;
mod saves;
mod secrets;
mod service_unit;
mod serving;
mod soldados;
mod streams;
mod support;
mod tokens;
mod tournaments;
mod vecindad;
mod webhooks;
mod xochimilco;
