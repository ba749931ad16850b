//! What an engine is told of an asset.

use std::collections::BTreeMap;
use std::io;

use serde_json::Value;

use super::page::Page;

/// One variant of one asset, as it was baked.
pub(crate) struct Baked<'a> {
    pub(crate) id: &'a str,
    pub(crate) kind: &'a str,
    pub(crate) variant: u32,
    /// What the names of its files start with, such as `rock-2`.
    pub(crate) stem: &'a str,
    /// As in its entry in the manifest.
    pub(crate) facts: &'a BTreeMap<String, Value>,
    /// The role and path of each of its own files, the main one first.
    pub(crate) files: Vec<(&'a str, &'a str)>,
    pub(crate) reader: &'a (dyn Fn(&str) -> io::Result<Vec<u8>> + Sync),
}

impl<'a> Baked<'a> {
    /// The paths of its files that have this role, from the output folder.
    pub(super) fn paths(&self, role: &str) -> impl Iterator<Item = &'a str> {
        self.files.iter().filter(move |file| file.0 == role).map(|file| file.1)
    }

    /// The path of a further file, whose name has `ending` after the stem and a dot.
    pub(super) fn beside(&self, ending: &str) -> String {
        let folder = self.files.first().and_then(|file| file.1.split('/').next()).unwrap_or("");
        format!("{folder}/{}.{ending}", self.stem)
    }

    /// Null if it has no such fact.
    pub(super) fn fact(&self, name: &str) -> &'a Value {
        self.facts.get(name).unwrap_or(&Value::Null)
    }

    /// One of its files. Those of a sound are not at hand.
    pub(super) fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        (self.reader)(path)
    }

    /// A picture's sheet, or each page of an atlas. Other assets have none.
    pub(super) fn pages(&self) -> io::Result<Vec<Page>> {
        let mut described = self.paths("frames");
        let side = |name| self.fact(name).as_u64().unwrap_or(0) as u32;
        let page = |image| match described.next() {
            Some(json) => Page::parse(image, json, &self.read(json)?),
            None => Ok(Page::whole(image, [side("width"), side("height")])),
        };
        self.paths("image").map(page).collect()
    }
}
