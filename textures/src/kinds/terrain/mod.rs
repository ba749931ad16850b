//! Ground seen from the side, for platform games.

pub(super) mod mass;
mod pool;
pub(super) mod set;

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::mass::{EAST, Mass, Trim, WEST};
use self::set::{COLUMNS, JOINS, Piece, USUAL_GRID, Variants, decorated, plain, rectangle};
use super::tile::TileType;
use super::tile::motif::scaled;
use super::tile::seeds::Seeds;
use super::tile::surface::{Square, Surfaces};
use crate::draw::data::data_file;
use crate::output::sheet::Grid;
use crate::picture::{Companion, picture};
use crate::{Fact, Palette, Sheet};

/// A surface for each [`TerrainType`], with its trim and a `ledge`.
static SURFACES: LazyLock<Surfaces> =
    LazyLock::new(|| Surfaces::built_in(data_file!("terrain.txt")));

/// The masks of a square with ground all round it, and of one that is open only above.
const FILL: u8 = 255;
const FLAT: u8 = 124;
const VARIANTS: Variants = [
    plain(FILL),
    plain(FILL),
    plain(FILL),
    plain(FILL),
    decorated(FILL),
    decorated(FILL),
    decorated(FILL),
    plain(FLAT),
    plain(FLAT),
];

/// Each slope's name, how its top drops for each column, and whether it is the square below one.
const SLOPES: [(&str, i32, bool); 4] = [
    ("rising", -1, false),
    ("falling", 1, false),
    ("under_rising", -1, true),
    ("under_falling", 1, true),
];
const LEDGES: [(&str, u8); 4] =
    [("single", 0), ("left", EAST), ("middle", EAST | WEST), ("right", WEST)];
/// A ledge's height on a 16 px tile, inside its outline.
const LEDGE_HEIGHT: i32 = 4;

const FIRST_SLOPE: usize = JOINS as usize;
const FIRST_LEDGE: usize = FIRST_SLOPE + SLOPES.len();
const FIRST_LIQUID: usize = FIRST_LEDGE + LEDGES.len();
const FRAMES: u32 = FIRST_LIQUID as u32 + pool::TILES.len() as u32 * COLUMNS;

words! {
    /// What a [`Terrain`] is made of.
    pub enum TerrainType: "a type of terrain" {
        /// Turf that hangs over soil.
        Grass = "grass",
        /// Bare earth with a dry crust.
        Dirt = "dirt",
        /// Sand over layered sandstone.
        Sand = "sand",
        /// Snow that drips over frozen ground.
        Snow = "snow",
        /// Rounded stones under flat slabs.
        Stone = "stone",
        /// Dark rock with a lumpy rim.
        Cave = "cave",
        /// Bricks under a stone coping.
        Brick = "brick",
        /// Riveted plates under a walkway.
        Metal = "metal",
        /// Gleaming ice under frost.
        Ice = "ice",
        /// Boards in a frame of beams.
        Wood = "wood",
    }
}

words! {
    /// What fills a [`Terrain`]'s pools.
    pub enum TerrainLiquid: "a liquid" {
        /// Water, with foam at its banks.
        Water = "water",
        /// Bubbling lava.
        Lava = "lava",
    }
}

settings! {
    /// Tiles for a platform game: ground that joins every way, slopes, one-way ledges and pools.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::{Terrain, TerrainType};
    /// let sheet = Terrain::new(TerrainType::Snow).render(Seed::from(1))?;
    /// let frames = sheet.fact("mask_to_frame").unwrap().items();
    /// let lone_block = sheet.frame(frames[0].number().unwrap() as usize).unwrap();
    /// assert_eq!(lone_block.width(), 16);
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Terrain {
        /// What it is made of.
        kind as "type": TerrainType = TerrainType::Grass, is main + subject;
        /// What fills its pools.
        liquid: TerrainLiquid = TerrainLiquid::Water, is main;
        /// Width and height of one tile in pixels, before `upscale`; 16 if not given.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// The colour of the material that `type` names, in degrees: 0 is red, 120 green and 240 blue.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// Frames per second, for the liquid.
        fps: f64 = 8.0, in 0.1..=120 "fps";
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Terrain, |terrain| {
    pixels: terrain.layout().pixels(),
    json: true,
    parts: None::<&str>,
}
    fn companions(&self) -> Vec<Companion<'_>> {
        vec![Companion::new("tsx", "tileset", |drawn| Ok(self.tileset(drawn.name, drawn.sheet).into()))]
    }
);

