//! Errors and warnings as data, and how they are shown.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use seedkiln_core::SettingError;
use serde::{Serialize, Serializer};
use serde_json::json;

/// More than this many at once would scroll the first away.
const MOST_SHOWN: usize = 25;

/// Text that diagnostics point into, and what to call it.
pub(crate) struct Text {
    name: String,
    /// As [`tidy`] leaves it.
    pub(crate) content: String,
    /// The bytes of a byte-order mark that came before it.
    mark: usize,
    /// Each line feed in `content` that lost the carriage return before it.
    shortened_ends: Vec<usize>,
}

impl Text {
    pub(crate) fn new(name: &str, given: &str) -> Arc<Self> {
        let unmarked = given.trim_start_matches('\u{feff}');
        let ends = unmarked.match_indices("\r\n").enumerate();
        Arc::new(Self {
            name: name.to_owned(),
            content: tidy(given),
            mark: given.len() - unmarked.len(),
            shortened_ends: ends.map(|(earlier, (at, _))| at - earlier).collect(),
        })
    }

    /// Where a byte of `content` is in the text as it was given.
    fn given_offset(&self, at: usize) -> usize {
        self.mark + at + self.shortened_ends.partition_point(|&end| end < at)
    }

    fn line_and_column(&self, at: usize) -> (usize, usize) {
        let before = &self.content[..at];
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        (before.matches('\n').count() + 1, column + 1)
    }
}

/// Drops a byte-order mark, and makes every line end a line feed.
pub(crate) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// How grave a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Nothing is made until it is mended.
    Error,
    /// It works, but may not be what was meant.
    Warning,
}

/// One error or warning, with its place in the recipe if it has one.
///
/// It serialises as `severity`, `message`, `help`, `key` and `span`. A span is null, or a `start`
/// and an `end`, each with a `byte`, a `line` and a `column`.
#[derive(Clone)]
pub struct Diagnostic {
    severity: Severity,
    key: String,
    message: String,
    help: String,
    place: Option<(Arc<Text>, Range<usize>)>,
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>, help: impl Into<String>) -> Self {
        let (message, help) = (message.into(), help.into());
        Self { severity: Severity::Error, key: String::new(), message, help, place: None }
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn about(self, key: &str) -> Self {
        Self { key: key.to_owned(), ..self }
    }

    pub(crate) fn at(self, text: &Arc<Text>, bytes: Range<usize>) -> Self {
        let [start, end] = [bytes.start, bytes.end].map(|at| text.content.floor_char_boundary(at));
        Self { place: Some((text.clone(), start..end.max(start))), ..self }
    }

    pub(crate) fn position(&self) -> Option<usize> {
        self.place.as_ref().map(|(_, bytes)| bytes.start)
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The table or key that it is about, such as `song.march.voices[0].notes`. May be empty.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The bytes that it points at, in the recipe's text as that was given.
    pub fn span(&self) -> Option<Range<usize>> {
        let (text, bytes) = self.place.as_ref()?;
        Some(text.given_offset(bytes.start)..text.given_offset(bytes.end))
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What is allowed, or the likely fix. May be empty.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The line and column in the recipe, counting characters from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let (text, bytes) = self.place.as_ref()?;
        Some(text.line_and_column(bytes.start))
    }

    /// Shows diagnostics as a terminal user wants them: the first few, and a count of the rest.
    /// `colored` adds ANSI colours.
    #[doc(hidden)]
    pub fn render_all(diagnostics: &[Self], colored: bool) -> String {
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        let mut shown: Vec<String> = diagnostics
            .iter()
            .take(MOST_SHOWN)
            .map(|one| renderer.render(&[one.group()]))
            .collect();
        if diagnostics.len() > MOST_SHOWN {
            shown.push(format!("... and {} more", diagnostics.len() - MOST_SHOWN));
        }
        shown.join("\n\n")
    }

    fn group(&self) -> Group<'_> {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let (Some((text, bytes)), Some((line, _))) = (&self.place, self.line_and_column()) {
            let line_start = text.content[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
            let source = text.content[line_start..].lines().next().unwrap_or("");
            let [start, end] =
                [bytes.start, bytes.end].map(|at| (at - line_start).min(source.len()));
            let mark = AnnotationKind::Primary.span(start..end);
            let snippet = Snippet::source(source).path(&text.name).line_start(line);
            group = group.element(snippet.annotation(mark));
        }
        if !self.help.is_empty() {
            group = group.element(Level::HELP.message(&self.help));
        }
        group
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let span = self.place.as_ref().map(|(text, bytes)| {
            let place = |at: usize| {
                let (line, column) = text.line_and_column(at);
                json!({ "byte": text.given_offset(at), "line": line, "column": column })
            };
            json!({ "start": place(bytes.start), "end": place(bytes.end) })
        });
        let Self { severity, key, message, help, .. } = self;
        json!({ "severity": severity, "message": message, "help": help, "key": key, "span": span })
            .serialize(serializer)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::render_all(std::slice::from_ref(self), false))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a recipe could not be read, made or baked: one or more [`Diagnostic`]s.
#[derive(Clone)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Diagnostic::error(message, help).into()
    }

    /// For `map_err`: says that `action`, such as "read", failed on `path`.
    pub(crate) fn io(action: &str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::new(format!("cannot {action} {}: {cause}", path.display()), "")
    }

    /// Everything that is wrong, in the recipe's order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        match error.key().as_str() {
            "" => Self::new(error.message(), error.help()),
            key => Self::new(format!("{key}: {}", error.message()), error.help()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Diagnostic::render_all(&self.0, false))
    }
}

// `unwrap` and `fn main() -> Result` print this form, so it has to read well too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}
