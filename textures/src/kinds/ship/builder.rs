//! The solids that ships are built from.
//!
//! Lengths are hundredths of the frame: x runs from the axis to 50, and y from the nose to 100.
//! Edges snap to whole pixels, and no solid is thinner than one.

use crate::draw::geometry::{Bounds, Point, at};
use std::ops::Range;

use super::body::{Body, Finish, Plate};
use super::faction::{Lines, Livery, Style};
use crate::draw::dice::Dice;

/// A ship being built.
pub(super) struct Builder {
    pub(super) body: Body,
    pub(super) style: Style,
    pub(super) dice: Dice,
}

/// A body that lies along the ship.
pub(super) struct Pod {
    pub(super) x: f32,
    pub(super) span: Range<f32>,
    pub(super) radius: f32,
    pub(super) taper: Taper,
    pub(super) finish: Finish,
    /// The stretch of its length that is in the accent colour.
    pub(super) band: Range<f32>,
    /// Flat on top, with bevelled sides.
    pub(super) is_deck: bool,
    /// A step lighter, as befits an upper deck.
    pub(super) is_lit: bool,
}

/// The shares of a pod's length that narrow toward each end.
#[derive(Clone, Copy)]
pub(super) struct Taper {
    front: f32,
    back: f32,
}

/// Where a solid lies across the ship, in pixels, with both edges between columns.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub(super) center: f32,
    pub(super) radius: f32,
}

pub(super) fn pod(x: f32, span: Range<f32>, radius: f32) -> Pod {
    Pod {
        x,
        span,
        radius,
        taper: Taper { front: 0.25, back: 0.1 },
        finish: Finish::Hull,
        band: 0.0..0.0,
        is_deck: false,
        is_lit: false,
    }
}

impl Pod {
    pub(super) fn taper(self, front: f32, back: f32) -> Self {
        Self { taper: Taper { front, back }, ..self }
    }

    pub(super) fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    pub(super) fn band(self, from: f32, to: f32) -> Self {
        Self { band: from..to, ..self }
    }

    pub(super) fn lit(self) -> Self {
        Self { is_lit: true, ..self }
    }

    pub(super) fn deck(self) -> Self {
        Self { is_deck: true, ..self }
    }
}

/// A cut through a wing.
#[derive(Clone, Copy)]
pub(super) struct Rib {
    pub(super) x: f32,
    /// The `y` of the leading edge.
    pub(super) lead: f32,
    /// The `y` of the trailing edge.
    pub(super) trail: f32,
}

pub(super) fn rib(x: f32, lead: f32, trail: f32) -> Rib {
    Rib { x, lead, trail }
}

impl Builder {
    pub(super) fn pixels(&self, length: f32) -> f32 {
        length * (self.body.size - 2) as f32 / 100.0
    }

    pub(super) fn row(&self, y: f32) -> i32 {
        self.pixels(y).round() as i32 + 1
    }

    /// Whether a fitting of this length would be large enough to read.
    pub(super) fn shows(&self, length: f32) -> bool {
        self.pixels(length) >= 2.0
    }

    pub(super) fn snap(&self, x: f32, radius: f32) -> Footprint {
        if x == 0.0 {
            return Footprint { center: 0.0, radius: self.pixels(radius).round().max(1.0) };
        }
        let radius = (2.0 * self.pixels(radius)).round().max(1.0) / 2.0;
        let last = (self.body.canvas.width - 1) as f32 - 2.0 * radius;
        Footprint { center: (self.pixels(x) - radius).round().min(last).max(0.0) + radius, radius }
    }

    pub(super) fn add(&mut self, pod: Pod) {
        let Footprint { center, radius } = self.snap(pod.x, pod.radius);
        let top = self.row(pod.span.start);
        let rows = (self.row(pod.span.end) - top).max(1);
        let panels = (rows / (7 + self.body.size / 20)).max(1) as f32;
        let narrowest = if center.fract() == 0.0 { 0.6 } else { 0.1 };
        self.body.begin_part();
        for row in 0..rows {
            let along = (row as f32 + 0.5) / rows as f32;
            let width = (radius * self.profile(pod.taper, along)).max(narrowest);
            let is_banded = pod.band.contains(&along);
            let finish = if is_banded { Finish::Accent } else { pod.finish };
            for x in (center - width).round() as i32..(center + width).round() as i32 {
                let offset = x as f32 + 0.5 - center;
                let mut plate = match pod.is_deck {
                    true => deck(finish, offset, width, (radius * 0.22).clamp(1.0, 3.0)),
                    false => barrel(finish, offset / width.max(1.0), center > 0.0),
                };
                plate.tone += i8::from(pod.is_lit);
                plate.panel = (along * panels) as u8;
                self.body.put(x, top + row, plate);
            }
        }
    }

