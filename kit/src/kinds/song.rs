//! Written songs, which `make` can also write as MIDI.

use std::any::Any;

use seedkiln_core::Seed;

use super::maker::FileKind;
use super::sound::{self, SoundMaker};
use super::{Context, Failure, Kind, Maker, Medium, Output, Product};
use crate::Song;
use crate::table::settings::Keys;

pub(super) const KIND: Kind = Kind {
    medium: &Medium { extensions: &["wav", "ogg", "mid"], ..sound::MEDIUM },
    read,
    ..sound::kind::<Song>("song", &[])
};

fn read(keys: &mut Keys<'_>, context: &Context<'_>) -> Box<dyn Maker> {
    let sound = SoundMaker::read(keys, context);
    if context.extension == Some("mid") { Box::new(MidiMaker(sound)) } else { Box::new(sound) }
}

struct MidiMaker(SoundMaker<Song>);

impl Maker for MidiMaker {
    fn settings(&self) -> &dyn Any {
        &self.0.settings
    }

    fn product(&self) -> Product<'_> {
        Product::Sound(&self.0)
    }

    fn raw_bytes(&self) -> u64 {
        self.0.raw_bytes()
    }

    fn files(&self) -> Vec<FileKind> {
        vec![FileKind::new("mid", "midi")]
    }

    fn write(&self, _: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        Ok(output.write(self.files().remove(0), self.0.settings.to_midi()?)?)
    }
}
