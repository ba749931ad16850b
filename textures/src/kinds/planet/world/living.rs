//! Worlds of sea and land: terran, ocean and toxic.

use super::clouds::{Clouds, Weather};
use super::design::{Design, Ground, Material, Studio, Texel, WHITES};
use super::points::{Levels, Points};
use crate::color::oklch::Rgba;
use crate::draw::normals::dot;
use crate::{NoiseField, NoiseType};

const DEEP: u8 = 0;
const SEA: u8 = 1;
const SHALLOWS: u8 = 2;
const SAND: u8 = 3;
const GRASS: u8 = 4;
const FOREST: u8 = 5;
const ROCK: u8 = 6;
const SNOW: u8 = 7;
const TOWN: u8 = 8;
const CITY: u8 = 9;

const WATER: [[f32; 3]; 6] = [
    [0.24, 0.07, 278.0],
    [0.34, 0.11, 270.0],
    [0.46, 0.14, 260.0],
    [0.55, 0.145, 250.0],
    [0.66, 0.135, 234.0],
    [0.81, 0.11, 205.0],
];
const LEAVES: [[f32; 3]; 5] = [
    [0.31, 0.045, 232.0],
    [0.43, 0.075, 186.0],
    [0.58, 0.13, 154.0],
    [0.72, 0.165, 137.0],
    [0.84, 0.15, 120.0],
];
const EARTH: [[f32; 3]; 4] =
    [[0.43, 0.05, 345.0], [0.58, 0.075, 45.0], [0.75, 0.1, 76.0], [0.87, 0.1, 94.0]];
const LAMPS: [[f32; 3]; 2] = [[0.62, 0.13, 58.0], [0.9, 0.14, 92.0]];

/// How a world's ground is shared out.
struct Geography {
    land: f32,
    /// Cells per radius of the coastlines' noise.
    frequency: f32,
    warp: f32,
    /// The height along the axis where the ice caps begin.
    ice: f32,
    /// The dryness from which land is desert.
    desert: f32,
    has_cities: bool,
}

pub(super) fn terran(studio: &Studio<'_>) -> Design {
    let mut dice = studio.dice("climate");
    let geography = Geography {
        land: 0.42,
        frequency: dice.between(1.2, 1.5),
        warp: 0.2,
        ice: dice.between(0.91, 0.96),
        desert: dice.between(0.18, 0.42),
        has_cities: true,
    };
    let water = studio.main_ramp(WATER, 3, dice.between(-16.0, 6.0));
    let leaves = studio.ramp(LEAVES, dice.between(-20.0, 12.0), &[&water]);
    temperate(studio, &geography, water, leaves, &Weather { cover: 0.22, streak: 1.9, storms: 1 })
}

pub(super) fn ocean(studio: &Studio<'_>) -> Design {
    let mut dice = studio.dice("climate");
    let geography = Geography {
        land: 0.13,
        frequency: studio.coarse(dice.between(2.0, 2.6), 5.0),
        warp: 0.2,
        ice: dice.between(0.97, 1.0),
        desert: 0.5,
        has_cities: false,
    };
    let lagoon = WATER.map(|[l, c, h]| [l + 0.2 * (l - 0.2), c, h]);
    let water = studio.main_ramp(lagoon, 3, dice.between(-30.0, -6.0));
    let leaves = studio.ramp(LEAVES, dice.between(-16.0, 0.0), &[&water]);
    temperate(studio, &geography, water, leaves, &Weather { cover: 0.2, streak: 1.7, storms: 2 })
}

