use std::hash::Hasher;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{Ranged, Setting};

/// A frequency in Hz, or several that are passed through at an even musical pace.
///
/// Made from a number or an array. The default has no frequency, which turns a filter off.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sweep(Vec<f64>);

impl Sweep {
    /// The frequency a `share` of the way along.
    pub(crate) fn at(&self, share: f64) -> Option<f64> {
        let place = share * (self.0.len().checked_sub(1)?) as f64;
        let from = *self.0.get(place as usize)?;
        Some(
            self.0
                .get(place as usize + 1)
                .map_or(from, |to| from * libm::pow(to / from, place.fract())),
        )
    }

    pub(super) fn moves(&self) -> bool {
        self.0.len() > 1
    }

    pub(crate) fn highest(&self) -> Option<f64> {
        self.0.iter().copied().reduce(f64::max)
    }

    pub(super) fn lowest(&self) -> Option<f64> {
        self.0.iter().copied().reduce(f64::min)
    }

    pub(crate) fn times(&self, factor: f64) -> Self {
        Self(self.0.iter().map(|hz| hz * factor).collect())
    }
}

impl From<f64> for Sweep {
    fn from(hz: f64) -> Self {
        Self(vec![hz])
    }
}

impl<const N: usize> From<[f64; N]> for Sweep {
    fn from(points: [f64; N]) -> Self {
        Self(points.to_vec())
    }
}

impl Setting for Sweep {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash_setting(hasher);
    }
}

impl Ranged for Sweep {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        match &self.0[..] {
            [only] => only.check_range(min, max),
            _ => self.0.check_range(min, max),
        }
    }
}

seedkiln_core::schema!(Sweep, |_| {
    "title": "number, or list of numbers",
    "anyOf": [{ "type": "number" }, { "type": "array", "items": { "type": "number" } }],
});

#[cfg(feature = "serde")]
mod written {
    use serde::{Serialize, Serializer};

    use super::Sweep;

    impl Serialize for Sweep {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match &self.0[..] {
                [only] => only.serialize(serializer),
                points => points.serialize(serializer),
            }
        }
    }

    seedkiln_core::read_from! {
        Sweep, "a frequency, or a list of them such as [2000, 200]",
        number: |hz| Some(hz.into()),
        list: |points: Vec<f64>| Ok(Sweep(points)),
    }
}
