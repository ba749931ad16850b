//! Reads an sfxr sound: jsfxr's JSON, a share string, a link that ends in one, or a list of numbers.

use seedkiln_core::internal::{check_range, counted, quoted, suggest};
use seedkiln_core::{SettingError, Warning};
use serde_json::{Map, Value};

use super::javascript::{self, List};
use super::other_programs;
use crate::comments::without_comments;

/// The sliders and their defaults, in the order of a share string and of a list.
const SLIDERS: [(&str, f64); 22] = [
    ("p_env_attack", 0.0),
    ("p_env_sustain", 0.3),
    ("p_env_punch", 0.0),
    ("p_env_decay", 0.4),
    ("p_base_freq", 0.3),
    ("p_freq_limit", 0.0),
    ("p_freq_ramp", 0.0),
    ("p_freq_dramp", 0.0),
    ("p_vib_strength", 0.0),
    ("p_vib_speed", 0.0),
    ("p_arp_mod", 0.0),
    ("p_arp_speed", 0.0),
    ("p_duty", 0.0),
    ("p_duty_ramp", 0.0),
    ("p_repeat_speed", 0.0),
    ("p_pha_offset", 0.0),
    ("p_pha_ramp", 0.0),
    ("p_lpf_freq", 1.0),
    ("p_lpf_ramp", 0.0),
    ("p_lpf_resonance", 0.0),
    ("p_hpf_freq", 0.0),
    ("p_hpf_ramp", 0.0),
];

/// jsfxr's own random presets and mutations stray past the sliders' ends.
const SLIDER_REACH: f64 = 3.0;

const SHARE_BYTES: usize = 1 + 4 * SLIDERS.len();

/// A list is the wave, the sliders and the volume.
pub(super) const ARRAY_SLOTS: usize = SLIDERS.len() + 2;

/// Marks the JSON that a `.sfs` file was turned into.
pub(super) const SFS_KEY: &str = "sfs_version";

/// Three programs share the sliders, and play them a little differently.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Program {
    /// jsfxr 1.4.1, at sfxr.me.
    Jsfxr,
    /// The original, which saves `.sfs` files.
    Sfxr,
    /// as3sfxr, and the small jsfxr that js13k games took from it.
    As3sfxr,
}

pub(super) struct Parameters {
    pub(super) program: Program,
    /// Square, saw, sine or noise, from 0.
    pub(super) wave: u8,
    pub(super) sliders: [f64; 22],
    pub(super) volume: f64,
}

struct Unchecked {
    program: Program,
    wave: f64,
    sliders: [f64; 22],
    volume: f64,
}

pub(super) fn parse(text: &str, warnings: &mut Vec<Warning>) -> Result<Parameters, SettingError> {
    let trimmed = text.trim_start_matches('\u{feff}').trim();
    let code = without_comments(text);
    let Unchecked { program, wave, sliders, volume } = if trimmed.starts_with('{') {
        from_json(trimmed, warnings)?
    } else if let Some(sound) = from_share_string(trimmed) {
        sound
    } else if let Some(object) = object_in(&code) {
        from_json(object, warnings)?
    } else if let Some(error) = other_programs::name_link(trimmed) {
        return Err(error);
    } else if let Some(list) = javascript::list(&code).filter(|list| list.slots.len() > 1) {
        from_list(&list)?
    } else {
        let help = "give jsfxr's JSON, its whole share string of about 120 characters, an sfxr.me link, or one list of 24 numbers";
        return Err(SettingError::new(format!("{} is not an sfxr sound", quoted(trimmed)), help));
    };
    let named = |name: &str, error: SettingError| {
        SettingError::new(format!("{name}: {}", error.message()), error.help())
    };
    if ![0.0, 1.0, 2.0, 3.0].contains(&wave) {
        let help = "use 0 (square), 1 (saw), 2 (sine) or 3 (noise)";
        return Err(SettingError::new(format!("wave_type: {wave} is no wave"), help));
    }
    for ((name, _), value) in SLIDERS.iter().zip(&sliders) {
        check_range(value, -SLIDER_REACH, SLIDER_REACH).map_err(|error| named(name, error))?;
    }
    check_range(&volume, 0.0, SLIDER_REACH).map_err(|error| named("sound_vol", error))?;
    Ok(Parameters { program, wave: wave as u8, sliders, volume })
}

