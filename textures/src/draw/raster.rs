//! A rectangle of values, one to a pixel.

/// Steps to the four pixels that share an edge with one: up, left, right and down.
pub(crate) const SIDES: [[i32; 2]; 4] = [[0, -1], [-1, 0], [1, 0], [0, 1]];
/// Steps to the eight pixels round one, the sides first.
pub(crate) const AROUND: [[i32; 2]; 8] =
    [[0, -1], [-1, 0], [1, 0], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/// What lies beyond a raster's edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edges {
    /// Nothing.
    Clip,
    /// The opposite side, as on a tile.
    Wrap,
    /// The same, but only sideways, as on a backdrop.
    WrapAcross,
    /// Its own reflection, to the left of column 0. That column lies beside the axis, or on it.
    Mirror { is_on_axis: bool },
}

/// Places are pixels from its origin, which is the top left corner unless it is moved.
#[derive(Clone, PartialEq)]
pub(crate) struct Raster<T> {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// From the top left corner.
    pub(crate) origin: [i32; 2],
    edges: Edges,
    values: Vec<T>,
}

impl<T: Copy + Default> Raster<T> {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let values = vec![T::default(); width as usize * height as usize];
        let (width, height) = (width as i32, height as i32);
        Self { width, height, origin: [0; 2], edges: Edges::Clip, values }
    }

    /// The right half of a symmetric picture of this size.
    pub(crate) fn mirrored(width: u32, height: u32) -> Self {
        let edges = Edges::Mirror { is_on_axis: width % 2 == 1 };
        Self::new(width.div_ceil(2), height).with_edges(edges)
    }

    /// The whole picture that a [`mirrored`](Self::mirrored) raster is half of. `reflect` changes
    /// the values on the left.
    pub(crate) fn unfolded(&self, reflect: impl Fn(T) -> T) -> Self {
        let shared = usize::from(self.edges == Edges::Mirror { is_on_axis: true });
        let mut values = Vec::with_capacity(2 * self.values.len());
        for row in self.values.chunks(self.width as usize) {
            values.extend(row[shared..].iter().rev().map(|&value| reflect(value)));
            values.extend_from_slice(row);
        }
        let width = 2 * self.width - shared as i32;
        Self { width, height: self.height, origin: [0; 2], edges: Edges::Clip, values }
    }

    pub(crate) fn with_edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    pub(crate) fn with_origin(self, origin: [i32; 2]) -> Self {
        Self { origin, ..self }
    }

    /// The default value beyond a clipped edge.
    #[inline]
    pub(crate) fn get(&self, x: i32, y: i32) -> T {
        self.index(x, y).map(|at| self.values[at]).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn set(&mut self, x: i32, y: i32, value: T) {
        if let Some(at) = self.index(x, y) {
            self.values[at] = value;
        }
    }

    pub(crate) fn columns(&self) -> std::ops::Range<i32> {
        -self.origin[0]..self.width - self.origin[0]
    }

    pub(crate) fn rows(&self) -> std::ops::Range<i32> {
        -self.origin[1]..self.height - self.origin[1]
    }

    /// Every pixel, row by row.
    pub(crate) fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<T> {
        let columns = self.columns();
        self.rows().flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// Row by row.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    /// A raster of the same layout, from the value for each place.
    pub(crate) fn map<U>(&self, mut value: impl FnMut(i32, i32) -> U) -> Raster<U> {
        let Self { width, height, origin, edges, .. } = *self;
        let mut values = Vec::with_capacity(self.values.len());
        self.places().for_each(|(x, y)| values.push(value(x, y)));
        Raster { width, height, origin, edges, values }
    }

    /// A raster of the same layout, with one value all over.
    pub(crate) fn filled<U: Clone>(&self, value: U) -> Raster<U> {
        let Self { width, height, origin, edges, .. } = *self;
        Raster { width, height, origin, edges, values: vec![value; self.values.len()] }
    }

    /// Those of `rows` that drawing can change.
    pub(crate) fn reachable(&self, rows: std::ops::Range<i32>) -> std::ops::Range<i32> {
        let own = self.rows();
        if self.edges == Edges::Wrap {
            rows
        } else {
            rows.start.max(own.start)..rows.end.min(own.end)
        }
    }

    pub(crate) fn wraps(&self) -> bool {
        matches!(self.edges, Edges::Wrap | Edges::WrapAcross)
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (x + self.origin[0], y + self.origin[1]);
        if (x as u32) < self.width as u32 && (y as u32) < self.height as u32 {
            return Some(y as usize * self.width as usize + x as usize);
        }
        self.index_beyond(x, y)
    }

    /// Apart, so that the common case stays small enough to inline.
    fn index_beyond(&self, x: i32, y: i32) -> Option<usize> {
        let holds_y = (0..self.height).contains(&y);
        let (x, y) = match self.edges {
            Edges::Wrap => (x.rem_euclid(self.width), y.rem_euclid(self.height)),
            Edges::WrapAcross if holds_y => (x.rem_euclid(self.width), y),
            Edges::Mirror { is_on_axis } if holds_y && x < 0 => {
                (Some(i32::from(is_on_axis) - 1 - x).filter(|&x| x < self.width)?, y)
            }
            _ => return None,
        };
        Some(y as usize * self.width as usize + x as usize)
    }
}
