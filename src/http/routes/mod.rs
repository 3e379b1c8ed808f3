//! Every endpoint, in a folder for each feature: its handlers, the forms that they take and the
//! views that they give.

mod accounts;
mod administration;
mod challenges;
mod games;
mod ids;
mod lobby;
mod modes;
mod paging;
mod rankings;
mod saves;
mod soldados;

use std::any::TypeId;

use super::api::{Api, ApiBuilder, UnsoundApi};
use super::problem::Problem;
use crate::engine::Mode;
use crate::modes::Soldados;
use crate::service::ModeInfo;

/// One mode's part of the API.
pub(crate) struct ModeRoutes {
    name: &'static str,
    declare: fn(&mut ApiBuilder),
    verify: fn(&[u8]) -> Result<String, Problem>,
}

impl ModeRoutes {
    pub fn of<M: Mode>() -> Self {
        Self { name: M::NAME, declare: declare_mode::<M>, verify: saves::verify::<M> }
    }
}

fn declare_mode<M: Mode>(api: &mut ApiBuilder) {
    let section = &mut api.mode_section::<M>(&ModeInfo::of::<M>().metrics);
    games::declare::<M>(section);
    saves::declare::<M>(section);
    lobby::declare::<M>(section);
    rankings::declare::<M>(section);
    challenges::declare::<M>(section);
    modes::declare::<M>(section);
    // The library gives modes no way to add routes, and only this one has any.
    if TypeId::of::<M>() == TypeId::of::<Soldados>() {
        soldados::declare(section);
    }
}

pub(crate) fn api(hosted: &[ModeRoutes]) -> Result<Api, UnsoundApi> {
    let mut api = ApiBuilder::new(hosted.iter().map(|mode| mode.name).collect());
    accounts::declare(&mut api.section("players", "Start here: sign up for a token."));
    for ModeRoutes { declare, .. } in hosted {
        declare(&mut api);
    }
    let about = "Across the modes: what there is to play, your saves and your record.";
    let overview = &mut api.section("overview", about);
    modes::declare_overview(overview);
    games::declare_overview(overview);
    rankings::declare_overview(overview);
    challenges::declare_overview(overview);
    administration::declare(&mut api.section("server", "For whoever runs the server."));
    api.finish()
}

/// Replays an exported file of any of these modes. Gives a report, or the first thing that is wrong.
pub(crate) fn verify(mode_routes: &[ModeRoutes], file: &[u8]) -> Result<String, String> {
    let names: Vec<_> = mode_routes.iter().map(|mode| mode.name).collect();
    let name = saves::mode_of(file, &names).map_err(|problem| problem.to_string())?;
    let mode = mode_routes.iter().find(|mode| mode.name == name).ok_or(name)?;
    (mode.verify)(file).map_err(|problem| problem.to_string())
}
