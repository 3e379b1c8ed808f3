//! What there is to play, and what a client needs to offer a mode that it has never seen.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{BrowserFile, Mode, Setup};
use crate::http::api::{Json, Section};
use crate::http::browser::MODES_PATH;
use crate::http::context::Context;
use crate::http::problem::Problem;
use crate::schema::placeholders::AnyModeName;
use crate::schema::standalone_schema;
use crate::service;

#[derive(Serialize, ToSchema)]
struct Modes {
    items: Vec<ModeInfo>,
}

/// One of the games that this server hosts.
#[derive(Serialize, ToSchema)]
struct ModeInfo {
    #[schema(value_type = AnyModeName)]
    mode: &'static str,
    title: &'static str,
    description: &'static str,
    /// What its leaderboard can rank by.
    metrics: Vec<String>,
    default_metric: &'static str,
    abilities: ModeAbilities,
    browser: BrowserFiles,
}

/// Which of the routes that only some modes have it has.
#[derive(Serialize, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent fields of the API")]
struct ModeAbilities {
    /// Games between people: `lobby`, `invitation` and `join`.
    lobby: bool,
    queue: bool,
    ratings: bool,
    tournaments: bool,
    challenges: bool,
    daily: bool,
}

/// The paths of a mode's own files for the browser client. Each is null if it has none.
#[derive(Serialize, ToSchema)]
struct BrowserFiles {
    #[schema(required)]
    script: Option<String>,
    #[schema(required)]
    styles: Option<String>,
    #[schema(required)]
    words: Option<String>,
    #[schema(required)]
    cover: Option<String>,
}

/// How a mode is played.
#[derive(Serialize, ToSchema)]
struct ModeGuide {
    /// In Markdown.
    how_to_play: &'static str,
    /// The JSON Schema of its setup, with defaults and with no references.
    #[schema(value_type = Object)]
    setup_schema: Value,
    /// The same for its actions.
    #[schema(value_type = Object)]
    action_schema: Value,
    /// The fields of the setup that each player of a challenge may choose.
    personal_fields: &'static [&'static str],
}

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    api.endpoint(Method::GET, &format!("/v1/{}/guide", M::NAME), "get_guide", "How to play")
        .to(guide::<M>, "The instructions, and the schemas to build forms from");
}

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/modes", "list_modes", "What there is to play")
        .to(modes, "The modes");
}

async fn modes(context: Data<Context>) -> Result<Json<Modes>, Problem> {
    let items = context.service.modes.infos().map(|mode| ModeInfo::new(mode, &context.base_path));
    Ok(Json(Modes { items: items.collect() }))
}

async fn guide<M: Mode>(_: Data<Context>) -> Result<Json<ModeGuide>, Problem> {
    Ok(Json(ModeGuide {
        how_to_play: M::HOW_TO_PLAY,
        setup_schema: standalone_schema::<M::Setup>(),
        action_schema: standalone_schema::<M::Action>(),
        personal_fields: M::Setup::PERSONAL,
    }))
}

impl ModeInfo {
    fn new(mode: &service::ModeInfo, base_path: &str) -> Self {
        let service::Abilities { lobby, queue, challenges, daily } = mode.abilities;
        let path_of = |name| {
            mode.browser_file(name).map(|_| format!("{base_path}{MODES_PATH}/{}/{name}", mode.name))
        };
        Self {
            mode: mode.name,
            title: mode.title,
            description: mode.description,
            metrics: mode.metrics.clone(),
            default_metric: mode.default_metric,
            abilities: ModeAbilities {
                lobby,
                queue,
                ratings: queue,
                tournaments: queue,
                challenges,
                daily,
            },
            browser: BrowserFiles {
                script: path_of(BrowserFile::SCRIPT),
                styles: path_of(BrowserFile::STYLES),
                words: path_of(BrowserFile::WORDS),
                cover: path_of(BrowserFile::COVER),
            },
        }
    }
}
