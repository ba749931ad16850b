//! Things of wood, steel, paper and water.

use super::bodies::room;
use super::surfaces::step_on;
use super::{Dice, bubbles, grit, noise, thump, tone, whoosh};
use crate::Layer;
use crate::Timbre::{Metal, Sawtooth, Sine, Skin, Wood};

pub(super) fn click(dice: &mut Dice) -> Vec<Layer> {
    let (hz, gap) = (dice.roll(1100.0, 2600.0), dice.roll(0.012, 0.03));
    vec![
        noise(2000.0, dice.roll(6000.0, 11_000.0), 0.006).attack(0.0002).gain(0.6),
        tone(Wood, hz, dice.roll(0.018, 0.035)).attack(0.0002),
        tone(Sine, hz / dice.roll(3.0, 5.0), 0.03).gain(dice.roll(0.25, 0.6)),
        // The switch settling.
        tone(Wood, 1.3 * hz, 0.014).attack(0.0002).start(gap).gain(dice.roll(0.12, 0.4)),
    ]
}

pub(super) fn bow(dice: &mut Dice) -> Vec<Layer> {
    let (string, decay) = (dice.roll(95.0, 165.0), dice.roll(0.26, 0.45));
    vec![
        noise(1200.0, 6000.0, 0.014).gain(0.55),
        tone(Wood, dice.roll(240.0, 380.0), 0.08).gain(0.55),
        // The string is sharp while it swings wide, and flutters against the limbs.
        tone(Sawtooth, [1.3 * string, string], decay)
            .curve(6.0)
            .lowpass([dice.roll(2200.0, 3800.0), 2.0 * string])
            .resonance(0.2)
            .tremolo(0.45)
            .waver_hz(dice.roll(24.0, 38.0)),
        whoosh([dice.roll(2600.0, 4000.0), 1100.0], 0.035, dice.roll(0.2, 0.32))
            .start(0.01)
            .gain(0.5),
    ]
}

pub(super) fn arrow(dice: &mut Dice) -> Vec<Layer> {
    let (flight, air) = (dice.roll(0.16, 0.3), dice.roll(2400.0, 4000.0));
    vec![
        whoosh([0.7 * air, air, 0.6 * air], flight, 0.03)
            .resonance(0.45)
            .tremolo(0.25)
            .waver_hz(70.0)
            .gain(0.42),
        noise(800.0, 6500.0, 0.018).start(flight).gain(0.7),
        tone(Wood, dice.roll(210.0, 360.0), 0.11).start(flight),
        thump(dice.roll(75.0, 105.0), 0.09).start(flight).gain(0.6),
        // The shaft quivering.
        tone(Sawtooth, dice.roll(120.0, 190.0), dice.roll(0.3, 0.5))
            .start(flight + 0.01)
            .lowpass([1400.0, 400.0])
            .resonance(0.35)
            .tremolo(0.95)
            .waver_hz(dice.roll(22.0, 34.0))
            .gain(0.38),
    ]
}

pub(super) fn sword(dice: &mut Dice) -> Vec<Layer> {
    let (swing, blade, ring) =
        (dice.roll(0.07, 0.14), dice.roll(820.0, 1500.0), dice.roll(0.6, 1.1));
    vec![
        whoosh([450.0, dice.roll(1500.0, 2400.0)], swing, 0.04).gain(0.4),
        noise(1800.0, 13_000.0, 0.03).start(swing).gain(0.8),
        tone(Metal, blade, ring).attack(0.0003).start(swing),
        // The other blade.
        tone(Metal, blade * dice.roll(1.22, 1.75), 0.7 * ring)
            .attack(0.0003)
            .start(swing + 0.002)
            .gain(0.7),
        tone(Metal, 0.37 * blade, 0.14).start(swing).gain(0.4),
        // Edge sliding on edge.
        whoosh([4500.0, 8000.0], 0.02, dice.roll(0.2, 0.4))
            .resonance(0.5)
            .start(swing)
            .gain(dice.roll(0.15, 0.35)),
    ]
}

pub(super) fn footstep(dice: &mut Dice) -> Vec<Layer> {
    if let Some(material) = dice.material {
        return step_on(dice, material);
    }
    let (toe, dull) = (dice.roll(0.06, 0.1), dice.roll(600.0, 1300.0));
    vec![
        thump(dice.roll(58.0, 85.0), 0.08).attack(0.003).gain(0.65),
        noise(90.0, [1.6 * dull, 0.4 * dull], 0.085).attack(0.003),
        tone(Wood, dice.roll(150.0, 240.0), 0.05).attack(0.002).gain(0.3),
        noise(250.0, [2.4 * dull, dull], 0.11).attack(0.012).start(toe).gain(dice.roll(0.35, 0.55)),
        // Grit under the sole.
        noise(1500.0, dice.roll(4000.0, 7000.0), 0.009)
            .hits(dice.count(12, 20))
            .every(0.009)
            .scatter(1.0)
            .last_gain(0.3)
            .gain(dice.roll(0.08, 0.3)),
    ]
}