fn temperate(
    studio: &Studio<'_>,
    geography: &Geography,
    water: [Rgba; 6],
    leaves: [Rgba; 5],
    weather: &Weather,
) -> Design {
    let earth = studio.ramp(EARTH, 0.0, &[&water]);
    let whites = studio.ramp(WHITES, 0.0, &[]);
    let lamps = studio.ramp(LAMPS, 0.0, &[]);
    let materials: Vec<Material> = vec![
        [water[0], water[1], water[2], water[2], water[3]],
        [water[0], water[1], water[2], water[3], water[4]],
        [water[0], water[2], water[3], water[4], water[5]],
        [leaves[0], earth[0], earth[1], earth[2], earth[3]],
        leaves,
        [leaves[0], leaves[0], leaves[1], leaves[2], leaves[3]],
        [leaves[0], whites[0], earth[0], earth[1], earth[2]],
        [whites[0], whites[2], whites[3], whites[4], whites[4]],
        [lamps[0], leaves[1], leaves[2], leaves[3], leaves[4]],
        [lamps[1], lamps[0], leaves[2], leaves[3], leaves[4]],
    ];
    let clouds = Clouds::new(studio, weather, whites);
    Design {
        ground: ground(studio, geography),
        materials,
        glossy: 3,
        clouds,
        air: Some([water[1], water[3], water[5]]),
    }
}

pub(super) fn toxic(studio: &Studio<'_>) -> Design {
    const ACID: [[f32; 3]; 6] = [
        [0.3, 0.055, 195.0],
        [0.42, 0.095, 162.0],
        [0.56, 0.15, 146.0],
        [0.7, 0.19, 136.0],
        [0.83, 0.21, 126.0],
        [0.94, 0.17, 112.0],
    ];
    const CRUST: [[f32; 3]; 6] = [
        [0.19, 0.04, 290.0],
        [0.26, 0.06, 298.0],
        [0.34, 0.085, 306.0],
        [0.43, 0.105, 315.0],
        [0.54, 0.115, 326.0],
        [0.66, 0.11, 340.0],
    ];
    const FUMES: [[f32; 3]; 5] = [
        [0.29, 0.03, 250.0],
        [0.45, 0.05, 150.0],
        [0.63, 0.09, 118.0],
        [0.79, 0.12, 106.0],
        [0.92, 0.12, 102.0],
    ];
    let mut dice = studio.dice("climate");
    let geography = Geography {
        land: 0.58,
        frequency: dice.between(1.2, 1.6),
        warp: 0.55,
        ice: 9.0,
        desert: 9.0,
        has_cities: false,
    };
    let acid = studio.main_ramp(ACID, 3, dice.between(-12.0, 22.0));
    let crust = studio.ramp(CRUST, dice.between(-30.0, 25.0), &[&acid]);
    let fumes = studio.ramp(FUMES, dice.between(-12.0, 10.0), &[&crust]);
    let (low, high) = (
        [crust[0], crust[1], crust[1], crust[2], crust[3]],
        [crust[0], crust[1], crust[2], crust[3], crust[4]],
    );
    let peaks = [crust[1], crust[2], crust[3], crust[4], crust[5]];
    let materials: Vec<Material> = vec![
        [acid[0], acid[1], acid[2], acid[3], acid[4]],
        [acid[1], acid[2], acid[3], acid[3], acid[4]],
        [acid[1], acid[2], acid[3], acid[4], acid[5]],
        low,
        high,
        low,
        peaks,
        peaks,
    ];
    let clouds = Clouds::new(studio, &Weather { cover: 0.17, streak: 2.6, storms: 2 }, fumes);
    Design {
        ground: ground(studio, &geography),
        materials,
        glossy: 3,
        clouds,
        air: Some([acid[0], acid[2], acid[4]]),
    }
}

