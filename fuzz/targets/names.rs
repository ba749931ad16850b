//! Name styles and templates. An input is a choice byte, then one of:
//!
//! - `0`: a RinkWorks pattern
//! - `1`: an rnglib file
//! - `2`: sections of first, middle and last syllables
//! - `3`: sections of a template and its word lists `a` and `b`
//! - `8`, `9`: a `.txt` or `.csv` file of names, which may also be a table or JSON

#![no_main]

use std::collections::BTreeSet;

use seedkiln::{NameStyle, NameSyllables, NameTemplate, Names, Recipe, Seed};
use seedkiln_fuzz::{accepted, choice_and_text, sections};

const COUNT: u32 = 4;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let [choice @ (b'8' | b'9'), file @ ..] = input {
        return check_file(if *choice == b'8' { "a.txt" } else { "a.csv" }, file);
    }
    let Some((choice, text)) = choice_and_text(input) else { return };
    let names = match choice & 4 {
        0 => Names::default(),
        _ => Names::default().min_length(2).max_length(8).ascii(true),
    };
    match choice & 3 {
        0 => check_style(&names.pattern(text)),
        1 => check_style(&names.rnglib(text)),
        2 => {
            let [first, middle, last] = sections(text);
            let lists = NameSyllables::default().first(first).middle(middle).last(last);
            check_style(&names.syllables(lists));
        }
        _ => check_template(text),
    }
});

fn check_file(name: &str, file: &[u8]) {
    let text = format!("[names.a]\ncount = {COUNT}\nreserved = '{name}'");
    let shown = match Recipe::parse_with(&text, |_| Some(file.to_vec())) {
        Ok(recipe) => recipe.warnings().iter().map(ToString::to_string).collect(),
        Err(error) => error.to_string(),
    };
    assert!(!shown.contains('\0'), "raw bytes in: {shown:?}");
}

fn check_style(style: &Names) {
    let Some(namer) = accepted(style.namer(Seed::default())) else { return };
    let capacity = namer.capacity();
    assert_eq!(namer.name(capacity), None);
    for index in (0..capacity).take(COUNT as usize).chain([capacity / 2, capacity - 1]) {
        // An index has no name if all of its stand-ins are rude.
        if let Some(name) = namer.name(index) {
            assert!(!name.is_empty(), "name {index} is empty");
            assert_eq!(namer.index(&name), Some(index), "{name:?}");
        }
    }
}

fn check_template(text: &str) {
    let [template, a, b] = sections(text);
    let mut template = NameTemplate::new(template);
    for (name, words) in [("a", a), ("b", b)].into_iter().filter(|(_, text)| !text.is_empty()) {
        template = template.list(name, words.lines());
    }
    let style = Names::new(NameStyle::Stellar).count(COUNT);
    let Some(names) = accepted(template.render(&style, Seed::default())) else { return };
    let distinct = BTreeSet::from_iter(names.iter().map(|name| name.to_lowercase()));
    assert_eq!(distinct.len(), COUNT as usize, "{names:?}");
    assert!(names.iter().all(|name| !name.trim().is_empty()), "{names:?}");
}
