//! Reads a sheet back from the files that another version wrote of it.

use image::{ImageFormat, ImageReader};
use serde_json::Value;

use crate::{Area, Fact, Frame, Sheet, Texture};

impl Sheet {
    /// This sheet with the pixels of `png`, and the frames and facts of `json`. Its tags and the names
    /// of its facts are the same in every version. `None` if the files hold no such sheet.
    #[doc(hidden)]
    pub fn restored(mut self, png: Option<&[u8]>, json: Option<&[u8]>) -> Option<Self> {
        if let Some(png) = png {
            self.texture = Texture::from_png(png)?;
        }
        if let Some(json) = json {
            let json: Value = serde_json::from_slice(json).ok()?;
            let frames = json["frames"].as_array().filter(|all| all.len() == self.frames.len())?;
            self.frames = frames.iter().map(frame).collect::<Option<_>>()?;
            for (name, drawn) in &mut self.facts {
                // Version 0.1.0 wrote a fact over Aseprite's key of the same name.
                let keys = [format!("art_{name}"), (*name).to_owned()];
                if let Some(written) =
                    keys.iter().find_map(|key| fact(&json["meta"][key], Some(drawn)))
                {
                    *drawn = written;
                }
            }
        }
        let fits = |Frame { area, .. }: &Frame| {
            area.x.saturating_add(area.width) <= self.width()
                && area.y.saturating_add(area.height) <= self.height()
        };
        self.frames.iter().all(fits).then_some(self)
    }
}

impl Texture {
    /// `None` if it is no PNG file.
    #[doc(hidden)]
    pub fn from_png(png: &[u8]) -> Option<Self> {
        let mut reader = ImageReader::with_format(std::io::Cursor::new(png), ImageFormat::Png);
        reader.no_limits();
        let picture = reader.decode().ok()?.into_rgba8();
        Some(Self::new(picture.width(), picture.height(), picture.as_chunks().0.to_vec()))
    }
}

fn frame(json: &Value) -> Option<Frame> {
    let (placed, full) = (area(&json["spriteSourceSize"])?, &json["sourceSize"]);
    Some(Frame {
        area: area(&json["frame"])?,
        full_size: [whole(&full["w"])?, whole(&full["h"])?],
        offset: [placed.x, placed.y],
        pivot: [json["pivot"]["x"].as_f64()?, json["pivot"]["y"].as_f64()?],
        milliseconds: whole(&json["duration"])?,
        stretch: area(&json["scale9Borders"]),
    })
}

fn area(json: &Value) -> Option<Area> {
    let [x, y, width, height] = ["x", "y", "w", "h"].map(|key| whole(&json[key]));
    Some(Area { x: x?, y: y?, width: width?, height: height? })
}

fn whole(json: &Value) -> Option<u32> {
    json.as_u64()?.try_into().ok()
}

/// JSON does not tell a part from text, so `drawn` does. `None` if the two are of different types.
fn fact(json: &Value, drawn: Option<&Fact>) -> Option<Fact> {
    match (json, drawn) {
        (Value::String(_), Some(part @ Fact::Part(_))) => Some(part.clone()),
        (Value::String(text), None | Some(Fact::Text(_))) => Some(Fact::Text(text.clone())),
        (Value::Number(number), None | Some(Fact::Number(_))) => number.as_f64().map(Fact::Number),
        (Value::Object(_), Some(Fact::Area(_))) => area(json).map(Fact::Area),
        (Value::Object(entries), None | Some(Fact::Table(_))) => {
            let entry = |(key, json): (&String, &Value)| {
                Some((key.clone(), fact(json, drawn.and_then(|drawn| drawn.get(key)))?))
            };
            entries.iter().map(entry).collect::<Option<_>>().map(Fact::Table)
        }
        (Value::Array(items), None | Some(Fact::List(_))) => {
            let item = |(at, json)| fact(json, drawn.and_then(|drawn| drawn.items().get(at)));
            items.iter().enumerate().map(item).collect::<Option<_>>().map(Fact::List)
        }
        _ => None,
    }
}
