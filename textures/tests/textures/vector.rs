//! Drawing polygon frames. Reading and storing them are tested in the modules below.

mod clipping;
mod packed;
#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "svg")]
mod svg_warnings;
#[cfg(all(feature = "serde", feature = "json"))]
mod written;

use std::sync::Arc;

use seedkiln_core::{Cache, Seed};
use seedkiln_textures::{Color, Sheet, Vector, VectorAnimation, VectorDrawing, VectorShape};

use crate::support::{assert_in_palette, luma, palettes, pixels, visible_colors};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn color(text: &str) -> Color {
    text.parse().unwrap()
}

fn corners([left, top, right, bottom]: [f32; 4]) -> [[f32; 2]; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

fn block(part: &str, fill: &str, edges: [f32; 4]) -> VectorShape {
    VectorShape::new(part, color(fill), corners(edges))
}

/// One frame in a view 16 wide and high, drawn at a pixel to the unit.
fn still(shapes: Vec<VectorShape>) -> Vector {
    let animations = [VectorAnimation::new("idle", [shapes])];
    Vector::new(VectorDrawing::new([0.0, 0.0, 16.0, 16.0], [4.0, 16.0], animations).unwrap())
        .size(16)
}

fn flag() -> VectorDrawing {
    let frame = |tip: f32| {
        vec![
            block("pole", "#6b4a32", [2.0, 1.0, 4.0, 100.0]),
            VectorShape::new("cloth", color("#c83c32"), [[4.0, 2.0], [30.0, tip], [4.0, 18.0]])
                .with_hole(corners([7.0, 8.0, 10.0, 11.0])),
            VectorShape::new("cloth", color("#802018"), [[4.0, 14.0], [30.0, tip], [4.0, 18.0]]),
            VectorShape::new("cloth", color("#f08060"), [[4.0, 2.0], [30.0, tip], [4.0, 5.0]]),
        ]
    };
    let animations = [
        VectorAnimation::new("wave", [6.0, 10.5, 14.0].map(frame)),
        VectorAnimation::new("limp", [frame(28.0)]),
    ];
    VectorDrawing::new([0.0, 0.0, 32.0, 32.0], [3.0, 32.0], animations).unwrap()
}

fn draw(vector: &Vector) -> Sheet {
    vector.render(Seed::from(0)).unwrap()
}

fn count(sheet: &Sheet, wanted: [u8; 4]) -> usize {
    pixels(sheet).iter().filter(|pixel| **pixel == wanted).count()
}

#[test]
fn animations_become_tags_and_any_frame_can_be_drawn_alone() {
    let vector =
        Vector::new(flag()).recolor("cloth", color("teal")).palette("dusk".parse().unwrap());
    let sheet = draw(&vector);
    let tags: Vec<_> = sheet.tags().iter().map(|tag| (&tag.name[..], tag.frames.clone())).collect();
    assert_eq!(tags, [("wave", 0..3), ("limp", 3..4)]);
    assert_eq!(sheet.fact("scale").unwrap().number(), Some(2.0));
    assert_ne!(sheet.frame(0), sheet.frame(1));
    assert_eq!(draw(&vector.clone().animation("wave").frame(4)).frame(0), sheet.frame(1));
    assert_eq!(draw(&vector.animation("limp")).frame(0), sheet.frame(3));
}

#[test]
fn shapes_on_the_pixel_grid_are_exact_at_any_size() {
    let ring = block("", "red", [2.0, 2.0, 12.0, 10.0]).with_hole(corners([4.0, 4.0, 6.0, 7.0]));
    for (scale, smooth) in [(1, false), (1, true), (7, true), (40, false)] {
        let sheet = draw(&still(vec![ring.clone()]).size(16 * scale).smooth(smooth));
        assert_eq!(count(&sheet, RED), (74 * scale * scale) as usize);
        assert_eq!(visible_colors(&sheet).len(), 1);
    }
}

#[test]
fn smooth_shapes_that_abut_leave_no_seam_and_edges_keep_their_colour() {
    let [top, bottom] = [[3.3, 0.0], [11.9, 16.0]];
    let left = VectorShape::new("", color("red"), [[0.0, 0.0], top, bottom, [0.0, 16.0]]);
    let right = VectorShape::new("", color("blue"), [[16.0, 0.0], top, bottom, [16.0, 16.0]]);
    for size in [16, 37, 600] {
        let both = draw(&still(vec![left.clone(), right.clone()]).size(size).smooth(true));
        let is_whole = |&[r, _, b, a]: &[u8; 4]| a == 255 && u32::from(r) + u32::from(b) >= 255;
        assert!(pixels(&both).iter().all(is_whole), "{size}");
        let alone = visible_colors(&draw(&still(vec![left.clone()]).size(size).smooth(true)));
        assert!(alone.len() > 8 && alone.iter().all(|pixel| pixel[..3] == RED[..3]));
    }
}

#[test]
fn crisp_pictures_keep_thin_lines_and_dots() {
    for offset in (0..10).map(|tenths| tenths as f32 / 10.0) {
        let line = [[2.0, 0.0], [2.6, 0.0], [7.6, 16.0], [7.0, 16.0]].map(|[x, y]| [x + offset, y]);
        let eye = block("", "blue", [12.0, 4.0, 12.8, 4.8].map(|edge| edge + offset));
        let sheet = draw(&still(vec![VectorShape::new("", color("red"), line), eye]));
        assert!(pixels(&sheet).chunks(16).all(|row| row.contains(&RED)), "{offset}");
        assert!(count(&sheet, RED) <= 17 && (1..=2).contains(&count(&sheet, BLUE)), "{offset}");
    }
}

#[test]
fn flipping_mirrors_the_pixels_and_the_pivot() {
    let vector = Vector::new(flag()).animation("limp").size([45, 33]).smooth(true).outline(2);
    let (right, left) = (draw(&vector), draw(&vector.flip(true)));
    assert!(
        (0..45 * 33).all(|at| right.pixel(at % 45, at / 45) == left.pixel(44 - at % 45, at / 45))
    );
    let [x, y] = right.frames()[0].pivot;
    assert!(x < 0.3 && y == 31.0 / 33.0);
    assert_eq!(left.frames()[0].pivot, [1.0 - x, y]);
}

#[test]
fn recolouring_is_exact_keeps_shades_in_order_and_leaves_other_parts() {
    let sheet = draw(&Vector::new(flag()).animation("limp").recolor("cloth", color("#3070d0")));
    let mut colors = visible_colors(&sheet);
    assert!(colors.remove(&color("#6b4a32").to_rgba()) && colors.len() == 3);
    assert!(colors.iter().all(|[red, _, blue, _]| blue > red));
    let before = draw(&Vector::new(flag()).animation("limp"));
    let [dark, main, light] = ["#802018", "#c83c32", "#f08060"].map(|drawn| {
        let at = pixels(&before).iter().position(|pixel| *pixel == color(drawn).to_rgba());
        pixels(&sheet)[at.unwrap()]
    });
    assert_eq!(main, [0x30, 0x70, 0xd0, 255]);
    assert!(luma(dark) + 20.0 < luma(main) && luma(main) + 20.0 < luma(light));
}

#[test]
fn an_outline_fits_in_the_frame_and_covers_nothing() {
    let full = still(vec![block("", "red", [0.0, 0.0, 16.0, 16.0])]).outline_color(color("blue"));
    let sheet = draw(&full.clone().size(18).outline(1));
    assert_eq!([count(&sheet, RED), count(&sheet, BLUE)], [256, 64]);
    let soft = draw(&full.size(22).outline(3).smooth(true));
    assert_eq!([soft.pixel(0, 11), soft.pixel(3, 11)], [Some(BLUE), Some(RED)]);
    assert!(pixels(&soft).iter().any(|pixel| (1..255).contains(&pixel[3])));
}

#[test]
fn a_palette_holds_every_pixel_and_keeps_shades_apart() {
    for palette in palettes() {
        let vector = Vector::new(flag()).palette(palette.clone()).outline(1).smooth(true);
        assert_eq!(vector.check().unwrap()[0].key(), "smooth");
        assert_in_palette(&draw(&vector), &palette);
        assert!(visible_colors(&draw(&vector)).len() >= 3);
    }
}

#[test]
fn the_cache_tells_every_choice_apart_and_knows_an_equal_drawing() {
    let (cache, base) = (Cache::new(1 << 20), Vector::new(flag()).animation("wave").frame(0));
    let choices = [
        base.clone(),
        base.clone().animation("limp"),
        base.clone().frame(1),
        base.clone().recolor("cloth", color("blue")),
        base.clone().flip(true),
        base.clone().size(20),
    ];
    let sprites = choices.map(|choice| cache.get(&choice, Seed::from(0)).unwrap());
    assert!(sprites[1..].iter().all(|sprite| sprite.rgba() != sprites[0].rgba()));
    let rebuilt = Vector::new(flag()).animation("wave").frame(0);
    assert!(Arc::ptr_eq(&cache.get(&rebuilt, Seed::from(0)).unwrap(), &sprites[0]));
    let copying = allocation_counter::measure(|| drop(base.clone()));
    assert!(copying.bytes_total < 16, "the drawing is shared");
}

#[test]
fn extreme_settings_draw_and_bad_ones_name_their_key() {
    let vast = VectorShape::new("", color("red"), [[-1e6, -1e6], [1e6, -9e5], [0.0, 1e6]]);
    let speck = block("", "blue", [9e5, 9e5, 9e5 + 0.25, 9e5 + 0.25]);
    let close_up = still(vec![vast, speck]).view([0.0, 0.0, 0.001, 0.001]).size(300);
    assert_eq!(count(&draw(&close_up), RED), 90_000);
    draw(&close_up.clone().view([-1e6, -1e6, 2e6, 0.001]).size([1, 4096]));

    let flag = Vector::new(flag());
    let heavy = still(vec![block("", "red", [0.0, 0.0, 16.0, 16.0]); 1000]).size(4096);
    for (vector, key) in [
        (Vector::default(), ""),
        (flag.clone().animation("wav"), "animation"),
        (flag.clone().recolor("clot", color("red")), "colors.clot"),
        (flag.clone().view([0.0, 0.0, 0.0, 1.0]), "view[2]"),
        (flag.clone().pivot([f64::NAN, 0.0]), "pivot[0]"),
        (flag.clone().size(8).outline(4), "outline"),
        (flag.size(4096).upscale(4), "size"),
        (heavy, "size"),
    ] {
        assert_eq!(vector.check().unwrap_err().key(), key);
    }
    let lost = [VectorAnimation::new("a", [vec![block("", "red", [f32::NAN; 4])]])];
    assert!(VectorDrawing::new([0.0, 0.0, 1.0, 1.0], [0.0; 2], lost).is_err());
}
