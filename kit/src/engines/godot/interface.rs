//! Style boxes for panels, and label settings for fonts.

use std::io;

use super::document::{Document, Properties, float, rectangle};
use super::resaved::import_settings;
use super::sprites::animation_name;
use crate::Area;
use crate::engines::page::{Frame, Page, area};
use crate::engines::{Baked, Export};

/// Godot's own, which a file leaves unsaid.
const USUAL_FONT_SIZE: u32 = 16;

pub(super) const EDGES: [&str; 4] = ["left", "top", "right", "bottom"];

/// `NAME.tres` is the first state, and `NAME.STATE.tres` each state of one that has several.
pub(super) fn panel_files(baked: &Baked<'_>, page: &Page) -> Vec<Export> {
    let states = page.tags.iter().map(|tag| animation_name(baked, tag));
    let file = |state: &str| {
        let ending = if state.is_empty() { "tres".to_owned() } else { format!("{state}.tres") };
        let mut file = Document::new(baked.beside(&ending));
        let (class, lines) = look(&mut file, baked, page, state);
        file.into_resource(class, lines)
    };
    [""].into_iter().chain(states).map(file).collect()
}

/// A style box if the state's frame stretches, and else a texture.
pub(super) fn look(
    file: &mut Document,
    baked: &Baked<'_>,
    page: &Page,
    state: &str,
) -> (&'static str, Properties) {
    let tag = page.tags.iter().find(|tag| animation_name(baked, tag) == state);
    let Frame { area: whole, borders, .. } = page.frames[tag.map_or(0, |tag| tag.frames.start)];
    let sheet = file.external("Texture2D", &page.image);
    let Some(borders) = borders else {
        let knob = area(&page.meta["knob"]).map(|knob| Area {
            x: whole.x + knob.x,
            y: whole.y + knob.y,
            ..knob
        });
        let lines =
            Properties::new().with("atlas", sheet).with("region", rectangle(knob.unwrap_or(whole)));
        return ("AtlasTexture", lines);
    };
    let mut lines = Properties::new();
    if let Some(Area { x, y, width, height }) = area(&page.meta["content"]) {
        let sunk =
            page.meta["press_depth"].as_u64().filter(|_| state == "pressed").unwrap_or(0) as u32;
        let (right, bottom) =
            (whole.width.saturating_sub(x + width), whole.height.saturating_sub(y + height));
        // Godot makes a bar or a slider's groove as tall as its margins.
        let [top, bottom] = match matches!(state, "track" | "fill") {
            true => [whole.height / 2, whole.height.div_ceil(2)],
            false => [y + sunk, bottom.saturating_sub(sunk)],
        };
        for (edge, margin) in EDGES.iter().zip([x, top, right, bottom]) {
            lines.set(format!("content_margin_{edge}"), float(margin));
        }
    }
    lines.set("texture", sheet);
    for (edge, border) in EDGES.iter().zip(borders).filter(|(_, border)| *border > 0) {
        lines.set(format!("texture_margin_{edge}"), float(border));
    }
    // Repeating suits every panel, and stretching only those that are not tiled.
    let lines = lines.with("axis_stretch_horizontal", 1).with("axis_stretch_vertical", 1);
    ("StyleBoxTexture", lines.with("region_rect", rectangle(whole)))
}

pub(super) fn font_files(baked: &Baked<'_>) -> io::Result<Vec<Export>> {
    let (font, mut file) = (Font::read(baked)?, Document::new(baked.beside("tres")));
    let lines = Properties::new()
        .with("line_spacing", float(0))
        .with("font", file.external("FontFile", &font.path))
        .with_some("font_size", (font.size != USUAL_FONT_SIZE).then_some(font.size));
    let crisp =
        ["antialiasing", "hinting", "subpixel_positioning"].map(|key| (key, "0".to_owned()));
    let imports =
        baked.paths("truetype").map(|path| import_settings(path, "font_data_dynamic", &crisp));
    Ok([file.into_resource("LabelSettings", lines)].into_iter().chain(imports).collect())
}

pub(super) struct Font {
    pub(super) path: String,
    pub(super) size: u32,
    /// With no outline or shadow, so that it can take a panel's dark ink.
    pub(super) is_bare: bool,
}

impl Font {
    pub(super) fn read(baked: &Baked<'_>) -> io::Result<Self> {
        let path = baked.beside("fnt");
        let bytes = baked.read(&path)?;
        let text = String::from_utf8_lossy(&bytes);
        let number = |key| {
            let value = text.split_whitespace().find_map(|word| word.strip_prefix(key));
            value.and_then(|value| value.parse::<u32>().ok()).ok_or(io::ErrorKind::InvalidData)
        };
        let size = number("size=")?;
        Ok(Self { path, size, is_bare: number("lineHeight=")? == size })
    }
}
