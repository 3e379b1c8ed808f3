//! The hosted modes, for work on a game whose mode is known only by name.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use uuid::Uuid;

use super::{Games, HostedMode, ModeInfo};
use crate::engine::Mode;
use crate::service::{Error, Player, Result};

#[derive(Clone, Default)]
pub(crate) struct Modes(Vec<Arc<dyn AnyMode>>);

pub(in crate::service) trait AnyMode: Send + Sync {
    fn info(&self) -> &ModeInfo;
    fn time_out<'a>(&self, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>>;
    fn leave<'a>(
        &self,
        games: &'a Games,
        id: Uuid,
        player: &'a Player,
    ) -> BoxFuture<'a, Result<()>>;
    fn verify<'a>(&self, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>>;
}

impl Modes {
    pub fn add<M: Mode>(&mut self, mode: Arc<HostedMode<M>>) {
        self.0.push(mode);
    }

    pub fn infos(&self) -> impl Iterator<Item = &ModeInfo> {
        self.0.iter().map(|mode| mode.info())
    }

    pub(in crate::service) fn named(&self, name: &str) -> Result<&dyn AnyMode> {
        let found = self.0.iter().find(|mode| mode.info().name == name).map(Arc::as_ref);
        found.ok_or_else(|| Error::internal(format!("there is no mode called {name:?}")))
    }
}

impl<M: Mode> AnyMode for HostedMode<M> {
    fn info(&self) -> &ModeInfo {
        &self.info
    }

    fn time_out<'a>(&self, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>> {
        games.time_out::<M>(id).boxed()
    }

    fn leave<'a>(
        &self,
        games: &'a Games,
        id: Uuid,
        player: &'a Player,
    ) -> BoxFuture<'a, Result<()>> {
        games.leave::<M>(id, player).boxed()
    }

    fn verify<'a>(&self, games: &'a Games, id: Uuid) -> BoxFuture<'a, Result<()>> {
        games.verify::<M>(id).boxed()
    }
}
