//! Draws a frame of an effect as a pixel artist would: whole shapes in a few flat tones.

use seedkiln_core::Seed;

use super::brush::{Brush, Spot};
use super::colors::Tones;
use super::figures::{Pose, Sketch};
use super::motion::{Mote, Motion, Shape};
use super::puffs;
use super::stage::Stage;
use crate::Texture;
use crate::color::oklch::CLEAR;
use crate::draw::raster::Edges;

/// The share of a lifetime that a flash lasts.
const FLASH: f64 = 0.13;
/// The share of a lifetime that a shock wave lasts.
const SHOCK_WAVE: f64 = 0.32;
/// The share of a lifetime whose path a streak shows.
const TAIL: f64 = 0.27;
/// Particles no larger than this are themselves as small as grit, so none is swept away.
const GRIT_RADIUS: f64 = 2.5;

pub(super) struct Flipbook {
    motion: Motion,
    stage: Stage,
    tones: Tones,
    motes: Vec<Mote>,
    seed: Seed,
}

impl Flipbook {
    pub(super) fn new(motion: Motion, stage: Stage, tones: Tones, seed: Seed) -> Self {
        let motes = (0..motion.count).map(|serial| motion.mote(seed, serial.into())).collect();
        Self { motion, stage, tones, motes, seed }
    }

    pub(super) fn draw(&self, frame: u32, frames: u32, picture: &mut Texture) {
        let Motion { lifetime, count, is_stream, .. } = self.motion;
        // A burst shows the middle of each frame's span, since at its very start there is nothing.
        let phase = (f64::from(frame) + if is_stream { 0.0 } else { 0.5 }) / f64::from(frames);
        // A stream sends the same particles out in every lifetime, which is why its loop joins.
        let age = |serial: u32| match is_stream {
            true => (phase - f64::from(serial) / f64::from(count)).rem_euclid(1.0) * lifetime,
            false => phase * lifetime,
        };
        let alive = |shape: Shape| {
            let aged = self.motes.iter().zip((0..).map(age));
            aged.filter(move |(mote, age)| mote.shape == shape && *age < mote.life)
        };
        let size = picture.size();
        let mut brush = Brush::new(picture, self.stage.origin);
        if self.motion.has_flash && self.motion.shape == Shape::Puff {
            self.shock_wave(&mut brush, phase / SHOCK_WAVE);
        }
        alive(Shape::Streak).for_each(|(mote, age)| self.streak(&mut brush, mote, age));
        alive(Shape::Twinkle).for_each(|(mote, age)| self.twinkle(&mut brush, mote, age));
        // Fine marks are set aside while the rest is swept, then go behind it.
        let fine_marks = brush.pixels().to_vec();
        brush.pixels().fill(CLEAR);
        puffs::draw(&mut brush, &self.motion, &self.tones, alive(Shape::Puff));
        self.flames(&mut brush, alive(Shape::Flame));
        if self.motion.radius.iter().any(|&radius| radius > GRIT_RADIUS) {
            brush.sweep();
        }
        for (pixel, behind) in
            brush.pixels().iter_mut().zip(fine_marks).filter(|(pixel, _)| pixel[3] == 0)
        {
            *pixel = behind;
        }
        if self.motion.has_flash && phase < FLASH {
            self.flash(&mut brush, phase / FLASH);
        }
        if self.motion.centerpiece.is_some() || matches!(self.motion.shape, Shape::Figure { .. }) {
            let mut sketch = Sketch::new(size, self.stage.origin, Edges::Clip);
            alive(self.motion.shape).for_each(|(mote, age)| self.figure(&mut sketch, mote, age));
            if let Some(centerpiece) = self.motion.centerpiece {
                sketch.centerpiece(centerpiece, self.motion.direction, phase, self.seed);
            }
            sketch.color(&self.tones, 1, brush.pixels());
        }
    }

    fn figure(&self, sketch: &mut Sketch, mote: &Mote, age: f64) {
        if let Shape::Figure { name, turns } = mote.shape {
            let [place, next] =
                [age, age + 0.01 * mote.life].map(|age| self.motion.place(mote, age));
            let pose = Pose {
                place,
                velocity: [next[0] - place[0], next[1] - place[1]],
                radius: self.motion.radius(mote, age),
                progress: age / mote.life,
            };
            sketch.mote(name, turns.into(), mote, &pose);
        }
    }

