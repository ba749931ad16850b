//! Valid TOML, changed by cutting and inserting text.

#[cfg(feature = "studio")]
mod assets;

use std::ops::Range;

use super::outline::{self, Form, Pair, Table};

const LINE_ENDS: [char; 2] = ['\r', '\n'];
const SPACES: [char; 2] = [' ', '\t'];

pub(super) struct Document {
    text: String,
    tables: Vec<Table>,
    /// That of the first line, for new lines.
    line_end: &'static str,
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        let first_break = &text[text.find(LINE_ENDS).unwrap_or(text.len())..];
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first_break.starts_with(end));
        let (text, tables) = (text.to_owned(), outline::read(text));
        Self { text, tables, line_end: line_end.unwrap_or("\n") }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Whether anything is written at `path` or below it.
    pub(super) fn mentions(&self, path: &[String]) -> bool {
        self.tables.iter().any(|table| table.path.starts_with(path))
            || self.pairs().any(|pair| pair.path.starts_with(path))
    }

    /// The path of a list or plain value that `path` would have to go through.
    pub(super) fn value_above(&self, path: &[String]) -> Option<&[String]> {
        let is_table = |pair: &&Pair| self.text[pair.value.clone()].starts_with('{');
        let values = self.pairs().filter(|pair| !is_table(pair)).map(|pair| &pair.path[..]);
        let lists = self.tables.iter().filter(|table| table.form == Form::ListItem);
        (lists.map(|table| &table.path[..]).chain(values))
            .find(|above| above.len() < path.len() && path.starts_with(above))
    }

    /// Changes a value that is written after `=`, and says whether there was one.
    pub(super) fn replace(&mut self, path: &[String], value: &str) -> bool {
        let old = self.pairs().find(|pair| pair.path == path).map(|pair| pair.value.clone());
        old.map(|old| self.splice(old, value)).is_some()
    }

    /// Cuts all that is written at `path` or below it, and says whether there was any.
    pub(super) fn remove(&mut self, path: &[String]) -> bool {
        let mut cuts = Vec::new();
        for table in &self.tables {
            if !table.path.starts_with(path) {
                let places = 0..table.pairs.len();
                let doomed = places.filter(|&at| table.pairs[at].path.starts_with(path));
                cuts.extend(doomed.map(|at| self.extent(&table.pairs[..at], &table.pairs[at])));
            } else if table.form != Form::Inline {
                cuts.push(self.whole_lines(table.opening.start..table.end()));
            }
        }
        cuts.sort_by_key(|cut| cut.start);
        let (mut kept, mut done) = (String::new(), 0);
        for cut in &cuts {
            kept += &self.text[done..cut.start.max(done)];
            done = cut.end.max(done);
        }
        self.text = kept + &self.text[done..];
        self.tables = outline::read(&self.text);
        !cuts.is_empty()
    }

    /// Gives the table at `path` a header, unless keys can be added to it already.
    pub(super) fn open(&mut self, path: &[String]) {
        let home = self.home_of(path);
        if home.path == path || home.pairs.iter().any(|pair| pair.path.starts_with(path)) {
            return;
        }
        if home.form == Form::Inline {
            return self.insert(path, "{}");
        }
        let header = format!("[{}]\n", dotted(path));
        if let Some(child) = self.tables.iter().find(|table| table.path.starts_with(path)) {
            let at = self.line_start(child.opening.start);
            return self.splice(at..at, &format!("{header}\n"));
        }
        let tail = &self.text[self.text.trim_end_matches(LINE_ENDS).len()..];
        let breaks = if self.text.is_empty() { 2 } else { tail.matches(self.line_end).count() };
        let end = self.text.len();
        self.splice(end..end, &("\n".repeat(2 - breaks.min(2)) + &header));
    }

    /// Adds a key that is not there yet, after the last of its nearest relatives.
    pub(super) fn insert(&mut self, path: &[String], value: &str) {
        let home = self.home_of(&path[..path.len() - 1]);
        let pair = format!("{} = {value}", dotted(&path[home.path.len()..]));
        let kinship = |pair: &&Pair| pair.path.iter().zip(path).take_while(|(a, b)| a == b).count();
        let (at, addition) = match (home.form, home.pairs.iter().max_by_key(kinship)) {
            (Form::Inline, Some(last)) => match last.comma {
                Some(comma) if self.is_alone(last.start..comma + 1) => {
                    (self.line_end(comma), format!("\n{}{pair},", self.indent(last.start)))
                }
                _ => (last.value.end, format!(", {pair}")),
            },
            (Form::Inline, None) => {
                let gap = if self.text[home.end()..].starts_with('}') { " " } else { "" };
                (home.end(), format!(" {pair}{gap}"))
            }
            (_, Some(last)) => {
                (self.line_end(last.value.end), format!("\n{}{pair}", self.indent(last.start)))
            }
            (Form::Top, None) => (self.first_table_start(), format!("{pair}\n\n")),
            (_, None) => (self.line_end(home.end()), format!("\n{pair}")),
        };
        self.splice(at..at, &addition);
    }

    fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.tables.iter().flat_map(|table| &table.pairs)
    }

    /// The innermost written table that is the one at `path` or holds it.
    fn home_of(&self, path: &[String]) -> &Table {
        let holders = self.tables.iter().filter(|table| path.starts_with(&table.path));
        holders.max_by_key(|table| table.path.len()).unwrap_or(&self.tables[0])
    }

    /// What goes with a pair: its lines if it has them to itself, or else one comma.
    fn extent(&self, earlier: &[Pair], pair: &Pair) -> Range<usize> {
        let own = pair.start..pair.comma.map_or(pair.value.end, |comma| comma + 1);
        if self.is_alone(own.clone()) {
            return self.whole_lines(own);
        }
        match earlier.last().and_then(|previous| previous.comma) {
            Some(comma) if pair.comma.is_none() && comma >= self.line_start(own.start) => {
                comma..own.end
            }
            _ => own.start..self.text.len() - self.text[own.end..].trim_start_matches(SPACES).len(),
        }
    }

    /// Where the first header starts, with the comments on it.
    fn first_table_start(&self) -> usize {
        let start = |first: &Table| self.start_of_comments(self.line_start(first.opening.start));
        self.tables.get(1).map_or(0, start)
    }

    /// Where the comments just above the line at `start` begin. `#:schema` must stay the first line.
    fn start_of_comments(&self, mut start: usize) -> usize {
        while let Some(above) = self.text[..start].strip_suffix(self.line_end) {
            let line = &above[self.line_start(above.len())..];
            if !line.trim_start().starts_with('#') || line.starts_with("#:") {
                break;
            }
            start = above.len() - line.len();
        }
        start
    }

    /// Whether its lines hold nothing else but a comment.
    fn is_alone(&self, span: Range<usize>) -> bool {
        let after = self.text[span.end..self.line_end(span.end)].trim_start();
        self.indent(span.start).trim().is_empty() && (after.is_empty() || after.starts_with('#'))
    }

    fn whole_lines(&self, span: Range<usize>) -> Range<usize> {
        let end = self.line_end(span.end);
        let break_length = if self.text[end..].starts_with("\r\n") { 2 } else { 1 };
        self.line_start(span.start)..self.text.len().min(end + break_length)
    }

    fn indent(&self, at: usize) -> &str {
        &self.text[self.line_start(at)..at]
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind(LINE_ENDS).map_or(0, |found| found + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(LINE_ENDS).map_or(self.text.len(), |found| at + found)
    }

    /// `new` has line feeds, which become the document's line ends.
    fn splice(&mut self, old: Range<usize>, new: &str) {
        self.text.replace_range(old, &new.replace('\n', self.line_end));
        self.tables = outline::read(&self.text);
    }
}

fn dotted(path: &[String]) -> String {
    let is_bare = |key: &str| key.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
    // JSON and TOML quote text alike.
    let written =
        |key: &String| if is_bare(key) { key.clone() } else { serde_json::json!(key).to_string() };
    Vec::from_iter(path.iter().map(written)).join(".")
}
