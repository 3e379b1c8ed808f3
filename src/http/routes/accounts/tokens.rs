//! A player's own tokens.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Example;
use crate::http::api::{Body, Created, Json, MayManage, MayRead, NoContent, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::Problem;
use crate::http::routes::ids::TokenId;
use crate::http::routes::paging::{Page, PageItem, Paging};
use crate::schema::{Schemas, Scope};
use crate::service::{self, Caller, TokenRecord};
use crate::time::Time;

const EXAMPLES: &[Example] = &[
    Example::new("play", "For a program that plays", r#"{"label":"My bot","scope":"play"}"#),
    Example::new("read", "For one that only watches", r#"{"label":"Chat relay","scope":"read"}"#),
];

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::POST, "/v1/me/tokens", "create_token", "Make a token for a program")
        .examples(EXAMPLES)
        .to(create, "The new token");
    api.endpoint(Method::GET, "/v1/me/tokens", "list_tokens", "My tokens")
        .to(list, "Your tokens, newest first");
    api.endpoint(Method::DELETE, "/v1/me/tokens/{id}", "revoke_token", "Revoke a token")
        .to(revoke, "It no longer works, on any server");
}

/// A `full` token can do anything. `play` can do all but change the account or its tokens, and `read`
/// can only read and stream.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum TokenScope {
    Full,
    Play,
    Read,
}

/// `play` can do all but change the account or its tokens, and `read` can only read and stream.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ProgramScope {
    Play,
    Read,
}

/// A token for a program.
#[derive(Deserialize, ToSchema)]
struct TokenRequest {
    /// To know it by in your list of tokens.
    #[schema(max_length = 100)]
    label: Option<String>,
    scope: ProgramScope,
}

/// One of your tokens, without its secret.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct Token {
    id: Uuid,
    #[schema(required)]
    label: Option<String>,
    scope: TokenScope,
    created_at: Time,
    /// To within an hour. Null if no use is on record.
    #[schema(required)]
    last_used_at: Option<Time>,
    /// Whether this request was made with it.
    current: bool,
}

/// A new token, with its secret.
#[derive(Serialize, ToSchema)]
struct NewToken {
    #[serde(flatten)]
    details: Token,
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    token: String,
}

impl Token {
    pub fn new(token: TokenRecord, caller: &Caller) -> Self {
        let TokenRecord { id, label, scope, created_at, last_used_at, .. } = token;
        Self {
            id,
            label,
            scope: scope.into(),
            created_at,
            last_used_at,
            current: id == caller.token_id,
        }
    }
}

impl PageItem for Token {
    const PAGE: &'static str = "Tokens";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

impl From<service::TokenScope> for TokenScope {
    fn from(scope: service::TokenScope) -> Self {
        match scope {
            service::TokenScope::Full => Self::Full,
            service::TokenScope::Play => Self::Play,
            service::TokenScope::Read => Self::Read,
        }
    }
}

async fn create(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Body(TokenRequest { label, scope }): Body<TokenRequest>,
) -> Result<Created<Json<NewToken>>, Problem> {
    let scope = match scope {
        ProgramScope::Play => service::TokenScope::Play,
        ProgramScope::Read => service::TokenScope::Read,
    };
    let (record, token) =
        context.service.accounts.make_token(&caller, label.as_deref(), scope).await?;
    Ok(Created(Json(NewToken { details: Token::new(record, &caller), token })))
}

async fn list(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Token>>, Problem> {
    let page = context.service.accounts.tokens(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, |token| Token::new(token, &caller))))
}

async fn revoke(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Path(TokenId(id)): Path<TokenId>,
) -> Result<NoContent, Problem> {
    context.service.accounts.revoke_token(&caller, id).await?;
    Ok(NoContent)
}
