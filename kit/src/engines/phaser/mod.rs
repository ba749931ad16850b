//! Phaser: an asset pack that loads the whole kit, its animations, and a module of their names.
//!
//! A file's key is its kind and name, as in `character.hero`, since a picture and a list of names
//! may share a name and Phaser loads both as JSON.

mod module;

use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::page::{Page, Tag};
use super::pictures::name_of;
use super::{Baked, Export, Exporter};

const PACK: &str = "pack.json";
const ANIMATIONS: &str = "animations.json";
const MODULE: &str = "kit.js";
const TYPES: &str = "kit.d.ts";

pub(super) const EXPORTER: Exporter =
    Exporter { kit: export, kit_paths: &[PACK, ANIMATIONS, MODULE, TYPES], ..Exporter::NONE };

fn export(kit: &[Baked<'_>]) -> io::Result<Vec<Export>> {
    let mut pack = Pack::default();
    for baked in kit {
        pack.add(baked)?;
    }
    let Pack { mut files, animations, names } = pack;
    files.push(json!({ "type": "animation", "key": "animations", "url": ANIMATIONS }));
    let files = format!("{{\"kit\": {{\"files\": {}}}}}\n", one_a_line(&files));
    let animations = format!("{{\"anims\": {}}}\n", one_a_line(animations.values()));
    Ok(vec![
        Export::new(PACK, "pack", files),
        Export::new(ANIMATIONS, "animations", animations),
        Export::new(MODULE, "module", module::script(&names)),
        Export::new(TYPES, "types", module::types(&names)),
    ])
}

#[derive(Default)]
struct Pack {
    files: Vec<Value>,
    /// By key.
    animations: BTreeMap<String, Value>,
    /// What the module exports.
    names: Value,
}

impl Pack {
    fn add(&mut self, baked: &Baked<'_>) -> io::Result<()> {
        let key = |path: &str| format!("{}.{}", baked.kind, name_of(path));
        if let Some((image, xml)) = baked.paths("image").zip(baked.paths("bmfont_xml")).next() {
            let file = json!({ "type": "bitmapFont", "textureURL": image, "fontDataURL": xml });
            self.load("fonts", baked.stem, &key(xml), file);
            return Ok(());
        }
        self.add_pictures(baked)?;
        for path in baked.takes().chain(baked.paths("stem")) {
            self.load("sounds", name_of(path), &key(path), json!({ "type": "audio", "url": path }));
            if let Some(seconds) = intro_seconds(baked) {
                self.names["intros"][key(path)] = seconds.into();
            }
        }
        if baked.takes().count() > 1 {
            self.names["takes"][baked.stem] = baked.takes().map(key).collect();
        }
        if let Some(path) = baked.data() {
            self.load("data", baked.stem, &key(path), json!({ "type": "json", "url": path }));
        }
        Ok(())
    }

    fn add_pictures(&mut self, baked: &Baked<'_>) -> io::Result<()> {
        let normal_map = baked.paths("part").find(|path| path.ends_with(".normal.png"));
        for picture in baked.pictures()?.iter().filter(|one| Some(one.image) != normal_map) {
            let key = format!("{}.{}", baked.kind, picture.name);
            let mut file = match &picture.page {
                Some(Page { json, .. }) => {
                    json!({ "type": "atlas", "textureURL": picture.image, "atlasURL": json })
                }
                None => json!({ "type": "image", "url": picture.image }),
            };
            if let Some(normal_map) = normal_map.filter(|_| picture.name == baked.stem) {
                file["normalMap"] = normal_map.into();
            }
            self.load("textures", picture.name, &key, file);
            let Some(page) = &picture.page else { continue };
            for tag in &page.tags {
                // Frames from an atlas come first, since sprites that share a texture draw faster.
                if baked.kind == "atlas" || !self.animations.contains_key(&tag.name) {
                    self.animations.insert(tag.name.clone(), animation(&key, page, tag));
                }
                let (owner, own) = tag.name.split_once('/').unwrap_or((baked.stem, &tag.name));
                self.names["animations"][owner][own] = tag.name.as_str().into();
            }
        }
        Ok(())
    }

    /// Adds a file to the pack, and its key to one of the module's groups.
    fn load(&mut self, group: &str, name: &str, key: &str, mut file: Value) {
        file["key"] = key.into();
        self.files.push(file);
        self.names[group][name] = key.into();
    }
}

fn animation(texture: &str, page: &Page, tag: &Tag) -> Value {
    // To Phaser, a duration of 0 means the animation's average.
    let duration = |at: usize| page.frames[at].milliseconds.max(1);
    let frame =
        |at: usize| json!({ "key": texture, "frame": at.to_string(), "duration": duration(at) });
    json!({
        "key": tag.name,
        "frames": Value::from_iter(tag.frames.clone().map(frame)),
        "duration": tag.frames.clone().map(|at| u64::from(duration(at))).sum::<u64>(),
        "repeat": if tag.plays_once { 0 } else { -1 },
    })
}

/// How long a sound plays before its loop starts, if it has an intro.
fn intro_seconds(baked: &Baked<'_>) -> Option<f64> {
    let frames = baked.fact("loop_start").as_f64().filter(|frames| *frames > 0.0)?;
    Some(frames / baked.fact("sample_rate").as_f64()?)
}

fn one_a_line<'a>(items: impl IntoIterator<Item = &'a Value>) -> String {
    let lines = Vec::from_iter(items.into_iter().map(|item| format!("\n  {item}")));
    format!("[{}\n]", lines.join(","))
}
