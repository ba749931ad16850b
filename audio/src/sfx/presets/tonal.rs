//! Sounds made of notes, which stay in the key.

use super::{Dice, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Glass, Sawtooth, Sine, Square, Triangle};

fn moved(hz: f64, semitones: f64) -> f64 {
    hz * libm::exp2(semitones / 12.0)
}

/// A layer played on each of these semitones in turn.
pub(super) fn run(layer: Layer, steps: &[f64], every: f64) -> Layer {
    layer.hits(steps.len() as u32).steps(steps).every(every)
}

pub(super) fn coin(dice: &mut Dice) -> Vec<Layer> {
    let [low, high] = dice
        .one_of([[7, 12], [0, 7], [0, 5], [2, 7], [4, 12], [7, 14]])
        .map(|note| dice.in_key(note));
    let [low, high] = [low, high].map(|note| moved(dice.tonic_hz(76), note));
    let (gap, ring, edge) = (dice.roll(0.055, 0.09), dice.roll(0.35, 0.65), dice.roll(0.12, 0.4));
    vec![
        noise(5000.0, 13_000.0, 0.012).hits(2).every(gap).gain(0.25),
        tone(Glass, low, 0.05).hold(0.7 * gap).gain(0.7),
        tone(Square, low, 0.03).hold(0.7 * gap).lowpass(7000.0).gain(0.7 * edge),
        tone(Glass, high, ring).start(gap).hold(0.02),
        tone(Square, high, 0.6 * ring).start(gap).lowpass([9000.0, 3000.0]).gain(edge),
        tone(Sine, 2.004 * high, ring)
            .start(gap + 0.015)
            .tremolo(0.6)
            .waver_hz(dice.roll(14.0, 24.0))
            .gain(0.15),
    ]
}

pub(super) fn powerup(dice: &mut Dice) -> Vec<Layer> {
    let shapes: [&[i32]; 4] = [
        &[0, 4, 7, 12, 16, 19],
        &[0, 7, 12, 14, 19],
        &[0, 4, 7, 4, 7, 12, 7, 12, 16, 19],
        &[0, 2, 4, 7, 12, 14, 16, 19],
    ];
    let steps: Vec<f64> = dice.one_of(shapes).iter().map(|&note| dice.in_key(note)).collect();
    let (root, every) = (dice.tonic_hz(60), dice.roll(0.3, 0.48) / steps.len() as f64);
    let (climb, top) = (every * steps.len() as f64, 4.0 * root);
    vec![
        run(
            tone(dice.one_of([Square, Sawtooth]), root, 1.6 * every).hold(0.5 * every),
            &steps,
            every,
        )
        .lowpass(7.0 * root)
        .gain(0.55),
        run(tone(Glass, root, 0.2), &steps, every).last_gain(1.4).gain(0.7),
        tone(Glass, top, dice.roll(0.5, 0.8)).start(climb).hold(0.03),
        tone(Triangle, 0.5 * top, 0.45)
            .start(climb)
            .vibrato(0.15)
            .waver_hz(dice.roll(7.0, 11.0))
            .gain(0.5),
        whoosh([900.0, 8000.0], climb, 0.3).gain(0.14),
    ]
}

pub(super) fn blip(dice: &mut Dice) -> Vec<Layer> {
    let note = dice.one_of([0, 4, 7, 12]);
    let (hz, hold) = (moved(dice.tonic_hz(69), dice.in_key(note)), dice.roll(0.015, 0.04));
    let decay = dice.roll(0.05, 0.1);
    vec![
        tone(dice.one_of([Sine, Triangle, Glass]), [0.94 * hz, hz], decay)
            .curve(25.0)
            .attack(0.002)
            .hold(hold),
        tone(Square, hz, 0.7 * decay)
            .hold(0.5 * hold)
            .lowpass([8.0 * hz, 2.0 * hz])
            .gain(dice.roll(0.1, 0.5)),
        noise(2500.0, 8000.0, 0.005).gain(0.15),
    ]
}

pub(super) fn alarm(dice: &mut Dice) -> Vec<Layer> {
    let steps = dice.one_of([[7, 4], [7, 7], [12, 12], [7, 0]]).map(|note| dice.in_key(note));
    let (root, every, hits) = (dice.tonic_hz(84), dice.roll(0.15, 0.22), 2 * dice.count(4, 5));
    let (hold, scoop) = (every * dice.roll(0.5, 0.62), dice.one_of([1.0, 1.0, 0.94]));
    let horn = |timbre, ratio: f64| {
        let call = tone(timbre, [scoop * root * ratio, root * ratio], 0.012)
            .curve(14.0)
            .attack(0.006)
            .hold(hold);
        run(call, &steps, every).hits(hits)
    };
    vec![
        horn(Square, 1.0).lowpass(6.0 * root),
        // Roughness is what makes a sound urgent.
        horn(Sawtooth, 1.006)
            .lowpass(7.0 * root)
            .tremolo(0.7)
            .waver_hz(dice.roll(45.0, 70.0))
            .gain(dice.roll(0.05, 0.2)),
    ]
}

