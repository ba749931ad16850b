//! What a hero does, and what is done to one.

use super::bodies::room;
use super::{Dice, bubbles, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Metal, Sawtooth, Sine, Skin, Square, Static, Triangle, Wood};

pub(super) fn hurt(dice: &mut Dice) -> Vec<Layer> {
    let (hz, decay, jolts) = (dice.roll(330.0, 760.0), dice.roll(0.16, 0.28), dice.count(1, 3));
    let fall = tone(
        dice.one_of([Square, Sawtooth]),
        [hz, hz / dice.roll(2.0, 3.5)],
        decay / f64::from(jolts),
    );
    vec![
        fall.hold(0.03)
            .hits(jolts)
            .every(0.075)
            .steps([0.0, -3.0, -6.0])
            .lowpass(4500.0)
            .vibrato(dice.one_of([0.0, 1.5, 3.0]))
            .waver_hz(dice.roll(35.0, 70.0)),
        noise(500.0, [6500.0, 1200.0], dice.roll(0.05, 0.12)).gain(0.8),
        thump(dice.roll(65.0, 95.0), 0.13).gain(0.6),
    ]
}

pub(super) fn die(dice: &mut Dice) -> Vec<Layer> {
    let (hz, seconds, timbre) =
        (dice.roll(420.0, 820.0), dice.roll(0.6, 1.0), dice.one_of([Square, Sawtooth]));
    let fall = match dice.one_of([0_u32, 5, 8]) {
        0 => tone(timbre, [hz, hz / 6.0], 0.6 * seconds)
            .hold(0.6 * seconds)
            .vibrato(1.2)
            .waver_hz(dice.roll(8.0, 16.0)),
        steps => tone(timbre, [hz, 0.8 * hz], 0.14)
            .hold(0.04)
            .hits(steps)
            .every(seconds / f64::from(steps))
            .steps(Vec::from_iter(
                (0..steps).map(|step| -24.0 * f64::from(step) / f64::from(steps)),
            )),
    };
    vec![
        noise(300.0, [7000.0, 900.0], 0.18).gain(0.8),
        fall.lowpass(3500.0).gain(0.7),
        thump(dice.roll(50.0, 70.0), 0.3).start(seconds).gain(0.7),
        noise(80.0, [1800.0, 300.0], 0.3).start(seconds).gain(0.5),
    ]
}

pub(super) fn dash(dice: &mut Dice) -> Vec<Layer> {
    let (air, decay) = (dice.roll(1800.0, 4200.0), dice.roll(0.18, 0.34));
    vec![
        whoosh([0.3 * air, air, 0.5 * air], 0.015, decay).hold(0.04),
        tone(
            dice.one_of([Sine, Triangle, Sawtooth]),
            [0.06 * air, dice.roll(0.15, 0.4) * air],
            0.7 * decay,
        )
        .lowpass(air)
        .gain(dice.roll(0.1, 0.4)),
        noise(120.0, 1500.0, 0.05).gain(0.6),
    ]
}

pub(super) fn swing(dice: &mut Dice) -> Vec<Layer> {
    let (air, rise) = (dice.roll(700.0, 2300.0), dice.roll(0.035, 0.07));
    let arc =
        |ratio: f64| whoosh([0.45, 1.0, 0.55, 0.3].map(|it| it * air * ratio), rise, 2.6 * rise);
    vec![
        arc(1.0).resonance(dice.roll(0.25, 0.6)),
        arc(dice.roll(2.0, 3.5)).gain(dice.roll(0.15, 0.5)),
        arc(0.3).gain(0.4),
    ]
}

pub(super) fn rush(dice: &mut Dice) -> Vec<Layer> {
    let (air, rise) = (dice.roll(700.0, 2200.0), dice.roll(0.2, 0.45));
    let (flutter, decay) = (dice.one_of([0.0, 0.0, 0.5]), dice.roll(0.4, 0.8));
    let pass = |ratio: f64| whoosh([0.3, 1.0, 0.6, 0.25].map(|it| it * air * ratio), rise, decay);
    vec![
        pass(1.0).tremolo(flutter).waver_hz(dice.roll(14.0, 30.0)),
        pass(3.0).gain(dice.roll(0.15, 0.45)),
        pass(0.22).gain(0.6),
    ]
}

