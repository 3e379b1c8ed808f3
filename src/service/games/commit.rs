//! Committing a pending turn.

use std::sync::Arc;

use super::Games;
use super::cache::Latest;
use super::loaded::LoadedGame;
use super::pending::PendingTurn;
use crate::engine::{LoggedAction, Mode, Outcome, Seat};
use crate::service::{Caller, Result};
use crate::store::records::{GameRecord, OutBy, PlayerKey, Quota, TurnCommit};

/// What the commit checks beside the game itself. A turn that the server plays has none.
#[derive(Clone, Copy, Default)]
pub(in crate::service) struct Conditions<'a> {
    pub caller: Option<&'a Caller>,
    pub idempotency_key: Option<&'a str>,
    pub quota: Option<Quota>,
}

impl Games {
    /// Plays the replies and commits. `None` if the database no longer matches the turn's start.
    pub(in crate::service) async fn commit<M: Mode>(
        &self,
        turn: PendingTurn<M>,
        Conditions { caller, idempotency_key, quota }: Conditions<'_>,
    ) -> Result<Option<Arc<Latest<M>>>> {
        self.activity.note_a_turn();
        let mut turn = turn.with_replies().await?;
        self.close_challenge_if_due(&mut turn.game.record).await?;
        let results = turn.conclude(self.clock.now())?;
        let (has_just_played, LoadedGame { record, table, .. }) = (turn.mover(), &mut turn.game);
        let outcome_of = |seat| table.verdict(seat).map(|verdict| verdict.outcome);
        let ratings = self.ratings.settle::<M::Setup>(record, has_just_played, outcome_of).await?;
        let ends_tournament_game = record.tournament().is_some() && record.stage.is_finished();
        let tournament_outcomes = ends_tournament_game
            .then(|| [Seat(0), Seat(1)].map(|seat| outcome_of(seat).unwrap_or(Outcome::Loss)));
        let state = turn.game.save()?;
        let played_from = turn.game.record.restamp(&state);
        let commit = TurnCommit {
            game: turn.game.record.clone(),
            played_from,
            state,
            turn: turn.entry.save(&turn.game.record)?,
            idempotency_key: idempotency_key.map(str::to_owned),
            token: caller.map(|caller| caller.token),
            seats_changed: turn.changes_seats(),
            quota,
            results,
            ratings,
            tournament_outcomes,
            alerts: turn.alerts(),
            dodger: dodger_of(&turn.game.record),
        };
        let (state_bytes, PendingTurn { mut game, entry, .. }) = (commit.state.json.len(), turn);
        let Some(accepted) = self.store.commit_turn(commit).await? else {
            self.cache.remove(game.record.id);
            return Ok(None);
        };
        self.cache.remove_answers(&game.record);
        if ends_tournament_game {
            self.tournament_results.notify_one();
        }
        // The turn stands even if this read fails, and the old stamp then fails the cache's next check.
        if accepted.details_revision != game.record.stamp.details_revision
            && let Ok(Some(stored)) = self.store.game(game.record.id).await
        {
            game.record.take_details_from(stored.record);
        }
        let latest = Latest { game, events: Some(entry.record.events), state_bytes };
        // One who joins is seated under the name that they had before the commit, which may have changed.
        let is_sure = !matches!(entry.action, LoggedAction::Joined);
        Ok(Some(if is_sure { self.cache.insert_latest(latest) } else { Arc::new(latest) }))
    }
}

/// Whoever has ended a paired duel before both had played, once its ratings are settled.
fn dodger_of(game: &GameRecord) -> Option<PlayerKey> {
    let mut seats = game
        .seats
        .iter()
        .filter(|held| game.queued_until.is_some() && held.rating_change.is_none());
    seats.find(|held| matches!(held.out_by, Some(OutBy::Quit | OutBy::TimedOut)))?.holder()
}
