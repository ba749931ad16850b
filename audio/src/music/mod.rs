//! A composer: from a mood and a seed to a [`Song`].

mod accompaniment;
mod band;
mod brief;
mod chart;
mod counter;
mod drums;
mod endless;
mod figure;
mod form;
mod grid;
mod harmony;
mod leitmotif;
mod material;
mod melody;
mod mood;
mod motif;
mod orchestra;
mod part;
mod patterns;
mod phrase;
mod progression;
mod scale;
mod sting;
mod style;
mod texture;
mod variation;

use seedkiln_core::{Random, Seed, SettingError, Warning};

use self::brief::Brief;
pub use self::endless::{EndlessMusic, PolledMusic};
use self::form::Section;
pub use self::mood::Mood;
pub use self::sting::Sting;
pub use self::style::MusicStyle;
use crate::effects::Effects;
use crate::plan::Plan;
use crate::sound_settings::sound_type;
use crate::{Instrument, Key, Loudness, Meter, Song};

const USUAL_LUFS: f64 = -18.0;

sound_type! {
    /// A piece composed from a mood, with a tune, harmony, bass and drums.
    pub struct Music {
        /// How it feels. It sets whatever else is not given.
        mood: Mood = Mood::Calm, is main + subject;
        /// Its kind of music: the band, chords, grooves and forms.
        style: Option<MusicStyle> = None, from MusicStyle, is main;
        /// Its key.
        key: Option<Key> = None, from Key, is main;
        /// Beats (quarter notes) per minute.
        tempo: Option<f64> = None, in 40..=220 "bpm", from f64, is main;
        /// 4/4, 3/4 or 6/8.
        meter: Option<Meter> = None, from Meter;
        /// Length in seconds, rounded to whole phrases of four bars. If not given, 32 or 40 bars.
        /// For a sting, the most that it may last, tail included.
        seconds: Option<f64> = None, in 1..=1800 "s", from f64, is main;
        /// The tune's opening idea, for pieces to share: any word, or up to two bars of notes.
        motif: String = String::new(), from impl Into<String>;
        /// Make a short one-shot for this moment, in place of a piece.
        sting: Option<Sting> = None, from Sting, is main;
        /// Lead back into the start and repeat without a seam. Otherwise it ends on the tonic.
        looping as "loop": bool = true;
        /// How busy and bright the band is, if not as the mood has it. The tune stays the same.
        energy: Option<f64> = None, in 0..=1, from f64;
        /// What plays the tune, if not the style's choice. The tune stays the same.
        lead: Option<Instrument> = None, from Instrument;
        /// False leaves out the drums and timpani, and changes nothing else.
        drums: bool = true;
        /// Chords to repeat, one to a bar, as in "Am F C G". With bar lines, a bar may have two:
        /// "Am | F G". They set the key, unless they fit the one that is given.
        chords: String = String::new(), from impl Into<String>;
    }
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
        let brief = Brief::new(self, seed)?;
        let ending = if self.looping { Ending::Open } else { Ending::Closed };
        match self.sting {
            Some(sting) => sting.song(self, &brief, seed),
            None => Ok(self.movement(&brief, ending, seed).looping(self.looping)),
        }
    }

    fn movement(&self, brief: &Brief, ending: Ending, seed: Seed) -> Song {
        let phrase_seconds = brief.grid.meter().beats() * 4.0 * 60.0 / brief.tempo;
        let usual = if phrase_seconds > 11.0 { 8 } else { 10 };
        let phrases = match (self.seconds, &brief.chart) {
            (Some(seconds), _) => ((seconds / phrase_seconds).round() as usize).max(1),
            (None, Some(chart)) => chart.whole_rounds(usual),
            (None, None) => usual,
        };
        self.mixed(arranged(
            brief,
            &form::sections(brief, phrases, ending, seed.child("form")),
            seed,
        ))
    }

    /// The song with this music's own effects, loudness and sample rate.
    fn mixed(&self, song: Song) -> Song {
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
        let lasts = plan.layout.frames as f64 / f64::from(self.sample_rate);
        if self.sting.is_some() && self.seconds.is_some_and(|most| lasts > most) {
            let message = format!("the sting's effects ring on, so it lasts {lasts:.1} seconds");
            let overrun = SettingError::new(message, "lower `reverb` or `echo`");
            plan.warnings.push(Warning(overrun.in_key("seconds")));
        }
        Ok(plan)
    }
}

fn arranged(brief: &Brief, sections: &[Section], seed: Seed) -> Song {
    orchestra::score(brief, sections, seed.child("parts"))
}

/// One of some choices, of which there is at least one.
fn any<T: Clone>(choices: &[T], random: &mut Random) -> T {
    choices[random.whole(0..=choices.len() as i64 - 1) as usize].clone()
}
