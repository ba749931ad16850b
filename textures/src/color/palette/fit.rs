//! Chooses a whole ramp from a palette: the cheapest path through each step's nearest colours.

use super::swatch::{Swatch, Target, cheapest};
use super::{Palette, PaletteFamily};
use crate::color::oklch::{CLEAR, Oklch, Rgba};

/// How many of the nearest colours each step may choose among.
const CHOICES: usize = 10;
/// Costs are squared distances in Oklab. This one is for a colour that a rival has at that step.
const RIVALRY: f32 = 0.03;
/// In a shape, each edge should show.
const SHAPE: StepCosts = StepCosts { repeat: 0.006, drift: 0.0 };
/// In a gradient, a wide band is better than one of another hue.
const GRADIENT: StepCosts = StepCosts { repeat: 0.001, drift: 2.4 };
/// A gradient is matched as if it had so many times its chroma, up to the second number, so that a
/// pale band does not turn grey.
const GRADIENT_CHROMA: [f32; 2] = [1.3, 0.11];
/// For a step that darkens where the ramp should lighten, which would turn a shape inside out.
const REVERSAL: f32 = 10.0;
/// The lightness of the darkest and lightest colours that drawings usually ask for.
const USUAL_VALUES: [f32; 2] = [0.2, 0.93];

#[derive(Clone, Copy)]
struct StepCosts {
    /// For a step that repeats the one before.
    repeat: f32,
    /// How much more a wrong step costs in hue and chroma than in lightness.
    drift: f32,
}

/// A colour for one step, at the end of the cheapest path that leads to it.
#[derive(Clone, Copy)]
struct Choice {
    swatch: Swatch,
    cost: f32,
    /// Its place among the choices of the step before.
    after: usize,
}

impl Palette {
    /// [`fit`](Self::fit), for a ramp of any length.
    pub(crate) fn fit_all(&self, wanted: &[Oklch], rivals: &[&[Rgba]]) -> Vec<Rgba> {
        self.cheapest_path(wanted, rivals, SHAPE)
    }

    /// The same for the bands of a sky.
    pub(crate) fn fit_gradient(&self, wanted: &[Oklch]) -> Vec<Rgba> {
        let [gain, most] = GRADIENT_CHROMA;
        let fuller = |&color: &Oklch| match self.family {
            PaletteFamily::Mixed => Oklch { c: (color.c * gain).min(most).max(color.c), ..color },
            _ => color,
        };
        self.cheapest_path(&Vec::from_iter(wanted.iter().map(fuller)), &[], GRADIENT)
    }

    fn cheapest_path(&self, wanted: &[Oklch], rivals: &[&[Rgba]], costs: StepCosts) -> Vec<Rgba> {
        if self.family == PaletteFamily::Unlimited {
            return wanted.iter().map(|color| color.to_rgba()).collect();
        }
        let targets = Vec::from_iter(wanted.iter().map(|&color| self.within_reach(color)));
        let mut steps: Vec<Vec<Choice>> = Vec::with_capacity(targets.len());
        for (at, target) in targets.iter().enumerate() {
            // Dark ends are left to merge, so that a shadow reads as one shape.
            let exposure = (at + 1) as f32 / targets.len() as f32;
            let level = |rival: &[Rgba]| (2 * at + 1) * rival.len() / (2 * targets.len());
            let mut choices = self.choices(target);
            for Choice { swatch, cost, after } in &mut choices {
                if rivals.iter().any(|rival| rival.get(level(rival)) == Some(&swatch.rgba)) {
                    *cost += RIVALRY * exposure;
                }
                let paths = steps.last().into_iter().flatten().map(|last| {
                    last.cost + step_cost([&last.swatch, swatch], [&targets[at - 1], target], costs)
                });
                let (place, so_far) =
                    cheapest(paths.enumerate(), |path| path.1).unwrap_or((0, 0.0));
                (*after, *cost) = (place, *cost + so_far);
            }
            steps.push(choices);
        }
        let ends = steps.last().into_iter().flatten().enumerate();
        let mut place = cheapest(ends, |(_, end)| end.cost).map_or(0, |(place, _)| place);
        let mut ramp = vec![CLEAR; steps.len()];
        for (color, choices) in ramp.iter_mut().zip(&steps).rev() {
            (*color, place) = (choices[place].swatch.rgba, choices[place].after);
        }
        ramp
    }

    /// The best stand-in for one colour.
    pub(crate) fn nearest_to(&self, color: Oklch) -> Rgba {
        let target = self.within_reach(color);
        let nearest = cheapest(self.by_value.iter(), |swatch| self.cost(&target, swatch));
        nearest.map_or_else(|| color.to_rgba(), |swatch| swatch.rgba)
    }

    /// Squeezes lightness into the range that the palette spans, so that its ends keep their steps.
    pub(super) fn within_reach(&self, color: Oklch) -> Target {
        let [low, high] = USUAL_VALUES;
        let darkest = self.by_value.first().map_or(low, Swatch::value).max(low);
        let lightest = self.by_value.last().map_or(high, Swatch::value).min(high).max(darkest);
        let share = (color.l - low) / (high - low);
        Target::new(color.with_lightness(darkest + share * (lightest - darkest)))
    }

    fn cost(&self, target: &Target, swatch: &Swatch) -> f32 {
        match self.family {
            // Where every hue is wrong, shunning it would only drive a ramp to the dull ends.
            PaletteFamily::OneHue => target.distance(swatch.lab),
            _ => target.cost(swatch.lab),
        }
    }

    fn choices(&self, target: &Target) -> Vec<Choice> {
        let mut nearest: Vec<Choice> = Vec::with_capacity(CHOICES + 1);
        for &swatch in self.by_value.iter() {
            let worst = nearest.get(CHOICES - 1).map_or(f32::INFINITY, |choice| choice.cost);
            if target.distance(swatch.lab) > worst {
                continue;
            }
            let cost = self.cost(target, &swatch);
            let place = nearest.partition_point(|near| near.cost <= cost);
            nearest.insert(place, Choice { swatch, cost, after: 0 });
            nearest.truncate(CHOICES);
        }
        nearest
    }
}

/// How unlike the wanted step this one is. Repeats and jumps of hue both cost.
fn step_cost(
    [from, to]: [&Swatch; 2],
    [wanted_from, wanted_to]: [&Target; 2],
    costs: StepCosts,
) -> f32 {
    let step = |axis: usize| to.lab[axis] - from.lab[axis];
    let wanted = |axis: usize| wanted_to.lab[axis] - wanted_from.lab[axis];
    let [l, a, b] = [0, 1, 2].map(|axis: usize| step(axis) - wanted(axis)).map(|miss| miss * miss);
    let reversal = if step(0) * wanted(0) < 0.0 { REVERSAL } else { 0.0 };
    let repeat = if from.rgba == to.rgba { costs.repeat } else { 0.0 };
    0.6 * (l + a + b) + costs.drift * (a + b) + reversal + repeat
}
