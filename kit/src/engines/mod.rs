//! The files that game engines load natively.
//!
//! An engine's files follow from the baked files and their facts alone, never from settings. So they
//! describe a held favourite as it is, and adding an engine makes no asset anew.

pub(crate) mod aseprite;
mod baked;
mod godot;
mod love;
mod page;
mod phaser;
mod pictures;
mod unity;

use std::io;

pub(crate) use self::baked::Baked;
pub(crate) use self::godot::resaved;
use crate::table::engine::Engine;

/// The role of a file that tells an engine how to import another, and that the engine rewrites.
pub(crate) const IMPORT: &str = "import";

/// What one engine adds to a bake.
pub(crate) struct Exporter {
    /// The files beside one variant of one asset. They are kept while its own files are unchanged.
    pub(crate) asset: fn(&Baked<'_>) -> io::Result<Vec<Export>>,
    /// The files of the whole kit, which is sorted by id and variant. Every bake calls it.
    pub(crate) kit: fn(&[Baked<'_>]) -> io::Result<Vec<Export>>,
    /// Every path that `kit` may write. They lie in the output folder itself.
    pub(crate) kit_paths: &'static [&'static str],
}

impl Exporter {
    const NONE: Self = Self { asset: |_| Ok(Vec::new()), kit: |_| Ok(Vec::new()), kit_paths: &[] };
}

impl Engine {
    pub(crate) fn exporter(self) -> &'static Exporter {
        match self {
            Self::Godot => &godot::EXPORTER,
            Self::Unity => &unity::EXPORTER,
            Self::Phaser => &phaser::EXPORTER,
            Self::Love => &love::EXPORTER,
        }
    }
}

/// A file for an engine.
pub(crate) struct Export {
    /// From the output folder.
    pub(crate) path: String,
    /// What the manifest calls it.
    pub(crate) role: &'static str,
    pub(crate) bytes: Vec<u8>,
}

impl Export {
    fn new(path: impl Into<String>, role: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), role, bytes: bytes.into() }
    }
}

/// Whether some engine has a file of the whole kit at this path.
pub(crate) fn is_kit_path(path: &str) -> bool {
    Engine::ALL.iter().any(|engine| engine.exporter().kit_paths.contains(&path))
}
