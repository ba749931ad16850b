//! Tells a column's heading from a name.

/// Headings and titles lie within this many rows of the top.
pub(super) const DEEPEST: usize = 12;
/// Over a lone column, where a name of two words looks like a title.
const MOST_TITLES: usize = 3;
const MOST_WORDS: usize = 3;

/// Words that say that a column holds names.
const NAME_WORDS: &str = "name firstname lastname fullname givenname surname forename nickname \
    placename username vorname nachname nom prénom prenom nombre apellido nome cognome naam namn \
    navn nimi nazwa imię имя название 名前";
/// Words that head other columns, which may hold names too.
const OTHER_WORDS: &str = "word banned reserved taken example value text item entry entries \
    title label term first last given family city cities town country countries place region \
    river star planet character id rank count gender sex type";

fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    // The words of `cityName` are divided by their case.
    for (before, letter) in std::iter::once(' ').chain(cell.chars()).zip(cell.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).map(Into::into).collect()
}

fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|each| word == each || word.strip_suffix('s') == Some(each))
}

/// Such as `name`, `Surnames` or `first_name`.
pub(super) fn is_of_names(cell: &str) -> bool {
    let words = words(cell);
    words.len() <= MOST_WORDS && words.iter().any(|word| is_among(word, NAME_WORDS))
}

/// `name` and no more, which outranks `state_name` beside it.
pub(super) fn is_just_name(cell: &str) -> bool {
    matches!(&words(cell)[..], [word] if is_among(word, "name"))
}

pub(super) fn is_known(cell: &str) -> bool {
    is_of_names(cell) || matches!(&words(cell)[..], [word] if is_among(word, OTHER_WORDS))
}

/// Whether a line speaks of names in English, as "Names of rivers" does.
pub(super) fn is_title(line: &str) -> bool {
    words(line).iter().any(|word| is_among(word, "name surname"))
}

/// Whether the first entry of the plain list in `text` seems to be a title, or some headings.
pub(super) fn tops_list(first: &str, text: &str) -> bool {
    let is_blank = |line: &str| !line.contains(char::is_alphanumeric);
    let blanks = text.trim().lines().enumerate().filter(|(_, line)| is_blank(line));
    let is_set_apart = text.trim_start().starts_with(first) && blanks.map(|(at, _)| at).eq([1]);
    match first.contains(',') {
        true => first.split(',').all(is_known),
        false => is_title(first) || (is_set_apart && first.contains(' ')),
    }
}

/// Whether a cell is in small letters, and all those below it have capitals.
pub(super) fn stands_out<'a>(cell: &str, mut below: impl Iterator<Item = &'a str>) -> bool {
    let has_capital = |cell: &str| cell.contains(char::is_uppercase);
    cell.contains(char::is_lowercase)
        && !has_capital(cell)
        && below.next().is_some_and(has_capital)
        && below.all(has_capital)
}

/// The place of a lone column's heading, which title rows may come before.
pub(super) fn in_column(cells: &[String]) -> Option<usize> {
    let is_prose = |cell: &String| cell.contains([' ', ':']) || is_title(cell);
    let titles = cells.iter().take(MOST_TITLES).take_while(|cell| is_prose(cell)).count();
    let is_heading = |&at: &usize| {
        let below = cells.iter().skip(at + 1).map(String::as_str);
        cells
            .get(at)
            .is_some_and(|cell| is_title(cell) || is_known(cell) || stands_out(cell, below))
    };
    (0..=titles).rev().find(is_heading)
}
