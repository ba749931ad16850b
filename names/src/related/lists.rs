//! The built-in templates and word lists. Frozen: a new word would change every list made with them.

use super::bodies::numeral;

pub(super) const TEMPLATES: [(&str, &str); 4] = [
    ("person", "{name} {family}"),
    ("hero", "{name} {Stem}{tail} | {name} the {Adjective} | {name} of the {Adjective} {Place}"),
    (
        "card",
        "{Adjective} {Role} | {Adjective} {Creature} | {Role} of {name} | {Relic} of {Force} | \
         {Stem}{tail} {Role} | {name}, the {Adjective} {Role} | {Creature} of the {Place} | \
         {name}'s {Relic} | {Spell} of {Force}",
    ),
    (
        "ship",
        "{Virtue} of {name} | {Temper} {Bird} | {Temper} {Virtue} | {Sky} {Rover} | \
         {name}'s {Venture} | {Bird} {numeral} | The {Temper} {Venture}",
    ),
];

const LISTS: [(&str, &str); 15] = [
    (
        "adjective",
        "amber ancient ashen banished barbed blighted blind brazen briny burning crimson crooked \
         crowned cursed dauntless dread drowned elder emerald errant exalted fabled faceless fallen \
         feral forgotten forsworn frostbound gaunt gilded gleaming grim hallowed hidden hollow \
         hooded howling hungry immortal ivory jade lone lost masked merciless mirrored molten \
         moonlit mossy nameless nimble oathbound obsidian pale patient prowling radiant ragged \
         restless roaming runic rusted sable sacred scarred shattered shrouded silent silver \
         sleepless solemn spectral stalwart starlit sunken tattered thorned thundering twilit \
         unbroken undying untamed veiled vengeful verdant wandering wary weeping whispering wild \
         withered woven",
    ),
    (
        "role",
        "abbot acolyte adept alchemist archer archivist augur bandit bard beastmaster bellringer \
         berserker brigand captain cartographer champion chieftain conjurer corsair courier druid \
         duelist emissary enchanter envoy exile falconer ferryman gatekeeper gravedigger guardian \
         harbinger healer herald herbalist heretic hermit hunter inquisitor jester knight \
         lamplighter lancer mage marauder marshal mercenary minstrel monk mystic necromancer nomad \
         oracle outrider paladin pilgrim prophet queen ranger reaver regent sage scholar scout \
         scribe seer sentinel shepherd smith smuggler sorcerer squire thief tinker tracker \
         trickster vanguard warden warlock witch",
    ),
    (
        "creature",
        "adder banshee basilisk bear behemoth boar centaur chimera colossus crow djinn dragon drake \
         dryad elk ettin fox gargoyle ghoul giant goblin golem gorgon griffin harpy heron hound \
         hydra imp jackal kelpie kraken leviathan lich lynx mammoth manticore mantis minotaur moth \
         ogre owl panther phoenix raven revenant roc salamander scarab scorpion serpent shade siren \
         sphinx spider sprite stag toad treant troll unicorn viper wisp wolf wraith wyrm wyvern",
    ),
    (
        "relic",
        "amulet anvil axe banner bell blade bow brooch candle censer chalice charm circlet cloak \
         codex crown dagger diadem drum effigy elixir flail gauntlet glaive grimoire halberd hammer \
         harp helm horn hourglass idol key lance lantern locket mace mantle mask mirror orb pendant \
         quill ring scepter scroll scythe seal shield sigil spear staff talisman tome totem urn wand",
    ),
    (
        "place",
        "abbey abyss barrows bastion bog canyon catacombs caverns citadel cliffs coast crags \
         crossroads crypt deeps delta dunes fells fen fjord forge frontier glacier glade gorge grove \
         harbor heath highlands isles keep labyrinth marches marsh mines mire moor oasis orchard \
         peaks reef rift ruins sanctum shallows spire steppe thicket tower tundra vale vault wastes \
         wilds woods",
    ),
    (
        "force",
        "ash autumn bones cinders dawn decay doom dreams dusk dust echoes embers famine fate flame \
         fortune frost fury glory hunger iron kings lightning madness memory mercy midnight mists \
         night oaths omens plenty rain ruin rust salt secrets shadows silence smoke sorrow spring \
         stars stone storms summer thorns thunder tides truth twilight venom whispers winter wrath",
    ),
    (
        "spell",
        "aura bargain barrage beacon binding blessing bolt breath call chant circle covenant curse \
         dance decree dirge edict eruption gift grasp hail hex hymn litany mark nova pact pillar \
         rite shroud song summons surge torrent touch trial veil vision vow wall ward wave web word",
    ),
    (
        "stem",
        "amber ash black briar bright bronze cinder cloud cold copper crow dawn deep dusk elder \
         ember fern flint frost gloom gold grey grim hawk hazel iron marsh mist moon moss night oak \
         rain raven red rune salt shadow silver sky snow star steel stone storm sun swift thorn \
         thunder tide wild willow wind winter wolf",
    ),
    (
        "tail",
        "bane blade bloom bough brand brook brow cloak crest fall fang fell field forge gate glen \
         guard hand haven heart helm hollow keep mane mantle mark mere ridge root scale shard \
         shield song spear spire stride vale ward watch water weave wing wood",
    ),
    (
        "temper",
        "adamant ardent audacious bold brave bright candid constant defiant distant eager earnest \
         endless errant faithful fearless fleet gallant gentle golden honest humble idle impatient \
         improbable intrepid jubilant last lonely lucky modest nimble noble obstinate patient proud \
         quiet reckless relentless reluctant resolute restless scarlet second serene silent sober \
         steadfast stray stubborn sudden swift tireless unbowed unlikely valiant vigilant wayward",
    ),
    (
        "virtue",
        "ambition audacity charity clarity concord courage daring defiance devotion diligence \
         discretion dream duty endeavor faith fidelity fortitude fortune freedom glory grace harmony \
         honor hope insight judgment justice legacy liberty loyalty majesty memory mercy mettle \
         patience pride promise prudence reason resolve reverie solace spirit splendor tenacity \
         triumph unity valor vengeance verity vigil wisdom wonder zeal",
    ),
    (
        "bird",
        "albatross avocet condor cormorant crane curlew eagle egret falcon finch fulmar gannet \
         goshawk gull gyrfalcon harrier hawk heron ibis jackdaw kestrel kingfisher kite lapwing lark \
         magpie merlin nighthawk nightjar osprey owl pelican peregrine petrel plover raven rook \
         sandpiper shearwater shrike skua sparrow starling swan tern wren",
    ),
    (
        "sky",
        "aphelion apogee aurora comet corona cosmos dawn daybreak eclipse equinox ether eventide \
         flare galaxy halo horizon ion meridian meteor midnight moon nadir nebula nova orbit \
         parallax parsec penumbra photon pulsar quasar rim solstice star sun twilight umbra void \
         zenith zodiac",
    ),
    (
        "rover",
        "arrow chaser clipper courier cutter dancer dart diver drifter farer harvester hauler herald \
         hunter javelin lancer mariner nomad pathfinder pilgrim pioneer prospector racer raider \
         rambler ranger rider rover runner sailor seeker sentry skimmer strider trader voyager \
         wanderer",
    ),
    (
        "venture",
        "alibi answer apology argument bargain bounty chance crossing dare debt detour dividend \
         errand escape excuse farewell folly gambit gamble homecoming hunch inheritance journey \
         lament odyssey pardon passage pledge prize proposal quest ransom reckoning remedy reply \
         reprieve request return reward riddle rumor venture verdict wager whim windfall wish",
    ),
];

/// Numbers that are read as jokes or as hate codes.
const SHUNNED_NUMBERS: [u32; 5] = [69, 88, 420, 666, 911];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    LISTS.iter().map(|&(name, _)| name).chain(["numeral", "number"])
}

pub(super) fn words(list: &str) -> Option<Vec<String>> {
    Some(match list {
        "numeral" => (2..=12).map(numeral).collect(),
        "number" => {
            (1..1000).filter(|n| !SHUNNED_NUMBERS.contains(n)).map(|n| n.to_string()).collect()
        }
        _ => {
            let (_, words) = LISTS.iter().find(|(name, _)| *name == list)?;
            words.split_whitespace().map(String::from).collect()
        }
    })
}
