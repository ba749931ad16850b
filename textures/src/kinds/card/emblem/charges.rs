//! Which words of a title call for which charge and which weather.

use super::backdrop::Mood;
use super::{beasts, signs};
use crate::draw::prelude::*;
use crate::kinds::card::icon::{arms, tokens};

pub(super) struct Charge {
    /// Its name, then the other words that call for it.
    words: &'static str,
    pub(super) design: fn(&mut Figure, &mut Dice, Option<Paint>),
}

impl Charge {
    pub(super) fn name(&self) -> &'static str {
        self.words.split(' ').next().unwrap_or_default()
    }
}

/// Things come before elements, so that a Fire Sword is a sword.
pub(super) static CHARGES: [Charge; 29] = [
    Charge { words: "sword blade dagger sabre saber slash duel", design: arms::sword },
    Charge { words: "axe cleave berserk", design: arms::axe },
    Charge { words: "hammer forge smith smash", design: arms::hammer },
    Charge { words: "arrow archer hunter ranger longbow", design: arms::arrow },
    Charge { words: "shield guard defend block aegis", design: arms::shield },
    Charge { words: "dragon drake wyrm wyvern serpent demon", design: beasts::dragon },
    Charge { words: "wolf wolves hound fang fox", design: beasts::wolf },
    Charge { words: "bull minotaur stampede beast", design: beasts::bull },
    Charge { words: "owl bird wisdom", design: beasts::owl },
    Charge { words: "lion roar pride", design: beasts::lion },
    Charge { words: "helm knight soldier warrior paladin squire", design: signs::helm },
    Charge { words: "skull death dead bone grave skeleton curse necro", design: tokens::skull },
    Charge { words: "crown king queen royal prince throne", design: signs::crown },
    Charge { words: "tower castle citadel fortress bastion keep", design: signs::tower },
    Charge { words: "potion elixir flask brew poison venom", design: tokens::flask },
    Charge { words: "book tome scroll grimoire knowledge", design: signs::book },
    Charge { words: "eye vision watch oracle gaze", design: signs::eye },
    Charge { words: "heart heal life love blood", design: tokens::heart },
    Charge { words: "crystal gem shard mana jewel", design: tokens::crystal },
    Charge { words: "sigil rune spell arcane magic ritual", design: signs::sigil },
    Charge { words: "tree oak forest grove druid wood", design: signs::tree },
    Charge { words: "coin gold treasure merchant", design: tokens::coin },
    Charge { words: "flame fire burn blaze ember inferno", design: signs::flame },
    Charge { words: "bolt lightning thunder storm shock", design: signs::bolt },
    Charge { words: "moon lunar night dream", design: signs::moon },
    Charge { words: "star comet wish astral", design: tokens::star },
    Charge { words: "sun solar dawn holy", design: signs::sun },
    Charge { words: "snowflake snow frost ice winter frozen", design: signs::snowflake },
    Charge { words: "drop water rain tide wave ocean", design: tokens::droplet },
];

const MOODS: [(&str, Mood); 6] = [
    ("fire flame burn blaze ember inferno lava", Mood::Fire),
    ("snow frost ice winter frozen", Mood::Frost),
    ("moon lunar night star dream", Mood::Night),
    ("water rain tide wave ocean storm", Mood::Sea),
    ("forest grove druid wood wild poison venom", Mood::Forest),
    ("shadow dark death dead curse arcane", Mood::Gloom),
];

/// Common words that hold a charge's word by accident.
const DECOYS: &str = "justice sacrifice apprentice price voice choice dice malice novice service \
    bowl howl prowl growl street start starv stare rebellion million stallion battalion bullet \
    viking walking stalking striking breaking waking seeking lurking shocking member drain train \
    brain grain terrain sunder sunken prune narrow barrow harrow marrow sparrow overwhelm keeper";

/// The title is in lower case.
pub(super) fn named(title: &str) -> (Option<&'static Charge>, Option<Mood>) {
    let letters = DECOYS.split(' ').fold(title.to_owned(), |left, decoy| left.replace(decoy, " "));
    let holds = |words: &str| words.split(' ').any(|word| letters.contains(word));
    let charges: &'static [Charge] = &CHARGES;
    // A charge's own name outranks another's hint: a Moon Guard is a moon.
    let charge = charges.iter().find(|charge| holds(charge.name()));
    let charge = charge.or_else(|| charges.iter().find(|charge| holds(charge.words)));
    (charge, MOODS.iter().find(|(words, _)| holds(words)).map(|&(_, mood)| mood))
}
