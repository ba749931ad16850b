//! From a file to the text of an sfxr sound.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{counted, decode_text};
use serde_json::Map;

use super::other_programs;
use super::sfxr_text::SFS_KEY;

/// How a field of a `.sfs` file is stored, little-endian and unpadded.
enum Stored {
    Integer,
    Float,
    /// One byte, which sfxr saves but does not play.
    Flag,
}

/// The fields after the version, each with the version that brought it in.
const FIELDS: [(&str, Stored, u8); 26] = [
    ("wave_type", Stored::Integer, 100),
    ("sound_vol", Stored::Float, 102),
    ("p_base_freq", Stored::Float, 100),
    ("p_freq_limit", Stored::Float, 100),
    ("p_freq_ramp", Stored::Float, 100),
    ("p_freq_dramp", Stored::Float, 101),
    ("p_duty", Stored::Float, 100),
    ("p_duty_ramp", Stored::Float, 100),
    ("p_vib_strength", Stored::Float, 100),
    ("p_vib_speed", Stored::Float, 100),
    ("p_vib_delay", Stored::Float, 100),
    ("p_env_attack", Stored::Float, 100),
    ("p_env_sustain", Stored::Float, 100),
    ("p_env_decay", Stored::Float, 100),
    ("p_env_punch", Stored::Float, 100),
    ("filter_on", Stored::Flag, 100),
    ("p_lpf_resonance", Stored::Float, 100),
    ("p_lpf_freq", Stored::Float, 100),
    ("p_lpf_ramp", Stored::Float, 100),
    ("p_hpf_freq", Stored::Float, 100),
    ("p_hpf_ramp", Stored::Float, 100),
    ("p_pha_offset", Stored::Float, 100),
    ("p_pha_ramp", Stored::Float, 100),
    ("p_repeat_speed", Stored::Float, 100),
    ("p_arp_speed", Stored::Float, 101),
    ("p_arp_mod", Stored::Float, 101),
];

const SAVE_AGAIN: &str = "load it in the program that made it, and save it again or export a WAV";

pub(crate) fn to_text(file: &[u8]) -> Result<String, SettingError> {
    if let Some(error) = other_programs::name_binary(file) {
        return Err(error);
    }
    match *file {
        [version @ 100..=102, 0, 0, 0, ..] => return sfs_as_json(version, file),
        [version @ 103..=110, 0, 0, 0, ..] => {
            let message = format!("this .sfs file has version {version}, from a fork of sfxr");
            return Err(SettingError::new(
                message,
                "export a WAV from that program; versions 100 to 102 are read",
            ));
        }
        _ => {}
    }
    let is_text = |text: &String| !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let text = decode_text(file).ok().filter(is_text).ok_or_else(|| {
        let help = "give a .sfs file, or jsfxr's JSON saved as UTF-8";
        SettingError::new("this is neither an sfxr file nor UTF-8 text", help)
    })?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() {
        return Err(SettingError::new("the file is empty", "save it again"));
    }
    Ok(text)
}

fn sfs_as_json(version: u8, file: &[u8]) -> Result<String, SettingError> {
    let cut_short = || {
        let message = format!("this .sfs file is cut short after {}", counted(file.len(), "byte"));
        SettingError::new(message, SAVE_AGAIN)
    };
    let mut object = Map::from_iter([(SFS_KEY.to_owned(), version.into())]);
    let mut rest = &file[4..];
    for (name, stored, _) in FIELDS.iter().filter(|(.., since)| *since <= version) {
        let size = if matches!(stored, Stored::Flag) { 1 } else { 4 };
        let bytes = rest.split_off(..size).ok_or_else(cut_short)?;
        let value: f64 = match (stored, bytes.try_into()) {
            (Stored::Integer, Ok(bytes)) => i32::from_le_bytes(bytes).into(),
            (Stored::Float, Ok(bytes)) => f32::from_le_bytes(bytes).into(),
            _ => continue,
        };
        if !value.is_finite() {
            return Err(SettingError::new(
                format!("this .sfs file has a damaged {name}"),
                SAVE_AGAIN,
            ));
        }
        object.insert((*name).to_owned(), value.into());
    }
    Ok(serde_json::Value::Object(object).to_string())
}

/// Whether text is meant as a sound, rightly written or not, and not as a file's name.
pub(crate) fn is_sound_text(text: &str) -> bool {
    // A share string has about 120 digits and no dot.
    let is_share_string = text.len() >= 40 && !text.contains(['.', '/', '\\']);
    let has_extension =
        text.rsplit_once('.').is_some_and(|(_, end)| end.chars().all(char::is_alphabetic));
    let is_list = text.matches(',').count() > 3 && !has_extension;
    let is_json = text.starts_with('{') || text.contains("\":");
    text.is_empty()
        || text.contains(['#', '\n'])
        || text.contains("://")
        || is_json
        || is_share_string
        || is_list
}
