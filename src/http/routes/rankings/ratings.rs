//! The board of ratings, as clients see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::drawing::footer;
use crate::engine::Thousandths;
use crate::http::routes::accounts::Player;
use crate::http::text::{Drawable, paragraphs};
use crate::service::rankings;

/// A page of those who have played a rated game, highest `value` first.
#[derive(Serialize, ToSchema)]
pub(super) struct Ratings {
    /// How many players are on the whole board.
    players: i64,
    /// The mean of their values. Null on an empty board.
    #[schema(required)]
    average_across_players: Option<Thousandths>,
    items: Vec<RatingRow>,
    /// The `cursor` of the next page. Null on the last.
    #[schema(required)]
    next: Option<String>,
}

/// One player's rating, by Glicko-2.
#[derive(Serialize, ToSchema)]
pub(super) struct RatingRow {
    /// Equal values share a rank.
    rank: i64,
    player: Player,
    /// Everyone begins at 1500.
    rating: Thousandths,
    /// How unsure the rating is. It begins at 350, and falls with play.
    deviation: Thousandths,
    games: i64,
    wins: i64,
    /// The rating less two deviations.
    value: Thousandths,
    /// `value` less `average_across_players`.
    vs_average: Thousandths,
}

impl From<rankings::Leaderboard> for Ratings {
    fn from(rankings::Leaderboard { players, average, page, .. }: rankings::Leaderboard) -> Self {
        let items = page.items.into_iter().map(Into::into).collect();
        Self { players, average_across_players: average, items, next: page.next }
    }
}

impl From<rankings::LeaderboardRow> for RatingRow {
    fn from(row: rankings::LeaderboardRow) -> Self {
        Self {
            rank: row.rank,
            rating: row.rating(),
            player: row.player.into(),
            deviation: row.deviation,
            games: row.games,
            wins: row.wins,
            value: row.value,
            vs_average: row.vs_average,
        }
    }
}

impl Drawable for Ratings {
    fn draw(&self) -> String {
        let Some(average) = self.average_across_players else {
            return paragraphs([vec!["No one has played a rated game yet.".to_owned()]]);
        };
        let header = format!(
            "{:>6} {:>10} {:>10} {:>10} {:>6}  Player",
            "Rank", "Value", "Rating", "Deviation", "Games"
        );
        let rows = self.items.iter().map(
            |RatingRow { rank, value, rating, deviation, games, player, .. }| {
                format!(
                    "{rank:>6} {value:>10} {rating:>10} {deviation:>10} {games:>6}  {}",
                    player.caption()
                )
            },
        );
        paragraphs([
            [header].into_iter().chain(rows).collect(),
            footer(self.players, average, self.next.as_deref()),
        ])
    }
}
