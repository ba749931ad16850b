//! Finds room for rectangles on one page.

use etagere::{AtlasAllocator, size2};

/// The allocator searches all that it holds, so a fresh one takes over below after this many.
const BAND_RECTANGLES: usize = 256;

pub(super) struct Page {
    size: [u32; 2],
    band: AtlasAllocator,
    band_top: u32,
    in_band: usize,
    /// The width and height that are in use.
    pub(super) used: [u32; 2],
}

impl Page {
    /// Each side is from 1 to 32,767.
    pub(super) fn new(size: [u32; 2]) -> Self {
        let band = AtlasAllocator::new(size2(size[0] as i32, size[1] as i32));
        Self { size, band, band_top: 0, in_band: 0, used: [0; 2] }
    }

    /// The top left corner of each rectangle, if there is room for them all.
    pub(super) fn place(&mut self, sizes: &[[u32; 2]]) -> Option<Vec<[u32; 2]>> {
        let room_below = self.size[1] - self.used[1];
        if self.in_band >= BAND_RECTANGLES && room_below > 0 {
            self.band = AtlasAllocator::new(size2(self.size[0] as i32, room_below as i32));
            (self.band_top, self.in_band) = (self.used[1], 0);
        }
        let allocate =
            |&[width, height]: &[u32; 2]| self.band.allocate(size2(width as i32, height as i32));
        let places = Vec::from_iter(sizes.iter().map_while(allocate));
        if places.len() < sizes.len() {
            places.iter().for_each(|place| self.band.deallocate(place.id));
            return None;
        }
        self.in_band += sizes.len();
        let corners = places.iter().map(|place| {
            [place.rectangle.min.x as u32, place.rectangle.min.y as u32 + self.band_top]
        });
        let corners: Vec<[u32; 2]> = corners.collect();
        for (corner, size) in corners.iter().zip(sizes) {
            self.used = [0, 1].map(|axis: usize| self.used[axis].max(corner[axis] + size[axis]));
        }
        Some(corners)
    }
}
