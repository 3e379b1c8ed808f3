//! What a handler can answer with.

use std::marker::PhantomData;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, ContentDisposition, ContentType, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use bytes::Bytes;
use serde::Serialize;

use super::Declaration;
use crate::http::headers::{IDEMPOTENT_REPLAYED, wants};
use crate::http::json::json_line;
use crate::http::problem::Problem;
use crate::http::text::Drawable;
use crate::schema::Documented;

const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");
const ACCEPT: HeaderValue = HeaderValue::from_static("Accept");

pub(crate) trait Reply: 'static {
    fn declare(endpoint: &mut Declaration<'_>);

    /// `response` already has the status that was declared.
    fn respond(
        self,
        request: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem>;
}

pub(crate) struct Json<T>(pub T);

impl<T: Serialize + Documented + 'static> Reply for Json<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        let schema = endpoint.schema::<T>();
        endpoint.content("application/json", &schema);
    }

    fn respond(
        self,
        _: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        Ok(with_json(response, json_line(&self.0).map_err(Problem::internal)?.into()))
    }
}

/// The JSON of a `T`, which the service caches.
pub(crate) struct CachedJson<T>(Bytes, PhantomData<T>);

impl<T> From<Bytes> for CachedJson<T> {
    fn from(json: Bytes) -> Self {
        Self(json, PhantomData)
    }
}

impl<T: Serialize + Documented + 'static> Reply for CachedJson<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        Json::<T>::declare(endpoint);
    }

    fn respond(
        self,
        _: &HttpRequest,
        response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        Ok(with_json(response, self.0))
    }
}

fn with_json(mut response: HttpResponseBuilder, json: Bytes) -> HttpResponse {
    response.insert_header((header::CACHE_CONTROL, NO_STORE));
    response.insert_header((header::CONTENT_TYPE, HeaderValue::from_static("application/json")));
    response.body(json)
}

/// JSON, or a drawing for a client that asks for text.
pub(crate) struct Drawn<T>(pub T);

impl<T: Drawable + Documented + 'static> Reply for Drawn<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        Json::<T>::declare(endpoint);
        endpoint.other_form("x-drawn-as", "text/plain", "it comes drawn for a terminal");
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header((header::VARY, ACCEPT));
        if !wants(request, "text/plain") {
            return Json(self.0).respond(request, response);
        }
        response.insert_header((header::CACHE_CONTROL, NO_STORE));
        Ok(response.content_type(ContentType::plaintext()).body(self.0.draw()))
    }
}

/// As [`Drawn`], for an answer whose JSON the service caches.
pub(crate) enum Cacheable<T> {
    Json(Bytes),
    Uncached(Box<T>),
}

impl<T: Drawable + Documented + 'static> Reply for Cacheable<T> {
    fn declare(endpoint: &mut Declaration<'_>) {
        Drawn::<T>::declare(endpoint);
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        match self {
            Self::Json(json) => {
                response.insert_header((header::VARY, ACCEPT));
                Ok(with_json(response, json))
            }
            Self::Uncached(answer) => Drawn(*answer).respond(request, response),
        }
    }
}

pub(crate) struct NoContent;

impl Reply for NoContent {
    fn declare(endpoint: &mut Declaration<'_>) {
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
    fn declare(endpoint: &mut Declaration<'_>) {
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
    fn declare(endpoint: &mut Declaration<'_>) {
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
    fn declare(endpoint: &mut Declaration<'_>) {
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
    fn declare(endpoint: &mut Declaration<'_>) {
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
