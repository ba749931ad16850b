//! Bakes into a folder whose records are the input: a choice byte, then sections that become
//! `manifest.json`, the journal and the record of what was made.
//!
//! No fuzzer can guess a hash, so words such as `@old` stand for real ones.

#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use seedkiln::{Bake, Recipe};
use seedkiln_fuzz::sandbox::Sandbox;
use seedkiln_fuzz::{choice_and_text, sections};
use serde_json::Value;
use sha2::{Digest, Sha256};

const RECIPE: &str = "
    names.stars = { style = 'classic', count = 2 }
    drone.hum = { pairs = [[200, 300]], seconds = 0.1, sample_rate = 8000 }
";
const RECORDS: [&str; 3] = ["manifest.json", ".seedkiln-journal", ".seedkiln-made"];
const STARS: &str = "data/stars.json";
const HUM: &str = "audio/hum.wav";

/// What `@old` is the hash of.
const OLD: &[u8] = b"[\n\"Old\"\n]\n";
/// A bake could have written this file, so the input may claim it and have it removed.
const CLAIMABLE: &str = "data/old.json";
/// These hold the same bytes, where no bake writes. `textures` is a link out of the folder.
const UNCLAIMABLE: [&str; 4] = ["old.json", "data/.old.json", "../old.json", "textures/old.json"];
/// No word stands for the hash of these bytes.
const FOREIGN: &[u8] = b"a user's own work";

/// The recipe, and what a bake of it into an empty folder gave.
struct Baked {
    recipe: Recipe,
    files: [(&'static str, Vec<u8>); 2],
    words: Vec<(String, String)>,
}

static BAKED: LazyLock<Baked> = LazyLock::new(|| {
    let (recipe, sandbox) = (Recipe::parse(RECIPE).unwrap(), Sandbox::create());
    Bake::new(&recipe).out(sandbox.out()).run().unwrap();
    let read = |path: &str| fs::read(sandbox.out().join(path)).unwrap();
    let made: Value = serde_json::from_slice(&read(RECORDS[2])).unwrap();
    let mut words = vec![("@old".to_owned(), hash(OLD))];
    for (name, key, path) in [("stars", "names.stars 1", STARS), ("hum", "drone.hum 1", HUM)] {
        let field = |field: &str| made[key][field].as_str().unwrap().to_owned();
        words.push((format!("@{name}-inputs"), field("inputs")));
        words.push((format!("@{name}"), hash(&read(path))));
        words.push(("@generator".to_owned(), field("generator")));
    }
    Baked { files: [STARS, HUM].map(|path| (path, read(path))), recipe, words }
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, text)) = choice_and_text(input) else { return };
    let text = BAKED.words.iter().fold(text.to_owned(), |text, (word, is)| text.replace(word, is));
    if !Sandbox::confines(&text) || text.contains(&hash(FOREIGN)) {
        return;
    }
    let [is_baked, is_partial, is_forced, is_blocked] = [1, 2, 4, 8].map(|bit| choice & bit != 0);
    let sandbox = furnish(&text, is_baked);
    if is_blocked {
        sandbox.write(STARS, FOREIGN);
    }
    let bake = || {
        let bake = Bake::new(&BAKED.recipe).out(sandbox.out()).jobs(1).force(is_forced);
        if is_partial { bake.only("names.stars") } else { bake }
    };

    let before = sandbox.contents();
    let foreseen = bake().check();
    assert_eq!(sandbox.contents(), before, "a check changed something");
    let done = bake().run();
    assert_eq!(done.is_ok(), foreseen.is_ok(), "the bake: {done:?}\nits check: {foreseen:?}");

    let may_change = |path: &Path| {
        let Ok(path) = path.strip_prefix(sandbox.out()) else { return false };
        let is = |other: &str| path == Path::new(other);
        let is_output =
            RECORDS.into_iter().chain(["index.html", ".seedkiln-stamp.js", "audio", HUM]).any(is)
                || path.starts_with(".seedkiln-gallery")
                || is(STARS) && (is_forced || !is_blocked)
                || is(CLAIMABLE) && !is_partial && text.contains(&hash(OLD));
        is(".seedkiln-lock") || is_output && done.is_ok()
    };
    let after = sandbox.contents();
    for path in before.keys().chain(after.keys()) {
        assert!(before.get(path) == after.get(path) || may_change(path), "{path:?} was changed");
    }
    if done.is_ok() {
        bake().force(false).check().expect("a bake can read what it wrote");
    }
});

fn furnish(text: &str, is_baked: bool) -> Sandbox {
    let sandbox = Sandbox::create();
    sandbox.link_outward("textures");
    for path in UNCLAIMABLE.into_iter().chain([CLAIMABLE]) {
        sandbox.write(path, OLD);
    }
    sandbox.write("data/mine.json", FOREIGN);
    for (path, bytes) in BAKED.files.iter().filter(|_| is_baked) {
        sandbox.write(path, bytes);
    }
    for (name, record) in RECORDS.into_iter().zip(sections::<3>(text)) {
        if !record.is_empty() {
            sandbox.write(name, record.as_bytes());
        }
    }
    sandbox
}

fn hash(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().map(|byte| format!("{byte:02x}"));
    format!("sha256:{}", String::from_iter(digits))
}
