//! What sets a real thing apart from an oscillator: uneven pulses, fixed resonances and a room.

use super::{Dice, noise};
use crate::{Layer, Sweep};

/// Points in an unsteady sweep: about one for each pulse of a growl.
const POINTS: usize = 96;

impl Dice {
    /// A sweep through `path` that strays from it at random, by up to so many semitones.
    pub(super) fn unsteady<const N: usize>(&mut self, path: [f64; N], semitones: f64) -> Sweep {
        let (path, reach) = (Sweep::from(path), libm::exp2(semitones / 12.0));
        Sweep::from(std::array::from_fn::<_, POINTS, _>(|at| {
            let hz = path.at(at as f64 / (POINTS - 1) as f64).unwrap_or(1.0);
            hz * self.roll(1.0 / reach, reach)
        }))
    }
}

/// One resonance of a body or a throat that `source` drives. It stays put as the source's pitch moves.
pub(super) fn ringing(source: &Layer, hz: impl Into<Sweep>, resonance: f64) -> Layer {
    let hz = hz.into();
    source.clone().highpass(hz.times(0.9)).lowpass(hz.times(1.1)).resonance(resonance)
}

/// The room's answer to a knock at `start`. Its highs are weaker, and die first.
pub(super) fn room(start: f64, seconds: f64, gain: f64) -> [Layer; 3] {
    [
        noise(90.0, 900.0, seconds).gain(gain),
        noise(700.0, 2800.0, 0.85 * seconds).gain(0.5 * gain),
        noise(2400.0, [9000.0, 5000.0], 0.65 * seconds).gain(0.22 * gain),
    ]
    .map(|layer| layer.attack(0.006).start(start))
}
