//! Pairs of sines a little apart in pitch, which swell and fade as they drift in and out of step.

mod bank;
mod pairs;
mod partials;
mod voicing;

use seedkiln_core::{Seed, SettingError, Warning, words};

use self::bank::SineBank;
use crate::effects::settings_with_effects;
use crate::load::{Load, PARTIAL};
use crate::plan::{Plan, USUAL_PEAK};
use crate::sound_settings::sound_settings;
use crate::source::Layout;
use crate::{Chord, Key};

words! {
    /// Ready-made pairs for a [`Drone`].
    pub enum DronePreset: "a drone preset" {
        /// The title music of Jaime González García's game "Earth That Was": E4, A4 and D5.
        Opening = "opening",
    }
}

/// Declares a type, with `$declare`, that has the keys which say how a drone sounds.
macro_rules! drone_settings {
    ($declare:ident, $(#[$attribute:meta])* pub struct $name:ident { $($more:tt)* } $($after:tt)*) => {
        $declare! {
            $(#[$attribute])*
            pub struct $name {
                /// The two frequencies of each pair, in Hz. A pair beats at their difference.
                pairs: Vec<[f64; 2]> = Vec::new(), in 1..=96_000 "Hz", from impl Into<Vec<[f64; 2]>>,
                    is main;
                /// Ready-made pairs.
                preset: Option<DronePreset> = None, from DronePreset, is main;
                /// A chord to make one pair for each note of.
                chord: Option<Chord> = None, from Chord, is main;
                /// The key to choose notes from when there are no `pairs`, `preset` or `chord`. If not
                /// given, the seed picks one; under a song, the drone holds the first bass note and its fifth.
                key: Option<Key> = None, from Key, is main;
                /// The slowest and fastest beat of the pairs made from a chord or key, in Hz.
                beat_rates: [f64; 2] = [0.1, 0.45], in 0.001..=30 "Hz";
                /// The amplitude of each sine, before `gain`.
                pair_gain: f64 = 0.5, in 0..=100;
                /// Scales the whole drone.
                gain: f64 = 0.1, in 0..=100;
                /// Adds overtones to each sine, for a fuller sound that small speakers carry.
                harmonics: f64 = 0.0, in 0..=1;
                /// Parts each pair between left and right. Any value but 0 makes the drone stereo.
                spread: f64 = 0.0, in 0..=1;
                /// How far each pair slowly rises and sinks against the others.
                movement: f64 = 0.0, in 0..=1;
                $($more)*
            }
            $($after)*
        }
    };
}

drone_settings! {
    sound_settings,
    /// A slowly pulsing chord of paired sine waves. Write the pairs, or let the seed choose them
    /// from a chord or key.
    pub struct Drone {
        /// Length in seconds.
        seconds: f64 = 20.0, in 0.01..=3600 "s", is main;
        /// Repeat without a seam. Each frequency is rounded to whole cycles per loop, and a pair
        /// stays at least one cycle apart.
        looping as "loop": bool = true;
        /// Seconds over which a drone that does not loop fades in and out. If not given, 0 for
        /// written pairs and presets, and 1 otherwise.
        fade: Option<f64> = None, in 0..=1800 "s", from f64;
    }
}

drone_settings! {
    settings_with_effects,
    /// A drone that lies under a [`Song`](crate::Song), and lasts and loops as the song does.
    pub struct SongDrone {}
    then {}
}

impl Drone {
    /// The default settings: pairs chosen by the seed.
    pub fn new() -> Self {
        Self::default()
    }

    fn plan(&self, seed: Seed) -> Result<Plan, SettingError> {
        let frames = (self.seconds * f64::from(self.sample_rate)).round() as u64;
        self.plan_within(Layout::new(self.sample_rate, frames, self.looping), seed)
    }

    fn plan_within(&self, mut layout: Layout, seed: Seed) -> Result<Plan, SettingError> {
        let rate = f64::from(self.sample_rate);
        let frames = (layout.frames - layout.loop_start.unwrap_or(0)) as f64;
        let written = self.written_pairs()?;
        let default_fade = if written.is_some() { 0.0 } else { 1.0 };
        let mut warnings = Vec::new();
        if written.is_some() && self.beat_rates != Self::default().beat_rates {
            let unused = SettingError::new("this does nothing to pairs or a preset", "remove it");
            warnings.push(Warning(unused.in_key("beat_rates")));
        }
        let mut pairs = match written {
            Some(pairs) => pairs,
            None => self.chosen_pairs(seed, frames / rate)?,
        };

        let mut fade_frames = (self.fade.unwrap_or(default_fade) * rate).min(frames / 2.0) as u64;
        if self.looping {
            warnings.extend(pairs::round_to_loop(&mut pairs, frames, rate));
            if self.fade.is_some_and(|seconds| seconds > 0.0) {
                let unused = SettingError::new("a loop does not fade", "set `loop = false`");
                warnings.push(Warning(unused.in_key("fade")));
            }
            fade_frames = 0;
        }
        layout.channels = if self.spread > 0.0 { 2 } else { 1 };
        let partials = self.partials(&pairs, frames / rate, seed.child("movement"));
        let ends = if self.looping { u64::MAX } else { layout.frames };
        let load = Load::steady(PARTIAL * partials.len() as f64 * f64::from(layout.channels));
        let build = move || SineBank::new(&partials, layout.channels, ends, fade_frames);
        Ok(Plan { warnings, load, ..Plan::new(layout, build) })
    }
}

impl SongDrone {
    /// The default settings: the song's first bass note and its fifth.
    pub fn new() -> Self {
        Self::default()
    }

    /// `root` is the pitch class to hold if no notes are given.
    pub(crate) fn plan(&self, layout: Layout, root: i32, seed: Seed) -> Result<Plan, SettingError> {
        let has_notes = !self.pairs.is_empty() || self.preset.is_some() || self.key.is_some();
        let looping = layout.loop_start.is_some();
        let drone = Drone {
            chord: self.chord.clone().or((!has_notes).then(|| Chord::open_fifth(root))),
            pairs: self.pairs.clone(),
            preset: self.preset,
            key: self.key,
            beat_rates: self.beat_rates,
            pair_gain: self.pair_gain,
            gain: self.gain,
            harmonics: self.harmonics,
            spread: self.spread,
            movement: self.movement,
            looping,
            fade: (!looping).then_some(1.0),
            sample_rate: layout.sample_rate,
            ..Drone::default()
        };
        let mut plan = drone.plan_within(layout, seed)?;
        // The song sets the length, so a short loop is nothing to mend here.
        plan.warnings.clear();
        plan.with_effects(self.effects(), USUAL_PEAK)
    }
}
