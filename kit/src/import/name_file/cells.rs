//! Divides text into cells.

use super::table::{Row, Table};

/// Of those that do equally well the first is taken, since a comma may be part of a number.
const SEPARATORS: [u8; 5] = *b"\t;|,:";
const QUOTES: [[char; 2]; 5] = [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’'], ['„', '“']];

/// The lines that are neither blank, nor comments, nor Excel's note of its separator.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| {
        let line = line.trim();
        // A column of ranks may be headed `#`.
        let is_comment = line.starts_with('#') && !line[1..].starts_with([',', ';', '\t']);
        !(line.is_empty() || is_comment || line.trim_matches('"').starts_with("sep="))
    })
}

/// Outside a spreadsheet, a comment may also end a line.
fn uncommented(text: &str, is_sheet: bool) -> Vec<&str> {
    let code = |line| str::split_once(line, " #").filter(|_| !is_sheet).map_or(line, |two| two.0);
    lines(text).map(code).collect()
}

/// A count, a share or a date: digits, and no letters.
pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// The text as a table of two or more columns, if it is one.
pub(super) fn table(text: &str, is_sheet: bool) -> Option<Table> {
    let lines = uncommented(text, is_sheet);
    let text = lines.join("\n");
    let divided =
        SEPARATORS.iter().rev().filter(|&&separator| text.contains(char::from(separator)));
    let tables = divided.filter_map(|&separator| {
        // People divide a plain list with commas, and a colon may be part of a name.
        let is_sheet = separator != b':' && (is_sheet || separator != b',');
        Table::find(rows(&text, separator), is_sheet)
    });
    tables.max_by_key(Table::regular_rows).or_else(|| spaced_table(&lines))
}

/// Names such as "Gliese 581" have a number too, so spaces divide only under a heading, or where
/// each row has several numbers.
fn spaced_table(lines: &[&str]) -> Option<Table> {
    let width = lines.first()?.split_whitespace().count();
    let row = |line: &&str| {
        let row: Row = line.split_whitespace().map(unquoted).map(Into::into).collect();
        (row.len() == width && !line.contains(',')).then_some(row)
    };
    let table = Table::find(lines.iter().map(row).collect::<Option<_>>()?, false)?;
    (table.number_columns() > usize::from(!table.has_headings())).then_some(table)
}

/// Every cell of a list, without its quotes or bullet. `None` for a plain list, which has none.
pub(super) fn list(text: &str, is_sheet: bool) -> Option<Vec<String>> {
    let text = text.replace(r#"" ""#, r#"",""#);
    let lines = uncommented(&text, is_sheet);
    let bare: Option<Vec<&str>> = lines.iter().zip(1..).map(after_bullet).collect();
    let bare = bare.filter(|bare| bare.len() > 1);
    let pieces = || {
        let lines = bare.as_ref().unwrap_or(&lines).iter();
        lines.flat_map(|line| line.split([',', ';', '\t', '|'])).map(str::trim)
    };
    let is_divided = lines.iter().any(|line| line.trim().contains([';', '\t', '|']));
    let is_quoted = pieces().any(|piece| unquoted(piece) != piece);
    if !(is_sheet || is_divided || is_quoted || bare.is_some()) {
        return None;
    }
    let text = bare.as_ref().unwrap_or(&lines).join("\n");
    let counted = |separator: &u8| text.bytes().filter(|byte| byte == separator).count();
    let separator = SEPARATORS[..4].iter().copied().max_by_key(counted).unwrap_or(b',');
    // In other text a quote may be part of a name, so only a pair round a whole entry is dropped.
    let cells: Vec<String> = match is_sheet {
        true => rows(&text, separator).into_iter().flatten().collect(),
        false => pieces().map(|piece| unquoted(piece).to_owned()).collect(),
    };
    Some(cells.into_iter().filter(|cell| !cell.is_empty()).collect())
}

/// What follows `- `, `* `, `• `, `1. `, `1) ` or the line's own number.
fn after_bullet<'a>((line, number): (&&'a str, u32)) -> Option<&'a str> {
    let (mark, rest) = line.trim().split_once([' ', '\t'])?;
    let is_count = mark.strip_suffix(['.', ')']).is_some_and(|count| count.parse::<u32>().is_ok());
    (is_count || mark.parse() == Ok(number) || matches!(mark, "-" | "*" | "•")).then_some(rest)
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Reading UTF-8 from memory, with rows of any length, cannot fail.
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let rows = records.map(|record| Row::from_iter(record.iter().map(unquoted).map(Into::into)));
    rows.filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric))).collect()
}

/// Drops the quotes that CSV does not know: single, curly, or after a space.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |&[open, close]: &[char; 2]| cell.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).map_or(cell, str::trim)
}
