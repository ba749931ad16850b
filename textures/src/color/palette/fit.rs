//! Chooses a whole ramp from a palette: the cheapest path through each step's nearest colours.

use super::{Palette, Swatch};
use crate::color::oklch::{Oklch, Rgba};

/// How many of the nearest colours each step may choose among.
const CHOICES: usize = 10;
/// Costs are squared distances in Oklab. This one is for a colour that a rival has at that step.
const RIVALRY: f32 = 0.03;
/// For a step that repeats the one before, which loses an edge.
const REPEAT: f32 = 0.006;
/// For a step that darkens where the ramp should lighten, which would turn a shape inside out.
const REVERSAL: f32 = 10.0;

impl Palette {
    /// [`fit`](Self::fit), for a ramp of any length.
    pub(crate) fn fit_all(&self, wanted: &[Oklch], rivals: &[&[Rgba]]) -> Vec<Rgba> {
        if self.swatches.is_empty() {
            return wanted.iter().map(|color| color.to_rgba()).collect();
        }
        let targets = self.within_reach(wanted);
        let mut paths: Vec<(f32, Vec<Swatch>)> = vec![(0.0, Vec::new())];
        for (at, target) in targets.iter().enumerate() {
            // Dark ends are left to merge, so that a shadow reads as one shape.
            let exposure = (at + 1) as f32 / targets.len() as f32;
            let rival_colors: Vec<Rgba> = (rivals.iter())
                .filter_map(|rival| rival.get((2 * at + 1) * rival.len() / (2 * targets.len())))
                .copied()
                .collect();
            let extend = |(cost, swatch): (f32, Swatch)| {
                let rivalry = if rival_colors.contains(&swatch.rgba) { RIVALRY } else { 0.0 };
                let joined = paths.iter().map(|(so_far, path)| {
                    let step =
                        |last: &Swatch| step_cost([last, &swatch], [targets[at - 1], *target]);
                    (so_far + path.last().map_or(0.0, step), path)
                });
                let (so_far, path) = joined.min_by(|a, b| a.0.total_cmp(&b.0))?;
                Some((so_far + cost + rivalry * exposure, [path, &[swatch][..]].concat()))
            };
            paths = self.nearest(*target).into_iter().filter_map(extend).collect();
        }
        let cheapest = paths.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        cheapest.1.iter().map(|swatch| swatch.rgba).collect()
    }

    /// Squeezes lightness into the range that the palette spans, so that its ends keep their steps.
    fn within_reach(&self, wanted: &[Oklch]) -> Vec<[f32; 3]> {
        let lightness = self.swatches.iter().map(|swatch| swatch.lab[0]);
        let darkest = lightness.clone().fold(1.0, f32::min).max(0.2);
        let lightest = lightness.fold(0.0, f32::max).min(0.93).max(darkest);
        let squeeze = |l: f32| darkest + (l - 0.2) / (0.93 - 0.2) * (lightest - darkest);
        wanted.iter().map(|color| color.with_lightness(squeeze(color.l)).to_lab()).collect()
    }

    fn nearest(&self, [l, a, b]: [f32; 3]) -> Vec<(f32, Swatch)> {
        let cost = |swatch: &Swatch| {
            let [dl, da, db] = [swatch.lab[0] - l, swatch.lab[1] - a, swatch.lab[2] - b];
            dl * dl + 2.0 * (da * da + db * db)
        };
        let mut nearest: Vec<(f32, Swatch)> = Vec::with_capacity(CHOICES + 1);
        for swatch in self.swatches.iter() {
            let cost = cost(swatch);
            nearest.insert(nearest.partition_point(|near| near.0 <= cost), (cost, *swatch));
            nearest.truncate(CHOICES);
        }
        nearest
    }
}

/// How unlike the wanted step this one is. Repeats and jumps of hue both cost.
fn step_cost([from, to]: [&Swatch; 2], [wanted_from, wanted_to]: [[f32; 3]; 2]) -> f32 {
    let step = |axis: usize| to.lab[axis] - from.lab[axis];
    let wanted = |axis: usize| wanted_to[axis] - wanted_from[axis];
    let misses = [0, 1, 2].map(|axis: usize| step(axis) - wanted(axis));
    let reversal = if step(0) * wanted(0) < 0.0 { REVERSAL } else { 0.0 };
    let repeat = if from.rgba == to.rgba { REPEAT } else { 0.0 };
    0.6 * misses.iter().map(|miss| miss * miss).sum::<f32>() + reversal + repeat
}
