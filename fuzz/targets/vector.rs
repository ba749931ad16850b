//! Vector drawings. An input is SVG if it starts with `<`, written shapes as JSON if it starts with
//! `[`, and otherwise packed data.

#![no_main]

use seedkiln::{Seed, Vector, VectorDrawing, VectorShape, VectorShapes};
use seedkiln_fuzz::{accepted, check_picture};

const SIZE: [u32; 2] = [16, 12];
/// Coarse enough that an `f32` holds every point of the grid exactly.
const PRECISION: f64 = 0.25;
/// A few bytes can repeat a shape far more often than is worth comparing.
const MOST_POINTS: usize = 5000;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    match (input.first(), str::from_utf8(input)) {
        (Some(b'<'), Ok(svg)) => {
            let vector = Vector::default().svg(svg);
            // A warning about frames must not change them.
            assert_eq!(vector.drawing(), vector.clone().flatten(false).drawing());
            accepted(vector.check());
            check(&vector.flatten(input.len().is_multiple_of(4)));
        }
        (Some(b'['), Ok(json)) => check_written(json),
        _ => {
            if let Some(drawing) = accepted(VectorDrawing::from_packed(input)) {
                check(&Vector::new(drawing));
            }
        }
    }
});

fn check_written(json: &str) {
    let Ok(shapes) = serde_json::from_str::<VectorShapes>(json) else { return };
    let written = serde_json::to_string(&shapes).expect("shapes can be written");
    let again: VectorShapes = serde_json::from_str(&written).expect("written shapes can be read");
    assert_eq!(again, shapes, "{written}");
    check(&Vector::default().shapes(shapes));
}

fn check(vector: &Vector) {
    let Some(drawing) = accepted(vector.drawing()) else { return };
    if shapes(&drawing).flat_map(points).count() > MOST_POINTS {
        return;
    }
    check_packing(&drawing);
    for smooth in [false, true] {
        let vector = vector.clone().size(SIZE).frame(1).smooth(smooth).outline(1);
        let Some(sheet) = accepted(vector.render(Seed::default())) else { return };
        assert_eq!(sheet.frames().len(), drawing.animations().len());
        check_picture(&sheet.frame(0).expect("a sheet has a frame"), SIZE);
        let packed = vector.to_packed().expect("what can be drawn can be packed");
        VectorDrawing::from_packed(&packed).expect("what a bake packs can be read");
    }
}

fn check_packing(drawing: &VectorDrawing) {
    let packed = drawing.to_packed(PRECISION);
    let again = VectorDrawing::from_packed(&packed).expect("a packed drawing can be read");
    assert_eq!(again.to_packed(PRECISION), packed);
    assert_eq!(shapes(&again).count(), shapes(drawing).count());
    for (before, after) in shapes(drawing).zip(shapes(&again)) {
        assert_eq!(before.part(), after.part());
        assert_eq!(before.color().to_rgba(), after.color().to_rgba());
        // Neighbours that meet on the grid are stored once, so one point may stand for several.
        let mut kept = points(after).peekable();
        for point in points(before) {
            let is_near = |other: &[f32; 2]| {
                (0..2).all(|axis| f64::from(point[axis] - other[axis]).abs() <= PRECISION / 2.0)
            };
            while kept.next_if(|other| !is_near(other)).is_some() {}
            assert!(kept.peek().is_some(), "{point:?} is lost");
        }
    }
}

fn shapes(drawing: &VectorDrawing) -> impl Iterator<Item = &VectorShape> {
    drawing.animations().iter().flat_map(|animation| animation.frames()).flatten()
}

fn points(shape: &VectorShape) -> impl Iterator<Item = [f32; 2]> {
    shape.rings().iter().flatten().copied()
}
