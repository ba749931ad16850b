//! Finds the one list in some JSON.

use std::collections::BTreeSet;

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};
use serde_json::Value;

use super::table::{MOST_COLUMNS, Row, Table};

const HELP: &str = r#"give one list, such as ["Ada", "Bryn"], or one name a line"#;
const MOST_KEYS_SHOWN: usize = 4;

pub(super) fn names(text: &str, warnings: &mut Vec<Warning>) -> Result<Vec<String>, SettingError> {
    let root: Value = serde_json::from_str(text).map_err(|cause| {
        SettingError::new(format!("this is not a JSON list of names: {cause}"), HELP)
    })?;
    let mut lists = Vec::new();
    find_lists("", &root, &mut lists);
    let list = match lists[..] {
        [(_, list)] => list,
        [] if root.is_array() => &[],
        [] => return Err(SettingError::new("the JSON holds no list of names", HELP)),
        _ => {
            lists.sort_by_key(|(key, _)| *key);
            let keys = Vec::from_iter(lists.iter().take(MOST_KEYS_SHOWN).map(|l| quoted(l.0)));
            let message = format!("the JSON holds several lists, such as {}", keys.join(", "));
            return Err(SettingError::new(message, HELP));
        }
    };
    if !list.is_empty() && list.iter().all(Value::is_object) {
        return Ok(table(list)?.names(warnings));
    }
    let name = |item: &Value| {
        item.as_str().map(str::to_owned).ok_or_else(|| {
            let message = format!("{} in the JSON list is not a name", quoted(&item.to_string()));
            SettingError::new(message, HELP)
        })
    };
    list.iter().map(name).collect()
}

/// Each list that is not empty, with its key. serde_json bounds the depth.
fn find_lists<'a>(key: &'a str, value: &'a Value, lists: &mut Vec<(&'a str, &'a [Value])>) {
    match value {
        Value::Array(list) if !list.is_empty() => lists.push((key, list)),
        Value::Object(object) => object.iter().for_each(|(key, v)| find_lists(key, v, lists)),
        _ => {}
    }
}

/// Records as a table, with a column for each key that holds text in the first.
fn table(records: &[Value]) -> Result<Table, SettingError> {
    let fields = records[0].as_object().into_iter().flatten();
    let keys = BTreeSet::from_iter(fields.filter(|(_, value)| value.is_string()).map(|f| f.0));
    let headings: Row = keys.into_iter().take(MOST_COLUMNS).cloned().collect();
    if headings.is_empty() {
        return Err(SettingError::new("the records in the JSON hold no names", HELP));
    }
    let row = |record: &Value| {
        let cells = headings.iter().map(|key| record[key].as_str().unwrap_or("").trim());
        let mut row: Row = cells.map(Into::into).collect();
        // Records that are nearly empty must not each cost a whole row.
        row.truncate(row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        row.shrink_to_fit();
        row
    };
    let rows = records.iter().map(row).collect();
    Ok(Table::new(headings, rows))
}
