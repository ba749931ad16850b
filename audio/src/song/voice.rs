use std::collections::BTreeMap;

use seedkiln_core::settings;

use super::Notes;
use crate::dsp::biquad::Biquad;
use crate::effects::settings_with_effects;
use crate::{Instrument, Wave};

settings_with_effects! {
    /// One part of a song.
    pub struct Voice {
        /// A pitch and a length for each note, as in "G3 q, E4 q | C4 h". In a song with an
        /// `order`, they fill each pattern that the voice does not have.
        notes: Notes = Notes::default(), from impl Into<Notes>, is main;
        /// Notes by name, for the song's `order` and `intro`.
        patterns: BTreeMap<String, Notes> = BTreeMap::new();
        /// What plays the notes. If not given, a plain `wave`.
        instrument: Option<Instrument> = None, from Instrument, is main;
        /// An instrument's tone, from dull to bright.
        brightness: f64 = 0.5, in 0..=1;
        /// Seconds for a note to rise, if not the instrument's own.
        attack: Option<f64> = None, in 0..=30 "s", from f64;
        /// Seconds for a note to die after its end, if not the instrument's own.
        release: Option<f64> = None, in 0.002..=30 "s", from f64;
        /// The shape of the sound when there is no instrument.
        wave: Wave = Wave::Square, is main;
        /// The level. A plain wave peaks at this; at 0.25 an instrument's note is -24 LUFS.
        gain: f64 = 0.25, in 0..=100, is main;
        /// From left to right. Any value but 0 makes the song stereo.
        pan: f64 = 0.0, in -1..=1;
        /// Semitones to move the notes by, on top of the song's.
        transpose: i32 = 0, in -48..=48 "semitones";
        /// The share of each note that is silent.
        staccato: f64 = 0.0, in 0..=1;
        /// Beats at the end of each note over which a plain wave slides to the next.
        smoothing: f64 = 0.0, in 0..=1000 "beats";
        /// Beats by which the voice comes in late. In a loop, its end comes round to the start.
        offset: f64 = 0.0, in 0..=600_000 "beats";
        /// The name by which a mixer fades the voice. If not given, its instrument's name, or
        /// "voice-1" and so on. Voices may share one.
        layer: String = String::new(), from impl Into<String>;
        /// The mixer's music intensity from which the voice is heard. Files hold every voice.
        intensity: f64 = 0.0, in 0..=1;
        /// Boosts or cuts around 100 Hz.
        bass: Option<Band> = None, from Band;
        /// Boosts or cuts around 1000 Hz.
        mid: Option<Band> = None, from Band;
        /// Boosts or cuts around 2500 Hz.
        treble: Option<Band> = None, from Band;
    }
    then {}
}

impl Voice {
    /// A voice that plays these notes, otherwise with the default settings.
    pub fn new(notes: impl Into<Notes>) -> Self {
        Self::default().notes(notes)
    }

    /// Adds one of the [`patterns`](Self::patterns).
    pub fn pattern(mut self, name: &str, notes: impl Into<Notes>) -> Self {
        self.patterns.insert(name.to_owned(), notes.into());
        self
    }

    /// `at` is its place among the song's voices.
    pub(super) fn layer_name(&self, at: usize) -> String {
        match (self.layer.as_str(), self.instrument) {
            ("", Some(instrument)) => instrument.to_string(),
            ("", None) => format!("voice-{}", at + 1),
            (name, _) => name.to_owned(),
        }
    }

    pub(super) fn is_drums(&self) -> bool {
        self.instrument == Some(Instrument::Drums)
    }

    /// The bands that change anything. As in Web Audio, one above half the rate does not.
    pub(super) fn equalizer(&self, sample_rate: f64) -> Vec<Biquad> {
        let filter = |(band, usual_hz): (&Option<Band>, f64)| {
            let band = band.as_ref().filter(|band| band.db != 0.0)?;
            let cycles_per_frame = band.hz.unwrap_or(usual_hz) / sample_rate;
            (cycles_per_frame < 0.5).then(|| Biquad::peaking(cycles_per_frame, band.q, band.db))
        };
        let bands = [(&self.bass, 100.0), (&self.mid, 1000.0), (&self.treble, 2500.0)];
        bands.into_iter().filter_map(filter).collect()
    }
}

settings! {
    /// One peaking band of a voice's equaliser.
    pub struct Band {
        /// Boost in decibels; a cut if negative.
        db: f64 = 0.0, in -60..=40 "dB";
        /// Centre in Hz, if not the band's usual one.
        hz: Option<f64> = None, in 10..=96_000 "Hz", from f64;
        /// Sharpness: the higher, the narrower.
        q: f64 = 1.0, in 0.05..=50;
    }
}

impl Band {
    /// A band that boosts by `db` decibels, or cuts if that is negative.
    pub fn new(db: f64) -> Self {
        Self::default().db(db)
    }
}
