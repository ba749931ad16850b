//! A composer: from a mood and a seed to a [`Song`].

mod accompaniment;
mod drums;
mod endless;
mod form;
mod grid;
mod harmony;
mod leitmotif;
mod melody;
mod mood;
mod motif;
mod orchestra;
mod scale;
mod sting;
mod variation;

use seedkiln_core::{Seed, SettingError, Warning};

pub use self::endless::{EndlessMusic, PolledMusic};
use self::grid::Grid;
pub use self::mood::{Mood, MusicStyle};
use self::motif::Motif;
use self::scale::Scale;
pub use self::sting::Sting;
use crate::effects::Effects;
use crate::plan::Plan;
use crate::sound_settings::sound_type;
use crate::{Key, Loudness, Meter, Song};

const USUAL_LUFS: f64 = -18.0;

sound_type! {
    /// A piece composed from a mood, with a tune, harmony, bass and drums.
    pub struct Music {
        /// How it feels. It sets whatever else is not given.
        mood: Mood = Mood::Calm, is main + subject;
        /// What it is played on, and its grooves.
        style: Option<MusicStyle> = None, from MusicStyle, is main;
        /// Its key.
        key: Option<Key> = None, from Key, is main;
        /// Beats (quarter notes) per minute.
        tempo: Option<f64> = None, in 40..=220 "bpm", from f64, is main;
        /// 4/4, 3/4 or 6/8.
        meter: Option<Meter> = None, from Meter;
        /// Length in seconds, rounded to whole phrases of four bars. If not given, 32 or 40 bars.
        seconds: Option<f64> = None, in 1..=1800 "s", from f64, is main;
        /// The tune's opening idea, for pieces to share: any word, or up to two bars of notes.
        motif: String = String::new(), from impl Into<String>;
        /// Make a short one-shot for this moment, in place of a piece.
        sting: Option<Sting> = None, from Sting, is main;
        /// Lead back into the start and repeat without a seam. Otherwise it ends on the tonic.
        looping as "loop": bool = true;
    }
}

/// Everything that is settled before a note is written.
struct Brief {
    mood: Mood,
    style: MusicStyle,
    scale: Scale,
    grid: Grid,
    tempo: f64,
    motif: Motif,
    /// From 0 to 1: how busy the parts are.
    energy: f64,
}

/// How a piece ends.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// On the tonic.
    Closed,
    /// On the chord that leads back to the start.
    Open,
}

impl Music {
    /// A piece in this mood, otherwise with the default settings.
    pub fn new(mood: Mood) -> Self {
        Self::default().mood(mood)
    }

    /// Writes the piece out as a song, which with the same seed gives exactly the same sound.
    pub fn compose(&self, seed: Seed) -> Result<Song, SettingError> {
        let brief = self.brief(seed)?;
        let ending = if self.looping { Ending::Open } else { Ending::Closed };
        Ok(self.movement(&brief, ending, seed).looping(self.looping && self.sting.is_none()))
    }

    fn brief(&self, seed: Seed) -> Result<Brief, SettingError> {
        seedkiln_core::internal::Setting::check_setting(self)?;
        let character = self.sting.map_or(self.mood, Sting::mood).character();
        // Each choice has its own stream, so that giving one key leaves the others as they were.
        let random = |choice: &str| seed.child(choice).random();
        let style = self.style.unwrap_or(self.mood.character().style);
        let grid = match self.meter {
            Some(meter) => Grid::of(meter).map_err(|error| error.in_key("meter"))?,
            None if style == MusicStyle::Folk && self.sting.is_none() => {
                Grid::any(&mut random("meter"))
            }
            None => Grid::FourFour,
        };
        let scale = Scale::new(
            self.key.unwrap_or_else(|| Key::in_one_of(character.modes, &mut random("key"))),
        );
        let [slowest, fastest] = character.tempo;
        let tempo = self.tempo.unwrap_or_else(|| random("tempo").between(slowest, fastest).round());
        let motif = Motif::read(&self.motif, &scale, grid, character.energy, seed.child("motif"));
        let motif = motif.map_err(|error| error.in_key("motif"))?;
        Ok(Brief { mood: self.mood, style, scale, grid, tempo, motif, energy: character.energy })
    }

    fn movement(&self, brief: &Brief, ending: Ending, seed: Seed) -> Song {
        let phrase_seconds = brief.grid.meter().beats() * 4.0 * 60.0 / brief.tempo;
        let usual = if phrase_seconds > 11.0 { 8 } else { 10 };
        let phrases = self
            .seconds
            .map_or(usual, |seconds| ((seconds / phrase_seconds).round() as usize).max(1));
        let sections = match self.sting {
            Some(sting) => vec![sting.section(brief, seed.child("sting"))],
            None => form::sections(brief, phrases, ending, seed.child("form")),
        };
        let song = orchestra::score(brief, &sections, seed.child("parts"));
        let Effects { drive, crush, highpass, lowpass, chorus, echo, echo_beats, reverb } =
            self.effects();
        Song {
            reverb: if reverb > 0.0 { reverb } else { song.reverb },
            loudness: if self.loudness == Loudness::Auto {
                USUAL_LUFS.into()
            } else {
                self.loudness
            },
            drive,
            crush,
            highpass,
            lowpass,
            chorus,
            echo,
            echo_beats,
            sample_rate: self.sample_rate,
            ..song
        }
    }

    fn checked_plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        let mut plan = self.compose(seed)?.checked_plan(seed)?;
        if self.sting.is_some() && self.seconds.is_some() {
            let unused = SettingError::new("this does nothing to a sting", "set `tempo` instead");
            plan.warnings.push(Warning(unused.in_key("seconds")));
        }
        Ok(plan)
    }
}
