//! What is the same for every prop of a type.

use super::objects::{self, Object};
use super::scene::Scene;
use super::{PropType, crystal, herbs, pine, rock, tent, tree};
use crate::draw::prelude::*;

pub(super) enum Drawing {
    Scenery(Design),
    Object(Object),
}

/// Scenery, which code draws afresh at each size.
pub(super) struct Design {
    /// The side of its frame in pixels, if neither `size` nor `grid` is given.
    pub(super) size: u32,
    /// The side of its frame in tiles of the `grid`.
    pub(super) tiles: f32,
    /// In a frame of up to this many pixels it is drawn in flat masses, without texture.
    pub(super) flat_up_to: u32,
    /// The share of the frame that lies below the pivot.
    pub(super) foreground: f32,
    /// How far the top swings to each side, as a share of the frame.
    pub(super) swing: f32,
    pub(super) tag: &'static str,
    pub(super) takes_snow: bool,
    /// Draws it with its foot at the origin, and gives the radius of that foot.
    pub(super) draw: fn(&Scene, &mut Canvas, &mut Inks) -> f32,
}

impl PropType {
    #[rustfmt::skip]
    pub(super) fn drawing(self) -> Drawing {
        Drawing::Scenery(match self {
            Self::Tree => Design {
                size: 64, tiles: 3.0, flat_up_to: 48, foreground: 0.08, swing: 0.028,
                tag: "sway", takes_snow: true, draw: tree::tree,
            },
            Self::Pine => Design {
                size: 64, tiles: 3.0, flat_up_to: 48, foreground: 0.07, swing: 0.03,
                tag: "sway", takes_snow: true, draw: pine::pine,
            },
            Self::Bush => Design {
                size: 32, tiles: 1.5, flat_up_to: 28, foreground: 0.22, swing: 0.035,
                tag: "sway", takes_snow: true, draw: tree::bush,
            },
            Self::Rock => Design {
                size: 32, tiles: 1.0, flat_up_to: 24, foreground: 0.27, swing: 0.0,
                tag: "still", takes_snow: true, draw: rock::rock,
            },
            Self::Tuft => Design {
                size: 16, tiles: 0.75, flat_up_to: 20, foreground: 0.1, swing: 0.08,
                tag: "sway", takes_snow: false, draw: herbs::tuft,
            },
            Self::Flower => Design {
                size: 24, tiles: 1.0, flat_up_to: 20, foreground: 0.08, swing: 0.055,
                tag: "sway", takes_snow: false, draw: herbs::flower,
            },
            Self::Tent => Design {
                size: 64, tiles: 3.0, flat_up_to: 32, foreground: 0.2, swing: 0.0,
                tag: "flutter", takes_snow: false, draw: tent::tent,
            },
            Self::Crystal => Design {
                size: 32, tiles: 1.25, flat_up_to: 22, foreground: 0.16, swing: 0.0,
                tag: "glint", takes_snow: false, draw: crystal::crystal,
            },
            _ => return Drawing::Object(objects::of(self)),
        })
    }
}
