//! A palette in a settings file: text, or a list of colours.

use serde::{Serialize, Serializer};

use crate::{Color, Palette};

impl Serialize for Palette {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

seedkiln_core::read_from! {
    Palette, "a palette's name in quotes, or a list of colours",
    text: |text| text.parse(),
    list: |colors: Vec<Color>| Palette::new(colors),
}
