//! A temporary folder with an output folder deep inside, which fuzzed paths cannot climb out of.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// How many folders down the output folder lies, and so how far a path may climb.
const DEPTH: usize = 4;

/// It is removed when it is dropped.
pub struct Sandbox {
    root: TempDir,
    out: PathBuf,
}

/// What stands at a path.
#[derive(Debug, PartialEq, Eq)]
pub enum Content {
    Folder,
    File(Vec<u8>),
    Link(PathBuf),
}

impl Sandbox {
    /// A new sandbox with an empty output folder.
    pub fn create() -> Self {
        let root = tempfile::tempdir().unwrap();
        let out = root.path().join(["in"; DEPTH].join("/"));
        fs::create_dir_all(&out).unwrap();
        Self { root, out }
    }

    /// Whether every path in some records stays inside a sandbox, even if a bake were to obey it.
    /// A path follows a quote or a space, and an escape could spell anything.
    pub fn confines(records: &str) -> bool {
        let may_be_absolute = ["\"/", " /", "\\"].iter().any(|start| records.contains(start));
        !may_be_absolute && records.matches("..").count() <= DEPTH
    }

    /// The output folder.
    pub fn out(&self) -> &Path {
        &self.out
    }

    /// Writes a file, at a path from the output folder.
    pub fn write(&self, path: &str, bytes: &[u8]) {
        let path = self.out.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Puts a link in the output folder, to a folder beside it.
    pub fn link_outward(&self, name: &str) {
        let beside = self.out.with_file_name("beside");
        fs::create_dir(&beside).unwrap();
        std::os::unix::fs::symlink(beside, self.out.join(name)).unwrap();
    }

    /// Everything in the sandbox, without following links.
    pub fn contents(&self) -> BTreeMap<PathBuf, Content> {
        let (mut contents, mut folders) = (BTreeMap::new(), vec![self.root.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
                let (path, kind) = (entry.path(), entry.file_type().unwrap());
                let content = if kind.is_dir() {
                    folders.push(path.clone());
                    Content::Folder
                } else if kind.is_symlink() {
                    Content::Link(fs::read_link(&path).unwrap())
                } else {
                    Content::File(fs::read(&path).unwrap())
                };
                contents.insert(path, content);
            }
        }
        contents
    }
}
