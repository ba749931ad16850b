//! Runs an effect live, in memory claimed once.

use seedkiln_core::Seed;

use super::colors::Tones;
use super::motion::{Mote, Motion};

/// Room for this many bursts at once, or for a stream and one burst fewer.
const BURSTS: usize = 4;
/// A longer step counts as this many seconds, which keeps the count of births exact.
const LONGEST_STEP: f64 = 1e6;
/// The share of an interval before a stream's first birth. Being irrational, it keeps births off
/// the ends of steps, where rounding would decide which step they fall in.
const FIRST_WAIT: f64 = std::f64::consts::FRAC_1_PI;

/// One live particle of an [`Emitter`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// Its middle in the world, in pixels right and down.
    pub position: [f64; 2],
    /// In pixels. It shrinks to 0 as the particle fades.
    pub radius: f64,
    /// Red, green, blue, and an alpha of 255.
    pub color: [u8; 4],
    /// How far through its life it is, from 0 to 1.
    pub progress: f64,
}

/// A live source of particles, from [`Particles::emitter`](crate::Particles::emitter).
///
/// No method allocates, and a stretch of time gives the same particles however it is cut into
/// steps. A position or an angle that is not finite is ignored.
///
/// ```
/// # use seedkiln_core::Seed;
/// # use seedkiln_textures::{Particles, ParticlesType};
/// let mut engine = Particles::new(ParticlesType::Thrust).size(24).emitter(Seed::from(1))?;
/// engine.jump_to([160.0, 90.0]);
/// engine.aim(180.0);
/// engine.step(0.25);
/// assert!(engine.particles().all(|particle| particle.position[0] < 160.0));
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Emitter {
    motion: Motion,
    tones: Tones,
    seed: Seed,
    /// A ring, in which the slot at `oldest` is the next to be replaced.
    slots: Box<[Option<Live>]>,
    oldest: usize,
    births: u64,
    /// Seconds until the stream's next birth.
    wait: f64,
    is_on: bool,
    position: [f64; 2],
    destination: [f64; 2],
}

#[derive(Clone, Copy, Debug)]
struct Live {
    mote: Mote,
    birthplace: [f64; 2],
    age: f64,
}

impl Emitter {
    pub(super) fn new(motion: Motion, tones: Tones, seed: Seed) -> Self {
        Self {
            motion,
            tones,
            seed,
            slots: vec![None; BURSTS * motion.count as usize].into(),
            oldest: 0,
            births: 0,
            wait: FIRST_WAIT * motion.lifetime / f64::from(motion.count),
            is_on: motion.is_stream,
            position: [0.0; 2],
            destination: [0.0; 2],
        }
    }

    /// The most particles that it holds: four times `count`. Past that, new ones replace the oldest.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// Glides to `position` over the next step, so that a fast stream leaves no gaps.
    pub fn move_to(&mut self, position: [f64; 2]) {
        if position.iter().all(|part| part.is_finite()) {
            self.destination = position;
        }
    }

    /// Goes to `position` at once, leaving nothing along the way.
    pub fn jump_to(&mut self, position: [f64; 2]) {
        self.move_to(position);
        self.position = self.destination;
    }

    /// Sends new particles this way, in degrees: 0 is right and 90 up.
    pub fn aim(&mut self, degrees: f64) {
        if degrees.is_finite() {
            self.motion.direction = degrees % 360.0;
        }
    }

    /// Starts or stops the stream. Particles that are already out live on.
    pub fn set_on(&mut self, is_on: bool) {
        self.is_on = is_on;
    }

    /// Sends out `count` particles at once, from the place last given.
    pub fn burst(&mut self) {
        for _ in 0..self.motion.count {
            self.give_birth(self.destination, 0.0);
        }
    }

    /// Lets `seconds` pass. NaN or less than 0 counts as 0, and a long step costs no more than
    /// one of a `lifetime`.
    pub fn step(&mut self, seconds: f64) {
        if seconds.is_nan() || seconds <= 0.0 {
            return;
        }
        let seconds = seconds.min(LONGEST_STEP);
        for slot in &mut self.slots {
            slot.iter_mut().for_each(|live| live.age += seconds);
            slot.take_if(|live| live.age >= live.mote.life);
        }
        if self.is_on {
            self.stream(seconds);
        }
        self.position = self.destination;
    }

    /// The live particles, oldest first, which is the order to draw them in.
    pub fn particles(&self) -> impl Iterator<Item = Particle> {
        let (newer, older) = self.slots.split_at(self.oldest);
        older.iter().chain(newer).flatten().map(|Live { mote, birthplace, age }| {
            let ([right, down], progress) = (self.motion.place(mote, *age), age / mote.life);
            Particle {
                position: [birthplace[0] + right, birthplace[1] + down],
                radius: self.motion.radius(mote, *age),
                color: self.tones.plain(progress),
                progress,
            }
        })
    }

    fn stream(&mut self, seconds: f64) {
        let interval = self.motion.lifetime / f64::from(self.motion.count);
        // Those that would be born and die within this step need only be counted.
        let unseen = ((seconds - self.motion.lifetime - self.wait) / interval).floor().max(0.0);
        self.births = self.births.wrapping_add(unseen as u64);
        self.wait += unseen * interval;
        while self.wait <= seconds {
            let way = self.wait / seconds;
            let along =
                |axis: usize| self.position[axis] * (1.0 - way) + self.destination[axis] * way;
            self.give_birth([along(0), along(1)], seconds - self.wait);
            self.wait += interval;
        }
        self.wait -= seconds;
    }

    fn give_birth(&mut self, birthplace: [f64; 2], age: f64) {
        // Numbers start again before they outgrow the precision that spaces particles evenly.
        let mote = self.motion.mote(self.seed, self.births % (1 << 32));
        self.slots[self.oldest] = (age < mote.life).then_some(Live { mote, birthplace, age });
        self.oldest = (self.oldest + 1) % self.slots.len();
        self.births = self.births.wrapping_add(1);
    }
}
