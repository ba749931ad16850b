//! Four octaves of gradient noise, beside `quick-noise`, which also picks its SIMD at run time.

use std::error::Error;
use std::hint::black_box;

use quick_noise::simd::{SimdSliceIterExt, dispatch_simd};
use quick_noise::{BatchNoise, Fbm, Grid, Perlin};
use seedkiln::{Noise, NoiseType, Seed};

use crate::Measured;
use crate::space::{CELL, globe};
use crate::timing::best;

const PEER: &str = "quick-noise";
const SIDE: usize = 512;
/// Our bits are equal on every CPU, which rules out fused multiplies.
const TARGET: f64 = 0.5;

fn ours() -> Noise {
    Noise::new(NoiseType::Gradient).cell(CELL.into()).octaves(4)
}

#[dispatch_simd(A)]
fn peer_grid(values: &mut [f32]) {
    let grid = Grid::<2, A>::new(SIDE, SIDE);
    grid.builder::<Fbm, Perlin>().octaves(4).frequency(1.0 / CELL).fill(values);
}

#[dispatch_simd(A)]
fn peer_space(xs: &[f32], ys: &[f32], zs: &[f32], values: &mut [f32]) {
    let (xs, ys, zs) = (xs.simd_iter::<A>(), ys.simd_iter::<A>(), zs.simd_iter::<A>());
    BatchNoise::<3, Fbm, Perlin>::builder(xs, ys, zs).octaves(4).frequency(1.0 / CELL).fill(values);
}

pub fn grid() -> Result<Measured, Box<dyn Error>> {
    let (field, mut values) = (ours().field(Seed::default())?, vec![0.0; SIDE * SIDE]);
    let ours = best(|| field.grid([0, 0], SIDE, black_box(&mut values)));
    Ok(Measured::ratio(ours, PEER, best(|| peer_grid(black_box(&mut values))), TARGET))
}

pub fn space() -> Result<Measured, Box<dyn Error>> {
    let (field, [xs, ys, zs]) = (ours().field(Seed::default())?, globe(SIDE));
    let mut values = vec![0.0; xs.len()];
    let ours = best(|| field.space(&xs, &ys, &zs, black_box(&mut values)));
    let peer = best(|| peer_space(&xs, &ys, &zs, black_box(&mut values)));
    Ok(Measured::ratio(ours, PEER, peer, TARGET))
}