impl Terrain {
    /// Terrain of this type, with the default settings.
    pub fn new(kind: TerrainType) -> Self {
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
        let liquid = match self.liquid {
            TerrainLiquid::Water => TileType::Water,
            TerrainLiquid::Lava => TileType::Lava,
        };
        let mut pieces = self.ground(seed);
        pieces.extend(pool::pieces(liquid, self.side(), seed, &self.palette));
        let mut sheet = set::sheet(self.layout(), &pieces, VARIANTS, self.upscale);
        let (liquids, row) = (pool::TILES.map(|(name, _)| name), COLUMNS as usize);
        for (name, first) in liquids.iter().zip((FIRST_LIQUID..).step_by(row)) {
            sheet = sheet.tagged(name, first..first + row);
        }
        Ok(sheet
            .with_fact("one_way_frames", set::numbers(FIRST_LEDGE..FIRST_LIQUID))
            .with_fact("slopes", named(&SLOPES.map(|(name, ..)| name), FIRST_SLOPE..))
            .with_fact("ledges", named(&LEDGES.map(|(name, _)| name), FIRST_LEDGE..))
            .with_fact("liquid", named(&liquids, (FIRST_LIQUID..).step_by(row))))
    }

    /// The text of a Tiled tileset (`.tsx`), with a terrain brush, collision shapes and animations,
    /// for this seed's sheet saved beside it as `name` and `.png`.
    pub fn to_tsx(&self, name: &str, seed: Seed) -> Result<String, SettingError> {
        Ok(self.tileset(name, &self.render(seed)?))
    }

    fn tileset(&self, name: &str, sheet: &Sheet) -> String {
        set::tileset(name, self.kind.to_string(), sheet, VARIANTS)
    }

    /// The joins, the slopes and the ledges.
    fn ground(&self, seed: Seed) -> Vec<Piece> {
        let (surface, size) = (SURFACES.get(&self.kind.to_string()), self.side() as i32);
        let (inks, trim) = (surface.inks(self.hue, seed, &self.palette), Trim::new(surface, seed));
        let piece = |mass: Mass, trim, seeds, is_decorated: bool, polygon| {
            let square =
                Square { size, seeds, ornament: is_decorated.then_some(0..size), phase: 0.0 };
            Piece {
                picture: mass.draw(&surface.draw(&square), trim).texture(&inks),
                collision: vec![polygon],
            }
        };
        let seeds = |name| Seeds { shared: seed, own: seed.child(name) };
        let whole = || rectangle([0, 0], [size, size]);
        let joins = set::joins(VARIANTS, seed).map(|(variant, seeds)| {
            piece(Mass::block(variant.mask, size), trim, seeds, variant.is_decorated, whole())
        });
        let slopes = SLOPES.map(|(name, drop, is_under)| {
            let (start, peak) = if drop < 0 { (size - 1, size) } else { (0, 0) };
            let top = if is_under { start - size } else { start };
            let polygon = if is_under { whole() } else { vec![[peak, 0], [size, size], [0, size]] };
            piece(Mass { top, drop, ..Mass::block(FLAT, size) }, trim, seeds(name), false, polygon)
        });
        let bottom = scaled(LEDGE_HEIGHT, size) + 2;
        let ledges = LEDGES.map(|(name, mask)| {
            let trim = trim.filled_with(surface.pick("ledge", seed.child("ledge")));
            let polygon = rectangle([0, 0], [size, bottom]);
            piece(Mass { bottom, ..Mass::block(mask, size) }, trim, seeds(name), false, polygon)
        });
        joins.chain(slopes).chain(ledges).collect()
    }

    fn side(&self) -> u32 {
        self.grid.unwrap_or(USUAL_GRID)
    }

    fn layout(&self) -> Grid {
        set::layout(self.side(), FRAMES, self.upscale).fps(self.fps)
    }
}

fn named(names: &[&str], frames: impl Iterator<Item = usize>) -> Fact {
    let entry = |(name, frame): (&&str, usize)| ((*name).to_owned(), Fact::Number(frame as f64));
    Fact::Table(names.iter().zip(frames).map(entry).collect())
}
