//! Breaks text into lines.

use super::face::Face;

impl Face {
    /// Lines of at most `width` pixels, broken after spaces and hyphens. A word that is wider
    /// still is broken where it must be, so only a line of one character can be too wide.
    pub(crate) fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest = paragraph;
            loop {
                let (line, after) = rest.split_at(self.line_end(rest, width));
                lines.push(line.trim_end_matches(' ').to_owned());
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// How many bytes of `text` go on its first line.
    fn line_end(&self, text: &str, width: i32) -> usize {
        let mut last_break = None;
        let mut previous = ' ';
        for ((at, character), (left, glyph)) in text.char_indices().zip(self.place(text)) {
            if character == ' ' && previous != ' ' {
                last_break = Some(at);
            } else if character != ' ' {
                if "-‐–—".contains(previous) && character.is_alphabetic() {
                    last_break = Some(at);
                }
                if at > 0 && left.saturating_add(glyph.width) > width {
                    return last_break.unwrap_or(at);
                }
            }
            previous = character;
        }
        text.len()
    }
}
