//! The solids that ships are built from.
//!
//! Lengths are hundredths of the frame: x runs from the axis to 50, and y from the nose to 100.
//! Edges snap to whole pixels, and no solid is thinner than one.

use super::canvas::{Canvas, Cell, Paint};
use super::faction::{Lines, Livery, Style};
use crate::draw::dice::Dice;

/// A ship being built.
pub(super) struct Yard {
    pub(super) canvas: Canvas,
    pub(super) style: Style,
    pub(super) dice: Dice,
}

/// A body that lies along the ship.
#[derive(Clone, Copy)]
pub(super) struct Pod {
    pub(super) x: f32,
    pub(super) span: [f32; 2],
    pub(super) radius: f32,
    /// The shares of its length that taper at the front and at the back.
    pub(super) taper: [f32; 2],
    pub(super) paint: Paint,
    /// The stretch of its length that is in the accent colour.
    pub(super) band: [f32; 2],
    /// Flat on top, with bevelled sides.
    pub(super) is_deck: bool,
    /// A step lighter, as befits an upper deck.
    pub(super) is_lit: bool,
}

pub(super) fn pod(x: f32, span: [f32; 2], radius: f32) -> Pod {
    Pod {
        x,
        span,
        radius,
        taper: [0.25, 0.1],
        paint: Paint::Hull,
        band: [0.0; 2],
        is_deck: false,
        is_lit: false,
    }
}

impl Pod {
    pub(super) fn taper(self, front: f32, back: f32) -> Self {
        Self { taper: [front, back], ..self }
    }

    pub(super) fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    pub(super) fn band(self, from: f32, to: f32) -> Self {
        Self { band: [from, to], ..self }
    }

    pub(super) fn lit(self) -> Self {
        Self { is_lit: true, ..self }
    }

    pub(super) fn deck(self) -> Self {
        Self { is_deck: true, ..self }
    }
}

/// A cut through a wing: x, then y of the leading and the trailing edge.
pub(super) type Rib = [f32; 3];

impl Yard {
    pub(super) fn pixels(&self, length: f32) -> f32 {
        length * (self.canvas.size - 2) as f32 / 100.0
    }

    pub(super) fn row(&self, y: f32) -> i32 {
        self.pixels(y).round() as i32 + 1
    }

    /// Whether a fitting of this length would be large enough to read.
    pub(super) fn shows(&self, length: f32) -> bool {
        self.pixels(length) >= 2.0
    }

    /// A centre and a radius in pixels, with both edges between columns.
    pub(super) fn snap(&self, x: f32, radius: f32) -> [f32; 2] {
        if x == 0.0 {
            return [0.0, self.pixels(radius).round().max(1.0)];
        }
        let radius = (2.0 * self.pixels(radius)).round().max(1.0) / 2.0;
        let last = (self.canvas.columns - 1) as f32 - 2.0 * radius;
        [(self.pixels(x) - radius).round().min(last).max(0.0) + radius, radius]
    }

    pub(super) fn add(&mut self, pod: Pod) {
        let [centre, radius] = self.snap(pod.x, pod.radius);
        let top = self.row(pod.span[0]);
        let rows = (self.row(pod.span[1]) - top).max(1);
        let panels = (rows / (7 + self.canvas.size / 20)).max(1) as f32;
        let narrowest = if centre.fract() == 0.0 { 0.6 } else { 0.1 };
        self.canvas.begin_part();
        for row in 0..rows {
            let along = (row as f32 + 0.5) / rows as f32;
            let width = (radius * self.profile(pod.taper, along)).max(narrowest);
            let is_banded = (pod.band[0]..pod.band[1]).contains(&along);
            let paint = if is_banded { Paint::Accent } else { pod.paint };
            for x in (centre - width).round() as i32..(centre + width).round() as i32 {
                let offset = x as f32 + 0.5 - centre;
                let mut cell = match pod.is_deck {
                    true => deck(paint, offset, width, (radius * 0.22).clamp(1.0, 3.0)),
                    false => barrel(paint, offset / width.max(1.0), centre > 0.0),
                };
                cell.tone += i8::from(pod.is_lit);
                cell.panel = (along * panels) as u8;
                self.canvas.put(x, top + row, cell);
            }
        }
    }

