//! An SVG is drawn as a browser draws it, or a warning says what differs.

use seedkiln_textures::Vector;

use super::svg::{lengths, page};
use super::{RED, count, draw};

fn said(vector: &Vector) -> String {
    Vec::from_iter(vector.check().unwrap().iter().map(ToString::to_string)).join("\n")
}

/// A group that holds one square.
fn group(attributes: &str, [x, y, side]: [u32; 3]) -> String {
    format!("<g {attributes}><rect x='{x}' y='{y}' width='{side}' height='{side}'/></g>")
}

fn groups(each: &[(&str, [u32; 3])]) -> Vector {
    page(&String::from_iter(each.iter().map(|&(attributes, square)| group(attributes, square))))
}

const BODY: [u32; 3] = [1, 1, 14];
const LEFT: [u32; 3] = [3, 3, 2];
const RIGHT: [u32; 3] = [11, 3, 2];

#[test]
fn a_still_that_is_cut_into_frames_is_named_and_keeps_its_frames() {
    for (each, frames) in [
        (&[("", BODY), ("", LEFT)][..], "default 2"),
        (&[("id='color'", BODY), ("id='line'", BODY)], "color 1, default 1"),
        (&[("id='Layer_1'", BODY), ("id='Layer_2'", BODY)], "default 2"),
        (&[("id='Calque_1'", BODY), ("id='Calque_2'", BODY)], "Calque 2"),
        (&[("id='head'", BODY), ("id='eye_1'", LEFT), ("id='eye_2'", RIGHT)], "head 1, eye 2"),
        (&[("id='head'", BODY), ("id='scrap' display='none'", LEFT)], "head 1, scrap 1"),
    ] {
        let vector = groups(each);
        assert_eq!(lengths(&vector), frames);
        let warning = said(&vector);
        assert!(warning.contains(&format!("{} frames", each.len())), "{each:?}: {warning}");
        assert!(warning.contains("`flatten = true`"), "{warning}");
        for meant in [vector.clone().flatten(true), vector.clone().flatten(false), vector.frame(0)]
        {
            assert_eq!(said(&meant), "");
        }
    }
}

#[test]
fn groups_that_look_like_frames_get_no_warning() {
    for each in [
        &[("", BODY)][..],
        &[("id='ball_1'", LEFT), ("id='ball_2'", RIGHT)],
        &[("id='Frame 1'", LEFT), ("id='Frame 2'", RIGHT)],
        &[("id='idle'", BODY), ("id='jump'", BODY)],
        &[("id='wave_1'", BODY), ("id='wave_2'", BODY), ("id='limp'", LEFT)],
        &[("style='display: none'", BODY), ("", BODY), ("display='none'", BODY)],
    ] {
        assert_eq!(said(&groups(each)), "", "{each:?}");
    }
}

#[test]
fn each_feature_that_is_not_drawn_is_named() {
    let styled = |style: &str| format!("<rect width='4' height='4' style='{style}'/>");
    let sheet = |css: &str| format!("<style>{css}</style>*");
    for (body, words) in [
        (styled("mix-blend-mode:multiply"), "blend modes"),
        (sheet(".a { mix-blend-mode: screen !important }"), "blend modes"),
        (styled("filter:drop-shadow(1px 1px red)"), "filters"),
        (styled("clip-path:circle(40%)"), "clipping"),
        (styled("mask-image:linear-gradient(red, #0000)"), "masks"),
        (styled("transform:rotate(45deg)"), "transforms"),
        (styled("vector-effect:non-scaling-stroke"), "non-scaling"),
        (styled("fill:var(--coat)"), "no fallback"),
        (styled("fill:gren"), "unknown"),
        (styled("stroke:red;opacity:.5"), "`opacity`"),
        (sheet("rect { animation: spin 1s }"), "animation"),
        (sheet("rect:nth-child(2) { fill: red }"), "selectors"),
        (sheet("@import url(a.css);"), "another file"),
        ("*<rect width='4' height='4' fill='url(#gone)'/>".into(), "an id that it lacks"),
        ("*<use href='parts.svg#arm'/>".into(), "another file"),
        ("*<set attributeName='x' to='1' fill='freeze'/>".into(), "animation"),
        ("*<flowRoot/>".into(), "text"),
        ("*<foreignObject/>".into(), "HTML"),
        ("*<script>draw()</script>".into(), "scripts"),
        ("*<meshgradient/>".into(), "meshes"),
        ("*<path d='M0 0h9' pathLength='1'/>".into(), "`pathLength`"),
        ("*<clipPath><rect width='16' height='16' rx='4'/></clipPath>".into(), "clipping"),
        ("<g opacity='.5'>**</g>".into(), "`opacity`"),
    ] {
        let warning = said(&page(&body));
        assert!(warning.contains(words) && !warning.contains('\n'), "{body}: {warning}");
    }
    for (attributes, words) in [
        ("style='background-color:#fff'", "background"),
        ("width='8' height='4' preserveAspectRatio='none'", "stretched"),
    ] {
        let text = format!("<svg viewBox='0 0 4 4' {attributes}><circle r='2'/></svg>");
        assert!(said(&Vector::default().svg(text)).contains(words), "{attributes}");
    }
}

#[test]
fn what_editors_write_to_no_effect_gets_no_warning() {
    let inkscape = "mix-blend-mode:normal;vector-effect:none;filter:none;stroke:none;opacity:.5;\
                    fill:currentColor;stop-color:#000000;marker:none";
    let apart = group("", LEFT) + &group("", RIGHT);
    for body in [
        format!("<rect width='4' height='4' style='{inkscape}' transform='rotate(45)'/><script/>"),
        format!("<g opacity='.5'>{apart}</g>"),
        "<style>a:hover { fill: red }</style><circle r='4'/>".into(),
    ] {
        assert_eq!(said(&page(&body).flatten(true)), "", "{body}");
    }
}

#[test]
fn viewports_clip_a_switch_chooses_and_newer_rgb_is_read() {
    let wide = "<rect x='-9' y='-9' width='40' height='40' fill='red'/>";
    for (body, area) in [
        (format!("<svg x='2' y='2' width='4' height='3'>{wide}</svg>"), 12),
        (format!("<svg width='4' height='3' overflow='visible'>{wide}</svg>"), 256),
        (
            format!(
                "<symbol id='s' viewBox='0 0 1 1'>{wide}</symbol>\
                 <use href='#s' width='4' height='4' transform='translate(9 1) scale(-2 1)'/>"
            ),
            32,
        ),
        (format!("<switch>*{wide}</switch>"), 1),
        ("<rect width='2' height='2' fill='hsl(1turn 100% 50% / 100%)'/>".into(), 4),
        ("<rect width='2' height='2' fill='rgb(255 0 0 / 100%)'/>".into(), 4),
    ] {
        assert_eq!(
            (count(&draw(&page(&body)), RED), said(&page(&body))),
            (area, "".into()),
            "{body}"
        );
    }
    // A wider `view` shows what is off the page.
    assert_eq!(count(&draw(&page(wide).view([-8.0, -8.0, 32.0, 32.0])), RED), 256);
}
