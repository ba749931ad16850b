//! Grass and flowers.

use std::f32::consts::TAU;

use super::PropForm;
use super::scene::{GREEN, Scene};
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::paint::Paint;
use crate::color::role::Role;
use crate::draw::geometry::bezier;
use crate::draw::light::LAMP;
use crate::draw::prelude::{Canvas, Cell, Inks, Point, Tone, at};

const GRASSES: [Oklch; 3] = [GREEN, oklch(0.64, 0.135, 125.0), oklch(0.59, 0.125, 148.0)];
const STRAW: Paint = Paint::new(Role::Sand, oklch(0.78, 0.11, 88.0));
const WHITE: Oklch = oklch(0.9, 0.02, 95.0);
const YELLOW: Oklch = oklch(0.82, 0.16, 88.0);
const RED: Oklch = oklch(0.6, 0.21, 25.0);
const PINK: Oklch = oklch(0.73, 0.16, 355.0);
const BLUE: Oklch = oklch(0.64, 0.16, 262.0);
const VIOLET: Oklch = oklch(0.62, 0.18, 305.0);
const POLLEN: Paint = Paint::new(Role::Gold, YELLOW);
const POPPY_SEEDS: Paint = Paint::new(Role::Wood, oklch(0.36, 0.06, 40.0));

/// A stem or blade that rises straight and arches over to `tip`.
fn arch(scene: &Scene, root: f32, tip: Point, lag: f32) -> [Point; 3] {
    let moved = scene.wind(-tip.y / (0.6 * scene.unit), lag).round();
    let control = at(root + (tip.x - root) * 0.2, tip.y * 0.65);
    [at(root, -0.5), control, tip + at(moved, 0.0)].map(Point::snapped)
}

/// Draws a tapering blade row by row, which keeps it free of doubled corners. The lowest rows
/// follow the blade at rest, so that wind leaves them still. `paint` is given the share of the way
/// up, and whether the pixel is on the shaded side.
fn blade(canvas: &mut Canvas, path: [Point; 3], width: f32, paint: impl Fn(f32, bool) -> Cell) {
    let [root, _, tip] = path;
    let (rows, mut last) = ((root.y - tip.y).max(1.0), root);
    for row in 0..=rows as u32 {
        let along = row as f32 / rows;
        let x = if row < 2 { root.x } else { bezier(path, along * (0.75 + 0.25 * along)).x };
        let here = at(x, root.y - row as f32).snapped();
        let gap = here.x - last.x;
        let start = if gap.abs() > 1.0 { last.x + gap.signum() } else { here.x };
        let thick = (width * (1.0 - along * along)).round().max(1.0);
        let left = here.x - (thick / 2.0).floor();
        canvas.line(at(start, here.y), here, paint(along, false).bare());
        for column in 0..thick as u32 {
            let is_shaded = column as f32 >= thick / 2.0;
            canvas.dot(at(left + column as f32, here.y), paint(along, is_shaded).bare());
        }
        last = here;
    }
}

pub(super) fn tuft(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (unit, mut dice) = (scene.unit, scene.dice("shape"));
    let grass = scene.main(inks, Role::Leaf, scene.dice("colors").tint(GRASSES));
    let (height, spread) = (dice.between(0.66, 0.88) * unit, dice.between(0.28, 0.38) * unit);
    let straw = dice.chance(0.35).then(|| inks.apart_from(STRAW, &[grass]));
    let count = (dice.between(0.8, 1.15) * unit.sqrt()).round().max(3.0);
    for is_front in [false, true] {
        let count = count - f32::from(is_front);
        let (share, level) = if is_front { (0.62, 2.8) } else { (1.0, 1.9) };
        for number in 0..count as u32 {
            let out = (number as f32 + dice.within(0.2)) / (count - 1.0) * 2.0 - 1.0;
            let tall = height * share * (1.0 - 0.4 * out * out) * dice.between(0.8, 1.05);
            let path =
                arch(scene, out * spread * 0.42 - 0.5, at(out * spread - 0.5, -tall), 0.1 * out);
            // A dark edge parts each blade from the next, and from green ground.
            let width = 1.1 + unit * 0.045;
            let mut edge = path.map(|point| point + at(1.0, 0.0));
            edge[2].y = (edge[2].y + (unit * 0.06).round()).min(edge[0].y - 1.0);
            blade(canvas, edge, width, |_, _| grass.toned(Tone::DEEP));
            blade(canvas, path, width, |along, is_shaded| match scene.is_flat {
                true => grass.toned(if is_front { Tone::LIT } else { Tone::BASE }),
                false => {
                    grass.lit((level + 2.5 * along - f32::from(is_shaded) - 0.3 * out).min(4.0))
                }
            });
            if let Some(straw) = straw.filter(|_| !is_front && out.abs() < 0.7) {
                let radii = at(0.3 + unit * 0.025, (unit * 0.1).max(1.0));
                canvas.ellipse(path[2] + at(0.0, 1.0), radii, |place| {
                    straw.lit(3.0 + 1.4 * LAMP.dot(place) * f32::from(!scene.is_flat)).bare()
                });
            }
        }
    }
    spread * 0.5
}

#[derive(Clone, Copy, PartialEq)]
enum Bloom {
    Daisy,
    Poppy,
    Tulip,
    Lupin,
}

struct Head {
    bloom: Bloom,
    /// In pixels.
    radius: f32,
    petals: Material,
    eye: Material,
}

