//! Broadleaf trees and bushes.

use super::canvas::Material::Support;
use super::canvas::{Canvas, Ink, Point, curve};
use super::foliage::Crown;
use super::scene::{BARK, Drawn, GREEN, Scene};
use crate::color::oklch::{Oklch, oklch};

const GREENS: [Oklch; 4] =
    [GREEN, oklch(0.55, 0.125, 148.0), oklch(0.63, 0.14, 128.0), oklch(0.57, 0.135, 140.0)];
const FRUITS: [Oklch; 3] =
    [oklch(0.6, 0.21, 25.0), oklch(0.76, 0.16, 65.0), oklch(0.82, 0.11, 355.0)];
const BIRCH_BARK: Oklch = oklch(0.8, 0.02, 90.0);

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Round,
    Tall,
    Spreading,
    Birch,
}

pub(super) fn tree(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    use Form::{Birch, Round, Spreading, Tall};
    let (unit, mut dice) = (scene.unit, scene.dice("shape"));
    let form = dice.pick([Round, Round, Round, Tall, Spreading, Spreading, Birch]);
    let (lean, side) = (dice.within(0.05), dice.pick([-1.0, 1.0]));
    let (wide, high) = (dice.between(0.88, 1.05), dice.between(0.92, 1.03));
    // Each crown is its middle and its radii, from back to front.
    let (girth, clump, crowns) = match form {
        Round => (0.06, 0.13, vec![[lean, -0.57, 0.41, 0.32]]),
        Tall => (0.042, 0.1, vec![[0.0, -0.42, 0.26, 0.24], [lean * 0.5, -0.66, 0.19, 0.23]]),
        Spreading => (
            0.052,
            0.095,
            vec![
                [lean, -0.72, 0.28, 0.17],
                [side * 0.24, dice.between(-0.6, -0.52), 0.2, 0.14],
                [side * -0.24, dice.between(-0.54, -0.43), 0.19, 0.13],
            ],
        ),
        Birch => (
            0.036,
            0.09,
            vec![
                [side * -0.14, -0.5, 0.17, 0.14],
                [lean, -0.7, 0.22, 0.19],
                [side * 0.16, -0.43, 0.16, 0.12],
            ],
        ),
    };
    let place = |[x, y, ..]: [f32; 4]| [x * wide * unit, y * high * unit];
    let girth = girth * unit * dice.between(0.9, 1.15);
    let trunk =
        [[0.0, -girth * 0.4], [dice.within(0.07) * unit, -0.25 * unit], [lean * unit, -0.6 * unit]];
    let bark = |_: f32, facing: f32, [x, y]: Point| {
        let is_marked = match form {
            Birch => scene.noise([x / 3.0, y / 1.2]) > 0.72,
            _ => scene.noise([x / 1.1, y / 6.0]) > 0.66,
        };
        let mark = if form == Birch { 3.0 } else { 1.0 };
        Support
            .tone((2.8 + 1.4 * facing - if is_marked { mark } else { 0.0 }).round().max(1.0) as i32)
    };
    let boughs = [-1.0, 1.0].map(|side| [side * 0.2 + lean, -0.5, 0.0, 0.0]);
    for &end in if form == Round { &boughs[..] } else { &crowns[..] } {
        let (start, end) = (curve(trunk, dice.between(0.22, 0.4)), place(end));
        let pull = [start[0] + (end[0] - start[0]) * 0.8, start[1] + (end[1] - start[1]) * 0.4];
        canvas.stroke([start, pull, end], |along| girth * (0.62 - 0.35 * along), bark);
    }
    rooted_trunk(scene, canvas, trunk, girth, bark);

    let mut tints = scene.dice("colors");
    let fruits = u32::from(form == Round && tints.chance(0.35) && !scene.snow);
    for crown in crowns {
        let (center, radii) = (place(crown), [crown[2] * wide * unit, crown[3] * high * unit]);
        canvas.shadow([center[0], center[1] + 0.06 * unit], radii);
        let (leaf, bend) = ((1.1 + unit * 0.018).min(4.2), [-0.2 * unit, -0.75 * unit]);
        Crown { center, radii, clump: clump * unit, leaf, bend, hem: 0.85, fruits }.draw(
            scene,
            canvas,
            &mut dice.fork(),
        );
    }
    let wood = if form == Birch { BIRCH_BARK } else { tints.tint([BARK]) };
    Drawn { colors: [tints.tint(GREENS), wood, tints.tint(FRUITS)], foot_radius: girth * 1.5 }
}

/// A tapering trunk, with two roots to the sides and two toward the viewer.
pub(super) fn rooted_trunk(
    scene: &Scene,
    canvas: &mut Canvas,
    path: [Point; 3],
    girth: f32,
    bark: impl Fn(f32, f32, Point) -> Ink + Copy,
) {
    let mut dice = scene.dice("roots");
    let mut root = |canvas: &mut Canvas, reach: f32, drop: f32| {
        let end = [girth * reach * dice.between(0.85, 1.2), girth * drop];
        let path = [[girth * reach * 0.15, -girth * 1.7], [end[0] * 0.35, -girth * 0.2], end];
        canvas.stroke(path, |along| girth * (0.62 - 0.48 * along), bark);
    };
    root(canvas, -2.2, 0.1);
    root(canvas, 2.2, 0.1);
    canvas.stroke(path, |along| girth * (1.0 - 0.5 * along), bark);
    root(canvas, 0.8, 0.7);
    root(canvas, -0.9, 0.6);
}

pub(super) fn bush(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let radii = [dice.between(0.35, 0.43) * unit, dice.between(0.29, 0.44) * unit];
    let fruits = tints.pick([0, 0, 1, 1]);
    let (center, leaf) = ([0.0, -radii[1] * 0.55], (0.9 + unit * 0.036).min(4.2));
    let (clump, bend) = (dice.between(0.15, 0.19) * unit, [center[1], center[1] * 1.8]);
    Crown { center, radii, clump, leaf, bend, hem: 0.45, fruits }.draw(scene, canvas, &mut dice);
    Drawn { colors: [tints.tint(GREENS), BARK, tints.tint(FRUITS)], foot_radius: radii[0] * 0.8 }
}
