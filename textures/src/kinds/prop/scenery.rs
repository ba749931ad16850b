//! Fits scenery to its frame and animates it.

use seedkiln_core::Seed;

use super::Prop;
use super::scene::Scene;
use super::types::Design;
use crate::Sheet;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::size::tiles_to_pixels;

const SMALLEST: u32 = 8;
const LARGEST: u32 = 256;
/// A design that does not fit its frame is tried again at this share of its size.
const SHRINK: f32 = 0.96;

impl Design {
    /// Also gives the radius of its foot.
    pub(super) fn sheet(&self, prop: &Prop, seed: Seed, paint: Option<Paint>) -> (Sheet, f32) {
        let mut inks = Inks::new(&prop.palette);
        let (mut scene, foot_radius) = self.fitted(prop, seed, paint, &mut inks);
        let clips = Clips(vec![Clip::looping(self.tag, prop.frames, prop.fps)]);
        let sheet = clips.sheet(self.layout(prop), |clip, frame| {
            scene.phase = clip.phase(frame);
            let mut canvas = self.canvas(self.side(prop), 0);
            (self.draw)(&scene, &mut canvas, &mut inks);
            if scene.is_flat {
                canvas.despeckle(&inks);
            }
            canvas.outline();
            canvas.texture(&inks)
        });
        (sheet, foot_radius)
    }

    /// Shrinks the design until, at rest, it leaves room for its outline and its swing. Also gives
    /// the radius of its foot.
    fn fitted(
        &self,
        prop: &Prop,
        seed: Seed,
        paint: Option<Paint>,
        inks: &mut Inks,
    ) -> (Scene, f32) {
        let side = self.side(prop);
        let swing = if self.swing > 0.0 { (self.swing * side as f32).max(1.0) } else { 0.0 };
        let mut scene = Scene {
            seed,
            unit: side as f32,
            swing: 0.0,
            phase: 0.0,
            snow: prop.snow,
            form: prop.fitting_form(),
            paint,
            is_flat: side <= self.flat_up_to,
            is_trial: true,
        };
        loop {
            // A border of one pixel catches what strays from the frame.
            let mut canvas = self.canvas(side, 1);
            let foot_radius = (self.draw)(&scene, &mut canvas, inks);
            if canvas.leaves_margin([1 + swing.round() as i32, 1]) || scene.unit < 2.0 {
                return (Scene { swing, is_trial: false, ..scene }, foot_radius);
            }
            scene.unit *= SHRINK;
        }
    }

    fn side(&self, prop: &Prop) -> u32 {
        let in_scale = |grid| tiles_to_pixels(self.tiles, grid).clamp(SMALLEST, LARGEST);
        prop.size.or(prop.grid.map(in_scale)).unwrap_or(self.size)
    }

    /// The pivot, in pixels from the frame's top left corner.
    fn foot(&self, side: u32) -> [u32; 2] {
        let below = (self.foreground * side as f32).round().max(2.0);
        [side / 2, side - below as u32]
    }

    /// With its origin at the foot.
    fn canvas(&self, side: u32, border: u32) -> Canvas {
        let origin = self.foot(side).map(|along| (along + border) as i32);
        Canvas::new(side + 2 * border, side + 2 * border).with_origin(origin)
    }

    pub(super) fn layout(&self, prop: &Prop) -> Grid {
        let side = self.side(prop);
        let pivot = self.foot(side).map(|along| f64::from(along) / f64::from(side));
        Grid::new(side.into(), prop.frames, prop.upscale).pivot(pivot)
    }
}
