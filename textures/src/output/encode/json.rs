//! Aseprite's array format, with the additions that let Phaser and PixiJS both read it.

use serde_json::{Map, Value, json};

use crate::{Area, Fact, Frame, Sheet, Tag};

/// Keys of `meta` that we do not write, but that Aseprite's readers would act on.
const RESERVED: [&str; 2] = ["layers", "related_multi_packs"];

impl Sheet {
    /// The JSON that describes the sheet when its picture is saved as `NAME.png`.
    ///
    /// Its facts are in `meta`. One that shares a name with a key of Aseprite's has `art_` before
    /// it, so the fact `scale` is `art_scale`.
    pub fn to_json(&self, name: &str) -> String {
        // Engines keep animations under global names.
        let title = |tag: &Tag| {
            if self.is_atlas { tag.name.clone() } else { format!("{name}/{}", tag.name) }
        };
        let tags = self.tags.iter().map(|tag| {
            let (from, to) = (tag.frames.start, tag.frames.end - 1);
            let mut entry =
                json!({ "name": title(tag), "from": from, "to": to, "direction": "forward" });
            if tag.plays_once {
                entry["repeat"] = json!("1");
            }
            entry
        });
        let keys = |tag: &Tag| Value::from_iter(tag.frames.clone().map(|at| at.to_string()));
        let animations = Map::from_iter(self.tags.iter().map(|tag| (title(tag), keys(tag))));
        let mut meta = json!({
            "app": "seedkiln",
            "version": "1",
            "image": format!("{name}.png"),
            "format": "RGBA8888",
            "size": { "w": self.width(), "h": self.height() },
            "scale": "1",
            "frameTags": Value::from_iter(tags),
            "slices": self.slices(),
        });
        for (key, fact) in self.facts() {
            let is_taken = meta.get(key).is_some() || RESERVED.contains(&key);
            let key = if is_taken { format!("art_{key}") } else { key.to_owned() };
            meta[key] = fact_json(fact, name);
        }
        let frames =
            Vec::from_iter((0..).zip(&self.frames).map(|(at, f)| frame_json(at, f).to_string()));
        let frames = frames.join(",\n  ");
        format!(
            "{{\n\"frames\": [\n  {frames}\n],\n\"animations\": {},\n\"meta\": {meta:#}\n}}\n",
            json!(animations)
        )
    }

    /// Aseprite itself keeps pivots and nine-slices in a slice, with a key wherever they change.
    fn slices(&self) -> Value {
        let mut last = None;
        let changes = (self.frames.iter().enumerate()).filter(|(_, frame)| {
            let shape = (frame.full_size, frame.pivot, frame.stretch);
            last.replace(shape) != Some(shape)
        });
        let keys = changes.map(|(at, frame)| {
            let [width, height] = frame.full_size;
            let [x, y] = [0, 1].map(|axis: usize| {
                (frame.pivot[axis] * f64::from(frame.full_size[axis])).round() as i64
            });
            let bounds = area_json(Area { x: 0, y: 0, width, height });
            let mut key = json!({ "frame": at, "bounds": bounds, "pivot": { "x": x, "y": y } });
            if let Some(middle) = frame.stretch {
                key["center"] = area_json(middle);
            }
            key
        });
        json!([{ "name": "sprite", "color": "#0000ffff", "keys": Value::from_iter(keys) }])
    }
}

fn frame_json(number: usize, frame: &Frame) -> Value {
    let ([x, y], [width, height]) = (frame.offset, frame.full_size);
    let pivot = json!({ "x": frame.pivot[0], "y": frame.pivot[1] });
    let mut entry = json!({
        // Phaser finds an animation's frames only by their numbers.
        "filename": number.to_string(),
        "frame": area_json(frame.area),
        "rotated": false,
        "trimmed": frame.full_size != [frame.area.width, frame.area.height],
        "spriteSourceSize": area_json(Area { x, y, ..frame.area }),
        "sourceSize": { "w": width, "h": height },
        "duration": frame.milliseconds,
        "anchor": pivot,
        "pivot": pivot,
    });
    if let Some(middle) = frame.stretch {
        let (right, bottom) = (width - middle.x - middle.width, height - middle.y - middle.height);
        entry["scale9Borders"] = area_json(middle);
        entry["borders"] =
            json!({ "left": middle.x, "top": middle.y, "right": right, "bottom": bottom });
    }
    entry
}

fn area_json(area: Area) -> Value {
    json!({ "x": area.x, "y": area.y, "w": area.width, "h": area.height })
}

fn fact_json(fact: &Fact, name: &str) -> Value {
    match fact {
        Fact::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            json!(*number as i64)
        }
        Fact::Number(number) => json!(number),
        Fact::Text(text) => json!(text),
        Fact::Area(area) => area_json(*area),
        Fact::Part(part) => json!(format!("{name}.{part}.png")),
        Fact::List(items) => items.iter().map(|item| fact_json(item, name)).collect(),
        Fact::Table(entries) => {
            entries.iter().map(|(key, fact)| (key.clone(), fact_json(fact, name))).collect()
        }
    }
}
