use std::fmt;

use crate::Random;
use crate::random::{STEP, mix};

/// Names one result out of all that a generator can make.
///
/// Make one from text or a whole number, then derive a seed for each part of your world, so that
/// adding a part changes no other:
///
/// ```
/// # use seedkiln_core::Seed;
/// let world = Seed::from("earth that was");
/// let planet = world.child("planet").at(3, -7);
///
/// assert_eq!(Seed::from(42), Seed::from("42"));
/// assert_eq!(Seed::from(planet.to_string()), planet);
/// ```
///
/// A seed prints as `0x` and 16 hex digits, and text of that form is read back as that very seed.
/// Any other text is hashed as UTF-8. The default is `Seed::from(0)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seed(u64);

/// Keeps the ways of deriving a seed apart from each other and from its random stream.
#[derive(Clone, Copy)]
enum Derivation {
    Text = 1,
    Child = 2,
    Place = 3,
    Nth = 4,
}

impl Seed {
    /// The seed that prints as these 64 bits.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The seed's 64 bits, for storing.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The seed of the part called `name`.
    #[must_use]
    pub fn child(self, name: &str) -> Self {
        self.begin(Derivation::Child).absorb_text(name)
    }

    /// The seed of a place on an endless grid.
    #[must_use]
    #[inline]
    pub fn at(self, x: impl Into<i64>, y: impl Into<i64>) -> Self {
        self.begin(Derivation::Place).absorb(x.into() as u64).absorb(y.into() as u64)
    }

    /// The seed of item `index` of a list.
    #[must_use]
    #[inline]
    pub fn nth(self, index: u64) -> Self {
        self.begin(Derivation::Nth).absorb(index)
    }

    /// This seed's stream of random numbers, from its start.
    #[inline]
    pub fn random(self) -> Random {
        Random::new(self)
    }

    #[inline]
    fn begin(self, derivation: Derivation) -> Self {
        self.absorb(derivation as u64)
    }

    #[inline]
    fn absorb(self, word: u64) -> Self {
        Self(mix(self.0.wrapping_add(STEP) ^ mix(word)))
    }

    fn absorb_text(self, text: &str) -> Self {
        text.as_bytes().chunks(8).fold(self.absorb(text.len() as u64), |seed, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            seed.absorb(u64::from_le_bytes(word))
        })
    }

    fn literal(text: &str) -> Option<Self> {
        let digits = text.strip_prefix("0x")?;
        let is_literal = digits.len() == 16 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(digits, 16).ok().filter(|_| is_literal).map(Self)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self::literal(text).unwrap_or_else(|| Self(0).begin(Derivation::Text).absorb_text(text))
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for Seed {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

macro_rules! from_whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Seed {
            fn from(number: $number) -> Self {
                number.to_string().into()
            }
        }
    )*};
}
from_whole_numbers!(i32, i64, u32, u64, usize);

impl Default for Seed {
    fn default() -> Self {
        "0".into()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#018x}", self.0)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seed({self})")
    }
}