    /// A pod's width, as a share of its greatest.
    fn profile(&self, Taper { front, back }: Taper, along: f32) -> f32 {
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
    pub(super) fn wing(&mut self, ribs: [Rib; 3], finish: Finish) {
        let whole = |length: f32| self.pixels(length).round();
        let [root, middle, tip] = ribs.map(|it| rib(whole(it.x), whole(it.lead), whole(it.trail)));
        let columns = (tip.x - root.x).max(1.0);
        let kink = ((middle.x - root.x) / columns).clamp(0.1, 0.9);
        let bays = (columns / (6 + self.body.size / 24) as f32).floor().max(1.0);
        let is_round = self.style.lines == Lines::Round;
        let edges = [[root.lead, middle.lead, tip.lead], [root.trail, middle.trail, tip.trail]];
        let mut inboard = root;
        self.body.begin_part();
        for column in 0..columns as i32 {
            let out = (column as f32 + 0.5) / columns;
            let [mut lead, mut trail] = edges.map(|[from, by, to]| {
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
            let before = std::mem::replace(&mut inboard, Rib { lead, trail, ..root });
            (lead, trail) = (lead.min(before.trail - 2.0), trail.max(before.lead + 2.0));
            let (top, rows) = (lead.round() as i32, ((trail.round() - lead.round()) as i32).max(2));
            for row in 0..rows {
                let back = (row as f32 + 0.5) / rows as f32;
                let is_flap = back > 0.72 && tip.x > 12.0 && root.trail - root.lead > 10.0;
                let is_marked = finish == Finish::Hull && self.style.livery.covers(out, back);
                let plate = Plate {
                    panel: (out * bays) as u8 * 2 + u8::from(is_flap),
                    slope: at(0.15, (back - 0.4) * 0.6),
                    ..Plate::flat(
                        if is_marked { Finish::Accent } else { finish },
                        -i8::from(back > 0.72),
                    )
                };
                self.body.put(root.x as i32 + column, top + row + 1, plate);
            }
        }
    }

    /// A disc cut to the faction's lines. `surface` is given each pixel's place on it, from -1 to 1,
    /// and its distance from the middle.
    pub(super) fn disc(
        &mut self,
        Point { x, y }: Point,
        radius: f32,
        surface: impl Fn(Point, f32) -> Option<Plate>,
    ) {
        let Footprint { center, radius } = self.snap(x, radius);
        let top = (self.pixels(y) - radius).round() as i32 + 1;
        let (left, across) = ((center - radius) as i32, (2.0 * radius) as i32);
        self.body.begin_part();
        for [column, row] in (0..across * across).map(|at| [at % across, at / across]) {
            let place = Point::of_pixel(column, row) / radius - at(1.0, 1.0);
            let (wide, tall) = (place.x.abs(), place.y.abs());
            let distance = match self.style.lines {
                Lines::Round => place.length(),
                Lines::Blocky => wide.max(tall).max((wide + tall) * 0.7),
                Lines::Sharp => wide.max(tall + wide * 0.5),
            };
            if let Some(plate) = surface(place, distance).filter(|_| distance <= 1.01) {
                self.body.put(left + column, top + row, plate);
            }
        }
    }

    pub(super) fn dome(&mut self, center: Point, radius: f32, finish: Finish) {
        self.disc(center, radius, |place, _| Some(ball(finish, place)));
    }

    /// A straight metal beam.
    pub(super) fn strut(&mut self, from: Point, to: Point, radius: f32) {
        let [from, to] = [from, to].map(|end| at(self.pixels(end.x), self.pixels(end.y)).rounded());
        let radius = self.pixels(radius).max(0.75);
        let (run, length) = (to - from, (to - from).length().max(1.0));
        self.body.begin_part();
        let Bounds { min, max } = Bounds::of(&[from, to]).grown(radius + 2.0);
        let ([left, top], [right, bottom]) = (min.pixel(), max.pixel());
        for (x, y) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            let offset = Point::of_pixel(x, y - 1) - from;
            let (along, aside) = (offset.dot(run) / length, offset.cross(run) / length);
            if (0.0..=length).contains(&along) && aside.abs() <= radius {
                let panel = (along / 4.0) as u8;
                self.body.put(x, y, Plate { panel, ..Plate::flat(Finish::Metal, 0) });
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
pub(super) fn barrel(finish: Finish, across: f32, is_outboard: bool) -> Plate {
    let tone = match (across + if is_outboard { 0.25 } else { 0.0 }).abs() {
        ..0.36 => 1,
        ..0.7 => 0,
        _ => -1,
    };
    Plate { slope: at(across * 0.85, 0.0), ..Plate::flat(finish, tone) }
}

/// A sphere, at a place from -1 to 1 each way.
pub(super) fn ball(finish: Finish, Point { x, y }: Point) -> Plate {
    let tone = match at(x, y + 0.4).length() {
        ..0.24 => 2,
        ..0.6 => 1,
        ..1.02 => 0,
        _ => -1,
    };
    Plate { slope: at(x * 0.8, y * 0.8), ..Plate::flat(finish, tone) }
}

fn deck(finish: Finish, offset: f32, width: f32, bevel: f32) -> Plate {
    let is_side = width >= 2.0 && offset.abs() > width - bevel;
    let lean = if is_side { 0.6_f32.copysign(offset) } else { 0.0 };
    let tone = if is_side { -offset.signum() as i8 } else { 0 };
    Plate { slope: at(lean, 0.0), ..Plate::flat(finish, tone) }
}
