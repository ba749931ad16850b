//! The few vowels and consonants that babble needs, and the letters that call for them.

/// The first three formants of a man's voice, in Hz. They are rounded from Peterson and Barney's
/// averages (1952).
pub(super) type Formants = [f64; 3];

pub(super) const AH: Formants = [730.0, 1150.0, 2450.0];
pub(super) const EH: Formants = [520.0, 1850.0, 2500.0];
pub(super) const EE: Formants = [290.0, 2280.0, 3000.0];
pub(super) const OH: Formants = [520.0, 860.0, 2400.0];
pub(super) const OO: Formants = [320.0, 850.0, 2250.0];
pub(super) const UH: Formants = [620.0, 1200.0, 2400.0];
pub(super) const VOWELS: [Formants; 5] = [AH, EH, EE, OH, OO];

/// For each of [`VOWELS`], its lower-case letters in Latin, Cyrillic, Greek and kana.
const VOWEL_LETTERS: [&str; 5] = [
    "aàáâãäåæāăąаяαάあア",
    "eèéêëēĕėęěеэёєεέえエ",
    "iyìíîïĩīĭįıýÿиыіїιηίήυύいイ",
    "oòóôõöøōŏőœоοωόώおオ",
    "uùúûüũūŭůűųуюうウ",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Consonant {
    /// A burst of noise about this frequency.
    Stop(f64),
    /// A hiss about this frequency.
    Fricative(f64),
    /// A voiced start from these formants.
    Glide(Formants),
    /// The vowel, breathed.
    Breath,
}

pub(super) const P: Consonant = Consonant::Stop(900.0);
pub(super) const T: Consonant = Consonant::Stop(3800.0);
pub(super) const M: Consonant = Consonant::Glide([250.0, 1050.0, 2200.0]);
pub(super) const Y: Consonant = Consonant::Glide(EE);

/// Each consonant and its lower-case letters.
pub(super) const CONSONANTS: [(Consonant, &str); 11] = [
    (P, "pbпбπ"),
    (T, "tdþðтдτδ"),
    (Consonant::Stop(1900.0), "kgcqкгκγ"),
    (Consonant::Fricative(6000.0), "szxßçśźсзцσςζξψ"),
    (Consonant::Fricative(3000.0), "jšžčżшжчщ"),
    (Consonant::Fricative(4500.0), "fvфвφβθ"),
    (M, "mnñńмнμν"),
    (Consonant::Glide([340.0, 1300.0, 2600.0]), "lłлλ"),
    (Consonant::Glide([340.0, 1100.0, 1500.0]), "rřрρ"),
    (Consonant::Glide(OO), "w"),
    (Consonant::Breath, "hхχ"),
];

pub(super) fn vowel(letter: char) -> Option<Formants> {
    VOWEL_LETTERS.iter().position(|letters| letters.contains(letter)).map(|at| VOWELS[at])
}

pub(super) fn consonant(letter: char) -> Option<Consonant> {
    CONSONANTS.iter().find(|(_, letters)| letters.contains(letter)).map(|&(sound, _)| sound)
}

/// What is sounded in one syllable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Phones {
    pub(super) onset: Option<Consonant>,
    /// It glides from one to the other.
    pub(super) vowels: [Formants; 2],
}

impl Phones {
    pub(super) const fn of(onset: Consonant, vowel: Formants) -> Self {
        Self { onset: Some(onset), vowels: [vowel; 2] }
    }
}
