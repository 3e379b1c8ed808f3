//! A game, drawn for a terminal. Each mode draws its own view.

use super::reasons::WaitingIn;
use super::views::{Game, GameSummary, SeatHolder};
use crate::engine::Mode;
use crate::http::text::{Drawable, paragraphs};
use crate::save_file::SeatResult;

impl<M: Mode> Drawable for Game<M> {
    fn draw(&self) -> String {
        let summary = &self.summary;
        let name = |seat| summary.seat_name(seat);
        let story = self
            .view
            .iter()
            .flat_map(|view| self.events.iter().map(|event| M::narrate(event, view, &name)));
        let heading = format!("{}, version {}: {}", M::TITLE, summary.version, standing(summary));
        let challenge = summary.challenge_name.as_ref().zip(summary.challenge_closes_at);
        let challenge = challenge.map(|(name, closes_at)| {
            format!("It counts for {name} if it is finished before {closes_at}.")
        });
        paragraphs([
            summary.label.iter().cloned().chain([heading]).chain(challenge).collect(),
            self.view
                .as_ref()
                .map_or_else(|| invitation(summary, &self.path()), |view| M::draw(view, &name)),
            story.collect(),
            summary
                .result
                .as_ref()
                .map_or_else(|| early_result(summary), |result| result.lines(&name)),
            summary.rematch.iter().map(|id| format!("Its rematch is the game {id}")).collect(),
            offers(summary, &self.path()),
            menu(self),
        ])
    }
}

/// A pause that is in force, and the offers that are open.
fn offers(game: &GameSummary, path: &str) -> Vec<String> {
    let open = game.offers.iter().map(|open| {
        let senders: Vec<_> = open.seats.iter().map(|&seat| game.seat_name(seat)).collect();
        let offer = match open.seconds {
            None => r#"{"type":"draw"}"#.to_owned(),
            Some(seconds) => format!(r#"{{"type":"pause","seconds":{seconds}}}"#),
        };
        format!("Offered by {}: {offer}", senders.join(", "))
    });
    let how = (!game.offers.is_empty())
        .then(|| format!("To accept, post the same to {path}/offers. To decline, DELETE that."));
    let pause = game.paused_until.map(|end| format!("The clock is paused until {end}."));
    pause.into_iter().chain(open).chain(how).collect()
}

/// The legal actions as curl arguments, with `N` for a value that the player fills in.
fn menu<M: Mode>(game: &Game<M>) -> Vec<String> {
    if game.legal_actions.is_empty() {
        return Vec::new();
    }
    let heading = format!("Post to {}/actions", game.path());
    let actions = game.legal_actions.iter().filter_map(|action| serde_json::to_string(action).ok());
    let arguments = actions.map(|json| format!("  -d '{}'", json.replace("null", "N")));
    let undo = game.summary.undo_to.map(|_| format!("To undo, post to {}/undo", game.path()));
    let redo = game.summary.redo_to.map(|version| {
        format!(r#"To redo, post {{"to_version":{version}}} to {}/undo"#, game.path())
    });
    undo.into_iter().chain(redo).chain([heading]).chain(arguments).collect()
}

fn standing(game: &GameSummary) -> String {
    let deadline = game.deadline.map(|deadline| format!(", until {deadline}")).unwrap_or_default();
    match (&game.result, game.to_act) {
        (Some(_), _) if game.lapsed.is_some() => {
            "finished (its place in the queue lapsed)".to_owned()
        }
        (Some(result), _) if result.reason == "finished" => result.reason.clone(),
        (Some(result), _) => format!("finished ({})", result.reason.replace('_', " ")),
        (None, None) => "waiting for people to join".to_owned(),
        (None, to_act) if to_act == game.you => format!("your turn{deadline}"),
        (None, Some(seat)) => format!("the turn of {}{deadline}", game.seat_name(seat)),
    }
}

/// Who has a seat in a game that waits, and how to take another.
fn invitation(game: &GameSummary, path: &str) -> Vec<String> {
    let seat_line = |held: &SeatHolder| match (&held.player, &held.bot, &held.invited) {
        (_, _, Some(invited)) if held.declined.is_some() => {
            format!("  Seat {} was declined by {}", held.seat.0, invited.caption())
        }
        (_, _, Some(invited)) => {
            format!("  Seat {} is kept for {}", held.seat.0, invited.caption())
        }
        (None, None, None) => format!("  Seat {} is free", held.seat.0),
        _ => format!("  {}", game.seat_name(held.seat)),
    };
    if game.result.is_some() {
        return game.seats.iter().filter(|held| held.declined.is_some()).map(seat_line).collect();
    }
    let seats = game.seats.iter().map(seat_line);
    let way_in = match game.waiting_in {
        None => format!("Friends post to {path}/join"),
        Some(WaitingIn::Queue) => {
            "It is in the queue. A live place lapses unless you keep reading it.".to_owned()
        }
        Some(WaitingIn::Rematch) => {
            "It starts once the others have asked for the rematch too.".to_owned()
        }
    };
    seats.chain([way_in]).collect()
}

/// For a player who is out of a game that goes on.
fn early_result(game: &GameSummary) -> Vec<String> {
    let line = |own: &SeatResult| {
        format!("You are out: {}, with a score of {}.", <&str>::from(own.outcome), own.score)
    };
    game.your_result.iter().map(line).collect()
}
