//! Keeps rude words out of names.
//!
//! The list and the respellings are frozen with the styles that use them: a new entry would rename
//! someone's stars.

use aho_corasick::{AhoCorasick, AhoCorasickKind};

const LIST: &str = include_str!("blocklist.txt");

/// Room for the longest name when every letter is respelt as two.
const LONGEST_RESPELLING: usize = 64;

pub(crate) struct Blocklist {
    as_written: AhoCorasick,
    /// Leaves out the entries marked `=`, which would match most names, as "ass" would as "as".
    by_sound: AhoCorasick,
}

impl Blocklist {
    pub(crate) fn new() -> Self {
        let entries = LIST.lines().filter(|line| !line.starts_with('#'));
        let entries = entries.flat_map(str::split_whitespace);
        let respelt = |entry: &str| Letters::by_sound(entry.bytes()).as_slice().to_vec();
        Self {
            as_written: matcher(entries.clone().map(|entry| entry.trim_start_matches('='))),
            by_sound: matcher(entries.filter(|entry| !entry.starts_with('=')).map(respelt)),
        }
    }

    /// Whether a lower-case name holds a listed word anywhere in it.
    pub(crate) fn blocks(&self, name: &[char]) -> bool {
        let mut plain = Letters::new();
        name.iter().for_each(|&letter| plain.push(without_accent(letter)));
        self.as_written.is_match(plain.as_slice())
            || self
                .by_sound
                .is_match(Letters::by_sound(plain.as_slice().iter().copied()).as_slice())
    }
}

fn matcher(words: impl Iterator<Item = impl AsRef<[u8]>>) -> AhoCorasick {
    let automaton = AhoCorasick::builder().kind(Some(AhoCorasickKind::DFA)).build(words);
    automaton.expect("the built-in list is small")
}

fn without_accent(letter: char) -> u8 {
    match letter {
        'ä' | 'å' => b'a',
        'ö' => b'o',
        _ => letter as u8,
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
                b'c' | b'q' => b"k",
                b'x' => b"ks",
                b'y' => b"i",
                b'z' => b"s",
                _ => &[letter],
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
        let blocks = |name: &str| blocklist.blocks(&name.chars().collect::<Vec<_>>());
        for name in ["afuko", "fuqqa", "ophuc", "zhyt", "fåg", "kräpo", "bassa", "japho", "seksi"]
        {
            assert!(blocks(name), "{name}");
        }
        for name in ["basa", "orion", "vega", "konar", "bobi"] {
            assert!(!blocks(name), "{name}");
        }
    }
}
