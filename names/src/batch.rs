//! The names of some neighbouring indices, in one buffer.

use std::ops::Range;

/// Most names are copied as this many bytes and then cut, which is quicker than a copy whose size
/// the processor cannot foresee.
const USUAL_ROOM: usize = 16;

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) text: String,
    /// Where each name lies in the text. One that is yet to be spelt is empty.
    pub(crate) spans: Vec<Range<usize>>,
}

impl Batch {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    /// Adds a name to the text, and tells where.
    pub(crate) fn write(&mut self, name: &str) -> Range<usize> {
        self.text.push_str(name);
        self.text.len() - name.len()..self.text.len()
    }

    #[inline(always)]
    pub(crate) fn name(&self, at: usize) -> Option<String> {
        let span = self.spans.get(at)?;
        Some(first_bytes(&self.text[span.start..], span.end - span.start))
    }
}

/// Copies the start of a text.
#[inline(always)]
pub(crate) fn first_bytes(text: &str, length: usize) -> String {
    match text.get(..USUAL_ROOM) {
        Some(room) if length <= USUAL_ROOM => {
            let mut start = String::from(room);
            start.truncate(length);
            start
        }
        _ => text[..length].into(),
    }
}
