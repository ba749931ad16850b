use std::sync::Arc;

use seedkiln_core::internal::{Setting, quoted};
use seedkiln_core::{Generator, Seed, SettingError, Warning, settings};

use crate::bans::Bans;
use crate::classic::Classic;
use crate::dealt::Dealt;
use crate::definitions::Definition;
use crate::engine::Limits;
use crate::letters::{composed, fold};
use crate::namer::Source;
use crate::{NameList, NameStyle, NameSyllables, NameText, Namer};

settings! {
    /// A list of capitalised names, all different, none holding a listed rude word.
    pub struct Names {
        /// The language of the names, unless `tongue`, `syllables`, `pattern`, `rnglib` or
        /// `examples` gives another.
        style: NameStyle = NameStyle::Stellar, is main;
        /// How many names. A longer list starts with the shorter one.
        count: u32 = 100, in 1..=10_000_000, is main;
        /// Any text, from which the sounds and spelling of an `invented` language are drawn.
        tongue: NameText = NameText::default(), from impl Into<NameText>;
        /// A style of your own: lists of first, middle and last syllables.
        syllables: Option<NameSyllables> = None, from NameSyllables;
        /// A style of your own: a RinkWorks pattern, such as `BVs(ia|or)`.
        pattern: NameText = NameText::default(), from impl Into<NameText>;
        /// A style of your own: the text of an rnglib syllable file.
        rnglib: NameText = NameText::default(), from impl Into<NameText>, file "rnglib";
        /// A style of your own: 3 to 20,000 names to imitate. None of them is given back.
        examples: NameList = NameList::default(), from impl Into<NameList>, file "names", is main;
        /// The fewest characters in a name. This gives other names.
        min_length: Option<u32> = None, in 1..=64 "characters", from u32;
        /// The most characters in a name. This gives other names.
        max_length: Option<u32> = None, in 1..=64 "characters", from u32;
        /// The letter that every name starts with. This gives other names.
        initial: NameText = NameText::default(), from impl Into<NameText>;
        /// Use only ASCII, for fonts that have no other letters. This gives other names in
        /// `classic` and in a style of your own that has such letters.
        ascii: bool = false;
        /// Words that no name may hold, in any letter case. Spaces also divide them. Only the
        /// offenders are renamed.
        banned: NameList = NameList::default(), from impl Into<NameList>, file "names";
        /// Whole names that are taken, in any letter case. Only the offenders are renamed.
        reserved: NameList = NameList::default(), from impl Into<NameList>, file "names";
    }
}

impl Names {
    /// The default settings for a style.
    pub fn new(style: NameStyle) -> Self {
        Self::default().style(style)
    }

    /// Checks the settings without making names.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.namer_for_list(Seed::default()).map(|_| Vec::new())
    }

    /// Gives any name of the list by its index, and the index of any name, beyond `count` too.
    /// This compiles the style, so keep the result.
    pub fn namer(&self, seed: Seed) -> Result<Namer, SettingError> {
        self.check_setting()?;
        let (definition, limits) = (self.definition()?, self.limits()?);
        let bans = self.bans()?;
        let source = match definition {
            Definition::Style(NameStyle::Classic) => {
                Source::Classic(Classic::new(limits, bans, seed))
            }
            _ => Source::Dealt(Dealt::new(definition.compile(limits)?, bans, seed)),
        };
        let namer = Namer(Arc::new(source));
        if namer.capacity() == 0 {
            return Err(self.nothing_left(definition.key()));
        }
        Ok(namer)
    }

    /// Makes the list.
    pub fn render(&self, seed: Seed) -> Result<Vec<String>, SettingError> {
        let mut names = self.namer_for_list(seed)?.names_from(0);
        let name = |index: u32| {
            names.next().ok_or_else(|| {
                let message = format!("name {index} and all its stand-ins are ruled out");
                let help = "ban fewer or longer words, or leave these letters out of the style";
                SettingError::new(message, help).in_key("banned")
            })
        };
        (0..self.count).map(name).collect()
    }

    /// The `count` setting.
    #[doc(hidden)]
    pub fn list_length(&self) -> u32 {
        self.count
    }

    pub(crate) fn bans(&self) -> Result<Option<Bans>, SettingError> {
        Bans::new(&self.banned, &self.reserved)
    }

    fn namer_for_list(&self, seed: Seed) -> Result<Namer, SettingError> {
        let namer = self.namer(seed)?;
        let capacity = namer.capacity();
        if capacity < self.count.into() {
            let message = format!("the style has too few names for a list of {}", self.count);
            let help = format!("set `count` to at most {capacity}, or widen the style");
            return Err(SettingError::new(message, help).in_key("count"));
        }
        Ok(namer)
    }

    fn definition(&self) -> Result<Definition<'_>, SettingError> {
        let given = [
            self.tongue.get().map(Definition::Tongue),
            self.syllables.as_ref().map(Definition::Syllables),
            self.pattern.get().map(Definition::Pattern),
            self.rnglib.get().map(|text| Definition::Rnglib(text, &self.rnglib.learnt)),
            self.examples.is_given().then_some(Definition::Examples(&self.examples)),
        ];
        let mut given = given.into_iter().flatten();
        let first = given.next().unwrap_or(Definition::Style(self.style));
        given.next().map_or(Ok(first), |second| {
            let message = format!("`{}` already gives the style", first.key());
            Err(SettingError::new(message, "keep one of the two").in_key(second.key()))
        })
    }

    fn limits(&self) -> Result<Limits, SettingError> {
        if let (Some(min), Some(max)) = (self.min_length, self.max_length)
            && min > max
        {
            let message = format!("{min} is above `max_length`");
            return Err(SettingError::new(message, format!("use 1 to {max}")).in_key("min_length"));
        }
        let initial = self.initial.get().map(|text| {
            composed(text).parse().map(fold).map_err(|_| {
                let message = format!("{} is not one letter", quoted(text));
                SettingError::new(message, "give a letter such as \"K\"").in_key("initial")
            })
        });
        let initial = initial.transpose()?;
        Ok(Limits {
            shortest: self.min_length,
            longest: self.max_length,
            initial,
            ascii: self.ascii,
        })
    }

    fn nothing_left(&self, style_key: &'static str) -> SettingError {
        let narrowing = [
            ("initial", self.initial.get().is_some()),
            ("max_length", self.max_length.is_some()),
            ("min_length", self.min_length.is_some()),
            ("ascii", self.ascii),
            ("banned", self.banned.is_given()),
            ("reserved", self.reserved.is_given()),
        ];
        let keys: Vec<&str> = narrowing.iter().filter(|key| key.1).map(|key| key.0).collect();
        let help = match keys[..] {
            [] => "widen it; rude names and a style's own examples are left out".to_owned(),
            _ => format!("change `{}`, or the style", keys.join("` or `")),
        };
        SettingError::new("the style is left with no names", help)
            .in_key(keys.first().unwrap_or(&style_key))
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
