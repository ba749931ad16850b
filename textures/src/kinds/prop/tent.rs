//! Yurts, pavilions and ridge tents.

use std::f32::consts::TAU;

use super::PropForm;
use super::scene::{BARK, Scene};
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::prelude::*;

const CLOTHS: [Oklch; 3] =
    [oklch(0.81, 0.035, 85.0), oklch(0.76, 0.06, 78.0), oklch(0.82, 0.02, 95.0)];
const TRIMS: [Oklch; 4] = [
    oklch(0.54, 0.17, 27.0),
    oklch(0.52, 0.13, 255.0),
    oklch(0.62, 0.15, 48.0),
    oklch(0.53, 0.1, 175.0),
];
/// How flat a circle on the ground looks.
const SQUASH: f32 = 0.38;

struct Tent<'a> {
    scene: &'a Scene,
    cloth: Material,
    trim: Material,
    wood: Material,
}

/// What a tent of any form gives back.
struct Pitch {
    /// Where the pennant stands.
    peak: Point,
    foot_radius: f32,
}

/// The band round a yurt's eaves.
#[derive(Clone, Copy, PartialEq)]
enum Valance {
    Zigzag,
    Dotted,
    Scalloped,
}

pub(super) fn tent(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (mut dice, mut tints) = (scene.dice("shape"), scene.dice("colors"));
    let cloth = scene.main(inks, Role::Bone, tints.tint(CLOTHS));
    let trim = inks.apart_from(RUBY.colored(tints.tint(TRIMS)), &[cloth]);
    let tent = Tent { scene, cloth, trim, wood: inks.apart_from(WOOD.colored(BARK), &[cloth]) };
    let picked = match dice.between(0.0, 1.0) {
        ..0.42 => PropForm::Yurt,
        ..0.6 => PropForm::Pavilion,
        _ => PropForm::Ridge,
    };
    let Pitch { peak, foot_radius } = match scene.form.unwrap_or(picked) {
        PropForm::Ridge => tent.ridge(canvas, &mut dice),
        form => tent.round(canvas, &mut dice, form == PropForm::Yurt),
    };
    tent.pennant(canvas, peak);
    foot_radius
}

