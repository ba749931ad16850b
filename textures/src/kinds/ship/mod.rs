//! Spacecraft seen from above.

mod body;
mod builder;
mod enlarge;
mod faction;
mod fittings;
mod mask;
mod plans;
mod shading;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::body::{Body, Mount};
use self::builder::Builder;
use self::faction::{Materials, Style};
use self::mask::Mask;
use crate::color::inks::Inks;
use crate::color::paint::asked_paint;
use crate::draw::dice::Dice;
use crate::draw::normals::unused_flip;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::size::tiles_to_pixels;
use crate::{Color, Fact, Palette, Sheet, Texture};

words! {
    /// What a [`Ship`] is for.
    pub enum ShipType: "a type of ship" {
        /// An eye in a small shell, with claws, rotors or fins.
        Drone = "drone",
        /// A long nose, a canopy, wings and guns.
        Fighter = "fighter",
        /// An armoured gun platform.
        Sentry = "sentry",
        /// A cab, rows of cargo and an engine block.
        Freighter = "freighter",
        /// Tiers of decks with hangars and turrets.
        Mothership = "mothership",
    }
}

const SMALLEST: u32 = 12;
const LARGEST: u32 = 256;

/// The side of a type's frame, if `size` is not given.
struct Scale {
    /// Without a `grid`.
    pixels: u32,
    tiles: f32,
}

impl ShipType {
    fn scale(self) -> Scale {
        match self {
            Self::Drone => Scale { pixels: 24, tiles: 1.0 },
            Self::Fighter | Self::Sentry => Scale { pixels: 48, tiles: 2.0 },
            Self::Freighter => Scale { pixels: 64, tiles: 3.0 },
            Self::Mothership => Scale { pixels: 128, tiles: 5.0 },
        }
    }
}

