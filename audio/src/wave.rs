use std::hash::{Hash, Hasher};

use seedkiln_core::SettingError;
use seedkiln_core::internal::{Setting, check_range};

use crate::dsp::wavetable::{MOST_PARTIALS, Spectrum, peak};

/// The shape of a [`Voice`](crate::Voice)'s sound. Each is scaled to a peak of 1, as in Web Audio.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wave {
    /// A pure tone.
    Sine,
    /// Soft and hollow.
    Triangle,
    /// Hollow and bright.
    Square,
    /// Full and bright.
    Sawtooth,
    /// A sum of harmonics. Entry `k` of each list is the amplitude of harmonic `k`, so entry 0 is
    /// ignored. The lists are equally long, with 2 to 2048 entries.
    Custom {
        /// The cosine terms.
        real: Vec<f64>,
        /// The sine terms.
        imag: Vec<f64>,
    },
}

impl Wave {
    pub(crate) fn spectrum(&self) -> Spectrum {
        let sines = |amplitude: fn(usize, f64) -> f64| -> Spectrum {
            (1..=MOST_PARTIALS).map(|k| [0.0, amplitude(k, k as f64)]).collect()
        };
        let spectrum = match self {
            Self::Sine => return vec![[0.0, 1.0]],
            Self::Triangle => sines(|k, n| [0.0, 1.0, 0.0, -1.0][k % 4] / (n * n)),
            Self::Square => sines(|k, n| [0.0, 1.0][k % 2] / n),
            Self::Sawtooth => sines(|k, n| [-1.0, 1.0][k % 2] / n),
            Self::Custom { real, imag } => {
                real.iter().zip(imag).skip(1).map(|(&cos, &sin)| [cos, sin]).collect()
            }
        };
        let peak = peak(&spectrum);
        spectrum.into_iter().map(|terms| terms.map(|term| term / peak)).collect()
    }
}

impl Setting for Wave {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        std::mem::discriminant(self).hash(hasher);
        if let Self::Custom { real, imag } = self {
            real.hash_setting(hasher);
            imag.hash_setting(hasher);
        }
    }

    fn check_setting(&self) -> Result<(), SettingError> {
        let Self::Custom { real, imag } = self else { return Ok(()) };
        check_range(real, -1e9, 1e9).map_err(|error| error.in_key("real"))?;
        check_range(imag, -1e9, 1e9).map_err(|error| error.in_key("imag"))?;
        if real.len() != imag.len() || !(2..=MOST_PARTIALS + 1).contains(&real.len()) {
            let message =
                format!("the length of `real` is {}, and of `imag` {}", real.len(), imag.len());
            let help =
                format!("give both the same number of entries, from 2 to {}", MOST_PARTIALS + 1);
            return Err(SettingError::new(message, help));
        }
        if real[1..].iter().chain(&imag[1..]).all(|term| term.abs() < 1e-9) {
            let help = "entry 0 is ignored, so make a later one other than 0";
            return Err(SettingError::new("the wave is silent", help));
        }
        Ok(())
    }
}

seedkiln_core::schema!(Wave, |_| {
    "title": "sine, triangle, square, sawtooth, or { real = [...], imag = [...] }",
    "anyOf": [
        {
            "enum": written::WORDS,
            "x-meanings": ["A pure tone.", "Soft and hollow.", "Hollow and bright.", "Full and bright."],
        },
        {
            "type": "object",
            "properties": {
                "real": { "type": "array", "items": { "type": "number" } },
                "imag": { "type": "array", "items": { "type": "number" } },
            },
            "additionalProperties": false,
        },
    ],
});

#[cfg(feature = "serde")]
mod written {
    use seedkiln_core::internal::find_word;
    use serde::{Deserialize, Serialize, Serializer};

    use super::Wave;

    pub(super) const WORDS: [&str; 4] = ["sine", "triangle", "square", "sawtooth"];
    const NAMED: [Wave; 4] = [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Sawtooth];

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Harmonics {
        real: Option<Vec<f64>>,
        imag: Option<Vec<f64>>,
    }

    impl Serialize for Wave {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if let Self::Custom { real, imag } = self.clone() {
                return Harmonics { real: Some(real), imag: Some(imag) }.serialize(serializer);
            }
            NAMED.iter().position(|wave| wave == self).map(|at| WORDS[at]).serialize(serializer)
        }
    }

    seedkiln_core::read_from! {
        Wave, format!("{}, or {{ real = [...], imag = [...] }}", WORDS.join(", ")),
        text: |word| find_word(word, &WORDS, "a wave").map(|at| NAMED[at].clone()),
        table: |harmonics: Harmonics| {
            let Harmonics { real, imag } = harmonics;
            // As in TinyMusic, a lone first list serves as both.
            let imag = imag.or_else(|| real.clone()).unwrap_or_default();
            Ok(Wave::Custom { real: real.unwrap_or_else(|| vec![0.0; imag.len()]), imag })
        },
    }
}
