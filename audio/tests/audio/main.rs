//! The audio crate, from outside.

#[cfg(all(feature = "kira", feature = "rodio"))]
mod adaptors;
mod ambience;
mod arranging;
mod drone;
mod effects;
mod endless;
mod frozen;
mod imports;
mod instruments;
mod loops;
mod measure;
#[cfg(feature = "midi")]
mod midi;
mod mixer;
#[cfg(feature = "midi")]
mod music;
mod music_mix;
#[cfg(feature = "midi")]
mod music_range;
#[cfg(feature = "midi")]
mod music_steering;
mod notation;
#[cfg(feature = "ogg")]
mod ogg;
mod older_imports;
mod pasted_notes;
#[cfg(feature = "midi")]
mod piano_roll;
mod polled;
mod sfx;
mod song;
mod source;
mod speech;
#[cfg(feature = "wav")]
mod wav;
