//! Godot's editor saves resources again in its own spelling, and fills in `.import` files. A bake
//! must know them still, and keep the ids by which scenes refer to them.

use std::collections::BTreeMap;

use crate::engines::{Export, IMPORT};

/// The parts of a heading that say something. The rest are ids and counts that Godot adds.
const ATTRIBUTES: [&str; 8] = ["type", "id", "name", "parent", "signal", "from", "to", "method"];

/// The least that Godot needs to import a file with these settings. It adds the rest.
pub(super) fn import_settings(source: &str, importer: &str, settings: &[(&str, String)]) -> Export {
    let lines = String::from_iter(settings.iter().map(|(key, value)| format!("{key}={value}\n")));
    let text = format!("[remap]\n\nimporter=\"{importer}\"\n\n[params]\n\n{lines}");
    Export::new(format!("{source}.import"), IMPORT, text)
}

/// An `.import` file with our settings in place of its own, unless it names another importer.
pub(crate) fn with_settings(present: &str, ours: &str) -> String {
    let (heading, settings) = ours.split_once("[params]").unwrap_or_default();
    let importer = heading.lines().find(|line| line.starts_with("importer="));
    let mut lines = Vec::from_iter(present.lines());
    let params = lines.iter().position(|line| *line == "[params]");
    let Some(params) = params.filter(|_| importer.is_some_and(|line| lines.contains(&line))) else {
        return present.to_owned();
    };
    for setting in settings.lines().filter(|line| !line.is_empty()) {
        let key = setting.split('=').next();
        match lines[params..].iter().position(|line| line.split('=').next() == key) {
            Some(at) => lines[params + at] = setting,
            None => lines.push(setting),
        }
    }
    lines.join("\n") + "\n"
}

pub(crate) fn is_resource(path: &str) -> bool {
    path.ends_with(".tres") || path.ends_with(".tscn")
}

/// Whether Godot has saved it. We write no id, and no path from the project's root.
pub(crate) fn is_resaved(text: &str) -> bool {
    let is_rooted = |line: &str| line.starts_with("[ext_resource") && line.contains("\"res://");
    uid(text).is_some() || text.lines().any(is_rooted)
}

/// Our text, with the id that Godot gave to the file that it replaces.
pub(crate) fn with_uid(present: &str, ours: &str) -> String {
    uid(present).map_or_else(
        || ours.to_owned(),
        |id| ours.replacen(']', &format!(" uid=\"uid://{id}\"]"), 1),
    )
}

fn uid(text: &str) -> Option<&str> {
    let (id, _) = text.lines().next()?.split_once(" uid=\"uid://")?.1.split_once('"')?;
    id.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(id)
}

/// What a resource says, without its order, its ids, its spacing or the spelling of its numbers.
pub(crate) fn normalized(text: &str) -> String {
    let (mut files, mut heading, mut said) = (BTreeMap::new(), String::new(), Vec::new());
    for tokens in statements(text) {
        let attribute =
            |key: &str| tokens.windows(3).find(|run| run[..2] == [key, "="]).map(|run| run[2]);
        match tokens[..] {
            ["[", "ext_resource", ..] => {
                let name =
                    attribute("path").and_then(|path| path.trim_matches('"').rsplit('/').next());
                files.extend(attribute("id").zip(name));
            }
            ["[", tag, ..] => {
                heading = format!("{tag} {:?}", ATTRIBUTES.map(attribute));
                said.push(heading.clone());
            }
            // Where the editor's preview of an animation stopped.
            ["frame" | "frame_progress", ..] => {}
            _ => {
                let spell = |(at, token): (usize, &&str)| match token.parse::<f32>() {
                    Ok(number) => number.to_string(),
                    _ if tokens[..at].ends_with(&["ExtResource", "("]) => {
                        files.get(token).unwrap_or(token).to_string()
                    }
                    _ => token.replace('\r', "").replace('\n', "\\n"),
                };
                said.push(format!(
                    "{heading} {}",
                    Vec::from_iter(tokens.iter().enumerate().map(spell)).join(" ")
                ));
            }
        }
    }
    said.sort();
    said.join("\n")
}

/// The strings, words and marks of each heading or property. One may span lines within brackets.
fn statements(mut text: &str) -> Vec<Vec<&str>> {
    let is_mark = |letter: char| letter.is_whitespace() || "[](){},=:\"".contains(letter);
    let (mut statements, mut tokens, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    while let Some(first) = text.chars().next() {
        let length = match first {
            '"' => string_length(text),
            _ if is_mark(first) => first.len_utf8(),
            _ => text.find(is_mark).unwrap_or(text.len()),
        };
        match first {
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => depth = depth.saturating_sub(1),
            '\n' if depth == 0 => statements.push(std::mem::take(&mut tokens)),
            _ => {}
        }
        tokens.extend((!first.is_whitespace()).then_some(&text[..length]));
        text = &text[length..];
    }
    statements.push(tokens);
    statements.retain(|tokens| !tokens.is_empty());
    statements
}

/// With both of its quotes.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    end.map_or(text.len(), |at| at + 2)
}
