//! The hand-placed parts of each size. `16.parts` explains the files' form.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::colors::mark_of;
use crate::color::inks::Material;
use crate::draw::data::Line;
use crate::draw::prelude::*;
use crate::draw::stamp::{Orientation, Stamp};

static SMALL: LazyLock<Parts> = LazyLock::new(|| Parts::read(16, &[data_file!("16.parts")], None));
static MEDIUM: LazyLock<Parts> =
    LazyLock::new(|| Parts::read(24, &[data_file!("24.parts")], Some(&SMALL)));
static LARGE: LazyLock<Parts> = LazyLock::new(|| {
    Parts::read(32, &[data_file!("32.parts"), data_file!("32-heads.parts")], Some(&MEDIUM))
});
pub(super) static PORTRAIT: LazyLock<Parts> =
    LazyLock::new(|| Parts::read(48, &[data_file!("portrait.parts")], Some(&MEDIUM)));

pub(super) fn of_size(size: u32) -> &'static Parts {
    match size {
        ..24 => &SMALL,
        24..32 => &MEDIUM,
        _ => &LARGE,
    }
}

pub(super) struct Parts {
    /// The height of the body that they make.
    pub(super) size: u32,
    by_name: BTreeMap<&'static str, Part>,
    /// It lends the settings that this size does not have. Only a portrait borrows grids too.
    smaller: Option<&'static Self>,
}

struct Part {
    settings: Vec<(&'static str, &'static str)>,
    grids: Vec<Stamp>,
}

impl Parts {
    fn read(size: u32, files: &[DataFile], smaller: Option<&'static Self>) -> Self {
        let read = |file: DataFile, line: Line| {
            let (name, settings) = line.text.split_once(':').unwrap_or((line.text, ""));
            let part = Part::read(settings, &line.children);
            (name, part.unwrap_or_else(|error| panic!("{}:{}: {error}", file.name, line.number)))
        };
        let parts = files
            .iter()
            .flat_map(|&file| file.lines().into_iter().map(move |line| read(file, line)));
        Self { size, by_name: parts.collect(), smaller }
    }

    /// The part as this size and each smaller one has it, with how much it must be enlarged.
    fn versions(&self, name: &str) -> impl Iterator<Item = (&Part, f32)> {
        let sizes = std::iter::successors(Some(self), |parts| parts.smaller);
        sizes.filter_map(move |of| Some((of.by_name.get(name)?, self.size as f32 / of.size as f32)))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.versions(name).next().is_some()
    }

    pub(super) fn word(&self, name: &str, key: &str) -> Option<&'static str> {
        self.versions(name).find_map(|(part, _)| setting(&part.settings, key))
    }

    /// A setting in this size's pixels.
    pub(super) fn length(&self, name: &str, key: &str) -> Option<f32> {
        self.versions(name).find_map(|(part, scale)| {
            Some(setting(&part.settings, key)?.parse::<f32>().ok()? * scale)
        })
    }

    /// A canvas that holds any part, with the origin in its middle.
    pub(super) fn canvas(&self) -> Canvas {
        let reach = self.size as i32 + 2;
        Canvas::new(2 * reach as u32, 2 * reach as u32).with_origin([reach; 2])
    }

    /// One of a part's grids, or its first if it has no such grid. A missing part has no pixels.
    pub(super) fn sprite(&self, name: &str, grid: usize, materials: &[Material]) -> Sprite {
        let Some((part, scale)) = self.versions(name).next() else { return Sprite::default() };
        let Some(stamp) = part.grids.get(grid).or(part.grids.first()) else {
            return Sprite::default();
        };
        let mut canvas = self.canvas();
        stamp.draw(&mut canvas, materials, [0, 0], Orientation::default(), 0);
        let sprite = Sprite::of(&canvas);
        if scale > 1.0 { sprite.enlarged(&canvas, scale) } else { sprite }
    }
}

fn setting(settings: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    settings.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
}

