//! Sets and removes keys in a recipe's text. Only the bytes of that key change, which a document
//! model cannot promise: it regroups dotted keys, and refuses seeds past 63 bits.

mod document;
mod outline;

use seedkiln_core::internal::quoted;
use toml::de::DeValue;

use self::document::Document;
use crate::diagnostic::{Text, tidy};
use crate::import::text;
use crate::table::tree;
use crate::{Error, Recipe};

impl Recipe {
    /// A recipe's `text` with one key set. Comments, order, spacing and line ends stay.
    ///
    /// `table` is an asset's id, `"theme"`, `"output"`, or `""` for the top of the recipe; one that
    /// is missing is added. `key` may be dotted, as in `words.beast`. `value` is written as in TOML,
    /// so text has its quotes. A list is set whole.
    ///
    /// The result is valid TOML. Whether the key and value are allowed is for
    /// [`parse`](Self::parse) to say, so a recipe with mistakes can be edited too.
    ///
    /// ```
    /// # use seedkiln::Recipe;
    /// let text = "[planet.home]\nsize = 64 # px\n";
    /// let text = Recipe::set_key(text, "planet.home", "size", "96")?;
    /// let text = Recipe::set_key(&text, "planet.home", "type", "'ice'")?;
    /// assert_eq!(text, "[planet.home]\nsize = 96 # px\ntype = 'ice'\n");
    /// # Ok::<(), seedkiln::Error>(())
    /// ```
    pub fn set_key(text: &str, table: &str, key: &str, value: &str) -> Result<String, Error> {
        let value = tidy(value.trim());
        if DeValue::parse(&value).is_err() {
            let message = format!("{} is not a TOML value", quoted(&value));
            return Err(Error::new(message, "put text in quotes, and a list in brackets"));
        }
        edit(text, table, key, |document, table, path| {
            if document.replace(path, &value) {
                return;
            }
            document.remove(path);
            document.open(table);
            document.insert(path, &value);
        })
    }

    /// A recipe's `text` without one key, named as for [`set_key`](Self::set_key). A comment on the
    /// key's own line goes with it. Its table stays, and a key that is not there is no error.
    pub fn remove_key(text: &str, table: &str, key: &str) -> Result<String, Error> {
        edit(text, table, key, |document, table, path| {
            // An asset that is written in dotted keys alone would go with the last of them.
            if document.remove(path) && !document.mentions(table) {
                document.open(table);
            }
        })
    }
}

/// Edits of whole assets, which leave the keys that refer to them as they are.
#[cfg(feature = "studio")]
impl Recipe {
    /// Adds an empty table, after the asset `near` or else the last of its kind.
    pub(crate) fn add_table(text: &str, id: &str, near: &str) -> Result<String, Error> {
        let near = parts(near)?;
        edit(text, "", id, |document, _, path| document.add_asset(path, &near))
    }

    pub(crate) fn rename_table(text: &str, id: &str, name: &str) -> Result<String, Error> {
        edit(text, "", id, |document, _, path| document.rename_asset(path, name))
    }

    pub(crate) fn remove_table(text: &str, id: &str) -> Result<String, Error> {
        edit(text, "", id, |document, _, path| document.remove_asset(path))
    }
}

/// `change` is given the table's path and the key's.
fn edit(
    text: &str,
    table: &str,
    key: &str,
    change: impl FnOnce(&mut Document, &[String], &[String]),
) -> Result<String, Error> {
    check(text)?;
    let table = if table.is_empty() { Vec::new() } else { parts(table)? };
    let path = [table.clone(), parts(key)?].concat();
    let body = text.trim_start_matches('\u{feff}');
    let mut document = Document::new(body);
    if let Some(value) = document.value_above(&path) {
        let message = format!("{} is not a table, so it has no keys", value.join("."));
        return Err(Error::new(message, "set it whole"));
    }
    change(&mut document, &table, &path);
    let edited = text[..text.len() - body.len()].to_owned() + document.text();
    check(&edited).map(|()| edited)
}

fn parts(dotted: &str) -> Result<Vec<String>, Error> {
    if dotted.split('.').any(str::is_empty) {
        let help = "join names with single dots, as in planet.home";
        return Err(Error::new(format!("{} names no table or key", quoted(dotted)), help));
    }
    Ok(dotted.split('.').map(str::to_owned).collect())
}

fn check(content: &str) -> Result<(), Error> {
    text::check_size("the recipe", content.as_bytes())?;
    tree::parse(&Text::new(Recipe::FILE_NAME, content))?;
    Ok(())
}
