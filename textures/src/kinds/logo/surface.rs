//! Colours and lights the letters' faces, and gives them sides.

use super::LogoType;
use super::layout::pixels;
use super::letters::{Letters, Spot, disc_of};
use super::style::Look;
use crate::color::inks::Material;
use crate::draw::light::LAMP;
use crate::draw::prelude::*;
use crate::{NoiseField, NoiseType};

/// How squarely an edge must face the lamp, or face away, to change its tone.
const GRAZING: f32 = 0.25;

/// How a pixel lies on its letter's bevel.
#[derive(Clone, Copy)]
struct Slope {
    /// 1 where it faces the lamp, -1 opposite, and 0 on the flat.
    light: f32,
    /// Pixels from the edge, or more than the bevel's width on the flat.
    inset: f32,
}

struct Surface<'a> {
    look: &'a Look,
    blotches: NoiseField,
    cracks: NoiseField,
    grain: NoiseField,
    is_striped: bool,
}

pub(super) fn paint(letters: &Letters, look: &Look, unit: i32) -> Canvas {
    let style = look.kind.style();
    let noise = |kind, name: &str, units: f32| {
        NoiseField::new(kind, look.seed.child(name), 1.0 / (units * unit as f32), 1)
    };
    let surface = Surface {
        look,
        blotches: noise(NoiseType::Gradient, "blotches", 2.2),
        cracks: noise(NoiseType::Cracks, "cracks", 4.0),
        grain: noise(NoiseType::Gradient, "grain", 0.7).squeezed([1.0, 0.12, 1.0]),
        is_striped: look.letters.len() == 1,
    };
    let discs = Vec::from_iter((0..=unit).map(|unit| disc_of(pixels(style.bevel, unit).max(1))));
    let faces = letters.map(|x, y| {
        let spot = letters.get(x, y)?;
        Some(surface.cell(
            at(x as f32, y as f32),
            spot,
            slope(letters, x, y, &discs[spot.unit as usize]),
        ))
    });
    let depth = pixels(style.depth, unit);
    faces.map(|x, y| {
        faces.get(x, y).or_else(|| {
            let above = |down: i32| Some((down, letters.get(x, y - down)?));
            let (down, spot) = (1..=depth).find_map(above)?;
            // A side that filled a narrow gap would join a dot to its stem, or blind an `e`.
            let is_in_gap =
                (1..=spot.unit + 1 - down).any(|more| letters.get(x, y + more).is_some());
            let side =
                if is_in_gap || look.is_one_hue { Cell::INK } else { surface.side(spot, down) };
            (down <= pixels(style.depth, spot.unit)).then_some(side)
        })
    })
}

fn slope(letters: &Letters, x: i32, y: i32, disc: &[[i32; 2]]) -> Slope {
    let (mut outward, mut inset) = (Point::ORIGIN, f32::INFINITY);
    for &[dx, dy] in disc.iter().filter(|[dx, dy]| letters.get(x + dx, y + dy).is_none()) {
        let step = at(dx as f32, dy as f32);
        outward = outward + step / step.dot(step);
        inset = inset.min(step.length());
    }
    Slope { light: LAMP.dot(outward) / outward.length().max(0.01), inset }
}

/// The last of `bands` that starts above `level`.
fn band(level: f32, bands: &[(f32, Material, Tone)]) -> Cell {
    let (_, material, tone) =
        bands.iter().rfind(|(start, ..)| *start <= level).unwrap_or(&bands[0]);
    Cell::new(*material, *tone)
}

