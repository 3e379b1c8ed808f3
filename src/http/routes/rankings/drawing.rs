//! Boards, drawn for a terminal.

use serde_json::json;

use super::views::{BoardHeading, BoardPage, Distribution, Leaderboard};
use crate::engine::Thousandths;
use crate::http::text::{Drawable, paragraphs};

const EMPTY: &str = "No one is on this board yet.";
const LONGEST_BAR: i64 = 30;

impl BoardHeading {
    fn title(&self, what: &str) -> Vec<String> {
        let [aggregate, period] = [json!(self.aggregate), json!(self.period)]
            .map(|word| word.as_str().unwrap_or_default().to_owned());
        let which = self.period_id.as_ref().map(|id| format!(" {id}")).unwrap_or_default();
        vec![format!("{what} of {}: {aggregate} {} ({period}{which})", self.mode, self.metric)]
    }
}

impl BoardPage {
    /// The table, and what goes under it.
    pub(in crate::http::routes) fn paragraphs(&self) -> Vec<Vec<String>> {
        let Some(average) = self.average_across_players else {
            return vec![vec![EMPTY.to_owned()]];
        };
        // Names go last, since their width on screen cannot be known.
        let rows = self.items.iter().map(|row| {
            let (rank, games, started, wins, name) =
                (row.rank, row.games, row.started, row.wins, row.player.caption());
            format!(
                "{rank:>6} {:>10} {:>+10} {:>10} {games:>6} {wins:>6} {started:>7}  {name}",
                row.value, row.vs_average, row.average
            )
        });
        let header = format!(
            "{:>6} {:>10} {:>10} {:>10} {:>6} {:>6} Started  Player",
            "Rank", "Value", "vs average", "Plain avg", "Games", "Wins"
        );
        vec![
            [header].into_iter().chain(rows).collect(),
            footer(self.players, average, self.next.as_deref()),
        ]
    }
}

/// What goes under a page of any board.
pub(super) fn footer(players: i64, average: Thousandths, next: Option<&str>) -> Vec<String> {
    let totals = format!("Players: {players}. Average across players: {average}.");
    [totals].into_iter().chain(next.map(|cursor| format!("Next page: cursor={cursor}"))).collect()
}

impl Drawable for Leaderboard {
    fn draw(&self) -> String {
        paragraphs([self.heading.title("Leaderboard")].into_iter().chain(self.page.paragraphs()))
    }
}

impl Drawable for Distribution {
    fn draw(&self) -> String {
        let title = self.heading.title("Distribution");
        let Some((average, median)) = self.average_across_players.zip(self.median) else {
            return paragraphs([title, vec![EMPTY.to_owned()]]);
        };
        let fullest = self.buckets.iter().map(|bucket| bucket.players).fold(1, i64::max);
        let bars = self.buckets.iter().map(|bucket| {
            // Even one player shows.
            let length = (bucket.players * LONGEST_BAR + fullest - 1) / fullest;
            let holds = |value: Thousandths| (bucket.from..bucket.to).contains(&value);
            let marks = [(Some(median), " median"), (self.around_value, " around")];
            let marks = marks
                .into_iter()
                .filter_map(|(value, mark)| value.is_some_and(holds).then_some(mark));
            let bar: String = (0..length).map(|_| "#").chain(marks).collect();
            format!("{:>10} {:>10} {:>7}  {bar}", bucket.from, bucket.to, bucket.players)
        });
        let header = format!("{:>10} {:>10} Players", "From", "Below");
        let footer = format!(
            "Players: {}. Median: {median}. Average across players: {average}.",
            self.players
        );
        paragraphs([title, [header].into_iter().chain(bars).collect(), vec![footer]])
    }
}
