//! Playing cards.

mod back;
mod emblem;
mod front;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::front::Layout;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Area, Color, Fact, Palette, Sheet, Size};

words! {
    /// How rich a [`Card`]'s frame is.
    pub enum CardRarity: "a rarity" {
        /// Iron, with a plain stud.
        Common = "common",
        /// Bronze, with corner caps and a green stone.
        Uncommon = "uncommon",
        /// Silver, with clasps and a winged blue stone.
        Rare = "rare",
        /// Gold, with violet stones.
        Epic = "epic",
        /// Heavy gold, with vines and rubies.
        Legendary = "legendary",
    }
}

settings! {
    /// A playing card with an emblem and empty boxes for a game's own text, or the back of one.
    pub struct Card {
        /// Decides the emblem, whatever its letter case or spacing; it is not drawn. If not given, the seed decides.
        title: String = String::new(), from &str, is main;
        /// How rich the frame's metal, gems and ornament are.
        rarity: CardRarity = CardRarity::Common, is main;
        /// The suit's colour. If neither this nor `hue` is given, a face picks one along with its emblem, and a back is blue.
        color: Option<Color> = None, from Color, is exact_color;
        /// The suit's colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// Draw the badge for a creature's power. Without it, the box for rules is taller.
        power_badge: bool = true;
        /// Draw the back, which shows nothing of a title or rarity.
        back: bool = false, is main;
        /// Width and height in pixels, before `upscale`.
        size: Size = Size::from([96, 132]), in 48..=600 "px", from impl Into<Size>;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Card, |card| {
    pixels: card.grid().pixels(),
    json: !card.back,
    parts: None::<&str>,
});

impl Card {
    /// A common card with no title.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.grid().check()?;
        let face_keys = [
            ("title", !self.title.is_empty()),
            ("rarity", self.rarity != CardRarity::Common),
            ("power_badge", !self.power_badge),
        ];
        let unused = |(key, _): (&str, bool)| {
            Warning(
                SettingError::new("a card's back does not show this", "remove this key")
                    .in_key(key),
            )
        };
        Ok(face_keys.into_iter().filter(|&(_, is_set)| is_set && self.back).map(unused).collect())
    }

    /// Draws the card.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (layout, suit) = (Layout::new(self.size), asked_paint(self.color, self.hue)?);
        let mut canvas = Canvas::new(self.size.width, self.size.height);
        let mut inks = Inks::new(&self.palette);
        if self.back {
            back::draw(&mut canvas, &layout, suit.unwrap_or(AZURE.shade(-0.5)), &mut inks, seed);
            return Ok(self.grid().sheet(|_, picture| *picture = canvas.texture(&inks)));
        }
        let title = self.title.to_lowercase();
        let letters = title.replace(|c: char| c.is_whitespace() || "-_".contains(c), "");
        let seed = if letters.is_empty() { seed } else { Seed::from("title").child(&letters) };
        let suits = [RUBY, AZURE, LEAF, VIOLET, AZURE.turned(-55.0)];
        let suit = suit.unwrap_or(Dice::new(seed.child("suit")).pick(suits).shade(-0.4));
        layout.frame(self.rarity, suit, self.power_badge).draw(
            &mut canvas,
            &mut inks,
            View::PIXELS,
        );
        canvas.outline();
        let art = layout.art();
        let (emblem, charge) = emblem::draw(&title, seed, art, &mut inks);
        canvas.overlay(&emblem, art.x as i32, art.y as i32);

        let boxes = layout.text_boxes(self.power_badge);
        let ink = |&(name, area): &(&str, Area)| {
            if !can_carry_text(canvas.flatten(area, &inks), &self.palette) {
                let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
                canvas.put(x as i32, y as i32, Cell::INK);
            }
            (name.to_owned(), text_color_on(canvas.flatten(area, &inks), &self.palette))
        };
        let text_colors = Fact::Table(boxes.iter().map(ink).collect());
        let mut sheet = self.grid().sheet(|_, picture| *picture = canvas.texture(&inks));
        for (name, area) in boxes.into_iter().chain([("art", art)]) {
            sheet = sheet.with_fact(name, Fact::Area(area.enlarged(self.upscale)));
        }
        Ok(sheet.with_fact("ink", text_colors).with_fact("emblem", Fact::Text(charge.to_owned())))
    }

    fn grid(&self) -> Grid {
        Grid::new(self.size, 1, self.upscale)
    }
}
