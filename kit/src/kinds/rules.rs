//! What a kind declares about how its keys bear on each other, and on an asset's name.

/// A key that a name can stand in for.
#[derive(Clone, Copy)]
pub(crate) struct Implied {
    pub(crate) key: &'static str,
    /// Other keys that settle the matter, unless they are false.
    pub(crate) unless: &'static [&'static str],
    /// Choices that only the key itself sets.
    pub(crate) except: &'static [&'static str],
}

impl Implied {
    pub(crate) const TYPE: Self = Self::key("type");

    pub(crate) const fn key(key: &'static str) -> Self {
        Self { key, unless: &[], except: &[] }
    }

    pub(crate) const fn unless(self, unless: &'static [&'static str]) -> Self {
        Self { unless, ..self }
    }
}

/// Other words for one of a kind's choices. They set nothing, and only guide a warning.
pub(crate) struct Synonyms {
    pub(crate) choice: &'static str,
    pub(crate) words: &'static [&'static str],
}

/// A key that counts for nothing beside any of some others.
pub(crate) struct Outranked {
    pub(crate) key: &'static str,
    pub(crate) by: &'static [&'static str],
}
