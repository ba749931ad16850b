//! The shapes of gas and dust, as tiling maps of numbers.

use seedkiln_core::Seed;

use crate::{NoiseField, NoiseType, Size};

/// A number for each pixel of a tile.
pub(super) struct Map {
    width: usize,
    values: Vec<f32>,
}

impl Map {
    /// Reads any place, since the tile repeats.
    pub(super) fn at(&self, x: i32, y: i32) -> f32 {
        let height = self.values.len() / self.width;
        let [x, y] = [x.rem_euclid(self.width as i32), y.rem_euclid(height as i32)];
        self.values[y as usize * self.width + x as usize]
    }

    /// The value that `share` of the pixels lie above.
    pub(super) fn level_under(&self, share: f64) -> f32 {
        let mut values = self.values.clone();
        let rank = ((1.0 - share) * (values.len() - 1) as f64) as usize;
        *values.select_nth_unstable_by(rank, f32::total_cmp).1
    }

    fn joined(mut self, other: &Self, join: impl Fn(f32, f32) -> f32) -> Self {
        for (value, &other) in self.values.iter_mut().zip(&other.values) {
            *value = join(*value, other);
        }
        self
    }

    /// Gives every row and column the same mean. A bright or empty one would run on as a stripe
    /// through the repeats, and stripes are what make tiles look like a grid.
    fn without_stripes(mut self) -> Self {
        let height = self.values.len() / self.width;
        let mut columns = vec![0.0; self.width];
        for row in self.values.chunks_mut(self.width) {
            let mean = row.iter().sum::<f32>() / row.len() as f32;
            for (value, column) in row.iter_mut().zip(&mut columns) {
                *value -= mean;
                *column += *value / height as f32;
            }
        }
        self.values.iter_mut().zip(columns.iter().cycle()).for_each(|(value, mean)| *value -= mean);
        self
    }
}

pub(super) struct Clouds {
    /// High where the gas is thick.
    pub(super) gas: Map,
    /// High within the nearer banks of gas, which have sharp edges.
    pub(super) banks: Map,
    /// The height of the round heads that gas and dust both swell into, from about 0 to 1.
    pub(super) billows: Map,
    /// The width of the largest of those heads, in pixels.
    pub(super) billow_width: f32,
    /// High where the dust is thick.
    pub(super) dust: Map,
    /// High where the gas has its second hue.
    pub(super) accent: Map,
}

impl Clouds {
    pub(super) fn new(size: Size, seed: Seed) -> Self {
        let tile = [size.width as f32, size.height as f32];
        // Several clouds to a tile, so that no single one marks each repeat.
        let cloud = ((tile[0] * tile[1]).sqrt() / 2.8).clamp(24.0, 240.0);
        let billow_width = 3.5 * cloud.sqrt();
        let noise = |kind, name: &str, width: f32, octaves| {
            NoiseField::new(kind, seed.child(name), 1.0 / width, octaves).tiled(tile)
        };
        let smooth = |name, width, octaves| noise(NoiseType::Gradient, name, width, octaves);
        let current = ["across", "down"].map(|name| {
            let mut values = vec![0.0; size.width as usize * size.height as usize];
            smooth(name, cloud * 0.8, 2).grid([0, 0], size.width as usize, &mut values);
            values
        });
        let swept = |field, reach: f32| sweep(field, &current, cloud * reach, size.width as usize);

        let heads = |name, share: f32| {
            swept(noise(NoiseType::Cellular, name, billow_width * share, 1), 0.1)
        };
        let dome = |distance: f32| 1.0 - (distance + 1.0) * (distance + 1.0) * 0.5;
        let billows = heads("large", 1.0)
            .joined(&heads("middling", 0.45), |large, middling| {
                0.6 * dome(large) + 0.28 * dome(middling)
            })
            .joined(&heads("small", 0.2), |sum, small| sum + 0.1 * dome(small));
        let gas = swept(smooth("gas", cloud, 4).rough(0.45), 0.55)
            .without_stripes()
            .joined(&billows, |gas, billow| gas + 0.1 * billow);
        let banks = swept(smooth("banks", cloud * 0.9, 2), 0.4)
            .joined(&gas, |bank, gas| 0.6 * bank + 0.5 * gas)
            .joined(&billows, |bank, billow| bank + 0.3 * billow);
        let dust = swept(smooth("lanes", cloud * 1.4, 3), 0.45)
            .joined(&swept(smooth("gaps", cloud * 0.7, 2), 0.3), |lane, gap| {
                0.22 * gap - lane.abs()
            })
            .joined(&billows, |dust, billow| dust + 0.18 * billow);
        let accent = swept(smooth("accent", cloud * 1.1, 3), 0.5)
            .without_stripes()
            .joined(&billows, |accent, billow| accent + 0.1 * billow);
        Self { gas, banks, billows, billow_width, dust, accent }
    }
}

/// Reads noise at places carried along a current. All maps share one, so they swirl together.
fn sweep(field: NoiseField, current: &[Vec<f32>; 2], reach: f32, width: usize) -> Map {
    let mut values = vec![0.0; current[0].len()];
    let (mut xs, mut ys) = (vec![0.0; width], vec![0.0; width]);
    for (y, row) in values.chunks_mut(width).enumerate() {
        for x in 0..width {
            xs[x] = x as f32 + reach * current[0][y * width + x];
            ys[x] = y as f32 + reach * current[1][y * width + x];
        }
        field.plane(&xs, &ys, row);
    }
    Map { width, values }
}
