//! A horse archer against a horde, on an endless plain. Every asset comes from `steppe.toml`.

mod art;
mod effects;
mod hud;
mod rules;
mod scene;
mod sound;

use macroquad::prelude::KeyCode::{self, *};
use seedkiln_examples::{Fallible, Input, Options, Speaker};

use self::art::Art;
use self::effects::Effects;
use self::rules::{Game, Land, Phase, Stride, point};

const RECIPE: &str = seedkiln::Starter::Steppe.text();

fn main() {
    seedkiln_examples::run("Steppe", Steppe::new);
}

struct Steppe {
    game: Game,
    art: Art,
    effects: Effects,
    speaker: Speaker,
    is_demo: bool,
    /// Steps since the phase last changed.
    waited: u32,
}

impl Steppe {
    fn new(options: &Options) -> Fallible<Self> {
        let recipe = options.recipe(RECIPE)?;
        let (speaker, art) = (Speaker::open(&recipe), Art::new(&recipe)?);
        let game = begin(Land::new(recipe.seed())?, &art, Phase::Title);
        Ok(Self {
            game,
            art,
            effects: Effects::default(),
            speaker,
            is_demo: options.demo,
            waited: 0,
        })
    }
}

fn begin(land: Land, art: &Art, phase: Phase) -> Game {
    Game::new(land, std::array::from_fn(|gait| Stride::of(&art.rider[gait].sheet)), phase)
}

fn controls(input: &Input) -> rules::Input {
    let held = |keys: [KeyCode; 2]| f64::from(input.held(&keys));
    rules::Input {
        reins: point(held([Right, D]) - held([Left, A]), held([Down, S]) - held([Up, W])),
        is_braking: input.held(&[LeftShift, RightShift]),
        is_shooting: input.held(&[Space]) || input.mouse_held,
    }
}

impl seedkiln_examples::Game for Steppe {
    fn step(&mut self, input: &Input) {
        let phase = self.game.phase;
        let demo_wait = if phase == Phase::Title { 90 } else { 300 };
        let starts = input.pressed(&[Enter, KpEnter]) || self.is_demo && self.waited > demo_wait;
        if starts && phase != Phase::Riding {
            self.game = begin(self.game.land.clone(), &self.art, Phase::Riding);
        }
        self.game.step(if self.is_demo { rules::pilot(&self.game) } else { controls(input) });
        self.waited = if self.game.phase == phase { self.waited + 1 } else { 0 };
        self.effects.step(&self.game);
        sound::play(&self.speaker, &self.game);
    }

    fn draw(&mut self) {
        scene::draw(&self.game, &self.art, &self.effects);
        hud::draw(&self.game, &self.art, self.effects.seconds);
    }
}
