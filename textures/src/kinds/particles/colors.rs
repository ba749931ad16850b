//! A particle's colours over its life.

use crate::color::oklch::{Oklch, Rgba};
use crate::{Color, Palette};

#[derive(Clone, Debug)]
pub(super) struct Tones {
    /// For each stage of life: in shadow, plain and lit.
    stages: Vec<[Rgba; 3]>,
    /// Whether the stages are one ramp, whose two ends have no lighter and no darker shade.
    is_ramp: bool,
}

impl Tones {
    /// The colours of `preset` serve if none are `asked` for.
    pub(super) fn new(preset: &[u32], asked: &[Oklch], palette: &Palette) -> Self {
        let ramp: Vec<Oklch> = match asked {
            [] => from_hex(preset),
            [color] => [2.6, 1.2, 0.0, -1.0, -2.0].map(|steps| color.shade(steps)).into(),
            colors => {
                let shades = |&color: &Oklch| palette.shades(color, [-1.0, 0.0, 1.0]);
                return Self { stages: colors.iter().map(shades).collect(), is_ramp: false };
            }
        };
        let rising: Vec<Oklch> = ramp.into_iter().rev().collect();
        let mut fitted = palette.fit_all(&rising, &[]);
        // A palette's darkest colour is the likely backdrop, against which a particle would vanish.
        let backdrop = palette.nearest_to(rising[0].with_lightness(0.0));
        if let Some(&visible) = fitted.iter().find(|&&color| color != backdrop) {
            fitted
                .iter_mut()
                .filter(|color| **color == backdrop)
                .for_each(|color| *color = visible);
        }
        let last = fitted.len() - 1;
        let stage =
            |at: usize| [fitted[at.saturating_sub(1)], fitted[at], fitted[(at + 1).min(last)]];
        Self { stages: (0..=last).rev().map(stage).collect(), is_ramp: true }
    }

    /// The colour at `progress` through life, from 0 to 1.
    pub(super) fn plain(&self, progress: f64) -> Rgba {
        stage_of(&self.stages, progress)[1]
    }

    /// The same for a solid shape: in shadow, plain and lit.
    pub(super) fn lit_stage(&self, progress: f64) -> [Rgba; 3] {
        let ends = usize::from(self.is_ramp);
        stage_of(&self.stages[ends..self.stages.len() - ends], progress)
    }
}

pub(super) fn from_hex(colors: &[u32]) -> Vec<Oklch> {
    let bytes = colors.iter().map(|hex| hex.to_be_bytes());
    bytes.map(|[_, r, g, b]| Color::rgb(r, g, b).into()).collect()
}

fn stage_of(stages: &[[Rgba; 3]], progress: f64) -> [Rgba; 3] {
    stages[((progress * stages.len() as f64) as usize).min(stages.len() - 1)]
}
