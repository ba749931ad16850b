//! A drum kit. Each drum is rendered ahead, most a few times over, so that hits vary.

use std::collections::BTreeMap;
use std::sync::Arc;

use seedkiln_core::internal::find_word;
use seedkiln_core::{Seed, SettingError};

use super::{Engine, Patch};
use crate::layer::{self, Layer, Timbre};
use crate::synth::BLOCK;

const TAKES: u64 = 4;
const USUAL_TAKE: u64 = 2;

/// Each drum's name, its General MIDI note, and its level in decibels beside an ordinary note.
const DRUMS: [(&str, i32, f64); 14] = [
    ("kick", 36, 0.0),
    ("snare", 38, -1.5),
    ("clap", 39, -4.0),
    ("rim", 37, -8.0),
    ("hat", 42, -11.0),
    ("open-hat", 46, -8.0),
    ("crash", 49, -3.0),
    ("low-tom", 45, -1.0),
    ("tom", 47, -1.0),
    ("high-tom", 50, -1.0),
    ("frame", 64, -0.5),
    ("shaker", 70, -12.0),
    ("ride", 51, -9.0),
    ("brush", 40, -8.0),
];

/// The pitch that stands for the drum of this name.
pub(crate) fn parse_drum(name: &str) -> Result<i32, SettingError> {
    find_word(name, &DRUMS.map(|(name, ..)| name), "a drum").map(|at| DRUMS[at].1)
}

/// The same, for a name that may well be no drum's.
pub(crate) fn drum_pitch(name: &str) -> Option<i32> {
    DRUMS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(|&(_, pitch, _)| pitch)
}

fn name_and_level(pitch: i32) -> (&'static str, f64) {
    DRUMS.iter().find(|drum| drum.1 == pitch).map_or(("", 0.0), |&(name, _, level)| (name, level))
}

/// Long cymbals are costly to make, and too rarely hit to sound repeated.
fn has_takes(pitch: i32) -> bool {
    !matches!(name_and_level(pitch).0, "crash" | "open-hat" | "ride")
}

pub(super) fn seconds(pitch: i32) -> f64 {
    layer::end(&layers(pitch))
}

pub(super) fn seconds_of_takes(pitch: i32) -> f64 {
    seconds(pitch) * if has_takes(pitch) { TAKES as f64 } else { 1.0 }
}

