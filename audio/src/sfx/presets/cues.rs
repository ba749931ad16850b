//! Rewards, and the answers of an interface. Their notes stay in the key.

use super::tonal::run;
use super::{Dice, noise, thump, tone, whoosh};
use crate::Timbre::{Glass, Sawtooth, Sine, Square, Triangle, Wood};
use crate::{Layer, Timbre};

/// A few notes in one of `timbres`, with a little edge on them.
struct Phrase<'a> {
    /// Semitones from the tonic. The seed picks one.
    shapes: &'a [&'a [i32]],
    /// The tonic is the first from this pitch up.
    lowest: i32,
    /// The least and most seconds from note to note, and for a note to die.
    every: [f64; 2],
    decay: [f64; 2],
    timbres: [Timbre; 3],
}

/// Its layers, the frequency of its last note, and when that starts.
struct Played {
    layers: Vec<Layer>,
    last_hz: f64,
    last_start: f64,
}

impl Phrase<'_> {
    fn play(self, dice: &mut Dice) -> Played {
        let shape = self.shapes[dice.count(0, self.shapes.len() as u32 - 1) as usize];
        let steps = Vec::from_iter(shape.iter().map(|&note| dice.in_key(note)));
        let (every, decay) =
            (dice.roll(self.every[0], self.every[1]), dice.roll(self.decay[0], self.decay[1]));
        let root = dice.tonic_hz(self.lowest);
        let note =
            |timbre, decay: f64| run(tone(timbre, root, decay).hold(0.3 * every), &steps, every);
        let layers = vec![
            note(dice.one_of(self.timbres), decay).lowpass(9.0 * root),
            note(Square, 0.6 * decay).lowpass(7.0 * root).gain(dice.roll(0.1, 0.3)),
        ];
        let last = steps.len() - 1;
        Played {
            layers,
            last_hz: root * libm::exp2(steps[last] / 12.0),
            last_start: every * last as f64,
        }
    }
}

impl Played {
    /// With chimes that hang on after the last note.
    fn sparkling(mut self, dice: &mut Dice, ring: f64) -> Vec<Layer> {
        let chime = |ratio: f64| tone(Glass, ratio * self.last_hz, ring).start(self.last_start);
        self.layers.extend([
            chime(1.0).hold(0.03).gain(0.6),
            chime(2.003).tremolo(0.7).waver_hz(dice.roll(9.0, 20.0)).gain(0.25),
            noise(6000.0, 13_000.0, 0.6 * ring).start(self.last_start).gain(dice.roll(0.03, 0.12)),
        ]);
        self.layers
    }
}

const SOFT: [Timbre; 3] = [Sine, Triangle, Glass];
const BRIGHT: [Timbre; 3] = [Glass, Square, Triangle];
const DRY: [Timbre; 3] = [Triangle, Wood, Sine];

pub(super) fn pickup(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[0, 12], &[0, 7, 12], &[0, 4, 7], &[7, 0, 12], &[0, 5, 9, 12]];
    let mut layers =
        Phrase { shapes, lowest: 67, every: [0.03, 0.05], decay: [0.08, 0.17], timbres: BRIGHT }
            .play(dice)
            .layers;
    layers.push(tone(Sine, [200.0, dice.roll(600.0, 1100.0)], 0.05).gain(0.5));
    layers
}

pub(super) fn heal(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] =
        &[&[0, 4, 7, 12, 16], &[0, 7, 9, 14, 16], &[0, 7, 4, 12, 7, 16], &[0, 2, 7, 12]];
    let played =
        Phrase { shapes, lowest: 64, every: [0.07, 0.11], decay: [0.45, 0.7], timbres: SOFT }
            .play(dice);
    let swell = tone(Triangle, dice.tonic_hz(52), 0.6)
        .attack(played.last_start)
        .vibrato(0.12)
        .waver_hz(5.5)
        .gain(0.5);
    [played.sparkling(dice, 0.8), vec![swell]].concat()
}

