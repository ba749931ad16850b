//! What each type does when no key says otherwise. Lengths count only beside each other, since
//! they are scaled to the frame.

use super::ParticlesType::{self, *};
use super::motion::{Centerpiece, Extras, Motion, Shape};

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
    centerpiece: None,
    drag: 0.1,
    slowest: 0.8,
    briefest: 0.75,
    smallest: 0.65,
    is_parted: false,
    sway: 0.0,
    scatter: 0.0,
    taper: 0.0,
};

/// Weather is written for a tile of this side, in pixels.
pub(super) const WEATHER_TILE: u32 = 128;

const BURST: Motion =
    Motion { is_stream: false, spread: 360.0, drag: 3.0, briefest: 0.8, ..STREAM };

/// How a flipbook fills its frame.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Staging {
    /// About one point, within a clear border.
    Point,
    /// All over a tile that wraps.
    Weather,
    Light,
}

pub(super) fn staging(kind: ParticlesType) -> Staging {
    match kind {
        Leaves | Rain | Snow => Staging::Weather,
        Light => Staging::Light,
        _ => Staging::Point,
    }
}

pub(super) fn motion(kind: ParticlesType) -> Motion {
    let extras = |shape, one_in, [speed, spread, radius, life]: [f64; 4]| {
        Some(Extras { shape, one_in, speed, spread, radius, life })
    };
    let figure = |name, turns| Shape::Figure { name, turns };
    let centerpiece =
        |figure, direction, ahead| Some(Centerpiece { figure, direction, radius: 30.0, ahead });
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
        Slash => Motion {
            count: 4,
            direction: 0.0,
            spread: 110.0,
            speed: 290.0,
            lifetime: 0.3,
            fade: 0.2,
            radius: [4.0, 3.0],
            shape: figure("late-chip", 0),
            centerpiece: centerpiece("slash", 0.0, 0.0),
            ..BURST
        },
        Hit => Motion {
            count: 6,
            speed: 290.0,
            lifetime: 0.3,
            fade: 0.3,
            radius: [5.0, 4.0],
            shape: figure("late-chip", 0),
            centerpiece: centerpiece("hit", 90.0, 0.0),
            ..BURST
        },
        Pickup => Motion {
            count: 5,
            speed: 150.0,
            acceleration: [0.0, -20.0],
            lifetime: 0.5,
            fade: 0.4,
            radius: [6.0, 7.5],
            shape: figure("sparkle", 2),
            centerpiece: centerpiece("pickup", 90.0, 0.0),
            smallest: 0.75,
            ..BURST
        },
        Heal => Motion {
            count: 4,
            spread: 10.0,
            speed: 74.0,
            lifetime: 0.8,
            fade: 0.3,
            radius: [3.0, 4.0],
            shape: figure("glimmer", 0),
            centerpiece: centerpiece("heal", 90.0, 0.7),
            drag: 0.6,
            slowest: 0.3,
            smallest: 0.75,
            sway: 24.0,
            scatter: 1.0,
            ..BURST
        },
        Poof => Motion {
            count: 9,
            speed: 170.0,
            acceleration: [0.0, -30.0],
            lifetime: 0.45,
            fade: 0.65,
            radius: [9.0, 13.0],
            centerpiece: centerpiece("poof", 90.0, 0.0),
            drag: 4.0,
            slowest: 0.55,
            briefest: 0.9,
            ..BURST
        },
        Splash => Motion {
            count: 7,
            spread: 24.0,
            speed: 290.0,
            acceleration: [0.0, 860.0],
            lifetime: 0.6,
            fade: 0.25,
            radius: [5.0, 4.0],
            shape: figure("drop", 0),
            centerpiece: centerpiece("splash", 90.0, 0.7),
            drag: 0.05,
            slowest: 0.87,
            ..BURST
        },
        Fireball => Motion {
            count: 20,
            direction: 180.0,
            spread: 26.0,
            speed: 130.0,
            lifetime: 0.4,
            fade: 0.3,
            radius: [13.0, 3.0],
            shape: Shape::Flame,
            extras: extras(Shape::Streak, 5, [1.05, 2.0, 0.12, 1.0]),
            centerpiece: Some(Centerpiece {
                figure: "fireball",
                direction: 180.0,
                radius: 14.0,
                ahead: 0.0,
            }),
            briefest: 0.6,
            sway: 4.0,
            ..STREAM
        },
        Lightning => Motion {
            count: 6,
            spread: 150.0,
            speed: 200.0,
            lifetime: 0.4,
            fade: 0.3,
            radius: [3.5, 3.0],
            shape: figure("late-chip", 0),
            centerpiece: centerpiece("lightning", 90.0, 0.8),
            slowest: 0.6,
            ..BURST
        },
        Confetti => Motion {
            count: 20,
            spread: 100.0,
            speed: 250.0,
            acceleration: [0.0, 45.0],
            lifetime: 1.1,
            fade: 0.15,
            radius: [4.0; 2],
            shape: figure("scrap", 3),
            drag: 6.0,
            slowest: 0.15,
            smallest: 0.85,
            sway: 3.0,
            ..BURST
        },
        Leaves => Motion {
            count: 15,
            direction: 230.0,
            speed: 22.0,
            lifetime: 2.0,
            fade: 0.1,
            radius: [3.5; 2],
            shape: figure("leaf", 7),
            smallest: 0.85,
            sway: 7.0,
            ..STREAM
        },
        Rain => Motion {
            count: 45,
            direction: 253.0,
            spread: 0.0,
            speed: 230.0,
            lifetime: 0.4,
            fade: 0.1,
            radius: [5.0; 2],
            shape: figure("raindrop", 0),
            slowest: 0.85,
            smallest: 0.45,
            ..STREAM
        },
        Snow => Motion {
            count: 50,
            direction: 262.0,
            spread: 50.0,
            speed: 22.0,
            lifetime: 2.0,
            fade: 0.1,
            radius: [2.0; 2],
            shape: figure("flake", 0),
            slowest: 0.4,
            smallest: 0.3,
            sway: 4.0,
            ..STREAM
        },
        Light => Motion { spread: 360.0, speed: 20.0, lifetime: 0.8, fade: 0.65, ..STREAM },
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
        Slash => &[0xffffff, 0xe0f6ff, 0xa5d8f5, 0x6f9fe0, 0x5468b8],
        Hit => &[0xffffff, 0xfff3a8, 0xffcf4a, 0xf7862e, 0xd6403a],
        Pickup => &[0xffffff, 0xfff7b0, 0xffdf4f, 0xf5ad2e, 0xcf7a26],
        Heal => &[0xf5fff0, 0xbdf7a0, 0x62de6a, 0x2bab5e, 0x1d7557],
        Poof => &[0xffffff, 0xf7f4f2, 0xd9d7e6, 0xaeadc9, 0x8381a6],
        Splash => &[0xffffff, 0xbdf0ff, 0x6ccbf7, 0x3c94e6, 0x2f62bf],
        Fireball => colors(Thrust),
        Lightning => &[0xffffff, 0xfff9b8, 0x9fe6ff, 0x5c9df7, 0x5a55d6],
        Confetti => &[0xf5475f, 0xffd23f, 0x4fd66a, 0x3fb0f7, 0xf783d0],
        Leaves => &[0xe8a930, 0xde6e2b, 0xc2452f, 0x8fb53c],
        Rain => &[0xe3f4ff, 0xb5dcf7, 0x8ab8e8, 0x6690cf, 0x4d6bab],
        Snow => &[0xffffff, 0xf0f7ff, 0xd5e5f7, 0xb0c6e8, 0x8da3d1],
        Light => &[0xfffdf2, 0xfff6dc, 0xffedc2, 0xffe2a8, 0xffd694],
    }
}

pub(super) fn frames(kind: ParticlesType) -> u32 {
    match kind {
        Slash | Hit => 6,
        Thrust | Pickup | Poof | Fireball | Lightning | Light => 8,
        Spark | Dust | Splash => 10,
        Trail | Heal | Rain => 12,
        Explosion | Smoke | Magic | Confetti => 16,
        Leaves | Snow => 30,
    }
}
