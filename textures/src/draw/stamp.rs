//! Pixels placed by hand, written as a grid of letters.

use super::canvas::{Canvas, Cell};
use crate::color::inks::{Material, Tone};

/// What a letter does to its pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// A tone of one of the materials that the stamp is drawn with.
    Paint {
        material: usize,
        tone: Tone,
        is_outlined: bool,
    },
    Ink,
    /// Lightens what lies under it by this many tones.
    Shift(i8),
    Erase,
}

#[derive(Debug)]
pub(crate) struct Stamp {
    /// Each with its place from the origin.
    marks: Vec<([i32; 2], Mark)>,
}

/// One of the eight ways to lay pixels down without resampling them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Orientation {
    /// Left for right, before it is turned.
    pub(crate) is_flipped: bool,
    /// Clockwise.
    pub(crate) quarter_turns: i32,
}

impl Orientation {
    /// Where a pixel goes. The origin is a corner between pixels.
    pub(crate) fn apply(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let start = [if self.is_flipped { -1 - x } else { x }, y];
        (0..self.quarter_turns.rem_euclid(4)).fold(start, |[x, y], _| [-1 - y, x])
    }
}

impl Stamp {
    /// `origin` is in pixels from the top left corner, or else the middle. In `rows`, `.` is clear,
    /// `#` is ink, `-` darkens, `+` lightens and `!` erases; `letter` explains the rest.
    pub(crate) fn parse(
        rows: &[&str],
        origin: Option<[i32; 2]>,
        mut letter: impl FnMut(char) -> Option<Mark>,
    ) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let [left, top] = origin.unwrap_or([width as i32 / 2, rows.len() as i32 / 2]);
        let mut marks = Vec::new();
        for (y, row) in (0..).zip(rows) {
            if row.chars().count() != width {
                return Err(format!("row {} is not {width} wide, as the first is: {row}", y + 1));
            }
            for (x, character) in (0..).zip(row.chars()) {
                let mark = match character {
                    '.' => continue,
                    '#' => Mark::Ink,
                    '-' => Mark::Shift(-1),
                    '+' => Mark::Shift(1),
                    '!' => Mark::Erase,
                    _ => letter(character)
                        .ok_or_else(|| format!("no `letters` line explains `{character}`"))?,
                };
                marks.push(([x - left, y - top], mark));
            }
        }
        Ok(Self { marks })
    }

    /// Draws it with its origin at a corner between pixels.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        materials: &[Material],
        [left, top]: [i32; 2],
        orientation: Orientation,
        part: u16,
    ) {
        for &(place, mark) in &self.marks {
            let [x, y] = orientation.apply(place);
            let (x, y) = (x + left, y + top);
            let fixed = |cell: Cell| Cell { part, is_fixed: true, ..cell };
            match mark {
                Mark::Paint { material, tone, is_outlined } => {
                    let cell = Cell { is_outlined, ..Cell::new(materials[material], tone) };
                    canvas.put(x, y, fixed(cell));
                }
                // Ink on a sprite's edge is already its outline.
                Mark::Ink => canvas.put(x, y, fixed(Cell::INK.bare())),
                Mark::Shift(steps) => canvas.shift(x, y, steps),
                Mark::Erase => canvas.set(x, y, None),
            }
        }
    }
}
