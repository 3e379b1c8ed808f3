//! The arguments that a client writes: path, query, body and idempotency key.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{Argument, Call, Declaration, DeclarationError};
use crate::http::headers::IDEMPOTENCY_KEY;
use crate::http::problem::{Code, Problem};
use crate::schema::input::{InputError, LARGEST_BODY, Reader};
use crate::schema::{Documented, Schemas};

const LONGEST_KEY: usize = 255;

/// An argument that only reads what the client wrote. A token is not one, so no handler can ignore its error.
pub(crate) trait Input {}

impl<T> Input for Query<T> {}
impl<T> Input for Body<T> {}
impl Input for IdempotencyKey {}

/// Leaves an input's error to the handler, which may have another that comes first.
impl<A: Argument + Input> Argument for Result<A, Problem> {
    type Prepared = A::Prepared;

    fn declare(endpoint: &mut Declaration<'_>) -> Result<A::Prepared, DeclarationError> {
        A::declare(endpoint)
    }

    async fn take(prepared: &A::Prepared, call: &mut Call) -> Result<Self, Problem> {
        Ok(A::take(prepared, call).await)
    }
}

/// One `{name}` in a path. Text that names nothing is for the handler to find missing.
pub(crate) trait Parameter: 'static {
    const NAME: &'static str;
    const DESCRIPTION: &'static str;
    /// What the route can answer on account of the thing named, beside `not_found`.
    const ERRORS: &'static [Code] = &[];

    fn schema() -> Value;

    fn parse(text: &str) -> Self;
}

pub(crate) struct Path<P>(pub P);

impl<P: Parameter> Argument for Path<P> {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        endpoint.parameter("path", P::NAME, true, P::DESCRIPTION, &P::schema());
        endpoint.errors([Code::NOT_FOUND].iter().chain(P::ERRORS).copied());
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(Self(P::parse(call.parameter(P::NAME).unwrap_or_default())))
    }
}

/// A query parameter for each field of `T`.
pub(crate) struct Query<T>(pub T);

impl<T: Documented + DeserializeOwned + 'static> Argument for Query<T> {
    type Prepared = Reader<T>;

    fn declare(endpoint: &mut Declaration<'_>) -> Result<Reader<T>, DeclarationError> {
        let query = endpoint.schema::<T>();
        declare_query(endpoint, &query);
        Reader::for_query(&query, endpoint.schemas)
    }

    async fn take(reader: &Reader<T>, call: &mut Call) -> Result<Self, Problem> {
        Ok(Self(reader.read_query(call.request.query_string())?))
    }
}

fn declare_query(endpoint: &mut Declaration<'_>, query: &Value) {
    for property in endpoint.schemas.properties(query) {
        let (description, schema) = as_parameter(&property.schema, endpoint.schemas);
        endpoint.parameter("query", &property.name, property.required, &description, &schema);
    }
}

/// A field's description, and its schema written out in place.
fn as_parameter(field: &Value, schemas: &Schemas) -> (String, Value) {
    let declared = Schemas::without_null(field);
    let mut schema = schemas.resolve(declared).clone();
    if let Some(default) = declared.get("default") {
        schema["default"] = default.clone();
    }
    // A query cannot say null.
    if let Some(kind) = schema["type"].get(0).cloned() {
        schema["type"] = kind;
    }
    let own = schema.as_object_mut().and_then(|members| {
        members.retain(|_, value| !value.is_null());
        members.shift_remove("description")
    });
    let description = declared.get("description").or(own.as_ref()).and_then(Value::as_str);
    (description.unwrap_or_default().to_owned(), schema)
}

pub(crate) struct Body<T, const MOST_BYTES: usize = LARGEST_BODY>(pub T);

impl<T: Documented + DeserializeOwned + 'static, const MOST_BYTES: usize> Argument
    for Body<T, MOST_BYTES>
{
    type Prepared = Reader<T>;

    fn declare(endpoint: &mut Declaration<'_>) -> Result<Reader<T>, DeclarationError> {
        let schema = endpoint.schema::<T>();
        let reader = Reader::for_body(&schema, endpoint.schemas)?;
        let read = |body: &[u8]| reader.read_body(body).map(drop);
        declare_body(endpoint, &schema, !reader.accepts_nothing(), &read)?;
        Ok(reader)
    }

    async fn take(reader: &Reader<T>, call: &mut Call) -> Result<Self, Problem> {
        Ok(Self(reader.read_body(&call.body(MOST_BYTES).await?)?))
    }
}

/// `read` must accept each of the endpoint's examples.
fn declare_body(
    endpoint: &mut Declaration<'_>,
    schema: &Value,
    is_required: bool,
    read: &dyn Fn(&[u8]) -> Result<(), InputError>,
) -> Result<(), DeclarationError> {
    let mut examples = Map::new();
    for example in endpoint.examples {
        let refused = |problem| format!("the example `{}` is refused: {problem}", example.name);
        read(example.json.as_bytes()).map_err(refused)?;
        let value: Value = serde_json::from_str(&example.json).unwrap_or_default();
        examples.insert(example.name.into(), json!({"summary": example.summary, "value": value}));
    }
    endpoint.operation.request_body = Some(json!({
        "required": is_required,
        "content": {"application/json": {"schema": schema, "examples": examples}},
    }));
    endpoint.reads_body();
    Ok(())
}

/// Without the quotes that it may come in.
pub(crate) struct IdempotencyKey(pub Option<String>);

impl Argument for IdempotencyKey {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        let description = "A text of your own, such as a random UUID. A retry with the same key is not applied again.";
        let schema = json!({"type": "string", "minLength": 1, "maxLength": LONGEST_KEY});
        endpoint.parameter("header", IDEMPOTENCY_KEY, false, description, &schema);
        endpoint.errors([Code::KEY_REUSED]);
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        let mut values = call.request.headers().get_all(IDEMPOTENCY_KEY);
        let Some(value) = values.next() else { return Ok(Self(None)) };
        let key = str::from_utf8(value.as_bytes()).map(unquote).unwrap_or_default();
        if values.next().is_some() || !(1..=LONGEST_KEY).contains(&key.chars().count()) {
            let detail = format!("Send one {IDEMPOTENCY_KEY} of 1 to {LONGEST_KEY} characters.");
            return Err(Problem::invalid(IDEMPOTENCY_KEY, detail));
        }
        Ok(Self(Some(key)))
    }
}

fn unquote(text: &str) -> String {
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        None => text.to_owned(),
    }
}
