//! Scenes to drop into a level: a sprite with its body, or scrolling layers.

use std::io;

use serde_json::Value;

use super::document::{self, Document, Properties, dictionary, float, pascal_case, vector};
use super::sprites::{UNNAMED, animation_name};
use crate::engines::page::{Page, area, items};
use crate::engines::{Baked, Export};
use crate::{Area, Texture};

/// `CanvasItem.TEXTURE_FILTER_NEAREST`, which children inherit.
const NEAREST: u32 = 1;
/// Scrolling layers are repeated to fill a view of this many pixels each way.
const WIDEST_VIEW: u32 = 1920;

/// Its origin is the picture's pivot.
pub(super) fn of_sprite(baked: &Baked<'_>, page: &Page) -> io::Result<Export> {
    let first = &page.frames[0];
    let pivot = [0, 1].map(|axis| (first.pivot[axis] * f64::from(first.full_size[axis])).round());
    let mut scene = Scene { file: Document::new(baked.beside("tscn")), pivot };
    let (name, crisp) =
        (pascal_case(baked.stem), Properties::new().with("texture_filter", NEAREST));
    let class = match baked.kind {
        "character" | "monster" | "animal" | "creature" | "ship" => "CharacterBody2D",
        "prop" | "building" => "StaticBody2D",
        "icon" => "Area2D",
        _ => {
            let lines = scene.sprite(baked, page, crisp);
            scene.file.node(&name, "AnimatedSprite2D", "", lines);
            if baked.kind == "particles" && page.tags.first().is_some_and(|tag| tag.plays_once) {
                scene.file.connect("animation_finished", "queue_free");
            }
            return Ok(scene.file.into_scene());
        }
    };
    let is_from_above =
        baked.kind == "ship" || page.tags.iter().any(|tag| tag.name.ends_with("-left"));
    let floating = (is_from_above && class == "CharacterBody2D").then_some(1);
    let footfalls = page.meta["footfalls"]
        .as_object()
        .map(|all| dictionary(all.iter().map(|(tag, frames)| (tag, frames.to_string()))));
    let lines = crisp.with_some("motion_mode", floating).with_some("metadata/footfalls", footfalls);
    scene.file.node(&name, class, "", lines);
    let lines = scene.sprite(baked, page, Properties::new());
    scene.file.node("Sprite", "AnimatedSprite2D", ".", lines);
    scene.add_markers(&page.meta);
    scene.add_hits(&page.meta["hits"]);
    scene.add_body(baked, page)?;
    if let Some(door) = area(&page.meta["door"]) {
        // It reaches below the wall, so that a body that the wall stops is within it.
        let door = Area { height: door.height + door.height / 4, ..door };
        scene.file.node("Door", "Area2D", ".", Properties::new());
        scene.add_box("Door", "door", door);
    }
    Ok(scene.file.into_scene())
}

struct Scene {
    file: Document,
    /// In pixels from a frame's top left corner.
    pivot: [f64; 2],
}

impl Scene {
    fn sprite(&mut self, baked: &Baked<'_>, page: &Page, lines: Properties) -> Properties {
        let first = page.tags.first().map_or(UNNAMED, |tag| animation_name(baked, tag));
        lines
            .with("sprite_frames", self.file.external("SpriteFrames", &baked.beside("tres")))
            .with_some("animation", (first != UNNAMED).then(|| document::name(first)))
            .with("autoplay", document::text(first))
            .with("centered", false)
            .with_point("offset", self.place([0.0; 2]))
    }

    fn add_body(&mut self, baked: &Baked<'_>, page: &Page) -> io::Result<()> {
        let body = area(&page.meta["body"]).or_else(|| area(&page.meta["footprint"]));
        match (body, page.meta["foot_radius"].as_f64().filter(|radius| *radius > 0.0)) {
            (Some(body), _) => self.add_box(".", "body", body),
            (None, Some(radius)) => {
                let lines =
                    Properties::new().with_some("radius", (radius != 10.0).then(|| float(radius)));
                let shape = self.file.sub_resource("CircleShape2D", "body", lines);
                self.file.node(
                    "Shape",
                    "CollisionShape2D",
                    ".",
                    Properties::new().with("shape", shape),
                );
            }
            (None, None) => self.add_box(".", "body", visible_part(baked, page)?),
        }
        Ok(())
    }