pub(super) fn level_up(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[
        &[0, 4, 7, 12, 7, 12, 16],
        &[0, 0, 7, 7, 12],
        &[0, 4, 7, 2, 5, 9, 12],
        &[-5, 0, 4, 7, 12, 19],
    ];
    let played = Phrase {
        shapes,
        lowest: 60,
        every: [0.075, 0.11],
        decay: [0.14, 0.24],
        timbres: [Square, Sawtooth, Triangle],
    }
    .play(dice);
    let held = |note: i32| {
        let hz = dice.tonic_hz(60) * libm::exp2(dice.in_key(note) / 12.0);
        tone(Sawtooth, hz, 0.6)
            .hold(0.2)
            .lowpass([6.0 * hz, 2.0 * hz])
            .start(played.last_start)
            .gain(0.35)
    };
    let chord = Vec::from([0, 4, 7].map(held));
    [played.sparkling(dice, 0.9), chord].concat()
}

pub(super) fn checkpoint(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[0, 7], &[7, 12], &[0, 7, 12], &[4, 0, 7]];
    let played =
        Phrase { shapes, lowest: 69, every: [0.11, 0.17], decay: [0.4, 0.7], timbres: SOFT }
            .play(dice);
    let flag =
        whoosh([700.0, 3500.0], played.last_start, 0.2).tremolo(0.6).waver_hz(24.0).gain(0.25);
    [played.sparkling(dice, 0.9), vec![flag, thump(90.0, 0.12).gain(0.4)]].concat()
}

pub(super) fn matched(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[0, 4, 7], &[0, 7, 12], &[4, 7, 12], &[12, 7, 16]];
    let played = Phrase {
        shapes,
        lowest: 72,
        every: [0.015, 0.045],
        decay: [0.15, 0.3],
        timbres: [Glass, Wood, Sine],
    }
    .play(dice);
    [played.sparkling(dice, 0.3), vec![tone(Sine, [350.0, 900.0], 0.05).gain(0.7)]].concat()
}

pub(super) fn combo(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] =
        &[&[0, 2, 4, 7, 9, 12, 14, 16], &[0, 7, 4, 12, 7, 16, 12, 19], &[0, 4, 7, 12, 16, 19]];
    let played =
        Phrase { shapes, lowest: 67, every: [0.03, 0.05], decay: [0.08, 0.15], timbres: BRIGHT }
            .play(dice);
    let beat = thump(dice.roll(70.0, 110.0), 0.14).hits(2).every(played.last_start).gain(0.6);
    [played.sparkling(dice, 0.45), vec![beat]].concat()
}

pub(super) fn confirm(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[0, 7], &[7, 12], &[0, 12], &[0, 4, 7]];
    Phrase { shapes, lowest: 69, every: [0.05, 0.08], decay: [0.1, 0.2], timbres: SOFT }
        .play(dice)
        .layers
}

pub(super) fn cancel(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[7, 0], &[12, 7], &[12, 0], &[7, 4, 0]];
    Phrase { shapes, lowest: 57, every: [0.05, 0.08], decay: [0.08, 0.15], timbres: DRY }
        .play(dice)
        .layers
}

pub(super) fn error(dice: &mut Dice) -> Vec<Layer> {
    let (hz, every, hits) = (dice.tonic_hz(45), dice.roll(0.1, 0.14), dice.count(1, 3));
    let (timbre, steps) = (dice.one_of([Square, Sawtooth]), dice.one_of([[0.0, 0.0], [0.0, -5.0]]));
    let hold = if hits == 1 { 2.0 } else { 0.5 } * every;
    let buzz = |timbre, ratio: f64| {
        tone(timbre, hz * ratio, 0.04)
            .hold(hold)
            .hits(hits)
            .every(every)
            .steps(steps)
            .lowpass(16.0 * hz)
    };
    // The second clashes with the first.
    vec![buzz(timbre, 1.0), buzz(Sawtooth, dice.one_of([1.06, 1.41])).gain(0.7)]
}

pub(super) fn hover(dice: &mut Dice) -> Vec<Layer> {
    let shapes: &[&[i32]] = &[&[0], &[7], &[4], &[0, 12]];
    let mut layers =
        Phrase { shapes, lowest: 74, every: [0.015, 0.025], decay: [0.035, 0.07], timbres: DRY }
            .play(dice)
            .layers;
    layers.push(noise(3000.0, 9000.0, 0.01).gain(dice.roll(0.05, 0.3)));
    layers
}
