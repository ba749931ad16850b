//! Fills a tile with falling things, so that it wraps both ways and loops with no birth or death.
//!
//! Particles follow each other along closed tracks. In one lifetime each takes the place of the
//! next, so the last frame leads into the first.

use std::f64::consts::TAU;

use seedkiln_core::{Random, Seed};

use super::colors::Tones;
use super::figures::{Pose, Sketch};
use super::motion::{Motion, Shape};
use super::presets::WEATHER_TILE;
use crate::draw::raster::Edges;
use crate::{Size, Texture};

/// The tile size that weather is written for.
const USUAL_GRID: f64 = 16.0;
/// Particles on a track in a tile of the usual side. A larger tile has longer tracks.
const TRACK: f64 = 5.0;
/// How far particles stray along their track, as a share of the gap, which hides its rhythm.
const STRAY: f64 = 0.14;
/// A track starts at the roomiest of this many places, judged by this many earlier particles.
const TRIES: usize = 10;
const REMEMBERED: usize = 256;

/// A larger frame holds more weather, and not larger drops.
pub(super) fn spread_over(preset: Motion, size: Size, grid: Option<u32>) -> Motion {
    let scale = grid.map_or(1.0, |grid| f64::from(grid) / USUAL_GRID);
    let side = f64::from(WEATHER_TILE) * scale;
    let count = f64::from(preset.count) * size.pixels(1) as f64 / (side * side);
    Motion { count: count.ceil() as u32, ..preset.scaled(scale) }
}

pub(super) fn draw(motion: &Motion, tones: &Tones, seed: Seed, phase: f64, picture: &mut Texture) {
    let Shape::Figure { name, turns } = motion.shape else { return };
    let sides = [picture.width(), picture.height()].map(f64::from);
    let mut sketch = Sketch::new(picture.size(), [0.5; 2], Edges::Wrap);
    let longest = (TRACK * sides[0].max(sides[1]) / f64::from(WEATHER_TILE)).round().max(TRACK);
    let tracks = (f64::from(motion.count) / longest).ceil() as u32;
    let mut random = seed.child("tracks").random();
    let mut taken: Vec<[f64; 2]> = Vec::new();
    for track in 0..tracks {
        let length = f64::from((motion.count + track) / tracks);
        let mote = motion.mote(seed, track.into());
        // A track must cross the tile a whole number of times to close.
        let mut crossings = [0, 1].map(|axis: usize| {
            let velocity = mote.velocity[axis] + motion.acceleration[axis] * motion.lifetime / 2.0;
            velocity * motion.lifetime * length / sides[axis]
        });
        let most = crossings[0].abs().max(crossings[1].abs());
        if most > 0.0 && most < 1.0 {
            crossings = crossings.map(|part| part / most);
        }
        let velocity = [0, 1].map(|axis: usize| closing(crossings[axis], length) * sides[axis]);
        let start =
            roomy_place(&taken[taken.len().saturating_sub(REMEMBERED)..], sides, &mut random);
        for number in 0..length as u32 {
            taken.push(
                [0, 1].map(|axis: usize| start[axis] + velocity[axis] * f64::from(number) / length),
            );
            let progress = (f64::from(number) + phase) / length;
            let along = progress + STRAY * libm::sin(mote.phase + TAU * progress) / length;
            let weave = libm::sin(mote.phase + TAU * progress * (length - 1.0).max(1.0));
            let place = [0, 1].map(|axis: usize| {
                (start[axis] + velocity[axis] * along + mote.sway[axis] * weave)
                    .rem_euclid(sides[axis])
            });
            let radius = mote.girth * motion.radius[0].midpoint(motion.radius[1]);
            let turns = (f64::from(turns) * length / TRACK).round();
            sketch.mote(name, turns, &mote, &Pose { place, velocity, radius, progress });
        }
    }
    sketch.color(tones, 0, picture.pixels_mut());
}

/// Mitchell's best candidate, on a tile that wraps.
fn roomy_place(taken: &[[f64; 2]], sides: [f64; 2], random: &mut Random) -> [f64; 2] {
    let room = |place: [f64; 2]| {
        let squared = |other: &[f64; 2]| {
            let [x, y] = [0, 1].map(|axis: usize| {
                let gap = (place[axis] - other[axis]).rem_euclid(sides[axis]);
                gap.min(sides[axis] - gap)
            });
            x * x + y * y
        };
        taken.iter().map(squared).fold(f64::MAX, f64::min)
    };
    let tries = (0..TRIES).map(|_| sides.map(|side| random.between(0.0, side)));
    let best = tries.map(|place| (room(place), place)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or([0.0; 2], |(_, place)| place)
}

/// A whole number near `crossings`, but no multiple of the track's `length`, with which its
/// particles would stand in a row.
fn closing(crossings: f64, length: f64) -> f64 {
    let whole = crossings.round();
    let is_in_a_row = length > 1.0 && whole != 0.0 && whole % length == 0.0;
    if is_in_a_row { whole - whole.signum() } else { whole }
}
