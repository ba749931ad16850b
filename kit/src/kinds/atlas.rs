//! The kind that packs other assets' pictures.

use std::any::Any;

use seedkiln_core::internal::{quoted, suggest};
use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::{Failure, Files, Kind, Made, Maker, Medium};
use crate::keys::Description;
use crate::recipe::shared::Members;
use crate::{Asset, Atlas, Error, Sheet};

const MOST_PIXELS: u64 = 1 << 28;

pub(super) const KIND: Kind = Kind {
    name: "atlas",
    medium: &Medium { folder: "textures", extensions: &["png"], inherits: &[] },
    inherits: &[],
    implied: &[],
    outranked: None,
    read: |keys, _| {
        let Members { assets: patterns } = keys.read();
        Box::new(AtlasMaker { atlas: keys.read(), patterns, members: Vec::new() })
    },
    describe: || Description::of::<Atlas>().and::<Members>(),
};

struct AtlasMaker {
    atlas: Atlas,
    patterns: Vec<String>,
    members: Vec<Asset>,
}

impl AtlasMaker {
    fn pages(
        &self,
        sheet_of: impl Fn(&Asset) -> Result<Sheet, Error>,
    ) -> Result<Vec<Sheet>, Failure> {
        let pixels = self.members.iter().map(|member| member.maker().map(|maker| maker.pixels()));
        if pixels.sum::<Result<u64, _>>().map_err(Failure::Other)? > MOST_PIXELS {
            let help = format!("the limit is {MOST_PIXELS} px, so make several atlases");
            let error = SettingError::new("its assets are too large in all", help);
            return Err(error.in_key("assets").into());
        }
        let sheets = self.members.iter().map(|member| Ok((member.stem(), sheet_of(member)?)));
        let sheets = sheets.collect::<Result<Vec<_>, _>>().map_err(Failure::Other)?;
        Ok(self.atlas.pack(sheets.iter().map(|(name, sheet)| (name.as_str(), sheet)))?)
    }
}

impl Maker for AtlasMaker {
    fn settings(&self) -> &dyn Any {
        &self.atlas
    }

    fn files(&self) -> Vec<FileKind> {
        vec![FileKind::new("png", "image"), FileKind::new("json", "frames")]
    }

    fn raw_bytes(&self) -> u64 {
        0
    }

    fn write(&self, _: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let pages = self.pages(|member| files.as_baked(member, member.sheet()?))?;
        let mut made = Made::new([
            ("width", pages.first().map(|page| page.width()).into()),
            ("height", pages.first().map(|page| page.height()).into()),
            ("frames", pages.iter().map(|page| page.frames().len()).sum::<usize>().into()),
            ("pages", pages.len().into()),
        ]);
        for (number, page) in (1..).zip(&pages) {
            let mut name = files.stem().to_owned();
            if number > 1 {
                name += &format!(".page-{number}");
                let numbered = |file: FileKind| {
                    FileKind::new(format!("page-{number}.{}", file.ending), file.role)
                };
                made.files.extend(self.files().into_iter().map(numbered));
            }
            files.next()?.write_all(&page.to_png())?;
            files.next()?.write_all(page.to_json(&name).as_bytes())?;
        }
        Ok(made)
    }

    fn sheets(&self, _: Seed) -> Option<Result<Vec<Sheet>, Failure>> {
        Some(self.pages(Asset::sheet))
    }

    fn choose_members(&self, pictures: &[&str]) -> Result<Vec<usize>, SettingError> {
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

    fn with_members(&self, members: Vec<Asset>) -> Option<Box<dyn Maker>> {
        Some(Box::new(Self { atlas: self.atlas.clone(), patterns: Vec::new(), members }))
    }
}

/// Each `*` stands for any text.
fn matches(pattern: &str, id: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == id };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = id.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let mut pieces = middle.split('*').filter(|piece| !piece.is_empty());
    between
        .and_then(|text| pieces.try_fold(text, |text, piece| Some(text.split_once(piece)?.1)))
        .is_some()
}
