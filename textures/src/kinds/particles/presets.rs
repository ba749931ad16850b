//! What each type does when no key says otherwise. Lengths count only beside each other, since
//! they are scaled to the frame.

use super::ParticlesType::{self, Dust, Explosion, Magic, Smoke, Spark, Thrust, Trail};
use super::motion::{Extras, Motion, Shape};

const STREAM: Motion = Motion {
    count: 24,
    direction: 90.0,
    spread: 20.0,
    speed: 100.0,
    acceleration: [0.0; 2],
    lifetime: 1.0,
    fade: 0.5,
    radius: [4.0; 2],
    is_stream: true,
    has_flash: false,
    shape: Shape::Puff,
    extras: None,
    drag: 0.1,
    slowest: 0.8,
    briefest: 0.75,
    smallest: 0.65,
    is_parted: false,
    sway: 0.0,
    scatter: 0.0,
    taper: 0.0,
};

pub(super) fn motion(kind: ParticlesType) -> Motion {
    let extras = |shape, one_in, [speed, spread, radius, life]: [f64; 4]| {
        Some(Extras { shape, one_in, speed, spread, radius, life })
    };
    match kind {
        Thrust => Motion {
            count: 30,
            direction: 270.0,
            spread: 12.0,
            speed: 135.0,
            lifetime: 0.4,
            fade: 0.3,
            radius: [10.0, 3.0],
            shape: Shape::Flame,
            briefest: 0.65,
            smallest: 0.8,
            sway: 1.5,
            ..STREAM
        },
        Trail => Motion {
            count: 54,
            direction: 270.0,
            spread: 4.0,
            speed: 80.0,
            lifetime: 0.75,
            fade: 0.3,
            radius: [6.5, 1.0],
            shape: Shape::Flame,
            extras: extras(Shape::Twinkle, 6, [0.9, 14.0, 0.45, 1.0]),
            smallest: 0.8,
            sway: 1.5,
            ..STREAM
        },
        Explosion => Motion {
            count: 36,
            spread: 360.0,
            speed: 125.0,
            acceleration: [0.0, -10.0],
            lifetime: 0.9,
            fade: 0.55,
            radius: [8.0, 14.0],
            taper: 0.42,
            is_stream: false,
            has_flash: true,
            extras: extras(Shape::Streak, 4, [1.55, 1.0, 0.17, 0.6]),
            drag: 4.5,
            slowest: 0.0,
            briefest: 0.92,
            smallest: 0.6,
            ..STREAM
        },
        Spark => Motion {
            count: 13,
            spread: 360.0,
            speed: 190.0,
            acceleration: [0.0, 45.0],
            lifetime: 0.5,
            fade: 0.6,
            radius: [2.0, 1.5],
            is_stream: false,
            has_flash: true,
            shape: Shape::Streak,
            drag: 2.2,
            slowest: 0.45,
            briefest: 0.7,
            ..STREAM
        },
        Smoke => Motion {
            count: 20,
            spread: 34.0,
            speed: 40.0,
            acceleration: [2.0, 0.0],
            lifetime: 1.6,
            fade: 0.42,
            radius: [4.0, 13.0],
            drag: 0.4,
            briefest: 0.85,
            smallest: 0.55,
            sway: 5.0,
            ..STREAM
        },
        Dust => Motion {
            count: 18,
            spread: 180.0,
            speed: 185.0,
            acceleration: [0.0, -14.0],
            lifetime: 0.6,
            fade: 0.7,
            radius: [5.0, 11.5],
            taper: -1.4,
            is_stream: false,
            drag: 3.5,
            slowest: 0.0,
            briefest: 0.9,
            smallest: 0.6,
            is_parted: true,
            ..STREAM
        },
        Magic => Motion {
            count: 16,
            spread: 14.0,
            speed: 44.0,
            lifetime: 1.2,
            fade: 0.4,
            radius: [3.2, 2.7],
            shape: Shape::Twinkle,
            extras: extras(Shape::Streak, 4, [1.1, 0.6, 0.5, 1.0]),
            briefest: 0.85,
            smallest: 0.5,
            sway: 18.0,
            scatter: 0.7,
            ..STREAM
        },
    }
}

/// Colours from birth to death. Each also serves as the shadow of the one before.
pub(super) fn colors(kind: ParticlesType) -> &'static [u32] {
    match kind {
        Thrust => &[0xfffbe6, 0xffe566, 0xffa62e, 0xf0582b, 0xa82a3e],
        Trail => &[0xf2ffff, 0x96f2f5, 0x3fbdf0, 0x3577dd, 0x4040a8],
        Explosion => &[0xfffbe6, 0xffe566, 0xffa62e, 0xf0582b, 0xa82a3e, 0x5e4560, 0x3f3550],
        Spark => &[0xfffbe6, 0xffec80, 0xffbd3d, 0xf77b2b, 0xcf3f33],
        Smoke => &[0xdfe0e6, 0xb0b3c4, 0x83869f, 0x5d5e7c, 0x41405c],
        Dust => &[0xf5e6c4, 0xdcc094, 0xb8936f, 0x8a6758],
        Magic => &[0xfff7ff, 0xffc2f0, 0xe584f5, 0xa15ceb, 0x6247c9],
    }
}

pub(super) fn frames(kind: ParticlesType) -> u32 {
    match kind {
        Thrust => 8,
        Spark | Dust => 10,
        Trail => 12,
        Explosion | Smoke | Magic => 16,
    }
}
