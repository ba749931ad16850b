//! What makes one voice itself, and what a feeling does to it.

use seedkiln_core::Seed;

use super::{Emotion, Speech, SpeechType};

#[derive(Clone, Copy)]
pub(super) struct Speaker {
    pub(super) hz: f64,
    /// How many times as high as a man's its formants are: a small throat's are high.
    pub(super) formant_scale: f64,
    /// Syllables a second.
    pub(super) pace: f64,
    /// How many times as wide as usual its tune is.
    pub(super) range: f64,
    /// Semitones by which each syllable rises as it sounds.
    pub(super) lilt: f64,
    /// The level of breath beside the voice's.
    pub(super) breath: f64,
    /// From 0 to 1: how unlike each other the voice's pulses are.
    pub(super) roughness: f64,
    /// Semitones of tremble.
    pub(super) quaver: f64,
    /// Above this frequency the voice softens.
    pub(super) edge_hz: f64,
    /// It holds each pitch, and rings like metal.
    pub(super) is_mechanical: bool,
    /// For its habits and its noise.
    pub(super) seed: Seed,
}

impl Speaker {
    pub(super) fn new(speech: &Speech, seed: Seed) -> Self {
        let name = speech.speaker.trim().to_lowercase();
        let seed = if name.is_empty() { seed } else { Seed::from("speaker").child(&name) };
        let mut random = seed.child("voice").random();
        let usual = if random.chance(0.5) { SpeechType::High } else { SpeechType::Low };
        let typical = Self::typical(speech.kind.unwrap_or(usual), seed);
        let mut vary =
            |value: f64, octaves: f64| value * libm::exp2(random.between(-octaves, octaves));
        let own = Self {
            hz: vary(typical.hz, 0.28) * libm::exp2(speech.pitch / 12.0),
            formant_scale: vary(typical.formant_scale, 0.12),
            pace: vary(typical.pace, 0.15) * speech.speed,
            range: vary(typical.range, 0.4),
            breath: vary(typical.breath, 1.0),
            edge_hz: vary(typical.edge_hz, 0.7),
            ..typical
        };
        own.feeling(speech.emotion)
    }

    #[rustfmt::skip]
    fn typical(kind: SpeechType, seed: Seed) -> Self {
        let low = Self {
            hz: 112.0, formant_scale: 1.0, pace: 7.5, range: 1.0, lilt: 0.0, breath: 0.07,
            roughness: 0.07, quaver: 0.0, edge_hz: 2200.0, is_mechanical: false, seed,
        };
        match kind {
            SpeechType::Low => low,
            SpeechType::High => Self { hz: 235.0, formant_scale: 1.18, pace: 8.2, range: 1.15, breath: 0.1, ..low },
            SpeechType::Child => Self { hz: 370.0, formant_scale: 1.4, pace: 9.2, range: 1.3, lilt: 0.5, ..low },
            SpeechType::Old => Self { hz: 160.0, formant_scale: 1.05, pace: 5.6, breath: 0.2, roughness: 0.22, quaver: 0.9, ..low },
            SpeechType::Robot => Self { hz: 125.0, range: 0.8, breath: 0.0, roughness: 0.0, edge_hz: 6000.0, is_mechanical: true, ..low },
            SpeechType::Monster => Self { hz: 62.0, formant_scale: 0.72, pace: 5.2, range: 0.8, breath: 0.22, roughness: 0.7, ..low },
        }
    }

    #[rustfmt::skip]
    fn feeling(self, emotion: Emotion) -> Self {
        let Self { hz, pace, range, lilt, breath, roughness, quaver, edge_hz, .. } = self;
        match emotion {
            Emotion::Neutral => self,
            Emotion::Happy => Self { hz: hz * 1.18, pace: pace * 1.1, range: range * 1.5, lilt: lilt + 1.2, ..self },
            Emotion::Sad => Self { hz: hz * 0.88, pace: pace * 0.7, range: range * 0.5, lilt: lilt - 1.5, breath: breath + 0.1, edge_hz: edge_hz * 0.5, ..self },
            Emotion::Angry => Self { hz: hz * 1.06, pace: pace * 1.12, lilt: lilt - 2.5, roughness: (roughness + 0.15).min(0.9), edge_hz: edge_hz * 2.5, ..self },
            Emotion::Afraid => Self { hz: hz * 1.35, pace: pace * 1.25, range: range * 0.6, breath: breath + 0.15, quaver: quaver + 1.0, ..self },
            Emotion::Surprised => Self { hz: hz * 1.3, pace: pace * 0.95, range: range * 1.9, lilt: lilt + 2.0, ..self },
        }
    }
}
