//! Faults that show only in making an asset are reported together, before other assets are made.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use seedkiln::{Bake, Recipe};

const RECIPE: &str = r#"
[planet.home]
[names.y]
template = "{w}"
words.w = ["a", "b"]
count = 3
variants = 4
[names.z]
banned = "a e"
[speckle.wide]
size = [100, 8]
[speckle.tall]
size = [8, 100]
[speckle.small]
size = 8
[atlas.all]
assets = ["speckle.*"]
max_size = 64
"#;

#[test]
fn lists_that_run_out_and_members_that_do_not_fit_are_reported_at_once() {
    for jobs in [1, 4] {
        let (out, made) = (tempfile::tempdir().unwrap(), Arc::new(AtomicUsize::new(0)));
        let (recipe, counter) = (Recipe::parse(RECIPE).unwrap(), made.clone());
        let bake = Bake::new(&recipe).out(out.path().join("assets")).jobs(jobs);
        let error =
            bake.on_progress(move |done, _| counter.store(done, Relaxed)).run().unwrap_err();
        let keys = Vec::from_iter(error.diagnostics().iter().map(|one| one.key()));
        let atlas = "atlas.all.max_size";
        assert_eq!(keys, ["names.y.count", "names.z.banned", atlas, atlas], "{error}");
        let shown = error.to_string();
        assert!(shown.contains("\"wide\" does not fit") && shown.contains("\"tall\" does not fit"));
        assert_eq!(made.load(Relaxed), 0);
        assert!(!out.path().join("assets/textures").exists());
    }
}

#[test]
fn a_member_that_fits_once_it_is_trimmed_is_accepted() {
    let text = "[vector.dot]\nsize = 200\nview = [0, 0, 100, 100]\n\
        shapes = [{ color = 'red', points = '0,0 8,0 4,6' }]\n\
        [atlas.all]\nassets = ['vector.dot']\nmax_size = 64";
    let out = tempfile::tempdir().unwrap();
    assert_eq!(Bake::new(&Recipe::parse(text).unwrap()).out(out.path()).run().unwrap().assets, 2);
}
