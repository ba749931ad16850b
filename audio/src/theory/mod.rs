//! Pitches, keys and chords, in equal temperament with A4 at 440 Hz.

mod chord;
mod key;
mod pitch;

pub use chord::Chord;
pub use key::Key;
pub(crate) use pitch::{hz, parse_pitch};
