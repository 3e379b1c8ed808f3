//! The actions that a client could send, worked out from their schema and from nothing in the rules.

use serde_json::{Map, Value};

use crate::engine::{Dice, Rules};
use crate::schema::input::Reader;
use crate::schema::{Schemas, Scope, standalone_schema};

/// A range with more numbers than this is tried at its ends and its middle.
const LONGEST_RANGE: i64 = 1000;
/// Of the combinations of one action's fields, at most about this many are tried.
const MOST_COMBINATIONS: usize = 2000;

pub(super) struct ActionSchema<R: Rules> {
    schema: Value,
    reader: Reader<R::Action>,
}

impl<R: Rules> ActionSchema<R> {
    pub fn new() -> Self {
        let mut schemas = Schemas::default();
        let published = schemas.own::<R::Action>(&Scope::default());
        Self {
            schema: standalone_schema::<R::Action>(),
            reader: Reader::for_body(&published, &schemas).unwrap(),
        }
    }

    /// Why the server would refuse a listed action, once its blanks are filled in.
    pub fn objection_to(&self, listed: &Value) -> Option<String> {
        let sent = self.with_blanks_filled(listed.clone(), &mut Dice::for_rules("blanks"));
        self.reader.read_body(sent.to_string().as_bytes()).err().map(|error| error.detail)
    }

    pub fn with_blanks_filled(&self, mut action: Value, dice: &mut Dice) -> Value {
        for (name, field) in self.fields_of(&action) {
            if action.get(name) == Some(&Value::Null) {
                action[name] = dice.pick(&values(field)).unwrap_or_default();
            }
        }
        action
    }

    /// Gives each amount its least, its usual or its greatest value.
    pub fn with_any_amounts(&self, mut action: Value, dice: &mut Dice) -> Value {
        for (name, field) in self.fields_of(&action) {
            if is_amount(field) {
                action[name] = dice.pick(&values(field)).unwrap_or_default();
            }
        }
        action
    }

    pub fn actions(&self) -> Vec<R::Action> {
        let actions = values(&self.schema).into_iter();
        actions.filter_map(|action| serde_json::from_value(action).ok()).collect()
    }

    /// Whether listing one action offers the other too: they differ only in a blank or an amount.
    pub fn stands_for(&self, listed: &Value, action: &Value) -> bool {
        self.fields_of(action).into_iter().all(|(name, field)| {
            let is_blank = listed.get(name) == Some(&Value::Null);
            listed[name] == action[name] || is_blank || is_amount(field)
        })
    }

    fn fields_of(&self, action: &Value) -> Vec<(&String, &Value)> {
        let mut variants = self.schema["oneOf"].as_array().into_iter().flatten().map(properties);
        let is_tag = |&(name, field): &(&String, &Value)| {
            name == "type" && field["enum"][0] == action["type"]
        };
        let fields = variants.find(|fields| fields.iter().any(is_tag));
        fields.expect("an Action is an enum with #[serde(tag = \"type\")]")
    }
}

fn is_amount(field: &Value) -> bool {
    field["default"].is_number()
}

/// An object's fields, with those of any struct that is flattened into it.
fn properties(schema: &Value) -> Vec<(&String, &Value)> {
    let flattened = schema["allOf"].as_array().into_iter().flatten().flat_map(properties);
    schema["properties"].as_object().into_iter().flatten().chain(flattened).collect()
}

fn values(schema: &Value) -> Vec<Value> {
    if let Some(options) = schema["oneOf"].as_array() {
        return options.iter().flat_map(values).collect();
    }
    if let Some(words) = schema["enum"].as_array() {
        return words.clone();
    }
    match schema["type"].get(0).unwrap_or(&schema["type"]).as_str().unwrap_or("object") {
        "null" => Vec::new(),
        "boolean" => vec![false.into(), true.into()],
        "integer" | "number" => numbers(schema),
        "string" => vec!["x".repeat(shortest(schema, "minLength")).into()],
        "array" => {
            let list_of = |item| vec![item; shortest(schema, "minItems")].into();
            values(&schema["items"]).into_iter().map(list_of).collect()
        }
        _ => objects(schema),
    }
}

/// The combinations of the fields' values, thinned out at random if there are very many.
fn objects(schema: &Value) -> Vec<Value> {
    let (mut objects, mut dice) = (vec![Map::new()], Dice::for_rules("combinations"));
    for (name, field) in properties(schema) {
        let is_a_number = field["type"] == "integer" && field["enum"].is_null();
        assert!(
            !is_a_number || field["minimum"].is_number() && field["maximum"].is_number(),
            "give `{name}` a range, as in #[schema(minimum = 0, maximum = 8)]"
        );
        let mut pairs: Vec<_> = values(field)
            .into_iter()
            .flat_map(|value| objects.iter().map(move |object| (object, value.clone())))
            .collect();
        if pairs.len() > MOST_COMBINATIONS {
            dice.shuffle(&mut pairs);
            pairs.truncate(MOST_COMBINATIONS);
        }
        let with_field = |(object, value): (&Map<_, _>, _)| {
            object.clone().into_iter().chain([(name.clone(), value)]).collect()
        };
        objects = pairs.into_iter().map(with_field).collect();
    }
    objects.into_iter().map(Value::from).collect()
}

fn numbers(schema: &Value) -> Vec<Value> {
    let bound = |name: &str| {
        schema[name].as_i64().expect(
            "give each number in an Action a range, as in #[schema(minimum = 0, maximum = 8)]",
        )
    };
    let (least, most) = (bound("minimum"), bound("maximum"));
    match schema["default"].as_i64() {
        Some(usual_amount) => [least, usual_amount, most].map(Value::from).into(),
        None if most - least < LONGEST_RANGE => (least..=most).map(Value::from).collect(),
        None => [least, least.midpoint(most), most].map(Value::from).into(),
    }
}

fn shortest(schema: &Value, keyword: &str) -> usize {
    schema[keyword].as_u64().unwrap_or(1).try_into().unwrap()
}
