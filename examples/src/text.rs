use macroquad::prelude::*;

/// The size at which the font falls on whole pixels.
const FONT_SIZE: u16 = 12;

thread_local! {
    // It is never dropped, since its texture could only be freed after the window has gone.
    static FONT: &'static Font = {
        let file = seedkiln::Font::new(seedkiln::FontType::Mono).to_ttf("mono");
        let mut font = load_ttf_font_from_bytes(&file).expect("seedkiln writes sound fonts");
        font.set_filter(FilterMode::Nearest);
        Box::leak(Box::new(font))
    };
}

/// A way to write: `Text::new(GOLD).scale(2).centered().draw("Hello", 320.0, 40.0)`.
///
/// The font is seedkiln's `mono`, whose letters are all one width.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Text {
    color: Color,
    outline: Option<Color>,
    scale: f32,
    /// The share of the width that lies left of x.
    anchor: f32,
}

impl Text {
    /// A letter's width in pixels, at scale 1.
    pub const LETTER: f32 = 6.0;
    /// A line's height in pixels, at scale 1. Capitals fill rows 3 to 9 of it.
    pub const LINE: f32 = 13.0;

    /// Left-aligned, with a dark outline.
    pub const fn new(color: Color) -> Self {
        Self { color, outline: Some(Color::new(0.03, 0.03, 0.07, 1.0)), scale: 1.0, anchor: 0.0 }
    }

    /// Enlarged so many times.
    pub const fn scale(self, scale: u8) -> Self {
        Self { scale: scale as f32, ..self }
    }

    /// With another outline, or none.
    pub const fn outline(self, outline: Option<Color>) -> Self {
        Self { outline, ..self }
    }

    /// With its middle at x.
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// With its end at x.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// The width of one line in pixels.
    pub fn width(self, line: &str) -> f32 {
        line.chars().count() as f32 * Self::LETTER * self.scale
    }

    /// Writes `text`, which may have several lines, with its top at `y`.
    pub fn draw(self, text: &str, x: f32, y: f32) {
        for (row, line) in text.lines().enumerate() {
            let left = (x - self.width(line) * self.anchor).round();
            let baseline = y.round() + (10.0 + row as f32 * Self::LINE) * self.scale;
            let write = |right: f32, down: f32, color| {
                FONT.with(|&font| {
                    let (font, font_size, font_scale) = (Some(font), FONT_SIZE, self.scale);
                    let params =
                        TextParams { font, font_size, font_scale, color, ..Default::default() };
                    draw_text_ex(line, left + right, baseline + down, params);
                });
            };
            if let Some(outline) = self.outline {
                // Eight layers add up, so each must fade faster than the letters do.
                let color = outline.with_alpha(outline.a * self.color.a * self.color.a);
                let edge = (self.scale / 2.0).ceil();
                for around in [0, 1, 2, 3, 5, 6, 7, 8] {
                    write((around % 3 - 1) as f32 * edge, (around / 3 - 1) as f32 * edge, color);
                }
            }
            write(0.0, 0.0, self.color);
        }
    }
}
