//! One PNG of numbered pictures, to compare at a glance or send to a friend.

use std::io::{self, Cursor};

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgba, RgbaImage};

use crate::{Color, Font, FontType};

const COLUMNS: u32 = 6;
/// The side of the square that each picture is fitted into.
const SIDE: u32 = 256;
const GAP: u32 = 8;
/// How many times the numbers are enlarged.
const LABEL_ZOOM: u32 = 3;
const LABEL_HEIGHT: u32 = 36;

const PAGE: Rgba<u8> = Rgba([15, 16, 21, 255]);
const CELL: Rgba<u8> = Rgba([38, 41, 53, 255]);
const INK: [u8; 3] = [255, 178, 102];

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
        label(&mut cell, *number)?;
        let x = GAP + at % COLUMNS * (cell_width + GAP);
        let y = GAP + at / COLUMNS * (cell_height + GAP);
        imageops::replace(&mut sheet, &cell, x.into(), y.into());
    }
    let mut file = Cursor::new(Vec::new());
    sheet.write_to(&mut file, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(file.into_inner())
}

fn label(cell: &mut RgbaImage, number: u32) -> io::Result<()> {
    let [red, green, blue] = INK;
    let font = Font::new(FontType::Bold).color(Color::rgb(red, green, blue)).upscale(LABEL_ZOOM);
    let text = font.draw(&number.to_string()).map_err(io::Error::other)?;
    let (x, y) = (cell.width().saturating_sub(text.width()) / 2, cell.height() - LABEL_HEIGHT);
    if let Some(text) = RgbaImage::from_raw(text.width(), text.height(), text.into_rgba()) {
        imageops::overlay(cell, &text, x.into(), y.into());
    }
    Ok(())
}
