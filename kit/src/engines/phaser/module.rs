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
    ("intros", "By key, how many seconds a sound plays before its loop starts."),
    ("data", "For `this.cache.json.get`."),
];

const LOOP_COMMENT: &str = "\n/** Plays any intro once, and then loops without a gap. */\n";

const LOOP: &str = r#"export function loop(scene, key, config) {
  const [sound, start] = [scene.sound.add(key), intros[key] ?? 0];
  sound.addMarker({ name: "loop", start });
  // Phaser seeks only the first time round, and may seek to before the marker.
  sound.play("loop", { ...config, loop: true, seek: -start });
  return sound;
}
"#;

const LOOP_TYPE: &str = r#"export declare function loop(
  scene: import("phaser").Scene,
  key: (typeof sounds)[keyof typeof sounds],
  config?: import("phaser").Types.Sound.SoundConfig,
): ReturnType<import("phaser").Scene["sound"]["add"]>;
"#;

pub(super) fn script(names: &Value) -> String {
    declare(names, |name| format!("export const {name} =")) + LOOP_COMMENT + LOOP
}

/// A literal of JSON's shape is also the type of that very value.
pub(super) fn types(names: &Value) -> String {
    declare(names, |name| format!("export declare const {name}:")) + LOOP_COMMENT + LOOP_TYPE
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
