//! An autotile's tileset in the XML of the Tiled map editor, as read since its version 1.5.

use super::EXTRUSION;
use super::blob::{self, TILES};
use crate::output::encode::xml::escaped;
use crate::{Area, Sheet};

/// What Tiled marks the inner and the outer terrain with.
const MARKERS: [&str; 2] = ["#ff7700", "#0077ff"];

/// `terrains` names the inner material, and the outer one if there is any.
pub(super) fn tileset(name: &str, sheet: &Sheet, terrains: &[String]) -> String {
    let (name, frames) = (escaped(name), sheet.frames());
    let Area { width, height, .. } = frames[0].area;
    let spacing = 2 * EXTRUSION;
    let (columns, rows) = (sheet.width() / (width + spacing), sheet.height() / (height + spacing));
    let per_tile = frames.len() / TILES as usize;
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        "<!-- seedkiln -->".to_owned(),
        format!(
            r#"<tileset version="1.10" name="{name}" tilewidth="{width}" tileheight="{height}" spacing="{spacing}" margin="{EXTRUSION}" tilecount="{}" columns="{columns}">"#,
            columns * rows
        ),
        format!(
            r#" <image source="{name}.png" width="{}" height="{}"/>"#,
            sheet.width(),
            sheet.height()
        ),
    ];
    for first in (0..frames.len()).step_by(per_tile).filter(|_| per_tile > 1) {
        lines.extend([format!(r#" <tile id="{first}">"#), "  <animation>".to_owned()]);
        // Every tile takes the first one's rounded durations, so that they stay in step.
        lines.extend((first..).zip(&frames[..per_tile]).map(|(id, frame)| {
            format!(r#"   <frame tileid="{id}" duration="{}"/>"#, frame.milliseconds)
        }));
        lines.extend(["  </animation>", " </tile>"].map(String::from));
    }
    lines.push(" <wangsets>".to_owned());
    lines.push(format!(r#"  <wangset name="{name}" type="mixed" tile="-1">"#));
    for ((terrain, color), tile) in terrains.iter().zip(MARKERS).zip(TILES as usize - 2..) {
        let tile = tile * per_tile;
        lines.push(format!(
            r#"   <wangcolor name="{terrain}" color="{color}" tile="{tile}" probability="1"/>"#
        ));
    }
    // The lone island has no inner side or corner, so Tiled could not tell it from the outer tile.
    let has_outer = terrains.len() > 1;
    let outside = if has_outer { "2" } else { "0" };
    for (tile, mask) in blob::masks().chain(has_outer.then_some(0)).enumerate().skip(1) {
        let colors: Vec<&str> =
            (0..8).map(|bit| if mask >> bit & 1 == 1 { "1" } else { outside }).collect();
        let (id, colors) = (tile * per_tile, colors.join(","));
        lines.push(format!(r#"   <wangtile tileid="{id}" wangid="{colors}"/>"#));
    }
    lines.extend(["  </wangset>", " </wangsets>", "</tileset>", ""].map(String::from));
    lines.join("\n")
}
