//! The JSON Schema of a recipe, in the draft that TOML editors read.

use schemars::{JsonSchema, schema_for};
use serde_json::{Map, Value, json};

use crate::table::draw::NEVER_DRAWN;
use crate::table::shared::{Output, Theme, Top};
use crate::{Kind, Recipe};

impl Recipe {
    /// A JSON Schema (draft 7) for recipes, which gives an editor completion and hover text.
    pub fn schema() -> String {
        let mut properties = plain::<Top>()["properties"].take();
        properties["theme"] = plain::<Theme>();
        properties["output"] = plain::<Output>();
        for kind in Kind::all() {
            let mut asset = json!({
                "description": kind.summary(),
                "type": "object",
                "properties": kind.properties(),
                "additionalProperties": false,
            });
            tidy(&mut asset);
            allow_draws(&mut asset);
            properties[kind.name()] = json!({
                "description": kind.summary(),
                "type": "object",
                "propertyNames": { "pattern": "^[A-Za-z0-9_-]+$" },
                "additionalProperties": asset,
            });
        }
        let between =
            json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 });
        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "seedkiln recipe",
            "type": "object",
            "properties": properties,
            "additionalProperties": false,
            "definitions": {
                "one_of": draw("one_of", json!({ "type": "array" })),
                "between": draw("between", between),
            },
        });
        format!("{schema:#}\n")
    }
}

fn plain<T: JsonSchema>() -> Value {
    let mut schema = schema_for!(T).to_value();
    tidy(&mut schema);
    schema
}

fn draw(key: &str, mut values: Value) -> Value {
    values["description"] = match key {
        "one_of" => "Each variant draws one of these values.".into(),
        _ => "Each variant draws a number from the first to the second.".into(),
    };
    json!({ "type": "object", "properties": { key: values }, "required": [key], "additionalProperties": false })
}

/// Drops nulls, which TOML has none of, and what only confuses a validator.
fn tidy(schema: &mut Value) {
    let Some(table) = schema.as_object_mut() else { return };
    let meanings = table.remove("x-meanings");
    table.retain(|key, value| {
        !value.is_null() && !key.starts_with("x-") && !["$schema", "format"].contains(&&**key)
    });
    // Where Taplo, and so VS Code's Even Better TOML, looks for what each word means.
    if let Some(Value::Array(meanings)) = meanings {
        let meanings =
            Vec::from_iter(meanings.iter().filter_map(|one| one.as_str().map(str::trim)));
        table.insert("x-taplo".to_owned(), json!({ "docs": { "enumValues": meanings } }));
    }
    for key in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(choices)) = table.get_mut(key) {
            choices
                .retain(|choice| !choice.is_null() && choice != "null" && choice["type"] != "null");
        }
    }
    if let Some(Value::String(text)) = table.get_mut("description") {
        *text = text.split("\n\n").next().unwrap_or("").replace('\n', " ");
    }
    for (key, value) in table {
        match (&**key, value) {
            ("properties", Value::Object(inner)) => inner.values_mut().for_each(tidy),
            ("anyOf", Value::Array(inner)) => inner.iter_mut().for_each(tidy),
            ("items" | "additionalProperties", inner) => tidy(inner),
            _ => {}
        }
    }
}

/// Lets every value inside this one be drawn.
fn allow_draws(schema: &mut Value) {
    let Some(table) = schema.as_object_mut() else { return };
    for (key, value) in table {
        match (&**key, value) {
            ("properties", Value::Object(inner)) => {
                let drawable =
                    inner.iter_mut().filter(|(key, _)| !NEVER_DRAWN.contains(&key.as_str()));
                drawable.for_each(|(_, value)| or_drawn(value));
            }
            ("anyOf", Value::Array(inner)) => inner.iter_mut().for_each(allow_draws),
            ("items" | "additionalProperties", inner @ Value::Object(_)) => or_drawn(inner),
            _ => {}
        }
    }
}

fn or_drawn(schema: &mut Value) {
    allow_draws(schema);
    let mut outer = Map::new();
    if let Some(table) = schema.as_object_mut() {
        outer.extend(["description", "default"].iter().filter_map(|key| table.remove_entry(*key)));
    }
    // Words are spelled out again, so that they are completed inside the list too.
    let draws = match schema.get("enum") {
        Some(words) => vec![draw("one_of", json!({ "type": "array", "items": { "enum": words } }))],
        None => ["one_of", "between"]
            .map(|name| json!({ "$ref": format!("#/definitions/{name}") }))
            .into(),
    };
    outer.insert("anyOf".to_owned(), [schema.take()].into_iter().chain(draws).collect());
    *schema = outer.into();
}
