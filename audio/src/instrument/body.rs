//! What all of an instrument's notes sound through: a box, a throat or an amplifier.
//!
//! Its resonances stay put as the pitch moves, so vibrato makes each harmonic swell and fade in its
//! own way. That is much of what tells a violin from a synthesizer.

use fundsp::prelude32::{
    An, AudioNode, BellMode, DCBlock, FixedSvf, Moog, U1, bell_hz, dcblock_hz, moog_hz,
};

use crate::dsp::{KEEP_NORMAL, amplitude};

/// A peak, or with `db` below 0 a dip.
#[derive(Clone, Copy)]
pub(super) struct Resonance {
    pub(super) hz: f32,
    pub(super) q: f32,
    pub(super) db: f64,
}

#[derive(Clone)]
pub(super) struct Body(Vec<An<FixedSvf<f32, BellMode<f32>>>>);

impl Body {
    pub(super) fn new(resonances: &[Resonance], sample_rate: u32) -> Self {
        let filter = |&Resonance { hz, q, db }: &Resonance| {
            let mut filter = bell_hz(hz, q, amplitude(db) as f32);
            filter.0.set_sample_rate(sample_rate.into());
            filter
        };
        let fits = |resonance: &&Resonance| resonance.hz < 0.45 * sample_rate as f32;
        Self(resonances.iter().filter(fits).map(filter).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn process(&mut self, samples: &mut [f32]) {
        // A constant alone would leave one of each filter's states to die away.
        let mut offset = KEEP_NORMAL;
        for sample in samples {
            let through = |input: f32, filter: &mut An<FixedSvf<_, _>>| filter.filter_mono(input);
            *sample = self.0.iter_mut().fold(*sample + offset, through);
            offset = -offset;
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
