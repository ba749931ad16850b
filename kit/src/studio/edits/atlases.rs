//! Keeps the members of atlases in step with a picture that is renamed or removed.

use super::Editor;
use crate::Error;
use crate::kinds::Family;
use crate::kinds::atlas::matches;
use crate::studio::written::Written;
use crate::table::tree::{Node, Value};

impl Editor<'_> {
    /// Edits within each list, so that its comments and layout stay.
    pub(super) fn follow_in_atlases(
        &mut self,
        written: &Written,
        id: &str,
        new_id: Option<&str>,
    ) -> Result<(), Error> {
        let pictures = written.assets().filter(|asset| asset.kind.family() == Family::Picture);
        let (gone, others): (Vec<_>, Vec<_>) = pictures.partition(|picture| picture.id == id);
        let takes = |item: &Node, id: &str| matches!(&item.value, Value::Text(pattern) if matches(pattern.trim(), id));
        for atlas in written.assets().filter(|asset| asset.kind.is_atlas() && !gone.is_empty()) {
            let Some(list @ Node { value: Value::List(items), .. }) = atlas.get("assets") else {
                continue;
            };
            let mut unlisted = new_id.filter(|new| !items.iter().any(|item| takes(item, new)));
            let (mut toml, mut left) = (written.toml(list), items.len());
            for item in items.iter().rev().filter(|item| takes(item, id)) {
                let span = item.span.start - list.span.start..item.span.end - list.span.start;
                let mut ids = others.iter().map(|other| other.id.as_str()).chain(new_id);
                match (ids.any(|other| takes(item, other)), unlisted.take()) {
                    (true, Some(new)) => toml.insert_str(span.end, &format!(", \"{new}\"")),
                    (true, None) => {}
                    (false, Some(new)) => toml.replace_range(span, &format!("\"{new}\"")),
                    (false, None) => {
                        toml = without_item(&toml[..span.start], &toml[span.end..]);
                        left -= 1;
                    }
                }
            }
            if left == 0 && !items.is_empty() {
                let message = format!("{id} is all that {} packs", atlas.id);
                return Err(Error::new(message, "remove the atlas first"));
            }
            self.set(&atlas.id, "assets", &toml)?;
        }
        Ok(())
    }
}

/// Joins what stood on either side of a list's item, less one comma and any line left blank.
fn without_item(before: &str, after: &str) -> String {
    let before_spaces = before.trim_end_matches([' ', '\t']);
    match after.trim_start().strip_prefix(',').map(|after| after.trim_start_matches(' ')) {
        Some(after) if after.starts_with('\n') => {
            before_spaces.strip_suffix('\n').unwrap_or(before_spaces).to_owned() + after
        }
        Some(after) => before.to_owned() + after,
        None => before_spaces.strip_suffix(',').unwrap_or(before_spaces).to_owned() + after,
    }
}
