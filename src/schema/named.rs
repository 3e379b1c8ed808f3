//! The document's named schemas.
//!
//! utoipa names a schema after its type, and silently merges two types with one name. Here each
//! mode's schemas get the mode's name as a prefix. A mode's own types are kept apart from the
//! server's until the end, so that they can be called anything. Any clash that remains stops the start.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToUpperCamelCase;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::placeholders::{
    AnyModeName, ModeAction, ModeEvent, ModeMetric, ModeName, ModeRulesVersion, ModeSetup,
    ModeStats, ModeView,
};
use crate::engine::{Direction, Mode, Position, Seat, Tenths};

const REFERENCE_PREFIX: &str = "#/components/schemas/";
/// Stands between a mode's prefix and the name of one of its own types, until [`Schemas::finish`].
const OWN_MARK: char = '.';

#[derive(Default)]
pub(crate) struct Schemas {
    published: BTreeMap<String, Value>,
    mode_scopes: Vec<Scope>,
    /// Names that two different schemas, or two fields of one, have claimed.
    pub clashes: BTreeSet<String>,
}

/// Whose routes are being described: one mode's, or no mode's.
#[derive(Clone, Default)]
pub(crate) struct Scope {
    pub prefix: String,
    /// From each placeholder's name to that of the schema which takes its place.
    substitutes: BTreeMap<String, String>,
}

pub(crate) struct ObjectProperty {
    pub name: String,
    pub schema: Value,
    pub required: bool,
}

impl Schemas {
    /// With the scope of the routes that belong to none of these modes.
    pub fn new(modes: &[&str]) -> (Self, Scope) {
        let mut schemas = Self::default();
        let name = schemas.publish("Mode", json!({"type": "string", "enum": modes}));
        let substitutes = [(AnyModeName::name().into(), name)].into();
        (schemas, Scope { prefix: String::new(), substitutes })
    }

    pub fn mode_scope<M: Mode>(&mut self, shared: &Scope, metrics: &[String]) -> Scope {
        let mut scope = Scope { prefix: M::NAME.to_upper_camel_case(), ..shared.clone() };
        let prefix = &scope.prefix;
        let mode = json!({"type": "string", "enum": [M::NAME]});
        let versions: Vec<_> = M::RULES_VERSION.and_older().collect();
        let versions = json!({"type": "integer", "enum": versions});
        let metric = json!({"type": "string", "enum": metrics, "default": M::DEFAULT_METRIC});
        let substitutes = [
            (ModeName::name(), self.publish(&format!("{prefix}Mode"), mode)),
            (ModeMetric::name(), self.publish(&format!("{prefix}Metric"), metric)),
            (ModeRulesVersion::name(), self.publish(&format!("{prefix}RulesVersion"), versions)),
            (ModeSetup::name(), self.publish_own::<M::Setup>(&scope)),
            (ModeAction::name(), self.publish_own::<M::Action>(&scope)),
            (ModeView::name(), self.publish_own::<M::View>(&scope)),
            (ModeEvent::name(), self.publish_own::<M::Event>(&scope)),
            (ModeStats::name(), self.publish_own::<M::Stats>(&scope)),
        ];
        scope.substitutes.extend(substitutes.map(|(placeholder, name)| (placeholder.into(), name)));
        self.mode_scopes.push(scope.clone());
        scope
    }

    /// A reference to a type that all modes share. Whatever holds a mode's types is prefixed.
    pub fn shared<T: ToSchema>(&mut self, scope: &Scope) -> Value {
        self.publish_shared(&T::name(), &definitions::<T>(), scope)
    }

    fn publish_shared(
        &mut self,
        name: &str,
        definitions: &[(String, Value)],
        scope: &Scope,
    ) -> Value {
        let rename = |name: &str| match scope.substitutes.get(name) {
            Some(substitute) => substitute.clone(),
            None if varies_by_mode(name, definitions, scope) => format!("{}{name}", scope.prefix),
            None => name.to_owned(),
        };
        for (name, schema) in definitions {
            if !scope.substitutes.contains_key(name) {
                self.publish(&rename(name), renamed(schema, &rename));
            }
        }
        reference(&rename(name))
    }

    /// A reference to one of a mode's own types.
    pub fn own<T: ToSchema>(&mut self, scope: &Scope) -> Value {
        reference(&self.publish_own::<T>(scope))
    }

