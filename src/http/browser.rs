//! The browser client and the modes' files for it, served from the binary.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag};
use actix_web::middleware::Compress;
use actix_web::{HttpRequest, HttpResponse, web};
use include_dir::{Dir, include_dir};

use super::api::read_only;
use super::context::Context;
use super::headers::{is_cached, media_type};
use super::problem::{Code, Problem};

pub(super) const MODES_PATH: &str = "/app/modes";

const PAGE: &[u8] = include_bytes!("../web/index.html");
// `src/web/modes` is left out, since each mode brings its own files.
static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/js");
static STYLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/css");
static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/art");

/// Nothing inline, nothing from elsewhere, and no string ever turned into markup.
const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; require-trusted-types-for 'script'";

pub(super) fn mount(config: &mut web::ServiceConfig) {
    let page = async |request: HttpRequest| respond(&request, "index.html", Some(PAGE));
    let of_modes = format!("{MODES_PATH}/{{mode}}/{{file:.+}}");
    config
        .service(read_only("/", page).wrap(Compress::default()))
        .service(read_only(&of_modes, mode_file).wrap(Compress::default()))
        .service(read_only("/app/{folder}/{file:.+}", client_file).wrap(Compress::default()));
}

async fn client_file(
    request: HttpRequest,
    path: web::Path<(String, String)>,
) -> Result<HttpResponse, Problem> {
    let (folder, name) = path.into_inner();
    let file = match folder.as_str() {
        "js" => SCRIPTS.get_file(&name),
        "css" => STYLES.get_file(&name),
        "art" => ART.get_file(&name),
        _ => None,
    };
    respond(&request, &name, file.map(include_dir::File::contents))
}

async fn mode_file(
    context: web::Data<Context>,
    request: HttpRequest,
    path: web::Path<(String, String)>,
) -> Result<HttpResponse, Problem> {
    let (mode, name) = path.into_inner();
    let mode = context.service.modes.infos().find(|hosted| hosted.name == mode);
    let file = mode.and_then(|mode| mode.browser_file(&name));
    respond(&request, &name, file.map(|file| file.contents))
}

fn respond(
    request: &HttpRequest,
    name: &str,
    contents: Option<&'static [u8]>,
) -> Result<HttpResponse, Problem> {
    let missing = || Problem::new(Code::NOT_FOUND, "There is no such file. The games are at /.");
    let contents = contents.ok_or_else(missing)?;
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
