//! A sheet's frames one after another, as animated files want them.

use crate::{Sheet, Texture};

impl Sheet {
    pub(super) fn film_size(&self) -> [u32; 2] {
        [0, 1].map(|axis: usize| self.frames.iter().map(|f| f.full_size[axis]).max().unwrap_or(1))
    }

    /// Each frame at the size of the largest, and its milliseconds.
    pub(super) fn film(&self) -> impl Iterator<Item = (Texture, u32)> {
        let [width, height] = self.film_size();
        self.frames.iter().map(move |frame| {
            let mut picture = Texture::clear(width, height);
            picture.copy_from(self, frame.area, frame.offset);
            (picture, frame.milliseconds)
        })
    }
}
