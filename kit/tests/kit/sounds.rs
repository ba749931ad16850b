//! Sounds that come from files, and that leave as MIDI or as a recipe.

use std::fs;

use seedkiln::{Kind, Make, Recipe};

fn make(kind: &str) -> Make {
    Make::new(Kind::named(kind).unwrap())
}

/// The frames of an effect whose `sfxr` names a file of these bytes, or the error.
fn frames_of(name: &str, bytes: &[u8]) -> Result<u64, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    fs::write(folder.path().join("a.toml"), format!("[sfx.a]\nsfxr = '{name}'")).unwrap();
    let sound = Recipe::load(folder.path().join("a.toml"))
        .and_then(|recipe| recipe.asset("sfx.a")?.sound());
    sound.map(|sound| sound.frames()).map_err(|error| error.to_string())
}

#[test]
fn an_sfxr_file_is_read_or_named() {
    let mut sfs = [0; 105];
    sfs[0] = 102;
    // Volume, pitch, sustain, decay and the low-pass cutoff.
    for (at, value) in [(8, 0.5f32), (12, 0.4), (52, 0.25), (56, 0.125), (69, 1.0)] {
        sfs[at..at + 4].copy_from_slice(&value.to_le_bytes());
    }
    assert_eq!(frames_of("jump.sfs", &sfs), Ok(6250 + 1562 + 2));
    let json = "\u{feff}// jump\r\n{\"p_env_sustain\": 0.25, \"p_env_decay\": 0.125}";
    let utf16 = Vec::from_iter(json.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(frames_of("jump.json", &utf16), Ok(7814));
    for (name, bytes, words) in [
        ("a.jfxr", &br#"{"_version": 1, "frequency": 900}"#[..], "WAV from jfxr"),
        ("a.rfx", b"rFX \xc8\0\x60\0", "WAV from rFXGen"),
        ("a.wav", b"RIFF\x24\0\0\0WAVE", "WAV recording"),
    ] {
        let error = frames_of(name, bytes).unwrap_err();
        assert!(error.contains(words) && error.contains(name), "{error}");
    }
}

#[test]
fn a_list_of_24_numbers_is_no_file_name() {
    let recipe = Recipe::parse("[sfx.a]\nsfxr = '[0,,0.25,,0.125,0.4,,,,,,,,,,,,,1,,,,,0.5]'");
    assert_eq!(recipe.unwrap().asset("sfx.a").unwrap().sound().unwrap().frames(), 7826);
}

#[test]
fn a_javascript_comment_is_named() {
    for notes in [
        "[\n'D4 q',\n// bar 2\n'A4 q']",
        "['D4 q', // it's D\n]",
        "[/* a */ 'D4 q']",
        "'D4 q' // D",
    ] {
        let error = Recipe::parse(&format!("[[song.a.voices]]\nnotes = {notes}")).unwrap_err();
        assert!(error.to_string().contains("comments start with `#`"), "{error}");
    }
    let link = Recipe::parse("[sfx.a]\nsfxr = https://sfxr.me/#abc").unwrap_err();
    assert!(!link.to_string().contains("comments"), "{link}");
}

#[test]
fn a_song_is_written_as_midi() {
    let folder = tempfile::tempdir().unwrap();
    make("song").set("voices", "[{ notes = 'A4 q' }]").save(folder.path().join("a.mid")).unwrap();
    let file = fs::read(folder.path().join("a.mid")).unwrap();
    let note_on = [0x90, 69];
    assert!(file.starts_with(b"MThd") && file.windows(2).any(|bytes| bytes == note_on));
}

#[test]
fn an_exported_recipe_has_short_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("piece.toml");
    for mood in ["calm", "mysterious", "sad", "tense", "heroic", "playful", "combat"] {
        for style in ["ambient", "chiptune", "synthwave", "folk"] {
            make("music")
                .set("mood", mood)
                .set("style", style)
                .set("seconds", "1")
                .save(&path)
                .unwrap();
            for line in fs::read_to_string(&path).unwrap().lines() {
                let value = line.split_once(" = ").map_or("", |(_, value)| value);
                assert!(value.parse::<f64>().is_err() || value.len() < 7, "{mood} {style}: {line}");
            }
            fs::remove_file(&path).unwrap();
        }
    }
}

#[test]
#[cfg(feature = "ogg")]
fn an_ogg_takes_its_quality_from_its_own_key_or_the_output() {
    let ogg = |output: &str, own: &str| {
        let text = format!("[output]\nencoding = 'ogg'\n{output}\n[sfx.explosion]\n{own}");
        let asset = Recipe::parse(&text).unwrap().asset("sfx.explosion").unwrap();
        (asset.encode().unwrap().files.remove(0).bytes, asset.sound().unwrap())
    };
    let ((usual, sound), (small, _)) = (ogg("", ""), ogg("quality = 0", ""));
    assert!(usual == sound.to_ogg().unwrap());
    assert!(small.len() < usual.len());
    assert!(ogg("quality = 10", "quality = 0").0 == small);
    assert!(Recipe::parse("output.quality = 11").unwrap_err().to_string().contains("10"));
}
