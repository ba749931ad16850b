//! Turns pairs into steady sines. Slow movement is made of sines too, so it loops as exactly.

use seedkiln_core::Seed;

use super::Drone;
use super::bank::Partial;
use super::pairs::Pair;
use crate::dsp::pan_gains;

const MOST_HARMONICS: u32 = 8;

/// The shortest and longest swell of `movement`, in seconds.
const SWELL_SECONDS: [f64; 2] = [7.0, 24.0];

impl Drone {
    pub(super) fn partials(&self, pairs: &[Pair], seconds: f64, seed: Seed) -> Vec<Partial> {
        let rate = f64::from(self.sample_rate);
        let overtone = |number: f64| libm::pow(self.harmonics, 0.6 * (number - 1.0)) / number;
        let harmonics: Vec<(f64, f64)> = (1..=MOST_HARMONICS)
            .map(|n| (n.into(), overtone(n.into())))
            .filter(|h| h.1 > 0.002)
            .collect();
        let depth = 0.9 * self.movement;
        // Neither overtones nor movement should make the drone louder.
        let power = harmonics.iter().map(|(_, level)| level * level).sum::<f64>()
            * (1.0 + depth * depth / 2.0);
        let amplitude = self.pair_gain * self.gain / power.sqrt();

        let mut partials = Vec::new();
        for (at, pair) in (0..).zip(pairs) {
            let mut random = seed.nth(at).random();
            let swell_hz = 1.0 / random.between(SWELL_SECONDS[0], SWELL_SECONDS[1]);
            let swell_hz = if self.looping {
                (swell_hz * seconds).round().max(1.0) / seconds
            } else {
                swell_hz
            };
            let swell_phase = random.unit();
            // sin a (1 + d cos b) = sin a + d/2 sin(a + b) + d/2 sin(a - b)
            let sidebands = [(0.0, 1.0), (1.0, depth / 2.0), (-1.0, depth / 2.0)];
            for (hz, side) in pair.hz.into_iter().zip([1.0, -1.0]) {
                // Fully apart, the two would no longer beat in either ear.
                let pan = 0.85 * self.spread * if at % 2 == 0 { -side } else { side };
                for &(number, level) in
                    harmonics.iter().filter(|h| h.0 == 1.0 || h.0 * hz < 0.49 * rate)
                {
                    for (turn, share) in sidebands.into_iter().filter(|sideband| sideband.1 > 0.0) {
                        partials.push(Partial {
                            cycles_per_frame: (number * hz + turn * swell_hz) / rate,
                            phase: number * side * pair.phase + turn * swell_phase,
                            amplitudes: pan_gains(pan).map(|gain| {
                                f64::from(gain) * amplitude * pair.level * level * share
                            }),
                        });
                    }
                }
            }
        }
        partials
    }
}
