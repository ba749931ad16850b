//! Fits an effect into its frame. No seed plays a part, so all variants share a pivot and a scale.

use super::motion::Motion;
use crate::Size;

/// Room at each edge for a clear border, and for rounding the origin to a pixel's middle.
const MARGIN: f64 = 1.6;
const HEADINGS: u32 = 72;
const AGES: u32 = 32;

#[derive(Clone, Copy)]
pub(super) struct Stage {
    /// Where particles start, in pixels from the top left.
    pub(super) origin: [f64; 2],
    /// How much the effect is shrunk to fit; 1 at most.
    pub(super) scale: f64,
    sides: [f64; 2],
}

impl Stage {
    pub(super) fn new(motion: &Motion, size: Size) -> Self {
        let (sides, reach) = ([size.width, size.height].map(f64::from), reach(motion));
        let scale = Self::filling_scale(motion, size).min(1.0);
        let origin = [0, 1].map(|axis: usize| {
            let [least, most] = reach[axis];
            // The nudge settles a tie the same way whatever the rounding in a symmetric reach.
            (sides[axis] / 2.0 - scale * (least + most) / 2.0 + 1e-6).floor() + 0.5
        });
        Self { origin, scale, sides }
    }

    /// The scale at which the effect would just fill the frame.
    pub(super) fn filling_scale(motion: &Motion, size: Size) -> f64 {
        let [across, down] = reach(motion).map(|[least, most]| most - least);
        let room = |side: u32| f64::from(side) - 2.0 * MARGIN;
        (room(size.width) / across).min(room(size.height) / down)
    }

    pub(super) fn pivot(&self) -> [f64; 2] {
        [0, 1].map(|axis: usize| self.origin[axis] / self.sides[axis])
    }

    /// The distance from the origin to the nearest pixel of the border.
    pub(super) fn clearance(&self) -> f64 {
        let [x, y] = self.origin;
        x.min(y).min(self.sides[0] - x).min(self.sides[1] - y) - 1.0
    }
}

/// Along each axis, the least and the greatest offset that any particle's edge can come to.
fn reach(motion: &Motion) -> [[f64; 2]; 2] {
    let steady = Motion { sway: 0.0, ..*motion };
    let mut reach = [[0.0_f64; 2]; 2];
    if let Some(centerpiece) = motion.centerpiece {
        let (middle, radius) = (centerpiece.middle(motion.direction), centerpiece.radius);
        reach = middle.map(|middle| [middle - radius, middle + radius]);
    }
    for (pace, extras) in
        [(0.0, None), (0.5, None), (1.0, None), (0.0, motion.extras), (1.0, motion.extras)]
    {
        for heading in (0..=HEADINGS).map(|step| f64::from(step) / f64::from(HEADINGS)) {
            let mote = motion.launched(heading, pace, extras);
            let unswayed = steady.launched(heading, pace, extras);
            for age in (0..=AGES).map(|step| mote.life * f64::from(step) / f64::from(AGES)) {
                // One that dies young is further through its growth at the same age.
                let early = (age / motion.briefest).min(mote.life);
                let radius = motion.radius(&mote, age).max(motion.radius(&mote, early));
                let place = steady.place(&unswayed, age);
                for (axis, [least, most]) in reach.iter_mut().enumerate() {
                    let edge =
                        radius * mote.shape.span() + mote.sway[axis].abs() * motion.looseness(age);
                    (*least, *most) = (least.min(place[axis] - edge), most.max(place[axis] + edge));
                }
            }
        }
    }
    reach
}
