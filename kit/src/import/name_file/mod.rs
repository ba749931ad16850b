//! Finds the names in a file: a plain list, a table's column, or a list in JSON.

mod cells;
mod heading;
mod json;
mod table;

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};

const AS_CSV: &str = "save the column of names as CSV in UTF-8";
const AS_TEXT: &str = "save it as plain text in UTF-8, with one name a line";
/// How much of a ZIP archive is searched for the name of its first member.
const ZIP_HEAD_BYTES: usize = 128;

/// Refuses the documents in which people keep lists, whose bytes are not their text.
pub(super) fn check_format(file: &[u8]) -> Result<(), SettingError> {
    let head = String::from_utf8_lossy(&file[..file.len().min(ZIP_HEAD_BYTES)]);
    let (what, help) = match file {
        [b'P', b'K', 3, 4, ..] if head.contains("opendocument.spreadsheet") => {
            ("an OpenDocument spreadsheet (.ods)", AS_CSV)
        }
        [b'P', b'K', 3, 4, ..] => ("a spreadsheet such as .xlsx, or another ZIP archive", AS_CSV),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an .xls spreadsheet, or another Office file", AS_CSV),
        [b'{', b'\\', b'r', b't', b'f', ..] => ("rich text (.rtf)", AS_TEXT),
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", AS_TEXT),
        _ => return Ok(()),
    };
    Err(SettingError::new(format!("the file is {what}"), help))
}

/// Gives text that a `NameList` reads. A plain list comes back as it is, since its names are frozen.
/// `text` has line feeds and no byte-order mark.
pub(super) fn read(file_name: &str, text: &str) -> Result<(String, Vec<Warning>), SettingError> {
    let file_name = file_name.trim().to_ascii_lowercase();
    let is_sheet = [".csv", ".tsv", ".tab", ".psv"].iter().any(|end| file_name.ends_with(end));
    let mut warnings = Vec::new();
    let text = unfenced(text);
    let mut uncommented = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let is_json =
        uncommented.find(|line| !line.is_empty()).is_some_and(|l| l.starts_with(['[', '{']));
    let names = if is_json {
        json::names(text, &mut warnings)?
    } else if let Some(table) = cells::table(text, is_sheet) {
        table.names(&mut warnings)
    } else if let Some(entries) = cells::list(text, is_sheet) {
        let entries = if is_sheet { without_heading(entries) } else { entries };
        warnings.extend(doubt(text, &Vec::from_iter(entries.iter().map(String::as_str))));
        entries
    } else {
        warnings.extend(doubt(text, &Vec::from_iter(cells::lines(text))));
        return Ok((text.to_owned(), warnings));
    };
    Ok((names.join("\n") + "\n", warnings))
}

/// Text that was copied from Markdown may still be between its fences.
fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.split_once('\n')).map_or(text, |(_, body)| body)
}

/// For a spreadsheet only. In other text, what looks like a heading may be meant as a name.
fn without_heading(mut entries: Vec<String>) -> Vec<String> {
    if let Some(at) = heading::in_column(&entries) {
        let heading = entries.drain(..=at).next_back();
        entries.retain(|entry| Some(entry) != heading.as_ref());
        table::drop_footer(&mut entries);
    }
    entries
}

/// A warning if a list, which is read as it stands, seems to hold more than names.
fn doubt(text: &str, entries: &[&str]) -> Option<Warning> {
    let has_extras = |entry: &&&str| {
        let numbers = entry.split_whitespace().filter(|word| cells::is_number(word)).count();
        let has_columns = !entry.contains(',') && (numbers > 1 || entry.contains("  "));
        entry.starts_with('<') || entry.contains(": ") || (numbers > 0 && has_columns)
    };
    let with_extras: Vec<&&str> = entries.iter().filter(has_extras).collect();
    let (entry, help) = if with_extras.len() * 2 > entries.len() {
        (*with_extras[0], "give one name a line, or a CSV table")
    } else {
        let first = entries.first().filter(|first| heading::tops_list(first, text))?;
        (*first, "if it is a heading, remove it or put `#` before it")
    };
    Some(Warning(SettingError::new(format!("{} is read as a name", quoted(entry)), help)))
}
