//! Conifers: tiers of boughs, each hanging over the one below.

use super::foliage::leafy_shadow;
use super::scene::{BARK, SNOW, Scene};
use super::tree::rooted_trunk;
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::brush::StrokePixel;
use crate::draw::geometry::bezier;
use crate::draw::prelude::*;

const NEEDLES: [Oklch; 4] = [
    oklch(0.5, 0.1, 158.0),
    oklch(0.53, 0.115, 146.0),
    oklch(0.52, 0.08, 178.0),
    oklch(0.55, 0.115, 138.0),
];

/// A cone of boughs. Lengths are pixels.
struct Tier {
    peak: Point,
    /// The row of its side boughs' tips.
    hem: f32,
    /// Half its width.
    reach: f32,
    /// How far above it the next tier is.
    step: f32,
    /// From 0 for the lowest toward 1.
    up: f32,
    needles: Material,
    snow: Option<Material>,
}

pub(super) fn pine(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let needles = scene.main(inks, Role::Leaf, tints.tint(NEEDLES));
    let wood = inks.apart_from(WOOD.colored(tints.tint([BARK])), &[needles]);
    let snow = scene.snow.then(|| inks.of(SNOW));

    let (height, spread) = (dice.between(0.8, 0.91) * unit, dice.between(0.23, 0.35) * unit);
    let (skirt, lean) = (dice.between(0.19, 0.29) * unit, dice.within(0.03) * unit);
    let tiers = dice.between(3.8, 5.6) * (unit / 64.0).sqrt().sqrt();
    let (girth, sag) = (unit * dice.between(0.036, 0.048), dice.between(0.65, 0.95));
    // A flat pine is stouter, with fewer tiers.
    let (spread, tiers, girth) = match scene.is_flat {
        true => (0.5 * spread + 0.2 * unit, 0.8 * tiers, 1.25 * girth),
        false => (spread, tiers, girth),
    };
    let trunk = [at(0.0, -girth * 0.4), at(0.0, -0.2 * unit), at(0.0, -0.45 * unit)];
    rooted_trunk(scene, canvas, trunk, girth, |StrokePixel { light, place, .. }| {
        let mark = f32::from(scene.grain(place.x, place.y / 4.0) > 0.65);
        scene.lit(wood, 2.7 + if scene.is_flat { 0.75 } else { 1.3 } * light - mark)
    });

    let tiers = tiers.round().max(2.0);
    let step = (height - skirt) / (tiers + 0.25);
    for number in 0..tiers as u32 {
        let up = number as f32 / tiers;
        let taper = if scene.is_flat { 0.7 } else { 0.88 };
        let reach = spread * (1.0 - taper * up) * dice.between(0.94, 1.06);
        let hem = (-skirt - step * number as f32).round();
        let x = (lean * up).round() + scene.wind(up * 1.3, 0.06 * up).round();
        let peak = at(x, (hem - step * 1.75).max(-height).round());
        let tier = Tier { peak, hem, reach, step, up, needles, snow };
        match scene.is_flat {
            true => tier.draw_flat(canvas),
            false => tier.draw(scene, canvas, sag, &mut dice.fork()),
        }
    }
    girth * 1.5
}

impl Tier {
    /// A cone with a toothed hem, which shades the tier below.
    fn draw_flat(&self, canvas: &mut Canvas) {
        let (tall, tooth) = (self.hem - self.peak.y, (self.reach * 0.5).max(4.0).round());
        let shadow = (self.step * 0.22).round().max(1.0);
        canvas.area(self.peak, at(self.reach + 1.0, 2.0 * tall), |Point { x, y }, under| {
            let down = (y / tall).min(1.0);
            let across = x / (0.6 + self.reach * down * (0.7 + 0.3 * down));
            let point = 2.0 * ((x / tooth).rem_euclid(1.0) - 0.5).abs();
            let bulge = 1.0 - (x / self.reach) * (x / self.reach);
            let hem = tall + 0.16 * self.reach * bulge + 0.4 * tooth * (point - 0.5);
            if y < 0.0 || across.abs() > 1.0 || y > hem + shadow {
                return None;
            }
            if y > hem {
                return under.map(|cell| cell.material.toned(Tone::DEEP));
            }
            let snow = self.snow.filter(|_| y < hem - 0.25 * tall);
            Some(match (snow, across) {
                (Some(snow), ..0.3) => snow.toned(Tone::LIT),
                (Some(snow), _) => snow.toned(Tone::SHADE),
                (_, ..-0.35) => self.needles.toned(Tone::LIT),
                (_, ..0.35) => self.needles.toned(Tone::BASE),
                _ => self.needles.toned(Tone::SHADE),
            })
        });
    }

    /// `sag` is how much of its drop a bough makes near the trunk.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas, sag: f32, dice: &mut Dice) {
        let Self { peak, hem, reach, step, up, .. } = *self;
        let Point { x, y: top } = peak;
        leafy_shadow(canvas, at(x, hem + step * 0.2), at(reach * 1.1, reach * 0.3 + step * 0.25));
        let core = [at(x, top + step * 0.5), at(x + reach * 0.75, hem), at(x - reach * 0.75, hem)];
        canvas.polygon(&core, |_| self.needles.toned(Tone::DEEP));
        let thickness = 0.5 + scene.unit * 0.027;
        let pairs = (reach / (thickness * 2.3)).round().max(1.0) as i32;
        // The boughs at the sides lie behind those that point at the viewer.
        for number in (1..=pairs).rev().flat_map(|number| [number, -number]).chain([0]) {
            let across = (number as f32 + dice.within(0.15)) / pairs as f32;
            let near = (1.0 - across * across).max(0.0).sqrt();
            let tip = at(x + across * reach, hem + near * reach * 0.3 + dice.within(0.12) * step);
            let control = at(x + across * reach * 0.35, top + (tip.y - top) * sag);
            let level = 2.75 - across + 0.5 * up + dice.within(0.2);
            self.bough(scene, canvas, [peak, control, tip], thickness, level);
        }
    }

    fn bough(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        path: [Point; 3],
        thickness: f32,
        level: f32,
    ) {
        let radius = |along: f32| thickness * (along * 1.5).min((1.0 - along) * 3.5).min(1.0);
        let sprigs = (thickness * 2.5) as u32;
        for sprig in 0..sprigs {
            let along = 0.45 + 0.5 * sprig as f32 / sprigs as f32;
            let (root, reach) = (bezier(path, along).snapped(), radius(along) + thickness * 0.3);
            for side in [-1.0, 1.0] {
                let cell = self.needles.lit(level - 0.9 - 0.4 * side);
                canvas.line(root, root + at(side, 1.0) * reach, cell);
            }
        }
        canvas.stroke(path, radius, |StrokePixel { along, light, place }| {
            // Needles slant away from the bough's spine. Measuring from its root keeps them still.
            let grain = scene.noise((place.x - path[0].x) / 1.3, place.y / 3.0) - 0.5;
            let is_on_top = along < 0.8 + 0.15 * light + 0.2 * grain && light > -0.6;
            match self.snow.filter(|_| is_on_top) {
                Some(snow) => snow.lit(level + 1.1 + 0.6 * light),
                None => self
                    .needles
                    .lit((level + 0.9 * light + 1.2 * (along - 0.55) + 0.8 * grain).min(4.0)),
            }
        });
    }
}
