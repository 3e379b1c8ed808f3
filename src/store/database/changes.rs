//! Change notifications, for the streams that wait on a game or a player.

use std::fmt;

use uuid::Uuid;

use crate::store::records::{GameRecord, PlayerKey};
use crate::watchers::{Watch, Watchers};

/// What a notification can be about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Game(Uuid),
    GamesOf(PlayerKey),
}

pub(super) type Changes = Watchers<Topic>;
pub(crate) type Subscription = Watch<Topic>;

impl Topic {
    /// The topics of a game, of each of its players, and of those whom it waits for.
    pub(in crate::store) fn of(game: &GameRecord) -> impl Iterator<Item = Self> {
        let people = game.seats.iter().filter_map(|held| held.holder().or(held.awaited()));
        people.map(Self::GamesOf).chain([Self::Game(game.id)])
    }

    pub(super) fn parse(word: &str) -> Option<Self> {
        let player = word.parse().ok().map(|key| Self::GamesOf(PlayerKey(key)));
        player.or_else(|| word.parse().ok().map(Self::Game))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => id.fmt(f),
            Self::GamesOf(player) => player.0.fmt(f),
        }
    }
}
