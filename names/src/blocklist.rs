//! Keeps rude words out of names.
//!
//! The list and the respellings are frozen with the styles that use them: a new entry would rename
//! someone's stars.

use std::sync::LazyLock;

use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::dfa::DFA;
use aho_corasick::{AhoCorasick, AhoCorasickKind, Anchored};

use crate::letters::plain;

const LIST: &str = include_str!("blocklist.txt");
const LATER_LIST: &str = include_str!("blocklist_later.txt");

/// Room for the longest name when every letter is respelt as two.
const LONGEST_RESPELLING: usize = 64;

/// Judges the whole names of `classic`.
pub(crate) struct Blocklist {
    as_written: AhoCorasick,
    /// Leaves out the entries marked `=`, which would match most names, as "ass" would as "as".
    by_sound: AhoCorasick,
}

impl Blocklist {
    pub(crate) fn shared() -> &'static Self {
        static SHARED: LazyLock<Blocklist> = LazyLock::new(Blocklist::new);
        &SHARED
    }

    fn new() -> Self {
        let entries = entries(LIST);
        Self {
            as_written: matcher(entries.clone().map(|entry| entry.trim_start_matches('='))),
            by_sound: matcher(entries.filter(|entry| !entry.starts_with('=')).map(respelt)),
        }
    }

    /// Whether a lower-case name holds a listed word anywhere in it.
    pub(crate) fn blocks(&self, name: &[char]) -> bool {
        let mut bare = Letters::new();
        name.iter().for_each(|&letter| bare.push(plain(letter) as u8));
        self.as_written.is_match(bare.as_slice())
            || self.by_sound.is_match(Letters::by_sound(bare.as_slice().iter().copied()).as_slice())
    }
}

fn matcher(words: impl Iterator<Item = impl AsRef<[u8]>>) -> AhoCorasick {
    let automaton = AhoCorasick::builder().kind(Some(AhoCorasickKind::DFA)).build(words);
    automaton.expect("the built-in list is small")
}

fn entries(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

fn respelt(entry: &str) -> Vec<u8> {
    Letters::by_sound(entry.bytes()).as_slice().to_vec()
}

fn sounds(letter: &u8) -> &[u8] {
    match letter {
        b'c' | b'q' => b"k",
        b'x' => b"ks",
        b'y' => b"i",
        b'z' => b"s",
        _ => std::slice::from_ref(letter),
    }
}

/// Judges a name a letter at a time, so that it can be compiled into a style.
pub(crate) struct Censor {
    as_written: DFA,
    by_sound: DFA,
}

/// What a [`Censor`] remembers of the letters so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Heard {
    as_written: StateID,
    by_sound: StateID,
    last_sound: u8,
}

impl Censor {
    pub(crate) fn shared() -> &'static Self {
        static SHARED: LazyLock<Censor> = LazyLock::new(Censor::new);
        &SHARED
    }

    fn new() -> Self {
        let (mut as_written, mut by_sound) = (Vec::new(), Vec::new());
        for entry in entries(LIST).chain(entries(LATER_LIST)) {
            if let Some(exact) = entry.strip_prefix('=') {
                as_written.push(exact);
                continue;
            }
            // It cannot look ahead for the h of ph, so each f is listed both ways.
            let mut spellings = vec![Vec::new()];
            for sound in respelt(entry) {
                let with_ph = spellings.iter().filter(|_| sound == b'f');
                let with_ph: Vec<_> = with_ph.map(|start| [start, &b"ph"[..]].concat()).collect();
                spellings.iter_mut().for_each(|spelling| spelling.push(sound));
                spellings.extend(with_ph);
            }
            by_sound.extend(spellings);
        }
        let mut builder = DFA::builder();
        builder.prefilter(false);
        Self {
            as_written: builder.build(as_written).expect("the built-in list is small"),
            by_sound: builder.build(by_sound).expect("the built-in list is small"),
        }
    }

    pub(crate) fn start(&self) -> Heard {
        let start = |words: &DFA| words.start_state(Anchored::No).expect("it is unanchored");
        Heard {
            as_written: start(&self.as_written),
            by_sound: start(&self.by_sound),
            last_sound: 0,
        }
    }

    /// `None` if this folded letter completes a listed word. Spaces and marks hide nothing.
    pub(crate) fn step(&self, mut heard: Heard, letter: char) -> Option<Heard> {
        if !letter.is_alphabetic() {
            return Some(heard);
        }
        let step = |words: &DFA, state, byte| {
            Some(words.next_state(Anchored::No, state, byte)).filter(|&next| !words.is_match(next))
        };
        let letter = u8::try_from(plain(letter)).unwrap_or(0);
        heard.as_written = step(&self.as_written, heard.as_written, letter)?;
        for &sound in sounds(&letter) {
            if std::mem::replace(&mut heard.last_sound, sound) != sound {
                heard.by_sound = step(&self.by_sound, heard.by_sound, sound)?;
            }
        }
        Some(heard)
    }
}

/// A short word on the stack.
struct Letters {
    bytes: [u8; LONGEST_RESPELLING],
    length: usize,
}

impl Letters {
    fn new() -> Self {
        Self { bytes: [0; LONGEST_RESPELLING], length: 0 }
    }

    /// One spelling for letters that sound alike, with doubled letters made single.
    fn by_sound(word: impl Iterator<Item = u8>) -> Self {
        let mut respelt = Self::new();
        let mut word = word.peekable();
        while let Some(letter) = word.next() {
            let sounds: &[u8] = match letter {
                b'p' if word.next_if_eq(&b'h').is_some() => b"f",
                _ => sounds(&letter),
            };
            for &sound in sounds {
                if respelt.as_slice().last() != Some(&sound) {
                    respelt.push(sound);
                }
            }
        }
        respelt
    }

    fn push(&mut self, letter: u8) {
        if let Some(slot) = self.bytes.get_mut(self.length) {
            *slot = letter;
            self.length += 1;
        }
    }

    fn as_slice(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn respellings_are_blocked_and_near_misses_are_not() {
        let blocklist = Blocklist::new();
        let censor = Censor::shared();
        let blocks = |name: &str| {
            let is_blocked = blocklist.blocks(&name.chars().collect::<Vec<_>>());
            let heard = name.chars().try_fold(censor.start(), |heard, c| censor.step(heard, c));
            assert_eq!(heard.is_none(), is_blocked, "{name}");
            is_blocked
        };
        for name in ["afuko", "fuqqa", "ophuc", "zhyt", "fåg", "kräpo", "bassa", "japho", "seksi"]
        {
            assert!(blocks(name), "{name}");
        }
        for name in ["basa", "orion", "vega", "konar", "bobi"] {
            assert!(!blocks(name), "{name}");
        }
    }
}
