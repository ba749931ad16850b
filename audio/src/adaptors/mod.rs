//! Lets other audio engines play a [`Stream`](crate::Stream).

#[cfg(feature = "kira")]
mod kira;
#[cfg(feature = "rodio")]
mod rodio;

#[cfg(feature = "kira")]
pub use self::kira::{KiraHandle, KiraSound};
#[cfg(feature = "rodio")]
pub use self::rodio::RodioSource;
