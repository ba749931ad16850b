//! Reads the lines of a figure.

use std::iter::Peekable;
use std::mem::discriminant;
use std::slice::Iter;

use super::scope::{Scope, Value};
use super::words::{Expression, Parsed, Parser, Sort, literal};
use super::{Anchor, Figure};
use crate::color::paint::INK;
use crate::draw::data::Line;
use crate::draw::light::Relief;

/// Adds what some lines say to a figure.
pub(super) type Statement = Box<dyn Fn(&mut Scope<'_>, &mut Figure) + Send + Sync>;

type Lines<'a> = Peekable<Iter<'a, Line>>;

impl Parser {
    pub(super) fn block(&mut self, lines: &[Line]) -> Parsed<Statement> {
        let (mut lines, mut statements) = (lines.iter().peekable(), Vec::new());
        while let Some(line) = lines.next() {
            self.read(line);
            statements.push(self.statement(line, &mut lines)?);
        }
        Ok(Box::new(move |scope, figure| statements.iter().for_each(|it| it(scope, figure))))
    }

    fn statement(&mut self, line: &Line, later: &mut Lines<'_>) -> Parsed<Statement> {
        if self.takes("maybe") {
            let (chance, choice) = (self.literal()?, self.new_choice());
            self.condition(Box::new(move |scope| scope.roll(choice) < chance), line, later)
        } else if self.takes("when") {
            let test = self.test()?;
            self.condition(test, line, later)
        } else if self.takes("either") {
            self.either(line, later)
        } else if self.takes("pixels") {
            self.pixels(&line.children)
        } else {
            self.changed(line)
        }
    }

    /// A statement, or the lines under this one, after any words that change all that they add.
    fn changed(&mut self, line: &Line) -> Parsed<Statement> {
        type Change = Box<dyn Fn(&Scope<'_>, Figure) -> Figure + Send + Sync>;
        let mut changes: Vec<Change> = Vec::new();
        loop {
            changes.push(if let Some(transform) = self.transform()? {
                Box::new(move |scope, figure| figure.transformed(transform(scope)))
            } else if self.takes("paired") {
                Box::new(|_, figure| figure.paired())
            } else if self.takes("repeated") {
                let (count, step) = (self.number()?, self.point()?);
                Box::new(move |scope, figure| figure.repeated(count(scope) as u32, step(scope)))
            } else if self.takes("detail") {
                Box::new(|_, mut figure| {
                    figure.pieces.iter_mut().for_each(|piece| piece.is_detail = true);
                    figure
                })
            } else if self.takes("part") {
                let name = self.word()?;
                Box::new(move |_, mut figure| {
                    figure.pieces.iter_mut().for_each(|piece| piece.part = name);
                    figure
                })
            } else {
                break;
            });
        }
        let inner = match self.peek() {
            "" => self.block(&line.children)?,
            "pixels" => self.word().and_then(|_| self.pixels(&line.children))?,
            _ => self.simple(line)?,
        };
        if changes.is_empty() {
            return Ok(inner);
        }
        Ok(Box::new(move |scope, figure| {
            let mut added = Figure::default();
            inner(scope, &mut added);
            figure.append(changes.iter().fold(added, |added, change| change(scope, added)));
        }))
    }

    /// A statement whose words may go on in the lines under it.
    fn simple(&mut self, line: &Line) -> Parsed<Statement> {
        self.continue_with(&line.children);
        let statement: Statement = match self.peek() {
            "number" => self.binding(Sort::Number, Self::sum, Value::Number)?,
            "paint" => self.binding(Sort::Paint, Self::paint, Value::Paint)?,
            "shape" => self.binding(Sort::Shape, Self::shape, Value::Shape)?,
            "choose" => self.choice()?,
            "letters" => {
                self.legend().map(|()| Box::new(|_: &mut Scope<'_>, _: &mut Figure| ()))?
            }
            "anchor" => {
                let (_, name, place) = (self.word()?, self.word()?, self.point()?);
                Box::new(move |scope, figure| {
                    figure.anchors.push(Anchor { name, place: place(scope) });
                })
            }
            "use" => {
                let (_, name) = (self.word()?, self.word()?);
                self.used.push(name);
                Box::new(move |scope, figure| {
                    figure.append(scope.figures.build(name, scope.seed, &scope.handed_on()));
                })
            }
            _ => self.piece()?,
        };
        self.end().map(|()| statement)
    }

    /// `PAINT RELIEF: SHAPE`, `carve STEPS: SHAPE` or `erase: SHAPE`.
    fn piece(&mut self) -> Parsed<Statement> {
        let (paint, relief): (Expression<_>, Expression<_>) = if self.takes("carve") {
            let steps = self.literal()? as i8;
            (Box::new(|_| INK), Box::new(move |_| Relief::Carve(steps)))
        } else if self.takes("erase") {
            (Box::new(|_| INK), Box::new(|_| Relief::Erase))
        } else {
            (self.alternatives(Self::paint)?, self.relief()?)
        };
        self.expect(":")?;
        let shape = self.alternatives(Self::shape)?;
        Ok(Box::new(move |scope, figure| figure.add(shape(scope), paint(scope), relief(scope))))
    }

    /// The name in `SORT NAME =`.
    fn new_name(&mut self) -> Parsed<&'static str> {
        let (_, name) = (self.word()?, self.word()?);
        self.expect("=").map(|()| name)
    }

    fn declare(&mut self, name: &'static str, sort: Sort) -> Parsed<()> {
        if self.sort_of(name).is_some_and(|known| *known != sort) {
            return Err(format!("`{name}` already names something of another sort"));
        }
        self.names.push((name, sort));
        Ok(())
    }

    fn binding<T: 'static>(
        &mut self,
        sort: Sort,
        item: fn(&mut Self) -> Parsed<Expression<T>>,
        wrap: fn(T) -> Value,
    ) -> Parsed<Statement> {
        let (name, value) = (self.new_name()?, self.alternatives(item)?);
        self.declare(name, sort)?;
        Ok(Box::new(move |scope, _| {
            let own = wrap(value(scope));
            let sort = discriminant(&own);
            scope.bind(name, own, |given| discriminant(given) == sort);
        }))
    }

    /// `choose NAME = WORD | WORD`.
    fn choice(&mut self) -> Parsed<Statement> {
        let (name, mut words) = (self.new_name()?, vec![self.word()?]);
        while self.takes("|") {
            words.push(self.word()?);
        }
        let mut distinct = words.clone();
        distinct.dedup();
        self.declare(name, Sort::Choice(distinct))?;
        let choice = self.new_choice();
        Ok(Box::new(move |scope, _| {
            let own = Value::Word(words[(scope.roll(choice) * words.len() as f32) as usize]);
            scope.bind(name, own, |given| matches!(given, Value::Word(it) if words.contains(it)));
        }))
    }

    /// A name, and the words, numbers or ranges such as `12..19` that it may be.
    fn test(&mut self) -> Parsed<Expression<bool>> {
        let name = self.word()?;
        let (mut words, mut ranges) = (Vec::new(), Vec::new());
        while let Ok(word) = self.word() {
            let (low, high) = word.split_once("..").unwrap_or((word, word));
            let end = |end: &str, open: f32| if end.is_empty() { Some(open) } else { literal(end) };
            match (self.sort_of(name), end(low, f32::MIN).zip(end(high, f32::MAX))) {
                (Some(Sort::Choice(known)), _) if known.contains(&word) => words.push(word),
                (Some(Sort::Number), Some((low, high))) => ranges.push(low..=high),
                _ => return Err(format!("`{name}` can never be `{word}`")),
            }
        }
        Ok(Box::new(move |scope| match scope.get(name) {
            Some(Value::Word(word)) => words.contains(word),
            Some(Value::Number(number)) => ranges.iter().any(|range| range.contains(number)),
            _ => false,
        }))
    }

    fn condition(
        &mut self,
        holds: Expression<bool>,
        line: &Line,
        later: &mut Lines<'_>,
    ) -> Parsed<Statement> {
        self.end()?;
        let otherwise = later.next_if(|next| next.text == "otherwise");
        let branches = [&line.children[..], otherwise.map_or(&[], |line| &line.children)];
        self.branches(&branches, Box::new(move |scope| usize::from(!holds(scope))))
    }

    /// `either` and each `or` after it may have a weight.
    fn either(&mut self, first: &Line, later: &mut Lines<'_>) -> Parsed<Statement> {
        let (mut branches, mut ends, mut total) = (Vec::new(), Vec::new(), 0.0);
        let is_or = |next: &&Line| next.text.split(' ').next() == Some("or");
        for line in [first].into_iter().chain(std::iter::from_fn(|| later.next_if(is_or))) {
            self.read(line);
            self.word()?;
            total += if self.peek().is_empty() { 1.0 } else { self.literal()? };
            self.end()?;
            branches.push(&line.children[..]);
            ends.push(total);
        }
        let choice = self.new_choice();
        ends.pop();
        let taken =
            move |scope: &Scope<'_>| ends.partition_point(|&end| end <= scope.roll(choice) * total);
        self.branches(&branches, Box::new(taken))
    }

    /// A name that only some branches declare is unknown after them.
    fn branches(&mut self, branches: &[&[Line]], taken: Expression<usize>) -> Parsed<Statement> {
        let (before, mut blocks) = (self.names.len(), Vec::new());
        let mut shared: Option<Vec<_>> = None;
        for lines in branches {
            blocks.push(self.block(lines)?);
            let mut declared = self.names.split_off(before);
            declared.retain(|name| shared.as_ref().is_none_or(|shared| shared.contains(name)));
            shared = Some(declared);
        }
        self.names.extend(shared.unwrap_or_default());
        Ok(Box::new(move |scope, figure| blocks[taken(scope)](scope, figure)))
    }
}
