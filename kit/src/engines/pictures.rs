//! Every PNG of an asset, under the name that a game knows it by.

use std::io;

use super::Baked;
use super::page::Page;

/// A sheet, a page of an atlas, or a part such as a portrait.
pub(super) struct Named<'a> {
    /// Such as `hero` or `hero.portrait`.
    pub(super) name: &'a str,
    /// The PNG's path, from the output folder.
    pub(super) image: &'a str,
    /// `None` if it has no JSON.
    pub(super) page: Option<Page>,
}

impl<'a> Baked<'a> {
    /// The main picture first. An asset that is no picture has none.
    pub(super) fn pictures(&self) -> io::Result<Vec<Named<'a>>> {
        let named = |image: &'a str| {
            let name = name_of(image);
            let mut all_json = self.paths("frames").chain(self.paths("data"));
            let json = all_json.find(|path| path.ends_with(".json") && name_of(path) == name);
            let page = json.map(|json| Page::parse(image, json, &self.read(json)?)).transpose()?;
            Ok(Named { name, image, page })
        };
        self.paths("image").chain(self.paths("part")).map(named).collect()
    }

    /// A sound's file and those of its other takes.
    pub(super) fn takes(&self) -> impl Iterator<Item = &'a str> {
        self.paths("audio").chain(self.paths("take"))
    }

    /// The JSON of a list of names or a galaxy.
    pub(super) fn data(&self) -> Option<&'a str> {
        self.files.first().map(|file| file.1).filter(|path| path.starts_with("data/"))
    }
}

/// A file's name without its folder and extension.
pub(super) fn name_of(path: &str) -> &str {
    let file = path.split_once('/').map_or(path, |(_, file)| file);
    file.rsplit_once('.').map_or(file, |(name, _)| name)
}
