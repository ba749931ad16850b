//! Stars, asteroids, black holes and galaxies.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::PlanetType::{Asteroid, BlackHole, Galaxy, Star};
use seedkiln_textures::{Color, Planet, PlanetType, Texture};

use crate::support::{assert_in_palette, luma, palettes, pixels, seeds, visible_colors};

const BODIES: [PlanetType; 4] = [Star, Asteroid, BlackHole, Galaxy];

fn still(planet: &Planet, seed: Seed) -> Texture {
    planet.render(seed).unwrap().into_texture()
}

fn turn(planet: &Planet, count: u32, seed: Seed) -> Vec<Texture> {
    let sheet = planet.clone().frames(count).render(seed).unwrap();
    (0..count as usize).map(|at| sheet.frame(at).unwrap()).collect()
}

/// Visible pixels, with their places from the middle.
fn visible(picture: &Texture) -> impl Iterator<Item = ([f64; 2], [u8; 4])> {
    let size = picture.width() as usize;
    let place =
        move |at: usize| [at % size, at / size].map(|at| at as f64 + 0.5 - size as f64 / 2.0);
    let placed = pixels(picture).iter().enumerate().map(move |(at, &pixel)| (place(at), pixel));
    placed.filter(|(_, pixel)| pixel[3] > 0)
}

fn mean_luma(picture: &Texture, is_counted: impl Fn(f64, f64) -> bool) -> f64 {
    let counted = visible(picture).filter(|([x, y], _)| is_counted(*x, *y));
    let lumas: Vec<f64> = counted.map(|(_, pixel)| luma(pixel)).collect();
    lumas.iter().sum::<f64>() / lumas.len() as f64
}

fn change(from: &Texture, to: &Texture) -> f64 {
    let steps = pixels(from).iter().zip(pixels(to)).map(|(&a, &b)| (luma(a) - luma(b)).abs());
    steps.sum::<f64>() / pixels(from).len() as f64
}

#[test]
fn each_fills_its_square_and_is_never_cropped() {
    for kind in BODIES {
        for (number, seed) in seeds(24).enumerate() {
            let size = [16, 33, 64][number % 3];
            let planet = Planet::new(kind).size(size).tilt(15.0 * number as f64 - 180.0);
            let (frames, half) = (turn(&planet, 8, seed), f64::from(size) / 2.0);
            let places = frames.iter().flat_map(visible);
            let reach = places.map(|([x, y], _)| x.abs().max(y.abs())).fold(0.0, f64::max);
            assert!((0.65 * half..half - 1.0).contains(&reach), "{kind} {number}: {reach}");
            let colors: BTreeSet<_> = frames.iter().flat_map(visible_colors).collect();
            assert!((4..=24).contains(&colors.len()), "{kind} {number}: {}", colors.len());
            assert!(colors.iter().all(|color| color[3] == 255));
        }
    }
}

#[test]
fn a_turn_has_small_even_steps_and_joins() {
    for (kind, seed) in BODIES.into_iter().flat_map(|kind| seeds(4).map(move |seed| (kind, seed))) {
        let frames = turn(&Planet::new(kind).size(64), 48, seed);
        let step = |by: usize, at: usize| change(&frames[at], &frames[(at + by) % 48]);
        let mean = |by: usize| (0..48).map(|at| step(by, at)).sum::<f64>() / 48.0;
        let (near, far) = (mean(1), mean(9));
        assert!(near < 0.7 * far, "{kind}: {near} beside {far}");
        assert!((0..48).all(|at| step(1, at) < 1.7 * near), "{kind} jumps");

        let surface = Planet::new(kind).size(64).surface(seed).unwrap();
        let mut last = vec![0; 64 * 64 * 4];
        surface.draw(0.999_999, surface.light(), &mut last).unwrap();
        let moved = last.chunks(4).zip(frames[0].rgba().chunks(4)).filter(|(a, b)| a != b).count();
        assert!(moved <= 4, "{kind}: {moved} pixels differ across the join");
    }
}

