use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln::{Kind, Make, Recipe, Starter};

#[test]
fn each_error_gives_the_place_the_value_and_the_fix() {
    let cases: &[(&str, (usize, usize), &[&str])] = &[
        ("[speckle.a]\nsise = 8", (2, 1), &["sise", "`size`"]),
        ("[spekle.a]", (1, 2), &["spekle", "`speckle`"]),
        ("sead = 1", (1, 1), &["`seed`"]),
        ("[theme]\nkey = 'H'\n[drone.a]\n[drone.b]", (2, 7), &["\"H\"", "D dorian"]),
        ("[output]\nencoding = 'mp3'", (2, 12), &["mp3", "pcm16"]),
        ("[output]\nupscale = 8\n[speckle.a]\nsize = 4000", (2, 11), &["speckle.a", "16384"]),
        ("version = 2\n[hologram.a]", (1, 11), &["update seedkiln"]),
        ("[speckle]\nsize = 8", (2, 1), &["[speckle.NAME]"]),
        ("[speckle]", (1, 2), &["[speckle.NAME]"]),
        ("[speckle.a]\nbase = 'reddish'", (2, 8), &["reddish", "CSS"]),
        ("[speckle.a]\nsize = 4000000", (2, 8), &["4000000", "16384"]),
        ("[speckle.a]\nsize = [4, -4]", (2, 12), &["-4", "16384"]),
        ("[speckle.a]\ncell = 1.5", (2, 8), &["1.5", "whole number"]),
        ("[speckle.a]\nweights = [1, 2, 3, 4, 5]", (2, 11), &["list of 4 numbers"]),
        ("[speckle.a]\nvariants = 0", (2, 12), &["1 to 100000"]),
        ("[names.a]\nvariants = 60000\n[names.b]\nvariants = 60000", (3, 8), &["100000"]),
        ("[names.a]\ncount = 99999999999", (2, 9), &["10000000"]),
        ("[drone.a]\nseconds = nan", (2, 11), &["seconds", "3600"]),
        ("[drone.a]\nloop = 'yes'", (2, 8), &["yes", "true or false"]),
        ("[drone.a]\nseed = 1.5", (2, 8), &["text or a whole number"]),
        ("[song.a]", (1, 7), &["voices"]),
        ("[song.a.voices]\nnotes = 'C4 q'", (1, 1), &["[[song.NAME.voices]]"]),
        ("[[song.a.voices]]\nnotes = 'C4 q'\nwav = 'sine'", (3, 1), &["`wave`"]),
        ("[[song.a.voices]]\nnotes = 'C4 q'\nwave = 'saw'", (3, 8), &["`sawtooth`"]),
        ("[[song.a.voices]]\nnotes = '''\nC♯4 q, C4 q\nD4 q, C q, C4 x'''", (4, 15), &["\"x\""]),
        ("[[song.a.voices]]\nnotes = [\"C4 q\", \"C4\\tq, X9 q\"]", (2, 26), &["X9"]),
        ("[speckle.'../a']", (1, 10), &["../a", "ASCII"]),
        ("[speckle.Con]", (1, 10), &["Windows"]),
        ("[drone.Theme]\n[drone.theme]", (2, 8), &["drone.Theme", "drone.theme"]),
        ("[speckle.a]\nvariants = 2\n[speckle.a-2]", (3, 10), &["textures/a-2.png"]),
        ("seed = “a”", (1, 8), &["curly quotes"]),
        ("[drone.a]\ngain = 0,5", (2, 9), &["decimal point"]),
    ];
    for (recipe, place, words) in cases {
        let error = Recipe::parse(recipe).unwrap_err();
        assert_eq!(error.diagnostics().len(), 1, "{error}");
        let only = &error.diagnostics()[0];
        assert_eq!(only.line_and_column(), Some(*place), "{error}");
        assert!(
            error.to_string().contains(&format!("seedkiln.toml:{}:{}", place.0, place.1)),
            "{error}"
        );
        let said = format!("{} {}", only.message(), only.help());
        assert!(words.iter().all(|word| said.contains(word)), "{error}");
    }
}

#[test]
fn every_error_is_reported_in_one_run_and_in_order() {
    let recipe =
        "[speckle.z]\nsize = 0\ncell = 'x'\nbse = 1\n[drone.a]\ngain = -1\n[theme]\nkey = 3";
    let error = Recipe::parse(recipe).unwrap_err();
    let lines: Vec<usize> =
        error.diagnostics().iter().map(|d| d.line_and_column().unwrap().0).collect();
    assert_eq!(lines, [2, 3, 4, 6, 8]);
}

#[test]
fn a_warning_points_at_its_note() {
    let recipe =
        Recipe::parse("[song.a]\ndialect = 'tinymusic'\nvoices = [{ notes = 'C4 q, B#3 q' }]")
            .unwrap();
    assert_eq!(recipe.warnings()[0].line_and_column(), Some((3, 28)));
}

#[test]
fn size_and_depth_are_limited() {
    let refusal = |recipe: String| Recipe::parse(&recipe).unwrap_err().to_string();
    assert!(refusal("#".repeat(9 << 20)).contains("8 MiB"));
    for depth in [40, 100_000] {
        assert!(
            refusal(format!("a = {}{}", "[".repeat(depth), "]".repeat(depth)))
                .contains("32 levels")
        );
        assert!(refusal(format!("[{}a]", "a.".repeat(depth))).contains("32 levels"));
    }
}

fn any_value() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        r"-?[1-9][0-9]{0,2}(\.[0-9])?|0|1e[0-9]{1,3}|nan|-inf|true|0x[0-9a-f]{16}|9[0-9]{25}|2026-01-01",
        r"'(C4 q|sine|Am|red|classic|[\PC&&[^']]{0,6})'",
    ];
    leaf.prop_recursive(3, 12, 4, |inner| {
        let keys = "(notes|wave|bass|db|real|offset|x)";
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5)
                .prop_map(|items| format!("[{}]", items.join(","))),
            (keys, inner).prop_map(|(key, value)| format!("{{ {key} = {value} }}")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_damaged_recipe_is_read_or_refused_with_a_place(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, r#"[\PC\n\t\r\x00]{0,2}|[\[\]{}"'=.,#\n]{1,2}"#), 1..4)
    ) {
        let mut text: Vec<char> = Starter::Space.text().chars().collect();
        for (at, cut, insert) in edits {
            let at = at.index(text.len());
            text.splice(at..(at + cut).min(text.len()), insert.chars());
        }
        if let Err(error) = Recipe::parse(&String::from_iter(text)) {
            prop_assert!(error.to_string().contains("seedkiln.toml:"), "{}", error);
        }
    }

    #[test]
    fn any_value_for_any_key_is_read_or_refused_with_help(
        kind in prop::sample::select(Vec::from_iter(Kind::all())), key: prop::sample::Index, value in any_value()
    ) {
        let keys = kind.keys();
        let key = key.get(&keys).name().split('.').next().unwrap();
        if let Err(error) = Recipe::parse(&format!("[{}.a]\n{key} = {value}", kind.name())) {
            prop_assert!(error.diagnostics().iter().all(|d| !d.help().is_empty()), "{}", error);
        }
        // The unknown key stops it after reading, before anything long is made.
        let error = Make::new(kind).set(key, &value).set("zz", "").to_bytes().unwrap_err();
        prop_assert!(error.to_string().contains("zz"));
    }
}
