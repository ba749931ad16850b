//! Polygon animation, drawn at any size.

mod clip;
mod crisp;
mod drawing;
mod outline;
mod packed;
mod paint;
mod raster;
#[cfg(feature = "svg")]
mod svg;
mod svg_text;
#[cfg(feature = "serde")]
mod written;

use std::collections::BTreeMap;

use seedkiln_core::internal::{Setting, quoted, suggest};
use seedkiln_core::{Seed, SettingError, Warning, settings};

pub use self::drawing::{VectorAnimation, VectorDrawing, VectorShape, VectorShapes};
use self::paint::Paint;
use self::raster::Placement;
pub use self::svg_text::VectorSvg;
use crate::output::sheet::Grid;
use crate::picture::{Companion, picture};
use crate::{Color, Fact, Palette, Sheet, Size};

settings! {
    /// Polygon frames, written out or read from an SVG, drawn at any size.
    pub struct Vector {
        /// Polygons from the back to the front, each with a `color`, and `points` or `frames`.
        shapes: VectorShapes = VectorShapes::default(), is main;
        /// In place of `shapes`, an SVG with one group for each frame, named like `run_1`.
        svg: VectorSvg = VectorSvg::default(), from impl Into<VectorSvg>, file "svg", is main;
        /// Draw the SVG as one frame, as an editor shows it, rather than a frame for each group. If not given, groups are frames, with a warning if they look like parts.
        flatten: Option<bool> = None, from bool;
        /// What is shown, in the drawing's units: left, top, width, height. If not given, the SVG's page or all the shapes.
        view: Option<[f64; 4]> = None, from [f64; 4];
        /// The point to place it by, in the drawing's units. If not given, an SVG's shape named `pivot`, or the middle of the view.
        pivot: Option<[f64; 2]> = None, in -2_000_000..=2_000_000, from [f64; 2];
        /// Size of a frame in pixels, before `upscale`. The view and the outline fit inside.
        size: Size = Size::from(64), in 1..=4096 "px", from impl Into<Size>, is main;
        /// Draw only this animation. If not given, all of them.
        animation: String = String::new(), from &str;
        /// Draw only this frame of each animation, counting from 0 and wrapping round.
        frame: Option<u32> = None, from u32;
        /// Frames per second.
        fps: f64 = 10.0, in 0.1..=120 "fps";
        /// Soften the edges. Otherwise each pixel is one shape's colour, or clear.
        smooth: bool = false, is main;
        /// Mirror it left to right.
        flip: bool = false;
        /// A new colour for each part named. The part's lighter and darker shades follow.
        colors: BTreeMap<String, Color> = BTreeMap::new();
        /// Width of a line round the outside, in pixels before `upscale`.
        outline: u32 = 0, in 0..=16 "px";
        /// The colour of the outline. If not given, near black.
        outline_color: Option<Color> = None, from Color;
        /// The colours that it may use. The theme's palette does not apply.
        palette: Palette = Palette::default();
        /// Also write the whole drawing in its compact form, as `NAME.skv`.
        packed: bool = false;
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Vector, |vector| {
    pixels: vector.grid().map_or(0, Grid::pixels),
    json: true,
    parts: None::<&str>,
}
    fn companions(&self) -> Vec<Companion<'_>> {
        Vec::from_iter(self.packed.then(|| Companion::new("skv", "data", |_| self.to_packed())))
    }
);

/// A name, and the frames of that animation that are to be drawn.
type Run<'a> = (&'a str, &'a [Vec<VectorShape>]);

impl Vector {
    /// This drawing, with the default settings.
    pub fn new(drawing: VectorDrawing) -> Self {
        Self::default().shapes(drawing.shapes).view(drawing.view).pivot(drawing.pivot)
    }

    /// Gives one part a new colour, as an entry of [`colors`](Self::colors) does.
    pub fn recolor(mut self, part: &str, color: Color) -> Self {
        self.colors.insert(part.to_owned(), color);
        self
    }

