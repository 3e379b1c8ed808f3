//! Views and events as text, for a mode that does not word them itself.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Seat;

/// A line for each field.
pub(super) fn fields(view: &impl Serialize) -> Vec<String> {
    match serde_json::to_value(view).unwrap_or_default() {
        Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| format!("{}: {}", spaced(name), bare(value)))
            .collect(),
        other => vec![bare(&other)],
    }
}

/// Such as `Ana: placed, row 1, column 2`, for an event with a `type` and a `seat`.
pub(super) fn sentence(event: &impl Serialize, name_of: &dyn Fn(Seat) -> String) -> String {
    let mut fields: Map<String, Value> = match serde_json::to_value(event).unwrap_or_default() {
        Value::Object(fields) => fields,
        other => return bare(&other),
    };
    let seat = fields.get("seat").and_then(|seat| serde_json::from_value(seat.clone()).ok());
    fields.retain(|name, value| !value.is_null() && (name != "seat" || seat.is_none()));
    let kind = fields.shift_remove("type").map(|kind| spaced(&bare(&kind)));
    let details = fields.iter().map(|(name, value)| format!("{} {}", spaced(name), bare(value)));
    let what = kind.into_iter().chain(details).collect::<Vec<_>>().join(", ");
    seat.map_or_else(|| what.clone(), |seat| format!("{}: {what}", name_of(seat)))
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_view_is_a_line_for_each_field_and_an_event_names_its_seat() {
        let view = json!({"own_hand": [1, 2], "trump": "cups"});
        assert_eq!(fields(&view), ["own hand: [1,2]", "trump: cups"]);
        let name = |seat: Seat| ["Ana", "Beto"][seat.index()].to_owned();
        let event = json!({"type": "drew_cards", "seat": 1, "count": 2, "card": null});
        assert_eq!(sentence(&event, &name), "Beto: drew cards, count 2");
        assert_eq!(sentence(&json!({"type": "dealt"}), &name), "dealt");
    }
}
