//! Pixel letters: a sheet of glyphs, the files that engines read it by, and text drawn with it.

mod bmfont;
mod compose;
pub(crate) mod face;
pub(crate) mod glyph;
mod page;
#[cfg(feature = "ttf")]
mod ttf;
mod wrap;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::face::printable;
use self::glyph::Glyph;
use self::page::Page;
use crate::color::oklch::{Oklch, lab_of, oklch};
use crate::draw::prelude::*;
use crate::picture::{Companion, picture};
use crate::size::LONGEST_SIDE;
use crate::{Color, Palette, Sheet, Size, Texture};

/// Letters darker than this get a pale outline and shadow, since ink would swallow them.
pub(super) const DARK_LETTERS: f32 = 0.42;

words! {
    /// The typeface of a [`Font`].
    pub enum FontType: "a type of font" {
        /// Capitals 5 px tall, for labels and counters. Its size is 10 px.
        Tiny = "tiny",
        /// Capitals 7 px tall, for dialogue and menus. Its size is 12 px.
        Plain = "plain",
        /// As tall as `plain`, with thick stems. Its size is 12 px.
        Bold = "bold",
        /// A book face with capitals 9 px tall. Its size is 16 px.
        Serif = "serif",
        /// Blackletter with capitals 9 px tall. Its size is 16 px.
        Gothic = "gothic",
        /// Wide and square, for science fiction. Its size is 12 px.
        Tech = "tech",
        /// Every character 6 px wide, for terminals and tables. Its size is 12 px.
        Mono = "mono",
    }
}

settings! {
    /// Pixel letters, as a bitmap font and a TrueType font. Every seed gives the same letters.
    pub struct Font {
        /// The typeface.
        kind as "type": FontType = FontType::Plain, is main;
        /// The letters' colour, or the palette's nearest. If not given, white, which an engine can tint.
        color: Option<Color> = None, from Color, is main;
        /// Ring each letter with a line of 1 px, so that it reads on any ground.
        outline: bool = false, is main;
        /// Give each letter a shadow of 1 px.
        shadow: bool = false, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Font, |font| {
    pixels: Page::of(font).size.pixels(font.upscale),
    json: false,
    parts: None::<&str>,
}
    fn companions(&self) -> Vec<Companion<'_>> {
        vec![
            Companion::new("fnt", "bmfont", |drawn| self.to_fnt(drawn.name).map(Vec::from)),
            Companion::new("xml", "bmfont_xml", |drawn| self.to_xml(drawn.name).map(Vec::from)),
            #[cfg(feature = "ttf")]
            Companion::new("ttf", "truetype", |drawn| Ok(self.to_ttf(drawn.name))),
        ]
    }
);

impl Font {
    /// A font of this type, with the default settings.
    pub fn new(kind: FontType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        Page::of(self).size.check_upscale(self.upscale).map(|()| Vec::new())
    }

    /// Draws the sheet of glyphs that [`to_fnt`](Self::to_fnt) describes.
    pub fn render(&self, _seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let page = Page::of(self);
        let glyphs = page.slots.iter().map(|slot| (slot.origin(), slot.glyph));
        Ok(self.picture(page.size, glyphs).into())
    }

    /// Whether it has a glyph for a character. One that it lacks is drawn as a box.
    pub fn has_glyph(&self, character: char) -> bool {
        self.kind.face().has(character)
    }

    /// The width and height in pixels of what [`draw`](Self::draw) gives, with `upscale`.
    pub fn measure(&self, text: &str) -> [u32; 2] {
        let Size { width, height } = self.size_of(&printable(text));
        [width, height].map(|side| side.saturating_mul(self.upscale))
    }

    /// Adds line breaks so that the text [measures](Self::measure) at most `width` pixels across.
    /// It breaks at spaces and after hyphens, and within a word only if that is too wide alone.
    pub fn wrap(&self, text: &str, width: u32) -> String {
        let room = (width / self.upscale.max(1)).saturating_sub(self.margin().width);
        self.kind.face().wrap(&printable(text), room.try_into().unwrap_or(i32::MAX)).join("\n")
    }

