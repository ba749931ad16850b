//! Sound effects: by name, from layers, or imported.

mod import;
mod presets;
mod shaping;

use seedkiln_core::{Seed, SettingError, Warning, words};

pub use self::presets::{SfxMaterial, SfxType};
use crate::clip::Clip;
use crate::plan::Plan;
use crate::sound_settings::sound_settings;
use crate::source::Layout;
use crate::{Key, Layer, layer};

const MOST_LAYERS: usize = 32;
const LONGEST_SECONDS: f64 = 60.0;

/// The most seconds that all of a sound's hits may add up to.
const MOST_SOUNDING_SECONDS: f64 = 600.0;

/// The loudness of a sound of the user's own layers, in LUFS.
const OWN_LAYERS_LUFS: f64 = -21.0;

words! {
    /// The character of a sound effect.
    pub enum SfxStyle: "a style" {
        /// Made of resonances and shaped noise.
        Natural = "natural",
        /// The same gestures on an old console's pulse, triangle and noise.
        Retro = "retro",
    }
}

sound_settings! {
    /// A sound effect: a ready-made type that the seed varies, your own layers, or a sound brought
    /// from ZzFX or sfxr.
    pub struct Sfx {
        /// What it is the sound of. In a recipe, an asset named after a type needs none.
        kind as "type": Option<SfxType> = None, from SfxType, is main;
        /// Your own parts, alone or on top of a type's.
        layers: Vec<Layer> = Vec::new(), from impl Into<Vec<Layer>>;
        /// A ZzFX sound: its list of numbers, or the whole call as it is copied.
        zzfx: String = String::new(), from impl Into<String>;
        /// An sfxr sound: JSON, a share string, an sfxr.me link or a list of 24 numbers. In a recipe,
        /// also a file of one, or a `.sfs` file.
        sfxr: String = String::new(), from impl Into<String>, file "sfxr";
        /// What a `footstep`, `land`, `hit` or `break` strikes.
        material: Option<SfxMaterial> = None, from SfxMaterial, is main;
        /// Its character.
        style: SfxStyle = SfxStyle::Natural, is main;
        /// Semitones up or down.
        pitch: f64 = 0.0, in -24..=24 "semitones", is main;
        /// How many times as long.
        length: f64 = 1.0, in 0.25..=4, is main;
        /// From dull to bright.
        brightness: f64 = 0.5, in 0..=1, is main;
        /// The key that tonal types are in. If not given, the seed picks one.
        key: Option<Key> = None, from Key;
        /// Above 0, the same sound played slightly differently, so that repeats do not grate.
        take: u32 = 0, in 0..=1_000_000;
    }
}

impl Sfx {
    /// A sound of this type, otherwise with the default settings.
    pub fn new(kind: SfxType) -> Self {
        Self::default().kind(kind)
    }

    /// Turns a file's bytes into text for [`sfxr`](Self::sfxr). It reads sfxr's binary `.sfs` files
    /// as well as text, and its error names the formats of related programs.
    pub fn sfxr_text(file: &[u8]) -> Result<String, SettingError> {
        import::to_text(file)
    }

    /// Whether a recipe's `sfxr` is the sound itself, and not a file's name.
    #[doc(hidden)]
    pub fn is_sfxr_text(text: &str) -> bool {
        import::is_sound_text(text)
    }

    fn plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        let given = [
            ("type", self.kind.is_some()),
            ("layers", self.kind.is_none() && !self.layers.is_empty()),
            ("zzfx", !self.zzfx.is_empty()),
            ("sfxr", !self.sfxr.is_empty()),
        ];
        let take_seed = seed.child("take").nth(self.take.into());
        let mut plan = match crate::plan::only_one_of(&given)? {
            Some("zzfx" | "sfxr") => self.imported(take_seed),
            Some(_) => self.layered(seed, take_seed),
            None => {
                let help = format!(
                    "give `layers`, `zzfx`, `sfxr` or a `type`: {}",
                    SfxType::WORDS.join(", ")
                );
                Err(SettingError::new("nothing says what the sound is", help))
            }
        }?;
        if self.material.is_some() && !self.kind.is_some_and(SfxType::takes_material) {
            let message = "only `footstep`, `land`, `hit` and `break` have a material";
            plan.warnings.push(Warning(SettingError::new(message, "remove it").in_key("material")));
        }
        Ok(plan)
    }

    fn layered(&self, seed: Seed, take_seed: Seed) -> Result<Plan, SettingError> {
        if self.layers.len() > MOST_LAYERS {
            let message = format!("there are {} layers", self.layers.len());
            return Err(
                SettingError::new(message, format!("use at most {MOST_LAYERS}")).in_key("layers")
            );
        }
        let mut layers =
            self.kind.map_or(Vec::new(), |kind| kind.layers(self.key, self.material, seed));
        layers.extend(self.layers.iter().cloned());
        let layers = self.shape(layers, take_seed);
        let sounding: f64 =
            layers.iter().map(|layer| f64::from(layer.hits) * layer.hit_seconds()).sum();
        if layer::end(&layers) > LONGEST_SECONDS || sounding > MOST_SOUNDING_SECONDS {
            let help = format!(
                "an effect lasts at most {LONGEST_SECONDS} seconds, and its hits add up to at most {MOST_SOUNDING_SECONDS} seconds"
            );
            return Err(SettingError::new("the layers are too long", help).in_key("layers"));
        }
        let sample_rate = self.sample_rate;
        let layout = Layout::new(sample_rate, layer::frames(&layers, sample_rate) as u64, false);
        let plan =
            Plan::new(layout, move || Clip::new(layer::mix(&layers, sample_rate, take_seed)));
        Ok(Plan { role_lufs: Some(self.kind.map_or(OWN_LAYERS_LUFS, SfxType::lufs)), ..plan })
    }

    fn imported(&self, take_seed: Seed) -> Result<Plan, SettingError> {
        let mut random = take_seed.random();
        let detune = if self.take > 0 { random.between(-0.5, 0.5) } else { 0.0 };
        let speed = libm::exp2((self.pitch + detune) / 12.0);
        let (key, imported) = match self.zzfx.is_empty() {
            true => ("sfxr", import::sfxr(&self.sfxr, speed, &mut random)),
            false => ("zzfx", import::zzfx(&self.zzfx, speed, &mut random)),
        };
        let (samples, doubts) = imported.map_err(|error| error.in_key(key))?;
        let usual = Self::default();
        let unused = [
            ("style", self.style != usual.style),
            ("length", self.length != usual.length),
            ("brightness", self.brightness != usual.brightness),
        ];
        let warn = |(key, _): &(&str, bool)| {
            Warning(
                SettingError::new("this does nothing to an imported sound", "remove it")
                    .in_key(key),
            )
        };
        let doubts = doubts.into_iter().map(|doubt| Warning(doubt.0.in_key(key)));
        let warnings =
            doubts.chain(unused.iter().filter(|(_, is_given)| *is_given).map(warn)).collect();
        Ok(Plan { warnings, ..import::plan(samples, self.sample_rate) })
    }
}
