//! A `TileSet` for each sheet of tiles, and one that holds them all.

use std::collections::BTreeMap;
use std::io;

use seedkiln_core::Seed;
use serde_json::Value;

use super::document::{Document, Properties, dictionary, float, text, whole_vector};
use super::sprites::texture;
use super::tile_layout::Layout;
use crate::engines::page::{Page, items};
use crate::engines::{Baked, Export};

/// The neighbour that each bit of a mask stands for.
const NEIGHBOURS: [&str; 8] = [
    "top_side",
    "top_right_corner",
    "right_side",
    "bottom_right_corner",
    "bottom_side",
    "bottom_left_corner",
    "left_side",
    "top_left_corner",
];
const NORTH: u8 = 1;
const EAST: u8 = 4;
const SOUTH: u8 = 16;
const WEST: u8 = 64;

/// The values of `TileSet.TerrainMode`.
const CORNERS_AND_SIDES: u32 = 0;
const SIDES: u32 = 2;

/// What the editor marks the first and the second terrain of a set with.
const COLORS: [&str; 2] = ["Color(1, 0.25, 0.75, 1)", "Color(0.25, 0.75, 1, 1)"];

pub(super) fn is_tiles(baked: &Baked<'_>) -> bool {
    matches!(baked.kind, "tile" | "autotile" | "terrain" | "wall")
}

pub(super) fn files(baked: &Baked<'_>, page: &Page) -> io::Result<Vec<Export>> {
    let tile_set = tile_set(&baked.beside("tres"), &[(0, baked, page)]);
    Ok([tile_set].into_iter().chain(Layout::new(baked, page).files()?).collect())
}

