//! Speech, whose manifest entry times its syllables.

use std::any::Any;

use seedkiln_core::Seed;
use serde_json::{Value, json};

use super::maker::FileKind;
use super::rules::Implied;
use super::sound::{self, SoundMaker};
use super::{Failure, Kind, Maker, Output, Product};
use crate::{Speech, SpokenSyllable};

pub(super) const KIND: Kind = Kind {
    implied: &[Implied::TYPE, Implied::key("cry").unless(&["text"])],
    read: |keys, context| Box::new(SpeechMaker(SoundMaker::read(keys, context))),
    ..sound::kind::<Speech>("speech", &[])
};

struct SpeechMaker(SoundMaker<Speech>);

impl Maker for SpeechMaker {
    fn settings(&self) -> &dyn Any {
        self.0.settings()
    }

    fn files(&self) -> Vec<FileKind> {
        self.0.files()
    }

    fn raw_bytes(&self) -> u64 {
        self.0.raw_bytes()
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        self.0.write(seed, output)?;
        let to_milliseconds = |seconds: f64| (seconds * 1000.0).round() / 1000.0;
        let timed = |SpokenSyllable { start, seconds, characters, .. }| {
            json!({
                "start": to_milliseconds(start),
                "seconds": to_milliseconds(seconds),
                "from": characters.start,
                "to": characters.end,
            })
        };
        let syllables = self.0.settings.syllables(seed)?.into_iter().map(timed);
        output.note([("syllables", Value::from_iter(syllables))]);
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        self.0.product()
    }
}
