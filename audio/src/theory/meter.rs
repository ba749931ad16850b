use std::fmt;
use std::str::FromStr;

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

/// A time signature, parsed from text such as `"3/4"` or `"6/8"`. The default is 4/4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meter {
    count: u8,
    unit: u8,
}

impl Meter {
    pub(crate) fn new(count: u8, unit: u8) -> Self {
        Self { count, unit }
    }

    /// Its upper and lower number.
    pub(crate) fn parts(self) -> (u8, u8) {
        (self.count, self.unit)
    }

    /// Quarter notes in a bar.
    pub(crate) fn beats(self) -> f64 {
        let (count, unit) = self.parts();
        4.0 * f64::from(count) / f64::from(unit)
    }
}

impl Default for Meter {
    fn default() -> Self {
        Self { count: 4, unit: 4 }
    }
}

impl FromStr for Meter {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        match text.split_once('/').map(|(count, unit)| (count.trim().parse(), unit.trim().parse()))
        {
            Some((Ok(count @ 1..=32), Ok(unit @ (2 | 4 | 8 | 16)))) => Ok(Self { count, unit }),
            _ => Err(SettingError::new(
                format!("{} is not a meter", quoted(text)),
                "write 1 to 32 over 2, 4, 8 or 16, as in \"3/4\" or \"6/8\"",
            )),
        }
    }
}

impl fmt::Display for Meter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.unit)
    }
}

seedkiln_core::hashed_setting!(Meter);
seedkiln_core::written_as_text!(Meter, "title": "time signature, such as \"3/4\"");
