//! `SpriteFrames`, for a sheet or an atlas.

use super::document::{self, Document, Properties, float, rectangle};
use crate::Area;
use crate::engines::page::{Frame, Page, Tag};
use crate::engines::{Baked, Export};

/// What Godot calls the animation of a sprite that names none.
pub(super) const UNNAMED: &str = "default";

pub(super) fn frames(path: String, baked: &Baked<'_>, pages: &[Page]) -> Export {
    let mut file = Document::new(path);
    let (mut animations, mut count) = (Vec::new(), 0);
    for page in pages {
        let sheet = texture(&mut file, &page.image, normal_map(baked, page), "sheet");
        let mut textures = vec![None; page.frames.len()];
        let all = Tag { name: UNNAMED.to_owned(), frames: 0..textures.len(), plays_once: false };
        for tag in page.tags.iter().chain(page.tags.is_empty().then_some(&all)) {
            let frames = tag.frames.clone().map(|at| {
                let (frame, id) = (&page.frames[at], format!("frame_{}", count + at));
                let texture =
                    textures[at].get_or_insert_with(|| cut(&mut file, &sheet, frame, &id));
                (frame.milliseconds, texture.clone())
            });
            let name = animation_name(baked, tag);
            animations.push((name.to_owned(), animation(name, tag, frames.collect())));
        }
        count += textures.len();
    }
    animations.sort();
    let animations = Vec::from_iter(animations.into_iter().map(|(_, text)| text)).join(", ");
    file.into_resource(
        "SpriteFrames",
        Properties::new().with("animations", format!("[{animations}]")),
    )
}

/// A character's faces, if it has them.
pub(super) fn portrait(baked: &Baked<'_>) -> std::io::Result<Option<Export>> {
    let json = baked.beside("portrait.json");
    if baked.paths("data").all(|path| path != json) {
        return Ok(None);
    }
    let page = Page::parse(&baked.beside("portrait.png"), &json, &baked.read(&json)?)?;
    Ok(Some(frames(baked.beside("portrait.tres"), baked, &[page])))
}

/// Godot's names are not global, so only an atlas's keep that of their asset.
pub(super) fn animation_name<'a>(baked: &Baked<'_>, tag: &'a Tag) -> &'a str {
    let own = tag.name.split_once('/').filter(|_| baked.kind != "atlas");
    own.map_or(&tag.name, |(_, name)| name)
}

pub(super) fn normal_map<'a>(baked: &Baked<'a>, page: &Page) -> Option<&'a str> {
    let wanted = format!("{}normal.png", page.image.strip_suffix("png")?);
    baked.paths("part").find(|path| *path == wanted)
}

/// A picture, which Godot's lights shade if it has a normal map.
pub(super) fn texture(file: &mut Document, image: &str, normal: Option<&str>, id: &str) -> String {
    let image = file.external("Texture2D", image);
    let Some(normal) = normal else { return image };
    let lines = Properties::new()
        .with("diffuse_texture", image)
        .with("normal_texture", file.external("Texture2D", normal));
    file.sub_resource("CanvasTexture", id, lines)
}

fn cut(file: &mut Document, sheet: &str, frame: &Frame, id: &str) -> String {
    let Frame { area, offset: [x, y], full_size: [width, height], .. } = *frame;
    let [width, height] = [width.saturating_sub(area.width), height.saturating_sub(area.height)];
    let trimmed = Area { x, y, width, height };
    let lines = Properties::new()
        .with("atlas", sheet)
        .with("region", rectangle(area))
        .with_some("margin", (trimmed != Area::default()).then(|| rectangle(trimmed)));
    file.sub_resource("AtlasTexture", id, lines)
}

/// A frame lasts `duration / speed` seconds. The shortest gets a duration of 1, so that the editor
/// shows the true frames per second.
fn animation(name: &str, tag: &Tag, frames: Vec<(u32, String)>) -> String {
    let shortest = f64::from(frames.iter().map(|frame| frame.0).min().unwrap_or(1).max(1));
    let frames = frames.iter().map(|(milliseconds, texture)| {
        let duration = float(f64::from(*milliseconds) / shortest);
        format!("{{\n\"duration\": {duration},\n\"texture\": {texture}\n}}")
    });
    format!(
        "{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {},\n\"speed\": {}\n}}",
        Vec::from_iter(frames).join(", "),
        !tag.plays_once,
        document::name(name),
        float(1000.0 / shortest),
    )
}
