//! What is bolted to a hull: engines, guns, glass, turrets, hangars and small markings.

use std::ops::Range;

use seedkiln_core::Seed;

use super::canvas::{Canvas, Cell, Mount, Paint};
use super::yard::{Yard, ball, barrel, pod};
use crate::draw::dice::Dice;

impl Yard {
    /// A nozzle behind whatever lies furthest back at `x`, so that nothing blocks its flame.
    pub(super) fn engine(&mut self, x: f32, radius: f32) {
        let [centre, radius] = self.snap(x, radius);
        let columns = columns(centre, radius);
        let is_taken = |other: &Mount| (other.x - centre).abs() < other.radius + radius;
        if self.canvas.engines.iter().any(is_taken) {
            return;
        }
        let Some(stern) = self.solid_rows(&columns).last() else { return };
        let length = self.pixels(4.0).round().max(1.0) as i32;
        let mouth = (stern + length).min(self.canvas.size - 3);
        self.canvas.begin_part();
        for x in columns {
            let across = (x as f32 + 0.5 - centre) / radius;
            // The pipe reaches forward to a hull that curves away from it.
            let reach = mouth - 3 * length..=mouth - length;
            let hull = reach.rev().find(|&y| self.canvas.is_solid(x, y)).unwrap_or(mouth - length);
            for y in hull + 1..mouth {
                let panel = u8::from(length > 3 && y > mouth - 3);
                self.canvas.put(x, y, Cell { panel, ..barrel(Paint::Metal, across, centre > 0.0) });
            }
            self.canvas.put(x, mouth, nozzle(across));
        }
        self.canvas.engines.push(Mount { x: centre, y: mouth + 1, radius });
    }

    /// A barrel that juts from whatever lies furthest forward at `x`.
    pub(super) fn gun(&mut self, x: f32, length: f32) {
        let [centre, radius] = self.snap(x, if self.shows(2.0) { 0.9 } else { 1.3 });
        let Some(front) = self.solid_rows(&columns(centre, radius)).next() else { return };
        let muzzle = (front - self.pixels(length).round().max(1.0) as i32).max(1);
        self.cannon([centre, radius], muzzle..front + self.pixels(4.0) as i32);
    }

    /// A barrel over these rows, given its centre and radius in pixels.
    pub(super) fn cannon(&mut self, [centre, radius]: [f32; 2], rows: Range<i32>) {
        let sleeve = rows.start + (rows.end - rows.start) * 3 / 5;
        self.canvas.begin_part();
        for y in rows.clone() {
            let radius = radius + if y >= sleeve && self.shows(4.0) { 1.0 } else { 0.0 };
            for x in columns(centre, radius) {
                let mut cell =
                    barrel(Paint::Metal, (x as f32 + 0.5 - centre) / radius, centre > 0.0);
                cell.tone += i8::from(y < sleeve);
                cell.panel = u8::from(y > rows.start + 1);
                self.canvas.put(x, y, cell);
            }
        }
        self.canvas.guns.push(Mount { x: centre, y: rows.start, radius });
    }

    /// A canopy on the axis: dark at the back, with a glint near the front.
    pub(super) fn cockpit(&mut self, [front, back]: [f32; 2], radius: f32) {
        let [_, radius] = self.snap(0.0, radius);
        let (top, rows) = (self.row(front), self.pixels(back - front).round().max(2.0) as i32);
        self.canvas.begin_part();
        for row in 0..rows {
            let along = (row as f32 + 0.5) / rows as f32;
            let bulge = if along < 0.6 { 1.0 - along / 0.6 } else { (along - 0.6) / 0.5 };
            let width = (radius * (1.0 - bulge * bulge).sqrt()).round().max(1.0);
            for x in 0..width as i32 {
                let is_frame = rows > 11 && row == rows * 2 / 3;
                let pane = glass([(x as f32 + 0.5) / (radius + 0.5), 2.0 * along - 1.0]);
                self.canvas.put(
                    x,
                    top + row,
                    Cell { tone: if is_frame { -2 } else { pane.tone }, ..pane },
                );
            }
        }
    }

    /// A lens in a metal socket.
    pub(super) fn eye(&mut self, centre: [f32; 2], radius: f32) {
        if self.shows(5.0) {
            self.dome(centre, radius + 3.5, Paint::Metal);
        }
        self.disc(centre, radius, |place, _| Some(glass(place)));
    }

    /// A small gun house on a deck.
    pub(super) fn turret(&mut self, [x, y]: [f32; 2], radius: f32) {
        if !self.shows(radius) {
            return;
        }
        self.disc([x, y], radius * 1.45, |_, _| Some(Cell::flat(Paint::Metal, -1)));
        let (rows, [centre, width]) =
            (self.row(y - radius * 2.7).max(1)..self.row(y), self.snap(x, radius));
        self.canvas.begin_part();
        let spread = (width * 0.5).floor();
        for side in [-spread - 0.5, spread + 0.49] {
            for y in rows.clone() {
                self.canvas.put((centre + side).floor() as i32, y, Cell::flat(Paint::Metal, 2));
            }
        }
        self.canvas.guns.push(Mount { x: centre, y: rows.start, radius: spread + 1.0 });
        self.add(
            pod(x, [y - radius, y + radius], radius).taper(0.3, 0.2).paint(Paint::Accent).deck(),
        );
    }