/// The braces of `const jump = { ... };`, or of a Markdown code block.
fn object_in(code: &str) -> Option<&str> {
    code.get(code.find('{')?..=code.rfind('}')?)
}

fn from_json(text: &str, warnings: &mut Vec<Warning>) -> Result<Unchecked, SettingError> {
    let help = "copy it again with jsfxr's Serialize button";
    let object: Map<String, Value> = serde_json::from_str(text)
        .map_err(|error| SettingError::new(format!("this is not valid JSON: {error}"), help))?;
    let names = SLIDERS.map(|(name, _)| name);
    // Some versions write p_vib_delay, which none of them plays.
    let is_unknown = |key: &&String| {
        key.starts_with("p_") && *key != "p_vib_delay" && !names.contains(&key.as_str())
    };
    if let Some(key) = object.keys().find(is_unknown) {
        return Err(SettingError::new(
            format!("jsfxr has no slider {}", quoted(key)),
            suggest(key, &names),
        ));
    }
    if !names.iter().chain(&["wave_type"]).any(|name| object.contains_key(*name)) {
        let unknown = || SettingError::new("this JSON holds none of jsfxr's sliders", help);
        return Err(other_programs::name_json(&object).unwrap_or_else(unknown));
    }
    warnings.extend(misspelt_key(&object));
    let number = |name: &str, default: f64| match object.get(name) {
        None => Ok(default),
        // jsfxr's page saves some values as text.
        Some(value) => {
            value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).ok_or_else(|| {
                SettingError::new(
                    format!("{name} is {}, not a number", quoted(&value.to_string())),
                    help,
                )
            })
        }
    };
    let mut sliders = [0.0; 22];
    for (slider, (name, default)) in sliders.iter_mut().zip(SLIDERS) {
        *slider = number(name, default)?;
    }
    Ok(Unchecked {
        program: if object.contains_key(SFS_KEY) { Program::Sfxr } else { Program::Jsfxr },
        wave: number("wave_type", 0.0)?,
        sliders,
        volume: number("sound_vol", 0.5)?,
    })
}

/// jsfxr ignores other keys, and so do we. But `base_freq` or `waveType` was meant to be read.
fn misspelt_key(object: &Map<String, Value>) -> Option<Warning> {
    let letters = |key: &str| key.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let names = SLIDERS.iter().map(|&(name, _)| name).chain(["wave_type", "sound_vol"]);
    names.filter(|name| !object.contains_key(*name)).find_map(|name| {
        let spellings = [letters(name), letters(name.trim_start_matches("p_"))];
        let key = object.keys().find(|key| spellings.contains(&letters(key)))?;
        let help = format!("jsfxr spells it `{name}`; check the other keys too");
        Some(Warning(SettingError::new(format!("the key {} is ignored", quoted(key)), help)))
    })
}

fn from_share_string(text: &str) -> Option<Unchecked> {
    let mut bytes = [0; SHARE_BYTES];
    if bs58::decode(text.rsplit('#').next()?).onto(&mut bytes) != Ok(SHARE_BYTES) {
        return None;
    }
    let floats = bytes[1..].as_chunks::<4>().0;
    let sliders = std::array::from_fn(|at| f32::from_le_bytes(floats[at]).into());
    // A share string has no volume, so jsfxr plays it at its default.
    Some(Unchecked { program: Program::Jsfxr, wave: bytes[0].into(), sliders, volume: 0.5 })
}

/// A hole is 0, whatever the slider's default.
fn from_list(list: &List<'_>) -> Result<Unchecked, SettingError> {
    let Ok([wave, slots @ .., volume]) = <&[_; ARRAY_SLOTS]>::try_from(&list.slots[..]) else {
        return Err(other_programs::name_list(list.slots.len()).unwrap_or_else(|| {
            let message =
                format!("the list has {}, not {ARRAY_SLOTS}", counted(list.slots.len(), "number"));
            SettingError::new(
                message,
                "copy all of it with its commas, or if it is from ZzFX, give it as `zzfx`",
            )
        }));
    };
    let mut sliders = [0.0; 22];
    for ((slider, slot), (name, _)) in sliders.iter_mut().zip(slots).zip(SLIDERS) {
        *slider = slot.number(name)?.unwrap_or(0.0);
    }
    Ok(Unchecked {
        program: Program::As3sfxr,
        wave: wave.number("wave_type")?.unwrap_or(0.0),
        sliders,
        volume: volume.number("sound_vol")?.unwrap_or(0.0),
    })
}
