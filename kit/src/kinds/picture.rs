//! Kinds that make a picture.

use std::any::Any;

use seedkiln_core::{Seed, SettingError, Warning};
use seedkiln_textures::{Companion, Drawn};

use super::maker::FileKind;
use super::rules::Implied;
use super::{Context, Failure, Family, Kind, Maker, Medium, Output, Product};
use crate::keys::Description;
use crate::table::settings::Settings;
use crate::{Frame, Picture};

const SHORTEST_GIF_FRAME_MS: u32 = 20;

static MEDIUM: Medium = Medium {
    family: Family::Picture,
    extensions: &["png", "gif", "apng", "aseprite"],
    inherits: &["output.upscale"],
};

pub(super) const THEME_PALETTE: &str = "theme.palette";

/// A kind that draws. It takes from the theme whichever of `inherits` it has a key for.
pub(super) const fn kind<P>(name: &'static str) -> Kind
where
    P: Picture + Settings,
{
    Kind {
        name,
        medium: &MEDIUM,
        inherits: &[THEME_PALETTE, "theme.grid", "theme.view"],
        implied: &[Implied::TYPE],
        synonyms: &[],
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

/// What one of a picture's files holds.
enum Content<'a> {
    Image,
    Json,
    Part(String),
    Companion(Companion<'a>),
}

impl<P: Picture> PictureMaker<P> {
    fn contents(&self) -> Vec<Content<'_>> {
        let mut contents = vec![Content::Image];
        if self.form == Form::Files {
            contents.extend(self.settings.has_json().then_some(Content::Json));
            contents.extend(self.settings.parts().into_iter().map(Content::Part));
            contents.extend(self.settings.companions().into_iter().map(Content::Companion));
        }
        contents
    }

    fn file(&self, content: &Content<'_>) -> FileKind {
        match (content, self.form) {
            (Content::Image, Form::Files | Form::Png) => FileKind::new("png", "image"),
            (Content::Image, Form::Gif) => FileKind::new("gif", "image"),
            (Content::Image, Form::Apng) => FileKind::new("apng", "image"),
            (Content::Json, _) => FileKind::new("json", "frames"),
            (Content::Part(name), _) => FileKind::new(format!("{name}.png"), "part"),
            (Content::Companion(file), _) => FileKind::new(file.ending, file.role),
        }
    }
}

impl<P: Picture + Settings> Maker for PictureMaker<P> {
    fn settings(&self) -> &dyn Any {
        &self.settings
    }

    fn files(&self) -> Vec<FileKind> {
        self.contents().iter().map(|content| self.file(content)).collect()
    }

    fn raw_bytes(&self) -> u64 {
        4 * self.settings.pixels() * (1 + self.settings.parts().len() as u64)
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let sheet = self.settings.draw_picture(seed)?;
        let name = &output.files.stem().to_owned();
        for content in self.contents() {
            let bytes = match (&content, self.form) {
                (Content::Image, Form::Files | Form::Png) => sheet.to_png(),
                (Content::Image, Form::Gif) => sheet.to_gif(),
                (Content::Image, Form::Apng) => sheet.to_apng(),
                (Content::Json, _) => sheet.to_json(name).into_bytes(),
                (Content::Part(part), _) => {
                    sheet.part(part).expect("a picture has the parts that it declares").to_png()
                }
                (Content::Companion(file), _) => {
                    (file.encode)(Drawn { name, seed, sheet: &sheet })?
                }
            };
            output.write(self.file(&content), bytes)?;
        }
        let frames = self.settings.has_json().then(|| sheet.frames().len());
        let [width, height] = [sheet.width(), sheet.height()].map(Into::into);
        output.note([("width", width), ("height", height), ("frames", frames.into())]);
        if sheet.rgba().chunks(4).all(|pixel| pixel[3] == 0) {
            let help = "check that its shapes or particles lie within its frame";
            output.made.warnings.push(Warning(SettingError::new("the picture is blank", help)));
        }
        let is_brief = |frame: &Frame| frame.milliseconds < SHORTEST_GIF_FRAME_MS;
        if self.form == Form::Gif && sheet.frames().iter().any(is_brief) {
            let message = "a GIF plays at most 50 frames a second, so some are left out";
            let help = "write an .apng to keep them all";
            output.made.warnings.push(Warning(SettingError::new(message, help)));
        }
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Picture(&self.settings)
    }
}
