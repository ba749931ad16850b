//! Lays labelled pictures out on a sheet, and compares it with the one in `docs/sheets`.

use std::fs::File;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use seedkiln::{Asset, Font, FontType, Kind, Recipe, Texture};

use super::{is_updating, root};

/// About what GitHub shows without scaling, in pixels.
const WIDTH: u32 = 830;
const GAP: u32 = 10;
/// Dark enough for white labels, and light enough for dark outlines.
const PAPER: Rgba<u8> = Rgba([74, 76, 90, 255]);

/// A label and its picture.
pub type Cell = (String, RgbaImage);

/// The asset `KIND.NAME` with these keys, in a recipe whose seed is 1 and whose grid is 16.
pub fn asset(kind: &str, name: &str, keys: &str) -> Asset {
    let top = "seed = 1\ntheme.grid = 16\noutput.sample_rate = 22050";
    let recipe = Recipe::parse(&format!("{top}\n[{kind}.{name}]\n{keys}")).unwrap();
    recipe.asset(&format!("{kind}.{name}")).unwrap()
}

/// The words that a key takes.
pub fn choices(kind: &str, key: &str) -> Vec<String> {
    let keys = Kind::named(kind).unwrap().keys();
    let choices = keys.iter().find(|info| info.name() == key).unwrap().choices();
    assert!(!choices.is_empty(), "{kind}.{key}");
    choices.iter().map(|choice| choice.word.clone()).collect()
}

/// A cell for each word that a key takes, so that a new word shows up unasked.
pub fn each(kind: &str, key: &str, keys: &str, view: impl Fn(&Asset) -> RgbaImage) -> Vec<Cell> {
    let cell = |word: String| {
        let picture = view(&asset(kind, &word, &format!("{key} = '{word}'\n{keys}")));
        (word, picture)
    };
    choices(kind, key).into_iter().map(cell).collect()
}

pub fn to_image(texture: Texture) -> RgbaImage {
    RgbaImage::from_raw(texture.width(), texture.height(), texture.into_rgba()).unwrap()
}

/// Without its clear margins.
pub fn trimmed(picture: RgbaImage) -> RgbaImage {
    let (mut left, mut top, mut right, mut bottom) = (picture.width(), picture.height(), 0, 0);
    for (x, y, _) in picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
    }
    imageops::crop_imm(&picture, left, top, right.saturating_sub(left), bottom.saturating_sub(top))
        .to_image()
}

/// Side by side, standing on one line.
pub fn row(pictures: impl IntoIterator<Item = RgbaImage>) -> RgbaImage {
    let pictures = Vec::from_iter(pictures);
    let width = pictures.iter().map(|picture| picture.width() + 2).sum::<u32>() - 2;
    let height = pictures.iter().map(RgbaImage::height).max().unwrap();
    let (mut row, mut x) = (RgbaImage::new(width, height), 0);
    for picture in pictures {
        imageops::replace(&mut row, &picture, x, (height - picture.height()).into());
        x += i64::from(picture.width()) + 2;
    }
    row
}

fn zoomed(picture: &RgbaImage, zoom: u32) -> RgbaImage {
    let (width, height) = (picture.width() * zoom, picture.height() * zoom);
    RgbaImage::from_fn(width, height, |x, y| picture[(x / zoom, y / zoom)])
}

/// Each group starts a new row, and has columns of one width.
fn lay_out(zoom: u32, groups: &[Vec<Cell>]) -> RgbaImage {
    let label = |text| zoomed(&to_image(Font::new(FontType::Tiny).draw(text).unwrap()), 2);
    let (mut placed, mut y) = (Vec::new(), GAP);
    for group in groups {
        let cells = group.iter().map(|(text, picture)| [zoomed(picture, zoom), label(text)]);
        let cells = Vec::from_iter(cells);
        let widest = cells.iter().flatten().map(RgbaImage::width).max().unwrap();
        let most = ((WIDTH - GAP) / (widest + GAP)) as usize;
        assert!(most > 0, "the cell of {} or a neighbour is too wide", group[0].0);
        let columns = cells.len().div_ceil(cells.len().div_ceil(most));
        let step = (WIDTH - GAP) / columns as u32;
        for row in cells.chunks(columns) {
            y += row.iter().map(|[picture, _]| picture.height()).max().unwrap();
            for (middle, [picture, label]) in ((GAP + step) / 2..).step_by(step as usize).zip(row) {
                placed.push((middle - picture.width() / 2, y - picture.height(), picture.clone()));
                placed.push((middle - label.width() / 2, y + 2, label.clone()));
            }
            y += row[0][1].height() + GAP;
        }
    }
    let mut sheet = RgbaImage::from_pixel(WIDTH, y, PAPER);
    for (x, y, picture) in placed {
        imageops::overlay(&mut sheet, &picture, x.into(), y.into());
    }
    sheet
}

/// Fails unless `docs/sheets/NAME.png` has the pixels of these cells, each enlarged `zoom` times.
pub fn check(name: &str, zoom: u32, groups: &[Vec<Cell>]) {
    let sheet = DynamicImage::from(lay_out(zoom, groups)).into_rgb8();
    let path = root().join(format!("docs/sheets/{name}.png"));
    if image::open(&path).is_ok_and(|stored| stored.into_rgb8() == sheet) {
        return;
    }
    assert!(is_updating(), "docs/sheets/{name}.png is stale; run: UPDATE_DOCS=1 cargo test");
    // Filters only make pixel art larger.
    let file = File::create(path).unwrap();
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    sheet.write_with_encoder(encoder).unwrap();
}