pub(super) fn spell(dice: &mut Dice) -> Vec<Layer> {
    let (root, swell, tail) = (dice.tonic_hz(72), dice.roll(0.18, 0.4), dice.roll(0.8, 1.3));
    // Chimes that wander, but mostly upward.
    let sparkles: Vec<f64> = (0..dice.count(10, 16) as usize)
        .map(|at| {
            let ladder = [0, 2, 4, 7, 12, 14, 16, 19, 24, 26, 28, 31];
            let rung = at / 2 + dice.count(0, 3) as usize;
            dice.in_key(ladder[rung])
        })
        .collect();
    let every = (swell + 0.4 * tail) / sparkles.len() as f64;
    let glow = |hz: f64| tone(Triangle, hz, tail).attack(swell).vibrato(0.12).tremolo(0.4);
    vec![
        whoosh([500.0, 4500.0, 9000.0], swell, 0.8 * tail).resonance(0.4).gain(0.4),
        run(tone(Glass, root, 0.4), &sparkles, every).start(0.3 * swell).last_gain(0.35),
        run(tone(Sine, 2.0 * root, 0.25), &sparkles, every)
            .start(0.3 * swell + 0.13)
            .last_gain(0.3)
            .gain(0.25),
        glow(0.5 * root).waver_hz(dice.roll(5.0, 8.0)).gain(0.4),
        glow(moved(0.5 * root, dice.in_key(7))).waver_hz(dice.roll(8.0, 12.0)).gain(0.28),
        thump(60.0, 0.3).start(swell).attack(0.01).gain(0.22),
    ]
}

pub(super) fn win(dice: &mut Dice) -> Vec<Layer> {
    // A win is major: in a minor key, on the first degree that has a major chord.
    let is_major = |degree: &i32| {
        [0, 4, 7].iter().all(|third| dice.in_key(degree + third) == f64::from(degree + third))
    };
    let degree = [0, 3, 5, 7, 8, 10, 1].into_iter().find(is_major).unwrap_or(0);
    let root = moved(dice.tonic_hz(62 - degree), degree.into());
    let calls: [&[f64]; 4] = [
        &[0.0, 4.0, 7.0],
        &[-5.0, 0.0, 4.0, 7.0],
        &[0.0, 4.0, 7.0, 4.0, 7.0],
        &[7.0, 4.0, 0.0, 4.0, 7.0],
    ];
    let (call, every, ring) = (dice.one_of(calls), dice.roll(0.095, 0.14), dice.roll(0.8, 1.2));
    let arrival = every * call.len() as f64;
    let brass = |decay: f64| {
        tone(Sawtooth, root, decay).attack(0.012).lowpass([7.0 * root, 3.0 * root]).resonance(0.15)
    };
    let chord = |layer: Layer, steps: &[f64]| run(layer, steps, 0.008).start(arrival);
    vec![
        run(brass(0.1).hold(0.55 * every), call, every).gain(0.6),
        run(tone(Glass, 2.0 * root, 0.25), call, every).gain(0.35),
        chord(brass(ring).hold(0.3).vibrato(0.1).waver_hz(5.5), &[12.0, 7.0, 4.0]),
        chord(tone(Glass, 2.0 * root, 1.2 * ring), &[12.0, 7.0]).gain(0.4),
        tone(Triangle, 0.5 * root, ring).start(arrival).hold(0.25).gain(0.4),
        noise(6000.0, 14_000.0, 0.7 * ring).start(arrival).gain(0.1),
    ]
}

pub(super) fn lose(dice: &mut Dice) -> Vec<Layer> {
    let sighs: [&[i32]; 4] = [&[7, 5, 3], &[12, 8, 7, 3], &[8, 7, 3], &[7, 3, 2]];
    let sigh: Vec<f64> = dice.one_of(sighs).iter().map(|&note| dice.in_key(note)).collect();
    let (root, every, fade) = (dice.tonic_hz(52), dice.roll(0.2, 0.3), dice.roll(0.7, 1.0));
    let (end, timbre) = (every * sigh.len() as f64, dice.one_of([Sawtooth, Square]));
    let muted = |layer: Layer| layer.attack(0.02).lowpass([7.0 * root, 2.2 * root]).resonance(0.35);
    // The last note holds its pitch, and then sags.
    let sagging =
        |timbre, hz: f64| tone(timbre, [hz, hz, 0.84 * hz, 0.66 * hz], fade).start(end).hold(0.65);
    vec![
        run(muted(tone(timbre, root, 0.16).hold(0.6 * every)), &sigh, every)
            .last_gain(0.85)
            .gain(0.85),
        run(tone(Triangle, 0.5 * root, 0.2).attack(0.02).hold(0.6 * every), &sigh, every).gain(0.4),
        muted(sagging(timbre, root))
            .vibrato(dice.roll(0.15, 0.35))
            .waver_hz(dice.roll(5.0, 7.0))
            .gain(0.85),
        sagging(Triangle, 0.5 * root).attack(0.02).gain(0.5),
        thump(48.0, 0.4).start(end).gain(0.35),
    ]
}
