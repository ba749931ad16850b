//! Instruments: what turns a pitch and a velocity into a note.

mod analog;
mod bell;
mod body;
mod drums;
mod held;
mod modal;
mod pool;
mod table;

use std::collections::BTreeMap;

use dyn_clone::DynClone;
use seedkiln_core::{Seed, words};

use self::analog::Analog;
use self::bell::Bell;
use self::body::Body;
use self::drums::Kit;
pub(crate) use self::drums::{drum_pitch, parse_drum};
use self::modal::Modal;
pub(crate) use self::pool::{MOST_SOUNDING, Pool, Strike};
use self::table::{Voicing, design};
use crate::dsp::amplitude;
use crate::level;
use crate::synth::BLOCK;

/// The velocity of a note that has no mark: mezzo-forte.
pub(crate) const USUAL_VELOCITY: f32 = 0.8;

/// The loudness of such a note's first 400 ms, on any instrument at any pitch, before its gain.
const NOTE_LUFS: f64 = -12.0;

/// How a velocity scales a note.
pub(crate) fn velocity_gain(velocity: f32) -> f32 {
    (velocity / USUAL_VELOCITY) * (velocity / USUAL_VELOCITY)
}

words! {
    /// What a [`Voice`](crate::Voice) can be played on. All are polyphonic and equally loud.
    pub enum Instrument: "an instrument" {
        /// A plucked string, between a harp and a guitar.
        Pluck = "pluck",
        /// A slow, warm wash for held chords.
        Pad = "pad",
        /// An FM bell.
        Bell = "bell",
        /// A soft piano.
        Keys = "keys",
        /// A round synthesizer bass with a plucked edge.
        Bass = "bass",
        /// A bright synthesizer for tunes, with late vibrato.
        Lead = "lead",
        /// A breathy flute.
        Flute = "flute",
        /// A bowed ensemble.
        Strings = "strings",
        /// Four steady harmonics, at levels of 1, 0.1, 0.2 and 0.5.
        Organ = "organ",
        /// The narrow pulse of an 8-bit console.
        Chip = "chip",
        /// A drum kit. Its notes are the names of drums.
        Drums = "drums",
        /// A grand piano, with the knock of its hammers.
        Piano = "piano",
        /// The mellow tines of an electric piano.
        ElectricPiano = "electric-piano",
        /// A steel-strung acoustic guitar.
        Guitar = "guitar",
        /// An overdriven electric guitar, for power chords and leads.
        ElectricGuitar = "electric-guitar",
        /// A plucked double bass.
        UprightBass = "upright-bass",
        /// A concert harp, whose strings ring on.
        Harp = "harp",
        /// Wooden bars under soft mallets.
        Marimba = "marimba",
        /// The steel comb of a music box.
        MusicBox = "music-box",
        /// A section of horns and trumpets.
        Brass = "brass",
        /// A hollow, woody clarinet.
        Clarinet = "clarinet",
        /// Voices that sing "ah".
        Choir = "choir",
        /// Plucked violins.
        Pizzicato = "pizzicato",
        /// Tuned kettledrums, best from C2 to G3.
        Timpani = "timpani",
    }
}

impl Instrument {
    /// The nearest General MIDI program, from 0.
    #[cfg(feature = "midi")]
    pub(crate) fn midi_program(self) -> u8 {
        design(self).program
    }
}

/// An instrument and its controls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub(crate) instrument: Instrument,
    pub(crate) brightness: f64,
    /// In seconds, if not the instrument's own.
    pub(crate) attack: Option<f64>,
    pub(crate) release: Option<f64>,
    pub(crate) sample_rate: u32,
}

impl Patch {
    /// Attack and release in seconds.
    fn envelope(&self) -> (f64, f64) {
        let own = design(self.instrument);
        (self.attack.unwrap_or(own.attack), self.release.unwrap_or(own.release))
    }

    /// How long a note of this pitch can sound on after its end, in seconds.
    pub(crate) fn ring_seconds(&self, pitch: i32) -> f64 {
        let natural = if self.instrument == Instrument::Drums {
            drums::seconds(pitch)
        } else {
            f64::INFINITY
        };
        self.envelope().1.min(natural)
    }

    /// About how much memory is set aside for notes of this pitch.
    pub(crate) fn bytes(&self, pitch: i32) -> f64 {
        let rate = f64::from(self.sample_rate);
        match design(self.instrument).voicing {
            Voicing::Struck(_) | Voicing::Bell => 0.0,
            Voicing::Drums => drums::seconds_of_takes(pitch) * rate * size_of::<f32>() as f64,
            Voicing::Held(held) => Analog::bytes(&held, self, pitch),
        }
    }

    fn body(&self) -> Body {
        Body::new(design(self.instrument).body, self.sample_rate)
    }

    /// The engine, ready for these pitches, and the gain that evens each of them out.
    fn build(&self, pitches: &[i32], seed: Seed) -> (Box<dyn Engine>, BTreeMap<i32, f32>) {
        let mut engine: Box<dyn Engine> = match design(self.instrument).voicing {
            Voicing::Struck(struck) => Box::new(Modal::new(struck, self)),
            Voicing::Held(held) => Box::new(Analog::new(held, self, pitches)),
            Voicing::Bell => Box::new(Bell::new(self)),
            Voicing::Drums => Box::new(Kit::new(self, pitches, seed)),
        };
        let frames = (level::WINDOW_SECONDS * f64::from(self.sample_rate)) as usize;
        let mut samples = vec![[0.0; BLOCK]; frames.div_ceil(BLOCK)];
        let body = self.body();
        let mut even_out = |pitch: i32| {
            let offset = engine.start_for_measuring(pitch);
            samples.fill([0.0; BLOCK]);
            let _ = samples.iter_mut().all(|block| engine.render(block));
            let mut body = body.clone();
            samples.iter_mut().for_each(|block| body.process(block));
            let lufs = level::loudness(samples.as_flattened(), self.sample_rate);
            // What is nearly out of hearing, or of the sample rate's reach, is not forced up.
            lufs.map_or(0.0, |lufs| amplitude((NOTE_LUFS + offset - lufs).min(18.0)) as f32)
        };
        let gains = pitches.iter().map(|&pitch| (pitch, even_out(pitch))).collect();
        (engine, gains)
    }
}

/// Makes one note at a time, held for ever or dying by itself. The pool gives it its envelope.
trait Engine: DynClone + Send + Sync {
    /// Begins a note, without allocating.
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed);

    /// Begins a typical note. Returns the decibels to add to the level that it calls for.
    fn start_for_measuring(&mut self, pitch: i32) -> f64 {
        self.start(pitch, USUAL_VELOCITY, Seed::from_bits(0));
        0.0
    }

    /// Writes into a silent block. Returns false once the note has died.
    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool;

    /// Whether a new note of this pitch cuts the present one off.
    fn is_choked_by(&self, _pitch: i32) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Engine);
