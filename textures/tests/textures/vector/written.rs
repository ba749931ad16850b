use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_textures::Vector;
use serde_json::{Value, from_value, json, to_value};

use super::{BLUE, RED, count, draw, flag};

fn read(shapes: Value) -> Result<Vector, String> {
    from_value(json!({ "size": 4, "shapes": shapes })).map_err(|error| error.to_string())
}

#[test]
fn shapes_say_which_frames_they_show_in() {
    let dot = "0,0 1,0 1,1 0,1";
    let vector = read(json!([
        { "color": "red", "points": "0,0 4,0 4,4 0,4 | 2,2 3,2 3,3 2,3" },
        { "color": "blue", "animation": "blink", "frames": [dot, ""] },
        { "color": "blue", "animation": "blink", "frame": 2, "points": [[0, 3], [2, 3], [2, 4], [0, 4]] },
        { "color": "blue", "animation": "stare", "points": dot },
    ]));
    let vector = vector.unwrap();
    let counts = [("blink", 0), ("blink", 1), ("blink", 2), ("stare", 1)].map(|(name, frame)| {
        let sheet = draw(&vector.clone().animation(name).frame(frame));
        [count(&sheet, RED), count(&sheet, BLUE)]
    });
    assert_eq!(counts, [[14, 1], [15, 0], [12, 3], [14, 1]]);
}

#[test]
fn settings_read_back_equal() {
    for vector in [Vector::default(), Vector::new(flag()).flip(true).packed(true)] {
        assert_eq!(from_value::<Vector>(to_value(&vector).unwrap()).unwrap(), vector);
    }
}

#[test]
fn mistakes_are_named() {
    for (shape, expected) in [
        (json!({ "color": "red" }), "no corners"),
        (json!({ "color": "red", "points": "0,0 1,o 2,2" }), "\"o\" is not a number"),
        (json!({ "color": "red", "points": "0,0 1,1 2" }), "has no y"),
        (json!({ "color": "red", "points": "0,0 1,1" }), "at least 3"),
        (json!({ "color": "red", "points": "0,0 1,1 inf,2" }), "out of range"),
        (json!({ "color": "red", "frames": [] }), "is empty"),
        (json!({ "color": "red", "points": "", "frame": u32::MAX }), "too many frames"),
        (json!({ "color": "red", "point": "" }), "unknown field"),
    ] {
        let error = read(json!([shape])).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_points_are_refused_or_draw(points in "((-?[0-9]{1,5}(e-?[0-9])?[, ]){6,8}[|x]?){0,2}") {
        if let Ok(vector) = read(json!([{ "color": "red", "points": points }])) {
            draw(&vector);
        }
    }
}
