//! What a bake of one asset's candidates does otherwise.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use image::{ImageFormat, ImageReader, RgbaImage, imageops};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Bake;
use super::folder::{Folder, hash_text};
use super::manifest::{Entry, FileEntry};
use super::shown::keep_command;
use super::staging::{Order, Staged};
use crate::gallery::contact_sheet;
use crate::{Asset, Error, Recipe};

pub(super) const COUNT: u32 = 24;

/// Beside the recipe.
pub(super) const FOLDER: &str = ".seedkiln-explore";

/// Has a dot, so no asset's name is the same.
const CONTACT_SHEET: &str = "textures/contact.sheet.png";

/// The commands that a page of candidates offers.
pub(super) struct KeepLines {
    recipe: Option<PathBuf>,
    /// Pages in several folders may show different candidates under one number.
    has_seeds: bool,
}

impl KeepLines {
    pub(super) fn of(bake: &Bake<'_>) -> Option<Self> {
        let (id, _) = bake.explored.as_ref()?;
        let has_seeds = bake.out != usual_folder(bake.recipe, id);
        Some(Self { recipe: bake.recipe.files().first().cloned(), has_seeds })
    }

    pub(super) fn command(&self, entry: &Entry) -> String {
        let command = keep_command(self.recipe.as_deref(), &entry.id, &entry.variant.to_string());
        if self.has_seeds { format!("{command} --seed {}", entry.seed) } else { command }
    }
}

pub(super) fn usual_folder(recipe: &Recipe, id: &str) -> PathBuf {
    recipe.folder().unwrap_or(Path::new("")).join(FOLDER).join(id)
}

pub(super) fn orders(asset: &Asset, first: u32) -> Result<Vec<Order>, Error> {
    asset.check_has_candidates()?;
    let last = first.checked_add(COUNT - 1).filter(|_| first > 0).ok_or_else(|| {
        let help = format!("start from 1 to {}", u32::MAX - (COUNT - 1));
        Error::new(format!("candidates cannot start from {first}"), help)
    })?;
    let order = |number| Order {
        asset: asset.candidate(number),
        number,
        stem: format!("{}-{number}", asset.definition.name),
    };
    Ok((first..=last).map(order).collect())
}

/// Draws it from the new pictures. As a file of the first candidate, it is guarded like any other.
pub(super) fn add_contact_sheet(staged: &mut [Staged], folder: &Folder) -> Result<(), Error> {
    let mut add = || {
        let pictures = staged.iter().map(|one| Ok((one.entry.variant, thumbnail(one)?)));
        let png = contact_sheet::png(&pictures.collect::<io::Result<Vec<_>>>()?)?;
        let (mut file, draft) = folder.draft("contact-sheet")?;
        file.write_all(&png)?;
        staged[0].drafts.insert(CONTACT_SHEET.to_owned(), draft);
        let hash = hash_text(Sha256::digest(&png).into());
        let file = FileEntry::new(CONTACT_SHEET.into(), "contact_sheet", png.len() as u64, hash);
        staged[0].entry.files.push(file);
        Ok(())
    };
    add().map_err(Error::io("write", Path::new(&folder.shown(CONTACT_SHEET))))
}

fn thumbnail(candidate: &Staged) -> io::Result<RgbaImage> {
    let draft = |role| candidate.files().find(|(file, _)| file.role == role).map(|(_, path)| path);
    let file = File::open(draft("image").ok_or(io::ErrorKind::NotFound)?)?;
    let mut reader = ImageReader::with_format(BufReader::new(file), ImageFormat::Png);
    reader.no_limits();
    let mut picture = reader.decode().map_err(io::Error::other)?.into_rgba8();
    let kind = candidate.entry.kind.as_str();
    if let Some(json) = draft("frames").filter(|_| !["autotile", "terrain", "wall"].contains(&kind))
    {
        let sheet: Value = serde_json::from_slice(&fs::read(json)?)?;
        // An effect starts from almost nothing.
        let count = sheet["frames"].as_array().map_or(0, Vec::len);
        let area = &sheet["frames"][if kind == "particles" { count / 3 } else { 0 }]["frame"];
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| area[key].as_u64().unwrap_or(1) as u32);
        picture = imageops::crop_imm(&picture, x, y, w, h).to_image();
    }
    Ok(contact_sheet::fit(&picture))
}
