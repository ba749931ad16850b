//! A body kept by a game, to draw anew each frame.

use std::fmt;
use std::sync::Arc;

use seedkiln_core::SettingError;
use seedkiln_core::internal::counted;

use super::body::Body;
use crate::color::oklch::CLEAR;
use crate::draw::normals::unit;

/// A [`Planet`](crate::Planet), worked out once. Clones share their memory.
///
/// ```
/// # use seedkiln_core::Seed;
/// # use seedkiln_textures::{Planet, PlanetType};
/// let surface = Planet::new(PlanetType::Terran).size(64).surface(Seed::from("home"))?;
/// let mut rgba = vec![0; 64 * 64 * 4];
/// surface.draw(0.25, [1.0, 0.0, 0.5], &mut rgba)?; // a quarter turn on, lit from the right
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone)]
pub struct PlanetSurface {
    body: Arc<dyn Body>,
    size: u32,
    light: [f32; 3],
}

impl PlanetSurface {
    pub(super) fn new(body: Box<dyn Body>, size: u32, light: [f32; 3]) -> Self {
        Self { body: body.into(), size, light }
    }

    /// Fills `rgba`, which holds `size` by `size` pixels of four bytes, without allocating.
    ///
    /// `phase` is in turns. `light` points toward the sun and has any length: x to the right, y down
    /// and z toward the viewer. `upscale` does not apply.
    pub fn draw(&self, phase: f64, light: [f32; 3], rgba: &mut [u8]) -> Result<(), SettingError> {
        let needed = 4 * self.size as usize * self.size as usize;
        if rgba.len() != needed {
            let message = format!("the buffer holds {}", counted(rgba.len(), "byte"));
            return Err(SettingError::new(message, format!("give one of {needed}")));
        }
        let phase = Some(phase.rem_euclid(1.0) as f32).filter(|phase| *phase < 1.0).unwrap_or(0.0);
        // Scaling it again could move its last bit, and with it a pixel.
        let light = if light == self.light { light } else { unit(light) };
        let picture = rgba.as_chunks_mut().0;
        picture.fill(CLEAR);
        self.body.draw(phase, light, picture);
        Ok(())
    }

    /// The light that its settings give, with which `draw` matches their frames.
    pub fn light(&self) -> [f32; 3] {
        self.light
    }

    /// The radius of its solid middle in pixels, without rings or flares.
    pub fn radius(&self) -> f32 {
        self.body.radius()
    }

    /// The memory that it holds, in bytes.
    pub fn bytes(&self) -> usize {
        self.body.bytes()
    }
}

impl fmt::Debug for PlanetSurface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlanetSurface({} px)", self.size)
    }
}
