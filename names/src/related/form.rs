//! Reads a template into its forms: the alternatives between its bars.

use std::ops::Range;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{quoted, suggest};

/// The slots that a name style fills.
pub(super) const NAME_SLOTS: [&str; 3] = ["name", "family", "demonym"];
const MOST_FORMS: usize = 64;
const MOST_SLOTS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filling {
    Name,
    Family,
    Demonym,
    /// A word of the list at this position.
    Word(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Capitals {
    AsWritten,
    Title,
    All,
}

pub(super) enum Piece {
    Text(String),
    /// An "a" or "an" with its space, before a slot.
    Article {
        is_capital: bool,
    },
    Slot(Filling, Capitals),
}

pub(super) struct Form {
    pub(super) pieces: Vec<Piece>,
}

impl Form {
    pub(super) fn fillings(&self) -> impl Iterator<Item = Filling> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Slot(filling, _) => Some(*filling),
            _ => None,
        })
    }
}

/// A form that is being read.
#[derive(Default)]
struct Draft {
    pieces: Vec<Piece>,
    text: String,
    /// How much of `text` ends in an escape, and so is kept as it is.
    kept: usize,
}

impl Draft {
    fn push_slot(&mut self, slot: Piece) {
        let is_first = self.pieces.is_empty();
        let last_word = self.text.strip_suffix(' ').and_then(|text| text.rsplit(' ').next());
        let start = last_word.map_or(0, |word| self.text.len() - word.len() - 1);
        // Further in, a capital A is more often a letter, as in "Class A".
        let opens = is_first && start == 0;
        let article = match last_word.filter(|_| start >= self.kept && (start > 0 || is_first)) {
            Some("a" | "an") => Some(Piece::Article { is_capital: false }),
            Some("A") if opens => Some(Piece::Article { is_capital: true }),
            Some("An") => Some(Piece::Article { is_capital: true }),
            _ => None,
        };
        if article.is_some() {
            self.text.truncate(start);
        }
        self.end_text();
        self.pieces.extend(article.into_iter().chain([slot]));
    }

    fn end_text(&mut self) {
        let text = std::mem::take(&mut self.text);
        self.pieces.extend((!text.is_empty()).then_some(Piece::Text(text)));
        self.kept = 0;
    }

    fn finish(mut self) -> Result<Form, SettingError> {
        self.text.truncate(self.text.trim_end().len());
        self.end_text();
        let form = Form { pieces: self.pieces };
        if form.pieces.is_empty() {
            return Err(SettingError::new("a form is empty", "remove the | beside it"));
        }
        if form.fillings().count() > MOST_SLOTS {
            let help = format!("the limit is {MOST_SLOTS}");
            return Err(SettingError::new("a form has too many slots", help));
        }
        Ok(form)
    }
}

/// `lists` are the names of the word lists, in lower case.
pub(super) fn parse(template: &str, lists: &[&str]) -> Result<Vec<Form>, SettingError> {
    let fault = |message: &str, help: &str, bytes: Range<usize>| {
        let remark = format!("at character {}", template[..bytes.start].chars().count() + 1);
        SettingError::new(message, help).with_remark(&remark).in_text(bytes)
    };
    let (mut forms, mut draft) = (Vec::new(), Draft::default());
    let mut characters = template.char_indices();
    while let Some((at, character)) = characters.next() {
        let here = at..at + character.len_utf8();
        match character {
            '\\' => {
                let escaped = characters.next().filter(|(_, c)| !c.is_control());
                let lone = || fault("this \\ escapes nothing", "write \\\\ for a backslash", here);
                draft.text.push(escaped.ok_or_else(lone)?.1);
                draft.kept = draft.text.len();
            }
            '{' => {
                let closing = characters.find(|(_, c)| matches!(c, '{' | '}' | '|'));
                let Some((end, '}')) = closing else {
                    return Err(fault("this { is never closed", "add a }, or write \\{", here));
                };
                let word = template[at + 1..end].trim();
                draft.push_slot(slot(word, lists).ok_or_else(|| {
                    let help = suggest(word, &[&NAME_SLOTS, lists].concat());
                    fault(&format!("there is no word list {}", quoted(word)), &help, at..end + 1)
                })?);
            }
            '}' => return Err(fault("this } closes nothing", "add a {, or write \\}", here)),
            '|' => {
                let form = std::mem::take(&mut draft).finish();
                forms.push(form.map_err(|error| fault(error.message(), error.help(), here))?);
            }
            // A long template may be written over several lines, but a name is one line.
            _ if character.is_whitespace() => {
                let is_first = draft.pieces.is_empty() && draft.text.is_empty();
                draft.text.extend((!is_first && !draft.text.ends_with(' ')).then_some(' '));
            }
            _ if character.is_control() => {
                return Err(fault("this is a control character", "remove it", here));
            }
            _ => draft.text.push(character),
        }
    }
    forms.push(draft.finish()?);
    if forms.len() > MOST_FORMS {
        let message = format!("there are {} forms", forms.len());
        return Err(SettingError::new(message, format!("the limit is {MOST_FORMS}")));
    }
    Ok(forms)
}

fn slot(word: &str, lists: &[&str]) -> Option<Piece> {
    let filling = match word.to_lowercase().as_str() {
        "name" => Filling::Name,
        "family" => Filling::Family,
        "demonym" => Filling::Demonym,
        list => Filling::Word(lists.iter().position(|name| *name == list)?),
    };
    let capitals = match word.chars().filter(|c| c.is_uppercase()).count() {
        0 => Capitals::AsWritten,
        2.. if !word.contains(char::is_lowercase) => Capitals::All,
        _ => Capitals::Title,
    };
    Some(Piece::Slot(filling, capitals))
}
