//! Chooses the colour that each shape is drawn in.

use std::collections::BTreeMap;

use super::drawing::{VectorShape, VectorShapes};
use crate::color::oklch::{CLEAR, Oklch, Rgba, oklch};
use crate::{Color, Palette};

/// The lightness that one step of [`Oklch::shade`] spans.
const SHADE_STEP: f32 = 0.13;
/// A part's colours are fitted to a palette in ramps no longer than this.
const LONGEST_RAMP: usize = 16;
/// How many other parts a part tries to stand out from.
const MOST_RIVALS: usize = 8;
const DEFAULT_OUTLINE: Oklch = oklch(0.2, 0.035, 285.0);

/// For each part, what its drawn colours become. It is worked out from the whole drawing, so a
/// frame looks the same alone as on the sheet.
pub(super) struct Paint<'a> {
    parts: BTreeMap<&'a str, BTreeMap<Rgba, Rgba>>,
}

impl<'a> Paint<'a> {
    pub(super) fn new(
        shapes: &'a VectorShapes,
        new_color: impl Fn(&str) -> Option<Color>,
        palette: &Palette,
    ) -> Self {
        let has_palette = palette.colors().len() > 0;
        let mut areas: BTreeMap<&str, BTreeMap<Rgba, f64>> = BTreeMap::new();
        for shape in shapes.all().filter(|shape| has_palette || new_color(&shape.part).is_some()) {
            *areas.entry(&shape.part).or_default().entry(shape.color.to_rgba()).or_default() +=
                shape.area();
        }
        // The largest parts have the first pick of a palette.
        let mut by_size: Vec<_> =
            areas.iter().map(|(part, colors)| (*part, colors, colors.values().sum())).collect();
        by_size.sort_by(|a, b| f64::total_cmp(&b.2, &a.2));

        let (mut parts, mut taken) = (BTreeMap::new(), Vec::new());
        for (part, colors, _) in by_size {
            let mut ramp = match new_color(part) {
                Some(color) => recolored(colors, color),
                None => colors.keys().map(|&drawn| (drawn, drawn)).collect(),
            };
            if has_palette {
                fit(&mut ramp, palette, &mut taken);
            }
            parts.insert(part, ramp.into_iter().collect());
        }
        Self { parts }
    }

    pub(super) fn of(&self, shape: &VectorShape) -> Rgba {
        let drawn = shape.color.to_rgba();
        self.parts.get(&*shape.part).and_then(|ramp| ramp.get(&drawn)).copied().unwrap_or(drawn)
    }
}

pub(super) fn outline_color(written: Option<Color>, palette: &Palette) -> Rgba {
    match written {
        Some(color) if palette.colors().len() == 0 => color.to_rgba(),
        _ => palette.fit([written.map_or(DEFAULT_OUTLINE, Oklch::from)], &[])[0],
    }
}

/// The colour that covers most becomes `color`, and the rest keep their distance in lightness.
fn recolored(areas: &BTreeMap<Rgba, f64>, color: Color) -> Vec<(Rgba, Rgba)> {
    let main = areas.iter().max_by(|a, b| a.1.total_cmp(b.1)).map_or(CLEAR, |(drawn, _)| *drawn);
    let (exact, base, main_lightness) = (color.to_rgba(), Oklch::from(color), lch(main).l);
    let shade = |&drawn: &Rgba| {
        let steps = (lch(drawn).l - main_lightness) / SHADE_STEP;
        let [red, green, blue, _] = if steps == 0.0 { exact } else { base.shade(steps).to_rgba() };
        (drawn, [red, green, blue, (u32::from(drawn[3]) * u32::from(exact[3]) / 255) as u8])
    };
    areas.keys().map(shade).collect()
}

/// Moves one part's colours into the palette. `taken` holds what earlier ramps wanted and got.
fn fit(ramp: &mut [(Rgba, Rgba)], palette: &Palette, taken: &mut Vec<(Oklch, Vec<Rgba>)>) {
    ramp.sort_by(|a, b| lch(a.1).l.total_cmp(&lch(b.1).l));
    let mut materials: BTreeMap<i32, Vec<&mut Rgba>> = BTreeMap::new();
    let mut hues: Vec<f32> = Vec::new();
    for (_, color) in ramp {
        let Oklch { c, h, .. } = lch(*color);
        if color[3] < 128 {
            *color = CLEAR;
        } else if !palette.colors().any(|allowed| allowed.to_rgba() == *color) {
            // A part may hold several hues, and a ramp only one.
            let is_near = |hue: &f32| ((hue - h + 180.0).rem_euclid(360.0) - 180.0).abs() < 45.0;
            let family = hues.iter().position(is_near).unwrap_or_else(|| {
                hues.push(h);
                hues.len() - 1
            });
            materials.entry(if c < 0.03 { -1 } else { family as i32 }).or_default().push(color);
        }
    }
    for shades in materials.values_mut().flat_map(|shades| shades.chunks_mut(LONGEST_RAMP)) {
        let wanted: Vec<Oklch> = shades.iter().map(|shade| lch(**shade)).collect();
        let middle = wanted[wanted.len() / 2];
        let unlike = taken.iter().filter(|(other, _)| differ(*other, middle));
        let rivals: Vec<&[Rgba]> = unlike.map(|(_, colors)| &colors[..]).collect();
        let fitted = palette.fit_all(&wanted, &rivals);
        shades.iter_mut().zip(&fitted).for_each(|(shade, color)| **shade = *color);
        if taken.len() < MOST_RIVALS {
            taken.push((middle, fitted));
        }
    }
}

fn differ(a: Oklch, b: Oklch) -> bool {
    let squares = a.to_lab().into_iter().zip(b.to_lab()).map(|(a, b)| (a - b) * (a - b));
    squares.sum::<f32>().sqrt() > SHADE_STEP / 2.0
}

fn lch([red, green, blue, _]: Rgba) -> Oklch {
    Color::rgb(red, green, blue).into()
}
