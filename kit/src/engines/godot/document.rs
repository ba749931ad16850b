//! Writes a `.tres` or a `.tscn`.
//!
//! Callers leave out values that are Godot's defaults, and spell the others as Godot does. A file
//! that the editor has saved again then still says the same, which `resaved` relies on.

use std::fmt::{Display, Write as _};

use crate::Area;
use crate::engines::Export;

pub(super) struct Document {
    /// From the output folder.
    path: String,
    /// The type and the path, from this file's folder, of each file that it refers to.
    externals: Vec<(&'static str, String)>,
    sub_resources: String,
    nodes: String,
}

/// The lines under one heading.
#[derive(Default)]
pub(super) struct Properties(String);

impl Properties {
    pub(super) fn new() -> Self {
        Self::default()
    }

    pub(super) fn set(&mut self, key: impl Display, value: impl Display) {
        let _ = writeln!(self.0, "{key} = {value}");
    }

    pub(super) fn with(mut self, key: impl Display, value: impl Display) -> Self {
        self.set(key, value);
        self
    }

    pub(super) fn with_some(self, key: impl Display, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// For a vector whose default is zero.
    pub(super) fn with_point(self, key: &str, point: [f64; 2]) -> Self {
        self.with_some(key, (point != [0.0; 2]).then(|| vector(point)))
    }
}

impl Document {
    pub(super) fn new(path: impl Into<String>) -> Self {
        let (externals, sub_resources, nodes) = Default::default();
        Self { path: path.into(), externals, sub_resources, nodes }
    }

    /// Refers to another file, which is in this one's folder or below it. Paths are relative, so
    /// the output folder may be anywhere in a project.
    pub(super) fn external(&mut self, class: &'static str, path: &str) -> String {
        let folder = &self.path[..self.path.rfind('/').map_or(0, |at| at + 1)];
        let external = (class, path.strip_prefix(folder).unwrap_or(path).to_owned());
        let at = self.externals.iter().position(|known| *known == external).unwrap_or_else(|| {
            self.externals.push(external);
            self.externals.len() - 1
        });
        format!("ExtResource(\"{}\")", at + 1)
    }

    /// Adds a resource within this file, and returns what refers to it. `id` is letters, digits
    /// and `_`.
    pub(super) fn sub_resource(&mut self, class: &str, id: &str, lines: Properties) -> String {
        let heading = format!("[sub_resource type=\"{class}\" id=\"{id}\"]");
        let _ = write!(self.sub_resources, "\n{heading}\n{}", lines.0);
        format!("SubResource(\"{id}\")")
    }

    /// `parent` is a path from the root, which is `.`, or empty for the root itself.
    pub(super) fn node(&mut self, name: &str, class: &str, parent: &str, lines: Properties) {
        let parent =
            if parent.is_empty() { String::new() } else { format!(" parent={}", text(parent)) };
        let _ = write!(
            self.nodes,
            "\n[node name={} type=\"{class}\"{parent}]\n{}",
            text(name),
            lines.0
        );
    }

    /// Has a signal of the root call one of its own methods.
    pub(super) fn connect(&mut self, signal: &str, method: &str) {
        let _ = write!(
            self.nodes,
            "\n[connection signal=\"{signal}\" from=\".\" to=\".\" method=\"{method}\"]\n"
        );
    }

    pub(super) fn into_resource(self, class: &str, lines: Properties) -> Export {
        let heading = format!("[gd_resource type=\"{class}\" format=3]");
        let text = format!("{heading}\n{}\n[resource]\n{}", self.shared(), lines.0);
        Export::new(self.path, "resource", text)
    }

    pub(super) fn into_scene(self) -> Export {
        let text = format!("[gd_scene format=3]\n{}{}", self.shared(), self.nodes);
        Export::new(self.path, "scene", text)
    }

    fn shared(&self) -> String {
        let mut lines = String::from(if self.externals.is_empty() { "" } else { "\n" });
        for (id, (class, path)) in (1..).zip(&self.externals) {
            let _ =
                writeln!(lines, "[ext_resource type=\"{class}\" path={} id=\"{id}\"]", text(path));
        }
        lines + &self.sub_resources
    }
}

/// A string that holds any text.
pub(super) fn text(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            // Godot's strings cannot hold it.
            '\0' => quoted.push(char::REPLACEMENT_CHARACTER),
            _ if letter.is_control() && letter != '\n' => {
                let _ = write!(quoted, "\\u{:04x}", u32::from(letter));
            }
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// `entries` are sorted by key, as Godot sorts them.
pub(super) fn dictionary<'a>(entries: impl Iterator<Item = (&'a String, String)>) -> String {
    let entries = entries.map(|(key, value)| format!("{}: {value}", text(key)));
    format!("{{{}}}", Vec::from_iter(entries).join(", "))
}

/// A `StringName`.
pub(super) fn name(name: &str) -> String {
    format!("&{}", text(name))
}

/// With a decimal point, and no more digits than Godot's 32-bit floats keep.
pub(super) fn float(number: impl Into<f64>) -> String {
    format!("{:?}", number.into() as f32)
}

pub(super) fn vector([x, y]: [f64; 2]) -> String {
    // Adding zero turns -0 into 0.
    format!("Vector2({}, {})", x as f32 + 0.0, y as f32 + 0.0)
}

pub(super) fn whole_vector([x, y]: [u32; 2]) -> String {
    format!("Vector2i({x}, {y})")
}

pub(super) fn rectangle(Area { x, y, width, height }: Area) -> String {
    format!("Rect2({x}, {y}, {width}, {height})")
}

/// `rock-2` as `Rock2`, the way that nodes are named.
pub(super) fn pascal_case(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = String::from_iter(words.filter(|word| !word.is_empty()).map(capitalised));
    if name.is_empty() { "Sprite".to_owned() } else { name }
}
