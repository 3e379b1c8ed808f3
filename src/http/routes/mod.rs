//! Every endpoint, in a folder for each feature: its handlers, the forms that they take and the
//! views that they give.

mod accounts;
mod administration;
mod challenges;
mod games;
mod ids;
mod lobby;
mod moderation;
mod modes;
mod offers;
mod paging;
mod personal_data;
mod rankings;
mod saves;
mod soldados;
mod tournaments;
mod webhooks;

use std::any::TypeId;

use super::api::{Api, ApiBuilder, UnsoundApi};
use crate::engine::Mode;
use crate::modes::Soldados;
use crate::service::ModeInfo;

/// One mode's part of the API.
pub(crate) struct ModeRoutes {
    name: &'static str,
    declare: fn(&mut ApiBuilder),
}

impl ModeRoutes {
    pub fn of<M: Mode>() -> Self {
        Self { name: M::NAME, declare: declare_mode::<M> }
    }
}

fn declare_mode<M: Mode>(api: &mut ApiBuilder) {
    let section = &mut api.mode_section::<M>(&ModeInfo::of::<M>().metrics);
    games::declare::<M>(section);
    saves::declare::<M>(section);
    lobby::declare::<M>(section);
    offers::declare::<M>(section);
    rankings::declare::<M>(section);
    challenges::declare::<M>(section);
    tournaments::declare::<M>(section);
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
    lobby::declare_overview(overview);
    rankings::declare_overview(overview);
    challenges::declare_overview(overview);
    tournaments::declare_overview(overview);
    webhooks::declare(overview);
    personal_data::declare(overview);
    moderation::declare(
        &mut api.section("admin", "For admins, whom `tablero player admin NAME` appoints."),
    );
    administration::declare(&mut api.section("server", "For whoever runs the server."));
    api.finish()
}
