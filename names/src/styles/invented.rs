//! Draws a language from a word: its sounds, their spelling, the shape of its roots and its
//! favourite endings. A language is known by what it lacks, so each takes few of the choices.

use seedkiln_core::{Random, Seed};

/// Families of consonants. A language takes a few from each, and spells each sound one way.
const STOPS: [&str; 6] = ["t", "k k k k k c q", "p", "d", "b", "g"];
const SONORANTS: [&str; 4] = ["n", "l", "r", "m"];
const FRICATIVES: [&str; 9] =
    ["s", "sh sh x sz", "v v w", "z", "f f ph", "th dh", "kh gh h", "ch ts tz", "j zh"];
const VOWELS: [&str; 8] =
    ["a i u", "a e o", "a e i o", "a i o u", "a e i u", "a o u", "a e i", "a e i o u"];
const LONG_VOWELS: [&str; 8] =
    ["aa ii uu", "ai au", "ei ou", "ia io", "ae ao", "ua ui", "ee oo", "ea eo"];

/// The language in the notation of [`super::grammar`].
pub(super) fn grammar(tongue: &str) -> String {
    let random = &mut Seed::from(tongue).child("tongue").random();
    let (stops, sonorants) = (sounds(random, &STOPS, 4), sounds(random, &SONORANTS, 3));
    let fricatives = sounds(random, &FRICATIVES, 3);
    let (vowels, long) = (one_set(random, &VOWELS), one_set(random, &LONG_VOWELS));
    let consonants = [&stops[..], &sonorants, &fricatives].concat();
    let mut favourites = consonants.clone();
    random.shuffle(&mut favourites);
    let (c, v, long) = (braces(&consonants), braces(&vowels), braces(&long));
    let (favourite, rare) = (braces(&favourites[..5]), braces(&favourites[5..]));
    let (stop, sonorant) = (braces(&stops), braces(&sonorants));

    let plain_stops: Vec<&str> = stops.iter().copied().filter(|&stop| stop != "q").collect();
    let onsets = match random.whole(0..=4) {
        0 => format!("{}r", braces(&plain_stops)),
        1 => "{kw,tw,sw}".to_owned(),
        2 => "{sk,st,sv}".to_owned(),
        _ => String::new(),
    };
    let inner = match random.whole(0..=4) {
        0 => "{nd,mb,ng,nt}".to_owned(),
        1 => "{kk,tt,ll,nn,mm}".to_owned(),
        2 => format!("{}{}", if random.chance(0.5) { "l" } else { "r" }, braces(&plain_stops)),
        3 => format!("{}{}", if random.chance(0.5) { "s" } else { "sh" }, "{t,k,m}"),
        _ => c.clone(),
    };
    let has_long = random.chance(0.6);
    let long_root = if has_long { format!("{favourite}{long}{sonorant}") } else { String::new() };

    let finals = [sonorants[0], sonorants[1], pick(random, &["s", "sh", "th", "k", "t"])];
    let closed_in_four = random.whole(0..=4);
    let mut endings: Vec<String> = Vec::new();
    let mark = pick(random, &favourites);
    for at in 0..12 {
        let (vowel, second) = (pick(random, &vowels), pick(random, &vowels[..2]));
        let close = pick(random, &finals);
        endings.push(match (at % 4 < closed_in_four, at < 9) {
            (true, true) => format!("{vowel}{close}"),
            (true, false) if mark != close => format!("{vowel}{mark}{second}{close}"),
            (false, true) if at < 6 => vowel.to_owned(),
            _ => format!("{vowel}{mark}{second}"),
        });
    }
    let (endings, first_vowel) = (endings.join(" "), vowels[0]);
    let finals = braces(&finals);
    let clustered = if onsets.is_empty() { onsets } else { format!("{onsets}{v}{favourite}") };
    let bare =
        if random.chance(0.6) { format!("{v}{inner} {v}{favourite}") } else { String::new() };
    let other_endings = match closed_in_four {
        0 => format!("{v} {v}{favourite}{v}"),
        _ => format!("{v} {v}{finals}"),
    };
    format!(
        "first 0: {c}{v}{favourite} {favourite}{v}{inner} {clustered} {bare} {long_root}\n\
         first 1: {c}{v}{rare} {rare}{v}{inner}\n\
         middle 3: {first_vowel}{sonorant}\n\
         middle 4: {v}{sonorant} {v}{stop}\n\
         middle 5: {v}{c} {v}{inner}\n\
         last 0: {endings}\n\
         last 3: {other_endings}\n"
    )
}

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    random.pick(choices).copied().unwrap_or_default()
}

fn sounds(random: &mut Random, family: &[&'static str], count: usize) -> Vec<&'static str> {
    let mut family = family.to_vec();
    random.shuffle(&mut family);
    let spelt = |spellings: &&'static str| pick(random, &spellings.split(' ').collect::<Vec<_>>());
    family[..count].iter().map(spelt).collect()
}

fn one_set(random: &mut Random, sets: &[&'static str]) -> Vec<&'static str> {
    let mut set: Vec<&str> = pick(random, sets).split(' ').collect();
    random.shuffle(&mut set);
    set
}

fn braces(choices: &[&str]) -> String {
    format!("{{{}}}", choices.join(","))
}
