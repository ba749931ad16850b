//! Joins a skull, hair, a beard, a hat and ears, and stamps the face last.

use super::cast::Cast;
use super::doll::{Doll, Facing};
use super::parts::Sprite;
use super::{Beard, Species};
use crate::draw::prelude::*;

struct Head<'a> {
    doll: &'a Doll<'a>,
    facing: Facing,
    face: &'a str,
    canvas: Canvas,
}

/// Its origin is at the top of the skull.
pub(super) fn draw(doll: &Doll<'_>, facing: Facing, face: &str) -> Sprite {
    let Doll { parts, cast: Cast { species, hair, beard, hat, eyewear, .. }, .. } = doll;
    let (hair, hat, ears) =
        (format!("hair {hair}"), format!("hat {hat}"), format!("ears {species}"));
    let (skull, eyewear) = (format!("skull {species}"), format!("eyewear {eyewear}"));
    let has = |name: &str, key| parts.word(name, key).is_some();
    let pixels = |name: &str, key| parts.length(name, key).map(|length| length.round() as i32);
    let mut head = Head { doll, facing, face, canvas: parts.canvas() };
    let (shows_face, brim, mouth) =
        (facing != Facing::Back, pixels(&hat, "brim"), head.feature("mouth"));

    head.add(if parts.has(&skull) { &skull } else { "skull human" });
    if shows_face {
        head.add(&mouth);
    }
    if has(&hat, "masks") {
        // Masks fit a human skull, and wider cheeks or jaws would leave specks beside them.
        head.reshape("skull human");
    }
    let perch = pixels(&ears, "perch").filter(|_| brim.is_some()).unwrap_or(0);
    let headwear = head.sprite(&hat).moved(at(0.0, -perch as f32));
    if !has(&hat, "covers") {
        let has_nape = !shows_face && parts.has(&hair) && !has(&hair, "shaved");
        for name in has_nape.then_some("nape").into_iter().chain([&*hair]) {
            let mut sprite = head.sprite(name);
            if let Some(brim) = brim {
                fit_under(&mut sprite, &headwear, brim, pixels(name, "bunches"));
            }
            head.overhang(&sprite);
        }
    }
    if shows_face && *beard != Beard::None && !has(&hat, "masks") {
        head.add(&format!("beard {beard}"));
        // Only a portrait has a `jaw`, and a mouth large enough to show through a beard.
        if parts.has("jaw") && face != "calm" {
            head.add(&mouth);
        }
    }
    let are_ears_under = brim.is_some() && has(&ears, "tucked");
    if are_ears_under {
        head.add(&ears);
    }
    if has(&hat, "covers") {
        head.add(&hat);
    } else {
        head.overhang(&headwear);
    }
    if face == "talk" && (has(&hat, "masks") || mouth != "mouth talk") {
        head.add("jaw");
    }
    if !are_ears_under && !has(&hat, "seals") {
        head.add(&ears);
    }
    if shows_face {
        let mut layers = [head.feature("brows"), eyewear.clone(), head.feature("eyes")];
        if has(&eyewear, "covers") {
            layers.swap(1, 2);
        }
        layers.iter().for_each(|name| head.add(name));
    }
    if facing != Facing::Side {
        head.shade_right_edge();
    }
    Sprite::of(&head.canvas)
}

/// Hides the hair above a hat's `brim`. What is further from the middle than `bunches` is tied lower.
fn fit_under(hair: &mut Sprite, hat: &Sprite, brim: i32, bunches: Option<i32>) {
    let Some(([[_, top], _], [[left, _], [right, _]])) = hair.bounds().zip(hat.bounds()) else {
        return;
    };
    hair.0.retain_mut(|([x, y], _)| {
        if bunches.is_some_and(|half_width| !(-half_width..half_width).contains(x)) {
            *y += brim - top;
            return true;
        }
        // Hair that is wider than the hat slopes away, or it would look cut off.
        *y >= brim + (left - *x).max(*x - right).max(0)
    });
}

impl Head<'_> {
    /// The name of the part that draws its `eyes`, `brows` or `mouth`.
    fn feature(&self, kind: &str) -> String {
        let Doll { parts, colors, cast: Cast { species, eyes, hat, .. }, .. } = self.doll;
        let hat_has = |key| parts.word(&format!("hat {hat}"), key).is_some();
        // A helmet would hide eyes that stand on top of the head.
        let has_perch = parts.word(&format!("ears {species}"), "perch").is_some();
        let species = if has_perch && hat_has("seals") { &Species::Human } else { species };
        let eyes = if hat_has("slit") && colors.has_dark_skin { "masked" } else { eyes };
        let face = if self.face == "talk" && kind == "eyes" { "calm" } else { self.face };
        let names = [
            format!("{kind} {species}-{face}"),
            format!("{kind} {species}"),
            format!("{kind} {face}-{eyes}"),
            format!("{kind} {face}"),
        ];
        names.into_iter().find(|name| parts.has(name)).unwrap_or_default()
    }

    fn sprite(&self, name: &str) -> Sprite {
        Sprite::clone(&self.doll.sprite(name, self.facing as usize))
    }

    fn add(&mut self, name: &str) {
        self.sprite(name).0.iter().for_each(|&([x, y], cell)| self.canvas.put(x, y, cell));
    }

    /// Gives it the shape of a part, which fills any gaps.
    fn reshape(&mut self, name: &str) {
        let whole = std::mem::replace(&mut self.canvas, self.doll.parts.canvas());
        for ([x, y], cell) in self.sprite(name).0 {
            self.canvas.put(x, y, whole.get(x, y).unwrap_or(cell));
        }
    }

    /// Adds a part that shades the skin just under it.
    fn overhang(&mut self, sprite: &Sprite) {
        let skin = self.doll.colors.cell('S');
        for &([x, y], _) in sprite.0.iter().filter(|_| self.doll.colors.shades_brow) {
            if self.canvas.get(x, y + 1).is_some_and(|under| under.material == skin.material) {
                self.canvas.put(x, y + 1, skin.shifted(-1));
            }
        }
        sprite.0.iter().for_each(|&([x, y], cell)| self.canvas.put(x, y, cell));
    }

    /// Mirrored grids are lit from straight above, and this moves the lamp to the left.
    fn shade_right_edge(&mut self) {
        let canvas = &self.canvas;
        self.canvas = canvas.map(|x, y| {
            let cell = canvas.get(x, y)?;
            let is_edge =
                x > 0 && y >= 0 && !canvas.is_drawn(x + 1, y) && canvas.is_drawn(x - 2, y);
            Some(if is_edge && cell.tone >= Tone::BASE { cell.shifted(-1) } else { cell })
        });
    }
}
