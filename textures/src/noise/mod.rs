//! Integer-hash noise that tiles in the plane and is whole on a sphere.

mod field;
mod lattice;
mod octave;
mod strip;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, settings, words};

pub use self::field::NoiseField;
use crate::Size;

const MOST_OCTAVES: usize = 8;

words! {
    /// The shape of one octave of [`Noise`].
    pub enum NoiseType: "a type of noise" {
        /// Soft, squarish blobs. The quickest.
        Value = "value",
        /// Rounded hills and valleys, as in Ken Perlin's noise.
        Gradient = "gradient",
        /// The distance to the nearest of scattered points, as in Steven Worley's: -1 on a point.
        Cellular = "cellular",
        /// The borders between those points' cells: -1 on a border.
        Cracks = "cracks",
    }
}

settings! {
    /// Layered noise for terrain, clouds and the like.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::{Noise, NoiseType};
    /// let hills = Noise::new(NoiseType::Gradient).cell(32.0).tile(128.into()).field(Seed::from(1))?;
    /// let mut heights = vec![0.0; 128 * 128];
    /// hills.grid([0, 0], 128, &mut heights);
    /// assert_eq!(heights[5], hills.at(5.0, 0.0));
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Noise {
        /// The shape of each octave.
        kind as "type": NoiseType = NoiseType::Gradient, is main;
        /// The width of the largest features, in the unit that places are given in.
        cell: f64 = 32.0, in 0.001..=1_000_000, is main;
        /// Layers of detail, each half the size of the one before.
        octaves: u32 = 4, in 1..=8;
        /// Each octave's strength beside the one before.
        roughness: f64 = 0.5, in 0..=1;
        /// How far the pattern is swirled, in cells.
        warp: f64 = 0.0, in 0..=8;
        /// The width and height after which the plane repeats. `cell` is rounded to fit.
        tile: Option<Size> = None, in 1..=16384, from Size;
    }
}

impl Noise {
    /// Noise of this type, with the default settings.
    pub fn new(kind: NoiseType) -> Self {
        Self::default().kind(kind)
    }

    /// The noise of this seed. Detail fades out beyond about 10,000 cells from the origin, where
    /// an `f32` place is too coarse for it.
    pub fn field(&self, seed: Seed) -> Result<NoiseField, SettingError> {
        self.check_setting()?;
        let field = NoiseField::new(self.kind, seed, (1.0 / self.cell) as f32, self.octaves)
            .rough(self.roughness as f32)
            .warped(self.warp as f32);
        Ok(self.tile.map_or(field, |size| field.tiled([size.width as f32, size.height as f32])))
    }
}
