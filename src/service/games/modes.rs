//! The hosted modes, for work on a game whose mode is known only by name.

use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use uuid::Uuid;

use super::loaded::LoadedGame;
use super::summary::Progress;
use super::{Games, TournamentGame};
use crate::engine::{Mode, Seat};
use crate::service::{Error, ModeInfo, Player, Result};
use crate::store;
use crate::store::games::{AbandonedSeat, Awaiting};
use crate::store::records::{GameKey, GameRecord, Payload, PlayerKey};

#[derive(Clone, Default)]
pub(crate) struct Modes(Vec<Arc<dyn AnyMode>>);

/// What is wrong with one game, if anything, in a line that names it. A failure that is not the
/// game's own, such as an unreachable database, is an error instead.
type Damage = Option<String>;

/// The operations on a game of any mode, behind a trait object.
#[derive(Clone, Copy)]
enum Task {
    TimeOut,
    Quit { seat: Seat, holder: Option<PlayerKey> },
    DeclineSeat(PlayerKey),
    Check,
}

trait AnyMode: Send + Sync {
    fn info(&self) -> &ModeInfo;
    fn progress(&self, game: GameRecord, state: Payload, player: &Player) -> Option<Progress>;
    fn tournament_game(&self, game: TournamentGame<'_>) -> Result<(GameRecord, Payload)>;
    fn run<'a>(&self, task: Task, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>>;
}

struct HostedMode<M> {
    info: ModeInfo,
    mode: PhantomData<M>,
}

impl Modes {
    pub fn add<M: Mode>(&mut self) {
        self.0.push(Arc::new(HostedMode::<M> { info: ModeInfo::of::<M>(), mode: PhantomData }));
    }

    pub fn infos(&self) -> impl Iterator<Item = &ModeInfo> {
        self.0.iter().map(|mode| mode.info())
    }

    /// `None` unless the game can be opened, and the player has a view of it.
    pub(in crate::service) fn progress(
        &self,
        game: GameRecord,
        state: Payload,
        player: &Player,
    ) -> Option<Progress> {
        let mode = self.named(&game.mode)?;
        // A mode that panics on one save must not hide the others in a list.
        catch_unwind(AssertUnwindSafe(|| mode.progress(game, state, player))).ok()?
    }

    pub(in crate::service) fn tournament_game(
        &self,
        game: TournamentGame<'_>,
    ) -> Result<(GameRecord, Payload)> {
        let mode = self
            .named(&game.tournament.mode)
            .ok_or_else(|| Error::internal("its mode is not hosted"))?;
        catch_unwind(AssertUnwindSafe(|| mode.tournament_game(game)))
            .unwrap_or_else(|_| Err(Error::internal("its mode panicked")))
    }

    pub(in crate::service) async fn time_out(
        &self,
        games: &Games,
        game: GameKey,
    ) -> Result<Damage> {
        self.run(Task::TimeOut, games, game).await
    }

    /// Quits these seats for their holder, who is `None` if erased. A game that cannot be played is
    /// logged and skipped.
    pub(in crate::service) async fn quit_for(
        &self,
        games: &Games,
        holder: Option<PlayerKey>,
        seats: Vec<AbandonedSeat>,
    ) -> Result<()> {
        for AbandonedSeat { game, seat } in seats {
            if let Some(fault) = self.run(Task::Quit { seat, holder }, games, game).await? {
                tracing::error!(
                    cause = fault,
                    "an erased or suspended player could not quit a game"
                );
            }
        }
        Ok(())
    }

    /// Declines the seats that these games keep for a player, and returns how many there were. A game
    /// that cannot be opened is logged and skipped.
    pub(in crate::service) async fn decline_for(
        &self,
        games: &Games,
        player: PlayerKey,
        which: Awaiting,
    ) -> Result<usize> {
        let awaiting = games.store.awaiting(player, which).await?;
        for &game in &awaiting {
            if let Some(fault) = self.run(Task::DeclineSeat(player), games, game).await? {
                tracing::error!(cause = fault, "an invitation could not be declined");
            }
        }
        Ok(awaiting.len())
    }

    pub(in crate::service) async fn check(&self, games: &Games, game: GameKey) -> Result<Damage> {
        self.run(Task::Check, games, game).await
    }

    fn named(&self, name: &str) -> Option<&Arc<dyn AnyMode>> {
        self.0.iter().find(|mode| mode.info().name == name)
    }

    async fn run(&self, task: Task, games: &Games, game: GameKey) -> Result<Damage> {
        let game = match games.store.name_of(game).await {
            Ok(Some(name)) => name,
            Ok(None) => return Ok(None),
            Err(damage @ store::Error::Damaged(_)) => return Ok(Some(format!("{game}: {damage}"))),
            Err(error) => return Err(error.into()),
        };
        let Some(id) = game.id() else { return Ok(Some(format!("{game}: its id is malformed"))) };
        let Some(mode) = self.named(&game.mode) else {
            return Ok(Some(format!("{game}: there is no mode called {:?}", game.mode)));
        };
        // A mode is anyone's code, and a panic in one game must not stop the work on the others.
        let outcome = AssertUnwindSafe(mode.run(task, games, id)).catch_unwind().await;
        match outcome.unwrap_or_else(|_| Err(Error::internal("its mode panicked"))) {
            Ok(()) | Err(Error::NoSuchGame(_)) => Ok(None),
            Err(error @ Error::Unavailable(_)) => Err(error),
            Err(error @ (Error::CorruptSave { .. } | Error::UnknownRules { .. })) => {
                Ok(error.cause())
            }
            Err(error) => {
                Ok(Some(format!("{game}: {}", error.cause().unwrap_or_else(|| error.to_string()))))
            }
        }
    }
}

impl<M: Mode> AnyMode for HostedMode<M> {
    fn info(&self) -> &ModeInfo {
        &self.info
    }

    fn progress(&self, game: GameRecord, state: Payload, player: &Player) -> Option<Progress> {
        let game = LoadedGame::<M>::restore(game, Ok(state)).ok()?;
        Some(game.progress(game.record.seat_of(player)?, &game.view_for(player)?))
    }

    fn tournament_game(&self, game: TournamentGame<'_>) -> Result<(GameRecord, Payload)> {
        game.build::<M>()
    }

    fn run<'a>(&self, task: Task, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>> {
        match task {
            Task::TimeOut => games.time_out::<M>(id).boxed(),
            Task::Quit { seat, holder } => games.quit_for::<M>(id, seat, holder).boxed(),
            Task::DeclineSeat(player) => games.decline_seat::<M>(id, player).boxed(),
            Task::Check => games.check::<M>(id).boxed(),
        }
    }
}
