//! The settings of a template, and their checks.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use seedkiln_core::internal::{counted, find_word, quoted};
use seedkiln_core::{Seed, SettingError, Warning, settings};

use super::dealer::{Dealer, fingerprint};
use super::form::{self, Filling, Form, NAME_SLOTS, Piece};
use super::lists;
use crate::Names;
use crate::bans::Bans;
use crate::letters::folded;

/// In bytes, not counting what the style adds.
const LONGEST_NAME: usize = 200;
const MOST_LISTS: usize = 256;

settings! {
    /// A pattern that turns words and a style's names into names of people, cards or ships.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_names::{NameTemplate, Names};
    /// let template = NameTemplate::new("An {Beast}").list("beast", ["owl", "unicorn"]);
    /// let mut names = template.render(&Names::default().count(2), Seed::from(1))?;
    /// names.sort();
    /// assert_eq!(names, ["A Unicorn", "An Owl"]);
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct NameTemplate {
        /// Text with slots, such as `{Adjective} {Role} of {name}`, and `|` between alternatives; or one of person, hero, card and ship.
        template: String = String::new(), from &str, is main;
        /// Word lists for the template's slots. One named like a built-in list replaces it.
        words: BTreeMap<String, Vec<String>> = BTreeMap::new();
    }
}

struct Checked<'a> {
    forms: Vec<Form>,
    /// The user's, then the built-in ones.
    lists: Vec<(&'a str, Vec<String>)>,
    warnings: Vec<Warning>,
}

impl NameTemplate {
    /// A template with the built-in word lists. An empty one gives the style's names as they are.
    pub fn new(template: &str) -> Self {
        Self::default().template(template)
    }

    /// Adds one list to [`words`](Self::words).
    pub fn list(mut self, name: &str, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.words.insert(name.to_owned(), words.into_iter().map(Into::into).collect());
        self
    }

    /// Checks the settings without making names.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.checked().map(|checked| checked.warnings)
    }

    /// Makes a list, all different in any letter case. `names` gives its `count`, its bans, and
    /// the style of `{name}`. A longer list starts with the shorter one.
    pub fn render(&self, names: &Names, seed: Seed) -> Result<Vec<String>, SettingError> {
        let Checked { forms, lists, .. } = self.checked()?;
        if forms.is_empty() {
            return names.render(seed);
        }
        let count = names.count as usize;
        let namer = names.namer(seed)?;
        let dealer = || Dealer::new(&forms, &lists, namer.clone(), seed);
        let made = match names.bans()? {
            None => Vec::from_iter(dealer().take(count)),
            Some(bans) => Vec::from_iter(within(&bans, dealer(), dealer().reversed()).take(count)),
        };
        if made.len() < count {
            let message =
                format!("the template ran out after {} of {}", made.len(), counted(count, "name"));
            let help = "lower the count, or add words or a slot (repeats, bans and rude joins are left out)";
            return Err(SettingError::new(message, help).in_key("count"));
        }
        Ok(made)
    }

    fn checked(&self) -> Result<Checked<'_>, SettingError> {
        let mut lists = self.own_lists().map_err(|error| error.in_key("words"))?;
        for name in lists::names() {
            if lists.iter().all(|(own, _)| !own.eq_ignore_ascii_case(name)) {
                lists.extend(lists::words(name).map(|words| (name, words)));
            }
        }
        let forms = self.forms(&lists).map_err(|error| error.in_key("template"))?;
        let is_used = |at| forms.iter().flat_map(Form::fillings).any(|f| f == Filling::Word(at));
        let unused = self.words.keys().enumerate().filter(|&(at, _)| !is_used(at));
        let warn = |(_, name): (usize, &String)| {
            let help = format!("put {{{name}}} in `template`, or remove the list");
            Warning(SettingError::new("no slot uses this list", help).in_key(name).in_key("words"))
        };
        Ok(Checked { warnings: unused.map(warn).collect(), forms, lists })
    }

    fn forms(&self, lists: &[(&str, Vec<String>)]) -> Result<Vec<Form>, SettingError> {
        let mut template = self.template.as_str();
        if template.is_empty() {
            return Ok(Vec::new());
        }
        if !template.contains(['{', '}', '|']) {
            let built_in = lists::TEMPLATES.map(|(name, _)| name);
            let found = find_word(template, &built_in, "a built-in template");
            template = lists::TEMPLATES[found.map_err(|e| e.with_remark("and has no {slot}"))?].1;
        }
        let names: Vec<String> = lists.iter().map(|(name, _)| name.to_lowercase()).collect();
        let forms = form::parse(template, &Vec::from_iter(names.iter().map(String::as_str)))?;
        let longest_word = |(_, words): &(_, Vec<String>)| words.iter().map(String::len).max();
        let longest_words: Vec<_> = lists.iter().map(longest_word).collect();
        let longest = |piece: &Piece| match piece {
            Piece::Text(text) => text.len(),
            Piece::Slot(Filling::Word(list), _) => longest_words[*list].unwrap_or(0),
            _ => 0,
        };
        match forms.iter().map(|form| form.pieces.iter().map(longest).sum::<usize>()).max() {
            Some(bytes) if bytes > LONGEST_NAME => Err(SettingError::new(
                format!("a name could be {bytes} bytes long"),
                format!("the limit is {LONGEST_NAME}"),
            )),
            _ => Ok(forms),
        }
    }

    fn own_lists(&self) -> Result<Vec<(&str, Vec<String>)>, SettingError> {
        if self.words.len() > MOST_LISTS {
            let message = format!("there are {} lists", self.words.len());
            return Err(SettingError::new(message, format!("the limit is {MOST_LISTS}")));
        }
        let mut taken = BTreeSet::from(NAME_SLOTS.map(String::from));
        let mut lists = Vec::new();
        for (name, words) in &self.words {
            let fault = |message, help| Err(SettingError::new(message, help).in_key(name));
            if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
                return fault("no slot can have this name", "use letters, digits, - and _");
            }
            if !taken.insert(name.to_lowercase()) {
                let help = "lists differ by more than case, and none is name, family or demonym";
                return fault("this name is taken", help);
            }
            if words.is_empty() {
                return fault("this list is empty", "give it a word, or remove it");
            }
            lists.push((name.as_str(), distinct(words).map_err(|error| error.in_key(name))?));
        }
        Ok(lists)
    }
}

/// Puts a stand-in in the place of each line that is ruled out, so that the rest stay where they are.
fn within<'a>(
    bans: &'a Bans,
    lines: Dealer<'a>,
    mut stand_ins: Dealer<'a>,
) -> impl Iterator<Item = String> {
    let mut given = HashSet::new();
    let mut take = move |line: &str| {
        bans.broken_rule(&folded(line)).is_none() && given.insert(fingerprint(line))
    };
    lines.map_while(move |line| if take(&line) { Some(line) } else { stand_ins.next_if(&mut take) })
}

/// The words without their outer spaces, each once.
fn distinct(words: &[String]) -> Result<Vec<String>, SettingError> {
    let (mut seen, mut kept) = (BTreeSet::new(), Vec::new());
    for (at, word) in words.iter().map(|word| word.trim()).enumerate() {
        if word.is_empty() || word.contains(char::is_control) {
            let message = format!("{} is not a word", quoted(word));
            return Err(SettingError::new(message, "write some text on one line").in_item(at));
        }
        if seen.insert(word.to_lowercase()) {
            kept.push(word.to_owned());
        }
    }
    Ok(kept)
}
