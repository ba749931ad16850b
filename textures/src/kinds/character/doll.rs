//! One character's parts, coloured and joined once for all its frames.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::cast::Cast;
use super::colors::Colors;
use super::parts::{Parts, Sprite};
use super::{Physique, head};
use crate::Palette;

/// The size that poses are written for.
const SMALLEST: u32 = 16;

/// Which side of a character is seen, in the order of a part's grids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Facing {
    Front,
    Side,
    Back,
}

/// Lengths in pixels.
pub(super) struct Body {
    /// From the ground to the hips.
    pub(super) legs: i32,
    pub(super) torso: i32,
    pub(super) skull: i32,
    /// How much wider than average each side is.
    pub(super) girth: i32,
    /// How far the head sits below its usual place.
    pub(super) stoop: i32,
}

type Cache<Key> = RefCell<BTreeMap<Key, Rc<Sprite>>>;

pub(super) struct Doll<'a> {
    pub(super) cast: &'a Cast,
    pub(super) parts: &'static Parts,
    pub(super) colors: Colors,
    pub(super) body: Body,
    /// The names of its parts.
    pub(super) weapon: String,
    pub(super) outfit: String,
    sprites: Cache<(String, usize, char)>,
    heads: Cache<(Facing, &'static str)>,
}

impl<'a> Doll<'a> {
    pub(super) fn new(cast: &'a Cast, parts: &'static Parts, palette: &Palette) -> Self {
        let length = |key| parts.length("body", key).unwrap_or_default().round() as i32;
        let extra = |build| if cast.build == build { parts.size.div_ceil(24) as i32 } else { 0 };
        let body = Body {
            legs: length("hip_y") + extra(Physique::Tall),
            torso: length("torso"),
            skull: length("skull"),
            girth: extra(Physique::Stout),
            stoop: extra(Physique::Short),
        };
        Self {
            cast,
            parts,
            colors: Colors::new(cast, palette, parts.size == SMALLEST),
            body,
            weapon: format!("weapon {}", cast.weapon),
            outfit: format!("outfit {}", cast.outfit),
            sprites: Cache::default(),
            heads: Cache::default(),
        }
    }

    /// Pixels for each of a pose's units.
    pub(super) fn scale(&self) -> f32 {
        self.parts.size as f32 / SMALLEST as f32
    }

    pub(super) fn is_small(&self) -> bool {
        self.parts.size == SMALLEST
    }

    /// The name of its attack's poses.
    pub(super) fn attack(&self) -> &'static str {
        self.parts.word(&self.weapon, "attack").unwrap_or("punch")
    }

    /// The letter of what the outfit makes `sleeves`, `hands`, `legs` or `boots` of.
    pub(super) fn letter(&self, key: &str) -> char {
        let species = format!("skull {}", self.cast.species);
        let word =
            [&species, &self.outfit, "body"].into_iter().find_map(|it| self.parts.word(it, key));
        word.and_then(|word| word.chars().next()).unwrap_or('S')
    }

    pub(super) fn sprite(&self, name: &str, grid: usize) -> Rc<Sprite> {
        self.limb(name, grid, 'S')
    }

    /// A hand or a boot, made of what `letter` stands for.
    pub(super) fn limb(&self, name: &str, grid: usize, letter: char) -> Rc<Sprite> {
        let draw = || Rc::new(self.parts.sprite(name, grid, &self.colors.for_limb(letter)));
        self.sprites
            .borrow_mut()
            .entry((name.to_owned(), grid, letter))
            .or_insert_with(draw)
            .clone()
    }

    /// A part that is as wide as the body. A stout one repeats a column on each side.
    pub(super) fn fitted(&self, name: &str, grid: usize) -> Sprite {
        let (girth, seam) = (self.body.girth, self.scale() as i32);
        let mut pixels = Vec::new();
        for &([x, y], cell) in &self.sprite(name, grid).0 {
            let (outward, distance) = if x < 0 { (-1, -1 - x) } else { (1, x) };
            let steps = girth * i32::from(distance > seam)..=girth * i32::from(distance >= seam);
            pixels.extend(steps.map(|step| ([x + outward * step, y], cell)));
        }
        Sprite(pixels)
    }

    /// The whole head, with its origin at the top of the skull.
    pub(super) fn head(&self, facing: Facing, face: &'static str) -> Rc<Sprite> {
        let draw = || Rc::new(head::draw(self, facing, face));
        self.heads.borrow_mut().entry((facing, face)).or_insert_with(draw).clone()
    }
}
