//! The parts that rider and soldier share. A person stands about 118 units tall.

use super::painter::Painter;
use super::painter::Part::{self, Cloth, Eye, Leather, Metal, Skin, Trim};
use crate::color::inks::Tone;
use crate::draw::curves::rounded;
use crate::draw::geometry::{Point, at};
use crate::draw::rig::{Place, joint};
use crate::draw::tube::Tube;

pub(super) const LEG_BONES: [f32; 2] = [27.0, 26.0];
const ARM_BONES: [f32; 2] = [18.0, 17.0];
/// Above the hip.
pub(super) const SHOULDER: f32 = 33.0;
/// From the tip of a flat foot.
pub(super) const ANKLE: Point = at(-13.0, 6.0);

#[derive(Clone, Copy)]
pub(super) enum Headgear {
    /// A cloth cone with a fur brim.
    Cap,
    /// A pointed helmet with a plume and a neck guard.
    Spired,
    /// A round helmet with a nose guard.
    Nasal,
    /// A helmet with a wide brim.
    Kettle,
}

/// Hip, knee and ankle, with a boot from mid-shin down.
pub(super) fn draw_leg(
    painter: &mut Painter<'_>,
    [hip, knee, ankle]: [Point; 3],
    roll: f32,
    trousers: (Part, Tone),
    boot: Tone,
) {
    let calf = knee.toward(ankle, 0.35);
    let spine =
        [(hip, 15.0), (hip.toward(knee, 0.55), 13.0), (knee, 10.0), (calf, 9.8), (ankle, 6.8)];
    let leg = Tube::round(&spine, painter.pixel() * 1.2);
    painter.fill(trousers.0, trousers.1, &leg.outline());
    painter.fill(trousers.0, trousers.1.shifted(-1), &leg.band([0.0, 0.7], [0.0, 0.3]));
    painter.fill(Leather, boot, &leg.band([0.68, 1.0], [0.0, 1.0]));
    painter.fill(Leather, boot.shifted(-1), &leg.band([0.68, 1.0], [0.0, 0.3]));
    let foot = [[-3.6, 2.5], [3.4, 2.5], [6.0, -1.0], [12.0, -2.6], [13.0, -6.0], [-4.4, -6.0]];
    painter.fill(Leather, boot, &Place::new(ankle, roll).all(&foot));
}

pub(super) fn draw_arm(painter: &mut Painter<'_>, shoulder: Point, hand: Point, tone: Tone) {
    let elbow = joint(shoulder, hand, ARM_BONES, -1.0);
    let spine = [
        (shoulder, 10.0),
        (shoulder.toward(elbow, 0.6), 9.0),
        (elbow, 8.2),
        (elbow.toward(hand, 0.4), 7.2),
        (elbow.toward(hand, 0.88), 6.0),
    ];
    let arm = Tube::round(&spine, painter.pixel() * 1.2);
    painter.dot(Cloth, tone, shoulder, 5.0);
    painter.fill(Cloth, tone, &arm.outline());
    painter.fill(Cloth, tone.shifted(-2), &arm.crescent([0.0, 1.0], 0.0, 0.28));
    painter.fill(Trim, tone.shifted(-1), &arm.band([0.9, 1.0], [0.0, 1.0]));
    painter.dot(Skin, if tone == Tone::LIT { Tone::BASE } else { Tone::SHADE }, hand, 3.3);
}

/// From the hip up, with a belt. Returns the form, which runs from the neck down.
pub(super) fn draw_torso(painter: &mut Painter<'_>, hip: Place, part: Part) -> Tube {
    let ribs = [
        [39.0, -4.0, 4.0],
        [34.0, -9.0, 8.0],
        [25.0, -10.0, 10.5],
        [11.0, -8.0, 8.5],
        [-2.0, -10.5, 9.5],
    ];
    let torso = Tube::new(ribs.map(|[y, back, front]| [hip.at(back, y), hip.at(front, y)]), 0.0);
    painter.fill(part, Tone::BASE, &torso.outline());
    painter.fill(part, Tone::SHADE, &torso.band([0.0, 1.0], [0.0, 0.28]));
    painter.fill(part, Tone::LIT, &torso.lens([0.1, 0.7], 0.8, 0.14));
    let belt = if part == Cloth { Trim } else { Leather };
    painter.line(belt, Tone::BASE, &[torso.at(0.8, 0.0), torso.at(0.8, 1.0)], [4.0; 2]);
    torso
}

