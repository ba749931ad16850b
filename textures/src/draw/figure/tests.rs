use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;

use super::{Figures, Inputs};
use crate::Palette;
use crate::draw::data::DataFile;
use crate::draw::prelude::*;

fn parse(text: &str) -> Result<Figures, String> {
    Figures::parse(&[DataFile { name: "test.fig", text: text.to_owned().leak() }])
}

/// The figure `a` on 6 by 4 pixels, as each pixel's tone.
fn tones(text: &str, seed: u64, inputs: &Inputs) -> String {
    let mut canvas = Canvas::new(6, 4).with_origin([3, 2]);
    let figure = parse(text).unwrap().build("a", Seed::from_bits(seed), inputs);
    figure.draw(&mut canvas, &mut Inks::new(&Palette::default()), View::PIXELS);
    let tone = |cell: &Option<Cell>| cell.map_or(".".into(), |cell| cell.tone.index().to_string());
    Vec::from_iter(canvas.values().chunks(6).map(|row| String::from_iter(row.iter().map(tone))))
        .join(" ")
}

fn drawn(text: &str) -> String {
    tones(text, 0, &Inputs::new())
}

#[test]
fn every_figure_file_is_built_in() {
    fn visit(folder: &Path, source: &mut String, files: &mut Vec<String>) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.extension().and_then(|it| it.to_str()) {
                Some("fig") => files.push(path.file_name().unwrap().to_str().unwrap().to_owned()),
                Some("rs") => *source += &std::fs::read_to_string(path).unwrap(),
                None => visit(&path, source, files),
                _ => {}
            }
        }
    }
    let (mut source, mut files) = (String::new(), Vec::new());
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut source, &mut files);
    assert!(!files.is_empty());
    // A kind parses all its files for any one picture, so its own tests find a mistake in them.
    files.retain(|name| !source.contains(&format!("{name}\")")));
    assert_eq!(files, [""; 0]);
}

#[test]
fn the_manual_s_figures_are_sound() {
    let manual = include_str!("../../../../docs/figures.md");
    let examples = Vec::from_iter(manual.split("```text").skip(1));
    assert!(!examples.is_empty());
    for example in examples {
        assert_eq!(parse(example.split("```").next().unwrap()).err(), None);
    }
}

#[test]
fn shapes_are_cut_moved_and_carved_in_order() {
    let text = "figure a
      gold flat lit: box 0,0 3,2 without box 1,0 2,1 paired at 0,-1
      carve -2: box -3,0 0,1
      erase: box 2,0 3,1";
    assert_eq!(drawn(text), "...... 4.44.4 22244. ......");
}

#[test]
fn light_comes_from_the_top_left() {
    let rows = drawn("figure a\n  gold bevel 1: box -3,-2 3,2");
    assert_eq!(rows, "544443 433332 433332 322222");
}

#[test]
fn pixels_are_flipped_turned_and_picked_by_a_number() {
    let text = |change: &str| {
        let line = format!("{change} pixels 0,0 by n");
        format!("letters gold abc\nfigure a\n number n = 0\n {}\n  ab cc\n  c. ..", line.trim())
    };
    assert_eq!(drawn(&text("")), "...... ...... ...23. ...4..");
    assert_eq!(drawn(&text("flipped at 0,-1")), "...... .32... ..4... ......");
    assert_eq!(drawn(&text("turned 90")), "...... ...... .42... ..3...");
    assert_eq!(drawn(&text("turned 90 flipped")), "...... ...... ...24. ...3..");
    assert_eq!(tones(&text(""), 0, &Inputs::new().number("n", 3.0)), "...... ...... ...44. ......");
}

#[test]
fn an_input_replaces_one_choice_and_shifts_no_other() {
    let text = "figure a
      choose side = left | right
      when side left
        gold flat: box -3,-2 (-2 | -1),-1
      either 3
        gold flat lit: box 2,1 3,2
      or
        gold flat deep: box 2,1 3,2";
    let mut lit = 0;
    for seed in 0..400 {
        let [left, right] =
            ["left", "right"].map(|side| tones(text, seed, &Inputs::new().word("side", side)));
        assert!(left.starts_with('3') && right.starts_with('.'));
        assert_eq!(left[6..], right[6..]);
        lit += u32::from(left.ends_with('4'));
    }
    assert!((270..330).contains(&lit), "{lit}");
    let results = BTreeSet::from_iter((0..99).map(|seed| tones(text, seed, &Inputs::new())));
    assert_eq!(results.len(), 6);
}

#[test]
fn a_used_figure_takes_its_user_s_values() {
    let text = "figure bar
  number wide = 1
  gold flat: box 0,0 wide,1
figure a
  use bar
  number wide = (1 + 2 * 1)
  flipped at 0,1 use bar";
    assert_eq!(drawn(text), "...... ...... ...3.. 333...");
}

#[test]
fn a_mistake_names_its_line() {
    for (body, error) in [
        (" glod flat: disc 0,0 1", "test.fig:2: `glod` is not a paint"),
        (" maybe 0.5\n  shape b = disc 0,0 1\n gold flat: b", "test.fig:4: `b` is not a shape"),
        (" choose b = c | d\n when b e", "test.fig:3: `b` can never be `e`"),
        (" pixels\n  ##\n  #", "test.fig:2: row 2 is not 2 wide, as the first is: #"),
        (" use a", "test.fig:1: it uses `a`, which no earlier figure is called"),
    ] {
        assert_eq!(parse(&format!("figure a\n{body}")).err().as_deref(), Some(error));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_draws_or_names_a_line(from in 0..900_usize, length in 0..40_usize) {
        let whole = "figure a
  paint main = ruby hue -24..8 | cloth #c83c32
  shape body = symmetric 0,-2 ~1,-3 3,0 0,2 | star 5 3,1 turned (10 + 2 * 0..9)
  letters main abc
  choose form = one | two
  when form one
    detail gold | steel (bevel 1 | round 2): body shrunk 1
  otherwise
    at 1,0 paired pixels 1,1 by form
      ab. c#-
  carve -1: stroke 1 0,0 1,1 within body";
        let from = from % whole.len();
        let text = [&whole[..from], &whole[whole.len().min(from + length)..]].concat();
        match parse(&text) {
            Ok(figures) if figures.has("a") => prop_assert_eq!(drawn(&text).len(), 27),
            Ok(_) => prop_assert!(from < "figure a\n".len()),
            Err(error) => prop_assert!(error.starts_with("test.fig:"), "{error}"),
        }
    }
}
