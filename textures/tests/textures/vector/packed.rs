use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_textures::{Color, Vector, VectorAnimation, VectorDrawing, VectorShape};

use super::{block, draw, flag};

/// Never write this file again: it stands for those that games have shipped.
const FIRST_VERSION: &[u8] = include_bytes!("../../data/flag-v1.skv");

fn drawing(animations: impl IntoIterator<Item = VectorAnimation>) -> VectorDrawing {
    VectorDrawing::new([0.0, 0.0, 16.0, 16.0], [8.0, 16.0], animations).unwrap()
}

#[test]
fn a_file_of_the_first_version_opens() {
    assert_eq!(VectorDrawing::from_packed(FIRST_VERSION).unwrap(), flag());
    let vector = Vector::new(flag());
    let reopened = VectorDrawing::from_packed(&vector.to_packed().unwrap()).unwrap();
    assert_eq!(draw(&Vector::new(reopened)), draw(&vector));
}

#[test]
fn the_example_in_the_manual_is_what_is_written() {
    let points = [[1.0, 2.0], [21.0, 2.0], [-79.0, 1.0]];
    let sail = vec![VectorShape::new("a", Color::rgb(255, 0, 0), points)];
    let bytes = drawing([VectorAnimation::new("go", [sail.clone(), sail])]).to_packed(1.0);
    let manual = include_str!("../../../../docs/art/vector.md");
    let listing = manual.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let words = listing.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    assert_eq!(bytes, words.map(|word| u8::from_str_radix(word, 16).unwrap()).collect::<Vec<_>>());
}

#[test]
fn counts_past_a_nibble_or_a_byte_survive() {
    for count in [15, 16, 17, 128, 256, 300] {
        let shapes: Vec<_> = (0..count)
            .map(|n| block(&format!("p{n}"), "red", [0.0, 0.0, n as f32 + 1.0, 2.0]))
            .collect();
        let frames = shapes.iter().map(|shape| vec![shape.clone()]);
        let named = (0..count).map(|n| VectorAnimation::new(&n.to_string(), [Vec::new()]));
        let first =
            [VectorAnimation::new("long", frames), VectorAnimation::new("full", [shapes.clone()])];
        let many = drawing(first.into_iter().chain(named));
        assert_eq!(VectorDrawing::from_packed(&many.to_packed(1.0)).unwrap(), many);
    }
}

#[test]
fn foreign_newer_and_overlong_data_is_refused() {
    let message = |bytes: &[u8]| VectorDrawing::from_packed(bytes).unwrap_err().to_string();
    assert!(message(b"\x89PNG\r\n").contains("not a packed drawing"));
    assert!(message(&[b"SKVP\x02", &FIRST_VERSION[5..]].concat()).contains("version 2"));
    assert!(message(&[FIRST_VERSION, &[0]].concat()).contains("after its end"));
    assert!(message(&[&FIRST_VERSION[..30], &[255; 8], &[1]].concat()).contains("too high"));
}

fn any_drawing() -> impl Strategy<Value = VectorDrawing> {
    let value = || prop_oneof![4 => -9.0..9.0_f32, 2 => -40.0..40.0_f32, 1 => -1e6..1e6_f32];
    let ring = move || vec([value(), value()], 0..6);
    let shape = ("[aé]{0,2}", any::<[u8; 4]>(), ring(), vec(ring(), 0..2)).prop_map(
        |(part, [r, g, b, a], outer, holes)| {
            let shape = VectorShape::new(&part, Color::rgb(r, g, b).with_alpha(a), outer);
            holes.into_iter().fold(shape, VectorShape::with_hole)
        },
    );
    vec(vec(vec(shape, 0..3), 1..3), 1..3).prop_map(|runs| {
        drawing(
            runs.into_iter()
                .zip(["run", "idle"])
                .map(|(run, name)| VectorAnimation::new(name, run)),
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn packing_only_rounds_and_any_cut_is_an_error(drawing in any_drawing(), eighths in 0..6_u32) {
        let spacing = f64::from(1 << eighths) / 8.0;
        let bytes = drawing.to_packed(spacing * 1.5);
        let reopened = VectorDrawing::from_packed(&bytes).unwrap();
        let summary = |drawing: &VectorDrawing, snap: &dyn Fn(f32) -> f32| {
            let shape = |shape: &VectorShape| {
                let mut rings = shape.rings().to_vec();
                rings.iter_mut().flatten().for_each(|point| *point = point.map(snap));
                rings.iter_mut().for_each(Vec::dedup);
                (shape.part().to_owned(), shape.color().to_rgba(), rings)
            };
            let frames = drawing.animations().iter().flat_map(VectorAnimation::frames);
            frames.map(|frame| frame.iter().map(shape).collect()).collect::<Vec<Vec<_>>>()
        };
        let snap = |value: f32| ((f64::from(value) / spacing).round() * spacing) as f32;
        prop_assert_eq!(summary(&reopened, &|value| value), summary(&drawing, &snap));
        prop_assert_eq!(&reopened.to_packed(spacing), &bytes);
        for length in 0..bytes.len() {
            let error = VectorDrawing::from_packed(&bytes[..length]).unwrap_err();
            prop_assert!(error.message().contains("cut short"));
        }
    }

    #[test]
    fn damaged_data_is_refused_or_draws(changes in vec((0..FIRST_VERSION.len(), any::<u8>()), 1..3)) {
        let mut bytes = FIRST_VERSION.to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(drawing) = VectorDrawing::from_packed(&bytes) {
            draw(&Vector::new(drawing).size(16));
        }
    }
}
