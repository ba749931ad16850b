//! The parts of baked JSON files that the page shows, read in bounded memory.

use std::io::BufRead;

use serde_json::{Value, json};

/// How many names each of this many lists may show.
pub(crate) fn names_allowed(lists: usize) -> usize {
    (100_000 / lists.max(1)).clamp(12, 500)
}

/// How many sectors across each of this many galaxies may show.
pub(crate) fn side_allowed(galaxies: usize) -> usize {
    (8_000 / galaxies.max(1)).isqrt().clamp(2, 16)
}

/// A sheet's JSON, without what it repeats for each engine.
pub(crate) fn sheet(file: impl BufRead) -> Option<Value> {
    let sheet: Value = serde_json::from_reader(file).ok()?;
    let (frames, meta) = (sheet["frames"].as_array()?, &sheet["meta"]);
    let frame = |frame: &Value| {
        let (area, trim, full) =
            (&frame["frame"], &frame["spriteSourceSize"], &frame["sourceSize"]);
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| &area[key]);
        json!([x, y, w, h, trim["x"], trim["y"], full["w"], full["h"], frame["duration"]])
    };
    let tags = meta["frameTags"].as_array().into_iter().flatten();
    Some(json!({
        "frames": Value::from_iter(frames.iter().map(frame)),
        "tags": Value::from_iter(tags.map(|tag| json!([tag["name"], tag["from"], tag["to"]]))),
        "stretch": frames.first()?["scale9Borders"],
        "pivot": frames.first()?["pivot"],
        "parallax": meta["parallax"],
        "masks": meta["mask_to_frame"],
        "variants": meta["variants"],
        "slopes": meta["slopes"],
        "ledges": meta["ledges"],
        "liquid": meta["liquid"],
        "outer": meta["outer_frame"],
        "steps": meta["frames_per_tile"],
    }))
}

/// The first of a list's names.
pub(crate) fn names(file: impl BufRead, most: usize) -> Option<Value> {
    items(file).take(most).map(|line| parse(&line)).collect()
}

/// The sectors in the middle of a galaxy that is `size` across.
pub(crate) fn sectors(file: impl BufRead, size: usize, most_across: usize) -> Option<Value> {
    let side = size.min(most_across);
    let first = size / 2 - side / 2;
    let middle = first..first + side;
    let shown = items(file)
        .enumerate()
        .take(middle.end.checked_mul(size)?)
        .filter(|(at, _)| middle.contains(&(at / size)) && middle.contains(&(at % size)));
    shown.map(|(_, line)| parse(&line).map(without_seeds)).collect()
}

/// Both files have an opening line, then one item a line.
fn items(file: impl BufRead) -> impl Iterator<Item = String> {
    file.lines().map_while(Result::ok).skip(1).take_while(|line| !line.starts_with(']'))
}

fn parse(line: &str) -> Option<Value> {
    serde_json::from_str(line.trim_end_matches(',')).ok()
}

fn without_seeds(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_seeds).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| key != "seed" && key != "period");
            kept.map(|(key, value)| (key, without_seeds(value))).collect()
        }
        other => other,
    }
}
