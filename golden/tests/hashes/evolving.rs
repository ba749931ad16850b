//! A test for each group, so that `UPDATE_GOLDEN=1` rewrites only those that a filter names.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{changed_lines, lines, pictures};

macro_rules! groups {
    ($($group:ident,)*) => {
        const GROUPS: &[&str] = &[$(stringify!($group)),*];
        $(
            #[test]
            fn $group() {
                check(stringify!($group));
            }
        )*
    };
}

groups! {
    ambience,
    speech,
    atlas,
    autotile,
    backdrop,
    building,
    card,
    character,
    creature,
    monster,
    animal,
    drone,
    font,
    icon,
    in_memory,
    logo,
    mixer,
    music,
    noise,
    panel,
    particles,
    planet,
    prop,
    sfx,
    ship,
    song,
    starfield,
    terrain,
    tile,
    vector,
    wall,
}

#[test]
fn every_group_has_a_test() {
    let groups = seedkiln_golden::groups().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(BTreeSet::from_iter(GROUPS.iter().copied()), groups);
}

fn stored(group: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("evolving/{group}.{extension}"))
}

fn check(group: &str) {
    let cases = seedkiln_golden::evolving(group).unwrap_or_else(|error| panic!("{error}"));
    let (hashes, picture) = (lines(&cases), pictures::contact_sheet(&cases));
    let reference = image::open(stored(group, "png")).map(|it| it.into_rgba8()).unwrap_or_default();
    // `==` would also compare colour spaces.
    let differs = picture.dimensions() != reference.dimensions() || *picture != *reference;
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(stored(group, "txt"), hashes).unwrap();
        // A new encoder alone is no reason to rewrite a picture.
        if differs {
            pictures::save(&picture, &stored(group, "png"));
        }
        return;
    }

    let stored_hashes = fs::read_to_string(stored(group, "txt")).unwrap_or_default();
    let mut report = changed_lines(&stored_hashes, &hashes);
    if differs {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden");
        fs::create_dir_all(&folder).unwrap();
        let difference = pictures::difference(&reference, &picture);
        for (ending, picture) in [("made", picture), ("difference", difference)] {
            let path = folder.join(format!("{group}.{ending}.png"));
            pictures::save(&picture, &path);
            report += &format!("see {}\n", path.display());
        }
    }
    assert!(
        report.is_empty(),
        "{group} differs from golden/evolving/{group}.*:\n{report}\
         If that is meant: UPDATE_GOLDEN=1 cargo test --test hashes evolving::{group}"
    );
}
