//! The cloud layer. Its pattern repeats every half turn, which no view can show, so it can drift
//! half a turn over the ground and still loop.

use super::design::{Material, Studio};
use super::points::{Levels, Points, Storm, place_at};
use crate::{NoiseField, NoiseType};

pub(super) const NO_CLOUD: u8 = 0;
pub(super) const THIN_CLOUD: u8 = 1;

pub(super) struct Clouds {
    field: NoiseField,
    /// Scallops the edges.
    puffs: NoiseField,
    storms: Vec<Storm>,
    /// The levels from which cloud is one, two and three layers deep.
    cuts: [f32; 3],
    pub(super) colors: Material,
}

/// A type's usual sky.
pub(super) struct Weather {
    pub(super) cover: f32,
    /// How many times wider than tall a cloud is.
    pub(super) streak: f32,
    pub(super) storms: u32,
}

impl Clouds {
    pub(super) fn new(studio: &Studio<'_>, weather: &Weather, colors: Material) -> Option<Self> {
        let cover = studio.brief.clouds.unwrap_or(weather.cover);
        let mut dice = studio.dice("weather");
        let field = (studio.noise("clouds", studio.coarse(dice.between(1.9, 2.4), 6.0), 8.0))
            .squeezed([0.5, weather.streak, 0.5])
            .warped(0.25);
        let puff_frequency = studio.coarse(9.0, 5.5);
        let puffs = NoiseField::new(
            NoiseType::Cellular,
            studio.brief.seed.child("puffs"),
            puff_frequency,
            1 + u32::from(studio.radius > 90.0),
        )
        .squeezed([0.4, 1.15, 0.4]);
        let storm = |number: u32| {
            let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
            let centre = place_at(dice.between(0.0, 1.0), side * dice.between(0.2, 0.5));
            let reach = dice.between(0.36, 0.48);
            Storm::new(centre, [(2.2 * reach).min(0.95), reach], &mut dice)
        };
        let storms =
            (0..if studio.radius < 20.0 { 0 } else { weather.storms }).map(storm).collect();
        let mut clouds = Self { field, puffs, storms, cuts: [f32::MIN; 3], colors };
        let levels = Levels::of(clouds.density(Points::survey()));
        clouds.cuts = [1.0, 0.8, if studio.radius > 60.0 { 0.35 } else { 0.0 }]
            .map(|part| levels.below(1.0 - cover * part));
        (cover > 0.0).then_some(clouds)
    }

    /// The depth of cloud, from 0 to 3, at places whose longitude has been doubled.
    pub(super) fn over(&self, points: Points) -> impl Iterator<Item = u8> {
        let cuts = self.cuts;
        let depth = move |density: f32| cuts.iter().map(|&cut| u8::from(density >= cut)).sum();
        self.density(points).into_iter().map(depth)
    }

    /// Puffs only ever thin a cloud, so they are left out where there is none anyway.
    fn density(&self, points: Points) -> Vec<f32> {
        let mut wound = points.clone();
        self.storms.iter().for_each(|storm| storm.wind(&mut wound));
        let mut density = wound.read(&self.field);
        let (cloudy, points) = points.only(|at| density[at] >= self.cuts[0]);
        for (at, puff) in cloudy.into_iter().zip(points.read(&self.puffs)) {
            density[at] -= 0.05 * (puff + 1.0) * (puff + 1.0);
        }
        density
    }
}
