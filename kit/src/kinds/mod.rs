//! The kinds of asset. A new one is its generator's module and an entry in [`KINDS`].

pub(crate) mod atlas;
mod galaxy;
mod maker;
mod music;
mod names;
mod picture;
mod rules;
mod sfx;
mod song;
mod sound;
mod speech;

use std::fmt;
use std::sync::OnceLock;

use seedkiln_core::internal::find_word;
use serde_json::{Map, Value};

pub(crate) use self::atlas::Member;
pub(crate) use self::maker::{
    Context, Failure, FileKind, Files, Made, Maker, Output, Product, Sounds, WriteSeek, is_text,
};
pub(crate) use self::rules::{Implied, Outranked, Synonyms};
use crate::keys::{self, Description, Flag, KeyInfo};
use crate::table::settings::Keys;
use crate::table::shared::EveryAsset;
use crate::table::tree::Entry;
use crate::{
    Ambience, Animal, Autotile, Backdrop, Building, Card, Character, Creature, Drone, Error, Font,
    Icon, Logo, Monster, Panel, Particles, Planet, Prop, Ship, Speckle, Starfield, Terrain, Tile,
    Vector, Wall,
};

static KINDS: &[Kind] = &[
    Kind {
        outranked: Some(Outranked { key: "key", by: &["pairs", "preset", "chord"] }),
        ..sound::kind::<Drone>("drone", &["theme.key"])
    },
    song::KIND,
    music::KIND,
    sfx::KIND,
    speech::KIND,
    sound::kind::<Ambience>("ambience", &[]),
    Kind {
        implied: &[Implied::key("preset").unless(&["base"])],
        outranked: Some(Outranked { key: "preset", by: &["base"] }),
        ..picture::kind::<Speckle>("speckle")
    },
    picture::kind::<Planet>("planet"),
    picture::kind::<Starfield>("starfield"),
    picture::kind::<Backdrop>("backdrop"),
    picture::kind::<Ship>("ship"),
    Kind {
        synonyms: &[Synonyms { choice: "thrust", words: &["exhaust", "flame", "fire"] }],
        ..picture::kind::<Particles>("particles")
    },
    picture::kind::<Tile>("tile"),
    Kind { implied: &[Implied::key("inner")], ..picture::kind::<Autotile>("autotile") },
    picture::kind::<Terrain>("terrain"),
    picture::kind::<Wall>("wall"),
    Kind {
        synonyms: &[
            Synonyms { choice: "rock", words: &["boulder", "stone"] },
            Synonyms { choice: "bush", words: &["shrub", "hedge"] },
            Synonyms { choice: "tuft", words: &["grass", "weed"] },
            Synonyms {
                choice: "crop",
                words: &["wheat", "corn", "carrot", "cabbage", "tomato", "pumpkin"],
            },
            Synonyms { choice: "crate", words: &["box"] },
            Synonyms { choice: "pot", words: &["vase", "urn"] },
            Synonyms { choice: "column", words: &["pillar"] },
            Synonyms { choice: "grave", words: &["tombstone", "headstone"] },
            Synonyms { choice: "shelf", words: &["bookshelf", "bookcase"] },
        ],
        ..picture::kind::<Prop>("prop")
    },
    Kind {
        synonyms: &[
            Synonyms { choice: "house", words: &["cottage", "home", "hut"] },
            Synonyms { choice: "inn", words: &["tavern"] },
            Synonyms { choice: "shop", words: &["store"] },
        ],
        ..picture::kind::<Building>("building")
    },
    Kind { inherits: &[], ..picture::kind::<Vector>("vector") },
    picture::kind::<Creature>("creature"),
    Kind {
        implied: &[Implied::TYPE, Implied::key("species")],
        synonyms: &[
            Synonyms { choice: "hero", words: &["player", "heroine"] },
            Synonyms { choice: "knight", words: &["guard", "paladin", "warrior"] },
            Synonyms { choice: "wizard", words: &["mage", "witch"] },
            Synonyms { choice: "rogue", words: &["thief", "bandit"] },
            Synonyms { choice: "ranger", words: &["archer", "hunter"] },
            Synonyms { choice: "king", words: &["queen", "prince", "princess"] },
            Synonyms { choice: "merchant", words: &["shopkeeper", "trader"] },
            Synonyms { choice: "villager", words: &["npc", "crowd"] },
        ],
        ..picture::kind::<Character>("character")
    },
    Kind {
        implied: &[Implied::TYPE, Implied::key("boss")],
        synonyms: &[
            Synonyms { choice: "slime", words: &["blob", "ooze", "jelly"] },
            Synonyms { choice: "ghost", words: &["spirit", "wraith", "phantom"] },
            Synonyms { choice: "snake", words: &["serpent", "cobra"] },
            Synonyms { choice: "bee", words: &["wasp", "hornet"] },
            Synonyms { choice: "dragon", words: &["drake", "wyvern"] },
        ],
        ..picture::kind::<Monster>("monster")
    },
    Kind {
        synonyms: &[
            Synonyms { choice: "chicken", words: &["hen", "rooster"] },
            Synonyms { choice: "rabbit", words: &["bunny", "hare"] },
        ],
        ..picture::kind::<Animal>("animal")
    },
    Kind {
        implied: &[
            Implied::key("rarity").unless(&["back"]),
            Implied::key("back").unless(&["title"]),
        ],
        ..picture::kind::<Card>("card")
    },
    Kind {
        synonyms: &[
            Synonyms { choice: "heart", words: &["health", "life"] },
            Synonyms { choice: "coin", words: &["gold", "money"] },
            Synonyms { choice: "armor", words: &["armour"] },
            Synonyms { choice: "settings", words: &["options", "gear", "cog"] },
            Synonyms { choice: "gem", words: &["diamond", "jewel"] },
            Synonyms { choice: "cursor", words: &["pointer"] },
        ],
        ..picture::kind::<Icon>("icon")
    },
    Kind { implied: &[Implied::TYPE, Implied::key("button")], ..picture::kind::<Panel>("panel") },
    picture::kind::<Font>("font"),
    picture::kind::<Logo>("logo"),
    atlas::KIND,
    names::KIND,
    galaxy::KIND,
];

