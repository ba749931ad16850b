//! Reads the numbers, paints, reliefs and shapes of a figure file.

use std::sync::Arc;

use super::scope::Value;
use super::words::{Expression, Parsed, Parser, Sort, literal};
use crate::Color;
use crate::color::inks::Tone;
use crate::color::paint::{INK, Paint};
use crate::color::role::Role;
use crate::draw::geometry::{Point, Transform, at};
use crate::draw::light::Relief;
use crate::draw::shape::{self, Shape};

const TONES: [(&str, Tone); 6] = [
    ("line", Tone::LINE),
    ("deep", Tone::DEEP),
    ("shade", Tone::SHADE),
    ("base", Tone::BASE),
    ("lit", Tone::LIT),
    ("glint", Tone::GLINT),
];

fn constant<T: Clone + Send + Sync + 'static>(value: T) -> Expression<T> {
    Box::new(move |_| value.clone())
}

/// Applies `join` to the values of two expressions.
fn both<A: 'static, B: 'static, T: 'static>(
    a: Expression<A>,
    b: Expression<B>,
    join: fn(A, B) -> T,
) -> Expression<T> {
    Box::new(move |scope| join(a(scope), b(scope)))
}

fn map<A: 'static, T: 'static>(a: Expression<A>, change: fn(A) -> T) -> Expression<T> {
    Box::new(move |scope| change(a(scope)))
}

impl Parser {
    /// `3`, a seeded `2..5`, a name, `-name`, or a sum in brackets such as `(4 + lift * 2 | 0)`.
    pub(super) fn number(&mut self) -> Parsed<Expression<f32>> {
        let word = self.word()?;
        let (sign, name) = word.strip_prefix('-').map_or((1.0, word), |name| (-1.0, name));
        if word == "(" {
            self.bracketed(Self::sum)
        } else if let Some(number) = literal(word) {
            Ok(constant(number))
        } else if let Some((low, high)) = word.split_once("..")
            && let Some((low, high)) = literal(low).zip(literal(high))
        {
            let choice = self.new_choice();
            Ok(Box::new(move |scope| low + (high - low) * scope.roll(choice)))
        } else if self.sort_of(name) == Some(&Sort::Number) {
            Ok(Box::new(move |scope| match scope.get(name) {
                Some(Value::Number(number)) => sign * number,
                _ => 0.0,
            }))
        } else {
            Err(format!("`{word}` is not a number"))
        }
    }

    pub(super) fn sum(&mut self) -> Parsed<Expression<f32>> {
        let mut sum = self.product()?;
        loop {
            sum = match () {
                () if self.takes("+") => both(sum, self.product()?, |a, b| a + b),
                () if self.takes("-") => both(sum, self.product()?, |a, b| a - b),
                () => return Ok(sum),
            };
        }
    }

    fn product(&mut self) -> Parsed<Expression<f32>> {
        let mut product = self.number()?;
        while self.takes("*") {
            product = both(product, self.number()?, |a, b| a * b);
        }
        Ok(product)
    }

    pub(super) fn point(&mut self) -> Parsed<Expression<Point>> {
        Ok(both(self.number()?, self.number()?, at))
    }

    /// A paint, and then any of `shade N`, `hue N` and `mix PAINT N`.
    pub(super) fn paint(&mut self) -> Parsed<Expression<Paint>> {
        let mut paint = self.plain_paint()?;
        loop {
            paint = match () {
                () if self.takes("shade") => both(paint, self.number()?, Paint::shade),
                () if self.takes("hue") => both(paint, self.number()?, Paint::turned),
                () if self.takes("mix") => {
                    let (other, share) = (self.plain_paint()?, self.number()?);
                    Box::new(move |scope| paint(scope).mix(other(scope), share(scope)))
                }
                () => return Ok(paint),
            };
        }
    }

    /// A name, or a role and a colour such as `cloth #c83c32`.
    fn plain_paint(&mut self) -> Parsed<Expression<Paint>> {
        let word = self.word()?;
        if word == "(" {
            return self.bracketed(Self::paint);
        }
        if !self.peek().starts_with('#') {
            return self.paint_named(word);
        }
        let role = Role::NAMED.iter().find(|(name, _)| *name == word);
        let &(_, role) = role.ok_or_else(|| format!("`{word}` is not a role"))?;
        let color = self.word()?.parse::<Color>().map_err(|error| error.to_string())?;
        Ok(constant(Paint::new(role, color.into())))
    }

    pub(super) fn paint_named(&self, name: &'static str) -> Parsed<Expression<Paint>> {
        if self.sort_of(name) != Some(&Sort::Paint) {
            return Paint::named(name).map(constant).ok_or(format!("`{name}` is not a paint"));
        }
        Ok(Box::new(move |scope| match scope.get(name) {
            Some(Value::Paint(paint)) => *paint,
            _ => INK,
        }))
    }

