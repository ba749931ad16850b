//! Lays frames of one size out in rows, so that an engine can also cut them by count alone.

use seedkiln_core::SettingError;

use super::{Area, Frame, Sheet};
use crate::size::{LONGEST_SIDE, check_pixels};
use crate::{Size, Texture};

/// Every graphics card takes a texture of this width.
const WIDEST_STRIP: u64 = 2048;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Of a frame, before enlargement.
    size: Size,
    count: u32,
    upscale: u32,
    /// How far each frame's edge is repeated outward, against bleeding between frames.
    extrusion: u32,
    fps: f64,
    pivot: [f64; 2],
    has_normal_map: bool,
    /// Frames in a row, where the kind fixes that.
    row: Option<u32>,
}

impl Grid {
    pub(crate) fn new(size: Size, count: u32, upscale: u32) -> Self {
        Self {
            size,
            count,
            upscale,
            extrusion: 0,
            fps: 10.0,
            pivot: [0.5; 2],
            has_normal_map: false,
            row: None,
        }
    }

    pub(crate) fn fps(self, fps: f64) -> Self {
        Self { fps, ..self }
    }

    /// From 0 to 1 across and down a frame. The default is the middle.
    pub(crate) fn pivot(self, pivot: [f64; 2]) -> Self {
        Self { pivot, ..self }
    }

    pub(crate) fn extruded(self, extrusion: u32) -> Self {
        Self { extrusion, ..self }
    }

    pub(crate) fn in_rows_of(self, frames: u32) -> Self {
        Self { row: Some(frames), ..self }
    }

    pub(crate) fn normal_map(self, has_normal_map: bool) -> Self {
        Self { has_normal_map, ..self }
    }

    /// Refuses a sheet past the limits on a picture's side and an asset's pixels.
    pub(crate) fn check(self) -> Result<(), SettingError> {
        self.size.check_upscale(self.upscale)?;
        let [width, height] = self.sheet_size();
        if width.max(height) <= LONGEST_SIDE {
            return check_pixels(self.pixels_with_normal_map(), "normal_map");
        }
        let message = format!("a sheet of {} frames would be {width} by {height} px", self.count);
        let help =
            format!("a side is at most {LONGEST_SIDE} px, so ask for fewer or smaller frames");
        Err(SettingError::new(message, help).in_key("frames"))
    }

    pub(crate) fn pixels_with_normal_map(self) -> u64 {
        self.pixels() * (1 + u64::from(self.has_normal_map))
    }

    pub(crate) fn pixels(self) -> u64 {
        self.sheet_size().iter().product()
    }

    /// Draws each frame, given its number and a clear picture, and lays them out enlarged.
    pub(crate) fn sheet(self, draw: impl FnMut(u32, &mut Texture)) -> Sheet {
        Sheet { frames: self.frames(), ..self.texture(draw).into() }
    }

    /// The same, for a part that shares the sheet's layout.
    pub(crate) fn texture(self, mut draw: impl FnMut(u32, &mut Texture)) -> Texture {
        let mut picture = Texture::clear(self.size.width, self.size.height);
        if self.count == 1 && self.extrusion == 0 {
            draw(0, &mut picture);
            return picture.enlarged(self.upscale);
        }
        let [width, height] = self.sheet_size();
        let mut sheet = Texture::clear(width as u32, height as u32);
        for (number, Frame { area, .. }) in (0..).zip(self.frames()) {
            picture.pixels_mut().fill([0; 4]);
            draw(number, &mut picture);
            let large = picture.clone().enlarged(self.upscale);
            sheet.copy_from(&large, Area { x: 0, y: 0, ..area }, [area.x, area.y]);
            sheet.extrude(area, self.extrusion);
        }
        sheet
    }

    pub(super) fn frames(self) -> Vec<Frame> {
        let [width, height] = [self.size.width, self.size.height].map(|side| side * self.upscale);
        let (columns, [across, down]) =
            (self.columns() as u32, self.cell().map(|side| side as u32));
        let frame = |number: u32| Frame {
            area: Area {
                x: number % columns * across + self.extrusion,
                y: number / columns * down + self.extrusion,
                width,
                height,
            },
            full_size: [width, height],
            offset: [0, 0],
            pivot: self.pivot,
            milliseconds: frame_milliseconds(number, self.fps),
            stretch: None,
        };
        (0..self.count).map(frame).collect()
    }

    fn cell(self) -> [u64; 2] {
        [self.size.width, self.size.height]
            .map(|side| u64::from(side) * u64::from(self.upscale) + 2 * u64::from(self.extrusion))
    }

    /// One row if it is short; else about a square, with no empty cell if that is near.
    fn columns(self) -> u64 {
        let ([width, height], count) = (self.cell(), u64::from(self.count));
        if let Some(row) = self.row {
            return row.into();
        }
        if count * width <= WIDEST_STRIP {
            return count;
        }
        let square =
            (((count * height) as f64 / width as f64).sqrt().ceil() as u64).clamp(1, count);
        let is_full = |columns: &u64| count % columns == 0 && columns * width <= LONGEST_SIDE;
        (square..=square * 3 / 2).find(is_full).unwrap_or(square.min(LONGEST_SIDE / width).max(1))
    }

    fn sheet_size(self) -> [u64; 2] {
        let ([width, height], columns) = (self.cell(), self.columns());
        [columns * width, u64::from(self.count).div_ceil(columns) * height]
    }
}

/// Rounding the starts, not the lengths, keeps a loop's whole length true.
pub(crate) fn frame_milliseconds(number: u32, fps: f64) -> u32 {
    let start = |number: u32| (f64::from(number) * 1000.0 / fps).round() as u32;
    start(number + 1) - start(number)
}
