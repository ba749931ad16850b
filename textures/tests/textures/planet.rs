//! Planets: what holds for every type, and for round worlds.

use seedkiln_core::{Cache, Seed};
use seedkiln_textures::{Color, Planet, PlanetType, Texture};

use crate::support::{assert_in_palette, luma, palettes, pixels, seeds, visible_colors};
use PlanetType::*;

const WORLDS: [PlanetType; 9] = [Terran, Ocean, Desert, Barren, Ice, Lava, Toxic, Gas, Ringed];
const SEED: Seed = Seed::from_bits(7);

fn still(planet: Planet, seed: Seed) -> Texture {
    planet.render(seed).unwrap().into_texture()
}

fn changed(a: &Texture, b: &Texture) -> f64 {
    let pairs = pixels(a).iter().zip(pixels(b)).filter(|(a, b)| a[3] > 0 || b[3] > 0);
    pairs.clone().filter(|(a, b)| a != b).count() as f64 / pairs.count() as f64
}

fn mean_luma(picture: &Texture, is_inside: impl Fn(u32, u32) -> bool) -> f64 {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let seen = places.filter(|&(x, y)| is_inside(x, y)).filter_map(|(x, y)| picture.pixel(x, y));
    let lumas: Vec<f64> = seen.filter(|pixel| pixel[3] > 0).map(luma).collect();
    lumas.iter().sum::<f64>() / lumas.len() as f64
}

#[test]
fn every_type_has_few_solid_colours_at_every_size() {
    for &kind in PlanetType::ALL {
        for (seed, size) in seeds(7).zip([8, 9, 16, 33, 64, 96, 200]) {
            let sheet = Planet::new(kind).size(size).frames(3).render(seed).unwrap();
            let colors = visible_colors(&sheet);
            assert!((2..=24).contains(&colors.len()), "{kind} at {size}: {}", colors.len());
            assert!(colors.iter().all(|color| color[3] == 255));
        }
    }
}

#[test]
fn a_palette_holds_every_pixel_and_the_light_still_shows() {
    for palette in palettes() {
        for (kind, seed) in WORLDS.into_iter().zip(seeds(9)) {
            let picture = still(Planet::new(kind).size(48).palette(palette.clone()), seed);
            assert_in_palette(&picture, &palette);
            let [day, night] =
                [true, false].map(|day| mean_luma(&picture, |x, y| (x + y < 58) == day));
            assert!(kind == Lava || day > night + 20.0, "{kind} in {palette}: {day}, {night}");
        }
    }
}

#[test]
fn worlds_are_drawn_in_patches() {
    for kind in WORLDS {
        let (mut alike, mut all) = (0, 0);
        for seed in seeds(6) {
            let picture =
                still(Planet::new(kind).size(if kind == Ringed { 192 } else { 96 }), seed);
            for pair in pixels(&picture).windows(2).filter(|pair| pair[0][3] > 0) {
                (alike, all) = (alike + u32::from(pair[0] == pair[1]), all + 1);
            }
        }
        assert!(f64::from(alike) / f64::from(all) > 0.55, "{kind}: {alike} of {all}");
    }
}

#[test]
fn land_covers_its_share_for_every_seed() {
    // Nothing else on these worlds has the sea's written colour: more red and blue than green.
    let is_sea = |[r, g, b, _]: [u8; 4]| r.min(b) > g.saturating_add(50);
    for (kind, land) in [(Terran, 0.4), (Terran, 0.7), (Ocean, 0.15), (Terran, 0.0), (Terran, 1.0)]
    {
        for seed in seeds(12) {
            let planet = Planet::new(kind).size(40).land(land).color(Color::rgb(200, 0, 200));
            let sheet = planet.flat_map(true).render(seed).unwrap();
            let map = sheet.part("map").unwrap();
            let (mut sea, mut ice, mut all) = (0.0, 0.0, 0.0);
            for (row, pixels) in pixels(map).chunks(160).enumerate() {
                let area = libm::sin((row as f64 + 0.5) / 80.0 * std::f64::consts::PI);
                sea += area * pixels.iter().filter(|&&pixel| is_sea(pixel)).count() as f64;
                ice += area * pixels.iter().filter(|&&pixel| luma(pixel) > 205.0).count() as f64;
                all += area * 160.0;
            }
            // Ice caps hide some of the sea.
            let shares = sea / all - 0.03..(sea + ice) / all + 0.03;
            assert!(shares.contains(&(1.0 - land)), "{kind} {land}: {shares:?}");
        }
    }
}

#[test]
fn cloud_covers_its_share_for_every_seed() {
    for (seed, cover) in seeds(12).zip([0.2, 0.5, 0.8].into_iter().cycle()) {
        // Over a whole turn, seen from the side, the view favours the equator only a little.
        let planet = Planet::new(Lava).size(64).frames(12).land(0.0).night(0.0).clouds(cover);
        let sheet = planet.render(seed).unwrap();
        let seen = pixels(&sheet).iter().filter(|pixel| pixel[3] > 0);
        let share = seen.clone().filter(|pixel| pixel[0] < 160 && pixel[2] > 55).count() as f64
            / seen.count() as f64;
        assert!((share / 0.88 - cover).abs() < 0.1, "{cover}: {share}");
    }
}

