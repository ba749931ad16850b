//! What is bolted to a hull: engines, guns, glass, turrets, hangars and small markings.

use crate::draw::geometry::{Point, at};
use std::ops::Range;

use seedkiln_core::Seed;

use super::body::{Body, Finish, Mount, Plate};
use super::builder::{Builder, Footprint, ball, barrel, pod};
use crate::color::inks::Tone;
use crate::draw::dice::Dice;

impl Builder {
    /// A nozzle behind whatever lies furthest back at `x`, so that nothing blocks its flame.
    pub(super) fn engine(&mut self, x: f32, radius: f32) {
        let Footprint { center, radius } = self.snap(x, radius);
        let columns = columns(center, radius);
        let is_taken = |other: &Mount| (other.x - center).abs() < other.radius + radius;
        if self.body.engines.iter().any(is_taken) {
            return;
        }
        let Some(stern) = self.solid_rows(&columns).last() else { return };
        let length = self.pixels(4.0).round().max(1.0) as i32;
        let mouth = (stern + length).min(self.body.size - 3);
        self.body.begin_part();
        for x in columns {
            let across = (x as f32 + 0.5 - center) / radius;
            // The pipe reaches forward to a hull that curves away from it.
            let reach = mouth - 3 * length..=mouth - length;
            let hull = reach.rev().find(|&y| self.body.is_solid(x, y)).unwrap_or(mouth - length);
            for y in hull + 1..mouth {
                let panel = u8::from(length > 3 && y > mouth - 3);
                self.body.put(x, y, Plate { panel, ..barrel(Finish::Metal, across, center > 0.0) });
            }
            self.body.put(x, mouth, nozzle(across));
        }
        self.body.engines.push(Mount { x: center, y: mouth + 1, radius });
    }

    /// A barrel that juts from whatever lies furthest forward at `x`.
    pub(super) fn gun(&mut self, x: f32, length: f32) {
        let Footprint { center, radius } = self.snap(x, if self.shows(2.0) { 0.9 } else { 1.3 });
        let Some(front) = self.solid_rows(&columns(center, radius)).next() else { return };
        let muzzle = (front - self.pixels(length).round().max(1.0) as i32).max(1);
        self.cannon(Footprint { center, radius }, muzzle..front + self.pixels(4.0) as i32);
    }

    /// A barrel over these rows.
    pub(super) fn cannon(&mut self, Footprint { center, radius }: Footprint, rows: Range<i32>) {
        let sleeve = rows.start + (rows.end - rows.start) * 3 / 5;
        self.body.begin_part();
        for y in rows.clone() {
            let radius = radius + if y >= sleeve && self.shows(4.0) { 1.0 } else { 0.0 };
            for x in columns(center, radius) {
                let mut plate =
                    barrel(Finish::Metal, (x as f32 + 0.5 - center) / radius, center > 0.0);
                plate.tone += i8::from(y < sleeve);
                plate.panel = u8::from(y > rows.start + 1);
                self.body.put(x, y, plate);
            }
        }
        self.body.guns.push(Mount { x: center, y: rows.start, radius });
    }

    /// A canopy on the axis: dark at the back, with a glint near the front.
    pub(super) fn cockpit(&mut self, Range { start: front, end: back }: Range<f32>, radius: f32) {
        let radius = self.snap(0.0, radius).radius;
        let (top, rows) = (self.row(front), self.pixels(back - front).round().max(2.0) as i32);
        self.body.begin_part();
        for row in 0..rows {
            let along = (row as f32 + 0.5) / rows as f32;
            let bulge = if along < 0.6 { 1.0 - along / 0.6 } else { (along - 0.6) / 0.5 };
            let width = (radius * (1.0 - bulge * bulge).sqrt()).round().max(1.0);
            for x in 0..width as i32 {
                let is_frame = rows > 11 && row == rows * 2 / 3;
                let pane = glass(at((x as f32 + 0.5) / (radius + 0.5), 2.0 * along - 1.0));
                self.body.put(
                    x,
                    top + row,
                    Plate { tone: if is_frame { -2 } else { pane.tone }, ..pane },
                );
            }
        }
    }

    /// A lens in a metal socket.
    pub(super) fn eye(&mut self, center: Point, radius: f32) {
        if self.shows(5.0) {
            self.dome(center, radius + 3.5, Finish::Metal);
        }
        self.disc(center, radius, |place, _| Some(glass(place)));
    }

    /// A small gun house on a deck.
    pub(super) fn turret(&mut self, Point { x, y }: Point, radius: f32) {
        if !self.shows(radius) {
            return;
        }
        self.disc(at(x, y), radius * 1.45, |_, _| Some(Plate::flat(Finish::Metal, -1)));
        let (rows, Footprint { center, radius: width }) =
            (self.row(y - radius * 2.7).max(1)..self.row(y), self.snap(x, radius));
        self.body.begin_part();
        let spread = (width * 0.5).floor();
        for side in [-spread - 0.5, spread + 0.49] {
            for y in rows.clone() {
                self.body.put((center + side).floor() as i32, y, Plate::flat(Finish::Metal, 2));
            }
        }
        self.body.guns.push(Mount { x: center, y: rows.start, radius: spread + 1.0 });
        self.add(
            pod(x, y - radius..y + radius, radius).taper(0.3, 0.2).finish(Finish::Accent).deck(),
        );
    }

