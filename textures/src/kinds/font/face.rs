//! A typeface: its glyphs, read from the files in `faces`, and how they are spaced.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use super::FontType;
use super::compose::Composer;
use super::glyph::Glyph;
use crate::draw::data::Line;
use crate::draw::prelude::*;

/// The pixels between one letter and the next.
pub(super) const LETTER_GAP: i32 = 1;
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';
const SOFT_HYPHEN: char = '\u{ad}';

/// All in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Metrics {
    pub(crate) cap_height: i32,
    pub(crate) x_height: i32,
    /// The room above the baseline, which holds a capital's accent.
    pub(crate) ascent: i32,
    pub(crate) descent: i32,
    /// The width of an upright stroke.
    pub(crate) stem: i32,
    space: i32,
    /// The width of every glyph, if they have one.
    pub(super) cell: Option<i32>,
}

const PLAIN: Metrics =
    Metrics { cap_height: 7, x_height: 5, ascent: 10, descent: 2, stem: 1, space: 3, cell: None };
const TINY: Metrics = Metrics { cap_height: 5, x_height: 4, ascent: 8, space: 2, ..PLAIN };
const TALL: Metrics =
    Metrics { cap_height: 9, x_height: 6, ascent: 13, descent: 3, stem: 2, space: 4, cell: None };

impl Metrics {
    /// The height of a line, which is also the em.
    pub(crate) fn size(self) -> i32 {
        self.ascent + self.descent
    }
}

pub(crate) struct Face {
    pub(crate) metrics: Metrics,
    pub(super) glyphs: BTreeMap<char, Glyph>,
    pub(super) missing: Glyph,
    /// What is added to the pen's move between two characters.
    pub(super) kerning: BTreeMap<[char; 2], i32>,
}

/// A file of glyphs. Later ones replace the glyphs of earlier ones.
struct Layer {
    file: DataFile,
    /// Its grids start at the top of a capital.
    cap_height: i32,
    is_emboldened: bool,
}

impl FontType {
    pub(crate) fn face(self) -> &'static Face {
        static FACES: [OnceLock<Face>; FontType::ALL.len()] =
            [const { OnceLock::new() }; FontType::ALL.len()];
        FACES[self as usize].get_or_init(|| self.read())
    }

    fn read(self) -> Face {
        let layer =
            |file, Metrics { cap_height, .. }| Layer { file, cap_height, is_emboldened: false };
        let plain = layer(data_file!("faces/plain.txt"), PLAIN);
        let cyrillic = layer(data_file!("faces/cyrillic.txt"), PLAIN);
        let serif = layer(data_file!("faces/serif.txt"), TALL);
        let heavy = |layer| Layer { is_emboldened: true, ..layer };
        match self {
            Self::Tiny => Face::new(TINY, &[layer(data_file!("faces/tiny.txt"), TINY)]),
            Self::Plain => Face::new(PLAIN, &[plain, cyrillic]),
            Self::Bold => Face::new(
                Metrics { stem: 2, ..PLAIN },
                &[heavy(plain), heavy(cyrillic), layer(data_file!("faces/bold.txt"), PLAIN)],
            ),
            Self::Serif => Face::new(TALL, &[plain, serif]),
            Self::Gothic => {
                Face::new(TALL, &[plain, serif, layer(data_file!("faces/gothic.txt"), TALL)])
            }
            Self::Tech => Face::new(
                Metrics { space: 4, ..PLAIN },
                &[plain, cyrillic, layer(data_file!("faces/tech.txt"), PLAIN)],
            ),
            Self::Mono => Face::new(
                Metrics { space: 5, cell: Some(5), ..PLAIN },
                &[plain, cyrillic, layer(data_file!("faces/mono.txt"), PLAIN)],
            ),
        }
    }
}

impl Layer {
    /// The glyphs whose grids stand side by side under a `glyphs` line.
    fn glyphs(&self, line: &Line) -> impl Iterator<Item = (char, Glyph)> {
        let characters = line.text.split_whitespace().skip(1).flat_map(str::chars);
        characters.enumerate().map(|(place, character)| {
            let pixels = (-self.cap_height..).zip(&line.children).flat_map(|(y, row)| {
                let row = row.text.split(' ').nth(place).expect("each row has every glyph");
                row.match_indices('#').map(move |(x, _)| [x as i32, y])
            });
            let glyph = Glyph::new(pixels);
            (character, if self.is_emboldened { glyph.emboldened() } else { glyph })
        })
    }
}

