//! `seedkiln list`.

use seedkiln::{KeyInfo, Kind, Recipe};
use serde_json::json;

use crate::args;
use crate::terminal::{self, Failure};

const WIDTH: usize = 96;

/// A table of a recipe: an asset of some kind, or one that all assets share.
struct Table {
    name: &'static str,
    heading: String,
    summary: String,
    keys: Vec<KeyInfo>,
}

impl Table {
    fn of(kind: &Kind) -> Self {
        let name = kind.name();
        Self { name, heading: format!("[{name}.NAME]"), summary: kind.summary(), keys: kind.keys() }
    }

    fn shared() -> [Self; 2] {
        let table = |name, summary: &str, keys| Self {
            name,
            heading: format!("[{name}]"),
            summary: summary.to_owned(),
            keys,
        };
        [
            table("theme", "What makes the assets feel like one game.", Recipe::theme_keys()),
            table("output", "How files are written.", Recipe::output_keys()),
        ]
    }

    fn to_json(&self) -> serde_json::Value {
        json!({ "name": self.name, "summary": self.summary, "keys": self.keys })
    }

    fn to_text(&self) -> String {
        let indent = self.keys.iter().map(|key| key.name().len() + 2).max().unwrap_or(0);
        let (main, advanced): (Vec<_>, Vec<_>) = self.keys.iter().partition(|key| key.is_main());
        let mut text = format!("{}\n{}", self.heading, row("", &self.summary, 0));
        text.extend(main.iter().map(|key| entry(key, indent)));
        if !main.is_empty() && !advanced.is_empty() {
            text += "\nAdvanced keys\n";
        }
        text.extend(advanced.iter().map(|key| entry(key, indent)));
        text
    }
}

pub fn run(args: &args::List) -> Result<(), Failure> {
    let Some(name) = &args.kind else { return list_all(args.json) };
    let table = match Table::shared().into_iter().find(|one| name.eq_ignore_ascii_case(one.name)) {
        Some(table) => table,
        None => Table::of(Kind::named(name)?),
    };
    terminal::result(if args.json { format!("{:#}\n", table.to_json()) } else { table.to_text() })
}

fn list_all(as_json: bool) -> Result<(), Failure> {
    if as_json {
        let kinds = Vec::from_iter(Kind::all().iter().map(|kind| Table::of(kind).to_json()));
        let mut all = json!({ "kinds": kinds });
        for table in Table::shared() {
            all[table.name] = table.to_json();
        }
        return terminal::result(format!("{all:#}\n"));
    }
    let rows = Kind::all().iter().map(|kind| row(kind.name(), &kind.summary(), 11));
    terminal::result(rows.collect::<String>())?;
    terminal::message(
        "\n`seedkiln list KIND` shows a kind's keys, and `seedkiln list theme` those that all share.",
    );
    Ok(())
}

/// What a key takes and does, and for a main key what each of its words gives.
fn entry(key: &KeyInfo, indent: usize) -> String {
    let mut facts = key.takes().to_owned();
    facts.extend(key.default().map(|default| format!("; default {default}")));
    facts.extend(key.inherits().map(|shared| format!("; inherits {shared}")));
    facts.extend(key.unit().map(|unit| format!("; in {unit}")));
    let mut text =
        format!("\n{}{}", row(key.name(), &facts, indent), row("", key.meaning(), indent));
    let choices = key.choices().iter().filter(|choice| key.is_main() && !choice.meaning.is_empty());
    let longest = choices.clone().map(|choice| choice.word.len()).max().unwrap_or(0);
    for choice in choices {
        let label = format!("{:indent$}  {}", "", choice.word);
        text += &row(&label, &choice.meaning, indent + longest + 4);
    }
    text
}

/// A label, and beside it text wrapped to the width.
fn row(label: &str, text: &str, indent: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if indent + line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("{label:indent$}{line}\n")).collect()
}
