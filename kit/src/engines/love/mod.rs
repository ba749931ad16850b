//! LÖVE, which reads no JSON: each JSON file as a Lua table, an index of the kit, and a loader.

mod table;

use std::io;

use serde_json::{Value, json};

use super::pictures::name_of;
use super::{Baked, Export, Exporter};

const INDEX: &str = "kit.lua";
const LOADER: &str = "init.lua";

pub(super) const EXPORTER: Exporter =
    Exporter { asset: tables, kit: index_and_loader, kit_paths: &[INDEX, LOADER] };

fn as_lua(json_path: &str) -> Option<String> {
    json_path.strip_suffix(".json").map(|path| format!("{path}.lua"))
}

fn tables(baked: &Baked<'_>) -> io::Result<Vec<Export>> {
    let files = baked.files.iter().filter_map(|(_, path)| Some((path, as_lua(path)?)));
    let export = |(json, lua): (&&str, String)| {
        Ok(Export::new(lua, "table", table::chunk(&serde_json::from_slice(&baked.read(json)?)?)))
    };
    files.map(export).collect()
}

fn index_and_loader(kit: &[Baked<'_>]) -> io::Result<Vec<Export>> {
    let mut index = json!({ "textures": {}, "fonts": {}, "sounds": {}, "data": {} });
    for baked in kit {
        for picture in baked.pictures()? {
            let sheet = picture.page.and_then(|page| as_lua(&page.json?));
            index["textures"][picture.name] = json!({ "image": picture.image, "sheet": sheet });
        }
        for font in baked.paths("bmfont") {
            index["fonts"][baked.stem] = font.into();
        }
        if baked.takes().next().is_some() {
            index["sounds"][baked.stem] = sound(baked, baked.takes().collect());
        }
        for stem in baked.paths("stem") {
            index["sounds"][name_of(stem)] = sound(baked, vec![stem]);
        }
        if let Some(data) = baked.data() {
            index["data"][baked.stem] = as_lua(data).into();
        }
    }
    Ok(vec![
        Export::new(INDEX, "index", table::chunk(&index)),
        Export::new(LOADER, "loader", include_str!("init.lua")),
    ])
}

fn sound(baked: &Baked<'_>, takes: Vec<&str>) -> Value {
    let facts = ["seconds", "loop_start", "tempo", "beats_per_bar"];
    let facts = facts.into_iter().map(|name| (name, baked.fact(name).clone()));
    facts.chain([("takes", takes.into())]).collect()
}
