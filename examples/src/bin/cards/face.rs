//! Writes on a card, in the boxes and inks that its sheet names.

use std::cell::OnceCell;

use macroquad::prelude::*;
use seedkiln::{Card, Fact, Seed};
use seedkiln_examples::{Pose, Sprite, Text};

use crate::deck::{Design, TITLE_LETTERS, wrap};
use crate::rules::{Gift, Stats};

/// A to Z in three by five pixels, one octal digit to a row, for a small card's banner.
const TINY_LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
];

pub struct Face {
    title: String,
    pub stats: Stats,
    small: Sprite,
    large: ((Card, Seed), OnceCell<Sprite>),
}

impl Face {
    pub fn new(Design { title, stats, small, large }: Design) -> Self {
        Self { title, stats, small: Sprite::new(small), large: (large, OnceCell::new()) }
    }

    /// The word that says what it is: "Serpent" for "Serpent of the Mines".
    fn noun(&self) -> &str {
        self.title.split(" of ").next().and_then(|head| head.rsplit(' ').next()).unwrap_or("")
    }

    pub fn draw_small(&self, pose: Pose) {
        let card = &self.small;
        card.draw_posed(0, pose);
        if pose.scale.min_element() < 0.9 {
            return;
        }
        // The numbers follow a turning card but stay upright.
        let corner = pose.at.round() - card.pivot().round();
        let turned = |point: Vec2| {
            pose.at.round() + Vec2::from_angle(pose.angle).rotate(point - pose.at.round())
        };
        self.write_numbers(card, corner, 1, turned);
        let (title, ink) = text_box(card, "title", corner);
        draw_tiny(self.noun(), title, ink, turned);
        let (rules, ink) = text_box(card, "rules", corner);
        let gift = format!("{:?}", self.stats.gift);
        if pose.angle.abs() < 0.1 {
            write(Text::new(ink).outline(None), 1.0, &gift, rules.center());
        } else {
            draw_tiny(&gift, rules, ink, turned);
        }
    }

    pub fn draw_large(&self, at: Vec2) {
        let ((card, seed), made) = &self.large;
        let card =
            made.get_or_init(|| Sprite::new(card.render(*seed).expect("the recipe was checked")));
        let corner = at.round() - card.pivot().round();
        card.draw(0, at);
        let rules = match self.stats.gift {
            Gift::Guard => "Guard: foes must attack it first, if untapped.",
            Gift::Swift => "Swift: attacks on the turn it is summoned.",
            Gift::Seer => "Seer: summon it to draw a card.",
            Gift::Mend => "Mend: summon it to untap one of your shields.",
            Gift::Smite => "Smite: slays the weakest foe that is no stronger.",
            Gift::Might => "Might: has great power for its cost.",
        };
        let blocks = [("title", &*self.title, TITLE_LETTERS, 10.0), ("rules", rules, 17, 13.0)];
        for (name, text, letters, spacing) in blocks {
            let ((area, ink), lines) = (text_box(card, name, corner), wrap(text, letters));
            let style =
                if name == "title" { Text::new(WHITE) } else { Text::new(ink).outline(None) };
            for (row, line) in lines.iter().enumerate() {
                let down = (row as f32 - (lines.len() - 1) as f32 / 2.0) * spacing;
                write(style, 1.0, line, area.center() + vec2(0.0, down));
            }
        }
        self.write_numbers(card, corner, 2, |point| point);
    }

    fn write_numbers(&self, card: &Sprite, corner: Vec2, scale: u8, turned: impl Fn(Vec2) -> Vec2) {
        for (name, number) in [("cost", self.stats.cost), ("power", self.stats.power)] {
            let middle = turned(text_box(card, name, corner).0.center());
            write(Text::new(WHITE).scale(scale), scale.into(), &number.to_string(), middle);
        }
    }
}

fn write(style: Text, scale: f32, line: &str, middle: Vec2) {
    style.centered().draw(line, middle.x - 0.5, middle.y - 6.0 * scale);
}

fn text_box(card: &Sprite, name: &str, corner: Vec2) -> (Rect, Color) {
    let ink = match card.sheet.fact("ink").and_then(|inks| inks.get(name)) {
        Some(Fact::Text(css)) => {
            css.parse().map_or(BLACK, |ink: seedkiln::Color| ink.to_rgba().into())
        }
        _ => BLACK,
    };
    (card.area(name).unwrap_or_default().offset(corner), ink)
}

fn draw_tiny(word: &str, area: Rect, ink: Color, turned: impl Fn(Vec2) -> Vec2) {
    let capitals = word.bytes().filter(u8::is_ascii_alphabetic).map(|it| it.to_ascii_uppercase());
    let letters: Vec<_> = capitals.take((area.w as usize).div_ceil(4)).collect();
    let start = (area.center() - vec2(letters.len() as f32 * 2.0 - 0.5, 2.5)).round();
    for (index, letter) in letters.into_iter().enumerate() {
        for dot in
            (0..15).filter(|dot| TINY_LETTERS[usize::from(letter - b'A')] >> (14 - dot) & 1 == 1)
        {
            let at =
                turned(start + vec2((index * 4 + dot % 3) as f32, (dot / 3) as f32) + 0.5).floor();
            draw_rectangle(at.x, at.y, 1.0, 1.0, ink);
        }
    }
}
