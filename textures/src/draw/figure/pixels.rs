//! Reads a figure's text grids, and the letters that they are written in.

use std::sync::Arc;

use super::Body;
use super::scope::Value;
use super::statement::Statement;
use super::words::{Expression, Letter, Parsed, Parser, Sort, literal};
use crate::color::inks::Tone;
use crate::color::paint::Paint;
use crate::draw::data::Line;
use crate::draw::geometry::Point;
use crate::draw::stamp::{Mark, Orientation, Stamp};

/// A grid, and the paints that its letters need.
struct Grid {
    stamp: Arc<Stamp>,
    paints: Vec<Expression<Paint>>,
}

impl Parser {
    /// `letters PAINT abc`, from dark to light, and then `glow` for pixels with no outline.
    pub(super) fn legend(&mut self) -> Parsed<()> {
        let (_, paint, characters) = (self.word()?, self.word()?, self.word()?);
        let is_outlined = !self.takes("glow");
        let darkest = match characters.chars().count() {
            1 => Tone::BASE,
            2..=4 => Tone::SHADE,
            5 => Tone::DEEP,
            _ => return Err("a paint has one to five letters".to_owned()),
        };
        for (steps, character) in (0..).zip(characters.chars()) {
            self.letters.push(Letter {
                character,
                paint,
                tone: darkest.shifted(steps),
                is_outlined,
            });
        }
        Ok(())
    }

    /// `pixels [X,Y] [by NAME]`. With `by`, grids stand side by side and that value picks one.
    pub(super) fn pixels(&mut self, rows: &[Line]) -> Parsed<Statement> {
        let origin = match literal(self.peek()) {
            Some(_) => Some([self.literal()? as i32, self.literal()? as i32]),
            None => None,
        };
        let by = if self.takes("by") { self.word()? } else { "" };
        self.end()?;
        let rows =
            Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.text.split_whitespace())));
        let (count, words) = match self.sort_of(by) {
            Some(Sort::Choice(words)) => (words.len(), words.clone()),
            Some(Sort::Number) => (rows.first().map_or(1, Vec::len), Vec::new()),
            _ if by.is_empty() => (1, Vec::new()),
            _ => return Err(format!("`{by}` is neither a number nor a choice")),
        };
        if let Some(at) = rows.iter().position(|row| row.len() != count) {
            return Err(format!("row {} should hold {count} side by side", at + 1));
        }
        let grid = |at: usize| self.grid(&Vec::from_iter(rows.iter().map(|row| row[at])), origin);
        let grids = (0..count).map(grid).collect::<Parsed<Vec<Grid>>>()?;
        Ok(Box::new(move |scope, figure| {
            let Grid { stamp, paints } = &grids[match scope.get(by) {
                Some(Value::Number(number)) => *number as usize % count,
                Some(Value::Word(word)) => words.iter().position(|it| it == word).unwrap_or(0),
                _ => 0,
            }];
            let (stamp, paints) = (stamp.clone(), paints.iter().map(|it| it(scope)).collect());
            let (place, orientation) = (Point::ORIGIN, Orientation::default());
            figure.push(Body::Pixels { stamp, paints, place, orientation }, false);
        }))
    }

    fn grid(&self, rows: &[&str], origin: Option<[i32; 2]>) -> Parsed<Grid> {
        let mut names: Vec<&'static str> = Vec::new();
        let stamp = Stamp::parse(rows, origin, |character| {
            let &Letter { paint, tone, is_outlined, .. } =
                self.letters.iter().rfind(|letter| letter.character == character)?;
            let material = names.iter().position(|&name| name == paint).unwrap_or_else(|| {
                names.push(paint);
                names.len() - 1
            });
            Some(Mark::Paint { material, tone, is_outlined })
        })?;
        let paints = names.into_iter().map(|name| self.paint_named(name)).collect::<Parsed<_>>()?;
        Ok(Grid { stamp: Arc::new(stamp), paints })
    }
}
