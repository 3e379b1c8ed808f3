//! Creating, playing and finding games.

use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::engine::{Mode, Refusal};
use crate::http::api::{Api, Declaration};
use crate::http::call::{Call, IDEMPOTENT_REPLAYED};
use crate::http::problem::{Code, Problem};
use crate::http::reply::{self, Reply};
use crate::service::placeholder::{ModeAction, ModeSetup};
use crate::service::{
    ActionRequest, Answer, Game, GameOptions, HistoryItem, HistoryQuery, ModeInfo, SavedGamesQuery,
    modes,
};

#[derive(Deserialize, ToSchema)]
struct ActionQuery {
    /// Refuses the action as `stale_version` unless the game is at this version.
    #[schema(minimum = 0)]
    expected_version: Option<i64>,
}

pub(super) fn declare<M: Mode>(api: &mut Api) {
    let games = format!("/v1/{}/games", M::NAME);
    let new_game = new_game_schema(api);
    retriable(api.endpoint(Method::POST, &games, "create_game", "Create a game"))
        .description("An empty body takes the defaults.")
        .needs_token()
        .body_of(&new_game, M::SETUP_EXAMPLES)
        .returns_drawable::<Game<M>>(StatusCode::CREATED, "The new game")
        .response_header("Location", "The game's path")
        .leads_to(&["act", "get_game", "get_history"])
        .errors([Code::TOO_MANY_GAMES, Code::CORRUPT_SAVE])
        .to(create::<M>);

    let action = format!("{games}/{{id}}/actions");
    retriable(in_game(api.endpoint(Method::POST, &action, "act", "Take an action")))
        .description("Post any of the game's `legal_actions`. A refused action changes nothing.")
        .query::<ActionQuery>()
        .body::<ModeAction>(M::ACTION_EXAMPLES)
        .returns_drawable::<Game<M>>(StatusCode::OK, "The game after the action, which is on disk")
        .errors([Code::STALE_VERSION, Code::GAME_OVER])
        .errors(M::END_TURN.into_iter().flat_map(|_| [Code::NOT_STARTED, Code::NOT_YOUR_TURN]))
        .errors(M::Refusal::CODES.iter().copied().map(Code::conflict))
        .to(act::<M>);

    in_game(api.endpoint(Method::GET, &format!("{games}/{{id}}"), "get_game", "Resume a game"))
        .returns_drawable::<Game<M>>(StatusCode::OK, "The game as it stands")
        .to(resume::<M>);

    let item = api.schema::<HistoryItem<M>>();
    let page = api.page("History", &item);
    in_game(api.endpoint(
        Method::GET,
        &format!("{games}/{{id}}/history"),
        "get_history",
        "Look back",
    ))
    .query::<HistoryQuery>()
    .returns_json(StatusCode::OK, "Each version from 1, as your seat saw it", &page)
    .to(history::<M>);
}

pub(super) fn declare_overview(api: &mut Api, summaries: &[Value]) {
    let items = json!({"items": {"type": "array", "items": api.schema::<ModeInfo>()}});
    let list =
        api.named("Modes", json!({"type": "object", "required": ["items"], "properties": items}));
    api.endpoint(Method::GET, "/v1/modes", "list_modes", "What there is to play")
        .returns_json(StatusCode::OK, "The modes", &list)
        .to(async |_| reply::ok(&json!({"items": modes()})));

    let summary = api.named("GameSummary", json!({"oneOf": summaries}));
    let page = api.page("SavedGames", &summary);
    api.endpoint(Method::GET, "/v1/games", "list_games", "My saved games")
        .needs_token()
        .query::<SavedGamesQuery>()
        .returns_json(StatusCode::OK, "Your games, last played first", &page)
        .to(saved_games);
}

/// For a route about one game of the caller's.
pub(super) fn in_game(endpoint: Declaration<'_>) -> Declaration<'_> {
    endpoint.needs_token().id_of("The game's `id`").errors([Code::CORRUPT_SAVE])
}

fn retriable(endpoint: Declaration<'_>) -> Declaration<'_> {
    endpoint
        .idempotent()
        .response_header("Idempotent-Replayed", "`true` if an earlier try was accepted")
}

/// The mode's setup and the common options, as one flat object.
fn new_game_schema(api: &mut Api) -> Value {
    let parts = [api.schema::<ModeSetup>(), api.schema::<GameOptions>()];
    let properties = parts.iter().flat_map(|part| api.schemas.properties(part));
    let properties: Map<_, _> =
        properties.map(|property| (property.name, property.schema)).collect();
    api.named("NewGame", json!({"type": "object", "properties": properties}))
}

async fn create<M: Mode>(mut call: Call) -> Reply {
    let caller = call.caller().await?;
    let request = call.body().await?;
    let answer = call.service.create::<M>(&caller, request, call.idempotency_key()?).await?;
    let location = format!("/v1/{}/games/{}", M::NAME, answer.game.summary.id);
    answered(&call, HttpResponse::Created().insert_header((header::LOCATION, location)), &answer)
}

async fn act<M: Mode>(mut call: Call) -> Reply {
    let caller = call.service.recognize(call.token()?).await?;
    match read_action::<M>(&mut call).await {
        Ok(request) => answered(
            &call,
            &mut HttpResponse::Ok(),
            &call.service.act(&caller, call.id(), &request).await?,
        ),
        Err(bad_input) => {
            call.service.check_access::<M>(&caller, call.id()).await?;
            Err(bad_input)
        }
    }
}

async fn read_action<M: Mode>(call: &mut Call) -> Result<ActionRequest<M>, Problem> {
    let action = call.body().await?;
    let ActionQuery { expected_version } = call.query()?;
    Ok(ActionRequest { action, expected_version, idempotency_key: call.idempotency_key()? })
}

fn answered<M: Mode>(call: &Call, response: &mut HttpResponseBuilder, answer: &Answer<M>) -> Reply {
    if answer.replayed {
        response.insert_header((IDEMPOTENT_REPLAYED, "true"));
    }
    reply::negotiated(call, response, &answer.game)
}

async fn resume<M: Mode>(call: Call) -> Reply {
    let game = call.service.resume::<M>(&call.caller().await?, call.id()).await?;
    reply::negotiated(&call, &mut HttpResponse::Ok(), &game)
}

async fn history<M: Mode>(call: Call) -> Reply {
    reply::ok(&call.service.history::<M>(&call.caller().await?, call.id(), &call.query()?).await?)
}

async fn saved_games(call: Call) -> Reply {
    reply::ok(&call.service.saved_games(&call.caller().await?, &call.query()?).await?)
}
