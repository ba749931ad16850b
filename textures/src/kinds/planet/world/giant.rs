//! Gas giants: belts and zones, sheared into eddies, with oval storms.

use super::clouds::{Clouds, Weather};
use super::design::{Design, Studio, Texel};
use super::dry::run;
use super::points::{Points, Storm, place_at};
use crate::color::oklch::{Rgba, oklch};

/// Steps along the axis at which the bands are worked out.
const LATITUDES: usize = 512;
/// Materials 0 to 3 run from the darkest belt to the palest zone.
const PALEST: u8 = 3;
const STORM: u8 = 4;
const STORM_EYE: u8 = 5;

/// The hue and chroma of the belts and of the zones, and the hue of the storms.
const SCHEMES: [([f32; 2], [f32; 2], f32); 7] = [
    ([42.0, 0.12], [78.0, 0.06], 28.0),
    ([66.0, 0.11], [92.0, 0.08], 40.0),
    ([260.0, 0.15], [215.0, 0.09], 285.0),
    ([205.0, 0.09], [165.0, 0.08], 250.0),
    ([310.0, 0.13], [10.0, 0.07], 355.0),
    ([12.0, 0.14], [62.0, 0.09], 340.0),
    ([245.0, 0.07], [75.0, 0.06], 45.0),
];

/// The design, and the zones' ramp for rings to share.
pub(super) fn giant(studio: &Studio<'_>) -> (Design, [Rgba; 7]) {
    let mut dice = studio.dice("climate");
    let (belt, zone, storm) = dice.pick(SCHEMES);
    let turn = dice.within(10.0);
    let (belt, zone, storm) = match studio.brief.color {
        Some(color) => (color, color.shade(1.6), color.turned(-35.0)),
        None => (
            oklch(0.6, belt[1], belt[0] + turn),
            oklch(0.83, zone[1], zone[0] + turn),
            oklch(0.58, 0.16, storm),
        ),
    };
    let palette = studio.brief.palette;
    let belts = palette.shades(belt, [-4.4, -3.0, -1.8, -0.85, 0.0, 0.7, 1.4]);
    let zones = palette
        .fit([-6.0, -4.2, -2.6, -1.6, -0.7, 0.0, 0.9].map(|step| zone.shade(step)), &[&belts]);
    let storms = palette.fit([-1.8, -0.9, 0.0, 0.9].map(|step| storm.shade(step)), &[&zones]);
    let materials = vec![
        [belts[0], belts[1], belts[2], belts[3], belts[4]],
        [belts[0], belts[2], belts[3], belts[4], belts[5]],
        [belts[1], belts[2], belts[4], belts[5], belts[6]],
        [belts[1], zones[2], zones[4], zones[5], zones[6]],
        [belts[0], storms[0], storms[1], storms[2], storms[2]],
        [belts[1], storms[1], storms[2], storms[3], storms[3]],
    ];

    let bands = bands(studio);
    let eddies =
        studio.noise("eddies", studio.coarse(3.2, 9.0), 6.5).squeezed([1.0, 2.2, 1.0]).warped(0.55);
    let unrest = studio.noise("unrest", 1.0, 20.0).squeezed([0.6, 3.5, 0.6]);
    let shear = dice.between(0.09, 0.15);
    let whirl = |number: u32| {
        let reach = if number == 0 { dice.between(0.2, 0.28) } else { dice.between(0.09, 0.15) };
        let longitude = number as f32 * 0.382 + dice.between(-0.07, 0.03);
        let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
        let centre = place_at(
            longitude,
            if number == 0 { dice.between(-0.1, 0.45) } else { side * dice.between(0.3, 0.65) },
        );
        (reach * studio.radius > 4.5).then(|| Storm::new(centre, [1.7 * reach, reach], &mut dice))
    };
    let whirls: Vec<Storm> = (0..5).filter_map(whirl).collect();
    let blur = 0.3 / studio.radius;

    let ground = move |points: &Points| {
        let mut wound = points.clone();
        whirls.iter().for_each(|whirl| whirl.wind(&mut wound));
        let (eddies, unrest) = (wound.read(&eddies), points.read(&unrest));
        let texel = |(at, place): (usize, [f32; 3])| {
            let of = |material: u8| Texel::new(material, eddies[at]);
            let band = |height: f32| {
                bands[(((height + 1.0) * 0.5 * LATITUDES as f32) as usize).min(LATITUDES - 1)]
            };
            let height = wound.y[at] + eddies[at] * shear * (1.0 + 2.2 * unrest[at]).max(0.15);
            let storm = whirls
                .iter()
                .map(|whirl| whirl.nearness(place) + 0.1 * eddies[at])
                .fold(1.0, f32::min);
            match storm {
                ..0.035 => of(STORM_EYE),
                ..0.17 => of(STORM),
                ..0.26 => of(PALEST),
                _ => of(band(height - blur)).mixed(band(height + blur)),
            }
        };
        points.iter().enumerate().map(texel).collect()
    };
    let clouds =
        Clouds::new(studio, &Weather { cover: 0.0, streak: 4.0, storms: 0 }, run(zones, 2));
    (
        Design {
            ground: Box::new(ground),
            materials,
            glossy: 0,
            clouds,
            air: Some([belts[1], belts[3], zones[6]]),
        },
        zones,
    )
}

/// The material at each latitude: dark and pale by turns, darkening toward the poles.
fn bands(studio: &Studio<'_>) -> Vec<u8> {
    let mut dice = studio.dice("bands");
    let thinnest = (1.6 / studio.radius).max(0.018);
    let mut bands = Vec::with_capacity(LATITUDES);
    let mut is_belt = dice.chance(0.5);
    while bands.len() < LATITUDES {
        let is_polar = (bands.len() as f32 / LATITUDES as f32 - 0.46).abs() > 0.4;
        let stripes: &[(u8, f32)] = match (is_belt, is_polar, dice.chance(0.5)) {
            (true, _, true) => &[(1, 0.05), (0, 0.08), (1, 0.05)],
            (true, _, false) => &[(1, 0.1), (0, 0.03)],
            (false, true, _) => &[(2, 0.06)],
            (false, false, true) => &[(2, 0.04), (PALEST, 0.13), (2, 0.04)],
            (false, false, false) => &[(PALEST, 0.08), (2, 0.03), (PALEST, 0.06)],
        };
        for &(material, width) in stripes {
            let width = (width * dice.between(0.6, 1.5)).max(thinnest);
            bands.resize(bands.len() + (width * 0.5 * LATITUDES as f32) as usize, material);
        }
        is_belt = !is_belt;
    }
    bands
}
