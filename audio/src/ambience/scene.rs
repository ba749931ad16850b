//! What each ambience is made of. A pair of numbers is a value at an intensity of 0, and at 1.

use seedkiln_core::Seed;

use super::{AmbienceType, places};
use crate::{Layer, SfxType, Timbre};

/// Different clips made for each kind of grain.
const CLIPS: u64 = 12;

pub(super) struct Scene {
    pub(super) channels: u16,
    /// At an intensity of one half.
    pub(super) lufs: f64,
    pub(super) beds: Vec<Bed>,
    pub(super) grains: Vec<Grains>,
}

/// A band of noise that sways.
#[derive(Clone, Copy)]
pub(super) struct Bed {
    pub(super) hz: [f64; 2],
    pub(super) q: f64,
    /// In decibels of RMS.
    pub(super) level: [f64; 2],
    pub(super) sway: Sway,
}

#[derive(Clone, Copy)]
pub(super) struct Sway {
    /// Beds with the same `curve` and `hz` rise and fall together, as in one gust.
    pub(super) curve: u64,
    pub(super) hz: f64,
    pub(super) decibels: f64,
    pub(super) octaves: f64,
}

/// Short sounds, scattered or in a rhythm.
pub(super) struct Grains {
    pub(super) clips: Vec<Vec<Layer>>,
    /// Of single grains, or of whole rounds of a rhythm.
    pub(super) per_second: [f64; 2],
    /// In decibels of peak, for the loudest.
    pub(super) level: [f64; 2],
    /// How many decibels quieter one may be.
    pub(super) unevenness: f64,
    /// Each beat's place in the round and its gain. Empty for grains that fall at random.
    pub(super) rhythm: Vec<([f64; 2], f64)>,
}

pub(super) fn bed(
    hz: [f64; 2],
    q: f64,
    level: [f64; 2],
    (curve, sway_hz, decibels, octaves): (u64, f64, f64, f64),
) -> Bed {
    Bed { hz, q, level, sway: Sway { curve, hz: sway_hz, decibels, octaves } }
}

/// `clip` is given a number from 0 to 1 that differs for each.
pub(super) fn scattered(
    per_second: [f64; 2],
    level: [f64; 2],
    unevenness: f64,
    clip: impl Fn(f64) -> Vec<Layer>,
) -> Grains {
    let clips = (0..CLIPS).map(|at| clip(at as f64 / (CLIPS - 1) as f64)).collect();
    Grains { clips, per_second, level, unevenness, rhythm: Vec::new() }
}

pub(super) fn tick(low: f64, high: f64, decay: f64) -> Layer {
    Layer::new(Timbre::Noise).highpass(low).lowpass(high).attack(0.000_2).decay(decay)
}

/// A bubble rings for a set number of cycles, and its pitch rises as it does.
pub(super) fn bubble(hz: f64) -> Vec<Layer> {
    vec![Layer::new(Timbre::Sine).hz([hz, 1.55 * hz]).attack(1.5 / hz).decay(0.008 + 32.0 / hz)]
}

/// `size` scales every pitch.
pub(super) fn rain(size: f64) -> (Vec<Bed>, Vec<Grains>) {
    let up = |hz: f64, octaves: f64| size * hz * libm::exp2(octaves);
    let beds = vec![
        bed([5200.0, 4200.0], 0.5, [-44.0, -28.0], (0, 0.17, 2.0, 0.1)),
        // The far drops merge into a steady wash, without which the near ones are a fire's crackle.
        bed([1300.0, 1100.0], 0.35, [-36.0, -23.0], (0, 0.17, 1.5, 0.1)),
        bed([420.0, 320.0], 0.5, [-45.0, -31.0], (1, 0.11, 2.0, 0.1)),
    ];
    let grains = vec![
        scattered([40.0, 600.0], [-13.0, -7.0], 22.0, |x| {
            vec![tick(up(1300.0, 1.8 * x), up(4200.0, 1.5 * x), 0.007)]
        }),
        scattered([6.0, 45.0], [-13.0, -7.0], 16.0, |x| {
            vec![tick(up(350.0, x), up(1300.0, 1.5 * x), 0.02).resonance(0.35)]
        }),
        scattered([1.5, 9.0], [-20.0, -15.0], 14.0, |x| bubble(up(1300.0, 1.6 * x))),
    ];
    (beds, grains)
}