#[test]
fn drawing_does_not_allocate_at_any_size() {
    for (kind, size) in
        BODIES.into_iter().flat_map(|kind| [8, 9, 96, 1024].map(|size| (kind, size)))
    {
        let surface = Planet::new(kind).size(size).surface(Seed::from(3)).unwrap();
        let mut rgba = vec![0; (4 * size * size) as usize];
        let made = allocation_counter::measure(|| surface.draw(0.3, [0.0; 3], &mut rgba).unwrap());
        assert_eq!(made.count_total, 0, "{kind}");
        assert!(rgba.chunks(4).filter(|pixel| pixel[3] > 0).count() as u32 > size * size / 6);
        assert!(surface.bytes() < 32 << 20);
    }
}

#[test]
fn palettes_hold_and_keep_some_shading() {
    for kind in BODIES {
        for (palette, seed) in (0..3).flat_map(|_| palettes()).zip(seeds(21)) {
            let picture = still(&Planet::new(kind).size(40).palette(palette.clone()), seed);
            assert_in_palette(&picture, &palette);
            assert!(visible_colors(&picture).len() >= 3, "{kind} in {palette}");
        }
    }
}

#[test]
fn color_tilt_and_seed_each_show() {
    for kind in BODIES {
        let (planet, seed) = (Planet::new(kind).size(48), Seed::from(5));
        for (hue, strongest) in [(0.0, 0), (125.0, 1), (230.0, 2)] {
            let picture = still(&planet.clone().color(Color::hsl(hue, 70.0, 50.0)), seed);
            let total = |at: &usize| visible(&picture).map(|(_, p)| u32::from(p[*at])).sum::<u32>();
            assert_eq!((0..3).max_by_key(total), Some(strongest), "{kind} at hue {hue}");
        }
        // Half a turn of tilt stands it on its head; only the dither stays where it was.
        let [upright, inverted] =
            [0.0, 180.0].map(|tilt| still(&planet.clone().tilt(tilt).night(0.0), seed));
        let pairs = pixels(&upright).iter().zip(pixels(&inverted).iter().rev());
        let apart = pairs.map(|(&a, &b)| (luma(a) - luma(b)).abs()).sum::<f64>() / (48.0 * 48.0);
        assert!(apart < 0.5 * change(&upright, &inverted), "{kind}");

        let alike = planet.tilt(0.0).color(Color::rgb(200, 120, 60));
        let forms: Vec<Texture> = seeds(8).map(|seed| still(&alike, seed)).collect();
        assert!(forms.windows(2).all(|pair| change(&pair[0], &pair[1]) > 3.0), "{kind}");
    }
}

#[test]
fn stars_are_bright_with_dark_limbs_and_mostly_warm() {
    let mut blue = 0;
    for seed in seeds(50) {
        let picture = still(&Planet::new(Star).size(48), seed);
        let ring =
            |from, to| mean_luma(&picture, |x, y| (from..to).contains(&(x * x + y * y).sqrt()));
        let [middle, limb, corona] = [ring(0.0, 8.0), ring(14.0, 16.0), ring(18.0, 24.0)];
        assert!(middle > 150.0 && middle > limb + 20.0 && limb > corona + 20.0, "{middle} {limb}");
        let [red_part, _, blue_part, _] = picture.pixel(24, 10).unwrap();
        blue += u32::from(blue_part > red_part);
    }
    assert!((2..=15).contains(&blue), "{blue}");
}