settings! {
    /// A symmetric spacecraft in one piece, seen from above with its nose up.
    pub struct Ship {
        /// What it is for.
        kind as "type": ShipType = ShipType::Fighter, is main;
        /// Width and height of a frame in pixels, before `upscale`. If not given, it suits the type or the mask.
        size: Option<u32> = None, in 12..=256 "px", from u32, is main;
        /// The side of the game's tiles. If `size` is not given, this sets it, in scale with a hero one tile tall.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Any word. Ships that share it share their colours, lines and livery. If not given, the seed picks those.
        faction: String = String::new(), from &str, is main;
        /// The colour of the hull. If neither this nor `hue` is given, the faction's.
        color: Option<Color> = None, from Color, is main + exact_color;
        /// The same colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colour of stripes and trim. If not given, the faction's.
        accent_color: Option<Color> = None, from Color, is exact_color;
        /// The left half of your own design, a row to a line: `.` empty, `#` hull, `?` maybe hull, `W` wing, `A` accent, `C` cockpit, `E` engine, `G` gun.
        mask: String = String::new(), from &str;
        /// Draw a flame behind each engine.
        flames: bool = true;
        /// Frames in one loop of the flames' flicker.
        frames: u32 = 1, in 1..=64;
        /// Frames per second.
        fps: f64 = 12.0, in 0.1..=120 "fps";
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Also draw the part `normal`: a normal map of each frame.
        normal_map: bool = false;
        /// Point the normal map's green down, for DirectX and Unreal.
        flip_green: bool = false;
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Ship, |ship| {
    pixels: ship.mask_and_size().map_or(0, |(_, size)| ship.layout(size).pixels()),
    json: true,
    parts: ship.normal_map.then_some("normal"),
});

impl Ship {
    /// A ship of this type, with the default settings.
    pub fn new(kind: ShipType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        let (mask, _) = self.mask_and_size()?;
        let has_fire = self.flames && mask.is_none_or(|mask| mask.has_engine());
        let still = SettingError::new(
            "the frames are all alike, as there are no flames",
            "remove this key",
        );
        let still = (self.frames > 1 && !has_fire).then(|| Warning(still.in_key("frames")));
        Ok(still.into_iter().chain(unused_flip(self.flip_green, self.normal_map)).collect())
    }

    /// Draws every frame. Only the flames differ between them.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        let (mask, size) = self.mask_and_size()?;
        let faction = self.faction_seed(seed);
        let hull = asked_paint(self.color, self.hue)?.map(|paint| paint.color);
        let mut inks = Inks::new(&self.palette);
        let materials = Materials::new(faction, hull, self.accent_color.map(Into::into), &mut inks);
        let body = self.build(Body::new(size, materials), mask, Style::new(faction), seed);
        let hull = shading::draw(&body, &inks);
        let draw = |frame: u32, picture: &mut Texture| {
            picture.clone_from(&hull);
            if self.flames {
                let phase = frame as f32 / self.frames as f32;
                shading::draw_flames(&body, &inks, seed.child("flames"), phase, picture);
            }
        };
        let layout = self.layout(size).pivot([0.5, f64::from(body.pivot()) / f64::from(size)]);
        let mut sheet = layout
            .sheet(draw)
            .tagged("fly", 0..self.frames as usize)
            .with_fact("engines", self.mounts(&body.engines, size))
            .with_fact("guns", self.mounts(&body.guns, size));
        if self.normal_map {
            let normals = shading::normals(&body, self.flip_green);
            let map = layout.texture(|frame, picture| {
                draw(frame, picture);
                let drawn =
                    picture.pixels_mut().iter_mut().zip(&normals).filter(|(pixel, _)| pixel[3] > 0);
                drawn.for_each(|(pixel, normal)| *pixel = *normal);
            });
            sheet = sheet.with_part("normal", map);
        }
        Ok(sheet)
    }

    fn mask_and_size(&self) -> Result<(Option<Mask>, u32), SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        let mask = (!self.mask.is_empty()).then(|| Mask::parse(&self.mask));
        let mask = mask.transpose().map_err(|error| error.in_key("mask"))?;
        let Scale { pixels, tiles } = self.kind.scale();
        let usual =
            self.grid.map_or(pixels, |grid| tiles_to_pixels(tiles, grid).clamp(SMALLEST, LARGEST));
        let size = match &mask {
            Some(mask) => enlarge::frame_size(mask, self.size, usual)?,
            None => self.size.unwrap_or(usual),
        };
        self.layout(size).check()?;
        Ok((mask, size))
    }

    fn faction_seed(&self, seed: Seed) -> Seed {
        let is_joiner = |c: char| c.is_whitespace() || matches!(c, '-' | '_');
        let word = self.faction.to_lowercase().replace(is_joiner, "");
        if word.is_empty() { seed.child("faction") } else { Seed::from("faction").child(&word) }
    }

    fn build(&self, body: Body, mask: Option<Mask>, style: Style, seed: Seed) -> Body {
        let mut dice = Dice::new(seed.child("shape"));
        let mut body = match mask {
            Some(mask) => enlarge::build(&mask.rolled(&mut dice), body, style),
            None => {
                let mut builder = Builder { body, style, dice };
                plans::build(self.kind, &mut builder);
                builder.body
            }
        };
        body.join_pieces();
        fittings::add_markings(&mut body, Dice::new(seed.child("markings")));
        body
    }

    /// Both sides' mounts from left to right, in the pixels of an enlarged frame.
    fn mounts(&self, half: &[Mount], size: u32) -> Fact {
        // An odd size has one middle column where an even size has two.
        let shared = (size % 2) as f32 / 2.0;
        let both = half.iter().flat_map(|mount| {
            let (out, width) = match mount.x {
                0.0 => (0.0, 2.0 * (mount.radius - shared)),
                x => (x - shared, 2.0 * mount.radius),
            };
            [-out, out].map(|side| [size as f32 / 2.0 + side, mount.y as f32, width])
        });
        let mut places: Vec<[f32; 3]> = both.collect();
        places.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
        places.dedup();
        let number = |pixels: f32| Fact::Number(f64::from(pixels) * f64::from(self.upscale));
        let table = |place: [f32; 3]| {
            Fact::Table(
                ["x", "y", "width"].map(String::from).into_iter().zip(place.map(number)).collect(),
            )
        };
        Fact::List(places.into_iter().map(table).collect())
    }

    fn layout(&self, size: u32) -> Grid {
        Grid::new(size.into(), self.frames, self.upscale).fps(self.fps).normal_map(self.normal_map)
    }
}
