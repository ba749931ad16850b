//! `like`, draws, and keeping a seed.

use std::collections::BTreeSet;
use std::fs;

use seedkiln::*;

fn pictures(recipe: &str, id: &str) -> Vec<Texture> {
    let asset = Recipe::parse(recipe).unwrap().asset(id).unwrap();
    asset.variants().map(|variant| variant.texture().unwrap()).collect()
}

fn sizes(recipe: &str) -> Vec<[u32; 2]> {
    pictures(recipe, "speckle.a")
        .iter()
        .map(|picture| [picture.width(), picture.height()])
        .collect()
}

#[test]
fn like_copies_keys_and_an_implied_type_but_no_seed_or_variants() {
    let recipe = "output.upscale = 3\n[planet.c]\nlike = 'b'\nsize = 20\n[planet.b]\nlike = 'planet.lava'\nupscale = 2\n\
        [planet.lava]\nsize = 16\nnight = 0.5\nseed = 5\nvariants = 3\n[planet.ice]\nlike = 'planet.lava'";
    let planet = |kind| Planet::new(kind).night(0.5);
    let expected = [
        ("planet.c", planet(PlanetType::Lava).size(20).upscale(2)),
        ("planet.ice", planet(PlanetType::Ice).size(16).upscale(3)),
    ];
    for (id, planet) in expected {
        assert_eq!(
            pictures(recipe, id),
            [planet.render(Seed::from(0).child(id)).unwrap().into_texture()]
        );
    }
}

#[test]
fn a_long_chain_of_likes_is_followed() {
    let chain =
        String::from_iter((0..20_000).map(|at| format!("[speckle.n{at}]\nlike = 'n{}'\n", at + 1)));
    assert_eq!(
        sizes(&format!("[speckle.a]\nlike = 'n0'\n{chain}[speckle.n20000]\nsize = 3")),
        [[3, 3]]
    );
}

#[test]
fn draws_reach_both_ends_and_every_alternative() {
    let drawn = sizes(
        "[speckle.a]\nvariants = 200\nsize = [{ between = [2, 5.0] }, { one_of = [9, { one_of = [7, 8] }] }]",
    );
    assert_eq!(BTreeSet::from_iter(drawn.iter().map(|size| size[0])), [2, 3, 4, 5].into());
    assert_eq!(BTreeSet::from_iter(drawn.iter().map(|size| size[1])), [7, 8, 9].into());
    assert_eq!(BTreeSet::from_iter(&drawn).len(), 12, "the two are drawn apart");

    let recipe = Recipe::parse(
        "[drone.a]\nvariants = 9\nloop = false\nsample_rate = 8000\nseconds = { between = [1, 2] }",
    )
    .unwrap();
    let frames =
        BTreeSet::from_iter(recipe.assets().map(|asset| asset.source(8000).unwrap().frames()));
    assert!(
        frames.len() == 9 && frames.iter().all(|frames| (8000..=16_000).contains(frames)),
        "{frames:?}"
    );
}

#[test]
fn a_draw_depends_on_the_seed_and_its_own_key_alone() {
    let plain = "[speckle.a]\nvariants = 6\nsize = { between = [1, 99] }";
    let drawn = sizes(plain);
    assert_eq!(
        drawn,
        sizes(
            "[speckle.b]\nsize = { between = [1, 99] }\n[speckle.a]\ncell = { one_of = [1, 2] }\nlike = 'b'\nvariants = 6"
        )
    );
    let seed = Recipe::parse(plain).unwrap().asset("speckle.a").unwrap().variant(4).seed();
    assert_eq!(
        pictures(&plain.replace("variants = 6", &format!("seed = '{seed}'")), "speckle.a")[0],
        pictures(plain, "speckle.a")[3]
    );
    // Frozen.
    assert_eq!(Vec::from_iter(drawn.iter().map(|size| size[0])), [24, 5, 22, 74, 50, 58]);
}

