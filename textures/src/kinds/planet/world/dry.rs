//! Worlds with no sea: desert and barren.

use super::clouds::{Clouds, Weather};
use super::craters::Craters;
use super::design::{Design, Studio, Texel, WHITES};
use super::points::{Levels, Points};
use crate::color::oklch::Rgba;

/// Five neighbouring entries of a ramp, from `first`, held at its ends.
pub(super) fn run<const N: usize>(ramp: [Rgba; N], first: i32) -> [Rgba; 5] {
    [0, 1, 2, 3, 4].map(|step: i32| ramp[(first + step).clamp(0, N as i32 - 1) as usize])
}

pub(super) fn desert(studio: &Studio<'_>) -> Design {
    const SAND: [[f32; 3]; 7] = [
        [0.22, 0.05, 305.0],
        [0.31, 0.07, 335.0],
        [0.43, 0.105, 12.0],
        [0.56, 0.135, 38.0],
        [0.69, 0.135, 56.0],
        [0.8, 0.115, 74.0],
        [0.91, 0.085, 90.0],
    ];
    const CANYON: u8 = 0;
    const BASIN: u8 = 1;
    const PLAIN: u8 = 2;
    const DUNES: u8 = 3;
    const FROST: u8 = 4;

    let mut dice = studio.dice("climate");
    let sand = studio.main_ramp(SAND, 4, dice.between(-18.0, 10.0));
    let whites = studio.ramp(WHITES, 40.0, &[]);
    let frost = dice.between(0.95, 1.0);
    let heights =
        studio.noise("height", dice.between(1.1, 1.4), 7.0).squeezed([1.0, 1.5, 1.0]).warped(0.25);
    let rifts = studio.noise("rifts", 1.1, 7.0).rough(0.45);
    let winds = studio.noise("winds", 2.0, 10.0);
    let levels = Levels::of(Points::survey().read(&heights));
    let [basin, dunes] = [0.27, 0.62].map(|share| levels.below(share));
    let (pixel, craters) = (1.0 / studio.radius, Craters::new(studio, 14, 0.13));
    let ripples = studio.coarse(13.0, 6.5);

    let ground = move |points: &Points| {
        let ((heights, slopes), winds) = (points.read_sloped(&heights), points.read(&winds));
        let (rifts, rift_slopes) = points.read_sloped(&rifts);
        let texel = |at: usize| {
            let (height, wind) = (heights[at], winds[at]);
            let of = |material: u8| Texel::new(material, wind + height);
            let from_edge = |level: f32, slope: [f32; 2]| {
                level / (slope[0] * slope[0] + slope[1] * slope[1] + 1e-4).sqrt()
            };
            let rift = from_edge(rifts[at], rift_slopes[at]);
            let rift_width = (0.09 * wind + 0.008).min(0.035);
            if points.y[at].abs() + 0.06 * wind + 0.06 * height > frost {
                of(FROST)
            } else if rift_width > 0.5 * pixel && rift.abs() < rift_width {
                of(CANYON)
            } else if rift_width > 0.5 * pixel && rift.abs() < rift_width + pixel {
                of(PLAIN).sloped(rift_slopes[at], 2.0_f32.copysign(rift))
            } else if height > dunes {
                let crest =
                    ((points.y[at] + 0.3 * points.x[at] + 0.2 * wind) * ripples).rem_euclid(1.0);
                let is_crest = crest < 0.25 && height > dunes + 0.05;
                of(if is_crest { PLAIN } else { DUNES })
            } else if from_edge(height - basin, slopes[at]).abs() < pixel.max(0.012) {
                of(PLAIN).sloped(slopes[at], 1.6)
            } else if height > basin {
                of(PLAIN).mixed(if height > dunes - 1.5 * pixel { DUNES } else { PLAIN })
            } else {
                of(BASIN)
            }
        };
        let mut ground: Vec<Texel> = (0..points.len()).map(texel).collect();
        craters.dig(points, &mut ground, |material| if material == DUNES { PLAIN } else { BASIN });
        ground
    };
    let dust = [sand[1], sand[3], sand[5], sand[6], whites[4]];
    Design {
        ground: Box::new(ground),
        materials: vec![
            run(sand, -1),
            run(sand, 0),
            run(sand, 1),
            [sand[1], sand[2], sand[4], sand[5], sand[6]],
            whites,
        ],
        glossy: 0,
        clouds: Clouds::new(studio, &Weather { cover: 0.0, streak: 3.0, storms: 0 }, dust),
        air: Some([sand[1], sand[3], sand[6]]),
    }
}

pub(super) fn barren(studio: &Studio<'_>) -> Design {
    const ROCK: [[f32; 3]; 7] = [
        [0.22, 0.04, 285.0],
        [0.29, 0.045, 281.0],
        [0.4, 0.045, 274.0],
        [0.52, 0.04, 268.0],
        [0.65, 0.032, 266.0],
        [0.77, 0.022, 270.0],
        [0.89, 0.012, 290.0],
    ];
    const PIT: u8 = 0;
    const MARE: u8 = 1;
    const HIGHLAND: u8 = 2;

    let mut dice = studio.dice("climate");
    let tint = dice.pick([0.0, 0.0, -45.0, 60.0, 135.0, 155.0]);
    let rock = studio.main_ramp(ROCK, 5, tint + dice.within(12.0));
    let heights = studio.noise("height", 1.3, 3.5).rough(0.55).warped(0.3);
    let hills = studio.noise("hills", studio.coarse(4.0, 8.0), 6.0);
    let mare = Levels::of(Points::survey().read(&heights)).below(dice.between(0.22, 0.4));
    let craters = Craters::new(studio, 220, dice.between(0.22, 0.3));
    let blur = 0.7 / studio.radius;

    let ground = move |points: &Points| {
        let (heights, (hills, slopes)) = (points.read(&heights), points.read_sloped(&hills));
        let texel = |at: usize| {
            let material = |height: f32| if height < mare { MARE } else { HIGHLAND };
            let height = heights[at];
            Texel::new(material(height - blur), hills[at] + height)
                .mixed(material(height + blur))
                .sloped(slopes[at], if height < mare { 0.08 } else { 0.16 })
        };
        let mut ground: Vec<Texel> = (0..points.len()).map(texel).collect();
        craters.dig(points, &mut ground, |material| if material == HIGHLAND { MARE } else { PIT });
        ground
    };
    let materials = vec![
        run(rock, 0),
        [rock[0], rock[2], rock[3], rock[4], rock[5]],
        [rock[1], rock[2], rock[4], rock[5], rock[6]],
    ];
    Design { ground: Box::new(ground), materials, glossy: 0, clouds: None, air: None }
}
