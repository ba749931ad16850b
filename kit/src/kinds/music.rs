//! Composed music, which may also be written as stems, as MIDI, or as a song to edit.

use std::any::Any;
use std::fmt::Write as _;

use seedkiln_core::{Seed, SettingError};
use serde_json::{Map, Value, json};

use super::maker::FileKind;
use super::sound::{self, SoundMaker};
use super::{Context, Failure, Files, Kind, Made, Maker, Medium};
use crate::keys::Description;
use crate::recipe::implied::Implied;
use crate::recipe::outranked::Outranked;
use crate::recipe::section::Keys;
use crate::recipe::shared::{MusicFiles, SoundFile};
use crate::{Music, Song, SongDrone, Sound, Source, Voice};

/// Every piece has these stems, so that a game can count on them. One that it does not use is silent.
const STEMS: [&str; 6] = ["lead", "harmony", "arpeggio", "bass", "drums", "drone"];

pub(super) const KIND: Kind = Kind {
    medium: &Medium { extensions: &["wav", "ogg", "mid", "toml"], ..sound::MEDIUM },
    implied: &[
        Implied { key: "mood", unless: &["sting"] },
        Implied { key: "sting", unless: &["mood", "seconds", "loop"] },
    ],
    outranked: Some(Outranked { key: "mood", by: &["sting"] }),
    read,
    describe: || Description::of::<Music>().and::<MusicFiles>().and::<SoundFile>(),
    ..sound::kind::<Music>("music", &["theme.key", "theme.motif"])
};

fn read(keys: &mut Keys<'_>, context: &Context<'_>) -> Box<dyn Maker> {
    let mix = SoundMaker::read(keys, context);
    let MusicFiles { stems, midi } = keys.read();
    let mut parts = vec![match context.extension {
        Some("toml") => Part::Recipe(context.name.to_owned()),
        Some("mid") => Part::Midi,
        _ => Part::Mix,
    }];
    parts.extend(STEMS.iter().filter(|_| stems).map(|name| Part::Stem(name)));
    parts.extend((midi && parts[0] != Part::Midi).then_some(Part::Midi));
    Box::new(MusicMaker { mix, parts })
}

#[derive(PartialEq)]
enum Part {
    Mix,
    Stem(&'static str),
    Midi,
    /// With the song's name.
    Recipe(String),
}

struct MusicMaker {
    mix: SoundMaker<Music>,
    parts: Vec<Part>,
}

impl Maker for MusicMaker {
    fn settings(&self) -> &dyn Any {
        &self.mix.settings
    }

    fn files(&self) -> Vec<FileKind> {
        let file = |part: &Part| match part {
            Part::Mix => self.mix.files().remove(0),
            Part::Stem(name) => {
                FileKind::new(format!("{name}.{}", self.mix.files()[0].ending), "stem")
            }
            Part::Midi => FileKind::new("mid", "midi"),
            Part::Recipe(_) => FileKind::new("toml", "recipe"),
        };
        self.parts.iter().map(file).collect()
    }

    fn raw_bytes(&self) -> u64 {
        let stems = self.parts.iter().filter(|part| matches!(part, Part::Stem(_))).count();
        self.mix.raw_bytes() * (1 + stems as u64)
    }

    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let song = self.mix.settings.compose(seed)?;
        let has_stems = self.parts.iter().any(|part| matches!(part, Part::Stem(_)));
        let has_audio = has_stems || self.parts.contains(&Part::Mix);
        let mix = has_audio.then(|| song.file_source(seed)).transpose()?;
        let mut made = Made::new([]);
        for part in &self.parts {
            match (part, &mix) {
                (Part::Mix, Some(mix)) => made = self.mix.encode(mix.clone(), files)?,
                (Part::Stem(name), Some(mix)) => {
                    drop(self.mix.encode(song.stem(name, mix, seed)?, files)?)
                }
                (Part::Mix | Part::Stem(_), None) => {}
                (Part::Midi, _) => files.next()?.write_all(&song.to_midi()?)?,
                (Part::Recipe(name), _) => {
                    files.next()?.write_all(as_recipe(&song, name, seed).as_bytes())?
                }
            }
        }
        if has_stems {
            let voices = json!(song)["voices"].take();
            let threshold = |name: &str| {
                let voice =
                    voices.as_array().into_iter().flatten().find(|voice| voice["layer"] == name);
                voice.map_or(json!(0.0), |voice| voice["intensity"].clone())
            };
            made.facts.insert(
                "stems".to_owned(),
                STEMS.map(|name| json!({ "name": name, "intensity": threshold(name) })).into(),
            );
        }
        Ok(made)
    }

    fn sound(&self, seed: Seed) -> Option<Result<Sound, SettingError>> {
        self.mix.sound(seed)
    }

    fn source(&self, seed: Seed, sample_rate: u32) -> Option<Result<Source, SettingError>> {
        self.mix.source(seed, sample_rate)
    }
}

/// A recipe that holds just this song, without the keys that are at their defaults.
fn as_recipe(song: &Song, name: &str, seed: Seed) -> String {
    let name = if crate::recipe::naming::check_name(name).is_ok() { name } else { "piece" };
    let mut song = json!(song);
    let (voices, drone) = (song["voices"].take(), song["drone"].take());
    let mut text = format!("[song.{name}]\nseed = \"{seed}\"\n")
        + &changed_keys(&song, &json!(Song::default()));
    if !drone.is_null() {
        text += &format!(
            "\n[song.{name}.drone]\n{}",
            changed_keys(&drone, &json!(SongDrone::default()))
        );
    }
    for voice in voices.as_array().into_iter().flatten() {
        text +=
            &format!("\n[[song.{name}.voices]]\n{}", changed_keys(voice, &json!(Voice::default())));
        for (pattern, notes) in voice["patterns"].as_object().unwrap_or(&Map::new()) {
            let _ = writeln!(text, "patterns.{pattern} = '''\n{}'''", notes.as_str().unwrap_or(""));
        }
    }
    text
}

/// The composer sets only numbers, switches and plain text, which JSON and TOML write alike.
fn changed_keys(table: &Value, defaults: &Value) -> String {
    let is_changed = |(key, value): &(&String, &Value)| {
        !value.is_null() && !value.is_object() && defaults[key] != **value
    };
    table
        .as_object()
        .into_iter()
        .flatten()
        .filter(is_changed)
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect()
}
