use actix_web::http::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::*;
use crate::engine::Example;
use crate::http::problem::Problem;

#[derive(Deserialize, ToSchema)]
struct Guess {
    #[schema(maximum = 9)]
    _digit: u8,
}

#[derive(Deserialize, ToSchema)]
struct Unbounded {
    _digit: u8,
}

fn declared(declare: impl FnOnce(&mut Section<'_>)) -> Result<Value, String> {
    let mut api = ApiBuilder::new(Vec::new());
    declare(&mut api.section("test", ""));
    let api = api.finish().map_err(|unsound| unsound.to_string())?;
    Ok(serde_json::from_str(api.document()).unwrap())
}

async fn guess(_: Body<Guess>) -> Result<NoContent, Problem> {
    Ok(NoContent)
}

#[test]
fn the_token_the_body_and_the_status_in_the_document_are_the_handlers() {
    let private = async |_: MayPlay| Ok(Created(NoContent));
    let document = declared(|section| {
        section.endpoint(Method::POST, "/open", "open", "").to(guess, "");
        section.endpoint(Method::POST, "/private", "private", "").to(private, "");
    });
    let facts = |path: &str| {
        let operation = &document.as_ref().unwrap()["paths"][path]["post"];
        let has = |status: &str| operation["responses"][status].is_object();
        json!([
            operation["security"],
            has("401"),
            operation["requestBody"]["required"],
            has("204"),
            has("201")
        ])
    };
    assert_eq!(facts("/open"), json!([[], false, true, true, false]));
    assert_eq!(facts("/private"), json!([[{"token": []}], true, null, false, true]));
}

#[test]
fn an_unsound_declaration_stops_the_start_and_is_named() {
    const TOO_HIGH: Example = Example::new("too_high", "", r#"{"_digit":10}"#);
    let fault = declared(|section| {
        section.endpoint(Method::POST, "/a/{id}", "a", "").to(guess, "");
        section
            .endpoint(Method::POST, "/b", "b", "")
            .to(async |_: Body<Unbounded>| Ok(NoContent), "");
        section.endpoint(Method::POST, "/c", "c", "").examples(&[TOO_HIGH]).to(guess, "");
        section.endpoint(Method::POST, "/d", "d", "").to(guess, "");
        section.endpoint(Method::POST, "/d", "e", "").to(guess, "");
    });
    for words in [
        r#"POST /a/{id}: its path has ["id"], but its handler takes []"#,
        "POST /b: its schema allows",
        "POST /c: the example `too_high` is refused",
        "POST /d is declared twice",
    ] {
        assert!(fault.as_ref().is_err_and(|fault| fault.contains(words)), "{words}: {fault:?}");
    }
}

#[test]
fn a_route_that_writes_cannot_take_a_token_that_may_only_read() {
    let careless = async |_: MayRead| Ok(NoContent);
    let refusal =
        declared(|section| section.endpoint(Method::POST, "/write", "write", "").to(careless, ""));
    assert!(format!("{:?}", refusal.unwrap_err()).contains("may only read"));
}
