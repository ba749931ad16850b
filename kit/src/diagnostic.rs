//! Errors and warnings as data, and how they are shown.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use seedkiln_core::SettingError;

/// More than this many at once would scroll the first away.
const MOST_SHOWN: usize = 25;

/// Text that diagnostics point into, and what to call it.
pub(crate) struct Text {
    pub(crate) name: String,
    pub(crate) content: String,
}

/// One error or warning, with its place in the recipe if it has one.
#[derive(Clone)]
pub struct Diagnostic {
    level: Level<'static>,
    message: String,
    help: String,
    place: Option<(Arc<Text>, Range<usize>)>,
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { level: Level::ERROR, message: message.into(), help: help.into(), place: None }
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { level: Level::WARNING, ..self }
    }

    pub(crate) fn at(self, text: &Arc<Text>, bytes: Range<usize>) -> Self {
        let [start, end] = [bytes.start, bytes.end].map(|at| text.content.floor_char_boundary(at));
        Self { place: Some((text.clone(), start..end.max(start))), ..self }
    }

    pub(crate) fn position(&self) -> Option<usize> {
        self.place.as_ref().map(|(_, bytes)| bytes.start)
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
        let before = &text.content[..bytes.start];
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        Some((before.matches('\n').count() + 1, column + 1))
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
        let mut group = Group::with_title(self.level.clone().primary_title(&self.message));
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
