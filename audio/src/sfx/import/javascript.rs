//! Finds a list of numbers in a line of JavaScript, as people paste it.

use std::ops::Range;

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

/// One place in a list. A hole has no text.
pub(super) struct Slot<'a> {
    pub(super) text: &'a str,
    start: usize,
}

impl Slot<'_> {
    pub(super) fn is_hole(&self) -> bool {
        matches!(self.text, "" | "undefined")
    }

    /// `None` for a hole. JavaScript's arithmetic takes `null` as 0.
    pub(super) fn number(&self, name: &str) -> Result<Option<f64>, SettingError> {
        if self.is_hole() || self.text == "null" {
            return Ok((!self.is_hole()).then_some(0.0));
        }
        self.text.parse().map(Some).map_err(|_| {
            let help = match self.text.contains(['*', '/', '+', '(', '[', '?']) {
                true => "JavaScript is not run here, so work it out and write the number",
                false => "write a plain number, or leave a hole",
            };
            self.error(format!("{name} is {}, not a number", quoted(self.text)), help)
        })
    }

    pub(super) fn error(&self, message: impl Into<String>, help: &str) -> SettingError {
        SettingError::new(message, help).in_text(self.start..self.start + self.text.len())
    }
}

/// The slots of an array, of a call's arguments, or of a bare list.
pub(super) struct List<'a> {
    /// Without the holes at the end.
    pub(super) slots: Vec<Slot<'a>>,
    pub(super) is_array: bool,
}

/// What lies between two brackets.
struct Group {
    inside: Range<usize>,
    is_array: bool,
    starts_with_number: bool,
    /// Whether it is part of one slot of a list of numbers, as in `1, 0, 440 * (1 + x)`.
    is_term: bool,
    /// Its own, not those of the groups within it.
    commas: Vec<usize>,
}

impl Group {
    fn over(inside: Range<usize>) -> Self {
        Self {
            inside,
            is_array: false,
            starts_with_number: false,
            is_term: false,
            commas: Vec::new(),
        }
    }
}

/// The last array, or else the longest list of arguments. `code` has no comments. `None` if the
/// brackets do not match, or the code holds a second statement or list.
pub(super) fn list(code: &str) -> Option<List<'_>> {
    let is_closing = |c: char| c.is_whitespace() || matches!(c, ']' | ')' | ';' | ',');
    let all = code.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ';' | ','));
    let mut open = vec![Group::over(0..all.len())];
    let mut closed = Vec::new();
    for (at, mark) in all.match_indices(['[', '(', ']', ')', ',']) {
        match mark {
            "," => {
                let group = open.last_mut()?;
                if group.commas.is_empty() {
                    let first = all[group.inside.start..at].trim();
                    group.starts_with_number = first.is_empty() || first.parse::<f64>().is_ok();
                }
                group.commas.push(at);
            }
            "[" | "(" => {
                let is_index = all[..at].ends_with(|c: char| c.is_alphanumeric() || c == ']');
                let around = open.last()?;
                let is_term =
                    around.is_term || around.starts_with_number && (mark == "(" || is_index);
                open.push(Group {
                    is_array: mark == "[",
                    is_term,
                    ..Group::over(at + 1..all.len())
                });
            }
            // A paste often takes in the brackets that close the code around it.
            _ if open.len() == 1 => {}
            _ => closed.extend(open.pop().map(|g| Group { inside: g.inside.start..at, ..g })),
        }
    }
    // The brackets that open the code around it may likewise stay open.
    if open.len() == 1 {
        closed.append(&mut open);
    }
    let rank = |group: &Group| {
        (group.is_array, if group.is_array { 0 } else { group.commas.len() }, group.inside.start)
    };
    let Group { inside, is_array, commas, .. } =
        closed.into_iter().filter(|group| !group.is_term).max_by_key(rank)?;
    if all.is_empty()
        || code[..inside.start].contains([']', ';'])
        || !code[inside.end..].chars().all(is_closing)
    {
        return None;
    }
    let starts = [inside.start].into_iter().chain(commas.iter().map(|comma| comma + 1));
    let slot = |(start, &end): (usize, &usize)| {
        let text = code[start..end].trim_start();
        Slot { text: text.trim_end(), start: end - text.len() }
    };
    let mut slots: Vec<Slot<'_>> =
        starts.zip(commas.iter().chain([&inside.end])).map(slot).collect();
    while slots.pop_if(|slot| slot.is_hole()).is_some() {}
    Some(List { slots, is_array })
}
