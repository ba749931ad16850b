//! Reads the facts that cards and panels give about their boxes.

use seedkiln_textures::{Area, Color, Fact, Sheet, Texture};

pub fn area(sheet: &Sheet, name: &str) -> Area {
    let Some(Fact::Area(area)) = sheet.fact(name) else { panic!("no area `{name}`") };
    *area
}

pub fn text(fact: Option<&Fact>) -> &str {
    let Some(Fact::Text(text)) = fact else { panic!("{fact:?} is not text") };
    text
}

pub fn cut(texture: &Texture, area: Area) -> Vec<[u8; 4]> {
    let row = |y| (area.x..area.x + area.width).map(move |x| texture.pixel(x, y).unwrap());
    (area.y..area.y + area.height).flat_map(row).collect()
}

/// The WCAG ratio between a plain ground and the ink named for it.
#[track_caller]
pub fn contrast(sheet: &Sheet, name: &str, ground: &[[u8; 4]]) -> f64 {
    assert!(ground.iter().all(|pixel| *pixel == ground[0] && pixel[3] == 255), "{name} is busy");
    let ink: Color = text(sheet.fact("ink").unwrap().get(name)).parse().unwrap();
    let [ink, ground] = [ink.to_rgba(), ground[0]].map(|pixel| {
        let [r, g, b, _] =
            pixel.map(|byte| libm::pow((f64::from(byte) / 255.0 + 0.055) / 1.055, 2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    });
    ink.max(ground) / ink.min(ground)
}
