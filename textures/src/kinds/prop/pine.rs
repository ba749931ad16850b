//! Conifers: tiers of boughs, each hanging over the one below.

use super::canvas::Material::{Main, Snow, Support};
use super::canvas::{Canvas, Point, curve, snapped};
use super::scene::{BARK, Drawn, Scene};
use super::tree::rooted_trunk;
use crate::color::oklch::{Oklch, oklch};

const NEEDLES: [Oklch; 4] = [
    oklch(0.5, 0.1, 158.0),
    oklch(0.53, 0.115, 146.0),
    oklch(0.52, 0.08, 178.0),
    oklch(0.55, 0.115, 138.0),
];

pub(super) fn pine(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (unit, mut dice) = (scene.unit, scene.dice("shape"));
    let (height, spread) = (dice.between(0.8, 0.91) * unit, dice.between(0.23, 0.35) * unit);
    let (skirt, lean) = (dice.between(0.19, 0.29) * unit, dice.within(0.03) * unit);
    let tiers = (dice.between(3.8, 5.6) * (unit / 64.0).sqrt().sqrt()).round().max(2.0);
    let (girth, sag) = (unit * dice.between(0.036, 0.048), dice.between(0.65, 0.95));
    let trunk = [[0.0, -girth * 0.4], [0.0, -0.2 * unit], [0.0, -0.45 * unit]];
    rooted_trunk(scene, canvas, trunk, girth, |_, facing, [x, y]| {
        Support.lit(2.7 + 1.3 * facing - f32::from(scene.noise([x, y / 4.0]) > 0.65))
    });

    let step = (height - skirt) / (tiers + 0.25);
    for tier in 0..tiers as u32 {
        let up = tier as f32 / tiers;
        let reach = spread * (1.0 - 0.88 * up) * dice.between(0.94, 1.06);
        let hem = (-skirt - step * tier as f32).round();
        let top = (hem - step * 1.75).max(-height).round();
        let x = (lean * up).round() + scene.wind(up * 1.3, 0.06 * up).round();
        canvas.shadow([x, hem + step * 0.2], [reach * 1.1, reach * 0.3 + step * 0.25]);
        canvas.polygon(
            &[[x, top + step * 0.5], [x + reach * 0.75, hem], [x - reach * 0.75, hem]],
            |_| Main.tone(1),
        );
        let thickness = 0.5 + unit * 0.027;
        let pairs = (reach / (thickness * 2.3)).round().max(1.0) as i32;
        let mut dice = dice.fork();
        // The boughs at the sides lie behind those that point at the viewer.
        for number in (1..=pairs).rev().flat_map(|number| [number, -number]).chain([0]) {
            let across = (number as f32 + dice.within(0.15)) / pairs as f32;
            let near = (1.0 - across * across).max(0.0).sqrt();
            let tip = [x + across * reach, hem + near * reach * 0.3 + dice.within(0.12) * step];
            let pull = [x + across * reach * 0.35, top + (tip[1] - top) * sag];
            let light = 2.75 - 1.0 * across + 0.5 * up + dice.within(0.2);
            bough(scene, canvas, [[x, top], pull, tip], thickness, light);
        }
    }
    let mut tints = scene.dice("colors");
    Drawn { colors: [tints.tint(NEEDLES), tints.tint([BARK]), BARK], foot_radius: girth * 1.5 }
}

fn bough(scene: &Scene, canvas: &mut Canvas, path: [Point; 3], thickness: f32, light: f32) {
    let radius = |along: f32| thickness * (along * 1.5).min((1.0 - along) * 3.5).min(1.0);
    let sprigs = (thickness * 2.5) as u32;
    for sprig in 0..sprigs {
        let along = 0.45 + 0.5 * sprig as f32 / sprigs as f32;
        let [x, y] = snapped(curve(path, along));
        for side in [-1.0, 1.0] {
            let reach = radius(along) + thickness * 0.3;
            canvas.line([x, y], [x + side * reach, y + reach], Main.lit(light - 0.9 - 0.4 * side));
        }
    }
    canvas.stroke(path, radius, |along, facing, [x, y]| {
        // Needles slant away from the bough's spine. Measuring from its root keeps them still.
        let grain = scene.noise([(x - path[0][0]) / 1.3, y / 3.0]) - 0.5;
        let tone = light + 0.9 * facing + 1.2 * (along - 0.55) + 0.8 * grain;
        let is_snowy = scene.snow && along < 0.8 + 0.15 * facing + 0.2 * grain && facing > -0.6;
        if is_snowy { Snow.lit(light + 1.1 + 0.6 * facing) } else { Main.lit(tone) }
    });
}
