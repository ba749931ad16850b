//! What the kinds draw with.

pub(crate) mod dice;
pub(crate) mod dither;
pub(crate) mod normals;