    /// Draws text on a clear ground, from the left. Each `\n` starts a line.
    pub fn draw(&self, text: &str) -> Result<Texture, SettingError> {
        self.check_setting()?;
        let [width, height] = self.measure(text);
        if u64::from(width.max(height)) > LONGEST_SIDE {
            let help = format!("a side is at most {LONGEST_SIDE} px, so wrap it or draw less");
            return Err(SettingError::new(format!("the text is {width} by {height} px"), help));
        }
        let (face, text) = (self.kind.face(), printable(text));
        let glyphs = (0..).zip(text.lines()).flat_map(|(number, line)| {
            let baseline = number * self.line_height() + self.baseline();
            face.place(line).map(move |(pen, glyph)| ([pen + self.inset(), baseline], glyph))
        });
        Ok(self.picture(self.size_of(&text), glyphs))
    }

    /// Before enlargement. Empty text still has a pixel's width and a line's height.
    fn size_of(&self, text: &str) -> Size {
        let widest = text.lines().map(|line| self.kind.face().width(line)).max().unwrap_or(0);
        let lines = u32::try_from(text.lines().count().max(1)).unwrap_or(u32::MAX);
        Size {
            width: (widest as u32 + self.margin().width).max(1),
            height: lines.saturating_mul(self.line_height() as u32),
        }
    }

    /// Glyphs, each with where its pen meets the baseline, coloured and enlarged.
    fn picture<'a>(
        &self,
        size: Size,
        glyphs: impl Iterator<Item = ([i32; 2], &'a Glyph)>,
    ) -> Texture {
        let mut inks = Inks::new(&self.palette);
        let white = self.palette.nearest_to(oklch(1.0, 0.0, 0.0));
        let color = self.color.map_or(white, |color| match self.palette.colors().len() {
            0 => color.to_rgba(),
            _ => self.palette.nearest_to(Oklch::from(color)),
        });
        let letter = Cell::new(inks.add([color; 6]), Tone::BASE);
        let mut canvas = Canvas::new(size.width, size.height);
        for ([left, baseline], glyph) in glyphs {
            glyph.moved(left, baseline).for_each(|[x, y]| canvas.put(x, y, letter));
        }
        if self.outline {
            canvas.outline();
        }
        if let Some([across, down]) = self.shadow_step() {
            let shadow = |x: i32, y: i32| canvas.get(x - across, y - down).map(|_| Cell::INK);
            canvas = canvas.map(|x, y| canvas.get(x, y).or_else(|| shadow(x, y)));
        }
        if lab_of(color)[0] < DARK_LETTERS {
            let pale = Cell::new(inks.add([white; 6]), Tone::BASE);
            canvas =
                canvas.map(|x, y| canvas.get(x, y).map(|it| if it == letter { it } else { pale }));
        }
        canvas.texture(&inks).enlarged(self.upscale)
    }

    /// An outlined letter's shadow falls straight down, where it cannot reach the next letter.
    fn shadow_step(&self) -> Option<[i32; 2]> {
        self.shadow.then_some([i32::from(!self.outline), 1])
    }

    /// What the outline adds above and to the left of a glyph.
    fn inset(&self) -> i32 {
        self.outline.into()
    }

    /// What the outline and shadow add to a glyph in all.
    fn margin(&self) -> Size {
        let [width, height] =
            self.shadow_step().unwrap_or_default().map(|step| step + 2 * self.inset());
        Size { width: width as u32, height: height as u32 }
    }

    fn line_height(&self) -> i32 {
        self.kind.face().metrics.size() + self.margin().height as i32
    }

    /// From the top of a line.
    fn baseline(&self) -> i32 {
        self.kind.face().metrics.ascent + self.inset()
    }
}
