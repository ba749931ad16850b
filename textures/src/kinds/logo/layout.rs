//! Breaks a title into lines, and sizes the picture.

use super::Logo;
use super::style::Style;
use crate::Size;
use crate::kinds::font::face::{Face, printable};

/// A line of only these is set small, as in "Legend / of the / Deep".
const SMALL_WORDS: &[&str] =
    &["a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to", "&"];
const SMALLEST_UNIT: i32 = 2;
/// Letters shrink before a title takes more full-sized lines than this.
const MOST_LARGE_LINES: usize = 4;

pub(super) struct Layout {
    pub(super) size: Size,
    /// How many pixels one of the font's is enlarged to.
    pub(super) unit: i32,
    pub(super) lines: Vec<Line>,
    /// 0 if there is no icon.
    pub(super) icon_side: u32,
    pub(super) icon_top: i32,
    /// The top of the first line.
    pub(super) text_top: i32,
    /// The bottom of the last.
    pub(super) text_bottom: i32,
}

pub(super) struct Line {
    pub(super) text: String,
    pub(super) unit: i32,
    /// Pixels added between letters, which heavy strokes would otherwise close.
    pub(super) tracking: i32,
    pub(super) width: i32,
    pub(super) baseline: i32,
}

pub(super) fn pixels(units: f32, unit: i32) -> i32 {
    (units * unit as f32).round() as i32
}

/// Pixels for the outlines, the rim and the shadow.
fn edge(unit: i32) -> i32 {
    3 + unit
}

impl Layout {
    pub(super) fn of(logo: &Logo) -> Self {
        let (face, style, text) = (logo.face(), logo.kind.style(), printable(&logo.text));
        let cap_height = face.metrics.cap_height;
        let side =
            |unit: i32| edge(unit) + pixels(style.room[1] + style.weight + style.slant * 6.0, unit);
        let setter =
            |unit: i32| Setter { face, style, unit, room: logo.max_width as i32 - 2 * side(unit) };
        let largest = (logo.size as i32 + cap_height / 2) / cap_height;
        let fits = |unit: &i32| {
            let setter = setter(*unit);
            let large_lines = setter.lines(&text).iter().filter(|line| line.unit == *unit).count();
            text.split([' ', '\n', '-']).all(|word| setter.fits(word))
                && large_lines <= MOST_LARGE_LINES.max(text.lines().count())
        };
        let unit = (SMALLEST_UNIT..=largest).rev().find(fits).unwrap_or(SMALLEST_UNIT);
        let mut lines = setter(unit).lines(&text);

        let icon_side =
            if logo.icon.is_some() { (cap_height * unit * 4 / 3 / 8 * 8).max(16) } else { 0 };
        let room_above = pixels(style.room[0], unit);
        // A unit is left for the letters that an arch or a bounce lifts.
        let text_top = edge(unit) + room_above.max(icon_side + 2) + unit;
        let (mut bottom, mut text_bottom) = (text_top, text_top);
        for line in &mut lines {
            let rows = || face.place(&line.text).map(|(_, glyph)| glyph.rows());
            let top = rows().map(|rows| rows.start).min().unwrap_or(0).min(-face.metrics.x_height);
            let descent = rows().map(|rows| rows.end).max().unwrap_or(0).max(0);
            line.baseline = bottom - top * line.unit + style.growth(unit);
            text_bottom = line.baseline + descent * line.unit + style.growth(unit);
            bottom = text_bottom + pixels(style.depth.max(0.6) + 0.6, unit) + 1;
        }
        let widest = lines.iter().map(|line| line.width).max().unwrap_or(0).max(icon_side);
        let size = Size {
            width: (widest + 2 * side(unit)) as u32,
            height: (bottom + pixels(style.room[2], unit) + unit + edge(unit)) as u32,
        };
        Self {
            size,
            unit,
            lines,
            icon_side: icon_side as u32,
            icon_top: text_top - icon_side - 2,
            text_top,
            text_bottom,
        }
    }
}

/// Sets text at one size.
struct Setter {
    face: &'static Face,
    style: Style,
    unit: i32,
    /// The widest that a line may be.
    room: i32,
}

impl Setter {
    fn line(&self, text: &str, unit: i32) -> Line {
        let tracking = 2 * self.style.growth(unit) - i32::from(unit > 3);
        let gaps = text.chars().count().saturating_sub(1) as i32;
        let width = self.face.width(text) * unit + gaps * tracking;
        Line { text: text.to_owned(), unit, tracking, width, baseline: 0 }
    }

    fn fits(&self, text: &str) -> bool {
        self.line(text, self.unit).width <= self.room
    }

    fn lines(&self, text: &str) -> Vec<Line> {
        let is_small = |word: &&str| SMALL_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
        let mut texts = Vec::new();
        for paragraph in text.lines().map(str::trim).filter(|it| !it.is_empty()) {
            let words = Vec::from_iter(paragraph.split(' ').filter(|word| !word.is_empty()));
            let is_whole = self.unit == SMALLEST_UNIT || self.fits(&words.join(" "));
            for run in words.chunk_by(|a, b| is_whole || is_small(a) == is_small(b)) {
                texts.extend(self.balanced(&run.join(" ")));
            }
        }
        let is_minor = |text: &String| text.split(' ').all(|word| is_small(&word));
        let small =
            if texts.iter().all(is_minor) { self.unit } else { (self.unit / 2).max(SMALLEST_UNIT) };
        texts
            .iter()
            .map(|text| self.line(text, if is_minor(text) { small } else { self.unit }))
            .collect()
    }

    /// As few lines as fit, and then the narrowest such lines that keep their words whole.
    fn balanced(&self, text: &str) -> Vec<String> {
        let longest_word = text.split(' ').map(|word| self.face.width(word)).max().unwrap_or(0);
        let widths = (1..=self.face.width(text).min(self.room)).rev();
        let mut fitting = widths
            .map(|width| (width, self.face.wrap(text, width)))
            .filter(|(_, lines)| lines.iter().all(|line| self.fits(line)));
        let Some((_, fewest)) = fitting.next() else { return self.face.wrap(text, 0) };
        let count = fewest.len();
        let even =
            fitting.take_while(|(width, lines)| lines.len() == count && *width >= longest_word);
        even.last().map_or(fewest, |(_, lines)| lines)
    }
}
