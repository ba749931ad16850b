//! A sun: a turning ball of granules and spots, in a corona that streams outward.

mod prominence;

use seedkiln_core::Seed;

use self::prominence::Prominence;
use super::body::{Body, Brief};
use super::stage::{Chart, Glow, Stage, band};
use crate::color::oklch::{Rgba, oklch};
use crate::draw::dice::Dice;
use crate::draw::dither::checker;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::{ease, mix};
use crate::{NoiseField, NoiseType};

const YELLOW: Glow = Glow::new(oklch(0.76, 0.19, 58.0), [-70.0, 43.0]);
const GOLD: Glow = Glow::new(oklch(0.72, 0.2, 48.0), [-68.0, 52.0]);
const ORANGE: Glow = Glow::new(oklch(0.66, 0.22, 36.0), [-58.0, 62.0]);
const RED: Glow = Glow::new(oklch(0.56, 0.22, 22.0), [-55.0, 50.0]);
const BLUE: Glow = Glow::new(oklch(0.69, 0.17, 250.0), [40.0, -45.0]);
const CLASSES: [Glow; 7] = [YELLOW, YELLOW, GOLD, ORANGE, ORANGE, RED, BLUE];

/// How far the corona reaches, in radii.
const REACH: f32 = 1.46;

pub(super) struct Star {
    stage: Stage,
    ramp: [Rgba; 9],
    /// Ramp levels from the limb to the middle. A cool star never gets to white.
    heat: f32,
    sights: Vec<Sight>,
    /// Ramp levels to add, by longitude and latitude.
    surface: Chart,
    /// Tongues of flame and the longer rays behind them, by angle and height.
    flames: Chart,
    rays: Chart,
    prominences: Vec<Prominence>,
}

/// What a pixel looks at, whatever the phase.
#[derive(Clone, Copy)]
enum Sight {
    Surface {
        longitude: f32,
        latitude: f32,
        facing: f32,
    },
    /// `height` is 0 at the limb and 1 at the corona's reach.
    Corona {
        angle: f32,
        height: f32,
    },
    Space,
}

impl Star {
    pub(super) fn new(brief: &Brief<'_>) -> Self {
        let mut stage = Stage::holding(brief, [REACH; 2]);
        // A whole number of pixels across gives the cleanest outline.
        stage.scale = stage.scale.floor() + 0.5 * (brief.size % 2) as f32;
        let reach = (brief.size as f32 / 2.0 - 0.6) / stage.scale;
        let sight = |pixel: [i32; 2]| {
            let place @ Point { x: across, y: down } = stage.place(pixel);
            match place.length() {
                out @ ..1.0 => {
                    let facing = (1.0 - out * out).sqrt();
                    let latitude = 0.5 + 2.0 * at(at(facing, across).length(), down).turns();
                    Sight::Surface { longitude: at(facing, across).turns(), latitude, facing }
                }
                out if out < reach => {
                    Sight::Corona { angle: place.turns(), height: (out - 1.0) / (reach - 1.0) }
                }
                _ => Sight::Space,
            }
        };
        let tongues = (stage.scale * 0.9).clamp(6.0, 44.0);
        let octaves = if brief.size < 160 { 2 } else { 3 };
        let rays = Dice::new(brief.seed.child("ray count")).between(14.0, 26.0).min(tongues);
        let glow = Glow::choose(brief, &CLASSES);
        // A palette has too few bright colours to leave any out.
        let coolest = if brief.palette.colors().len() == 0 { 2.5 } else { 3.4 };
        Self {
            stage,
            heat: mix(coolest, 3.6, ease(0.55, 0.72, glow.middle.l)),
            ramp: glow.ramp(brief.palette),
            sights: stage.pixels().map(sight).collect(),
            surface: surface(brief.seed, stage.scale),
            flames: Chart::noise(brief.seed.child("flames"), [tongues, 4.0], octaves),
            rays: Chart::noise(brief.seed.child("rays"), [rays, 3.0], octaves + 1),
            prominences: Prominence::scatter(brief.seed.child("prominences"), stage.scale),
        }
    }

    fn corona(&self, angle: f32, height: f32, phase: f32, pixel: [i32; 2]) -> Option<Rgba> {
        let flame = 0.25 + 0.45 * self.flames.at(angle, 0.3 * height - phase) - height;
        if flame > 0.0 {
            return Some(band(&self.ramp[2..5], 0.6 + flame * 5.0, 0.12, pixel));
        }
        let ray = (0.78 + 0.8 * self.rays.at(angle, 0.06 * height - phase)).clamp(0.35, 1.0);
        let level = 3.9 * (1.0 - height / ray) - 0.5;
        let is_lit = level + 0.5 * checker(pixel[0], pixel[1]) > 0.0;
        is_lit.then(|| band(&self.ramp[..3], level - 0.2, 0.22, pixel))
    }
}

