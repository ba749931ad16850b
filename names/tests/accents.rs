//! An accent means the same whether it is joined to its letter or stored after it.

use seedkiln_core::Seed;
use seedkiln_names::{NameSyllables, Names};

const JOINED: &str = "\u{f6}";
const APART: &str = "o\u{308}";

fn list(names: Names) -> Vec<String> {
    names.count(2).render(Seed::from(1)).unwrap()
}

#[test]
fn styles_give_the_same_names() {
    let styles: [fn(&str) -> Names; 3] = [
        |o| Names::default().examples("Björn, Sören, Jörgen, Görel, Torbjörn".replace('ö', o)),
        |o| Names::default().rnglib("-ö +c\n-kö\n+rn -v\n+la\n+ök".replace('ö', o)).initial(o),
        |o| Names::default().syllables(NameSyllables::default().first([o]).last("rn la")),
    ];
    for style in styles {
        let names = list(style(APART));
        assert_eq!(names, list(style(JOINED)));
        assert!(names.concat().to_lowercase().contains(JOINED), "{names:?}");
    }
}

#[test]
fn bans_hold_in_either_form() {
    for (in_style, in_ban) in [(JOINED, APART), (APART, JOINED), (APART, APART)] {
        let style = Names::default().pattern(format!("(k{in_style}n|kan|kin)"));
        for names in [style.clone().banned(in_ban), style.reserved(format!("K{in_ban}n"))] {
            assert_eq!(names.namer(Seed::from(1)).unwrap().capacity(), 2);
            let mut left = list(names);
            left.sort();
            assert_eq!(left, ["Kan", "Kin"]);
        }
    }
}