pub(super) fn hoof(dice: &mut Dice) -> Vec<Layer> {
    let (hollow, roll) = (dice.roll(650.0, 1100.0), dice.roll(0.008, 0.022));
    let mut layers = vec![
        // The toe strikes first.
        noise(700.0, 6000.0, 0.02).gain(0.3),
        noise(hollow, 1.4 * hollow, 0.06).resonance(0.65).gain(0.6),
        // The hoof comes down flat, and the air cupped under it rings lower as the gap closes.
        noise([0.8 * hollow, 0.5 * hollow], [1.2 * hollow, 0.75 * hollow], 0.09)
            .curve(3.0)
            .resonance(0.6)
            .start(roll),
        noise(90.0, [600.0, 250.0], 0.08).attack(0.003).start(roll).gain(0.25),
        // The scuff as it takes the weight.
        noise(0.6 * hollow, 1.3 * hollow, 0.06)
            .resonance(0.4)
            .attack(0.004)
            .start(dice.roll(0.045, 0.09))
            .gain(dice.roll(0.15, 0.35)),
        grit(1200.0, 6000.0, dice.count(8, 16), dice.roll(0.08, 0.16)).start(roll).gain(0.12),
    ];
    layers.extend(room(roll, dice.roll(0.25, 0.38), 0.08));
    layers
}

pub(super) fn splash(dice: &mut Dice) -> Vec<Layer> {
    let (seconds, hz) = (dice.roll(0.9, 1.35), dice.roll(520.0, 800.0));
    vec![
        noise(400.0, 7000.0, 0.4 * seconds).attack(dice.roll(0.03, 0.08)).gain(0.5),
        // Spray falling back.
        grit(600.0, 7000.0, dice.count(70, 100), 0.9 * seconds)
            .decay(0.04)
            .last_gain(0.1)
            .gain(0.9),
        bubbles(hz, dice.count(18, 28), seconds).start(0.1).gain(0.35),
        bubbles(2.3 * hz, dice.count(55, 75), seconds).start(0.05).gain(0.4),
        bubbles(4.6 * hz, dice.count(90, 120), 1.1 * seconds).start(0.05).gain(0.35),
    ]
}

pub(super) fn card_draw(dice: &mut Dice) -> Vec<Layer> {
    let (slide, edge) = (dice.roll(0.1, 0.19), dice.roll(1300.0, 2200.0));
    vec![
        noise([edge, 1.8 * edge], [2.5 * edge, 5.0 * edge], 0.06).attack(slide).gain(0.75),
        // The grain of the paper catching.
        noise(2500.0, 8000.0, 0.005)
            .hits(22)
            .every(slide / 22.0)
            .scatter(1.0)
            .last_gain(4.0)
            .gain(0.35),
        // The card's edge springing free.
        noise(1100.0, 9000.0, 0.022).start(slide + 0.012),
        noise(250.0, dice.roll(700.0, 1100.0), 0.04).resonance(0.3).start(slide + 0.012).gain(0.45),
    ]
}

pub(super) fn card_shuffle(dice: &mut Dice) -> Vec<Layer> {
    let (cards, every, edge) =
        (dice.count(12, 20), dice.roll(0.018, 0.027), dice.roll(1900.0, 3000.0));
    let (riffle, fall) = (f64::from(cards) * every, dice.roll(0.2, 0.38));
    let bridge = riffle + dice.roll(0.08, 0.16);
    let flicks = |hits: u32, every: f64, decay: f64| {
        noise(edge, 3.0 * edge, decay).attack(0.0004).hits(hits).every(every).scatter(0.8)
    };
    vec![
        flicks(cards, every, 0.018).last_gain(dice.roll(0.7, 1.4)),
        // The second half of the pack falls among the first, so the flicks crowd toward the end.
        flicks(cards, 0.4 * every, 0.012).start(0.55 * riffle).last_gain(2.5).gain(0.3),
        noise(400.0, edge, 0.012).hits(cards).every(every).scatter(0.9).gain(0.12),
        // After a pause the bent pack is let go, and its cards slide together.
        noise(edge, 4.0 * edge, 0.15).attack(0.04).hold(fall).start(bridge).gain(0.07),
        flicks(cards, fall / f64::from(cards), 0.01).start(bridge + 0.03).gain(0.16),
        noise(600.0, 3.0 * edge, 0.025).start(bridge + dice.roll(0.7, 1.1) * fall).gain(0.55),
    ]
}

pub(super) fn card_place(dice: &mut Dice) -> Vec<Layer> {
    let (fall, snap) = (dice.roll(0.025, 0.055), dice.roll(4000.0, 7500.0));
    vec![
        whoosh([1800.0, 1000.0], fall, 0.015).gain(0.2),
        noise(700.0, [snap, 0.4 * snap], dice.roll(0.03, 0.05)).start(fall),
        noise(110.0, dice.roll(500.0, 850.0), 0.06).start(fall).gain(0.7),
        tone(Skin, dice.roll(120.0, 190.0), 0.07).start(fall).gain(0.4),
        noise(1800.0, snap, 0.07).attack(0.012).start(fall + 0.015).gain(dice.roll(0.08, 0.2)),
    ]
}
