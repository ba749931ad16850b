//! Planets, stars and other bodies in space.

mod asteroid;
mod black_hole;
mod body;
mod galaxy;
mod stage;
mod star;
mod surface;
mod world;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::body::{Body, Brief};
pub use self::surface::PlanetSurface;
use self::world::{Keep, World};
use crate::color::paint::{asked_paint, color_of_hue};
use crate::draw::normals::{normal_pixel, unused_flip};
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::size::check_pixels;
use crate::{Color, Fact, Palette, Sheet, Size, Texture};

words! {
    /// What a [`Planet`] is.
    pub enum PlanetType: "a type of planet" {
        /// Continents, seas, ice caps, clouds, and cities that shine at night.
        Terran = "terran",
        /// Islands in a warm sea.
        Ocean = "ocean",
        /// Dunes, mesas and canyons.
        Desert = "desert",
        /// An airless moon with craters.
        Barren = "barren",
        /// Cracked ice and open water.
        Ice = "ice",
        /// Dark crust over glowing rock.
        Lava = "lava",
        /// Acid seas under swirling fumes.
        Toxic = "toxic",
        /// A banded giant with storms.
        Gas = "gas",
        /// A giant with rings.
        Ringed = "ringed",
        /// A sun with a corona.
        Star = "star",
        /// A tumbling rock.
        Asteroid = "asteroid",
        /// A black hole in its disc of hot gas.
        BlackHole = "black-hole",
        /// A spiral of stars.
        Galaxy = "galaxy",
    }
}

