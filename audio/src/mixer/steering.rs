//! The tempo and layer gains that one piece of endless music hands on to the next.

use super::bus::{Change, Voice};
use crate::dsp::ramp::Ramp;

/// Only composed pieces are handed on to, and they have no more layers than this.
const LAYERS: usize = 6;

/// Kept apart from the playing voice, which may be gone before a late sequel starts.
pub(super) struct Steering {
    tempo: Ramp,
    layers: [Ramp; LAYERS],
}

impl Steering {
    pub(super) fn new(tempo: Ramp) -> Self {
        Self { tempo, layers: [Ramp::at(1.0); LAYERS] }
    }

    pub(super) fn note(&mut self, change: Change) {
        match change {
            Change::Tempo { tempo, frames } => self.tempo.glide(tempo, frames),
            Change::Layer { index, gain, frames } if index < LAYERS => {
                self.layers[index].glide(gain, frames)
            }
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, frames: usize) {
        self.tempo.advance(frames);
        self.layers.iter_mut().for_each(|layer| layer.advance(frames));
    }

    /// Starts `sequel` where the glides have got to, and lets it finish them.
    pub(super) fn hand_to(&self, sequel: &mut Voice) {
        sequel.take_tempo(self.tempo);
        for (index, layer) in self.layers.iter().enumerate() {
            for (gain, frames) in [(layer.value(), 0), (layer.target(), layer.frames_left())] {
                sequel.change(Change::Layer { index, gain, frames });
            }
        }
    }
}
