//! AngelCode's BMFont, in its text and XML forms. Godot reads only the first, and Phaser the second.

use std::fmt::Write;

use seedkiln_core::SettingError;

use super::Font;
use super::face::LETTER_GAP;
use super::page::{Page, SPACING};
use crate::output::encode::xml::escaped;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Text,
    Xml,
}

struct Writer {
    form: Form,
    text: String,
}

impl Writer {
    /// Numbers come before strings, but for the face: some readers go by order. A line that
    /// `opens` an XML element holds the lines that follow.
    fn line(&mut self, tag: &str, strings: &[(&str, &str)], numbers: &[(&str, i32)], opens: bool) {
        let is_xml = self.form == Form::Xml;
        let quote = if is_xml { "\"" } else { "" };
        _ = write!(self.text, "{}{tag}", if is_xml { "<" } else { "" });
        let (first, strings) = strings.split_at(usize::from(tag == "info"));
        first.iter().for_each(|&(key, value)| self.string(key, value));
        for (key, number) in numbers {
            _ = write!(self.text, " {key}={quote}{number}{quote}");
        }
        strings.iter().for_each(|&(key, value)| self.string(key, value));
        self.text += match (is_xml, opens) {
            (false, _) => "\n",
            (true, true) => ">\n",
            (true, false) => "/>\n",
        };
    }

    fn string(&mut self, key: &str, value: &str) {
        _ = match key {
            _ if self.form == Form::Xml => write!(self.text, " {key}=\"{}\"", escaped(value)),
            "padding" | "spacing" => write!(self.text, " {key}={value}"),
            _ => write!(self.text, " {key}=\"{value}\""),
        };
    }

    fn markup(&mut self, markup: &str) {
        if self.form == Form::Xml {
            _ = writeln!(self.text, "{markup}");
        }
    }
}

impl Font {
    /// The text of a BMFont (`.fnt`) for the sheet that is saved as `NAME.png`. That format has no
    /// way to write a `"` or a line break, so a name with one is an error.
    pub fn to_fnt(&self, name: &str) -> Result<String, SettingError> {
        if name.contains(|c: char| c == '"' || c.is_control()) {
            let message = format!("a .fnt file cannot refer to a picture named {name:?}");
            return Err(SettingError::new(message, "use a name with no `\"` or control character"));
        }
        self.bmfont(name, Form::Text)
    }

    /// The same in BMFont's XML form, which Phaser reads.
    pub fn to_xml(&self, name: &str) -> Result<String, SettingError> {
        self.bmfont(name, Form::Xml)
    }

    fn bmfont(&self, name: &str, form: Form) -> Result<String, SettingError> {
        self.check()?;
        let (face, page, times) = (self.kind.face(), Page::of(self), self.upscale as i32);
        let mut file = Writer { form, text: String::new() };
        file.markup("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<font>");
        let spacing = format!("{0},{0}", SPACING * self.upscale);
        let strings =
            [("face", name), ("charset", ""), ("padding", "0,0,0,0"), ("spacing", &spacing)];
        let info = [
            ("size", face.metrics.size() * times),
            ("bold", 0),
            ("italic", 0),
            ("unicode", 1),
            ("stretchH", 100),
            ("smooth", 0),
            ("aa", 1),
        ];
        file.line("info", &strings, &info, false);
        let common = [
            ("lineHeight", self.line_height() * times),
            ("base", self.baseline() * times),
            ("scaleW", page.size.width as i32 * times),
            ("scaleH", page.size.height as i32 * times),
            ("pages", 1),
            ("packed", 0),
        ];
        file.line("common", &[], &common, false);
        file.markup("<pages>");
        file.line("page", &[("file", &format!("{name}.png"))], &[("id", 0)], false);
        file.markup("</pages>");
        file.line("chars", &[], &[("count", page.slots.len() as i32)], true);
        for slot in &page.slots {
            let area = slot.area.enlarged(self.upscale);
            let numbers = [
                ("id", slot.character as i32),
                ("x", area.x as i32),
                ("y", area.y as i32),
                ("width", area.width as i32),
                ("height", area.height as i32),
                ("xoffset", (slot.offset[0] + self.inset()) * times),
                ("yoffset", (slot.offset[1] + self.baseline()) * times),
                ("xadvance", (slot.glyph.width + LETTER_GAP) * times),
                ("page", 0),
                ("chnl", 15),
            ];
            file.line("char", &[], &numbers, false);
        }
        file.markup("</chars>");
        file.line("kernings", &[], &[("count", face.kerning.len() as i32)], true);
        for (&[first, second], amount) in &face.kerning {
            let pair =
                [("first", first as i32), ("second", second as i32), ("amount", amount * times)];
            file.line("kerning", &[], &pair, false);
        }
        file.markup("</kernings>\n</font>");
        Ok(file.text)
    }
}
