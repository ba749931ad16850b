//! What the example games share: a window with a fixed step, sprites, text and sound.
//!
//! A game implements [`Game`] and calls [`run`] from `main`. It draws in a view of [`WIDTH`] by
//! [`HEIGHT`] pixels, with x to the right and y down.

mod input;
mod speaker;
mod sprite;
mod text;
mod window;

pub use input::Input;
pub use speaker::Speaker;
pub use sprite::{Pose, Sprite, upload};
pub use text::Text;
pub use window::{Game, HEIGHT, Options, STEP, WIDTH, run};

/// The result of anything that may stop a game from starting.
pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
