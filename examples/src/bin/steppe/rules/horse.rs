//! Momentum, gaits, and legs that keep time with the ground.

use seedkiln::{Fact, Sheet};

use super::{Ground, Land, Point, STEP, point};

/// Pixels a second.
pub const TOP_SPEED: f64 = 175.0;
/// The plain is seen at a slant, so north and south are foreshortened.
const SLANT: f64 = 0.75;
/// How quickly speed follows the reins, in shares of the difference a second.
const URGE: f64 = 1.9;
const BRAKE: f64 = 7.0;

/// What a creature's sheet says about one stride.
#[derive(Clone, Debug, Default)]
pub struct Stride {
    pub length: f64,
    pub frames: usize,
    /// The frames on which a foot lands.
    pub footfalls: Vec<usize>,
}

impl Stride {
    pub fn of(sheet: &Sheet) -> Self {
        let falls = sheet.fact("footfalls").map_or(&[][..], Fact::items);
        let landings = falls.iter().filter_map(|fall| fall.get("frame")?.number());
        Self {
            length: sheet.fact("stride").and_then(Fact::number).unwrap_or(0.0),
            frames: sheet.frames().len(),
            footfalls: landings.map(|frame| frame as usize).collect(),
        }
    }

    /// The frame to show after this many strides.
    pub fn frame(&self, strides: f64) -> usize {
        (strides * self.frames as f64) as usize % self.frames
    }

    /// Whether a foot lands between two counts of strides. A trot's pair makes one beat.
    fn lands(&self, from: f64, to: f64) -> bool {
        let [from, to] = [from, to].map(|strides| (strides * self.frames as f64) as usize);
        (from + 1..=to).any(|frame| self.footfalls.contains(&(frame % self.frames)))
    }
}

/// Anything that runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    pub at: Point,
    pub velocity: Point,
    pub faces_left: bool,
    /// Ground covered, in pixels. Legs follow this and never the clock, so feet do not slide.
    pub distance: f64,
}

impl Body {
    /// Eases toward the `wanted` velocity and moves for one step, round whatever is in the way.
    pub fn run(&mut self, wanted: Point, urge: f64, land: &Land) {
        let wading = if land.ground_at(self.at) == Ground::Water { 0.55 } else { 1.0 };
        self.velocity += (wanted * wading - self.velocity) * (urge * STEP);
        let moved = land.keep_clear(self.at + self.velocity * STEP) - self.at;
        self.at += moved;
        self.distance += moved.length();
        if moved.length() < self.velocity.length() * STEP * 0.99 {
            self.velocity = moved * (1.0 / STEP);
        }
        if self.velocity.x.abs() > 4.0 {
            self.faces_left = self.velocity.x < 0.0;
        }
    }
}

/// The player's horse.
#[derive(Clone, Debug)]
pub struct Horse {
    pub body: Body,
    /// Idle, walk, trot and gallop.
    gaits: [Stride; 4],
    /// Counted in strides, so that the legs carry on across a change of gait.
    strides: f64,
}

impl Horse {
    pub fn new(gaits: [Stride; 4]) -> Self {
        Self { body: Body::default(), gaits, strides: 0.0 }
    }

    /// 0 to 3, for idle, walk, trot and gallop.
    pub fn gait(&self) -> usize {
        let speed = self.body.velocity.length();
        [5.0, 48.0, 105.0].into_iter().filter(|&least| speed >= least).count()
    }

    pub fn is_galloping(&self) -> bool {
        self.gait() == 3
    }

    pub fn frame(&self) -> usize {
        self.gaits[self.gait()].frame(self.strides)
    }

    /// Rides for one step, and tells whether a hoof landed.
    pub fn ride(&mut self, reins: Point, is_braking: bool, land: &Land) -> bool {
        // Normalised, or two keys together would be faster than one.
        let heading = reins.unit();
        let wanted = point(heading.x, heading.y * SLANT) * TOP_SPEED;
        let (distance, strides) = (self.body.distance, self.strides);
        if is_braking {
            self.body.run(Point::default(), BRAKE, land);
        } else {
            self.body.run(wanted, URGE, land);
        }
        let gait = &self.gaits[self.gait()];
        // Standing has no stride: the horse breathes by the clock.
        let is_standing = gait.length == 0.0;
        self.strides +=
            if is_standing { STEP / 2.0 } else { (self.body.distance - distance) / gait.length };
        gait.lands(strides, self.strides)
    }
}