pub(super) fn punch(dice: &mut Dice) -> Vec<Layer> {
    let (body, slap) = (dice.roll(55.0, 95.0), dice.roll(1800.0, 5000.0));
    vec![
        noise(500.0, [1.6 * slap, 0.4 * slap], dice.roll(0.04, 0.08)).hold(0.006),
        noise(90.0, [0.35 * slap, 220.0], dice.roll(0.13, 0.22)).hold(0.015),
        thump(body, 0.17).hold(0.02).gain(0.8),
        grit(900.0, slap, dice.count(2, 7), 0.06).gain(dice.roll(0.2, 0.6)),
    ]
}

pub(super) fn gunshot(dice: &mut Dice) -> Vec<Layer> {
    let (blast, room) = (dice.roll(0.3, 0.55), dice.roll(1.0, 1.8));
    vec![
        noise(300.0, 14_000.0, 0.05).attack(0.0002).hold(0.012),
        noise(70.0, [dice.roll(5000.0, 9000.0), 1800.0], blast).attack(0.0005).hold(0.06),
        thump(dice.roll(50.0, 85.0), 0.5 * blast).gain(0.2),
        noise(110.0, [dice.roll(2500.0, 5000.0), 700.0], room)
            .attack(0.02)
            .gain(dice.roll(0.25, 0.45)),
    ]
}

/// A metal part snapping home.
pub(super) fn clack(hz: f64, start: f64, gain: f64) -> [Layer; 3] {
    [
        noise(0.6 * hz, 10_000.0, 0.022).attack(0.0002).gain(gain),
        tone(Metal, hz, 0.07).attack(0.0002).gain(0.6 * gain),
        tone(Wood, 0.22 * hz, 0.05).gain(0.5 * gain),
    ]
    .map(|layer| layer.start(start))
}

pub(super) fn reload(dice: &mut Dice) -> Vec<Layer> {
    let (hz, gap) = (dice.roll(1300.0, 2400.0), dice.roll(0.13, 0.24));
    let mut layers = vec![grit(1500.0, 6500.0, 14, 0.8 * gap).last_gain(1.0).gain(0.3)];
    for number in 0..dice.count(2, 3) {
        layers.extend(clack(
            hz * dice.roll(0.7, 1.3),
            gap * f64::from(number),
            0.6 + 0.2 * f64::from(number),
        ));
    }
    layers
}

pub(super) fn bounce(dice: &mut Dice) -> Vec<Layer> {
    let (hz, decay) = (dice.roll(110.0, 240.0), dice.roll(0.3, 0.55));
    let spring = |timbre| tone(timbre, [hz, 2.2 * hz], decay).curve(4.0).hold(0.05);
    let (wobble, wobble_hz) = (dice.roll(1.0, 3.5), dice.roll(11.0, 24.0));
    vec![
        spring(Triangle).vibrato(wobble).waver_hz(wobble_hz),
        spring(Sawtooth)
            .lowpass([3.0 * hz, dice.roll(6.0, 14.0) * hz])
            .resonance(0.6)
            .vibrato(wobble)
            .waver_hz(wobble_hz)
            .gain(dice.roll(0.3, 0.8)),
        thump(0.6 * hz, 0.07).gain(0.5),
    ]
}

pub(super) fn chop(dice: &mut Dice) -> Vec<Layer> {
    let trunk = dice.roll(220.0, 420.0);
    let mut layers = vec![
        noise(600.0, [9000.0, 3000.0], dice.roll(0.025, 0.05)).attack(0.0003).gain(0.7),
        // Green wood is too damp to ring at one pitch.
        noise(0.5 * trunk, 2.6 * trunk, dice.roll(0.06, 0.1)).resonance(0.3),
        tone(Wood, trunk, 0.06).gain(0.4),
        grit(700.0, 7000.0, dice.count(5, 14), dice.roll(0.1, 0.22)).start(0.02).gain(0.14),
    ];
    layers.extend(room(0.0, dice.roll(0.4, 0.7), 0.11));
    layers
}

