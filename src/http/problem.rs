//! Errors as RFC 9457 problem documents.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use super::headers::IDEMPOTENCY_KEY;
use super::json::json_line;
use crate::engine::{Figures, Tenths};
use crate::schema::input::InputError;
use crate::service::Error;

pub(super) const PROBLEM_JSON: &str = "application/problem+json";

/// A kind of error: its status, and the name that programs know it by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Code(pub StatusCode, pub &'static str);

impl Code {
    pub const MALFORMED_JSON: Self = Self(StatusCode::BAD_REQUEST, "malformed_json");
    pub const UNAUTHORIZED: Self = Self(StatusCode::UNAUTHORIZED, "unauthorized");
    pub const READ_ONLY: Self = Self(StatusCode::FORBIDDEN, "read_only");
    pub const FORBIDDEN: Self = Self(StatusCode::FORBIDDEN, "forbidden");
    pub const INSUFFICIENT_SCOPE: Self = Self(StatusCode::FORBIDDEN, "insufficient_scope");
    pub const SUSPENDED: Self = Self(StatusCode::FORBIDDEN, "suspended");
    pub const PASSWORD_REQUIRED: Self = Self(StatusCode::FORBIDDEN, "password_required");
    pub const WRONG_PASSWORD: Self = Self(StatusCode::FORBIDDEN, "wrong_password");
    pub const NOT_INVITED: Self = Self(StatusCode::FORBIDDEN, "not_invited");
    pub const BLOCKED_BY_PLAYER: Self = Self(StatusCode::FORBIDDEN, "blocked_by_player");
    pub const NAME_LOCKED: Self = Self(StatusCode::FORBIDDEN, "name_locked");
    pub const INVITE_REQUIRED: Self = Self(StatusCode::FORBIDDEN, "invite_required");
    pub const INVITE_INVALID: Self = Self(StatusCode::FORBIDDEN, "invite_invalid");
    pub const SIGN_UPS_CLOSED: Self = Self(StatusCode::FORBIDDEN, "sign_ups_closed");
    pub const WEBHOOKS_OFF: Self = Self(StatusCode::FORBIDDEN, "webhooks_off");
    pub const NOT_FOUND: Self = Self(StatusCode::NOT_FOUND, "not_found");
    pub const METHOD_NOT_ALLOWED: Self = Self(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed");
    pub const REQUEST_TIMEOUT: Self = Self(StatusCode::REQUEST_TIMEOUT, "request_timeout");
    pub const NAME_TAKEN: Self = Self::conflict("name_taken");
    pub const STALE_VERSION: Self = Self::conflict("stale_version");
    pub const GAME_OVER: Self = Self::conflict("game_over");
    pub const NOT_YOUR_TURN: Self = Self::conflict("not_your_turn");
    pub const NOT_STARTED: Self = Self::conflict("not_started");
    pub const GAME_FULL: Self = Self::conflict("game_full");
    pub const NOTHING_TO_UNDO: Self = Self::conflict("nothing_to_undo");
    pub const TOO_MANY_UNDOS: Self = Self::conflict("too_many_undos");
    pub const TOO_MANY_JOINS: Self = Self::conflict("too_many_joins");
    pub const OFFER_NOT_ALLOWED: Self = Self::conflict("offer_not_allowed");
    pub const OFFER_DECLINED: Self = Self::conflict("offer_declined");
    pub const TOO_MANY_OFFERS: Self = Self::conflict("too_many_offers");
    pub const TOO_MANY_BLOCKS: Self = Self::conflict("too_many_blocks");
    pub const TOO_MANY_GAMES: Self = Self::conflict("too_many_games");
    pub const STORAGE_FULL: Self = Self::conflict("storage_full");
    pub const STILL_SECRET: Self = Self::conflict("still_secret");
    pub const NOT_SOLO: Self = Self::conflict("not_solo");
    pub const TOO_MANY_CHALLENGES: Self = Self::conflict("too_many_challenges");
    pub const ALREADY_PLAYED: Self = Self::conflict("already_played");
    pub const CHALLENGE_NOT_OPEN: Self = Self(StatusCode::CONFLICT, "challenge_not_open");
    pub const CHALLENGE_CLOSED: Self = Self::conflict("challenge_closed");
    pub const TOO_MANY_TOURNAMENTS: Self = Self::conflict("too_many_tournaments");
    pub const TOURNAMENT_FULL: Self = Self::conflict("tournament_full");
    pub const TOO_FEW_PLAYERS: Self = Self::conflict("too_few_players");
    pub const TOURNAMENT_STARTED: Self = Self::conflict("tournament_started");
    pub const TOURNAMENT_OVER: Self = Self::conflict("tournament_over");
    pub const NOT_FINISHED: Self = Self::conflict("not_finished");
    pub const NO_REMATCH: Self = Self::conflict("no_rematch");
    pub const PRECONDITION_FAILED: Self =
        Self(StatusCode::PRECONDITION_FAILED, "precondition_failed");
    pub const BODY_TOO_LARGE: Self = Self(StatusCode::PAYLOAD_TOO_LARGE, "body_too_large");
    pub const INVALID_REQUEST: Self = Self(StatusCode::UNPROCESSABLE_ENTITY, "invalid_request");
    pub const KEY_REUSED: Self = Self(StatusCode::UNPROCESSABLE_ENTITY, "key_reused");
    pub const QUEUE_COOLDOWN: Self = Self(StatusCode::TOO_MANY_REQUESTS, "queue_cooldown");
    pub const RATE_LIMITED: Self = Self(StatusCode::TOO_MANY_REQUESTS, "rate_limited");
    pub const INTERNAL: Self = Self(StatusCode::INTERNAL_SERVER_ERROR, "internal");
    pub const CORRUPT_SAVE: Self = Self(StatusCode::INTERNAL_SERVER_ERROR, "corrupt_save");
    pub const UNAVAILABLE: Self = Self(StatusCode::SERVICE_UNAVAILABLE, "unavailable");

    pub const fn conflict(name: &'static str) -> Self {
        Self(StatusCode::CONFLICT, name)
    }

    pub fn of(error: &Error) -> Self {
        match error {
            Error::UnknownToken | Error::WrongPassword => Self::UNAUTHORIZED,
            Error::ReadOnly => Self::READ_ONLY,
            Error::NotInvited | Error::NotInvitedToTournament => Self::NOT_INVITED,
            Error::ChallengeNotOpen(_) => Self::CHALLENGE_NOT_OPEN,
            Error::NotAdmin
            | Error::NotTheMaker
            | Error::NotTournamentMaker
            | Error::ForTheOperator(_) => Self::FORBIDDEN,
            Error::InsufficientScope { .. } => Self::INSUFFICIENT_SCOPE,
            Error::Suspended { .. } => Self::SUSPENDED,
            Error::PasswordRequired => Self::PASSWORD_REQUIRED,
            Error::WrongCurrentPassword => Self::WRONG_PASSWORD,
            Error::NameLocked => Self::NAME_LOCKED,
            Error::InviteRequired => Self::INVITE_REQUIRED,
            Error::InviteInvalid(_) => Self::INVITE_INVALID,
            Error::WebhooksOff => Self::WEBHOOKS_OFF,
            Error::SignUpsClosed => Self::SIGN_UPS_CLOSED,
            Error::NoSuchGame(_)
            | Error::NoSuchToken
            | Error::NoSuchInvite
            | Error::NoSuchChallenge(_)
            | Error::NoSuchTournament(_)
            | Error::NoSuchTournamentGame
            | Error::DayToCome { .. }
            | Error::NoSuchVersion { .. }
            | Error::NoSuchInvitation(_)
            | Error::NotAwaited
            | Error::NoWebhook
            | Error::NoSuchPlayer
            | Error::NoSuchName
            | Error::NotOnBoard => Self::NOT_FOUND,
            Error::Invalid { .. } | Error::GuessableKey(_) => Self::INVALID_REQUEST,
            Error::NameTaken | Error::InviteNameTaken(_) => Self::NAME_TAKEN,
            Error::StaleVersion { .. } => Self::STALE_VERSION,
            Error::Changed => Self::PRECONDITION_FAILED,
            Error::GameOver | Error::TooLateToUndo => Self::GAME_OVER,
            Error::NotYourTurn(_) | Error::NoMoreTurns => Self::NOT_YOUR_TURN,
            Error::NotStarted => Self::NOT_STARTED,
            Error::GameFull => Self::GAME_FULL,
            Error::Blocked(_) => Self::BLOCKED_BY_PLAYER,
            Error::TooManyBlocks(_) => Self::TOO_MANY_BLOCKS,
            Error::NoOneToAgree | Error::NoPauseInATournament => Self::OFFER_NOT_ALLOWED,
            Error::OfferDeclined => Self::OFFER_DECLINED,
            Error::TooManyOffers(_) => Self::TOO_MANY_OFFERS,
            Error::NothingToUndo => Self::NOTHING_TO_UNDO,
            Error::TooManyUndos(_) => Self::TOO_MANY_UNDOS,
            Error::TooManyJoins(_) => Self::TOO_MANY_JOINS,
            Error::StillSecret | Error::UndoWouldCheat => Self::STILL_SECRET,
            Error::NotSolo => Self::NOT_SOLO,
            Error::TooManyChallenges(_) | Error::TooManyChallengesInADay(_) => {
                Self::TOO_MANY_CHALLENGES
            }
            Error::AlreadyPlayed | Error::ChallengePlayed => Self::ALREADY_PLAYED,
            Error::ChallengeClosed(_) => Self::CHALLENGE_CLOSED,
            Error::TooManyTournaments(_) | Error::TooManyTournamentsInADay(_) => {
                Self::TOO_MANY_TOURNAMENTS
            }
            Error::TournamentFull(_) => Self::TOURNAMENT_FULL,
            Error::TooFewPlayers(_) => Self::TOO_FEW_PLAYERS,
            Error::TournamentStarted => Self::TOURNAMENT_STARTED,
            Error::TournamentOver => Self::TOURNAMENT_OVER,
            Error::NotFinished => Self::NOT_FINISHED,
            Error::NoRematch => Self::NO_REMATCH,
            Error::TooManyStreams(_) | Error::TooManyReplays | Error::WebhookTestUnderWay => {
                Self::RATE_LIMITED
            }
            Error::TooManyGames(_) => Self::TOO_MANY_GAMES,
            Error::StorageFull { .. } => Self::STORAGE_FULL,
            Error::Refused { code, .. } => Self::conflict(code),
            Error::KeyReused => Self::KEY_REUSED,
            Error::CorruptSave { .. } | Error::UnknownRules { .. } => Self::CORRUPT_SAVE,
            Error::Unavailable(_) | Error::TooManyDownloads | Error::Overtaken => Self::UNAVAILABLE,
            Error::QueueCooldown { .. } => Self::QUEUE_COOLDOWN,
            Error::Internal(_) => Self::INTERNAL,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct Problem {
    code: Code,
    detail: String,
    field: Option<String>,
    figures: Option<Figures>,
    reason: Option<Box<str>>,
    /// The `Retry-After` of transient errors, in seconds.
    retry_after: u64,
}

/// Stands in for the list of codes, which is known once every endpoint is declared.
#[derive(Serialize, ToSchema)]
struct ProblemCode;

/// An error, in the form of RFC 9457.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = Problem)]
pub(super) struct ProblemDocument<'a> {
    /// Always `about:blank`.
    r#type: &'a str,
    /// The status's phrase.
    title: &'a str,
    status: u16,
    /// What was wrong and what would be right, fit to show to a player.
    detail: &'a str,
    /// What was wrong, for programs.
    #[schema(value_type = ProblemCode)]
    code: &'a str,
    /// The field, parameter or header at fault, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<&'a str>,
    /// The most that there may be, where the request would pass it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    limit: Option<i64>,
    /// How much there is already, in the unit of `limit`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    used: Option<i64>,
    /// The least that `field` may be, or its least length.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    minimum: Option<i64>,
    /// The most that `field` may be, or its greatest length.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    maximum: Option<i64>,
    /// The price that could not be paid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    cost: Option<Tenths>,
    /// What there is to pay `cost` with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    available: Option<Tenths>,
    /// The version that the game is at, where the request named another.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    version: Option<i64>,
    /// Why the account is suspended, if a reason was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<&'a str>,
    /// The seconds of `Retry-After`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    retry_after: Option<u64>,
}

impl ProblemDocument<'_> {
    fn of(figures: Figures) -> Self {
        let bare = Self::default();
        match figures {
            Figures::Limit(limit) => Self { limit: Some(limit), ..bare },
            Figures::Usage { used, limit } => Self { used: Some(used), limit: Some(limit), ..bare },
            Figures::Range { minimum, maximum } => {
                Self { minimum: Some(minimum), maximum: Some(maximum), ..bare }
            }
            Figures::Shortfall { cost, available } => {
                Self { cost: Some(cost), available: Some(available), ..bare }
            }
            Figures::Version(version) => Self { version: Some(version), ..bare },
        }
    }
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self {
            code,
            detail: detail.into(),
            field: None,
            figures: None,
            reason: None,
            retry_after: 1,
        }
    }

    pub fn with(self, figures: Option<Figures>) -> Self {
        Self { figures, ..self }
    }

    pub fn invalid(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..Self::new(Code::INVALID_REQUEST, detail) }
    }