impl Part {
    fn read(settings: &'static str, rows: &[Line]) -> Result<Self, String> {
        let pairs = settings.split_whitespace().map(|it| it.split_once('=').unwrap_or((it, "")));
        let settings = Vec::from_iter(pairs);
        let number = |key| setting(&settings, key).and_then(|text| text.parse::<i32>().ok());
        let count = rows.first().map_or(0, |row| row.text.split_whitespace().count());
        let grid = |column: usize| {
            let whole = |row: &Line| {
                let text = row.text.split_whitespace().nth(column).unwrap_or_default();
                let mirrored = |half: &str| half.chars().chain(half.chars().rev()).collect();
                text.strip_suffix('|').map_or(text.to_owned(), mirrored)
            };
            let rows = Vec::from_iter(rows.iter().map(whole));
            let left = number("left").map_or(rows[0].len() as i32 / 2, |left| -left);
            let origin = [left, -number("top").unwrap_or(0)];
            Stamp::parse(&Vec::from_iter(rows.iter().map(String::as_str)), Some(origin), mark_of)
        };
        let grids = (0..count).map(grid).collect::<Result<_, _>>()?;
        Ok(Self { settings, grids })
    }
}

/// The drawn pixels of a part, each with its place from the part's origin.
#[derive(Clone, Default)]
pub(super) struct Sprite(pub(super) Vec<([i32; 2], Cell)>);

impl Sprite {
    pub(super) fn of(canvas: &Canvas) -> Self {
        let mut pixels = Vec::new();
        for (y, row) in canvas.rows().zip(canvas.values().chunks(canvas.width as usize)) {
            pixels
                .extend(canvas.columns().zip(row).filter_map(|(x, cell)| Some(([x, y], (*cell)?))));
        }
        Self(pixels)
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        let [across, down] = by.pixel();
        Self(self.0.iter().map(|&([x, y], cell)| ([x + across, y + down], cell)).collect())
    }

    pub(super) fn turned(&self, orientation: Orientation) -> Self {
        Self(self.0.iter().map(|&(place, cell)| (orientation.apply(place), cell)).collect())
    }

    /// Its first and last pixel, across and down.
    pub(super) fn bounds(&self) -> Option<[[i32; 2]; 2]> {
        let along = |axis: usize| self.0.iter().map(move |(place, _)| place[axis]);
        Some([[along(0).min()?, along(1).min()?], [along(0).max()?, along(1).max()?]])
    }

    /// Larger, for a portrait, with steps cut to slopes. `source` is the canvas that it came from.
    fn enlarged(&self, source: &Canvas, scale: f32) -> Self {
        let Some([first, last]) = self.bounds() else { return Self::default() };
        let span = |axis: usize| {
            ((first[axis] - 1) as f32 * scale) as i32..=((last[axis] + 1) as f32 * scale) as i32
        };
        let sample = |[x, y]: [i32; 2]| {
            let point = Point::of_pixel(x, y) * (1.0 / scale);
            let [x, y] = point.pixel();
            let offset = point - point.snapped();
            let [dx, dy] = [offset.x, offset.y].map(|offset| if offset < 0.0 { -1 } else { 1 });
            let (beside, over) = (source.get(x + dx, y), source.get(x, y + dy));
            let is_step = offset.x.abs() + offset.y.abs() > 0.49
                && beside == over
                && beside != source.get(x - dx, y)
                && over != source.get(x, y - dy);
            if is_step { beside } else { source.get(x, y) }
        };
        let places = span(1).flat_map(|y| span(0).map(move |x| [x, y]));
        Self(places.filter_map(|place| Some((place, sample(place)?))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_draws_every_part_itself() {
        let sizes = [16, 24, 32].map(of_size);
        let drawn = |parts: &'static Parts| {
            parts.by_name.iter().filter(|(_, part)| !part.grids.is_empty()).map(|(name, _)| *name)
        };
        for pair in sizes.windows(2) {
            let own = Vec::from_iter(drawn(pair[1]));
            let lacking = Vec::from_iter(drawn(pair[0]).filter(|name| !own.contains(name)));
            assert!(lacking.is_empty(), "{} px lacks {lacking:?}", pair[1].size);
        }
    }
}
