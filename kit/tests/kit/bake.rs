use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use seedkiln::{Bake, BakeReport, Error, Recipe};
use serde_json::{Value, json};
use tempfile::TempDir;

const TWO: &str = "[speckle.a]\nsize = 8\n[speckle.b]\nsize = 8\n";
const A_CHANGED: &str = "[speckle.a]\nsize = 9\n";

/// A scratch folder with an output folder in it.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn baked(recipe: &str) -> Self {
        let home = Self::new();
        home.bake(recipe).unwrap();
        home
    }

    pub fn at(&self, path: &str) -> PathBuf {
        self.0.path().join("out").join(path)
    }

    pub fn bake(&self, recipe: &str) -> Result<BakeReport, Error> {
        self.bake_with(recipe, |bake| bake)
    }

    pub fn bake_with(
        &self,
        recipe: &str,
        set: impl FnOnce(Bake) -> Bake,
    ) -> Result<BakeReport, Error> {
        set(Bake::new(&Recipe::parse(recipe)?).out(self.at(""))).run()
    }

    pub fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.at(path).parent().unwrap()).unwrap();
        fs::write(self.at(path), bytes).unwrap();
    }

    pub fn manifest(&self) -> Value {
        serde_json::from_slice(&fs::read(self.at("manifest.json")).unwrap()).unwrap()
    }

    /// Every file in and beside the output folder, bar the lock and the record of times.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn walk(folder: &Path, found: &mut Vec<PathBuf>) {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() { walk(&path, found) } else { found.push(path) }
            }
        }
        let mut paths = Vec::new();
        walk(self.0.path(), &mut paths);
        paths.retain(|path| !path.ends_with(".seedkiln-lock") && !path.ends_with(".seedkiln-made"));
        let entry = |path: &PathBuf| {
            (path.strip_prefix(self.0.path()).unwrap().into(), fs::read(path).unwrap())
        };
        paths.iter().map(entry).collect()
    }
}

#[test]
fn the_manifest_is_sorted_and_says_what_a_game_needs() {
    let home = Home::baked(
        "[speckle.z]\nvariants = 11\nsize = [3, 2]\n[song.a]\nvoices = [{ notes = 'C4 w' }]",
    );
    let manifest = home.manifest();
    assert_eq!(manifest["generator"], concat!("seedkiln ", env!("CARGO_PKG_VERSION")));
    let assets = manifest["assets"].as_array().unwrap();
    let facts =
        |entry: &Value, keys: &[&str]| Value::from_iter(keys.iter().map(|key| entry[key].clone()));
    let song = facts(
        &assets[0],
        &["id", "kind", "variant", "frames", "seconds", "loop", "loop_start", "tempo"],
    );
    assert_eq!(song, json!(["song.a", "song", 1, 88_200, 2.0, true, 0, 120.0]));
    assert!(assets[1..].iter().map(|entry| entry["variant"].as_u64().unwrap()).eq(1..=11));
    assert_eq!(facts(&assets[11], &["width", "height"]), json!([3, 2]));
    assert_eq!(assets[11]["files"][0]["path"], "textures/z-11.png");
    assert!(Home::baked("[speckle.z]\nvariants = 1").at("textures/z-1.png").exists());
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let recipe = "[speckle.a]\nvariants = 20\n[names.b]\nvariants = 3\n[drone.c]\nseconds = 1";
    let [one, many] = [1, 5].map(|jobs| {
        let home = Home::new();
        home.bake_with(recipe, |bake| bake.jobs(jobs)).unwrap();
        home.files()
    });
    assert!(one.len() == 28 && one == many);
}

#[test]
fn a_second_bake_touches_only_what_changed() {
    let home = Home::baked(TWO);
    let modified = |path| fs::metadata(home.at(path)).unwrap().modified().unwrap();
    let before = [modified("textures/a.png"), modified("manifest.json")];
    fs::remove_file(home.at("textures/b.png")).unwrap();
    let report = home.bake(TWO).unwrap();
    assert_eq!(
        (report.written, report.unchanged),
        (vec!["textures/b.png".into()], vec!["textures/a.png".into()])
    );
    assert_eq!([modified("textures/a.png"), modified("manifest.json")], before);
}

