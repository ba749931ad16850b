//! Grass and flowers.

use std::f32::consts::TAU;

use super::canvas::Material::{Accent, Main, Support};
use super::canvas::{Canvas, Ink, Point, curve, length, snapped};
use super::scene::{Drawn, GREEN, Scene};
use crate::color::oklch::{Oklch, oklch};

const GRASSES: [Oklch; 3] = [GREEN, oklch(0.64, 0.135, 125.0), oklch(0.59, 0.125, 148.0)];
const STRAW: Oklch = oklch(0.78, 0.11, 88.0);
const WHITE: Oklch = oklch(0.9, 0.02, 95.0);
const YELLOW: Oklch = oklch(0.82, 0.16, 88.0);
const RED: Oklch = oklch(0.6, 0.21, 25.0);
const PINK: Oklch = oklch(0.73, 0.16, 355.0);
const BLUE: Oklch = oklch(0.64, 0.16, 262.0);
const VIOLET: Oklch = oklch(0.62, 0.18, 305.0);

/// A stem or blade that rises straight and arches over to `tip`.
fn arch(scene: &Scene, root: f32, [x, y]: Point, lag: f32) -> [Point; 3] {
    let moved = scene.wind(-y / (0.6 * scene.unit), lag).round();
    [[root, -0.5], [root + (x - root) * 0.2, y * 0.65], [x + moved, y]].map(snapped)
}

/// Draws a tapering blade row by row, which keeps it free of doubled corners. The lowest rows
/// follow the blade at rest, so that wind leaves them still.
fn blade(canvas: &mut Canvas, path: [Point; 3], width: f32, paint: impl Fn(f32, bool) -> Ink) {
    let rows = (path[0][1] - path[2][1]).max(1.0);
    let mut last = path[0];
    for row in 0..=rows as u32 {
        let along = row as f32 / rows;
        let x = if row < 2 { path[0][0] } else { curve(path, along * (0.75 + 0.25 * along))[0] };
        let here = snapped([x, path[0][1] - row as f32]);
        let gap = here[0] - last[0];
        let start = if gap.abs() > 1.0 { last[0] + gap.signum() } else { here[0] };
        let thick = (width * (1.0 - along * along)).round().max(1.0);
        let left = here[0] - (thick / 2.0).floor();
        canvas.line([start, here[1]], here, paint(along, false));
        for column in 0..thick as u32 {
            canvas.dot([left + column as f32, here[1]], paint(along, column as f32 >= thick / 2.0));
        }
        last = here;
    }
}

pub(super) fn tuft(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (unit, mut dice) = (scene.unit, scene.dice("shape"));
    let (height, spread) = (dice.between(0.66, 0.88) * unit, dice.between(0.28, 0.38) * unit);
    let has_ears = dice.chance(0.35);
    let count = (dice.between(0.8, 1.15) * unit.sqrt()).round().max(3.0);
    for (count, share, light) in [(count, 1.0, 1.9), (count - 1.0, 0.62, 2.8)] {
        for number in 0..count as u32 {
            let out = (number as f32 + dice.within(0.2)) / (count - 1.0) * 2.0 - 1.0;
            let tall = height * share * (1.0 - 0.4 * out * out) * dice.between(0.8, 1.05);
            let path =
                arch(scene, out * spread * 0.42 - 0.5, [out * spread - 0.5, -tall], 0.1 * out);
            // A dark edge parts each blade from the next, and from green ground.
            let width = 1.1 + unit * 0.045;
            let mut edge = path.map(|[x, y]| [x + 1.0, y]);
            edge[2][1] = (edge[2][1] + (unit * 0.06).round()).min(edge[0][1] - 1.0);
            blade(canvas, edge, width, |_, _| Main.tone(1).bare());
            blade(canvas, path, width, |along, is_shaded| {
                let tone = light + 2.5 * along - f32::from(is_shaded) - 0.3 * out;
                Main.tone(tone.round() as i32).bare()
            });
            if has_ears && share == 1.0 && out.abs() < 0.7 {
                let [x, y] = path[2];
                canvas.ellipse([x, y + 1.0], [0.3 + unit * 0.025, unit * 0.1], |[x, y]| {
                    Accent.lit(3.0 - x - y).bare()
                });
            }
        }
    }
    Drawn { colors: [scene.dice("colors").tint(GRASSES), GREEN, STRAW], foot_radius: spread * 0.5 }
}

#[derive(Clone, Copy, PartialEq)]
enum Bloom {
    Daisy,
    Poppy,
    Tulip,
    Lupin,
}

