//! What icons show, and which keys apply to each.

use seedkiln_core::words;

use crate::draw::prelude::*;

words! {
    /// What an [`Icon`](super::Icon) shows.
    pub enum IconType: "a type of icon" {
        /// A sword that points up and to the right.
        Sword = "sword",
        /// A shield with a coat of arms.
        Shield = "shield",
        /// A heart.
        Heart = "heart",
        /// A blue drop, crystal or flask.
        Mana = "mana",
        /// A stamped coin.
        Coin = "coin",
        /// A star.
        Star = "star",
        /// A skull.
        Skull = "skull",
        /// An archer's arrow that points up and to the right.
        Arrow = "arrow",
        /// A short blade.
        Dagger = "dagger",
        /// A battle axe.
        Axe = "axe",
        /// A war hammer.
        Hammer = "hammer",
        /// A spiked ball on a handle.
        Mace = "mace",
        /// A spear.
        Spear = "spear",
        /// A strung bow.
        Bow = "bow",
        /// A wizard's staff with an orb.
        Staff = "staff",
        /// A wand with a star.
        Wand = "wand",
        /// A pistol.
        Gun = "gun",
        /// A knight's helmet.
        Helmet = "helmet",
        /// A breastplate.
        Armor = "armor",
        /// A boot.
        Boots = "boots",
        /// A glove with a cuff.
        Glove = "glove",
        /// A ring with a stone.
        Ring = "ring",
        /// A pendant on a chain.
        Amulet = "amulet",
        /// A crown.
        Crown = "crown",
        /// A miner's pick.
        Pickaxe = "pickaxe",
        /// A shovel.
        Shovel = "shovel",
        /// A farmer's hoe.
        Hoe = "hoe",
        /// A fishing rod.
        Rod = "rod",
        /// A watering can.
        WateringCan = "watering-can",
        /// A bucket of water.
        Bucket = "bucket",
        /// An open-ended spanner.
        Wrench = "wrench",
        /// A burning torch.
        Torch = "torch",
        /// A lit lantern.
        Lantern = "lantern",
        /// A corked flask.
        Potion = "potion",
        /// A written scroll.
        Scroll = "scroll",
        /// A closed book.
        Book = "book",
        /// A door key.
        Key = "key",
        /// A stone of one `cut`.
        Gem = "gem",
        /// A round bomb with a lit fuse.
        Bomb = "bomb",
        /// A tied sack.
        Bag = "bag",
        /// A treasure map.
        Map = "map",
        /// A treasure chest.
        Chest = "chest",
        /// A rock with nuggets in it.
        Ore = "ore",
        /// A bar of metal.
        Ingot = "ingot",
        /// A cut log.
        Log = "log",
        /// A packet of seeds.
        Seeds = "seeds",
        /// A feather.
        Feather = "feather",
        /// A bone.
        Bone = "bone",
        /// A sealed envelope.
        Letter = "letter",
        /// A first aid box.
        Medkit = "medkit",
        /// A battery.
        Battery = "battery",
        /// An apple.
        Apple = "apple",
        /// Two cherries.
        Cherries = "cherries",
        /// A banana.
        Banana = "banana",
        /// A bunch of grapes.
        Grapes = "grapes",
        /// A strawberry.
        Strawberry = "strawberry",
        /// A carrot.
        Carrot = "carrot",
        /// A spotted mushroom.
        Mushroom = "mushroom",
        /// A loaf.
        Bread = "bread",
        /// A wedge of cheese.
        Cheese = "cheese",
        /// A drumstick.
        Meat = "meat",
        /// A fish.
        Fish = "fish",
        /// A fried egg.
        Egg = "egg",
        /// A cake with a cherry.
        Cake = "cake",
        /// A foaming mug.
        Mug = "mug",
        /// A flame.
        Flame = "flame",
        /// A drop of water.
        Drop = "drop",
        /// A bolt of lightning.
        Bolt = "bolt",
        /// A snowflake.
        Snowflake = "snowflake",
        /// A leaf.
        Leaf = "leaf",
        /// The sun.
        Sun = "sun",
        /// A crescent moon.
        Moon = "moon",
        /// A clock's face.
        Clock = "clock",
        /// Menu symbol: a triangle.
        Play = "play",
        /// Menu symbol: two bars.
        Pause = "pause",
        /// Menu symbol: a cog.
        Settings = "settings",
        /// Menu symbol: a speaker with waves.
        Sound = "sound",
        /// Menu symbol: a speaker with a cross.
        Mute = "mute",
        /// Menu symbol: two notes.
        Music = "music",
        /// Menu symbol: an arrow that turns back.
        Retry = "retry",
        /// Menu symbol: a house.
        Home = "home",
        /// Menu symbol: a shut padlock.
        Lock = "lock",
        /// Menu symbol: an open padlock.
        Unlock = "unlock",
        /// Menu symbol: a tick.
        Check = "check",
        /// Menu symbol: an X.
        Cross = "cross",
        /// Menu symbol: a floppy disk.
        Save = "save",
        /// Menu symbol: a cup.
        Trophy = "trophy",
        /// Menu symbol: a plus sign.
        Plus = "plus",
        /// Menu symbol: a minus sign.
        Minus = "minus",
        /// Menu symbol: three lines.
        Menu = "menu",
        /// Menu symbol: a bin.
        Trash = "trash",
        /// Menu symbol: a magnifying glass.
        Search = "search",
        /// Menu symbol: an arrow to the left.
        Left = "left",
        /// Menu symbol: an arrow to the right.
        Right = "right",
        /// Menu symbol: an arrow upward.
        Up = "up",
        /// Menu symbol: an arrow downward.
        Down = "down",
        /// Cursor: the usual arrow.
        Cursor = "cursor",
        /// Cursor: a pointing finger.
        Hand = "hand",
        /// Cursor: a closed hand.
        Grab = "grab",
        /// Cursor: a sight.
        Crosshair = "crosshair",
        /// Cursor: an hourglass.
        Hourglass = "hourglass",
        /// Cursor: an I-beam.
        TextCursor = "text-cursor",
        /// Bubble: three dots.
        Speech = "speech",
        /// Bubble: a cloud.
        Thought = "thought",
        /// Bubble: an exclamation mark.
        Alert = "alert",
        /// Bubble: a question mark.
        Question = "question",
        /// Bubble: a heart.
        Love = "love",
        /// Bubble: a scowl.
        Anger = "anger",
        /// Bubble: a smile.
        Happy = "happy",
        /// Bubble: a frown and a tear.
        Sad = "sad",
        /// Bubble: the letter Z, twice.
        Sleep = "sleep",
        /// The key, mouse button or pad button that `label` names.
        Prompt = "prompt",
    }
}

