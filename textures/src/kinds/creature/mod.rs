//! Animals and people seen from the side, posed from a skeleton and drawn as polygons.

mod anatomy;
mod beast;
mod deer;
mod gait;
mod horse;
mod looks;
mod painter;
mod person;
mod rider;
mod skeleton;
mod soldier;
#[cfg(test)]
mod tests;
mod wolf;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::gait::Rhythm;
use self::looks::Looks;
use self::painter::{Layout, Painter, Ramps, Room};
use crate::color::paint::asked_paint;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::size::tiles_to_pixels;
use crate::{Color, Fact, Palette, Sheet, Vector, VectorAnimation, VectorDrawing};

const NARROWEST: u32 = 24;
/// The side of the tile that the usual widths are in scale with. A soldier is then a tile tall.
const USUAL_TILE: f32 = 128.0 / 3.0;
const HORSE_ROOM: Room = Room { behind: 101.0, ahead: 114.0, above: 139.0 };

words! {
    /// What a [`Creature`] is.
    pub enum CreatureType: "a type of creature" {
        /// Bay, chestnut, black, grey, dun, palomino or pinto. It can carry a rider.
        Horse = "horse",
        /// With a ruff, a dark saddle and a brush.
        Wolf = "wolf",
        /// A stag with antlers, or now and then a hind.
        Deer = "deer",
        /// On foot, with helmet, shield and spear.
        Soldier = "soldier",
    }
}

words! {
    /// How a [`Creature`] moves.
    pub enum Gait: "a gait" {
        /// Standing and breathing.
        Idle = "idle",
        /// Four even beats, with two or three feet down.
        Walk = "walk",
        /// Two beats, on diagonal pairs. A soldier jogs.
        Trot = "trot",
        /// Four quick beats, then all feet off the ground. A soldier charges.
        Gallop = "gallop",
    }
}

