//! Kinds that make a picture.

use std::any::Any;

use seedkiln_core::{Seed, SettingError, Warning};

use super::maker::FileKind;
use super::{Context, Failure, Files, Kind, Made, Maker, Medium};
use crate::keys::Description;
use crate::recipe::implied::Implied;
use crate::recipe::section::Settings;
use crate::{Picture, Sheet};

static MEDIUM: Medium = Medium {
    folder: "textures",
    extensions: &["png", "gif", "apng"],
    inherits: &["output.upscale"],
};

pub(super) const THEME_PALETTE: &str = "theme.palette";

/// A kind that draws. It takes from the theme whichever of `inherits` it has a key for.
pub(super) const fn kind<P>(name: &'static str) -> Kind
where
    P: Picture + Settings + Send + Sync + 'static,
{
    Kind {
        name,
        medium: &MEDIUM,
        inherits: &[THEME_PALETTE],
        implied: &[Implied::TYPE],
        outranked: None,
        read: |keys, context| {
            let settings = keys.read_checked(|settings: &mut P| settings.check_picture());
            Box::new(PictureMaker { settings, form: Form::asked_in(context) })
        },
        describe: Description::of::<P>,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// A PNG, with its JSON and parts beside it.
    Files,
    /// The PNG alone, since standard output holds one file.
    Png,
    Gif,
    Apng,
}

impl Form {
    fn asked_in(context: &Context<'_>) -> Self {
        match context.extension {
            Some("-") => Self::Png,
            Some("gif") => Self::Gif,
            Some("apng") => Self::Apng,
            _ => Self::Files,
        }
    }
}

struct PictureMaker<P> {
    settings: P,
    form: Form,
}

impl<P: Picture + Send + Sync + 'static> Maker for PictureMaker<P> {
    fn settings(&self) -> &dyn Any {
        &self.settings
    }

    fn files(&self) -> Vec<FileKind> {
        let ending = match self.form {
            Form::Files | Form::Png => "png",
            Form::Gif => "gif",
            Form::Apng => "apng",
        };
        let mut files = vec![FileKind::new(ending, "image")];
        if self.form == Form::Files {
            files.extend(self.settings.has_json().then(|| FileKind::new("json", "frames")));
            let parts = self.settings.parts().into_iter();
            files.extend(parts.map(|part| FileKind::new(format!("{part}.png"), "part")));
            files.extend(
                self.settings.companion().map(|[ending, role]| FileKind::new(ending, role)),
            );
        }
        files
    }

    fn raw_bytes(&self) -> u64 {
        4 * self.settings.pixels() * (1 + self.settings.parts().len() as u64)
    }

    fn pixels(&self) -> u64 {
        self.settings.pixels()
    }

    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let sheet = self.settings.draw_picture(seed)?;
        files.next()?.write_all(&match self.form {
            Form::Files | Form::Png => sheet.to_png(),
            Form::Gif => sheet.to_gif(),
            Form::Apng => sheet.to_apng(),
        })?;
        if self.form == Form::Files {
            if self.settings.has_json() {
                let json = sheet.to_json(files.stem());
                files.next()?.write_all(json.as_bytes())?;
            }
            for part in self.settings.parts().iter().filter_map(|name| sheet.part(name)) {
                files.next()?.write_all(&part.to_png())?;
            }
            if self.settings.companion().is_some() {
                let bytes = self.settings.companion_bytes(files.stem())?;
                files.next()?.write_all(&bytes)?;
            }
        }
        let frames = self.settings.has_json().then(|| sheet.frames().len());
        let [width, height] = [sheet.width(), sheet.height()].map(Into::into);
        let mut made = Made::new([("width", width), ("height", height), ("frames", frames.into())]);
        if sheet.rgba().chunks(4).all(|pixel| pixel[3] == 0) {
            let help = "check that its shapes or particles lie within its frame";
            made.warnings.push(Warning(SettingError::new("the picture is blank", help)));
        }
        Ok(made)
    }

    fn sheets(&self, seed: Seed) -> Option<Result<Vec<Sheet>, Failure>> {
        Some(self.settings.draw_picture(seed).map(|sheet| vec![sheet]).map_err(Failure::from))
    }
}