/// A kind of asset, such as `song` or `speckle`.
pub struct Kind {
    name: &'static str,
    medium: &'static Medium,
    /// What it takes from `[theme]`, if it has the key. See [`inherited`](Self::inherited).
    inherits: &'static [&'static str],
    implied: &'static [Implied],
    synonyms: &'static [Synonyms],
    outranked: Option<Outranked>,
    read: fn(&mut Keys<'_>, &Context<'_>) -> Box<dyn Maker>,
    describe: fn() -> Description,
}

/// What kinds that make the same sort of file have in common.
struct Medium {
    family: Family,
    /// Those that `make` can write.
    extensions: &'static [&'static str],
    inherits: &'static [&'static str],
}

/// The sort of thing that a kind makes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Sound,
    Picture,
    Atlas,
    Data,
}

impl Kind {
    /// Every kind.
    pub fn all() -> &'static [Self] {
        KINDS
    }

    /// The kind of this name.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let names: Vec<&str> = KINDS.iter().map(Self::name).collect();
        Ok(&KINDS[find_word(name, &names, "a kind of asset")?])
    }

    /// Its name in recipes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it makes, in a sentence or two.
    pub fn summary(&self) -> String {
        (self.describe)().summary
    }

    /// Every key that it takes.
    pub fn keys(&self) -> Vec<KeyInfo> {
        self.known_keys().to_vec()
    }

    /// The JSON Schema of each key.
    pub(crate) fn properties(&self) -> Map<String, Value> {
        (self.describe)().and::<EveryAsset>().properties
    }

    /// The keys that an asset's name can stand in for.
    pub(crate) fn implied(&self) -> impl Iterator<Item = (Implied, &'static KeyInfo)> {
        self.implied.iter().filter_map(|&implied| Some((implied, self.key(implied.key)?)))
    }

    pub(crate) fn synonyms(&self) -> &'static [Synonyms] {
        self.synonyms
    }

    pub(crate) fn outranked(&self) -> Option<&Outranked> {
        self.outranked.as_ref()
    }

    /// The key with a name such as `size` or `voices.gain`.
    pub(crate) fn key(&self, name: &str) -> Option<&'static KeyInfo> {
        keys::find(self.known_keys(), name)
    }

    pub(crate) fn known_keys(&self) -> &'static [KeyInfo] {
        static KNOWN: [OnceLock<Vec<KeyInfo>>; KINDS.len()] =
            [const { OnceLock::new() }; KINDS.len()];
        let at = KINDS.iter().position(|kind| kind.name == self.name).unwrap_or(0);
        KNOWN[at].get_or_init(|| self.list_keys())
    }

    fn list_keys(&self) -> Vec<KeyInfo> {
        let mut keys = (self.describe)().and::<EveryAsset>().keys;
        for (shared, own) in self.inherited() {
            keys.iter_mut()
                .filter(|key| key.name() == own)
                .for_each(|key| key.inherits = Some(shared));
        }
        keys
    }

    pub(crate) fn family(&self) -> Family {
        self.medium.family
    }

    pub(crate) fn is_atlas(&self) -> bool {
        self.family() == Family::Atlas
    }

    pub(crate) fn folder(&self) -> &'static str {
        match self.family() {
            Family::Sound => "audio",
            Family::Picture | Family::Atlas => "textures",
            Family::Data => "data",
        }
    }

    pub(crate) fn extensions(&self) -> &'static [&'static str] {
        self.medium.extensions
    }

    pub(crate) fn read(&self, keys: &mut Keys<'_>, context: &Context<'_>) -> Box<dyn Maker> {
        (self.read)(keys, context)
    }

    /// Adds the entries of `[theme]` and `[output]` that an asset takes and has not set itself.
    pub(crate) fn inherit(&self, own_entries: &mut Vec<Entry>, inheritable: &[Entry]) {
        let is_exact = |entry: &Entry| self.key(&entry.key).is_some_and(|k| k.is(Flag::ExactColor));
        let has_exact_colors = own_entries.iter().any(is_exact);
        for key in self.known_keys() {
            if let Some(shared) = key.inherits()
                && own_entries.iter().all(|entry| entry.key != key.name())
                && !(shared == picture::THEME_PALETTE && has_exact_colors)
                && let Some(entry) = inheritable.iter().find(|entry| entry.key == shared)
            {
                own_entries.push(Entry { key: key.name().to_owned(), ..entry.clone() });
            }
        }
    }

    /// Each shared key, and the asset's own key that it stands in for: `theme.key` for `key`, and
    /// `theme.language as style` for `style`.
    fn inherited(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.inherits.iter().chain(self.medium.inherits).map(|&shared| {
            let own = shared.rsplit('.').next().unwrap_or(shared);
            shared.split_once(" as ").unwrap_or((shared, own))
        })
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kind({})", self.name)
    }
}
