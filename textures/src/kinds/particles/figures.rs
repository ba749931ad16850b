//! Draws the parts of an effect that `effects.fig` holds.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use seedkiln_core::Seed;

use super::MOST_COLORS;
use super::colors::Tones;
use super::motion::{Centerpiece, Mote};
use crate::color::inks::Material;
use crate::color::oklch::Rgba;
use crate::draw::prelude::*;
use crate::draw::raster::Edges;
use crate::{Palette, Size};

static FIGURES: LazyLock<Figures> =
    LazyLock::new(|| Figures::built_in(&[data_file!("effects.fig")]));

/// The radius that figures are written at.
const CENTERPIECE_RADIUS: f64 = 100.0;
const MOTE_RADIUS: f64 = 10.0;
/// How far through an effect's colours each tone lies, from the darkest tone to the lightest.
const TONE_PROGRESS: [f64; 6] = [1.0, 0.9, 0.7, 0.5, 0.3, 0.0];

/// One particle at one moment.
pub(super) struct Pose {
    /// In pixels from the origin.
    pub(super) place: [f64; 2],
    pub(super) velocity: [f64; 2],
    pub(super) radius: f64,
    /// How far through its life it is, from 0 to 1.
    pub(super) progress: f64,
}

/// A frame's figures, before they have colours.
pub(super) struct Sketch {
    canvas: Canvas,
    inks: Inks,
    origin: [f64; 2],
    /// The materials of the paint `own`, each with its place among the effect's colours.
    pieces: Vec<(Material, f64)>,
}

impl Sketch {
    pub(super) fn new(size: Size, origin: [f64; 2], edges: Edges) -> Self {
        let canvas = Canvas::new(size.width, size.height).with_edges(edges);
        Self { canvas, inks: Inks::new(&Palette::default()), origin, pieces: Vec::new() }
    }

    /// `direction` is in degrees, and `phase` is the share of the flipbook that has passed.
    pub(super) fn centerpiece(&mut self, it: Centerpiece, direction: f64, phase: f64, seed: Seed) {
        let inputs = Inputs::new().number("time", phase as f32).number("radius", it.radius as f32);
        let figure = FIGURES.build(it.figure, seed, &inputs);
        let turn = Transform::Turned((it.direction - direction) as f32);
        self.draw(&figure.transformed(turn), [0.0; 2], it.radius / CENTERPIECE_RADIUS);
    }

    /// `turns` is how many times it tumbles in its life.
    pub(super) fn mote(&mut self, name: &str, turns: f64, mote: &Mote, pose: &Pose) {
        if pose.radius < 0.3 {
            return;
        }
        let heading = libm::atan2(pose.velocity[1], pose.velocity[0]).to_degrees();
        let spin = (mote.phase / TAU + turns * pose.progress).fract();
        let inputs = Inputs::new()
            .paint("own", self.own_paint(mote))
            .number("time", pose.progress as f32)
            .number("radius", pose.radius as f32)
            .number("heading", heading as f32)
            .number("spin", spin as f32);
        let seed = Seed::from_bits(mote.phase.to_bits());
        // On a whole pixel, it keeps its shape as it moves.
        let place = pose.place.map(f64::round);
        self.draw(&FIGURES.build(name, seed, &inputs), place, pose.radius / MOTE_RADIUS);
    }

    /// A paint that stands for one of the effect's colours, as each scrap of confetti has.
    fn own_paint(&mut self, mote: &Mote) -> Paint {
        let choices = MOST_COLORS as f64;
        let share = ((mote.phase / TAU * choices).floor() + 0.5) / choices;
        let paint = RUBY.turned(share as f32);
        let piece = (self.inks.of(paint), share);
        if !self.pieces.contains(&piece) {
            self.pieces.push(piece);
        }
        paint
    }

    fn draw(&mut self, figure: &Figure, place: [f64; 2], scale: f64) {
        let origin = at((self.origin[0] + place[0]) as f32, (self.origin[1] + place[1]) as f32);
        figure.draw(&mut self.canvas, &mut self.inks, View { origin, scale: scale as f32 });
    }

    /// Lays it over a frame, leaving `border` pixels clear all round.
    pub(super) fn color(&self, tones: &Tones, border: i32, pixels: &mut [Rgba]) {
        let Canvas { width, height, .. } = self.canvas;
        for (((x, y), cell), pixel) in self.canvas.places().zip(self.canvas.values()).zip(pixels) {
            let inset = x.min(y).min(width - 1 - x).min(height - 1 - y);
            let Some(cell) = cell.filter(|_| inset >= border) else { continue };
            *pixel = match self.pieces.iter().find(|(material, _)| *material == cell.material) {
                Some(&(_, share)) => {
                    let tone = cell.tone.clamp(Tone::SHADE, Tone::LIT);
                    tones.lit_stage(share)[tone.index() - Tone::SHADE.index()]
                }
                None => tones.plain(TONE_PROGRESS[cell.tone.index()]),
            };
        }
    }
}
