//! A style is a value, in a file of its own. To add one, write that file and list it here.

mod ambient;
mod chiptune;
mod folk;
mod jazz;
mod lofi;
mod music_box;
mod orchestral;
mod piano;
mod rock;
mod synthwave;

use seedkiln_core::words;

use super::grid::Grid::{self, FourFour, SixEight, ThreeFour};
use super::harmony::Color::{self, Ninths, Sevenths, Triads};
use crate::{Instrument, Voice};

words! {
    /// The kind of music that a piece of [`Music`](crate::Music) is.
    pub enum MusicStyle: "a style" {
        /// Keys, bells and pads over a beating drone.
        Ambient = "ambient",
        /// Pulse waves and crushed drums.
        Chiptune = "chiptune",
        /// A synthesizer lead, a pulsing bass and a steady beat.
        Synthwave = "synthwave",
        /// Flute or fiddle, picked strings and a frame drum.
        Folk = "folk",
        /// Strings, winds, brass and timpani.
        Orchestral = "orchestral",
        /// One piano, with a left hand and a right.
        Piano = "piano",
        /// Sevenths, a walking bass and a swung ride.
        Jazz = "jazz",
        /// Soft sevenths over a lazy beat.
        Lofi = "lofi",
        /// Power-chord riffs and a hard backbeat.
        Rock = "rock",
        /// A high, ringing lullaby.
        MusicBox = "music-box",
    }
}

impl MusicStyle {
    pub(super) fn style(self) -> &'static Style {
        match self {
            Self::Ambient => &ambient::STYLE,
            Self::Chiptune => &chiptune::STYLE,
            Self::Synthwave => &synthwave::STYLE,
            Self::Folk => &folk::STYLE,
            Self::Orchestral => &orchestral::STYLE,
            Self::Piano => &piano::STYLE,
            Self::Jazz => &jazz::STYLE,
            Self::Lofi => &lofi::STYLE,
            Self::Rock => &rock::STYLE,
            Self::MusicBox => &music_box::STYLE,
        }
    }
}

type List = &'static [&'static str];

/// A seed picks from each list, so what is listed twice is twice as likely. Chances are from 0 to 1.
pub(super) struct Style {
    /// As [`form`](super::form) reads them. Each is ten phrases, with a climax in the first eight.
    pub(super) forms: List,
    pub(super) meters: &'static [Grid],
    pub(super) swing: Swing,
    /// Four bars that start at home and lead back to it, as [`progression`](super::progression) reads them.
    pub(super) major_themes: List,
    pub(super) minor_themes: List,
    /// Two bars that end an answer at home.
    pub(super) closes: List,
    /// Four bars that start away from home.
    pub(super) bridges: List,
    /// The chance that the answer repeats the question's chords, in place of closing.
    pub(super) vamps: f64,
    /// The chance that the contrast is in another key.
    pub(super) modulates: f64,
    pub(super) colors: &'static [Color],
    pub(super) habits: Habits,
    pub(super) figures: Figures,
    pub(super) kit: Option<Kit>,
    /// The pitch at the bottom of the octave that the bass's roots lie in.
    pub(super) lowest_bass: i32,
    pub(super) reverb: f64,
    pub(super) has_drone: bool,
    pub(super) players: fn() -> Players,
}

pub(super) struct Swing {
    pub(super) chance: f64,
    /// As a song's `swing`.
    pub(super) amount: f64,
}

/// How a style's tunes go.
pub(super) struct Habits {
    /// How much busier than its mood a tune is.
    pub(super) pace: f64,
    /// The chances of a leap, of a bar that opens with a rest, and of a note tied over a bar line.
    pub(super) leaps: f64,
    pub(super) rests: f64,
    pub(super) ties: f64,
    /// The chance that a piece leads into its answers with a pickup.
    pub(super) pickups: f64,
}

/// Bars as [`figure`](super::figure) reads them, from sparse to busy in each meter.
pub(super) struct Figures {
    /// If there are none, the bass's figure is doubled in power chords.
    pub(super) chords: List,
    pub(super) arpeggios: List,
    pub(super) basses: List,
    pub(super) kicks: List,
    pub(super) backbeats: List,
    pub(super) ticks: List,
}

/// The names of the drums.
pub(super) struct Kit {
    pub(super) low: &'static str,
    /// The backbeat of gentle music, and of driving music or a climax.
    pub(super) backs: [&'static str; 2],
    /// What keeps time as a rule, and at the climax.
    pub(super) ticks: [&'static str; 2],
    /// A fill runs through these in turn.
    pub(super) fill: [&'static str; 3],
    /// Whether even gentle music has its beat from early on.
    pub(super) is_constant: bool,
    pub(super) has_timpani: bool,
}

/// The voices that may play each part.
pub(super) struct Players {
    pub(super) leads: Vec<Voice>,
    pub(super) chords: Vec<Voice>,
    pub(super) arpeggios: Vec<Voice>,
    pub(super) basses: Vec<Voice>,
    pub(super) counters: Vec<Voice>,
    /// A piece takes one that is not its chords' instrument, if there is any.
    pub(super) pads: Vec<Voice>,
    pub(super) drums: Voice,
}

/// A voice that swells in and lingers.
fn held(instrument: Instrument, gain: f64) -> Voice {
    on(instrument, gain).attack(0.3).release(0.6)
}

pub(super) fn on(instrument: Instrument, gain: f64) -> Voice {
    Voice::default().instrument(instrument).gain(gain)
}
