//! Sound effects, which may have takes.

use std::any::Any;

use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::sound::{self, SoundMaker};
use super::{Context, Failure, Files, Kind, Made, Maker};
use crate::keys::Description;
use crate::recipe::implied::Implied;
use crate::recipe::section::Keys;
use crate::recipe::shared::{SoundFile, Takes};
use crate::{Sfx, Sound, Source};

pub(super) const KIND: Kind = Kind {
    implied: &[Implied { key: "type", unless: &["layers", "zzfx", "sfxr"] }],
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
    fn other_takes(&self) -> impl Iterator<Item = SoundMaker<Sfx>> {
        (1..=self.takes).map(|take| {
            let mut maker = self.main.clone();
            maker.settings = maker.settings.take(take);
            maker
        })
    }
}

impl Maker for SfxMaker {
    fn settings(&self) -> &dyn Any {
        &self.main.settings
    }

    fn files(&self) -> Vec<FileKind> {
        let mut files = self.main.files();
        let ending = files[0].ending.clone();
        files.extend(
            (1..=self.takes).map(|take| FileKind::new(format!("take-{take}.{ending}"), "take")),
        );
        files
    }

    fn raw_bytes(&self) -> u64 {
        self.main.raw_bytes() * u64::from(1 + self.takes)
    }

    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let mut made = self.main.write(seed, files)?;
        for take in self.other_takes() {
            made.warnings.extend(take.write(seed, files)?.warnings);
        }
        Ok(made)
    }

    fn sound(&self, seed: Seed) -> Option<Result<Sound, SettingError>> {
        self.main.sound(seed)
    }

    fn takes(&self, seed: Seed) -> Option<Result<Vec<Sound>, SettingError>> {
        let all = [self.main.clone()].into_iter().chain(self.other_takes());
        Some(all.map(|take| take.settings.render(seed)).collect())
    }

    fn source(&self, seed: Seed, sample_rate: u32) -> Option<Result<Source, SettingError>> {
        self.main.source(seed, sample_rate)
    }
}
