//! Yurts, pavilions and ridge tents.

use std::f32::consts::TAU;

use super::canvas::Material::{Accent, Main, Support};
use super::canvas::{Canvas, Point, lerp};
use super::scene::{BARK, Drawn, Scene};
use crate::color::oklch::{Oklch, oklch};
use crate::draw::dice::Dice;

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

pub(super) fn tent(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (mut dice, mut tints) = (scene.dice("shape"), scene.dice("colors"));
    let (peak, foot_radius) = match dice.between(0.0, 1.0) {
        ..0.42 => round(scene, canvas, &mut dice, true),
        ..0.6 => round(scene, canvas, &mut dice, false),
        _ => ridge(scene, canvas, &mut dice),
    };
    pennant(scene, canvas, peak);
    Drawn { colors: [tints.tint(CLOTHS), BARK, tints.tint(TRIMS)], foot_radius }
}

/// A yurt or a pavilion. Gives its peak and its radius.
fn round(scene: &Scene, canvas: &mut Canvas, dice: &mut Dice, is_yurt: bool) -> (Point, f32) {
    let unit = scene.unit;
    let [radius, wall, roof] = if is_yurt { [0.39, 0.24, 0.25] } else { [0.3, 0.25, 0.36] }
        .map(|share| (share * unit * dice.between(0.9, 1.06)).round().max(1.0));
    let (door_at, pattern) = ((dice.within(0.3) * radius).round(), dice.pick([0, 1, 2]));
    let (band, seams) = ((unit * 0.055).round().max(1.0), if is_yurt { 2.5 } else { 3.2 });
    let bulge = |x: f32, radius: f32| SQUASH * (radius * radius - x * x).max(0.0).sqrt();
    let door = [(unit * 0.075).round().max(1.0), wall - band];
    canvas.area([0.0; 2], [radius, wall + radius], |[x, y], _| {
        let (up, light) = (bulge(x, radius) - y, 3.1 - 1.3 * x / radius - 0.5 * (x / radius).abs());
        if x.abs() > radius || up < 0.0 || up > wall {
            return None;
        }
        let (around, aside) = (libm::asinf(x / radius), (x - door_at).abs());
        let is_stripe = !is_yurt && (around * seams).rem_euclid(2.0) < 1.0;
        let is_rope =
            is_yurt && unit > 28.0 && [0.25, 0.52].iter().any(|at| (up - at * wall).abs() < 0.5);
        Some(match () {
            () if is_yurt && aside < door[0] + 1.0 && up < door[1] => {
                let is_panel =
                    aside > 1.5 && aside < door[0] - 1.5 && (up / door[1] * 2.2).fract() > 0.4;
                let is_frame = aside > door[0] || up < 1.0;
                if is_frame {
                    Support.tone(1)
                } else {
                    Accent.tone(if x > door_at && aside < 1.0 {
                        1
                    } else {
                        3 + i32::from(is_panel)
                    })
                }
            }
            () if !is_yurt && aside < door[0] * 1.4 * (1.0 - up / wall) => {
                Support.tone(i32::from(up < band))
            }
            () if !is_yurt && aside < door[0] * 1.4 * (1.0 - up / wall) + band * 0.6 => {
                Main.tone(5)
            }
            () if is_rope => Support.lit(light + 0.5),
            () => {
                let shade = f32::from(up > wall - band * 1.45 || up < 1.0 + unit * 0.012);
                if is_stripe { Accent } else { Main }.lit(light - shade)
            }
        })
    });

    let eave = radius + (unit * 0.02).round();
    canvas.area([0.0, -wall], [eave, roof + eave], |[x, y], _| {
        let below = y - bulge(x, eave);
        if x.abs() > eave {
            return None;
        }
        if below >= 0.0 {
            let wave =
                ((libm::asinf(x / eave) * eave / (band * 1.7)).rem_euclid(1.0) - 0.5).abs() * 2.0;
            let hang = if is_yurt && pattern < 2 { band } else { band * (1.3 - 0.8 * wave * wave) };
            let is_motif = is_yurt
                && band > 2.0
                && pattern < 2
                && match pattern {
                    0 => (below - 0.6 - wave * (band - 1.2)).abs() < 0.5,
                    _ => wave < 0.4 && (below - band / 2.0).abs() < band * 0.25,
                };
            return (below < hang)
                .then(|| if is_motif { Main } else { Accent }.lit(3.0 - 1.2 * x / eave));
        }
        // The roof is a stack of rings, and the highest one that covers a pixel is the one seen.
        let rings = (roof * 3.0) as u32;
        (0..=rings).find_map(|ring| {
            let out = ring as f32 / rings as f32;
            let drop = if is_yurt { out * (0.55 + 0.45 * out) } else { out * (1.3 - 0.3 * out) };
            let (ring_radius, near) = (eave * out, (y + roof * (1.0 - drop)) / SQUASH);
            if x * x + near * near > ring_radius * ring_radius {
                return None;
            }
            let around = libm::atan2f(x, near);
            let light = 3.7 - 1.25 * libm::sinf(around);
            let is_seam =
                ((around * seams).rem_euclid(1.0) - 0.5).abs() / seams * ring_radius < 0.5;
            Some(match out {
                ..0.16 if is_yurt => Support.tone(1),
                ..0.24 if is_yurt => Support.lit(light),
                ..0.4 if is_yurt && pattern > 0 => Accent.lit(light - 0.4),
                _ if is_yurt => Main.lit(light - f32::from(is_seam && unit > 28.0)),
                _ if (around * seams).rem_euclid(2.0) < 1.0 => Accent.lit(light - 0.3),
                _ => Main.lit(light),
            })
        })
    });
    for side in [-1.0, 1.0] {
        let peg = [side * (radius + unit * if is_yurt { 0.08 } else { 0.14 }), unit * 0.06];
        rope(canvas, [side * eave * 0.94, band - wall + bulge(eave * 0.94, eave)], peg);
    }
    ([0.0, -wall - roof], radius)
}

