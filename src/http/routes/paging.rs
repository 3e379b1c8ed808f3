//! Lists, a page at a time.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::schema::{Documented, Schemas, Scope};
use crate::service;

#[derive(Debug, Clone, Deserialize, ToSchema)]
#[serde(default)]
pub(super) struct Paging {
    /// The most items to return.
    #[schema(minimum = 1, maximum = 100)]
    pub limit: u32,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

impl Default for Paging {
    fn default() -> Self {
        Self { limit: 20, cursor: None }
    }
}

impl From<Paging> for service::Paging {
    fn from(Paging { limit, cursor }: Paging) -> Self {
        Self { limit, cursor }
    }
}

#[derive(Serialize)]
pub(super) struct Page<T> {
    items: Vec<T>,
    next: Option<String>,
}

pub(super) trait PageItem {
    /// What the document calls a page of these.
    const PAGE: &'static str;

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value;
}

impl<T> Page<T> {
    pub fn of<Item>(page: service::Page<Item>, view: impl Fn(Item) -> T) -> Self {
        Self { items: page.items.into_iter().map(view).collect(), next: page.next }
    }
}

impl<T: PageItem> Documented for Page<T> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let next = "The `cursor` of the next page. Null on the last.";
        let properties = json!({
            "items": {"type": "array", "items": T::publish_item(schemas, scope)},
            "next": {"type": ["string", "null"], "description": next},
        });
        let page =
            json!({"type": "object", "required": ["items", "next"], "properties": properties});
        schemas.named(&format!("{}{}", scope.prefix, T::PAGE), page)
    }
}
