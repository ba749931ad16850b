//! The page's files. `wasm/build` copies the same ones from their folders.

macro_rules! files {
    ($($folder:literal as $address:literal: $($name:literal)*;)*) => {
        &[$($((concat!($address, $name), include_str!(concat!($folder, $name))),)*)*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "" as "":
        "add.js" "backend.js" "candidates.js" "channel.js" "controls.js" "deck.js" "form.js"
        "hosted.js" "icon.svg" "imports.js" "index.html" "inspector.js" "keys.css" "kit.js"
        "layout.css" "link.js" "listen.js" "main.js" "merge.js" "native.js" "palettes.js"
        "places.js" "remembered.js" "renders.js" "roll.js" "saving.js" "scenery.js" "start.js"
        "state.js" "text.js" "tiles.js" "views.css" "walk.js" "welcome.js" "worlds.js";
    "../../gallery/" as "gallery/":
        "base.css" "common.js" "levels.js" "lists.js" "pictures.js" "scenes.js" "sounds.js"
        "stages.js" "viewers.css";
};

/// The text of a file that the page loads, by its address from the page's own.
pub fn page_file(address: &str) -> Option<&'static str> {
    FILES.iter().find(|file| file.0 == address).map(|file| file.1)
}
