//! Every endpoint, in a folder for each feature: its handlers, the forms that they take and the
//! views that they give.

mod accounts;
mod administration;
mod challenges;
mod games;
mod ids;
mod lobby;
mod paging;
mod rankings;
mod saves;
pub(crate) mod soldados;

use std::sync::Arc;

use super::api::{Api, ApiBuilder, ModeSection, UnsoundApi};
use super::problem::Problem;
use crate::engine::Mode;
use crate::service::games::{HostedMode, Modes};

/// Declares routes that one mode has beside those of every mode.
pub(crate) type ExtraRoutes<M> = fn(&mut ModeSection<'_, M>);

/// One mode's part of the API.
pub(crate) struct ModeRoutes {
    name: &'static str,
    declare: Box<dyn Fn(&mut ApiBuilder)>,
    verify: fn(&[u8]) -> Result<String, Problem>,
}

impl ModeRoutes {
    pub fn new<M: Mode>(mode: Arc<HostedMode<M>>, extra: ExtraRoutes<M>) -> Self {
        let declare = Box::new(move |api: &mut ApiBuilder| {
            let section = &mut api.mode_section(Arc::clone(&mode));
            games::declare(section);
            saves::declare(section);
            lobby::declare(section);
            rankings::declare(section);
            challenges::declare(section);
            extra(section);
        });
        Self { name: M::NAME, declare, verify: saves::verify::<M> }
    }
}

pub(crate) fn api(modes: &Modes, mode_routes: &[ModeRoutes]) -> Result<Api, UnsoundApi> {
    let mut api = ApiBuilder::new(modes.infos().map(|mode| mode.name).collect());
    accounts::declare(&mut api.section("players", "Start here: sign up for a token.", ()));
    for ModeRoutes { declare, .. } in mode_routes {
        declare(&mut api);
    }
    let about = "Across the modes: what there is to play, your saves and your record.";
    let overview = &mut api.section("overview", about, Arc::new(modes.clone()));
    games::declare_overview(overview);
    rankings::declare_overview(overview);
    challenges::declare_overview(overview);
    administration::declare(&mut api.section("server", "For whoever runs the server.", ()));
    api.finish()
}

/// Replays an exported file of any of these modes. Gives a report, or the first thing that is wrong.
pub(crate) fn verify(mode_routes: &[ModeRoutes], file: &[u8]) -> Result<String, String> {
    let names: Vec<_> = mode_routes.iter().map(|mode| mode.name).collect();
    let name = saves::mode_of(file, &names).map_err(|problem| problem.to_string())?;
    let mode = mode_routes.iter().find(|mode| mode.name == name).ok_or(name)?;
    (mode.verify)(file).map_err(|problem| problem.to_string())
}
