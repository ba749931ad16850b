//! The keys that belong to no one generator.
#![allow(dead_code, reason = "`settings!` adds builder methods, which only public types need")]

use seedkiln_core::{Seed, settings, words};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use super::engine::Engines;
use crate::{Key, NameStyle, Palette, Viewpoint};

settings! {
    /// The keys above a recipe's first table.
    pub struct Top {
        /// The recipe format.
        version: u32 = 1;
        /// The root of every asset's seed. If not given, 0.
        seed: Option<WrittenSeed> = None;
    }
}

settings! {
    /// What makes the assets of a recipe feel like one game.
    pub struct Theme {
        /// The colours of every picture that has no written colour of its own.
        palette: Palette = Palette::default(), is main;
        /// The size of the game's tiles. Whatever stands in a world takes its default size from it, so that all are in scale.
        grid: Option<u32> = None, in 8..=64 "px", is main;
        /// How the game shows its world, for whatever is drawn either way. If not given, from the side.
        view: Option<Viewpoint> = None, is main;
        /// The key that composed music, generated drones and tonal sound effects are in.
        key: Option<Key> = None, is main;
        /// The idea that composed tunes open with: any word, or up to two bars of notes.
        motif: String = String::new(), is main;
        /// The style of names.
        language: Option<NameStyle> = None, is main;
    }
}

settings! {
    /// How files are written.
    pub struct Output {
        /// Frames per second of sounds.
        sample_rate: u32 = 44_100, in 8000..=192_000 "Hz";
        /// How sounds are stored.
        encoding: Encoding = Encoding::Pcm16;
        /// How well an Ogg file keeps its sound. Lower is smaller. It does nothing to a WAV.
        quality: u32 = 6, in 0..=10;
        /// Whole-number enlargement of pictures.
        upscale: u32 = 1, in 1..=64;
        /// Also write the files that this engine loads natively.
        engine: Engines = Engines::default();
        /// Write `index.html`, a page that shows and plays every asset.
        gallery: bool = true;
    }
}

settings! {
    /// The keys that every asset takes.
    pub struct EveryAsset {
        /// The asset's own seed, which keeps it as it is when the recipe's seed changes.
        seed: Option<WrittenSeed> = None;
        /// The id of an asset of the same kind, whose seed this one shares, so that the two match.
        seed_of: String = String::new();
        /// The id of an asset of the same kind, whose keys this one starts from.
        like: String = String::new();
        /// Make this many, each from its own seed, as `NAME-1` and so on.
        variants: Option<u32> = None, in 1..=100_000, is main;
    }
}

settings! {
    /// The keys of a sound's file.
    pub struct SoundFile {
        /// How the sound is stored.
        encoding: Encoding = Encoding::Pcm16;
        /// How well an Ogg file keeps its sound. Lower is smaller. It does nothing to a WAV.
        quality: u32 = 6, in 0..=10;
    }
}

settings! {
    /// The keys of a sound effect's files.
    pub struct Takes {
        /// Also write this many slightly different performances, as `NAME.take-1.wav` and so on.
        takes: u32 = 0, in 0..=64;
    }
}

settings! {
    /// The keys of a composed piece's files.
    pub struct MusicFiles {
        /// Also write each part alone, as `NAME.lead.wav` and so on. They add up to the mix.
        stems: bool = false;
        /// Also write the notes, as `NAME.mid`.
        midi: bool = false;
    }
}

settings! {
    /// The keys of an atlas that only a recipe has.
    pub struct Members {
        /// The ids of the pictures to pack, with all their variants. A `*` stands for any text.
        assets: Vec<String> = Vec::new(), is main;
    }
}

words! {
    pub enum Encoding: "an encoding" {
        /// WAV with 16 bits a sample, which every engine loads.
        Pcm16 = "pcm16",
        /// WAV with 24 bits a sample.
        Pcm24 = "pcm24",
        /// WAV with the very samples that were made, as 32-bit floats.
        Float = "float",
        /// Ogg Vorbis, which is lossy and much smaller.
        Ogg = "ogg",
    }
}

/// A seed as a recipe or command line gives it.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct WrittenSeed(pub(crate) Seed);

impl From<&str> for WrittenSeed {
    /// Text that looks the same gives the same seed, however its accents and spaces are stored.
    fn from(text: &str) -> Self {
        let plain_spaces = text.replace(['\u{a0}', '\u{202f}'], " ");
        Self(plain_spaces.nfc().collect::<String>().into())
    }
}

seedkiln_core::hashed_setting!(WrittenSeed);
seedkiln_core::schema!(WrittenSeed, |_| {
    "title": "text or whole number",
    "type": ["string", "integer"],
});

impl Serialize for WrittenSeed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for WrittenSeed {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_identifier(SeedVisitor)
    }
}

struct SeedVisitor;

impl Visitor<'_> for SeedVisitor {
    type Value = WrittenSeed;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("text or a whole number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<WrittenSeed, E> {
        Ok(text.into())
    }
}
