//! Planets and moons, named after what they circle. Frozen, since galaxies use it.

use seedkiln_core::{Seed, words};

use super::{demonym, join};

/// No ending is the tail of another, in either list, so a name splits in at most one way.
const AFTER_VOWELS: [&str; 20] = [
    "ria", "nia", "lia", "thea", "dora", "mede", "lune", "nthe", "rys", "lyth", "phos", "dyne",
    "nyx", "veil", "mir", "thys", "goth", "rael", "styr", "sse",
];
const AFTER_CONSONANTS: [&str; 20] = [
    "aea", "eia", "ione", "eum", "ope", "ulae", "ythe", "ara", "eus", "ova", "yra", "aine", "ide",
    "ette", "eon", "ynth", "essa", "eth", "ium", "ysa",
];

words! {
    /// How planets are named after their star.
    pub enum PlanetNaming: "a way to name planets" {
        /// Vega b, Vega c, as astronomers do.
        Letters = "letters",
        /// Vega I, Vega II.
        Numerals = "numerals",
        /// Vegaria, Vegamede: the star's name with an ending.
        Root = "root",
    }
}

/// The names that follow from one name. None gains a listed rude word where its parts meet.
///
/// ```
/// # use seedkiln_names::{PlanetNaming, RelatedNames};
/// let vega = RelatedNames::of("Vega");
/// assert_eq!(vega.planets(PlanetNaming::Letters, 2), ["Vega b", "Vega c"]);
/// assert_eq!(RelatedNames::of("Vega b").moons(2), ["Vega b I", "Vega b II"]);
/// assert_eq!(RelatedNames::of("Arcadia").demonym(), "Arcadian");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RelatedNames<'a> {
    name: &'a str,
}

impl<'a> RelatedNames<'a> {
    /// Starts from the name of a star, planet or place.
    pub fn of(name: &'a str) -> Self {
        Self { name }
    }

    /// The names of a star's planets, innermost first, all different.
    ///
    /// Where `naming` has too few names or would spell a rude word, numerals are used, and failing
    /// those, digits.
    pub fn planets(self, naming: PlanetNaming, count: u8) -> Vec<String> {
        self.planets_where(naming, count, |_| true)
    }

    /// The same, using only those names with a shared root that are free.
    #[doc(hidden)]
    pub fn planets_where(
        self,
        naming: PlanetNaming,
        count: u8,
        is_free: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        let wanted = match naming {
            PlanetNaming::Letters => self.marked(('b'..='z').map(String::from), count),
            PlanetNaming::Numerals => None,
            PlanetNaming::Root => self.with_endings(count, is_free),
        };
        wanted.or_else(|| self.with_numerals(count)).unwrap_or_else(|| self.with_digits(count))
    }

    /// The names of a planet's moons, innermost first: letters from a after a numeral or a digit,
    /// and otherwise numerals. Digits stand in as for [`planets`](Self::planets).
    pub fn moons(self, count: u8) -> Vec<String> {
        let is_number = |mark: &str| mark.chars().all(|c| "IVXLC".contains(c) || c.is_numeric());
        let wanted = match self.name.rsplit_once(' ') {
            Some((_, mark)) if is_number(mark) => self.marked(('a'..='z').map(String::from), count),
            _ => self.with_numerals(count),
        };
        wanted.unwrap_or_else(|| self.with_digits(count))
    }

    /// The English word for someone from this place, such as Torian or Kaldonese.
    pub fn demonym(self) -> String {
        demonym::of(self.name)
    }

    /// The star's part of a planet's name with a shared root, given in lower case.
    #[doc(hidden)]
    pub fn root(self) -> Option<&'a str> {
        let mut endings = AFTER_VOWELS.iter().chain(&AFTER_CONSONANTS);
        endings.find_map(|ending| self.name.strip_suffix(ending))
    }

    fn marked(self, marks: impl Iterator<Item = String>, count: u8) -> Option<Vec<String>> {
        let is_rude = |mark: &str| match mark.starts_with(char::is_uppercase) {
            true => join::looks_rude(self.name, mark),
            false => join::is_rude(self.name, mark),
        };
        let marks = marks.take(count.into()).filter(|mark| !is_rude(mark));
        let names: Vec<String> = marks.map(|mark| [self.name, &mark].join(" ")).collect();
        (names.len() == usize::from(count)).then_some(names)
    }

    fn with_numerals(self, count: u8) -> Option<Vec<String>> {
        self.marked((1..=count).map(numeral), count)
    }

    fn with_digits(self, count: u8) -> Vec<String> {
        (1..=count).map(|number| format!("{} {number}", self.name)).collect()
    }

    fn with_endings(self, count: u8, is_free: impl Fn(&str) -> bool) -> Option<Vec<String>> {
        let last = self.name.chars().next_back().filter(|last| last.is_alphabetic())?;
        let mut endings = if demonym::is_vowel(last) { AFTER_VOWELS } else { AFTER_CONSONANTS };
        Seed::from(self.name).child("endings").random().shuffle(&mut endings);
        let polite = endings.into_iter().filter(|ending| !join::is_rude(self.name, ending));
        let free = polite.map(|ending| [self.name, ending].concat()).filter(|name| is_free(name));
        let names: Vec<String> = free.take(count.into()).collect();
        (names.len() == usize::from(count)).then_some(names)
    }
}

/// In Roman numerals.
pub(super) fn numeral(number: u8) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 10] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"];
    let number = usize::from(number);
    [&"CC"[..number / 100], TENS[number / 10 % 10], ONES[number % 10]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ending_is_the_tail_of_another() {
        let endings = [AFTER_VOWELS, AFTER_CONSONANTS].concat();
        for ending in &endings {
            assert_eq!(endings.iter().filter(|e| e.ends_with(ending)).count(), 1, "{ending}");
        }
    }
}