impl Surface<'_> {
    fn material(&self, spot: Spot) -> Material {
        let turn = if self.look.kind == LogoType::Neon { spot.line } else { spot.letter };
        self.look.letters[turn % self.look.letters.len()]
    }

    fn side(&self, spot: Spot, down: i32) -> Cell {
        match self.look.kind {
            LogoType::Gold | LogoType::Ice => {
                Cell::new(self.look.accent, if down == 1 { Tone::DEEP } else { Tone::SHADE })
            }
            LogoType::Fire | LogoType::Chrome => Cell::new(self.look.backing, Tone::DEEP),
            LogoType::Wood => Cell::new(self.look.backing, Tone::BASE),
            _ => Cell::new(self.material(spot), Tone::DEEP),
        }
    }

    fn cell(&self, place: Point, spot: Spot, slope: Slope) -> Cell {
        let Look { accent, white, .. } = *self.look;
        let (main, unit) = (self.material(spot), spot.unit as f32);
        let own = |tone: Tone| Cell::new(main, tone);
        let noise = |field: &NoiseField| field.at(place.x, place.y);
        let bevelled = |lit: Cell, flat: Cell, shaded: Cell| match slope.light {
            GRAZING.. => lit,
            light if light < -GRAZING => shaded,
            _ => flat,
        };
        let diagonal = |units: f32| ((place.x + place.y) / (units * unit)).fract();
        match self.look.kind {
            LogoType::Gold => {
                let bands = [
                    (0.0, main, Tone::LIT),
                    (0.5, main, Tone::BASE),
                    (0.62, main, Tone::SHADE),
                    (0.7, main, Tone::BASE),
                ];
                let flat = band(spot.level, &bands);
                bevelled(
                    own(if slope.inset < 1.5 || spot.level < 0.5 {
                        Tone::GLINT
                    } else {
                        Tone::LIT
                    }),
                    flat,
                    own(Tone::SHADE),
                )
            }
            LogoType::Stone => {
                let is_crack = |down: f32| {
                    spot.unit > 2 && self.cracks.at(place.x, place.y - down) < -1.0 + 0.45 / unit
                };
                let is_shaded =
                    !self.look.is_one_hue && spot.level + 0.5 * noise(&self.blotches) > 0.85;
                let flat = own(if is_shaded { Tone::SHADE } else { Tone::BASE });
                match bevelled(own(Tone::LIT), flat, own(Tone::SHADE)) {
                    _ if is_crack(0.0) => own(Tone::DEEP),
                    cell if is_crack(1.0) => cell.shifted(1),
                    cell => cell,
                }
            }
            LogoType::Ice => {
                let level = spot.level + 0.25 * noise(&self.grain);
                let flat = band(
                    level,
                    &[(0.0, main, Tone::LIT), (0.3, main, Tone::BASE), (0.82, main, Tone::SHADE)],
                );
                let is_streak = matches!(diagonal(7.0), ..0.12 | 0.18..0.22);
                bevelled(own(Tone::GLINT), flat.shifted(is_streak.into()), own(Tone::SHADE))
            }
            LogoType::Fire => {
                let bands = [
                    (0.0, main, Tone::GLINT),
                    (0.25, main, Tone::LIT),
                    (0.5, main, Tone::BASE),
                    (0.78, accent, Tone::BASE),
                ];
                let flat = band(spot.level + 0.22 * noise(&self.grain), &bands);
                bevelled(flat.shifted(1), flat, Cell::new(accent, Tone::BASE))
            }
            LogoType::Neon if slope.inset < 1.2 => own(Tone::BASE),
            LogoType::Neon if slope.inset.is_finite() => own(Tone::LIT),
            LogoType::Neon => Cell::new(white, Tone::LIT),
            LogoType::Wood => {
                let flat = own(if noise(&self.grain) > 0.35 { Tone::SHADE } else { Tone::BASE });
                bevelled(own(Tone::GLINT), flat, own(Tone::SHADE))
            }
            LogoType::Candy => {
                let is_gloss = slope.light > 0.85
                    && (1.5..0.6 * unit + 0.5).contains(&slope.inset)
                    && spot.level < 0.5;
                let tone = if spot.level < 0.5 { Tone::LIT } else { Tone::BASE };
                let is_stripe = self.is_striped && diagonal(3.0) < 0.35;
                let flat = if is_stripe { Cell::new(white, Tone::BASE) } else { own(tone) };
                match slope.light {
                    _ if is_gloss => Cell::new(white, Tone::GLINT),
                    ..-0.4 if slope.inset < 0.5 * unit => Cell { tone: Tone::SHADE, ..flat },
                    _ => flat,
                }
            }
            LogoType::Chrome => {
                let horizon = 0.06 * self.blotches.at(place.x, 0.5);
                let bands = [
                    (0.0, main, Tone::SHADE),
                    (0.12, main, Tone::BASE),
                    (0.28, main, Tone::LIT),
                    (0.42, white, Tone::LIT),
                    (0.56 + horizon, accent, Tone::DEEP),
                    (0.66, accent, Tone::SHADE),
                    (0.76, accent, Tone::BASE),
                    (0.9, accent, Tone::LIT),
                ];
                bevelled(Cell::new(white, Tone::LIT), band(spot.level, &bands), own(Tone::LIT))
            }
        }
    }
}
