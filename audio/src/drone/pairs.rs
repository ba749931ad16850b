//! Which pairs of sines a drone has.

use seedkiln_core::internal::counted;
use seedkiln_core::{Seed, SettingError, Warning};

use super::{Drone, DronePreset, voicing};
use crate::theory;

const MOST_PAIRS: usize = 256;

/// Two sines that beat.
pub(super) struct Pair {
    pub(super) hz: [f64; 2],
    pub(super) level: f64,
    /// Cycles by which the first starts ahead and the second behind. Their sum starts at zero
    /// whatever this is, but at another point of its swell.
    pub(super) phase: f64,
}

impl Drone {
    pub(super) fn written_pairs(&self) -> Result<Option<Vec<Pair>>, SettingError> {
        let given = [
            ("pairs", !self.pairs.is_empty()),
            ("preset", self.preset.is_some()),
            ("chord", self.chord.is_some()),
        ];
        crate::plan::only_one_of(&given)?;
        let pairs: &[[f64; 2]] = match self.preset {
            Some(DronePreset::Opening) => &[[330.0, 330.2], [440.0, 440.33], [587.0, 587.25]],
            None if self.pairs.is_empty() => return Ok(None),
            None => &self.pairs,
        };
        if pairs.len() > MOST_PAIRS {
            let message = format!("there are {} pairs", pairs.len());
            return Err(
                SettingError::new(message, format!("use at most {MOST_PAIRS}")).in_key("pairs")
            );
        }
        for (at, pair) in pairs.iter().enumerate() {
            self.check_fits(pair[0].max(pair[1])).map_err(|e| e.in_item(at).in_key("pairs"))?;
        }
        Ok(Some(pairs.iter().map(|&hz| Pair { hz, level: 1.0, phase: 0.0 }).collect()))
    }

    pub(super) fn chosen_pairs(&self, seed: Seed, seconds: f64) -> Result<Vec<Pair>, SettingError> {
        let [slowest, fastest] = self.beat_rates;
        if slowest > fastest {
            let error = SettingError::new("the range runs backward", "write the slower rate first");
            return Err(error.in_key("beat_rates"));
        }
        let mut random = seed.random();
        let pitches = match &self.chord {
            Some(chord) => chord.pitches(|root, tones| voicing::spread(root, tones, &mut random)),
            None => voicing::in_key(self.key, &mut random),
        };
        let lowest_hz = theory::hz(pitches.iter().min().map_or(0.0, |&pitch| pitch.into()));

        // Each pair takes its rate from its own slice of the range, so no two pulse together.
        let mut slices: Vec<usize> = (0..pitches.len()).collect();
        random.shuffle(&mut slices);
        let pair = |(&pitch, slice): (&i32, usize)| {
            let place = (slice as f64 + random.between(0.2, 0.8)) / pitches.len() as f64;
            let mut beat = slowest + (fastest - slowest) * place;
            let centre = theory::hz(pitch.into());
            let mut low = (centre - beat / 2.0).max(1.0);
            if self.looping {
                // Rounding the two frequencies apart could push their beat out of the range.
                let most = (fastest * seconds + 1e-9).floor();
                let least = (slowest * seconds - 1e-9).ceil();
                let beats = (beat * seconds).round().max(least).min(most);
                beat = if beats >= 1.0 { beats / seconds } else { beat };
                low = (low * seconds).round() / seconds;
            }
            self.check_fits(low + beat).map_err(|error| error.in_key("chord"))?;
            // High sines sound louder than low ones of the same amplitude.
            let level = 1.3 * libm::pow(lowest_hz / centre, 0.45);
            Ok(Pair { hz: [low, low + beat], level, phase: random.unit() })
        };
        pitches.iter().zip(slices).map(pair).collect()
    }

    fn check_fits(&self, hz: f64) -> Result<(), SettingError> {
        let limit = f64::from(self.sample_rate) / 2.0;
        if hz < limit {
            return Ok(());
        }
        let help = format!("stay below {limit} Hz, or raise `sample_rate`");
        Err(SettingError::new(format!("{hz:.0} Hz is too high for the sample rate"), help))
    }
}

/// Gives every sine whole cycles per loop. Warns if a pair must beat much faster than was asked.
pub(super) fn round_to_loop(pairs: &mut [Pair], frames: f64, rate: f64) -> Option<Warning> {
    let seconds = frames / rate;
    let most_cycles = ((frames - 1.0) / 2.0).floor().max(1.0);
    let mut slowest_beat = f64::INFINITY;
    for pair in pairs {
        let mut cycles = pair.hz.map(|hz| (hz * seconds).round().clamp(1.0, most_cycles));
        if pair.hz[0] != pair.hz[1] {
            slowest_beat = slowest_beat.min((pair.hz[1] - pair.hz[0]).abs());
            if cycles[0] == cycles[1] {
                // Move the sine that has less far to go.
                let high = usize::from(pair.hz[1] > pair.hz[0]);
                let lies_above = (pair.hz[0] + pair.hz[1]) / 2.0 * seconds >= cycles[0];
                if cycles[0] == 1.0 || (lies_above && cycles[0] < most_cycles) {
                    cycles[high] += 1.0;
                } else {
                    cycles[1 - high] -= 1.0;
                }
            }
        }
        pair.hz = cycles.map(|cycles| cycles / seconds);
    }
    (slowest_beat * seconds < 0.5).then(|| {
        let message = "the loop is shorter than a beat, so a pair beats faster than was asked";
        let help =
            format!("make it {} or more", counted((1.0 / slowest_beat - 1e-6).ceil(), "second"));
        Warning(SettingError::new(message, help).in_key("seconds"))
    })
}
