//! What a value needs in order to be a setting: a check, and a hash for the cache.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use crate::SettingError;

/// A value that can be a field of a settings type.
pub trait Setting {
    /// For a table of settings, its keys in the order in which they are explained.
    const KEYS: &'static [&'static str] = &[];

    /// Hashes the value. Unlike [`Hash`], this exists for floats.
    fn hash_setting<H: Hasher>(&self, hasher: &mut H);

    /// For a table of settings, takes one key's value from another. A large value is shared.
    fn copy_key(&mut self, _other: &Self, _key: &str) {}

    /// Refuses a value that no generator could use.
    fn check_setting(&self) -> Result<(), SettingError> {
        Ok(())
    }
}

macro_rules! hashed_as_they_are {
    ($($plain:ty),*) => {$(
        impl Setting for $plain {
            fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
                self.hash(hasher);
            }
        }
    )*};
}
hashed_as_they_are!(bool, i32, u32, String);

impl Setting for f64 {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        // Adding zero turns -0 into 0, which it equals.
        (self + 0.0).to_bits().hash(hasher);
    }
}

impl<T: Setting> Setting for Option<T> {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self.as_slice().hash_setting(hasher);
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        self.as_ref().map_or(Ok(()), T::check_setting)
    }
}

impl<T: Setting> Setting for [T] {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
        self.iter().for_each(|item| item.hash_setting(hasher));
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        each_item(self, T::check_setting)
    }
}

impl<T: Setting> Setting for Vec<T> {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self[..].hash_setting(hasher);
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        self[..].check_setting()
    }
}

impl<T: Setting, const N: usize> Setting for [T; N] {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self[..].hash_setting(hasher);
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        self[..].check_setting()
    }
}

impl<T: Setting> Setting for BTreeMap<String, T> {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
        for (key, value) in self {
            key.hash(hasher);
            value.hash_setting(hasher);
        }
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        self.iter().try_for_each(|(key, value)| value.check_setting().map_err(|e| e.in_key(key)))
    }
}

fn each_item<T>(
    items: &[T],
    check: impl Fn(&T) -> Result<(), SettingError>,
) -> Result<(), SettingError> {
    items.iter().enumerate().try_for_each(|(at, item)| check(item).map_err(|e| e.in_item(at)))
}

/// A number, or a collection of numbers, that can be held to a range.
pub trait Ranged {
    /// Refuses any number outside `min` to `max`, NaN included.
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError>;
}

impl Ranged for f64 {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        if (min..=max).contains(self) {
            return Ok(());
        }
        let is_unwieldy = *self != 0.0 && !(1e-6..1e12).contains(&self.abs());
        let shown = if is_unwieldy { format!("{self:e}") } else { self.to_string() };
        Err(SettingError::new(format!("{shown} is out of range"), format!("use {min} to {max}")))
    }
}

impl Ranged for u32 {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        f64::from(*self).check_range(min, max)
    }
}

impl Ranged for i32 {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        f64::from(*self).check_range(min, max)
    }
}

impl<T: Ranged> Ranged for Option<T> {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        self.as_ref().map_or(Ok(()), |value| value.check_range(min, max))
    }
}

impl<T: Ranged> Ranged for Vec<T> {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        each_item(self, |item| item.check_range(min, max))
    }
}

impl<T: Ranged, const N: usize> Ranged for [T; N] {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        each_item(self, |item| item.check_range(min, max))
    }
}

/// Refuses any number in `value` that lies outside `min` to `max`.
pub fn check_range(
    value: &impl Ranged,
    min: impl Into<f64>,
    max: impl Into<f64>,
) -> Result<(), SettingError> {
    value.check_range(min.into(), max.into())
}
