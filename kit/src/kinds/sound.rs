//! Kinds that make a sound.

use std::any::Any;
use std::cell::Cell;

use seedkiln_core::{Generator, Seed, SettingError, Warning};

use super::maker::FileKind;
use super::rules::Implied;
use super::{Context, Failure, Family, Kind, Maker, Medium, Output, Product, Sounds};
use crate::keys::Description;
use crate::table::settings::{Keys, Settings};
use crate::table::shared::{Encoding, SoundFile};
use crate::{Ambience, Drone, Music, Sfx, Song, Sound, Source, Speech, WavFormat};

pub(super) const MEDIUM: Medium = Medium {
    family: Family::Sound,
    extensions: &["wav", "ogg"],
    inherits: &["output.sample_rate", "output.encoding", "output.quality"],
};

/// The methods that every sound's settings type has.
pub(super) trait SoundSettings: Generator<Output = Sound> + Settings {
    fn check_and_count(&self) -> Result<(Vec<Warning>, u64), SettingError>;
    fn source(&self, seed: Seed) -> Result<Source, SettingError>;
    fn file_source(&self, seed: Seed) -> Result<Source, SettingError>;
    fn sample_rate(self, sample_rate: u32) -> Self;
}

macro_rules! sound_settings {
    ($($name:ty),*) => {$(
        impl SoundSettings for $name {
            fn check_and_count(&self) -> Result<(Vec<Warning>, u64), SettingError> {
                self.check_and_count()
            }

            fn source(&self, seed: Seed) -> Result<Source, SettingError> {
                self.source(seed)
            }

            fn file_source(&self, seed: Seed) -> Result<Source, SettingError> {
                self.file_source(seed)
            }

            fn sample_rate(self, sample_rate: u32) -> Self {
                self.sample_rate(sample_rate)
            }
        }
    )*};
}
sound_settings!(Ambience, Drone, Music, Sfx, Song, Speech);

pub(super) const fn kind<S: SoundSettings>(
    name: &'static str,
    inherits: &'static [&'static str],
) -> Kind {
    Kind {
        name,
        medium: &MEDIUM,
        inherits,
        implied: &[Implied::TYPE],
        synonyms: &[],
        outranked: None,
        read: |keys, context| Box::new(SoundMaker::<S>::read(keys, context)),
        describe: || Description::of::<S>().and::<SoundFile>(),
    }
}

/// Lets the extension that `make` was given pick the encoding.
fn settle_encoding(
    file: &mut SoundFile,
    context: &Context<'_>,
) -> Result<Vec<Warning>, SettingError> {
    let refuse =
        |message: &str, help: &str| Err(SettingError::new(message, help).in_key("encoding"));
    match (context.extension, file.encoding) {
        (Some("ogg"), Encoding::Pcm16) => file.encoding = Encoding::Ogg,
        (Some("ogg"), Encoding::Pcm24 | Encoding::Float) | (Some("wav"), Encoding::Ogg) => {
            return refuse("this does not match the file's extension", "change one of the two");
        }
        _ => {}
    }
    if file.encoding == Encoding::Ogg && !cfg!(feature = "ogg") {
        return refuse(
            "this build cannot write Ogg files",
            "turn on the `ogg` feature of seedkiln",
        );
    }
    Ok(Vec::new())
}

#[derive(Clone)]
pub(super) struct SoundMaker<S> {
    pub(super) settings: S,
    stored: SoundFile,
    samples: u64,
}

impl<S: SoundSettings> SoundMaker<S> {
    pub(super) fn read(keys: &mut Keys<'_>, context: &Context<'_>) -> Self {
        let samples = Cell::new(0);
        let settings = keys.read_checked(|settings: &mut S| {
            let (warnings, count) = settings.check_and_count()?;
            samples.set(count);
            Ok(warnings)
        });
        let stored = keys.read_checked(|file| settle_encoding(file, context));
        Self { settings, stored, samples: samples.get() }
    }

    /// The sound's own file, or with a `part` such as `take-1.` a further one.
    pub(super) fn file(&self, part: &str, role: &'static str) -> FileKind {
        let extension = if self.stored.encoding == Encoding::Ogg { "ogg" } else { "wav" };
        FileKind::new(format!("{part}{extension}"), role)
    }

    /// Writes a source. The manifest describes the first file.
    pub(super) fn encode(
        &self,
        mut source: Source,
        file: FileKind,
        output: &mut Output<'_>,
    ) -> std::io::Result<()> {
        let is_first = output.made.files.is_empty();
        let seconds = source.frames() as f64 / f64::from(source.sample_rate());
        let facts = [
            ("beats_per_bar", source.beats_per_bar().into()),
            ("channels", source.channels().into()),
            ("frames", source.frames().into()),
            ("loop", source.loop_frames().is_some().into()),
            ("loop_start", source.loop_frames().map(|frames| frames.start).into()),
            ("sample_rate", source.sample_rate().into()),
            ("seconds", ((seconds * 1e6).round() / 1e6).into()),
            ("tempo", source.tempo().into()),
        ];
        let (survey, file) = (source.survey(), output.start(file)?);
        match self.stored.encoding {
            Encoding::Pcm16 => source.write_wav(file, WavFormat::Pcm16),
            Encoding::Pcm24 => source.write_wav(file, WavFormat::Pcm24),
            Encoding::Float => source.write_wav(file, WavFormat::Float),
            #[cfg(feature = "ogg")]
            Encoding::Ogg => source.write_ogg_with_quality(file, self.stored.quality),
            #[cfg(not(feature = "ogg"))]
            Encoding::Ogg => Err(std::io::ErrorKind::Unsupported.into()),
        }?;
        if !is_first {
            return Ok(());
        }
        let (loudness, peaks) = survey.finish();
        let loudness = loudness.map(|lufs| (lufs * 10.0).round() / 10.0);
        // As text, since a list would take a line for each number in the manifest.
        let waveform = peaks.iter().map(|peak| format!("{:02x}", (peak * 255.0).round() as u8));
        output.note(facts);
        output.note([
            ("loudness", loudness.into()),
            ("waveform", String::from_iter(waveform).into()),
        ]);
        Ok(())
    }
}

impl<S: SoundSettings> Maker for SoundMaker<S> {
    fn settings(&self) -> &dyn Any {
        &self.settings
    }

    fn files(&self) -> Vec<FileKind> {
        vec![self.file("", "audio")]
    }

    fn raw_bytes(&self) -> u64 {
        4 * self.samples
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let source = self.settings.file_source(seed)?;
        output.made.warnings.extend_from_slice(source.warnings());
        Ok(self.encode(source, self.file("", "audio"), output)?)
    }

    fn product(&self) -> Product<'_> {
        Product::Sound(self)
    }
}

impl<S: SoundSettings> Sounds for SoundMaker<S> {
    fn sound(&self, seed: Seed) -> Result<Sound, SettingError> {
        self.settings.generate(seed)
    }

    fn source(&self, seed: Seed, sample_rate: u32) -> Result<Source, SettingError> {
        self.settings.clone().sample_rate(sample_rate).source(seed)
    }
}
