//! Chooses the column of a table that holds its names.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};

use super::cells::is_number;
use super::heading;

/// Anything wider is a long line of names.
pub(super) const MOST_COLUMNS: usize = 256;
/// A cell with more words is a description.
const MOST_WORDS: usize = 4;
/// A cell of capitals that is no longer than this is a code, such as `NV` or `USA`.
const LONGEST_CODE: usize = 3;
/// A column is judged by this many of its cells.
const SAMPLE: usize = 1000;
/// A row with this many cells is no title, even if some columns have no heading.
const FULL_HEADINGS: usize = 2;
const MOST_COLUMNS_SHOWN: usize = 4;

pub(super) type Row = Vec<String>;

pub(super) struct Table {
    /// Empty if it has none.
    headings: Row,
    rows: Vec<Row>,
    width: usize,
}

impl Table {
    pub(super) fn new(headings: Row, rows: Vec<Row>) -> Self {
        Self { width: headings.len(), headings, rows }
    }

    /// The table in some rows, without its titles. Names may also just be set several to a line,
    /// so outside a spreadsheet it takes a heading of names or a column of numbers to make a table.
    pub(super) fn find(mut rows: Vec<Row>, is_sheet: bool) -> Option<Self> {
        let width = commonest(rows.iter().map(Vec::len).filter(|&width| width > 1))?;
        let usual = commonest(rows.iter().map(filled).filter(|&count| count > 1))?;
        if width > MOST_COLUMNS {
            return None;
        }
        let known = heading_row(&rows);
        let start = known.or_else(|| rows.iter().position(|row| filled(row) >= usual))?;
        let total = rows.len();
        let mut table = Self { headings: Row::new(), rows: rows.split_off(start), width };
        if known.is_some() || table.starts_with_headings() {
            table.headings = table.rows.remove(0);
            table.rows.retain(|row| *row != table.headings);
        }
        let regular = table.regular_rows();
        let is_regular = regular > 1 && (known.is_some() || regular * 2 > total);
        let has_numbers = table.number_columns() > 0 && !table.name_columns().is_empty();
        let is_table = match is_sheet {
            true => has_numbers || known.is_some() || table.is_full(),
            false => has_numbers || table.headings.iter().any(|cell| heading::is_title(cell)),
        };
        (is_regular && is_table).then_some(table)
    }

    /// How many rows, the headings among them, have the usual number of cells.
    pub(super) fn regular_rows(&self) -> usize {
        self.rows.iter().chain([&self.headings]).filter(|row| row.len() == self.width).count()
    }

    pub(super) fn has_headings(&self) -> bool {
        !self.headings.is_empty()
    }

    pub(super) fn number_columns(&self) -> usize {
        (0..self.width).filter(|&column| mostly(self.sample(column), is_number)).count()
    }

    /// The cells of the column of names. If several could be it, this gives them all, and warns.
    pub(super) fn names(&self, warnings: &mut Vec<Warning>) -> Vec<String> {
        let headed = |is_match: fn(&str) -> bool| -> Vec<usize> {
            let matches = (0..self.headings.len()).filter(|&at| is_match(&self.headings[at]));
            matches.filter(|&at| mostly(self.sample(at), |cell| !is_number(cell))).collect()
        };
        let choices =
            [headed(heading::is_just_name), headed(heading::is_of_names), self.name_columns()];
        let columns = choices.into_iter().find(|columns| !columns.is_empty());
        let columns = columns.unwrap_or_else(|| (0..self.width).collect());
        if columns.len() > 1 {
            warnings.push(self.ambiguity(&columns));
        }
        // A note under the table fills only its first cell.
        let is_note = |row: &&Row| filled(row) == 1 && row[0].contains([' ', ':']);
        let end = self.rows.len() - self.rows.iter().rev().take_while(is_note).count();
        let rows = if end > 0 && self.width > 1 { &self.rows[..end] } else { &self.rows };
        let cells = rows.iter().flat_map(|row| columns.iter().filter_map(|&at| row.get(at)));
        let mut names: Vec<String> = cells.filter(|cell| !cell.is_empty()).cloned().collect();
        drop_footer(&mut names);
        names
    }

