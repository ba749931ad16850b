//! The words that describe a character. Each names a part, or a section of `cast.txt`.

use seedkiln_core::words;

words! {
    /// A [`Character`]'s role, which guides what the seed picks.
    pub enum CharacterType: "a type of character" {
        /// An adventurer with a sword.
        Hero = "hero",
        /// In armour, often with a shield.
        Knight = "knight",
        /// In a robe, with a staff.
        Wizard = "wizard",
        /// Often hooded, with a dagger.
        Rogue = "rogue",
        /// An archer in woodland colours.
        Ranger = "ranger",
        /// Often in a horned helmet, with an axe.
        Viking = "viking",
        /// Masked, or in a headband.
        Ninja = "ninja",
        /// In a tricorn or a bandana.
        Pirate = "pirate",
        /// A king or queen, crowned and caped.
        King = "king",
        /// Often in overalls and a straw hat.
        Farmer = "farmer",
        /// Well dressed and unarmed.
        Merchant = "merchant",
        /// In everyday clothes.
        Villager = "villager",
        /// Short, in bright colours.
        Kid = "kid",
        /// In a long coat.
        Detective = "detective",
        /// In a lab coat.
        Scientist = "scientist",
        /// In a spacesuit.
        Astronaut = "astronaut",
    }
}

words! {
    /// What a [`Character`] is.
    pub enum Species: "a species" {
        /// Of any skin tone.
        Human = "human",
        /// With long, pointed ears.
        Elf = "elf",
        /// Stout, with a large nose.
        Dwarf = "dwarf",
        /// Short and green, with huge ears.
        Goblin = "goblin",
        /// Stout, with tusks.
        Orc = "orc",
        /// A skull and bones.
        Skeleton = "skeleton",
        /// Pallid, with odd eyes.
        Zombie = "zombie",
        /// Metal, with a screen for a face.
        Robot = "robot",
        /// With pointed ears and a thin tail.
        Cat = "cat",
        /// With a white muzzle and a bushy tail.
        Fox = "fox",
        /// With eyes on top of its head.
        Frog = "frog",
    }
}

words! {
    /// Guides which hair, beard, eyes and outfit the seed picks for a [`Character`].
    pub enum Gender: "a gender" {
        /// A woman or girl.
        Woman = "woman",
        /// A man or boy.
        Man = "man",
    }
}

words! {
    /// A [`Character`]'s hairstyle.
    pub enum Hair: "a hairstyle" {
        /// Bald.
        None = "none",
        /// Cropped.
        Short = "short",
        /// In spikes.
        Spiky = "spiky",
        /// With a fringe swept to one side.
        Swept = "swept",
        /// In loose curls.
        Curly = "curly",
        /// Large and round.
        Afro = "afro",
        /// A crest.
        Mohawk = "mohawk",
        /// Only at the sides and back.
        Balding = "balding",
        /// To the chin.
        Bob = "bob",
        /// Past the shoulders.
        Long = "long",
        /// Tied behind.
        Ponytail = "ponytail",
        /// Tied at both sides.
        Pigtails = "pigtails",
        /// In a knot on top.
        Bun = "bun",
        /// In two plaits.
        Braids = "braids",
    }
}

words! {
    /// A [`Character`]'s facial hair.
    pub enum Beard: "a beard" {
        /// Clean-shaven.
        None = "none",
        /// On the upper lip.
        Mustache = "mustache",
        /// Round the jaw.
        Short = "short",
        /// Down the chest.
        Long = "long",
    }
}

words! {
    /// What a [`Character`] wears over the eyes.
    pub enum Eyewear: "a kind of eyewear" {
        /// Nothing.
        None = "none",
        /// Spectacles.
        Glasses = "glasses",
        /// A patch over one eye.
        Patch = "patch",
    }
}

words! {
    /// What a [`Character`] wears on the head.
    pub enum Hat: "a hat" {
        /// Bare-headed.
        None = "none",
        /// A knight's, with a plume.
        Helmet = "helmet",
        /// A helmet with horns.
        Horned = "horned",
        /// Tall and pointed.
        Wizard = "wizard",
        /// Round the face.
        Hood = "hood",
        /// A ninja's, which shows only the eyes.
        Mask = "mask",
        /// A pirate captain's.
        Tricorn = "tricorn",
        /// A knotted scarf.
        Bandana = "bandana",
        /// Of gold.
        Crown = "crown",
        /// With a wide brim.
        Straw = "straw",
        /// A hunter's cap.
        Feathered = "feathered",
        /// With a peak.
        Cap = "cap",
        /// Of felt, with a band.
        Fedora = "fedora",
        /// Tall and dark.
        TopHat = "top-hat",
        /// With a jewel.
        Turban = "turban",
        /// With loose ends.
        Headband = "headband",
        /// Pushed up on the forehead.
        Goggles = "goggles",
        /// Round, with a window.
        SpaceHelmet = "space-helmet",
    }
}

words! {
    /// A [`Character`]'s clothes.
    pub enum Outfit: "an outfit" {
        /// With a belt.
        Tunic = "tunic",
        /// Steel plate.
        Armor = "armor",
        /// To the ground.
        Robe = "robe",
        /// With a wide skirt.
        Dress = "dress",
        /// Long and open.
        Coat = "coat",
        /// Of leather, with bare arms.
        Vest = "vest",
        /// Over a shirt.
        Overalls = "overalls",
        /// A crossed jacket with a sash.
        Wrap = "wrap",
        /// Long and white.
        LabCoat = "lab-coat",
        /// White, with a panel on the chest.
        Spacesuit = "spacesuit",
    }
}

words! {
    /// A [`Character`]'s build.
    pub enum Physique: "a build" {
        /// As tall as `size`.
        Average = "average",
        /// Wider.
        Stout = "stout",
        /// With longer legs.
        Tall = "tall",
        /// With a shorter body.
        Short = "short",
    }
}

words! {
    /// What a [`Character`] holds, which decides the attack.
    pub enum Weapon: "a weapon or tool" {
        /// Punches.
        None = "none",
        /// Slashes.
        Sword = "sword",
        /// Stabs.
        Dagger = "dagger",
        /// Chops.
        Axe = "axe",
        /// Smashes.
        Hammer = "hammer",
        /// Thrusts.
        Spear = "spear",
        /// Draws and shoots.
        Bow = "bow",
        /// Casts a spell.
        Staff = "staff",
        /// Fires.
        Gun = "gun",
        /// Digs.
        Hoe = "hoe",
        /// Casts a fishing line.
        Rod = "rod",
    }
}

words! {
    /// One of a [`Character`]'s animations.
    pub enum CharacterAction: "an action" {
        /// Stands and breathes.
        Idle = "idle",
        /// Walks.
        Walk = "walk",
        /// Runs. Side view only.
        Run = "run",
        /// Crouches and springs, once. Side view only.
        Jump = "jump",
        /// Drops through the air. Side view only.
        Fall = "fall",
        /// Winds up, strikes and recovers, once.
        Attack = "attack",
        /// Flashes and recoils, once.
        Hurt = "hurt",
        /// Falls and lies still, once.
        Die = "die",
        /// Climbs a ladder, seen from behind. Side view only.
        Climb = "climb",
        /// Tumbles, once.
        Roll = "roll",
        /// Jumps for joy. Side view only.
        Cheer = "cheer",
    }
}