pub(super) fn flower(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    use Bloom::{Daisy, Lupin, Poppy, Tulip};
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let bloom = scene.form_or(
        dice.pick([Daisy, Daisy, Poppy, Tulip, Lupin]),
        &[
            (PropForm::Daisy, Daisy),
            (PropForm::Poppy, Poppy),
            (PropForm::Tulip, Tulip),
            (PropForm::Lupin, Lupin),
        ],
    );
    let petals = scene.main(
        inks,
        Role::Cloth,
        match bloom {
            Daisy => tints.tint([WHITE, WHITE, PINK, BLUE]),
            Poppy => tints.tint([RED, RED, YELLOW]),
            Tulip => tints.tint([RED, YELLOW, PINK]),
            Lupin => tints.tint([VIOLET, BLUE, PINK]),
        },
    );
    let stem = inks.of(Paint::new(Role::Leaf, tints.tint([GREEN])));
    let eye = inks.apart_from(if bloom == Poppy { POPPY_SEEDS } else { POLLEN }, &[petals]);

    let side = dice.pick([-1.0, 1.0]);
    let (heads, radius): (&[Point], f32) = match dice.pick([1, 2, 2, 3, 3]) {
        _ if scene.is_flat => (&[at(0.05, -0.58)], 0.24),
        1 => (&[at(0.03, -0.6)], 0.21),
        2 => (&[at(0.14, -0.66), at(-0.18, -0.44)], 0.165),
        _ => (&[at(0.0, -0.71), at(-0.24, -0.47), at(0.24, -0.38)], 0.14),
    };
    let green = |level: f32| {
        move |along: f32, is_shaded: bool| match scene.is_flat {
            true => stem.lit(level + 0.9),
            false => stem.lit(level + 1.6 * along - f32::from(is_shaded)),
        }
    };
    let mut tips = Vec::new();
    for head in heads {
        let tip = at(side * head.x + dice.within(0.03), head.y - dice.within(0.04)) * unit;
        let path = arch(scene, tip.x * 0.2, tip, 0.4 * head.x);
        blade(canvas, path, unit * 0.055, green(0.7));
        tips.push(path[2]);
    }
    for out in [-1.0, 1.0, -0.4, 0.45].into_iter().take(if scene.is_flat { 2 } else { 4 }) {
        let tip = at(out * dice.between(0.22, 0.32), -dice.between(0.2, 0.33)) * unit;
        let path = arch(scene, out * unit * 0.06, tip, 0.0);
        blade(canvas, path, unit * 0.13, green(2.6 - 1.4 * out.abs()));
    }
    // A spike of florets needs more rows than the smallest frames have.
    let bloom = if bloom == Lupin && unit < 10.0 { Tulip } else { bloom };
    let head = Head { bloom, radius: (radius * unit).max(1.5), petals, eye };
    tips.into_iter().for_each(|tip| head.draw(scene, canvas, tip));
    unit * 0.12
}

impl Head {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas, center: Point) {
        let Self { bloom, radius, petals, eye } = *self;
        let petal =
            |level: f32| petals.lit(if scene.is_flat { level.clamp(3.0, 4.0) } else { level });
        if bloom == Bloom::Lupin {
            let floret = (radius * 0.3).max(1.0);
            let rows = (radius * 1.7 / floret).round();
            for row in (0..=rows as u32).rev() {
                let (down, side) = (row as f32 / rows, (row % 2) as f32 * 2.0 - 1.0);
                for side in [side, -side * 0.5] {
                    let offset = (at(side * 0.42 * down, down * 2.2 - 1.1) * radius).rounded();
                    canvas.ellipse(center + offset, at(floret, floret), |place| {
                        petal(3.9 - down + 1.3 * LAMP.dot(place))
                    });
                }
            }
            return;
        }
        canvas.area(center, at(radius + 1.0, radius + 1.0), |offset, _| {
            let (Point { x, y }, light) = (offset / radius, LAMP.dot(offset / radius));
            if bloom == Bloom::Tulip {
                let notch = ((x.abs() * 1.5).fract() - 0.5).abs();
                let is_inside =
                    at(x / 0.8, y.max(0.0) / 0.9).length() < 1.0 && y > -0.45 - 1.1 * notch;
                let is_seam = (x.abs() - 0.3 - 0.15 * y).abs() * radius < 0.5 && radius > 3.5;
                return is_inside.then(|| petal(3.3 + 1.3 * light - f32::from(is_seam)));
            }
            let (count, cleft) = match bloom {
                Bloom::Daisy if radius > 4.5 => (8.0, 0.4),
                Bloom::Daisy => (5.0, 0.42),
                _ => (5.0, 0.2),
            };
            let turn = (libm::atan2f(x, -y) / TAU * count).rem_euclid(1.0);
            let (aside, out) = (1.0 - (2.0 * turn - 1.0).abs(), at(x, y * 1.08).length());
            if out < 0.34 || scene.is_flat && radius > 2.0 && offset.length() <= 1.0 {
                return Some(eye.lit(if scene.is_flat { 3.0 } else { 3.2 + 2.8 * light }));
            }
            let level = 3.6 + 0.7 * light - f32::from(aside > 0.72 && !scene.is_flat);
            (out < 1.12 - cleft * aside * aside * 1.3).then(|| petal(level))
        });
    }
}
