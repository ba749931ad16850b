//! Sets rows of figures on a canvas that wraps sideways.

use std::sync::LazyLock;

use seedkiln_core::Seed;

use super::BackdropTime;
use super::scene::{Layer, Pigment, Row, Step};
use crate::color::inks::Material;
use crate::draw::prelude::*;
use crate::draw::raster::Edges;
use crate::{Palette, Size};

static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    Figures::built_in(&[
        data_file!("sky.fig"),
        data_file!("land.fig"),
        data_file!("plants.fig"),
        data_file!("buildings.fig"),
    ])
});

/// Scenes are written for a picture this many pixels high.
pub(super) const HEIGHT: f32 = 180.0;
/// From this scale up, figures are drawn at whole multiples, so that their windows stay even.
const NEARLY_WHOLE: f32 = 0.8;
/// How far a figure strays from its even place in a row, as a share of the gap.
const STRAY: f32 = 0.33;
/// The usual distance from one clump to the next.
const CLUMP_SPACING: f32 = 45.0;

/// A layer before it has colours.
pub(super) struct Drawing {
    pub(super) canvas: Canvas,
    /// In the order that they were first used.
    pub(super) pigments: Vec<(Material, Pigment)>,
    inks: Inks,
    /// Pixels to a figure's unit.
    scale: f32,
    /// The top of the land in each column, as it was before anything was planted.
    ground: Option<Vec<i32>>,
}

impl Layer {
    pub(super) fn draw(&self, size: Size, time: BackdropTime, seed: Seed) -> Drawing {
        let (width, height) = (size.width as f32, size.height as f32);
        // An upright picture gets smaller figures, so that more than one fits across.
        let scale = width.clamp(height / 2.0, height) / HEIGHT;
        let mut drawing = Drawing {
            canvas: Canvas::new(size.width, size.height).with_edges(Edges::WrapAcross),
            pigments: Vec::new(),
            inks: Inks::new(&Palette::default()),
            scale: if scale < NEARLY_WHOLE { scale } else { scale.round() },
            ground: None,
        };
        let is_dark = f32::from(u8::from(time != BackdropTime::Day));
        for (number, step) in (0..).zip(&self.steps) {
            match *step {
                Step::Row(ref row) => drawing.row(row, is_dark, seed.nth(number)),
                Step::Roughen { reach, every } => drawing.roughen(reach, every, seed.nth(number)),
            }
        }
        drawing
    }
}

impl Drawing {
    fn row(&mut self, row: &Row, is_dark: f32, seed: Seed) {
        let [main, trim, lamp] = row.pigments.map(|pigment| self.paint(pigment));
        let inputs = Inputs::new().paint("main", main).paint("trim", trim);
        let inputs = inputs.paint("lamp", lamp).number("dark", is_dark);
        let mut dice = Dice::new(seed);
        let places = self.places(row, &mut dice);
        // Sizes are dealt evenly from the whole range, so that every row has a large and a small.
        let share = |rank: usize| (rank as f32 + 0.5) / places.len() as f32;
        let mut shares = Vec::from_iter((0..places.len()).map(share));
        dice.shuffle(&mut shares);
        for (number, (origin, share)) in (0..).zip(places.into_iter().zip(shares)) {
            let size = row.scaled[0] + (row.scaled[1] - row.scaled[0]) * share;
            let stretch = at(size * dice.between(row.widened[0], row.widened[1]), size);
            let figure = FIGURES.build(row.figure, seed.nth(number), &inputs);
            let view = View { origin, scale: self.scale };
            figure.transformed(Transform::Scaled(stretch)).draw(
                &mut self.canvas,
                &mut self.inks,
                view,
            );
        }
    }

    /// Where a row's figures stand, from back to front.
    fn places(&mut self, row: &Row, dice: &mut Dice) -> Vec<Point> {
        let (width, height) = (self.canvas.width, self.canvas.height);
        let ground = self.ground.take();
        self.ground = row.is_planted.then(|| ground.unwrap_or_else(|| self.skyline()));
        let count = (width as f32 / (row.every * self.scale)).round().max(1.0);
        let clumps = wander(width, CLUMP_SPACING * self.scale, dice);
        let mut sorted = clumps.clone();
        sorted.sort_by(f32::total_cmp);
        let thinnest = sorted[((1.0 - row.cover) * width as f32) as usize];
        let start = dice.between(0.0, count);
        let mut places = Vec::new();
        for number in 0..count as u32 {
            // A landmark keeps off the seam, so that the unscrolled picture shows it whole.
            let along = if count == 1.0 { 0.5 } else { start + number as f32 } + dice.within(STRAY);
            let x = ((along / count * width as f32) as i32).rem_euclid(width) as usize;
            let down = dice.between(row.at[0], row.at[1]);
            let y = match &self.ground {
                Some(ground) if ground[x] == height => continue,
                Some(ground) => ground[x] as f32 + down * self.scale,
                None => down / HEIGHT * height as f32,
            };
            places.extend((clumps[x] >= thinnest).then(|| at(x as f32, y.round())));
        }
        dice.shuffle(&mut places);
        places.sort_by(|a, b| a.y.total_cmp(&b.y));
        places
    }

    /// For each column, the top of what rises unbroken from the bottom.
    fn skyline(&self) -> Vec<i32> {
        let gap = |x: i32| self.canvas.rows().rfind(|&y| !self.canvas.is_drawn(x, y));
        self.canvas.columns().map(|x| gap(x).map_or(0, |y| y + 1)).collect()
    }

    fn paint(&mut self, pigment: Pigment) -> Paint {
        let paint = STONE.colored(pigment.color);
        let material = self.inks.of(paint);
        if self.pigments.iter().all(|&(known, _)| known != material) {
            self.pigments.push((material, pigment));
        }
        paint
    }

    /// Turns ruled edges into rock.
    fn roughen(&mut self, reach: f32, every: f32, seed: Seed) {
        let (canvas, mut dice) = (&self.canvas, Dice::new(seed));
        let [down, across] =
            [canvas.width, canvas.height].map(|side| wander(side, every * self.scale, &mut dice));
        let shift = |by: f32| (by * reach * self.scale).round() as i32;
        self.canvas = canvas.map(|x, y| {
            let from = (y + shift(down[x as usize])).clamp(0, canvas.height - 1);
            canvas.get(x + shift(across[y as usize]), from)
        });
        self.ground = None;
    }
}

/// A closed line of `length` values between -1 and 1, which turns about every `spacing`.
pub(super) fn wander(length: i32, spacing: f32, dice: &mut Dice) -> Vec<f32> {
    let count = (length as f32 / spacing).round().max(2.0) as usize;
    let turns = Vec::from_iter((0..count).map(|_| dice.within(1.0)));
    let value = |step: i32| {
        let place = step as f32 * count as f32 / length as f32;
        let [from, to] = [0, 1].map(|next| turns[(place as usize + next) % count]);
        from + (to - from) * place.fract()
    };
    (0..length).map(value).collect()
}
