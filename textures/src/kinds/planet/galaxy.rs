//! A spiral galaxy, seen aslant and turning in its plane.

use seedkiln_core::Seed;

use super::body::{Body, Brief};
use super::stage::{Chart, Glow, Stage, band};
use crate::color::oklch::{Rgba, oklch};
use crate::draw::dice::Dice;
use crate::draw::dither::bayer;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::{ease, mix};
use crate::{NoiseField, NoiseType};

const ARMS: [Glow; 6] = [
    Glow::new(oklch(0.64, 0.16, 255.0), [35.0, -55.0]),
    Glow::new(oklch(0.62, 0.17, 275.0), [20.0, -60.0]),
    Glow::new(oklch(0.62, 0.18, 310.0), [-35.0, 40.0]),
    Glow::new(oklch(0.68, 0.13, 205.0), [75.0, -40.0]),
    Glow::new(oklch(0.64, 0.18, 355.0), [-70.0, 55.0]),
    Glow::new(oklch(0.68, 0.15, 40.0), [-100.0, 50.0]),
];
const CORE: Glow = Glow::new(oklch(0.69, 0.13, 30.0), [-90.0, 72.0]);
/// Gas lit by young stars: pink, or blue where the arms are pink themselves.
const PINK: Glow = Glow::new(oklch(0.66, 0.2, 350.0), [0.0, 0.0]);
const AZURE: Glow = Glow::new(oklch(0.72, 0.13, 245.0), [0.0, -25.0]);

pub(super) struct Galaxy {
    stage: Stage,
    /// The disc's height in the picture, as a share of its width.
    flatness: f32,
    spiral: Spiral,
    /// Ramp levels over the disc, seen face on.
    light: Chart,
    stars: Vec<Speck>,
    arm_ramp: [Rgba; 9],
    core_ramp: [Rgba; 9],
}

/// The shape of the disc, whose radius is 1.
struct Spiral {
    arms: f32,
    /// Turns that an arm makes as its radius grows e-fold. The sign is the way it winds.
    winding: f32,
    start: f32,
    /// Half the length of the bar, or 0.
    bar: f32,
    bulge: f32,
}

/// A star, or a knot of them.
struct Speck {
    place: Point,
    color: Rgba,
    /// The colour of the rays of a bright one, and their length in pixels.
    halo: Rgba,
    rays: i32,
    /// The radius in pixels of the glow round a knot.
    glow: i32,
}

impl Spiral {
    fn new(seed: Seed, size: usize) -> Self {
        let mut dice = Dice::new(seed);
        let arms: f32 = dice.pick([2.0, 2.0, 2.0, 3.0, 3.0, 4.0]);
        let arms = arms.min((size / 12).max(2) as f32);
        let is_barred = dice.chance(0.55) && arms == 2.0;
        let tightness = mix(0.6, 1.0, ease(12.0, 64.0, size as f32));
        let winding = dice.between(0.5, 0.72) * tightness * (2.0 / arms).sqrt();
        Self {
            arms,
            winding: if dice.chance(0.5) { winding } else { -winding },
            start: dice.between(0.0, 1.0),
            bar: if is_barred { dice.between(0.28, 0.38) } else { 0.0 },
            bulge: dice.between(0.2, 0.28),
        }
    }

    /// Where the first arm crosses a radius, in turns.
    fn arm_at(&self, radius: f32) -> f32 {
        self.start + self.winding * libm::logf(radius.max(self.bar) + 0.12)
    }

    /// The ramp level at a place, given smooth and fine noise there.
    fn level(&self, place: Point, drift: f32, clumps: f32) -> f32 {
        let radius = place.length();
        let round = (place.turns() - self.arm_at(radius)) * self.arms * self.winding.signum();
        // From -0.5 to 0.5 across an arm; the inner edge is the positive side.
        let aside = (round + 0.22 * drift + 0.5).rem_euclid(1.0) - 0.5;
        let width = mix(0.46, 0.26, ease(0.4, 1.0, radius));
        let arm = ease(width, -0.06, aside.abs());
        let lane = ease(0.11, 0.03, (aside - 0.2 + 0.16 * clumps).abs());
        let dust = lane * ease(0.1, 0.25, radius) * ease(0.85, 0.5, radius);
        let haze = 3.9 * (1.0 - radius / 0.92) + 0.9 * clumps;
        let arms = arm * (5.7 + 4.6 * clumps) * ease(1.06, 0.62, radius) * ease(0.0, 0.3, radius);
        let Point { x: along, y: across } = place.turned_by(Point::heading(-self.arm_at(0.0)));
        let bar = ease(1.3, 0.2, at(along / (self.bar + 0.01), across / 0.11).length());
        let level = ((haze + arms) * (1.0 - 0.62 * dust)).max(8.2 * bar - 1.0);
        mix(-1.0, level, ease(1.0, 0.9, radius))
    }

    fn on_arm(&self, dice: &mut Dice, spread: f32) -> Point {
        let radius = dice.between(0.34, 0.9);
        let arm = dice.between(0.0, self.arms).floor() + dice.within(spread);
        Point::heading(self.arm_at(radius) + arm / self.arms) * radius
    }
}

