//! The browser client, served from the binary.

mod files;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag};
use actix_web::middleware::Compress;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse, web};

pub(super) use self::files::Files;
use self::files::is_a_version;
use super::api::read_only;
use super::headers::{is_cached, media_type};
use super::problem::{Code, Problem};

pub(super) const MODES_PATH: &str = "/app/modes";

/// Nothing inline, nothing from elsewhere, and no string ever turned into markup.
const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; require-trusted-types-for 'script'";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const UNTIL_IT_CHANGES: &str = "no-cache";

pub(super) fn mount(config: &mut web::ServiceConfig, files: &Data<Files>) {
    let page = Bytes::from(files.page());
    let serve_page = move |request: HttpRequest| {
        std::future::ready(respond(&request, "index.html", page.clone(), UNTIL_IT_CHANGES))
    };
    config
        .app_data(files.clone())
        .service(read_only("/", serve_page).wrap(Compress::default()))
        // A scope's prefix is quick to skip, which every request to the API does.
        .service(
            web::scope("/app").service(read_only("/{path:.+}", file).wrap(Compress::default())),
        );
}

/// A path without the version is for what must keep its address, such as a service worker. Another
/// version's scripts are not found, which is how a page learns of an upgrade. A page is not told when
/// a picture fails, so it is given today's picture of that name.
async fn file(
    files: Data<Files>,
    request: HttpRequest,
    path: web::Path<String>,
) -> Result<HttpResponse, Problem> {
    let (path, caching) = match path.split_once('/') {
        Some((version, rest)) if version == files.version => (rest, FOR_GOOD),
        Some((version, rest)) if is_a_version(version) && is_a_picture(rest) => {
            (rest, UNTIL_IT_CHANGES)
        }
        _ => (path.as_str(), UNTIL_IT_CHANGES),
    };
    let missing = || Problem::new(Code::NOT_FOUND, "There is no such file. The games are at /.");
    Ok(respond(&request, path, Bytes::from_static(files.get(path).ok_or_else(missing)?), caching))
}

fn is_a_picture(name: &str) -> bool {
    media_type(name).starts_with("image/")
}

fn respond(
    request: &HttpRequest,
    name: &str,
    contents: Bytes,
    caching: &'static str,
) -> HttpResponse {
    let tag = EntityTag::new_weak(format!("{:08x}", crc32fast::hash(&contents)));
    let is_cached = is_cached(request, &tag);
    let mut response =
        HttpResponse::build(if is_cached { StatusCode::NOT_MODIFIED } else { StatusCode::OK });
    response
        .insert_header(header::ETag(tag))
        .insert_header((header::CACHE_CONTROL, caching))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
    if is_cached {
        response.finish()
    } else {
        response.content_type(media_type(name)).body(contents)
    }
}