pub(super) fn dig(dice: &mut Dice) -> Vec<Layer> {
    let (thrust, toss) = (dice.roll(0.1, 0.17), dice.roll(0.2, 0.32));
    vec![
        noise(500.0, [dice.roll(3500.0, 6500.0), 1400.0], 1.5 * thrust).attack(0.008).gain(0.6),
        grit(700.0, 5000.0, dice.count(20, 34), thrust),
        tone(Metal, dice.roll(700.0, 1300.0), 0.09).gain(dice.roll(0.08, 0.3)),
        thump(dice.roll(65.0, 95.0), 0.1).start(0.02).gain(0.5),
        grit(250.0, 2600.0, dice.count(12, 24), 0.22).start(toss).gain(0.45),
    ]
}

pub(super) fn eat(dice: &mut Dice) -> Vec<Layer> {
    let (gap, crisp) = (dice.roll(0.17, 0.26), dice.roll(3000.0, 8000.0));
    let bite = |number: u32| {
        let (start, dull) = (gap * f64::from(number), 1.0 / (1.0 + 0.45 * f64::from(number)));
        [
            grit(600.0 * dull, crisp * dull, 18, 0.12).resonance(0.2).start(start).gain(dull),
            tone(Skin, [260.0, 140.0], 0.06).start(start).gain(0.3 * dull),
        ]
    };
    (0..dice.count(2, 4)).flat_map(bite).collect()
}

pub(super) fn drink(dice: &mut Dice) -> Vec<Layer> {
    let (throat, mut start, mut layers) = (dice.roll(230.0, 380.0), 0.0, Vec::new());
    for _ in 0..dice.count(2, 4) {
        // A gulp is a cluster of bubbles, and no two are alike.
        let hz = throat * dice.roll(0.8, 1.3);
        let gulp = [
            tone(Sine, dice.unsteady([hz, 1.3 * hz, 2.2 * hz], 2.0), 0.07)
                .attack(0.012)
                .hold(0.015),
            noise(70.0, 1.2 * hz, 0.16).attack(0.01).gain(0.4),
            bubbles(1.7 * hz, dice.count(3, 6), 0.15).gain(0.45),
            bubbles(4.5 * hz, dice.count(5, 9), 0.2).gain(0.12),
            grit(1200.0, 7000.0, 6, 0.16).gain(0.05),
            // The throat and the bottle ring on between gulps.
            noise(90.0, 3.0 * hz, 0.45).attack(0.02).gain(0.1),
        ];
        layers.extend(gulp.map(|layer| layer.start(start)));
        start += dice.roll(0.17, 0.3);
    }
    layers
}

pub(super) fn pop(dice: &mut Dice) -> Vec<Layer> {
    let (hz, bend) = (dice.roll(300.0, 800.0), dice.one_of([2.6, 1.7, 0.45]));
    vec![
        tone(Sine, [hz, bend * hz], dice.roll(0.05, 0.1)).curve(2.0).hold(0.008),
        noise(hz, [9.0 * hz, 3.0 * hz], dice.roll(0.012, 0.035))
            .attack(0.0003)
            .gain(dice.roll(0.3, 0.8)),
    ]
}

pub(super) fn bubble(dice: &mut Dice) -> Vec<Layer> {
    let (hz, seconds) = (dice.roll(280.0, 650.0), dice.roll(0.15, 0.5));
    vec![
        tone(Sine, [hz, dice.roll(1.8, 2.8) * hz], 0.13).attack(0.005).curve(0.8),
        bubbles(1.6 * hz, dice.count(2, 6), seconds).start(0.07).gain(0.6),
        bubbles(4.0 * hz, dice.count(3, 9), seconds).start(0.05).gain(0.15),
        grit(2000.0, 8000.0, 5, seconds).gain(0.08),
    ]
}

pub(super) fn zap(dice: &mut Dice) -> Vec<Layer> {
    let (hum, seconds) = (dice.roll(100.0, 240.0), dice.roll(0.2, 0.45));
    vec![
        tone(Sawtooth, hum, 0.4 * seconds)
            .hold(0.7 * seconds)
            .highpass(1800.0)
            .gain(0.6)
            .vibrato(dice.one_of([0.0, 0.2, 12.0]))
            .tremolo(0.6)
            .waver_hz(dice.roll(17.0, 47.0)),
        tone(Static, [9000.0, 2500.0], seconds).highpass(1500.0).tremolo(0.9).waver_hz(0.5 * hum),
        grit(2500.0, 13_000.0, dice.count(10, 24), seconds).gain(0.8),
        tone(Square, [dice.roll(2500.0, 5000.0), 300.0], 0.06).gain(0.4),
    ]
}
