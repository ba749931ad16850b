//! A wolf's ruff, saddle and brush.

use super::anatomy::WOLF;
use super::beast::{Beast, FAR_LEGS, NEAR_LEGS, Stocking, fringe};
use super::gait::Rhythm;
use super::looks::Looks;
use super::painter::Painter;
use super::painter::Part::{Coat, Eye, Hair, Pale, Trim};
use super::skeleton::Skeleton;
use crate::color::inks::Tone;
use crate::draw::geometry::at;
use crate::draw::turns::mix;

pub(super) fn draw(painter: &mut Painter<'_>, looks: &Looks, rhythm: Rhythm, phase: f32) {
    let wolf = Beast::new(Skeleton::new(&WOLF, looks.build, rhythm, phase));
    let fur = mix(0.8, 1.3, looks.mane);
    for foot in FAR_LEGS {
        wolf.draw_leg(painter, foot, None, Coat);
    }
    let angles = [mix(42.0, 2.0, rhythm.wind), mix(72.0, 10.0, rhythm.wind)];
    let widths = [9.0, 12.0, 17.0, 20.0, 18.5, 12.0, 1.0];
    let brush = wolf.tail(mix(50.0, 56.0, looks.tail), angles, 7.0 + 7.0 * rhythm.wind, &widths);
    let tuft = (brush.at(0.8, 1.0) - brush.at(0.5, 0.7)).with_length(6.0);
    painter.fill(Coat, Tone::BASE, &brush.outline());
    painter.fill(Coat, Tone::SHADE, &fringe(&brush, [0.2, 0.85], [0.65, 1.0], 4, tuft));
    painter.fill(Hair, Tone::BASE, &brush.crescent([0.0, 0.9], 0.0, 0.3));
    painter.fill(Hair, Tone::SHADE, &brush.band([0.78, 1.0], [0.0, 1.0]));

    wolf.draw_trunk(painter);
    painter.fill(
        Pale,
        Tone::SHADE,
        &fringe(&wolf.trunk, [0.36, 0.85], [0.86, 0.98], 5, at(-5.0, -2.0)),
    );
    wolf.draw_neck(painter);
    for foot in NEAR_LEGS {
        wolf.draw_leg(painter, foot, Some(Stocking { part: Pale, from: 0.42 }), Pale);
    }
    painter.fill(Hair, Tone::BASE, &wolf.trunk.band([0.1, 0.78], [0.0, 0.14]));
    painter.fill(
        Hair,
        Tone::BASE,
        &fringe(&wolf.trunk, [0.25, 0.78], [0.05, 0.2], 6, at(-6.0, -7.0)),
    );
    painter.fill(
        Pale,
        Tone::BASE,
        &fringe(&wolf.neck, [0.0, 1.0], [0.74, 1.0], 4, at(-1.5, -9.0) * fur),
    );
    painter.fill(
        Hair,
        Tone::BASE,
        &fringe(&wolf.neck, [0.05, 1.0], [0.24, 0.0], 5, at(-8.0, 1.5) * fur),
    );

    let cheek = [
        [6.0, 5.0],
        [-9.0, 1.0],
        [-6.0, -2.0],
        [-11.0, -6.0],
        [-4.0, -8.0],
        [-13.0, -14.0],
        [-4.0, -16.0],
        [-9.0, -25.0],
        [14.0, -20.0],
    ];
    painter.fill(Coat, Tone::LIT, &wolf.poll.all(&cheek));
    wolf.draw_ears(painter, -6.0, [11.5, 20.0]);
    wolf.draw_head(painter);
    painter.fill(
        Pale,
        Tone::BASE,
        &wolf.head.shaped([0.12, 1.0], |share| [mix(0.72, 0.4, share), 1.0]),
    );
    if painter.shows(2.6) {
        painter.line(
            Hair,
            Tone::DEEP,
            &wolf.poll.all(&[[22.0, -11.5], [30.0, -12.0], [40.0, -10.8]]),
            [1.2, 0.8],
        );
    }
    painter.dot(Eye, Tone::BASE, wolf.poll.at(41.0, -6.0), 2.7);
    if painter.shows(1.6) {
        painter.fill(
            Eye,
            Tone::BASE,
            &wolf.poll.all(&[[14.0, -1.0], [19.5, 0.2], [23.0, -4.0], [17.0, -4.2]]),
        );
        painter.dot(Trim, Tone::BASE, wolf.poll.at(18.3, -2.1), 1.3);
    } else {
        wolf.draw_eye(painter, [18.5, -2.5]);
    }
}
