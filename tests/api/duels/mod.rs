//! The queue, rematches and ratings. What takes time is tested with a clock, in the service.

mod example;
mod queue;
mod ratings;
mod rematch;

pub use self::queue::assert_no_one_is_paired_twice;
pub use self::ratings::assert_ratings_move_once_under_races;
use crate::support::*;

/// A rated game that has started, by seat.
fn rated(host: &Client, guest: &Client) -> [Game; 2] {
    let game =
        host.create("vecindad", json!({"variant": "plaza", "opponents": ["human"], "rated": true}));
    let joined = game.joined_by(guest);
    [game, joined]
}

/// The same, once each has had a turn.
pub fn under_way(host: &Client, guest: &Client) -> [Game; 2] {
    rated(host, guest).map(|mut game| {
        game.play("end_turn");
        game
    })
}

/// As [`rated`], with a minute a turn.
fn rated_live(host: &Client, guest: &Client) -> [Game; 2] {
    let setup =
        json!({"variant": "plaza", "opponents": ["human"], "rated": true, "turn_seconds": 60});
    let game = host.create("vecindad", setup);
    let joined = game.joined_by(guest);
    [game, joined]
}
