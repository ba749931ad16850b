//! The kind that packs other assets' pictures.

use std::any::Any;

use seedkiln_core::internal::{quoted, suggest};
use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::{Failure, Family, Kind, Maker, Medium, Output, Product};
use crate::diagnostic::Error;
use crate::keys::Description;
use crate::table::shared::Members;
use crate::{Atlas, Sheet};

const MOST_PIXELS: u64 = 1 << 28;

pub(super) const KIND: Kind = Kind {
    name: "atlas",
    medium: &Medium { family: Family::Atlas, extensions: &["png"], inherits: &[] },
    inherits: &[],
    implied: &[],
    synonyms: &[],
    outranked: None,
    read: |keys, _| {
        let Members { assets: patterns } = keys.read();
        Box::new(AtlasMaker { atlas: keys.read(), patterns })
    },
    describe: || Description::of::<Atlas>().and::<Members>(),
};

/// One variant of a picture that an atlas packs.
pub(crate) struct Member<'a> {
    /// What its frames are named after.
    pub(crate) name: String,
    pub(crate) pixels: u64,
    pub(crate) draw: Box<dyn Fn() -> Result<Sheet, Error> + 'a>,
}

pub(crate) struct AtlasMaker {
    atlas: Atlas,
    patterns: Vec<String>,
}

impl AtlasMaker {
    /// Which of the pictures with these ids it is made of.
    pub(crate) fn choose_members(&self, pictures: &[&str]) -> Result<Vec<usize>, SettingError> {
        let mut chosen = vec![false; pictures.len()];
        for (item, pattern) in self.patterns.iter().enumerate() {
            let mut is_used = false;
            for (chosen, id) in chosen.iter_mut().zip(pictures) {
                if matches(pattern.trim(), id) {
                    (*chosen, is_used) = (true, true);
                }
            }
            if !is_used {
                let error = SettingError::new(
                    format!("{} matches no picture", quoted(pattern)),
                    suggest(pattern, pictures),
                );
                return Err(error.in_item(item).in_key("assets"));
            }
        }
        if self.patterns.is_empty() {
            let help = "list some pictures, as in [\"planet.ice\", \"prop.*\"]";
            return Err(SettingError::new("the atlas is empty", help).in_key("assets"));
        }
        Ok((0..pictures.len()).filter(|&at| chosen[at]).collect())
    }

    pub(crate) fn pages(&self, members: &[Member<'_>]) -> Result<Vec<Sheet>, Failure> {
        if members.iter().map(|member| member.pixels).sum::<u64>() > MOST_PIXELS {
            let help = format!("the limit is {MOST_PIXELS} px, so make several atlases");
            let error = SettingError::new("its assets are too large in all", help);
            return Err(error.in_key("assets").into());
        }
        let sheets = members.iter().map(|member| Ok((&member.name, (member.draw)()?)));
        let sheets = sheets.collect::<Result<Vec<_>, _>>().map_err(Failure::Other)?;
        let named = || sheets.iter().map(|(name, sheet)| (name.as_str(), sheet));
        self.atlas.pack(named()).map_err(|first| {
            // Packing stops at the first member that does not fit.
            let all = Vec::from_iter(named().filter_map(|one| self.atlas.pack([one]).err()));
            if all.is_empty() { first.into() } else { Failure::Settings(all) }
        })
    }
}

/// What the names of a page's files have after the atlas's own, counting pages from 1.
fn page_part(number: usize) -> String {
    if number == 1 { String::new() } else { format!("page-{number}.") }
}

fn page_files(number: usize) -> [FileKind; 2] {
    let part = page_part(number);
    [FileKind::new(format!("{part}png"), "image"), FileKind::new(format!("{part}json"), "frames")]
}

impl Maker for AtlasMaker {
    fn settings(&self) -> &dyn Any {
        &self.atlas
    }

    fn files(&self) -> Vec<FileKind> {
        page_files(1).into()
    }

    fn raw_bytes(&self) -> u64 {
        0
    }

    fn write(&self, _: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let pages = self.pages(output.members)?;
        output.note([
            ("width", pages.first().map(|page| page.width()).into()),
            ("height", pages.first().map(|page| page.height()).into()),
            ("frames", pages.iter().map(|page| page.frames().len()).sum::<usize>().into()),
            ("pages", pages.len().into()),
        ]);
        for (number, page) in (1..).zip(&pages) {
            let name = format!("{}.{}", output.files.stem(), page_part(number));
            let [image, frames] = page_files(number);
            output.write(image, page.to_png())?;
            output.write(frames, page.to_json(name.trim_end_matches('.')))?;
        }
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Atlas(self)
    }
}

/// Each `*` stands for any text.
pub(crate) fn matches(pattern: &str, id: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == id };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = id.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let mut pieces = middle.split('*').filter(|piece| !piece.is_empty());
    between
        .and_then(|text| pieces.try_fold(text, |text, piece| Some(text.split_once(piece)?.1)))
        .is_some()
}
