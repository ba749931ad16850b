//! Clusters of prisms that grow from rubble.

use super::canvas::Material::{Main, Snow, Support};
use super::canvas::{Canvas, Point, snapped};
use super::rock::{STONES, Stone};
use super::scene::{Drawn, Scene};
use crate::color::oklch::{Oklch, oklch};

const GEMS: [Oklch; 6] = [
    oklch(0.62, 0.19, 305.0),
    oklch(0.7, 0.13, 215.0),
    oklch(0.68, 0.16, 160.0),
    oklch(0.61, 0.2, 12.0),
    oklch(0.75, 0.15, 72.0),
    oklch(0.61, 0.17, 258.0),
];

pub(super) fn crystal(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (unit, mut dice) = (scene.unit, scene.dice("shape"));
    let (height, half) = (dice.between(0.62, 0.78) * unit, dice.between(0.105, 0.145) * unit);
    let mut rubble = |canvas: &mut Canvas, foot: Point, size: Point| {
        let [foot, size] = [foot, size].map(|pair| pair.map(|share| share * unit));
        Stone { foot, size, material: Support, cover: (Snow, 0.0) }.draw(scene, canvas, &mut dice);
    };
    rubble(canvas, [0.0, 0.0], [0.3, 0.1]);
    let (mut dice, mut tips) = (scene.dice("prisms"), Vec::new());
    let side = dice.pick([-1.0, 1.0]);
    // How far out each stands, its share of the tallest's size, and its chance to be there.
    let cluster = [
        (0.6, 0.8, 0.6),
        (-0.75, 0.68, 1.0),
        (0.0, 1.0, 1.0),
        (1.15, 0.5, 1.0),
        (-1.3, 0.38, 0.6),
        (0.3, 0.36, 0.6),
    ];
    for (out, share, chance) in cluster {
        let foot = [side * out * 0.12 * unit, (0.6 - share) * 0.1 * unit];
        let (lean, tall) =
            (side * out * 0.5 + dice.within(0.13), height * share * dice.between(0.9, 1.05));
        if dice.chance(chance) {
            tips.push(prism(scene, canvas, foot, lean, [half * (0.4 + 0.6 * share), tall]));
        }
    }
    rubble(canvas, [side * -0.13, 0.08], [0.1, 0.09]);
    rubble(canvas, [side * 0.2, 0.07], [0.08, 0.07]);
    for (number, &tip) in tips.iter().enumerate() {
        canvas.reserve(tip, (unit * 0.07).round() as i32);
        let age = (scene.phase + number as f32 / tips.len() as f32 + 0.2).fract();
        let strength = 1.0 - (age - 0.2).abs() * 5.0;
        if strength > 0.1 {
            let ([x, y], ray) = (snapped(tip), (strength * unit * 0.07).round());
            let white = Snow.tone(5).bare();
            canvas.line([x - ray, y], [x + ray, y], white);
            canvas.line([x, y - ray], [x, y + ray], white);
        }
    }
    let mut tints = scene.dice("colors");
    let (gem, stone) = (tints.tint(GEMS), tints.tint(STONES).shade(-0.7));
    Drawn { colors: [gem, stone, gem], foot_radius: 0.3 * unit }
}

/// Draws three faces and their point, and gives the corner that catches the light.
fn prism(scene: &Scene, canvas: &mut Canvas, foot: Point, lean: f32, [half, tall]: Point) -> Point {
    let (sin, cos) = libm::sincosf(lean);
    let point = (half * 1.5).min(tall * 0.45);
    canvas.area(foot, [tall + half + 1.0; 2], |[x, y], under| {
        let (across, up) = (x * cos + y * sin, x * sin - y * cos);
        let width = half * (0.72 + 0.28 * up / (tall - point)).min((tall - up) / point);
        if across.abs() > width || up < 0.0 {
            let is_beside = up > 0.0 && across.abs() < width + 1.0;
            return under.filter(|ink| is_beside && ink.material == Main).map(|_| Main.tone(0));
        }
        let turn = across / width.max(0.01);
        let face = usize::from(turn > -0.4) + usize::from(turn > 0.4);
        let shoulder = tall - point - half * 0.35 * (1.0 - turn.abs()).min(0.6) / 0.6;
        let is_edge = face == 1 && (across + 0.4 * width < 0.9 || (up - shoulder).abs() < 0.5);
        let sheen = ((up + across * 1.2) / tall - 0.4 - scene.phase * 2.0).rem_euclid(2.0) < 0.13;
        let tone = match up > shoulder {
            _ if is_edge && half > 2.5 && up > tall * 0.3 => 5,
            true => [5, 4, 3][face],
            false => {
                [4, 3, 2][face] - i32::from(up < tall * 0.27 + across * 0.8) + i32::from(sheen)
            }
        };
        Some(Main.tone(tone))
    });
    let [across, up] = [-0.4 * half, tall - point - half * 0.3];
    [foot[0] + across * cos + up * sin, foot[1] + across * sin - up * cos]
}
