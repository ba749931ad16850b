//! The 47 tiles that draw any region of one material within another.

use std::fmt;
use std::str::FromStr;

use seedkiln_core::internal::{Setting, find_word};
use seedkiln_core::{Seed, SettingError, Warning, settings};

use super::blob::{self, NEIGHBOURS, TILES};
use super::edge::{Edge, EdgePixel, Trim};
use super::floor::{Floor, unused_wet};
use super::patch::{self, Patch, USUAL_SIZE, places};
use super::seeds::Seeds;
use super::tones::shadowed;
use super::{EXTRUSION, TileDetail, TileType, loop_length, tiled, unused_frames};
use crate::color::inks::Inks;
use crate::color::oklch::{CLEAR, Rgba};
use crate::color::paint::check_alone;
use crate::draw::normals::unused_flip;
use crate::output::sheet::Grid;
use crate::picture::{Companion, picture};
use crate::{Color, Fact, Palette, Sheet, Texture};

/// What surrounds an [`Autotile`]'s region. A [`TileType`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AutotileOuter {
    /// Nothing: clear pixels, to lay over any other tiles.
    None,
    /// A material.
    Tile(TileType),
}

impl AutotileOuter {
    fn kind(self) -> Option<TileType> {
        if let Self::Tile(kind) = self { Some(kind) } else { None }
    }

    fn words() -> Vec<&'static str> {
        [TileType::WORDS, &["none"]].concat()
    }
}

impl From<TileType> for AutotileOuter {
    fn from(kind: TileType) -> Self {
        Self::Tile(kind)
    }
}

impl FromStr for AutotileOuter {
    type Err = SettingError;

    fn from_str(word: &str) -> Result<Self, SettingError> {
        let at = find_word(word, &Self::words(), "a type of tile")?;
        Ok(TileType::ALL.get(at).map_or(Self::None, |&kind| kind.into()))
    }
}

impl fmt::Display for AutotileOuter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::Tile(kind) => kind.fmt(f),
        }
    }
}

seedkiln_core::hashed_setting!(AutotileOuter);
seedkiln_core::written_as_text!(
    AutotileOuter,
    "enum": AutotileOuter::words(),
    "x-meanings": ([TileType::MEANINGS, &["Nothing: clear pixels, to lay over other tiles."]].concat()),
);

