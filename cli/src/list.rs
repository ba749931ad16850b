//! `seedkiln list`.

use seedkiln::Kind;

use crate::args;
use crate::terminal::{self, Failure};

const WIDTH: usize = 96;

pub fn run(args: &args::List) -> Result<(), Failure> {
    let Some(name) = &args.kind else {
        let rows = Kind::all().iter().map(|kind| row(kind.name(), &kind.summary(), 11));
        terminal::result(rows.collect::<String>())?;
        terminal::message("\n`seedkiln list KIND` shows a kind's keys.");
        return Ok(());
    };
    let kind = Kind::named(name)?;
    let keys = kind.keys();
    let indent = keys.iter().map(|key| key.name().len() + 2).max().unwrap_or(0);
    let mut text = format!("[{}.NAME]\n{}", kind.name(), row("", &kind.summary(), 0));
    for key in keys {
        let mut facts = key.takes().to_owned();
        facts.extend(key.default().map(|default| format!("; default {default}")));
        facts.extend(key.inherits().map(|shared| format!("; inherits {shared}")));
        text += &format!("\n{}{}", row(key.name(), &facts, indent), row("", key.meaning(), indent));
    }
    terminal::result(text)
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