    /// A reference to a shared type as any of the modes so far has it.
    pub fn of_any_mode<T: ToSchema>(&mut self) -> Value {
        let scopes = self.mode_scopes.clone();
        let each: Vec<Value> = scopes.iter().map(|scope| self.shared::<T>(scope)).collect();
        self.named(&T::name(), json!({"oneOf": each}))
    }

    /// A reference to one flat object with the fields of all `parts`, none of them required.
    pub fn merged(&mut self, name: &str, parts: &[Value]) -> Value {
        let mut properties = Map::new();
        for property in parts.iter().flat_map(|part| self.properties(part)).collect::<Vec<_>>() {
            if properties.insert(property.name.clone(), property.schema).is_some() {
                self.clashes.insert(format!("{name}.{}", property.name));
            }
        }
        self.named(name, json!({"type": "object", "properties": properties}))
    }

    /// A reference to a schema that no Rust type stands behind.
    pub fn named(&mut self, name: &str, schema: Value) -> Value {
        reference(&self.publish(name, schema))
    }

    /// Gives a stand-in's name to the real schema.
    pub fn replace(&mut self, name: &str, schema: Value) {
        self.published.insert(name.to_owned(), schema);
    }

    /// Follows a reference.
    pub fn resolve<'a>(&'a self, schema: &'a Value) -> &'a Value {
        referent(schema).and_then(|name| self.published.get(name)).unwrap_or(schema)
    }

    /// The other half of "null or a reference".
    pub fn without_null(schema: &Value) -> &Value {
        match schema["oneOf"].as_array().map(Vec::as_slice) {
            Some([null, other] | [other, null]) if null["type"] == "null" => other,
            _ => schema,
        }
    }

    /// An object's properties, with those of anything flattened into it last.
    pub fn properties(&self, schema: &Value) -> Vec<ObjectProperty> {
        let schema = self.resolve(schema);
        if let Some(parts) = schema["allOf"].as_array() {
            return parts.iter().rev().flat_map(|part| self.properties(part)).collect();
        }
        let required = |name: &str| {
            schema["required"].as_array().is_some_and(|all| all.contains(&name.into()))
        };
        let properties = schema["properties"].as_object().into_iter().flatten();
        properties
            .map(|(name, schema)| ObjectProperty {
                name: name.clone(),
                schema: schema.clone(),
                required: required(name),
            })
            .collect()
    }

    /// `root` and the schemas that it leads to, under their final names. A mode's type `View` is
    /// `GatoView`, and one whose name the server has taken, such as `Game`, is `GatoOwnGame`.
    pub fn finish(&self, root: &Value) -> (Value, BTreeMap<String, Value>) {
        let final_name = |name: &str| match name.replace(OWN_MARK, "") {
            taken if self.published.contains_key(&taken) => name.replace(OWN_MARK, "Own"),
            free => free,
        };
        let used = reachable(references(root), |name| self.published.get_key_value(name));
        let used = used.into_iter().map(|(name, schema)| {
            let mut schema = renamed(schema, &final_name);
            if schema["title"] == name {
                schema["title"] = final_name(name).into();
            }
            (final_name(name), schema)
        });
        (renamed(root, &final_name), used.collect())
    }

    /// Publishes one of a mode's own types. All but the engine's building blocks are prefixed.
    fn publish_own<T: ToSchema>(&mut self, scope: &Scope) -> String {
        self.publish_prefixed(&T::name(), &definitions::<T>(), scope)
    }

    fn publish_prefixed(&mut self, name: &str, own: &[(String, Value)], scope: &Scope) -> String {
        let building_blocks = [
            definitions::<Seat>(),
            definitions::<Tenths>(),
            definitions::<Position>(),
            definitions::<Direction>(),
        ]
        .concat();
        let rename = |name: &str| {
            if building_blocks.iter().any(|block| block.0 == name && own.contains(block)) {
                name.to_owned()
            } else {
                format!("{}{OWN_MARK}{name}", scope.prefix)
            }
        };
        for (name, schema) in own {
            self.publish(&rename(name), renamed(schema, &rename));
        }
        rename(name)
    }

    fn publish(&mut self, name: &str, mut schema: Value) -> String {
        self.name_variants(name, &mut schema);
        if *self.published.entry(name.to_owned()).or_insert_with(|| schema.clone()) != schema {
            self.clashes.insert(name.replace(OWN_MARK, ""));
        }
        name.to_owned()
    }

