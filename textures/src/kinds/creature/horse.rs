//! A horse's mane, tail and markings.

use super::anatomy::HORSE;
use super::beast::{Beast, FAR_LEGS, NEAR_LEGS, Stocking};
use super::gait::Rhythm;
use super::looks::Looks;
use super::painter::Painter;
use super::painter::Part::{Coat, Eye, Hair, Hoof, Pale, Points};
use super::rider;
use super::skeleton::Skeleton;
use crate::color::inks::Tone;
use crate::draw::dice::Dice;
use crate::draw::geometry::{Point, at};
use crate::draw::rig::Place;
use crate::draw::tube::Tube;
use crate::draw::turns::{arch, cosine, mix};

pub(super) fn draw(
    painter: &mut Painter<'_>,
    looks: &Looks,
    rhythm: Rhythm,
    phase: f32,
    is_ridden: bool,
) {
    let horse = Beast::new(Skeleton::new(&HORSE, looks.build, rhythm, phase));
    let draw_leg = |painter: &mut Painter<'_>, foot: usize| {
        let stocking = match (looks.socks[foot], looks.points) {
            (true, _) => {
                Some(Stocking { part: Pale, from: if looks.is_patched { 0.36 } else { 0.62 } })
            }
            (false, Some(_)) => Some(Stocking { part: Points, from: 0.38 }),
            (false, None) => None,
        };
        horse.draw_leg(painter, foot, stocking, Hoof);
    };
    FAR_LEGS.into_iter().for_each(|foot| draw_leg(painter, foot));
    draw_tail(painter, looks, &horse);
    if looks.is_patched {
        painter.patches = patches(looks, &horse);
    }
    horse.draw_trunk(painter);
    horse.draw_neck(painter);
    NEAR_LEGS.into_iter().for_each(|foot| draw_leg(painter, foot));
    painter.patches.clear();

    horse.draw_head(painter);
    let muzzle = if looks.points.is_some() { (Points, Tone::LIT) } else { (Coat, Tone::DEEP) };
    painter.fill(muzzle.0, muzzle.1, &horse.head.band([0.76, 1.0], [0.0, 1.0]));
    if looks.has_blaze {
        painter.fill(Pale, Tone::BASE, &horse.head.crescent([0.2, 0.95], 0.0, 0.27));
    }
    if painter.shows(1.5) {
        painter.dot(Eye, Tone::BASE, horse.poll.at(36.5, -3.0), 1.1);
        painter.line(Eye, Tone::BASE, &horse.poll.all(&[[32.0, -7.6], [39.0, -7.8]]), [0.4, 0.7]);
    }
    draw_mane(painter, looks, &horse);
    horse.draw_ears(painter, -4.0, [5.2, 12.5]);
    let lift = 25.0 + 12.0 * cosine(phase * rhythm.bounces());
    let forelock = Place::new(horse.poll.at(2.0, 2.8), horse.poll.angle + lift * rhythm.wind);
    painter.line(
        Hair,
        Tone::BASE,
        &forelock.all(&[[0.0, 0.0], [5.0, 1.4], [11.0, 0.6]]),
        [5.0, 0.6],
    );
    horse.draw_eye(painter, [13.0, -2.2]);
    if is_ridden {
        rider::draw(painter, looks, &horse);
    }
}

/// White crosses the back at the withers and loin, in overlapping rounds that make ragged shapes.
fn patches(looks: &Looks, horse: &Beast) -> Vec<Vec<Point>> {
    let mut dice = Dice::new(looks.details.child("patches"));
    let mut patches = Vec::new();
    for (top, drift) in [(dice.between(20.0, 30.0), -4.0), (dice.between(-36.0, -26.0), 2.0)] {
        for round in 0..dice.pick([3, 4, 5]) {
            let down = round as f32;
            let x = top + drift * down + dice.between(-5.0, 5.0);
            let mut place = horse.skeleton.on_trunk(x, 103.0 - 11.0 * down);
            place.angle += dice.between(-50.0, 50.0);
            patches
                .push(place.oval([0.0; 2], [dice.between(17.0, 22.0) - 2.2 * down, 12.0 - down]));
        }
    }
    patches
}

fn draw_tail(painter: &mut Painter<'_>, looks: &Looks, horse: &Beast) {
    let (wind, length) = (horse.skeleton.rhythm.wind, mix(54.0, 64.0, looks.tail));
    let angles = [mix(28.0, -18.0, wind), mix(86.0, 22.0, wind)];
    let (length, sway) = (length * (1.0 - 0.15 * wind), 8.0 + 16.0 * wind);
    // Two shorter locks part from the main fall of hair.
    for (part, share, tone) in [(19.0, 0.88, Tone::SHADE), (-13.0, 0.84, Tone::BASE)] {
        let angles = [angles[0], angles[1] + part * (0.5 + 0.7 * wind)];
        let lock =
            horse.tail(length * share, angles, sway * 1.2, &[4.0, 6.0, 8.0, 9.0, 8.0, 5.0, 0.5]);
        painter.fill(Hair, tone, &lock.outline());
    }
    let tail = horse.tail(length, angles, sway, &[6.0, 8.0, 10.5, 12.0, 11.0, 7.5, 0.5]);
    painter.fill(Hair, Tone::BASE, &tail.outline());
    painter.fill(Hair, Tone::SHADE, &tail.crescent([0.1, 1.0], 1.0, 0.68));
    painter.fill(Hair, Tone::LIT, &tail.lens([0.05, 0.7], 0.28, 0.16));
}

/// Locks that hang down the neck at rest, and stream behind it at speed.
fn draw_mane(painter: &mut Painter<'_>, looks: &Looks, horse: &Beast) {
    const LOCKS: u8 = 9;
    let Skeleton { rhythm, phase, .. } = horse.skeleton;
    let mut dice = Dice::new(looks.details.child("mane"));
    let crest = [0.16, 0.37, 0.58, 0.79, 1.0].map(|down| horse.neck.at(down, 0.0));
    painter.line(Hair, Tone::BASE, &crest, [4.0, 6.0]);
    for lock in 0..LOCKS {
        let share = f32::from(lock) / f32::from(LOCKS - 1);
        let root = horse.neck.at(mix(0.24, 0.96, share), 0.0);
        let length =
            mix(11.0, 18.0, looks.mane) * (1.0 + 0.25 * rhythm.wind) * dice.between(0.8, 1.15);
        let length = length * (0.7 + 0.35 * arch(share));
        let ripple = cosine(phase * rhythm.bounces() + share * 1.2) * (5.0 + 14.0 * rhythm.wind);
        let heading = at(-length, 0.0).turned(mix(85.0, -18.0, rhythm.wind.sqrt()) + ripple);
        let bend = root + heading.turned(-16.0) * 0.5;
        let lock_shape = Tube::round(&[(root, 6.0), (bend, 6.5), (root + heading, 0.6)], 0.0);
        painter.fill(Hair, Tone::BASE, &lock_shape.outline());
        if lock % 2 == 1 {
            painter.fill(Hair, Tone::LIT, &lock_shape.lens([0.0, 0.85], 0.45, 0.25));
        }
    }
}
