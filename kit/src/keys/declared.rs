//! Reads a settings type's declaration, which `settings!` and `words!` hand over as a JSON Schema.

use schemars::JsonSchema;
use seedkiln_core::internal::Step;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Flag, KeyChoice, KeyInfo, KeyType};

/// What is declared of a table of a recipe.
pub(crate) struct Description {
    pub(crate) summary: String,
    pub(crate) keys: Vec<KeyInfo>,
    /// The JSON Schema of each key.
    pub(crate) properties: Map<String, Value>,
}

impl Description {
    pub(crate) fn of<T: JsonSchema>() -> Self {
        let schema = schemars::schema_for!(T).to_value();
        let mut keys = Vec::new();
        collect_keys(&schema, "", &mut keys);
        let properties = schema["properties"].as_object().cloned().unwrap_or_default();
        Self { summary: first_paragraph(&schema), keys, properties }
    }

    /// Adds the keys of another type that shares the table.
    pub(crate) fn and<T: JsonSchema>(mut self) -> Self {
        let other = Self::of::<T>();
        self.keys.extend(other.keys);
        self.properties.extend(other.properties);
        self
    }

    /// The innermost key along `path`.
    pub(crate) fn key_along(&self, path: &[Step]) -> Option<&KeyInfo> {
        let (mut name, mut found) = (String::new(), None);
        for step in path {
            let Step::Key(key) = step else { continue };
            name = if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
            found = super::find(&self.keys, &name).or(found);
        }
        found
    }
}

fn first_paragraph(schema: &Value) -> String {
    let description = schema["description"].as_str().unwrap_or("");
    description.split("\n\n").next().unwrap_or("").replace('\n', " ")
}

fn collect_keys(table: &Value, prefix: &str, keys: &mut Vec<KeyInfo>) {
    for key in items(&table["x-order"]).filter_map(Value::as_str) {
        let property = &table["properties"][key];
        let name = format!("{prefix}{key}");
        let schema = without_null(property);
        let text = |field: &str| property[field].as_str().or(schema[field].as_str());
        let range = property["minimum"].as_f64().zip(property["maximum"].as_f64());
        let flag = |flag| Flag::deserialize(flag).expect("`is` in `settings!` takes only flags");
        let flags = Vec::from_iter(items(&property["x-flags"]).map(flag));
        let mut takes = in_words(schema, false);
        takes.extend(range.map(|(min, max)| format!(", {min} to {max}")));
        let default_toml = as_toml(&property["default"]);
        keys.push(KeyInfo {
            name: name.clone(),
            value_type: value_type(schema),
            takes,
            range: range.map(Into::into),
            unit: text("x-unit").map(str::to_owned),
            default: default_toml.as_ref().map(|_| property["default"].clone()),
            default_toml,
            meaning: first_paragraph(property),
            inherits: None,
            file: text("x-file").map(str::to_owned),
            main: flags.contains(&Flag::Main),
            flags,
        });
        collect_keys(schema.get("items").unwrap_or(schema), &format!("{name}."), keys);
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The schema of `T`, given that of `T` or of `Option<T>`.
fn without_null(schema: &Value) -> &Value {
    match schema["anyOf"].as_array().map(Vec::as_slice) {
        Some([inner, last]) if last["type"] == "null" && schema["title"].is_null() => inner,
        _ => schema,
    }
}

fn value_type(schema: &Value) -> KeyType {
    if schema["enum"].is_array() {
        let choice = |(at, word): (usize, &str)| KeyChoice {
            word: word.to_owned(),
            synonyms: (items(&schema["x-synonyms"]).filter(|pair| pair[1] == word))
                .filter_map(|pair| pair[0].as_str().map(String::from))
                .collect(),
            meaning: schema["x-meanings"][at].as_str().unwrap_or("").trim().to_owned(),
        };
        let words = items(&schema["enum"]).filter_map(Value::as_str);
        return KeyType::Choice { choices: words.enumerate().map(choice).collect() };
    }
    let named = |name: &Value| match name.as_str()? {
        "boolean" => Some(KeyType::Switch),
        "integer" => Some(KeyType::Whole),
        "number" => Some(KeyType::Number),
        "string" if schema["format"] == "color" => Some(KeyType::Color),
        "string" => Some(KeyType::Text),
        "array" => Some(KeyType::List {
            item: value_type(&schema["items"]).into(),
            length: schema["maxItems"].as_u64().map(|length| length as usize),
        }),
        "object" if schema["additionalProperties"].is_object() => {
            Some(KeyType::Map { item: value_type(&schema["additionalProperties"]).into() })
        }
        "object" => Some(KeyType::Table),
        _ => None,
    };
    let names = items(&schema["type"]).chain([&schema["type"]]);
    let others = items(&schema["anyOf"]).filter(|form| form["type"] != "null").map(value_type);
    let mut forms = Vec::from_iter(names.filter_map(named).chain(others));
    if forms.len() == 1 { forms.remove(0) } else { KeyType::Either { forms } }
}

/// A type with several forms or a notation of its own has a title that says so.
fn in_words(schema: &Value, plural: bool) -> String {
    if let Some(title) = schema["title"].as_str() {
        return title.to_owned();
    }
    let ending = if plural { "s" } else { "" };
    match value_type(schema) {
        KeyType::Switch => "true or false".to_owned(),
        KeyType::Whole => format!("whole number{ending}"),
        KeyType::Number => format!("number{ending}"),
        KeyType::Text | KeyType::Color => format!("text{ending}"),
        KeyType::Choice { choices } => {
            Vec::from_iter(choices.into_iter().map(|choice| choice.word)).join(", ")
        }
        KeyType::List { length, .. } => {
            let length = length.map_or(String::new(), |length| format!("{length} "));
            format!("list{ending} of {length}{}", in_words(&schema["items"], true))
        }
        KeyType::Map { .. } => {
            let item = in_words(&schema["additionalProperties"], false);
            format!("table of names, each with {item}")
        }
        KeyType::Table | KeyType::Either { .. } => format!("table{ending}"),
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
