//! Where each table and key stands in a recipe's text.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// The keys before the first header.
    Top,
    /// `[a.b]`
    Header,
    /// `[[a.b]]`
    ListItem,
    /// `{ ... }`
    Inline,
}

/// A table as it is written, with the keys that are written in it.
pub(super) struct Table {
    pub(super) form: Form,
    pub(super) path: Vec<String>,
    /// Of its header, or of its opening brace.
    pub(super) opening: Range<usize>,
    /// Where the last parts of its path are written, in its header.
    #[cfg_attr(not(feature = "studio"), allow(dead_code))]
    pub(super) parts: Vec<Range<usize>>,
    pub(super) pairs: Vec<Pair>,
}

/// `key = value`
pub(super) struct Pair {
    /// From the top of the recipe.
    pub(super) path: Vec<String>,
    pub(super) start: usize,
    /// Where the last parts of its path are written.
    #[cfg_attr(not(feature = "studio"), allow(dead_code))]
    pub(super) parts: Vec<Range<usize>>,
    pub(super) value: Range<usize>,
    /// The comma after it, in an inline table.
    pub(super) comma: Option<usize>,
}

impl Table {
    /// Where its last value ends, or else its opening.
    pub(super) fn end(&self) -> usize {
        self.pairs.last().map_or(self.opening.end, |pair| pair.value.end)
    }
}

/// The tables of valid TOML in the order that they open, the top first. Lists are not looked into.
pub(super) fn read(text: &str) -> Vec<Table> {
    // The parser knows no lone carriage return. A line feed in its place moves nothing.
    let text = Vec::from_iter(text.split("\r\n").map(|run| run.replace('\r', "\n"))).join("\r\n");
    let source = Source::new(&text);
    let mut events: Vec<Event> = Vec::new();
    parse_document(&source.lex().into_vec(), &mut events, &mut ());

    let mut reader = Reader::default();
    reader.open(Form::Top, Vec::new(), 0..0);
    for event in events {
        let span = event.span().start()..event.span().end();
        match (event.kind(), source.get(event)) {
            (EventKind::ArrayOpen | EventKind::ArrayClose, _) => reader.bracket(event.kind(), span),
            _ if reader.list_depth > 0 => {}
            (EventKind::SimpleKey, Some(written)) => {
                let mut key = String::new();
                written.decode_key(&mut key, &mut ());
                reader.start.get_or_insert(span.start);
                reader.keys.push(key);
                reader.parts.push(span);
            }
            (kind, _) => reader.take(kind, span),
        }
    }
    reader.tables
}

#[derive(Default)]
struct Reader {
    tables: Vec<Table>,
    /// The table that keys go to, and those that it lies inline within.
    current: usize,
    outer: Vec<usize>,
    /// The parts so far of a header or a dotted key, and where that starts.
    keys: Vec<String>,
    parts: Vec<Range<usize>>,
    start: Option<usize>,
    list_depth: usize,
}

impl Reader {
    fn take(&mut self, kind: EventKind, span: Range<usize>) {
        match kind {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => self.start = Some(span.start),
            EventKind::StdTableClose => self.header(Form::Header, span.end),
            EventKind::ArrayTableClose => self.header(Form::ListItem, span.end),
            EventKind::KeyValSep => {
                let table = &mut self.tables[self.current];
                let path = table.path.iter().cloned().chain(self.keys.drain(..)).collect();
                let start = self.start.take().unwrap_or(span.start);
                let parts = std::mem::take(&mut self.parts);
                table.pairs.push(Pair { path, start, parts, value: span, comma: None });
            }
            EventKind::Scalar => self.amend(|pair| pair.value = span),
            EventKind::ValueSep => self.amend(|pair| pair.comma = Some(span.start)),
            EventKind::InlineTableOpen => {
                let mut path = Vec::new();
                self.amend(|pair| (pair.value.start, path) = (span.start, pair.path.clone()));
                self.outer.push(self.current);
                self.open(Form::Inline, path, span);
            }
            EventKind::InlineTableClose => {
                self.current = self.outer.pop().unwrap_or(0);
                self.amend(|pair| pair.value.end = span.end);
            }
            _ => {}
        }
    }

    fn bracket(&mut self, kind: EventKind, span: Range<usize>) {
        if kind == EventKind::ArrayClose {
            self.list_depth -= 1;
            return self.amend(|pair| pair.value.end = span.end);
        }
        if self.list_depth == 0 {
            self.amend(|pair| pair.value.start = span.start);
        }
        self.list_depth += 1;
    }

    fn header(&mut self, form: Form, end: usize) {
        let (path, start) = (std::mem::take(&mut self.keys), self.start.take().unwrap_or(end));
        self.open(form, path, start..end);
    }

    fn open(&mut self, form: Form, path: Vec<String>, opening: Range<usize>) {
        self.current = self.tables.len();
        let parts = std::mem::take(&mut self.parts);
        self.tables.push(Table { form, path, opening, parts, pairs: Vec::new() });
    }

    /// Changes the pair that is being read.
    fn amend(&mut self, change: impl FnOnce(&mut Pair)) {
        if let Some(pair) = self.tables[self.current].pairs.last_mut() {
            change(pair);
        }
    }
}
