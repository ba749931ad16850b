//! The ready-made types. Each is a few layers, whose numbers the seed draws from chosen ranges.

mod arcade;
mod foley;
mod tonal;

use seedkiln_core::{Random, Seed, words};

use crate::{Key, Layer, Sweep, Timbre, theory};

words! {
    /// What an [`Sfx`](crate::Sfx) is the sound of.
    pub enum SfxType: "a type of sound effect" {
        /// A falling zap.
        Laser = "laser",
        /// A crack, a boom and debris, darkening as they die.
        Explosion = "explosion",
        /// A blunt impact.
        Hit = "hit",
        /// Two bright notes, stepping up.
        Coin = "coin",
        /// A quick, rising run of notes.
        Powerup = "powerup",
        /// A springy upward sweep.
        Jump = "jump",
        /// One short note, for menus and text.
        Blip = "blip",
        /// A button's tick.
        Click = "click",
        /// Two urgent notes, repeated.
        Alarm = "alarm",
        /// A long rise that ends in a rush.
        Warp = "warp",
        /// An energy field being struck.
        Shield = "shield",
        /// A bowstring let go.
        Bow = "bow",
        /// An arrow flying in and striking wood.
        Arrow = "arrow",
        /// A swing and a clash of steel.
        Sword = "sword",
        /// A heel and a toe on firm ground.
        Footstep = "footstep",
        /// One hoof on hard ground.
        Hoof = "hoof",
        /// A plunge, with spray and bubbles.
        Splash = "splash",
        /// A swell and a shimmer of chimes.
        Spell = "spell",
        /// A card slid off a deck.
        CardDraw = "card-draw",
        /// A riffle of cards.
        CardShuffle = "card-shuffle",
        /// A card put down on a table.
        CardPlace = "card-place",
        /// A short, rising fanfare.
        Win = "win",
        /// A short, sinking phrase.
        Lose = "lose",
    }
}

/// How a type is made, its loudness in LUFS, and whether its notes follow the key.
type Preset = (fn(&mut Dice) -> Vec<Layer>, f64, bool);

impl SfxType {
    fn preset(self) -> Preset {
        match self {
            Self::Laser => (arcade::laser, -21.0, false),
            Self::Explosion => (arcade::explosion, -19.0, false),
            Self::Hit => (arcade::hit, -22.0, false),
            Self::Jump => (arcade::jump, -23.0, false),
            Self::Warp => (arcade::warp, -19.0, false),
            Self::Shield => (arcade::shield, -22.0, false),
            Self::Coin => (tonal::coin, -21.0, true),
            Self::Powerup => (tonal::powerup, -19.0, true),
            Self::Blip => (tonal::blip, -27.0, true),
            Self::Alarm => (tonal::alarm, -18.0, true),
            Self::Spell => (tonal::spell, -20.0, true),
            Self::Win => (tonal::win, -17.0, true),
            Self::Lose => (tonal::lose, -19.0, true),
            Self::Click => (foley::click, -34.0, false),
            Self::Bow => (foley::bow, -24.0, false),
            Self::Arrow => (foley::arrow, -24.0, false),
            Self::Sword => (foley::sword, -22.0, false),
            Self::Footstep => (foley::footstep, -30.0, false),
            Self::Hoof => (foley::hoof, -28.0, false),
            Self::Splash => (foley::splash, -22.0, false),
            Self::CardDraw => (foley::card_draw, -28.0, false),
            Self::CardShuffle => (foley::card_shuffle, -26.0, false),
            Self::CardPlace => (foley::card_place, -30.0, false),
        }
    }

    pub(crate) fn layers(self, key: Option<Key>, seed: Seed) -> Vec<Layer> {
        let key = key.unwrap_or_else(|| Key::random(&mut seed.child("key").random()));
        self.preset().0(&mut Dice { random: seed.random(), key })
    }

    pub(super) fn lufs(self) -> f64 {
        self.preset().1
    }

    pub(super) fn is_tonal(self) -> bool {
        self.preset().2
    }
}

/// The choices that the seed makes.
struct Dice {
    random: Random,
    key: Key,
}

impl Dice {
    /// A positive number, with each doubling as likely as the next.
    fn roll(&mut self, low: f64, high: f64) -> f64 {
        low * libm::pow(high / low, self.random.unit())
    }

    fn count(&mut self, low: u32, high: u32) -> u32 {
        self.random.whole(low.into()..=high.into()) as u32
    }

    fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.count(0, N as u32 - 1) as usize]
    }

    /// The frequency of the first tonic from this pitch up.
    fn tonic_hz(&self, lowest_pitch: i32) -> f64 {
        theory::hz((lowest_pitch + (self.key.tonic() - lowest_pitch).rem_euclid(12)).into())
    }

    /// The note of the key nearest to so many semitones above the tonic; the lower, of two.
    fn in_key(&self, semitones: i32) -> f64 {
        let is_in_key = |note: &i32| self.key.steps().contains(&note.rem_euclid(12));
        [0, -1, 1, -2, 2]
            .map(|shift| semitones + shift)
            .into_iter()
            .find(is_in_key)
            .unwrap_or(0)
            .into()
    }
}

/// Noise between two edges.
fn noise(low: impl Into<Sweep>, high: impl Into<Sweep>, decay: f64) -> Layer {
    Layer::new(Timbre::Noise).highpass(low).lowpass(high).decay(decay)
}

fn tone(timbre: Timbre, hz: impl Into<Sweep>, decay: f64) -> Layer {
    Layer::new(timbre).hz(hz).decay(decay)
}

/// The weight of an impact: a low sine that drops as it dies.
fn thump(hz: f64, decay: f64) -> Layer {
    tone(Timbre::Sine, [2.4 * hz, hz], decay).curve(5.0)
}

/// Air rushing past: a band of noise that swells for `rise` seconds and follows these centres.
fn whoosh<const N: usize>(centres: [f64; N], rise: f64, decay: f64) -> Layer {
    noise(centres.map(|hz| 0.55 * hz), centres.map(|hz| 1.5 * hz), decay)
        .attack(rise)
        .resonance(0.2)
}
