//! Where a particle is at any age. It is a formula, so no result depends on the size of a step.

use std::f64::consts::TAU;

use seedkiln_core::Seed;

/// Steps of these irrational shares spread any run of particles evenly, with no clumps or gaps.
const HEADING_STEP: f64 = 0.618_033_988_749_895;
const PHASE_STEP: f64 = 0.302_775_637_731_995;
const PACE_STEP: f64 = 0.414_213_562_373_095;
/// The share of each half of a parted fan that is used.
const PARTED_WIDTH: f64 = 0.32;

/// How a flipbook draws a particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A lit ball of smoke or fire.
    Puff,
    /// Heat that pools with its neighbours'.
    Flame,
    /// A line along its recent path.
    Streak,
    /// A star that swells and shrinks.
    Twinkle,
    /// A figure of `effects.fig`, which tumbles `turns` times in its life.
    Figure { name: &'static str, turns: u8 },
}

impl Shape {
    /// How many radii it spans from its middle. A twinkle's radius is that of its core.
    pub(super) fn span(self) -> f64 {
        if self == Self::Twinkle { 3.0 } else { 1.0 }
    }
}

/// A figure of `effects.fig` at the heart of an effect, such as the arc of a slash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Centerpiece {
    pub(super) figure: &'static str,
    /// The effect's direction at which it is drawn as written.
    pub(super) direction: f64,
    pub(super) radius: f64,
    /// How many radii the middle of its bounds lies ahead of the origin.
    pub(super) ahead: f64,
}

impl Centerpiece {
    pub(super) fn middle(self, direction: f64) -> [f64; 2] {
        let (sin, cos) = libm::sincos(direction.to_radians());
        [cos, -sin].map(|part| part * self.ahead * self.radius)
    }
}

/// A few particles of a second shape, such as the debris of an explosion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extras {
    pub(super) shape: Shape,
    pub(super) one_in: u64,
    /// These four multiply what the others have.
    pub(super) speed: f64,
    pub(super) spread: f64,
    pub(super) radius: f64,
    pub(super) life: f64,
}

/// Fields that are also settings have the settings' units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub(super) count: u32,
    pub(super) direction: f64,
    pub(super) spread: f64,
    pub(super) speed: f64,
    pub(super) acceleration: [f64; 2],
    pub(super) lifetime: f64,
    pub(super) fade: f64,
    pub(super) radius: [f64; 2],
    pub(super) is_stream: bool,
    pub(super) has_flash: bool,
    pub(super) shape: Shape,
    pub(super) extras: Option<Extras>,
    pub(super) centerpiece: Option<Centerpiece>,
    /// How many times over a lifetime the air slows a particle by a factor of e.
    pub(super) drag: f64,
    /// The least speed, life and radius, as shares of the greatest.
    pub(super) slowest: f64,
    pub(super) briefest: f64,
    pub(super) smallest: f64,
    /// Whether particles keep to the two edges of their fan, as when air is pressed from under a foot.
    pub(super) is_parted: bool,
    /// How far particles weave from side to side, in pixels.
    pub(super) sway: f64,
    /// The share of that weaving which they have from birth.
    pub(super) scatter: f64,
    /// The share of its radius that the fastest particle lacks, which frays a cloud's edge.
    /// Below 0 it is the slow ones that are smaller.
    pub(super) taper: f64,
}

/// What chance gave one particle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mote {
    pub(super) shape: Shape,
    /// Pixels per second, right and down.
    pub(super) velocity: [f64; 2],
    /// The greatest offset of its weaving.
    pub(super) sway: [f64; 2],
    /// In seconds.
    pub(super) life: f64,
    /// Multiplies the radius.
    pub(super) girth: f64,
    /// From 0 for the slowest to 1 for the fastest.
    pub(super) pace: f64,
    /// An angle in radians that keeps it out of step with the others.
    pub(super) phase: f64,
}

impl Motion {
    pub(super) fn scaled(self, by: f64) -> Self {
        Self {
            speed: self.speed * by,
            acceleration: self.acceleration.map(|part| part * by),
            radius: self.radius.map(|radius| radius * by),
            sway: self.sway * by,
            centerpiece: self.centerpiece.map(|it| Centerpiece { radius: it.radius * by, ..it }),
            ..self
        }
    }

