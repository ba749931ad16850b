//! The built-in styles. Their words are model-written, and frozen.

mod grammar;
mod invented;

use seedkiln_core::words;

use crate::definitions::Draft;
use crate::engine::TooLarge;

words! {
    /// The language of a list of names. A released style never changes.
    pub enum NameStyle: "a name style" {
        /// Two to four syllables, each a vowel, a consonant and a vowel, or a vowel between two
        /// consonants. The vowels include ä, ö and å.
        Classic = "classic",
        /// Stars and worlds, with the ring of an old star chart.
        Stellar = "stellar",
        /// Soft and flowing.
        Elven = "elven",
        /// Stout compounds with a Norse sound.
        Dwarven = "dwarven",
        /// Short and guttural.
        Orcish = "orcish",
        /// Riders and camps, with the vowel harmony of Mongolic and Turkic languages.
        Steppe = "steppe",
        /// Senators, legions and provinces.
        Latin = "latin",
        /// Clicks and hisses, but still sayable.
        Alien = "alien",
        /// A language whose sounds and spelling are drawn from the word in `tongue`.
        Invented = "invented",
    }
}

/// Names counted. Half are stand-ins and bans take 15 in 16 of the rest, which still leaves
/// 10 million, and a billion for `stellar`.
const ENOUGH: u64 = 32 * 10_000_000;
const ENOUGH_STARS: u64 = 32 * 1_000_000_000;

pub(crate) fn built_in(style: NameStyle) -> Result<Draft, TooLarge> {
    let text = match style {
        NameStyle::Stellar => return grammar::draft(include_str!("stellar.txt"), ENOUGH_STARS),
        NameStyle::Elven => include_str!("elven.txt"),
        NameStyle::Dwarven => include_str!("dwarven.txt"),
        NameStyle::Orcish => include_str!("orcish.txt"),
        NameStyle::Steppe => include_str!("steppe.txt"),
        NameStyle::Latin => include_str!("latin.txt"),
        NameStyle::Alien => include_str!("alien.txt"),
        NameStyle::Invented => return invented("common"),
        NameStyle::Classic => unreachable!("classic has no grammar"),
    };
    grammar::draft(text, ENOUGH)
}

pub(crate) fn invented(tongue: &str) -> Result<Draft, TooLarge> {
    grammar::draft(&invented::grammar(tongue), ENOUGH)
}