words! {
    /// What a weapon, a tool or a piece of armour is made of, from the poorest to the finest.
    pub enum IconMaterial: "a material" {
        /// Brown.
        Wood = "wood",
        /// Grey.
        Iron = "iron",
        /// Yellow.
        Gold = "gold",
        /// Pale blue.
        Crystal = "crystal",
    }
}

words! {
    /// The shape of a gem. Each has a colour of its own.
    pub enum GemCut: "a cut" {
        /// A pale blue diamond, seen from the side.
        Brilliant = "brilliant",
        /// Orange, with eight sides.
        Round = "round",
        /// Red, with four sides.
        Square = "square",
        /// Violet, with three sides.
        Triangle = "triangle",
        /// Green, and standing on a point.
        Rhombus = "rhombus",
        /// Blue, and shaped like a tear.
        Pear = "pear",
    }
}

/// The pixel of a cursor that points.
#[derive(Clone, Copy)]
pub(super) enum HotSpot {
    Tip,
    Middle,
}

impl IconType {
    #[rustfmt::skip]
    pub(super) fn takes_material(self) -> bool {
        use IconType::*;
        matches!(
            self,
            Sword | Shield | Coin | Arrow | Dagger | Axe | Hammer | Mace | Spear | Bow | Staff | Wand
                | Gun | Helmet | Armor | Boots | Glove | Ring | Amulet | Crown | Pickaxe | Shovel
                | Hoe | Rod | WateringCan | Bucket | Wrench | Key | Chest | Ore | Ingot | Trophy
        )
    }

    pub(super) fn hot_spot(self) -> Option<HotSpot> {
        match self {
            Self::Cursor | Self::Hand => Some(HotSpot::Tip),
            Self::Grab | Self::Crosshair | Self::Hourglass | Self::TextCursor => {
                Some(HotSpot::Middle)
            }
            _ => None,
        }
    }
}

impl IconMaterial {
    pub(super) fn paint(self) -> Paint {
        match self {
            Self::Wood => WOOD.shade(0.6),
            Self::Iron => STEEL.shade(-0.3),
            Self::Gold => GOLD,
            Self::Crystal => ICE,
        }
    }
}
