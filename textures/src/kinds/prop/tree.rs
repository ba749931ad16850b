//! Broadleaf trees and bushes.

use super::PropForm::{self, Acacia, Oak, Poplar};
use super::foliage::{Crown, Foliage, leafy_shadow};
use super::scene::{BARK, GREEN, Scene};
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::brush::StrokePixel;
use crate::draw::geometry::bezier;
use crate::draw::prelude::*;

const GREENS: [Oklch; 4] =
    [GREEN, oklch(0.55, 0.125, 148.0), oklch(0.63, 0.14, 128.0), oklch(0.57, 0.135, 140.0)];
const FRUITS: [Oklch; 3] =
    [oklch(0.6, 0.21, 25.0), oklch(0.76, 0.16, 65.0), oklch(0.82, 0.11, 355.0)];
const BIRCH_BARK: Paint = Paint::new(Role::Bone, oklch(0.8, 0.02, 90.0));
/// Below this `unit` a tree is one crown on a stump.
const SMALLEST_WITH_BOUGHS: f32 = 25.0;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Round,
    Tall,
    Spreading,
    Birch,
}

/// Lengths are shares of the scene's unit.
struct Plan {
    /// The radius of the trunk.
    girth: f32,
    /// The radius of a clump of leaves.
    clump: f32,
    /// From back to front.
    crowns: Vec<Oval>,
}

struct Oval {
    center: Point,
    radii: Point,
}

impl Form {
    /// `side` is -1 or 1, and mirrors it.
    fn plan(self, lean: f32, side: f32, dice: &mut Dice) -> Plan {
        let oval = |center, radii| Oval { center, radii };
        match self {
            Self::Round => Plan {
                girth: 0.06,
                clump: 0.13,
                crowns: vec![oval(at(lean, -0.57), at(0.41, 0.32))],
            },
            Self::Tall => Plan {
                girth: 0.042,
                clump: 0.1,
                crowns: vec![
                    oval(at(0.0, -0.42), at(0.26, 0.24)),
                    oval(at(lean * 0.5, -0.66), at(0.19, 0.23)),
                ],
            },
            Self::Spreading => Plan {
                girth: 0.052,
                clump: 0.095,
                crowns: vec![
                    oval(at(lean, -0.72), at(0.28, 0.17)),
                    oval(at(side * 0.24, dice.between(-0.6, -0.52)), at(0.2, 0.14)),
                    oval(at(side * -0.24, dice.between(-0.54, -0.43)), at(0.19, 0.13)),
                ],
            },
            Self::Birch => Plan {
                girth: 0.036,
                clump: 0.09,
                crowns: vec![
                    oval(at(side * -0.14, -0.5), at(0.17, 0.14)),
                    oval(at(lean, -0.7), at(0.22, 0.19)),
                    oval(at(side * 0.16, -0.43), at(0.16, 0.12)),
                ],
            },
        }
    }

    fn small_plan(self) -> Plan {
        let radii = match self {
            Self::Round => at(0.39, 0.33),
            Self::Spreading => at(0.42, 0.28),
            Self::Tall | Self::Birch => at(0.3, 0.36),
        };
        Plan { girth: 0.08, clump: 0.16, crowns: vec![Oval { center: at(0.0, -0.53), radii }] }
    }
}

