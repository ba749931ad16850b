//! Keyboard keys, mouse buttons and pad buttons, from their labels.

use seedkiln_core::{Seed, SettingError, Warning};

use super::{FIGURES, sprite};
use crate::color::oklch::lab_of;
use crate::draw::prelude::*;
use crate::kinds::font::FontType;
use crate::kinds::font::face::{Face, printable};

/// In characters.
const LONGEST_LABEL: usize = 24;
/// Letters are enlarged once for each this many pixels of a prompt's height.
const HEIGHT_PER_ZOOM: u32 = 16;
/// Beside the text, before it is enlarged, with the outline.
const MARGIN: u32 = 4;
const ARROWS: [&str; 4] = ["left", "up", "right", "down"];

pub(super) struct Prompt {
    device: Device,
    /// Which button is lit or marked, as `prompts.fig` names it.
    button: &'static str,
    text: String,
    height: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Key,
    Mouse,
    Button,
    DirectionPad,
    Stick,
}

impl Prompt {
    pub(super) fn new(label: &str, height: u32) -> Self {
        let label = printable(label);
        let lower = label.to_lowercase();
        let is_gap = |character: char| character.is_whitespace() || "-_".contains(character);
        let words = Vec::from_iter(lower.split(is_gap).filter(|word| !word.is_empty()));
        let among = |word: &str, all: &[&'static str]| all.iter().copied().find(|it| *it == word);
        let named =
            |device, button, text: &str| Self { device, button, text: text.to_uppercase(), height };
        let written =
            || named(Device::Key, "none", &Vec::from_iter(label.split_whitespace()).join(" "));
        match words[..] {
            ["mouse"] => named(Device::Mouse, "none", ""),
            ["mouse", "wheel"] => named(Device::Mouse, "middle", ""),
            ["mouse", word] | [word, "mouse"] => among(word, &["left", "middle", "right"])
                .map_or_else(written, |button| named(Device::Mouse, button, "")),
            ["pad"] => named(Device::DirectionPad, "none", ""),
            ["pad", "left", "stick"] => named(Device::Stick, "none", "L"),
            ["pad", "right", "stick"] => named(Device::Stick, "none", "R"),
            ["pad", ref rest @ ..] => {
                let name = rest.join(" ");
                if let Some(arm) = among(&name, &ARROWS) {
                    named(Device::DirectionPad, arm, "")
                } else if let Some(mark) = among(&name, &["cross", "circle", "square", "triangle"])
                {
                    named(Device::Button, mark, "")
                } else {
                    let letter = among(&name, &["a", "b", "x", "y"]);
                    named(Device::Button, letter.unwrap_or("none"), &name)
                }
            }
            [word] => {
                among(word, &ARROWS).map_or_else(written, |arrow| named(Device::Key, arrow, ""))
            }
            _ => written(),
        }
    }

    pub(super) fn check(&self) -> Result<Vec<Warning>, SettingError> {
        if self.text.chars().count() > LONGEST_LABEL {
            let help = format!("use at most {LONGEST_LABEL} characters");
            return Err(SettingError::new("this is too long for a key", help));
        }
        let face = self.face();
        let warn = |character: char| {
            let message = format!("there is no glyph for {character:?}, so it is drawn as a box");
            Warning(SettingError::new(message, "spell the key's name out").in_key("label"))
        };
        Ok(Vec::from_iter(self.text.chars().find(|&it| !face.has(it)).map(warn)))
    }

    pub(super) fn width(&self) -> u32 {
        if self.is_one_character() {
            return self.height;
        }
        let text = self.face().width(&self.text) as u32;
        ((text + 2 * MARGIN) * self.zoom()).next_multiple_of(2).max(self.height)
    }

    pub(super) fn draw(
        &self,
        seed: Seed,
        inputs: &Inputs,
        is_pressed: bool,
        inks: &mut Inks,
    ) -> Canvas {
        let (width, height, zoom) = (self.width(), self.height, self.zoom());
        let lip = (height / 8) as f32;
        let inputs = (inputs.clone().word("button", self.button))
            .number("pressed", f32::from(u8::from(is_pressed)))
            .number("width", width as f32)
            .number("lip", lip)
            .number("zoom", zoom as f32);
        let name = match self.device {
            Device::Mouse => return sprite(&FIGURES.build("mouse", seed, &inputs), height, inks),
            Device::DirectionPad => {
                return sprite(&FIGURES.build("direction-pad", seed, &inputs), height, inks);
            }
            Device::Key => "key-cap",
            Device::Button => "pad-button",
            Device::Stick => "stick",
        };
        let (figure, mut canvas) = (FIGURES.build(name, seed, &inputs), Canvas::new(width, height));
        figure.draw_sprite(&mut canvas, inks, View::PIXELS);
        self.write(&mut canvas, figure.anchor("label").unwrap_or(Point::ORIGIN), inks);
        canvas
    }

    /// Centres the text on a place, in whichever of ink and white reads best there.
    fn write(&self, canvas: &mut Canvas, centre: Point, inks: &mut Inks) {
        let (face, zoom) = (self.face(), self.zoom() as i32);
        let size = at(face.width(&self.text) as f32, face.metrics.cap_height as f32);
        let [left, top] = (centre - size * (zoom as f32 / 2.0) + at(0.5, 0.5)).pixel();
        let [x, y] = centre.pixel();
        let (ground, white) = (canvas.color(x, y, inks), Cell::new(inks.of(WHITE), Tone::BASE));
        let gap = |cell: Cell| {
            (lab_of(inks.color(cell.material, cell.tone))[0] - lab_of(ground)[0]).abs()
        };
        let cell = if gap(white) > gap(Cell::INK) { white } else { Cell::INK };
        let mut letters = canvas.filled(None).with_origin([MARGIN as i32; 2]);
        letters.write(face, &self.text, 0, 0, cell);
        for (x, y) in canvas.places() {
            let letter = letters.get((x - left).div_euclid(zoom), (y - top).div_euclid(zoom));
            if let Some(cell) = letter.filter(|_| canvas.is_drawn(x, y)) {
                canvas.put(x, y, cell);
            }
        }
    }

    fn is_one_character(&self) -> bool {
        self.text.chars().count() <= 1
    }

    fn zoom(&self) -> u32 {
        (self.height / HEIGHT_PER_ZOOM).max(1)
    }

    /// The largest that fits. Words are kept narrow.
    fn face(&self) -> &'static Face {
        let (tiny, room) = (FontType::Tiny.face(), self.height / self.zoom());
        let is_covered = self.text.chars().all(|character| tiny.has(character));
        if self.is_one_character() && self.device != Device::Stick && room >= HEIGHT_PER_ZOOM {
            FontType::Bold.face()
        } else if room > HEIGHT_PER_ZOOM + MARGIN || !is_covered {
            FontType::Plain.face()
        } else {
            tiny
        }
    }
}
