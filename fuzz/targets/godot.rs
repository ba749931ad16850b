//! Bakes over files that Godot's editor may have saved again: a choice byte, then sections that
//! become a resource and a sound's `.import` file.

#![no_main]

use std::fs;
use std::sync::LazyLock;

use seedkiln::{Bake, Recipe};
use seedkiln_fuzz::sandbox::Sandbox;
use seedkiln_fuzz::{choice_and_text, sections};

const FRAMES: &str = "textures/home.tres";
const IMPORT: &str = "audio/hum.wav.import";

/// A recipe, and a later one with another frame and a sound.
static RECIPES: LazyLock<[Recipe; 2]> = LazyLock::new(|| {
    let sound = "drone.hum = { pairs = [[200, 300]], seconds = 0.1, sample_rate = 8000 }";
    [(2, ""), (3, sound)].map(|(frames, more)| {
        let planet = format!("planet.home = {{ size = 12, frames = {frames} }}");
        Recipe::parse(&format!("output.engine = 'godot'\n{planet}\n{more}")).unwrap()
    })
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, text)) = choice_and_text(input) else { return };
    let ([resource, import], is_forced) = (sections(text), choice & 1 != 0);
    let sandbox = Sandbox::create();
    let bake = |recipe: usize| Bake::new(&RECIPES[recipe]).out(sandbox.out()).jobs(1);
    let read = |path: &str| fs::read_to_string(sandbox.out().join(path)).unwrap();
    bake(0).run().unwrap();
    sandbox.write(FRAMES, resource.as_bytes());
    sandbox.write(IMPORT, import.as_bytes());

    let before = sandbox.contents();
    let foreseen = bake(1).force(is_forced).check();
    let done = bake(1).force(is_forced).run();
    assert_eq!(done.is_ok(), foreseen.is_ok(), "the bake: {done:?}\nits check: {foreseen:?}");
    if let Err(error) = done {
        assert!(!is_forced, "{error}");
        assert_eq!(sandbox.contents(), before, "a refused bake changed something");
        return;
    }

    assert!(read(FRAMES).contains("frame_2"), "the resource lacks the new frame");
    let merged = read(IMPORT);
    for line in import.lines().filter(|line| !line.starts_with("compress/mode")) {
        let is_kept = merged.lines().any(|kept| kept.trim_end() == line.trim_end());
        assert!(is_kept, "{line:?} is gone from the import settings");
    }
    assert!(bake(1).run().unwrap().written.is_empty(), "a second bake wrote again");
});