settings! {
    /// One stride of an animal or a soldier, seen from the side and facing right.
    pub struct Creature {
        /// What it is.
        kind as "type": CreatureType = CreatureType::Horse, is main + subject;
        /// How it moves. A seed gives the same creature, frame size and pivot in every gait.
        gait: Gait = Gait::Walk, is main;
        /// Put an archer on a horse. The frame grows taller.
        rider: bool = false, is main;
        /// Width of a frame in pixels, before `upscale`. If not given, one that puts the types in scale with each other.
        size: Option<u32> = None, in 24..=512 "px", from u32, is main;
        /// The side of the game's tiles. If `size` is not given, this sets it, in scale with a hero one tile tall.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Frames in one stride. With a multiple of 12, every foot lands exactly on a frame.
        frames: u32 = 12, in 1..=64;
        /// Frames per second. If not given, the gait's natural pace.
        fps: Option<f64> = None, in 0.1..=120 "fps", from f64;
        /// The colour of an animal's coat, or of a soldier's armour. If neither this nor `hue` is given, the seed picks it.
        color: Option<Color> = None, from Color, is exact_color;
        /// The same colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colour of a rider's or soldier's clothes and shield. If not given, the seed picks it.
        cloth_color: Option<Color> = None, from Color, is exact_color;
        /// Draw a dark line of one pixel round it.
        outline: bool = true;
        /// Soften the edges. Otherwise each pixel is one flat colour, or clear.
        smooth: bool = false;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Creature, |creature| {
    pixels: Grid::new(creature.layout().size.into(), creature.frames, creature.upscale).pixels(),
    json: true,
    parts: None::<&str>,
});

impl Creature {
    /// A creature of this type, with the default settings.
    pub fn new(kind: CreatureType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        if self.rider && self.kind != CreatureType::Horse {
            let message = format!("a {} cannot carry a rider", self.kind);
            let error = SettingError::new(message, "remove this key, or set `type` to \"horse\"");
            return Err(error.in_key("rider"));
        }
        Grid::new(self.layout().size.into(), self.frames, self.upscale).check()?;
        let is_clothed = self.rider || self.kind == CreatureType::Soldier;
        let unused = [
            (
                "cloth_color",
                self.cloth_color.is_some() && !is_clothed,
                "without a rider or soldier",
            ),
            ("smooth", self.smooth && self.palette.colors().len() > 0, "with a `palette`"),
        ];
        let warn = |(key, _, when): (&str, bool, &str)| {
            let error = SettingError::new(format!("this does nothing {when}"), "remove this key");
            Warning(error.in_key(key))
        };
        Ok(unused.into_iter().filter(|(_, is_unused, _)| *is_unused).map(warn).collect())
    }

    /// Draws one stride, tagged with its gait, with the facts `stride`, `speed` and `footfalls`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        let mut sheet = self.vector(seed)?.render(seed)?;
        // A vector's facts are about its own units, which mean nothing here.
        sheet.facts.clear();
        let pixels = f64::from(self.rhythm().stride() * self.layout().scale);
        let stride = (pixels * 100.0).round() / 100.0 * f64::from(self.upscale);
        let speed = stride * self.frame_rate() / f64::from(self.frames);
        Ok(sheet
            .with_fact("stride", Fact::Number(stride))
            .with_fact("speed", Fact::Number((speed * 100.0).round() / 100.0))
            .with_fact("footfalls", self.footfalls()))
    }

    /// The polygons that [`render`](Self::render) draws, to flip, recolour by part or resize.
    /// Their units are the pixels of a frame before `upscale`.
    pub fn vector(&self, seed: Seed) -> Result<Vector, SettingError> {
        self.check()?;
        let (layout, rhythm) = (self.layout(), self.rhythm());
        let looks = Looks::new(self, asked_paint(self.color, self.hue)?, seed);
        let ramps = Ramps::new(&looks, &self.palette);
        let frame = |number: u32| {
            let mut painter = Painter::new(layout, &ramps);
            let phase = number as f32 / self.frames as f32;
            match self.kind {
                CreatureType::Horse => horse::draw(&mut painter, &looks, rhythm, phase, self.rider),
                CreatureType::Wolf => wolf::draw(&mut painter, &looks, rhythm, phase),
                CreatureType::Deer => deer::draw(&mut painter, &looks, rhythm, phase),
                CreatureType::Soldier => soldier::draw(&mut painter, &looks, rhythm, phase),
            }
            painter.into_shapes()
        };
        let animation = VectorAnimation::new(&self.gait.to_string(), (0..self.frames).map(frame));
        let ([width, height], line) = (layout.size.map(f64::from), f64::from(self.outline));
        let view = [line, line, width - 2.0 * line, height - 2.0 * line];
        let drawing = VectorDrawing::new(view, layout.pivot.map(f64::from), [animation])?;
        let vector = Vector::new(drawing)
            .size(layout.size)
            .fps(self.frame_rate())
            .outline(self.outline.into())
            .smooth(self.smooth)
            .palette(self.palette.clone())
            .upscale(self.upscale);
        let [red, green, blue, _] = self.palette.ink();
        Ok(if self.outline { vector.outline_color(Color::rgb(red, green, blue)) } else { vector })
    }

    fn rhythm(&self) -> Rhythm {
        Rhythm::new(self.kind, self.gait)
    }

    fn frame_rate(&self) -> f64 {
        self.fps.unwrap_or((self.rhythm().strides_per_second * f64::from(self.frames)).min(120.0))
    }

    fn layout(&self) -> Layout {
        let (width, room) = match self.kind {
            CreatureType::Horse if self.rider => (96, Room { above: 176.0, ..HORSE_ROOM }),
            CreatureType::Horse => (96, HORSE_ROOM),
            CreatureType::Wolf => (64, Room { behind: 108.0, ahead: 123.0, above: 137.0 }),
            CreatureType::Deer => (80, Room { behind: 97.0, ahead: 110.0, above: 182.0 }),
            CreatureType::Soldier => (64, Room { behind: 58.0, ahead: 84.0, above: 141.0 }),
        };
        let in_scale = |grid| tiles_to_pixels(width as f32 / USUAL_TILE, grid).max(NARROWEST);
        Layout::new(self.size.or(self.grid.map(in_scale)).unwrap_or(width), room)
    }

    /// For each foot in the order of landing, its first frame on the ground and its first off it.
    fn footfalls(&self) -> Fact {
        let feet: &[&str] = match (self.gait, self.kind) {
            (Gait::Idle, _) => &[],
            (_, CreatureType::Soldier) => &["left", "right"],
            _ => &["left_hind", "right_hind", "left_fore", "right_fore"],
        };
        let rhythm = self.rhythm();
        let frame_from =
            |phase: f32| (phase * self.frames as f32 - 1e-3).ceil() as u32 % self.frames;
        let mut falls: Vec<(&str, f32)> = feet.iter().copied().zip(rhythm.landings).collect();
        falls.sort_by_key(|&(_, landing)| frame_from(landing));
        let table = |(foot, landing): (&str, f32)| {
            Fact::Table(vec![
                ("foot".to_owned(), Fact::Text(foot.to_owned())),
                ("frame".to_owned(), Fact::Number(frame_from(landing).into())),
                ("lift".to_owned(), Fact::Number(frame_from(landing + rhythm.duty).into())),
            ])
        };
        Fact::List(falls.into_iter().map(table).collect())
    }
}
