use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_textures::Vector;

use super::{BLUE, RED, count, draw};
use crate::support::visible_colors;

const FOX: &str = include_str!("../../data/fox.svg");
const DOT: &str = r#"<rect width="1" height="1" fill="red"/>"#;

pub(super) fn page(body: &str) -> Vector {
    let head = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" width="4in">"#;
    Vector::default().svg(format!("{head}{}</svg>", body.replace('*', DOT))).size(16)
}

/// Such as `run 2, idle 1`.
pub(super) fn lengths(vector: &Vector) -> String {
    let drawing = vector.drawing().unwrap();
    let each =
        drawing.animations().iter().map(|run| format!("{} {}", run.name(), run.frames().len()));
    each.collect::<Vec<_>>().join(", ")
}

#[test]
fn inkscape_layers_are_frames_even_when_hidden() {
    let fox = Vector::default().svg(FOX);
    let drawing = fox.drawing().unwrap();
    assert_eq!((lengths(&fox), fox.check().unwrap()), ("run 2, stand 1".into(), Vec::new()));
    assert_eq!(drawing.parts(), ["bib", "coat", "eye", "legs"]);
    assert_eq!((drawing.view(), drawing.pivot()), ([0.0, 0.0, 64.0, 48.0], [31.0, 44.0]));
    let sheet = draw(&fox);
    assert!((0..3).all(|frame| visible_colors(&sheet.frame(frame).unwrap()).len() == 6));
    // The layer that shows in the editor is the second in the file, and `run_1`.
    assert_eq!(draw(&fox.flatten(true)).frame(0), sheet.frame(0));
}

