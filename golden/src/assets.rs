//! The assets of a recipe, and more for every type, mood and style there is.

use std::fmt::Write;

use seedkiln::{Asset, KeyType, Kind, Recipe, Seed, Sheet, Texture};

use crate::{Case, Result, hash, hash_floats, to_image};

/// Whether a picture's hash also covers its pivots and facts.
#[derive(Clone, Copy)]
pub(crate) enum Json {
    /// They evolve with the pixels, and must agree between builds too.
    Hashed,
    /// The JSON of a frozen picture may gain keys.
    Ignored,
}

/// The recipe's own assets, then those derived from them in the order in which a key lists its
/// words. So a new type moves few others in a reference picture.
pub(crate) fn with_derived(text: &str) -> Result<Vec<Asset>> {
    let mut assets = Vec::from_iter(Recipe::parse(text)?.assets());
    let (mut text, mut derived) = (text.to_owned(), Vec::new());
    for asset in &assets {
        let (id, kind) = (asset.id(), asset.kind());
        let is_named_after_kind = id == format!("{0}.{0}", kind.name());
        for (key, word) in choices(kind) {
            let new_id = match id.strip_suffix("-of-each") {
                Some(stem) if key == "type" => format!("{stem}-{word}"),
                _ if is_named_after_kind => format!("{id}-{key}-{word}"),
                _ => continue,
            };
            writeln!(text, "[{new_id}]\nlike = '{id}'\n{key} = '{word}'")?;
            derived.push(new_id);
        }
    }
    assets.retain(|asset| !asset.id().ends_with("-of-each"));
    let recipe = Recipe::parse(&text)?;
    for id in derived {
        assets.push(recipe.asset(&id)?);
    }
    Ok(assets)
}

/// Each key that takes one of some words, with each of those words.
fn choices(kind: &Kind) -> Vec<(String, String)> {
    let mut choices: Vec<(String, String)> = Vec::new();
    for key in kind.keys().iter().filter(|key| !key.name().contains('.')) {
        if matches!(key.value_type(), KeyType::Choice { .. }) && key.name() != "encoding" {
            choices.extend(key.choices().iter().map(|it| (key.name().into(), it.word.clone())));
        }
    }
    // Drums are an instrument, but cannot lead.
    choices.retain(|(key, word)| (key.as_str(), word.as_str()) != ("lead", "drums"));
    choices
}

pub(crate) fn case(asset: &Asset, json: Json) -> Result<Case> {
    let name = match asset.number() {
        1 => asset.id().to_owned(),
        number => format!("{}-{number}", asset.id()),
    };
    let mut pictures = Vec::new();
    let hash = match asset.kind().name() {
        "names" => asset.names()?.join("\n").into(),
        "galaxy" => serde_json::to_string(&Vec::from_iter(asset.galaxy()?.sectors()))?.into(),
        _ if asset.is_sound() => hash_floats(asset.sound()?.samples()),
        _ => {
            let pages = asset.pages()?;
            pictures.extend(pages.iter().flat_map(with_parts).map(to_image));
            let pixels = hash(pages.iter().flat_map(with_parts).flat_map(size_and_bytes));
            let with_json = |hash: Seed, page: &Sheet| hash.child(&page.to_json("sheet"));
            match json {
                Json::Hashed => pages.iter().fold(pixels, with_json),
                Json::Ignored => pixels,
            }
        }
    };
    Ok(Case { name, hash, pictures })
}

fn with_parts(sheet: &Sheet) -> impl Iterator<Item = &Texture> {
    [&**sheet].into_iter().chain(sheet.parts().map(|(_, part)| part))
}

fn size_and_bytes(texture: &Texture) -> impl Iterator<Item = u64> {
    let size = [texture.width(), texture.height()].map(u64::from);
    size.into_iter().chain(texture.rgba().iter().map(|&byte| byte.into()))
}
