//! The ready-made types. Each is a few layers, whose numbers the seed draws from chosen ranges.

mod actions;
mod arcade;
mod beasts;
mod bodies;
mod cues;
mod foley;
mod surfaces;
mod things;
mod threats;
mod tonal;

use seedkiln_core::{Random, Seed, words};

pub use self::surfaces::SfxMaterial;
use crate::{Key, Layer, Sweep, Timbre, theory};

words! {
    /// What an [`Sfx`](crate::Sfx) is the sound of.
    pub enum SfxType: "a type of sound effect" {
        /// A falling zap.
        Laser = "laser" | "shoot",
        /// A crack, a boom and debris, darkening as they die.
        Explosion = "explosion" | "explode" | "boom",
        /// A blunt impact.
        Hit = "hit" | "impact",
        /// Two bright notes, stepping up.
        Coin = "coin",
        /// A quick, rising run of notes.
        Powerup = "powerup" | "upgrade",
        /// A springy upward sweep.
        Jump = "jump",
        /// One short note, for menus and text.
        Blip = "blip" | "beep" | "select",
        /// A button's tick.
        Click = "click" | "button",
        /// High, urgent beeps.
        Alarm = "alarm" | "siren",
        /// A long rise that ends in a rush.
        Warp = "warp" | "teleport" | "portal",
        /// An energy field being struck.
        Shield = "shield",
        /// A bowstring let go.
        Bow = "bow",
        /// An arrow flying in and striking wood.
        Arrow = "arrow",
        /// A swing and a clash of steel.
        Sword = "sword" | "clash",
        /// A heel and a toe on firm ground.
        Footstep = "footstep" | "step" | "walk",
        /// One hoof on hard ground.
        Hoof = "hoof",
        /// A plunge, with spray and bubbles.
        Splash = "splash",
        /// A swell and a shimmer of chimes.
        Spell = "spell" | "magic" | "cast",
        /// A card slid off a deck.
        CardDraw = "card-draw",
        /// A riffle of cards.
        CardShuffle = "card-shuffle",
        /// A card put down on a table.
        CardPlace = "card-place",
        /// A short, rising fanfare.
        Win = "win" | "victory",
        /// A short, sinking phrase.
        Lose = "lose" | "defeat" | "game-over",
        /// A jolt and a falling cry.
        Hurt = "hurt" | "damage" | "pain",
        /// A long fall that ends in a thud.
        Die = "die" | "death",
        /// Two feet coming down.
        Land = "land" | "landing",
        /// A sudden burst of speed.
        Dash = "dash" | "dodge",
        /// A weapon cutting the air.
        Swing = "swing" | "attack" | "slash",
        /// A fist on a body.
        Punch = "punch" | "kick",
        /// A crack, a blast and its echo.
        Gunshot = "gunshot" | "gun" | "shot",
        /// A gun's parts snapping home.
        Reload = "reload",
        /// A spring's boing.
        Bounce = "bounce" | "boing" | "spring",
        /// A smash, and falling pieces.
        Break = "break" | "smash" | "shatter",
        /// A few quick notes for a small find.
        Pickup = "pickup" | "collect" | "item",
        /// Soft, rising chimes.
        Heal = "heal" | "health",
        /// A run that ends on a bright chord.
        LevelUp = "level-up",
        /// A reassuring chime.
        Checkpoint = "checkpoint" | "save",
        /// A latch, a hinge and a slam.
        Door = "door",
        /// A dry hinge or floorboard.
        Creak = "creak",
        /// A clasp, a lid and a gleam.
        Chest = "chest",
        /// A key turning, and a bolt.
        Lock = "lock" | "unlock",
        /// A ratchet and a clunk.
        Lever = "lever" | "switch",
        /// An axe in wood.
        Chop = "chop",
        /// A spade in earth.
        Dig = "dig",
        /// A few crunching bites.
        Eat = "eat" | "bite",
        /// A few gulps.
        Drink = "drink" | "gulp",
        /// A cork or a bubble bursting.
        Pop = "pop",
        /// Bubbles rising.
        Bubble = "bubble",
        /// Pieces of a puzzle clearing.
        Match = "match",
        /// A fast climb of notes.
        Combo = "combo",
        /// Two or three notes going up.
        Confirm = "confirm" | "ok" | "accept",
        /// Two or three notes going down.
        Cancel = "cancel" | "back",
        /// A low, sour buzz.
        Error = "error" | "wrong" | "denied",
        /// The faintest note, for a pointer on a button.
        Hover = "hover",
        /// A page turned.
        Page = "page",
        /// One key of a typewriter.
        Typewriter = "typewriter",
        /// One tick of a clock.
        Tick = "tick" | "clock",
        /// A struck bell.
        Bell = "bell",
        /// Something large flying past.
        Whoosh = "whoosh",
        /// An electric arc.
        Zap = "zap" | "shock",
        /// A crack and a long, rolling rumble.
        Thunder = "thunder",
        /// The two thuds of one beat.
        Heartbeat = "heartbeat",
        /// A sudden shriek over a boom.
        Scare = "scare" | "jumpscare",
        /// A beast's low warning.
        Growl = "growl",
        /// A great beast's open-mouthed call.
        Roar = "roar",
        /// A mouse or a bat.
        Squeak = "squeak",
    }
}

struct Preset {
    layers: fn(&mut Dice) -> Vec<Layer>,
    lufs: f64,
    /// Its notes follow the key.
    is_tonal: bool,
}

