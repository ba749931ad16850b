//! Where each tile lies. Godot wants a tile's frames side by side, so a sheet on which they run
//! from one row into the next is laid out again.

use std::io::{self, Cursor};
use std::ops::Range;

use image::{ImageFormat, RgbaImage, imageops};

use super::sprites::normal_map;
use crate::Texture;
use crate::engines::page::Page;
use crate::engines::{Baked, Export};

pub(super) struct Layout<'a> {
    baked: &'a Baked<'a>,
    page: &'a Page,
    /// Of a tile, in pixels.
    pub(super) size: [u32; 2],
    /// How far each frame's edge is repeated.
    pub(super) margin: u32,
    /// Frames in a row of the baked sheet.
    baked_columns: usize,
    /// The same for the sheet that Godot gets.
    pub(super) columns: usize,
}

impl<'a> Layout<'a> {
    pub(super) fn new(baked: &'a Baked<'a>, page: &'a Page) -> Self {
        let first = page.frames[0].area;
        let baked_columns = page.frames.iter().take_while(|frame| frame.area.y == first.y).count();
        // One that starts a row can go on in the next.
        let is_split = |frames: &Range<usize>| {
            let column = frames.start % baked_columns;
            column > 0 && column + frames.len() > baked_columns
        };
        let split = page.tags.iter().map(|tag| &tag.frames).find(|frames| is_split(frames));
        let columns =
            split.map_or(baked_columns, |one| (baked_columns / one.len()).max(1) * one.len());
        Self {
            baked,
            page,
            size: [first.width, first.height],
            margin: first.x,
            baked_columns,
            columns,
        }
    }

    /// The frames of each tile.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Range<usize>> {
        let from = |start: usize| {
            let tag = self.page.tags.iter().find(|tag| tag.frames.start == start);
            (start < self.page.frames.len())
                .then(|| tag.map_or(start..start + 1, |tag| tag.frames.clone()))
        };
        std::iter::successors(from(0), move |last| from(last.end))
    }

    /// A frame's column and row.
    pub(super) fn cell(&self, frame: usize) -> [usize; 2] {
        [frame % self.columns, frame / self.columns]
    }

    /// The paths of the picture that Godot gets, and of its normal map.
    pub(super) fn pictures(&self) -> (String, Option<String>) {
        let normal = normal_map(self.baked, self.page).map(|path| self.path_for(path));
        (self.path_for(&self.page.image), normal)
    }

    /// Those pictures, unless they are the baked ones.
    pub(super) fn files(&self) -> io::Result<Vec<Export>> {
        let pictures = [&*self.page.image].into_iter().chain(normal_map(self.baked, self.page));
        let again =
            |path| Ok(Export::new(self.path_for(path), "tiles", self.laid_out_again(path)?));
        pictures.filter(|_| self.columns != self.baked_columns).map(again).collect()
    }

    /// Whether nothing shows in a frame's top left corner.
    pub(super) fn is_clear(&self, frame: usize) -> bool {
        // A bake of some other asset alone must go on even if this picture is gone.
        let (Ok(sheet), Some(frame)) = (self.read(&self.page.image), self.page.frames.get(frame))
        else {
            return false;
        };
        sheet.get_pixel_checked(frame.area.x, frame.area.y).is_some_and(|pixel| pixel[3] == 0)
    }

    fn path_for(&self, baked: &str) -> String {
        let is_moved = self.columns != self.baked_columns;
        if is_moved { baked.replacen('.', ".godot.", 1) } else { baked.to_owned() }
    }

    fn read(&self, path: &str) -> io::Result<RgbaImage> {
        let sheet = Texture::from_png(&self.baked.read(path)?);
        let sheet =
            sheet.and_then(|it| RgbaImage::from_raw(it.width(), it.height(), it.rgba().into()));
        Ok(sheet.ok_or(io::ErrorKind::InvalidData)?)
    }

    fn laid_out_again(&self, path: &str) -> io::Result<Vec<u8>> {
        let (baked, [width, height]) =
            (self.read(path)?, self.size.map(|side| side + 2 * self.margin));
        let rows = self.page.frames.len().div_ceil(self.columns);
        let mut sheet = RgbaImage::new(width * self.columns as u32, height * rows as u32);
        for (at, frame) in self.page.frames.iter().enumerate() {
            let [x, y] = [frame.area.x, frame.area.y].map(|edge| edge.saturating_sub(self.margin));
            let [column, row] = self.cell(at).map(|count| count as i64);
            let cell = imageops::crop_imm(&baked, x, y, width, height);
            imageops::replace(
                &mut sheet,
                &*cell,
                column * i64::from(width),
                row * i64::from(height),
            );
        }
        let mut png = Cursor::new(Vec::new());
        sheet.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
        Ok(png.into_inner())
    }
}
