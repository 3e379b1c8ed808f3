//! What a handler can answer with.

use actix_web::body::MessageBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, ContentDisposition, ContentType, ETag, EntityTag, TryIntoHeaderValue,
};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;
use serde_json::json;
use twox_hash::XxHash3_128;

use super::Declaration;
use crate::http::headers::{IDEMPOTENT_REPLAYED, is_cached, wants_text};
use crate::http::json::json_line;
use crate::http::openapi::Documented;
use crate::http::problem::Problem;
use crate::http::text::Drawable;

pub(crate) trait Reply: 'static {
    fn declare<S>(endpoint: &mut Declaration<'_, S>);

    /// `response` already has the status that was declared.
    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem>;
}

pub(crate) struct Json<T>(pub T);

impl<T: Serialize + Documented + 'static> Reply for Json<T> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        let schema = endpoint.schema::<T>();
        endpoint.content("application/json", &schema);
    }

    fn respond(
        self,
        _: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        let body = json_line(&self.0).map_err(Problem::internal)?;
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        Ok(response.content_type(ContentType::json()).body(body))
    }
}

/// JSON, or a drawing for a client that asks for text.
pub(crate) struct Drawn<T>(pub T);

impl<T: Drawable + Documented + 'static> Reply for Drawn<T> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        Json::<T>::declare(endpoint);
        // Listed as content, it would have generated clients expect a text in place of any answer.
        endpoint.operation.response["x-drawn-as"] = "text/plain".into();
        let answer = endpoint.operation.response["description"].as_str().unwrap_or_default();
        endpoint.operation.response["description"] =
            format!("{answer}. With `Accept: text/plain` it comes drawn for a terminal").into();
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header((header::VARY, "Accept"));
        if !wants_text(request) {
            return Json(self.0).respond(request, response);
        }
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        Ok(response.content_type(ContentType::plaintext()).body(self.0.draw()))
    }
}

pub(crate) struct NoContent;

impl Reply for NoContent {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        endpoint.operation.status = StatusCode::NO_CONTENT;
    }

    fn respond(
        self,
        _: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        Ok(response.finish())
    }
}

pub(crate) struct Created<R>(pub R);

impl<R: Reply> Reply for Created<R> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        R::declare(endpoint);
        endpoint.operation.status = StatusCode::CREATED;
    }

    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        self.0.respond(request, response)
    }
}

/// Something new, with where to find it.
pub(crate) struct Located<R> {
    pub path: String,
    pub reply: R,
}

impl<R: Reply> Reply for Located<R> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        R::declare(endpoint);
        endpoint.response_header("Location", "Its path");
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header((header::LOCATION, self.path));
        self.reply.respond(request, response)
    }
}

/// The answer to a request that may have been a retry.
pub(crate) struct Retried<R> {
    pub replayed: bool,
    pub reply: R,
}

impl<R: Reply> Reply for Retried<R> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        R::declare(endpoint);
        endpoint.response_header("Idempotent-Replayed", "`true` if an earlier try was accepted");
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        if self.replayed {
            response.insert_header((IDEMPOTENT_REPLAYED, "true"));
        }
        self.reply.respond(request, response)
    }
}

/// A reply that a browser saves as a file.
pub(crate) struct Download<R> {
    pub name: String,
    pub reply: R,
}

impl<R: Reply> Reply for Download<R> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        R::declare(endpoint);
        endpoint.response_header("Content-Disposition", "A name for the file");
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header(ContentDisposition::attachment(self.name));
        self.reply.respond(request, response)
    }
}

/// A reply that is not sent again to a client that has it. Its tag is a hash of its very bytes, so
/// that a change which leaves the version alone, such as a new name, still changes it.
pub(crate) struct Tagged<R>(pub R);

impl<R: Reply> Reply for Tagged<R> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        R::declare(endpoint);
        endpoint.response_header("ETag", "Changes whenever anything in the answer does");
        let description =
            "The `ETag` of an answer that you have. If it still holds, you get a 304.";
        endpoint.parameter(
            ("header", "If-None-Match"),
            false,
            description,
            &json!({"type": "string"}),
        );
        endpoint.operation.may_be_unchanged = true;
    }

    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        let (mut head, body) = self.0.respond(request, response)?.into_parts();
        let body = body.try_into_bytes().map_err(|_| Problem::internal("a stream has no tag"))?;
        let tag = EntityTag::new_strong(format!("{:032x}", XxHash3_128::oneshot(&body)));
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
