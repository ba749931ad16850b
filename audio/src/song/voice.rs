use seedkiln_core::settings;

use super::{Notes, Wave};
use crate::biquad::Biquad;

settings! {
    /// One part of a song.
    pub struct Voice {
        /// A pitch and a length for each note, as in "G3 q, E4 q | C4 h".
        notes: Notes = Notes::default(), from impl Into<Notes>;
        /// The shape of the sound.
        wave: Wave = Wave::Square;
        /// The wave's peak, where 1 is full scale.
        gain: f64 = 0.25, in 0..=100;
        /// The share of each note that is silent.
        staccato: f64 = 0.0, in 0..=1;
        /// Beats at the end of each note over which it slides to the next.
        smoothing: f64 = 0.0, in 0..=1000;
        /// Beats by which the voice comes in late. In a loop, its end comes round to the start.
        offset: f64 = 0.0, in 0..=600_000;
        /// Boosts or cuts around 100 Hz.
        bass: Option<Band> = None, from Band;
        /// Boosts or cuts around 1000 Hz.
        mid: Option<Band> = None, from Band;
        /// Boosts or cuts around 2500 Hz.
        treble: Option<Band> = None, from Band;
    }
}

impl Voice {
    /// A voice that plays these notes, otherwise with the default settings.
    pub fn new(notes: impl Into<Notes>) -> Self {
        Self::default().notes(notes)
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
        db: f64 = 0.0, in -60..=40;
        /// Centre in Hz, if not the band's usual one.
        hz: Option<f64> = None, in 10..=96_000, from f64;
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