/// How many separate patches of visible, or of clear, pixels there are.
fn patches(picture: &Texture, is_visible: bool) -> usize {
    let size = picture.width() as usize;
    let mut left: BTreeSet<usize> =
        (0..size * size).filter(|&at| (pixels(picture)[at][3] > 0) == is_visible).collect();
    let mut count = 0;
    while let Some(start) = left.pop_first() {
        let mut open = vec![start];
        while let Some(at) = open.pop() {
            let near = [1, size - 1, size, size + 1].map(|by| [at + by, at.wrapping_sub(by)]);
            open.extend(near.into_iter().flatten().filter(|at| left.remove(at)));
        }
        count += 1;
    }
    count
}

#[test]
fn asteroids_stay_one_solid_piece_as_their_outline_changes() {
    for (seed, size) in seeds(30).zip([16, 31, 64].into_iter().cycle()) {
        let frames = turn(&Planet::new(Asteroid).size(size), 12, seed);
        assert!(frames.iter().all(|frame| patches(frame, true) == 1 && patches(frame, false) == 1));
        // A flat shape that only spun would keep its area.
        let areas: BTreeSet<usize> = frames.iter().map(|frame| visible(frame).count()).collect();
        assert!(areas.last().unwrap() * 100 > areas.first().unwrap() * 102, "{areas:?}");
    }
}

#[test]
fn asteroids_face_the_light_and_their_normals_point_outward() {
    for seed in seeds(12) {
        let rock = Planet::new(Asteroid).size(48).night(0.5).normal_map(true);
        for (light, toward) in [(0.0, 1.0), (180.0, -1.0)] {
            let picture = still(&rock.clone().light(light), seed);
            let side = |sign: f64| mean_luma(&picture, |x, _| x * sign > 0.0);
            assert!(side(toward) > side(-toward) + 25.0);
        }
        let sheet = rock.render(seed).unwrap();
        let normals = sheet.part("normal").unwrap();
        let is_outward = |([x, y], [r, g, ..]): &([f64; 2], [u8; 4])| {
            x * (f64::from(*r) - 127.5) - y * (f64::from(*g) - 127.5) > 0.0
        };
        assert!(visible(normals).filter(is_outward).count() * 4 > visible(normals).count() * 3);
    }
}

#[test]
fn black_holes_have_a_shadow_with_gas_over_and_under_it_and_a_brighter_side() {
    for seed in seeds(20) {
        let planet = Planet::new(BlackHole).tilt(0.0);
        let (picture, radius) =
            (still(&planet, seed), f64::from(planet.surface(seed).unwrap().radius()));
        let between = |from: f64, to: f64| {
            mean_luma(&picture, |x, y| x.abs() < 4.0 && (from..to).contains(&(y / radius)))
        };
        assert!(between(-0.8, 0.0) < 5.0);
        assert!(between(-1.7, -1.3) > 100.0 && between(1.2, 1.5) > 70.0);
        let side = |sign: f64| mean_luma(&picture, |x, _| x * sign > radius);
        assert!((side(1.0) - side(-1.0)).abs() > 20.0);
    }
}

#[test]
fn galaxies_have_a_bright_core_and_two_to_four_arms() {
    let count_arms = |seed: Seed| {
        let frames = turn(&Planet::new(Galaxy).size(64).tilt(0.0), 48, seed);
        assert!(mean_luma(&frames[0], |x, y| x * x + y * y < 6.0) > 220.0);
        // The arms sweep past a fixed pixel: count them by the strongest harmonic.
        let strength = |arms: &u32| {
            let wave = |shift: f64| {
                let term = |(at, frame): (usize, &Texture)| {
                    let angle =
                        (f64::from(*arms) * at as f64 / 48.0 + shift) * std::f64::consts::TAU;
                    luma(frame.pixel(50, 32).unwrap()) * libm::cos(angle)
                };
                frames.iter().enumerate().map(term).sum::<f64>()
            };
            libm::hypot(wave(0.0), wave(0.25)) as u32
        };
        (1..9).max_by_key(strength).unwrap()
    };
    assert_eq!(seeds(24).map(count_arms).collect::<BTreeSet<_>>(), [2, 3, 4].into());
}
