//! A recipe on disk, which stays the truth while the page works on it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Message, carry_out, hex, respond};
use crate::diagnostic::tidy;
use crate::import::text;
use crate::recipe::keep::rewrite;
use crate::replace::{take_turn, write_new};
use crate::{Bake, Error, Recipe};

/// Answers requests about one recipe's file. It writes only that file and its bake, and reads only
/// what the recipe names.
#[derive(Debug)]
pub struct Project {
    path: PathBuf,
    /// The real path of the folder that holds the recipe.
    folder: PathBuf,
    known: Mutex<Known>,
}

#[derive(Debug, Default)]
struct Known {
    /// The revision that `imports` is of.
    revision: String,
    imports: Vec<PathBuf>,
    /// The revisions that the page saved.
    from_page: BTreeSet<String>,
    /// Files beyond the recipe's folder that its owner named in an editor. The page can add none.
    outside: BTreeSet<PathBuf>,
}

/// The recipe's file at one moment. One that is gone is empty.
struct Saved {
    bytes: Vec<u8>,
    text: String,
    revision: String,
}

impl Project {
    /// For a recipe's file, or the folder that holds it. The recipe may have mistakes.
    pub fn open(file_or_folder: impl AsRef<Path>) -> Result<Self, Error> {
        let path = Recipe::path(file_or_folder);
        if !path.is_file() {
            Recipe::load(&path)?;
        }
        let folder = Path::new(".").join(&path).with_file_name(".");
        let folder = folder.canonicalize().map_err(Error::io("read", &folder))?;
        let project = Self { path, folder, known: Mutex::default() };
        project.read(&mut project.known())?;
        Ok(project)
    }

    /// Answers an encoded [`Message`]. Files that come with it are ignored.
    pub fn answer(&self, request: &[u8]) -> Vec<u8> {
        respond(request, |request| match request.json["op"].as_str() {
            Some("load") => self.load().map(Message::from),
            Some("save") => self.save(request.field("text")?, request.field("base")?),
            Some("bake") => self.bake(),
            _ => carry_out(request, &|name| {
                let path = self.path.with_file_name(name);
                let is_readable = self.allows(&self.known(), &path) && path.is_file();
                is_readable.then(|| text::read_bytes(&path).ok())?
            }),
        })
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A link counts as what it leads to.
    fn allows(&self, known: &Known, path: &Path) -> bool {
        known.outside.contains(path)
            || path.canonicalize().is_ok_and(|real| real.starts_with(&self.folder))
    }

    fn read(&self, known: &mut Known) -> Result<Saved, Error> {
        let bytes = if self.path.exists() { text::read_bytes(&self.path)? } else { Vec::new() };
        let name = self.path.display().to_string();
        text::check_size(&name, &bytes)?;
        let (text, revision) = (text::decode(&name, &bytes)?, revision_of(&bytes));
        if known.revision != revision {
            let mut named = Vec::new();
            let is_owners = !known.from_page.contains(&revision);
            // Reading one file may lead to no other, so none need be read to learn their names.
            let _ = Recipe::parse_with(&text, |name| {
                named.push(self.path.with_file_name(name));
                None::<Vec<u8>>
            });
            known.outside.extend(named.iter().filter(|_| is_owners).cloned());
            (known.revision, known.imports) = (revision.clone(), named);
        }
        Ok(Saved { bytes, text, revision })
    }

    /// `imports` changes when a file that the recipe names does.
    fn load(&self) -> Result<Value, Error> {
        let known = &mut self.known();
        let Saved { text, revision, .. } = self.read(known)?;
        let allowed = known.imports.iter().filter(|path| self.allows(known, path));
        let state = |path| fs::metadata(path).map(|file| (file.len(), file.modified().ok())).ok();
        let imports = revision_of(format!("{:?}", Vec::from_iter(allowed.map(state))).as_bytes());
        let path = self.path.display().to_string();
        Ok(json!({ "path": path, "text": tidy(&text), "revision": revision, "imports": imports }))
    }

    fn save(&self, text: String, base: String) -> Result<Message, Error> {
        text::check_size("the recipe", text.as_bytes())?;
        // Behind a link, it is the file that changes, and the link stays.
        let real = &self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let _turn = take_turn(real.parent().unwrap_or(real));
        let mut known = self.known();
        let (old, text) = (self.read(&mut known)?, tidy(&text));
        let is_news = tidy(&old.text) != text;
        let clash = is_news && old.revision != base;
        if is_news && !clash {
            let mark = if old.text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
            let line_end = if old.text.contains("\r\n") { "\r\n" } else { "\n" };
            let new = mark.to_owned() + &text.replace('\n', line_end);
            let written = match real.exists() {
                true => rewrite(real, &old.bytes, &old.text, &new),
                false => write_new(real, new.as_bytes()),
            };
            written.map_err(Error::io("write", &self.path))?;
            known.from_page.insert(revision_of(&text::read_bytes(real)?));
        }
        drop(known);
        let saved = self.load()?;
        // An editor may have saved in that very moment.
        Ok(json!({ "clash": clash || saved["text"] != text, "saved": saved }).into())
    }

    fn bake(&self) -> Result<Message, Error> {
        let mut known = self.known();
        self.read(&mut known)?;
        if let Some(path) = known.imports.iter().find(|p| p.exists() && !self.allows(&known, p)) {
            return Err(Error::new(
                format!("the studio does not read {}", path.display()),
                "copy it into the recipe's folder, or start the studio again",
            ));
        }
        let recipe = Recipe::load(&self.path)?;
        drop(known);
        let report = Bake::new(&recipe).run()?;
        Ok(json!({
            "folder": report.folder.display().to_string(),
            "assets": report.assets,
            "written": report.written.len(),
            "unchanged": report.unchanged.len(),
            "removed": report.removed.len(),
            "held": report.held,
            "warnings": report.warnings,
        })
        .into())
    }
}

fn revision_of(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes)[..16])
}
