//! Speckle textures.

use std::collections::BTreeMap;

use seedkiln_core::{Cache, Seed};
use seedkiln_textures::{Color, Speckle, SpecklePreset, Texture};

const SEED: Seed = Seed::from_bits(7);

fn shares(texture: &Texture) -> BTreeMap<[u8; 4], f64> {
    let mut shares = BTreeMap::new();
    let pixels = texture.rgba().as_chunks::<4>().0;
    for pixel in pixels {
        *shares.entry(*pixel).or_default() += 1.0 / pixels.len() as f64;
    }
    shares
}

/// The x of every column that differs from the one on its left.
fn column_edges(texture: &Texture) -> Vec<u32> {
    let differs = |x, y| texture.pixel(x, y) != texture.pixel(x - 1, y);
    (1..texture.width()).filter(|&x| (0..texture.height()).any(|y| differs(x, y))).collect()
}

#[test]
fn the_pixels_are_frozen() {
    let all: Vec<Vec<u8>> = SpecklePreset::ALL[..11]
        .iter()
        .map(|&preset| Speckle::new().preset(preset).size([25, 14]).cell(3).render(SEED))
        .map(|texture| texture.unwrap().into_rgba())
        .collect();
    assert_eq!(Seed::from(format!("{all:?}")).to_string(), "0x83ef02ad2a380cb4");
}

#[test]
fn the_shares_are_forty_twenty_twenty_twenty() {
    let speckle = Speckle::new().accent(Color::rgb(0, 0, 255)).size(1024).cell(1);
    let shares = shares(&speckle.render(SEED).unwrap());
    let expected =
        [([255, 128, 82], 0.4), ([255, 165, 133], 0.2), ([255, 90, 31], 0.2), ([0, 0, 255], 0.2)];
    for ([r, g, b], share) in expected {
        assert!((shares[&[r, g, b, 255]] - share).abs() < 0.002, "{shares:?}");
    }
}

#[test]
fn neighbours_are_independent() {
    let texture = Speckle::new().size(512).cell(1).render(SEED).unwrap();
    for (dx, dy) in [(1, 0), (4, 0), (0, 1), (1, 1)] {
        let places = (0..500).flat_map(|x| (0..500).map(move |y| (x, y)));
        let alike = places.filter(|&(x, y)| texture.pixel(x, y) == texture.pixel(x + dx, y + dy));
        // 0.4² + 3 × 0.2²
        assert!((alike.count() as f64 / 250_000.0 - 0.28).abs() < 0.005);
    }
}

#[test]
fn a_colour_of_no_weight_never_appears() {
    for only in 0..4 {
        let weights = std::array::from_fn(|at| if at == only { 0.3 } else { 0.0 });
        let texture = Speckle::new().weights(weights).size(600).cell(1).render(SEED).unwrap();
        assert_eq!(shares(&texture).len(), 1);
    }
}

#[test]
fn every_preset_has_four_colours() {
    for &preset in SpecklePreset::ALL {
        assert_eq!(shares(&Speckle::new().preset(preset).render(SEED).unwrap()).len(), 4);
    }
}

#[test]
fn a_size_that_is_no_multiple_of_the_cell_leaves_no_sliver() {
    let edges = |width, cell| {
        column_edges(&Speckle::new().size([width, 200]).cell(cell).render(SEED).unwrap())
    };
    assert_eq!(edges(10, 3), [3, 6]);
    assert_eq!(edges(11, 3), [3, 6, 9]);
    assert!(edges(2, 9).is_empty());
}

#[test]
fn upscale_only_repeats_pixels() {
    let speckle = Speckle::new().size([10, 7]).cell(3);
    let (small, large) = (speckle.render(SEED).unwrap(), speckle.upscale(4).render(SEED).unwrap());
    assert_eq!((large.width(), large.height()), (40, 28));
    assert!((0..40).all(|x| (0..28).all(|y| large.pixel(x, y) == small.pixel(x / 4, y / 4))));
}

#[test]
fn the_cache_tells_every_setting_and_seed_apart() {
    let (cache, plain, teal) = (Cache::new(1 << 20), Speckle::new(), Color::rgb(0, 128, 128));
    let changed = [
        plain.clone().preset(SpecklePreset::Sun),
        plain.clone().base(teal),
        plain.clone().accent(teal),
        plain.clone().size([64, 32]),
        plain.clone().cell(4),
        plain.clone().weights([1.0; 4]),
        plain.clone().upscale(2),
    ];
    let first = cache.get(&plain, SEED).unwrap();
    assert_ne!(cache.get(&plain, Seed::from(8)).unwrap(), first);
    assert!(changed.iter().all(|speckle| cache.get(speckle, SEED).unwrap() != first));
    assert_eq!(cache.get(&plain, SEED).unwrap(), first);
    assert_eq!((cache.stats().hits, cache.stats().misses), (1, 9));
}

#[test]
fn bad_settings_are_named() {
    let key = |speckle: Speckle| speckle.render(SEED).unwrap_err().key();
    assert_eq!(key(Speckle::new().size([4, 0])), "size");
    assert_eq!(key(Speckle::new().cell(0)), "cell");
    assert_eq!(key(Speckle::new().weights([0.0; 4])), "weights");
    assert_eq!(key(Speckle::new().weights([1.0, f64::NAN, 1.0, 1.0])), "weights[1]");
    assert_eq!(key(Speckle::new().size(9000).upscale(2)), "upscale");
}

#[cfg(feature = "png")]
#[test]
fn the_png_decodes_to_the_same_pixels() {
    let glass = Color::rgb(9, 99, 199).with_alpha(100);
    let texture = Speckle::new().accent(glass).size([13, 5]).render(SEED).unwrap();
    let decoded = image::load_from_memory(&texture.to_png()).unwrap().into_rgba8();
    assert_eq!((decoded.dimensions(), &decoded.as_raw()[..]), ((13, 5), texture.rgba()));
}
