//! One asset, in the shape that the gallery's viewers take.

use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

use super::edits::{Editor, NewAsset};
use super::source::{Source, with_keys};
use super::written::Written;
use super::{Message, check, hex};
use crate::gallery::excerpt;
use crate::table::tree::Value;
use crate::{Asset, EncodedAsset, Error, Kind};

/// A page could not hold more, and an asset this large would keep a processor busy for minutes.
const MOST_RAW_BYTES: u64 = 1 << 30;

pub(super) fn render(source: &Source<'_>, request: &Message) -> Result<Message, Error> {
    let stems = request.field::<Option<bool>>("stems")?.unwrap_or(false);
    let asset = source.target_with(request, |asset| preview_keys(asset, stems))?;
    rendered(&asset, check::fingerprint(&source.target(request)?))
}

pub(super) fn sample(source: &Source<'_>, new: NewAsset) -> Result<Message, Error> {
    let mut editor = Editor { source: source.with_text(String::new()) };
    if Kind::named(&new.kind)?.is_atlas() {
        editor.source.text.clone_from(&source.text);
    } else {
        let written = Written::parse(&source.text)?;
        for entry in written.top.iter().filter(|e| ["seed", "theme", "output"].contains(&&*e.key)) {
            editor.set("", &entry.key, &written.toml(&entry.node))?;
        }
    }
    let id = editor.add(new)?;
    let recipe = editor.source.read_once().recipe?;
    let asset = recipe.asset(&id)?;
    let (fingerprint, keys) = (check::fingerprint(&asset), preview_keys(&asset, false)?);
    rendered(&with_keys(&recipe, asset, keys)?, fingerprint)
}

/// Ogg is slow to write, and stems are slower still.
fn preview_keys(asset: &Asset, stems: bool) -> Result<Vec<(&'static str, Value)>, Error> {
    let (files, mut keys) = (asset.known_files()?, Vec::new());
    if files.iter().any(|file| file.ending == "ogg") {
        keys.push(("encoding", Value::Text("pcm16".into())));
    }
    if asset.kind().key("stems").is_some() && stems != files.iter().any(|f| f.role == "stem") {
        keys.push(("stems", Value::Switch(stems)));
    }
    Ok(keys)
}

pub(super) fn check_size(asset: &Asset) -> Result<(), Error> {
    if asset.definition.variant_bytes() <= MOST_RAW_BYTES {
        return Ok(());
    }
    let message = format!("{} is too large to make in memory", asset.id());
    Err(Error::new(message, "the limit is 1 GiB before encoding; `seedkiln bake` has none"))
}

fn rendered(asset: &Asset, fingerprint: String) -> Result<Message, Error> {
    check_size(asset)?;
    let EncodedAsset { files, manifest_entry, warnings, .. } = asset.encode()?;
    let mut shown: Json = serde_json::from_str(&manifest_entry).expect("the entry is JSON");
    shown["files"] = files.iter().map(|f| json!([f.path, f.role, f.bytes.len()])).collect();
    if let Some(file) = files.iter().find(|file| matches!(&*file.role, "frames" | "data")) {
        let (bytes, size) = (&file.bytes[..], shown["size"].as_u64().unwrap_or(1) as usize);
        let (key, excerpt) = match asset.kind().name() {
            "names" => ("names", excerpt::names(bytes, excerpt::names_allowed(1))),
            "galaxy" => ("sectors", excerpt::sectors(bytes, size, excerpt::side_allowed(1))),
            _ => ("sheet", excerpt::sheet(bytes)),
        };
        if let Some(excerpt) = excerpt {
            shown[key] = excerpt;
        }
    }
    let hash = files.first().map(|file| hex(&Sha256::digest(&file.bytes)));
    Ok(Message {
        json: json!({ "asset": shown, "fingerprint": fingerprint, "hash": hash, "warnings": warnings }),
        files: files.into_iter().map(|file| (file.path, file.bytes)).collect(),
    })
}
