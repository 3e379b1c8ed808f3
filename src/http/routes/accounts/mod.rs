//! Accounts and tokens.

mod forms;
mod tokens;
mod views;

use std::net::IpAddr;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::{AccountChange, Erasure, LogIn, PlayerQuery, SignUp};
pub(super) use self::tokens::Token;
use self::views::Account;
pub(super) use self::views::{Player, Session, Storage};
use super::paging::Page;
use crate::engine::Example;
use crate::http::api::{
    Body, ChargedAddress, Created, IdempotencyKey, Json, MayLeave, MayManage, MayRead, NoContent,
    Query, Retried, Section,
};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::service::accounts::{self, ChangeRequest, log_in_key};
use crate::service::{self, Caller, Error};

const ANA: Example = Example::new("name", "Just a name", r#"{"name":"Ana"}"#);
const BETO: Example = Example::new(
    "name_and_password",
    "A name and a password",
    r#"{"name":"Beto","password":"trajinera azul"}"#,
);
const PASSWORD: Example = Example::new(
    "password",
    "Set a password",
    r#"{"password":"trajinera verde","current_password":"trajinera azul"}"#,
);
const ERASURE: Example =
    Example::new("password", "With your password", r#"{"current_password":"trajinera azul"}"#);
const RENAME: Example = Example::new("rename", "Change your name", r#"{"name":"Ana María"}"#);

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::POST, "/v1/players", "sign_up", "Sign up")
        .description("Copy the `token` into **Authorize**. Keep it: it is shown only once. To be able to retry for an hour, send a random `Idempotency-Key` of at least 16 characters, and keep it as secret as the token.")
        .examples(&[ANA, BETO])
        .errors([Code::NAME_TAKEN, Code::INVITE_REQUIRED, Code::INVITE_INVALID, Code::SIGN_UPS_CLOSED])
        .to(sign_up, "The new player, with a token");
    api.endpoint(Method::GET, "/v1/players", "find_player", "Find a player by name")
        .to(find, "A list of the one player with that name, or of none");
    api.endpoint(Method::POST, "/v1/tokens", "log_in", "Log in")
        .description(
            "Gives another token, to resume on another device. Your other tokens go on working.",
        )
        .examples(&[BETO])
        .errors([Code::UNAUTHORIZED, Code::SUSPENDED])
        .to(log_in, "The player, with a new token");
    api.endpoint(Method::DELETE, "/v1/tokens/current", "log_out", "Log out")
        .to(log_out, "This token is revoked");
    api.endpoint(Method::GET, "/v1/me", "get_me", "Who am I?").to(me, "The token's player");
    api.endpoint(Method::PATCH, "/v1/me", "change_me", "Change my account")
        .examples(&[PASSWORD, RENAME])
        .errors([
            Code::NAME_TAKEN,
            Code::NAME_LOCKED,
            Code::PASSWORD_REQUIRED,
            Code::WRONG_PASSWORD,
        ])
        .to(change, "The player, changed");
    api.endpoint(Method::DELETE, "/v1/me", "erase_me", "Erase my account")
        .description("Erases your solo games and your standings, and quits your games with others.")
        .examples(&[ERASURE])
        .errors([Code::PASSWORD_REQUIRED, Code::WRONG_PASSWORD])
        .to(erase, "The account is gone");
    tokens::declare(api);
}

async fn sign_up(
    context: Data<Context>,
    _: ChargedAddress,
    Body(SignUp { name, invite, password, program }): Body<SignUp>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Created<Retried<Json<Session>>>, Problem> {
    let request = accounts::SignUp { name, password, invite, is_program: program, idempotency_key };
    let (session, replayed) = context.service.accounts.sign_up(context.sign_ups, request).await?;
    Ok(Created(Retried { replayed, reply: Json(session.into()) }))
}

async fn find(
    context: Data<Context>,
    Query(query): Query<PlayerQuery>,
) -> Result<Json<Page<Player>>, Problem> {
    let items = context.service.accounts.find(&query.name).await?.into_iter().collect();
    Ok(Json(Page::of(service::Page { items, next: None }, Player::from)))
}

async fn log_in(
    context: Data<Context>,
    ChargedAddress(address): ChargedAddress,
    Body(form): Body<LogIn>,
) -> Result<Created<Json<Session>>, Problem> {
    let (failures, attempt) = (&context.limits.failed_log_ins, (address, log_in_key(&form.name)?));
    failures.spend(&attempt)?;
    let session = context.service.accounts.log_in(&form.name, &form.password).await?;
    failures.forgive(&attempt);
    Ok(Created(Json(session.into())))
}

async fn log_out(context: Data<Context>, MayLeave(caller): MayLeave) -> Result<NoContent, Problem> {
    context.service.accounts.log_out(&caller).await?;
    Ok(NoContent)
}

async fn me(context: Data<Context>, MayRead(caller): MayRead) -> Result<Json<Account>, Problem> {
    let storage = context.service.quotas.storage_of(&caller.player).await?;
    Ok(Json(Account::new(caller, storage, &context.service.accounts)))
}

async fn change(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Body(AccountChange { name, password, current_password, program }): Body<AccountChange>,
    ChargedAddress(address): ChargedAddress,
) -> Result<Json<Account>, Problem> {
    let (accounts, storage) =
        (&context.service.accounts, context.service.quotas.storage_of(&caller.player).await?);
    let needs_password = password.is_some() && accounts.needs_current_password(&caller);
    let changing = accounts
        .change(&caller, ChangeRequest { name, password, current_password, is_program: program });
    let changed = if needs_password {
        as_a_log_in(&context, address, &caller, changing).await?
    } else {
        changing.await?
    };
    Ok(Json(Account::new(changed, storage, accounts)))
}

async fn erase(
    context: Data<Context>,
    MayLeave(caller): MayLeave,
    Body(Erasure { current_password }): Body<Erasure>,
    ChargedAddress(address): ChargedAddress,
) -> Result<NoContent, Problem> {
    let erasing = context.service.accounts.erase(&caller, current_password.as_deref());
    as_a_log_in(&context, address, &caller, erasing).await.map(|()| NoContent)
}

/// Runs work that checks `current_password`. A missing or wrong one counts as a failed log-in.
async fn as_a_log_in<T>(
    context: &Context,
    address: IpAddr,
    caller: &Caller,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Problem> {
    // A name from an older version may not be valid today.
    let attempt = (address, log_in_key(&caller.player.name).unwrap_or_default());
    let limits = &context.limits;
    limits.wrong_passwords.spend(&caller.player.id)?;
    limits.failed_log_ins.spend(&attempt)?;
    let done = work.await?;
    limits.wrong_passwords.forgive(&caller.player.id);
    limits.failed_log_ins.forgive(&attempt);
    Ok(done)
}
