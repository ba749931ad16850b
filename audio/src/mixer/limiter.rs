//! Keeps a mix within full scale by turning it down just ahead of each peak.

use crate::dsp::peak;
use crate::synth::{BLOCK, Block};

const CEILING: f32 = 0.98;

/// The gain stays down for longer than a bass note's cycle, so as not to distort it.
const HOLD_SECONDS: f64 = 0.03;
const RECOVERY_SECONDS: f64 = 0.15;

pub(super) struct Limiter {
    /// The block that goes out next. Looking at the one after it gives time to turn down.
    waiting: Option<Block>,
    gain: f32,
    hold_blocks: u32,
    held: u32,
    recovery: f32,
}

impl Limiter {
    pub(super) fn new(sample_rate: u32) -> Self {
        let blocks = |seconds: f64| seconds * f64::from(sample_rate) / BLOCK as f64;
        Self {
            waiting: None,
            gain: 1.0,
            hold_blocks: blocks(HOLD_SECONDS) as u32,
            held: 0,
            recovery: (1.0 / blocks(RECOVERY_SECONDS)) as f32,
        }
    }

    /// Takes a block and gives back the one before it. A quiet mix passes unchanged.
    pub(super) fn process(&mut self, next: Block) -> Option<Block> {
        let allowed = |block: &Block| (CEILING / peak(block.as_flattened())).min(1.0);
        let Some(mut block) = self.waiting.replace(next) else {
            self.gain = allowed(&next);
            return None;
        };
        let most = allowed(&block).min(allowed(&next));
        self.held =
            if most < 1.0 && most < self.gain * 1.05 { 0 } else { self.held.saturating_add(1) };
        // It aims past 1 so as to get there.
        let rise =
            if self.held > self.hold_blocks { (1.02 - self.gain) * self.recovery } else { 0.0 };
        let (from, to) = (self.gain, (self.gain + rise).min(most));
        if from.min(to) < 1.0 {
            for side in &mut block {
                (1..)
                    .zip(side)
                    .for_each(|(at, x)| *x *= from + (to - from) * at as f32 / BLOCK as f32);
            }
        }
        self.gain = to;
        Some(block)
    }
}
