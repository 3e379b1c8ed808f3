//! The actions that a client could send, worked out from their schema and from nothing in the rules.

use std::collections::BTreeMap;

use jsonschema::Validator;
use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::engine::Rules;

/// A range with more numbers than this is tried at its ends and its middle.
const FEW: i64 = 1000;

pub(super) struct ActionSchema {
    root: Value,
    validator: Validator,
}

impl ActionSchema {
    pub fn of<R: Rules>() -> Self {
        let mut inner = Vec::new();
        R::Action::schemas(&mut inner);
        let mut root = json!(R::Action::schema());
        root["components"] = json!({"schemas": inner.into_iter().collect::<BTreeMap<_, _>>()});
        Self { validator: jsonschema::draft202012::new(&root).unwrap(), root }
    }

    pub fn allows(&self, action: &Value) -> bool {
        self.validator.is_valid(action)
    }

    pub fn actions<R: Rules>(&self) -> Vec<R::Action> {
        let values = self.values(&self.root).into_iter();
        values.map(|action| serde_json::from_value(action).unwrap()).collect()
    }

    /// Whether listing one action offers the other too: they differ only in a blank or an amount.
    pub fn stands_for(&self, listed: &Value, action: &Value) -> bool {
        let mut variants = self.root["oneOf"].as_array().unwrap().iter();
        let variant =
            variants.find(|variant| variant["properties"]["type"]["enum"][0] == action["type"]);
        variant.unwrap()["properties"].as_object().unwrap().iter().all(|(name, field)| {
            let is_amount = field["default"].is_number() && listed[name] == field["default"];
            let is_blank = listed.get(name) == Some(&Value::Null);
            listed[name] == action[name] || is_blank || is_amount
        })
    }

    fn values(&self, schema: &Value) -> Vec<Value> {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.values(self.root.pointer(&reference[1..]).unwrap());
        }
        if let Some(options) = schema["oneOf"].as_array() {
            return options.iter().flat_map(|option| self.values(option)).collect();
        }
        if let Some(words) = schema["enum"].as_array() {
            return words.clone();
        }
        match schema["type"].get(0).unwrap_or(&schema["type"]).as_str().unwrap() {
            "null" => Vec::new(),
            "boolean" => vec![false.into(), true.into()],
            "integer" => numbers(schema),
            "object" => self.objects(schema),
            "string" => vec!["x".repeat(shortest(schema, "minLength")).into()],
            "array" => {
                let list_of = |item| vec![item; shortest(schema, "minItems")].into();
                self.values(&schema["items"]).into_iter().map(list_of).collect()
            }
            other => panic!("rules use no floats, so an action cannot hold a {other}"),
        }
    }

    /// Every combination of the fields' values.
    fn objects(&self, schema: &Value) -> Vec<Value> {
        let mut objects = vec![Map::new()];
        for (name, field) in schema["properties"].as_object().unwrap() {
            let with = |value: Value| {
                let entry = (name.clone(), value);
                objects
                    .iter()
                    .map(move |object| object.clone().into_iter().chain([entry.clone()]).collect())
            };
            objects = self.values(field).into_iter().flat_map(with).collect();
        }
        objects.into_iter().map(Value::from).collect()
    }
}

fn numbers(schema: &Value) -> Vec<Value> {
    let bound = |name: &str| schema[name].as_i64().expect("a number in an action has a range");
    let (least, most) = (bound("minimum"), bound("maximum"));
    match schema["default"].as_i64() {
        Some(usual_amount) => [least, usual_amount, most].map(Value::from).into(),
        None if most - least < FEW => (least..=most).map(Value::from).collect(),
        None => [least, least.midpoint(most), most].map(Value::from).into(),
    }
}

fn shortest(schema: &Value, keyword: &str) -> usize {
    schema[keyword].as_u64().unwrap_or(1).try_into().unwrap()
}
