//! The macros that declare a kind of sound.

/// Declares a kind of sound: its own settings, then those that all sounds take, and the methods
/// that follow from its `fn plan(&self, seed) -> Result<Plan, SettingError>`.
macro_rules! sound_settings {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $crate::sound_settings::sound_type! { $(#[$attribute])* pub struct $name { $($own)* } }

        impl $name {
            pub(crate) fn checked_plan(
                &self,
                seed: seedkiln_core::Seed,
            ) -> Result<$crate::plan::Plan, seedkiln_core::SettingError> {
                seedkiln_core::internal::Setting::check_setting(self)?;
                self.plan(seed)?.finish(self.effects(), self.loudness)
            }
        }
    };
}
pub(crate) use sound_settings;

/// Like `sound_settings!`, for a type that has its own `checked_plan`, which gives a finished plan.
macro_rules! sound_type {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $crate::effects::settings_with_effects! {
            $(#[$attribute])*
            pub struct $name { $($own)* }
            then {
                /// The loudness to bring the sound to, in LUFS by EBU R128. `auto` is off where
                /// gains are written, and otherwise suits the sound's role.
                loudness: $crate::Loudness = $crate::Loudness::Auto, in -60..=0 "LUFS",
                    from impl Into<$crate::Loudness>;
                /// Frames per second.
                sample_rate: u32 = 44_100, in 8000..=192_000 "Hz";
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

                /// Like `check`, and also says how many samples there would be.
                #[doc(hidden)]
                pub fn check_and_count(&self) -> Result<(Vec<Warning>, u64), SettingError> {
                    let plan = self.checked_plan(Seed::default())?;
                    Ok((plan.warnings, plan.layout.samples()))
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

                /// A source for writing a file, in bounded memory and the least time.
                #[doc(hidden)]
                pub fn file_source(&self, seed: Seed) -> Result<Source, SettingError> {
                    Ok(self.checked_plan(seed)?.into_file_source())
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
pub(crate) use sound_type;
