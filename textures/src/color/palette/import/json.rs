//! Palettes in JSON: a list of colours, alone or in an object as Lospec's is, or colours by name.

use std::collections::BTreeMap;

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;
use serde_json::{Map, Value};

use super::hex_color;
use crate::Color;
use crate::color::oklch::Rgba;

const HELP: &str = r##"give one list, such as ["#141028", "#c83c32"]"##;

pub(super) fn colors(text: &str) -> Result<Vec<Rgba>, SettingError> {
    let root: Value = serde_json::from_str(text)
        .map_err(|cause| SettingError::new(format!("the JSON cannot be read: {cause}"), HELP))?;
    let items = items(&root)?;
    // Engines write levels from 0 to 1, and one colour alone does not show which scale is meant.
    let mut numbers = items.iter().filter_map(|item| levels(item)).flat_map(|(rgb, _)| rgb);
    let full = if numbers.all(|level| level <= 1.0) { 1.0 } else { 255.0 };
    let read = |item: &&Value| {
        color(item, full).ok_or_else(|| {
            let shown = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            SettingError::new(format!("{} in the JSON is not a colour", quoted(&shown)), HELP)
        })
    };
    items.iter().map(read).collect()
}

fn items(value: &Value) -> Result<Vec<&Value>, SettingError> {
    let object = match value {
        Value::Array(list) => return Ok(list.iter().collect()),
        Value::Object(object) => object,
        _ => return Ok(vec![value]),
    };
    if let Some(inner) = field(object, &["colors", "colours", "swatches", "palette"])
        && (inner.is_array() || inner.is_object())
    {
        return items(inner);
    }
    // Sorted, since the map's own order depends on a Cargo feature.
    let values = BTreeMap::from_iter(object).into_values();
    let is_list = |value: &&Value| value.is_array() && levels(value).is_none();
    match Vec::from_iter(object.values().filter(is_list))[..] {
        [] => Ok(values.collect()),
        [list] => items(list),
        _ => Err(SettingError::new("the JSON holds several lists", HELP)),
    }
}

fn field<'a>(object: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    let named = |name: &&str| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    names.iter().find_map(named).map(|(_, value)| value)
}

/// What `{ "name": "ink", "hex": "141028" }` holds, or else the value itself.
fn unwrapped(value: &Value) -> &Value {
    let names = ["hex", "color", "colour", "value", "rgb"];
    value.as_object().and_then(|object| field(object, &names)).unwrap_or(value)
}

/// Red, green and blue, and whether the colour is clear, from a list or an object of numbers.
fn levels(value: &Value) -> Option<([f64; 3], bool)> {
    let [red, green, blue, alpha] = match unwrapped(value) {
        Value::Array(list) if list.len() <= 4 => [0, 1, 2, 3].map(|at| list.get(at)),
        Value::Object(object) => [["r", "red"], ["g", "green"], ["b", "blue"], ["a", "alpha"]]
            .map(|names| field(object, &names)),
        _ => return None,
    }
    .map(|level| level.and_then(Value::as_f64));
    Some(([red?, green?, blue?], alpha == Some(0.0)))
}

fn color(value: &Value, full: f64) -> Option<Rgba> {
    if let Some(text) = unwrapped(value).as_str().map(str::trim) {
        // JSON comes from the web and from engines, which put alpha last.
        let hex = hex_color(&format!("#{text}")).or_else(|| hex_color(text));
        return hex.or_else(|| text.parse().ok().map(Color::to_rgba));
    }
    let (levels, is_clear) = levels(value)?;
    let byte = |level: f64| (0.0..=full).contains(&level).then(|| (level * 255.0 / full).round());
    let [red, green, blue] = levels.map(byte);
    Some([red? as u8, green? as u8, blue? as u8, if is_clear { 0 } else { 255 }])
}
