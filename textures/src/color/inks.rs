//! The ramps that a drawing is coloured with.

use super::oklch::Rgba;
use super::paint::{INK, Paint};
use crate::Palette;

/// A colour for each [`Tone`].
pub(crate) type Ramp = [Rgba; 6];

/// An entry of a ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tone(u8);

impl Tone {
    /// For lines within a sprite. Shading never reaches it.
    pub(crate) const LINE: Self = Self(0);
    pub(crate) const DEEP: Self = Self(1);
    pub(crate) const SHADE: Self = Self(2);
    pub(crate) const BASE: Self = Self(3);
    pub(crate) const LIT: Self = Self(4);
    pub(crate) const GLINT: Self = Self(5);

    /// Lighter by `steps`, or darker.
    pub(crate) fn shifted(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps)).clamp(Self::DEEP.min(self), Self::GLINT)
    }

    /// The tone at this place in a [`Ramp`], or the last.
    pub(crate) fn at(index: u8) -> Self {
        Self(index).min(Self::GLINT)
    }

    /// Its place in a [`Ramp`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the ramps of some [`Inks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Material(u16);

impl Material {
    /// The outline's, which is one colour in every tone and on every sprite.
    pub(crate) const INK: Self = Self(0);
    /// The first ramp that is added, for drawings whose inks always come in one order.
    pub(crate) const FIRST: Self = Self(1);
    /// The next.
    pub(crate) const SECOND: Self = Self(2);
    /// The one after that.
    pub(crate) const THIRD: Self = Self(3);
}

#[derive(Clone)]
pub(crate) struct Inks {
    palette: Palette,
    ramps: Vec<Ramp>,
    known: Vec<(Paint, Material)>,
}

impl Inks {
    pub(crate) fn new(palette: &Palette) -> Self {
        let ramps = vec![[palette.ink(); 6]];
        Self { palette: palette.clone(), ramps, known: vec![(INK, Material::INK)] }
    }

    pub(crate) fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The material for a paint, which is the same one each time.
    pub(crate) fn of(&mut self, paint: Paint) -> Material {
        self.apart_from(paint, &[])
    }

    /// The same. When the paint is first met, its ramp is chosen to stand out from `neighbours`.
    pub(crate) fn apart_from(&mut self, paint: Paint, neighbours: &[Material]) -> Material {
        if let Some(&(_, material)) = self.known.iter().find(|(known, _)| *known == paint) {
            return material;
        }
        let neighbours = Vec::from_iter(neighbours.iter().map(|&material| self.ramp(material)));
        let material = self.add(self.palette.ramp_of(paint, &neighbours));
        self.known.push((paint, material));
        material
    }

    /// A material for a ramp that is already within the palette.
    pub(crate) fn add(&mut self, ramp: Ramp) -> Material {
        self.ramps.push(ramp);
        Material(self.ramps.len() as u16 - 1)
    }

    pub(crate) fn ramp(&self, material: Material) -> Ramp {
        self.ramps[usize::from(material.0)]
    }

    #[inline]
    pub(crate) fn color(&self, material: Material, tone: Tone) -> Rgba {
        self.ramps[usize::from(material.0)][tone.index()]
    }
}
