//! Kinds that make a picture.

use schemars::JsonSchema;
use seedkiln_core::internal::Setting;
use seedkiln_core::{Generator, Seed, SettingError, Warning};
use serde::de::DeserializeOwned;

use super::catalog::Description;
use super::maker::FileKind;
use super::{Failure, Files, Kind, Made, Maker, Medium};
use crate::{Speckle, Texture};

static MEDIUM: Medium =
    Medium { folder: "textures", extensions: &["png"], inherits: &["output.upscale"] };

/// The methods that every picture's settings type has.
pub(super) trait PictureSettings:
    Generator<Output = Texture> + Setting + Default + DeserializeOwned + JsonSchema
{
    fn check(&self) -> Result<Vec<Warning>, SettingError>;
}

impl PictureSettings for Speckle {
    fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check()
    }
}

pub(super) const fn kind<P: PictureSettings>(
    name: &'static str,
    inherits: &'static [&'static str],
) -> Kind {
    Kind {
        name,
        medium: &MEDIUM,
        inherits,
        read: |keys, _| {
            Box::new(PictureMaker(keys.read_checked(|settings: &mut P| settings.check())))
        },
        describe: Description::of::<P>,
    }
}

struct PictureMaker<P>(P);

impl<P: PictureSettings> Maker for PictureMaker<P> {
    fn files(&self) -> Vec<FileKind> {
        vec![FileKind::new("png", "image")]
    }

    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let texture = self.0.generate(seed)?;
        files.next()?.write_all(&texture.to_png())?;
        Ok(Made::new([("width", texture.width().into()), ("height", texture.height().into())]))
    }

    fn texture(&self, seed: Seed) -> Option<Result<Texture, SettingError>> {
        Some(self.0.generate(seed))
    }
}
