//! Doors, locks, paper and clockwork.

use super::actions::clack;
use super::bodies::{ringing, room};
use super::{Dice, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Glass, Metal, Sawtooth, Sine, Wood};

/// A hinge sticks and slips, in runs that quicken and slow. Each slip rings the wood at the same
/// pitches.
fn hinge(dice: &mut Dice, start: f64, seconds: f64, gain: f64) -> Vec<Layer> {
    let (wood, slips) = (dice.roll(340.0, 640.0), dice.roll(24.0, 48.0));
    let paces = dice.one_of([
        [0.6, 1.0, 1.6, 2.2, 1.3, 0.6],
        [2.0, 2.6, 1.6, 1.0, 0.6, 0.4],
        [0.5, 0.7, 1.3, 0.8, 1.5, 2.4],
    ]);
    let (mut now, mut layers) = (start, Vec::new());
    for (run, pace) in (1..).zip(paces) {
        let every = dice.roll(0.85, 1.2) / (slips * pace);
        let hits = ((start + seconds * f64::from(run) / 6.0 - now) / every).ceil() as u32;
        if hits == 0 {
            continue;
        }
        // Less force builds up between quick slips.
        let (force, swell) = (gain * dice.roll(0.5, 1.0) / pace.max(1.0), dice.roll(0.5, 2.0));
        let parts = [
            tone(Wood, wood, 0.06).gain(0.4 * force),
            tone(Metal, 1.83 * wood, 0.045).gain(0.8 * force),
            noise(350.0, 5000.0, 0.05).gain(0.6 * force),
        ];
        layers.extend(parts.map(|it| {
            it.attack(0.0003).start(now).hits(hits).every(every).scatter(0.1).last_gain(swell)
        }));
        now += f64::from(hits) * every;
    }
    layers
}

/// Slips so fast that they merge into a note, which sinks by fits as the door slows.
fn squeal(dice: &mut Dice, start: f64, seconds: f64) -> [Layer; 3] {
    let (mut hz, drift) = (dice.roll(800.0, 1600.0), dice.roll(0.76, 0.9));
    let path = [(); 8].map(|()| {
        hz *= drift * dice.roll(0.85, 1.18);
        hz
    });
    let source = tone(Sawtooth, dice.unsteady(path, 0.5), 0.2 * seconds)
        .start(start)
        .attack(0.1 * seconds)
        .hold(0.75 * seconds);
    [1200.0, 2200.0, 3800.0].map(|hz| {
        ringing(&source, hz * dice.roll(0.8, 1.25), 0.6)
            .tremolo(0.6)
            .waver_hz(dice.roll(3.0, 11.0))
            .gain(0.4)
    })
}

pub(super) fn creak(dice: &mut Dice) -> Vec<Layer> {
    let (seconds, is_iron) = (dice.roll(0.6, 1.1), dice.one_of([false, false, true]));
    let mut layers = hinge(dice, 0.0, seconds, if is_iron { 0.9 } else { 1.0 });
    if is_iron {
        layers.extend(squeal(dice, 0.1 * seconds, 0.85 * seconds));
    }
    layers.extend(room(0.0, 0.5, 0.04).map(|it| it.attack(0.15 * seconds).hold(0.85 * seconds)));
    layers
}

/// A latch's loose parts, which strike several times.
fn rattle(dice: &mut Dice, start: f64, gain: f64) -> [Layer; 2] {
    let (hits, every) = (dice.count(2, 4), dice.roll(0.015, 0.035));
    [
        noise(500.0, 7000.0, 0.035).gain(gain),
        tone(Metal, dice.roll(700.0, 1400.0), 0.07).gain(0.4 * gain),
    ]
    .map(|layer| layer.start(start).hits(hits).every(every).scatter(0.5).last_gain(0.5))
}

pub(super) fn door(dice: &mut Dice) -> Vec<Layer> {
    let (shut, panel) = (dice.roll(0.18, 0.4), dice.roll(48.0, 75.0));
    let bolt = shut + dice.roll(0.06, 0.2);
    // The door meets its frame at several points, and bounces.
    let (contacts, every) = (dice.count(3, 4), dice.roll(0.018, 0.03));
    let knock =
        |layer: Layer| layer.start(shut).hits(contacts).every(every).scatter(0.6).last_gain(0.5);
    let mut layers = vec![
        knock(noise(70.0, dice.roll(400.0, 700.0), 0.13)),
        knock(noise(400.0, dice.roll(1300.0, 2400.0), 0.08)).gain(0.45),
        knock(tone(Wood, dice.roll(130.0, 220.0), 0.14)).gain(0.4),
        // The handle shakes the panel, and the swing pushes air.
        noise(60.0, 600.0, 0.2).gain(0.2),
        noise(40.0, 350.0, 0.1).attack(shut).gain(0.1),
        // The panel and the wall go on shaking.
        tone(Wood, panel, dice.roll(0.4, 0.6)).attack(0.01).start(shut).gain(0.5),
        noise(30.0, 150.0, 0.6).attack(0.015).start(shut).gain(0.5),
    ];
    layers.extend(rattle(dice, 0.0, 0.25));
    layers.extend(room(0.0, 0.5, 0.08));
    layers.extend(hinge(dice, 0.03, shut - 0.03, 0.09));
    layers.extend(rattle(dice, shut, 0.2));
    layers.extend(room(shut, dice.roll(0.5, 0.8), 0.16));
    layers.extend(rattle(dice, bolt, 0.18));
    layers
}

pub(super) fn chest(dice: &mut Dice) -> Vec<Layer> {
    let (lift, gleam) = (dice.roll(0.25, 0.42), dice.tonic_hz(79));
    let notes =
        dice.one_of([[0, 4, 7, 12], [0, 7, 12, 16], [7, 12, 14, 19]]).map(|it| dice.in_key(it));
    let mut layers = Vec::from(clack(dice.roll(900.0, 1600.0), 0.0, 0.8));
    layers.extend(hinge(dice, 0.06, lift, 0.5));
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
    let mut layers = vec![
        // The key, the type on the roller, and the frame that it shakes.
        noise(400.0, 5000.0, 0.04).gain(0.3),
        noise(500.0, 9000.0, dice.roll(0.05, 0.08)).attack(0.0003).start(strike),
        tone(Metal, hz, 0.08).start(strike).gain(0.25),
        noise(150.0, 900.0, 0.07).start(strike).gain(0.3),
    ];
    // The carriage moves on, and the bar falls back.
    let back = strike + dice.roll(0.05, 0.09);
    layers.extend(rattle(dice, back, 0.4));
    layers.extend(room(strike, 0.25, 0.08));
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
