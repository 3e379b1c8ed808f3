//! Entity tags, and the requests that are conditional on them.

use actix_web::body::MessageBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, ETag, EntityTag, TryIntoHeaderValue};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use serde_json::json;
use twox_hash::XxHash3_128;

use super::{Argument, Call, Declaration, DeclarationError, Reply};
use crate::http::headers::is_cached;
use crate::http::json::json_line;
use crate::http::problem::{Code, Problem};
use crate::http::text::Drawable;
use crate::service::Error;

pub(super) const IF_MATCH: &str = "If-Match";

/// A hash of an answer's very bytes, so that a change which leaves the version alone, such as a new
/// name, still changes it.
fn tag_of(body: &[u8]) -> EntityTag {
    EntityTag::new_strong(format!("{:032x}", XxHash3_128::oneshot(body)))
}

/// A reply that is not sent again to a client that has it.
pub(crate) struct Tagged<R>(pub R);

impl<R: Reply> Reply for Tagged<R> {
    fn declare(endpoint: &mut Declaration<'_>) {
        R::declare(endpoint);
        endpoint.response_header("ETag", "Changes whenever anything in the answer does");
        let description =
            "The `ETag` of an answer that you have. If it still holds, you get a 304.";
        endpoint.parameter(
            "header",
            "If-None-Match",
            false,
            description,
            &json!({"type": "string"}),
        );
        endpoint.operation.empty_answer = Some((StatusCode::NOT_MODIFIED, "Nothing has changed"));
        IfMatch::describe(endpoint);
    }

    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        let (mut head, body) = self.0.respond(request, response)?.into_parts();
        let body = body.try_into_bytes().map_err(|_| Problem::internal("a stream has no tag"))?;
        let tag = tag_of(&body);
        if !IfMatch::of(request).allows(&tag) {
            return Err(Error::Changed.into());
        }
        let is_unchanged = is_cached(request, &tag);
        head.headers_mut()
            .insert(header::ETAG, ETag(tag).try_into_value().map_err(Problem::internal)?);
        if is_unchanged {
            *head.status_mut() = StatusCode::NOT_MODIFIED;
            head.headers_mut().remove(header::CONTENT_TYPE);
            return Ok(head.set_body(actix_web::body::None::new()).map_into_boxed_body());
        }
        Ok(head.set_body(body).map_into_boxed_body())
    }
}

/// The tags that a request is conditional on. `None` if any will do.
pub(crate) struct IfMatch(Option<Vec<EntityTag>>);

impl IfMatch {
    pub(super) fn of(request: &HttpRequest) -> Self {
        Self(match request.headers().contains_key(header::IF_MATCH).then(|| request.get_header()) {
            None | Some(Some(header::IfMatch::Any)) => None,
            Some(Some(header::IfMatch::Items(tags))) => Some(tags),
            // A tag that cannot be read matches nothing.
            Some(None) => Some(Vec::new()),
        })
    }

    pub fn is_conditional(&self) -> bool {
        self.0.is_some()
    }

    /// Whether it has the tag of this answer, as JSON or as a drawing.
    pub fn allows_either_form_of(&self, answer: &impl Drawable) -> Result<bool, Problem> {
        let json = json_line(answer).map_err(Problem::internal)?;
        Ok(self.allows(&tag_of(&json)) || self.allows(&tag_of(answer.draw().as_bytes())))
    }

    fn allows(&self, tag: &EntityTag) -> bool {
        self.0.as_ref().is_none_or(|tags| tags.iter().any(|theirs| theirs.strong_eq(tag)))
    }

    fn describe(endpoint: &mut Declaration<'_>) {
        let description =
            "The `ETag` that you last saw, with its quotes. If that has changed, you get a 412.";
        endpoint.parameter("header", IF_MATCH, false, description, &json!({"type": "string"}));
        endpoint.errors([Code::PRECONDITION_FAILED]);
    }
}

impl Argument for IfMatch {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Self::describe(endpoint);
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(Self::of(&call.request))
    }
}