    pub fn rate_limited(detail: String, retry_after: u64) -> Self {
        Self { retry_after, ..Self::new(Code::RATE_LIMITED, detail) }
    }

    pub fn overdue() -> Self {
        tracing::error!("a request was given up, since the database did not answer in time");
        Self::new(
            Code::UNAVAILABLE,
            "The server took too long. Try again shortly, with the same Idempotency-Key.",
        )
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        Error::Internal(cause.to_string()).into()
    }
}

impl From<InputError> for Problem {
    fn from(InputError { is_malformed, field, detail, figures }: InputError) -> Self {
        let code = if is_malformed { Code::MALFORMED_JSON } else { Code::INVALID_REQUEST };
        Self { field, figures, ..Self::new(code, detail) }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let code = Code::of(&error);
        if let Some(cause) = error.cause() {
            tracing::error!(code = code.1, cause, "a request failed");
        }
        let field = match &error {
            Error::Invalid { field, .. } => Some(field.as_str()),
            Error::NameTaken | Error::InviteNameTaken(_) | Error::NameLocked => Some("name"),
            Error::PasswordRequired | Error::WrongCurrentPassword => Some("current_password"),
            Error::InviteRequired | Error::InviteInvalid(_) => Some("invite"),
            Error::KeyReused | Error::GuessableKey(_) => Some(IDEMPOTENCY_KEY),
            _ => None,
        };
        let reason = match &error {
            Error::Suspended { reason } => reason.as_deref().map(Box::from),
            _ => None,
        };
        let retry_after = if let Error::QueueCooldown { seconds } = error { seconds } else { 1 };
        Self {
            reason,
            retry_after,
            field: field.map(str::to_owned),
            ..Self::new(code, detail_of(&error))
        }
        .with(error.figures())
    }
}