/// Of a few maps, the one whose day side in a still picture has nearest its fair share of land.
fn fairest_map(studio: &Studio<'_>, geography: &Geography) -> String {
    let survey = Points::survey();
    let is_in_view =
        Vec::from_iter(survey.iter().map(|place| dot(place, [-0.3, 0.5, 0.81]) > 0.55));
    let in_view = is_in_view.iter().filter(|is| **is).count() as f32;
    let unfairness = |name: &String| {
        let seed = studio.brief.seed.child(name);
        let heights =
            survey.read(&NoiseField::new(NoiseType::Gradient, seed, geography.frequency, 2));
        let mean = heights.iter().sum::<f32>() / heights.len() as f32;
        let high = heights.iter().zip(&is_in_view).filter(|&(&height, &is)| is && height > mean);
        ((high.count() as f32 / in_view - 0.55).abs() * 1000.0) as u32
    };
    (1..=4).map(|number| format!("height {number}")).min_by_key(unfairness).unwrap_or_default()
}

fn ground(studio: &Studio<'_>, geography: &Geography) -> Ground {
    let &Geography { ice, desert, has_cities, .. } = geography;
    let heights = studio
        .noise(&fairest_map(studio, geography), geography.frequency, 4.0)
        .rough(0.52)
        .warped(geography.warp);
    let hills = studio.noise("hills", studio.coarse(5.5, 8.0), 6.5);
    let dryness = studio.noise("dryness", 1.5, 7.0);
    let lamps = NoiseField::new(
        NoiseType::Value,
        studio.brief.seed.child("cities"),
        studio.radius * 0.55,
        1,
    );

    let land = studio.brief.land.unwrap_or(geography.land);
    let levels = Levels::of(Points::survey().read(&heights));
    let shore = levels.below(1.0 - land);
    let [deep, shallow] = [0.45, 0.86].map(|part| levels.below((1.0 - land) * part));
    let [beach, lowland, upland] =
        [0.7, 0.62, 0.16].map(|part| levels.below(1.0 - (land * part).min(0.999)));
    // Islands are all beach and palms.
    let (beach, upland) = if land < 0.25 { (beach, f32::MAX) } else { (f32::MIN, upland) };
    let blur = 0.5 / studio.radius;

    let water = move |height: f32| {
        [DEEP, SEA, SHALLOWS][usize::from(height > deep) + usize::from(height > shallow)]
    };

    Box::new(move |points| {
        let (heights, all_dryness) = (points.read(&heights), points.read(&dryness));
        let sea = |(&height, &dryness): (&f32, &f32)| {
            Texel::new(water(height - blur), dryness).mixed(water(height + blur))
        };
        let mut ground: Vec<Texel> = heights.iter().zip(&all_dryness).map(sea).collect();

        // Only land and ice have hills.
        let (numbers, points) =
            points.only(|at| heights[at] >= shore || points.y[at].abs() > ice - 0.1);
        let ((hills, slopes), lamps) = (points.read_sloped(&hills), points.read(&lamps));
        for (at, number) in numbers.into_iter().enumerate() {
            let (height, dryness) = (heights[number], all_dryness[number]);
            let (hill, latitude, is_land) = (hills[at], points.y[at].abs(), height >= shore);
            let of = |material: u8| Texel::new(material, dryness + 0.5 * hill);
            if latitude + 0.06 * hill + 0.04 * dryness + if is_land { 0.03 } else { 0.0 } > ice {
                ground[number] = of(SNOW).sloped(slopes[at], 0.12);
            } else if is_land {
                let peak = height + 0.22 * hill - upland;
                let dry = dryness + 0.12 * hill + 0.15 - 0.5 * (latitude - 0.3).abs();
                let bustle = lamps[at] + 1.3 * hill - if height < lowland { 0.0 } else { 0.45 };
                let material = match () {
                    () if peak > 0.21 => SNOW,
                    () if peak > 0.05 => ROCK,
                    () if dry > desert || height < beach && latitude < 0.6 => SAND,
                    () if has_cities && bustle > 0.72 => CITY,
                    () if has_cities && bustle > 0.45 => TOWN,
                    () if dry < -0.12 => FOREST,
                    () => GRASS,
                };
                ground[number] =
                    of(material).sloped(slopes[at], if peak > 0.0 { 0.3 } else { 0.13 });
            }
        }
        ground
    })
}
