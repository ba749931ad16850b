//! Worlds whose crust is broken into plates: ice and lava.

use super::clouds::{Clouds, Weather};
use super::craters::Craters;
use super::design::{Design, Studio, Texel};
use super::dry::run;
use super::points::{Levels, Points};
use crate::{NoiseField, NoiseType};

/// The distance to a crack, about in radii.
struct Cracks {
    field: NoiseField,
    frequency: f32,
}

impl Cracks {
    fn new(studio: &Studio<'_>, concern: &str, frequency: f32, warp: f32) -> Self {
        let seed = studio.brief.seed.child(concern);
        Self {
            field: NoiseField::new(NoiseType::Cracks, seed, frequency, 1).warped(warp),
            frequency,
        }
    }

    /// `jitter` roughens the lines.
    fn read(&self, points: &Points, jitter: &[f32]) -> Vec<f32> {
        let mut points = points.clone();
        jitter
            .iter()
            .enumerate()
            .for_each(|(at, &jitter)| points.shift(at, [0.6, 0.6, -0.5], 0.06 * jitter));
        points.read(&self.field).iter().map(|level| (level + 1.0) * 0.3 / self.frequency).collect()
    }
}

pub(super) fn ice(studio: &Studio<'_>) -> Design {
    const ICE: [[f32; 3]; 7] = [
        [0.27, 0.06, 282.0],
        [0.35, 0.075, 279.0],
        [0.51, 0.09, 272.0],
        [0.67, 0.09, 255.0],
        [0.8, 0.07, 232.0],
        [0.93, 0.03, 215.0],
        [0.99, 0.008, 190.0],
    ];
    const MELT: [[f32; 3]; 5] = [
        [0.24, 0.06, 275.0],
        [0.31, 0.08, 262.0],
        [0.43, 0.1, 246.0],
        [0.55, 0.11, 230.0],
        [0.7, 0.115, 208.0],
    ];
    const WATER: u8 = 0;
    const CREVASSE: u8 = 1;
    const SHEET: u8 = 2;
    const SNOW: u8 = 3;

    let mut dice = studio.dice("climate");
    let turn = dice.between(-24.0, 22.0);
    let ice = studio.main_ramp(ICE, 5, turn);
    let melt = studio.ramp(MELT, turn.min(5.0), &[&ice]);
    let heights = studio.noise("height", dice.between(1.4, 1.9), 5.0).warped(0.2);
    let hills = studio.noise("hills", studio.coarse(4.0, 8.0), 6.0);
    let cracks = Cracks::new(studio, "cracks", studio.coarse(dice.between(1.7, 2.3), 9.0), 0.1);
    let floes = Cracks::new(studio, "floes", studio.coarse(9.0, 8.0), 0.0);
    // The sea stays open longest at the equator.
    let height_of = move |points: &Points| -> Vec<f32> {
        points
            .read(&heights)
            .iter()
            .zip(&points.y)
            .map(|(height, y)| height + 0.3 * y * y)
            .collect()
    };
    let land = studio.brief.land.unwrap_or(0.84);
    let levels = Levels::of(height_of(&Points::survey()));
    let [shore, pack, snow] = [1.0, 0.9, 0.7].map(|part| levels.below(1.0 - land * part));
    let (pixel, craters) = (1.0 / studio.radius, Craters::new(studio, 10, 0.11));
    let line = (0.7 * pixel).max(0.006);

    let ground = move |points: &Points| {
        let (heights, (hills, slopes)) = (height_of(points), points.read_sloped(&hills));
        let (cracks, floes) = (cracks.read(points, &hills), floes.read(points, &[]));
        let texel = |at: usize| {
            let height = heights[at];
            let of = |material: u8| Texel::new(material, hills[at] + height);

            if height < shore {
                of(WATER)
            } else if height < pack && floes[at] < line || cracks[at] < line && height < snow + 0.2
            {
                of(CREVASSE)
            } else if height < snow {
                of(SHEET).mixed(if height > snow - pixel { SNOW } else { SHEET })
            } else {
                of(SNOW).sloped(slopes[at], 0.22)
            }
        };
        let mut ground: Vec<Texel> = (0..points.len()).map(texel).collect();
        craters.dig(
            points,
            &mut ground,
            |material| if material == SNOW { SHEET } else { material },
        );
        ground
    };
    Design {
        ground: Box::new(ground),
        materials: vec![
            melt,
            [ice[0], melt[1], melt[2], ice[3], ice[3]],
            run(ice, 1),
            [ice[1], ice[3], ice[4], ice[5], ice[6]],
        ],
        glossy: 1,
        clouds: Clouds::new(studio, &Weather { cover: 0.0, streak: 3.2, storms: 0 }, run(ice, 2)),
        air: Some([melt[1], ice[3], ice[6]]),
    }
}