    /// Particle number `serial` of a seed.
    pub(super) fn mote(&self, seed: Seed, serial: u64) -> Mote {
        let (mut shared, mut own) = (seed.random(), seed.nth(serial).random());
        let extras = self.extras.filter(|extras| serial % extras.one_in == extras.one_in - 1);
        // Each shape is counted apart, so that each is spread evenly.
        let extras_before = self.extras.map_or(0, |extras| serial / extras.one_in);
        let rank = if extras.is_some() { extras_before } else { serial - extras_before };
        let rank = if self.is_parted { rank / 2 } else { rank } as f64;
        let mut spaced = |step: f64| (shared.unit() + rank * step + 0.08 * own.unit()).fract();
        let (heading, pace) = (spaced(HEADING_STEP), spaced(PACE_STEP).sqrt());
        let phase = TAU * spaced(PHASE_STEP);
        let pace = if extras.is_some() { 0.6 + 0.4 * pace } else { pace };
        let heading = if self.is_parted && serial % 2 == 1 { 1.0 - heading } else { heading };
        let mote = self.launched(heading, pace, extras);
        Mote {
            life: mote.life * own.between(self.briefest, 1.0),
            girth: mote.girth * own.between(self.smallest, 1.0),
            phase,
            ..mote
        }
    }

    /// The largest and longest-lived particle with this `heading` across the fan and this `pace`,
    /// both from 0 to 1.
    pub(super) fn launched(&self, heading: f64, pace: f64, extras: Option<Extras>) -> Mote {
        let plain = Extras {
            shape: self.shape,
            one_in: 1,
            speed: 1.0,
            spread: 1.0,
            radius: 1.0,
            life: 1.0,
        };
        let sort = extras.unwrap_or(plain);
        let aside = heading - 0.5;
        let aside = if self.is_parted {
            0.5_f64.copysign(aside) * (1.0 - PARTED_WIDTH) + aside * PARTED_WIDTH
        } else {
            aside
        };
        let angle = aside * (self.spread * sort.spread).min(360.0);
        let (aside, ahead) = libm::sincos(angle.to_radians());
        let (sin, cos) = libm::sincos(self.direction.to_radians());
        let speed = self.speed * sort.speed * (self.slowest + (1.0 - self.slowest) * pace);
        let [ahead, aside] = [ahead * speed, aside * speed];
        Mote {
            shape: sort.shape,
            velocity: [ahead * cos - aside * sin, -ahead * sin - aside * cos],
            sway: [sin * self.sway, cos * self.sway],
            life: self.lifetime * sort.life,
            girth: sort.radius * (1.0 - self.taper * pace * pace) / (1.0 - self.taper).max(1.0),
            pace,
            phase: 0.0,
        }
    }

    /// Its offset from where it was born, `age` seconds on.
    pub(super) fn place(&self, mote: &Mote, age: f64) -> [f64; 2] {
        let progress = age / self.lifetime;
        let coasted = self.lifetime * -libm::expm1(-self.drag * progress) / self.drag;
        let weave = libm::sin(mote.phase + TAU * progress) * self.looseness(age);
        [0, 1].map(|axis: usize| {
            mote.velocity[axis] * coasted
                + self.acceleration[axis] * age * age / 2.0
                + mote.sway[axis] * weave
        })
    }

    /// The share of its full weaving that a particle has at this age.
    pub(super) fn looseness(&self, age: f64) -> f64 {
        self.scatter + (1.0 - self.scatter) * (age / self.lifetime).sqrt()
    }

    /// Its radius before fading. A burst swells at once, and a stream steadily.
    fn full_radius(&self, mote: &Mote, age: f64) -> f64 {
        let left = 1.0 - age / mote.life;
        let to_go = if self.is_stream { left } else { left * left * left * left * left };
        mote.girth * (self.radius[1] + (self.radius[0] - self.radius[1]) * to_go)
    }

    /// How much of it has wasted away, from 0 to 1.
    pub(super) fn faded(&self, mote: &Mote, age: f64) -> f64 {
        let left = 1.0 - age / mote.life;
        if left >= self.fade { 0.0 } else { 1.0 - left.max(0.0) / self.fade.max(f64::MIN_POSITIVE) }
    }

    pub(super) fn radius(&self, mote: &Mote, age: f64) -> f64 {
        let faded = self.faded(mote, age);
        self.full_radius(mote, age) * (1.0 - faded * faded)
    }
}
