//! JSON as a Lua table.

use std::fmt::Write;

use serde_json::Value;

/// A LuaJIT function holds at most 65,536 tables and strings, so a list with more than this many
/// is put together from several functions.
const MOST_CONSTANTS: usize = 10_000;

const JOIN: &str = "local function join(parts)
  local list = {}
  for _, part in ipairs(parts) do
    for _, item in ipairs(part()) do list[#list + 1] = item end
  end
  return list
end
";

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// A chunk that returns the value. A null is left out of an object, and is `false` in a list.
pub(super) fn chunk(json: &Value) -> String {
    let mut writer = Writer::default();
    writer.value(json, 0);
    format!("{}return {}\n", if writer.has_joins { JOIN } else { "" }, writer.lua)
}

#[derive(Default)]
struct Writer {
    lua: String,
    has_joins: bool,
}

impl Writer {
    fn value(&mut self, json: &Value, depth: usize) {
        match json {
            Value::Null => self.lua += "false",
            Value::Bool(_) | Value::Number(_) => self.lua += &json.to_string(),
            Value::String(text) => self.text(text),
            Value::Array(items) => self.list(items, depth),
            Value::Object(entries) => {
                let entries = entries.iter().filter(|(_, value)| !value.is_null());
                self.table(entries.map(|(key, value)| (Some(key.as_str()), value)), depth);
            }
        }
    }

    fn list(&mut self, items: &[Value], depth: usize) {
        let mut held = 0;
        let parts = Vec::from_iter(items.split_inclusive(|item| {
            held += constants(item);
            let is_full = held >= MOST_CONSTANTS;
            held = if is_full { 0 } else { held };
            is_full
        }));
        if parts.len() < 2 {
            return self.table(items.iter().map(|item| (None, item)), depth);
        }
        self.has_joins = true;
        self.lua += "join({";
        for part in parts {
            self.lua += "function() return ";
            self.table(part.iter().map(|item| (None, item)), depth);
            self.lua += " end, ";
        }
        self.lua += "})";
    }

    /// The two outer levels have a line for each entry, unless that is a number.
    fn table<'a>(
        &mut self,
        entries: impl Iterator<Item = (Option<&'a str>, &'a Value)>,
        depth: usize,
    ) {
        let mut is_broken = false;
        self.lua.push('{');
        for (at, (key, value)) in entries.enumerate() {
            self.lua += if at > 0 { "," } else { "" };
            if depth < 2 && (key.is_some() || !value.is_number()) {
                is_broken = true;
                self.new_line(depth + 1);
            } else if at > 0 {
                self.lua.push(' ');
            }
            if let Some(key) = key {
                self.key(key);
            }
            self.value(value, depth + 1);
        }
        if is_broken {
            self.new_line(depth);
        }
        self.lua.push('}');
    }

    fn new_line(&mut self, depth: usize) {
        self.lua.push('\n');
        self.lua.extend(std::iter::repeat_n("  ", depth));
    }

    fn key(&mut self, key: &str) {
        let is_word = key.starts_with(|first: char| !first.is_ascii_digit())
            && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if is_word && !KEYWORDS.contains(&key) {
            self.lua += key;
        } else {
            self.lua.push('[');
            self.text(key);
            self.lua.push(']');
        }
        self.lua += " = ";
    }

    fn text(&mut self, text: &str) {
        self.lua.push('"');
        for letter in text.chars() {
            match letter {
                '"' | '\\' => self.lua.extend(['\\', letter]),
                // Always three digits, since a digit may follow.
                '\0'..' ' | '\x7f' => _ = write!(self.lua, "\\{:03}", u32::from(letter)),
                _ => self.lua.push(letter),
            }
        }
        self.lua.push('"');
    }
}

/// At most how many constants a value adds to the function that makes it.
fn constants(json: &Value) -> usize {
    1 + match json {
        Value::Array(items) => items.iter().map(constants).sum(),
        Value::Object(entries) => entries.values().map(|value| 1 + constants(value)).sum(),
        _ => 0,
    }
}
