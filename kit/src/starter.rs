use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::make::draft_in;
use crate::{Error, Recipe};

seedkiln_core::words! {
    /// A commented recipe to start a game from.
    pub enum Starter: "a starter" {
        /// A space game.
        Space = "space",
    }
}

impl Starter {
    /// The recipe's text.
    pub fn text(self) -> &'static str {
        match self {
            Self::Space => include_str!("../starters/space.toml"),
        }
    }

    /// Writes `seedkiln.toml` in `folder`, making the folder if need be, and returns its path.
    /// It never overwrites a recipe.
    pub fn write(self, folder: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let folder = folder.as_ref();
        let path = folder.join(Recipe::FILE_NAME);
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        let written = draft_in(folder).and_then(|mut draft| {
            draft.write_all(self.text().as_bytes())?;
            Ok(draft.persist_noclobber(&path)?)
        });
        match written {
            Ok(_) => Ok(path),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                let help = "`seedkiln bake` bakes it; to start afresh, name another folder";
                Err(Error::new(format!("there is already a recipe at {}", path.display()), help))
            }
            Err(cause) => Err(Error::io("write", &path)(cause)),
        }
    }
}
