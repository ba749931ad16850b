//! Glyphs that are put together from others.

use std::collections::BTreeMap;

use unicode_normalization::char::decompose_canonical;

use super::face::Metrics;
use super::glyph::Glyph;

/// Each combining mark that goes over a letter, and the glyph that draws it.
const ACCENTS: [(char, char); 11] = [
    ('\u{300}', '`'),
    ('\u{301}', '´'),
    ('\u{302}', 'ˆ'),
    ('\u{303}', '˜'),
    ('\u{304}', '¯'),
    ('\u{306}', '˘'),
    ('\u{307}', '˙'),
    ('\u{308}', '¨'),
    ('\u{30a}', '˚'),
    ('\u{30b}', '˝'),
    ('\u{30c}', 'ˇ'),
];
const COMMA_BELOW: char = '\u{326}';
const CEDILLA: char = '\u{327}';
const OGONEK: char = '\u{328}';
/// Latvian writes their cedilla as a comma.
const TAKE_A_COMMA: &str = "GKLNRklnr";

pub(super) struct Composer {
    pub(super) glyphs: BTreeMap<char, Glyph>,
    pub(super) metrics: Metrics,
}

impl Composer {
    /// Follows one word of a line such as `joined ÆAE`, unless that glyph is drawn already.
    pub(super) fn follow(&mut self, method: &str, word: &str) {
        let mut characters = word.chars();
        let new = characters.next().expect("a word is not empty");
        if !self.glyphs.contains_key(&new) {
            let parts = Vec::from_iter(characters.map(|part| &self.glyphs[&part]));
            self.glyphs.insert(new, self.composed(method, &parts));
        }
    }

    /// Adds the accented letters of Latin-1, Latin Extended-A, Romanian and Cyrillic.
    pub(super) fn add_accented(&mut self) {
        for new in ('À'..='ſ').chain('Ș'..='ț').chain('Ѐ'..='џ') {
            if !self.glyphs.contains_key(&new)
                && let Some(glyph) = self.accented(new)
            {
                self.glyphs.insert(new, glyph);
            }
        }
    }

    fn composed(&self, method: &str, parts: &[&Glyph]) -> Glyph {
        let (base, last) = (parts[0], parts[parts.len() - 1]);
        let (rows, stem) = (base.rows(), self.metrics.stem);
        let upended = |y: i32| rows.start + rows.end - 1 - y;
        let middle = (rows.start - 1) / 2;
        let bar = |y: i32, reach: i32| (base.row(y).start - 1..reach).map(move |x| [x, y]);
        match method {
            "same" => base.clone(),
            "undotted" => {
                Glyph::new(base.moved(0, 0).filter(|&[_, y]| y >= -self.metrics.x_height))
            }
            "inverted" => base.mapped(|[x, y]| [-x, upended(y) + 1]),
            "mirrored" => base.mapped(|[x, y]| [-x, y]),
            "upended" => base.mapped(|[x, y]| [x, upended(y)]),
            "lowered" => base.mapped(|[x, y]| [x, y + 1 - rows.end]),
            "beside" => parts[1..]
                .iter()
                .fold(base.clone(), |left, right| left.with(right.moved(left.width + 1, 0))),
            "within" => base.with(last.moved(base.row(rows.start).end + 1, 0)),
            "joined" => base.with(last.moved(base.width - stem, 0)),
            "above" => self.above(base, last),
            "barred" => base.with(bar(middle, base.row(middle).start + stem + 1)),
            "barred_high" => base.with(bar(rows.start + 1, base.row(rows.start + 1).end + 1)),
            "ticked" => {
                let stem = base.row(middle);
                base.with([
                    [stem.start - 1, middle + 1],
                    [stem.end, middle - 1],
                    [stem.end, middle],
                ])
            }
            "slashed" => {
                let steps = rows.len() as i32 - 1;
                let column = |y: i32| ((rows.end - 1 - y) * (base.width - 1) + steps / 2) / steps;
                base.with(rows.clone().map(|y| [column(y), y]))
            }
            _ => panic!("`{method}` is not a way to compose a glyph"),
        }
    }

    fn accented(&self, character: char) -> Option<Glyph> {
        let mut parts = Vec::new();
        decompose_canonical(character, |part| parts.push(part));
        let [letter, mark] = parts[..] else { return None };
        let base = self.glyphs.get(&letter)?;
        let middle = (base.width - 1) / 2;
        Some(match mark {
            CEDILLA if !TAKE_A_COMMA.contains(letter) => {
                base.with(self.glyphs[&'¸'].moved(middle - 1, 0))
            }
            CEDILLA | COMMA_BELOW => base.with([[middle, 1], [middle - 1, 1]]),
            OGONEK => base.with(self.glyphs[&'˛'].moved((base.width - 2).max(0), 0)),
            _ => {
                let (_, accent) = ACCENTS.iter().find(|(combining, _)| *combining == mark)?;
                let base = match letter {
                    'i' | 'і' => &self.glyphs[&'ı'],
                    'j' => &self.glyphs[&'ȷ'],
                    _ => base,
                };
                self.above(base, &self.glyphs[accent])
            }
        })
    }

    /// A row parts the accent from its letter, unless the line has no room for that.
    fn above(&self, base: &Glyph, accent: &Glyph) -> Glyph {
        let rows = accent.rows();
        let down = (base.rows().start - 1 - rows.end).max(-self.metrics.ascent - rows.start);
        base.with(accent.moved((base.width - accent.width + 1).div_euclid(2), down))
    }
}