#[test]
fn faults_in_likes_and_draws_are_each_reported_once_in_place() {
    for (keys, column, words) in [
        ("like = 'speckle.bb'", 8, "speckle.b"),
        ("like = 'planet.b'", 8, "speckle assets"),
        ("like = 'a'", 8, "cycle"),
        ("size = { one_of = [4, 0, 5] }", 23, "16384"),
        ("preset = { one_of = ['red', 'bleu'] }", 29, "blue"),
        ("size = { between = [4, 99999] }", 24, "99999"),
        ("cell = { between = [1.5, 3] }", 21, "whole number"),
        ("size = { between = [9, 4] }", 8, "smaller first"),
        ("size = { between = [4] }", 8, "two numbers"),
        ("size = { one_of = [] }", 8, "nothing"),
        ("variants = { between = [1, 2] }", 12, "whole number"),
        ("sise = 4", 1, "size"),
    ] {
        let error =
            Recipe::parse(&format!("[speckle.a]\n{keys}\n[speckle.b]\nlike = 'a'")).unwrap_err();
        let [fault] = error.diagnostics() else { panic!("{keys}: {error}") };
        assert!(
            fault.line_and_column() == Some((2, column)) && error.to_string().contains(words),
            "{error}"
        );
    }
}

#[test]
fn keep_changes_one_value_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let (path, seed) = (home.path().join("seedkiln.toml"), Seed::from_bits(7));
    let edits = [
        (
            "# é\n[speckle.a]  # rock\nsize   = 8 # px\n\n# next\n[speckle.b]\n",
            "# é\n[speckle.a]  # rock\nsize   = 8 # px\nseed = S\n\n# next\n[speckle.b]\n",
        ),
        (
            "[speckle.'a']\nseed =  0x0000000000000001 # old\nsize = 8\n",
            "[speckle.'a']\nseed =  S # old\nsize = 8\n",
        ),
        (
            "speckle = { a = { size = 8 }, b = {} }\n",
            "speckle = { a = { size = 8, seed = S }, b = {} }\n",
        ),
        ("speckle.a.size = 8\n", "speckle.a.size = 8\nspeckle.a.seed = S\n"),
    ];
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let saves: [Save<'_>; 3] = [&|text| text.into(), &|text| windows(text).into(), &|text| {
        windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect()
    }];
    for ((before, after), save) in edits.iter().flat_map(|edit| saves.map(|save| (edit, save))) {
        fs::write(&path, save(before)).unwrap();
        Recipe::keep(&path, "speckle.a", seed).unwrap();
        let kept = fs::read(&path).unwrap();
        assert!(
            kept == save(&after.replace('S', &format!("\"{seed}\""))),
            "{}",
            String::from_utf8_lossy(&kept)
        );
        assert!(
            Recipe::keep(&path, "speckle.z", seed).is_err() && fs::read(&path).unwrap() == kept
        );
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn keep_finds_a_table_that_only_its_children_open() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("seedkiln.toml"), "[[song.a.voices]]\nnotes = 'C4 q'\n").unwrap();
    let candidate =
        || Recipe::load(home.path()).unwrap().asset("song.a").unwrap().candidate(5).seed();
    let fifth = candidate();
    Recipe::keep(home.path(), "song.a", fifth).unwrap();
    assert_eq!(Recipe::load(home.path()).unwrap().asset("song.a").unwrap().seed(), fifth);
    assert_eq!(candidate(), fifth);
}

#[test]
fn a_game_gets_a_variant_s_settings_as_they_are_baked() {
    let text = "theme.palette = 'dusk'\n[planet.ice]\nvariants = 3\nsize = { between = [8, 60] }";
    for asset in Recipe::parse(text).unwrap().assets() {
        let planet: Planet = asset.settings().unwrap();
        assert_eq!(planet.render(asset.seed()).unwrap(), asset.sheet().unwrap());
        assert!(asset.settings::<Ship>().unwrap_err().to_string().contains("no Ship"));
    }
}

#[test]
fn a_key_that_another_outranks_gets_a_warning_unless_it_was_copied() {
    for (kind, loser, winner) in [
        ("drone", "key = 'D minor'", "chord = 'Am'"),
        ("music", "mood = 'sad'", "sting = 'victory'"),
        ("names", "style = 'elven'", "tongue = 'river'"),
        ("speckle", "preset = 'blue'", "base = 'teal'"),
    ] {
        let warned_lines = |own: &str, model: &str| {
            let text = format!("[{kind}.a]\n{own}\nlike = 'b'\n[{kind}.b]\n{model}");
            let recipe = Recipe::parse(&text).unwrap();
            Vec::from_iter(recipe.warnings().iter().map(|w| w.line_and_column().unwrap().0))
        };
        assert_eq!(warned_lines(loser, winner), [2], "{kind}");
        assert_eq!(warned_lines(&format!("{winner}\n{loser}"), ""), [3], "{kind}");
        assert!(warned_lines(winner, loser).is_empty(), "{kind}");
    }
}
