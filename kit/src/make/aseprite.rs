//! `make ... -o NAME.aseprite`, which writes what a bake for Unity does.

use std::collections::BTreeMap;
use std::io;

use crate::engines::{Baked, Export, aseprite};
use crate::kinds::{FileKind, Files};
use crate::{Asset, EncodedAsset, Error};

/// Writes the Aseprite files of a picture that has been `encoded` as PNG and JSON.
pub(super) fn write(
    asset: &Asset,
    encoded: &EncodedAsset,
    files: &mut dyn Files,
) -> Result<Vec<FileKind>, Error> {
    let reader = |path: &str| {
        let file = encoded.files.iter().find(|file| file.path == path);
        Ok(file.ok_or(io::ErrorKind::NotFound)?.bytes.clone())
    };
    let baked = Baked {
        id: asset.id(),
        kind: asset.kind().name(),
        variant: asset.number(),
        stem: &asset.stem(),
        facts: &BTreeMap::new(),
        files: encoded.files.iter().map(|file| (&*file.role, &*file.path)).collect(),
        reader: &reader,
    };
    let before_ending = format!("{}/{}.", asset.kind().folder(), baked.stem).len();
    let written = aseprite::export(&baked).and_then(|exports| {
        let write = |export: Export| {
            files.next()?.write_all(&export.bytes)?;
            Ok(FileKind::new(&export.path[before_ending..], export.role))
        };
        exports.into_iter().map(write).collect()
    });
    written.map_err(|cause| Error::new(format!("cannot write {}: {cause}", asset.id()), ""))
}
