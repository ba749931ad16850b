//! Budgets for planets, in fields of `fastnoise-lite` over the same pixels.

use std::error::Error;
use std::hint::black_box;

use fastnoise_lite::{FastNoiseLite, FractalType};
use seedkiln::{Planet, PlanetType, Seed};

use crate::Measured;
use crate::timing::best;

const PEER: &str = "fastnoise-lite";
const SEED: Seed = Seed::from_bits(1);
pub const CELL: f32 = 32.0;
const PLANET_SIDE: usize = 128;
const PLANETS: u64 = 20;

fn peer() -> FastNoiseLite {
    let mut noise = FastNoiseLite::new();
    noise.set_noise_type(Some(fastnoise_lite::NoiseType::Perlin));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(4));
    noise.set_frequency(Some(1.0 / CELL));
    black_box(noise)
}

/// The x, y and z of each pixel of a globe's disc.
pub fn globe(side: usize) -> [Vec<f32>; 3] {
    let radius = side as f32 / 2.0;
    let places = (0..side * side).filter_map(|at| {
        let [x, y] = [at % side, at / side].map(|pixel| pixel as f32 + 0.5 - radius);
        let depth = radius * radius - x * x - y * y;
        (depth > 0.0).then(|| (x, y, depth.sqrt()))
    });
    let (xs, ys, zs) = places.collect();
    [xs, ys, zs]
}

/// The peer's time for `times` fields over a globe.
fn peer_over([xs, ys, zs]: &[Vec<f32>; 3], times: u64) -> f64 {
    let (noise, mut values) = (peer(), vec![0.0; xs.len()]);
    best(|| {
        for _ in 0..times {
            for (at, value) in values.iter_mut().enumerate() {
                *value = noise.get_noise_3d(xs[at], ys[at], zs[at]);
            }
            black_box(&mut values);
        }
    })
}

pub fn planet_from_scratch() -> Result<Measured, Box<dyn Error>> {
    let planet = Planet::new(PlanetType::Terran).size(PLANET_SIDE as u32);
    planet.check()?;
    let ours =
        best(|| (0..PLANETS).for_each(|number| drop(black_box(planet.render(SEED.nth(number))))));
    Ok(Measured::ratio(ours, PEER, peer_over(&globe(PLANET_SIDE), PLANETS), 0.5))
}

pub fn planet_redrawn() -> Result<Measured, Box<dyn Error>> {
    let surface = Planet::new(PlanetType::Terran).size(PLANET_SIDE as u32).surface(SEED)?;
    let mut rgba = vec![0; PLANET_SIDE * PLANET_SIDE * 4];
    surface.draw(0.0, surface.light(), &mut rgba)?;
    let ours = best(|| {
        let phases = (0..PLANETS).map(|frame| frame as f64 / PLANETS as f64);
        phases
            .map(|phase| surface.draw(phase, [phase as f32 - 0.5, -0.5, 0.6], black_box(&mut rgba)))
            .for_each(drop);
    });
    Ok(Measured::ratio(ours, PEER, peer_over(&globe(PLANET_SIDE), PLANETS), 5.0))
}
