//! Results go to standard output and everything else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use seedkiln::Diagnostic;

/// Why a command failed.
pub enum Failure {
    Library(seedkiln::Error),
    /// One line that says what happened and what to do.
    Plain(String),
}

impl Failure {
    pub fn plain(line: impl Display) -> Self {
        Self::Plain(line.to_string())
    }

    pub fn show(&self) {
        match self {
            Self::Library(error) => diagnostics(error.diagnostics()),
            Self::Plain(line) => message(format_args!("error: {line}")),
        }
    }
}

impl From<seedkiln::Error> for Failure {
    fn from(error: seedkiln::Error) -> Self {
        Self::Library(error)
    }
}

/// Colours are dropped where the terminal, or `NO_COLOR`, asks for that.
pub fn message(text: impl Display) {
    // With standard error gone, there is nowhere left to report to.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn diagnostics(diagnostics: &[Diagnostic]) {
    if !diagnostics.is_empty() {
        message(Diagnostic::render_all(diagnostics, true));
    }
}

/// A reader that stops early, as `head` does, is no failure.
pub fn result(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = std::io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::plain(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