settings! {
    /// The 47 tiles that draw any region of one material within another, then one of the other alone.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::{Autotile, TileType};
    /// let road = Autotile::new(TileType::Dirt, TileType::Grass);
    /// let sheet = road.render(Seed::from(1))?;
    /// let is_road = |x: i32, y: i32| y == 0 && x >= 0;
    /// let dead_end = sheet.frame(road.frame_at(0, 0, is_road));
    /// assert_eq!(dead_end, sheet.frame(road.frame_for(0b100)));
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Autotile {
        /// What the region is made of.
        inner: TileType = TileType::Grass, is main + subject;
        /// What surrounds it. `none` leaves that clear, to lay over other tiles.
        outer: AutotileOuter = AutotileOuter::Tile(TileType::Dirt), from impl Into<AutotileOuter>,
            is main;
        /// Width and height of one tile in pixels, before `upscale`. If not given, it is `grid`, or else 32.
        size: Option<u32> = None, in 8..=256 "px", from u32, is main;
        /// The game's tile size, which sets `size` if that is not given.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// How busy the patterns are. If not given, it is `low` when there is a `grid`, and else `high`.
        detail: Option<TileDetail> = None, from TileDetail;
        /// Darken an `inner` of `soil`, as if it were watered.
        wet: bool = false;
        /// Any word. It picks the tints, the outline and the pattern along borders, so only tiles that share it join.
        style: String = String::new(), from &str;
        /// The main colour of `inner`. If not given, it suits the type.
        inner_color: Option<Color> = None, from Color, is exact_color;
        /// The main colour of `outer`. If not given, it suits the type.
        outer_color: Option<Color> = None, from Color, is exact_color;
        /// The main colour of `inner` in degrees: 0 is red, 120 green and 240 blue. Unlike `inner_color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The same for `outer`.
        outer_hue: Option<f64> = None, in 0..=360 "degrees", from f64;
        /// Frames in each tile's loop when either material is water or lava; 8 if not given.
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

picture!(Autotile, |autotile| {
    pixels: autotile.layout().pixels(),
    json: true,
    parts: autotile.normal_map.then_some("normal"),
}
    fn companions(&self) -> Vec<Companion<'_>> {
        vec![Companion::new("tsx", "tileset", |drawn| self.to_tsx(drawn.name).map(Vec::from))]
    }
);

/// One material, ready to be cut into tiles.
struct Layer {
    inks: Inks,
    patches: Vec<Patch>,
}

impl Autotile {
    /// A region of `inner` within `outer`, with the default settings.
    pub fn new(inner: TileType, outer: impl Into<AutotileOuter>) -> Self {
        Self::default().inner(inner).outer(outer)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        check_alone(["hue", "inner_color"], self.hue.is_some() && self.inner_color.is_some())?;
        let outer_keys =
            [self.outer_hue.map(|_| "outer_hue"), self.outer_color.map(|_| "outer_color")];
        check_alone(["outer_hue", "outer_color"], outer_keys.iter().all(Option::is_some))?;
        self.layout().check().map_err(|error| match error.key().as_str() {
            "frames" if !self.moves() => {
                SettingError::new(error.message(), "lower `size` or `upscale`").in_key("size")
            }
            _ => error,
        })?;
        let mut warnings = Vec::from_iter(unused_frames(self.frames, self.moves()));
        warnings.extend(unused_flip(self.flip_green, self.normal_map));
        warnings.extend(unused_wet(self.wet, self.inner));
        if let (AutotileOuter::None, Some(key)) = (self.outer, outer_keys[0].or(outer_keys[1])) {
            let unused = SettingError::new("there is no outer material", "remove this key");
            warnings.push(Warning(unused.in_key(key)));
        }
        Ok(warnings)
    }

    /// Draws every tile. When they animate, each tile's frames follow one another.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (seeds, frames) = (Seeds::new(&self.style, seed), self.loop_length());
        let detail = TileDetail::or_usual(self.detail, self.grid);
        let material = |kind: TileType, is_wet: bool, color: Option<Color>, hue: Option<f64>| {
            let floor = Floor { kind, detail, is_wet, may_decorate: false };
            Layer {
                inks: floor.inks(color, hue, &self.style, &self.palette),
                patches: floor.patches(self.side(), seeds, frames),
            }
        };
        let inner = material(self.inner, self.wet, self.inner_color, self.hue);
        let outer =
            self.outer.kind().map(|kind| material(kind, false, self.outer_color, self.outer_hue));
        let edge = Edge::new(
            self.inner,
            self.outer.kind(),
            self.side() as i32,
            seeds.shared.child("edge"),
        );
        let mut layers = [Some(&inner), outer.as_ref()];
        if !edge.is_inner_upper {
            layers.reverse();
        }
        let mut sheet = self.layout().sheet(self.painter(&edge, layers, false));
        if self.normal_map {
            sheet =
                sheet.with_part("normal", self.layout().texture(self.painter(&edge, layers, true)));
        }
        if frames > 1 {
            let names = blob::masks().map(|mask| mask.to_string()).chain(["outer".to_owned()]);
            for (first, name) in (0..).step_by(frames as usize).zip(names) {
                sheet = sheet.tagged(&name, first..first + frames as usize);
            }
        }
        let number = |frame: usize| Fact::Number(frame as f64);
        let table = (0..=u8::MAX).map(|mask| number(self.frame_for(mask))).collect();
        Ok(sheet
            .with_fact("mask_to_frame", Fact::List(table))
            .with_fact("outer_frame", number(self.outer_frame()))
            .with_fact("frames_per_tile", number(frames as usize)))
    }

    /// The first frame of the tile for a square of `inner`. `mask` sums its neighbours that are
    /// also `inner`: north 1, north-east 2, east 4, and so on clockwise to north-west 128.
    pub fn frame_for(&self, mask: u8) -> usize {
        blob::tile_of(mask) * self.loop_length() as usize
    }

    /// The first frame of the tile for any square of a map, with `y` running down. `is_inner` is
    /// asked about that square and its neighbours, which may lie off the map.
    pub fn frame_at(&self, x: i32, y: i32, mut is_inner: impl FnMut(i32, i32) -> bool) -> usize {
        if !is_inner(x, y) {
            return self.outer_frame();
        }
        let bit = |(bit, (dx, dy)): (u8, (i32, i32))| {
            u8::from(is_inner(x.wrapping_add(dx), y.wrapping_add(dy))) << bit
        };
        self.frame_for((0..).zip(NEIGHBOURS).map(bit).sum())
    }

    /// The text of a Tiled tileset (`.tsx`), with a terrain brush and any animations, for this
    /// set's sheet saved beside it as `name` and `.png`. It suits every seed.
    pub fn to_tsx(&self, name: &str) -> Result<String, SettingError> {
        self.check()?;
        let layout = self.layout().sheet(|_, _| {});
        let terrains = [self.inner.to_string(), self.outer.to_string()];
        Ok(tiled::tileset(name, &layout, &terrains[..1 + usize::from(self.outer.kind().is_some())]))
    }

    /// Draws a frame's colours or its normals. `layers` holds the upper material, then the lower.
    fn painter(
        &self,
        edge: &Edge,
        layers: [Option<&Layer>; 2],
        as_normals: bool,
    ) -> impl FnMut(u32, &mut Texture) {
        let (frames, size) = (self.loop_length(), self.side() as i32);
        let (mut masks, mut outline) = (blob::masks(), Vec::new());
        move |frame, picture| {
            let frame = frame % frames;
            if frame == 0 {
                let plain = || vec![edge.outside(); (size * size) as usize];
                outline = masks.next().map_or_else(plain, |mask| edge.pixels(mask));
            }
            let paint = |(x, y): (i32, i32), pixel: &EdgePixel| -> Option<Rgba> {
                let is_lower = matches!(pixel.trim, Trim::Lower | Trim::Shadow | Trim::Shore(_));
                let material = layers[usize::from(is_lower)]?;
                let patch = &material.patches[frame as usize % material.patches.len()];
                if as_normals {
                    let is_flat = matches!(pixel.trim, Trim::Rim(_) | Trim::Shore(_));
                    let [right, down] = if is_flat { [0.0; 2] } else { patch.slope(x, y) };
                    let slope = [right + pixel.slope[0], down + pixel.slope[1]];
                    return Some(patch::normal(slope, self.flip_green));
                }
                let cell = match pixel.trim {
                    Trim::Upper | Trim::Lower => patch.cell(x, y),
                    Trim::Rim(cell) => cell,
                    Trim::Damp | Trim::Shadow => shadowed(patch.cell(x, y)),
                    Trim::Shore(away) => {
                        edge.shore(patch, x, y, away, frame as f32 / frames as f32)
                    }
                };
                Some(material.inks.color(cell.material, cell.tone))
            };
            for ((to, place), pixel) in
                picture.pixels_mut().iter_mut().zip(places(size)).zip(&outline)
            {
                *to = paint(place, pixel).unwrap_or(CLEAR);
            }
        }
    }

    fn outer_frame(&self) -> usize {
        (TILES as usize - 1) * self.loop_length() as usize
    }

    fn moves(&self) -> bool {
        self.inner.is_liquid() || self.outer.kind().is_some_and(TileType::is_liquid)
    }

    fn side(&self) -> u32 {
        self.size.or(self.grid).unwrap_or(USUAL_SIZE)
    }

    fn loop_length(&self) -> u32 {
        loop_length(self.frames, self.moves())
    }

    fn layout(&self) -> Grid {
        let count = TILES.saturating_mul(self.loop_length());
        Grid::new(self.side().into(), count, self.upscale)
            .fps(self.fps)
            .normal_map(self.normal_map)
            .extruded(EXTRUSION)
    }
}
