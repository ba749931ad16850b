//! Animated people. The seed [casts](cast) one from hand-placed [parts], which are coloured and
//! joined once as a [doll]. Each [frame] then moves them by whole pixels to one of the [poses].

mod cast;
mod colors;
mod doll;
mod facts;
mod frame;
mod head;
mod parts;
mod portrait;
mod poses;
mod words;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings};

use self::cast::Cast;
use self::doll::Doll;
use self::poses::Animation;
pub use self::words::*;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Palette, Sheet, Viewpoint};

const SIZES: [u32; 3] = [16, 24, 32];
/// A cell's side, in body heights. The feet stand two-thirds of the way down.
const CELL: u32 = 3;

settings! {
    /// A person with every animation that a game needs, on one sheet. The seed picks whatever is not given.
    pub struct Character {
        /// Its role, which guides what the seed picks.
        kind as "type": CharacterType = CharacterType::Hero, is main + subject;
        /// What it is. If not given, most often a human, and never a goblin, orc, skeleton or zombie.
        species: Option<Species> = None, from Species, is main;
        /// The body's height without a hat: 16, 24 or 32. A frame is three times as wide and high. If not given, the largest that fits the `grid`, or else 16.
        size: Option<u32> = None, in 16..=32 "px", from u32, is main;
        /// The size of the game's tiles, which sets the default `size`.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// From the side it faces right. From above it faces four ways.
        view: Viewpoint = Viewpoint::Side, is main;
        /// The animations to draw. If empty, all that the view has.
        actions: Vec<CharacterAction> = Vec::new(), from impl Into<Vec<CharacterAction>>;
        /// Guides which hair, beard, eyes and outfit the seed picks.
        gender: Option<Gender> = None, from Gender;
        /// Its hairstyle.
        hair: Option<Hair> = None, from Hair;
        /// Its facial hair.
        beard: Option<Beard> = None, from Beard;
        /// What it wears over its eyes.
        eyewear: Option<Eyewear> = None, from Eyewear;
        /// What it wears on its head.
        hat: Option<Hat> = None, from Hat;
        /// Its clothes.
        outfit: Option<Outfit> = None, from Outfit;
        /// The shape of its body.
        build: Option<Physique> = None, from Physique;
        /// What it holds, which decides its attack.
        weapon: Option<Weapon> = None, from Weapon, is main;
        /// Whether it carries a shield.
        shield: Option<bool> = None, from bool;
        /// Whether it wears a cape.
        cape: Option<bool> = None, from bool;
        /// The main colour of its clothes.
        color: Option<Color> = None, from Color;
        /// The colour of its cape, plume and trim.
        accent_color: Option<Color> = None, from Color;
        /// The colour of its skin, fur or casing.
        skin_color: Option<Color> = None, from Color;
        /// The colour of its hair and beard.
        hair_color: Option<Color> = None, from Color;
        /// Also draw its face with six expressions, as `NAME.portrait.png` and `NAME.portrait.json`.
        portrait: bool = false;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Character, |character| {
    pixels: character.layout().pixels(),
    json: true,
    parts: character.portrait.then_some("portrait"),
}
    #[cfg(feature = "json")]
    fn companions(&self) -> Vec<crate::Companion<'_>> {
        let json = crate::Companion::new("portrait.json", "data", |drawn| {
            let name = format!("{}.portrait", drawn.name);
            Ok(self.render_portrait(drawn.seed)?.to_json(&name).into_bytes())
        });
        Vec::from_iter(self.portrait.then_some(json))
    }
);

impl Character {
    /// A character in this role, with the default settings.
    pub fn new(kind: CharacterType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        if !SIZES.contains(&self.height()) {
            let message = format!("characters are not drawn at {} px", self.height());
            let help = "write 16, 24 or 32, and use `upscale` for larger pixels";
            return Err(SettingError::new(message, help).in_key("size"));
        }
        let lacking = self.actions.iter().filter(|action| !action.is_in(self.view));
        let mut lacking = lacking.map(|action| {
            let message = format!("the {} view has no `{action}`", self.view);
            SettingError::new(message, "remove it, or set `view` to \"side\"").in_key("actions")
        });
        if self.animations().is_empty()
            && let Some(error) = lacking.next()
        {
            return Err(error);
        }
        self.layout().check()?;
        if self.portrait {
            portrait::layout(self.upscale).check()?;
        }
        Ok(lacking.map(Warning).collect())
    }

    /// Draws every animation. The facts are `body`, `hands`, `hits` and `footfalls`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let cast = Cast::new(self, seed);
        let doll = Doll::new(&cast, parts::of_size(self.height()), &self.palette);
        let animations = self.animations();
        let mut steps = animations.iter().flat_map(|animation| {
            animation.poses(doll.attack()).iter().map(move |pose| (animation, pose))
        });
        let mut facts = facts::Facts::new(self.height(), self.upscale);
        let sheet = self.clips().sheet(self.layout(), |_, number| {
            let (animation, pose) = steps.next().expect("every frame has a pose");
            let frame = frame::draw(&doll, pose, animation.heading);
            facts.note(&animation.clip.name, number, pose, &frame);
            frame.canvas.texture(&doll.colors.inks)
        });
        let sheet = facts.added_to(sheet, &doll);
        Ok(match self.portrait {
            true => sheet.with_part("portrait", self.render_portrait(seed)?.into_texture()),
            false => sheet,
        })
    }

    /// Draws the same person's head and shoulders in frames of 56 px, with the tags `neutral`,
    /// `happy`, `sad`, `angry`, `surprised` and `talking`.
    pub fn render_portrait(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check_setting()?;
        portrait::layout(self.upscale).check()?;
        Ok(portrait::sheet(&Cast::new(self, seed), &self.palette, self.upscale))
    }

    fn height(&self) -> u32 {
        let fitting = |grid| SIZES.into_iter().rfind(|&size| size <= grid);
        self.size.or(self.grid.and_then(fitting)).unwrap_or(SIZES[0])
    }

    fn animations(&self) -> Vec<Animation> {
        let is_asked = |action: &&_| self.actions.is_empty() || self.actions.contains(action);
        let asked = CharacterAction::ALL.iter().filter(is_asked);
        asked.flat_map(|action| action.animations(self.view)).collect()
    }

    fn clips(&self) -> Clips {
        Clips(self.animations().into_iter().map(|animation| animation.clip).collect())
    }

    fn layout(&self) -> Grid {
        self.clips().grid((CELL * self.height()).into(), self.upscale).pivot([0.5, 2.0 / 3.0])
    }
}