#[test]
fn frames_make_one_even_turn() {
    for kind in WORLDS {
        let sheet = Planet::new(kind).size(48).frames(64).render(SEED).unwrap();
        let frame = |at: usize| sheet.frame(at % 64).unwrap();
        let steps = Vec::from_iter((0..64).map(|at| changed(&frame(at), &frame(at + 1))));
        let largest = steps[..63].iter().copied().fold(0.0, f64::max);
        assert!(steps[63] > 0.02 && steps[63] < 1.1 * largest, "{kind}: {steps:?}");
        assert!(changed(&frame(0), &frame(32)) > 1.2 * steps[0], "{kind}");
    }
}

#[test]
fn a_kept_surface_draws_the_same_frames_without_allocating() {
    for &kind in PlanetType::ALL {
        let planet = Planet::new(kind).size(50);
        let (surface, mut rgba) = (planet.surface(SEED).unwrap(), vec![9; 50 * 50 * 4]);
        let turning = planet.clone().frames(4).render(SEED).unwrap();
        assert_eq!(turning.frame(0).unwrap(), still(planet, SEED), "{kind}");
        for (frame, phase) in [(1, 0.25), (3, -0.25), (0, 2.0), (0, f64::NAN)] {
            let used = allocation_counter::measure(|| {
                surface.draw(phase, surface.light(), &mut rgba).unwrap()
            });
            assert_eq!(used.count_total, 0, "{kind}");
            assert!(rgba == turning.frame(frame).unwrap().rgba(), "{kind} at {phase}");
        }
        for light in [[0.0; 3], [f32::NAN; 3], [0.0, 0.0, -1.0], [f32::MAX; 3], [0.01, 0.01, 1.0]] {
            surface.draw(0.999_999_99, light, &mut rgba).unwrap();
        }
        assert!(surface.draw(0.0, [1.0; 3], &mut rgba[4..]).is_err());
    }
}

#[test]
fn the_light_and_the_night_go_where_they_are_told() {
    let moon = || Planet::new(Barren).size(64);
    let lit_right = still(moon().light(0.0).night(0.5), SEED);
    assert!(mean_luma(&lit_right, |x, _| x > 40) > mean_luma(&lit_right, |x, _| x < 24) + 60.0);
    let lit_top = still(moon().light(90.0).night(0.5), SEED);
    assert!(mean_luma(&lit_top, |_, y| y < 24) > mean_luma(&lit_top, |_, y| y > 40) + 60.0);
    let lumas =
        [0.0, 0.5, 1.0].map(|night| mean_luma(&still(moon().night(night), SEED), |_, _| true));
    assert!(lumas[0] > lumas[1] + 20.0 && lumas[1] > lumas[2] + 20.0, "{lumas:?}");
}

#[test]
fn cities_and_lava_shine_at_night() {
    let lights = |kind: PlanetType, seed: Seed| {
        let picture = still(Planet::new(kind).night(1.0), seed);
        pixels(&picture).iter().filter(|&&[r, _, b, _]| r > 170 && b < 120).count()
    };
    for seed in seeds(8) {
        assert!(lights(Terran, seed) > 10 && lights(Lava, seed) > 400);
        assert_eq!(lights(Ocean, seed), 0);
    }
}

#[test]
fn a_normal_map_faces_outward_where_the_picture_is() {
    let planet = Planet::new(Gas).size(64).normal_map(true).frames(2);
    let sheet = planet.render(SEED).unwrap();
    let normals = sheet.part("normal").unwrap();
    assert!(pixels(normals).iter().zip(pixels(&sheet)).all(|(a, b)| a[3] == b[3]));
    let at = |x, y| normals.pixel(x, y).unwrap();
    assert!(
        at(32, 32)[2] == 255 && at(58, 32)[0] > 220 && at(32, 5)[1] > 220 && at(32, 58)[1] < 35
    );
    let flipped = planet.flip_green(true).render(SEED).unwrap();
    assert!(flipped.part("normal").unwrap().pixel(32, 5).unwrap()[1] < 35);
}

#[test]
fn slopes_that_face_the_light_are_the_bright_ones() {
    let sheet = Planet::new(Barren)
        .size(200)
        .night(0.02)
        .light(180.0)
        .normal_map(true)
        .render(SEED)
        .unwrap();
    let normals = sheet.part("normal").unwrap();
    let leaning = |way: f64| {
        mean_luma(&sheet, |x, y| {
            let lean =
                f64::from(normals.pixel(x, y).unwrap()[0]) - 128.0 - (f64::from(x) - 99.5) * 1.275;
            x.abs_diff(100).max(y.abs_diff(100)) < 55 && lean * way > 30.0
        })
    };
    assert!(leaning(-1.0) > leaning(1.0) + 30.0);
}

#[test]
fn settings_that_cannot_work_are_named() {
    assert_eq!(Planet::new(Star).flat_map(true).check().unwrap_err().key(), "flat_map");
    assert_eq!(Planet::new(Gas).size(1024).frames(1024).check().unwrap_err().key(), "frames");
    assert_eq!(Planet::new(Barren).clouds(0.5).land(0.5).check().unwrap().len(), 2);
}

#[test]
fn the_cache_tells_palettes_apart() {
    let (cache, moon) = (Cache::new(1 << 20), Planet::new(Barren).size(16));
    for palette in palettes().chain(palettes()) {
        assert_in_palette(
            &cache.get(&moon.clone().palette(palette.clone()), SEED).unwrap(),
            &palette,
        );
    }
    assert_eq!(cache.stats().hits, cache.stats().misses);
}
