//! A tileset in the XML of the Tiled map editor, as read since its version 1.5.

use std::ops::Range;

use super::EXTRUSION;
use super::blob::{self, TILES};
use crate::output::encode::xml::escaped;
use crate::{Area, Sheet};

/// What Tiled marks the inner and the outer terrain with.
const MARKERS: [&str; 2] = ["#ff7700", "#0077ff"];

pub(crate) struct Tileset<'a> {
    pub(crate) name: &'a str,
    pub(crate) sheet: &'a Sheet,
    /// The inner terrain and any outer one, each with the frame that stands for it.
    pub(crate) terrains: Vec<(String, usize)>,
    /// The frames that the terrain brush places, each with its mask. The lone island has no inner
    /// side or corner, so Tiled could not tell it from the outer tile, and it is left out.
    pub(crate) masks: Vec<(usize, u8)>,
    /// How often the brush picks each frame among those of its mask; 1 past the end of the list.
    pub(crate) weights: Vec<f64>,
    pub(crate) loops: Vec<Range<usize>>,
    /// One for each frame, or none.
    pub(crate) shapes: Vec<Shape>,
}

/// What a tile collides with.
pub(crate) struct Shape {
    pub(crate) polygons: Vec<Vec<[f64; 2]>>,
    pub(crate) is_one_way: bool,
}

/// An autotile's. `terrains` names the inner material, and the outer one if there is any.
pub(super) fn tileset(name: &str, sheet: &Sheet, terrains: &[String]) -> String {
    let per_tile = sheet.frames().len() / TILES as usize;
    let firsts = || (0..sheet.frames().len()).step_by(per_tile);
    let outer = (terrains.len() > 1).then_some(0);
    write(&Tileset {
        name,
        sheet,
        terrains: terrains.iter().cloned().zip(firsts().skip(TILES as usize - 2)).collect(),
        masks: firsts().zip(blob::masks().chain(outer)).skip(1).collect(),
        loops: firsts().filter(|_| per_tile > 1).map(|first| first..first + per_tile).collect(),
        weights: Vec::new(),
        shapes: Vec::new(),
    })
}

pub(crate) fn write(set: &Tileset<'_>) -> String {
    let (name, sheet, frames) = (escaped(set.name), set.sheet, set.sheet.frames());
    let Area { width, height, .. } = frames[0].area;
    let spacing = 2 * EXTRUSION;
    let (columns, rows) = (sheet.width() / (width + spacing), sheet.height() / (height + spacing));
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
    for frame in 0..frames.len() {
        let mut within = set.shapes.get(frame).map_or_else(Vec::new, collision);
        if let Some(run) = set.loops.iter().find(|run| run.start == frame) {
            within.push("  <animation>".to_owned());
            // Every tile takes the first one's rounded durations, so that they stay in step.
            within.extend(run.clone().zip(frames).map(|(id, frame)| {
                format!(r#"   <frame tileid="{id}" duration="{}"/>"#, frame.milliseconds)
            }));
            within.push("  </animation>".to_owned());
        }
        if !within.is_empty() {
            let weight = set.weights.get(frame).filter(|&&weight| weight < 1.0);
            let odds = weight.map_or_else(String::new, |it| format!(r#" probability="{it}""#));
            lines.push(format!(r#" <tile id="{frame}"{odds}>"#));
            lines.extend(within);
            lines.push(" </tile>".to_owned());
        }
    }
    lines.push(" <wangsets>".to_owned());
    lines.push(format!(r#"  <wangset name="{name}" type="mixed" tile="-1">"#));
    for ((terrain, tile), color) in set.terrains.iter().zip(MARKERS) {
        lines.push(format!(
            r#"   <wangcolor name="{terrain}" color="{color}" tile="{tile}" probability="1"/>"#
        ));
    }
    let outside = if set.terrains.len() > 1 { "2" } else { "0" };
    for (id, mask) in &set.masks {
        let colors =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|bit| if mask >> bit & 1 == 1 { "1" } else { outside });
        lines.push(format!(r#"   <wangtile tileid="{id}" wangid="{}"/>"#, colors.join(",")));
    }
    lines.extend(["  </wangset>", " </wangsets>", "</tileset>", ""].map(String::from));
    lines.join("\n")
}

fn collision(shape: &Shape) -> Vec<String> {
    let mut lines = Vec::new();
    if shape.is_one_way {
        let property = r#"   <property name="one_way" type="bool" value="true"/>"#;
        lines.extend(["  <properties>", property, "  </properties>"].map(String::from));
    }
    if !shape.polygons.is_empty() {
        lines.push(r#"  <objectgroup draworder="index">"#.to_owned());
        for (id, polygon) in (1..).zip(&shape.polygons) {
            let points = Vec::from_iter(polygon.iter().map(|[x, y]| format!("{x},{y}"))).join(" ");
            lines.push(format!(
                r#"   <object id="{id}" x="0" y="0"><polygon points="{points}"/></object>"#
            ));
        }
        lines.push("  </objectgroup>".to_owned());
    }
    lines
}
