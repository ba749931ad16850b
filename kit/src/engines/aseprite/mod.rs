//! Pictures as Aseprite files, for Unity and for touching up by hand.

mod file;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use self::file::Document;
use super::page::{Frame, Page, Tag, items};
use super::pictures::Named;
use super::{Baked, Export};
use crate::Texture;

const MOST_COLORS: usize = 256;
const KINDS_OF_TILE: [&str; 4] = ["tile", "autotile", "terrain", "wall"];

/// `NAME.aseprite`, and one for each part that has frames of its own, as a portrait does.
pub(crate) fn export(baked: &Baked<'_>) -> io::Result<Vec<Export>> {
    let pictures = baked.pictures()?.into_iter().enumerate();
    let wanted = pictures.filter(|(at, picture)| *at == 0 || picture.page.is_some());
    let export = |(_, picture): (usize, Named<'_>)| {
        let path = format!("{}aseprite", picture.image.trim_end_matches("png"));
        Ok(Export::new(path, "aseprite", encode(baked, picture)?))
    };
    wanted.map(export).collect()
}

fn encode(baked: &Baked<'_>, Named { name, image, page }: Named<'_>) -> io::Result<Vec<u8>> {
    let texture = |path: &str| {
        Texture::from_png(&baked.read(path)?)
            .ok_or_else(|| io::Error::other(format!("{path} is no PNG file")))
    };
    let whole = texture(image)?;
    let size = [whole.width(), whole.height()];
    let Page { frames, tags, meta, .. } = page.unwrap_or_else(|| Page::whole(image, size));

    // Unity names its clips after the tags, and the file already has the asset's name.
    let own = |tag: &str| tag.strip_prefix(&format!("{name}/")).unwrap_or(tag).to_owned();
    let tags = Vec::from_iter(tags.into_iter().map(|tag| Tag { name: own(&tag.name), ..tag }));

    // A backdrop's layers stay apart, so that a game can scroll each.
    let (mut names, mut layers) = (Vec::new(), Vec::new());
    for file in items(&meta["parallax"]).iter().filter_map(|layer| layer["image"].as_str()) {
        names.push(file.rsplit('.').nth(1).unwrap_or(file));
        layers.push(texture(&format!("textures/{file}"))?);
    }
    if layers.is_empty() {
        (names, layers) = (vec![name], vec![whole]);
    }
    let document = Document {
        frames: &frames,
        tags: &tags,
        palette: &palette(&layers),
        layers: &names,
        cel: &|frame, layer| cut(&layers[layer], &frames[frame]),
        tileset: KINDS_OF_TILE.contains(&baked.kind).then_some(name),
    };
    Ok(document.to_bytes())
}

/// A frame's pixels at its full size.
fn cut(sheet: &Texture, Frame { area, offset, full_size: [width, height], .. }: &Frame) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let x = x.checked_sub(offset[0]).filter(|x| *x < area.width)?;
        let y = y.checked_sub(offset[1]).filter(|y| *y < area.height)?;
        sheet.pixel(area.x + x, area.y + y)
    };
    let places = (0..*height).flat_map(|y| (0..*width).map(move |x| (x, y)));
    Vec::from_iter(places.map(|(x, y)| pixel(x, y).unwrap_or_default())).into_flattened()
}

/// Clear, and then the commonest colours from dark to light.
fn palette(layers: &[Texture]) -> Vec<[u8; 4]> {
    let mut counts = BTreeMap::<[u8; 4], usize>::new();
    for layer in layers {
        for run in layer.rgba().as_chunks().0.chunk_by(|a: &[u8; 4], b| a == b) {
            *counts.entry(run[0]).or_default() += run.len();
        }
    }
    let mut colors = Vec::from_iter(counts.keys().copied().filter(|[.., alpha]| *alpha > 0));
    colors.sort_by_cached_key(|color| Reverse(counts[color]));
    colors.truncate(MOST_COLORS - 1);
    colors.sort_by_key(|color| {
        let [red, green, blue, _] = color.map(u32::from);
        299 * red + 587 * green + 114 * blue
    });
    colors.insert(0, [0; 4]);
    colors
}
