//! The step between checked settings and samples, which every kind of sound shares.

use seedkiln_core::{SettingError, Warning};

use crate::level::Meter;
use crate::source::Layout;
use crate::synth::{BLOCK, SILENCE, Synth};
use crate::{Sound, Source};

pub(crate) const LONGEST_SECONDS: f64 = 3600.0;

/// What a WAV file's 32-bit sizes can describe, less room for its headers.
const MOST_BYTES: u64 = (1 << 32) - 1024;

/// A checked sound that has not been built yet.
pub(crate) struct Plan {
    pub(crate) layout: Layout,
    /// Frames from a loop's end that still ring at its start.
    pub(crate) ring_frames: u64,
    pub(crate) warnings: Vec<Warning>,
    /// Does the costly setting up, which a mere check can leave out.
    pub(crate) build: Box<dyn FnOnce() -> Box<dyn Synth>>,
}

impl Plan {
    pub(crate) fn within_limits(self) -> Result<Self, SettingError> {
        if self.layout.samples() * size_of::<f32>() as u64 <= MOST_BYTES {
            return Ok(self);
        }
        let help = "a sound is at most 4 GiB, so shorten it or lower `sample_rate`";
        Err(SettingError::new("the sound is too large", help))
    }

    pub(crate) fn into_source(self) -> Source {
        let (mut source, peak_bound) = self.start();
        if peak_bound.is_none_or(|peak| peak > 1.0) {
            let mut meter = Meter::default();
            source.clone().for_each_chunk(|samples| meter.add(samples));
            let (gain, warning) = meter.gain();
            source.set_level(gain, warning);
        }
        source
    }

    pub(crate) fn into_sound(self) -> Sound {
        let (mut source, peak_bound) = self.start();
        let mut samples = vec![0.0; source.layout().samples() as usize];
        source.fill(&mut samples);
        if peak_bound.is_none_or(|peak| peak > 1.0) {
            let mut meter = Meter::default();
            meter.add(&samples);
            let (gain, warning) = meter.gain();
            samples.iter_mut().for_each(|sample| *sample *= gain);
            source.set_level(gain, warning);
        }
        Sound::new(source.layout(), samples, source.warnings().to_vec())
    }

    /// The sound at its first frame and its own level.
    fn start(self) -> (Source, Option<f64>) {
        let mut synth = (self.build)();
        if self.layout.loop_start == Some(0) {
            // Begin as if the loop had been playing already, so that its tails wrap round.
            let warm_up = self.ring_frames.next_multiple_of(BLOCK as u64);
            synth.skip(warm_up.max(1).next_multiple_of(self.layout.frames) - warm_up);
            for _ in 0..warm_up / BLOCK as u64 {
                synth.render(&mut { SILENCE });
            }
        }
        let peak_bound = synth.peak_bound();
        (Source::new(synth, self.layout, self.warnings), peak_bound)
    }
}

/// Declares a kind of sound: its own settings, then those that all sounds take, and the methods
/// that follow from its `fn plan(&self, seed) -> Result<Plan, SettingError>`.
macro_rules! sound_settings {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        seedkiln_core::settings! {
            $(#[$attribute])*
            pub struct $name {
                $($own)*
                /// Frames per second.
                sample_rate: u32 = 44_100, in 8000..=192_000;
            }
        }

        const _: () = {
            use seedkiln_core::{Generator, Seed, SettingError, Warning};
            use $crate::{Sound, Source};

            impl $name {
                /// Checks the settings without making sound.
                pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
                    Ok(self.checked_plan(Seed::default())?.warnings)
                }

                /// Makes the whole sound. For a loop, that is one time round.
                pub fn render(&self, seed: Seed) -> Result<Sound, SettingError> {
                    Ok(self.checked_plan(seed)?.into_sound())
                }

                /// Makes a source of the same samples as [`render`](Self::render), which holds
                /// none of them. Call this off the audio thread: it allocates, and may run through
                /// the sound once to find its level.
                pub fn source(&self, seed: Seed) -> Result<Source, SettingError> {
                    Ok(self.checked_plan(seed)?.into_source())
                }

                fn checked_plan(&self, seed: Seed) -> Result<$crate::plan::Plan, SettingError> {
                    seedkiln_core::internal::Setting::check_setting(self)?;
                    self.plan(seed)?.within_limits()
                }
            }

            impl Generator for $name {
                type Output = Sound;

                fn generate(&self, seed: Seed) -> Result<Sound, SettingError> {
                    self.render(seed)
                }

                fn bytes(sound: &Sound) -> usize {
                    size_of_val(sound.samples())
                }
            }
        };
    };
}
pub(crate) use sound_settings;
