//! Splits a text into syllables. It need only be close, since no word is meant to be understood.

use std::ops::Range;

use seedkiln_core::Seed;

use super::phones::{CONSONANTS, M, Phones, UH, VOWELS, consonant, vowel};

/// What follows a syllable, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Break {
    None,
    Word,
    Comma,
    Stop,
    Trailing,
    Exclamation,
    Question,
}

pub(super) struct Syllable {
    pub(super) phones: Phones,
    pub(super) characters: Range<usize>,
    pub(super) is_stressed: bool,
    /// The same in the same place of the same word, so that a word keeps its tune.
    pub(super) tune: Seed,
    pub(super) after: Break,
}

/// There is always at least one, and together they cover the text.
pub(super) fn syllables(text: &str) -> Vec<Syllable> {
    let letters = Vec::from_iter(text.chars().map(|c| c.to_lowercase().next().unwrap_or(c)));
    let (mut all, mut start) = (Vec::<Syllable>::new(), 0);
    for run in letters.chunk_by(|&a, &b| is_in_word(a) == is_in_word(b)) {
        if is_in_word(run[0]) {
            all.extend(word(run, start));
        } else if let Some(last) = all.last_mut() {
            last.after = break_of(run);
        }
        start += run.len();
    }
    if all.is_empty() {
        // Punctuation or a symbol alone is a hum.
        let (phones, after) = (Phones::of(M, UH), break_of(&letters));
        all.push(Syllable {
            phones,
            characters: 0..0,
            is_stressed: true,
            tune: text.into(),
            after,
        });
    }
    let mut end = letters.len();
    for (at, syllable) in all.iter_mut().enumerate().rev() {
        let start = if at == 0 { 0 } else { syllable.characters.start };
        syllable.characters = start..std::mem::replace(&mut end, start);
    }
    all
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || is_silent(character)
}

/// Apostrophes, and accents that are written as characters of their own.
fn is_silent(character: char) -> bool {
    matches!(character, '\'' | '’' | '\u{300}'..='\u{36f}')
}

fn break_of(marks: &[char]) -> Break {
    let has = |any: &str| marks.iter().any(|&mark| any.contains(mark));
    match () {
        () if has("?？؟") => Break::Question,
        () if has("!！") => Break::Exclamation,
        () if has("…") || marks.windows(2).any(|pair| pair == ['.', '.']) => Break::Trailing,
        () if has(".。।\n") => Break::Stop,
        () if has(",;:—–、，،") => Break::Comma,
        () => Break::Word,
    }
}

/// Only the start of each syllable's `characters` is set.
fn word(letters: &[char], offset: usize) -> Vec<Syllable> {
    let tune = Seed::from(String::from_iter(letters.iter().filter(|&&c| !is_silent(c))));
    let mut found: Vec<(usize, Phones)> = Vec::new();
    // The place and sound of the consonant that the next vowel would start with.
    let (mut onset, mut follows_vowel) = (None, false);
    for (at, &letter) in letters.iter().enumerate().filter(|&(_, &letter)| !is_silent(letter)) {
        let is_mute = letter == 'e' && at + 1 == letters.len() && !found.is_empty();
        match (vowel(letter), found.last_mut()) {
            (Some(second), Some((_, phones))) if follows_vowel => phones.vowels[1] = second,
            (Some(_), _) if is_mute => {}
            (Some(first), _) => {
                let (start, onset) = onset.take().unwrap_or((at, None));
                found.push((start, Phones { onset, vowels: [first; 2] }));
            }
            (None, _) if is_alphabet(letter) => onset = Some((at, consonant(letter))),
            // In other scripts, and among digits, each character is a syllable.
            (None, _) => found.push((at, any_phones(Seed::from_bits(letter.into())))),
        }
        follows_vowel = vowel(letter).is_some();
    }
    if found.is_empty() && letters.iter().any(|&letter| !is_silent(letter)) {
        found.push((0, Phones { onset: consonant(letters[0]), vowels: [UH; 2] }));
    }
    let syllable = |(number, (at, phones)): (usize, (usize, Phones))| Syllable {
        phones,
        characters: offset + if number == 0 { 0 } else { at }..0,
        is_stressed: number % 2 == 0 && letters.len() > 2,
        tune: tune.nth(number as u64),
        after: Break::None,
    };
    found.into_iter().enumerate().map(syllable).collect()
}

/// Latin, Greek or Cyrillic, whose vowels we know.
fn is_alphabet(letter: char) -> bool {
    letter.is_alphabetic() && letter < '\u{530}'
}

fn any_phones(seed: Seed) -> Phones {
    let pick = |name: &str, count: usize| (seed.child(name).to_bits() % count as u64) as usize;
    Phones::of(CONSONANTS[pick("onset", CONSONANTS.len())].0, VOWELS[pick("vowel", VOWELS.len())])
}
