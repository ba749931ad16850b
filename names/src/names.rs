use seedkiln_core::internal::Setting;
use seedkiln_core::{Generator, Seed, SettingError, Warning, settings, words};

use crate::classic::Classic;

words! {
    /// The rule that names are built by. A released style never changes.
    pub enum NameStyle: "a name style" {
        /// Two to four syllables, each a vowel, a consonant and a vowel, or a vowel between two
        /// consonants. The vowels include ä, ö and å.
        Classic = "classic",
    }
}

settings! {
    /// A list of capitalised names, all different, none holding a listed rude word.
    pub struct Names {
        /// The rule that names are built by.
        style: NameStyle = NameStyle::Classic;
        /// How many names. A longer list starts with the shorter one.
        count: u32 = 100, in 1..=10_000_000;
        /// Use only the letters a to z, for fonts that have no others. This gives other names.
        ascii: bool = false;
    }
}

impl Names {
    /// The default settings for a style.
    pub fn new(style: NameStyle) -> Self {
        Self::default().style(style)
    }

    /// Checks the settings without making names.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting().map(|()| Vec::new())
    }

    /// Makes the list.
    pub fn render(&self, seed: Seed) -> Result<Vec<String>, SettingError> {
        self.check()?;
        let style = match self.style {
            NameStyle::Classic => Classic::new(self.ascii, seed),
        };
        let name = |index: u32| {
            style.name(index.into()).ok_or_else(|| {
                let message = format!("the {} style ran out of names", self.style);
                SettingError::new(message, format!("ask for at most {index}")).in_key("count")
            })
        };
        (0..self.count).map(name).collect()
    }
}

impl Generator for Names {
    type Output = Vec<String>;

    fn generate(&self, seed: Seed) -> Result<Vec<String>, SettingError> {
        self.render(seed)
    }

    fn bytes(names: &Vec<String>) -> usize {
        names.capacity() * size_of::<String>() + names.iter().map(String::capacity).sum::<usize>()
    }
}
