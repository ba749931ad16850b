//! The types of prop, and the forms that some of them take.

use seedkiln_core::words;

words! {
    /// What a [`Prop`](super::Prop) is.
    pub enum PropType: "a type of prop" {
        /// A broadleaf tree: an oak, a poplar, an acacia or a birch.
        Tree = "tree",
        /// A conifer with tiers of drooping boughs.
        Pine = "pine",
        /// A shrub, at times with berries or blossom.
        Bush = "bush",
        /// A boulder with smaller stones, often mossy.
        Rock = "rock",
        /// A tuft of grass.
        Tuft = "tuft",
        /// Daisies, poppies, tulips or lupins.
        Flower = "flower",
        /// A yurt, a pavilion or a ridge tent, with a pennant.
        Tent = "tent",
        /// A cluster of prisms.
        Crystal = "crystal",
        /// A treasure chest that opens.
        Chest = "chest",
        /// A door that fills one tile of a wall, and opens.
        Door = "door",
        /// A portcullis that fills one tile of a wall, and rises.
        Gate = "gate",
        /// A lever that is thrown from left to right.
        Lever = "lever",
        /// A button in the floor.
        Button = "button",
        /// A row of spikes that can sink into the ground.
        Spikes = "spikes",
        /// A spinning blade, with its pivot in the middle.
        Saw = "saw",
        /// A pad that throws a hero upward.
        Spring = "spring",
        /// One tile of a ladder, which stacks.
        Ladder = "ladder",
        /// One tile of steps.
        Stairs = "stairs",
        /// A burning torch.
        Torch = "torch",
        /// A fire of logs.
        Campfire = "campfire",
        /// A street lamp or a lantern.
        Lamp = "lamp",
        /// A wooden box that breaks.
        Crate = "crate",
        /// A barrel that breaks.
        Barrel = "barrel",
        /// A clay pot that breaks.
        Pot = "pot",
        /// A wooden board or arrow on a post.
        Sign = "sign",
        /// A flag on a pole, for a goal or a checkpoint.
        Flag = "flag",
        /// A swirl of magic in a stone arch.
        Portal = "portal",
        /// A stone pillar.
        Column = "column",
        /// A stone figure on a plinth.
        Statue = "statue",
        /// A headstone or a cross.
        Grave = "grave",
        /// A stone well with a roof.
        Well = "well",
        /// A table, at times laid.
        Table = "table",
        /// A wooden chair.
        Chair = "chair",
        /// A bed, with its head at the top.
        Bed = "bed",
        /// Shelves of books or jars.
        Shelf = "shelf",
        /// A smith's anvil.
        Anvil = "anvil",
        /// One toadstool or a few.
        Mushroom = "mushroom",
        /// A desert cactus.
        Cactus = "cactus",
        /// A palm tree.
        Palm = "palm",
        /// A bare, crooked tree.
        DeadTree = "dead-tree",
        /// The stump of a felled tree.
        Stump = "stump",
        /// A farm plant in four stages of growth.
        Crop = "crop",
    }
}

words! {
    /// One of the plainly different things that a [`PropType`] may be.
    pub enum PropForm: "a form of prop" {
        /// A tree with one round crown.
        Oak = "oak",
        /// A tall, narrow tree.
        Poplar = "poplar",
        /// A tree with spreading crowns.
        Acacia = "acacia",
        /// A tree with white bark.
        Birch = "birch",
        /// A flower with a ring of petals.
        Daisy = "daisy",
        /// A flower with a dark eye.
        Poppy = "poppy",
        /// A cup-shaped flower.
        Tulip = "tulip",
        /// A spike of flowers.
        Lupin = "lupin",
        /// A low, round tent.
        Yurt = "yurt",
        /// A tall, striped tent.
        Pavilion = "pavilion",
        /// A tent with two sloping sides.
        Ridge = "ridge",
        /// A door of planks.
        Wooden = "wooden",
        /// A door of metal.
        Iron = "iron",
        /// Stairs that rise into a wall.
        Up = "up",
        /// Stairs that sink into a floor.
        Down = "down",
        /// Stairs seen from the side, rising to the right.
        Side = "side",
        /// A torch in a bracket.
        Wall = "wall",
        /// A torch on a stand.
        Standing = "standing",
        /// A lamp on a tall post.
        Street = "street",
        /// A lamp that stands on the ground.
        Lantern = "lantern",
        /// A sign with writing.
        Board = "board",
        /// A sign that points right.
        Arrow = "arrow",
        /// A pointed flag.
        Pennant = "pennant",
        /// A square flag.
        Banner = "banner",
        /// A column with its capital.
        Whole = "whole",
        /// A ruined column.
        Broken = "broken",
        /// A statue with a sword.
        Knight = "knight",
        /// A statue with wings.
        Angel = "angel",
        /// A grave with a rounded stone.
        Headstone = "headstone",
        /// A grave with a cross.
        Cross = "cross",
        /// A shelf of books.
        Books = "books",
        /// A shelf of jars and bottles.
        Jars = "jars",
        /// A tall cactus with arms.
        Saguaro = "saguaro",
        /// A cactus of flat pads.
        PricklyPear = "prickly-pear",
        /// A crop of golden ears.
        Wheat = "wheat",
        /// A crop of tall stalks with cobs.
        Corn = "corn",
        /// A crop of orange roots.
        Carrot = "carrot",
        /// A crop of round, leafy heads.
        Cabbage = "cabbage",
        /// A crop of red fruit on a stake.
        Tomato = "tomato",
        /// A crop of one large gourd.
        Pumpkin = "pumpkin",
    }
}

impl PropType {
    /// The forms that it may take. Most types have none.
    pub fn forms(self) -> &'static [PropForm] {
        use PropForm::*;
        match self {
            Self::Tree => &[Oak, Poplar, Acacia, Birch],
            Self::Flower => &[Daisy, Poppy, Tulip, Lupin],
            Self::Tent => &[Yurt, Pavilion, Ridge],
            Self::Door => &[Wooden, Iron],
            Self::Stairs => &[Up, Down, Side],
            Self::Torch => &[Wall, Standing],
            Self::Lamp => &[Street, Lantern],
            Self::Sign => &[Board, Arrow],
            Self::Flag => &[Pennant, Banner],
            Self::Column => &[Whole, Broken],
            Self::Statue => &[Knight, Angel],
            Self::Grave => &[Headstone, Cross],
            Self::Shelf => &[Books, Jars],
            Self::Cactus => &[Saguaro, PricklyPear],
            Self::Crop => &[Wheat, Corn, Carrot, Cabbage, Tomato, Pumpkin],
            _ => &[],
        }
    }
}
