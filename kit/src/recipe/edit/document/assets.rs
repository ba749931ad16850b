//! Adds, renames and removes the whole of a `[KIND.NAME]`, however it is written.

use super::{Document, Form, LINE_ENDS, dotted};

impl Document {
    /// Its header goes after the tables at `near`, or else after those of its kind.
    pub(in crate::recipe::edit) fn add_asset(&mut self, path: &[String], near: &[String]) {
        let last_at = |path: &[String]| {
            self.tables.iter().rfind(|t| t.form != Form::Inline && t.path.starts_with(path))
        };
        match last_at(near).or_else(|| last_at(&path[..1])) {
            Some(last) => {
                let at = self.line_end(last.end());
                self.splice(at..at, &format!("\n\n[{}]", dotted(path)));
            }
            None => self.open(path),
        }
    }

    pub(in crate::recipe::edit) fn rename_asset(&mut self, path: &[String], name: &str) {
        let headers = self.tables.iter().map(|table| (&table.path, &table.parts));
        let written = headers.chain(self.pairs().map(|pair| (&pair.path, &pair.parts)));
        let mut names = Vec::from_iter(
            written
                .filter(|(whole, _)| whole.starts_with(path))
                .filter_map(|(whole, parts)| parts.get((parts.len() + 1).checked_sub(whole.len())?))
                .cloned(),
        );
        names.sort_by_key(|span| span.start);
        for span in names.into_iter().rev() {
            self.text.replace_range(span, name);
        }
        *self = Self::new(&self.text);
    }

    /// The comments that touch its header go with it, and so does a `[KIND]` that it leaves empty.
    pub(in crate::recipe::edit) fn remove_asset(&mut self, path: &[String]) {
        while let Some(table) =
            self.tables.iter().rfind(|t| t.form != Form::Inline && t.path.starts_with(path))
        {
            let mut cut = self.whole_lines(table.opening.start..table.end());
            // Comments that open the file are about all of it.
            let commented = self.start_of_comments(cut.start);
            cut.start = if commented > 0 { commented } else { cut.start };
            let (before, after) = (&self.text[..cut.start], &self.text[cut.end..]);
            let is_gap_after = after.is_empty() || after.starts_with(LINE_ENDS);
            if is_gap_after && before.ends_with(&self.line_end.repeat(2)) {
                cut.start -= self.line_end.len();
            }
            self.splice(cut, "");
        }
        self.remove(path);
        let paths = self.tables.iter().map(|t| &t.path).chain(self.pairs().map(|pair| &pair.path));
        if !Vec::from_iter(paths).iter().any(|other| other.len() > 1 && other[0] == path[0]) {
            self.remove(&path[..1]);
        }
    }
}
