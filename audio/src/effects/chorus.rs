//! Two delayed copies on each side, whose delays waver out of step.

use super::{Effect, Situation};
use crate::dsp::delay::Delay;
use crate::dsp::{cycles, phase_step, sine};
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
        let sides = [0; 2].map(|_| Delay::new((0.03 * rate) as usize));
        Self { dry: scale as f32, wet: (wet * scale) as f32, copies, sides }
    }
}

impl Effect for Chorus {
    fn process(&mut self, block: &mut Block) {
        for ((delay, samples), lag) in self.sides.iter_mut().zip(block).zip([0.0, 0.37]) {
            // The delays first, in loops that vectorise.
            let mut lags = [[0.0; BLOCK]; 2];
            for (copy, lags) in self.copies.iter().zip(&mut lags) {
                let (first, per_frame) = (cycles(copy.phase) + lag, cycles(copy.step));
                (0..).zip(lags).for_each(|(at, lag)| {
                    *lag = copy.frames + copy.depth * sine(first + per_frame * at as f32)
                });
            }
            for ((sample, first), second) in samples.iter_mut().zip(lags[0]).zip(lags[1]) {
                delay.push(*sample);
                *sample =
                    self.dry * *sample + self.wet * (delay.between(first) + delay.between(second));
            }
        }
        self.skip(BLOCK as u64);
    }

    fn skip(&mut self, frames: u64) {
        for copy in &mut self.copies {
            copy.phase = copy.phase.wrapping_add(copy.step.wrapping_mul(frames));
        }
    }
}
