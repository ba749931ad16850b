//! Finds the gain that brings a sound to its loudness and keeps it within full scale.

use ebur128::{EbuR128, Mode};
use seedkiln_core::{SettingError, Warning};

use crate::dsp::{amplitude, peak};
use crate::limiting::Limiting;
use crate::source::Layout;

/// Just under -1 dBFS: where a sound that would have clipped is made to peak, leaving room for resampling.
const SAFE_PEAK: f32 = 0.891;

/// A peak up to this far over full scale is limited: 6 dB.
const MOST_LIMITING: f32 = 2.0;

/// EBU R128 measures nothing shorter than this.
pub(crate) const WINDOW_SECONDS: f64 = 0.4;

/// The most times that a sound's loudness is measured in search of its gain.
const MOST_READINGS: u32 = 4;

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

/// What brings a sound to its level.
#[derive(Clone)]
pub(crate) struct Gain {
    pub(crate) overall: f32,
    pub(crate) limiting: Option<Limiting>,
}

impl From<f32> for Gain {
    fn from(overall: f32) -> Self {
        Self { overall, limiting: None }
    }
}

/// The gain for a sound, and a warning if it is left quieter than was asked. If it `may_limit`, a
/// few tall peaks are turned down rather than all of it.
pub(crate) fn gain(
    layout: Layout,
    level: Level,
    may_limit: bool,
    pass: Pass<'_>,
) -> (Gain, Option<Warning>) {
    let mut search = GainSearch::new(layout, level);
    let mut peaks =
        (may_limit && matches!(level, Level::Asked(_))).then(|| Limiting::peaks(layout)).flatten();
    loop {
        pass(&mut |samples| {
            search.add(samples);
            peaks.iter_mut().for_each(|peaks| peaks.add(samples));
        });
        if search.is_settled() {
            break;
        }
    }
    let GainSearch { gain: wanted, top, .. } = search;
    let Some(peaks) = peaks.filter(|_| wanted * top > 1.0) else {
        let (overall, warning) = within_full_scale(level, wanted, top);
        return (overall.into(), warning);
    };
    let (overall, warning) = within_full_scale(level, wanted, top / MOST_LIMITING);
    (Gain { overall, limiting: Some(Limiting::new(layout, &peaks, SAFE_PEAK / overall)) }, warning)
}

/// The same search, for a caller that runs through the sound at its own pace.
pub(crate) struct GainSearch {
    layout: Layout,
    level: Level,
    /// `None` if only the peak matters.
    meter: Option<Meter>,
    gain: f32,
    top: f32,
    readings: u32,
}

impl GainSearch {
    pub(crate) fn new(layout: Layout, level: Level) -> Self {
        let meter = (level != Level::AsWritten).then(|| Meter::new(layout));
        Self { layout, level, meter, gain: 1.0, top: 0.0, readings: 0 }
    }

    pub(crate) fn add(&mut self, samples: &[f32]) {
        self.top = peak(samples).max(self.top);
        if let Some(meter) = &mut self.meter {
            meter.add(samples, self.gain);
        }
    }

    /// Call this after the sound's last sample. `None` asks for the whole sound again.
    pub(crate) fn end_pass(&mut self) -> Option<(f32, Option<Warning>)> {
        self.is_settled().then(|| within_full_scale(self.level, self.gain, self.top))
    }

    fn is_settled(&mut self) -> bool {
        let (Some(meter), Level::Asked(target) | Level::Role(target)) =
            (&mut self.meter, self.level)
        else {
            return true;
        };
        if meter.frames == 0 || meter.wants_another_turn(self.layout, meter.frames) {
            return false;
        }
        // The meter ignores what is under -70 LUFS, so a new gain can change what it counts. That is
        // worth another pass after a large change, or in a short sound where each window weighs much.
        let is_short = self.layout.frames < 5 * u64::from(self.layout.sample_rate);
        let settled_decibels = if is_short { 0.1 } else { 15.0 };
        let is_near;
        (self.gain, is_near) = match meter.loudness() {
            Some(lufs) => (
                self.gain * amplitude(target - lufs) as f32,
                (target - lufs).abs() < settled_decibels,
            ),
            None if self.top > 1e-12 && self.top * self.gain < 0.5 => (1.0 / self.top, false),
            None => (1.0, true),
        };
        self.readings += 1;
        if is_near || self.readings == MOST_READINGS {
            return true;
        }
        *meter = Meter::new(self.layout);
        false
    }
}

/// Holds back the `wanted` gain of a sound that peaks at `top`.
fn within_full_scale(level: Level, wanted: f32, top: f32) -> (f32, Option<Warning>) {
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
