//! What the seed decides: build, coat, markings and clothes.

use seedkiln_core::Seed;

use super::skeleton::Build;
use super::{Creature, CreatureType};
use crate::color::oklch::{Oklch, oklch};
use crate::color::paint::Paint;
use crate::color::role::Role;
use crate::draw::dice::Dice;

const SOOT: Oklch = oklch(0.29, 0.02, 30.0);
const WHITE: Oklch = oklch(0.93, 0.015, 85.0);

#[derive(Clone, Copy)]
struct Coat {
    body: Oklch,
    /// Mane and tail.
    hair: Oklch,
    /// The lower legs, where they differ.
    points: Option<Oklch>,
}

const BAY: Coat = Coat { body: oklch(0.51, 0.11, 47.0), hair: SOOT, points: Some(SOOT) };
const CHESTNUT: Coat =
    Coat { body: oklch(0.58, 0.13, 50.0), hair: oklch(0.41, 0.1, 38.0), points: None };
const FLAXEN: Coat =
    Coat { body: oklch(0.5, 0.1, 45.0), hair: oklch(0.83, 0.07, 82.0), points: None };
const BLACK: Coat =
    Coat { body: oklch(0.36, 0.02, 280.0), hair: oklch(0.25, 0.02, 285.0), points: None };
const GREY: Coat = Coat {
    body: oklch(0.8, 0.012, 260.0),
    hair: oklch(0.5, 0.015, 270.0),
    points: Some(oklch(0.56, 0.015, 270.0)),
};
const DUN: Coat =
    Coat { body: oklch(0.73, 0.085, 76.0), hair: SOOT, points: Some(oklch(0.34, 0.03, 50.0)) };
const PALOMINO: Coat =
    Coat { body: oklch(0.75, 0.12, 74.0), hair: oklch(0.94, 0.035, 92.0), points: None };
const HORSES: [Coat; 8] = [BAY, BAY, CHESTNUT, FLAXEN, BLACK, GREY, DUN, PALOMINO];

const WOLVES: [Oklch; 6] = [
    oklch(0.62, 0.018, 260.0),
    oklch(0.56, 0.022, 255.0),
    oklch(0.63, 0.035, 70.0),
    oklch(0.58, 0.06, 60.0),
    oklch(0.41, 0.018, 280.0),
    oklch(0.85, 0.014, 240.0),
];
const DEER: [Oklch; 3] =
    [oklch(0.58, 0.11, 52.0), oklch(0.66, 0.105, 64.0), oklch(0.55, 0.065, 62.0)];
const ARMOURS: [Oklch; 3] =
    [oklch(0.62, 0.02, 255.0), oklch(0.5, 0.02, 260.0), oklch(0.55, 0.075, 62.0)];
const CLOTHS: [Oklch; 6] = [
    oklch(0.53, 0.17, 27.0),
    oklch(0.52, 0.13, 255.0),
    oklch(0.56, 0.1, 200.0),
    oklch(0.54, 0.11, 150.0),
    oklch(0.47, 0.14, 355.0),
    oklch(0.49, 0.13, 295.0),
];
const SKINS: [Oklch; 3] =
    [oklch(0.79, 0.075, 62.0), oklch(0.73, 0.09, 58.0), oklch(0.62, 0.085, 52.0)];

pub(super) struct Looks {
    pub(super) build: Build,
    pub(super) coat: Paint,
    pub(super) hair: Oklch,
    pub(super) points: Option<Oklch>,
    pub(super) pale: Oklch,
    pub(super) cloth: Oklch,
    pub(super) skin: Oklch,
    /// Length of mane, ruff or antlers, from 0 to 1.
    pub(super) mane: f32,
    /// Length of tail, from 0 to 1.
    pub(super) tail: f32,
    /// Which feet are white.
    pub(super) socks: [bool; 4],
    pub(super) has_blaze: bool,
    /// A pinto horse or a fallow deer.
    pub(super) is_patched: bool,
    /// For choices of detail, which must fall the same way in every frame.
    pub(super) details: Seed,
}

impl Looks {
    pub(super) fn new(creature: &Creature, asked: Option<Paint>, seed: Seed) -> Self {
        let mut dice = Dice::new(seed.child("build"));
        let weight = dice.between(-1.0, 1.0);
        let build = Build {
            length: dice.between(0.96, 1.04),
            depth: 1.02 + 0.07 * weight,
            bone: 1.08 + 0.12 * weight,
            neck: dice.between(0.95, 1.03) - 0.04 * weight,
            head: dice.between(0.97, 1.05),
        };
        let [mane, tail] = [(); 2].map(|()| dice.between(0.0, 1.0));

        let mut dice = Dice::new(seed.child("coat"));
        let Coat { body: usual, hair, points } = dice.pick(HORSES);
        let usual = match creature.kind {
            CreatureType::Horse => usual,
            CreatureType::Wolf => dice.pick(WOLVES),
            CreatureType::Deer => dice.pick(DEER),
            CreatureType::Soldier => dice.pick(ARMOURS),
        };
        let is_patched = dice.chance(0.25) && usual.l < 0.7;
        let drawn = usual.with_lightness(usual.l + dice.between(-0.03, 0.03));
        let drawn = drawn.turned(dice.between(-5.0, 5.0));
        let role = if creature.kind == CreatureType::Soldier { Role::Metal } else { Role::Hair };
        let paint = asked.unwrap_or(Paint::new(role, drawn));
        let coat = paint.color;
        let (hair, points, pale) = match creature.kind {
            CreatureType::Horse => (hair, points.filter(|_| !is_patched), WHITE),
            CreatureType::Wolf => {
                (coat.shade(-1.1), None, coat.mix(WHITE, coat.l.clamp(0.3, 0.8) * 1.1))
            }
            CreatureType::Deer => (coat.shade(-1.0), None, coat.mix(WHITE, 0.8)),
            CreatureType::Soldier => (SOOT, None, WHITE),
        };
        let socks = [(); 4].map(|()| dice.chance(0.25) || is_patched);
        let has_blaze = dice.chance(0.45);

        let mut dice = Dice::new(seed.child("clothes"));
        let cloth = creature.cloth_color.map_or(dice.pick(CLOTHS), Oklch::from);
        let (skin, details) = (dice.pick(SKINS), seed.child("details"));
        Self {
            build,
            coat: paint,
            hair,
            points,
            pale,
            cloth,
            skin,
            mane,
            tail,
            socks,
            has_blaze,
            is_patched,
            details,
        }
    }
}