    /// Pools heat and cuts it into bands, which nest from a white core out to a dark edge.
    fn flames<'a>(&self, brush: &mut Brush, flames: impl Iterator<Item = (&'a Mote, f64)>) {
        let mut pooled = vec![0.0; brush.pixels().len()];
        for (mote, age) in flames {
            let (place, radius) = (self.motion.place(mote, age), self.motion.radius(mote, age));
            let warmth = 1.0 - 0.75 * age / mote.life;
            for Spot { index, offset: [x, y] } in brush.around(place, radius) {
                let heat = warmth * (1.0 - (x * x + y * y) / (radius * radius).max(1e-6)).max(0.0);
                // Summing fourth powers rounds the joins, yet a crowd is little hotter than one.
                pooled[index] += heat * heat * heat * heat;
            }
        }
        for (pixel, pooled) in brush.pixels().iter_mut().zip(pooled) {
            let heat = f64::sqrt(pooled).sqrt();
            if heat > 0.1 {
                *pixel = self.tones.plain((1.14 - heat) / 1.04);
            }
        }
    }

    /// A line that tapers and cools behind a bright head.
    fn streak(&self, brush: &mut Brush, mote: &Mote, age: f64) {
        // A line cannot thin below a pixel, so it goes out a little early instead.
        if self.motion.faded(mote, age) > 0.86 {
            return;
        }
        let radius = self.motion.radius(mote, age);
        let span =
            (TAIL * self.motion.lifetime * (1.0 - 0.35 * self.motion.faded(mote, age))).min(age);
        let [head, tail] = [age, age - span].map(|age| self.motion.place(mote, age));
        // Debris burns out without turning to smoke.
        let coolest = if self.motion.shape == Shape::Puff { 0.6 } else { 1.0 };
        // One step to a pixel keeps a thin line free of doubled corners.
        let steps = (head[0] - tail[0]).abs().max((head[1] - tail[1]).abs()).ceil().max(1.0);
        for back in (0..=steps as u32).rev().map(|step| f64::from(step) / steps) {
            let color = self.tones.plain((0.65 * age / mote.life + 0.5 * back).min(coolest));
            brush.dot(
                self.motion.place(mote, age - span * back),
                radius * (1.0 - 0.8 * back),
                color,
            );
        }
    }

    fn twinkle(&self, brush: &mut Brush, mote: &Mote, age: f64) {
        let progress = age / mote.life;
        let pulse = libm::sin(mote.phase + 15.0 * progress);
        let arm = mote.shape.span()
            * self.motion.radius(mote, age)
            * (0.7 + 0.3 * pulse)
            * (4.0 * progress).min(1.0);
        let tones = [0.4, 0.2, -0.15].map(|cooler| self.tones.plain(0.65 * progress + cooler));
        brush.star(self.motion.place(mote, age), arm, pulse < -0.6 && arm > 2.9, tones);
    }

    /// A ring that outruns the fire, thins, and breaks into arcs.
    fn shock_wave(&self, brush: &mut Brush, progress: f64) {
        let (left, clearance) = (1.0 - progress, self.stage.clearance());
        // In a small frame there is no room for it outside the fire.
        if !(0.0..0.65).contains(&left) || clearance < 10.0 {
            return;
        }
        let (radius, width) =
            (clearance * (1.0 - 0.8 * left * left), (0.16 * clearance * left).max(1.0));
        let turn = self.motes[0].phase;
        for Spot { index, offset: [x, y] } in brush.around([0.0; 2], radius) {
            let is_whole = || {
                let angle = libm::atan2(y, x);
                libm::sin(5.0 * angle + turn) + libm::sin(8.0 * angle) < 7.0 * left - 1.0
            };
            if (radius - width..radius).contains(&(x * x + y * y).sqrt()) && is_whole() {
                brush.pixels()[index] = self.tones.plain(0.55 * progress);
            }
        }
    }

    fn flash(&self, brush: &mut Brush, progress: f64) {
        let arm = self.stage.clearance() * if self.motion.shape == Shape::Puff { 1.0 } else { 0.6 };
        let tones = [0.3, 0.2, 0.0].map(|progress| self.tones.plain(progress));
        brush.star([0.0; 2], arm * (1.0 - 0.3 * progress), progress > 0.5, tones);
        brush.dot([0.0; 2], arm * (0.18 + 0.26 * progress), tones[2]);
    }
}