    /// A pod's width, as a share of its greatest.
    fn profile(&self, [front, back]: [f32; 2], along: f32) -> f32 {
        let [nose, tail] = [along / front, (1.0 - along) / back].map(|share| share.min(1.0));
        let arc = |share: f32| (share * (2.0 - share)).sqrt();
        match self.style.lines {
            Lines::Sharp => (0.1 + 0.9 * nose).min(0.55 + 0.45 * tail),
            Lines::Round => arc(nose).min(0.4 + 0.6 * arc(tail)),
            Lines::Blocky if front > 0.4 => {
                let shoulder = if nose > 0.8 { 0.14 } else { 0.0 };
                (0.28 + 0.58 * nose + shoulder).min(0.65 + 0.35 * tail)
            }
            Lines::Blocky => (0.5 + 0.5 * nose).min(0.65 + 0.35 * tail),
        }
    }

    /// A wing through three ribs, from root to tip. A hull-coloured one wears the livery.
    pub(super) fn wing(&mut self, ribs: [Rib; 3], paint: Paint) {
        let [root, middle, tip] = ribs.map(|rib| rib.map(|length| self.pixels(length).round()));
        let columns = (tip[0] - root[0]).max(1.0);
        let kink = ((middle[0] - root[0]) / columns).clamp(0.1, 0.9);
        let bays = (columns / (6 + self.canvas.size / 24) as f32).floor().max(1.0);
        let is_round = self.style.lines == Lines::Round;
        let mut inboard = [root[1], root[2]];
        self.canvas.begin_part();
        for column in 0..columns as i32 {
            let out = (column as f32 + 0.5) / columns;
            let [mut lead, mut trail] = [1, 2].map(|edge| {
                let [from, by, to] = [root[edge], middle[edge], tip[edge]];
                let straight = from + (to - from) * out;
                let bulge = by - (from + (to - from) * kink);
                let peak = (out / kink).min((1.0 - out) / (1.0 - kink));
                straight + bulge * if is_round { peak * (2.0 - peak) } else { peak }
            });
            if is_round {
                let past = ((out - 0.8) / 0.2).max(0.0);
                let cut = (trail - lead) * 0.5 * (1.0 - (1.0 - past * past).sqrt());
                (lead, trail) = (lead + cut, trail - cut);
            }
            // A steep, thin wing would otherwise break into a dotted line.
            let before = std::mem::replace(&mut inboard, [lead, trail]);
            (lead, trail) = (lead.min(before[1] - 2.0), trail.max(before[0] + 2.0));
            let (top, rows) = (lead.round() as i32, ((trail.round() - lead.round()) as i32).max(2));
            for row in 0..rows {
                let back = (row as f32 + 0.5) / rows as f32;
                let is_flap = back > 0.72 && tip[0] > 12.0 && root[2] - root[1] > 10.0;
                let is_marked = paint == Paint::Hull && self.style.livery.covers(out, back);
                let cell = Cell {
                    panel: (out * bays) as u8 * 2 + u8::from(is_flap),
                    slope: [0.15, (back - 0.4) * 0.6],
                    ..Cell::flat(
                        if is_marked { Paint::Accent } else { paint },
                        -i8::from(back > 0.72),
                    )
                };
                self.canvas.put(root[0] as i32 + column, top + row + 1, cell);
            }
        }
    }

