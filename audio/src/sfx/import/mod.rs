//! Sounds brought from Frank Force's ZzFX and from Tomas Pettersson's sfxr and its ports.
//!
//! Both are defined at 44,100 Hz, aliasing and all, so they are made there and then resampled.

mod javascript;
mod maths;
mod other_programs;
mod sfxr;
mod sfxr_file;
mod sfxr_text;
mod zzfx;
mod zzfx_2019;
mod zzfx_text;

use seedkiln_core::{Random, SettingError, Warning};

pub(super) use self::sfxr_file::{is_sound_text, to_text};
use self::zzfx_text::Sound;
use crate::Source;
use crate::clip::Clip;
use crate::dsp::resample::{Kernels, Resampler};
use crate::plan::Plan;
use crate::source::Layout;
use crate::synth::BLOCK;

const RATE: u32 = 44_100;

/// Samples at [`RATE`], and what was doubtful in their text.
pub(super) type Imported = (Vec<f32>, Vec<Warning>);

/// `speed` multiplies the pitch.
pub(super) fn zzfx(text: &str, speed: f64, random: &mut Random) -> Result<Imported, SettingError> {
    Ok(match zzfx_text::parse(text)? {
        Sound::Current(values, doubt) => {
            (zzfx::render(&values, speed, random)?, Vec::from_iter(doubt))
        }
        Sound::Of2019(values) => (zzfx_2019::render(values, speed, random), Vec::new()),
    })
}

pub(super) fn sfxr(text: &str, speed: f64, random: &mut Random) -> Result<Imported, SettingError> {
    let mut warnings = Vec::new();
    Ok((sfxr::render(&sfxr_text::parse(text, &mut warnings)?, speed, random), warnings))
}

pub(super) fn plan(samples: Vec<f32>, sample_rate: u32) -> Plan {
    let native = Layout::new(RATE, samples.len() as u64, false);
    let frames = (native.frames * u64::from(sample_rate)).div_ceil(RATE.into());
    Plan::new(Layout::new(sample_rate, frames, false), move || {
        let clip = Clip::new(samples);
        if sample_rate == RATE {
            return clip;
        }
        let mut reader =
            Resampler::new(Source::new(Box::new(clip), native, Vec::new()), Kernels::new());
        let mut resampled = vec![0.0; frames as usize];
        for out in resampled.chunks_mut(BLOCK) {
            let unused = &mut [0.0; BLOCK][..out.len()];
            reader.read(f64::from(RATE) / f64::from(sample_rate), out, unused);
        }
        Clip::new(resampled)
    })
}
