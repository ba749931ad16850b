//! The right half of a ship, before it has light or an outline.

use std::collections::VecDeque;

use super::faction::Materials;
use crate::color::inks::Tone;
use crate::draw::canvas::{Canvas, Cell};
use crate::draw::geometry::Point;
use crate::draw::raster::{Raster, SIDES};

/// Up to this size a ship has few parts and few tones.
const LARGEST_FLAT: i32 = 20;

/// What a surface is made of. Each has its own ramp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Finish {
    #[default]
    Hull,
    Accent,
    Metal,
    Cargo,
    Glass,
    Glow,
}

/// What to put in one pixel of a part.
#[derive(Clone, Copy, Default)]
pub(super) struct Plate {
    /// A seam runs wherever this changes within a part.
    pub(super) panel: u8,
    pub(super) finish: Finish,
    /// Tones lighter than the base.
    pub(super) tone: i8,
    /// How far the surface leans outward and toward the stern.
    pub(super) slope: Point,
}

impl Plate {
    pub(super) fn flat(finish: Finish, tone: i8) -> Self {
        Self { finish, tone, ..Self::default() }
    }
}

/// The mouth of a nozzle or a barrel, in pixels from the axis and from the top.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mount {
    pub(super) x: f32,
    pub(super) y: i32,
    pub(super) radius: f32,
}

/// Its rasters are mirrored, so column 0 is at the axis. Later parts lie higher.
pub(super) struct Body {
    pub(super) size: i32,
    pub(super) canvas: Canvas,
    pub(super) panels: Raster<u8>,
    pub(super) slopes: Raster<Point>,
    pub(super) materials: Materials,
    parts: u16,
    pub(super) engines: Vec<Mount>,
    pub(super) guns: Vec<Mount>,
    /// The row to turn about, where that is not the centre of mass.
    pub(super) hub: Option<f32>,
}

impl Body {
    pub(super) fn new(size: u32, materials: Materials) -> Self {
        Self {
            size: size as i32,
            canvas: Canvas::mirrored(size, size),
            panels: Raster::mirrored(size, size),
            slopes: Raster::mirrored(size, size),
            materials,
            parts: 0,
            engines: Vec::new(),
            guns: Vec::new(),
            hub: None,
        }
    }

    pub(super) fn is_flat(&self) -> bool {
        self.size <= LARGEST_FLAT
    }

    #[inline]
    pub(super) fn is_solid(&self, x: i32, y: i32) -> bool {
        self.canvas.is_drawn(x, y)
    }

    /// Starts a part that lies above all before it.
    pub(super) fn begin_part(&mut self) {
        self.parts = self.parts.saturating_add(1);
    }

    /// Adds a pixel to the newest part.
    pub(super) fn put(&mut self, x: i32, y: i32, plate: Plate) {
        if self.has_room(x, y) {
            self.canvas.put(x, y, self.cell(plate.finish, plate.tone).in_part(self.parts));
            self.panels.set(x, y, plate.panel);
            self.slopes.set(x, y, plate.slope);
        }
    }

    /// Marks a pixel of whatever part is there.
    pub(super) fn mark(&mut self, x: i32, y: i32, finish: Finish, tone: i8) {
        if let Some(under) = self.canvas.get(x, y).filter(|_| x >= 0) {
            self.canvas.put(x, y, self.cell(finish, tone).in_part(under.part));
        }
    }

    /// Glass and lamps shine by themselves, so shading leaves them alone.
    fn cell(&self, finish: Finish, tone: i8) -> Cell {
        let is_fixed = matches!(finish, Finish::Glass | Finish::Glow);
        let tone = match finish {
            _ if !self.is_flat() => tone,
            Finish::Hull => tone.clamp(0, 1),
            Finish::Glass => 2 * tone.clamp(0, 1),
            _ => 0,
        };
        let tone = Tone::at((Tone::BASE.index() as u8).saturating_add_signed(tone));
        Cell { is_fixed, ..Cell::new(self.materials.of(finish), tone) }
    }

    /// Runs a strut to each piece that rounding to whole pixels has left loose.
    pub(super) fn join_pieces(&mut self) {
        let Some(keel) = (0..self.size).find(|&y| self.is_solid(0, y)) else { return };
        let strut = self.cell(Finish::Metal, 0).in_part(1);
        // Crossing space costs a step and crossing the ship nothing, so the struts are the shortest.
        let mut came_from = Raster::new(self.canvas.width as u32, self.size as u32);
        came_from.set(0, keel, Some((0, keel)));
        let mut queue = VecDeque::from([(0, keel)]);
        let mut unreached = self.canvas.values().iter().flatten().count();
        while unreached > 0
            && let Some((x, y)) = queue.pop_front()
        {
            unreached -= usize::from(self.is_solid(x, y));
            let mut back = (x, y);
            while self.is_solid(back.0, back.1)
                && let Some((x, y)) = came_from.get(back.0, back.1)
                && !self.is_solid(x, y)
            {
                self.canvas.put(x, y, strut);
                back = (x, y);
            }
            for (next_x, next_y) in SIDES.map(|[dx, dy]| (x + dx, y + dy)) {
                if self.has_room(next_x, next_y) && came_from.get(next_x, next_y).is_none() {
                    came_from.set(next_x, next_y, Some((x, y)));
                    match self.is_solid(next_x, next_y) {
                        true => queue.push_front((next_x, next_y)),
                        false => queue.push_back((next_x, next_y)),
                    }
                }
            }
        }
    }

    /// The row to turn about.
    pub(super) fn pivot(&self) -> f32 {
        let rows = (0..).zip(self.canvas.values().chunks(self.canvas.width as usize));
        let (sum, count) = rows.fold((0, 0), |(sum, count), (y, row)| {
            let solid = row.iter().flatten().count();
            (sum + y * solid, count + solid)
        });
        self.hub.unwrap_or((sum as f32 / count.max(1) as f32 + 0.5).round())
    }

    /// The frame's border is kept for the outline.
    fn has_room(&self, x: i32, y: i32) -> bool {
        (0..self.canvas.width - 1).contains(&x) && (1..self.size - 1).contains(&y)
    }
}
