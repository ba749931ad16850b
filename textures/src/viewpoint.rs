//! Where a game's camera is.

use seedkiln_core::words;

words! {
    /// How a game shows its world.
    pub enum Viewpoint: "a view" {
        /// From the side, as in a platformer.
        Side = "side",
        /// From above and in front, as in a dungeon game.
        TopDown = "top-down",
    }
}