    /// A disc cut to the faction's lines. `surface` is given each pixel's place on it, from -1 to 1,
    /// and its distance from the middle.
    pub(super) fn disc(
        &mut self,
        [x, y]: [f32; 2],
        radius: f32,
        surface: impl Fn([f32; 2], f32) -> Option<Cell>,
    ) {
        let [centre, radius] = self.snap(x, radius);
        let top = (self.pixels(y) - radius).round() as i32 + 1;
        let (left, across) = ((centre - radius) as i32, (2.0 * radius) as i32);
        self.canvas.begin_part();
        for [column, row] in (0..across * across).map(|at| [at % across, at / across]) {
            let place = [column, row].map(|step| (step as f32 + 0.5) / radius - 1.0);
            let [wide, tall] = place.map(f32::abs);
            let distance = match self.style.lines {
                Lines::Round => (wide * wide + tall * tall).sqrt(),
                Lines::Blocky => wide.max(tall).max((wide + tall) * 0.7),
                Lines::Sharp => wide.max(tall + wide * 0.5),
            };
            if let Some(cell) = surface(place, distance).filter(|_| distance <= 1.01) {
                self.canvas.put(left + column, top + row, cell);
            }
        }
    }

    pub(super) fn dome(&mut self, centre: [f32; 2], radius: f32, paint: Paint) {
        self.disc(centre, radius, |place, _| Some(ball(paint, place)));
    }

    /// A straight metal beam.
    pub(super) fn strut(&mut self, from: [f32; 2], to: [f32; 2], radius: f32) {
        let [from, to] = [from, to].map(|end| end.map(|length| self.pixels(length).round()));
        let radius = self.pixels(radius).max(0.75);
        let run = [to[0] - from[0], to[1] - from[1]];
        let length = (run[0] * run[0] + run[1] * run[1]).sqrt().max(1.0);
        self.canvas.begin_part();
        for [x, y] in self.canvas.places() {
            let [dx, dy] = [x as f32 + 0.5 - from[0], y as f32 - 0.5 - from[1]];
            let along = (dx * run[0] + dy * run[1]) / length;
            let aside = (dx * run[1] - dy * run[0]) / length;
            if (0.0..=length).contains(&along) && aside.abs() <= radius {
                let panel = (along / 4.0) as u8;
                self.canvas.put(x, y, Cell { panel, ..Cell::flat(Paint::Metal, 0) });
            }
        }
    }
}

impl Livery {
    /// Whether the accent colour covers the place `out` along a wing and `back` across it.
    pub(super) fn covers(self, out: f32, back: f32) -> bool {
        match self {
            Self::Tips => out > 0.68,
            Self::Stripes => (0.48..0.68).contains(&out) || (0.77..0.85).contains(&out),
            Self::LeadingEdge => back < 0.2 + 0.3 * out,
            Self::Chevron => (0.72..1.02).contains(&(out + back * 0.5)),
        }
    }
}

/// A cylinder, `across` from -1 to 1. Off the axis its highlight leans inward, toward the light.
pub(super) fn barrel(paint: Paint, across: f32, is_outboard: bool) -> Cell {
    let tone = match (across + if is_outboard { 0.25 } else { 0.0 }).abs() {
        ..0.36 => 1,
        ..0.7 => 0,
        _ => -1,
    };
    Cell { slope: [across * 0.85, 0.0], ..Cell::flat(paint, tone) }
}

/// A sphere, at a place from -1 to 1 each way.
pub(super) fn ball(paint: Paint, [x, y]: [f32; 2]) -> Cell {
    let tone = match (x * x + (y + 0.4) * (y + 0.4)).sqrt() {
        ..0.24 => 2,
        ..0.6 => 1,
        ..1.02 => 0,
        _ => -1,
    };
    Cell { slope: [x * 0.8, y * 0.8], ..Cell::flat(paint, tone) }
}

fn deck(paint: Paint, offset: f32, width: f32, bevel: f32) -> Cell {
    let is_side = width >= 2.0 && offset.abs() > width - bevel;
    let lean = if is_side { 0.6_f32.copysign(offset) } else { 0.0 };
    let tone = if is_side { -offset.signum() as i8 } else { 0 };
    Cell { slope: [lean, 0.0], ..Cell::flat(paint, tone) }
}
