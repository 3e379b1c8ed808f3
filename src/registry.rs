//! The modes that a server hosts. Routes, documentation, leaderboards and the conformance tests
//! all follow from this list.

use std::sync::Arc;

use crate::engine::Mode;
use crate::http::routes::{self, ExtraRoutes, ModeRoutes};
use crate::http::{Api, UnsoundApi};
use crate::modes;
use crate::service::games::{HostedMode, Modes};

pub(crate) fn every_mode() -> Registry {
    Registry::default()
        .host::<modes::vecindad::Vecindad>()
        .host_with::<modes::soldados::Soldados>(routes::soldados::declare)
        .host::<modes::xochimilco::Xochimilco>()
}

/// Each mode once, as each layer needs it.
#[derive(Default)]
pub(crate) struct Registry {
    modes: Modes,
    routes: Vec<ModeRoutes>,
    #[cfg(test)]
    pub suites: Vec<crate::conformance::Suite>,
}

impl Registry {
    pub fn host<M: Mode>(self) -> Self {
        self.host_with::<M>(|_| {})
    }

    fn host_with<M: Mode>(mut self, extra_routes: ExtraRoutes<M>) -> Self {
        let mode = Arc::new(HostedMode::<M>::new());
        self.modes.add(Arc::clone(&mode));
        self.routes.push(ModeRoutes::new(mode, extra_routes));
        #[cfg(test)]
        self.suites.push(crate::conformance::suite::<M>);
        self
    }

    pub fn modes(&self) -> Modes {
        self.modes.clone()
    }

    pub fn verify(&self, file: &[u8]) -> Result<String, String> {
        routes::verify(&self.routes, file)
    }

    pub fn api(&self) -> Result<Api, UnsoundApi> {
        routes::api(&self.modes, &self.routes)
    }
}
