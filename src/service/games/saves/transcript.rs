//! A game as all that decides it, and playing one out with no trust in it.

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::engine::{Controller, MOST_MISSED_TURNS, Mode, Rules, Seat, Setup, Start};
use crate::service::games::GameSummary;
use crate::service::games::create::known_rules;
use crate::service::games::loaded::{LoadedGame, stage_of};
use crate::service::games::pending::PendingTurn;
use crate::service::{Error, Player, Result};
use crate::store::records::{Ending, Stage, TurnRecord};
use crate::time::Time;

/// All that decides a game. The computer seats' replies follow from the seed.
pub(crate) struct Transcript<R: Rules> {
    pub rules_version: i64,
    pub setup: R::Setup,
    pub seed: String,
    pub moves: Vec<Move<R>>,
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
    /// The same for every way of writing the transcript down.
    pub(super) sha256: String,
}

impl<M: Mode> Transcript<M> {
    /// Takes as long as the game is. `creator` gets the first seat, and `now` dates every turn.
    pub fn play_out(self, creator: Option<Player>, now: Time) -> Result<PlayedOut<M>> {
        let rules_version = known_rules::<M>(Some(self.rules_version))?;
        let setup = &self.setup.settle().map_err(Error::in_setup)?;
        let mut game = LoadedGame::<M>::begin(
            &Start { rules_version, setup, seed: &self.seed },
            creator,
            now,
        )?;
        game.record.stage = stage_of(game.table.state());
        let mut digest =
            Sha256::new_with_prefix(json!([rules_version, setup, self.seed]).to_string());
        let (controllers, mut turns) = (setup.controllers(), Vec::with_capacity(self.moves.len()));
        let mut timeouts = vec![0_u8; controllers.len()];
        for (index, played) in self.moves.into_iter().enumerate() {
            let (seat, timed_out) = (played.seat, played.timed_out);
            let accepted = played.take(game, &controllers, &timeouts).map_err(|reason| {
                let field = format!("actions[{index}]");
                Error::invalid(&field, format!("`{field}` cannot be played. {reason}"))
            })?;
            let has_ended_turn = accepted.game.table.state().to_act() != Some(seat);
            match timeouts.get_mut(seat.index()) {
                Some(in_a_row) if timed_out => *in_a_row = in_a_row.saturating_add(1),
                Some(in_a_row) if has_ended_turn => *in_a_row = 0,
                _ => {}
            }
            let mut turn = accepted.reply()?;
            turn.conclude(now)?;
            let saved = turn.entry.save(&turn.game.record)?;
            digest.update(&saved.entry.json);
            turns.push(saved);
            game = turn.game;
        }
        Ok(PlayedOut { game, turns, sha256: hex::encode(digest.finalize()) })
    }
}

impl<M: Mode> Move<M> {
    /// Fails with a sentence that says why. `timeouts` is how many turns in a row the clock has ended for each seat.
    fn take(
        self,
        game: LoadedGame<M>,
        controllers: &[Controller],
        timeouts: &[u8],
    ) -> Result<PendingTurn<M>, String> {
        let Self { seat, action, timed_out } = self;
        let state = game.table.state();
        // Format 1 put a seat out for time-outs in turns in which it had acted, too.
        let may_be_gone =
            || action == M::QUIT && timeouts.get(seat.index()) >= Some(&(MOST_MISSED_TURNS - 1));
        let judged = if state.to_act().is_none() {
            return Err("The game has ended before it.".to_owned());
        } else if controllers.get(seat.index()) != Some(&Controller::Human) {
            return Err(format!("No person has {seat}."));
        } else if !timed_out {
            PendingTurn::act(game, seat, &action)
        } else if game.record.turn_seconds.is_none() {
            return Err("Only a game between people has a clock to run out.".to_owned());
        } else if state.to_act() != Some(seat) {
            return Err(format!("It is not the turn of {seat}, so its time cannot run out."));
        } else if action != game.table.action_on_time_out(seat) && !may_be_gone() {
            return Err("It is not what the server plays when time runs out.".to_owned());
        } else {
            PendingTurn::time_out_with(game, seat, action)
        };
        judged.map_err(|refusal| refusal.to_string())
    }
}

impl<M: Mode> PlayedOut<M> {
    pub fn summary(&self) -> Result<GameSummary> {
        GameSummary::of(&self.game.record, None)
    }

    /// Takes a game between people in which nothing was played for one that was cancelled.
    pub fn or_cancelled(mut self) -> Self {
        if self.turns.is_empty() && self.game.record.turn_seconds.is_some() {
            self.game.record.stage = Stage::Finished(Ending::Cancelled);
        }
        self
    }
}
