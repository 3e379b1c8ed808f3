//! What the server does to a game whose mode it knows only by name.

use std::marker::PhantomData;
use std::sync::LazyLock;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use uuid::Uuid;

use super::{Error, Player, Result, Service};
use crate::catalog::{ModeVisitor, for_each_mode};
use crate::engine::Mode;

pub(super) trait Chores: Send + Sync {
    fn time_out<'a>(&self, service: &'a Service, game: Uuid) -> BoxFuture<'a, Result<()>>;
    fn leave<'a>(
        &self,
        service: &'a Service,
        game: Uuid,
        player: &'a Player,
    ) -> BoxFuture<'a, Result<()>>;
    fn verify<'a>(&self, service: &'a Service, game: Uuid) -> BoxFuture<'a, Result<()>>;
}

struct For<M>(PhantomData<M>);

impl<M: Mode> Chores for For<M> {
    fn time_out<'a>(&self, service: &'a Service, game: Uuid) -> BoxFuture<'a, Result<()>> {
        service.time_out::<M>(game).boxed()
    }

    fn leave<'a>(
        &self,
        service: &'a Service,
        game: Uuid,
        player: &'a Player,
    ) -> BoxFuture<'a, Result<()>> {
        service.leave::<M>(game, player).boxed()
    }

    fn verify<'a>(&self, service: &'a Service, game: Uuid) -> BoxFuture<'a, Result<()>> {
        service.verify::<M>(game).boxed()
    }
}

#[derive(Default)]
struct ByName(Vec<(&'static str, Box<dyn Chores>)>);

impl ModeVisitor for ByName {
    fn visit<M: Mode>(&mut self) {
        self.0.push((M::NAME, Box::new(For::<M>(PhantomData))));
    }
}

pub(super) fn of(mode: &str) -> Result<&'static dyn Chores> {
    static ALL: LazyLock<ByName> = LazyLock::new(|| {
        let mut all = ByName::default();
        for_each_mode(&mut all);
        all
    });
    let found = ALL.0.iter().find(|(name, _)| *name == mode).map(|(_, chores)| chores.as_ref());
    found.ok_or_else(|| Error::internal(format!("there is no mode called {mode:?}")))
}