    /// Gives each variant of a tagged enum a schema of its own, for generated clients to name.
    fn name_variants(&mut self, name: &str, schema: &mut Value) {
        let mut mapping = Map::new();
        for variant in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
            let Some(tag) = variant["properties"]["type"]["enum"][0].as_str().map(str::to_owned)
            else {
                continue;
            };
            let variant_name = format!("{name}{}", tag.to_upper_camel_case());
            variant["title"] = variant_name.as_str().into();
            *variant = self.named(&variant_name, variant.take());
            mapping.insert(tag, variant["$ref"].clone());
        }
        if !mapping.is_empty() {
            schema["discriminator"] = json!({"propertyName": "type", "mapping": mapping});
        }
    }
}

/// The schema of `T` with every reference written out in place. `T` must not contain itself.
pub(crate) fn standalone_schema<T: ToSchema>() -> Value {
    inlined(&json!(T::schema()), &definitions::<T>().into_iter().collect())
}

fn inlined(value: &Value, definitions: &BTreeMap<String, Value>) -> Value {
    match value {
        Value::Object(members) => {
            let named = referent(value).and_then(|name| definitions.get(name)?.as_object());
            let own = members.iter().filter(|(keyword, _)| *keyword != "$ref");
            let all = named.into_iter().flatten().chain(own);
            all.map(|(keyword, inner)| (keyword, inlined(inner, definitions))).collect()
        }
        Value::Array(items) => items.iter().map(|item| inlined(item, definitions)).collect(),
        other => other.clone(),
    }
}

/// The schemas of `T` and of every type inside it.
fn definitions<T: ToSchema>() -> Vec<(String, Value)> {
    let mut all = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut all);
    as_json(all)
}

fn as_json(all: Vec<(String, RefOr<Schema>)>) -> Vec<(String, Value)> {
    all.into_iter().map(|(name, schema)| (name, json!(schema))).collect()
}

/// Whether a schema leads to one of the mode's types.
fn varies_by_mode(name: &str, definitions: &[(String, Value)], scope: &Scope) -> bool {
    let find = |name: &str| {
        definitions.iter().find(|(defined, _)| defined == name).map(|(name, schema)| (name, schema))
    };
    let stands_for_the_mode =
        |name: &str| scope.substitutes.contains_key(name) && name != AnyModeName::name();
    reachable(vec![name], find).into_keys().any(stands_for_the_mode)
}

/// The named schemas, and all that they refer to.
fn reachable<'a: 'b, 'b>(
    mut unvisited: Vec<&'b str>,
    find: impl Fn(&str) -> Option<(&'a String, &'a Value)>,
) -> BTreeMap<&'a str, &'a Value> {
    let mut found = BTreeMap::new();
    while let Some(name) = unvisited.pop() {
        if let Some((name, schema)) = find(name)
            && found.insert(name.as_str(), schema).is_none()
        {
            unvisited.extend(references(schema));
        }
    }
    found
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{REFERENCE_PREFIX}{name}")})
}

fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(REFERENCE_PREFIX)
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(members) => {
            members.values().flat_map(references).chain(referent(value)).collect()
        }
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

fn renamed(value: &Value, rename: &impl Fn(&str) -> String) -> Value {
    match value {
        Value::Object(members) => {
            members.iter().map(|(key, inner)| (key, renamed(inner, rename))).collect()
        }
        Value::Array(items) => items.iter().map(|inner| renamed(inner, rename)).collect(),
        Value::String(text) => match text.strip_prefix(REFERENCE_PREFIX) {
            Some(name) => format!("{REFERENCE_PREFIX}{}", rename(name)).into(),
            None => value.clone(),
        },
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(ToSchema)]
    #[schema(as = Seat)]
    struct Namesake {}

    #[test]
    fn two_types_with_one_name_are_a_clash() {
        let mut schemas = Schemas::default();
        schemas.shared::<Seat>(&Scope::default());
        schemas.shared::<Seat>(&Scope::default());
        assert!(schemas.clashes.is_empty());
        schemas.shared::<Namesake>(&Scope::default());
        assert_eq!(schemas.clashes, ["Seat".to_owned()].into());
    }
}