/// The service's own sentence, with the routes and headers that it cannot name.
fn detail_of(error: &Error) -> String {
    match error {
        Error::NoSuchGame(_) => format!("{error} Your games are listed at /v1/games."),
        Error::KeyReused => format!(
            "This {IDEMPOTENCY_KEY} was used for a different request. Give each request its own."
        ),
        Error::Unavailable(_) => {
            format!("{error} Try again shortly, with the same {IDEMPOTENCY_KEY}.")
        }
        _ => error.to_string(),
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.code.0
    }

    fn error_response(&self) -> HttpResponse {
        let Code(status, code) = self.code;
        let mut response = HttpResponse::build(status);
        if self.code == Code::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        let retry_after =
            matches!(self.code, Code::UNAVAILABLE | Code::RATE_LIMITED | Code::QUEUE_COOLDOWN)
                .then_some(self.retry_after);
        if let Some(seconds) = retry_after {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        let document = ProblemDocument {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: &self.detail,
            code,
            field: self.field.as_deref(),
            reason: self.reason.as_deref(),
            retry_after,
            ..self.figures.map(ProblemDocument::of).unwrap_or_default()
        };
        response.content_type(PROBLEM_JSON).body(json_line(&document).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_is_a_503_that_says_when_to_retry() {
        let response = Problem::from(Error::from(crate::store::Error::QueueFull)).error_response();
        assert_eq!(response.status(), StatusCode::SERVICE_UNAVAILABLE);
        assert!(response.headers().contains_key(header::RETRY_AFTER));
    }
}
