//! Pitches, keys and chords, in equal temperament with A4 at 440 Hz.

mod chord;
mod key;
mod meter;
mod pitch;

pub use chord::Chord;
pub use key::Key;
pub use meter::Meter;
pub(crate) use pitch::{hz, parse_pitch, pitch_name};
