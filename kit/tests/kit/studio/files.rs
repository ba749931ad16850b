//! The recipe's file, its imports, its bake and its zip.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;

use seedkiln::studio::{Message, Project};
use seedkiln::{Bake, Recipe};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::ask_with;

/// A project in the folder `game` of a scratch folder.
struct Game(TempDir, Project);

impl Game {
    fn new(recipe: impl AsRef<[u8]>) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("game")).unwrap();
        fs::write(scratch.path().join("game/seedkiln.toml"), recipe).unwrap();
        let project = Project::open(scratch.path().join("game")).unwrap();
        Self(scratch, project)
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join("game").join(path)
    }

    fn ask(&self, json: Value) -> Value {
        Message::decode(&self.1.answer(&Message::from(json).encode())).unwrap().json
    }

    fn load(&self) -> Value {
        self.ask(json!({ "op": "load" }))
    }

    fn save(&self, text: &str, base: &Value) -> Value {
        self.ask(json!({ "op": "save", "text": text, "base": base["revision"] }))
    }
}

#[test]
fn a_clash_leaves_the_file_and_gives_what_it_holds() {
    let game = Game::new("seed = 1\n");
    let first = game.load();
    fs::write(game.at("seedkiln.toml"), "seed = 'theirs'\n").unwrap();
    let clash = game.save("seed = 'ours'\n", &first);
    assert_eq!(json!([clash["clash"], clash["saved"]["text"]]), json!([true, "seed = 'theirs'\n"]));
    assert_eq!(fs::read(game.at("seedkiln.toml")).unwrap(), b"seed = 'theirs'\n");

    let saved = game.save("seed = 'ours\n", &clash["saved"]);
    assert_eq!(json!([saved["clash"], saved["saved"]]), json!([false, game.load()]));
    assert_eq!(fs::read(game.at("seedkiln.toml")).unwrap(), b"seed = 'ours\n");

    fs::remove_file(game.at("seedkiln.toml")).unwrap();
    let gone = game.save("seed = 2\n", &saved["saved"]);
    assert_eq!(json!([gone["clash"], gone["saved"]["text"]]), json!([true, ""]));
    assert_eq!(game.save("seed = 2\n", &gone["saved"])["clash"], false);
    assert_eq!(fs::read_dir(game.at("")).unwrap().count(), 1);
}

#[test]
fn a_save_keeps_the_files_encoding_and_line_ends() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for encode in [utf16, |text: &str| text.as_bytes().to_vec()] {
        let game = Game::new(encode("\u{feff}# é\r\nseed = 1\r\n"));
        assert_eq!(game.load()["text"], "# é\nseed = 1\n");
        assert_eq!(game.save("# é\nseed = 2\n", &game.load())["clash"], false);
        assert_eq!(
            fs::read(game.at("seedkiln.toml")).unwrap(),
            encode("\u{feff}# é\r\nseed = 2\r\n")
        );
    }
}

#[test]
fn a_saved_import_shows_up() {
    let text = "[theme]\npalette = 'p.hex'\n[icon.gem]\n";
    let game = Game::new(text);
    let state = |colors: &str| {
        fs::write(game.at("p.hex"), colors).unwrap();
        (game.load(), game.ask(json!({ "op": "check", "text": text }))["outline"]["palette"].take())
    };
    let (before, after) = (state("000000\nffffff"), state("000000\nff0000\n"));
    assert!(
        before.0["revision"] == after.0["revision"] && before.0["imports"] != after.0["imports"]
    );
    assert_eq!([&before.1[1], &after.1[1]], ["#ffffff", "#ff0000"]);
}

#[test]
fn a_file_beyond_the_folder_is_read_only_once_its_owner_names_it() {
    for way in ["up", "absolute", "link"] {
        let game = Game::new("");
        fs::write(game.at("../p.hex"), "000000\nffffff").unwrap();
        let name = match way {
            "absolute" => game.at("../p.hex").display().to_string(),
            #[cfg(unix)]
            "link" => {
                std::os::unix::fs::symlink("../p.hex", game.at("link.hex")).unwrap();
                "link.hex".to_owned()
            }
            _ => "../p.hex".to_owned(),
        };
        let text = format!("[icon.gem]\npalette = '{name}'\n");
        let is_read = || game.ask(json!({ "op": "check", "text": text }))["ok"] == true;
        let bake = || game.ask(json!({ "op": "bake" }));
        assert_eq!(game.save(&text, &game.load())["clash"], false);
        assert!(!is_read(), "{name}");
        assert!(bake()["shown"].as_str().unwrap().contains("does not read"));

        fs::write(game.at("seedkiln.toml"), format!("# mine\n{text}")).unwrap();
        game.load();
        assert!(is_read() && bake()["assets"] == 1, "{name}");
    }
}

#[test]
fn a_zip_holds_the_recipe_its_imports_and_the_files_of_a_bake() {
    let text = "[theme]\npalette = 'art/p.hex'\n[monster.slime]\n[sfx.coin]\nencoding = 'ogg'\n[names.folk]\n";
    let request = json!({ "op": "zip", "text": text, "engine": "godot" });
    let answer = ask_with(request, &[("art/p.hex", "000000\nffffff"), ("unused.hex", "")]);
    let archive = rawzip::ZipArchive::from_slice(answer.file("kit.zip").unwrap()).unwrap();
    let (mut entries, mut zipped) = (archive.entries(), BTreeMap::new());
    while let Some(entry) = entries.next_entry().unwrap() {
        let (stored, mut bytes) = (archive.get_entry(entry.wayfinder()).unwrap(), Vec::new());
        let inflated = flate2::bufread::DeflateDecoder::new(stored.data());
        stored.verifying_reader(inflated).read_to_end(&mut bytes).unwrap();
        zipped.insert(entry.file_path().try_normalize().unwrap().as_ref().to_owned(), bytes);
    }

    let game = Game::new(zipped.remove("seedkiln.toml").unwrap());
    fs::create_dir(game.at("art")).unwrap();
    fs::write(game.at("art/p.hex"), zipped.remove("art/p.hex").unwrap()).unwrap();
    let report = Bake::new(&Recipe::load(game.at("")).unwrap()).run().unwrap();
    assert!(report.written.iter().any(|path| path.ends_with(".tres")));
    for path in report.written.iter().map(String::as_str).chain(["manifest.json"]) {
        let path = format!("assets/{path}");
        assert!(zipped.remove(&path) == fs::read(game.at(&path)).ok(), "{path}");
    }
    assert_eq!(Vec::from_iter(zipped.keys()), [""; 0]);
}
