//! New games that begin with a log: forks and imports.

use uuid::Uuid;

use super::Saves;
use super::replay_limiter::ReplayPermit;
use super::transcript::{PlayedOut, Transcript};
use crate::engine::{Mode, SetupExt};
use crate::service::games::{Answer, LoadedGame};
use crate::service::{Caller, Error, Result};
use crate::store::games::{Past, bytes_of};
use crate::store::records::{GameRecord, Parent, Source};

pub(crate) struct ForkRequest {
    pub parent: Uuid,
    /// The latest unless given.
    pub version: Option<i64>,
    pub idempotency_key: Option<String>,
}

/// How long the log of a copy is.
#[derive(Clone, Copy)]
pub(crate) struct LogSize {
    pub versions: i64,
    pub bytes: i64,
}

impl<M: Mode> PlayedOut<M> {
    pub fn log_size(&self) -> LogSize {
        let bytes = self.turns.iter().map(|turn| bytes_of(turn, None)).sum();
        LogSize { versions: self.game.record.version, bytes }
    }
}

impl Saves {
    /// An import needs its permit before its file is parsed.
    pub async fn permit_to_replay(&self, caller: &Caller) -> Result<ReplayPermit> {
        self.replays.permit(&caller.clone().into()).await
    }

    /// `pay` charges the rate limit for the size of the copy, and may refuse.
    pub async fn fork<M: Mode, E: From<Error>>(
        &self,
        caller: &Caller,
        request: ForkRequest,
        pay: impl FnOnce(LogSize) -> Result<(), E>,
    ) -> Result<Answer<M>, E> {
        let ForkRequest { parent: id, version: asked, idempotency_key } = request;
        let is_asked_for = |made: &LoadedGame<M>| {
            let is_same = |of: Parent| of.id == id && asked.is_none_or(|asked| asked == of.version);
            made.record.parent().is_some_and(is_same)
        };
        if let Some(again) =
            self.games.answer_retry(caller, idempotency_key.as_deref(), is_asked_for).await?
        {
            return Ok(again);
        }
        // The permit is held through the commits too, so that one player's copies are written one at
        // a time.
        let permit = self.permit_to_replay(caller).await?;
        let parent = self.read_with_dice::<M>(caller, id).await?;
        let version = version_to_fork(&parent, asked)?;
        self.quotas.require_storage(&caller.player).await?;
        let bytes = self.store.bytes_of_log(parent.key, version).await.map_err(Error::from)?;
        pay(LogSize { versions: version, bytes })?;

        let undos = self.games.undos_of(&parent).await?;
        let game = self.past_version(&permit, &parent, &undos, version).await?.game;
        let game =
            game.into_copy(Source::Fork(Parent { id, version }), &caller.player, self.clock.now());
        Ok(self.add_copy(caller, game, Past::SameAs(id), idempotency_key, is_asked_for).await?)
    }

    /// The first half of an import, which stores nothing.
    pub async fn play_out<M: Mode>(
        &self,
        permit: &ReplayPermit,
        caller: &Caller,
        transcript: Transcript<M>,
    ) -> Result<PlayedOut<M>> {
        if transcript.setup.multiplayer().is_some() {
            return Err(Error::NotSolo);
        }
        let (creator, now) = (caller.player.clone(), self.clock.now());
        permit.run_blocking(move || transcript.play_out(Some(&creator), now)).await?
    }

    pub async fn import<M: Mode>(
        &self,
        caller: &Caller,
        PlayedOut { game, turns, sha256 }: PlayedOut<M>,
        idempotency_key: Option<String>,
    ) -> Result<Answer<M>> {
        let source = Source::Import { sha256 };
        let game = game.into_copy(source.clone(), &caller.player, self.clock.now());
        let is_asked_for = |made: &LoadedGame<M>| made.record.source.as_ref() == Some(&source);
        self.add_copy(caller, game, Past::Given(turns), idempotency_key, is_asked_for).await
    }

    async fn add_copy<M: Mode>(
        &self,
        caller: &Caller,
        game: LoadedGame<M>,
        past: Past,
        idempotency_key: Option<String>,
        is_asked_for: impl Fn(&LoadedGame<M>) -> bool,
    ) -> Result<Answer<M>> {
        let creation =
            self.store.add_copy(self.games.to_add(&game, caller, idempotency_key)?, past).await?;
        let creation = creation.ok_or(Error::NoSuchGame(M::NAME))?;
        self.games.answer_creation(caller, game, creation, is_asked_for).await
    }
}

fn version_to_fork(parent: &GameRecord, asked: Option<i64>) -> Result<i64> {
    let latest = parent.version;
    match asked.unwrap_or(latest) {
        _ if parent.turn_seconds.is_some() => Err(Error::NotSolo),
        version if (0..=latest).contains(&version) => Ok(version),
        version => Err(Error::no_such_version("version", version, latest)),
    }
}