pub(super) fn tree(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    use Form::{Birch, Round, Spreading, Tall};
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let form = scene.form_or(
        dice.pick([Round, Round, Round, Tall, Spreading, Spreading, Birch]),
        &[(Oak, Round), (Poplar, Tall), (Acacia, Spreading), (PropForm::Birch, Birch)],
    );
    let has_fruit = form == Round && tints.chance(0.35) && !scene.snow;
    let wood = if form == Birch { BIRCH_BARK } else { WOOD.colored(tints.tint([BARK])) };
    let leaves = scene.main(inks, Role::Leaf, tints.tint(GREENS));
    let fruit = has_fruit.then(|| RUBY.colored(tints.tint(FRUITS)));
    let (wood, foliage) =
        (inks.apart_from(wood, &[leaves]), Foliage::new(scene, inks, leaves, fruit));

    let (lean, side) = (dice.within(0.05), dice.pick([-1.0, 1.0]));
    let scale = at(dice.between(0.88, 1.05), dice.between(0.92, 1.03)) * unit;
    let has_boughs = unit >= SMALLEST_WITH_BOUGHS;
    let plan = if has_boughs { form.plan(lean, side, &mut dice) } else { form.small_plan() };
    // Flat masses need more bulk than leaves do, to look as full.
    let bulk = if scene.is_flat && has_boughs { 1.15 } else { 1.0 };
    let girth = plan.girth * unit * dice.between(0.9, 1.15) * bulk;
    let trunk = [at(0.0, -girth * 0.4), at(dice.within(0.07), -0.25) * unit, at(lean, -0.6) * unit];
    let bark = |StrokePixel { light, place: Point { x, y }, .. }| {
        let mark = match form {
            Birch => 3.0 * f32::from(has_boughs && scene.noise(x / 3.0, y / 1.2) > 0.72),
            _ => f32::from(scene.grain(x / 1.1, y / 6.0) > 0.66),
        };
        scene.lit(wood, 2.8 + if scene.is_flat { 0.69 } else { 1.4 } * light - mark)
    };
    let boughs = match form {
        _ if !has_boughs => Vec::new(),
        Round => vec![at(lean - 0.2, -0.5), at(lean + 0.2, -0.5)],
        _ => plan.crowns.iter().map(|crown| crown.center).collect(),
    };
    for end in boughs {
        let (start, end) = (bezier(trunk, dice.between(0.22, 0.4)), end.stretched(scale));
        let control = start + (end - start).stretched(at(0.8, 0.4));
        canvas.stroke([start, control, end], |along| girth * (0.62 - 0.35 * along), bark);
    }
    rooted_trunk(scene, canvas, trunk, girth, bark);

    for Oval { center, radii } in plan.crowns {
        let (center, radii) = (center.stretched(scale), radii.stretched(scale));
        let radii = if form == Round { radii } else { radii * bulk };
        if has_boughs {
            leafy_shadow(canvas, center + at(0.0, 0.06 * unit), radii);
        }
        let (leaf, bend) = ((1.1 + unit * 0.018).min(4.2), -0.2 * unit..-0.75 * unit);
        let crown =
            Crown { center, radii, clump: plan.clump * unit, leaf, bend, hem: 0.85, foliage };
        crown.draw(scene, canvas, &mut dice.fork());
    }
    girth * 1.5
}

/// A tapering trunk, with two roots to the sides and two toward the viewer.
pub(super) fn rooted_trunk(
    scene: &Scene,
    canvas: &mut Canvas,
    path: [Point; 3],
    girth: f32,
    bark: impl Fn(StrokePixel) -> Cell + Copy,
) {
    if scene.unit < SMALLEST_WITH_BOUGHS {
        let half = girth.round().max(1.0);
        return canvas.area(Point::ORIGIN, at(half + 1.0, -path[2].y), |place, _| {
            let is_inside = place.y < 0.0 && place.x.abs() < half + f32::from(place.y > -1.0);
            is_inside.then(|| bark(StrokePixel { along: 0.0, light: -place.x.signum(), place }))
        });
    }
    let mut dice = scene.dice("roots");
    let mut root = |canvas: &mut Canvas, reach: Point| {
        let end = at(reach.x * dice.between(0.85, 1.2), reach.y) * girth;
        let path = [at(reach.x * 0.15, -1.7) * girth, at(end.x * 0.35, -girth * 0.2), end];
        canvas.stroke(path, |along| girth * (0.62 - 0.48 * along), bark);
    };
    root(canvas, at(-2.2, 0.1));
    root(canvas, at(2.2, 0.1));
    canvas.stroke(path, |along| girth * (1.0 - 0.5 * along), bark);
    root(canvas, at(0.8, 0.7));
    root(canvas, at(-0.9, 0.6));
}

pub(super) fn bush(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let has_fruit = tints.pick([false, false, true, true]);
    let leaves = scene.main(inks, Role::Leaf, tints.tint(GREENS));
    let fruit = has_fruit.then(|| RUBY.colored(tints.tint(FRUITS)));
    let foliage = Foliage::new(scene, inks, leaves, fruit);

    let radii = at(dice.between(0.35, 0.43), dice.between(0.29, 0.44));
    let radii = if scene.is_flat { radii.toward(at(0.46, 0.36), 0.5) } else { radii } * unit;
    let (center, leaf) = (at(0.0, -radii.y * 0.55), (0.9 + unit * 0.036).min(4.2));
    let (clump, bend) = (dice.between(0.15, 0.19) * unit, center.y..center.y * 1.8);
    Crown { center, radii, clump, leaf, bend, hem: 0.45, foliage }.draw(scene, canvas, &mut dice);
    radii.x * 0.8
}