pub(super) fn flower(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    use Bloom::{Daisy, Lupin, Poppy, Tulip};
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let bloom = dice.pick([Daisy, Daisy, Poppy, Tulip, Lupin]);
    let side = dice.pick([-1.0, 1.0]);
    let (heads, radius): (&[Point], f32) = match dice.pick([1, 2, 2, 3, 3]) {
        count if count == 1 || unit < 13.0 => (&[[0.03, 0.6]], 0.21),
        2 => (&[[0.14, 0.66], [-0.18, 0.44]], 0.165),
        _ => (&[[0.0, 0.71], [-0.24, 0.47], [0.24, 0.38]], 0.14),
    };
    let green = |light: f32| {
        move |along: f32, is_shaded: bool| {
            Support.lit(light + 1.6 * along - f32::from(is_shaded)).bare()
        }
    };
    let mut tips = Vec::new();
    for [x, up] in heads {
        let tip = [(side * x + dice.within(0.03)) * unit, -(up + dice.within(0.04)) * unit];
        let path = arch(scene, tip[0] * 0.2, tip, 0.4 * x);
        blade(canvas, path, unit * 0.055, green(0.7));
        tips.push(path[2]);
    }
    for out in [-1.0, 1.0, -0.4, 0.45] {
        let tip = [out * dice.between(0.22, 0.32) * unit, -dice.between(0.2, 0.33) * unit];
        blade(
            canvas,
            arch(scene, out * unit * 0.06, tip, 0.0),
            unit * 0.13,
            green(2.6 - 1.4 * out.abs()),
        );
    }
    // A spike of florets needs more rows than the smallest frames have.
    let shape = if bloom == Lupin && unit < 10.0 { Tulip } else { bloom };
    for tip in tips {
        head(canvas, shape, tip, (radius * unit).max(1.5));
    }
    let (petals, eye) = match bloom {
        Daisy => (tints.tint([WHITE, WHITE, PINK, BLUE]), YELLOW),
        Poppy => (tints.tint([RED, RED, YELLOW]), oklch(0.36, 0.06, 40.0)),
        Tulip => (tints.tint([RED, YELLOW, PINK]), YELLOW),
        Lupin => (tints.tint([VIOLET, BLUE, PINK]), YELLOW),
    };
    Drawn { colors: [petals, tints.tint([GREEN]), eye], foot_radius: unit * 0.12 }
}

fn head(canvas: &mut Canvas, bloom: Bloom, center: Point, radius: f32) {
    if bloom == Bloom::Lupin {
        let floret = (radius * 0.3).max(1.0);
        let rows = (radius * 1.7 / floret).round();
        for row in (0..=rows as u32).rev() {
            let (down, side) = (row as f32 / rows, (row % 2) as f32 * 2.0 - 1.0);
            for side in [side, -side * 0.5] {
                let x = center[0] + (side * radius * 0.42 * down).round();
                let y = center[1] + ((down * 2.2 - 1.1) * radius).round();
                canvas.ellipse([x, y], [floret; 2], |[x, y]| {
                    Main.lit(3.9 - down - 0.5 * x - 1.2 * y)
                });
            }
        }
        return;
    }
    canvas.area(center, [radius + 1.0; 2], |offset, _| {
        let [x, y] = offset.map(|along| along / radius);
        if bloom == Bloom::Tulip {
            let notch = ((x.abs() * 1.5).fract() - 0.5).abs();
            let is_inside = length([x / 0.8, y.max(0.0) / 0.9]) < 1.0 && y > -0.45 - 1.1 * notch;
            let is_seam = (x.abs() - 0.3 - 0.15 * y).abs() * radius < 0.5 && radius > 3.5;
            return is_inside.then(|| Main.lit(3.3 - 1.2 * x - 0.6 * y - f32::from(is_seam)));
        }
        let (petals, cleft) = match bloom {
            Bloom::Daisy if radius > 4.5 => (8.0, 0.4),
            Bloom::Daisy => (5.0, 0.42),
            _ => (5.0, 0.2),
        };
        let turn = (libm::atan2f(x, -y) / TAU * petals).rem_euclid(1.0);
        let (aside, out) = (1.0 - (2.0 * turn - 1.0).abs(), length([x, y * 1.08]));
        if out < 0.34 {
            return Some(Accent.lit(3.2 - 2.0 * (x + y)));
        }
        let tone = 3.6 - 0.5 * (x + y) - f32::from(aside > 0.72);
        (out < 1.12 - cleft * aside * aside * 1.3).then(|| Main.lit(tone))
    });
}
