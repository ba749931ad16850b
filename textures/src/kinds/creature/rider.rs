//! A steppe archer and the horse's tack.

use super::beast::Beast;
use super::looks::Looks;
use super::painter::Painter;
use super::painter::Part::{Cloth, Horn, Leather, Metal, Pale, Trim};
use super::person::{self, Headgear, LEG_BONES, SHOULDER};
use super::skeleton::Skeleton;
use crate::color::inks::Tone;
use crate::draw::curves::{curve, rounded};
use crate::draw::dice::Dice;
use crate::draw::geometry::at;
use crate::draw::rig::{Place, joint};
use crate::draw::turns::{cosine, mix};

pub(super) fn draw(painter: &mut Painter<'_>, looks: &Looks, horse: &Beast) {
    let Skeleton { rhythm, phase, carriage, .. } = horse.skeleton;
    let saddle = horse.skeleton.on_trunk(0.0, 95.0);
    draw_saddle(painter, saddle);

    // At speed the rider stands in the stirrups, and the knees take up half of the horse's bounce.
    let stand = rhythm.wind * (4.5 - 0.5 * (carriage.rise + 2.5));
    let sway = cosine(phase * rhythm.bounces() - 0.5);
    let lean = -3.0 - 15.0 * rhythm.wind - (1.0 + 3.0 * rhythm.wind) * sway;
    let hip = Place::new(saddle.at(3.0 * rhythm.wind, 7.0 + stand), lean);
    let shoulder = hip.at(0.0, SHOULDER - 1.0);

    if painter.shows(5.0) {
        draw_quiver(painter, Place::new(hip.at(-12.0, 10.0), lean + 30.0));
    }

    // The left hand holds the bow out at a gallop, and lower when there is nothing to shoot at.
    let grip = shoulder + at(mix(27.0, 33.0, rhythm.wind), mix(-8.0, 3.0, rhythm.wind));
    draw_bow(painter, Place::new(grip, mix(-10.0, 2.0, rhythm.wind) + 2.0 * sway));
    person::draw_arm(painter, shoulder + at(2.0, 0.0), grip, Tone::BASE);

    let ankle = saddle.at(7.0 - 4.0 * rhythm.wind, -31.0);
    let knee = joint(hip.origin, ankle, LEG_BONES.map(|bone| bone * 0.92), 1.0);
    person::draw_leg(
        painter,
        [hip.origin, knee, ankle],
        saddle.angle + 6.0,
        (Horn, Tone::SHADE),
        Tone::SHADE,
    );
    painter.line(Metal, Tone::BASE, &[ankle + at(1.0, -6.2), ankle + at(9.0, -5.4)], [1.8; 2]);
    let hem = hip.origin.toward(knee, 0.72);
    let flap = hip.origin + at(-13.0 - 6.0 * rhythm.wind, -8.0 + rhythm.wind * (4.0 + 3.0 * sway));
    let skirt =
        [hip.at(-9.0, 6.0), hip.at(9.0, 6.0), hem + at(4.5, 5.0), hem + at(-6.0, -6.5), flap];
    painter.fill(Cloth, Tone::BASE, &skirt);
    painter.line(Trim, Tone::SHADE, &skirt[2..4], [2.0; 2]);
    person::draw_torso(painter, hip, Cloth);
    let headgear = Dice::new(looks.details.child("hat")).pick([Headgear::Cap, Headgear::Spired]);
    person::draw_head(painter, hip, headgear, mix(35.0, -5.0, rhythm.wind) + 12.0 * sway);

    let hand = hip.at(19.0, 11.0) + at(-0.25 * carriage.nod * rhythm.wind, 0.0);
    let bit = horse.poll.at(32.0, -7.5);
    if painter.shows(3.2) {
        painter.line(
            Leather,
            Tone::DEEP,
            &[hand, hand.toward(bit, 0.5) + at(0.0, 4.0 * rhythm.wind - 6.0), bit],
            [1.1; 2],
        );
        painter.line(
            Leather,
            Tone::DEEP,
            &[horse.head.at(0.62, 0.0), horse.head.at(0.62, 1.0)],
            [1.4; 2],
        );
    }
    if painter.shows(1.6) {
        painter.line(
            Leather,
            Tone::DEEP,
            &[horse.poll.at(2.0, -1.0), horse.poll.at(14.0, -7.5), bit],
            [1.4; 2],
        );
        painter.dot(Trim, Tone::BASE, bit, 1.5);
    }
    person::draw_arm(painter, shoulder, hand, Tone::LIT);
}

fn draw_saddle(painter: &mut Painter<'_>, saddle: Place) {
    painter.line(Leather, Tone::SHADE, &saddle.all(&[[10.0, -10.0], [12.0, -41.0]]), [4.0; 2]);
    let blanket = |inset: f32| {
        let (back, front, hem) = (inset - 22.0, 16.0 - inset, inset - 24.0);
        saddle.all(&[
            [back, 2.5],
            [-4.0, 0.5],
            [front, 3.0],
            [front, hem + 3.0],
            [front - 3.0, hem],
            [back + 2.0, hem],
            [back - 1.0, hem + 4.0],
        ])
    };
    painter.fill(Trim, Tone::SHADE, &blanket(0.0));
    painter.fill(Cloth, Tone::DEEP, &blanket(painter.pixel().max(2.2)));
    let seat = [
        [-16.0, 10.0],
        [-9.0, 3.0],
        [8.0, 3.0],
        [14.0, 11.0],
        [15.0, -1.0],
        [0.0, -6.0],
        [-14.0, -2.0],
    ];
    painter.fill(Leather, Tone::BASE, &rounded(&saddle.all(&seat)));
}

/// A recurved bow, whose tips turn away from the archer.
fn draw_bow(painter: &mut Painter<'_>, grip: Place) {
    if painter.shows(1.5) {
        painter.line(Pale, Tone::SHADE, &grip.all(&[[-9.5, -22.0], [-9.5, 22.0]]), [0.4; 2]);
    }
    for side in [-1.0, 1.0] {
        let limb = [[0.0, 0.0], [0.5, 8.0], [-4.0, 16.0], [-9.0, 22.0], [-7.0, 28.0]];
        let limb = curve(&grip.all(&limb.map(|[x, y]| [x, y * side])));
        painter.line(Horn, Tone::BASE, &limb, [3.0, 1.5]);
    }
}

fn draw_quiver(painter: &mut Painter<'_>, quiver: Place) {
    for spread in [-2.8, 0.0, 2.8] {
        painter.line(
            Horn,
            Tone::SHADE,
            &quiver.all(&[[spread * 0.6, 10.0], [spread, 20.0]]),
            [1.0; 2],
        );
        painter.line(
            Pale,
            Tone::BASE,
            &quiver.all(&[[spread, 18.0], [spread * 1.3, 25.0]]),
            [2.8, 1.6],
        );
    }
    painter.line(Leather, Tone::LIT, &quiver.all(&[[0.0, -10.0], [0.0, 14.0]]), [6.0, 8.0]);
    painter.line(Trim, Tone::SHADE, &quiver.all(&[[-4.0, 12.5], [4.0, 12.5]]), [2.5; 2]);
}
