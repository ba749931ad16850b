//! A black hole in its disc of hot gas, whose far side is seen bent over and under it.
//!
//! Light bends by Andrei Beloborodov's approximation (2002). Lengths are in units of the hole's
//! mass, in which the horizon's radius is 2.

use super::body::{Body, Brief};
use super::stage::{Chart, Glow, Stage, band};
use crate::color::oklch::{Rgba, oklch};
use crate::draw::dice::Dice;
use crate::draw::dither::checker;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::{ease, mix};

const FIRE: Glow = Glow::new(oklch(0.69, 0.2, 44.0), [-80.0, 54.0]);
const GASES: [Glow; 7] = [
    FIRE,
    FIRE,
    Glow::new(oklch(0.75, 0.16, 62.0), [-70.0, 36.0]),
    Glow::new(oklch(0.62, 0.22, 18.0), [-75.0, 65.0]),
    Glow::new(oklch(0.68, 0.17, 245.0), [50.0, -55.0]),
    Glow::new(oklch(0.64, 0.22, 335.0), [-55.0, 55.0]),
    Glow::new(oklch(0.74, 0.15, 185.0), [85.0, -45.0]),
];

/// The radius of the shadow, and of the disc's inner edge.
const SHADOW: f32 = 5.2;
const INNER: f32 = 5.6;

pub(super) struct BlackHole {
    stage: Stage,
    ramp: [Rgba; 9],
    black: Rgba,
    sights: Vec<Sight>,
    /// By angle round the disc, and distance out across it.
    streaks: Chart,
    /// 1 or -1: the way that it turns.
    spin: f32,
    /// How far the streaks trail from the inner edge to the outer, in turns.
    trail: f32,
}

/// What a pixel looks at, whatever the phase.
#[derive(Clone, Copy)]
enum Sight {
    /// `out` is 0 at the disc's inner edge and 1 at its outer.
    Gas {
        angle: f32,
        out: f32,
        level: f32,
        hides_shadow: bool,
    },
    Ring {
        level: f32,
    },
    Shadow,
    Space,
}

/// The disc, and how it is seen.
struct View {
    outer: f32,
    /// The tangent of the angle that the eye stands above it.
    slope: f32,
    spin: f32,
    /// The side of a pixel.
    pixel: f32,
}

impl View {
    fn sight(&self, place: Point) -> Sight {
        let miss = place.length().max(1e-3);
        let Point { x: across, y: down } = place / miss;
        // The angle at the hole between the eye and where this ray's plane cuts the disc.
        let [cos, sin] = [down, self.slope].map(|part| part / at(down, self.slope).length());
        let bend = (1.0 - cos) / (1.0 + cos);
        let radius = at(bend, miss / sin).length() - bend;
        let (angle, out) = (at(sin * across, cos).turns(), (radius - INNER) / (self.outer - INNER));
        let approach = self.spin * place.x / at(place.x, 6.0).length();
        // With no room for a gap outside the ring, dimmer gas sets it off.
        let cramped = ease(0.5, 0.9, self.pixel);
        let level =
            |out: f32| mix(7.7, 6.3, cramped) - mix(5.4, 3.0, cramped) * out + 1.45 * approach;
        let ring = SHADOW + self.pixel.max(0.2);
        let gap = ring + if self.pixel < 0.68 { self.pixel.max(0.35) } else { 0.0 };
        let under = (miss - gap) / (mix(3.0, 4.0, down.max(0.0)) - 1.6 * cramped);
        let is_near = down > 0.0;
        if (0.0..1.0).contains(&out) && (is_near || miss > gap) {
            let is_backed = miss < gap || (is_near && under < 0.8);
            let level = level(out) + 1.2 * cramped * down.max(0.0);
            Sight::Gas { angle, out, level, hides_shadow: is_backed }
        } else if (SHADOW..ring).contains(&miss) {
            Sight::Ring { level: 7.6 + 1.5 * approach }
        } else if miss < gap {
            Sight::Shadow
        } else if under < 1.0 && (is_near || out < 0.0) {
            let angle = at(-across, -down).turns();
            let level = level(under) - 0.3;
            Sight::Gas { angle, out: under, level, hides_shadow: false }
        } else {
            Sight::Space
        }
    }
}

impl BlackHole {
    pub(super) fn new(brief: &Brief<'_>) -> Self {
        let mut dice = Dice::new(brief.seed.child("disc"));
        // A small picture has a smaller disc and sees more of it, or the hole would be lost.
        let roomy = ease(8.0, 64.0, brief.size as f32);
        let outer = dice.between(15.5, 19.5) * mix(0.75, 1.0, roomy);
        let slope = dice.between(0.14, 0.28) + 0.08 * ease(32.0, 12.0, brief.size as f32);
        let spin = if dice.chance(0.5) { 1.0 } else { -1.0 };
        // The top of the bent far side.
        let cos = -1.0 / at(1.0, slope).length();
        let top = ((1.0 - cos * cos) * outer * (outer + 2.0 * (1.0 - cos) / (1.0 + cos))).sqrt();
        // Bending also makes the disc look wider than it is.
        let stage = Stage::holding(brief, [outer + 1.3, top.max(11.0)]);
        let view = View { outer, slope, spin, pixel: 1.0 / stage.scale };
        let lanes = (0.62 * (brief.size as f32).sqrt() * dice.between(0.85, 1.2)).max(2.0);
        let ramp = Glow::choose(brief, &GASES).ramp(brief.palette);
        Self {
            stage,
            ramp,
            black: brief.palette.fit([oklch(0.04, 0.01, 285.0)], &[])[0],
            sights: stage.pixels().map(|pixel| view.sight(stage.place(pixel))).collect(),
            streaks: Chart::noise(brief.seed.child("streaks"), [4.0, lanes], 2),
            spin,
            trail: dice.between(0.2, 0.7),
        }
    }

    /// The inner gas laps the outer once in each loop.
    fn streak(&self, angle: f32, out: f32, phase: f32) -> f32 {
        let at =
            |laps: f32| self.streaks.at(self.spin * angle - laps * phase + self.trail * out, out);
        match ease(0.2, 0.35, out) {
            0.0 => at(2.0),
            1.0 => at(1.0),
            share => mix(at(2.0), at(1.0), share),
        }
    }
}

impl Body for BlackHole {
    fn draw(&self, phase: f32, _: [f32; 3], picture: &mut [Rgba]) {
        for ((pixel, sight), color) in self.stage.pixels().zip(&self.sights).zip(picture) {
            match *sight {
                Sight::Gas { angle, out, level, hides_shadow } => {
                    let streak = self.streak(angle, out, phase);
                    if hides_shadow || out < 0.86 + 0.6 * streak {
                        *color = band(&self.ramp, level + 3.6 * streak, 0.1, pixel);
                    } else if checker(pixel[0], pixel[1]) > 0.0 {
                        *color = self.ramp[1];
                    }
                }
                Sight::Ring { level } => *color = band(&self.ramp, level, 0.0, pixel),
                Sight::Shadow => *color = self.black,
                Sight::Space => {}
            }
        }
    }

    fn radius(&self) -> f32 {
        SHADOW * self.stage.scale
    }

    fn bytes(&self) -> usize {
        self.streaks.bytes() + size_of_val(&self.sights[..])
    }
}
