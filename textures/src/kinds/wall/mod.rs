//! Walls seen from above and in front, for dungeons and towns.

mod fence;

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use super::terrain::mass::{EAST, Mass, Trim, WEST};
use super::terrain::set::{self, JOINS, Piece, Polygon, USUAL_GRID, Variant, Variants};
use super::terrain::set::{decorated, plain, rectangle};
use super::tile::blob::has;
use super::tile::motif::scaled;
use super::tile::seeds::Seeds;
use super::tile::surface::{Square, Surfaces};
use crate::color::inks::Inks;
use crate::color::palette::PaletteFamily;
use crate::draw::canvas::Canvas;
use crate::draw::data::data_file;
use crate::output::sheet::Grid;
use crate::picture::{Companion, picture};
use crate::{Palette, Sheet, Texture};

/// For each [`WallType`] its top, and `TYPE face`; for a fence, its parts.
static SURFACES: LazyLock<Surfaces> = LazyLock::new(|| Surfaces::built_in(data_file!("walls.txt")));

/// The masks of a square within a thick wall, of one along its front, and of one in a thin wall.
const WITHIN: u8 = 255;
const FRONT: u8 = 199;
const THIN: u8 = EAST | WEST;
const VARIANTS: Variants = [
    plain(WITHIN),
    plain(WITHIN),
    decorated(WITHIN),
    plain(FRONT),
    plain(FRONT),
    decorated(FRONT),
    plain(THIN),
    plain(THIN),
    decorated(THIN),
];

/// Heights on a 16 px tile that is open to the south. The face lies between the two.
const TOP_HEIGHT: i32 = 5;
const SHADOW_HEIGHT: i32 = 2;
/// The opacity of a shadow, out of 255.
const SHADOW_ALPHA: u8 = 80;

words! {
    /// What a [`Wall`] is made of.
    pub enum WallType: "a type of wall" {
        /// A dungeon's dressed blocks.
        Stone = "stone",
        /// Bricks under a coping.
        Brick = "brick",
        /// Rough rock.
        Cave = "cave",
        /// Boards under a beam.
        Wood = "wood",
        /// Panels with vents and lamps.
        Metal = "metal",
        /// Clipped leaves.
        Hedge = "hedge",
        /// A grassy height with a rock face.
        Cliff = "cliff",
        /// Posts and rails, with the floor showing between them.
        Fence = "fence",
    }
}

settings! {
    /// Tiles for walls seen from above, each with a top, a front face and a shadow. They lie over a floor.
    pub struct Wall {
        /// What it is made of.
        kind as "type": WallType = WallType::Stone, is main + subject;
        /// Width and height of one tile in pixels, before `upscale`; 16 if not given.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Its main colour in degrees: 0 is red, 120 green and 240 blue.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Wall, |wall| {
    pixels: wall.layout().pixels(),
    json: true,
    parts: None::<&str>,
}
    fn companions(&self) -> Vec<Companion<'_>> {
        vec![Companion::new("tsx", "tileset", |drawn| Ok(self.tileset(drawn.name, drawn.sheet).into()))]
    }
);

impl Wall {
    /// A wall of this type, with the default settings.
    pub fn new(kind: WallType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        set::check(self.layout()).map(|()| Vec::new())
    }

    /// Draws every tile.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (surface, size) = (SURFACES.get(&self.kind.to_string()), self.side() as i32);
        let inks = surface.inks(self.hue, seed, &self.palette);
        let piece = |(variant, seeds): (Variant, Seeds)| {
            let (canvas, collision) = match self.kind {
                WallType::Fence => {
                    fence::draw(surface, variant.mask, size, seed, variant.is_decorated)
                }
                _ => self.solid(variant, seeds),
            };
            Piece { picture: with_shadow(&canvas, &inks), collision }
        };
        let pieces = Vec::from_iter(set::joins(VARIANTS, seed).map(piece));
        Ok(set::sheet(self.layout(), &pieces, VARIANTS, self.upscale))
    }

    /// The text of a Tiled tileset (`.tsx`), with a terrain brush and collision shapes, for this
    /// seed's sheet saved beside it as `name` and `.png`.
    pub fn to_tsx(&self, name: &str, seed: Seed) -> Result<String, SettingError> {
        Ok(self.tileset(name, &self.render(seed)?))
    }

    fn tileset(&self, name: &str, sheet: &Sheet) -> String {
        set::tileset(name, self.kind.to_string(), sheet, VARIANTS)
    }

    fn solid(
        &self,
        Variant { mask, is_decorated }: Variant,
        seeds: Seeds,
    ) -> (Canvas, Vec<Polygon>) {
        let size = self.side() as i32;
        let (brow, foot) = (scaled(TOP_HEIGHT, size), size - scaled(SHADOW_HEIGHT, size));
        let has_face = !has(mask, (0, 1));
        let draw = |name: String, mass: Mass, ornament| {
            let surface = SURFACES.get(&name);
            let fill = surface.draw(&Square { size, seeds, ornament, phase: 0.0 });
            mass.draw(&fill, Trim::new(surface, seeds.shared))
        };
        let top = Mass { bottom: brow, is_outlined: [true, false], ..Mass::block(mask, size) };
        let mut canvas =
            draw(self.kind.to_string(), top, (is_decorated && !has_face).then_some(0..size));
        if has_face {
            let face = Mass {
                mask: mask & THIN,
                top: brow,
                drop: 0,
                bottom: foot,
                is_outlined: [false, true],
            };
            let ornament = is_decorated.then_some(brow + 1..foot - 1);
            canvas.overlay(&draw(format!("{} face", self.kind), face, ornament), 0, 0);
        }
        (canvas, vec![rectangle([0, 0], [size, if has_face { foot } else { size }])])
    }

    fn side(&self) -> u32 {
        self.grid.unwrap_or(USUAL_GRID)
    }

    fn layout(&self) -> Grid {
        set::layout(self.side(), JOINS, self.upscale)
    }
}

/// Shades the floor below each column. Blending would leave a palette, so there it is a checker.
fn with_shadow(canvas: &Canvas, inks: &Inks) -> Texture {
    let (size, mut picture) = (canvas.width, canvas.texture(inks));
    let ink @ [red, green, blue, _] = inks.palette().ink();
    let blends = inks.palette().family() == PaletteFamily::Unlimited;
    for x in 0..size {
        let Some(foot) = (0..size).rfind(|&y| canvas.is_drawn(x, y)) else { continue };
        let rows = (foot + 1..size).take(scaled(SHADOW_HEIGHT, size) as usize);
        for y in rows.filter(|y| blends || (x + y) % 2 == 0) {
            let shadow = if blends { [red, green, blue, SHADOW_ALPHA] } else { ink };
            picture.pixels_mut()[(y * size + x) as usize] = shadow;
        }
    }
    picture
}