#[test]
fn illustrator_escapes_entities_and_classes_are_understood() {
    let text = r#"<?xml version="1.0" encoding="UTF-16"?>
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
          <!ENTITY ns_svg "http://www.w3.org/2000/svg"> ]>
        <svg id="Layer_1" xmlns="&ns_svg;" viewBox="-8 100 16 16">
        <style type="text/css"><![CDATA[ .st0{display:none;} .st1{fill:#FF0000;} ]]></style>
        <switch><foreignObject requiredExtensions="x"/><g>
        <g id="walk_x5F_10" class="st0"><rect id="coat_1_" class="st1" y="100" width="3" height="1"/></g>
        <g id="walk_x5F_9"><rect id="coat" class="st1" x="-8" y="100" width="2" height="1"/></g>
        </g></switch></svg>"#;
    let vector = Vector::default().svg(format!("\u{feff}{text}")).size(16);
    assert_eq!(lengths(&vector), "walk 2");
    assert_eq!(vector.drawing().unwrap().parts(), ["coat"]);
    assert_eq!([0, 1].map(|at| count(&draw(&vector.clone().frame(at)), RED)), [2, 3]);
    assert_eq!(draw(&vector).pixel(0, 0), Some(RED));
}

#[test]
fn frames_are_found_inside_wrappers_and_parts_are_not_taken_for_them() {
    let figma = r#"<g id="horse" clip-path="url(#c)"><rect width="2" height="2" fill="blue"/>
        <g id="run 1"><g id="leg">*</g><g id="leg_2">*</g></g><g id="run 2">*</g></g>
        <defs><clipPath id="c"><rect width="16" height="16"/></clipPath></defs>"#;
    assert_eq!(page(figma).check().unwrap(), []);
    assert_eq!(count(&draw(&page(figma)), BLUE), 6);
    for (body, expected) in [
        (figma, "run 2"),
        ("*", "default 1"),
        ("<g>*</g><g>*</g>", "default 2"),
        (r#"<g id="layer1"><g id="g7">*</g><g id="g3-1">*</g></g>"#, "default 2"),
        (r#"<g id="idle_1"><g id="head">*</g><g id="body">*</g></g>"#, "idle 1"),
        (r#"<g id="hop"><g id="1">*</g><g id="2">*</g></g><g id="sit">*</g>"#, "hop 2, sit 1"),
        (
            r#"<g id="background">*</g><g id="a1">*</g><g id="a2"/><g id="trace"><image/></g>"#,
            "a 2",
        ),
        (r##"<g id="a1">*</g><use id="a2" href="#a1" x="1"/>"##, "a 2"),
    ] {
        assert_eq!(lengths(&page(body)), expected, "{body}");
    }
}

#[test]
fn curves_holes_strokes_and_transforms_cover_what_they_should() {
    for (body, area) in [
        (r#"<circle cx="8" cy="8" r="6" fill="red"/>"#, 113.1),
        (r#"<path d="M1 1h9v9H1zM3 3h2v2H3z" fill="red" fill-rule="evenodd"/>"#, 77.0),
        (r#"<path d="M1 1h9v9H1zM3 3h2v2H3z" fill="red"/>"#, 81.0),
        (r#"<circle cx="8" cy="8" r="5" fill="none" stroke="red" stroke-width="2"/>"#, 62.8),
        (r#"<path d="M0 8h16" stroke="red" stroke-dasharray="2"/>"#, 8.0),
        (r#"<g transform="translate(8 2) rotate(30)"><g transform="scale(5 3)">*</g></g>"#, 15.0),
        (
            r##"<symbol id="s" viewBox="0 0 1 1">*</symbol><use href="#s" width="4" height="4"/>"##,
            16.0,
        ),
        (r#"<g id="a1">*<rect width="9" height="9" fill="red" display="none"/></g>"#, 1.0),
    ] {
        let drawn = count(&draw(&page(body).size(160)), RED) as f64 / 100.0;
        assert!((drawn / area - 1.0).abs() < 0.01, "{drawn} for {body}");
    }
}

#[test]
fn what_is_ignored_is_said_and_no_other_file_is_read() {
    let body = format!(
        r##"<image href="{0}" width="16" height="16"/><use href="{0}#g10"/><text>hi</text>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter><linearGradient id="a" href="#b"/>
        <linearGradient id="b"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <rect width="2" height="2" style="fill:url(#a);filter:url(#f)"/>"##,
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/fox.svg"),
    );
    let warnings = format!("{:?}", page(&body).check().unwrap());
    assert!(
        ["text", "pictures", "filters", "gradients"].iter().all(|word| warnings.contains(word))
    );
    assert_eq!(Vec::from_iter(visible_colors(&draw(&page(&body)))), [[128, 0, 128, 255]]);
}

#[test]
fn broken_and_swelling_files_are_refused() {
    let nested = |depth: usize| page(&format!("{}*{}", "<g>".repeat(depth), "</g>".repeat(depth)));
    assert_eq!(count(&draw(&nested(62)), RED), 1);
    let level =
        |n: u32| format!("<g id='g{}'>{}</g>", n + 1, format!("<use href='#g{n}'/>").repeat(10));
    let levels: String = (0..12).map(level).collect();
    let with_entities = |entities: &str, body: &str| {
        Vector::default().svg(format!("<!DOCTYPE svg [{entities}]><svg>{body}</svg>"))
    };
    for (vector, expected) in [
        (nested(100_000), "deep"),
        (page("<g id='a'>*<use href='#a'/></g>"), "deep"),
        (page(&format!("<defs><g id='g0'>*</g>{levels}</defs><use href='#g12'/>")), "too large"),
        (with_entities("<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>", "&b;"), "entity"),
        (
            with_entities(&format!("<!ENTITY a '{}'>", "a".repeat(9999)), &"&a;".repeat(9999)),
            "too large",
        ),
        (with_entities("<!ENTITY a SYSTEM 'fox.svg'>", "&a;"), "cannot be read"),
        (page("<style>x g g g g g g g g g {fill:red}</style>*"), "selector"),
        (page("<g>"), "cannot be read"),
        (page(""), "nothing to draw"),
        (Vector::default().svg("fox.svg"), "not SVG text"),
        (Vector::new(super::flag()).svg(FOX), "both"),
    ] {
        let error = vector.check().unwrap_err();
        assert!(error.key() == "svg" && error.message().contains(expected), "{error}");
    }
}

#[test]
fn newer_css_colours_are_drawn_as_a_browser_draws_them() {
    for body in [
        "<rect width='4' height='4' style='fill:#f00;fill:color(display-p3 1.0000 0 0);'/>",
        "<rect width='4' height='4' fill='var(--a, var(--b, rgb(255, 0, 0)))'/>",
        "<style>rect{fill:hwb(0 0% 0%)}</style><rect width='4' height='4'/>",
        "<path d='M0 2h4' stroke-width='4' stroke='color(srgb 1 0 0)'/>",
    ] {
        assert_eq!(count(&draw(&page(body)), RED), 16, "{body}");
    }
}

#[test]
fn a_lone_shape_may_be_a_frame_and_a_pivot_may_be_hidden() {
    let rect = |id: &str| format!("<rect id='{id}' width='2' height='2'/>");
    let pivot = "<circle id='pivot' cx='2' cy='3' r='1' style='display:none'/>";
    let body = format!(
        "<g id='run_1'>{}{pivot}</g>{}<g id='run_3'>{}</g>",
        rect("a"),
        rect("run_2"),
        rect("b")
    );
    let drawing = page(&body).drawing().unwrap();
    assert_eq!(Vec::from_iter(drawing.animations()[0].frames().iter().map(Vec::len)), [1, 1, 1]);
    assert_eq!(drawing.pivot(), [2.0, 3.0]);
}

#[test]
fn arcs_too_wide_to_cut_into_curves_are_refused() {
    let many = format!("<path d='M0 0{}'/>", "a1e20 1e20 0 1 1 1 0".repeat(1000));
    for body in [
        "<path d='M1 1a2 2 0 0 1 1e300 0z'/>",
        "<path d='M1e60 0h1zA2 2 0 0 1 0 0'/>",
        "<path d='M0 0A1e-4 1e20 0 0 1 1e20 0'/>",
        "<path d='M1 1a2 2 4 0 1-4 4e31'/>",
        "<circle r='1e38'/>",
        "<ellipse rx='1' ry='1e38'/>",
        "<rect width='1e38' height='1e38' rx='1e38'/>",
        &many,
    ] {
        let error = page(body).check().unwrap_err();
        assert!(error.message().contains("too wide"), "{body}: {error}");
    }
    let nearly_straight = page("<path d='M0 0A1e9 1e9 0 0 1 4 0V4H0z' fill='red'/>");
    assert_eq!(count(&draw(&nearly_straight), RED), 16);
    let pill = |rx| draw(&page(&format!("<rect width='8' height='8' rx='{rx}'/>")));
    assert_eq!(pill("1e38"), pill("4"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_file_never_panics(at in 0..FOX.len(), text in "[0-9]{1,9}|e-?[0-9]{1,2}|[<>&\"é_x/ -]") {
        let damaged = format!("{}{text}{}", &FOX[..at], &FOX[at + 1..]);
        let _ = Vector::default().svg(damaged).size(8).render(Seed::from(0));
    }
}
