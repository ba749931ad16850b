//! Finished pictures, and the files that they are written as.

pub(crate) mod atlas;
pub(crate) mod encode;
pub(crate) mod sheet;
pub(crate) mod texture;
