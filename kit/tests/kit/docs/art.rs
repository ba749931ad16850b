//! The sheets of pictures.

use std::fs;

use image::{Rgba, RgbaImage, imageops};
use seedkiln::{Asset, Font, Recipe, Sheet, Starter};

use super::layout::{Cell, asset, check, choices, each, row, to_image, trimmed};
use super::{blocks, root};

fn frame(sheet: &Sheet, index: usize) -> RgbaImage {
    to_image(sheet.frame(index).unwrap())
}

fn whole(asset: &Asset) -> RgbaImage {
    to_image(asset.texture().unwrap())
}

fn still(asset: &Asset) -> RgbaImage {
    trimmed(frame(&asset.sheet().unwrap(), 0))
}

/// The first frame of each tag.
fn states(asset: &Asset) -> RgbaImage {
    let sheet = asset.sheet().unwrap();
    row(sheet.tags().iter().map(|tag| trimmed(frame(&sheet, tag.frames.start))))
}

fn variants(count: u32) -> impl Fn(&Asset) -> RgbaImage {
    move |asset| row((1..=count).map(|number| still(&asset.variant(number))))
}

/// A cell for each tag, with all of its frames.
fn animations(asset: &Asset) -> Vec<Cell> {
    let sheet = asset.sheet().unwrap();
    let strip = |frames: std::ops::Range<usize>| {
        // Only the sides are trimmed apart, so that a leap stays in the air.
        trimmed(row(frames.map(|index| {
            let picture = frame(&sheet, index);
            let is_drawn = |x: &u32| (0..picture.height()).any(|y| picture[(*x, y)][3] > 0);
            let left = (0..picture.width()).find(is_drawn).unwrap_or(0);
            let right = (0..picture.width()).rfind(is_drawn).unwrap_or(0);
            imageops::crop_imm(&picture, left, 0, right + 1 - left, picture.height()).to_image()
        })))
    };
    sheet.tags().iter().map(|tag| (tag.name.clone(), strip(tag.frames.clone()))).collect()
}

/// Six variants, joined.
fn floor(asset: &Asset) -> RgbaImage {
    let mut floor = RgbaImage::new(48, 32);
    for at in 0..6 {
        let (x, y) = (at % 3 * 16, at / 3 * 16);
        imageops::replace(&mut floor, &still(&asset.variant(at + 1)), x.into(), y.into());
    }
    floor
}

/// Builds a map from the sheet's facts, as the manual says to. `#` is solid, `/` a slope,
/// `=` a ledge and `~` liquid.
fn level(rows: &'static [&str], behind: [u8; 4]) -> impl Fn(&Asset) -> RgbaImage {
    move |asset| {
        let sheet = asset.sheet().unwrap();
        let at = |x: i64, y: i64| {
            let row = rows[y.clamp(0, rows.len() as i64 - 1) as usize].as_bytes();
            row[x.clamp(0, row.len() as i64 - 1) as usize]
        };
        let named = |fact, name| sheet.fact(fact).unwrap().get(name);
        let (width, height) = (rows[0].len() as u32, rows.len() as u32);
        let mut map = RgbaImage::from_pixel(16 * width, 16 * height, Rgba(behind));
        for (x, y) in (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| (x, y))) {
            let around = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
            let solid = around.map(|(dx, dy)| b"#/".contains(&at(x + dx, y + dy)));
            let mask: usize = (0..8).map(|bit| usize::from(solid[bit]) << bit).sum();
            let index = match at(x, y) {
                b'#' if at(x, y - 1) == b'/' => named("slopes", "under_rising"),
                b'#' => sheet.fact("mask_to_frame").unwrap().items().get(mask),
                b'/' => named("slopes", "rising"),
                b'=' => named("ledges", if at(x + 1, y) == b'=' { "left" } else { "right" }),
                b'~' => named("liquid", "single"),
                _ => sheet.fact("outer_frame"),
            };
            if let Some(index) = index {
                let tile = frame(&sheet, index.number().unwrap() as usize);
                imageops::overlay(&mut map, &tile, 16 * x, 16 * y);
            }
        }
        map
    }
}

