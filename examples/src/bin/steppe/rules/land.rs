//! The endless plain. Nothing is stored: all follows from the seed and the place.

use seedkiln::{Noise, NoiseField, NoiseType, Scatter, ScatterPoint, Seed, SettingError};

use super::{Point, point};

/// The side of a tile in pixels.
pub const TILE: f64 = 24.0;
/// Heights run from -1 to 1. There is water under `LOW`, and bare earth over `HIGH`.
const LOW: f32 = -0.42;
const HIGH: f32 = 0.47;
/// Only tents stand within this many pixels of the start.
const CAMP: f64 = 250.0;
const TENTS: [Point; 3] = [point(-225.0, 45.0), point(-140.0, 8.0), point(190.0, 20.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Grass,
    Earth,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prop {
    Tree,
    Pine,
    Bush,
    Rock,
    Tuft,
    Flower,
    Tent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub prop: Prop,
    pub at: Point,
    /// Any number, to pick a variant by.
    pub look: usize,
}

#[derive(Clone)]
pub struct Land {
    pub seed: Seed,
    height: NoiseField,
}

impl Land {
    pub fn new(seed: Seed) -> Result<Self, SettingError> {
        let hills = Noise::new(NoiseType::Gradient).cell(16.0).octaves(2);
        Ok(Self { seed, height: hills.field(seed.child("height"))? })
    }

    /// Ponds lie in the hollows, and the heights are worn bare.
    pub fn ground(&self, column: i32, row: i32) -> Ground {
        // The land levels out toward the camp.
        let relief =
            ((point(column.into(), row.into()) * TILE).length() / CAMP - 0.7).clamp(0.0, 1.0);
        // Any corner of a tile decides it, so no pond or patch is one tile thin.
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(x, y)| self.height.at((column + x) as f32, (row + y) as f32) * relief as f32);
        if corners.iter().any(|&height| height < LOW) {
            Ground::Water
        } else if corners.iter().any(|&height| height > HIGH) {
            Ground::Earth
        } else {
            Ground::Grass
        }
    }

    pub fn ground_at(&self, at: Point) -> Ground {
        self.ground((at.x / TILE).floor() as i32, (at.y / TILE).floor() as i32)
    }

    /// Trees, bushes, rocks and tents within `reach` of a place. One scatter keeps them all apart.
    pub fn landmarks(&self, centre: Point, reach: Point) -> impl Iterator<Item = Standing> {
        const MIX: [Prop; 6] =
            [Prop::Tree, Prop::Tree, Prop::Pine, Prop::Bush, Prop::Bush, Prop::Rock];
        let scatter = Scatter::new(160.0).density(0.7).spacing(76.0);
        let tents = TENTS.into_iter().zip(0..).filter(move |(at, _)| {
            (at.x - centre.x).abs() < reach.x && (at.y - centre.y).abs() < reach.y
        });
        self.sow(scatter, "landmarks", &MIX, centre, reach)
            .filter(|standing| standing.at.length() > CAMP)
            .chain(tents.map(|(at, look)| Standing { prop: Prop::Tent, at, look }))
    }

    /// Tufts and flowers within `reach` of a place.
    pub fn grass(&self, centre: Point, reach: Point) -> impl Iterator<Item = Standing> {
        const MIX: [Prop; 6] =
            [Prop::Tuft, Prop::Tuft, Prop::Tuft, Prop::Tuft, Prop::Tuft, Prop::Flower];
        self.sow(Scatter::new(64.0).density(2.4), "grass", &MIX, centre, reach)
    }

    /// The nearest place that is not inside a trunk, a rock or a tent.
    pub fn keep_clear(&self, at: Point) -> Point {
        self.landmarks(at, point(32.0, 32.0)).fold(at, |at, standing| {
            let radius = match standing.prop {
                Prop::Tent => 30.0,
                Prop::Tree | Prop::Pine | Prop::Rock => 10.0,
                _ => 0.0,
            };
            let away = at - standing.at;
            if away.length() < radius { standing.at + away.unit() * radius } else { at }
        })
    }

    fn sow(
        &self,
        scatter: Scatter,
        name: &str,
        mix: &'static [Prop],
        centre: Point,
        reach: Point,
    ) -> impl Iterator<Item = Standing> {
        let (from, to) = (centre - reach, centre + reach);
        let points = scatter.points(self.seed.child(name), from.x..to.x, from.y..to.y);
        let plant = |ScatterPoint { x, y, seed, .. }| {
            let look = seed.random().whole(0..=99_999) as usize;
            Standing { prop: mix[look % mix.len()], at: point(x, y), look: look / mix.len() }
        };
        let points = points.expect("no ride reaches the end of a scatter");
        points.map(plant).filter(|standing| self.ground_at(standing.at) == Ground::Grass)
    }
}
