//! The held pictures that atlases pack in place of what this version would draw.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::folder::Folder;
use super::staging::Staged;
use crate::{Asset, Error, Sheet};

/// By id and variant.
#[derive(Default)]
pub(super) struct HeldMembers<'a>(BTreeMap<(&'a str, u32), &'a Staged>);

impl<'a> HeldMembers<'a> {
    pub(super) fn among(assets: impl Iterator<Item = &'a Staged>) -> Self {
        let held = assets.filter(|asset| asset.is_held());
        Self(held.map(|asset| ((asset.entry.id.as_str(), asset.entry.variant), asset)).collect())
    }

    /// A hash of all that an asset's files depend on, bar the version of seedkiln.
    pub(super) fn inputs(&self, asset: &Asset) -> Result<[u8; 32], Error> {
        let held = asset.members().filter_map(|member| {
            self.0.get(&(member.id(), member.number())).map(|held| &held.entry.files)
        });
        Ok(held.flatten().fold(asset.inputs()?, |inputs, file| {
            Sha256::new_with_prefix(inputs).chain_update(&file.hash).finalize().into()
        }))
    }

    /// The member's sheet as its files have it.
    pub(super) fn as_baked(
        &self,
        folder: &Folder,
        member: &Asset,
        drawn: Sheet,
    ) -> Result<Sheet, Error> {
        let Some(held) = self.0.get(&(member.id(), member.number())) else { return Ok(drawn) };
        // A file that has a draft is one that this version makes.
        let read = |role: &str| {
            let file = held.entry.files.iter().find(|file| file.role == role);
            let file = file.filter(|file| !held.drafts.contains_key(&file.path));
            let bytes = file.map(|file| {
                let mut bytes = Vec::new();
                let mut file = folder.open(&file.path).ok_or(io::ErrorKind::NotFound)?;
                file.read_to_end(&mut bytes).map(|_| bytes)
            });
            bytes.transpose()
        };
        let restore = || {
            let sheet = drawn.restored(read("image")?.as_deref(), read("frames")?.as_deref());
            sheet.ok_or(io::Error::other("it is not the sheet that its manifest lists"))
        };
        restore().map_err(Error::io("read", Path::new(&folder.shown(&held.entry.files[0].path))))
    }
}
