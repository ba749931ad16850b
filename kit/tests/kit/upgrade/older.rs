//! A project whose folder another version baked.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use seedkiln::{Bake, BakeReport, Error, Recipe};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::bake::Home;

const MEMORY: &str = ".seedkiln-made";

impl Home {
    /// Saves the recipe beside the output folder.
    pub fn recipe(&self, text: &str) -> Recipe {
        fs::write(self.0.path().join("seedkiln.toml"), text).unwrap();
        Recipe::load(self.0.path()).unwrap()
    }

    pub fn run(&self, text: &str, set: impl FnOnce(Bake) -> Bake) -> Result<BakeReport, Error> {
        set(Bake::new(&self.recipe(text)).out(self.at(""))).run()
    }

    pub fn held(&self, text: &str) -> Vec<String> {
        self.run(text, |bake| bake).unwrap().held
    }

    pub fn check(&self, text: &str) -> BakeReport {
        Bake::new(&self.recipe(text)).out(self.at("")).check().unwrap()
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.at(path)).unwrap()
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.read(path)).unwrap()
    }

    /// Leaves what a fresh clone has.
    pub fn forget(&self) {
        for path in fs::read_dir(self.at("")).unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_name().unwrap().to_str().unwrap().starts_with(".seedkiln-") {
                fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).unwrap();
            }
        }
    }

    /// Turns a baked folder into one from a version that made other bytes of each of `paths`, or
    /// of each asset's main file if there are none. Its settings types had other keys too.
    pub fn age(&self, version: &str, paths: &[&str]) {
        let (mut manifest, mut memory) = (self.manifest(), self.json(MEMORY));
        let generator = Value::from(format!("seedkiln {version}"));
        manifest["generator"] = generator.clone();
        for entry in manifest["assets"].as_array_mut().unwrap() {
            for (at, file) in entry["files"].as_array_mut().unwrap().iter_mut().enumerate() {
                let path = file["path"].as_str().unwrap().to_owned();
                if paths.contains(&&*path) || paths.is_empty() && at == 0 {
                    alter(&self.at(&path));
                }
                let bytes = self.read(&path);
                let digits = Sha256::digest(&bytes).into_iter().map(|byte| format!("{byte:02x}"));
                file["hash"] = format!("sha256:{}", String::from_iter(digits)).into();
                file["bytes"] = bytes.len().into();
            }
            let key = format!("{} {}", entry["id"].as_str().unwrap(), entry["variant"]);
            memory[&key]["entry"] = entry.clone();
            memory[&key]["generator"] = generator.clone();
            memory[&key]["inputs"] = "other".into();
        }
        self.put("manifest.json", manifest.to_string());
        self.put(MEMORY, memory.to_string());
    }

    /// As [`age`](Self::age), for 0.1.0: no fingerprints, and its own `inputs` by id.
    pub fn age_to_first_release(&self, inputs: &BTreeMap<&str, &str>) {
        self.age("0.1.0", &[]);
        let (mut manifest, mut memory) = (self.manifest(), self.json(MEMORY));
        for entry in manifest["assets"].as_array_mut().unwrap() {
            entry.as_object_mut().unwrap().remove("keys").unwrap();
            let id = entry["id"].as_str().unwrap();
            memory[format!("{id} 1")]["entry"] = entry.clone();
            memory[format!("{id} 1")]["inputs"] = inputs[id].into();
        }
        self.put("manifest.json", manifest.to_string());
        self.put(MEMORY, memory.to_string());
    }
}

/// A picture gets other colours and a solid corner, which moves its trimmed bounds.
fn alter(path: &Path) {
    if path.extension().unwrap() == "png" {
        let mut picture = image::open(path).unwrap().into_rgba8();
        image::imageops::invert(&mut picture);
        picture.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
        picture.put_pixel(0, 0, [1, 2, 3, 255].into());
        picture.save(path).unwrap();
    } else {
        fs::write(path, [fs::read(path).unwrap(), b" ".to_vec()].concat()).unwrap();
    }
}
