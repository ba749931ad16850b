//! What the JavaScript package gives a game: pixels, samples, names and files.

use serde_json::{Value, json};

use super::render::check_size;
use super::source::Source;
use super::{Message, catalog, check, zip};
use crate::{Asset, Error, Sheet};

pub(super) fn parse(source: &Source<'_>) -> Result<Message, Error> {
    let reading = source.read();
    let recipe = reading.recipe.as_ref().map_err(Error::clone)?;
    let firsts = recipe.assets().filter(|asset| asset.number() == 1);
    let asset = |asset: Asset| {
        let (kind, variants) = (asset.kind(), asset.definition.variant_count());
        json!({ "id": asset.id(), "kind": kind.name(), "family": catalog::family(kind), "variants": variants })
    };
    Ok(json!({
        "assets": Value::from_iter(firsts.map(asset)),
        "palette": check::palette(recipe),
        "warnings": Vec::from_iter(recipe.warnings().iter().chain(&reading.ogg_warnings)),
    })
    .into())
}

pub(super) fn describe(asset: &Asset) -> Result<Message, Error> {
    Ok(json!({ "seed": asset.seed().to_string(), "keys": parsed(&asset.keys_json()?) }).into())
}

/// The files are the RGBA of each page, and after each that of its parts.
pub(super) fn pixels(asset: &Asset) -> Result<Message, Error> {
    check_size(asset)?;
    let mut files = Vec::new();
    let page = |sheet: &Sheet| {
        let textures = [("", &**sheet)].into_iter().chain(sheet.parts()).map(|(name, texture)| {
            let file = files.len().to_string();
            files.push((file.clone(), texture.rgba().to_vec()));
            json!({ "name": name, "file": file, "width": texture.width(), "height": texture.height() })
        });
        json!({ "textures": Value::from_iter(textures), "json": parsed(&sheet.to_json(&asset.stem())) })
    };
    let pages = Value::from_iter(asset.pages()?.iter().map(page));
    Ok(Message { json: json!({ "pages": pages }), files })
}

/// Each file is one channel's 32-bit floats.
pub(super) fn samples(asset: &Asset) -> Result<Message, Error> {
    check_size(asset)?;
    let sound = asset.sound()?;
    let json = json!({
        "sampleRate": sound.sample_rate(),
        "frames": sound.frames(),
        "loopStart": sound.loop_frames().map(|frames| frames.start),
        "tempo": sound.tempo(),
    });
    let count = usize::from(sound.channels());
    let channel = |at: usize| {
        let samples = sound.samples().iter().skip(at).step_by(count);
        (at.to_string(), samples.flat_map(|sample| sample.to_le_bytes()).collect())
    };
    Ok(Message { json, files: (0..count).map(channel).collect() })
}

pub(super) fn names(asset: &Asset) -> Result<Message, Error> {
    Ok(json!({ "names": asset.names()? }).into())
}

pub(super) fn files(asset: &Asset) -> Result<Message, Error> {
    check_size(asset)?;
    let files = asset.encode()?.files.into_iter().map(|file| (file.path, file.bytes));
    Ok(Message { json: json!({}), files: files.collect() })
}

pub(super) fn kit(source: &Source<'_>, request: &Message) -> Result<Message, Error> {
    Ok(Message { json: json!({}), files: zip::baked(&source.recipe(request)?)?.0 })
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).expect("our encoders write JSON")
}
