//! What terrain and walls share: the order of their tiles, their facts and their tileset.

use seedkiln_core::{Seed, SettingError};

use crate::kinds::tile::seeds::Seeds;
use crate::kinds::tile::tiled::{self, Shape, Tileset};
use crate::kinds::tile::{EXTRUSION, blob};
use crate::output::sheet::Grid;
use crate::{Fact, Sheet, Texture};

/// Frames in each row of a sheet.
pub(crate) const COLUMNS: u32 = 8;
/// The size of a tile when no `grid` is given, in pixels.
pub(crate) const USUAL_GRID: u32 = 16;
/// The 47 joins and their variants fill this many frames.
pub(crate) const JOINS: u32 = 7 * COLUMNS;

/// A convex outline, clockwise, in pixels from a tile's top left corner.
pub(crate) type Polygon = Vec<[i32; 2]>;

pub(crate) struct Piece {
    pub(crate) picture: Texture,
    pub(crate) collision: Vec<Polygon>,
}

/// A further tile for a mask.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    pub(crate) mask: u8,
    pub(crate) is_decorated: bool,
}

impl Variant {
    /// How often to place it, beside a plain tile's 1. An ornament that is common looks stamped.
    fn weight(self) -> f64 {
        if self.is_decorated { 0.2 } else { 1.0 }
    }
}

/// Those after the 47.
pub(crate) type Variants = [Variant; (JOINS - (blob::TILES - 1)) as usize];

pub(crate) const fn plain(mask: u8) -> Variant {
    Variant { mask, is_decorated: false }
}

pub(crate) const fn decorated(mask: u8) -> Variant {
    Variant { mask, is_decorated: true }
}

pub(crate) fn rectangle([left, top]: [i32; 2], [right, bottom]: [i32; 2]) -> Polygon {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The 47 and then their variants, each with the seeds to draw it from.
pub(crate) fn joins(variants: Variants, seed: Seed) -> impl Iterator<Item = (Variant, Seeds)> {
    let seeds = (0..).map(move |frame| Seeds { shared: seed, own: seed.nth(frame) });
    all(variants).zip(seeds)
}

fn all(variants: Variants) -> impl Iterator<Item = Variant> {
    blob::masks().map(plain).chain(variants)
}

pub(crate) fn layout(size: u32, frames: u32, upscale: u32) -> Grid {
    Grid::new(size.into(), frames, upscale).in_rows_of(COLUMNS).extruded(EXTRUSION)
}

/// These kinds have no `frames` key, which a sheet's own check would blame.
pub(crate) fn check(layout: Grid) -> Result<(), SettingError> {
    layout.check().map_err(|error| {
        SettingError::new(error.message(), "lower `upscale` or `grid`").in_key("upscale")
    })
}

pub(crate) fn numbers(frames: impl IntoIterator<Item = usize>) -> Fact {
    Fact::List(frames.into_iter().map(|frame| Fact::Number(frame as f64)).collect())
}

/// `pieces` start with the [`joins`].
pub(crate) fn sheet(layout: Grid, pieces: &[Piece], variants: Variants, upscale: u32) -> Sheet {
    let point = |point: &[i32; 2]| numbers(point.map(|at| at as usize * upscale as usize));
    let polygon = |polygon: &Polygon| Fact::List(polygon.iter().map(point).collect());
    let collision = |piece: &Piece| Fact::List(piece.collision.iter().map(polygon).collect());
    let choice = |(frame, variant): (usize, Variant)| {
        let entries = [("frame", frame as f64), ("weight", variant.weight())];
        Fact::Table(entries.map(|(key, number)| (key.to_owned(), Fact::Number(number))).into())
    };
    let group = |group: &[Variant]| {
        let alike = all(variants).enumerate().filter(|(_, it)| it.mask == group[0].mask);
        Fact::List(alike.map(choice).collect())
    };
    let groups = variants.chunk_by(|one, other| one.mask == other.mask).map(group).collect();
    layout
        .sheet(|frame, picture| picture.clone_from(&pieces[frame as usize].picture))
        .with_fact("mask_to_frame", numbers((0..=u8::MAX).map(blob::tile_of)))
        .with_fact("variants", Fact::List(groups))
        .with_fact("collision", Fact::List(pieces.iter().map(collision).collect()))
}

/// The text of a Tiled tileset for such a sheet, with one terrain of this name.
pub(crate) fn tileset(name: &str, terrain: String, sheet: &Sheet, variants: Variants) -> String {
    let items = |key| sheet.fact(key).map_or(&[][..], Fact::items);
    let shape = |(frame, polygons): (usize, &Fact)| {
        let point = |point: &Fact| [0, 1].map(|at| point.items()[at].number().unwrap_or(0.0));
        let polygon = |polygon: &Fact| polygon.items().iter().map(point).collect();
        Shape {
            polygons: polygons.items().iter().map(polygon).collect(),
            is_one_way: items("one_way_frames").contains(&Fact::Number(frame as f64)),
        }
    };
    tiled::write(&Tileset {
        name,
        sheet,
        terrains: vec![(terrain, blob::tile_of(u8::MAX))],
        weights: all(variants).map(Variant::weight).collect(),
        masks: all(variants).map(|variant| variant.mask).enumerate().skip(1).collect(),
        loops: sheet.tags().iter().map(|tag| tag.frames.clone()).collect(),
        shapes: items("collision").iter().enumerate().map(shape).collect(),
    })
}
