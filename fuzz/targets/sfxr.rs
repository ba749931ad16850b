//! sfxr files: `.sfs`, jsfxr's JSON, lists, share strings and links. An input that starts with a
//! wave's number is the bytes of a share string, since a change to one base 58 digit alters every slider.

#![no_main]

use seedkiln::Sfx;
use seedkiln_fuzz::{accepted, check_import};
use serde_json::Value;

/// A wave, then 22 sliders of 4 bytes each.
const SHARE_BYTES: usize = 89;
/// Each stage's key in JSON, and its slider in a share string.
const STAGES: [(&str, usize); 3] = [("p_env_attack", 0), ("p_env_sustain", 1), ("p_env_decay", 3)];
/// The settings of a stage that are accepted, but last over half a second.
const LONG_STAGE: std::ops::RangeInclusive<f64> = 0.5..=3.0;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = match input {
        [0..=3, ..] => Some(share_string(input)),
        _ => accepted(Sfx::sfxr_text(input)),
    };
    let Some(text) = text else { return };
    if !stages(&text).iter().any(|stage| LONG_STAGE.contains(&stage.abs())) {
        check_import(&Sfx::default().sfxr(text));
    }
});

fn share_string(start: &[u8]) -> String {
    let mut bytes = start.to_vec();
    bytes.resize(SHARE_BYTES, 0);
    bs58::encode(bytes).into_string()
}

/// The envelope's stages, as far as they can be read. Even checking a sound renders it.
fn stages(text: &str) -> Vec<f64> {
    if let Ok(json) = serde_json::from_str::<Value>(text) {
        let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        return STAGES.iter().filter_map(|(key, _)| number(&json[key])).collect();
    }
    let mut bytes = [0; SHARE_BYTES];
    match bs58::decode(text.trim().rsplit('#').next().unwrap_or(text)).onto(&mut bytes) {
        Ok(SHARE_BYTES) => {
            let sliders = bytes[1..].as_chunks::<4>().0;
            STAGES.iter().map(|&(_, at)| f32::from_le_bytes(sliders[at]).into()).collect()
        }
        _ => {
            // In a list, the sliders follow the wave.
            let slots = Vec::from_iter(text.split(',').skip(1));
            STAGES.iter().filter_map(|&(_, at)| slots.get(at)?.trim().parse().ok()).collect()
        }
    }
}
