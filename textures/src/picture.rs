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

    /// Its further files, such as a tileset or a font's metrics.
    fn companions(&self) -> Vec<Companion<'_>> {
        Vec::new()
    }
}

type Encode<'a> = dyn Fn(Drawn<'_>) -> Result<Vec<u8>, SettingError> + 'a;

/// A file that is saved beside a picture. Not part of the supported API.
#[doc(hidden)]
#[allow(missing_debug_implementations, reason = "it is mostly a function")]
pub struct Companion<'a> {
    /// What follows the picture's name and a dot, such as `tsx`.
    pub ending: &'static str,
    /// What the manifest calls it.
    pub role: &'static str,
    pub encode: Box<Encode<'a>>,
}

impl<'a> Companion<'a> {
    pub(crate) fn new(
        ending: &'static str,
        role: &'static str,
        encode: impl Fn(Drawn<'_>) -> Result<Vec<u8>, SettingError> + 'a,
    ) -> Self {
        Self { ending, role, encode: Box::new(encode) }
    }
}

/// A picture that is being saved as `NAME.png`. Not part of the supported API.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Drawn<'a> {
    pub name: &'a str,
    pub seed: Seed,
    pub sheet: &'a Sheet,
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
