//! Steps, landings, blows and breakages, by what is struck.

use seedkiln_core::words;

use super::{Dice, bubbles, grit, noise, thump, tone};
use crate::Layer;
use crate::Timbre::{Glass, Metal, Skin, Wood};

words! {
    /// What a `footstep`, `land`, `hit` or `break` strikes.
    pub enum SfxMaterial: "a material" {
        /// A soft swish.
        Grass = "grass",
        /// A loose crunch.
        Gravel = "gravel",
        /// A hollow knock.
        Wood = "wood",
        /// A short, hard clack.
        Stone = "stone",
        /// A ringing clang.
        Metal = "metal",
        /// A muffled, squeaking crunch.
        Snow = "snow",
        /// A slosh.
        Water = "water",
        /// A high, bright chink.
        Glass = "glass",
    }
}

/// One contact with a material. A `force` of 1 is a footstep; more is lower and longer.
pub(super) fn contact(dice: &mut Dice, material: SfxMaterial, force: f64) -> Vec<Layer> {
    let (long, low) = (force.sqrt(), dice.roll(0.8, 1.25) / force.sqrt().sqrt());
    let weight = |gain: f64| thump(75.0 * low, 0.07 * long).gain(gain);
    match material {
        SfxMaterial::Grass => vec![
            noise(1400.0 * low, [7000.0, 3500.0], 0.16 * long).attack(0.012).gain(0.55),
            grit(2500.0, 9000.0, dice.count(16, 26), 0.15 * long).gain(0.45),
            weight(0.5),
        ],
        SfxMaterial::Gravel => vec![
            grit(900.0 * low, 6500.0, dice.count(28, 44), 0.2 * long),
            grit(300.0 * low, 1600.0, dice.count(10, 16), 0.14 * long).gain(0.6),
            weight(0.4),
        ],
        SfxMaterial::Wood => vec![
            tone(Wood, 190.0 * low, 0.13 * long),
            tone(Wood, dice.roll(330.0, 520.0) * low, 0.08 * long).gain(0.6),
            noise(500.0, [4500.0, 1200.0], 0.035).gain(0.5),
            weight(0.5),
        ],
        SfxMaterial::Stone => vec![
            noise(500.0 * low, [7500.0, 2000.0], 0.05 * long),
            tone(Wood, dice.roll(800.0, 1300.0) * low, 0.03).gain(0.5),
            grit(2000.0, 7000.0, dice.count(5, 9), 0.09 * long).gain(0.2),
            weight(0.55),
        ],
        SfxMaterial::Metal => vec![
            tone(Metal, 310.0 * low, 0.3 * force),
            tone(Metal, dice.roll(700.0, 1100.0) * low, 0.2 * force).gain(0.6),
            noise(1500.0, 9000.0, 0.02).gain(0.6),
            weight(0.5),
        ],
        SfxMaterial::Snow => vec![
            grit(350.0 * low, 1900.0 * low, dice.count(30, 46), 0.24 * long).resonance(0.45),
            noise(150.0, 1100.0, 0.18 * long).attack(0.015).gain(0.5),
            weight(0.3),
        ],
        SfxMaterial::Water => vec![
            noise(500.0 * low, [6500.0, 3000.0], 0.2 * long).attack(0.012).gain(0.6),
            grit(700.0, 6500.0, dice.count(18, 28), 0.3 * long).gain(0.6),
            bubbles(520.0 * low, dice.count(4, 7), 0.25 * long).gain(0.6),
            bubbles(1500.0 * low, dice.count(10, 16), 0.3 * long).start(0.03).gain(0.35),
        ],
        SfxMaterial::Glass => vec![
            tone(Glass, 2100.0 * low, 0.16 * force),
            tone(Metal, dice.roll(2600.0, 3600.0) * low, 0.1 * force).gain(0.5),
            noise(3000.0, 12_000.0, 0.012).gain(0.6),
            weight(0.35),
        ],
    }
}

/// Some layers, later and softer.
fn later(layers: Vec<Layer>, seconds: f64, gain: f64) -> impl Iterator<Item = Layer> {
    let moved = move |it: Layer| Layer { start: it.start + seconds, gain: it.gain * gain, ..it };
    layers.into_iter().map(moved)
}

/// A heel, and then a toe.
pub(super) fn step_on(dice: &mut Dice, material: SfxMaterial) -> Vec<Layer> {
    let mut layers = contact(dice, material, 1.0);
    layers.extend(later(contact(dice, material, 0.6), dice.roll(0.05, 0.09), 0.4));
    layers
}

pub(super) fn land(dice: &mut Dice) -> Vec<Layer> {
    let (body, second_foot) = (dice.roll(50.0, 85.0), dice.roll(0.015, 0.05));
    let mut layers = vec![thump(body, dice.roll(0.12, 0.22)).hold(0.01).gain(0.8)];
    layers.extend(match dice.material {
        Some(material) => contact(dice, material, 1.8),
        None => vec![
            noise(90.0, [dice.roll(1200.0, 3200.0), 350.0], dice.roll(0.09, 0.18)),
            tone(Skin, [3.0 * body, 1.8 * body], 0.09).start(second_foot).gain(0.5),
            grit(1200.0, 5500.0, dice.count(6, 18), dice.roll(0.08, 0.2))
                .gain(dice.roll(0.1, 0.35)),
        ],
    });
    layers
}

pub(super) fn breakage(dice: &mut Dice) -> Vec<Layer> {
    use SfxMaterial as It;
    let usual = dice.one_of([It::Wood, It::Stone, It::Glass]);
    let (material, seconds) = (dice.material.unwrap_or(usual), dice.roll(0.4, 0.8));
    let (size, count) = (dice.roll(0.8, 1.3), dice.count(10, 18));
    let pieces = |timbre, hz: f64, decay: f64| {
        let piece = tone(timbre, hz * size, decay).steps([0.0, 7.0, -4.0, 11.0, 3.0, -6.0, 9.0]);
        piece.hits(count).every(seconds / f64::from(count)).scatter(1.0).last_gain(0.1).start(0.02)
    };
    let mut layers = contact(dice, material, 2.5);
    layers.push(noise(600.0, [11_000.0, 3000.0], 0.14));
    layers.extend(match material {
        It::Wood => [pieces(Wood, 520.0, 0.06), grit(900.0, 6000.0, 3 * count, 0.5 * seconds)],
        It::Stone => [pieces(Wood, 1100.0, 0.03), grit(200.0, 3500.0, 4 * count, seconds)],
        It::Glass => [pieces(Metal, 3300.0, 0.16), grit(3500.0, 13_000.0, 4 * count, seconds)],
        It::Metal => [pieces(Metal, 900.0, 0.2), grit(1500.0, 8000.0, count, seconds)],
        It::Water => {
            [bubbles(800.0 * size, 2 * count, seconds), grit(600.0, 7000.0, 4 * count, seconds)]
        }
        It::Grass => [noise(2000.0, 8000.0, seconds), grit(1500.0, 9000.0, 3 * count, seconds)],
        It::Gravel | It::Snow => {
            [noise(150.0, 1500.0, seconds), grit(400.0, 4000.0, 5 * count, seconds)]
        }
    });
    layers
}
