//! Doors, locks, paper and clockwork.

use super::actions::clack;
use super::{Dice, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Glass, Metal, Sawtooth, Sine, Wood};

/// A hinge sticks and slips, and each slip rings the wood at the same pitches.
fn hinge(dice: &mut Dice, seconds: f64) -> [Layer; 2] {
    let (slips, wood) = (dice.roll(330.0, 750.0), dice.roll(1100.0, 1900.0));
    let path = dice.one_of([[0.7, 1.0, 1.3, 1.2], [1.3, 1.1, 1.2, 0.7], [0.8, 1.2, 1.0, 1.4]]);
    let unsteady = dice.roll(23.0, 43.0);
    [1.0, dice.roll(2.1, 2.9)].map(|ratio| {
        tone(Sawtooth, path.map(|it| it * slips), 0.25 * seconds)
            .attack(0.02)
            .hold(0.75 * seconds)
            .highpass(0.8 * wood * ratio)
            .lowpass(1.3 * wood * ratio)
            .resonance(0.6)
            .vibrato(0.4)
            .tremolo(0.7)
            .waver_hz(unsteady)
            .gain(0.5 / ratio.sqrt())
    })
}

pub(super) fn creak(dice: &mut Dice) -> Vec<Layer> {
    let seconds = dice.roll(0.5, 1.2);
    hinge(dice, seconds).into()
}

pub(super) fn door(dice: &mut Dice) -> Vec<Layer> {
    let (swing, panel) = (dice.roll(0.25, 0.5), dice.roll(85.0, 150.0));
    let mut layers = Vec::from(clack(dice.roll(1100.0, 1900.0), 0.0, 0.4));
    layers.extend(hinge(dice, swing).map(|layer| layer.start(0.04).gain(0.18)));
    layers.extend([
        tone(Wood, panel, 0.25).start(swing + 0.06),
        noise(60.0, [2600.0, 400.0], dice.roll(0.25, 0.45)).start(swing + 0.06),
    ]);
    layers.extend(clack(dice.roll(1300.0, 2200.0), swing + dice.roll(0.08, 0.12), 0.45));
    layers
}

pub(super) fn chest(dice: &mut Dice) -> Vec<Layer> {
    let (lift, gleam) = (dice.roll(0.25, 0.42), dice.tonic_hz(79));
    let notes =
        dice.one_of([[0, 4, 7, 12], [0, 7, 12, 16], [7, 12, 14, 19]]).map(|it| dice.in_key(it));
    let mut layers = Vec::from(clack(dice.roll(900.0, 1600.0), 0.0, 0.8));
    layers.extend(hinge(dice, lift).map(|layer| layer.start(0.06).gain(0.3)));
    layers.extend([
        tone(Wood, dice.roll(120.0, 190.0), 0.16).start(lift + 0.06).gain(0.7),
        tone(Glass, gleam, 0.5)
            .hits(4)
            .steps(notes)
            .every(dice.roll(0.05, 0.08))
            .start(lift + 0.1)
            .gain(0.45),
    ]);
    layers
}

pub(super) fn lock(dice: &mut Dice) -> Vec<Layer> {
    let (pins, turn) = (dice.roll(2600.0, 4200.0), dice.roll(0.14, 0.28));
    let mut layers = vec![
        tone(Metal, pins, 0.03).hits(dice.count(3, 6)).every(0.15 * turn).scatter(0.7).gain(0.4),
        grit(2500.0, 9000.0, 10, 0.8 * turn).gain(0.25),
        thump(dice.roll(110.0, 170.0), 0.06).start(turn).gain(0.4),
    ];
    layers.extend(clack(0.4 * pins, turn, 1.0));
    layers
}

pub(super) fn lever(dice: &mut Dice) -> Vec<Layer> {
    let (teeth, every, hz) = (dice.count(3, 8), dice.roll(0.025, 0.045), dice.roll(600.0, 1200.0));
    let end = f64::from(teeth) * every + 0.03;
    let mut layers = vec![
        tone(dice.one_of([Wood, Metal]), hz, 0.035)
            .hits(teeth)
            .every(every)
            .last_gain(1.5)
            .gain(0.5),
        noise(1200.0, 6000.0, 0.012).hits(teeth).every(every).gain(0.35),
        thump(dice.roll(60.0, 95.0), 0.16).start(end).gain(0.8),
        tone(Metal, 0.3 * hz, dice.roll(0.15, 0.35)).start(end).gain(0.5),
    ];
    layers.extend(clack(1.2 * hz, end, 0.9));
    layers
}

pub(super) fn page(dice: &mut Dice) -> Vec<Layer> {
    let (turn, edge) = (dice.roll(0.16, 0.3), dice.roll(1500.0, 3000.0));
    vec![
        grit(edge, 9000.0, dice.count(8, 16), 0.6 * turn).gain(0.6),
        whoosh([edge, 1.8 * edge, edge], 0.7 * turn, 0.12).gain(0.55),
        noise(300.0, [2.5 * edge, edge], 0.07).attack(0.004).start(turn),
        grit(edge, 8000.0, dice.count(3, 8), 0.09).start(turn).gain(0.4),
    ]
}

pub(super) fn typewriter(dice: &mut Dice) -> Vec<Layer> {
    let (strike, hz) = (dice.roll(0.018, 0.035), dice.roll(1700.0, 3000.0));
    let mut layers = vec![tone(Wood, dice.roll(300.0, 520.0), 0.03).gain(0.4)];
    layers.extend(clack(hz, strike, 1.0));
    layers.extend(clack(1.4 * hz, strike + dice.roll(0.05, 0.09), dice.roll(0.15, 0.35)));
    layers
}

pub(super) fn tick(dice: &mut Dice) -> Vec<Layer> {
    let hz = dice.roll(1400.0, 3400.0);
    vec![
        tone(dice.one_of([Wood, Metal]), hz, dice.roll(0.025, 0.05)).attack(0.0002),
        noise(0.8 * hz, 3.0 * hz, 0.012).attack(0.0002).resonance(0.4).gain(0.7),
        tone(Wood, hz / dice.roll(2.5, 5.0), dice.roll(0.04, 0.08)).gain(0.5),
    ]
}

pub(super) fn bell(dice: &mut Dice) -> Vec<Layer> {
    let octave = dice.one_of([57, 64, 72]);
    let (hz, ring) = (dice.tonic_hz(octave), dice.roll(1.6, 2.6));
    // A founder tunes a bell's partials to a hum, a prime, a minor third, a fifth and octaves.
    let partials =
        [(0.5, 0.35), (1.0, 0.7), (1.19, 0.55), (1.5, 0.2), (2.0, 1.0), (3.0, 0.45), (4.1, 0.3)];
    let partial = |(ratio, gain): (f64, f64)| {
        tone(Sine, hz * ratio, ring / (0.6 + 0.25 * ratio))
            .tremolo(dice.roll(0.1, 0.5))
            .waver_hz(dice.roll(1.5, 5.0))
            .gain(gain * dice.roll(0.7, 1.3))
    };
    let mut layers = Vec::from(partials.map(partial));
    layers.extend([tone(Metal, 2.7 * hz, 0.35).gain(0.5), noise(1500.0, 8000.0, 0.02).gain(0.4)]);
    layers
}
