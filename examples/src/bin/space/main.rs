//! Far Haven: fly an endless galaxy from Sol, fight the Elders, and find paradise.
//!
//! `rules` is the game, `pictures` makes the galaxy's bodies ahead of the ship, and the rest shows it.

mod art;
mod effects;
#[cfg(test)]
mod flight_tests;
mod hud;
mod pictures;
mod rules;
mod scene;
mod sound;

use macroquad::prelude::KeyCode::{
    self, A, D, Down, Enter, KpEnter, Left, LeftShift, P, Right, RightShift, S, Up, W,
};
use seedkiln::{GalaxyMap, Seed};
use seedkiln_examples::{Fallible, Game, Input, Options, STEP};

use art::Art;
use effects::Effects;
use pictures::Pictures;
use rules::{BEACONS, Controls, Event, World, autopilot};
use sound::Sound;

const RECIPE: &str = seedkiln::Starter::Space.text();

fn main() {
    seedkiln_examples::run("Far Haven", Space::new);
}

#[cfg(test)]
fn test_world(seed: u64) -> World {
    let recipe = seedkiln::Recipe::parse(RECIPE).unwrap().with_seed(seed.into());
    World::new(recipe.asset("galaxy.home").unwrap().galaxy().unwrap(), recipe.seed())
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Title,
    Flight,
    Paused,
}

struct Space {
    options: Options,
    map: GalaxyMap,
    seed: Seed,
    world: World,
    screen: Screen,
    /// Seconds spent on the title, or since the game ended.
    waited: f32,
    /// Words across the view, and their seconds left.
    banner: (String, f32),
    art: Art,
    pictures: Pictures,
    canvases: scene::Canvases,
    effects: Effects,
    sound: Sound,
}

impl Space {
    fn new(options: &Options) -> Fallible<Self> {
        let recipe = options.recipe(RECIPE)?;
        let (map, seed) = (recipe.asset("galaxy.home")?.galaxy()?, recipe.seed());
        let (sound, art) = (Sound::open(&recipe)?, Art::load(&recipe)?);
        let palette = recipe.palette().clone();
        let effects = Effects::new(&art, &palette, seed.child("particles"))?;
        let (pictures, painter) = Pictures::new(palette, pictures::CACHE_BYTES);
        painter.spawn();
        Ok(Self {
            options: options.clone(),
            world: World::new(map.clone(), seed),
            map,
            seed,
            screen: Screen::Title,
            waited: 0.0,
            banner: Default::default(),
            art,
            pictures,
            canvases: Default::default(),
            effects,
            sound,
        })
    }

    fn fly(&mut self, input: &Input) {
        let axis = |keys| f64::from(u8::from(input.held(keys)));
        let player = Controls {
            turn: axis(&[Right, D]) - axis(&[Left, A]),
            thrust: input.held(&[Up, W]),
            brake: input.held(&[Down, S]),
            warp: input.held(&[LeftShift, RightShift]),
            fire: input.held(&[KeyCode::Space]),
        };
        self.world.step(if self.options.demo { autopilot::controls(&self.world) } else { player });
        self.effects.step(&self.world, &self.art);
        self.sound.step(&self.world);

        self.banner.1 -= STEP;
        for (event, _) in &self.world.events {
            let words = match event {
                Event::Entered => format!("Entering {}", self.world.chart.sun().name),
                Event::ReadBeacon if self.world.beacons.len() < BEACONS => {
                    "The beacon points on".into()
                }
                Event::ReadBeacon => "Paradise is charted".into(),
                _ => continue,
            };
            self.banner = (words, 2.5);
        }
    }
}

impl Game for Space {
    fn step(&mut self, input: &Input) {
        if self.screen == Screen::Title || self.world.outcome.is_some() {
            self.waited += STEP;
            if input.pressed(&[Enter, KpEnter]) || self.options.demo && self.waited > 3.0 {
                self.world = World::new(self.map.clone(), self.seed);
                (self.screen, self.waited) = (Screen::Flight, 0.0);
            }
        } else if input.pressed(&[P]) {
            self.screen =
                if self.screen == Screen::Paused { Screen::Flight } else { Screen::Paused };
            self.sound.run_engine(None);
        }
        if self.screen == Screen::Flight {
            self.fly(input);
        }
        self.pictures.follow(&self.world);
    }

    fn draw(&mut self) {
        if self.screen == Screen::Title {
            return hud::title(&self.art, self.waited);
        }
        if self.options.screenshot.is_some() {
            self.pictures.wait();
        }
        scene::world(&self.world, &self.art, &self.effects, &self.pictures, &mut self.canvases);
        hud::flight(&self.world, &self.art, &self.effects);
        hud::banner(&self.banner.0, self.banner.1);
        if self.screen == Screen::Paused {
            hud::paused();
        }
    }
}
