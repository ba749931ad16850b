//! A recipe's values, each with its place in the text.

use std::any::Any;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use seedkiln_core::SettingError;
use seedkiln_core::internal::{Step, quoted, split_list};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::Diagnostic;
use crate::diagnostic::Text;

const DEEPEST: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) value: Value,
    pub(crate) span: Range<usize>,
    /// What was typed, where that may be meant as text although it reads as something else.
    pub(crate) verbatim: Option<String>,
    pub(crate) shared: Option<Arc<Shared>>,
}

/// What all copies of a value have in common, where it may be as large as a file. It has no draws.
#[derive(Debug, Default)]
pub(crate) struct Shared {
    /// The file that it is the text of, as messages name it.
    pub(crate) file: Option<String>,
    /// The settings that it has been read into, each with the one key that it set.
    pub(crate) readings: Mutex<Vec<(String, Arc<dyn Any + Send + Sync>)>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(Arc<str>),
    Whole(i64),
    Number(f64),
    Switch(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) key_span: Range<usize>,
    pub(crate) node: Node,
}

/// The top-level entries of a TOML document, in the order written.
pub(crate) fn parse(text: &Arc<Text>) -> Result<Vec<Entry>, Diagnostic> {
    let root = DeTable::parse(&text.content).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        if error.message().contains("recurs") {
            return too_deep().at(text, span);
        }
        // The parser reads such a comment as values, and may stumble only on a later line.
        if let Some(mark) = slash_comment(&text.content).filter(|mark| mark.start <= span.end) {
            let help = "comments start with `#`, so write that instead";
            return Diagnostic::error("this is not valid TOML: it has no // or /* comments", help)
                .at(text, mark);
        }
        // The parser takes a bare word for a slip of `true`, `false`, `inf` or `nan` by its first letter.
        let is_bare_word = ["`true`", "`false`", "`inf`", "`nan`", "must be quoted"]
            .iter()
            .any(|expected| error.message().contains(expected));
        let (fault, help) = match likely_cause(&text.content, span.start, error.message()) {
            "" if is_bare_word => ("text must be quoted", "put words in quotes, as in \"ice\""),
            help => (error.message(), help),
        };
        Diagnostic::error(format!("this is not valid TOML: {fault}"), help).at(text, span)
    })?;
    entries(root.into_inner(), 0, 0).map_err(|span| too_deep().at(text, span))
}

/// The first `//` or `/*` that starts a word outside strings and comments.
fn slash_comment(content: &str) -> Option<Range<usize>> {
    let words = toml_parser::Source::new(content)
        .lex()
        .filter(|token| token.kind() == toml_parser::lexer::TokenKind::Atom);
    let mut marks = words.map(|word| word.span().start()..word.span().start() + 2);
    marks.find(|mark| matches!(content.get(mark.clone()), Some("//" | "/*")))
}

fn too_deep() -> Diagnostic {
    Diagnostic::error("values are nested too deeply", format!("the limit is {DEEPEST} levels"))
}

/// Names the slips of word processors, other locales and newcomers, which TOML's errors do not.
fn likely_cause(content: &str, at: usize, message: &str) -> &'static str {
    let line_start = content[..content.floor_char_boundary(at)].rfind('\n').map_or(0, |at| at + 1);
    let line = content[line_start..].lines().next().unwrap_or("");
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let is_decimal_comma = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    if message.contains("duplicate") {
        "each key and each [KIND.NAME] appears once"
    } else if line.starts_with("```") {
        "this line is a Markdown code fence, so delete it"
    } else if line.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        "this line has curly quotes, so retype them as straight ones: \""
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}', '\u{3000}']) {
        "this line has a non-breaking or invisible space, so retype its spaces"
    } else if value.contains(['−', '–']) {
        "this line has a typographic dash, so retype it as a plain minus: -"
    } else if !value.starts_with(['[', '"', '\''])
        && value.as_bytes().windows(3).any(is_decimal_comma)
    {
        "write numbers with a decimal point and no commas, as in 0.5 or 44100"
    } else if value.starts_with('#') {
        "a # outside quotes starts a comment, so write colours as \"#803010\""
    } else if value.starts_with('.') {
        "put a 0 before the decimal point, as in 0.5"
    } else if ["true", "false"]
        .iter()
        .any(|word| value != *word && value.eq_ignore_ascii_case(word))
    {
        "write true and false in lower case"
    } else {
        ""
    }
}

fn entries(table: DeTable<'_>, offset: usize, depth: usize) -> Result<Vec<Entry>, Range<usize>> {
    let mut entries = Vec::with_capacity(table.len());
    for (key, value) in table {
        let key_span = key.span().start + offset..key.span().end + offset;
        let node = Node::from_toml(value, offset, depth + 1)?;
        entries.push(Entry { key: key.into_inner().into_owned(), key_span, node });
    }
    entries.sort_by_key(|entry| entry.key_span.start);
    Ok(entries)
}

fn composed(text: &str) -> Arc<str> {
    text.nfc().collect::<String>().into()
}

impl Node {
    pub(crate) fn new(value: Value, span: Range<usize>) -> Self {
        Self { value, span, verbatim: None, shared: None }
    }

