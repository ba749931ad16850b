//! Beasts, weather and dread.

use super::{Dice, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Metal, Sawtooth, Sine, Skin, Triangle};

pub(super) fn thunder(dice: &mut Dice) -> Vec<Layer> {
    let (seconds, nearness) = (dice.roll(2.2, 3.2), dice.roll(0.25, 1.0));
    vec![
        grit(250.0, 6000.0 * nearness, dice.count(14, 26), 0.35).gain(nearness),
        noise(60.0, [4000.0 * nearness, 900.0, 450.0], seconds)
            .attack(0.08)
            .hold(0.2 * seconds)
            .gain(0.8),
        noise(30.0, [800.0, 250.0], 1.3)
            .attack(0.1)
            .hits(dice.count(3, 5))
            .every(seconds / 7.0)
            .scatter(1.0)
            .last_gain(0.4),
        noise(25.0, 190.0, seconds).attack(0.3).hold(0.2 * seconds).gain(0.7),
    ]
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

/// A beast's call: a rattling buzz and its breath, through a mouth that opens and closes.
fn throat(dice: &mut Dice, hz: f64, mouth_hz: f64, seconds: f64, breath: f64) -> Vec<Layer> {
    let path = dice.one_of([[0.8, 1.15, 1.0, 0.7], [0.7, 1.0, 1.25, 0.8], [1.1, 1.0, 0.9, 0.65]]);
    let (rattle, mouth) = (dice.roll(21.0, 38.0), [0.7, 1.2, 1.1, 0.55].map(|it| it * mouth_hz));
    let shaped = |layer: Layer| layer.attack(0.12 * seconds).hold(0.45 * seconds).tremolo(0.75);
    let buzz =
        |ratio: f64| tone(Sawtooth, path.map(|it| it * hz * ratio), 0.6 * seconds).vibrato(1.6);
    vec![
        shaped(buzz(1.0)).lowpass(mouth).resonance(0.5).waver_hz(rattle),
        shaped(buzz(0.53))
            .lowpass(mouth.map(|it| 2.3 * it))
            .resonance(0.45)
            .waver_hz(0.71 * rattle)
            .gain(0.6),
        shaped(noise(0.35 * mouth_hz, mouth.map(|it| 1.7 * it), 0.7 * seconds))
            .resonance(0.35)
            .waver_hz(rattle)
            .gain(breath),
    ]
}

pub(super) fn growl(dice: &mut Dice) -> Vec<Layer> {
    let (hz, mouth_hz, seconds) =
        (dice.roll(55.0, 100.0), dice.roll(380.0, 650.0), dice.roll(0.7, 1.3));
    throat(dice, hz, mouth_hz, seconds, 0.7)
}

pub(super) fn roar(dice: &mut Dice) -> Vec<Layer> {
    let (hz, mouth_hz, seconds) =
        (dice.roll(110.0, 210.0), dice.roll(700.0, 1200.0), dice.roll(1.1, 1.8));
    let mut layers = throat(dice, hz, mouth_hz, seconds, 1.8);
    layers.push(noise(40.0, 260.0, 0.7 * seconds).attack(0.1).hold(0.5 * seconds).gain(0.9));
    layers
}

pub(super) fn squeak(dice: &mut Dice) -> Vec<Layer> {
    let (hz, seconds, calls) = (dice.roll(1700.0, 3300.0), dice.roll(0.05, 0.12), dice.count(1, 3));
    let path = dice.one_of([[0.7, 1.1, 0.9], [0.75, 1.0, 1.3], [1.0, 1.2, 0.7]]).map(|it| it * hz);
    let call = |timbre| {
        tone(timbre, path, 0.5 * seconds)
            .attack(0.008)
            .hold(0.6 * seconds)
            .vibrato(0.5)
            .waver_hz(55.0)
            .hits(calls)
            .every(1.6 * seconds)
            .steps([0.0, 2.0, -1.0])
    };
    vec![call(Triangle), call(Sawtooth).lowpass(4.0 * hz).gain(dice.roll(0.15, 0.5))]
}
