//! The sheet of a picture that comes in scrolling layers.

use crate::{Fact, Sheet, Texture};

/// `layers` run from far to near, each with the share of the camera's motion that it follows.
pub(super) fn sheet(whole: Texture, layers: Vec<(Texture, f64)>, upscale: u32) -> Sheet {
    let mut sheet = Sheet::from(whole.enlarged(upscale));
    let mut parallax = Vec::new();
    for (name, (layer, scroll)) in (1..).map(part_name).zip(layers) {
        sheet = sheet.with_part(&name, layer.enlarged(upscale));
        parallax.push(Fact::Table(vec![
            ("image".to_owned(), Fact::Part(name)),
            ("scroll".to_owned(), Fact::Number(scroll)),
        ]));
    }
    sheet.with_fact("parallax", Fact::List(parallax))
}

pub(super) fn part_name(number: u32) -> String {
    format!("layer-{number}")
}