pub(super) fn lava(studio: &Studio<'_>) -> Design {
    const CRUST: [[f32; 3]; 6] = [
        [0.21, 0.035, 300.0],
        [0.25, 0.035, 312.0],
        [0.3, 0.04, 326.0],
        [0.38, 0.04, 342.0],
        [0.47, 0.045, 0.0],
        [0.56, 0.05, 22.0],
    ];
    const FIRE: [[f32; 3]; 6] = [
        [0.28, 0.085, 358.0],
        [0.4, 0.14, 16.0],
        [0.56, 0.2, 29.0],
        [0.7, 0.19, 48.0],
        [0.84, 0.165, 80.0],
        [0.95, 0.12, 102.0],
    ];
    const HOTTEST: u8 = 0;
    const SCORCHED: u8 = 3;
    const BASALT: u8 = 4;
    const ASH: u8 = 5;

    let mut dice = studio.dice("climate");
    let fire = studio.main_ramp(FIRE, 3, dice.between(-12.0, 8.0));
    let crust = studio.ramp(CRUST, dice.between(-50.0, 25.0), &[&fire]);
    let heights = studio.noise("height", dice.between(1.3, 1.8), 5.0).warped(0.4);
    let hills = studio.noise("hills", studio.coarse(4.5, 7.0), 5.0);
    let cracks = Cracks::new(studio, "cracks", studio.coarse(dice.between(2.2, 3.2), 7.0), 0.2);
    // Cracks widen into seas where the ground is low, and close where it is high.
    let cold_of = move |points: &Points, hills: &[f32]| -> Vec<f32> {
        let cold = |(crack, height): (&f32, f32)| {
            crack.min(0.11) + if height < -0.15 { 0.42 * height + 0.048 } else { 0.1 * height }
        };
        cracks.read(points, hills).iter().zip(points.read(&heights)).map(cold).collect()
    };
    let (molten, survey) = (1.0 - studio.brief.land.unwrap_or(0.78), Points::survey());
    let levels = Levels::of(cold_of(&survey, &survey.read(&hills)));
    let heat = [0.16, 0.55, 1.0].map(|part| levels.below(molten * part));
    let glow = heat[2] + (0.9 / studio.radius).clamp(0.012, 0.02);

    let ground = move |points: &Points| {
        let (hills, slopes) = points.read_sloped(&hills);
        let colds = cold_of(points, &hills);
        let texel = |at: usize| {
            let (cold, of) = (colds[at], |material: u8| Texel::new(material, 1.4 * hills[at]));
            match heat.iter().position(|&level| cold < level) {
                // Skins of cooler rock drift on the seas.
                Some(0) if hills[at].abs() < 0.05 => of(HOTTEST + 1),
                Some(step) => of(HOTTEST + step as u8),
                None if cold < glow => of(SCORCHED),
                None if cold < glow + 0.012 => of(SCORCHED).mixed(BASALT),
                None => of(if cold > 0.085 { ASH } else { BASALT }).sloped(slopes[at], 0.24),
            }
        };
        (0..points.len()).map(texel).collect()
    };
    let materials = vec![
        [fire[4], fire[4], fire[4], fire[4], fire[5]],
        [fire[3], fire[3], fire[3], fire[3], fire[4]],
        [fire[2], fire[2], fire[2], fire[2], fire[3]],
        [fire[0], fire[0], fire[1], fire[1], fire[1]],
        run(crust, 0),
        [crust[0], crust[1], crust[3], crust[4], crust[5]],
    ];
    let clouds =
        Clouds::new(studio, &Weather { cover: 0.0, streak: 2.4, storms: 0 }, run(crust, 1));
    Design {
        ground: Box::new(ground),
        materials,
        glossy: 3,
        clouds,
        air: Some([fire[0], fire[1], fire[3]]),
    }
}
