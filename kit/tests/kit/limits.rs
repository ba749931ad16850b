//! Work that is inside each key's range, but absurd in product, is refused when it is read.

use seedkiln::Recipe;

fn refusal(recipe: &str) -> String {
    let error = Recipe::parse(recipe).err().unwrap_or_else(|| panic!("accepted: {recipe:.200}"));
    assert!(error.diagnostics()[0].line_and_column().is_some(), "{error}");
    error.to_string()
}

/// A song of that many copies of a voice, each of which plays a bar of four beats over and over.
fn song(voices: usize, voice: &str, bar: &str, minutes: usize) -> String {
    let (order, notes) = ("a ".repeat(minutes), format!("{bar} | ").repeat(30));
    let voice = format!("[[song.a.voices]]\n{voice}\npatterns.a = '{notes}'\n");
    format!("[song.a]\ntempo = 120\norder = '{order}'\n{}", voice.repeat(voices))
}

#[test]
fn an_hour_of_a_million_notes_is_refused() {
    let bar = "C4 s, ".repeat(15) + "C4 s";
    assert!(refusal(&song(35, "", &bar, 60)).contains("too many notes"));
}

#[test]
fn a_sound_is_refused_by_its_length_times_its_voices_and_effects() {
    for (voices, voice, bar) in [
        (200, "wave = 'sawtooth'", "C3 w"),
        (20, "instrument = 'pad'", "C3+E3+G3+B3 w"),
        (20, "reverb = 0.5", "C3 w"),
    ] {
        let said = refusal(&song(voices, voice, bar, 59));
        assert!(
            said.contains("hours of one plain voice") && said.contains("fewer voices"),
            "{said}"
        );
        // Either factor alone is fine.
        Recipe::parse(&song(voices, voice, bar, 2)).unwrap();
        Recipe::parse(&song(2, voice, bar, 59)).unwrap();
    }
}

#[test]
fn the_longest_music_is_accepted_in_every_mood_and_style() {
    // The fastest mood is the most work for any style.
    let moods = seedkiln::Mood::ALL.iter().map(|mood| format!("mood = '{mood}'"));
    let styles =
        seedkiln::MusicStyle::ALL.iter().map(|style| format!("mood = 'boss', style = '{style}'"));
    for keys in moods.chain(styles) {
        Recipe::parse(&format!("music.a = {{ {keys}, seconds = 1800, sample_rate = 48000 }}"))
            .unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn a_recipe_is_refused_by_its_variants_times_their_size() {
    for keys in [
        "speckle.big = { size = 16384, variants = N }",
        "speckle.big = { size = { one_of = [8, 16384] }, variants = N }",
        "speckle.big = { size = { between = [8, 16384] }, variants = N }",
        "planet.big = { size = 256, frames = 64, upscale = 4, variants = N }",
        "drone.big = { seconds = 3600, variants = N }",
        "names.big = { count = 10000000, variants = N }",
    ] {
        let recipe = |variants| format!("icon.small = {{}}\n{}", keys.replace('N', variants));
        let said = refusal(&recipe("1000"));
        assert!(said.contains("64 GiB") && said.contains("seedkiln.toml:2:"), "{said}");
        Recipe::parse(&recipe("4")).unwrap();
    }
}

#[test]
fn further_pictures_count_toward_an_asset_s_pixels() {
    let planet = "[planet.a]\nsize = 1024\nframes = 256\n";
    Recipe::parse(planet).unwrap();
    for key in ["normal_map", "flat_map"] {
        assert!(refusal(&format!("{planet}{key} = true")).contains("268435456"));
    }
    // Drawing these would take gigabytes.
    let atlas = "speckle.a = { size = 16000, variants = 9 }\natlas.all.assets = ['speckle.*']";
    let error = Recipe::parse(atlas).unwrap().asset("atlas.all").unwrap().pages().unwrap_err();
    assert!(error.to_string().contains("several atlases"));
}