/// `flutter` swings the plume, in degrees.
pub(super) fn draw_head(painter: &mut Painter<'_>, hip: Place, headgear: Headgear, flutter: f32) {
    // The head stays nearer level than the back does, and is a little large so that a face reads.
    let head = Place { origin: hip.at(1.5, 47.0), angle: hip.angle * 0.3, scale: 1.1 };
    painter.line(Skin, Tone::SHADE, &[hip.at(0.5, 37.0), head.origin], [7.0; 2]);
    let face = [
        [-6.0, 5.0],
        [6.5, 5.0],
        [7.0, 0.5],
        [8.8, -2.4],
        [7.0, -3.4],
        [6.4, -7.6],
        [2.0, -8.0],
        [-5.0, -4.0],
    ];
    painter.fill(Skin, Tone::BASE, &head.all(&face));
    let nape = [[-7.5, 4.0], [0.0, 4.0], [-0.5, -3.0], [-2.5, -9.0], [-9.5, -8.0]];
    let guard = if matches!(headgear, Headgear::Nasal) { Metal } else { Leather };
    painter.fill(guard, Tone::SHADE, &head.all(&nape));
    if painter.shows(1.5) {
        painter.line(
            Leather,
            Tone::DEEP,
            &head.all(&[[7.2, -4.2], [4.8, -4.4], [3.4, -6.6]]),
            [1.4, 0.8],
        );
    }
    let (part, peak) = match headgear {
        Headgear::Cap => (Cloth, 15.0),
        Headgear::Spired => (Metal, 15.0),
        Headgear::Nasal => (Metal, 13.0),
        Headgear::Kettle => (Metal, 11.0),
    };
    let shoulder = if peak > 14.0 { 5.5 } else { 6.6 };
    let ribs = [[peak, 0.9], [peak * 0.5 + 2.0, shoulder], [2.6, 8.0]];
    let dome = Tube::new(ribs.map(|[y, half]| [head.at(-half, y), head.at(half, y)]), 0.0);
    painter.fill(part, Tone::BASE, &dome.outline());
    painter.fill(part, Tone::SHADE, &dome.band([0.0, 1.0], [0.0, 0.32]));
    painter.fill(part, Tone::LIT, &dome.lens([0.1, 1.0], 0.68, 0.16));
    let brim =
        |half: f32, droop: f32| head.all(&[[-half, 3.4 - droop], [0.0, 3.8], [half, 3.8 - droop]]);
    match headgear {
        Headgear::Cap => {
            let fur = [[-9.5, 1.5], [-9.0, 6.0], [0.0, 7.0], [9.0, 7.2], [9.0, 3.0], [0.0, 2.4]];
            painter.fill(Part::Horn, Tone::BASE, &rounded(&head.all(&fur)));
        }
        Headgear::Spired => painter.line(Trim, Tone::BASE, &brim(8.2, 0.0), [2.2; 2]),
        Headgear::Nasal => {
            painter.line(Metal, Tone::BASE, &head.all(&[[7.4, 4.0], [8.6, -2.5]]), [2.0; 2])
        }
        Headgear::Kettle => painter.line(Metal, Tone::BASE, &brim(13.0, 1.6), [2.6; 2]),
    }
    if peak > 14.0 {
        let plume = Place::new(head.at(0.0, peak - 0.5), flutter);
        painter.line(
            Cloth,
            Tone::LIT,
            &plume.all(&[[0.5, 0.0], [-4.5, 2.0], [-12.0, -1.0]]),
            [4.2, 1.0],
        );
    }
    if painter.shows(3.2) {
        painter.dot(Eye, Tone::BASE, head.at(4.0, -0.2), 1.0);
    }
}
