//! Loops and jets of hot gas that rise from a star's limb and sink again.

use seedkiln_core::Seed;

use crate::color::oklch::Rgba;
use crate::draw::dice::Dice;
use crate::draw::geometry::Point;
use crate::draw::turns::{ease, mix};
use crate::kinds::planet::stage::{Chart, Stage, band};

pub(super) struct Prominence {
    /// Where its middle stands on the limb, half its span, and how far its top leans, in turns.
    angle: f32,
    span: f32,
    lean: f32,
    /// Its greatest height, in radii.
    height: f32,
    /// How far through its life it is at phase 0.
    age: f32,
    /// A jet is the first half of a loop, thinning to a point.
    is_jet: bool,
}

impl Prominence {
    /// Those round a star of `radius` pixels; none if they would be too small to read.
    pub(super) fn scatter(seed: Seed, radius: f32) -> Vec<Self> {
        let mut dice = Dice::new(seed);
        let count = if radius < 9.0 { 0 } else { dice.whole(5..=8) };
        let start = dice.between(0.0, 1.0);
        let one = |number: i32| {
            let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
            let is_jet = number % 3 != 0 || radius < 14.0;
            Self {
                angle: start + (number as f32 + dice.between(0.0, 0.6)) / count as f32,
                span: side * dice.between(0.04, 0.065) * if is_jet { 0.5 } else { 1.0 },
                lean: -side * dice.between(0.0, 0.022),
                height: dice.between(0.25, 0.34) + if is_jet { 0.04 } else { 0.0 },
                age: 0.45 + 0.382 * number as f32,
                is_jet,
            }
        };
        (0..count).map(one).collect()
    }

    /// `noise` frays it.
    pub(super) fn draw(
        &self,
        phase: f32,
        noise: &Chart,
        stage: &Stage,
        ramp: &[Rgba],
        picture: &mut [Rgba],
    ) {
        let grown = ease(1.0, -0.8, Point::heading(self.age + phase).x);
        let thickness = 0.5 + 0.034 * stage.scale;
        // A cool sheath, a lower loop, the gas, and a hot thread in it: size, width and ramp level.
        let strands = [(1.0, 1.15, 2.5), (0.66, 0.45, 3.2), (0.98, 0.7, 3.6), (0.96, 0.3, 5.2)];
        for (size, width, level) in strands {
            if size < 0.9 && stage.scale < 45.0 {
                continue;
            }
            let steps = (stage.scale * 2.0).min(200.0) as u32;
            for along in (0..=steps).map(|step| step as f32 / steps as f32) {
                let Point { x: side, y: up } =
                    Point::heading(along * if self.is_jet { 0.23 } else { 0.5 });
                let flow = noise.at(self.angle + 0.1 * along + 0.2 * size, 0.5 * along - phase);
                let angle = self.angle + size * (side * self.span + self.lean * up * grown);
                let out = 0.92 + size * (0.08 + self.height + 0.07 * flow) * grown * up;
                let centre = stage.in_pixels(Point::heading(angle) * out);
                let taper = if self.is_jet { mix(2.6, 0.2, along) } else { mix(1.9, 0.6, up) };
                let radius = thickness * width * (taper + 1.3 * flow);
                let level = level + 1.8 * flow + 0.7 * (1.0 - up);
                blot(stage, picture, centre, radius, band(ramp, level, 0.0, [0, 0]));
            }
        }
    }
}

/// Fills the part of a circle of pixels that lies off the star's disc.
fn blot(stage: &Stage, picture: &mut [Rgba], centre: Point, radius: f32, color: Rgba) {
    let [columns, rows] =
        [centre.x, centre.y].map(|at| (at - radius) as i32..=(at + radius) as i32);
    for y in rows {
        for x in columns.clone() {
            let away = (Point::of_pixel(x, y) - centre).length();
            if away <= radius && stage.place([x, y]).length() >= 1.0 {
                stage.set(picture, [x, y], color);
            }
        }
    }
}
