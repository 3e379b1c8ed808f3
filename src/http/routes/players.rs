//! Accounts and tokens.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};

use crate::engine::Example;
use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::Code;
use crate::http::reply::{self, Reply};
use crate::service::{AccountChange, LogIn, Player, Session, SignUp};

const ANA: Example = Example::new("name", "Just a name", r#"{"name":"Ana"}"#);
const BETO: Example = Example::new(
    "name_and_password",
    "A name and a password",
    r#"{"name":"Beto","password":"trajinera azul"}"#,
);
const PASSWORD: Example =
    Example::new("password", "Set a password", r#"{"password":"trajinera verde"}"#);
const RENAME: Example = Example::new("rename", "Change your name", r#"{"name":"Ana María"}"#);

pub(super) fn declare(api: &mut Api) {
    api.endpoint(Method::POST, "/v1/players", "sign_up", "Sign up")
        .description("Copy the `token` into **Authorize**. Keep it: it is shown only once.")
        .body::<SignUp>(&[ANA, BETO])
        .returns::<Session>(StatusCode::CREATED, "The new player, with a token")
        .errors([Code::NAME_TAKEN])
        .to(sign_up);
    api.endpoint(Method::POST, "/v1/tokens", "log_in", "Log in")
        .description(
            "Gives another token, to resume on another device. Your other tokens go on working.",
        )
        .body::<LogIn>(&[BETO])
        .returns::<Session>(StatusCode::CREATED, "The player, with a new token")
        .errors([Code::UNAUTHORIZED])
        .to(log_in);
    api.endpoint(Method::DELETE, "/v1/tokens/current", "log_out", "Log out")
        .needs_token()
        .reads_body()
        .returns_empty(StatusCode::NO_CONTENT, "This token is revoked")
        .to(log_out);
    api.endpoint(Method::GET, "/v1/me", "get_me", "Who am I?")
        .needs_token()
        .returns::<Player>(StatusCode::OK, "The token's player")
        .to(async |call| reply::ok(&call.caller().await?.player));
    api.endpoint(Method::PATCH, "/v1/me", "change_me", "Change my name or password")
        .needs_token()
        .body::<AccountChange>(&[PASSWORD, RENAME])
        .returns::<Player>(StatusCode::OK, "The player, changed")
        .errors([Code::NAME_TAKEN])
        .to(change);
    api.endpoint(Method::DELETE, "/v1/me", "erase_me", "Erase my account")
        .description("Erases your solo games and your standings, and quits your games with others.")
        .needs_token()
        .reads_body()
        .returns_empty(StatusCode::NO_CONTENT, "The account is gone")
        .to(erase);
}

async fn sign_up(mut call: Call) -> Reply {
    call.context.limits.entries.spend(&call.address())?;
    let form = call.body().await?;
    reply::json(&mut HttpResponse::Created(), &call.service.sign_up(form).await?)
}

async fn log_in(mut call: Call) -> Reply {
    call.context.limits.entries.spend(&call.address())?;
    let form: LogIn = call.body().await?;
    let (failures, attempt) =
        (&call.context.limits.failed_log_ins, (call.address(), form.folded_name()?));
    failures.spend(&attempt)?;
    let session = call.service.log_in(&form).await?;
    failures.forgive(&attempt);
    reply::json(&mut HttpResponse::Created(), &session)
}

async fn log_out(mut call: Call) -> Reply {
    let caller = call.caller().await?;
    call.no_body().await?;
    call.service.log_out(&caller).await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn change(mut call: Call) -> Reply {
    let (caller, form) = (call.caller().await?, call.body().await?);
    call.context.limits.entries.spend(&call.address())?;
    reply::ok(&call.service.change_account(&caller, form).await?)
}

async fn erase(mut call: Call) -> Reply {
    let caller = call.caller().await?;
    call.no_body().await?;
    call.service.erase(&caller.player).await?;
    Ok(HttpResponse::NoContent().finish())
}
