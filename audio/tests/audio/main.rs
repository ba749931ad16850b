//! The audio crate, from outside.

mod drone;
mod frozen;
mod measure;
mod notation;
mod song;
mod source;
#[cfg(feature = "wav")]
mod wav;