    /// The drawing, with its view and pivot worked out, and its colours as drawn.
    pub fn drawing(&self) -> Result<VectorDrawing, SettingError> {
        self.check_setting()?;
        let imported = self.svg.reading(self.is_flat())?.map(|reading| &reading.drawing);
        let shapes = match (imported, self.shapes.animations.is_empty()) {
            (Some(imported), true) => &imported.shapes,
            (None, false) => &self.shapes,
            (None, true) => {
                return Err(SettingError::new(
                    "there is nothing to draw",
                    "give `shapes` or `svg`",
                ));
            }
            (Some(_), false) => {
                let error = SettingError::new("both `shapes` and `svg` are given", "remove one");
                return Err(error.in_key("svg"));
            }
        };
        let view =
            self.view.or(imported.map(VectorDrawing::view)).unwrap_or_else(|| shapes.bounds());
        drawing::check_view(view).map_err(|error| error.in_key("view"))?;
        let marked = imported.filter(|svg| svg.pivot != drawing::middle(svg.view));
        let pivot =
            self.pivot.or(marked.map(VectorDrawing::pivot)).unwrap_or(drawing::middle(view));
        Ok(VectorDrawing { shapes: shapes.clone(), view, pivot })
    }

    /// The [`drawing`](Self::drawing) in its packed form, on a grid of half a pixel or finer.
    pub fn to_packed(&self) -> Result<Vec<u8>, SettingError> {
        let drawing = self.drawing()?;
        let (_, placement) = self.layout(&drawing, &self.runs(&drawing)?)?;
        Ok(drawing.to_packed(0.5 / placement.scale))
    }

    fn grid(&self) -> Result<Grid, SettingError> {
        let drawing = self.drawing()?;
        Ok(self.layout(&drawing, &self.runs(&drawing)?)?.0)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        let drawing = self.drawing()?;
        let runs = self.runs(&drawing)?;
        let (_, placement) = self.layout(&drawing, &runs)?;
        let shapes = runs.iter().flat_map(|(_, frames)| *frames).flatten();
        raster::check_effort(shapes, placement, self.size)?;
        let parts = if self.colors.is_empty() { Vec::new() } else { drawing.parts() };
        if let Some(name) = self.colors.keys().find(|name| !parts.contains(&name.as_str())) {
            let help = match parts.len() {
                0 => {
                    "the drawing names no parts; an SVG's groups are frames unless `flatten` is set"
                        .to_owned()
                }
                _ => suggest(name, &parts),
            };
            let error = SettingError::new(format!("no part is called {}", quoted(name)), help);
            return Err(error.in_key(name).in_key("colors"));
        }
        let reading = self.svg.reading(self.is_flat())?;
        let unused = [
            ("flatten", self.is_flat() && reading.is_none(), "without `svg`"),
            ("smooth", self.smooth && !self.is_smooth(), "with a `palette`"),
            (
                "outline_color",
                self.outline_color.is_some() && self.outline == 0,
                "without `outline`",
            ),
        ];
        let warn = |(key, _, when): (&str, bool, &str)| {
            let error = SettingError::new(format!("this does nothing {when}"), "remove this key");
            Warning(error.in_key(key))
        };
        let ignored = (reading.iter().flat_map(|reading| &reading.ignored))
            .map(|&(message, help)| Warning(SettingError::new(message, help).in_key("svg")));
        let unused = unused.into_iter().filter(|(_, is_unused, _)| *is_unused).map(warn);
        Ok(self.split_still(&drawing)?.into_iter().chain(ignored).chain(unused).collect())
    }

    /// A warning if an SVG seems to be one picture, and no key shows that frames are meant.
    fn split_still(&self, drawing: &VectorDrawing) -> Result<Option<Warning>, SettingError> {
        let is_meant = self.flatten.is_some() || self.frame.is_some() || !self.animation.is_empty();
        if is_meant || !self.svg.reading(false)?.is_some_and(|reading| reading.looks_still) {
            return Ok(None);
        }
        let count: usize = drawing.animations().iter().map(|each| each.frames.len()).sum();
        let message = format!("the SVG's groups are cut into {count} frames, but look like parts");
        let help = "set `flatten = true` for one picture, or `flatten = false` if they are frames";
        Ok(Some(Warning(SettingError::new(message, help).in_key("svg"))))
    }

