//! Describes a settings type's keys in words, from its JSON Schema.

use schemars::JsonSchema;
use seedkiln_core::internal::Step;
use serde_json::{Map, Value};

/// One key of a [`Kind`](crate::Kind), described for people.
#[derive(Clone, Debug)]
pub struct KeyInfo {
    pub(super) name: String,
    takes: String,
    default: Option<String>,
    meaning: String,
    pub(super) inherits: Option<&'static str>,
}

impl KeyInfo {
    /// Its name. A key of a nested table comes after that table's, as in `voices.gain`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its type and range, or its choices.
    pub fn takes(&self) -> &str {
        &self.takes
    }

    /// Its value when not given, as TOML, if it has a fixed one.
    pub fn default(&self) -> Option<&str> {
        self.default.as_deref()
    }

    /// What it does.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }

    /// The key, such as `theme.key`, that it is taken from when the asset does not give it.
    pub fn inherits(&self) -> Option<&str> {
        self.inherits
    }

    /// The innermost key of `T` along `path`.
    pub(crate) fn find<T: JsonSchema>(path: &[Step]) -> Option<Self> {
        let mut name = String::new();
        let mut keys = Description::of::<T>().keys;
        let mut found = None;
        for step in path {
            let Step::Key(key) = step else { continue };
            name = if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
            found = keys.iter().position(|info| info.name == name).or(found);
        }
        found.map(|at| keys.swap_remove(at))
    }
}

pub(super) struct Description {
    pub(super) summary: String,
    pub(super) keys: Vec<KeyInfo>,
    pub(super) properties: Map<String, Value>,
}

impl Description {
    pub(super) fn of<T: JsonSchema>() -> Self {
        let schema = schemars::schema_for!(T).to_value();
        let mut keys = Vec::new();
        collect_keys(&schema, "", &mut keys);
        let properties = schema["properties"].as_object().cloned().unwrap_or_default();
        Self { summary: first_paragraph(&schema), keys, properties }
    }

    /// Adds the keys of another type that shares the table.
    pub(super) fn and<T: JsonSchema>(mut self) -> Self {
        let other = Self::of::<T>();
        self.keys.extend(other.keys);
        self.properties.extend(other.properties);
        self
    }
}

fn first_paragraph(schema: &Value) -> String {
    let description = schema["description"].as_str().unwrap_or("");
    description.split("\n\n").next().unwrap_or("").replace('\n', " ")
}

fn collect_keys(table: &Value, prefix: &str, keys: &mut Vec<KeyInfo>) {
    for key in table["x-order"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        let property = &table["properties"][key];
        let name = format!("{prefix}{key}");
        let schema = without_null(property);
        let range = match (&property["minimum"], &property["maximum"]) {
            (Value::Number(min), Value::Number(max)) => format!(", {min} to {max}"),
            _ => String::new(),
        };
        keys.push(KeyInfo {
            name: name.clone(),
            takes: type_in_words(schema, false) + &range,
            default: as_toml(&property["default"]),
            meaning: first_paragraph(property),
            inherits: None,
        });
        let inner = schema.get("items").unwrap_or(schema);
        collect_keys(inner, &format!("{name}."), keys);
    }
}

/// The schema of `T`, given that of `T` or of `Option<T>`.
fn without_null(schema: &Value) -> &Value {
    match schema["anyOf"].as_array().map(Vec::as_slice) {
        Some([inner, last]) if last["type"] == "null" && schema["title"].is_null() => inner,
        _ => schema,
    }
}

fn type_in_words(schema: &Value, plural: bool) -> String {
    if let Some(title) = schema["title"].as_str() {
        return title.to_owned();
    }
    if let Some(choices) = schema["enum"].as_array() {
        return choices.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ");
    }
    let ending = if plural { "s" } else { "" };
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("integer") => format!("whole number{ending}"),
        Some("number") => format!("number{ending}"),
        Some("boolean") => "true or false".to_owned(),
        Some("string") => format!("text{ending}"),
        Some("array") => {
            let length = schema["maxItems"].as_u64().map_or(String::new(), |n| format!("{n} "));
            format!("list{ending} of {length}{}", type_in_words(&schema["items"], true))
        }
        _ if schema["additionalProperties"].is_object() => {
            format!(
                "table of names, each with {}",
                type_in_words(&schema["additionalProperties"], false)
            )
        }
        _ => format!("table{ending}"),
    }
}

/// `None` for what means "not given": null, and empty text, lists and tables.
fn as_toml(value: &Value) -> Option<String> {
    match value {
        Value::Null | Value::Object(_) => None,
        Value::String(text) if text.is_empty() => None,
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().filter_map(as_toml).collect();
            (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
        }
        _ => Some(value.to_string()),
    }
}
