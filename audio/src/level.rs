//! Finds the gain that brings a sound to its loudness and keeps it within full scale.

use ebur128::{EbuR128, Mode};
use seedkiln_core::{SettingError, Warning};

use crate::dsp::{amplitude, peak};
use crate::source::Layout;

/// Just under -1 dBFS: where a sound that would have clipped is made to peak, leaving room for resampling.
const SAFE_PEAK: f32 = 0.891;

/// EBU R128 measures nothing shorter than this.
pub(crate) const WINDOW_SECONDS: f64 = 0.4;

/// Runs through a whole sound, handing its samples over in pieces.
pub(crate) type Pass<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&[f32]));

/// Where a sound's level comes from. Loudness is in LUFS.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Level {
    AsWritten,
    Asked(f64),
    /// Our own choice, which gives way to the safe peak without a word.
    Role(f64),
}

/// The gain for a sound, and a warning if it is left quieter than was asked.
pub(crate) fn gain(layout: Layout, level: Level, pass: Pass<'_>) -> (f32, Option<Warning>) {
    let (wanted, top) = match level {
        Level::Asked(lufs) | Level::Role(lufs) => gain_for_loudness(layout, lufs, pass),
        Level::AsWritten => {
            let mut top = 0.0;
            pass(&mut |samples| top = peak(samples).max(top));
            (1.0, top)
        }
    };
    if top == 0.0 && level != Level::AsWritten {
        let help = "check its gains, and that its pitches are below half the sample rate";
        return (1.0, Some(Warning(SettingError::new("the sound is silent", help))));
    }
    let safe = SAFE_PEAK / top;
    let message = || {
        let decibels = 20.0 * libm::log10f(wanted / safe);
        format!("the sound would clip, so it was turned down by {decibels:.1} dB")
    };
    let warning = match level {
        Level::Role(_) => return (wanted.min(safe), None),
        _ if top * wanted <= 1.0 => return (wanted, None),
        Level::Asked(_) => SettingError::new(message(), "ask for less").in_key("loudness"),
        Level::AsWritten => SettingError::new(message(), "lower its gain, or set `loudness`"),
    };
    (safe, Some(Warning(warning)))
}

/// Also returns the sound's peak.
fn gain_for_loudness(layout: Layout, target: f64, pass: Pass<'_>) -> (f32, f32) {
    // The meter ignores what is under -70 LUFS, so a new gain can change what it counts. That is
    // worth another pass after a large change, or in a short sound where each window weighs much.
    let is_short = layout.frames < 5 * u64::from(layout.sample_rate);
    let settled_decibels = if is_short { 0.1 } else { 15.0 };
    let (mut gain, mut top) = (1.0, 0.0);
    for _ in 0..4 {
        let mut meter = Meter::new(layout);
        while meter.frames == 0 || meter.wants_another_turn(layout, meter.frames) {
            pass(&mut |samples| {
                top = peak(samples).max(top);
                meter.add(samples, gain);
            });
        }
        match meter.loudness() {
            Some(lufs) => {
                gain *= amplitude(target - lufs) as f32;
                if (target - lufs).abs() < settled_decibels {
                    break;
                }
            }
            None if top > 1e-12 && top * gain < 0.5 => gain = 1.0 / top,
            None => return (1.0, top),
        }
    }
    (gain, top)
}

/// The loudness of a short mono clip in LUFS; `None` if it is silent.
pub(crate) fn loudness(samples: &[f32], sample_rate: u32) -> Option<f64> {
    let mut meter = Meter::new(Layout::new(sample_rate, 1, false));
    meter.add(samples, 1.0);
    meter.loudness()
}

pub(crate) struct Meter {
    meter: EbuR128,
    channels: usize,
    pub(crate) frames: usize,
    window: usize,
}

impl Meter {
    pub(crate) fn new(layout: Layout) -> Self {
        let meter = EbuR128::new(layout.channels.into(), layout.sample_rate, Mode::I);
        Self {
            meter: meter.expect("the rate and channel count have been checked"),
            channels: layout.channels.into(),
            frames: 0,
            // The meter rounds each quarter of its window to whole frames.
            window: (WINDOW_SECONDS * f64::from(layout.sample_rate)) as usize + 4,
        }
    }

    /// A short loop is measured as it is heard, again and again; a short one-shot, with silence.
    pub(crate) fn wants_another_turn(&self, layout: Layout, frames_heard: usize) -> bool {
        layout.loop_start.is_some() && frames_heard < 3 * self.window
    }

    pub(crate) fn add(&mut self, samples: &[f32], gain: f32) {
        for chunk in samples.chunks(1024) {
            let scaled = &mut [0.0; 1024][..chunk.len()];
            scaled.iter_mut().zip(chunk).for_each(|(scaled, sample)| *scaled = sample * gain);
            self.meter.add_frames_f32(scaled).expect("chunks hold whole frames");
        }
        self.frames += samples.len() / self.channels;
    }

    pub(crate) fn loudness(&mut self) -> Option<f64> {
        self.add(&vec![0.0; self.window.saturating_sub(self.frames) * self.channels], 1.0);
        let lufs = self.meter.loudness_global().ok().filter(|lufs| lufs.is_finite())?;
        // The meter uses the platform's maths; rounding hides its last bits.
        Some((lufs * 64.0).round() / 64.0)
    }
}
