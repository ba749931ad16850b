//! A texture with what an engine needs to know about it: frames, animations and other facts.

mod grid;

use std::ops::{Deref, Range};

pub(crate) use self::grid::{Grid, frame_milliseconds};
use crate::Texture;

/// A picture that holds one or more frames. It dereferences to its whole [`Texture`].
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub(crate) texture: Texture,
    pub(crate) frames: Vec<Frame>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) facts: Vec<(&'static str, Fact)>,
    pub(crate) parts: Vec<(String, Texture)>,
    /// Its tags already carry their assets' names.
    pub(crate) is_atlas: bool,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its left edge.
    pub x: u32,
    /// Its top edge.
    pub y: u32,
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
}

impl Area {
    pub(crate) fn enlarged(self, times: u32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x * times, y: y * times, width: width * times, height: height * times }
    }
}

/// One picture on a [`Sheet`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Where it lies on the sheet.
    pub area: Area,
    /// Its width and height before any clear border was trimmed.
    pub full_size: [u32; 2],
    /// Where the top left of `area` lies in that full picture.
    pub offset: [u32; 2],
    /// The point to place and turn it by, from 0 to 1 across and down the full picture.
    pub pivot: [f64; 2],
    /// How long it shows, in milliseconds.
    pub milliseconds: u32,
    /// For a nine-slice, the middle that stretches.
    pub stretch: Option<Area>,
}

/// A named run of frames, such as an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// Such as `spin`. In JSON it follows the asset's name, as in `home/spin`.
    pub name: String,
    /// Which frames, counted from 0.
    pub frames: Range<usize>,
    /// Whether it stops on its last frame, as an explosion does. Otherwise it loops.
    pub plays_once: bool,
}

/// Something that a generator knows about its picture. Lengths are in the sheet's pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fact {
    /// A number.
    Number(f64),
    /// Text.
    Text(String),
    /// A rectangle within a frame.
    Area(Area),
    /// The name of one of the sheet's [parts](Sheet::part). In JSON it is that file's name.
    Part(String),
    /// A list.
    List(Vec<Fact>),
    /// Facts with names.
    Table(Vec<(String, Fact)>),
}

impl Fact {
    /// The number, if it is one.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The items of a list; none for anything else.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The entry of a table that has this name.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Table(entries) = self else { return None };
        entries.iter().find(|(key, _)| key == name).map(|(_, fact)| fact)
    }
}

impl Sheet {
    /// Its frames, in order.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// A copy of one frame at its full size; `None` past the last.
    pub fn frame(&self, index: usize) -> Option<Texture> {
        let Frame { area, full_size: [width, height], offset, .. } = self.frames.get(index)?;
        let mut picture = Texture::clear(*width, *height);
        picture.copy_from(&self.texture, *area, *offset);
        Some(picture)
    }

    /// Its animations and other named runs of frames.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// One of the facts that the manual lists for its kind.
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(key, _)| *key == name).map(|(_, fact)| fact)
    }

    /// All its facts, with their names.
    pub fn facts(&self) -> impl ExactSizeIterator<Item = (&str, &Fact)> {
        self.facts.iter().map(|(name, fact)| (*name, fact))
    }

    /// A further picture that was asked for, such as `"normal"`. Baked, it is `NAME.normal.png`.
    pub fn part(&self, name: &str) -> Option<&Texture> {
        self.parts.iter().find(|(key, _)| key == name).map(|(_, part)| part)
    }

    /// All its further pictures, with their names.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (&str, &Texture)> {
        self.parts.iter().map(|(name, part)| (name.as_str(), part))
    }

    /// The whole picture, without copying.
    pub fn into_texture(self) -> Texture {
        self.texture
    }

    /// Names frames that loop.
    pub(crate) fn tagged(mut self, name: &str, frames: Range<usize>) -> Self {
        self.tags.push(Tag { name: name.to_owned(), frames, plays_once: false });
        self
    }

    /// Names frames that play once.
    pub(crate) fn tagged_once(mut self, name: &str, frames: Range<usize>) -> Self {
        self.tags.push(Tag { name: name.to_owned(), frames, plays_once: true });
        self
    }

    pub(crate) fn with_fact(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, fact));
        self
    }

    pub(crate) fn with_part(mut self, name: &str, part: Texture) -> Self {
        self.parts.push((name.to_owned(), part));
        self
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        let pictures = self.parts.iter().map(|(_, part)| part).chain([&self.texture]);
        pictures.map(|picture| picture.rgba().len()).sum::<usize>() + size_of_val(&self.frames[..])
    }
}

/// A sheet of one frame, with its pivot in the middle.
impl From<Texture> for Sheet {
    fn from(texture: Texture) -> Self {
        let frames = Grid::new(texture.size(), 1, 1).frames();
        Self {
            texture,
            frames,
            tags: Vec::new(),
            facts: Vec::new(),
            parts: Vec::new(),
            is_atlas: false,
        }
    }
}

impl Deref for Sheet {
    type Target = Texture;

    fn deref(&self) -> &Texture {
        &self.texture
    }
}
