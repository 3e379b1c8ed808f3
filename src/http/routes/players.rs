//! Accounts and tokens.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};

use crate::engine::Example;
use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::Code;
use crate::http::reply::{self, Reply};
use crate::service::{Player, Session, SignUp};

const ANA: Example = Example::new("name", "Just a name", r#"{"name":"Ana"}"#);
const BETO: Example = Example::new(
    "name_and_password",
    "A name and a password",
    r#"{"name":"Beto","password":"trajinera azul"}"#,
);

pub(super) fn declare(api: &mut Api) {
    api.endpoint(Method::POST, "/v1/players", "sign_up", "Sign up")
        .description("Copy the `token` into **Authorize**. Keep it: it is shown only once.")
        .body::<SignUp>(&[ANA, BETO])
        .returns::<Session>(StatusCode::CREATED, "The new player, with a token")
        .errors([Code::NAME_TAKEN])
        .to(sign_up);
    api.endpoint(Method::GET, "/v1/me", "get_me", "Who am I?")
        .needs_token()
        .returns::<Player>(StatusCode::OK, "The token's player")
        .to(me);
}

async fn sign_up(mut call: Call) -> Reply {
    let form = call.body().await?;
    reply::json(&mut HttpResponse::Created(), &call.service.sign_up(form).await?)
}

async fn me(call: Call) -> Reply {
    reply::ok(&call.caller().await?.player)
}