    /// Fails with the place of a value that lies too deep.
    fn from_toml(
        toml: Spanned<DeValue<'_>>,
        offset: usize,
        depth: usize,
    ) -> Result<Self, Range<usize>> {
        let span = toml.span().start + offset..toml.span().end + offset;
        if depth > DEEPEST {
            return Err(span);
        }
        let mut verbatim = None;
        let value = match toml.into_inner() {
            // Text that looks the same must give the same asset, however its accents are stored.
            DeValue::String(text) => Value::Text(composed(&text)),
            DeValue::Datetime(date) => Value::Text(date.to_string().into()),
            DeValue::Boolean(switch) => Value::Switch(switch),
            DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Integer(digits) => {
                let wide = i128::from_str_radix(digits.as_str(), digits.radix()).ok();
                let whole = wide.and_then(|wide| i64::try_from(wide).ok());
                if digits.radix() == 16 && digits.as_str().len() == 16 {
                    verbatim = Some(digits.to_string());
                } else if whole.is_none() {
                    verbatim =
                        Some(wide.map_or_else(|| digits.to_string(), |wide| wide.to_string()));
                }
                whole.map_or(Value::Number(wide.map_or(f64::INFINITY, |w| w as f64)), Value::Whole)
            }
            DeValue::Array(items) => {
                let items = items.into_iter().map(|item| Self::from_toml(item, offset, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => Value::Table(entries(table, offset, depth)?),
        };
        Ok(Self { value, span, verbatim, shared: None })
    }

    /// A value from the command line, which starts at `offset` in its text. It is TOML, a list
    /// without its brackets, or else text; the key's type decides which reading counts.
    pub(crate) fn from_argument(typed: &str, offset: usize) -> Self {
        let read =
            |toml: &str, offset: usize| Self::from_toml(DeValue::parse(toml).ok()?, offset, 0).ok();
        let as_list = || read(&format!("[{typed}]"), offset - 1).filter(|_| typed.contains(','));
        let mut value = read(typed, offset).or_else(as_list).map(|node| node.value);
        if let Some(Value::List(items)) = &mut value {
            // Digits may be a hex colour.
            for item in items
                .iter_mut()
                .filter(|item| matches!(item.value, Value::Whole(_) | Value::Number(_)))
            {
                let span = item.span.start - offset..item.span.end - offset;
                item.verbatim = typed.get(span).map(str::to_owned);
            }
        }
        // Shell users write .5, which TOML does not allow.
        let value = value.or_else(|| typed.parse().ok().map(Value::Number));
        Self {
            value: value.unwrap_or_else(|| Value::Text(composed(typed))),
            span: offset..offset + typed.len(),
            verbatim: Some(typed.nfc().collect()),
            shared: None,
        }
    }

    /// A value from the command line as a list: its words between commas, or else itself alone.
    pub(crate) fn as_typed_list(&self) -> Option<Self> {
        let typed = self.verbatim.as_ref()?;
        let node = |value: Value| Self::new(value, self.span.clone());
        Some(node(Value::List(match &self.value {
            Value::Text(text) if **text == **typed => {
                split_list(text).map(|word| node(Value::Text(word.into()))).collect()
            }
            value => vec![node(value.clone())],
        })))
    }

    /// The value in a few words, for messages.
    pub(crate) fn describe(&self) -> String {
        match &self.value {
            Value::Text(text) => format!("the text {}", quoted(text)),
            Value::Whole(whole) => whole.to_string(),
            Value::Number(number) => format!("{number:?}"),
            Value::Switch(switch) => switch.to_string(),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".to_owned(),
        }
    }

    /// The place of what `error` is about, or of the nearest thing around it that was written.
    /// `None` if not even its first key was.
    pub(crate) fn locate(
        entries: &[Entry],
        error: &SettingError,
        text: &str,
    ) -> Option<Range<usize>> {
        let find =
            |entries: &'_ [Entry], key: &str| entries.iter().position(|entry| entry.key == key);
        let [Step::Key(first), steps @ ..] = error.path() else { return None };
        let mut node = &entries[find(entries, first)?].node;
        for step in steps {
            let inner = match (step, &node.value) {
                (Step::Key(key), Value::Table(inner)) => find(inner, key).map(|at| &inner[at].node),
                (Step::Index(at), Value::List(items)) => items.get(*at),
                _ => None,
            };
            let Some(inner) = inner else { break };
            node = inner;
        }
        Some(
            error
                .text_range()
                .and_then(|part| node.locate_part(part, text))
                .unwrap_or(node.span.clone()),
        )
    }

    /// Finds some bytes of a text value in the source, where escapes may have shifted them, by
    /// counting which occurrence of those bytes they are.
    fn locate_part(&self, part: Range<usize>, text: &str) -> Option<Range<usize>> {
        let Value::Text(value) = &self.value else { return None };
        let piece = value.get(part.clone()).filter(|piece| !piece.is_empty())?;
        let earlier = value[..part.start].matches(piece).count();
        let (at, _) = text.get(self.span.clone())?.match_indices(piece).nth(earlier)?;
        Some(self.span.start + at..self.span.start + at + piece.len())
    }
}
