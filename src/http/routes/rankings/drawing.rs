//! A leaderboard, drawn for a terminal.

use serde_json::Value;

use super::views::Leaderboard;
use crate::http::text::{Drawable, paragraphs};

impl Drawable for Leaderboard {
    fn draw(&self) -> String {
        let word = |value: Value| value.as_str().unwrap_or_default().to_owned();
        let (aggregate, period) =
            (word(serde_json::json!(self.aggregate)), word(serde_json::json!(self.period)));
        let title = format!("Leaderboard of {}: {aggregate} {} ({period})", self.mode, self.metric);
        let Some(average) = self.average_across_players else {
            return paragraphs([vec![title], vec!["No one is on this board yet.".to_owned()]]);
        };
        // Names go last, since their width on screen cannot be known.
        let rows = self.items.iter().map(|row| {
            let (rank, games, wins, name) = (row.rank, row.games, row.wins, &row.player.name);
            format!(
                "{rank:>6} {:>10} {:>+10} {games:>6} {wins:>6}  {name}",
                row.value, row.vs_average
            )
        });
        let header = format!(
            "{:>6} {:>10} {:>10} {:>6} {:>6}  Player",
            "Rank", "Value", "vs average", "Games", "Wins"
        );
        let footer = format!("Players: {}. Average across players: {average}.", self.players);
        let next = self.next.iter().map(|cursor| format!("Next page: cursor={cursor}"));
        paragraphs([
            vec![title],
            [header].into_iter().chain(rows).collect(),
            [footer].into_iter().chain(next).collect(),
        ])
    }
}
