#![expect(dead_code, reason = "some types are only there to be refused")]

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::*;
use crate::schema::Scope;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct Voyage {
    #[schema(minimum = -5, maximum = 5)]
    drift: Option<i8>,
    offset: Option<i32>,
    #[schema(minimum = -0.5, maximum = 2.5)]
    wind: Option<f64>,
    #[schema(min_length = 2)]
    motto: Option<String>,
    home: Option<Port>,
    #[serde(default)]
    orders: Vec<Order>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct Port {
    #[schema(maximum = 9)]
    dock: u8,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Order {
    Wait,
    Sail { to: Port },
}

fn reader<T: DeserializeOwned + ToSchema>() -> Result<Reader<T>, String> {
    let mut schemas = Schemas::default();
    let schema = schemas.shared::<T>(&Scope::default());
    Reader::for_body(&schema, &schemas)
}

fn refusal<T: DeserializeOwned + ToSchema>(body: &str) -> InputError {
    reader::<T>().unwrap().read_body(body.as_bytes()).err().unwrap()
}

#[test]
fn negative_numbers_decimals_and_nested_objects_are_read_and_tidied() {
    let body = br#"{"drift":"-5","offset":-70000.0,"wind":" -0.25","home":{"dock":"3"},
                    "orders":[{"type":"WAIT"},{"type":"sail","to":{"dock":9.0}}]}"#;
    assert_eq!(
        json!(reader::<Voyage>().unwrap().read_body(body).unwrap()),
        json!({"drift": -5, "offset": -70_000, "wind": -0.25, "motto": null, "home": {"dock": 3},
               "orders": [{"type": "wait"}, {"type": "sail", "to": {"dock": 9}}]})
    );
}

#[test]
fn a_fault_at_any_depth_is_named_by_its_path() {
    for (body, field, words) in [
        (r#"{"drift":-6}"#, "drift", "from -5 to 5"),
        (r#"{"wind":2.51}"#, "wind", "a number from -0.5 to 2.5"),
        (r#"{"wind":"1,5"}"#, "wind", "a number from"),
        (r#"{"wind":"NaN"}"#, "wind", "a number from"),
        (r#"{"motto":"x"}"#, "motto", "2 or more characters"),
        (r#"{"home":"Veracruz"}"#, "home", "an object"),
        (r#"{"home":{}}"#, "home.dock", "missing"),
        (r#"{"home":{"dock":1,"dock":2}}"#, "home.dock", "twice"),
        (r#"{"home":{"dock":1,"pier":2}}"#, "home.pier", "here are: dock"),
        (r#"{"orders":[null]}"#, "orders[0]", "an object"),
        (r#"{"orders":[{"type":"wait"},{"type":"sink"}]}"#, "orders[1].type", "wait, sail"),
        (r#"{"orders":[{"type":"sail","to":{"dock":10}}]}"#, "orders[0].to.dock", "0 to 9"),
    ] {
        let problem = refusal::<Voyage>(body);
        assert_eq!(
            (problem.is_malformed, problem.field.as_deref()),
            (false, Some(field)),
            "{body}"
        );
        assert!(problem.detail.contains(words), "{problem}");
    }
}

#[test]
fn a_schema_that_cannot_be_enforced_or_that_its_type_cannot_hold_is_refused() {
    macro_rules! assert_refused {
        ($words:literal, $(#[$attribute:meta])* $field:ty) => {{
            #[derive(Deserialize, ToSchema)]
            struct Form {
                $(#[$attribute])*
                field: $field,
            }
            let fault = reader::<Form>().err().unwrap();
            assert!(fault.contains($words), "{fault}");
        }};
    }
    #[derive(Deserialize, ToSchema)]
    #[serde(untagged)]
    enum Untagged {
        Port(Port),
        Order { dock: bool },
    }
    #[derive(Deserialize, ToSchema)]
    #[serde(tag = "type", rename_all = "snake_case")]
    enum Wager {
        Bet(u8),
        Fold,
    }
    #[derive(Deserialize, ToSchema)]
    struct Tree {
        #[schema(no_recursion)]
        branches: Vec<Tree>,
    }
    assert_refused!(r#"give the variant "bet" named fields"#, Wager);
    assert_refused!(r#"allows {"field":2147483647}"#, u8);
    assert_refused!(
        "expected u8",
        #[schema(maximum = 256)]
        u8
    );
    assert_refused!("expected i16", Vec<i16>);
    assert_refused!(
        "nonzero",
        #[schema(value_type = u32)]
        NonZeroU32
    );
    assert_refused!(
        "in `field`, `pattern` cannot be enforced",
        #[schema(pattern = "^a")]
        String
    );
    assert_refused!(
        "`multipleOf`",
        #[schema(multiple_of = 5)]
        u32
    );
    assert_refused!(
        "`exclusiveMinimum`",
        #[schema(exclusive_minimum = 0)]
        f64
    );
    assert_refused!(
        "cannot be enforced",
        #[schema(format = Email)]
        String
    );
    assert_refused!("`additionalProperties`", BTreeMap<String, bool>);
    assert_refused!("told apart by a `type` field", Untagged);
    assert_refused!("holds itself", Tree);
}

#[test]
fn a_query_cannot_be_declared_with_a_list_or_an_object() {
    let mut schemas = Schemas::default();
    let schema = schemas.shared::<Voyage>(&Scope::default());
    assert!(Reader::<Voyage>::for_query(&schema, &schemas).is_err());
}

#[test]
fn what_only_the_type_refuses_is_the_clients_fault_too() {
    #[derive(Deserialize, ToSchema)]
    struct Form {
        #[schema(value_type = i32, minimum = -1, maximum = 1)]
        sign: std::num::NonZeroI32,
    }
    assert!(refusal::<Form>(r#"{"sign":0}"#).detail.starts_with("A field is not valid"));
}
