//! What all of an instrument's notes sound through: a box, a throat or an amplifier.
//!
//! Its resonances stay put as the pitch moves, so vibrato makes each harmonic swell and fade in its
//! own way. That is much of what tells a violin from a synthesizer.

use fearless_simd::{Level, dispatch};
use fundsp::prelude32::{An, AudioNode, DCBlock, Moog, U1, dcblock_hz, moog_hz};

use crate::dsp::cascade::{Cascade, Section};
use crate::dsp::{KEEP_NORMAL, amplitude};
use crate::synth::BLOCK;

/// A peak, or with `db` below 0 a dip.
#[derive(Clone, Copy)]
pub(super) struct Resonance {
    pub(super) hz: f64,
    pub(super) q: f64,
    pub(super) db: f64,
}

#[derive(Clone)]
pub(super) struct Body(Option<Cascade>);

impl Body {
    pub(super) fn new(resonances: &[Resonance], sample_rate: u32) -> Self {
        let rate = f64::from(sample_rate);
        let bell = |&Resonance { hz, q, db }: &Resonance| Section::bell(rate, hz, q, amplitude(db));
        let sections = Vec::from_iter(resonances.iter().filter(|it| it.hz < 0.45 * rate).map(bell));
        Self((!sections.is_empty()).then(|| Cascade::new(&sections)))
    }

    pub(super) fn process(&mut self, block: &mut [f32; BLOCK]) {
        if let Some(filters) = &mut self.0 {
            dispatch!(Level::new(), simd => filters.process(simd, block));
        }
    }
}

/// An overdriven valve and its loudspeaker. The notes of a chord distort each other.
#[derive(Clone)]
pub(super) struct Amplifier {
    speaker: An<Moog<f32, U1>>,
    /// Clipping a lopsided wave leaves an offset.
    coupling: An<DCBlock<f32>>,
    last_input: f64,
}

impl Amplifier {
    const DRIVE: f64 = 9.0;
    /// Brings a single note back to the level of other instruments.
    const MAKEUP: f32 = 0.68;
    const SPEAKER_HZ: f32 = 4200.0;
    const COUPLING_HZ: f32 = 45.0;

    pub(super) fn new(sample_rate: u32) -> Self {
        let mut speaker = moog_hz(Self::SPEAKER_HZ.min(0.4 * sample_rate as f32), 0.25);
        speaker.0.set_sample_rate(sample_rate.into());
        let mut coupling = dcblock_hz(Self::COUPLING_HZ);
        coupling.0.set_sample_rate(sample_rate.into());
        Self { speaker, coupling, last_input: 0.0 }
    }

    pub(super) fn process(&mut self, samples: &mut [f32]) {
        let mut offset = KEEP_NORMAL;
        for sample in samples {
            // The mean of x / sqrt(1 + x^2) between two inputs, which aliases far less than its value.
            let (from, to) = (self.last_input, Self::DRIVE * f64::from(*sample));
            let clipped = (from + to) / ((1.0 + from * from).sqrt() + (1.0 + to * to).sqrt());
            self.last_input = to;
            let centred = self.coupling.filter_mono(Self::MAKEUP * clipped as f32 + offset);
            *sample = self.speaker.filter_mono(centred + KEEP_NORMAL);
            offset = -offset;
        }
    }
}
