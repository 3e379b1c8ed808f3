//! The headers that the API gives a meaning to.

use actix_web::http::header::{self, EntityTag, HeaderName, IfNoneMatch};
use actix_web::{HttpMessage, HttpRequest};

pub(super) const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
pub(super) const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");

pub(super) fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) =
        request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Whether `Accept` lists this media type, and not JSON beside it.
pub(super) fn wants(request: &HttpRequest, media_type: &str) -> bool {
    let header::Accept(listed) = request.get_header().unwrap_or(header::Accept(Vec::new()));
    let lists = |wanted: &str| {
        listed
            .iter()
            .any(|kind| kind.item.essence_str() == wanted && kind.quality > header::Quality::ZERO)
    };
    lists(media_type) && !lists("application/json")
}

/// Whether `If-None-Match` says that the client has the version with this tag.
pub(super) fn is_cached(request: &HttpRequest, tag: &EntityTag) -> bool {
    match request.get_header() {
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(theirs)) => theirs.iter().any(|other| other.weak_eq(tag)),
        None => false,
    }
}

/// The `Content-Type` of a file, by its extension. Text is in UTF-8.
pub(super) fn media_type(file_name: &str) -> String {
    let guess = mime_guess::from_path(file_name).first_or_octet_stream();
    if guess.type_() == mime_guess::mime::TEXT {
        format!("{guess}; charset=utf-8")
    } else {
        guess.to_string()
    }
}
