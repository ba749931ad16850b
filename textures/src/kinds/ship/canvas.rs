//! The right half of a ship as a map of parts, before it has light or colour.

use std::collections::VecDeque;

/// Steps to the four pixels that share an edge with one.
pub(super) const SIDES: [[i32; 2]; 4] = [[0, -1], [-1, 0], [1, 0], [0, 1]];

/// What a surface is made of. Each has its own ramp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Paint {
    #[default]
    Hull,
    Accent,
    Metal,
    Cargo,
    Glass,
    Glow,
}

/// One pixel of a part.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// Later parts lie higher. 0 is empty space.
    pub(super) part: u16,
    /// A seam runs wherever this changes within a part.
    pub(super) panel: u8,
    pub(super) paint: Paint,
    /// Ramp steps from the paint's own colour.
    pub(super) tone: i8,
    /// How far the surface leans outward and toward the stern.
    pub(super) slope: [f32; 2],
}

impl Cell {
    pub(super) fn flat(paint: Paint, tone: i8) -> Self {
        Self { paint, tone, ..Self::default() }
    }
}

/// The mouth of a nozzle or a barrel, in pixels from the axis and from the top.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mount {
    pub(super) x: f32,
    pub(super) y: i32,
    pub(super) radius: f32,
}

/// Column 0 lies beside the axis, or on it if the size is odd. Negative columns are the mirror image.
pub(super) struct Canvas {
    pub(super) size: i32,
    pub(super) columns: i32,
    cells: Vec<Cell>,
    parts: u16,
    pub(super) engines: Vec<Mount>,
    pub(super) guns: Vec<Mount>,
    /// The row to turn about, where that is not the centre of mass.
    pub(super) hub: Option<f32>,
}

impl Canvas {
    pub(super) fn new(size: u32) -> Self {
        let (size, columns) = (size as i32, size.div_ceil(2) as i32);
        let cells = vec![Cell::default(); (size * columns) as usize];
        Self { size, columns, cells, parts: 0, engines: Vec::new(), guns: Vec::new(), hub: None }
    }

    pub(super) fn get(&self, x: i32, y: i32) -> Cell {
        let x = if x < 0 { -x - 1 + self.size % 2 } else { x };
        let is_inside = x < self.columns && (0..self.size).contains(&y);
        if is_inside { self.cells[self.index([x, y])] } else { Cell::default() }
    }

    pub(super) fn is_solid(&self, x: i32, y: i32) -> bool {
        self.get(x, y).part > 0
    }

    /// Every pixel of the half, row by row.
    pub(super) fn places(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let columns = self.columns;
        (0..self.size).flat_map(move |y| (0..columns).map(move |x| [x, y]))
    }

    /// Starts a part that lies above all before it.
    pub(super) fn begin_part(&mut self) {
        self.parts = self.parts.saturating_add(1);
    }

    /// Adds a pixel to the newest part.
    pub(super) fn put(&mut self, x: i32, y: i32, cell: Cell) {
        if self.has_room([x, y]) {
            let at = self.index([x, y]);
            self.cells[at] = Cell { part: self.parts, ..cell };
        }
    }

    /// Marks a pixel of whatever part is there.
    pub(super) fn mark(&mut self, x: i32, y: i32, paint: Paint, tone: i8) {
        if x >= 0 && self.is_solid(x, y) {
            let at = self.index([x, y]);
            self.cells[at] = Cell { paint, tone, ..self.cells[at] };
        }
    }

    /// Runs a strut to each piece that rounding to whole pixels has left loose.
    pub(super) fn weld(&mut self) {
        let Some(keel) = (0..self.size).find(|&y| self.is_solid(0, y)) else { return };
        // Crossing space costs a step and crossing the ship nothing, so the struts are the shortest.
        let mut came_from = vec![None; self.cells.len()];
        came_from[self.index([0, keel])] = Some([0, keel]);
        let mut queue = VecDeque::from([[0, keel]]);
        while let Some([x, y]) = queue.pop_front() {
            let mut back = [x, y];
            while let Some(step) = came_from[self.index(back)]
                && self.is_solid(back[0], back[1])
                && !self.is_solid(step[0], step[1])
            {
                let at = self.index(step);
                self.cells[at] = Cell { part: 1, ..Cell::flat(Paint::Metal, 0) };
                back = step;
            }
            for next in SIDES.map(|[dx, dy]| [x + dx, y + dy]) {
                if self.has_room(next) && came_from[self.index(next)].is_none() {
                    came_from[self.index(next)] = Some([x, y]);
                    match self.is_solid(next[0], next[1]) {
                        true => queue.push_front(next),
                        false => queue.push_back(next),
                    }
                }
            }
        }
    }

    /// The row to turn about.
    pub(super) fn pivot(&self) -> f32 {
        let solid = self.places().filter(|&[x, y]| self.is_solid(x, y));
        let (sum, count) = solid.fold((0, 0), |(sum, count), [_, y]| (sum + y, count + 1));
        self.hub.unwrap_or((sum as f32 / count.max(1) as f32 + 0.5).round())
    }

    /// The frame's border is kept for the outline.
    fn has_room(&self, [x, y]: [i32; 2]) -> bool {
        (0..self.columns - 1).contains(&x) && (1..self.size - 1).contains(&y)
    }

    fn index(&self, [x, y]: [i32; 2]) -> usize {
        (y * self.columns + x) as usize
    }
}
