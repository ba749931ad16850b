//! Which words of a title call for which charge and which weather.

use super::backdrop::Mood;

/// The name of a figure, then the other words that call for it.
pub(super) struct Charge(&'static str);

impl Charge {
    pub(super) fn name(&self) -> &'static str {
        self.0.split(' ').next().unwrap_or_default()
    }
}

/// Things come before elements, so that a Fire Sword is a sword.
pub(super) static CHARGES: [Charge; 29] = [
    Charge("sword blade dagger sabre saber slash duel"),
    Charge("axe cleave berserk"),
    Charge("hammer forge smith smash"),
    Charge("arrow archer hunter ranger longbow"),
    Charge("shield guard defend block aegis"),
    Charge("dragon drake wyrm wyvern serpent demon"),
    Charge("wolf wolves hound fang fox"),
    Charge("bull minotaur stampede beast"),
    Charge("owl bird wisdom"),
    Charge("lion roar pride"),
    Charge("helm knight soldier warrior paladin squire"),
    Charge("skull death dead bone grave skeleton curse necro"),
    Charge("crown king queen royal prince throne"),
    Charge("tower castle citadel fortress bastion keep"),
    Charge("potion elixir flask brew poison venom"),
    Charge("book tome scroll grimoire knowledge"),
    Charge("eye vision watch oracle gaze"),
    Charge("heart heal life love blood"),
    Charge("crystal gem shard mana jewel"),
    Charge("sigil rune spell arcane magic ritual"),
    Charge("tree oak forest grove druid wood"),
    Charge("coin gold treasure merchant"),
    Charge("flame fire burn blaze ember inferno"),
    Charge("bolt lightning thunder storm shock"),
    Charge("moon lunar night dream"),
    Charge("star comet wish astral"),
    Charge("sun solar dawn holy"),
    Charge("snowflake snow frost ice winter frozen"),
    Charge("drop water rain tide wave ocean"),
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
    let charge = charge.or_else(|| charges.iter().find(|charge| holds(charge.0)));
    (charge, MOODS.iter().find(|(words, _)| holds(words)).map(|&(_, mood)| mood))
}