impl Face {
    fn new(metrics: Metrics, layers: &[Layer]) -> Self {
        let mut composer = Composer { glyphs: BTreeMap::new(), metrics };
        let mut methods = data_file!("faces/composed.txt").lines();
        for layer in layers {
            for line in layer.file.lines() {
                if line.children.is_empty() {
                    methods.push(line);
                } else {
                    composer.glyphs.extend(layer.glyphs(&line));
                }
            }
        }
        for line in methods {
            let (method, words) = line.text.split_once(' ').expect("a method has words");
            words.split(' ').for_each(|word| composer.follow(method, word));
        }
        composer.add_accented();

        let mut glyphs = composer.glyphs;
        let space = Glyph { width: metrics.space, ..Glyph::default() };
        let hyphen = glyphs[&'-'].clone();
        glyphs.extend([(' ', space.clone()), (NO_BREAK_SPACE, space), (SOFT_HYPHEN, hyphen)]);
        let digit_width = glyphs.range('0'..='9').map(|(_, digit)| digit.width).max();
        for (character, glyph) in &mut glyphs {
            if let Some(width) = metrics.cell.or(digit_width.filter(|_| character.is_ascii_digit()))
            {
                *glyph = glyph.centered(width);
            }
        }
        let kerning = if metrics.cell.is_some() { BTreeMap::new() } else { kerning(&glyphs) };
        let missing = Glyph::hollow_box(metrics.x_height, metrics.cap_height);
        Self { metrics, glyphs, missing, kerning }
    }

    pub(crate) fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    /// Each glyph of one line of [`printable`] text, and where its pen is.
    pub(crate) fn place(&self, line: &str) -> impl Iterator<Item = (i32, &Glyph)> {
        let (mut pen, mut last) = (0_i32, ' ');
        line.chars().map(move |character| {
            let glyph = self.glyphs.get(&character).unwrap_or(&self.missing);
            let left = pen + self.kerning.get(&[last, character]).unwrap_or(&0);
            (pen, last) = (left.saturating_add(glyph.width + LETTER_GAP), character);
            (left, glyph)
        })
    }

    /// Of one line, in pixels.
    pub(crate) fn width(&self, line: &str) -> i32 {
        self.place(line).last().map_or(0, |(left, glyph)| left.saturating_add(glyph.width))
    }
}

/// The text with accents joined to their letters, tabs as spaces, and nothing that has no width.
pub(crate) fn printable(text: &str) -> String {
    let is_unseen = |c: char| {
        matches!(
            c,
            '\r' | SOFT_HYPHEN | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    let spaced = |c: char| match c {
        '\u{202f}' => NO_BREAK_SPACE,
        '\n' | NO_BREAK_SPACE => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.nfc().filter(|&c| !is_unseen(c)).map(spaced).collect()
}

fn kerning(glyphs: &BTreeMap<char, Glyph>) -> BTreeMap<[char; 2], i32> {
    let forms_of = |letters: &str| {
        let is_form = |character: char| character.nfd().take(1).any(|base| letters.contains(base));
        Vec::from_iter(glyphs.iter().filter(|(character, _)| is_form(**character)))
    };
    let mut pairs = BTreeMap::new();
    for line in data_file!("faces/kerning.txt").lines() {
        let sides = Vec::from_iter(line.text.split(' ').skip(1).map(forms_of));
        for &(&first, left) in &sides[0] {
            let nested = sides[1].iter().filter(|(_, right)| left.nests_with(right));
            pairs.extend(nested.map(|(second, _)| ([first, **second], -1)));
        }
    }
    pairs
}

impl Canvas {
    /// Writes one line, with the top of its capitals at `top`.
    pub(crate) fn write(&mut self, face: &Face, line: &str, left: i32, top: i32, cell: Cell) {
        for (pen, glyph) in face.place(line) {
            for [x, y] in glyph.moved(left + pen, top + face.metrics.cap_height) {
                self.put(x, y, Cell { is_fixed: true, ..cell });
            }
        }
    }
}
