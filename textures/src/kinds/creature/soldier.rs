//! A foot soldier with helmet, shield and spear.

use super::Gait;
use super::gait::Rhythm;
use super::looks::Looks;
use super::painter::Painter;
use super::painter::Part::{Cloth, Coat, Horn, Leather, Metal, Pale, Trim};
use super::person::{self, ANKLE, Headgear, LEG_BONES, SHOULDER};
use crate::color::inks::Tone;
use crate::draw::curves::rounded;
use crate::draw::dice::Dice;
use crate::draw::geometry::{Point, at, clipped};
use crate::draw::rig::{Place, joint};
use crate::draw::tube::Tube;
use crate::draw::turns::{cosine, mix};

/// A walker is highest over the planted foot, and a runner lowest.
pub(super) fn hip(rhythm: Rhythm, phase: f32) -> Place {
    let twice = |peak: f32| cosine(2.0 * (phase - peak));
    let (height, lean) = match rhythm.gait {
        Gait::Idle => (57.4 + 0.5 * cosine(phase), 0.0),
        Gait::Walk => (56.6 + 2.2 * twice(0.27), -3.0),
        Gait::Trot => (55.0 + 2.4 * twice(0.43), -9.0),
        Gait::Gallop => (54.0 + 3.0 * twice(0.4), -17.0),
    };
    Place::new(at(0.0, height), lean)
}

/// Hip, knee and ankle of the far or the near leg, and the roll of its foot.
pub(super) fn leg(rhythm: Rhythm, phase: f32, foot: usize) -> ([Point; 3], f32) {
    let (hip, step) = (hip(rhythm, phase).origin, rhythm.step(foot, phase));
    let toe = at(step.offset.x + 7.0, step.offset.y);
    let reach = toe + ANKLE.turned(step.roll) - hip;
    let ankle = hip + reach.with_length(reach.length().min(LEG_BONES[0] + LEG_BONES[1]));
    ([hip, joint(hip, ankle, LEG_BONES, 1.0), ankle], step.roll)
}