impl Scene {
    pub(super) fn of(kind: AmbienceType, seed: Seed) -> Self {
        let mut random = seed.random();
        // The seed sets the size of the place, and so every pitch in it, and how restless it is.
        let (size, pace) = (libm::exp2(random.between(-0.35, 0.35)), random.between(0.8, 1.25));
        let up = |hz: f64, octaves: f64| size * hz * libm::exp2(octaves);
        let (channels, lufs, beds, grains) = match kind {
            AmbienceType::Wind => {
                let gust = |decibels: f64, octaves: f64| (0, 0.24, decibels, octaves);
                let beds = vec![
                    bed([70.0, 120.0], 0.6, [-39.0, -29.0], (1, 0.9, 5.0, 0.2)),
                    bed([260.0, 560.0], 1.5, [-28.0, -19.0], gust(9.0, 0.8)),
                    bed([520.0, 1050.0], 11.0, [-39.0, -22.0], gust(12.0, 0.6)),
                    bed([830.0, 1700.0], 16.0, [-47.0, -27.0], (2, 0.33, 11.0, 0.35)),
                    bed([1800.0, 3400.0], 0.6, [-54.0, -37.0], gust(12.0, 0.4)),
                ];
                (2, -26.0, beds, Vec::new())
            }
            AmbienceType::Rain => {
                let (beds, grains) = rain(size);
                (2, -27.0, beds, grains)
            }
            AmbienceType::Fire => {
                let beds = vec![
                    bed([70.0, 95.0], 0.7, [-35.0, -24.0], (0, 2.6, 5.0, 0.3)),
                    bed([240.0, 420.0], 0.7, [-59.0, -43.0], (0, 2.6, 7.0, 0.6)),
                    bed([4200.0, 3400.0], 0.6, [-58.0, -50.0], (1, 5.0, 8.0, 0.3)),
                ];
                let snap = |x: f64| {
                    let splinters = tick(up(1500.0, x), 9000.0, 0.005)
                        .hits(2 + (5.0 * x) as u32)
                        .every(0.011)
                        .scatter(1.0);
                    vec![
                        tick(up(900.0, x), up(2600.0, 1.5 * x), 0.014).resonance(0.3),
                        splinters.last_gain(0.3).gain(0.7),
                    ]
                };
                let grains = vec![
                    scattered([9.0, 36.0], [-11.0, -5.0], 26.0, |x| {
                        vec![tick(up(1400.0, 2.0 * x), 12_000.0, 0.004)]
                    }),
                    scattered([0.9, 5.0], [-8.0, -4.0], 12.0, snap),
                ];
                (2, -29.0, beds, grains)
            }
            AmbienceType::Water => {
                let beds = vec![
                    bed([900.0, 700.0], 0.7, [-54.0, -31.0], (0, 3.1, 3.0, 0.3)),
                    bed([3000.0, 2800.0], 0.6, [-57.0, -36.0], (1, 4.3, 3.0, 0.2)),
                    bed([220.0, 170.0], 0.7, [-56.0, -36.0], (2, 0.8, 4.0, 0.3)),
                ];
                let grains = vec![
                    scattered([4.0, 26.0], [-18.0, -13.0], 15.0, |x| bubble(up(290.0, 1.2 * x))),
                    scattered([26.0, 150.0], [-17.0, -13.0], 18.0, |x| bubble(up(660.0, 1.3 * x))),
                    scattered([36.0, 260.0], [-23.0, -18.0], 18.0, |x| bubble(up(1600.0, 1.5 * x))),
                ];
                (2, -27.0, beds, grains)
            }
            AmbienceType::Space => {
                let glassy = |curve: u64, hz: f64, level: f64| {
                    bed(
                        [hz; 2],
                        hz / 5.0,
                        [level - 8.0, level + 7.0],
                        (curve, 0.09 + 0.02 * curve as f64, 12.0, 0.012),
                    )
                };
                let beds = vec![
                    bed([52.0, 66.0], 1.2, [-25.0, -17.0], (0, 0.12, 3.0, 0.15)),
                    bed([110.0; 2], 22.0, [-31.0, -21.0], (1, 0.15, 4.0, 0.0)),
                    bed([300.0, 620.0], 1.8, [-43.0, -29.0], (2, 0.08, 6.0, 0.9)),
                    glassy(3, 330.0, -33.0),
                    glassy(4, 495.0, -36.0),
                    glassy(5, 742.0, -40.0),
                    glassy(6, 1320.0, -46.0),
                ];
                (2, -28.0, beds, Vec::new())
            }
            AmbienceType::Engine => {
                let beds = vec![
                    bed([90.0, 190.0], 0.7, [-38.0, -26.0], (0, 3.0, 1.5, 0.1)),
                    bed([700.0, 1900.0], 0.6, [-52.0, -32.0], (0, 3.0, 1.0, 0.05)),
                    bed([800.0, 3100.0], 40.0, [-54.0, -33.0], (1, 0.5, 2.0, 0.01)),
                ];
                // Each firing rings the exhaust at the same pitches, however fast they come.
                let firing = |x: f64| {
                    vec![
                        Layer::new(Timbre::Skin).hz(up(92.0, 0.04 * x)).attack(0.002).decay(0.05),
                        Layer::new(Timbre::Wood).hz(up(310.0, 0.04 * x)).decay(0.022).gain(0.45),
                        tick(250.0, up(1700.0, 0.5 * x), 0.016).gain(0.45),
                    ]
                };
                let lope = random.between(0.01, 0.05);
                let rhythm = vec![
                    ([0.0; 2], 1.0),
                    ([0.25 + lope, 0.255], 0.7),
                    ([0.5; 2], 0.88),
                    ([0.75 - lope, 0.745], 0.62),
                ];
                (
                    1,
                    -23.0,
                    beds,
                    vec![Grains {
                        rhythm,
                        ..scattered([6.0 * pace, 30.0 * pace], [-11.0, -9.0], 2.5, firing)
                    }],
                )
            }
            AmbienceType::Gallop => {
                let beds = vec![bed([500.0, 900.0], 0.6, [-66.0, -44.0], (0, 1.7, 3.0, 0.3))];
                // A walk is four even beats. In a gallop they bunch, and leave a gap in the air.
                let rhythm = vec![
                    ([0.0; 2], 0.7),
                    ([0.25, 0.15], 0.8),
                    ([0.5, 0.27], 0.75),
                    ([0.75, 0.45], 1.0),
                ];
                let hoof = |x: f64| SfxType::Hoof.layers(None, None, seed.nth(x.to_bits()));
                (
                    1,
                    -27.0,
                    beds,
                    vec![Grains { rhythm, ..scattered([0.9, 2.4], [-14.0, -6.0], 3.0, hoof) }],
                )
            }
            AmbienceType::Forest => places::forest(size, seed),
            AmbienceType::Night => places::night(size, pace),
            AmbienceType::Cave => places::cave(size),
            AmbienceType::Ocean => places::ocean(size),
            AmbienceType::Storm => places::storm(size),
            AmbienceType::City => places::city(size),
            AmbienceType::Crowd => places::crowd(size, seed),
            AmbienceType::Room => places::room(size),
            AmbienceType::Dungeon => places::dungeon(size),
            AmbienceType::Underwater => places::underwater(size),
        };
        let fitted = |bed: Bed| Bed {
            hz: bed.hz.map(|hz| hz * size),
            sway: Sway { hz: bed.sway.hz * pace, ..bed.sway },
            ..bed
        };
        Self { channels, lufs, beds: beds.into_iter().map(fitted).collect(), grains }
    }
}