#[test]
fn the_sheets_of_the_cast_are_current() {
    check("characters", 3, &[each("character", "type", "", still)]);
    let species = each("character", "species", "type = 'hero'\nsize = 24", still);
    check("species", 2, &[species]);
    let knight = |view| asset("character", "knight", &format!("view = '{view}'"));
    let mut walks = animations(&knight("top-down"));
    walks.retain(|(tag, _)| tag.starts_with("walk"));
    check("actions", 2, &[animations(&knight("side")), walks]);

    check("monsters", 3, &[each("monster", "type", "", variants(2))]);
    check("bosses", 2, &[each("monster", "type", "boss = true", still)]);
    check("animals", 3, &[each("animal", "type", "", variants(2))]);
    let gaits =
        each("creature", "gait", "type = 'horse'\nrider = true\nsize = 96\nseed = 1", still);
    check("creatures", 2, &[each("creature", "type", "size = 80", still), gaits]);
}

#[test]
fn the_sheet_of_starters_is_current() {
    let kinds = ["character", "monster", "animal", "creature", "ship", "planet", "prop", "icon"];
    let starters = ["platformer", "dungeon", "farm", "puzzle", "space", "steppe", "cards"];
    let casts = starters.map(|name| {
        let recipe = Recipe::parse(name.parse::<Starter>().unwrap().text()).unwrap();
        let small = kinds.into_iter().flat_map(|kind| {
            let assets = recipe.assets().filter(move |asset| asset.kind().name() == kind);
            assets.map(|asset| still(&asset)).filter(|picture| picture.height() <= 48)
        });
        let mut width = 0;
        let fits = |picture: &RgbaImage| {
            width += picture.width() + 2;
            width <= 400
        };
        (name.to_owned(), row(small.take_while(fits)))
    });
    check("starters", 2, &[casts.into()]);
}

#[test]
fn the_sheets_of_the_land_are_current() {
    let hill = &["==....", ".../##", "#~####", "######"];
    check("terrain", 2, &[each("terrain", "type", "", level(hill, [169, 212, 238, 255]))]);
    let room = &["......", ".####.", ".#..#.", "......"];
    check("walls", 2, &[each("wall", "type", "", level(room, [181, 164, 140, 255]))]);
    check("tiles", 2, &[each("tile", "type", "", floor)]);
    let pond = level(&[".....", ".###.", ".##..", "....."], [0; 4]);
    let pairs = [["water", "grass"], ["stone", "dirt"], ["lava", "flagstone"], ["snow", "ice"]];
    let ponds = pairs.map(|[inner, outer]| {
        let keys = format!("inner = '{inner}'\nouter = '{outer}'");
        (format!("{inner} in {outer}"), pond(&asset("autotile", "pond", &keys)))
    });
    check("autotiles", 2, &[ponds.into()]);
    check("backdrops", 1, &[each("backdrop", "type", "size = [400, 150]", whole)]);

    let grown = |asset: &Asset| {
        let sheet = asset.sheet().unwrap();
        let ripe = sheet.tags().iter().find(|tag| tag.name == "ripe");
        trimmed(frame(&sheet, ripe.map_or(0, |tag| tag.frames.start)))
    };
    let mut scenery = each("prop", "type", "", grown);
    let objects = scenery.split_off(scenery.iter().position(|cell| cell.0 == "chest").unwrap());
    for (name, cells) in [("props", scenery), ("objects", objects)] {
        let (large, small) = cells.into_iter().partition(|(_, picture)| picture.height() > 16);
        check(name, 3, &[small, large]);
    }
    let buildings = each("building", "type", "", still);
    check("buildings", 2, &Vec::from_iter(buildings.chunks(4).map(Vec::from)));
}

