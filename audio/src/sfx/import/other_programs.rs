//! Names the files that people take for sfxr's. Their programs have synthesisers of their own.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;
use serde_json::{Map, Value};

/// Bfxr's lists have 32 numbers, and then the names of any locked sliders.
const BFXR_SLOTS: usize = 32;

/// What a file starts with, and what it is.
const RECORDINGS: [(&[u8], &str); 6] = [
    (b"RIFF", "a WAV"),
    (b"OggS", "an Ogg"),
    (b"fLaC", "a FLAC"),
    (b"FORM", "an AIFF"),
    (b"ID3", "an MP3"),
    (b"\xff\xfb", "an MP3"),
];

fn made_by(program: &str) -> SettingError {
    let help = format!(
        "export a WAV from {program} and use that in your game, or make the sound again at sfxr.me"
    );
    SettingError::new(format!("this sound is in {program}'s own format, which is not read"), help)
}

pub(super) fn name_binary(file: &[u8]) -> Option<SettingError> {
    if file.starts_with(b"rFX ") {
        return Some(made_by("rFXGen"));
    }
    let (_, format) = RECORDINGS.iter().find(|(start, _)| file.starts_with(start))?;
    let help =
        "use it in your game as it is, or give the .sfs file or jsfxr's JSON that it was made from";
    Some(SettingError::new(format!("this is {format} recording, not a sound's settings"), help))
}

pub(super) fn name_json(object: &Map<String, Value>) -> Option<SettingError> {
    let has = |key: &str| object.contains_key(key);
    if has("_version") || has("waveform") && has("sampleRate") {
        return Some(made_by("jfxr"));
    }
    if has("synth_type") || has("masterVolume") {
        return Some(made_by("Bfxr"));
    }
    if object.get("properties").is_some_and(|sliders| sliders.get("baseFrequency").is_some()) {
        return Some(made_by("sfxr-qt"));
    }
    let (name, _) = object.iter().find(|(_, sound)| sound.get("wave_type").is_some())?;
    let message = format!("this JSON holds sounds by name, such as {}", quoted(name));
    Some(SettingError::new(message, "give each asset one of them, from its { to its }"))
}

pub(super) fn name_link(text: &str) -> Option<SettingError> {
    let sites = [("bfxr.net", "Bfxr"), ("jfxr.", "jfxr")];
    sites.iter().find(|(site, _)| text.contains(site)).map(|(_, program)| made_by(program))
}

pub(super) fn name_list(slots: usize) -> Option<SettingError> {
    (slots >= BFXR_SLOTS).then(|| made_by("Bfxr"))
}
