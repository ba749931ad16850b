//! Batches of places on the unit sphere. The y axis runs to the north pole.

use std::f32::consts::TAU;

use crate::NoiseField;
use crate::draw::dice::Dice;
use crate::draw::normals::dot;

/// Enough places to find a share of the globe to within about 1%.
const SURVEY: usize = 768;
/// The distance over which slopes are measured, in radii.
const SLOPE_STEP: f32 = 0.004;

#[derive(Clone, Default)]
pub(super) struct Points {
    pub(super) x: Vec<f32>,
    pub(super) y: Vec<f32>,
    pub(super) z: Vec<f32>,
}

impl Points {
    /// Places that each stand for an equal area: a Fibonacci spiral.
    pub(super) fn survey() -> Self {
        let (sin_step, cos_step) = libm::sincosf(TAU * 0.381_966);
        let (mut sin, mut cos) = (0.0, 1.0);
        let place = |at: usize| {
            (sin, cos) = (sin * cos_step + cos * sin_step, cos * cos_step - sin * sin_step);
            let y = (2 * at + 1) as f32 / SURVEY as f32 - 1.0;
            let girth = (1.0 - y * y).sqrt();
            [sin * girth, y, cos * girth]
        };
        (0..SURVEY).map(place).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.x.len()
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = [f32; 3]> {
        self.x.iter().zip(&self.y).zip(&self.z).map(|((&x, &y), &z)| [x, y, z])
    }

    pub(super) fn read(&self, field: &NoiseField) -> Vec<f32> {
        let mut values = vec![0.0; self.len()];
        field.space(&self.x, &self.y, &self.z, &mut values);
        values
    }

    /// A field's values, and its rise per radius toward the east and the north.
    pub(super) fn read_sloped(&self, field: &NoiseField) -> (Vec<f32>, Vec<[f32; 2]>) {
        let here = self.read(field);
        let (mut east, mut north) = (self.clone(), self.clone());
        for (at, place) in self.iter().enumerate() {
            let [to_east, to_north] = compass(place);
            east.shift(at, to_east, SLOPE_STEP);
            north.shift(at, to_north, SLOPE_STEP);
        }
        let rises = (east.read(field).into_iter().zip(north.read(field)).zip(&here))
            .map(|((east, north), here)| [east - here, north - here].map(|rise| rise / SLOPE_STEP));
        let slopes = rises.collect();
        (here, slopes)
    }

    /// The numbers of the places that pass a test, and those places, to spare costly reads elsewhere.
    pub(super) fn only(&self, is_wanted: impl Fn(usize) -> bool) -> (Vec<usize>, Self) {
        let numbers = Vec::from_iter((0..self.len()).filter(|&at| is_wanted(at)));
        let pick = |axis: &[f32]| numbers.iter().map(|&at| axis[at]).collect();
        let points = Self { x: pick(&self.x), y: pick(&self.y), z: pick(&self.z) };
        (numbers, points)
    }

    #[inline]
    pub(super) fn shift(&mut self, at: usize, direction: [f32; 3], distance: f32) {
        self.x[at] += direction[0] * distance;
        self.y[at] += direction[1] * distance;
        self.z[at] += direction[2] * distance;
    }
}

impl FromIterator<[f32; 3]> for Points {
    #[inline]
    fn from_iter<I: IntoIterator<Item = [f32; 3]>>(places: I) -> Self {
        let (x, y, z) = places.into_iter().map(|[x, y, z]| (x, y, z)).collect();
        Self { x, y, z }
    }
}

/// East and north at a place.
#[inline]
pub(super) fn compass([x, y, z]: [f32; 3]) -> [[f32; 3]; 2] {
    let girth = (x * x + z * z + 1e-12).sqrt();
    let (sin, cos) = (x / girth, z / girth);
    [[cos, 0.0, -sin], [-y * sin, girth, -y * cos]]
}

/// The place at a longitude in turns, and a height from -1 to 1 along the axis.
pub(super) fn place_at(longitude: f32, height: f32) -> [f32; 3] {
    let [longitude, height] = [longitude, height].map(f64::from);
    let (sin, cos) = libm::sincos(longitude * std::f64::consts::TAU);
    let girth = (1.0 - height * height).sqrt();
    [sin * girth, height, cos * girth].map(|part| part as f32)
}

/// A field's values over the survey, in order, to find the level that cuts off a given share.
pub(super) struct Levels(Vec<f32>);

impl Levels {
    pub(super) fn of(mut values: Vec<f32>) -> Self {
        values.sort_unstable_by(f32::total_cmp);
        Self(values)
    }

    /// The level that this share of the globe lies below. None lies below that of 0, all below 1's.
    pub(super) fn below(&self, share: f32) -> f32 {
        match share {
            ..=0.0 => -9.0,
            1.0.. => 9.0,
            _ => self.0[(share * self.0.len() as f32) as usize],
        }
    }
}

/// An oval whirl that winds up whatever is read through it.
pub(super) struct Storm {
    centre: [f32; 3],
    /// East and north, each divided by the oval's reach that way.
    axes: [[f32; 3]; 2],
    reach: [f32; 2],
    /// The twist at its middle, in radians.
    twist: f32,
}

impl Storm {
    pub(super) fn new(centre: [f32; 3], reach: [f32; 2], dice: &mut Dice) -> Self {
        let compass = compass(centre);
        let axes = [0, 1].map(|axis: usize| compass[axis].map(|part| part / reach[axis]));
        Self { centre, axes, reach, twist: dice.between(4.0, 6.5).copysign(centre[1]) }
    }

    /// The squared distance of a place from the middle, where 1 is the storm's edge.
    #[inline]
    pub(super) fn nearness(&self, place: [f32; 3]) -> f32 {
        let [east, north] = [dot(place, self.axes[0]), dot(place, self.axes[1])];
        if dot(place, self.centre) > 0.0 { east * east + north * north } else { f32::MAX }
    }

    pub(super) fn wind(&self, points: &mut Points) {
        let compass = compass(self.centre);
        for at in 0..points.len() {
            let place = [points.x[at], points.y[at], points.z[at]];
            let calm = self.nearness(place);
            if calm < 1.0 {
                let [east, north] = self.axes.map(|axis| dot(place, axis));
                let inward = 1.0 - calm.sqrt();
                let (sin, cos) = libm::sincosf(self.twist * inward * inward);
                points.shift(at, compass[0], (east * cos - north * sin - east) * self.reach[0]);
                points.shift(at, compass[1], (east * sin + north * cos - north) * self.reach[1]);
            }
        }
    }
}
