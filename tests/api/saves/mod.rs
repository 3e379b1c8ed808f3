//! Replaying, forking, exporting, importing, naming, sharing and deleting saves, and finding a turn.

mod deleting;
mod files;
mod forks;
mod labels;
mod past;
mod sharing;
mod storage;
mod turns;
mod undo;

pub use self::past::{assert_can_be_copied, assert_views_are_the_versions};
pub use self::turns::assert_one_stream_follows_all_games;
use crate::support::*;

/// A game between two people that has started, for each of them.
fn duel(host: &Client, guest: &Client, mut setup: Value) -> [Game; 2] {
    setup["opponents"] = json!(["human"]);
    let mut game = host.create("vecindad", setup);
    let joined = game.joined_by(guest);
    game.now = game.read();
    [game, joined]
}

/// A Soldados game that only marches and flees, and so lasts.
fn long_game(player: &Client, versions: usize) -> (Game, Vec<Value>) {
    let mut game = player.create("soldados", json!({"seed": "long"}));
    let mut answers = vec![game.now.clone()];
    for _ in 0..versions {
        let is_calm = game.now["view"]["conflict"].is_null();
        let action =
            if is_calm { json!({"type": "advance", "rounds": 1}) } else { json!({"type": "flee"}) };
        answers.push(game.act(action).clone());
    }
    (game, answers)
}
