//! Written notes, played on instruments or, after Kevin Ennis's TinyMusic, on plain waves.

mod clock;
#[cfg(feature = "midi")]
mod key_signature;
mod line;
#[cfg(feature = "midi")]
mod midi;
mod notation;
mod notes;
mod oscillator;
mod part;
mod plain;
mod played;
mod player;
mod score;
mod tinymusic;
mod tones;
mod voice;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, words};

use self::clock::{Transport, beats};
pub use self::notes::{Notes, Order};
use self::player::Track;
use self::score::Score;
pub use self::voice::{Band, Voice};
use crate::plan::Plan;
use crate::sound_settings::sound_settings;
use crate::source::{Layout, Pulse};
use crate::{Meter, SongDrone, Source};

words! {
    /// How a [`Song`] reads its notes.
    pub enum Dialect: "a dialect" {
        /// As musicians type them. A typo is an error.
        Standard = "standard",
        /// Exactly as TinyMusic does, with a warning for each of its traps.
        TinyMusic = "tinymusic",
    }
}

sound_settings! {
    /// Written notes, played by one or more voices.
    pub struct Song {
        /// The parts that play together.
        voices: Vec<Voice> = Vec::new(), from impl Into<Vec<Voice>>, is main;
        /// Beats (quarter notes) per minute.
        tempo: f64 = 120.0, in 1..=10_000 "bpm", is main;
        /// The length of a bar, for changing music on a bar line.
        meter: Meter = Meter::default();
        /// Delays each off-beat eighth: 1 is a full triplet feel.
        swing: f64 = 0.0, in 0..=1;
        /// Semitones to move every pitched voice by.
        transpose: i32 = 0, in -48..=48 "semitones";
        /// The names of the voices' patterns, in the order in which they play.
        order: Order = Order::default(), from impl Into<Order>;
        /// The names of patterns that play once, before the loop.
        intro: Order = Order::default(), from impl Into<Order>;
        /// A drone to lie under the notes.
        drone: Option<SongDrone> = None, from SongDrone;
        /// Repeat without a seam. The loop is as long as the longest voice; shorter ones repeat.
        looping as "loop": bool = true, is main;
        /// How notes are read.
        dialect: Dialect = Dialect::Standard;
    }
}

impl Song {
    /// A song of these voices, otherwise with the default settings.
    pub fn new(voices: impl Into<Vec<Voice>>) -> Self {
        Self::default().voices(voices)
    }

    /// One layer alone, with the length and gain of `mix`, which is this song's
    /// [`source`](Self::source) for the same seed. A layer that the song lacks is silent. The stems
    /// add up to the mix unless the whole song has `drive` or `crush`.
    pub fn stem(&self, layer: &str, mix: &Source, seed: Seed) -> Result<Source, SettingError> {
        self.check_setting()?;
        let plan = self.plan_layers(seed, Some(layer))?.finish(self.effects(), self.loudness)?;
        Ok(plan.into_source_at(mix.gain.clone()))
    }

    fn plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        self.plan_layers(seed, None)
    }

    fn plan_layers(&self, seed: Seed, solo: Option<&str>) -> Result<Plan, SettingError> {
        let mut warnings = Vec::new();
        let score = Score::read(self, &mut warnings)?;
        let body = if self.looping {
            beats(score.body)
        } else {
            clock::swung(beats(score.body), self.swing)
        };
        let transport =
            Transport::new([beats(score.intro), body], self.looping, self.tempo, self.sample_rate);
        let [intro_frames, body_frames] = transport.frames();
        let layout = Layout {
            loop_start: self.looping.then_some(intro_frames),
            pulse: Some(Pulse { tempo: self.tempo, beats_per_bar: self.meter.beats() }),
            ..Layout::new(self.sample_rate, intro_frames + body_frames, false)
        };

        let mut tracks = Vec::new();
        let shelf = plain::Shelf::default();
        let stage = part::Stage { song: self, score: &score, transport, layout, shelf };
        for (at, voice) in self.voices.iter().enumerate() {
            let track = stage.track(at, voice, seed.nth(at as u64));
            tracks.push(track.map_err(|error| error.in_item(at).in_key("voices"))?);
        }
        if let Some(drone) = &self.drone {
            let plan = drone.plan(layout, score.root(&self.voices), seed.child("drone"));
            let plan = plan.map_err(|error| error.in_key("drone"))?;
            tracks.push(Track {
                plan,
                layer: "drone".to_owned(),
                gain: 1.0,
                pan: 0.0,
                threshold: 0.0,
            });
        }
        let mut plan = player::plan(tracks, layout, solo);
        plan.warnings.splice(0..0, warnings);
        // Songs on plain waves alone are frozen.
        plan.may_limit = self.voices.iter().any(|voice| voice.instrument.is_some());
        Ok(plan)
    }
}

/// The pitch (`None` for a rest) and beats of each note of a tune. Of a chord, only its first note.
pub(crate) fn read_tune(text: &str) -> Result<Vec<(Option<i32>, f64)>, SettingError> {
    let manner = line::Manner {
        dialect: Dialect::Standard,
        is_drums: false,
        transpose: 0,
        highest_hz: f64::INFINITY,
    };
    let (line, _) = line::read(&text.into(), manner)?;
    Ok(line.steps().map(|step| (step[0].pitch, beats(step[0].ticks))).collect())
}
