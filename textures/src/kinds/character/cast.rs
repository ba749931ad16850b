//! Who a seed makes. Each choice has its own dice, so giving one key leaves the others alone.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use seedkiln_core::Seed;

use super::colors::DARK_SKIN;
use super::{Beard, Character, Eyewear, Gender, Hair, Hat, Outfit, Physique, Species, Weapon};
use crate::Color;
use crate::color::oklch::{Oklch, lab_of};
use crate::draw::data::Line;
use crate::draw::prelude::*;

static SECTIONS: LazyLock<Vec<Line>> = LazyLock::new(|| data_file!("cast.txt").lines());
/// Colours that touch lie at least this far apart in Oklab, if the role allows.
const COLOR_GAP: f32 = 0.15;

pub(super) struct Cast {
    pub(super) species: Species,
    pub(super) hair: Hair,
    pub(super) beard: Beard,
    pub(super) eyewear: Eyewear,
    pub(super) hat: Hat,
    pub(super) outfit: Outfit,
    pub(super) build: Physique,
    pub(super) weapon: Weapon,
    /// The style of its eyes at rest.
    pub(super) eyes: String,
    /// The shape of its shield.
    pub(super) shield: Option<String>,
    pub(super) has_cape: bool,
    pub(super) color: Oklch,
    pub(super) accent_color: Oklch,
    pub(super) skin_color: Oklch,
    pub(super) hair_color: Oklch,
}

impl Cast {
    pub(super) fn new(keys: &Character, seed: Seed) -> Self {
        let seed = seed.child(&keys.kind.to_string());
        let mut table = Table { seed, sections: Vec::new() };
        table.prefer("anyone");
        let gender: Gender = keys.gender.unwrap_or_else(|| table.pick("gender"));
        table.prefer(gender);
        table.prefer(keys.kind);
        table.prefer(format!("{} {gender}", keys.kind));
        let species: Species = keys.species.unwrap_or_else(|| table.pick("species"));
        table.prefer(species);
        table.prefer(format!("{species} {gender}"));
        let hat: Hat = table.pick("hat");
        table.prefer(format!("hat {hat}"));

        let skin = table.color("skin_color", &[]);
        let cloth = table.color("color", &[skin]);
        let accent = table.color("accent_color", &[cloth]);
        let hair = clear_of_face(table.color("hair_color", &[skin, cloth]), skin);
        let has_shield = keys.shield.unwrap_or_else(|| table.pick("shield"));
        Self {
            species,
            hair: keys.hair.unwrap_or_else(|| table.pick("hair")),
            beard: keys.beard.unwrap_or_else(|| table.pick("beard")),
            eyewear: keys.eyewear.unwrap_or_else(|| table.pick("eyewear")),
            hat: keys.hat.unwrap_or(hat),
            outfit: keys.outfit.unwrap_or_else(|| table.pick("outfit")),
            build: keys.build.unwrap_or_else(|| table.pick("build")),
            weapon: keys.weapon.unwrap_or_else(|| table.pick("weapon")),
            eyes: table.pick("eyes"),
            shield: has_shield.then(|| table.pick("shield_shape")),
            has_cape: keys.cape.unwrap_or_else(|| table.pick("cape")),
            color: keys.color.unwrap_or(cloth).into(),
            accent_color: keys.accent_color.unwrap_or(accent).into(),
            skin_color: keys.skin_color.unwrap_or(skin).into(),
            hair_color: keys.hair_color.unwrap_or(hair).into(),
        }
    }
}

/// On a dark face, hair of nearly its hue and lightness would pass for its shadow, and turns black.
fn clear_of_face(hair: Color, skin: Color) -> Color {
    let [own, face] = [hair, skin].map(Oklch::from);
    let is_alike = (own.h - face.h).abs() < 40.0 && (own.l - face.l).abs() < 0.2;
    if face.l < DARK_SKIN && is_alike { Color::rgb(0x38, 0x2c, 0x44) } else { hair }
}

/// The sections of `cast.txt` that apply to one character. Later ones outrank earlier ones.
struct Table {
    seed: Seed,
    sections: Vec<&'static Line>,
}

impl Table {
    fn prefer(&mut self, heading: impl Display) {
        let heading = heading.to_string();
        let is_named = |section: &&Line| section.text.split(", ").any(|name| name == heading);
        self.sections.extend(SECTIONS.iter().filter(is_named));
    }

    /// A key's choices in a random order, each as often as its weight.
    fn shuffled<T: FromStr<Err: Debug> + Clone>(&self, key: &str) -> Vec<T> {
        let mut lines = self.sections.iter().rev().flat_map(|section| &section.children);
        let words = lines.find_map(|line| line.text.strip_prefix(key)?.strip_prefix(' '));
        let mut choices = Vec::new();
        for word in words.expect("`anyone` has every key").split_whitespace() {
            let (word, weight) = word.split_once('*').unwrap_or((word, "1"));
            let weight = weight.parse().expect("a weight is a whole number");
            choices.extend(vec![word.parse::<T>().expect("a choice suits its key"); weight]);
        }
        Dice::new(self.seed.child(key)).shuffle(&mut choices);
        choices
    }

    fn pick<T: FromStr<Err: Debug> + Clone>(&self, key: &str) -> T {
        self.shuffled(key).swap_remove(0)
    }

    fn color(&self, key: &str, neighbours: &[Color]) -> Color {
        let choices = self.shuffled::<Color>(key);
        let is_apart = |one: Color, other: Color| {
            let [one, other] = [one, other].map(|color| lab_of(color.to_rgba()));
            let squares = (0..3).map(|axis| (one[axis] - other[axis]) * (one[axis] - other[axis]));
            squares.sum::<f32>() >= COLOR_GAP * COLOR_GAP
        };
        let stands_out = |color: &Color| neighbours.iter().all(|&other| is_apart(*color, other));
        choices.iter().copied().find(stands_out).unwrap_or(choices[0])
    }
}
