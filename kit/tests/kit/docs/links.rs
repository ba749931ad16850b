//! Links between pages, and to pictures.

use std::collections::BTreeSet;
use std::fs;

use super::{files, pages};

/// The lines that are not in a block of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(str::lines)
}

/// Where the page's links and pictures lead, other than to the web.
fn targets(page: &str) -> impl Iterator<Item = &str> {
    let outside_code = prose(page).flat_map(|line| line.split('`').step_by(2));
    let targets = outside_code.flat_map(|text| text.split("](").skip(1));
    targets.map(|rest| rest.split(')').next().unwrap()).filter(|target| !target.contains("://"))
}

/// The anchors that GitHub gives the page's headings.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    prose(page).filter(|line| line.starts_with('#')).map(|heading| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    })
}

#[test]
fn every_link_resolves_and_every_file_is_linked() {
    let (mut broken, mut reached) = (Vec::new(), BTreeSet::new());
    for page in pages() {
        for target in targets(&fs::read_to_string(&page).unwrap()) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchors(&fs::read_to_string(&path).unwrap()).any(|a| a == anchor);
            if path.exists() && (anchor.is_empty() || has_anchor()) {
                reached.extend((path != page).then(|| path.canonicalize().unwrap()));
            } else {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these lead nowhere: {broken:#?}");
    let mut unlinked = files();
    unlinked.retain(|file| !reached.contains(&file.canonicalize().unwrap()));
    assert!(unlinked.is_empty(), "no page links to these: {unlinked:#?}");
}

#[test]
fn no_page_shows_a_line_that_only_rustdoc_hides() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let mut lines = super::blocks(&text, "rust").flat_map(str::lines);
        assert_eq!(lines.find(|line| line.trim_start().starts_with("# ")), None, "{page:?}");
    }
}
