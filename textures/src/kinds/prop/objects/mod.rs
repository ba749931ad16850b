//! Props that are drawn from figure files, with a tag for each state.

mod states;

use std::sync::LazyLock;

use seedkiln_core::Seed;

use self::states::State;
pub(super) use self::states::of;
use super::{Prop, PropForm};
use crate::draw::prelude::*;
use crate::draw::resize::DRAWN_TILE;
use crate::output::sheet::Grid;
use crate::{Area, Fact, Sheet, Size};

/// A figure for each object, under its name. Its origin is the middle of the frame's bottom row,
/// which is left for the outline. The number `pose` picks what it shows.
static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    Figures::built_in(&[
        data_file!("ways.fig"),
        data_file!("devices.fig"),
        data_file!("containers.fig"),
        data_file!("lights.fig"),
        data_file!("landmarks.fig"),
        data_file!("furniture.fig"),
        data_file!("plants.fig"),
        data_file!("crops.fig"),
    ])
});

pub(super) struct Object {
    /// Its frame's width and height.
    tiles: [u32; 2],
    pivot: [f64; 2],
    states: &'static [State],
}

impl Object {
    /// Also gives the radius of its foot.
    pub(super) fn sheet(&self, prop: &Prop, seed: Seed, paint: Option<Paint>) -> (Sheet, f32) {
        let form = prop.fitting_form().map(|form| PropForm::WORDS[form as usize]);
        let inputs = Inputs::new().paint("main", paint).word("form", form);
        let (size, mut inks) = (self.size(prop), Inks::new(&prop.palette));
        let mut poses = self.states.iter().flat_map(|state| state.poses);
        let mut body = None;
        let sheet = self.clips(prop).sheet(self.layout(prop), |_, _| {
            let pose = f32::from(poses.next().copied().unwrap_or_default());
            let inputs = inputs.clone().number("pose", pose);
            let figure = FIGURES.build(&prop.kind.to_string(), seed, &inputs);
            let mut drawn = Canvas::of_tiles(self.tiles);
            figure.draw(&mut drawn, &mut inks, View::PIXELS);
            drawn.despeckle(&inks);
            drawn.outline();
            let canvas = drawn.resized(size);
            body.get_or_insert_with(|| {
                drawn
                    .anchored_area(&figure, ["body", "body-end"], size)
                    .unwrap_or_else(|| bounds(&canvas))
            });
            canvas.texture(&inks)
        });
        let body = body.unwrap_or_default();
        (sheet.with_fact("body", Fact::Area(body.enlarged(prop.upscale))), body.width as f32 / 2.0)
    }

    pub(super) fn layout(&self, prop: &Prop) -> Grid {
        self.clips(prop).grid(self.size(prop), prop.upscale).pivot(self.pivot)
    }

    fn clips(&self, prop: &Prop) -> Clips {
        Clips(self.states.iter().map(|state| state.clip(prop.fps)).collect())
    }

    fn size(&self, prop: &Prop) -> Size {
        let longer = self.tiles[0].max(self.tiles[1]);
        let side = prop.size.unwrap_or(longer * prop.grid.unwrap_or(DRAWN_TILE));
        self.tiles.map(|tiles| (side * tiles).div_ceil(longer)).into()
    }
}

/// The box round all that is drawn.
fn bounds(canvas: &Canvas) -> Area {
    let [x, y, right, bottom] = canvas.drawn_span().unwrap_or_default().map(|at| at as u32);
    Area { x, y, width: right + 1 - x, height: bottom + 1 - y }
}
