//! A tournament as text for a terminal, and as CSV.

use super::views::{Pairing, Tournament, TournamentFormat, TournamentStanding, TournamentSummary};
use crate::http::api::{Csv, CsvRow, headings, optional_cell};
use crate::http::routes::accounts::Player;
use crate::http::text::{Drawable, paragraphs};
use crate::service::{for_a_spreadsheet, tournaments};

impl Drawable for Tournament {
    fn draw(&self) -> String {
        let TournamentSummary { name, format, status, round, rounds, .. } = &self.summary;
        let format = match format {
            TournamentFormat::RoundRobin => "Round robin",
            TournamentFormat::Swiss => "Swiss",
        };
        let progress =
            if *round == 0 { String::new() } else { format!(", round {round} of {rounds}") };
        let title = vec![name.clone(), format!("{format}: {status}{progress}")];
        if self.items.is_empty() {
            return paragraphs([title, vec!["No one has joined.".to_owned()]]);
        }
        let header = format!(
            "{:>4} {:>7} {:>9} {:>4} {:>5} {:>4}  Player",
            "Rank", "Points", "Tie-break", "Won", "Drawn", "Lost"
        );
        let rows = self.items.iter().map(|row| {
            let TournamentStanding { rank, points, tie_break, wins, draws, losses, .. } = row;
            let name = row.player.as_ref().map_or_else(|| "-".to_owned(), Player::caption);
            let note = if row.withdrawn { " (withdrawn)" } else { "" };
            format!("{rank:>4} {points:>7} {tie_break:>9} {wins:>4} {draws:>5} {losses:>4}  {name}{note}")
        });
        let next = self.next.iter().map(|cursor| format!("Next page: cursor={cursor}"));
        paragraphs([title, [header].into_iter().chain(rows).collect(), next.collect()])
    }
}

pub(super) fn standings(tournament: &tournaments::Tournament) -> Csv {
    let headings = headings(&[
        "rank",
        "name",
        "points",
        "tie_break",
        "wins",
        "draws",
        "losses",
        "withdrawn_reason",
        "id",
        "program",
    ]);
    let row = |row: TournamentStanding| {
        let [name, id, program] = player_cells(row.player.as_ref());
        let [rank, wins, draws, losses] =
            [row.rank, row.wins, row.draws, row.losses].map(|count| count.to_string());
        let withdrawn = optional_cell(row.withdrawn_reason);
        vec![
            rank,
            name,
            row.points.to_string(),
            row.tie_break.to_string(),
            wins,
            draws,
            losses,
            withdrawn,
            id,
            program,
        ]
    };
    let rows = tournaments::standings_of(tournament).into_iter().map(Into::into).map(row);
    Csv::of_rows(format!("tournament-{}", tournament.record.id), headings, rows)
}

pub(super) fn games(tournament: &tournaments::Tournament, round: Option<usize>) -> Csv {
    let headings = headings(&[
        "round",
        "first",
        "second",
        "first_points",
        "second_points",
        "reason",
        "game",
        "first_id",
        "second_id",
        "first_is_program",
        "second_is_program",
    ]);
    let row = |pairing: Pairing| -> CsvRow {
        let sides = [pairing.seats.first(), pairing.seats.get(1)];
        let [[first, first_id, first_is_program], [second, second_id, second_is_program]] =
            sides.map(|side| player_cells(side.and_then(|side| side.player.as_ref())));
        let [first_points, second_points] =
            sides.map(|side| optional_cell(side.and_then(|side| side.points)));
        let (reason, game) = (optional_cell(pairing.reason), optional_cell(pairing.game));
        vec![
            pairing.round.to_string(),
            first,
            second,
            first_points,
            second_points,
            reason,
            game,
            first_id,
            second_id,
            first_is_program,
            second_is_program,
        ]
    };
    let rows = tournaments::results_of(tournament, round).into_iter().map(Into::into).map(row);
    Csv::of_rows(format!("tournament-{}-games", tournament.record.id), headings, rows)
}

/// Their name, their id, and whether they are a program.
fn player_cells(player: Option<&Player>) -> [String; 3] {
    player
        .map(|player| {
            [for_a_spreadsheet(&player.name), player.id.to_string(), player.program.to_string()]
        })
        .unwrap_or_default()
}
