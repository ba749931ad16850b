//! Reference pictures: laying one out, saving it, and showing where two differ.

use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Pixel, Rgba, RgbaImage, imageops};
use seedkiln_golden::Case;

const ROW_WIDTH: u32 = 1024;
const GAP: u32 = 2;
const CHANGED: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// The cases' pictures in reading order. It has no size if they have none.
pub fn contact_sheet(cases: &[Case]) -> RgbaImage {
    let (mut x, mut y, mut width, mut height) = (0, 0, 0, 0);
    let mut placed = Vec::new();
    for picture in cases.iter().flat_map(|case| &case.pictures) {
        if x > 0 && x + picture.width() > ROW_WIDTH {
            (x, y) = (0, height + GAP);
        }
        placed.push((picture, x, y));
        (width, height) = (width.max(x + picture.width()), height.max(y + picture.height()));
        x += picture.width() + GAP;
    }
    let mut sheet = RgbaImage::new(width, height);
    for (picture, x, y) in placed {
        imageops::replace(&mut sheet, picture, x.into(), y.into());
    }
    sheet
}

/// Magenta where they differ, over a faint grey copy of the rest.
pub fn difference(stored: &RgbaImage, made: &RgbaImage) -> RgbaImage {
    let (width, height) = (stored.width().max(made.width()), stored.height().max(made.height()));
    RgbaImage::from_fn(width, height, |x, y| {
        let at = |picture: &RgbaImage| *picture.get_pixel_checked(x, y).unwrap_or(&Rgba([0; 4]));
        let grey = at(made).to_luma()[0] / 3;
        if at(stored) == at(made) { Rgba([grey, grey, grey, 255]) } else { CHANGED }
    })
}

pub fn save(picture: &RgbaImage, path: &Path) {
    let mut file = Vec::new();
    // Flat colours compress best unfiltered.
    let encoder =
        PngEncoder::new_with_quality(&mut file, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder).unwrap();
    std::fs::write(path, file).unwrap();
}

#[test]
fn a_difference_marks_changed_and_added_pixels_alone() {
    let stored = RgbaImage::from_pixel(2, 1, Rgba([9, 9, 9, 255]));
    let mut made = RgbaImage::from_pixel(3, 1, Rgba([9, 9, 9, 255]));
    made[(1, 0)][3] = 254;
    let marks = Vec::from_iter(difference(&stored, &made).pixels().map(|&pixel| pixel == CHANGED));
    assert_eq!(marks, [false, true, true]);
}