pub(super) fn draw(painter: &mut Painter<'_>, looks: &Looks, rhythm: Rhythm, phase: f32) {
    let mut dice = Dice::new(looks.details.child("arms"));
    let headgear = dice.pick([Headgear::Spired, Headgear::Nasal, Headgear::Kettle]);
    let (is_kite, device) = (dice.chance(0.45), dice.pick([0, 1, 2]));
    let hip = hip(rhythm, phase);
    let shoulder = hip.at(-1.0, SHOULDER - 1.0);
    let swing = cosine(phase) * if rhythm.gait == Gait::Idle { 0.15 } else { 1.0 };

    let legs = [0, 1].map(|foot| leg(rhythm, phase, foot));
    person::draw_leg(painter, legs[0].0, legs[0].1, (Horn, Tone::DEEP), Tone::SHADE);
    person::draw_leg(painter, legs[1].0, legs[1].1, (Horn, Tone::SHADE), Tone::LIT);

    // The tunic's hem is pushed out by whichever knee leads, and whichever trails.
    let [far, near] = legs.map(|([hip, knee, _], _)| hip.toward(knee, 0.62));
    let (back, front) = if far.x < near.x { (far, near) } else { (near, far) };
    let hem = [back + at(-9.5, 0.0), front + at(9.0, 1.0)];
    let skirt = Tube::new([[hip.at(-8.5, 9.0), hip.at(8.5, 9.0)], hem], 0.0);
    painter.fill(Cloth, Tone::BASE, &skirt.outline());
    painter.fill(Cloth, Tone::SHADE, &skirt.band([0.0, 1.0], [0.0, 0.3]));
    painter.line(Trim, Tone::BASE, &hem, [2.2; 2]);
    let torso = person::draw_torso(painter, hip, Coat);
    if painter.shows(1.6) {
        for row in [0.32, 0.44, 0.55, 0.66, 0.92] {
            painter.line(Coat, Tone::DEEP, &[torso.at(row, 0.0), torso.at(row, 1.0)], [0.7; 2]);
        }
    }
    person::draw_head(
        painter,
        hip,
        headgear,
        mix(35.0, 0.0, rhythm.wind) + 10.0 * cosine(2.0 * phase) * swing.abs(),
    );

    // On the march the shield covers the body; at a run it leads, behind the spear.
    let is_marching = matches!(rhythm.gait, Gait::Idle | Gait::Walk);
    let lead = if is_marching { 9.0 } else { 17.0 };
    let shield = Place::new(hip.at(lead - 1.5 * swing, 14.0), hip.angle * 0.4);
    if !is_marching {
        draw_shield(painter, shield, is_kite, device);
    }

    // The spear is carried upright, sloped for a jog, and levelled for a charge.
    let (hand, angle, ahead) = match rhythm.gait {
        Gait::Idle => (at(27.0, -14.0), 0.0, 55.0),
        Gait::Walk => (at(26.0, -15.0), -9.0, 64.0),
        Gait::Trot => (at(-3.0, -25.0), -52.0, 78.0),
        Gait::Gallop => (at(-4.0, -25.0), -84.0, 74.0),
    };
    let hand = shoulder + hand + at(3.0 * swing, 0.0);
    let spear = Place::new(hand, angle + 2.0 * swing);
    painter.line(
        Horn,
        Tone::SHADE,
        &spear.all(&[[0.0, ahead - 130.0], [0.0, ahead - 12.0]]),
        [2.4; 2],
    );
    let blade = [(-18.0, 2.0), (-12.0, 6.4), (-6.0, 4.0), (0.0, 0.3)];
    let blade =
        Tube::round(&blade.map(|(y, wide)| (spear.at(0.0, ahead + y), wide)), painter.pixel());
    painter.fill(Metal, Tone::LIT, &blade.outline());
    painter.fill(Metal, Tone::BASE, &blade.band([0.0, 1.0], [0.5, 1.0]));
    painter.line(
        Cloth,
        Tone::BASE,
        &spear.all(&[[0.0, ahead - 18.0], [0.0, ahead - 24.0]]),
        [3.0, 5.5],
    );
    person::draw_arm(painter, shoulder, hand, Tone::LIT);
    if is_marching {
        draw_shield(painter, shield, is_kite, device);
    }
}

fn draw_shield(painter: &mut Painter<'_>, shield: Place, is_kite: bool, device: u8) {
    const KITE: [[f32; 2]; 7] = [
        [0.0, 18.0],
        [-11.0, 13.0],
        [-11.0, -3.0],
        [-1.5, -27.0],
        [1.5, -27.0],
        [11.0, -3.0],
        [11.0, 13.0],
    ];
    let outline = |scale: f32| match (Place { scale, ..shield }) {
        place if is_kite => rounded(&place.all(&KITE)),
        place => rounded(&place.oval([0.0; 2], [14.0, 18.0])),
    };
    let face = outline(1.0 - painter.pixel().clamp(1.8, 3.0) / 14.0);
    painter.fill(
        if is_kite { Trim } else { Leather },
        if is_kite { Tone::BASE } else { Tone::LIT },
        &outline(1.0),
    );
    painter.fill(Cloth, Tone::BASE, &face);
    let charge: &[[f32; 2]] = match device {
        0 => &[[0.0, -30.0], [20.0, -30.0], [20.0, 30.0], [0.0, 30.0]],
        1 => &[[-20.0, -4.5], [20.0, -4.5], [20.0, 4.5], [-20.0, 4.5]],
        _ => &[[-20.0, 17.0], [20.0, -30.0], [20.0, -17.0], [-20.0, 30.0]],
    };
    painter.fill(Pale, Tone::BASE, &clipped(&face, &shield.all(charge)));
    painter.dot(Metal, Tone::SHADE, shield.at(0.5, 0.0), 4.2);
    painter.dot(Metal, Tone::LIT, shield.at(1.2, 1.2), 2.0);
}
