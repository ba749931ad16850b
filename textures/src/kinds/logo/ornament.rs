//! What grows on a logo's letters, and what stands behind them.

use super::layout::{Layout, pixels};
use super::letters::{Letters, Spot};
use super::style::Look;
use crate::draw::prelude::*;
use crate::draw::raster::Raster;
use crate::{NoiseField, NoiseType};

pub(super) struct Ornaments<'a> {
    pub(super) letters: &'a Letters,
    pub(super) layout: &'a Layout,
    pub(super) look: &'a Look,
}

impl Ornaments<'_> {
    /// Noise with hills about `units` apart.
    fn noise(&self, name: &str, units: f32) -> NoiseField {
        let frequency = 1.0 / (units * self.layout.unit as f32);
        NoiseField::new(NoiseType::Gradient, self.look.seed.child(name), frequency, 1)
    }

    /// The letters' pixels with nothing for a unit above them (`toward` -1) or below them (1).
    fn edges(&self, toward: i32) -> impl Iterator<Item = (i32, i32, Spot)> {
        self.letters.places().filter_map(move |(x, y)| {
            let spot = self.letters.get(x, y)?;
            (1..=spot.unit + 1)
                .all(|step| self.letters.get(x, y + toward * step).is_none())
                .then_some((x, y, spot))
        })
    }

    pub(super) fn moss(&self, canvas: &mut Canvas) {
        let (patches, drips) = (self.noise("moss", 7.0), self.noise("drips", 0.9));
        for (x, top, spot) in self.edges(-1).filter(|(.., spot)| spot.level < 0.45) {
            let (across, down) = (x as f32, top as f32);
            let growth = (4.0 * patches.at(across, down) + 0.3).min(1.0);
            let length = pixels(growth * (1.1 + 1.6 * drips.at(across, 0.5).max(-0.3)), spot.unit);
            for y in (top..top + length)
                .take_while(|&y| self.letters.get(x, y).is_some())
                .filter(|_| growth > 0.0)
            {
                let tone = if y <= top {
                    Tone::LIT
                } else if y == top + length - 1 {
                    Tone::SHADE
                } else {
                    Tone::BASE
                };
                canvas.put(x, y, Cell::new(self.look.accent, tone));
            }
        }
    }

    pub(super) fn snow(&self, canvas: &mut Canvas) {
        let drifts = self.noise("snow", 1.4);
        for (x, top, spot) in self.edges(-1).filter(|(.., spot)| spot.level < 0.4) {
            let bottom = top + pixels(0.6 + 0.7 * drifts.at(x as f32, 0.5), spot.unit);
            let is_end = [-1, 1]
                .iter()
                .any(|dx| (0..3).all(|dy| self.letters.get(x + dx, top + dy).is_none()));
            let rise = pixels(0.3, spot.unit) - i32::from(is_end);
            for y in (top - rise..=bottom).filter(|&y| y < top || self.letters.get(x, y).is_some())
            {
                let shadow = Cell::new(self.look.letters[0], Tone::SHADE);
                canvas.put(
                    x,
                    y,
                    if y == bottom { shadow } else { Cell::new(self.look.white, Tone::GLINT) },
                );
            }
        }
    }

    pub(super) fn icicles(&self, canvas: &mut Canvas) {
        let mut dice = Dice::new(self.look.seed.child("icicles"));
        let last_line = self.layout.lines.len() - 1;
        let mut next = [0, 0];
        for (x, y, spot) in self.edges(1).filter(|(.., spot)| spot.level > 0.95 && spot.unit > 2) {
            let is_wide = (-2..=2).all(|dx| self.letters.get(x + dx, y).is_some());
            if !is_wide || y == next[1] && x < next[0] {
                continue;
            }
            next = [x + pixels(dice.between(1.0, 3.0), spot.unit), y];
            let longest = if spot.line == last_line { 2.8 } else { 1.6 };
            let length = pixels(dice.between(1.0, longest), spot.unit);
            for down in 1..=length {
                let width = 1 + (length - down) * spot.unit * 3 / 4 / length;
                for dx in
                    (0..width).filter(|dx| self.letters.get(x + dx - width / 2, y + down).is_none())
                {
                    let tone = if dx == 0 { Tone::GLINT } else { Tone::BASE };
                    canvas.put(x + dx - width / 2, y + down, Cell::new(self.look.letters[0], tone));
                }
            }
        }
    }

    /// Tongues that rise from the tops of the letters, to go behind them.
    pub(super) fn flames(&self) -> Canvas {
        let mut dice = Dice::new(self.look.seed.child("flames"));
        let mut heat: Raster<f32> = self.letters.filled(0.0);
        let mut roots: Vec<[i32; 2]> = Vec::new();
        for (x, y, spot) in self.edges(-1).filter(|(.., spot)| spot.level < 0.5) {
            let apart = pixels(1.8, spot.unit);
            if roots
                .iter()
                .any(|root| (root[0] - x).abs() < apart && (root[1] - y).abs() < 3 * apart)
            {
                continue;
            }
            roots.push([x, y]);
            let unit = spot.unit as f32;
            let (height, phase) = (dice.between(3.0, 6.8) * unit, dice.between(0.0, 6.0));
            for up in 0..height as i32 {
                let share = up as f32 / height;
                let sway = 0.7 * unit * share * libm::sinf(phase + 5.0 * share);
                let reach = 2.0 * unit * (1.0 - share) * (0.6 + 1.6 * share).min(1.0);
                for dx in -3 * spot.unit..=3 * spot.unit {
                    let (column, row) = (x + dx, y + 2 * spot.unit - up);
                    let here = (reach - (dx as f32 - sway).abs()) / unit;
                    heat.set(column, row, heat.get(column, row).max(here));
                }
            }
        }
        heat.map(|x, y| match heat.get(x, y) {
            0.95.. => Some(Cell::new(self.look.accent, Tone::LIT)),
            0.45.. => Some(Cell::new(self.look.accent, Tone::BASE)),
            0.01.. => Some(Cell::new(self.look.backing, Tone::BASE)),
            _ => None,
        })
    }

    /// Nailed planks with split ends.
    pub(super) fn sign(&self) -> Canvas {
        let (mut dice, unit) = (Dice::new(self.look.seed.child("planks")), self.layout.unit);
        let (grain, splits) =
            (self.noise("grain", 0.6).squeezed([0.06, 1.0, 1.0]), self.noise("splits", 0.8));
        let mut sign: Canvas = self.letters.filled(None);
        let (top, bottom) =
            (self.layout.text_top - 2 * unit - 2, self.layout.text_bottom + 3 * unit + 2);
        let count = ((bottom - top) / (6 * unit)).max(2);
        let wood = |tone: Tone| Cell::new(self.look.backing, tone);
        for plank in 0..count {
            let [first, last] = [plank, plank + 1].map(|edge| top + (bottom - top) * edge / count);
            let [left, right] = [0; 2].map(|_| 3 + pixels(dice.between(0.25, 1.8), unit));
            for y in first..last {
                let [left, right] = [(left, 0.5), (right, 99.5)].map(|(end, x)| {
                    end + pixels(3.0 * (splits.at(x, y as f32) - 0.2).max(0.0), unit)
                });
                for x in left..sign.width - right {
                    sign.put(
                        x,
                        y,
                        wood(match last - y {
                            1 => Tone::LINE,
                            2 => Tone::DEEP,
                            _ if y == first => Tone::LIT,
                            _ if grain.at(x as f32 + 500.0 * plank as f32, y as f32) > 0.12 => {
                                Tone::SHADE
                            }
                            _ => Tone::BASE,
                        }),
                    );
                }
            }
            for x in [left + 2 * unit - 1, sign.width - right - 2 * unit] {
                for ([dx, dy], tone) in [
                    ([0, 0], Tone::BASE),
                    ([1, 0], Tone::SHADE),
                    ([0, 1], Tone::SHADE),
                    ([1, 1], Tone::DEEP),
                ] {
                    sign.put(x + dx, (first + last) / 2 - 1 + dy, Cell::new(self.look.white, tone));
                    sign.put(x + dx, (first + last) / 2 + 1, wood(Tone::LINE));
                }
            }
        }
        sign
    }

    /// A dark board with a thin tube round it.
    pub(super) fn board(&self) -> Canvas {
        let (unit, Layout { size, text_top, text_bottom, .. }) =
            (self.layout.unit as f32, self.layout);
        let side = 3.0 + 0.25 * unit;
        let edges = [
            side,
            *text_top as f32 - 3.0 * unit - 2.0,
            size.width as f32 - side,
            *text_bottom as f32 + 3.0 * unit + 2.0,
        ];
        let board =
            slab(edges, unit * Dice::new(self.look.seed.child("board")).pick([1.5, 3.0, 4.5]));
        self.letters.map(|x, y| {
            let inset = -board.distance(Point::of_pixel(x, y), 1.0);
            (inset >= 0.0).then(|| match (inset - 0.5 * unit - 1.0).abs() {
                ..0.7 => Cell::new(self.look.accent, Tone::LIT),
                ..1.7 => Cell::new(self.look.accent, Tone::DEEP),
                _ => Cell::INK,
            })
        })
    }

    /// Stars of light on a few of the letters' upper left corners.
    pub(super) fn sparkles(&self, canvas: &mut Canvas) {
        let mut dice = Dice::new(self.look.seed.child("sparkles"));
        let is_corner = |&(x, y, spot): &(i32, i32, Spot)| {
            spot.level < 0.4 && (0..3).all(|dy| self.letters.get(x - 1, y + dy).is_none())
        };
        let corners = Vec::from_iter(self.edges(-1).filter(is_corner));
        for third in 0..3 {
            let mut near = Vec::from_iter(
                corners.iter().filter(|(x, ..)| x * 3 / self.letters.width == third),
            );
            dice.shuffle(&mut near);
            let Some(&&(x, y, spot)) = near.first() else { continue };
            let reach = pixels(dice.between(0.8, 1.4), spot.unit);
            let square = (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy)));
            for (dx, dy) in square.filter(|(dx, dy)| dx * dy == 0 || (dx * dy).abs() <= reach / 3) {
                canvas.put(x + dx, y + dy, Cell::new(self.look.white, Tone::GLINT));
            }
        }
    }
}
