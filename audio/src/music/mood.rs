use seedkiln_core::words;

use super::MusicStyle;
use super::texture::Texture;

words! {
    /// How a piece of [`Music`](crate::Music) feels.
    pub enum Mood: "a mood" {
        /// Slow, sparse and major.
        Calm = "calm",
        /// Slow, and neither happy nor sad.
        Mysterious = "mysterious",
        /// A dark pulse.
        Tense = "tense",
        /// Fast, dense and minor.
        Combat = "combat",
        /// Broad and major.
        Heroic = "heroic",
        /// Quick and light.
        Playful = "playful",
        /// Slow and minor.
        Sad = "sad",
        /// Bright and bouncing.
        Happy = "happy",
        /// Warm and unhurried.
        Cozy = "cozy",
        /// On the move, with wide horizons.
        Adventure = "adventure",
        /// Floating and major.
        Dreamy = "dreamy",
        /// Clusters, scraps of tune and silence.
        Horror = "horror",
        /// The fastest and heaviest.
        Boss = "boss",
    }
}

/// What a mood means where nothing else is said.
pub(super) struct Character {
    pub(super) style: MusicStyle,
    pub(super) modes: &'static [&'static str],
    pub(super) tempo: [f64; 2],
    pub(super) energy: f64,
    pub(super) texture: Texture,
    /// How much likelier than usual its style is to swing.
    pub(super) bounce: f64,
}

impl Mood {
    pub(super) fn character(self) -> Character {
        use MusicStyle::*;
        let of = |style, modes, tempo, energy| Character {
            style,
            modes,
            tempo,
            energy,
            texture: Texture::Song,
            bounce: 1.0,
        };
        let bouncing = |character| Character { bounce: 2.0, ..character };
        let straight = |character| Character { bounce: 0.0, ..character };
        let with = |texture, character| Character { texture, ..character };
        let (bright, dark) =
            (&["major", "lydian", "mixolydian"], &["minor", "phrygian", "harmonic minor"]);
        match self {
            Self::Calm => of(Ambient, bright, [64.0, 78.0], 0.15),
            Self::Mysterious => with(
                Texture::Haze,
                of(Ambient, &["dorian", "phrygian", "minor"], [62.0, 80.0], 0.25),
            ),
            Self::Tense => {
                straight(of(Synthwave, &["phrygian", "harmonic minor"], [96.0, 114.0], 0.55))
            }
            Self::Combat => straight(of(Synthwave, dark, [136.0, 160.0], 0.95)),
            Self::Heroic => bouncing(of(Folk, &["major", "mixolydian"], [104.0, 124.0], 0.7)),
            Self::Playful => {
                bouncing(of(Chiptune, &["major", "mixolydian", "lydian"], [118.0, 142.0], 0.75))
            }
            Self::Sad => with(Texture::Lament, of(Folk, &["minor"], [60.0, 76.0], 0.2)),
            Self::Happy => bouncing(of(Folk, &["major"], [112.0, 132.0], 0.7)),
            Self::Cozy => of(Lofi, &["major"], [72.0, 88.0], 0.4),
            Self::Adventure => {
                of(Orchestral, &["major", "mixolydian", "dorian"], [108.0, 132.0], 0.68)
            }
            Self::Dreamy => straight(of(MusicBox, &["lydian", "major"], [66.0, 84.0], 0.3)),
            Self::Horror => with(
                Texture::Dread,
                straight(of(Orchestral, &["phrygian", "locrian"], [52.0, 66.0], 0.2)),
            ),
            Self::Boss => straight(of(Rock, dark, [150.0, 176.0], 1.0)),
        }
    }
}
