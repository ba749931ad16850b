//! Reads a jsfxr sound: JSON, a share string, or a link that ends in one.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{check_range, quoted, suggest};
use serde_json::{Map, Value};

/// The sliders and their defaults, in the order of a share string.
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

pub(super) struct Parameters {
    /// Square, saw, sine or noise, from 0.
    pub(super) wave: u8,
    pub(super) sliders: [f64; 22],
    pub(super) volume: f64,
}

pub(super) fn parse(text: &str) -> Result<Parameters, SettingError> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let (wave, sliders, volume) =
        if text.starts_with('{') { from_json(text)? } else { from_share_string(text)? };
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
    Ok(Parameters { wave: wave as u8, sliders, volume })
}

type Unchecked = (f64, [f64; 22], f64);

fn from_json(text: &str) -> Result<Unchecked, SettingError> {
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
        return Err(SettingError::new("this JSON holds none of jsfxr's sliders", help));
    }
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
    Ok((number("wave_type", 0.0)?, sliders, number("sound_vol", 0.5)?))
}

fn from_share_string(text: &str) -> Result<Unchecked, SettingError> {
    let digits = text.rsplit('#').next().unwrap_or(text);
    let mut bytes = [0; SHARE_BYTES];
    if bs58::decode(digits).onto(&mut bytes) != Ok(SHARE_BYTES) {
        let help =
            "give jsfxr's JSON, its whole share string of about 120 characters, or an sfxr.me link";
        return Err(SettingError::new(format!("{} is not an sfxr sound", quoted(text)), help));
    }
    let floats = bytes[1..].as_chunks::<4>().0;
    // A share string has no volume, so jsfxr plays it at its default.
    Ok((bytes[0].into(), std::array::from_fn(|at| f32::from_le_bytes(floats[at]).into()), 0.5))
}
