//! Pictures and sheets as files. Each format sits behind its feature.

#[cfg(any(feature = "gif", feature = "png"))]
mod film;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "png")]
mod png;
#[cfg(all(feature = "json", feature = "png"))]
mod restore;
pub(crate) mod xml;