    /// A trench full of pipes and machinery, which gives a large hull its scale.
    pub(super) fn trench(&mut self, x: f32, [front, back]: [f32; 2], radius: f32) {
        let mut dice = Dice::new(Seed::from_bits(self.dice.between(0.0, 65536.0) as u64));
        if !self.shows(radius * 1.1) {
            return;
        }
        let [centre, radius] = self.snap(x, radius);
        let (top, bottom) = (self.row(front), self.row(back));
        let part = self.canvas.get(centre as i32, bottom).part;
        let mut machine = (Paint::Metal, 0);
        for y in top..bottom {
            if (y - top) % 3 == 0 {
                machine = dice.pick([
                    (Paint::Metal, 0),
                    (Paint::Metal, 1),
                    (Paint::Metal, -1),
                    (Paint::Glow, 0),
                ]);
            }
            for x in columns(centre, radius) {
                let is_gap = (y - top) % 3 == 0 || (x as f32 + 0.5 - centre).abs() > radius - 1.0;
                let (paint, tone) = if is_gap { (Paint::Metal, -2) } else { machine };
                let is_lamp_foot = paint == Paint::Glow && (y - top) % 3 == 2;
                if self.canvas.get(x, y).part == part {
                    self.canvas.mark(x, y, paint, if is_lamp_foot { -2 } else { tone });
                }
            }
        }
    }

    /// A sunken flight deck with landing lights.
    pub(super) fn hangar(&mut self, x: f32, [front, back]: [f32; 2], radius: f32) {
        let [centre, radius] = self.snap(x, radius);
        let (top, columns) = (self.row(front), columns(centre, radius));
        for y in top..self.row(back) {
            for x in columns.clone() {
                let is_edge = x == columns.start || x == columns.end - 1;
                let is_middle = (x as f32 + 0.5 - centre).abs() < 0.6;
                let (paint, tone) = match (y - top) % 6 {
                    _ if y == top => (Paint::Metal, -3),
                    2 | 5 if is_edge && radius > 1.0 => (Paint::Glow, 0),
                    2..=4 if is_middle && radius > 2.0 => (Paint::Metal, 1),
                    _ => (Paint::Metal, -2),
                };
                self.canvas.mark(x, y, paint, tone);
            }
        }
    }

    /// A line of lit portholes.
    pub(super) fn portholes(&mut self, x: f32, [front, back]: [f32; 2]) {
        if !self.shows(4.0) {
            return;
        }
        let x = self.pixels(x) as i32;
        for y in (self.row(front)..self.row(back)).step_by(3) {
            self.canvas.mark(x, y, Paint::Glow, 1);
            self.canvas.mark(x, y + 1, Paint::Metal, -2);
        }
    }

    /// A command deck on the axis, with a window across its front.
    pub(super) fn bridge(&mut self, [front, back]: [f32; 2], radius: f32) {
        self.add(pod(0.0, [front, back], radius).taper(0.35, 0.2).deck().lit());
        let length = back - front;
        let window = pod(0.0, [front + length * 0.2, front + length * 0.52], radius * 0.65);
        self.add(window.taper(0.4, 0.01).paint(Paint::Glass));
    }

    fn solid_rows(&self, columns: &Range<i32>) -> impl Iterator<Item = i32> {
        (0..self.canvas.size).filter(|&y| columns.clone().any(|x| self.canvas.is_solid(x, y)))
    }
}

fn columns(centre: f32, radius: f32) -> Range<i32> {
    (centre - radius).round() as i32..(centre + radius).round() as i32
}

/// The hot lip of an engine, `across` from -1 to 1.
pub(super) fn nozzle(across: f32) -> Cell {
    Cell::flat(Paint::Glow, if across.abs() < 0.6 { 1 } else { -1 })
}

/// A bubble of glass, at a place from -1 to 1 each way.
pub(super) fn glass(place: [f32; 2]) -> Cell {
    let [x, y] = place;
    let tone = match (x * x + (y + 0.42) * (y + 0.42)).sqrt() {
        ..0.27 => 2,
        ..0.45 => 1,
        ..0.72 => 0,
        ..1.12 => -1,
        _ => -2,
    };
    Cell { tone, ..ball(Paint::Glass, place) }
}

/// Scatters vents, hatches and lamps over plates that are wide and bare.
pub(super) fn add_markings(canvas: &mut Canvas, mut dice: Dice) {
    for _ in 0..canvas.size * canvas.size / 28 {
        let [left, top] =
            [canvas.columns, canvas.size].map(|side| dice.between(1.0, side as f32) as i32);
        let marking: &[&str] = dice.pick([
            &["---", "+++", "---", "+++"][..],
            &["-+-+-", "-+-+-"],
            &["--", "++"],
            &["-", "-", "-", "+"],
            &["====", "=  =", "====", "++++"],
            &["-*-", "+++"],
        ]);
        let plate = canvas.get(left, top);
        let is_bare = |x: i32, y: i32| {
            let cell = canvas.get(left + x, top + y);
            (cell.part, cell.panel, cell.paint, cell.tone)
                == (plate.part, plate.panel, Paint::Hull, plate.tone)
        };
        let (width, height) = (marking[0].len() as i32, marking.len() as i32);
        if plate.part == 0 || !(-2..=height).all(|y| (-2..=width).all(|x| is_bare(x, y))) {
            continue;
        }
        for (y, line) in (top..).zip(marking) {
            for (x, symbol) in (left..).zip(line.chars()) {
                match symbol {
                    '-' => canvas.mark(x, y, Paint::Hull, -2),
                    '=' => canvas.mark(x, y, Paint::Hull, plate.tone - 1),
                    '+' => canvas.mark(x, y, Paint::Hull, plate.tone + 1),
                    '*' => canvas.mark(x, y, Paint::Glow, 1),
                    _ => {}
                }
            }
        }
    }
}
