//! The modes that a server hosts. Its routes, documentation and leaderboards follow from this list.

use crate::engine::Mode;
use crate::http::routes::{self, ModeRoutes};
use crate::http::{Api, UnsoundApi};
use crate::save_file::{self, Verifier};
use crate::service::games::Modes;

/// The hosted modes, in the form that each layer needs.
#[derive(Default)]
pub(crate) struct Registry {
    modes: Modes,
    routes: Vec<ModeRoutes>,
    verifiers: Vec<Verifier>,
}

/// A mistake by whoever wrote the server's `main` or one of its modes.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotHost {
    #[error("no mode is hosted; call `host` before `run`")]
    Nothing,
    #[error("the mode {name:?} cannot be hosted: {cause}")]
    Mode { name: &'static str, cause: &'static str },
    #[error(transparent)]
    Api(#[from] UnsoundApi),
}

impl Registry {
    pub fn host<M: Mode>(mut self) -> Self {
        self.modes.add::<M>();
        self.routes.push(ModeRoutes::of::<M>());
        self.verifiers.push(Verifier::of::<M>());
        self
    }

    pub fn modes(&self) -> Modes {
        self.modes.clone()
    }

    pub fn verify(&self, file: &[u8]) -> Result<String, String> {
        save_file::verify(&self.verifiers, file).map_err(|cause| cause.to_string())
    }

    pub fn api(&self) -> Result<Api, CannotHost> {
        if self.routes.is_empty() {
            return Err(CannotHost::Nothing);
        }
        for mode in self.modes.infos() {
            let is_repeated =
                self.modes.infos().filter(|other| other.name == mode.name).count() > 1;
            if let Some(cause) =
                mode.mistake().or(is_repeated.then_some("two modes have that NAME"))
            {
                return Err(CannotHost::Mode { name: mode.name, cause });
            }
        }
        Ok(routes::api(&self.routes)?)
    }
}