    fn ambiguity(&self, columns: &[usize]) -> Warning {
        let label = |&at: &usize| match self.headings.get(at).filter(|cell| !cell.is_empty()) {
            Some(heading) => quoted(heading),
            None => (at + 1).to_string(),
        };
        let mut labels: Vec<String> = columns.iter().take(MOST_COLUMNS_SHOWN).map(label).collect();
        labels.extend((columns.len() > MOST_COLUMNS_SHOWN).then(|| "...".to_owned()));
        let message = format!(
            "several columns of the table could hold the names, so all are read: {}",
            labels.join(", ")
        );
        Warning(SettingError::new(message, "head just one `name`, or give one name a line"))
    }

    fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().take(SAMPLE).filter_map(move |row| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether only the last row may be short, which a ragged list of names is not.
    fn is_full(&self) -> bool {
        self.rows.iter().rev().skip(1).all(|row| row.len() == self.width)
    }

    /// Whether the first row is words over numbers, or small letters over capitals.
    fn starts_with_headings(&self) -> bool {
        let first = &self.rows[0];
        let differs = |(at, cell): (usize, &String)| {
            let below = || self.sample(at).skip(1);
            cell.contains(char::is_alphabetic)
                && (mostly(below(), is_number) || heading::stands_out(cell, below()))
        };
        let is_unknown = |cell: &String| ["na", "n/a", "null"].contains(&&*cell.to_lowercase());
        let is_count = |cell: &String| is_number(cell) && cell.len() != "2024".len();
        !first.iter().any(|cell| is_unknown(cell) || is_count(cell))
            && first.iter().take(self.width).enumerate().any(differs)
    }

    /// The columns that are not numbers, codes or prose, nor a few words over and over.
    fn name_columns(&self) -> Vec<usize> {
        let variety = |at: usize| BTreeSet::from_iter(self.sample(at)).len();
        let mut columns: Vec<usize> =
            (0..self.width).filter(|&at| mostly(self.sample(at), could_be_name)).collect();
        let most = columns.iter().map(|&at| variety(at)).max().unwrap_or(0);
        columns.retain(|&at| variety(at) * 2 > most || variety(at) * 2 > self.sample(at).count());
        columns
    }
}

/// Drops a spreadsheet's last row, if it is the sum of the others.
pub(super) fn drop_footer(names: &mut Vec<String>) {
    let is_sum = |name: &str| ["total", "totals", "grand total"].contains(&name);
    names.pop_if(|last| is_sum(last.to_lowercase().trim_end_matches(':')));
}

/// The fullest of the top rows that has a known heading, which does not recur as data.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(heading::DEEPEST)];
    let is_headings = |&at: &usize| {
        let row = &top[at];
        let is_title = |above: &Row| filled(above) < filled(row) || heading::is_title(&above[0]);
        let is_below_titles = top[..at].iter().all(|above| is_title(above) || filled(above) <= 2);
        let has_name = match at {
            0 => row.iter().any(|cell| heading::is_of_names(cell)),
            _ => row.iter().any(|cell| heading::is_title(cell) && heading::is_of_names(cell)),
        };
        let is_all_known = row.iter().all(|cell| cell.is_empty() || heading::is_known(cell));
        let recurs = |cell: &String| top[at + 1..].iter().any(|o| o != row && o.contains(cell));
        row.len() > 1
            && filled(row) + usize::from(row[0].is_empty()) >= FULL_HEADINGS
            && (at == 0 || (is_below_titles && !row.iter().any(|cell| is_number(cell))))
            && (has_name || is_all_known)
            && !row.iter().any(|cell| heading::is_known(cell) && recurs(cell))
    };
    (0..top.len()).rev().filter(is_headings).max_by_key(|&at| filled(&top[at]))
}

fn could_be_name(cell: &str) -> bool {
    let is_code = cell.chars().all(|c| c.is_ascii_uppercase()) && cell.len() <= LONGEST_CODE;
    let is_flag = ["true", "false", "yes", "no"].iter().any(|f| f.eq_ignore_ascii_case(cell));
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    letters > digits
        && cell.len() > 1
        && !(is_code || is_flag || cell.contains(['/', '@']))
        && cell.split_whitespace().count() <= MOST_WORDS
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn mostly<'a>(cells: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    cells.map(|cell| if test(cell) { 1 } else { -1 }).sum::<i32>() > 0
}

fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    numbers.for_each(|number| *counts.entry(number).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(number, _)| number)
}
