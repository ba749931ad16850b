//! Composed music, which may also be written as stems, as MIDI, or as a song to edit.

use std::any::Any;
use std::fmt::Write as _;

use seedkiln_core::Seed;
use serde_json::{Map, Value, json};

use super::maker::FileKind;
use super::rules::{Implied, Outranked, Synonyms};
use super::sound::{self, SoundMaker};
use super::{Context, Failure, Kind, Maker, Medium, Output, Product};
use crate::keys::Description;
use crate::table::name::check_name;
use crate::table::settings::Keys;
use crate::table::shared::{MusicFiles, SoundFile};
use crate::{Music, Song, SongDrone, Voice};

/// Every piece has these stems, so that a game can count on them. One that it does not use is silent.
const STEMS: [&str; 6] = ["lead", "harmony", "arpeggio", "bass", "drums", "drone"];

pub(super) const KIND: Kind = Kind {
    medium: &Medium { extensions: &["wav", "ogg", "mid", "toml"], ..sound::MEDIUM },
    implied: &[
        Implied::key("mood").unless(&["sting"]),
        Implied {
            // In 0.1.0 these names made loops, which games may be playing.
            except: &["level-up", "item", "danger"],
            ..Implied::key("sting").unless(&["mood", "seconds", "loop"])
        },
    ],
    synonyms: &[
        Synonyms { choice: "combat", words: &["battle", "fight"] },
        Synonyms { choice: "mysterious", words: &["dungeon", "cave", "mystery"] },
        Synonyms { choice: "tense", words: &["chase", "stealth"] },
        Synonyms { choice: "horror", words: &["scary", "creepy", "haunted"] },
        Synonyms { choice: "victory", words: &["win", "won"] },
        Synonyms { choice: "defeat", words: &["lose", "lost", "gameover", "death"] },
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

impl MusicMaker {
    fn file(&self, part: &Part) -> FileKind {
        match part {
            Part::Mix => self.mix.file("", "audio"),
            Part::Stem(name) => self.mix.file(&format!("{name}."), "stem"),
            Part::Midi => FileKind::new("mid", "midi"),
            Part::Recipe(_) => FileKind::new("toml", "recipe"),
        }
    }
}

impl Maker for MusicMaker {
    fn settings(&self) -> &dyn Any {
        &self.mix.settings
    }

    fn files(&self) -> Vec<FileKind> {
        self.parts.iter().map(|part| self.file(part)).collect()
    }

    fn raw_bytes(&self) -> u64 {
        let stems = self.parts.iter().filter(|part| matches!(part, Part::Stem(_))).count();
        self.mix.raw_bytes() * (1 + stems as u64)
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let song = self.mix.settings.compose(seed)?;
        let has_stems = self.parts.iter().any(|part| matches!(part, Part::Stem(_)));
        let has_audio = has_stems || self.parts.contains(&Part::Mix);
        let mix = has_audio.then(|| song.file_source(seed)).transpose()?;
        for part in &self.parts {
            let file = self.file(part);
            match (part, &mix) {
                (Part::Mix, Some(mix)) => {
                    output.made.warnings.extend_from_slice(mix.warnings());
                    self.mix.encode(mix.clone(), file, output)?;
                }
                (Part::Stem(name), Some(mix)) => {
                    self.mix.encode(song.stem(name, mix, seed)?, file, output)?;
                }
                (Part::Mix | Part::Stem(_), None) => {}
                (Part::Midi, _) => output.write(file, song.to_midi()?)?,
                (Part::Recipe(name), _) => output.write(file, as_recipe(&song, name, seed))?,
            }
        }
        if has_stems {
            let voices = json!(song)["voices"].take();
            let threshold = |name: &str| {
                let voice =
                    voices.as_array().into_iter().flatten().find(|voice| voice["layer"] == name);
                voice.map_or(json!(0.0), |voice| voice["intensity"].clone())
            };
            let stems = STEMS.map(|name| json!({ "name": name, "intensity": threshold(name) }));
            output.note([("stems", stems.into())]);
        }
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Sound(&self.mix)
    }
}

/// A recipe that holds just this song, without the keys that are at their defaults.
fn as_recipe(song: &Song, name: &str, seed: Seed) -> String {
    let name = if check_name(name).is_ok() { name } else { "piece" };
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
