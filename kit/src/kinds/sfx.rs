//! Sound effects, which may have takes.

use std::any::Any;

use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::rules::Implied;
use super::sound::{self, SoundMaker};
use super::{Context, Failure, Kind, Maker, Output, Product, Sounds};
use crate::keys::Description;
use crate::table::settings::Keys;
use crate::table::shared::{SoundFile, Takes};
use crate::{Sfx, Sound, Source};

pub(super) const KIND: Kind = Kind {
    implied: &[Implied::key("type").unless(&["layers", "zzfx", "sfxr"])],
    read,
    describe: || Description::of::<Sfx>().and::<Takes>().and::<SoundFile>(),
    ..sound::kind::<Sfx>("sfx", &["theme.key"])
};

fn read(keys: &mut Keys<'_>, context: &Context<'_>) -> Box<dyn Maker> {
    let main = SoundMaker::read(keys, context);
    let Takes { takes } = keys.read();
    Box::new(SfxMaker { main, takes })
}

struct SfxMaker {
    main: SoundMaker<Sfx>,
    takes: u32,
}

impl SfxMaker {
    /// The sound as it is written and then its other takes, each with its file.
    fn each_take(&self) -> impl Iterator<Item = (FileKind, Sfx)> {
        let Self { main, takes } = self;
        let others = (1..=*takes).map(|take| {
            (main.file(&format!("take-{take}."), "take"), main.settings.clone().take(take))
        });
        [(main.file("", "audio"), main.settings.clone())].into_iter().chain(others)
    }
}

impl Maker for SfxMaker {
    fn settings(&self) -> &dyn Any {
        &self.main.settings
    }

    fn files(&self) -> Vec<FileKind> {
        self.each_take().map(|(file, _)| file).collect()
    }

    fn raw_bytes(&self) -> u64 {
        self.main.raw_bytes() * u64::from(1 + self.takes)
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        for (file, take) in self.each_take() {
            let source = take.file_source(seed)?;
            output.made.warnings.extend_from_slice(source.warnings());
            self.main.encode(source, file, output)?;
        }
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Sound(self)
    }
}

impl Sounds for SfxMaker {
    fn sound(&self, seed: Seed) -> Result<Sound, SettingError> {
        self.main.sound(seed)
    }

    fn takes(&self, seed: Seed) -> Result<Vec<Sound>, SettingError> {
        self.each_take().map(|(_, take)| take.render(seed)).collect()
    }

    fn source(&self, seed: Seed, sample_rate: u32) -> Result<Source, SettingError> {
        self.main.source(seed, sample_rate)
    }
}