impl Galaxy {
    pub(super) fn new(brief: &Brief<'_>) -> Self {
        let (seed, size) = (brief.seed, brief.size);
        let flatness =
            Dice::new(seed.child("slant")).between(0.5, 0.74) + 0.2 * ease(48.0, 12.0, size as f32);
        let spiral = Spiral::new(seed.child("spiral"), size);
        let drift = NoiseField::new(NoiseType::Gradient, seed.child("drift"), 2.5, 2);
        let octaves = (size.ilog2() - 2).saturating_sub(2).clamp(1, 5);
        let clumps = NoiseField::new(NoiseType::Gradient, seed.child("clumps"), 7.0, octaves);
        let light = Chart::new([size * 3 / 2; 2], |xs, y, row| {
            let place = |x: f32| at(2.0 * x - 1.0, 2.0 * y - 1.0);
            // Winding the noise part of the way draws its clumps out along the arms.
            let wound = |&x: &f32| {
                let Point { x, y } =
                    place(x).turned_by(Point::heading(-0.4 * spiral.arm_at(place(x).length())));
                (x, y)
            };
            let (wound_xs, wound_ys): (Vec<f32>, Vec<f32>) = xs.iter().map(wound).unzip();
            let mut drifts = vec![0.0; row.len()];
            drift.plane(&wound_xs, &wound_ys, &mut drifts);
            clumps.rough(0.65).plane(&wound_xs, &wound_ys, row);
            for ((level, &x), drift) in row.iter_mut().zip(xs).zip(drifts) {
                *level = spiral.level(place(x), drift, *level);
            }
        });
        let arms = Glow::choose(brief, &ARMS);
        let is_cool = (130.0..295.0).contains(&arms.middle.h.rem_euclid(360.0));
        let arm_ramp = arms.ramp(brief.palette);
        let knot_ramp = if is_cool { PINK } else { AZURE }.ramp(brief.palette);
        let mut core_ramp = CORE.ramp(brief.palette);
        core_ramp[..2].copy_from_slice(&arm_ramp[..2]);
        let stars = stars(seed.child("stars"), size, &spiral, &arm_ramp, &knot_ramp);
        let stage = Stage::holding(brief, [1.0, flatness]);
        Self { stage, flatness, spiral, light, stars, arm_ramp, core_ramp }
    }
}

/// Faint stars all over, bright ones along the arms, and knots of young ones in glowing gas.
fn stars(seed: Seed, size: usize, spiral: &Spiral, arms: &[Rgba], knots: &[Rgba]) -> Vec<Speck> {
    let mut dice = Dice::new(seed);
    let count = size.saturating_sub(12) * (size + 300) / 560;
    let longest = 1 + size as i32 / 128;
    let star = |number: usize| {
        let (spread, color, halo, rays) = match number % 16 {
            0..=4 => (0.5, arms[3], arms[3], 0),
            5..=7 => (0.5, arms[5], arms[5], 0),
            8..=11 => (0.14, arms[8], arms[8], 0),
            12 | 13 => (0.08, knots[6], knots[6], 0),
            14 => (0.16, arms[8], knots[if size < 160 { 5 } else { 6 }], 1),
            _ => (0.1, arms[8], arms[5], dice.whole(1..=longest)),
        };
        let mut place = spiral.on_arm(&mut dice, spread);
        if spread == 0.5 {
            let out = dice.between(0.6, 0.98) / place.length();
            place = place * out;
        }
        Speck {
            place,
            color,
            halo,
            rays,
            glow: if number % 16 == 14 { dice.whole(1..=longest) } else { 0 },
        }
    };
    (0..count).map(star).collect()
}

impl Body for Galaxy {
    fn draw(&self, phase: f32, _: [f32; 3], picture: &mut [Rgba]) {
        // Arms trail, so it turns against the way that they wind.
        let spin = Point::heading(phase * self.spiral.winding.signum());
        for (pixel @ [x, y], color) in self.stage.pixels().zip(&mut *picture) {
            let Point { x: across, y: down } = self.stage.place(pixel);
            let in_disc = at(across, down / self.flatness);
            let radius = in_disc.length();
            if radius >= 1.0 {
                continue;
            }
            let Point { x: east, y: south } = in_disc.turned_by(spin);
            let disc = self.light.at(0.5 + 0.5 * east, 0.5 + 0.5 * south);
            // The bulge is rounder than the disc, and stands out of it.
            let out = at(across, down / mix(self.flatness, 1.0, 0.3)).length() / self.spiral.bulge;
            let level = disc.max(mix(disc, 9.3 - 3.2 * out, ease(1.35, 0.35, out)));
            if level + 0.9 * bayer(x, y) > 0.7 {
                let warm_reach = self.spiral.bulge + 0.25 * self.spiral.bar + 0.02 * level;
                let is_old = radius + 0.08 * (bayer(x, y) - 0.5) < warm_reach - 0.06;
                let ramp = if is_old { &self.core_ramp } else { &self.arm_ramp };
                *color = band(ramp, level, 0.09, pixel);
            }
        }
        for star in &self.stars {
            let place = star.place.turned_by(spin.reversed()).stretched(at(1.0, self.flatness));
            let [x, y] = self.stage.in_pixels(place).pixel();
            for [right, down] in (-star.glow..=star.glow)
                .flat_map(|down| (-star.glow..=star.glow).map(move |right| [right, down]))
            {
                if right * right + down * down <= star.glow * star.glow && (right + down) % 2 == 0 {
                    self.stage.set(picture, [x + right, y + down], star.halo);
                }
            }
            for step in -star.rays..=star.rays {
                self.stage.set(picture, [x + step, y], star.halo);
                self.stage.set(picture, [x, y + step], star.halo);
            }
            self.stage.set(picture, [x, y], star.color);
        }
    }

    fn radius(&self) -> f32 {
        self.spiral.bulge * self.stage.scale
    }

    fn bytes(&self) -> usize {
        self.light.bytes() + size_of_val(&self.stars[..])
    }
}
