//! Colours a scene: the time of day tints it, distance fades it, and a palette limits it.

use seedkiln_core::Seed;

use super::layer::{Drawing, HEIGHT, wander};
use super::scene::{Pigment, Scene, Tint};
use crate::color::inks::{Ramp, Tone};
use crate::color::oklch::{CLEAR, Oklch, Rgba};
use crate::color::palette::{PaletteFamily, pico_8};
use crate::draw::dice::Dice;
use crate::draw::raster::SIDES;
use crate::{Palette, Texture};

const SKY_BANDS: usize = 9;
/// The share of the height at which the sky reaches its last colour.
const HORIZON: f32 = 0.7;
/// How far down the sky lies the colour that distant things fade to, and that of mist.
const HAZE_HEIGHT: f32 = 0.66;
const MIST_HEIGHT: f32 = 0.85;
/// How much of a colour each band of mist hides.
const MIST: [f32; 4] = [0.0, 0.14, 0.28, 0.42];
/// Tones lie closer than a sprite's, so that scenery stays behind it.
const CONTRAST: f32 = 0.48;
const SHADOW_CONTRAST: f32 = 0.42;
/// How much of the sky's colour each tone of shadow takes.
const SKYLIGHT: f32 = 0.08;
/// The lightness that a silhouette loses, to stand out from the sky.
const SILHOUETTE: f32 = 0.07;
/// In a written ramp, colours closer in lightness than this to a layer's first count as that one.
const SAME_LIGHTNESS: f32 = 0.04;
/// In a palette of one hue, a glow lighter than this takes the lightest values.
const BRIGHT: f32 = 0.6;
/// The usual length in pixels of the streaks along the edge of a band.
const STREAK: f32 = 14.0;

pub(super) struct Colors<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    /// The main colour of the layer last coloured, which the next must stand out from.
    behind: Rgba,
}

impl<'a> Colors<'a> {
    pub(super) fn new(scene: &'a Scene, palette: &'a Palette) -> Self {
        Self { scene, palette, behind: CLEAR }
    }

    /// Layers must come from far to near. The first gets the sky behind it.
    pub(super) fn layer(&mut self, depth: usize, drawing: &Drawing, seed: Seed) -> Texture {
        let (canvas, sky) = (&drawing.canvas, self.sky());
        let ramps = Vec::from_iter(drawing.pigments.iter().map(|&(material, pigment)| {
            (material, MIST.map(|mist| self.ramp(depth, pigment, drawing.pigments[0].1, mist)))
        }));
        let edge = self.written(depth + 1).and_then(|colors| colors.get(3).copied());
        let mut dice = Dice::new(seed.child("streaks"));
        let streaks = [(); 5].map(|()| wander(canvas.width, STREAK, &mut dice));
        // Whole rows reach into the next band, as streaks. A dither would shimmer as it scrolled.
        let band = |x: i32, y: i32, [top, bottom]: [f32; 2], count: usize| {
            let streak = streaks[y as usize % streaks.len()][x as usize];
            let y = y as f32 + 1.6 * streak + if y % 2 == 0 { 1.0 } else { -1.0 };
            let share = (y / canvas.height as f32 * HEIGHT - top) / (bottom - top);
            ((share * count as f32) as usize).min(count - 1)
        };
        let is_open = |x: i32, y: i32| canvas.rows().contains(&y) && !canvas.is_drawn(x, y);
        let color = |(x, y): (i32, i32)| {
            let Some(cell) = canvas.get(x, y) else {
                let heights = [0.0, HORIZON * HEIGHT];
                return if depth == 0 { sky[band(x, y, heights, sky.len())] } else { CLEAR };
            };
            let mist = self.scene.layers[depth].mist.map_or(0, |it| band(x, y, it, MIST.len()));
            let ramps = ramps.iter().find(|(material, _)| *material == cell.material);
            edge.filter(|_| SIDES.iter().any(|[across, down]| is_open(x + across, y + down)))
                .unwrap_or(ramps.map_or(CLEAR, |(_, ramps)| ramps[mist][cell.tone.index()]))
        };
        let pixels = canvas.places().map(color).collect();
        self.behind = match ramps.first() {
            Some((_, ramps)) if depth > 0 => ramps[0][Tone::BASE.index()],
            _ => sky[(HAZE_HEIGHT * sky.len() as f32) as usize],
        };
        Texture::new(canvas.width as u32, canvas.height as u32, pixels)
    }