/// Gives the top of its far pole, and its radius.
fn ridge(scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) -> (Point, f32) {
    let (unit, side) = (scene.unit, dice.pick([-1.0, 1.0]));
    let [half, height, depth] =
        [0.22, 0.42, 0.32].map(|share| share * unit * dice.between(0.9, 1.1));
    let (middle, ground) = ((-side * depth / 2.0).round(), (0.12 * unit).round());
    let (peak, near, far) = (
        [middle, ground - height],
        [middle + side * half, ground + 0.02 * unit],
        [middle - side * half, ground - 0.03 * unit],
    );
    let behind = |[x, y]: Point| [x + side * depth, y - depth * 0.5];
    let (is_striped, light) = (dice.chance(0.4), 3.3 - 0.7 * side);
    rope(
        canvas,
        behind(peak),
        [behind(near)[0] + side * 0.07 * unit, behind(near)[1] - 0.04 * unit],
    );
    let sagging = lerp(lerp(peak, behind(peak), 0.5), near, 0.05);
    canvas.polygon(&[peak, sagging, behind(peak), behind(near), near], |[x, y]| {
        let (x, y, slope) = ((x - middle) * side, y - peak[1], near[1] - peak[1]);
        let down = (y + 0.5 * x) / (slope + 0.5 * half);
        let along = (x - down * half) / depth;
        let is_trim =
            if is_striped { (along * 2.5).fract() < 0.5 } else { (0.76..0.88).contains(&down) };
        let is_seam =
            !is_striped && ((along * 3.0 + 0.5).fract() - 0.5).abs() * depth < 1.5 && along > 0.1;
        let tone = light + f32::from(down < 0.14) - f32::from(is_seam || down > 0.94);
        if is_trim { Accent } else { Main }.lit(tone)
    });
    canvas.polygon(&[peak, near, far], |_| Main.lit(3.2 + 0.3 * side));
    let top = lerp(peak, lerp(near, far, 0.5), 0.22);
    let opening = [top, lerp(near, far, 0.24), lerp(near, far, 0.76)];
    canvas.polygon(&opening, |[_, y]| Support.tone(i32::from(y > ground - 0.07 * unit)));
    for (corner, outer) in [(opening[1], near), (opening[2], far)] {
        let tied = lerp(peak, lerp(outer, corner, 0.2), 0.76);
        canvas.polygon(&[top, tied, corner], |_| Main.tone(if outer[0] < middle { 5 } else { 2 }));
        canvas.line(peak, outer, Accent.tone(if outer[0] < middle { 4 } else { 2 }));
    }
    canvas.line(top, [middle, ground - 1.0], Support.tone(3));
    rope(canvas, peak, [far[0] - side * 0.09 * unit, ground]);
    let hem = lerp(lerp(peak, near, 0.7), behind(lerp(peak, near, 0.7)), 0.6);
    rope(canvas, hem, [hem[0] + side * 0.15 * unit, hem[1] + 0.19 * unit]);
    canvas.line(peak, [peak[0], peak[1] - 0.04 * unit], Support.tone(3));
    (behind(peak), half + depth / 2.0)
}

fn rope(canvas: &mut Canvas, from: Point, [x, y]: Point) {
    canvas.line(from, [x, y - 1.0], Support.tone(2).bare());
    canvas.line([x, y - 2.0], [x, y], Support.tone(1).bare());
}

fn pennant(scene: &Scene, canvas: &mut Canvas, [x, y]: Point) {
    let (fly, hoist) = ((scene.unit * 0.17).round().max(2.0), (scene.unit * 0.04).max(0.6));
    let top = y - scene.unit * 0.15 - 1.0;
    for column in 1..=fly as u32 {
        let out = column as f32 / fly;
        let (sin, cos) = libm::sincosf(TAU * (out - scene.phase));
        let (middle, half) =
            (top + 1.0 + hoist + sin * out * hoist.max(1.0) * 0.7, hoist * (1.0 - out));
        let x = x + column as f32;
        canvas.line([x, middle - half], [x, middle + half], Accent.lit(3.3 + 0.8 * cos));
    }
    canvas.line([x, y], [x, top], Support.tone(3));
}
