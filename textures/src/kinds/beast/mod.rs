//! What monsters and animals share: a figure is posed for each frame of each action.

mod frame;
mod poses;

use seedkiln_core::{Seed, SettingError};

use self::poses::Action;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::{Area, Color, Fact, Palette, Sheet, Size};

/// The grid that the figures are written for. Nothing is drawn smaller.
const WRITTEN_GRID: u32 = 16;
/// The rows of a cell below the feet: their outline, and a clear one.
const ROWS_BELOW: u32 = 2;
/// On a body of less lightness than this, eyes need whites.
const DARK_BODY: f32 = 0.62;

/// The figures of a kind's types, after those that all share.
pub(super) fn figures(types: &[DataFile]) -> Figures {
    let shared = [data_file!("faces.fig"), data_file!("ornaments.fig"), data_file!("effects.fig")];
    Figures::sharing(data_file!("common.fig"), &[&shared, types].concat())
}

/// A body without its thin ends, such as a tail, ears or a tongue, which should not stop a blow.
fn bulk(body: &Canvas) -> Canvas {
    /// A column or row counts if it holds this share of what the fullest does.
    const FULL: f32 = 0.35;
    let count = |places: &mut dyn Iterator<Item = (i32, i32)>| {
        places.filter(|&(x, y)| body.is_drawn(x, y)).count() as f32
    };
    let full = |counts: Vec<f32>| {
        let least = FULL * counts.iter().copied().fold(0.0, f32::max);
        Vec::from_iter(counts.into_iter().map(|count| count >= least))
    };
    let columns = full(body.columns().map(|x| count(&mut body.rows().map(|y| (x, y)))).collect());
    let rows = full(body.rows().map(|y| count(&mut body.columns().map(|x| (x, y)))).collect());
    // Legs are thin too, but the box must stand on the ground.
    let top = rows.iter().position(|&is_full| is_full).unwrap_or(0) as i32 - body.origin[1];
    body.map(|x, y| body.get(x, y).filter(|_| y >= top && columns[(x + body.origin[0]) as usize]))
}

/// One monster or animal, and how it is to be drawn.
pub(super) struct Beast<'a> {
    /// Of its figure.
    pub(super) name: String,
    pub(super) tags: &'static [&'static str],
    /// On a 16 px grid.
    pub(super) cell: [u32; 2],
    pub(super) is_boss: bool,
    pub(super) grid: Option<u32>,
    pub(super) color: Option<Color>,
    pub(super) palette: &'a Palette,
    pub(super) upscale: u32,
}

impl Beast<'_> {
    pub(super) fn layout(&self) -> Grid {
        let size = self.cell_at(self.scale());
        let sole = f64::from(size.height - ROWS_BELOW + 1) / f64::from(size.height);
        self.clips().grid(size, self.upscale).pivot([0.5, sole])
    }

    /// Refuses a sheet that is too large. Its frames are fixed, so `upscale` is to blame.
    pub(super) fn check(&self) -> Result<(), SettingError> {
        let too_large = |_| {
            let message = format!("enlarged {} times, the sheet would be too large", self.upscale);
            SettingError::new(message, "lower `upscale` or `grid`").in_key("upscale")
        };
        self.layout().check().map_err(too_large)
    }

    pub(super) fn render(&self, figures: &Figures, seed: Seed) -> Result<Sheet, SettingError> {
        let main = asked_paint(self.color, None)?;
        let inputs = Inputs::new()
            .paint("main", main)
            .number("dark", f32::from(main.is_some_and(|paint| paint.color.l < DARK_BODY)))
            .number("boss", f32::from(self.is_boss))
            .number("size", self.scale());
        let mut inks = Inks::new(self.palette);
        let (mut body, mut hits) = (None, Vec::new());
        let sheet = self.clips().sheet(self.layout(), |clip, frame| {
            let pose = &Action::of(&self.name, &clip.name).poses[frame as usize];
            let figure = figures.build(&self.name, seed, &pose.added_to(inputs.clone()));
            let mut layers = self.draw(figure, pose, &mut inks);
            body.get_or_insert_with(|| self.box_of(&bulk(&layers.body)));
            if let Some(effect) = &layers.effect {
                if pose.get("strike") == Some(1.0) {
                    let hit = [("frame", Fact::Number(frame.into())), ("box", self.box_of(effect))];
                    let hit = hit.map(|(name, fact)| (name.to_owned(), fact));
                    hits.push((clip.name.clone(), Fact::Table(hit.into())));
                }
                layers.body.overlay(effect, 0, 0);
            }
            layers.body.texture(&inks)
        });
        let facts = [("body", body), ("hits", (!hits.is_empty()).then_some(Fact::Table(hits)))];
        let facts = facts.into_iter().filter_map(|(name, fact)| Some((name, fact?)));
        Ok(facts.fold(sheet, |sheet, (name, fact)| sheet.with_fact(name, fact)))
    }

    fn clips(&self) -> Clips {
        Clips(self.tags.iter().map(|tag| Action::of(&self.name, tag).clip.clone()).collect())
    }

    /// Pixels to a written pixel, in halves: other shares would make lines uneven.
    fn scale(&self) -> f32 {
        let grid = self.grid.unwrap_or(WRITTEN_GRID).max(WRITTEN_GRID);
        let halves = (2.0 * grid as f32 / WRITTEN_GRID as f32).round();
        if self.is_boss { halves } else { halves / 2.0 }
    }

    fn cell_at(&self, scale: f32) -> Size {
        self.cell.map(|side| (side as f32 * scale) as u32).into()
    }

    /// A clear cell, with its origin between the feet.
    fn canvas(&self, scale: f32) -> Canvas {
        let Size { width, height } = self.cell_at(scale);
        Canvas::new(width, height).with_origin([width as i32 / 2, (height - ROWS_BELOW) as i32])
    }

    /// The box round what is drawn, within a frame.
    fn box_of(&self, canvas: &Canvas) -> Fact {
        let [left, top, right, bottom] = canvas.drawn_span().unwrap_or_default();
        let [x, y, width, height] =
            [left + canvas.origin[0], top + canvas.origin[1], right - left + 1, bottom - top + 1]
                .map(|length| length as u32);
        Fact::Area(Area { x, y, width, height }.enlarged(self.upscale))
    }
}
