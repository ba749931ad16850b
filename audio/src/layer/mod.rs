//! Short sounds built from layers: drums and sound effects.

mod material;
mod render;
mod sweep;

use seedkiln_core::{settings, words};

pub(crate) use self::render::mix;
pub use self::sweep::Sweep;

words! {
    /// What a [`Layer`] sounds like before it is shaped.
    pub enum Timbre: "a timbre" {
        /// A pure tone.
        Sine = "sine",
        /// A soft tone.
        Triangle = "triangle",
        /// A hollow, bright tone.
        Square = "square",
        /// A full, bright tone.
        Sawtooth = "sawtooth",
        /// White noise, which takes no pitch: air, paper and water, once filtered.
        Noise = "noise",
        /// The noise of old consoles: a random level, renewed `hz` times a second.
        Static = "static",
        /// A struck block, whose overtones die at once.
        Wood = "wood",
        /// A struck blade or plate, with many lasting overtones.
        Metal = "metal",
        /// A struck chime, with few and pure overtones.
        Glass = "glass",
        /// A struck drumhead.
        Skin = "skin",
    }
}

settings! {
    /// One part of a sound effect, such as its click, its body or its tail.
    pub struct Layer {
        /// What it sounds like before it is shaped.
        timbre: Timbre = Timbre::Sine, is main;
        /// Its pitch in Hz, or the pitches that it sweeps through.
        hz: Sweep = Sweep::from(440.0), in 1..=40_000 "Hz", from impl Into<Sweep>, is main;
        /// Above 1, sweeps go fast at first and then settle; below 1, they gather speed.
        curve: f64 = 1.0, in 0.1..=30;
        /// Its peak, relative to the other layers.
        gain: f64 = 1.0, in 0..=100, is main;
        /// Seconds before it starts.
        start: f64 = 0.0, in 0..=30 "s";
        /// Seconds that it takes to rise.
        attack: f64 = 0.001, in 0..=30 "s";
        /// Seconds that it stays at its peak.
        hold: f64 = 0.0, in 0..=30 "s";
        /// Seconds that it takes to die away.
        decay: f64 = 0.2, in 0.002..=30 "s", is main;
        /// Cuts below this frequency in Hz, or below a sweep.
        highpass: Sweep = Sweep::default(), in 10..=40_000 "Hz", from impl Into<Sweep>;
        /// Cuts above this frequency in Hz, or above a sweep.
        lowpass: Sweep = Sweep::default(), in 10..=40_000 "Hz", from impl Into<Sweep>;
        /// How much the filters ring at their cutoffs.
        resonance: f64 = 0.0, in 0..=1;
        /// Semitones by which the pitch and filters waver.
        vibrato: f64 = 0.0, in 0..=24 "semitones";
        /// How deeply the level wavers.
        tremolo: f64 = 0.0, in 0..=1;
        /// The rate of vibrato and tremolo, in Hz.
        waver_hz: f64 = 8.0, in 0.1..=200 "Hz";
        /// How many times it sounds.
        hits: u32 = 1, in 1..=200;
        /// Seconds from one hit to the next.
        every: f64 = 0.08, in 0.001..=10 "s";
        /// Semitones to move each hit by, taken in turn.
        steps: Vec<f64> = Vec::new(), in -60..=60 "semitones", from impl Into<Vec<f64>>;
        /// How unevenly the hits fall, in time, level and pitch.
        scatter: f64 = 0.0, in 0..=1;
        /// The level of the last hit, relative to the first.
        last_gain: f64 = 1.0, in 0.001..=100;
    }
}

impl Layer {
    /// A layer of this timbre, otherwise with the default settings.
    pub fn new(timbre: Timbre) -> Self {
        Self::default().timbre(timbre)
    }

    /// The seconds of one hit.
    pub(crate) fn hit_seconds(&self) -> f64 {
        self.attack + self.hold + self.decay
    }

    /// The second by which it has surely ended.
    pub(crate) fn end(&self) -> f64 {
        let last_hit =
            f64::from(self.hits - 1) + if self.hits > 1 { self.scatter / 2.0 } else { 0.0 };
        self.start + last_hit * self.every + self.hit_seconds()
    }

    /// From 0 to 1, where 0.5 changes nothing.
    pub(crate) fn brightened(mut self, brightness: f64) -> Self {
        let octaves = (brightness - 0.5) * 4.0;
        let is_noise = matches!(self.timbre, Timbre::Noise | Timbre::Static);
        let centre = match (is_noise, self.highpass.highest(), self.lowpass.highest()) {
            (true, Some(low_edge), _) => low_edge,
            (true, None, high_edge) => high_edge.unwrap_or(6000.0) / 2.0,
            (false, ..) => self.hz.highest().unwrap_or(440.0),
        };
        // Tilt the layers against each other, and move each one's own upper edge.
        self.gain *= libm::pow(centre / 1000.0, 0.17 * octaves);
        if matches!(self.timbre, Timbre::Square | Timbre::Sawtooth) {
            self.gain *= libm::exp2(0.6 * octaves);
        }
        if self.lowpass.highest().is_none() && octaves < 0.0 {
            self.lowpass = (6.0 * centre).clamp(5000.0, 20_000.0).into();
        }
        self.lowpass = self.lowpass.times(libm::exp2(0.75 * octaves));
        self
    }
}

/// The length of their [`mix`].
pub(crate) fn frames(layers: &[Layer], sample_rate: u32) -> usize {
    (end(layers) * f64::from(sample_rate)) as usize + 2
}

/// The second by which all of them have ended.
pub(crate) fn end(layers: &[Layer]) -> f64 {
    layers.iter().map(Layer::end).fold(0.0, f64::max)
}