#[test]
fn anything_foreign_in_the_way_stops_the_bake_until_forced() {
    let foreign = [
        ("textures/a.png", "touched up"),
        ("index.html", "<h1>My game</h1>"),
        ("manifest.json", r#"{"name": "a web app"}"#),
        ("manifest.json", r#"{"version": 2, "generator": "seedkiln 9.0.0"}"#),
    ];
    for (path, bytes) in foreign {
        let home = Home::baked(TWO);
        home.put(path, bytes);
        let before = home.files();
        let error = home.bake(A_CHANGED).unwrap_err().to_string();
        assert!(error.contains(path) && error.contains("--force"), "{error}");
        assert!(home.files() == before);
        home.bake_with(A_CHANGED, |bake| bake.force(true)).unwrap();
        assert_eq!(home.manifest()["assets"][0]["width"], 9);
    }
}

#[test]
fn only_our_own_unedited_stale_files_are_removed() {
    let home = Home::baked(&format!("{TWO}[speckle.c]"));
    home.put("textures/c.png", "touched up");
    home.put("textures/mine.png", "drawn");
    let report = home.bake_with(A_CHANGED, |bake| bake.force(true)).unwrap();
    assert_eq!(report.removed, ["textures/b.png"]);
    assert!(report.warnings[0].message().contains("c.png"));
    assert!(home.at("textures/c.png").exists() && home.at("textures/mine.png").exists());
    assert!(home.bake(A_CHANGED).unwrap().warnings.is_empty());
}

#[test]
fn a_partial_bake_removes_nothing_and_forgets_nothing() {
    let home = Home::baked("[speckle.a]\nvariants = 2\n[speckle.b]");
    let report = home.bake_with(A_CHANGED, |bake| bake.only("speckle.a")).unwrap();
    assert!(report.removed.is_empty() && home.at("textures/a-2.png").exists());
    assert_eq!(home.manifest()["assets"][1]["id"], "speckle.b");
    home.bake(A_CHANGED).unwrap();
    assert!(home.files() == Home::baked(A_CHANGED).files());
}

#[test]
fn a_bake_that_stopped_among_its_renames_is_simply_run_again() {
    let home = Home::baked(TWO);
    // A folder that appears after the checks makes the last step, writing the manifest, fail.
    let manifest = fs::read(home.at("manifest.json")).unwrap();
    let blocked = home.at(".seedkiln-staging/manifest.json");
    let stopped = home.bake_with(&format!("{A_CHANGED}[speckle.c]"), |bake| {
        bake.on_progress(move |_, _| fs::create_dir_all(&blocked).unwrap())
    });
    assert!(stopped.is_err() && home.at("textures/c.png").exists());
    assert_eq!(fs::read(home.at("manifest.json")).unwrap(), manifest);

    let third = "[speckle.a]\nsize = 10";
    home.bake(third).unwrap();
    assert!(home.files() == Home::baked(third).files());
}

#[test]
fn bakes_at_once_take_turns() {
    let home = Home::new();
    let recipe = |size: u32| format!("[speckle.a]\nvariants = 30\nsize = {size}");
    std::thread::scope(|scope| {
        for size in 1..5 {
            let home = &home;
            scope.spawn(move || home.bake(&recipe(size)).unwrap());
        }
    });
    let last = home.manifest()["assets"][0]["width"].as_u64().unwrap();
    assert!(home.files() == Home::baked(&recipe(last as u32)).files());
}

#[test]
fn a_manifest_cannot_reach_outside_the_folder() {
    let home = Home::baked(TWO);
    let outside = home.0.path().join("precious.png");
    fs::copy(home.at("textures/b.png"), &outside).unwrap();
    for path in ["../precious.png", "textures/../../precious.png", outside.to_str().unwrap()] {
        home.bake(TWO).unwrap();
        let mut manifest = home.manifest();
        manifest["assets"][1]["files"][0]["path"] = path.into();
        home.put("manifest.json", manifest.to_string());
        home.bake(A_CHANGED).unwrap();
        assert!(outside.exists(), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_bake_outside_the_folder() {
    let links = [
        ("textures", "", false),
        ("textures/a.png", "b.png", true),
        ("manifest.json", "b.png", true),
        ("index.html", "b.png", true),
        (".seedkiln-gallery", "", true),
        (".seedkiln-journal", "b.png", true),
        (".seedkiln-staging", "", true),
        (".seedkiln-lock", "new", false),
    ];
    for (link, target, can_be_forced) in links {
        let (home, outside) = (Home::baked(TWO), Home::baked(TWO));
        let _ = fs::remove_dir_all(home.at(link)).or_else(|_| fs::remove_file(home.at(link)));
        std::os::unix::fs::symlink(outside.at("textures").join(target), home.at(link)).unwrap();
        let before = outside.files();
        let _ = home.bake(A_CHANGED);
        assert_eq!(
            home.bake_with(A_CHANGED, |bake| bake.force(true)).is_ok(),
            can_be_forced,
            "{link}"
        );
        assert!(outside.files() == before, "{link}");
    }
}