#[test]
fn the_sheets_of_space_and_effects_are_current() {
    check("planets", 2, &[each("planet", "type", "size = 64", still)]);
    let mut ships = ["Red Hand", "Traders"]
        .map(|faction| each("ship", "type", &format!("faction = '{faction}'"), still));
    ships[1].reverse();
    check("ships", 2, &ships);
    let skies = ["hue = 280", "hue = 190", "nebula = 0"].map(|keys| {
        (keys.into(), whole(&asset("starfield", "sky", &format!("size = 128\n{keys}"))))
    });
    check("starfields", 2, &[skies.into()]);
    let moments = |asset: &Asset| {
        let sheet = asset.sheet().unwrap();
        let moments = [1, 3, 5].map(|eighths| frame(&sheet, sheet.frames().len() * eighths / 8));
        match moments[0].width() {
            ..=32 => row(moments),
            _ => imageops::crop_imm(&moments[0], 16, 48, 96, 32).to_image(),
        }
    };
    check("particles", 2, &[each("particles", "type", "", moments)]);

    let map = asset("galaxy", "home", "").galaxy().unwrap();
    let systems = [map.sector(0, 0), map.sector(1, 0)].map(|sector| {
        let star = sector.star.picture().size(48).render(sector.star.seed).unwrap();
        let planets = sector.planets.iter().map(|planet| {
            let sheet = planet.picture().size(32).render(planet.seed).unwrap();
            (planet.name.clone(), frame(&sheet, 0))
        });
        Vec::from_iter([(sector.star.name.clone(), frame(&star, 0))].into_iter().chain(planets))
    });
    check("galaxy", 2, &systems);
}

#[test]
fn the_sheets_of_the_interface_are_current() {
    check("icons", 3, &[each("icon", "type", "", still)]);
    let prompts = ["E", "Space", "left", "mouse left", "pad A", "pad cross", "pad up", "pad LB"]
        .map(|label| {
            (label.into(), still(&asset("icon", "prompt", &format!("label = '{label}'"))))
        });
    check("prompts", 3, &[prompts.into()]);
    let titles = ["Iron Guard", "Oak Druid", "Frost Wolf", "Moon Oracle", "Fire Dragon"];
    let cards = choices("card", "rarity").into_iter().zip(titles).map(|(rarity, title)| {
        let card = still(&asset("card", &rarity, &format!("title = '{title}'")));
        (format!("{rarity}: {title}"), card)
    });
    let back = ("back".into(), still(&asset("card", "back", "")));
    check("cards", 2, &[cards.chain([back]).collect()]);
    let button = ("button".into(), states(&asset("panel", "button", "size = [32, 16]")));
    let mut widgets = each("panel", "widget", "", states);
    widgets.insert(0, button);
    check("panels", 2, &[each("panel", "type", "", still), widgets]);

    let line = |asset: &Asset| {
        let font = asset.settings::<Font>().unwrap();
        to_image(font.draw("Brave knights vex the wizard!").unwrap())
    };
    check("fonts", 3, &[each("font", "type", "shadow = true", line)]);
    check("logos", 1, &[each("logo", "type", "text = 'Moss Knight'", still)]);
}

#[test]
fn the_sheets_of_colours_and_drawings_are_current() {
    let scenes = choices("character", "palette").into_iter().map(|palette| {
        let cast =
            [("character", "knight"), ("monster", "slime"), ("prop", "chest"), ("icon", "leaf")];
        let keys = format!("palette = '{palette}'");
        let scene = row(cast.map(|(kind, name)| still(&asset(kind, name, &keys))));
        (palette, scene)
    });
    check("palettes", 3, &[scenes.collect()]);
    check("speckle", 2, &[each("speckle", "preset", "size = [48, 24]", whole)]);

    let page = fs::read_to_string(root().join("docs/art/vector.md")).unwrap();
    let recipe = Recipe::parse(blocks(&page, "toml").next().unwrap()).unwrap();
    let flags = recipe.assets().flat_map(|asset| {
        let name = asset.id().trim_start_matches("vector.").to_owned();
        animations(&asset).into_iter().map(move |(tag, strip)| (format!("{name}/{tag}"), strip))
    });
    check("vector", 2, &[flags.collect()]);
}
