//! A server to test, and clients that hold every answer to the OpenAPI document.

mod client;
mod contract;
mod game;
mod party;
mod receiver;
mod relay;
mod server;
mod sql;
mod stream;

use std::sync::LazyLock;

pub use client::{Client, Response};
pub use contract::{DOCUMENT, operation};
pub use game::{Game, solve_sum};
pub use party::Party;
pub use receiver::Receiver;
pub use relay::Relay;
pub use serde_json::{Value, json};
pub use server::{Server, tablero};
pub use sql::{Sql, new_postgres_database};
pub use stream::Stream;

/// Runs `work` on `count` threads that start together.
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(count);
    std::thread::scope(|scope| {
        let (start, work) = (&start, &work);
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Waits for something that the server does in its own time.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    for _ in 0..1000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(30));
    }
    panic!("it never happened");
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a text"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

/// One field of each item, by JSON pointer.
pub fn column(items: &Value, pointer: &str) -> Value {
    list(items).iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}

/// An object, less some of its fields.
pub fn without(object: &Value, names: &[&str]) -> Value {
    let fields = object.as_object().unwrap().iter();
    fields
        .filter(|(name, _)| !names.contains(&name.as_str()))
        .map(|(name, value)| (name, value.clone()))
        .collect()
}

pub fn modes() -> Vec<&'static str> {
    list(&DOCUMENT["components"]["schemas"]["Mode"]["enum"]).iter().map(text).collect()
}

/// The modes in which an empty setup gives a game for one person.
pub fn solo_modes() -> Vec<&'static str> {
    static SOLO: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let server = Server::on_sqlite(&[]);
        let ana = server.sign_up("Ana");
        let starts_at_once = |mode: &&str| ana.create(mode, json!({})).now["status"] == "active";
        modes().into_iter().filter(starts_at_once).collect()
    });
    assert!(["vecindad", "soldados", "xochimilco"].iter().all(|mode| SOLO.contains(mode)));
    SOLO.clone()
}

pub fn rules_versions(mode: &str) -> &'static [Value] {
    let schema = format!("{}RulesVersion", heck::AsUpperCamelCase(mode));
    list(&DOCUMENT["components"]["schemas"][schema]["enum"])
}

/// A short game that costs much to store and to replay: three experts play on for 2,000 rounds.
pub fn watched_to_the_end(player: &Client) -> Game {
    let mut game = player
        .create("vecindad", json!({"opponents": ["expert", "expert", "expert"], "seed": "1"}));
    while !game.is_finished() {
        game.play(if game.now["your_result"].is_null() { "end_turn" } else { "watch" });
    }
    game
}

/// Each route that takes a token: its method, a path with made-up parameters, and what its token needs.
pub fn routes_with_tokens() -> Vec<(String, String, &'static str)> {
    let mut routes = Vec::new();
    for (template, item) in DOCUMENT["paths"].as_object().unwrap() {
        let path = template.replace("{id}", "00000000-0000-4000-8000-000000000000");
        let path: Vec<_> =
            path.split('/').map(|part| if part.starts_with('{') { "1" } else { part }).collect();
        for (method, operation) in item.as_object().unwrap() {
            if operation["security"] != json!([]) {
                routes.push((
                    method.to_uppercase(),
                    path.join("/"),
                    text(&operation["x-token-needs"]),
                ));
            }
        }
    }
    routes
}

/// The bodies that the document offers for a POST.
pub fn examples(path: &str) -> Vec<Value> {
    let examples =
        &DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]["examples"];
    examples.as_object().unwrap().values().map(|example| example["value"].clone()).collect()
}

pub fn in_repository(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
