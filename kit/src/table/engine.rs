//! The value of `engine` in `[output]`.

use seedkiln_core::words;
use serde::Serialize;

words! {
    /// A game engine that a bake can write files for.
    pub enum Engine: "an engine" {
        /// Godot 4: sprite frames, scenes, tile sets, a theme and audio streams.
        Godot = "godot",
        /// Aseprite files, which Unity's 2D projects import as sprites and clips.
        Unity = "unity" | "aseprite",
        /// A pack that loads the whole kit in one call, and a module of its names.
        Phaser = "phaser",
        /// LÖVE: the kit as a Lua table, with a loader.
        Love = "love" | "löve" | "love2d",
    }
}

/// One engine or a list, held in a fixed order and without repeats.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize)]
pub struct Engines(pub(crate) Vec<Engine>);

seedkiln_core::hashed_setting!(Engines);
seedkiln_core::read_from! {
    Engines, "an engine's name in quotes, or a list of them",
    text: |text| text.parse().map(|engine| Engines(vec![engine])),
    list: |given: Vec<Engine>| {
        Ok(Engines(Engine::ALL.iter().copied().filter(|engine| given.contains(engine)).collect()))
    },
}
seedkiln_core::schema!(Engines, |generator| {
    "title": "godot, unity, phaser, love, or a list of them",
    "anyOf": [generator.subschema_for::<Engine>(), generator.subschema_for::<Vec<Engine>>()],
});
