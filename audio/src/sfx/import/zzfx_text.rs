//! Reads a ZzFX list as people paste it.

use seedkiln_core::internal::{check_range, quoted};
use seedkiln_core::{SettingError, Warning};

use super::javascript::{self, List};
use super::sfxr_text::ARRAY_SLOTS;
use crate::comments::without_comments;

/// A name, a default, and the least and most allowed.
type Parameter = (&'static str, f64, f64, f64);

/// In ZzFX's order.
const PARAMETERS: [Parameter; 21] = [
    ("volume", 1.0, -1000.0, 1000.0),
    ("randomness", 0.05, -100.0, 100.0),
    ("frequency", 220.0, -1e6, 1e6),
    ("attack", 0.0, 0.0, 30.0),
    ("sustain", 0.0, 0.0, 30.0),
    ("release", 0.1, 0.0, 30.0),
    ("shape", 0.0, -100.0, 100.0),
    // Below 0 it divides by the wave, and so by zero.
    ("shapeCurve", 1.0, 0.0, 1000.0),
    ("slide", 0.0, -1e5, 1e5),
    ("deltaSlide", 0.0, -1e5, 1e5),
    ("pitchJump", 0.0, -1e6, 1e6),
    ("pitchJumpTime", 0.0, -1000.0, 1000.0),
    ("repeatTime", 0.0, -1000.0, 1000.0),
    ("noise", 0.0, -1e4, 1e4),
    ("modulation", 0.0, -1e6, 1e6),
    ("bitCrush", 0.0, -1000.0, 1000.0),
    ("delay", 0.0, 0.0, 30.0),
    ("sustainVolume", 1.0, -100.0, 100.0),
    ("decay", 0.0, 0.0, 30.0),
    ("tremolo", 0.0, -100.0, 100.0),
    // The cutoff is twice this, and past half the rate the filter is unstable.
    ("filter", 0.0, -11_024.0, 11_024.0),
];

/// The first ZzFX shares only the first three.
const PARAMETERS_OF_2019: [Parameter; 9] = [
    PARAMETERS[0],
    PARAMETERS[1],
    PARAMETERS[2],
    ("length", 1.0, 0.0, 1000.0),
    ("attack", 0.1, 0.0, 100.0),
    ("slide", 0.0, -1e5, 1e5),
    ("noise", 0.0, -1e4, 1e4),
    ("modulation", 0.0, -1e6, 1e6),
    ("modulationPhase", 0.0, -1e4, 1e4),
];

const HELP_FOR_2019: &str = "if it is from the ZzFX of 2019, add // ZzFX 2019 after it; if not, write it as zzfx(...[a, b, c]) with a hole or a tenth number";

pub(super) type Parameters = [f64; 21];

pub(super) enum Sound {
    /// With a warning if it may have been meant as one of 2019.
    Current(Parameters, Option<Warning>),
    Of2019([f64; 9]),
}

pub(super) fn parse(text: &str) -> Result<Sound, SettingError> {
    let code = without_comments(text);
    let list = javascript::list(&code).ok_or_else(|| not_one_sound(text, &code))?;
    let count = list.slots.len();
    // The editor of 2019 wrote a plain call with all nine numbers. Later ones write holes.
    let has_old_form = !list.slots.iter().any(|slot| slot.is_hole())
        && (count == PARAMETERS_OF_2019.len()
            || (4..PARAMETERS_OF_2019.len()).contains(&count) && !list.is_array);
    if has_old_form && has_seed_comment(text) {
        return Ok(Sound::Of2019(values(&list, &PARAMETERS_OF_2019)?));
    }
    let doubt = (has_old_form && suits_2019(&list)).then(|| {
        SettingError::new(
            "these numbers look like the older order, but are read in today's",
            HELP_FOR_2019,
        )
    });
    match (values(&list, &PARAMETERS), doubt) {
        (Ok(values), doubt) => Ok(Sound::Current(values, doubt.map(Warning))),
        (Err(error), Some(_)) => Err(error.with_help(HELP_FOR_2019.to_owned())),
        (Err(error), None) => Err(error),
    }
}

fn values<const N: usize>(
    list: &List<'_>,
    parameters: &[Parameter; N],
) -> Result<[f64; N], SettingError> {
    if let Some(extra) = list.slots.iter().skip(N).find(|slot| !slot.is_hole()) {
        let help = match list.slots.len() {
            ARRAY_SLOTS => "24 numbers are a jsfxr sound, so give them as `sfxr`",
            _ => "ZzFX 1.3 has 21 parameters",
        };
        return Err(extra.error("the list is too long", help));
    }
    let mut values = parameters.map(|(_, default, ..)| default);
    for ((value, slot), &(name, _, min, max)) in values.iter_mut().zip(&list.slots).zip(parameters)
    {
        *value = slot.number(name)?.unwrap_or(*value);
        check_range(value, min, max)
            .map_err(|error| slot.error(format!("{name}: {}", error.message()), error.help()))?;
    }
    Ok(values)
}

/// The editor of 2019 ended each call with the sound's seed, as in `// ZzFX 40417`.
fn has_seed_comment(text: &str) -> bool {
    text.split("//").chain(text.split("/*")).any(|comment| {
        let mut words =
            comment.split(|c: char| c.is_whitespace() || c == '*').filter(|word| !word.is_empty());
        words.next().is_some_and(|word| word.eq_ignore_ascii_case("zzfx"))
            && words.next().is_some_and(|seed| seed.parse::<i64>().is_ok())
    })
}

/// Whether the numbers make sense in the old order, and are odd in today's.
fn suits_2019(list: &List<'_>) -> bool {
    values(list, &PARAMETERS_OF_2019).is_ok_and(
        |[_, _, _, length, attack, slide, noise, _, phase]| {
            // Today these two are a time and the number of a shape.
            let is_odd_today = slide < 0.0 || noise.fract() != 0.0;
            let is_whole_call = !list.is_array && list.slots.len() == PARAMETERS_OF_2019.len();
            length > 0.0
                && attack <= 1.0
                && (is_odd_today || is_whole_call && (0.0..=2.0).contains(&phase))
        },
    )
}

fn not_one_sound(text: &str, code: &str) -> SettingError {
    let packed: String = code.split_whitespace().collect();
    // A song's patterns are lists of channels, which are lists of rows.
    if packed.contains("[[[") || packed.to_lowercase().contains("zzfxm(") {
        let help = "write its notes as a `song`, or paste one of its instruments here";
        return SettingError::new("this is a ZzFXM song, not one ZzFX sound", help);
    }
    let help = "paste one list such as [,,440,,.1], or one call such as zzfx(...[,,440,,.1])";
    SettingError::new(format!("{} is not one ZzFX sound", quoted(text)), help)
}