fn layers(pitch: i32) -> Vec<Layer> {
    let noise = |low: f64, high: f64, decay: f64| {
        Layer::new(Timbre::Noise).highpass(low).lowpass(high).decay(decay)
    };
    let head =
        |hz: f64, decay: f64| Layer::new(Timbre::Skin).hz([1.4 * hz, hz]).curve(7.0).decay(decay);
    let tom = |hz: f64, decay: f64| vec![head(hz, decay), noise(500.0, 4500.0, 0.04).gain(0.3)];
    // A wash, and under it the plate's own partials, which reach down to a few hundred hertz.
    let cymbal = |low: f64, decay: f64| {
        let plate = |hz: f64, gain: f64| Layer::new(Timbre::Metal).hz(hz).decay(decay).gain(gain);
        vec![
            noise(low, 15_000.0, decay).lowpass([16_000.0, 9000.0]),
            noise(400.0, 7000.0, decay).gain(0.16),
            plate(437.0, 0.06),
            plate(811.0, 0.08),
            plate(1370.0, 0.3).highpass(0.6 * low),
            plate(1910.0, 0.3).highpass(0.6 * low),
        ]
    };
    match name_and_level(pitch).0 {
        "kick" => vec![
            Layer::new(Timbre::Sine).hz([190.0, 49.0]).curve(14.0).hold(0.025).decay(0.32),
            Layer::new(Timbre::Skin).hz([260.0, 120.0]).curve(3.0).decay(0.06).gain(0.3),
            noise(1200.0, 5000.0, 0.015).gain(0.22),
        ],
        "snare" => vec![
            head(182.0, 0.16).gain(0.75),
            noise(1300.0, 9000.0, 0.26).lowpass([10_000.0, 5500.0]).hold(0.006),
            noise(300.0, 2200.0, 0.07).gain(0.45),
        ],
        "clap" => vec![
            noise(900.0, 3400.0, 0.022).resonance(0.15).hits(3).every(0.0105).scatter(0.15),
            noise(900.0, 4200.0, 0.22).start(0.03).gain(0.9),
        ],
        "rim" => vec![
            Layer::new(Timbre::Wood).hz(560.0).decay(0.085),
            noise(2000.0, 7000.0, 0.012).gain(0.4),
        ],
        "hat" => cymbal(6500.0, 0.085),
        "open-hat" => cymbal(5800.0, 0.6),
        "crash" => [cymbal(2800.0, 2.8), vec![noise(500.0, 5000.0, 0.5).gain(0.4)]].concat(),
        "low-tom" => tom(84.0, 0.6),
        "tom" => tom(116.0, 0.5),
        "high-tom" => tom(158.0, 0.42),
        "frame" => vec![
            Layer::new(Timbre::Skin).hz([82.0, 70.0]).curve(6.0).attack(0.003).decay(0.6),
            Layer::new(Timbre::Skin).hz([205.0, 188.0]).curve(4.0).decay(0.22).gain(0.45),
            noise(250.0, 1900.0, 0.07).gain(0.35),
        ],
        "ride" => [cymbal(4500.0, 1.9), vec![noise(4000.0, 14_000.0, 0.05).gain(1.6)]].concat(),
        "brush" => vec![
            noise(1500.0, 8500.0, 0.24).lowpass([9000.0, 5000.0]).attack(0.012),
            head(190.0, 0.1).attack(0.005).gain(0.22),
        ],
        "shaker" => vec![
            noise(4200.0, 10_500.0, 0.085).attack(0.016),
            noise(5000.0, 12_000.0, 0.008)
                .hits(7)
                .every(0.007)
                .scatter(0.6)
                .last_gain(0.4)
                .gain(0.4),
        ],
        _ => Vec::new(),
    }
}

#[derive(Clone)]
pub(super) struct Kit {
    takes: Arc<BTreeMap<(i32, u64), Vec<f32>>>,
    playing: (i32, u64),
    frame: usize,
}

impl Kit {
    pub(super) fn new(patch: &Patch, pitches: &[i32], seed: Seed) -> Self {
        let mut takes = BTreeMap::new();
        for &pitch in pitches {
            for take in (0..TAKES).filter(|&take| take == USUAL_TAKE || has_takes(pitch)) {
                // The takes run from dull to bright, for soft hits and hard.
                let brightness = patch.brightness + 0.04 * (take as f64 - USUAL_TAKE as f64);
                let layers: Vec<Layer> =
                    layers(pitch).into_iter().map(|l| l.brightened(brightness)).collect();
                takes.insert(
                    (pitch, take),
                    layer::mix(&layers, patch.sample_rate, seed.at(pitch, take as i64)),
                );
            }
        }
        Self { takes: Arc::new(takes), playing: (0, 0), frame: 0 }
    }
}

impl Engine for Kit {
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed) {
        let take = (f64::from(velocity) - 0.3) * 5.0 + seed.random().between(-1.0, 1.0);
        let take = if has_takes(pitch) { (take as u64).min(TAKES - 1) } else { USUAL_TAKE };
        (self.playing, self.frame) = ((pitch, take), 0);
    }

    fn start_for_measuring(&mut self, pitch: i32) -> f64 {
        (self.playing, self.frame) = ((pitch, USUAL_TAKE), 0);
        name_and_level(pitch).1
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        let rest =
            self.takes.get(&self.playing).and_then(|take| take.get(self.frame..)).unwrap_or(&[]);
        out.iter_mut().zip(rest).for_each(|(out, sample)| *out = *sample);
        self.frame += BLOCK;
        rest.len() > BLOCK
    }

    fn is_choked_by(&self, pitch: i32) -> bool {
        name_and_level(self.playing.0).0 == "open-hat"
            && matches!(name_and_level(pitch).0, "hat" | "open-hat")
    }
}