/// Every sheet whose tiles have the commonest size, so that one layer can mix them.
pub(super) fn of_kit(path: &str, all: &[Baked<'_>]) -> io::Result<Option<Export>> {
    let mut by_size = BTreeMap::<_, Vec<_>>::new();
    for baked in all.iter().filter(|baked| is_tiles(baked)) {
        for page in baked.pages()? {
            by_size.entry(page.frames[0].full_size).or_default().push((baked, page));
        }
    }
    let Some(sheets) = by_size.values().max_by_key(|sheets| sheets.len()) else { return Ok(None) };
    // A painted square holds its source's id in 16 bits. Taking that from the name keeps levels as
    // they are when other assets come and go.
    let mut sources = BTreeMap::new();
    for (baked, page) in sheets {
        let first = Seed::from(baked.stem).random().whole(0..=(1 << 15) - 1) as u32;
        let mut ids = (first..1 << 15).chain(0..first);
        if let Some(id) = ids.find(|id| !sources.contains_key(id)) {
            sources.insert(id, (id, *baked, page));
        }
    }
    let mut sources = Vec::from_iter(sources.into_values());
    sources.sort_by_key(|(_, baked, _)| (baked.id, baked.variant));
    Ok(Some(tile_set(path, &sources)))
}

/// `sources` has the id of each, and is not empty.
fn tile_set(path: &str, sources: &[(u32, &Baked<'_>, &Page)]) -> Export {
    let size = sources[0].2.frames[0].full_size;
    let mut set = TileSet {
        file: Document::new(path),
        lines: Properties::new()
            .with_some("tile_size", (size != [16; 2]).then(|| whole_vector(size))),
        terrain_sets: 0,
    };
    if sources.iter().any(|(.., page)| page.meta["collision"].is_array()) {
        set.lines.set("physics_layer_0/collision_layer", 1);
    }
    set.lines.set("custom_data_layer_0/name", text("part"));
    set.lines.set("custom_data_layer_0/type", 4);
    for &(id, baked, page) in sources {
        let source = set.source(id, baked, page);
        set.lines.set(format!("sources/{id}"), source);
    }
    set.file.into_resource("TileSet", set.lines)
}

struct TileSet {
    file: Document,
    lines: Properties,
    terrain_sets: usize,
}

/// One use of a tile by a terrain brush.
#[derive(Clone, Copy)]
struct Join {
    set: usize,
    terrain: usize,
    /// The neighbours that are the set's first terrain.
    mask: u8,
    /// Whether the rest are its second, and not empty.
    has_outer: bool,
    weight: f64,
}

/// By a tile's first frame. Each use after the first is an alternative tile.
type Joins = BTreeMap<usize, Vec<Join>>;

impl TileSet {
    fn source(&mut self, id: u32, baked: &Baked<'_>, page: &Page) -> String {
        let layout = Layout::new(baked, page);
        let mut joins = Joins::new();
        self.add_ground(baked.stem, &page.meta, &layout, &mut joins);
        self.add_ledges_and_liquid(baked.stem, &page.meta, &mut joins);

        let ((image, normal), Layout { size, margin, .. }) = (layout.pictures(), &layout);
        let image = texture(&mut self.file, &image, normal.as_deref(), &format!("sheet_{id}"));
        let mut lines = Properties::new()
            .with("resource_name", text(baked.stem))
            .with("texture", image)
            .with_some("margins", (*margin > 0).then(|| whole_vector([*margin; 2])))
            .with_some("separation", (*margin > 0).then(|| whole_vector([2 * margin; 2])))
            .with_some("texture_region_size", (*size != [16; 2]).then(|| whole_vector(*size)));
        for frames in layout.tiles() {
            let [column, row] = layout.cell(frames.start);
            let (tile, joins) =
                (format!("{column}:{row}"), joins.remove(&frames.start).unwrap_or_default());
            if joins.len() > 1 {
                lines.set(format!("{tile}/next_alternative_id"), joins.len());
            }
            if frames.len() > layout.columns {
                lines.set(format!("{tile}/animation_columns"), layout.columns);
            }
            for (at, frame) in
                page.frames[frames.clone()].iter().enumerate().filter(|_| frames.len() > 1)
            {
                let seconds = float(f64::from(frame.milliseconds.max(1)) / 1000.0);
                lines.set(format!("{tile}/animation_frame_{at}/duration"), seconds);
            }
            for alternative in 0..joins.len().max(1) {
                let key = format!("{tile}/{alternative}");
                lines.set(&key, alternative);
                joins.get(alternative).into_iter().for_each(|join| join.write(&key, &mut lines));
                write_collision(&key, &page.meta, frames.start, *size, &mut lines);
                lines.set(
                    format!("{key}/custom_data_0"),
                    text(part(baked, &page.meta, frames.start)),
                );
            }
        }
        // No brush paints these, so a script needs to know where they are.
        if let Some(slopes) = page.meta["slopes"].as_object() {
            let place =
                |frame| whole_vector(layout.cell(number(frame).unwrap_or(0)).map(|at| at as u32));
            lines.set(
                "metadata/slopes",
                dictionary(slopes.iter().map(|(name, frame)| (name, place(frame)))),
            );
        }
        self.file.sub_resource("TileSetAtlasSource", &format!("source_{id}"), lines)
    }

    /// The 47 joins and their variants.
    fn add_ground(&mut self, name: &str, facts: &Value, layout: &Layout<'_>, joins: &mut Joins) {
        let table = items(&facts["mask_to_frame"]);
        if table.is_empty() {
            return;
        }
        let outer = number(&facts["outer_frame"]).filter(|&frame| !layout.is_clear(frame));
        let names = [name.to_owned()].into_iter().chain(outer.map(|_| format!("{name} outer")));
        let set = self.add_terrain_set(CORNERS_AND_SIDES, names);
        let plain = Join { set, terrain: 0, mask: 0, has_outer: outer.is_some(), weight: 1.0 };
        // The lowest mask of a frame has only the corners that count.
        for (mask, frame) in (0..=u8::MAX).zip(table.iter().filter_map(number)) {
            // The alternative is for painting where there is no outer terrain to meet.
            let alone = Join { mask, has_outer: false, ..plain };
            let uses = [Join { mask, ..plain }].into_iter();
            joins.entry(frame).or_insert_with(|| {
                uses.chain(outer.filter(|_| mask != u8::MAX).map(|_| alone)).collect()
            });
        }
        joins.extend(outer.map(|frame| (frame, vec![Join { terrain: 1, ..plain }])));
        for group in items(&facts["variants"]) {
            let first = number(&group[0]["frame"]).and_then(|frame| joins.get(&frame));
            let Some(&first) = first.and_then(|uses| uses.first()) else { continue };
            for variant in items(group) {
                let join = Join { weight: variant["weight"].as_f64().unwrap_or(1.0), ..first };
                joins.extend(number(&variant["frame"]).map(|frame| (frame, vec![join])));
            }
        }
    }

    fn add_ledges_and_liquid(&mut self, name: &str, facts: &Value, joins: &mut Joins) {
        let across = [(0, "single"), (EAST, "left"), (EAST | WEST, "middle"), (WEST, "right")];
        let brushes = [("ledges", &[0][..]), ("liquid", &[0, SOUTH, NORTH, NORTH | SOUTH])];
        for (fact, uprights) in brushes.into_iter().filter(|(fact, _)| facts[fact].is_object()) {
            let set = self.add_terrain_set(SIDES, [format!("{name} {fact}")]);
            for (upright, (sideways, piece)) in
                uprights.iter().flat_map(|up| across.map(|one| (up, one)))
            {
                let piece = if upright & NORTH == 0 { piece } else { "deep" };
                let join = Join {
                    set,
                    terrain: 0,
                    mask: upright | sideways,
                    has_outer: false,
                    weight: 1.0,
                };
                if let Some(frame) = number(&facts[fact][piece]) {
                    joins.entry(frame).or_default().push(join);
                }
            }
        }
    }

    fn add_terrain_set(&mut self, mode: u32, names: impl IntoIterator<Item = String>) -> usize {
        let key = format!("terrain_set_{}", self.terrain_sets);
        self.lines.set(format!("{key}/mode"), mode);
        for (at, (name, color)) in names.into_iter().zip(COLORS).enumerate() {
            self.lines.set(format!("{key}/terrain_{at}/name"), text(&name));
            self.lines.set(format!("{key}/terrain_{at}/color"), color);
        }
        self.terrain_sets += 1;
        self.terrain_sets - 1
    }
}

impl Join {
    fn write(&self, key: &str, lines: &mut Properties) {
        lines.set(format!("{key}/terrain_set"), self.set);
        lines.set(format!("{key}/terrain"), self.terrain);
        if self.weight != 1.0 {
            lines.set(format!("{key}/probability"), float(self.weight));
        }
        for (bit, neighbour) in NEIGHBOURS.iter().enumerate() {
            let is_inner = self.mask >> bit & 1 == 1;
            if is_inner || self.has_outer {
                lines.set(format!("{key}/terrains_peering_bit/{neighbour}"), u8::from(!is_inner));
            }
        }
    }
}

fn write_collision(key: &str, facts: &Value, frame: usize, size: [u32; 2], lines: &mut Properties) {
    let is_one_way = items(&facts["one_way_frames"]).contains(&frame.into());
    for (at, polygon) in items(&facts["collision"][frame]).iter().enumerate() {
        // Godot measures from a tile's middle.
        let centred = |point: &Value| {
            [0, 1].map(|axis| point[axis].as_f64().unwrap_or(0.0) - f64::from(size[axis]) / 2.0)
        };
        let numbers = items(polygon).iter().flat_map(centred).map(|number| number.to_string());
        let (key, numbers) =
            (format!("{key}/physics_layer_0/polygon_{at}"), Vec::from_iter(numbers));
        lines.set(format!("{key}/points"), format!("PackedVector2Array({})", numbers.join(", ")));
        if is_one_way {
            lines.set(format!("{key}/one_way"), true);
        }
    }
}

/// What a game is told that a square holds.
fn part(baked: &Baked<'_>, facts: &Value, frame: usize) -> &'static str {
    let is_in = |fact: &str| {
        facts[fact].as_object().is_some_and(|all| all.values().any(|one| *one == frame))
    };
    match baked.kind {
        "wall" => "wall",
        "autotile" if facts["outer_frame"] == frame => "outer",
        "autotile" => "inner",
        _ if is_in("slopes") => "slope",
        _ if is_in("ledges") => "ledge",
        _ if is_in("liquid") => "liquid",
        _ => "ground",
    }
}

fn number(json: &Value) -> Option<usize> {
    json.as_u64()?.try_into().ok()
}
