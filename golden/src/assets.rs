//! The assets of `recipe.toml`, and more for every type, mood and style there is.

use std::error::Error;
use std::fmt::Write;

use seedkiln::{Asset, Kind, Recipe, Seed, Sheet};

use crate::{hash, hash_floats};

pub(crate) fn hashes() -> Result<Vec<(String, Seed)>, Box<dyn Error>> {
    let recipe = Recipe::parse(&recipe_text())?;
    recipe.assets().map(|asset| Ok((asset.id().to_owned(), hash_asset(&asset)?))).collect()
}

/// Each word that a key takes gets an asset like the one named after its kind.
fn recipe_text() -> String {
    let mut text = include_str!("../recipe.toml").to_owned();
    for kind in Kind::all() {
        for key in kind.keys().iter().filter(|key| !key.name().contains('.')) {
            let (kind, name) = (kind.name(), key.name());
            let is_a_choice =
                key.takes().contains(", ") && !key.takes().replace(", ", "").contains(' ');
            for word in key.takes().split(", ").filter(|_| is_a_choice && name != "encoding") {
                let _ = writeln!(
                    text,
                    "[{kind}.{kind}-{name}-{word}]\nlike = '{kind}.{kind}'\n{name} = '{word}'"
                );
            }
        }
    }
    text
}

fn hash_asset(asset: &Asset) -> Result<Seed, Box<dyn Error>> {
    Ok(match asset.kind().name() {
        "names" => asset.names()?.join("\n").into(),
        "galaxy" => serde_json::to_string(&Vec::from_iter(asset.galaxy()?.sectors()))?.into(),
        _ if asset.is_sound() => hash_floats(asset.sound()?.samples()),
        _ => hash(asset.pages()?.iter().map(|sheet| hash_sheet(sheet).to_bits())),
    })
}

fn hash_sheet(sheet: &Sheet) -> Seed {
    let parts = ["normal", "map", "layer-2"].into_iter().filter_map(|name| sheet.part(name));
    let bytes = parts.chain([&**sheet]).flat_map(|texture| texture.rgba());
    hash(bytes.map(|&byte| byte.into())).child(&sheet.to_json("sheet"))
}
