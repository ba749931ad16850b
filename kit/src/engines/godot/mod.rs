//! Godot 4's resources and scenes, as text.

mod controls;
mod document;
mod interface;
pub(crate) mod resaved;
mod scenes;
mod sounds;
mod sprites;
mod theme;
mod tile_layout;
mod tiles;

use std::io;

use super::{Baked, Export, Exporter};

const THEME: &str = "theme.tres";
const TILES: &str = "tiles.tres";

pub(super) const EXPORTER: Exporter = Exporter { asset, kit, kit_paths: &[THEME, TILES] };

fn asset(baked: &Baked<'_>) -> io::Result<Vec<Export>> {
    if baked.paths("audio").next().is_some() {
        return Ok(sounds::files(baked));
    }
    let pages = baked.pages()?;
    let Some(page) = pages.first() else { return Ok(Vec::new()) };
    match baked.kind {
        _ if tiles::is_tiles(baked) => tiles::files(baked, page),
        "backdrop" | "starfield" => Ok(vec![scenes::parallax(baked, page)]),
        "panel" => Ok(interface::panel_files(baked, page)),
        "font" => interface::font_files(baked),
        "atlas" => Ok(vec![sprites::frames(baked.beside("tres"), baked, &pages)]),
        _ => {
            let frames = sprites::frames(baked.beside("tres"), baked, &pages);
            let files = [frames, scenes::of_sprite(baked, page)?];
            Ok(files.into_iter().chain(sprites::portrait(baked)?).collect())
        }
    }
}

fn kit(all: &[Baked<'_>]) -> io::Result<Vec<Export>> {
    Ok([theme::of_kit(THEME, all)?, tiles::of_kit(TILES, all)?].into_iter().flatten().collect())
}
