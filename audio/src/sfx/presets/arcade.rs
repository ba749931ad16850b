//! Weapons, impacts and movement.

use super::surfaces::contact;
use super::{Dice, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Metal, Sawtooth, Sine, Skin, Square, Static, Triangle};

pub(super) fn laser(dice: &mut Dice) -> Vec<Layer> {
    let (top, decay) = (dice.roll(1400.0, 3800.0), dice.roll(0.17, 0.42));
    let (bottom, curve) = (top / dice.roll(6.0, 16.0), dice.roll(1.3, 3.0));
    let beam = |timbre, ratio: f64| {
        tone(timbre, [top * ratio, bottom * ratio], decay).curve(curve).hold(0.2 * decay)
    };
    let wobble = dice.one_of([0.0, 0.0, 1.2, 2.5]);
    vec![
        beam(dice.one_of([Sawtooth, Square]), 1.0)
            .lowpass([4.0 * top, 5.0 * bottom])
            .resonance(dice.roll(0.15, 0.45))
            .vibrato(wobble)
            .waver_hz(dice.roll(28.0, 75.0)),
        // A second beam just beside the first phases against it.
        beam(Sawtooth, dice.one_of([1.012, 1.03, 1.41, 0.76]))
            .lowpass([3.0 * top, 4.0 * bottom])
            .gain(0.5),
        beam(Sine, 0.5).gain(dice.roll(0.35, 0.7)),
        noise(2500.0, [12_000.0, 4000.0], dice.roll(0.02, 0.05)).gain(0.45),
    ]
}

pub(super) fn explosion(dice: &mut Dice) -> Vec<Layer> {
    let (seconds, bright) = (dice.roll(2.2, 3.3), dice.roll(3000.0, 5500.0));
    vec![
        noise(200.0, [9000.0, 3000.0], dice.roll(0.3, 0.55)).gain(0.7),
        noise(30.0, [bright, 0.4 * bright, dice.roll(300.0, 520.0)], seconds)
            .attack(0.004)
            .hold(dice.roll(0.14, 0.26)),
        noise(30.0, [dice.roll(330.0, 500.0), 120.0], 0.92 * seconds)
            .attack(0.02)
            .hold(0.14 * seconds),
        // Debris.
        noise(100.0, 2500.0, 0.15)
            .start(0.05)
            .hits(dice.count(18, 30))
            .every(seconds / 60.0)
            .scatter(1.0)
            .last_gain(0.05)
            .gain(dice.roll(0.35, 0.55)),
    ]
}

pub(super) fn hit(dice: &mut Dice) -> Vec<Layer> {
    if let Some(material) = dice.material {
        let blow = noise(250.0, [5000.0, 700.0], 0.09).hold(0.01).gain(0.7);
        return [contact(dice, material, 3.0), vec![blow]].concat();
    }
    let (body, decay) = (dice.roll(140.0, 260.0), dice.roll(0.15, 0.26));
    vec![
        noise(900.0, [dice.roll(5000.0, 9000.0), 2000.0], dice.roll(0.02, 0.04)).gain(0.7),
        noise(160.0, [dice.roll(2200.0, 4200.0), 400.0], decay).curve(2.0).hold(0.03),
        tone(Skin, [1.9 * body, body], 0.8 * decay).curve(4.0).gain(0.6),
        tone(Square, [dice.roll(300.0, 520.0), 70.0], 0.6 * decay)
            .lowpass(1800.0)
            .gain(dice.roll(0.15, 0.35)),
        thump(dice.roll(55.0, 80.0), decay).hold(0.03).gain(0.5),
    ]
}

pub(super) fn jump(dice: &mut Dice) -> Vec<Layer> {
    let (low, decay) = (dice.roll(170.0, 330.0), dice.roll(0.13, 0.24));
    let (high, curve) = (low * dice.roll(2.3, 3.8), dice.roll(0.9, 2.0));
    let spring =
        |timbre| tone(timbre, [low, high], decay).curve(curve).attack(0.004).hold(0.45 * decay);
    vec![
        spring(dice.one_of([Triangle, Sine]))
            .vibrato(dice.one_of([0.0, 0.4, 0.9]))
            .waver_hz(dice.roll(24.0, 38.0)),
        spring(Square).lowpass([3.0 * low, 4.0 * high]).resonance(0.3).gain(dice.roll(0.2, 0.55)),
        thump(dice.roll(70.0, 100.0), 0.06).gain(0.4),
        whoosh([700.0, 2600.0], 0.03, decay).gain(0.2),
    ]
}

pub(super) fn warp(dice: &mut Dice) -> Vec<Layer> {
    let (rise, low) = (dice.roll(0.55, 1.15), dice.roll(55.0, 110.0));
    let (high, curve) = (low * dice.roll(12.0, 24.0), dice.roll(0.6, 0.9));
    let climb = |timbre, ratio: f64| {
        tone(timbre, [low * ratio, high * ratio], 0.16).curve(curve).attack(rise)
    };
    vec![
        climb(Sawtooth, 1.0).lowpass([5.0 * low, 5.0 * high]).resonance(0.4).gain(0.6),
        climb(Sawtooth, dice.one_of([1.015, 1.498, 2.02]))
            .lowpass([4.0 * low, 4.0 * high])
            .gain(0.35),
        climb(Sine, 2.0)
            .vibrato(dice.roll(0.6, 2.2))
            .tremolo(0.5)
            .waver_hz(dice.roll(12.0, 26.0))
            .gain(0.35),
        whoosh([200.0, 5000.0], rise, 0.2).curve(curve).gain(0.5),
        thump(dice.roll(42.0, 58.0), 0.55).start(rise).gain(0.8),
        whoosh([6000.0, 900.0, 300.0], 0.01, dice.roll(0.6, 1.0)).start(rise).gain(0.8),
        tone(Sine, [2.0 * high, 3.0 * low], 0.6).curve(2.5).start(rise).gain(0.25),
    ]
}

pub(super) fn shield(dice: &mut Dice) -> Vec<Layer> {
    let (hum, decay, flicker) =
        (dice.roll(95.0, 180.0), dice.roll(0.5, 0.9), dice.roll(17.0, 34.0));
    let field = |ratio: f64| {
        tone(Sawtooth, [1.25 * hum * ratio, hum * ratio], decay)
            .curve(4.0)
            .attack(0.006)
            .hold(0.12)
            .lowpass([26.0 * hum, 3.0 * hum])
            .resonance(0.5)
            .tremolo(0.55)
            .waver_hz(flicker)
    };
    let ring = dice.roll(620.0, 1250.0);
    vec![
        field(1.0),
        field(dice.one_of([1.02, 1.51, 2.01])).gain(0.6),
        tone(Metal, [1.06 * ring, ring], 0.9 * decay)
            .curve(5.0)
            .vibrato(0.25)
            .waver_hz(flicker)
            .hold(0.04),
        tone(Static, [9000.0, 2500.0], 0.12)
            .highpass(1500.0)
            .tremolo(0.8)
            .waver_hz(3.0 * flicker)
            .gain(0.35),
        thump(0.5 * hum, 0.14).gain(0.3),
    ]
}
