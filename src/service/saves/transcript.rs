//! A game reduced to its inputs, and replaying one that comes from outside and so cannot be trusted.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::engine::{LoggedAction, Mode, Offer, Rules, Seat, Setup, Table};
use crate::service::games::{
    GamePlan, GameSummary, LoadedGame, Origin, Replayed, TurnToReplay, known_rules, stage_of,
};
use crate::service::legacy::TimeoutsInARow;
use crate::service::{Error, Player, Result};
use crate::store::records::{Ending, Stage, TurnRecord};
use crate::time::Time;

/// All that decides a game. The computer seats' replies follow from the seed.
pub(crate) struct Transcript<R: Rules> {
    pub rules_version: i64,
    pub setup: R::Setup,
    pub seed: String,
    pub moves: Vec<Move<R>>,
    /// After the moves, by all the people who were still in the game.
    pub is_draw_agreed: bool,
}

/// What a person did, or the server for them.
pub(crate) struct Move<R: Rules> {
    pub seat: Seat,
    pub action: R::Action,
    pub timed_out: bool,
}

/// A transcript that the rules have accepted, with the game and the log that it gives.
pub(crate) struct PlayedOut<M: Mode> {
    pub(super) game: LoadedGame<M>,
    pub(super) turns: Vec<TurnRecord>,
    /// The transcript's hash, which does not depend on how its file was formatted.
    pub(super) sha256: String,
}

impl<M: Mode> Transcript<M> {
    /// Takes time in proportion to the game. `creator` gets the first seat, and `now` dates every turn.
    pub fn play_out(self, creator: Option<&Player>, now: Time) -> Result<PlayedOut<M>> {
        let rules_version = known_rules::<M>(Some(self.rules_version))?;
        let setup = &self.setup.settle().map_err(Error::in_setup)?;
        let origin = Origin::File { seed: &self.seed };
        let mut game = GamePlan::<M> { origin, rules_version, setup, creator, now }.build()?;
        // A transcript has no joins, so a game between people starts at once.
        game.record.stage = stage_of(&game.table);
        let mut digest =
            Sha256::new_with_prefix(json!([rules_version, setup, self.seed]).to_string());
        let (mut turns, mut timeouts) =
            (Vec::with_capacity(self.moves.len()), TimeoutsInARow::default());
        let mut have_acted = BTreeSet::new();
        for (index, played) in self.moves.into_iter().enumerate() {
            let unplayable = |reason: &dyn Display| {
                let field = format!("actions[{index}]");
                Error::invalid(&field, format!("`{field}` cannot be played. {reason}"))
            };
            if let Some(reason) = played.why_impossible(&game, &timeouts, &have_acted) {
                return Err(unplayable(&reason));
            }
            let Move { seat, action, timed_out } = played;
            let action = if timed_out {
                LoggedAction::TimedOut(action)
            } else {
                have_acted.insert(seat);
                LoggedAction::Acted(action)
            };
            let replayed = game.replay(TurnToReplay { seat, action, player: None, at: now });
            let Replayed { game: after, entry } = replayed.map_err(|error| match error {
                Error::Internal(_) => error,
                refusal => unplayable(&refusal),
            })?;
            let has_ended_turn =
                after.table.state().to_act() != Some(seat) || !entry.record.replies.is_empty();
            timeouts.note(seat, timed_out, has_ended_turn);
            let saved = entry.save(&after.record)?;
            digest.update(&saved.entry.json);
            turns.push(saved);
            game = after;
        }
        if self.is_draw_agreed {
            game = agree_to_a_draw(game, now)?;
        }
        Ok(PlayedOut { game, turns, sha256: hex::encode(digest.finalize()) })
    }
}

fn agree_to_a_draw<M: Mode>(mut game: LoadedGame<M>, at: Time) -> Result<LoadedGame<M>> {
    let people = game.table.people_in();
    if people.len() < 2 {
        let complaint =
            "`draw_agreed` needs two people who are still in the game after its actions.";
        return Err(Error::invalid("draw_agreed", complaint));
    }
    for seat in people {
        let action = LoggedAction::Offered(Offer::Draw);
        game = game.replay(TurnToReplay { seat, action, player: None, at })?.game;
    }
    Ok(game)
}

impl<M: Mode> Move<M> {
    /// Why no server could have logged this move, whatever the rules say of its action.
    fn why_impossible(
        &self,
        game: &LoadedGame<M>,
        timeouts: &TimeoutsInARow,
        have_acted: &BTreeSet<Seat>,
    ) -> Option<String> {
        let (&Self { seat, ref action, timed_out }, to_act) = (self, game.table.state().to_act());
        // A file does not say whether its game was a tournament's, which any duel could have been.
        let is_absent = game.record.seats.len() == 2 && !have_acted.contains(&seat);
        let is_early_quit = *action == M::QUIT && (is_absent || timeouts.allow_a_quit_for(seat));
        Some(if to_act.is_none() {
            "The game has ended before it.".to_owned()
        } else if game.record.seats.get(seat.index()).is_none_or(|held| held.bot.is_some()) {
            format!("No person has {seat}.")
        } else if !timed_out {
            return None;
        } else if game.record.turn_seconds.is_none() {
            "Only a game between people has a clock to run out.".to_owned()
        } else if to_act != Some(seat) {
            format!("It is not the turn of {seat}, so its time cannot run out.")
        } else if *action != game.table.action_on_time_out(seat) && !is_early_quit {
            "It is not what the server plays when time runs out.".to_owned()
        } else {
            return None;
        })
    }
}

impl<M: Mode> PlayedOut<M> {
    pub fn table(&self) -> &Table<M> {
        &self.game.table
    }

    pub fn summary(&self) -> Result<GameSummary> {
        GameSummary::of(&self.game.record, None)
    }

    /// A game between people in which nothing was played is treated as cancelled.
    pub fn or_cancelled(mut self) -> Self {
        if self.game.record.version == 0 && self.game.record.turn_seconds.is_some() {
            self.game.record.stage = Stage::Finished(Ending::Cancelled);
        }
        self
    }
}
