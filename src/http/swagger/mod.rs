//! Swagger UI and the document that it shows, both served from the binary.

use std::borrow::Cow;
use std::sync::Arc;

use actix_web::http::header::{self, ContentType};
use actix_web::middleware::Compress;
use actix_web::{HttpResponse, web};
use utoipa_swagger_ui::Config;

use super::api::read_only;
use super::headers::media_type;
use super::problem::{Code, Problem};

pub(super) fn mount(config: &mut web::ServiceConfig, document: &web::Bytes) {
    let document = document.clone();
    let serve_document = move || {
        std::future::ready(
            HttpResponse::Ok().content_type(ContentType::json()).body(document.clone()),
        )
    };
    // The page's links are relative, so they need the slash.
    let add_slash = async || {
        HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "docs/")).finish()
    };
    config
        .service(read_only("/openapi.json", serve_document).wrap(Compress::default()))
        .service(read_only("/docs", add_slash))
        .service(
            web::scope("/docs").service(read_only("/{file:.*}", file).wrap(Compress::default())),
        );
}

async fn file(name: web::Path<String>) -> Result<HttpResponse, Problem> {
    let name = if name.is_empty() { "index.html" } else { &name };
    let own = |text: &'static str| Ok(HttpResponse::Ok().content_type(media_type(name)).body(text));
    match name {
        "index.html" => return own(include_str!("index.html")),
        "phone.css" => return own(include_str!("phone.css")),
        "swagger-initializer.js" => return own(include_str!("initializer.js")),
        _ => {}
    }
    let file =
        utoipa_swagger_ui::serve(name, Arc::new(Config::default())).map_err(Problem::internal)?;
    let missing =
        || Problem::new(Code::NOT_FOUND, "There is no such file. The docs are at /docs/.");
    let file = file.ok_or_else(missing)?;
    let bytes = match file.bytes {
        Cow::Borrowed(embedded) => web::Bytes::from_static(embedded),
        Cow::Owned(generated) => generated.into(),
    };
    Ok(HttpResponse::Ok().content_type(file.content_type).body(bytes))
}
