//! One PNG of numbered pictures, to compare at a glance or send to a friend.

use std::io::{self, Cursor};

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgba, RgbaImage};

const COLUMNS: u32 = 6;
/// The side of the square that each picture is fitted into.
const SIDE: u32 = 256;
const GAP: u32 = 8;
/// The side of one dot of a digit.
const DOT: u32 = 4;
const LABEL_HEIGHT: u32 = 5 * DOT + 2 * GAP;

const PAGE: Rgba<u8> = Rgba([15, 16, 21, 255]);
const CELL: Rgba<u8> = Rgba([38, 41, 53, 255]);
const INK: Rgba<u8> = Rgba([255, 178, 102, 255]);

/// In octal, each digit is a row of three dots.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// Zooms by a whole number, so that pixels stay square, or else shrinks to fit.
pub(crate) fn fit(picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let longest = width.max(height).max(1);
    match SIDE / longest {
        0 => {
            let [width, height] = [width, height].map(|side| (side * SIDE / longest).max(1));
            imageops::thumbnail(picture, width, height)
        }
        zoom => imageops::resize(picture, width * zoom, height * zoom, FilterType::Nearest),
    }
}

/// Lays out pictures that have been through [`fit`], each over its number.
pub(crate) fn png(pictures: &[(u32, RgbaImage)]) -> io::Result<Vec<u8>> {
    let tallest = pictures.iter().map(|(_, picture)| picture.height()).max().unwrap_or(1);
    let (cell_width, cell_height) = (SIDE + 2 * GAP, tallest + GAP + LABEL_HEIGHT);
    let rows = (pictures.len() as u32).div_ceil(COLUMNS);
    let mut sheet = RgbaImage::from_pixel(
        COLUMNS * (cell_width + GAP) + GAP,
        rows * (cell_height + GAP) + GAP,
        PAGE,
    );
    for (at, (number, picture)) in (0..).zip(pictures) {
        let mut cell = RgbaImage::from_pixel(cell_width, cell_height, CELL);
        let (x, y) = ((cell_width - picture.width()) / 2, GAP + (tallest - picture.height()) / 2);
        imageops::overlay(&mut cell, picture, x.into(), y.into());
        label(&mut cell, *number);
        let x = GAP + at % COLUMNS * (cell_width + GAP);
        let y = GAP + at / COLUMNS * (cell_height + GAP);
        imageops::replace(&mut sheet, &cell, x.into(), y.into());
    }
    let mut file = Cursor::new(Vec::new());
    sheet.write_to(&mut file, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(file.into_inner())
}

fn label(cell: &mut RgbaImage, number: u32) {
    let text = number.to_string();
    let left = (cell.width() - (text.len() as u32 * 4 - 1) * DOT) / 2;
    let top = cell.height() - LABEL_HEIGHT + GAP;
    for (place, digit) in (0..).zip(text.bytes()) {
        for y in 0..5 * DOT {
            for x in 0..3 * DOT {
                if DIGITS[usize::from(digit - b'0')] >> (14 - y / DOT * 3 - x / DOT) & 1 == 1 {
                    cell.put_pixel(left + place * 4 * DOT + x, top + y, INK);
                }
            }
        }
    }
}
