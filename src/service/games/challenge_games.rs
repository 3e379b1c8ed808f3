//! A player's game of a challenge: creating it, and noticing that the challenge has closed.

use uuid::Uuid;

use super::loaded::LoadedGame;
use super::{Answer, Games};
use crate::engine::{Mode, Start};
use crate::service::{Caller, Result};
use crate::store::records::{ChallengeGame, GameRecord, Source};
use crate::time::Time;

pub(in crate::service) struct Entry<'a, M: Mode> {
    pub start: Start<'a, M>,
    pub game: ChallengeGame,
    pub now: Time,
    pub idempotency_key: Option<&'a str>,
}

impl Games {
    /// Records the closing of a game's challenge once its time has come. Nothing else shows its seed.
    pub(super) async fn close_challenge_if_due(&self, record: &mut GameRecord) -> Result<()> {
        if let Some(Source::Challenge(game)) = &mut record.source
            && !game.is_closed
            && game.closes_at <= self.clock.now()
        {
            self.challenges.close(game.challenge).await?;
            game.is_closed = true;
        }
        Ok(())
    }

    /// Fails as `Overtaken` if another request has just taken this one of the challenge's games.
    pub(in crate::service) async fn enter<M: Mode>(
        &self,
        caller: &Caller,
        Entry { start, game: entry, now, idempotency_key }: Entry<'_, M>,
    ) -> Result<Answer<M>> {
        let (mut game, source) = (
            LoadedGame::begin(&start, Some(caller.player.clone()), now)?,
            Source::Challenge(entry),
        );
        game.record.unranked = Some(source.unranked_reason());
        (game.record.source, game.record.seed_is_secret) = (Some(source), true);
        let creation =
            self.store.add_game(self.to_add(&game, caller, idempotency_key.map(str::to_owned))?);
        let is_asked_for = |made: &LoadedGame<M>| made.is_of(entry.challenge, start.setup);
        self.answer_creation(caller, (game, creation.await?), is_asked_for).await
    }

    /// The game that this idempotency key has made, if it has made one. It must be of one of `challenges`.
    pub(in crate::service) async fn entered_before<M: Mode>(
        &self,
        caller: &Caller,
        idempotency_key: Option<&str>,
        (challenges, setup): (&[Uuid], &M::Setup),
    ) -> Result<Option<Answer<M>>> {
        let is_asked_for =
            |made: &LoadedGame<M>| challenges.iter().any(|&one| made.is_of(one, setup));
        self.answer_retry(caller, idempotency_key, is_asked_for).await
    }
}

impl<M: Mode> LoadedGame<M> {
    fn is_of(&self, challenge: Uuid, setup: &M::Setup) -> bool {
        self.setup == *setup
            && self.record.challenge_game().is_some_and(|game| game.challenge == challenge)
    }
}
