use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::replace::write_new;
use crate::{Engine, Error, Recipe};

const SCHEMA_NAME: &str = "seedkiln.schema.json";

seedkiln_core::words! {
    /// A commented recipe to start a game from.
    pub enum Starter: "a starter" {
        /// A space game.
        Space = "space",
        /// A horse archer on an endless plain.
        Steppe = "steppe",
        /// A card duel.
        Cards = "cards",
        /// A platformer with two worlds.
        Platformer = "platformer",
        /// A dungeon seen from above.
        Dungeon = "dungeon",
        /// A farm and its village.
        Farm = "farm",
        /// Gems to match and crates to push.
        Puzzle = "puzzle",
        /// A theme and one hero, to add to.
        Blank = "blank",
    }
}

impl Starter {
    /// The recipe's text.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Space => include_str!("../starters/space.toml"),
            Self::Steppe => include_str!("../starters/steppe.toml"),
            Self::Cards => include_str!("../starters/cards.toml"),
            Self::Platformer => include_str!("../starters/platformer.toml"),
            Self::Dungeon => include_str!("../starters/dungeon.toml"),
            Self::Farm => include_str!("../starters/farm.toml"),
            Self::Puzzle => include_str!("../starters/puzzle.toml"),
            Self::Blank => include_str!("../starters/blank.toml"),
        }
    }

    /// Writes `seedkiln.toml` in `folder`, making the folder if need be, and returns its path.
    /// It never overwrites a recipe. Beside it goes the schema that its first line names for editors.
    pub fn write(self, folder: impl AsRef<Path>) -> Result<PathBuf, Error> {
        self.write_for(folder, &[])
    }

    /// The same, with these as the recipe's `[output] engine`.
    #[doc(hidden)]
    pub fn write_for(self, folder: impl AsRef<Path>, engines: &[Engine]) -> Result<PathBuf, Error> {
        let folder = folder.as_ref();
        let path = folder.join(Recipe::FILE_NAME);
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        let recipe = self.text().replacen("[theme]", &format!("{}\n\n[theme]", output(engines)), 1);
        let text = format!("#:schema ./{SCHEMA_NAME}\n{recipe}");
        match write_new(&path, text.as_bytes()) {
            Ok(()) => write_schema(folder).map(|()| path),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                let help = "`seedkiln bake` bakes it; to start afresh, name another folder";
                Err(Error::new(format!("there is already a recipe at {}", path.display()), help))
            }
            Err(cause) => Err(Error::io("write", &path)(cause)),
        }
    }
}

/// With no engine, the key is a comment, so that the recipe shows where one goes.
fn output(engines: &[Engine]) -> String {
    let quoted = Vec::from_iter(engines.iter().map(|engine| format!("\"{engine}\"")));
    let key = match &quoted[..] {
        [] => format!("# engine = \"{}\"", Engine::Godot),
        [one] => format!("engine = {one}"),
        several => format!("engine = [{}]", several.join(", ")),
    };
    let all = Vec::from_iter(Engine::ALL.iter().map(Engine::to_string)).join(", ");
    format!("[output]\n{key:<25} # adds an engine's own files: {all}")
}

/// One that is there already is the user's.
fn write_schema(folder: &Path) -> Result<(), Error> {
    let path = folder.join(SCHEMA_NAME);
    match write_new(&path, Recipe::schema().as_bytes()) {
        Err(cause) if cause.kind() != ErrorKind::AlreadyExists => {
            Err(Error::io("write", &path)(cause))
        }
        _ => Ok(()),
    }
}
