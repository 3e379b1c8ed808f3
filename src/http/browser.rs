//! The browser client, served from the binary.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag};
use actix_web::middleware::Compress;
use actix_web::{HttpRequest, HttpResponse, web};
use include_dir::{Dir, include_dir};

use super::api::read_only;
use super::headers::is_cached;
use super::problem::{Code, Problem};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web");

/// Nothing inline, nothing from elsewhere, and no string ever turned into markup.
const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; require-trusted-types-for 'script'";

pub(super) fn mount(config: &mut web::ServiceConfig) {
    for path in ["/", "/app/{file:.+}"] {
        config.service(
            read_only(path, async |request: HttpRequest| file(&request)).wrap(Compress::default()),
        );
    }
}

fn file(request: &HttpRequest) -> Result<HttpResponse, Problem> {
    let name = request.match_info().get("file").unwrap_or("index.html");
    let missing = || Problem::new(Code::NOT_FOUND, "There is no such file. The games are at /.");
    let contents = FILES.get_file(name).ok_or_else(missing)?.contents();
    let tag = EntityTag::new_weak(format!("{:08x}", crc32fast::hash(contents)));
    let is_cached = is_cached(request, &tag);
    let mut response =
        HttpResponse::build(if is_cached { StatusCode::NOT_MODIFIED } else { StatusCode::OK });
    response
        .insert_header(header::ETag(tag))
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
    Ok(if is_cached {
        response.finish()
    } else {
        response.content_type(media_type(name)).body(contents)
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