/// Granules, broad warm and cool regions, and groups of spots, for a star of `radius` pixels.
fn surface(seed: Seed, radius: f32) -> Chart {
    let mut dice = Dice::new(seed.child("surface"));
    let cells = 0.74 * radius.sqrt() * dice.between(0.8, 1.25);
    // Large granules show their borders, which at a few pixels would be mere speckle.
    let (kind, cells, sign, bias) = match radius {
        ..56.0 => (NoiseType::Cellular, cells, 1.0, 0.0),
        _ => (NoiseType::Cracks, 0.8 * cells, -1.35, 0.62),
    };
    let granules = NoiseField::new(kind, seed.child("granules"), cells, 1).warped(0.3);
    let regions = NoiseField::new(NoiseType::Gradient, seed.child("regions"), 2.0, 4).warped(0.4);
    let groups = if radius < 7.0 { 0 } else { dice.whole(4..=6) };
    let mut spots = Vec::new();
    for group in 0..groups {
        let mut longitude = (group as f32 + dice.between(0.0, 0.7)) / groups as f32;
        let latitude = dice.between(0.02, 0.1) * if group % 2 == 0 { 1.0 } else { -1.0 };
        let mut width = dice.between(0.1, 0.18);
        for _ in 0..dice.whole(1..=3) {
            let Point { x: ring, y: down } = Point::heading(latitude + dice.within(0.02));
            let Point { x: front, y: across } = Point::heading(longitude);
            spots.push(([ring * across, down, ring * front], width));
            longitude += 0.3 * width;
            width *= 0.62;
        }
    }
    let contrast = 0.5 + 0.95 * ease(5.0, 24.0, radius);
    let mut meridians: Vec<Point> = Vec::new();
    Chart::new([(radius * 5.6) as usize, (radius * 2.8) as usize], |longitudes, latitude, row| {
        if meridians.is_empty() {
            meridians.extend(longitudes.iter().map(|&longitude| Point::heading(longitude)));
        }
        let Point { x: ring, y } = Point::heading(latitude / 2.0 - 0.25);
        let (zs, xs): (Vec<f32>, Vec<f32>) =
            meridians.iter().map(|meridian| (ring * meridian.x, ring * meridian.y)).unzip();
        let (ys, mut warmth) = (vec![y; row.len()], vec![0.0; row.len()]);
        granules.space(&xs, &ys, &zs, row);
        regions.space(&xs, &ys, &zs, &mut warmth);
        for (column, level) in row.iter_mut().enumerate() {
            let cool = (sign * (*level + bias)).max(-0.8);
            let to_spot = |&(spot, width): &([f32; 3], f32)| {
                let flat = at(xs[column] - spot[0], y - spot[1]).length();
                at(flat, zs[column] - spot[2]).length() / width
            };
            let away = spots.iter().map(to_spot).fold(9.0, f32::min) - 0.25 * cool;
            let spot = 2.4 * ease(1.05, 0.8, away) + 2.2 * ease(0.6, 0.4, away);
            *level = (1.9 * warmth[column] - contrast * cool) * ease(0.5, 1.2, away) - spot;
        }
    })
}

impl Body for Star {
    fn draw(&self, phase: f32, _: [f32; 3], picture: &mut [Rgba]) {
        for ((pixel, sight), out) in self.stage.pixels().zip(&self.sights).zip(&mut *picture) {
            match *sight {
                Sight::Surface { longitude, latitude, facing } => {
                    let detail = self.surface.at(longitude - phase, latitude.min(0.97));
                    let level = 4.45
                        + self.heat * facing * (0.7 + 0.3 * facing)
                        + detail * (0.35 + 0.65 * facing);
                    *out = band(&self.ramp, level, 0.06, pixel);
                }
                Sight::Corona { angle, height } => {
                    *out = self.corona(angle, height, phase, pixel).unwrap_or(*out);
                }
                Sight::Space => {}
            }
        }
        for prominence in &self.prominences {
            prominence.draw(phase, &self.flames, &self.stage, &self.ramp, picture);
        }
    }

    fn radius(&self) -> f32 {
        self.stage.scale
    }

    fn bytes(&self) -> usize {
        let charts = self.surface.bytes() + self.flames.bytes() + self.rays.bytes();
        charts + size_of_val(&self.sights[..]) + size_of_val(&self.prominences[..])
    }
}
