//! The recipe, its imports and its baked folder as one download.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::json;

use super::Message;
use super::render::check_size;
use super::source::Source;
use super::written::to_toml;
use crate::{Diagnostic, Error, Recipe};

type Files = Vec<(String, Vec<u8>)>;

pub(super) fn zip(source: &Source<'_>, engine: Option<String>) -> Result<Message, Error> {
    let text = match engine {
        Some(engine) => {
            Recipe::set_key(&source.text, "output", "engine", &to_toml(&engine.into()))?
        }
        None => source.text.clone(),
    };
    let reading = source.with_text(text.clone()).read_once();
    let (assets, mut warnings) = baked(&reading.recipe?)?;
    warnings.extend(reading.ogg_warnings);
    let mut files = vec![(Recipe::FILE_NAME.to_owned(), text.into_bytes())];
    for (name, bytes) in reading.imports {
        let is_plain = |part: &str| !["", ".", ".."].contains(&part) && !part.contains(':');
        let is_inside = name.split('/').all(is_plain) && !name.starts_with("assets/");
        match bytes {
            Some(bytes) if is_inside => files.push((name, bytes)),
            Some(_) => {
                let message = format!("{name} is not beside the recipe, so the zip lacks it");
                warnings.push(Diagnostic::error(message, "").into_warning());
            }
            None => {}
        }
    }
    files.extend(assets.into_iter().map(|(path, bytes)| (format!("assets/{path}"), bytes)));
    let zip = archive(files).map_err(|cause| Error::new(format!("cannot zip: {cause}"), ""))?;
    Ok(Message { json: json!({ "warnings": warnings }), files: vec![("kit.zip".to_owned(), zip)] })
}

/// What a bake into an empty folder writes, bar the gallery.
pub(super) fn baked(recipe: &Recipe) -> Result<(Files, Vec<Diagnostic>), Error> {
    recipe.assets().try_for_each(|asset| check_size(&asset))?;
    let mut warnings = Vec::new();
    let files = recipe.encode_with(|asset| {
        asset.encode().inspect(|encoded| warnings.extend_from_slice(&encoded.warnings))
    })?;
    Ok((files.into_iter().map(|file| (file.path, file.bytes)).collect(), warnings))
}

fn archive(files: Files) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        // Sounds are most of a kit, and barely shrink.
        let level =
            if path.contains("/audio/") { Compression::none() } else { Compression::fast() };
        let file = archive.new_file(&path).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, level));
        writer.write_all(&bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
