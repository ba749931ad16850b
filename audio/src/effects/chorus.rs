//! Two delayed copies on each side, whose delays waver out of step.

use fearless_simd::{Level, dispatch};

use super::{Effect, Situation};
use crate::dsp::delay::Delay;
use crate::dsp::{RUN, cycles, phase_step, sine};
use crate::synth::{BLOCK, Block};

/// Each copy's delay in seconds, and its rate of wavering in Hz.
const COPIES: [(f64, f64); 2] = [(0.013, 0.53), (0.021, 0.81)];

#[derive(Clone)]
pub(super) struct Chorus {
    dry: f32,
    wet: f32,
    copies: [Wavering; 2],
    sides: [Delay; 2],
}

#[derive(Clone)]
struct Wavering {
    frames: f32,
    depth: f32,
    phase: u64,
    step: u64,
}

impl Chorus {
    pub(super) fn new(amount: f64, situation: &Situation) -> Self {
        let rate = situation.sample_rate;
        let copies = COPIES.map(|(seconds, hz)| {
            let cycles_per_frame = situation.looping_rate(hz);
            // The pitch swings by 5 to 12 cents, even if a short loop forces a faster rate.
            let depth = (0.003 + 0.004 * amount) / (std::f64::consts::TAU * cycles_per_frame);
            let step = phase_step(cycles_per_frame);
            Wavering { frames: (seconds * rate) as f32, depth: depth as f32, phase: 0, step }
        });
        let wet = 0.55 * amount.sqrt();
        let scale = 1.0 / (1.0 + 2.0 * wet * wet).sqrt();
        let sides = [0; 2].map(|_| Delay::new((0.03 * rate) as usize + 2));
        Self { dry: scale as f32, wet: (wet * scale) as f32, copies, sides }
    }

    #[inline(always)]
    fn add_copies(&mut self, block: &mut Block) {
        for ((delay, samples), lag) in self.sides.iter_mut().zip(block).zip([0.0, 0.37]) {
            delay.push(samples);
            let mut sum = [0.0; BLOCK];
            for copy in &self.copies {
                let (first, per_frame) = (cycles(copy.phase) + lag, cycles(copy.step));
                let mut lags = [0.0; BLOCK];
                for (at, lag) in lags.iter_mut().enumerate() {
                    *lag = copy.frames + copy.depth * sine(first + per_frame * at as i32 as f32);
                }
                add_between(delay, &lags, &mut sum);
            }
            for (sample, sum) in samples.iter_mut().zip(sum) {
                *sample = self.dry * *sample + self.wet * sum;
            }
        }
    }
}

/// Reads between samples, on a Catmull-Rom curve. The lag strays under 0.06 frames from that of a
/// run's middle, so the whole run can use one curve's four neighbours and be read as vectors.
#[inline(always)]
fn add_between(delay: &Delay, lags: &[f32; BLOCK], sum: &mut [f32; BLOCK]) {
    for start in (0..BLOCK).step_by(RUN) {
        let whole = lags[start + RUN / 2] as usize;
        let (a, b) = (delay.back(whole - 1), delay.back(whole));
        let (c, d) = (delay.back(whole + 1), delay.back(whole + 2));
        for at in start..start + RUN {
            let (x, a, b, c, d) = (lags[at] - whole as f32, a[at], b[at], c[at], d[at]);
            let cubic = 3.0 * (b - c) + d - a;
            sum[at] += b + 0.5 * x * (c - a + x * (2.0 * a - 5.0 * b + 4.0 * c - d + x * cubic));
        }
    }
}

impl Effect for Chorus {
    fn process(&mut self, block: &mut Block) {
        dispatch!(Level::new(), _ => self.add_copies(block));
        self.skip(BLOCK as u64);
    }

    fn skip(&mut self, frames: u64) {
        for copy in &mut self.copies {
            copy.phase = copy.phase.wrapping_add(copy.step.wrapping_mul(frames));
        }
    }
}
