//! The two routes that only Guerra de Soldados has.

use actix_web::http::{Method, header};
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde_json::{Value, json};

use super::games::Game;
use super::ids::GameId;
use crate::http::api::{Declaration, Json, Parameter, Path, Reply, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::modes::soldados::{Card, PORTRAITS_PATH, Portrait, Soldados};
use crate::schema::Own;
use crate::service::UnconfirmedViewer;

const SVG: &str = "image/svg+xml";

pub(super) fn declare(api: &mut Section<'_>) {
    let cards = "/v1/soldados/games/{id}/soldiers/{soldier}";
    api.endpoint(Method::GET, cards, "get_soldier", "A soldier's card")
        .to(card, "The card, as in the game's view");
    let portraits = format!("{PORTRAITS_PATH}/{{file}}");
    api.endpoint(Method::GET, &portraits, "get_portrait", "A soldier's portrait")
        .to(portrait, "The whole figure");
}

async fn card(
    context: Data<Context>,
    viewer: UnconfirmedViewer,
    Path(GameId(id)): Path<GameId>,
    Path(Soldier(index)): Path<Soldier>,
) -> Result<Json<Own<Card>>, Problem> {
    let game = context.service.games.resume::<Soldados>(&viewer, id).await?;
    let game = Game::new(game, &context.base_path);
    let card = game.view.zip(index).and_then(|(view, index)| view.soldiers.into_iter().nth(index));
    Ok(Json(Own(
        card.ok_or_else(|| Problem::new(Code::NOT_FOUND, "Soldiers' ids run from 0 to 19."))?
    )))
}

async fn portrait(Path(PortraitFile(portrait)): Path<PortraitFile>) -> Result<Portrait, Problem> {
    let missing = "There is no such portrait. Use the path on a soldier's card.";
    portrait.ok_or_else(|| Problem::new(Code::NOT_FOUND, missing))
}

struct Soldier(Option<usize>);

impl Parameter for Soldier {
    const NAME: &'static str = "soldier";
    const DESCRIPTION: &'static str = "The soldier's `id`";

    fn schema() -> Value {
        json!({"type": "integer", "minimum": 0, "maximum": 19, "example": 0})
    }

    fn parse(text: &str) -> Self {
        Self(text.parse().ok())
    }
}

struct PortraitFile(Option<Portrait>);

impl Parameter for PortraitFile {
    const NAME: &'static str = "file";
    const DESCRIPTION: &'static str = "The end of a card's `portrait`";

    fn schema() -> Value {
        json!({"type": "string", "example": "blue-0-1.svg"})
    }

    fn parse(text: &str) -> Self {
        Self(Portrait::from_file_name(text))
    }
}

impl Reply for Portrait {
    fn declare(endpoint: &mut Declaration<'_>) {
        endpoint.content(SVG, &json!({"type": "string"}));
    }

    fn respond(
        self,
        _: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header((header::CACHE_CONTROL, "public, max-age=86400"));
        Ok(response.content_type(SVG).body(self.draw()))
    }
}
