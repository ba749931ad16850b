//! A deer's antlers, scut and spots.

use super::anatomy::DEER;
use super::beast::{Beast, FAR_LEGS, NEAR_LEGS, fringe};
use super::gait::Rhythm;
use super::looks::Looks;
use super::painter::Painter;
use super::painter::Part::{Coat, Eye, Hair, Hoof, Horn, Pale};
use super::skeleton::Skeleton;
use crate::color::inks::Tone;
use crate::draw::curves::along;
use crate::draw::dice::Dice;
use crate::draw::geometry::at;
use crate::draw::rig::Place;
use crate::draw::turns::mix;

/// Deer whose `mane` is less than this are hinds.
const HIND: f32 = 0.2;

struct Tine {
    /// How far along the beam it grows.
    share: f32,
    length: f32,
    angle: f32,
}

const TINES: [Tine; 4] = [
    Tine { share: 0.13, length: 13.0, angle: 12.0 },
    Tine { share: 0.48, length: 13.0, angle: 28.0 },
    Tine { share: 0.7, length: 13.0, angle: 125.0 },
    Tine { share: 0.8, length: 9.0, angle: 15.0 },
];

pub(super) fn draw(painter: &mut Painter<'_>, looks: &Looks, rhythm: Rhythm, phase: f32) {
    let deer = Beast::new(Skeleton::new(&DEER, looks.build, rhythm, phase));
    let is_stag = looks.mane >= HIND;
    for foot in FAR_LEGS {
        deer.draw_leg(painter, foot, None, Hoof);
    }
    // A fleeing deer flags the white of its tail.
    let angles = [mix(35.0, -35.0, rhythm.wind), mix(65.0, -55.0, rhythm.wind)];
    let scut = deer.tail(mix(17.0, 23.0, looks.tail), angles, 12.0, &[5.0, 8.0, 7.5, 1.0]);
    painter.fill(Pale, Tone::BASE, &scut.outline());
    painter.fill(Coat, Tone::BASE, &scut.band([0.0, 0.9], [0.0, 0.45]));

    deer.draw_trunk(painter);
    painter.fill(Pale, Tone::SHADE, &deer.trunk.crescent([0.3, 0.8], 1.0, 0.85));
    deer.draw_neck(painter);
    painter.patches = vec![deer.skeleton.on_trunk(-51.0, 81.0).oval([0.0; 2], [9.0, 15.0])];
    for foot in NEAR_LEGS {
        deer.draw_leg(painter, foot, None, Hoof);
    }
    painter.patches.clear();
    painter.fill(Hair, Tone::BASE, &deer.trunk.crescent([0.1, 0.7], 0.0, 0.08));
    if looks.is_patched && painter.shows(3.5) {
        let mut dice = Dice::new(looks.details.child("spots"));
        for spot in 0..13 {
            let down = 0.17 + 0.043 * spot as f32 + dice.between(-0.01, 0.01);
            let across = [0.2, 0.42][spot % 2] + dice.between(-0.05, 0.05);
            painter.dot(Pale, Tone::BASE, deer.trunk.at(down, across), 1.4);
        }
    }
    if is_stag {
        painter.fill(
            Hair,
            Tone::BASE,
            &fringe(&deer.neck, [0.05, 0.8], [0.68, 1.0], 5, at(2.0, -7.0)),
        );
        draw_antler(
            painter,
            looks,
            Place::new(deer.poll.at(8.0, 3.0), deer.poll.angle + 2.0),
            Tone::SHADE,
        );
    }
    painter.fill(Pale, Tone::BASE, &deer.neck.crescent([0.68, 1.0], 1.0, 0.6));
    deer.draw_head(painter);
    painter.fill(Pale, Tone::BASE, &deer.head.crescent([0.45, 1.0], 1.0, 0.62));
    painter.dot(Eye, Tone::BASE, deer.poll.at(30.8, -3.4), 2.0);
    if is_stag {
        draw_antler(
            painter,
            looks,
            Place::new(deer.poll.at(5.0, 3.0), deer.poll.angle + 34.0),
            Tone::BASE,
        );
    }
    deer.draw_ears(painter, if is_stag { 42.0 } else { 24.0 }, [8.0, 19.0]);
    deer.draw_eye(painter, [12.5, -1.5]);
}

/// A beam that sweeps back and up, with more tines the older the stag.
fn draw_antler(painter: &mut Painter<'_>, looks: &Looks, burr: Place, tone: Tone) {
    let burr = Place { scale: mix(0.75, 1.05, looks.mane), ..burr };
    let beam = burr.all(&[[0.0, 0.0], [-7.0, 10.0], [-15.0, 22.0], [-16.0, 35.0], [-10.0, 47.0]]);
    painter.line(Horn, tone, &beam, [3.6, 1.0]);
    let count = if painter.shows(4.0) { 2 + (looks.mane * 2.9) as usize } else { 2 };
    for Tine { share, length, angle } in TINES.into_iter().take(count) {
        let tine = Place { origin: along(&beam, share), angle: burr.angle + angle, ..burr };
        let points = tine.all(&[[0.0, 0.0], [length * 0.55, 0.5], [length, 4.5]]);
        painter.line(Horn, tone, &points, [2.8, 0.7]);
    }
}