    pub(super) fn relief(&mut self) -> Parsed<Expression<Relief>> {
        Ok(match self.word()? {
            "(" => self.bracketed(Self::relief)?,
            "bevel" => map(self.number()?, Relief::Bevel),
            "sunk" => map(self.number()?, Relief::Sunk),
            "round" => map(self.number()?, Relief::Round),
            "ridge" => constant(Relief::Ridge),
            "flat" => constant(Relief::Flat(self.tone())),
            "glow" => constant(Relief::Glow(self.tone())),
            "dye" => constant(Relief::Dye),
            other => return Err(format!("`{other}` is not a relief")),
        })
    }

    /// The base tone, unless another is named.
    fn tone(&mut self) -> Tone {
        TONES.into_iter().find(|(name, _)| self.takes(name)).map_or(Tone::BASE, |(_, tone)| tone)
    }

    /// A shape, and what is done to it from left to right.
    pub(super) fn shape(&mut self) -> Parsed<Expression<Shape>> {
        let mut shape = self.plain_shape()?;
        loop {
            shape = match () {
                () if self.takes("and") => both(shape, self.plain_shape()?, Shape::and),
                () if self.takes("without") => both(shape, self.plain_shape()?, Shape::without),
                () if self.takes("within") => both(shape, self.plain_shape()?, Shape::within),
                () if self.takes("paired") => map(shape, Shape::paired),
                () if self.takes("shrunk") => both(shape, self.number()?, Shape::shrunk),
                () if self.takes("grown") => both(shape, self.number()?, |it, by| it.shrunk(-by)),
                () if self.takes("rim") => both(shape, self.number()?, Shape::rim),
                () if self.takes("around") => {
                    both(shape, self.number()?, |shape, count| shape.around(count as u32))
                }
                () => match self.transform()? {
                    Some(transform) => both(shape, transform, Shape::transformed),
                    None => return Ok(shape),
                },
            };
        }
    }

    pub(super) fn transform(&mut self) -> Parsed<Option<Expression<Transform>>> {
        Ok(Some(match () {
            () if self.takes("at") => map(self.point()?, Transform::Moved),
            () if self.takes("scaled") => map(self.number()?, |by| Transform::Scaled(at(by, by))),
            () if self.takes("stretched") => map(self.point()?, Transform::Scaled),
            () if self.takes("turned") => map(self.number()?, Transform::Turned),
            () if self.takes("flipped") => constant(Transform::Flipped),
            () => return Ok(None),
        }))
    }

    fn plain_shape(&mut self) -> Parsed<Expression<Shape>> {
        Ok(match self.word()? {
            "(" => self.bracketed(Self::shape)?,
            "disc" => both(self.point()?, self.number()?, |it, r| shape::disc(it.x, it.y, r)),
            "oval" => both(self.point()?, self.point()?, |it, r| shape::oval(it.x, it.y, r.x, r.y)),
            "box" => {
                let sides = both(self.point()?, self.point()?, |a, b| [a.x, a.y, b.x, b.y]);
                let radius = if self.takes("corner") { self.number()? } else { constant(0.0) };
                both(sides, radius, shape::slab)
            }
            "star" => both(self.number()?, self.point()?, |count, radii| {
                shape::starburst(count as u32, radii.x, radii.y)
            }),
            "polygon" => map(constant(Arc::<[Point]>::from(self.path()?)), shape::polygon),
            "symmetric" => {
                map(constant(Arc::<[Point]>::from(shape::mirrored(&self.path()?))), shape::polygon)
            }
            "stroke" => {
                let radius = self.number()?;
                both(constant(Arc::<[Point]>::from(self.path()?)), radius, shape::stroke)
            }
            name if self.sort_of(name) == Some(&Sort::Shape) => {
                Box::new(move |scope| match scope.get(name) {
                    Some(Value::Shape(shape)) => shape.clone(),
                    _ => shape::disc(0.0, 0.0, 0.0),
                })
            }
            other => return Err(format!("`{other}` is not a shape")),
        })
    }

    /// Two or more points. One after `~` is the control point of a curve to the next.
    fn path(&mut self) -> Parsed<Vec<Point>> {
        let mut path = vec![at(self.literal()?, self.literal()?)];
        while path.len() < 2 || self.peek() == "~" || literal(self.peek()).is_some() {
            let is_curve = self.takes("~");
            let point = at(self.literal()?, self.literal()?);
            match is_curve {
                true => shape::curve_to(&mut path, point, at(self.literal()?, self.literal()?)),
                false => path.push(point),
            }
        }
        Ok(path)
    }
}

/// The points of a path that the library writes as figure files do.
pub(crate) fn path(text: &'static str) -> Vec<Point> {
    let mut parser = Parser::default();
    parser.read_text(text);
    parser.path().unwrap_or_else(|error| panic!("{text}: {error}"))
}