impl Tent<'_> {
    /// A flat tent has two tones of cloth, and one of trim.
    fn lit(&self, material: Material, level: f32) -> Cell {
        match self.scene.is_flat {
            true if material == self.cloth && level > 2.9 => material.toned(Tone::LIT),
            true => material.toned(Tone::BASE),
            false => material.lit(level),
        }
    }

    /// A yurt or a pavilion.
    fn round(&self, canvas: &mut Canvas, dice: &mut Dice, is_yurt: bool) -> Pitch {
        let Self { scene: &Scene { unit, is_flat, .. }, cloth, trim, wood } = *self;
        let sizes = if is_yurt { [0.39, 0.24, 0.25] } else { [0.3, 0.25, 0.36] };
        // With no ropes to make room for, a flat tent is wider.
        let sizes = if is_flat { [sizes[0] + 0.06, 0.29, sizes[2] - 0.02] } else { sizes };
        let [radius, wall, roof] =
            sizes.map(|share| (share * unit * dice.between(0.9, 1.06)).round().max(1.0));
        let door_at = (dice.within(0.3) * radius).round();
        let valance = dice.pick([Valance::Zigzag, Valance::Dotted, Valance::Scalloped]);
        let band = (unit * 0.055).round().max(1.0);
        // Stripes or seams to a radian.
        let seams = if is_yurt { 2.5 } else { (radius / 2.6).min(3.2) };
        let bulge = |x: f32, radius: f32| SQUASH * (radius * radius - x * x).max(0.0).sqrt();
        let door = at((unit * 0.075).round().max(1.0), wall - band);
        canvas.area(Point::ORIGIN, at(radius, wall + radius), |Point { x, y }, _| {
            let (up, level) =
                (bulge(x, radius) - y, 3.1 - 1.3 * x / radius - 0.5 * (x / radius).abs());
            if x.abs() > radius || up < 0.0 || up > wall {
                return None;
            }
            let (around, aside) = (libm::asinf(x / radius), (x - door_at).abs());
            let opening = (door.x + f32::from(is_flat)) * 1.4 * (1.0 - up / wall);
            let is_stripe = !is_yurt && (around * seams).rem_euclid(2.0) < 1.0;
            let is_rope =
                is_yurt && [0.25, 0.52].iter().any(|share| (up - share * wall).abs() < 0.5);
            Some(match () {
                () if is_yurt && aside < door.x + f32::from(!is_flat) && up < door.y => {
                    let is_panel =
                        aside > 1.5 && aside < door.x - 1.5 && (up / door.y * 2.2).fract() > 0.4;
                    match () {
                        () if is_flat || aside > door.x || up < 1.0 => wood.toned(Tone::DEEP),
                        () if x > door_at && aside < 1.0 => trim.toned(Tone::DEEP),
                        () => trim.toned(if is_panel { Tone::LIT } else { Tone::BASE }),
                    }
                }
                () if !is_yurt && aside < opening => self.inside(up < band),
                () if is_flat => self.lit(if is_stripe { trim } else { cloth }, level + 0.5),
                () if !is_yurt && aside < opening + band * 0.6 => cloth.toned(Tone::GLINT),
                () if is_rope => wood.lit(level + 0.5),
                () => {
                    let shade = f32::from(up > wall - band * 1.45 || up < 1.0 + unit * 0.012);
                    if is_stripe { trim } else { cloth }.lit(level - shade)
                }
            })
        });

        let eave = radius + (unit * 0.02).round();
        canvas.area(at(0.0, -wall), at(eave, roof + eave), |Point { x, y }, _| {
            let below = y - bulge(x, eave);
            if x.abs() > eave || y < -roof - SQUASH * eave {
                return None;
            }
            if below >= 0.0 {
                let wave = ((libm::asinf(x / eave) * eave / (band * 1.7)).rem_euclid(1.0) - 0.5)
                    .abs()
                    * 2.0;
                let is_straight = is_flat || is_yurt && valance != Valance::Scalloped;
                let hang = if is_straight { band } else { band * (1.3 - 0.8 * wave * wave) };
                let is_motif = is_straight
                    && band > 2.0
                    && match valance {
                        Valance::Zigzag => (below - 0.6 - wave * (band - 1.2)).abs() < 0.5,
                        _ => wave < 0.4 && (below - band / 2.0).abs() < band * 0.25,
                    };
                let material = if is_motif { cloth } else { trim };
                return (below < hang).then(|| self.lit(material, 3.0 - 1.2 * x / eave));
            }
            // The roof is a stack of rings, and the highest one that covers a pixel is the one seen.
            let rings = (roof * 3.0) as u32;
            let first = (x.abs() / eave * rings as f32) as u32;
            (first..=rings).find_map(|ring| {
                let out = ring as f32 / rings as f32;
                let drop =
                    if is_yurt { out * (0.55 + 0.45 * out) } else { out * (1.3 - 0.3 * out) };
                let (ring_radius, near) = (eave * out, (y + roof * (1.0 - drop)) / SQUASH);
                if x * x + near * near > ring_radius * ring_radius {
                    return None;
                }
                let around = libm::atan2f(x, near);
                let level = 3.7 - 1.25 * libm::sinf(around);
                let is_seam =
                    ((around * seams).rem_euclid(1.0) - 0.5).abs() / seams * ring_radius < 0.5;
                Some(match out {
                    ..0.4 if is_flat => self.lit(trim, level),
                    ..0.16 if is_yurt => wood.toned(Tone::DEEP),
                    ..0.24 if is_yurt => wood.lit(level),
                    ..0.4 if is_yurt && valance != Valance::Zigzag => trim.lit(level - 0.4),
                    _ if is_yurt => self.lit(cloth, level - f32::from(is_seam && !is_flat)),
                    _ if (around * seams).rem_euclid(2.0) < 1.0 => self.lit(trim, level - 0.3),
                    _ => self.lit(cloth, level),
                })
            })
        });
        for side in [-1.0, 1.0] {
            let peg = at(side * (radius + unit * if is_yurt { 0.08 } else { 0.14 }), unit * 0.06);
            self.rope(canvas, at(side * eave * 0.94, band - wall + bulge(eave * 0.94, eave)), peg);
        }
        Pitch { peak: at(0.0, -wall - roof), foot_radius: radius }
    }

    fn ridge(&self, canvas: &mut Canvas, dice: &mut Dice) -> Pitch {
        let Self { scene: &Scene { unit, is_flat, .. }, cloth, trim, wood } = *self;
        let side = dice.pick([-1.0, 1.0]);
        let sizes = if is_flat { [0.3, 0.56, 0.3] } else { [0.22, 0.42, 0.32] };
        let [half, height, depth] = sizes.map(|share| share * unit * dice.between(0.9, 1.1));
        let (middle, ground) = ((-side * depth / 2.0).round(), (0.12 * unit).round());
        let (peak, slant) = (at(middle, ground - height), unit * f32::from(!is_flat));
        let near = at(middle + side * half, ground + 0.02 * slant);
        let far = at(middle - side * half, ground - 0.03 * slant);
        // The rise of the ridge toward the back, for each pixel across.
        let rise = if is_flat { 0.0 } else { 0.5 };
        let back = at(side, -rise) * depth;
        let (is_striped, level) = (dice.chance(0.4), 3.3 - 0.7 * side);
        self.rope(canvas, peak + back, near + back + at(side * 0.07, -0.04) * unit);
        let sagging = (peak + back * 0.5).toward(near, 0.1 * rise);
        canvas.polygon(&[peak, sagging, peak + back, near + back, near], |place| {
            let (x, y, slope) = ((place.x - middle) * side, place.y - peak.y, near.y - peak.y);
            let down = (y + rise * x) / (slope + rise * half);
            let along = (x - down * half) / depth;
            let stripes = (depth / 4.0).min(2.5);
            let is_trim = if is_striped {
                (along * stripes).fract() < 0.5
            } else {
                (0.76..0.88).contains(&down)
            };
            let is_seam = !is_striped
                && ((along * 3.0 + 0.5).fract() - 0.5).abs() * depth < 1.5
                && along > 0.1;
            let folds = f32::from(down < 0.14) - f32::from(is_seam || down > 0.94);
            if is_trim { trim } else { cloth }.lit(if is_flat { level } else { level + folds })
        });
        canvas.polygon(&[peak, near, far], |_| cloth.lit(3.2 + 0.3 * side));
        let top = peak.toward(near.toward(far, 0.5), 0.22);
        let opening = [top, near.toward(far, 0.24), near.toward(far, 0.76)];
        canvas.polygon(&opening, |place| self.inside(place.y > ground - 0.07 * unit));
        if !is_flat {
            for (corner, outer) in [(opening[1], near), (opening[2], far)] {
                let (tied, is_lit) =
                    (peak.toward(outer.toward(corner, 0.2), 0.76), outer.x < middle);
                let flap = cloth.toned(if is_lit { Tone::GLINT } else { Tone::SHADE });
                canvas.polygon(&[top, tied, corner], |_| flap);
                canvas.line(peak, outer, trim.toned(if is_lit { Tone::LIT } else { Tone::SHADE }));
            }
            canvas.line(top, at(middle, ground - 1.0), wood.toned(Tone::BASE));
            self.rope(canvas, peak, at(far.x - side * 0.09 * unit, ground));
            let hem = peak.toward(near, 0.7) + back * 0.6;
            self.rope(canvas, hem, hem + at(side * 0.15, 0.19) * unit);
            canvas.line(peak, peak - at(0.0, 0.04 * unit), wood.toned(Tone::BASE));
        }
        Pitch { peak: if is_flat { peak } else { peak + back }, foot_radius: half + depth / 2.0 }
    }

    /// What is seen through a doorway.
    fn inside(&self, is_floor: bool) -> Cell {
        self.wood.toned(if is_floor || self.scene.is_flat { Tone::DEEP } else { Tone::LINE })
    }

    fn rope(&self, canvas: &mut Canvas, from: Point, peg: Point) {
        if !self.scene.is_flat {
            canvas.line(from, peg - at(0.0, 1.0), self.wood.toned(Tone::SHADE).bare());
            canvas.line(peg - at(0.0, 2.0), peg, self.wood.toned(Tone::DEEP).bare());
        }
    }

    fn pennant(&self, canvas: &mut Canvas, foot: Point) {
        let Scene { unit, phase, is_flat, .. } = *self.scene;
        let (fly, hoist) = ((unit * 0.17).round().max(3.0), (unit * 0.04).max(0.9));
        let top = foot.y - unit * 0.15 - f32::from(!is_flat);
        for column in 1..=fly as u32 {
            let out = column as f32 / fly;
            let (sin, cos) = libm::sincosf(TAU * (out - phase));
            let y = top + f32::from(!is_flat) + hoist + sin * out * hoist.max(1.0) * 0.7;
            let (middle, half) = (at(foot.x + column as f32, y), at(0.0, hoist * (1.0 - out)));
            canvas.line(middle - half, middle + half, self.lit(self.trim, 3.3 + 0.8 * cos));
        }
        let pole = if is_flat { Cell::INK.bare() } else { self.wood.toned(Tone::BASE) };
        canvas.line(foot, at(foot.x, top), pole);
    }
}