    /// The sky's bands, from the top down.
    fn sky(&self) -> Vec<Rgba> {
        let band = |number: usize| self.sky_at(number as f32 / (SKY_BANDS - 1) as f32);
        let fitted = || self.palette.fit_gradient(&Vec::from_iter((0..SKY_BANDS).map(band)));
        self.written(0).unwrap_or_else(fitted)
    }

    fn sky_at(&self, share: f32) -> Oklch {
        let stops = &self.scene.sky;
        let place = share * (stops.len() - 1) as f32;
        let above = (place as usize).min(stops.len() - 2);
        stops[above].mix(stops[above + 1], place - above as f32)
    }

    /// The colours that the scene writes out for this palette: at 0 the sky's, then each layer's.
    fn written(&self, place: usize) -> Option<Vec<Rgba>> {
        let digits = match self.palette.family() {
            PaletteFamily::Pico8 => self.scene.pico_8[place],
            PaletteFamily::OneHue => self.scene.values[place],
            PaletteFamily::Unlimited | PaletteFamily::Mixed => return None,
        };
        Some(self.colors_of(digits)).filter(|colors| !colors.is_empty())
    }

    fn colors_of(&self, digits: &str) -> Vec<Rgba> {
        let color = |digit: u32| match self.palette.family() {
            PaletteFamily::Pico8 => pico_8::COLORS[digit as usize],
            _ => self.palette.at_value(digit as f32 / 3.0),
        };
        digits.chars().filter_map(|digit| digit.to_digit(16)).map(color).collect()
    }

    /// `first` is the layer's first pigment.
    fn ramp(&self, depth: usize, pigment: Pigment, first: Pigment, mist: f32) -> Ramp {
        let steps: [f32; 6] = std::array::from_fn(|tone| tone as f32 - Tone::BASE.index() as f32);
        let seen = steps.map(|steps| self.seen(depth, pigment, steps));
        let of_three =
            |colors: &[Rgba], level: f32| colors[(level.clamp(-1.0, 1.0) + 1.0) as usize];
        let is_bright = pigment.glows && pigment.color.l > BRIGHT;
        match (self.palette.family(), self.written(depth + 1)) {
            (PaletteFamily::Unlimited, _) => {
                seen.map(|color| color.mix(self.sky_at(MIST_HEIGHT), mist).to_rgba())
            }
            (PaletteFamily::OneHue, _) if is_bright => {
                steps.map(|steps| of_three(&self.colors_of("233"), steps))
            }
            (family, Some(colors)) if !pigment.glows || family == PaletteFamily::OneHue => steps
                .map(|steps| {
                    let lighter = pigment.color.shade(steps * CONTRAST).l - first.color.l;
                    of_three(&colors, (lighter / SAME_LIGHTNESS).trunc())
                }),
            (PaletteFamily::Pico8, _) => {
                steps.map(|steps| of_three(&self.colors_of(pigment.pico_8), steps))
            }
            _ => {
                // Dusk greys its colours, and a palette would scatter them over unrelated ramps.
                let tint =
                    self.scene.ambient.filter(|_| self.scene.is_silhouette && !pigment.glows);
                let [_, _, shade, base, lit, _] = seen.map(|color| {
                    tint.map_or(color, |tint| tint.color.with_lightness(color.l - SILHOUETTE))
                });
                let colors = self.palette.fit([shade, base, lit], &[&[self.behind]]);
                steps.map(|steps| of_three(&colors, steps))
            }
        }
    }

    /// A pigment, `steps` tones from its base, in the scene's light and through its air.
    fn seen(&self, depth: usize, pigment: Pigment, steps: f32) -> Oklch {
        let tinted = |color: Oklch, tint: Option<Tint>, times: f32| {
            tint.map_or(color, |tint| color.mix(tint.color, tint.share * times))
        };
        let (color, haze) = (
            pigment.color.shade(steps * if steps < 0.0 { SHADOW_CONTRAST } else { CONTRAST }),
            self.scene.layers[depth].haze,
        );
        if pigment.glows {
            return color.mix(self.sky_at(HAZE_HEIGHT), haze);
        }
        let color = color.mix(self.scene.sky[0], SKYLIGHT * (-steps).max(0.0));
        let color = tinted(color, self.scene.ambient, 1.0);
        tinted(color, self.scene.sunlight, steps.max(0.0)).mix(self.sky_at(HAZE_HEIGHT), haze)
    }
}
