//! Changes to games, as server-sent events.

use actix_sse::{Data, Event, Sse};
use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, body};
use futures_util::stream::LocalBoxStream;
use futures_util::{Stream, StreamExt};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::reasons::InvitationKind;
use super::views::{Game, Status};
use crate::engine::Mode;
use crate::http::api::{Argument, Call, Declaration, DeclarationError, Reply};
use crate::http::problem::Problem;
use crate::schema::placeholders::AnyModeName;
use crate::schema::{Documented, Schemas, Scope};
use crate::service::streams;

const EVENT_STREAM: &str = "text/event-stream";
const LAST_EVENT_ID: &str = "Last-Event-ID";

/// A stream whose items are each a message's data, or `None` for a keep-alive.
pub(super) struct EventStream<T>(LocalBoxStream<'static, Option<T>>);

/// A stream that ends. A standard client reconnects for ever, unless it is told with a 204 that it has had all.
pub(super) enum Resumable<T> {
    Open(EventStream<T>),
    AllTold,
}

/// The `id` of the last message that a client had before it reconnected.
pub(super) struct LastEventId(pub Option<i64>);

impl Argument for LastEventId {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        let description = "The `id` of the last message that you had.";
        endpoint.parameter("header", LAST_EVENT_ID, false, description, &json!({"type": "string"}));
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        let sent = call.request.headers().get(LAST_EVENT_ID);
        Ok(Self(sent.and_then(|id| id.to_str().ok()?.trim().parse().ok())))
    }
}

/// What a server-sent event can hold.
pub(super) trait Message: Serialize + ToSchema + 'static {
    /// What the document calls the whole event.
    const EVENT: &'static str;
    /// What the event's `id` is, if it has one.
    const ID: Option<&'static str> = None;

    /// When the event has an `event` field, if it ever does.
    const NAME: Option<&'static str> = None;

    fn id(&self) -> Option<i64> {
        None
    }

    fn name(&self) -> Option<&'static str> {
        None
    }
}

impl<M: Mode> Message for Game<M> {
    const EVENT: &'static str = "StreamMessage";
    const ID: Option<&'static str> = Some("The game's `version`.");

    fn id(&self) -> Option<i64> {
        Some(self.summary.version)
    }
}

/// How one of your games stands.
#[derive(Serialize, ToSchema)]
pub(super) struct Notice {
    id: Uuid,
    #[schema(value_type = AnyModeName)]
    mode: String,
    version: i64,
    status: Status,
    your_turn: bool,
    /// Only while you have no seat in it, but are asked to take one. `GET /v1/invitations` says more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    invitation: Option<InvitationKind>,
    /// Only while a seat is free because its invitee said no.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    declined: Option<bool>,
    /// Only on the last message of a game that you have deleted or left, or of an invitation that you did not take.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    gone: Option<bool>,
}

impl Message for Notice {
    const EVENT: &'static str = "NoticeMessage";
    const NAME: Option<&'static str> = Some("`invitation`, if the data has that field.");

    /// A client that listens only for unnamed events never hears of a game that it cannot read.
    fn name(&self) -> Option<&'static str> {
        self.invitation.map(|_| "invitation")
    }
}

impl From<streams::Notice> for Notice {
    fn from(streams::Notice { game, is_gone }: streams::Notice) -> Self {
        Self {
            id: game.id,
            mode: game.mode,
            version: game.version,
            status: game.status.into(),
            your_turn: game.your_turn,
            invitation: game.invitation.map(Into::into),
            declined: game.is_declined.then_some(true),
            gone: is_gone.then_some(true),
        }
    }
}

impl<T> EventStream<T> {
    pub fn of<News>(
        news: impl Stream<Item = Option<News>> + 'static,
        view: impl Fn(News) -> T + 'static,
    ) -> Self {
        Self(news.map(move |news| news.map(&view)).boxed_local())
    }
}

impl<T: Message> Reply for EventStream<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        endpoint.content(EVENT_STREAM, &json!({"type": "string"}));
        // OpenAPI 3.1 has no word for the type of each message.
        endpoint.operation.response["content"][EVENT_STREAM]["x-itemSchema"] =
            endpoint.schema::<Self>();
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response
            .content_type(EVENT_STREAM)
            .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
            .insert_header(("X-Accel-Buffering", "no"));
        if request.method() == Method::HEAD {
            return Ok(response.body(body::None::new()));
        }
        Ok(response.body(Sse::from_stream(self.0.map(event))))
    }
}

impl<T: Message> Reply for Resumable<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        EventStream::<T>::declare(endpoint);
        let meaning = "The game is finished, and `Last-Event-ID` is its last version";
        endpoint.operation.empty_answer = Some((StatusCode::NO_CONTENT, meaning));
    }

    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        match self {
            Self::Open(events) => events.respond(request, response),
            Self::AllTold => Ok(HttpResponse::NoContent()
                .insert_header((header::CACHE_CONTROL, "no-store"))
                .finish()),
        }
    }
}

/// The schema of one event.
impl<T: Message> Documented for EventStream<T> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let id = T::ID.map(|id| ("id", json!({"type": "string", "description": id})));
        let fields: Vec<_> = id.into_iter().chain([("data", schemas.shared::<T>(scope))]).collect();
        let mut event = json!({
            "type": "object",
            "description": "One server-sent event, with its `data` read as JSON.",
            "required": fields.iter().map(|&(name, _)| name).collect::<Value>(),
            "properties": Value::from_iter(fields),
        });
        if let Some(name) = T::NAME {
            event["properties"]["event"] = json!({"type": "string", "description": name});
        }
        schemas.named(&format!("{}{}", scope.prefix, T::EVENT), event)
    }
}

fn event(message: Option<impl Message>) -> serde_json::Result<Event> {
    let Some(message) = message else { return Ok(Event::Comment("still here".into())) };
    let mut data = Data::new(serde_json::to_string(&message)?);
    if let Some(id) = message.id() {
        data = data.id(id.to_string());
    }
    if let Some(name) = message.name() {
        data = data.event(name);
    }
    Ok(data.into())
}
