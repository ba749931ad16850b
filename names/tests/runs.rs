//! Names made many at a time, and by the tables that speed up the early ones.
//!
//! `index` uses neither, so a name that leads back to its index was spelt right.

use seedkiln_core::Seed;
use seedkiln_names::{NameStyle, NameSyllables, Namer, Names};

fn namer(names: Names) -> Namer {
    names.namer(Seed::from(5)).unwrap()
}

/// Checks a run against `name` and `index`, and gives it.
fn run(namer: &Namer, first: u64, count: usize) -> Vec<String> {
    let run: Vec<String> = namer.names_from(first).take(count).collect();
    let singly: Vec<String> = (first..).take(count).map_while(|index| namer.name(index)).collect();
    assert!(run == singly, "from {first}");
    for (name, index) in run.iter().zip(first..) {
        assert_eq!(namer.index(name), Some(index), "{name}");
    }
    run
}

/// Short runs from the first index to the last, across every doubling.
fn check_throughout(namer: &Namer) {
    let capacity = namer.capacity();
    let firsts = std::iter::successors(Some(1), |first| Some(first + first / 3 + 1));
    for first in firsts.take_while(|&first| first < capacity).chain([capacity - 1]) {
        assert_eq!(run(namer, first, 150).len() as u64, 150.min(capacity - first));
    }
    for first in [capacity, capacity + 1, u64::MAX] {
        assert_eq!(namer.names_from(first).next(), None);
    }
}

#[test]
fn every_built_in_style_runs_to_its_capacity() {
    for &style in NameStyle::ALL {
        let namer = namer(Names::new(style));
        assert_eq!(run(&namer, 0, 3000).len(), 3000);
        check_throughout(&namer);
    }
}

#[test]
fn imitations_run_to_their_capacity() {
    let examples = |count| {
        let list = |&style| Names::new(style).count(count).render(Seed::from(1)).unwrap();
        NameStyle::ALL.iter().flat_map(list).collect::<Vec<_>>()
    };
    // The second is too varied for all that the tables would otherwise hold.
    for count in [5, 2000] {
        check_throughout(&namer(Names::default().examples(examples(count))));
    }
}

#[test]
fn names_of_any_length_and_width_of_letter_are_whole() {
    for letter in ["n", "ж", "名", "𐌰"] {
        let ends: Vec<String> = (1..=40).map(|length| letter.repeat(length)).collect();
        let lists = NameSyllables::default().first("a be dé ulo").last(ends.join(" "));
        let namer = namer(Names::default().syllables(lists));
        let mut names = run(&namer, 0, 1000);
        let spelt = |start| ends.iter().map(move |end| format!("{start}{end}"));
        let mut expected: Vec<String> = ["A", "Be", "Dé", "Ulo"].iter().flat_map(spelt).collect();
        names.sort();
        expected.sort();
        assert_eq!(names, expected);
    }
}

#[test]
fn capitals_are_where_the_style_has_them() {
    let sorted = |names: Names| {
        let mut names = run(&namer(names), 0, 100);
        names.sort();
        names
    };
    let lists = NameSyllables::default().first("al- él-").last("an'ra ib-no-");
    let words = ["Al-An'ra", "Al-Ib-No-", "Él-An'ra", "Él-Ib-No-"];
    assert_eq!(sorted(Names::default().syllables(lists)), words);
    assert_eq!(sorted(Names::default().pattern("(mac)!(ra|ewan)")), ["MacEwan", "MacRa"]);
}

#[test]
fn stand_ins_take_their_places_in_a_run() {
    let lists = NameSyllables::default().first("ba de lo mi").middle("ra ve").last("n l th");
    for names in [Names::default(), Names::default().syllables(lists)] {
        let (free, strict) = (namer(names.clone()), namer(names.banned(["del", "vel"])));
        let (before, after) = (run(&free, 0, 3000), run(&strict, 0, 3000));
        assert!(before.iter().zip(&after).any(|(before, after)| before != after));
        assert_eq!(after.len() as u64, strict.capacity().min(3000));
    }
}

#[test]
fn a_run_ends_for_good_at_an_index_without_a_name() {
    let namer = namer(Names::default().banned(["a", "e"]));
    let gap = (0..).find(|&index| namer.name(index).is_none()).unwrap();
    assert!(gap < 1000 && (gap..gap + 1000).any(|index| namer.name(index).is_some()));
    let mut names = namer.names_from(0);
    assert_eq!(names.by_ref().count() as u64, gap);
    assert_eq!(names.next(), None);
}

#[test]
fn the_largest_styles_run_too() {
    check_throughout(&namer(Names::default().pattern("cvcvcvcvcvcvcvcvcv")));
}
