//! Which files `make` wrote in a folder unasked, such as variants and a sheet's JSON. Only a hash
//! tells such a file from one that the user drew or edited.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::replace::write_over;

const NAME: &str = ".seedkiln-make";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub(super) name: String,
    pub(super) hash: String,
    /// The name of the picture or sound that it belongs to, which may be its own.
    pub(super) main: String,
}

pub(super) struct Receipts {
    folder: PathBuf,
    all: BTreeSet<Receipt>,
    saved: BTreeSet<Receipt>,
}

impl Receipts {
    /// A record that cannot be read vouches for nothing.
    pub(super) fn read(folder: &Path) -> Self {
        let bytes = fs::read(folder.join(NAME)).unwrap_or_default();
        let mut all: BTreeSet<Receipt> = serde_json::from_slice(&bytes).unwrap_or_default();
        all.retain(|Receipt { name, .. }| Path::new(name).file_name() == Some(name.as_ref()));
        Self { folder: folder.to_owned(), saved: all.clone(), all }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Receipt> {
        self.all.iter()
    }

    pub(super) fn add(&mut self, receipts: impl IntoIterator<Item = Receipt>) {
        self.all.extend(receipts);
    }

    /// Also forgets files that are gone.
    pub(super) fn forget(&mut self, names: &BTreeSet<&str>) {
        self.all.retain(|old| !names.contains(&*old.name) && self.folder.join(&old.name).exists());
    }

    /// With no receipts there is no file.
    pub(super) fn save(&mut self) -> Result<(), Error> {
        let path = self.folder.join(NAME);
        let outcome = match &self.all {
            all if *all == self.saved => Ok(()),
            all if all.is_empty() => fs::remove_file(&path),
            all => (serde_json::to_vec_pretty(all).map_err(io::Error::from))
                .and_then(|json| write_over(&path, &json)),
        };
        self.saved = self.all.clone();
        outcome.map_err(Error::io("write", &path))
    }
}
