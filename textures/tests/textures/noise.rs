//! Noise: its range, smoothness, tiling and bits.

use proptest::prelude::*;
use seedkiln_core::Seed;
use seedkiln_textures::{Noise, NoiseType};

const SEED: Seed = Seed::from_bits(7);

fn every_kind() -> impl Iterator<Item = Noise> {
    NoiseType::ALL.iter().flat_map(|&kind| [0.0, 0.7].map(|warp| Noise::new(kind).warp(warp)))
}

fn grid(noise: &Noise, corner: [i32; 2], side: usize) -> Vec<f32> {
    let mut values = vec![f32::NAN; side * side];
    noise.field(SEED).unwrap().grid(corner, side, &mut values);
    values
}

fn correlation(a: &[f32], b: &[f32]) -> f32 {
    let centred = |values: &[f32]| {
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        Vec::from_iter(values.iter().map(|value| value - mean))
    };
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let (a, b) = (centred(a), centred(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// A lone point takes the scalar path, so this also compares vector lanes with plain arithmetic.
#[test]
fn a_grid_has_the_bits_of_its_points() {
    for noise in every_kind().flat_map(|noise| [noise.clone().cell(1.7), noise.tile(40.into())]) {
        let field = noise.field(SEED).unwrap();
        for (at, value) in (0..).zip(grid(&noise, [-31, -9], 70)) {
            let point = field.at((at % 70 - 31) as f32, (at / 70 - 9) as f32);
            assert_eq!(value.to_bits(), point.to_bits(), "{noise:?} at {at}");
        }
    }
}

#[test]
fn tiles_repeat_on_both_axes() {
    for noise in every_kind().map(|noise| noise.cell(13.0).tile([48, 80].into())) {
        let home = grid(&noise, [-10, -10], 100);
        for corner in [[38, -10], [-10, 70], [-106, -170]] {
            let away = grid(&noise, corner, 100);
            assert!(home.iter().zip(away).all(|(a, b)| (a - b).abs() < 1e-3), "{noise:?}");
        }
        assert!(correlation(&home, &grid(&noise, [14, 30], 100)) < 0.5, "{noise:?}");
    }
}

#[test]
fn near_places_agree_and_far_ones_and_other_seeds_do_not() {
    for noise in every_kind().map(|noise| noise.cell(20.0).octaves(2)) {
        let home = grid(&noise, [0, 0], 400);
        assert!(correlation(&home, &grid(&noise, [1, 0], 400)) > 0.75, "{noise:?}");
        for corner in [[80, 0], [0, 80], [80, 80], [5120, 0]] {
            assert!(correlation(&home, &grid(&noise, corner, 400)).abs() < 0.12, "{noise:?}");
        }
        let mut other = home.clone();
        noise.field(Seed::from_bits(8)).unwrap().grid([0, 0], 400, &mut other);
        assert!(correlation(&home, &other).abs() < 0.12, "{noise:?}");
    }
}

#[test]
fn a_great_circle_has_no_step() {
    let angles = (0..=4000).map(|at| at as f32 * std::f32::consts::TAU / 4000.0);
    let (xs, ys): (Vec<f32>, Vec<f32>) = angles.map(libm::sincosf).unzip();
    for noise in every_kind() {
        let mut values = vec![0.0; xs.len()];
        noise.clone().cell(0.5).field(SEED).unwrap().space(&xs, &[0.0; 4001], &ys, &mut values);
        assert!(values.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.08), "{noise:?}");
        assert!(values.iter().any(|value| (value - values[0]).abs() > 0.2), "{noise:?}");
    }
}

#[test]
fn reading_allocates_nothing() {
    let (field, mut values) = (Noise::default().field(SEED).unwrap(), [0.0; 256]);
    let used = allocation_counter::measure(|| field.grid([0, 0], 16, &mut values));
    assert_eq!(used.count_total, 0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_place_gives_a_value_in_range(bits: [u32; 3], corner: [i32; 2], width in 0usize..90) {
        let [x, y, z] = bits.map(f32::from_bits);
        for noise in every_kind() {
            let (field, mut values) = (noise.field(SEED).unwrap(), [0.0; 100]);
            field.grid(corner, width, &mut values[2..]);
            field.space(&[x], &[y], &[z], &mut values);
            values[1] = field.at(x, y);
            prop_assert!(values.iter().all(|value| value.abs() <= 1.0));
        }
    }
}
