use seedkiln_core::Seed;
use seedkiln_textures::{Color, Fact, FieldStar, Sheet, Starfield, Texture};

use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds, visible_colors};

fn layers(sheet: &Sheet) -> Vec<&Texture> {
    (1..).map_while(|number| sheet.part(&format!("layer-{number}"))).collect()
}

fn scrolls(sheet: &Sheet) -> Vec<f64> {
    let scroll = |entry: &Fact| entry.get("scroll").unwrap().number().unwrap();
    sheet.fact("parallax").unwrap().items().iter().map(scroll).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

#[test]
fn the_picture_is_its_layers_stacked_and_nearer_ones_scroll_faster() {
    for count in 2..=8 {
        let sheet =
            Starfield::new().size([97, 64]).layers(count).upscale(2).render(count.into()).unwrap();
        let layers = layers(&sheet);
        assert_eq!((layers.len(), sheet.width()), (count as usize, 194));
        assert!(pixels(layers[0]).iter().all(|pixel| pixel[3] == 255));
        for (at, &pixel) in pixels(&sheet).iter().enumerate() {
            let nearest =
                layers.iter().rev().map(|layer| pixels(layer)[at]).find(|pixel| pixel[3] > 0);
            assert_eq!(Some(pixel), nearest);
        }
        assert!(scrolls(&sheet).is_sorted_by(|far, near| far < near));
        let last = sheet.fact("parallax").unwrap().items().last().unwrap();
        assert_eq!(last.get("image"), Some(&Fact::Part(format!("layer-{count}"))));
    }
}

#[test]
fn the_nebula_changes_no_more_across_an_edge_than_within() {
    for [width, height] in [[96, 64], [75, 101]] {
        let skies: Vec<Sheet> = seeds(40)
            .map(|seed| Starfield::new().size([width, height]).density(0.0).render(seed).unwrap())
            .collect();
        let step = |from: [u32; 2], to: [u32; 2]| {
            let at =
                |sky: &Sheet, [x, y]: [u32; 2]| luma(sky.pixel(x % width, y % height).unwrap());
            mean(skies.iter().map(|sky| (at(sky, from) - at(sky, to)).abs()))
        };
        let across = |x: u32| mean((0..height).map(|y| step([x, y], [x + 1, y])));
        let down = |y: u32| mean((0..width).map(|x| step([x, y], [x, y + 1])));
        let ratios = [
            across(width - 1) / mean((0..width - 1).map(across)),
            down(height - 1) / mean((0..height - 1).map(down)),
        ];
        // Dither that doubled a row at the edge would show as too little change.
        assert!(ratios.iter().all(|ratio| (0.85..1.15).contains(ratio)), "{ratios:?}");
    }
}

#[test]
fn sparkles_wrap_round_the_tile() {
    let (sky, mut wrapped) = (Starfield::new().size([301, 16]).density(4.0), 0);
    for seed in seeds(40) {
        let sheet = sky.render(seed).unwrap();
        for star in sky.endless(seed).unwrap().view([0.0; 2], [301, 16]) {
            let [left, top] = star.position.map(|place| place as i32);
            let is_inside = |x, y| (0..301).contains(&x) && (0..16).contains(&y);
            for ([x, y], _) in star.pixels().filter(|_| is_inside(left, top)) {
                let layer = layers(&sheet)[star.layer as usize - 1];
                let pixel =
                    layer.pixel((left + x).rem_euclid(301) as u32, (top + y).rem_euclid(16) as u32);
                assert_eq!(pixel.unwrap()[3], 255);
                wrapped += u32::from(!is_inside(left + x, top + y));
            }
        }
    }
    assert!(wrapped > 20, "{wrapped}");
}

#[test]
fn every_sky_is_dark_and_has_the_cover_asked_for() {
    for seed in seeds(24) {
        let sky = Starfield::new().size(160).density(0.0);
        let sheet = sky.render(seed).unwrap();
        let lumas = || pixels(&sheet).iter().copied().map(luma);
        assert!(mean(lumas()) < 45.0 && lumas().all(|luma| luma < 125.0));
        assert!((15..=29).contains(&visible_colors(&sheet).len()));
        let space = sky.clone().nebula(0.0).render(seed).unwrap();
        assert_eq!(visible_colors(&space).len(), 1);
        for share in [0.3, 0.7] {
            let sheet = sky.clone().nebula(share).dust(0.0).render(seed).unwrap();
            let cover =
                mean(pixels(&sheet).iter().map(|&pixel| f64::from(pixel != pixels(&space)[0])));
            assert!((cover - share).abs() < 0.1, "{cover} for {share}");
        }
    }
}

#[test]
fn far_stars_are_smaller_dimmer_and_more() {
    let sky = Starfield::new().endless(Seed::from(1)).unwrap();
    let measures = [2, 3, 4].map(|layer| {
        let stars = || sky.view([0.0; 2], 1500).filter(|star| star.layer == layer);
        [
            mean(stars().map(|star| star.size.into())),
            mean(stars().map(|star| luma(star.color))),
            -(stars().count() as f64),
        ]
    });
    assert!(
        measures.is_sorted_by(|far, near| far.iter().zip(near).all(|(far, near)| far < near)),
        "{measures:?}"
    );
}

#[test]
fn endless_stars_keep_their_places_as_the_camera_moves() {
    let settings = Starfield::new().size(16).density(3.0);
    let sky = settings.endless(Seed::from(2)).unwrap();
    let scrolls = scrolls(&settings.render(Seed::from(2)).unwrap());
    for [x, y] in [[0.0, 0.0], [-77.25, -13.5], [3e12, -8e12]] {
        let wide: Vec<FieldStar> = sky.view([x, y], 400).collect();
        let moved: Vec<FieldStar> = sky.view([x + 130.0, y + 130.0], 200).collect();
        let shifted = |star: &FieldStar| {
            star.position.map(|place| place - 130.0 * scrolls[star.layer as usize - 1])
        };
        let shows = |star: &&FieldStar| {
            let arm = f64::from(star.size / 2);
            shifted(star).iter().all(|place| place + arm > -1.0 && place - arm < 200.0)
        };
        let expected: Vec<&FieldStar> = wide.iter().filter(shows).collect();
        assert!(moved.len() > 100 && moved.len() == expected.len());
        for (star, before) in moved.iter().zip(expected) {
            assert!(
                star.position
                    .iter()
                    .zip(shifted(before))
                    .all(|(now, then)| (now - then).abs() < 0.01)
            );
            assert!(star.pixels().eq(before.pixels()));
        }
    }
}

#[test]
fn any_view_is_as_full_and_allocates_nothing() {
    let sky = Starfield::new().endless(Seed::from(3)).unwrap();
    let usual = sky.view([0.0; 2], 800).count();
    let counted = allocation_counter::measure(|| {
        for place in [-1e6, 1e18, f64::MAX, f64::MIN, f64::INFINITY, f64::NAN] {
            let count =
                sky.view([place, -place], 800).filter(|star| star.pixels().count() > 0).count();
            assert!(count.abs_diff(usual) < usual / 5, "{count} at {place}");
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn palettes_hold_and_still_show_gas() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        let sheet = Starfield::new().size(128).palette(palette.clone()).render(seed).unwrap();
        layers(&sheet).into_iter().for_each(|layer| assert_in_palette(layer, &palette));
        let gas = Starfield::new().size(128).density(0.0).palette(palette).render(seed).unwrap();
        assert!(
            visible_colors(&gas).len() > 1 && mean(pixels(&gas).iter().copied().map(luma)) < 55.0
        );
    }
}

#[test]
fn each_key_changes_the_picture_and_extremes_draw() {
    let (sky, green) = (|| Starfield::new().size(96), Color::hsl(120.0, 80.0, 40.0));
    let skies = [
        sky(),
        sky().layers(8),
        sky().density(4.0),
        sky().nebula(1.0),
        sky().nebula(1e-9),
        sky().dust(1.0),
        sky().dust(0.0),
        sky().color(green),
        sky().accent_color(green),
        sky().size(16),
        sky().size([2048, 16]),
        sky().size([17, 2047]),
        sky().palette("#123456".parse().unwrap()),
    ];
    let hashes: std::collections::BTreeSet<String> =
        skies.iter().map(|sky| hash([&*sky.render(Seed::from(1)).unwrap()])).collect();
    assert_eq!(hashes.len(), skies.len());
}

#[test]
fn bad_settings_name_their_key() {
    let key = |sky: Starfield| sky.check().unwrap_err().key();
    assert_eq!(key(Starfield::new().layers(1)), "layers");
    assert_eq!(key(Starfield::new().dust(f64::NAN)), "dust");
    assert_eq!(key(Starfield::new().size(2048).upscale(8)), "layers");
    assert!(Starfield::new().density(-1.0).endless(Seed::from(1)).is_err());
}