settings! {
    /// A planet, star or other body in at most 24 colours, still or turning.
    pub struct Planet {
        /// What it is.
        kind as "type": PlanetType = PlanetType::Terran, is main;
        /// Width and height of a frame in pixels, before `upscale`. Rings and flares fit inside.
        size: u32 = 96, in 8..=1024 "px", is main;
        /// Frames in one whole turn.
        frames: u32 = 1, in 1..=1024, is main;
        /// Frames per second.
        fps: f64 = 10.0, in 0.1..=120 "fps";
        /// Where the light comes from, in degrees: 0 is the right and 90 the top.
        light: f64 = 135.0, in -360..=360 "degrees";
        /// How much of the disc faces away from the light.
        night: f64 = 0.2, in 0..=1;
        /// How far the axis leans clockwise, in degrees. If not given, the seed picks.
        tilt: Option<f64> = None, in -180..=180 "degrees", from f64;
        /// The share of the globe that is land, on types with water, acid or lava. If not given, it suits the type.
        land: Option<f64> = None, in 0..=1, from f64;
        /// The share of the globe under cloud, on types with air. If not given, it suits the type.
        clouds: Option<f64> = None, in 0..=1, from f64;
        /// The colour of its main material. If not given, the seed picks one that suits the type.
        color: Option<Color> = None, from Color, is exact_color;
        /// The colour of its main material in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Also draw the part `map`: a round planet's ground by longitude and latitude, in daylight.
        flat_map: bool = false;
        /// Also draw the part `normal`: a normal map of each frame.
        normal_map: bool = false;
        /// Point the normal map's green down, for DirectX and Unreal.
        flip_green: bool = false;
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Planet, |planet| {
    pixels: planet.grid().pixels(),
    json: planet.frames > 1,
    parts: [planet.flat_map.then_some("map"), planet.normal_map.then_some("normal")].into_iter().flatten(),
});

impl Planet {
    /// A body of this type, with the default settings.
    pub fn new(kind: PlanetType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.grid().check()?;
        if self.flat_map {
            if !world::is_world(self.kind) {
                let message = format!("the type `{}` has no ground to map", self.kind);
                return Err(SettingError::new(message, "remove this key").in_key("flat_map"));
            }
            self.map_size().check_upscale(self.upscale)?;
            let map = self.map_size().pixels(self.upscale);
            check_pixels(self.grid().pixels_with_normal_map() + map, "flat_map")?;
        }
        let (shines, usual) =
            (!world::is_world(self.kind) && self.kind != PlanetType::Asteroid, Self::default());
        let unused = [
            ("land", self.land.is_some() && !world::has_seas(self.kind)),
            ("clouds", self.clouds.is_some() && !world::has_air(self.kind)),
            ("light", shines && self.light != usual.light),
            ("night", shines && self.night != usual.night),
        ];
        let warn = |(key, _): (&str, bool)| {
            let message = format!("this does nothing for the type `{}`", self.kind);
            Warning(SettingError::new(message, "remove this key").in_key(key))
        };
        let unused = unused.into_iter().filter(|(_, is_unused)| *is_unused).map(warn);
        Ok(unused.chain(unused_flip(self.flip_green, self.normal_map)).collect())
    }

    /// Draws every frame. Frame `i` shows phase `i / frames`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let body = self.body(seed, if self.frames == 1 { Keep::View } else { Keep::Globe });
        let (grid, light) = (self.grid(), self.toward_light());
        let phase = |frame: u32| frame as f32 / self.frames as f32;
        let draw = |frame: u32, picture: &mut Texture| {
            body.draw(phase(frame), light, picture.pixels_mut())
        };
        let radius = (f64::from(body.radius()) * 2.0).round() / 2.0 * f64::from(self.upscale);
        let mut sheet = grid
            .sheet(draw)
            .tagged("spin", 0..self.frames as usize)
            .with_fact("radius", Fact::Number(radius));
        if self.flat_map {
            let map = world::flat_map(self.kind, &self.brief(seed), self.map_size());
            sheet = sheet.with_part("map", map.enlarged(self.upscale));
        }
        if self.normal_map {
            let normals = grid.texture(|frame, picture| {
                draw(frame, picture);
                let normals = body.normals(phase(frame));
                for (at, pixel) in
                    picture.pixels_mut().iter_mut().enumerate().filter(|(_, pixel)| pixel[3] > 0)
                {
                    let normal = normals.as_ref().map_or([0.0, 0.0, 1.0], |normals| normals[at]);
                    *pixel = normal_pixel(normal, self.flip_green);
                }
            });
            sheet = sheet.with_part("normal", normals);
        }
        Ok(sheet)
    }

    /// Works the whole body out once, for a game to draw at any phase and in any light.
    pub fn surface(&self, seed: Seed) -> Result<PlanetSurface, SettingError> {
        self.check()?;
        Ok(PlanetSurface::new(self.body(seed, Keep::Globe), self.size, self.toward_light()))
    }

    fn body(&self, seed: Seed, keep: Keep) -> Box<dyn Body> {
        let brief = self.brief(seed);
        match self.kind {
            PlanetType::Star => Box::new(star::Star::new(&brief)),
            PlanetType::Asteroid => Box::new(asteroid::Asteroid::new(&brief)),
            PlanetType::BlackHole => Box::new(black_hole::BlackHole::new(&brief)),
            PlanetType::Galaxy => Box::new(galaxy::Galaxy::new(&brief)),
            kind => Box::new(World::new(kind, &brief, keep)),
        }
    }

    fn brief(&self, seed: Seed) -> Brief<'_> {
        let mut random = seed.child("tilt").random();
        let lean = random.between(10.0, 32.0) * if random.chance(0.5) { 1.0 } else { -1.0 };
        Brief {
            seed,
            size: self.size as usize,
            tilt: self.tilt.unwrap_or(lean).to_radians() as f32,
            color: self.hue.map(color_of_hue).or(self.color.map(Into::into)),
            palette: &self.palette,
            land: self.land.map(|share| share as f32),
            clouds: self.clouds.map(|share| share as f32),
        }
    }

    fn toward_light(&self) -> [f32; 3] {
        let (sin, cos) = libm::sincos(self.light.to_radians());
        let facing = 1.0 - 2.0 * self.night;
        let aside = (1.0 - facing * facing).sqrt();
        [cos * aside, -sin * aside, facing].map(|part| part as f32)
    }

    fn grid(&self) -> Grid {
        Grid::new(self.size.into(), self.frames, self.upscale)
            .fps(self.fps)
            .normal_map(self.normal_map)
    }

    fn map_size(&self) -> Size {
        [4 * self.size, 2 * self.size].into()
    }
}
