//! What lies outside the view, and translucent shapes laid on each other.

use super::{BLUE, RED, block, count, draw, still};

#[test]
fn what_is_outside_the_view_does_not_show_in_the_margin() {
    let shapes = vec![
        block("", "blue", [-40.0, -40.0, 40.0, 40.0]),
        block("", "red", [4.0, 17.0, 8.0, 20.0]),
        // Small enough to be kept as a dot.
        block("", "red", [-3.0, 3.0, -2.0, 4.0]),
    ];
    for size in [[16, 32], [32, 16], [400, 600]] {
        for smooth in [false, true] {
            let sheet = draw(&still(shapes.clone()).size(size).smooth(smooth));
            let shown = size[0].min(size[1]).pow(2) as usize;
            let clear = (size[0] * size[1]) as usize - shown;
            assert_eq!([BLUE, RED, [0; 4]].map(|color| count(&sheet, color)), [shown, 0, clear]);
        }
    }
    let outlined = draw(&still(shapes).size(20).outline(2));
    assert_eq!(count(&outlined, BLUE), 256);
}

#[test]
fn translucent_layers_add_up_wherever_their_edges_fall() {
    // Each is one unit narrower than the one below, and half opaque.
    let layers = (0..5).map(|at| block("", "#ff000080", [at as f32, 0.0, 16.0, 16.0]));
    let mut shapes = vec![block("", "blue", [0.0, 8.0, 16.0, 16.0])];
    shapes.extend(layers);
    let sheet = draw(&still(shapes).size(304).smooth(true));
    for x in 0..304 {
        let through = (0..=(x / 19).min(4)).fold(255.0_f64, |light, _| light * 127.0 / 255.0);
        let [on_clear, on_blue] = [0, 303].map(|y| sheet.pixel(x, y).unwrap().map(f64::from));
        assert!((on_clear[3] - (255.0 - through)).abs() <= 1.0 && on_clear[0] == 255.0, "{x}");
        assert!((on_blue[2] - through).abs() <= 1.0 && on_blue[3] == 255.0, "{x}");
    }
}
