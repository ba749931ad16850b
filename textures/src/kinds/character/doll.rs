//! One character's parts, coloured and joined once for all its frames.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::cast::Cast;
use super::colors::Colors;
use super::parts::{Parts, Sprite};
use super::{Beard, Physique};
use crate::Palette;
use crate::color::inks::Tone;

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
        let draw = || Rc::new(self.draw_head(facing, face));
        self.heads.borrow_mut().entry((facing, face)).or_insert_with(draw).clone()
    }

    fn draw_head(&self, facing: Facing, face: &str) -> Sprite {
        let Cast { species, hair, beard, hat, eyewear, eyes, .. } = self.cast;
        let (hair, hat) = (format!("hair {hair}"), format!("hat {hat}"));
        let has = |name: &str, key| self.parts.word(name, key).is_some();
        let or_human = |kind: &str| match format!("{kind} {species}") {
            own if self.parts.has(&own) => own,
            _ => format!("{kind} human"),
        };
        let feature = |kind: &str| {
            // Only the mouth moves in speech.
            let face = if face == "talk" && kind == "eyes" { "calm" } else { face };
            let names = [
                &format!("{species}-{face}"),
                &species.to_string(),
                &format!("{face}-{eyes}"),
                face,
            ];
            let mut names = names.into_iter().map(|name| format!("{kind} {name}"));
            names.find(|name| self.parts.has(name)).unwrap_or_default()
        };
        let (mut canvas, shows_face) = (self.parts.canvas(), facing != Facing::Back);
        let skin = self.colors.cell('S');
        // Each layer is drawn from the row `top` down, and may shade the skin just under it.
        let mut add = |name: &str, top: i32, casts_shadow: bool| {
            let sprite = self.sprite(name, facing as usize);
            let pixels = || sprite.0.iter().filter(|([_, y], _)| *y >= top);
            for &([x, y], _) in pixels().filter(|_| casts_shadow) {
                if canvas.get(x, y + 1).is_some_and(|it| it.material == skin.material) {
                    canvas.put(x, y + 1, skin.shifted(-1));
                }
            }
            pixels().for_each(|&([x, y], cell)| canvas.put(x, y, cell));
        };
        const ALL: i32 = i32::MIN;
        let is_covered = has(&hat, "covers");
        add(&or_human("skull"), ALL, false);
        if shows_face {
            add(&feature("mouth"), ALL, false);
        }
        if !is_covered {
            let brim = self.parts.length(&hat, "brim").map_or(ALL, |row| row.round() as i32);
            if !shows_face && self.parts.has(&hair) && !has(&hair, "shaved") {
                add("nape", brim, true);
            }
            add(&hair, brim, true);
        }
        if shows_face && !has(&hat, "masks") {
            add(&format!("beard {beard}"), ALL, false);
        }
        if self.parts.has("jaw") && *beard != Beard::None && face != "calm" {
            // A portrait's mouth is large enough to show through a beard.
            add(&feature("mouth"), ALL, false);
        }
        add(&hat, ALL, !is_covered);
        if face == "talk" && (has(&hat, "masks") || feature("mouth") != "mouth talk") {
            add("jaw", ALL, false);
        }
        if !has(&hat, "seals") {
            add(&format!("ears {species}"), ALL, false);
        }
        if shows_face {
            let eyewear = format!("eyewear {eyewear}");
            let mut layers = [feature("brows"), eyewear.clone(), feature("eyes")];
            if has(&eyewear, "covers") {
                layers.swap(1, 2);
            }
            layers.iter().for_each(|name| add(name, ALL, false));
        }
        if facing != Facing::Side {
            // Mirrored grids are lit from straight above, so this moves the lamp to the left.
            canvas = canvas.map(|x, y| {
                let cell = canvas.get(x, y)?;
                let is_rim =
                    x > 0 && y >= 0 && !canvas.is_drawn(x + 1, y) && canvas.is_drawn(x - 2, y);
                Some(if is_rim && cell.tone >= Tone::BASE { cell.shifted(-1) } else { cell })
            });
        }
        Sprite::of(&canvas)
    }
}
