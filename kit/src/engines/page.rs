//! A baked picture's JSON, read back.

use std::io;
use std::ops::Range;

use serde_json::Value;

use crate::Area;

/// One PNG and what is known of it.
pub(super) struct Page {
    /// The PNG's path, from the output folder.
    pub(super) image: String,
    /// That of its JSON, if it has any.
    pub(super) json: Option<String>,
    pub(super) size: [u32; 2],
    /// At least one.
    pub(super) frames: Vec<Frame>,
    pub(super) tags: Vec<Tag>,
    /// The JSON's `meta`, which holds the picture's facts.
    pub(super) meta: Value,
}

/// As [`crate::Frame`].
pub(super) struct Frame {
    pub(super) area: Area,
    pub(super) offset: [u32; 2],
    pub(super) full_size: [u32; 2],
    pub(super) pivot: [f64; 2],
    pub(super) milliseconds: u32,
    /// Of a nine-slice: left, top, right and bottom.
    pub(super) borders: Option<[u32; 4]>,
}

/// As [`crate::Tag`].
pub(super) struct Tag {
    /// With its asset's name, as in `hero/walk`.
    pub(super) name: String,
    /// Never empty, and within the page's frames.
    pub(super) frames: Range<usize>,
    pub(super) plays_once: bool,
}

impl Page {
    /// A picture that has no JSON.
    pub(super) fn whole(image: &str, size: [u32; 2]) -> Self {
        let frames = vec![Frame {
            area: Area { x: 0, y: 0, width: size[0], height: size[1] },
            offset: [0, 0],
            full_size: size,
            pivot: [0.5, 0.5],
            milliseconds: 100,
            borders: None,
        }];
        Self { image: image.into(), json: None, size, frames, tags: Vec::new(), meta: Value::Null }
    }

    pub(super) fn parse(image: &str, path: &str, json: &[u8]) -> io::Result<Self> {
        let mut json: Value = serde_json::from_slice(json)?;
        let meta = json.get_mut("meta").map(Value::take).unwrap_or_default();
        let page = || {
            let frames: Vec<_> = items(&json["frames"]).iter().map(frame).collect::<Option<_>>()?;
            let tags = items(&meta["frameTags"]).iter().map(|one| tag(one, frames.len()));
            let (tags, size) = (tags.collect::<Option<_>>()?, wholes(&meta["size"], ["w", "h"])?);
            let (image, json) = (image.into(), Some(path.into()));
            (!frames.is_empty()).then_some(Self { image, json, size, frames, tags, meta })
        };
        page().ok_or_else(|| io::Error::other(format!("{path} describes no sheet")))
    }
}

/// None for what is no list.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The rectangle that JSON gives as `x`, `y`, `w` and `h`.
pub(super) fn area(json: &Value) -> Option<Area> {
    let [x, y, width, height] = wholes(json, ["x", "y", "w", "h"])?;
    Some(Area { x, y, width, height })
}

fn wholes<const N: usize>(json: &Value, keys: [&str; N]) -> Option<[u32; N]> {
    let mut wholes = [0; N];
    for (whole, key) in wholes.iter_mut().zip(keys) {
        *whole = json[key].as_u64()?.try_into().ok()?;
    }
    Some(wholes)
}

fn frame(json: &Value) -> Option<Frame> {
    Some(Frame {
        area: area(&json["frame"])?,
        offset: wholes(&json["spriteSourceSize"], ["x", "y"])?,
        full_size: wholes(&json["sourceSize"], ["w", "h"])?,
        pivot: [json["pivot"]["x"].as_f64()?, json["pivot"]["y"].as_f64()?],
        milliseconds: wholes(json, ["duration"])?[0],
        borders: wholes(&json["borders"], ["left", "top", "right", "bottom"]),
    })
}

fn tag(json: &Value, frames: usize) -> Option<Tag> {
    let [from, to] = wholes(json, ["from", "to"])?.map(|at| at as usize);
    let (name, plays_once) = (json["name"].as_str()?.into(), json["repeat"] == "1");
    (from <= to && to < frames).then(|| Tag { name, frames: from..to + 1, plays_once })
}