    /// A trench full of pipes and machinery, which gives a large hull its scale.
    pub(super) fn trench(
        &mut self,
        x: f32,
        Range { start: front, end: back }: Range<f32>,
        radius: f32,
    ) {
        let mut dice = Dice::new(Seed::from_bits(self.dice.between(0.0, 65536.0) as u64));
        if !self.shows(radius * 1.1) {
            return;
        }
        let Footprint { center, radius } = self.snap(x, radius);
        let (top, bottom) = (self.row(front), self.row(back));
        let part = self.body.canvas.part_at(center as i32, bottom);
        let mut machine = (Finish::Metal, 0);
        for y in top..bottom {
            if (y - top) % 3 == 0 {
                machine = dice.pick([
                    (Finish::Metal, 0),
                    (Finish::Metal, 1),
                    (Finish::Metal, -1),
                    (Finish::Glow, 0),
                ]);
            }
            for x in columns(center, radius) {
                let is_gap = (y - top) % 3 == 0 || (x as f32 + 0.5 - center).abs() > radius - 1.0;
                let (finish, tone) = if is_gap { (Finish::Metal, -2) } else { machine };
                let is_lamp_foot = finish == Finish::Glow && (y - top) % 3 == 2;
                if self.body.canvas.part_at(x, y) == part {
                    self.body.mark(x, y, finish, if is_lamp_foot { -2 } else { tone });
                }
            }
        }
    }

    /// A sunken flight deck with landing lights.
    pub(super) fn hangar(
        &mut self,
        x: f32,
        Range { start: front, end: back }: Range<f32>,
        radius: f32,
    ) {
        if self.body.is_flat() {
            return;
        }
        let Footprint { center, radius } = self.snap(x, radius);
        let (top, columns) = (self.row(front), columns(center, radius));
        for y in top..self.row(back) {
            for x in columns.clone() {
                let is_edge = x == columns.start || x == columns.end - 1;
                let is_middle = (x as f32 + 0.5 - center).abs() < 0.6;
                let (finish, tone) = match (y - top) % 6 {
                    _ if y == top => (Finish::Metal, -3),
                    2 | 5 if is_edge && radius > 1.0 => (Finish::Glow, 0),
                    2..=4 if is_middle && radius > 2.0 => (Finish::Metal, 1),
                    _ => (Finish::Metal, -2),
                };
                self.body.mark(x, y, finish, tone);
            }
        }
    }

    /// A line of lit portholes.
    pub(super) fn portholes(&mut self, x: f32, Range { start: front, end: back }: Range<f32>) {
        if !self.shows(4.0) {
            return;
        }
        let x = self.pixels(x) as i32;
        for y in (self.row(front)..self.row(back)).step_by(3) {
            self.body.mark(x, y, Finish::Glow, 1);
            self.body.mark(x, y + 1, Finish::Metal, -2);
        }
    }

    /// A command deck on the axis, with a window across its front.
    pub(super) fn bridge(&mut self, Range { start: front, end: back }: Range<f32>, radius: f32) {
        self.add(pod(0.0, front..back, radius).taper(0.35, 0.2).deck().lit());
        let length = back - front;
        let window = pod(0.0, front + length * 0.2..front + length * 0.52, radius * 0.65);
        self.add(window.taper(0.4, 0.01).finish(Finish::Glass));
    }

    fn solid_rows(&self, columns: &Range<i32>) -> impl Iterator<Item = i32> {
        (0..self.body.size).filter(|&y| columns.clone().any(|x| self.body.is_solid(x, y)))
    }
}

fn columns(center: f32, radius: f32) -> Range<i32> {
    (center - radius).round() as i32..(center + radius).round() as i32
}

/// The hot lip of an engine, `across` from -1 to 1.
pub(super) fn nozzle(across: f32) -> Plate {
    Plate::flat(Finish::Glow, if across.abs() < 0.6 { 1 } else { -1 })
}

/// A bubble of glass, at a place from -1 to 1 each way.
pub(super) fn glass(place: Point) -> Plate {
    let tone = match (place + at(0.0, 0.42)).length() {
        ..0.27 => 2,
        ..0.45 => 1,
        ..0.72 => 0,
        ..1.12 => -1,
        _ => -2,
    };
    Plate { tone, ..ball(Finish::Glass, place) }
}

/// Scatters vents, hatches and lamps over plates that are wide and bare.
pub(super) fn add_markings(body: &mut Body, mut dice: Dice) {
    if body.is_flat() {
        return;
    }
    for _ in 0..body.size * body.size / 28 {
        let [left, top] =
            [body.canvas.width, body.size].map(|side| dice.between(1.0, side as f32) as i32);
        let marking: &[&str] = dice.pick([
            &["---", "+++", "---", "+++"][..],
            &["-+-+-", "-+-+-"],
            &["--", "++"],
            &["-", "-", "-", "+"],
            &["====", "=  =", "====", "++++"],
            &["-*-", "+++"],
        ]);
        let hull = body.materials.of(Finish::Hull);
        let Some(cell) = body.canvas.get(left, top).filter(|cell| cell.material == hull) else {
            continue;
        };
        let (panel, tone) =
            (body.panels.get(left, top), cell.tone.index() as i8 - Tone::BASE.index() as i8);
        let is_bare = |x: i32, y: i32| {
            body.canvas.get(left + x, top + y) == Some(cell)
                && body.panels.get(left + x, top + y) == panel
        };
        let (width, height) = (marking[0].len() as i32, marking.len() as i32);
        if !(-2..=height).all(|y| (-2..=width).all(|x| is_bare(x, y))) {
            continue;
        }
        for (y, line) in (top..).zip(marking) {
            for (x, symbol) in (left..).zip(line.chars()) {
                match symbol {
                    '-' => body.mark(x, y, Finish::Hull, -2),
                    '=' => body.mark(x, y, Finish::Hull, tone - 1),
                    '+' => body.mark(x, y, Finish::Hull, tone + 1),
                    '*' => body.mark(x, y, Finish::Glow, 1),
                    _ => {}
                }
            }
        }
    }
}
