//! Weather and dread.

use super::{Dice, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Metal, Sawtooth, Sine, Skin};

pub(super) fn thunder(dice: &mut Dice) -> Vec<Layer> {
    let (seconds, nearness) = (dice.roll(3.2, 4.4), dice.roll(0.25, 1.0));
    let boom = dice.roll(170.0, 280.0);
    let mut layers = vec![
        // The air tearing.
        grit(250.0, 5000.0 * nearness, dice.count(14, 26), 0.35).decay(0.1).gain(0.2 * nearness),
        noise(55.0, boom, 0.7 * seconds).attack(0.2).hold(0.6 * seconds).gain(0.3),
        noise(200.0, [900.0, 450.0], seconds).attack(0.15).hold(0.3 * seconds).gain(0.1),
        noise(600.0, [4500.0, 2000.0], seconds)
            .attack(0.1)
            .hold(0.2 * seconds)
            .gain(0.03 * nearness),
    ];
    // Each stretch of the bolt is further off, so its clap comes later, weaker and duller.
    let (mut start, mut gain) = (0.03, 1.0);
    while start < 0.8 * seconds {
        let (force, rise) = (gain * dice.roll(0.5, 1.0), dice.roll(0.02, 0.15));
        let peal = |layer: Layer| layer.start(start).attack(rise).hits(2).every(0.13).scatter(0.8);
        layers.extend([
            peal(noise(65.0, boom * dice.roll(0.9, 1.5), dice.roll(0.4, 0.9))).gain(force),
            peal(noise(boom, 1500.0 * nearness.sqrt() * gain, 0.7)).gain(0.3 * force * gain),
        ]);
        start += dice.roll(0.3, 0.95);
        gain *= 0.84;
    }
    layers
}

pub(super) fn heartbeat(dice: &mut Dice) -> Vec<Layer> {
    let (hz, gap) = (dice.roll(45.0, 66.0), dice.roll(0.2, 0.32));
    let twice =
        |layer: Layer| layer.attack(0.012).hits(2).every(gap).steps([0.0, 3.0]).last_gain(0.7);
    vec![
        twice(tone(Sine, [1.6 * hz, hz], dice.roll(0.14, 0.22)).curve(3.0)),
        twice(noise(35.0, dice.roll(140.0, 260.0), 0.13)).gain(0.5),
        // Small loudspeakers have only this.
        twice(tone(Skin, 2.6 * hz, 0.08)).gain(0.25),
    ]
}

pub(super) fn scare(dice: &mut Dice) -> Vec<Layer> {
    let (hz, decay, slide) =
        (dice.roll(500.0, 1100.0), dice.roll(1.0, 1.7), dice.one_of([1.0, 1.3, 0.75]));
    // Semitones and tritones, which never settle.
    let shriek = |ratio: f64| {
        tone(Sawtooth, [hz * ratio, hz * ratio * slide], decay)
            .attack(0.008)
            .hold(0.15)
            .lowpass(6500.0)
            .vibrato(0.4)
            .tremolo(0.4)
            .waver_hz(dice.roll(7.0, 15.0))
            .gain(0.4)
    };
    let mut layers = Vec::from([1.0, 1.06, 1.41, 2.12].map(shriek));
    layers.extend([
        thump(42.0, decay).hold(0.05).gain(0.8),
        tone(Metal, hz / 6.0, decay).gain(0.6),
        whoosh([5000.0, 1500.0], 0.005, 0.5).gain(0.5),
    ]);
    layers
}
