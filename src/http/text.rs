//! Games and leaderboards, drawn for a terminal. Each mode draws its own view.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::{Mode, Seat};
use crate::service::{Game, GameResult, GameSummary, Leaderboard, SeatResult};

const WIDTH: usize = 80;

/// A response that has a form for people as well as its JSON.
pub(super) trait Drawable: Serialize {
    fn draw(&self) -> String;
}

impl<M: Mode> Drawable for Game<M> {
    fn draw(&self) -> String {
        let summary = &self.summary;
        let name = |seat| seat_name(summary, seat);
        let story = self
            .view
            .iter()
            .flat_map(|view| self.events.iter().map(|event| M::narrate(event, view, &name)));
        paragraphs([
            vec![format!("{}, version {}: {}", M::TITLE, summary.version, standing(summary))],
            self.view.as_ref().map_or_else(|| invitation(summary), |view| M::draw(view, &name)),
            story.collect(),
            summary
                .result
                .as_ref()
                .map_or_else(|| early_result(summary), |result| result_table(summary, result)),
            menu(self),
        ])
    }
}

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

fn paragraphs(paragraphs: impl IntoIterator<Item = Vec<String>>) -> String {
    let wrap = |line: &String| {
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::fill(
            line,
            textwrap::Options::new(WIDTH).break_words(false).subsequent_indent(indent),
        )
    };
    let filled = paragraphs.into_iter().filter(|lines| !lines.is_empty());
    filled
        .map(|lines| lines.iter().map(wrap).collect::<Vec<_>>().join("\n") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}

/// Names hold no control characters, so they are safe in a terminal.
fn seat_name(game: &GameSummary, seat: Seat) -> String {
    let holder = game.seats.get(seat.index());
    let name = holder
        .and_then(|held| held.player.as_ref().map(|player| &player.name).or(held.bot.as_ref()));
    match name {
        Some(name) if game.seats.len() == 1 => name.clone(),
        Some(name) => format!("{name} ({})", seat.0),
        None => seat.to_string(),
    }
}

/// The legal actions as curl arguments, with `N` for a value that the player fills in.
fn menu<M: Mode>(game: &Game<M>) -> Vec<String> {
    if game.legal_actions.is_empty() {
        return Vec::new();
    }
    let heading = format!("Post to /v1/{}/games/{}/actions", M::NAME, game.summary.id);
    let actions = game.legal_actions.iter().filter_map(|action| serde_json::to_string(action).ok());
    let arguments = actions.map(|json| format!("  -d '{}'", json.replace("null", "N")));
    [heading].into_iter().chain(arguments).collect()
}

fn standing(game: &GameSummary) -> String {
    let deadline = game.deadline.map(|deadline| format!(", until {deadline}")).unwrap_or_default();
    match (&game.result, game.to_act) {
        (Some(result), _) => format!("finished ({})", result.reason.replace('_', " ")),
        (None, None) => "waiting for people to join".to_owned(),
        (None, to_act) if to_act == game.you => format!("your turn{deadline}"),
        (None, Some(seat)) => format!("the turn of {}{deadline}", seat_name(game, seat)),
    }
}

/// Who has a seat in a game that waits, and how to take another.
fn invitation(game: &GameSummary) -> Vec<String> {
    if game.result.is_some() {
        return Vec::new();
    }
    let seats = game.seats.iter().map(|held| match (&held.player, &held.bot) {
        (None, None) => format!("  Seat {} is free", held.seat.0),
        _ => format!("  {}", seat_name(game, held.seat)),
    });
    let way_in = format!("Friends post to /v1/{}/games/{}/join", game.mode, game.id);
    seats.chain([way_in]).collect()
}

/// For a player who is out of a game that goes on.
fn early_result(game: &GameSummary) -> Vec<String> {
    let line = |own: &SeatResult| {
        format!("You are out: {}, with a score of {}.", <&str>::from(own.outcome), own.score)
    };
    game.your_result.iter().map(line).collect()
}

fn result_table(game: &GameSummary, result: &GameResult) -> Vec<String> {
    let seats = result.seats.iter().flat_map(|seat| {
        let stats: Map<String, Value> = serde_json::from_str(seat.stats.get()).unwrap_or_default();
        let stats: Vec<String> = stats
            .iter()
            .map(|(name, value)| format!("{} {value}", name.replace('_', " ")))
            .collect();
        let outcome = <&str>::from(seat.outcome);
        [
            format!("{}: {outcome}, with a score of {}", seat_name(game, seat.seat), seat.score),
            format!("  {}", stats.join(", ")),
        ]
    });
    let average = result.average_score.filter(|_| result.seats.len() > 1);
    seats.chain(average.map(|score| format!("Average score: {score}"))).collect()
}
