//! Ground seen from above, in squares that join.

mod autotile;
pub(super) mod blob;
mod built;
mod cells;
mod colors;
mod edge;
pub(super) mod floor;
mod ground;
mod liquid;
pub(crate) mod materials;
pub(super) mod motif;
mod patch;
pub(super) mod seeds;
pub(super) mod surface;
pub(super) mod tiled;
pub(super) mod tones;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

pub use self::autotile::{Autotile, AutotileOuter};
use self::floor::{Floor, unused_wet};
use self::materials::Form;
use self::patch::USUAL_SIZE;
use self::seeds::Seeds;
use crate::color::paint::asked_paint;
use crate::draw::normals::unused_flip;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Palette, Sheet};

/// Frames in a liquid's loop when none are asked for.
const USUAL_FRAMES: u32 = 8;
/// How far each frame's edge is repeated on a sheet of several, in its final pixels.
pub(super) const EXTRUSION: u32 = 1;

words! {
    /// What a [`Tile`] is made of.
    pub enum TileType: "a type of tile" {
        /// Tufts of blades on a lawn.
        Grass = "grass",
        /// Clods and pebbles.
        Dirt = "dirt",
        /// Wind ripples.
        Sand = "sand",
        /// A swaying net of light. It animates.
        Water = "water",
        /// Low drifts with blue shadows.
        Snow = "snow",
        /// Rounded cobbles.
        Stone = "stone",
        /// Bevelled bricks in a running bond.
        Brick = "brick",
        /// Nailed planks.
        Wood = "wood",
        /// Riveted plates.
        Metal = "metal",
        /// Dark crust on a glowing flow. It animates.
        Lava = "lava",
        /// Large, flat slabs.
        Flagstone = "flagstone",
        /// Tilled furrows, dry or `wet`.
        Soil = "soil",
        /// A woven pattern.
        Carpet = "carpet",
        /// Gleams and cracks.
        Ice = "ice",
    }
}

words! {
    /// How busy a floor is.
    pub enum TileDetail: "a level of detail" {
        /// Mostly one colour, so that small sprites stand out. One seed in five adds an ornament.
        Low = "low",
        /// Textured all over.
        High = "high",
    }
}

impl TileType {
    fn is_liquid(self) -> bool {
        self.ground().form == Form::Liquid
    }
}

settings! {
    /// A square of ground that joins itself, and any other seed's, on all four sides.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::{Tile, TileType};
    /// let grass = Tile::new(TileType::Grass).size(16);
    /// let (one, other) = (grass.render(Seed::from(1))?, grass.render(Seed::from(2))?);
    /// assert_ne!(one, other);
    /// assert_eq!(one.pixel(0, 5), other.pixel(0, 5));
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Tile {
        /// What it is made of.
        kind as "type": TileType = TileType::Grass, is main + subject;
        /// Width and height in pixels, before `upscale`. If not given, it is `grid`, or else 32.
        size: Option<u32> = None, in 8..=256 "px", from u32, is main;
        /// The game's tile size, which sets `size` if that is not given.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// How busy its pattern is. If not given, it is `low` when there is a `grid`, and else `high`.
        detail: Option<TileDetail> = None, from TileDetail;
        /// Darken `soil`, as if it were watered.
        wet: bool = false;
        /// Any word. It picks the tint and the pattern along the border, so only tiles that share it join.
        style: String = String::new(), from &str;
        /// The main colour. If not given, it suits the type.
        color: Option<Color> = None, from Color, is exact_color;
        /// The main colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// Frames in one loop of water or lava; 8 if not given. Other types are still.
        frames: Option<u32> = None, in 1..=32, from u32;
        /// Frames per second.
        fps: f64 = 6.0, in 0.1..=120 "fps";
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Also draw the part `normal`: a normal map of each frame.
        normal_map: bool = false;
        /// Point the normal map's green down, for DirectX and Unreal.
        flip_green: bool = false;
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Tile, |tile| {
    pixels: tile.layout().pixels(),
    json: tile.loop_length() > 1,
    parts: tile.normal_map.then_some("normal"),
});

impl Tile {
    /// A tile of this type, with the default settings.
    pub fn new(kind: TileType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.layout().check()?;
        let unused = unused_frames(self.frames, self.kind.is_liquid());
        Ok([unused, unused_flip(self.flip_green, self.normal_map), unused_wet(self.wet, self.kind)]
            .into_iter()
            .flatten()
            .collect())
    }

    /// Draws every frame.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let seeds = Seeds::new(&self.style, seed);
        let detail = TileDetail::or_usual(self.detail, self.grid);
        let floor = Floor { kind: self.kind, detail, is_wet: self.wet, may_decorate: true };
        let inks = floor.inks(self.color, self.hue, &self.style, &self.palette);
        let patches = floor.patches(self.side(), seeds, self.loop_length());
        let mut sheet = self.layout().sheet(|frame, picture| {
            *picture = patches[frame as usize].canvas.texture(&inks);
        });
        if patches.len() > 1 {
            sheet = sheet.tagged("flow", 0..patches.len());
        }
        if self.normal_map {
            let normals = self.layout().texture(|frame, picture| {
                let patch = &patches[frame as usize];
                for (to, (x, y)) in picture.pixels_mut().iter_mut().zip(patch.places()) {
                    *to = patch::normal(patch.slope(x, y), self.flip_green);
                }
            });
            sheet = sheet.with_part("normal", normals);
        }
        Ok(sheet)
    }

    fn side(&self) -> u32 {
        self.size.or(self.grid).unwrap_or(USUAL_SIZE)
    }

    fn loop_length(&self) -> u32 {
        loop_length(self.frames, self.kind.is_liquid())
    }

    fn layout(&self) -> Grid {
        let frames = self.loop_length();
        let extrusion = if frames > 1 { EXTRUSION } else { 0 };
        Grid::new(self.side().into(), frames, self.upscale)
            .fps(self.fps)
            .normal_map(self.normal_map)
            .extruded(extrusion)
    }
}

fn loop_length(frames: Option<u32>, moves: bool) -> u32 {
    if moves { frames.unwrap_or(USUAL_FRAMES) } else { 1 }
}

fn unused_frames(frames: Option<u32>, moves: bool) -> Option<Warning> {
    let still = SettingError::new("only water and lava have frames", "remove this key");
    (!moves && frames.is_some_and(|frames| frames > 1)).then(|| Warning(still.in_key("frames")))
}