    fn is_flat(&self) -> bool {
        self.flatten == Some(true)
    }

    /// Draws the chosen frames, with a tag for each animation. The seed changes nothing.
    pub fn render(&self, _seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let drawing = self.drawing()?;
        let runs = self.runs(&drawing)?;
        let (grid, placement) = self.layout(&drawing, &runs)?;
        let paint =
            Paint::new(&drawing.shapes, |part| self.colors.get(part).copied(), &self.palette);
        let line_color = paint::outline_color(self.outline_color, &self.palette);
        let frames: Vec<_> = runs.iter().flat_map(|(_, frames)| *frames).collect();
        let mut sheet = grid.sheet(|number, picture| {
            let shapes = frames[number as usize].iter().map(|shape| (shape, paint.of(shape)));
            raster::draw(shapes, placement, self.is_smooth(), picture);
            if self.outline > 0 {
                outline::draw(picture, self.outline, line_color, self.is_smooth());
            }
            if self.flip {
                let width = picture.width() as usize;
                picture.pixels_mut().chunks_mut(width).for_each(<[_]>::reverse);
            }
        });
        let mut start = 0;
        for (name, frames) in runs {
            sheet = sheet.tagged(name, start..start + frames.len());
            start += frames.len();
        }
        Ok(sheet.with_fact("scale", Fact::Number(placement.scale * f64::from(self.upscale))))
    }

    /// Mixed edges would leave the palette.
    fn is_smooth(&self) -> bool {
        self.smooth && self.palette.colors().len() == 0
    }

    fn runs<'a>(&self, drawing: &'a VectorDrawing) -> Result<Vec<Run<'a>>, SettingError> {
        let run = |VectorAnimation { name, frames }: &'a VectorAnimation| match self.frame {
            Some(frame) => (&name[..], &frames[frame as usize % frames.len()..][..1]),
            None => (&name[..], &frames[..]),
        };
        let all = drawing.animations().iter();
        let is_chosen =
            |each: &&VectorAnimation| self.animation.is_empty() || each.name == self.animation;
        let runs: Vec<Run<'a>> = all.clone().filter(is_chosen).map(run).collect();
        if runs.is_empty() {
            let names: Vec<&str> = all.map(VectorAnimation::name).collect();
            let message = format!("no animation is called {}", quoted(&self.animation));
            let error = SettingError::new(message, suggest(&self.animation, &names));
            return Err(error.in_key("animation"));
        }
        Ok(runs)
    }

    fn layout(
        &self,
        drawing: &VectorDrawing,
        runs: &[Run<'_>],
    ) -> Result<(Grid, Placement), SettingError> {
        let [left, top, width, height] = drawing.view;
        let (size, border) = (self.size, 2 * self.outline);
        if size.width.min(size.height) <= border {
            let message = "the outline leaves no room for the drawing";
            return Err(SettingError::new(message, "lower it, or raise `size`").in_key("outline"));
        }
        let room = [size.width, size.height].map(|side| f64::from(side - border));
        let scale = (room[0] / width).min(room[1] / height);
        // A margin of whole pixels keeps a drawing that was made on a grid sharp.
        let margin = |spare: f64| (spare / 2.0 + 1e-6).floor() + f64::from(self.outline);
        let shift = [
            margin(room[0] - width * scale) - left * scale,
            margin(room[1] - height * scale) - top * scale,
        ];
        let placement = Placement { scale, shift, view: drawing.view };
        let [x, y] = placement.to_pixels(drawing.pivot);
        let [x, y] = [x / f64::from(size.width), y / f64::from(size.height)];
        let count: usize = runs.iter().map(|(_, frames)| frames.len()).sum();
        let grid = Grid::new(size, count as u32, self.upscale).fps(self.fps);
        size.check_upscale(self.upscale)?;
        // The grid blames `frames`, which is not a key here.
        grid.check().map_err(|e| SettingError::new(e.message(), e.help()).in_key("size"))?;
        Ok((grid.pivot([if self.flip { 1.0 - x } else { x }, y]), placement))
    }
}