    /// They are the sprite's children, so that they turn with it. No body or area notices them.
    fn add_hits(&mut self, hits: &Value) {
        for (tag, hit) in hits.as_object().into_iter().flatten() {
            let (Some(reach), name) = (area(&hit["box"]), pascal_case(tag)) else { continue };
            let lines = Properties::new()
                .with("collision_layer", 0)
                .with("metadata/frame", hit["frame"].as_u64().unwrap_or(0));
            self.file.node(&name, "Area2D", "Sprite", lines);
            self.add_box(&format!("Sprite/{name}"), &name, reach);
        }
    }

    fn add_markers(&mut self, facts: &Value) {
        for (fact, name) in [("engines", "Engine"), ("guns", "Gun")] {
            for (number, point) in (1..).zip(items(&facts[fact])) {
                let at = self.place(["x", "y"].map(|axis| point[axis].as_f64().unwrap_or(0.0)));
                let lines = Properties::new().with_point("position", at);
                self.file.node(&format!("{name}{number}"), "Marker2D", "Sprite", lines);
            }
        }
    }

    fn add_box(&mut self, parent: &str, id: &str, Area { x, y, width, height }: Area) {
        let [x, y, width, height] = [x, y, width, height].map(f64::from);
        let size = ([width, height] != [20.0; 2]).then(|| vector([width, height]));
        let shape = self.file.sub_resource(
            "RectangleShape2D",
            id,
            Properties::new().with_some("size", size),
        );
        let middle = self.place([x + width / 2.0, y + height / 2.0]);
        let lines = Properties::new().with_point("position", middle).with("shape", shape);
        self.file.node("Shape", "CollisionShape2D", parent, lines);
    }

    /// From a frame's pixels to the scene's.
    fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.pivot[0], y - self.pivot[1]]
    }
}

/// The box round all that shows in the first frame.
fn visible_part(baked: &Baked<'_>, page: &Page) -> io::Result<Area> {
    let sheet = Texture::from_png(&baked.read(&page.image)?).ok_or(io::ErrorKind::InvalidData)?;
    let Area { x: left, y: top, width, height } = page.frames[0].area;
    let shows = |x: u32, y: u32| {
        let pixel = (top + y) as usize * sheet.width() as usize + (left + x) as usize;
        sheet.rgba().get(4 * pixel + 3).is_some_and(|&alpha| alpha > 0)
    };
    let span = |length: u32, shows: &dyn Fn(u32) -> bool| {
        let first = (0..length).find(|&at| shows(at)).unwrap_or(0);
        (first, (0..length).rfind(|&at| shows(at)).map_or(length, |last| last + 1) - first)
    };
    let ((x, across), (y, down)) = (
        span(width, &|x| (0..height).any(|y| shows(x, y))),
        span(height, &|y| (0..width).any(|x| shows(x, y))),
    );
    Ok(Area { x, y, width: across, height: down })
}

/// A backdrop wraps sideways and stays level with the view. A starfield wraps both ways.
pub(super) fn parallax(baked: &Baked<'_>, page: &Page) -> Export {
    let mut file = Document::new(baked.beside("tscn"));
    let lines = Properties::new().with("z_index", -100).with("texture_filter", NEAREST);
    file.node(&pascal_case(baked.stem), "Node2D", "", lines);
    let [width, height] = page.size;
    let (down, shortest) =
        if baked.kind == "starfield" { (1.0, width.min(height)) } else { (0.0, width) };
    // Godot spreads the repeats to both sides of the view's corner.
    let repeats = 2 * WIDEST_VIEW.div_ceil(shortest.max(1)).min(16);
    for (number, layer) in (1..).zip(items(&page.meta["parallax"])) {
        let (name, scroll) = (format!("Layer{number}"), layer["scroll"].as_f64().unwrap_or(0.0));
        let lines = Properties::new()
            .with("scroll_scale", vector([scroll, scroll * down]))
            .with("repeat_size", vector([width.into(), f64::from(height) * down]))
            .with("repeat_times", repeats);
        file.node(&name, "Parallax2D", ".", lines);
        let texture = file.external("Texture2D", layer["image"].as_str().unwrap_or(""));
        let lines = Properties::new().with("texture", texture).with("centered", false);
        file.node("Sprite", "Sprite2D", &name, lines);
    }
    file.into_scene()
}
