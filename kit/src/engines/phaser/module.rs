//! The kit's names as a JavaScript module, and its TypeScript declarations.

use serde_json::Value;

const HEADING: &str =
    "// The keys that pack.json loads. seedkiln writes this file at every bake.\n";

/// What the module exports, each of them even if it is empty.
const EXPORTS: [(&str, &str); 7] = [
    ("textures", "For `this.add.sprite` and `this.add.image`."),
    ("animations", "For `sprite.play`."),
    ("fonts", "For `this.add.bitmapText`."),
    ("sounds", "For `this.sound.play`."),
    ("takes", "Every take of a sound effect, to pick from."),
    ("loops", "Markers that play any intro and then loop: `this.sound.play(sounds.x, loops.x)`."),
    ("data", "For `this.cache.json.get`."),
];

pub(super) fn script(names: &Value) -> String {
    declare(names, |name| format!("export const {name} ="))
}

/// A literal of JSON's shape is also the type of that very value.
pub(super) fn types(names: &Value) -> String {
    declare(names, |name| format!("export declare const {name}:"))
}

fn declare(names: &Value, opening: fn(&str) -> String) -> String {
    let export = |(name, comment): (&str, &str)| {
        let entries = names[name].as_object().into_iter().flatten();
        let lines = String::from_iter(entries.map(|entry| format!("  {},\n", property(entry))));
        format!("\n/** {comment} */\n{} {{\n{lines}}};\n", opening(name))
    };
    HEADING.to_owned() + &EXPORTS.map(export).concat()
}

fn property((key, value): (&String, &Value)) -> String {
    let is_word = key.starts_with(|first: char| first.is_ascii_alphabetic())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let key = match key.as_str() {
        // Without brackets, this one would set the object's prototype.
        "__proto__" => format!("[{}]", text(key)),
        _ if is_word => key.clone(),
        _ => text(key),
    };
    format!("{key}: {}", literal(value))
}

fn literal(value: &Value) -> String {
    match value {
        Value::String(string) => text(string),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(literal)).join(", "))
        }
        Value::Object(entries) => {
            format!("{{ {} }}", Vec::from_iter(entries.iter().map(property)).join(", "))
        }
        _ => value.to_string(),
    }
}

/// Safe inside a page's `<script>` too, where a bundler may put it.
fn text(text: &str) -> String {
    let json = Value::from(text).to_string().replace('<', "\\u003c");
    json.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029")
}
