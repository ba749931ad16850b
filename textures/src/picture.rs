//! What the kit needs to know of every generator that draws.

use seedkiln_core::{Seed, SettingError, Warning};

use crate::Sheet;

/// Settings that draw a sheet. Not part of the supported API.
#[doc(hidden)]
pub trait Picture {
    /// Checks the settings without drawing.
    fn check_picture(&self) -> Result<Vec<Warning>, SettingError>;

    /// Draws the picture.
    fn draw_picture(&self, seed: Seed) -> Result<Sheet, SettingError>;

    /// Whether the sheet will have frames or facts that call for a JSON file.
    fn has_json(&self) -> bool;

    /// How many pixels the sheet will have, without its parts, if the settings are sound.
    fn pixels(&self) -> u64;

    /// The names of the parts that the sheet will have, in order.
    fn parts(&self) -> Vec<String>;

    /// The extension and role of a further file that is no picture, if there is one.
    fn companion(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// That file's bytes, for a sheet that is saved as `NAME.png`.
    fn companion_bytes(&self, _name: &str) -> Result<Vec<u8>, SettingError> {
        Ok(Vec::new())
    }
}

/// Makes a settings type a [`Picture`] and a cache's `Generator`, from its `check` and `render`.
macro_rules! picture {
    ($name:ty, |$settings:pat_param| { pixels: $pixels:expr, json: $json:expr, parts: $parts:expr $(,)? } $($method:item)*) => {
        impl seedkiln_core::Generator for $name {
            type Output = $crate::Sheet;

            fn generate(
                &self,
                seed: seedkiln_core::Seed,
            ) -> Result<$crate::Sheet, seedkiln_core::SettingError> {
                self.render(seed)
            }

            fn bytes(sheet: &$crate::Sheet) -> usize {
                sheet.bytes()
            }
        }

        #[allow(unused_variables, reason = "for some kinds an answer is fixed")]
        impl $crate::Picture for $name {
            fn check_picture(
                &self,
            ) -> Result<Vec<seedkiln_core::Warning>, seedkiln_core::SettingError> {
                self.check()
            }

            fn draw_picture(
                &self,
                seed: seedkiln_core::Seed,
            ) -> Result<$crate::Sheet, seedkiln_core::SettingError> {
                self.render(seed)
            }

            fn has_json(&self) -> bool {
                let $settings = self;
                $json
            }

            fn pixels(&self) -> u64 {
                let $settings = self;
                $pixels
            }

            fn parts(&self) -> Vec<String> {
                let $settings = self;
                $parts.into_iter().map(String::from).collect()
            }

            $($method)*
        }
    };
}
pub(crate) use picture;
