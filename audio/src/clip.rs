//! Plays mono samples that were made ahead.

use std::sync::Arc;

use crate::synth::{BLOCK, Block, Synth};

#[derive(Clone)]
pub(crate) struct Clip {
    samples: Arc<Vec<f32>>,
    frame: usize,
}

impl Clip {
    pub(crate) fn new(samples: Vec<f32>) -> Self {
        Self { samples: Arc::new(samples), frame: 0 }
    }
}

impl Synth for Clip {
    fn render(&mut self, [out, _]: &mut Block) {
        let rest = self.samples.get(self.frame..).unwrap_or(&[]);
        let count = rest.len().min(BLOCK);
        out[..count].copy_from_slice(&rest[..count]);
        self.frame += BLOCK;
    }

    fn skip(&mut self, frames: u64) {
        self.frame += frames as usize;
    }

    fn peak_bound(&self) -> Option<f64> {
        Some(crate::dsp::peak(&self.samples).into())
    }
}