impl SfxType {
    fn preset(self) -> Preset {
        let untuned = |layers, lufs| Preset { layers, lufs, is_tonal: false };
        let tuned = |layers, lufs| Preset { layers, lufs, is_tonal: true };
        match self {
            Self::Laser => untuned(arcade::laser, -21.0),
            Self::Explosion => untuned(arcade::explosion, -19.0),
            Self::Hit => untuned(arcade::hit, -22.0),
            Self::Jump => untuned(arcade::jump, -23.0),
            Self::Warp => untuned(arcade::warp, -19.0),
            Self::Shield => untuned(arcade::shield, -22.0),
            Self::Coin => tuned(tonal::coin, -21.0),
            Self::Powerup => tuned(tonal::powerup, -19.0),
            Self::Blip => tuned(tonal::blip, -27.0),
            Self::Alarm => tuned(tonal::alarm, -18.0),
            Self::Spell => tuned(tonal::spell, -20.0),
            Self::Win => tuned(tonal::win, -17.0),
            Self::Lose => tuned(tonal::lose, -19.0),
            Self::Click => untuned(foley::click, -34.0),
            Self::Bow => untuned(foley::bow, -24.0),
            Self::Arrow => untuned(foley::arrow, -24.0),
            Self::Sword => untuned(foley::sword, -22.0),
            Self::Footstep => untuned(foley::footstep, -30.0),
            Self::Hoof => untuned(foley::hoof, -28.0),
            Self::Splash => untuned(foley::splash, -22.0),
            Self::CardDraw => untuned(foley::card_draw, -28.0),
            Self::CardShuffle => untuned(foley::card_shuffle, -26.0),
            Self::CardPlace => untuned(foley::card_place, -30.0),
            Self::Hurt => untuned(actions::hurt, -21.0),
            Self::Die => untuned(actions::die, -20.0),
            Self::Land => untuned(surfaces::land, -26.0),
            Self::Dash => untuned(actions::dash, -25.0),
            Self::Swing => untuned(actions::swing, -26.0),
            Self::Punch => untuned(actions::punch, -23.0),
            Self::Gunshot => untuned(actions::gunshot, -21.0),
            Self::Reload => untuned(actions::reload, -27.0),
            Self::Bounce => untuned(actions::bounce, -22.0),
            Self::Break => untuned(surfaces::breakage, -26.5),
            Self::Pickup => tuned(cues::pickup, -23.0),
            Self::Heal => tuned(cues::heal, -21.0),
            Self::LevelUp => tuned(cues::level_up, -18.0),
            Self::Checkpoint => tuned(cues::checkpoint, -20.0),
            Self::Door => untuned(things::door, -24.0),
            Self::Creak => untuned(things::creak, -25.0),
            Self::Chest => tuned(things::chest, -22.0),
            Self::Lock => untuned(things::lock, -28.0),
            Self::Lever => untuned(things::lever, -25.0),
            Self::Chop => untuned(actions::chop, -25.0),
            Self::Dig => untuned(actions::dig, -27.0),
            Self::Eat => untuned(actions::eat, -28.0),
            Self::Drink => untuned(actions::drink, -25.0),
            Self::Pop => untuned(actions::pop, -27.0),
            Self::Bubble => untuned(actions::bubble, -25.0),
            Self::Match => tuned(cues::matched, -22.0),
            Self::Combo => tuned(cues::combo, -20.0),
            Self::Confirm => tuned(cues::confirm, -24.0),
            Self::Cancel => tuned(cues::cancel, -26.0),
            Self::Error => tuned(cues::error, -24.0),
            Self::Hover => tuned(cues::hover, -32.0),
            Self::Page => untuned(things::page, -29.0),
            Self::Typewriter => untuned(things::typewriter, -31.0),
            Self::Tick => untuned(things::tick, -33.0),
            Self::Bell => tuned(things::bell, -21.0),
            Self::Whoosh => untuned(actions::rush, -24.0),
            Self::Zap => untuned(actions::zap, -23.0),
            Self::Thunder => untuned(threats::thunder, -22.0),
            Self::Heartbeat => untuned(threats::heartbeat, -26.0),
            Self::Scare => untuned(threats::scare, -18.0),
            Self::Growl => untuned(beasts::growl, -22.0),
            Self::Roar => untuned(beasts::roar, -19.0),
            Self::Squeak => untuned(beasts::squeak, -25.0),
        }
    }

    pub(crate) fn layers(
        self,
        key: Option<Key>,
        material: Option<SfxMaterial>,
        seed: Seed,
    ) -> Vec<Layer> {
        let key = key.unwrap_or_else(|| Key::random(&mut seed.child("key").random()));
        (self.preset().layers)(&mut Dice { random: seed.random(), key, material })
    }

    pub(super) fn lufs(self) -> f64 {
        self.preset().lufs
    }

    pub(super) fn is_tonal(self) -> bool {
        self.preset().is_tonal
    }

    pub(super) fn takes_material(self) -> bool {
        matches!(self, Self::Footstep | Self::Land | Self::Hit | Self::Break)
    }
}

/// The choices that the seed makes.
struct Dice {
    random: Random,
    key: Key,
    material: Option<SfxMaterial>,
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

/// Many tiny clicks that thin out over `seconds`: crumbs, splinters or spray.
fn grit(low: f64, high: f64, count: u32, seconds: f64) -> Layer {
    noise(low, high, 0.022)
        .attack(0.0004)
        .hits(count)
        .every(seconds / f64::from(count))
        .scatter(1.0)
        .last_gain(0.2)
}

/// Bubbles of many sizes about `hz`. Each one's pitch rises as it nears the surface.
fn bubbles(hz: f64, count: u32, seconds: f64) -> Layer {
    let one = tone(Timbre::Sine, [hz, 1.35 * hz], 0.008 + 26.0 / hz);
    let sizes = [0.0, 6.0, -4.0, 9.0, 2.0, -7.0, 4.0];
    one.hits(count).every(seconds / f64::from(count)).scatter(1.0).steps(sizes).last_gain(0.25)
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
