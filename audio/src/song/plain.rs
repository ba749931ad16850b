//! A voice on a plain wave: one oscillator for the tune, and one more for each note of a chord.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::clock::Transport;
use super::oscillator::Oscillator;
use super::tones::Tone;
use crate::Wave;
use crate::dsp::wavetable::Wavetables;
use crate::instrument::velocity_gain;
use crate::synth::{BLOCK, Block, Control, Position, Synth};

#[derive(Clone)]
pub(super) struct PlainVoice {
    score: Arc<Shared>,
    oscillators: Vec<Oscillator>,
    transport: Transport,
}

struct Shared {
    /// The lanes of the intro and of the body.
    lanes: [Vec<Vec<Tone>>; 2],
    tables: Wavetables,
}

/// The tables of a song's waves. Voices share them, which saves building them and keeps them cached.
#[derive(Clone, Default)]
pub(super) struct Shelf(Rc<RefCell<Vec<(Wave, Wavetables)>>>);

impl Shelf {
    pub(super) fn tables_for(
        &self,
        wave: &Wave,
        lanes: &[Vec<Vec<Tone>>; 2],
        sample_rate: u32,
    ) -> Wavetables {
        let mut waves = self.0.borrow_mut();
        let at = waves.iter().position(|(known, _)| known == wave).unwrap_or_else(|| {
            waves.push((wave.clone(), Wavetables::new(wave.spectrum(), sample_rate.into())));
            waves.len() - 1
        });
        let tables = &mut waves[at].1;
        lanes.iter().flatten().flatten().for_each(|tone| tables.prepare(tone.hz, tone.slide_hz));
        tables.clone()
    }
}

impl PlainVoice {
    pub(super) fn new(
        lanes: [Vec<Vec<Tone>>; 2],
        tables: Wavetables,
        transport: Transport,
    ) -> Self {
        let oscillators = vec![Oscillator::default(); lanes[0].len().max(lanes[1].len())];
        Self { score: Arc::new(Shared { lanes, tables }), oscillators, transport }
    }

    /// Moves through `frames`, adding them to `out` if there is one.
    fn advance(&mut self, frames: u64, mut out: Option<&mut [f32]>) {
        let mut done = 0;
        while done < frames {
            let span = self.transport.next_span(frames - done);
            for (oscillator, tones) in self.oscillators.iter_mut().zip(&self.score.lanes[span.part])
            {
                let out = out.as_deref_mut().map(|out| &mut out[done as usize..]);
                oscillator.advance(&self.score.tables, tones, &span, out);
            }
            done += (span.frames.end - span.frames.start) as u64;
        }
    }
}

impl Synth for PlainVoice {
    fn render(&mut self, [out, _]: &mut Block) {
        self.advance(BLOCK as u64, Some(out));
    }

    fn skip(&mut self, frames: u64) {
        self.advance(frames, None);
    }

    fn peak_bound(&self) -> Option<f64> {
        let tones = self.score.lanes.iter().flatten().flatten();
        let loudest = tones.map(|tone| velocity_gain(tone.velocity)).fold(0.0, f32::max);
        Some(self.score.tables.peak() * f64::from(loudest) * self.oscillators.len() as f64)
    }

    fn control(&mut self, control: Control) {
        if let Control::Tempo(tempo) = control {
            self.transport.set_tempo(tempo);
            self.oscillators.iter_mut().for_each(Oscillator::unsettle);
        }
    }

    fn position(&self) -> Option<Position> {
        Some(self.transport.position())
    }
}
