use seedkiln_core::words;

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
    }
}

words! {
    /// What a piece of [`Music`](crate::Music) is played on.
    pub enum MusicStyle: "a style" {
        /// Keys, bells and pads over a beating drone.
        Ambient = "ambient",
        /// Pulse waves and crushed drums.
        Chiptune = "chiptune",
        /// A synthesizer lead, a pulsing bass and a steady beat.
        Synthwave = "synthwave",
        /// Flute, plucked strings and a frame drum.
        Folk = "folk",
    }
}

impl MusicStyle {
    pub(super) fn is_acoustic(self) -> bool {
        matches!(self, Self::Folk | Self::Ambient)
    }
}

/// What a mood means where nothing else is said.
pub(super) struct Character {
    pub(super) style: MusicStyle,
    pub(super) modes: &'static [&'static str],
    pub(super) tempo: [f64; 2],
    pub(super) energy: f64,
    /// How much likelier a major chord is than a minor one.
    pub(super) sunniness: f64,
}

impl Mood {
    pub(super) fn character(self) -> Character {
        use MusicStyle::{Ambient, Chiptune, Folk, Synthwave};
        let of = |style, modes, tempo, energy, sunniness| Character {
            style,
            modes,
            tempo,
            energy,
            sunniness,
        };
        match self {
            Self::Calm => of(Ambient, &["major", "lydian", "mixolydian"], [64.0, 78.0], 0.15, 1.5),
            Self::Mysterious => {
                of(Ambient, &["dorian", "phrygian", "minor"], [62.0, 80.0], 0.25, 0.8)
            }
            Self::Tense => of(Synthwave, &["phrygian", "harmonic minor"], [96.0, 114.0], 0.55, 0.5),
            Self::Combat => {
                of(Synthwave, &["minor", "phrygian", "harmonic minor"], [136.0, 160.0], 0.95, 0.9)
            }
            Self::Heroic => of(Folk, &["major", "mixolydian"], [104.0, 124.0], 0.7, 3.0),
            Self::Playful => {
                of(Chiptune, &["major", "mixolydian", "lydian"], [118.0, 142.0], 0.75, 2.0)
            }
            Self::Sad => of(Folk, &["minor"], [60.0, 76.0], 0.2, 0.5),
        }
    }
}
