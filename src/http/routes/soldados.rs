//! The two routes that only Guerra de Soldados has.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode, header};
use serde_json::json;

use super::games::in_game;
use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::{Code, Problem};
use crate::http::reply::{self, Reply};
use crate::modes::soldados::{Card, PORTRAITS_PATH, Portrait, Soldados};

const SVG: &str = "image/svg+xml";

pub(super) fn declare(api: &mut Api) {
    api.mode_section::<Soldados>();
    let card_schema = api.mode_schema::<Card>();
    let path = "/v1/soldados/games/{id}/soldiers/{soldier}";
    in_game(api.endpoint(Method::GET, path, "get_soldier", "A soldier's card"))
        .path_parameter(
            "soldier",
            "The soldier's `id`",
            &json!({"type": "integer", "minimum": 0, "maximum": 19, "example": 0}),
        )
        .returns_json(StatusCode::OK, "The card, as in the game's view", &card_schema)
        .to(card);
    api.endpoint(
        Method::GET,
        &format!("{PORTRAITS_PATH}/{{file}}"),
        "get_portrait",
        "A soldier's portrait",
    )
    .path_parameter(
        "file",
        "The end of a card's `portrait`",
        &json!({"type": "string", "example": "blue-0-1.svg"}),
    )
    .returns_empty(StatusCode::OK, "The whole figure")
    .content(SVG, &json!({"type": "string"}))
    .to(async |call| portrait(&call));
}

async fn card(call: Call) -> Reply {
    let game = call.service.resume::<Soldados>(&call.caller().await?, call.id()).await?;
    let index = call.path("soldier").parse::<usize>().ok();
    let card = game.view.as_ref().zip(index).and_then(|(view, index)| view.soldiers.get(index));
    reply::ok(card.ok_or_else(|| Problem::new(Code::NOT_FOUND, "Soldiers' ids run from 0 to 19."))?)
}

fn portrait(call: &Call) -> Reply {
    let missing = || {
        Problem::new(
            Code::NOT_FOUND,
            "There is no such portrait. Use the path on a soldier's card.",
        )
    };
    let portrait = Portrait::from_file_name(call.path("file")).ok_or_else(missing)?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, "public, max-age=86400"));
    Ok(response.content_type(SVG).body(portrait.draw()))
}
