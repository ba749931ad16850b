//! The page's files. `wasm/build` copies the same ones from their folders.

macro_rules! files {
    ($($folder:literal as $address:literal: $($name:literal)*;)*) => {
        &[$($((concat!($address, $name), include_str!(concat!($folder, $name))),)*)*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "" as "": "backend.js" "channel.js";
    "../../gallery/" as "gallery/": "common.js";
};

/// The text of a file that the page loads, by its address from the page's own.
pub fn page_file(address: &str) -> Option<&'static str> {
    FILES.iter().find(|file| file.0 == address).map(|file| file.1)
}
