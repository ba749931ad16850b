use std::fmt::{self, Write};
use std::ops::Range;

/// One step on the way from a generator's settings down to a single value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Into a table.
    Key(String),
    /// Into a list, counting from 0.
    Index(usize),
}

/// A setting that a generator cannot use: which one, why, and what is allowed.
#[derive(Clone, PartialEq, Eq)]
pub struct SettingError(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    path: Vec<Step>,
    text_range: Option<Range<usize>>,
    message: String,
    help: String,
}

impl SettingError {
    /// An error that says what is wrong (`message`) and what to write instead (`help`).
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        let (message, help) = (message.into(), help.into());
        Self(Box::new(Details { path: Vec::new(), text_range: None, message, help }))
    }

    /// The same error, as seen from the table that holds the faulty value under `key`.
    #[must_use]
    pub fn in_key(mut self, key: &str) -> Self {
        self.0.path.insert(0, Step::Key(key.to_owned()));
        self
    }

    /// The same error, as seen from the list that holds the faulty value at `index`.
    #[must_use]
    pub fn in_item(mut self, index: usize) -> Self {
        self.0.path.insert(0, Step::Index(index));
        self
    }

    /// The setting to change, such as `voices[0].notes`. Empty if no single one is at fault.
    pub fn key(&self) -> String {
        let mut key = String::new();
        for step in &self.0.path {
            let _ = match step {
                Step::Key(name) if key.is_empty() => write!(key, "{name}"),
                Step::Key(name) => write!(key, ".{name}"),
                Step::Index(index) => write!(key, "[{index}]"),
            };
        }
        key
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What is allowed, or the likely fix. May be empty.
    pub fn help(&self) -> &str {
        &self.0.help
    }

    /// Narrows the error to some bytes of a text value.
    #[doc(hidden)]
    #[must_use]
    pub fn in_text(mut self, bytes: Range<usize>) -> Self {
        self.0.text_range = Some(bytes);
        self
    }

    /// Adds a few words in brackets to the message.
    #[doc(hidden)]
    #[must_use]
    pub fn with_remark(mut self, remark: &str) -> Self {
        self.0.message += &format!(" ({remark})");
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_help(mut self, help: String) -> Self {
        self.0.help = help;
        self
    }

    #[doc(hidden)]
    pub fn path(&self) -> &[Step] {
        &self.0.path
    }

    #[doc(hidden)]
    pub fn text_range(&self) -> Option<Range<usize>> {
        self.0.text_range.clone()
    }
}

impl fmt::Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.path.is_empty() {
            write!(f, "{}: ", self.key())?;
        }
        f.write_str(self.message())?;
        if !self.help().is_empty() {
            write!(f, "; {}", self.help())?;
        }
        Ok(())
    }
}

// `unwrap` and `fn main() -> Result` print this form, so it has to read well too.
impl fmt::Debug for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SettingError {}

/// A setting that was used, but may not do what its author meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(#[doc(hidden)] pub SettingError);

impl Warning {
    /// The setting concerned, such as `voices[0].notes`. Empty if there is no single one.
    pub fn key(&self) -> String {
        self.0.key()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
