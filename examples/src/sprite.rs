use std::ops::Range;

use macroquad::prelude::*;
use seedkiln::{Area, Fact, Frame, Recipe, Sheet, Texture};

use crate::Fallible;

/// Copies a picture to the graphics card, to be drawn with hard pixels.
pub fn upload(picture: &Texture) -> Texture2D {
    let texture =
        Texture2D::from_rgba8(picture.width() as u16, picture.height() as u16, picture.rgba());
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// How a frame is drawn: `Pose { flip: true, ..Pose::at(place) }`.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Where its pivot goes, in pixels.
    pub at: Vec2,
    /// Radians clockwise about the pivot.
    pub angle: f32,
    /// Its enlargement across and down.
    pub scale: Vec2,
    /// Whether left and right swap, about the pivot.
    pub flip: bool,
    /// Multiplies its colours and alpha.
    pub tint: Color,
}

impl Pose {
    /// Upright and unchanged.
    pub fn at(at: Vec2) -> Self {
        Self { at, angle: 0.0, scale: Vec2::ONE, flip: false, tint: WHITE }
    }
}

/// A [`Sheet`] on the graphics card.
#[derive(Debug)]
pub struct Sprite {
    /// Its frames, tags, facts and parts.
    pub sheet: Sheet,
    /// All of its frames.
    pub texture: Texture2D,
}

impl Sprite {
    /// Uploads a sheet.
    pub fn new(sheet: Sheet) -> Self {
        Self { texture: upload(&sheet), sheet }
    }

    /// Makes the picture `id` of a recipe.
    pub fn load(recipe: &Recipe, id: &str) -> Fallible<Self> {
        Ok(Self::new(recipe.asset(id)?.sheet()?))
    }

    /// Makes every variant of the picture `id`.
    pub fn variants(recipe: &Recipe, id: &str) -> Fallible<Vec<Self>> {
        recipe.asset(id)?.variants().map(|asset| Ok(Self::new(asset.sheet()?))).collect()
    }

    /// A frame's width and height in pixels.
    pub fn size(&self) -> Vec2 {
        pixels(self.frame(0).full_size)
    }

    /// The first frame's pivot, in pixels from its top left.
    pub fn pivot(&self) -> Vec2 {
        pivot(self.frame(0))
    }

    /// The frames that have this tag; all of them if there is no such tag.
    pub fn tag(&self, name: &str) -> Range<usize> {
        let tag = self.sheet.tags().iter().find(|tag| tag.name == name);
        tag.map_or(0..self.sheet.frames().len(), |tag| tag.frames.clone())
    }

    /// How many seconds an animation lasts.
    pub fn seconds(&self, tag: &str) -> f32 {
        self.tag(tag).map(|index| self.frame(index).milliseconds).sum::<u32>() as f32 / 1000.0
    }

    /// The frame that a looping animation shows after so many seconds.
    pub fn frame_at(&self, tag: &str, seconds: f32) -> usize {
        let frames = self.tag(tag);
        let phase = (seconds / self.seconds(tag)).rem_euclid(1.0);
        frames.start + (phase * frames.len() as f32) as usize % frames.len()
    }

    /// A fact that is a box within a frame, such as a card's `title`.
    pub fn area(&self, fact: &str) -> Option<Rect> {
        if let Fact::Area(area) = self.sheet.fact(fact)? { Some(rect(*area)) } else { None }
    }

    /// Draws a frame with its pivot at `at`. Frames past the last start again from the first.
    pub fn draw(&self, frame: usize, at: Vec2) {
        self.draw_posed(frame, Pose::at(at));
    }

    /// Draws a frame turned, scaled, flipped or tinted.
    pub fn draw_posed(&self, frame: usize, pose: Pose) {
        let frame = self.frame(frame);
        let source = rect(frame.area);
        let mut to_pivot = pivot(frame) - pixels(frame.offset);
        if pose.flip {
            to_pivot.x = source.w - to_pivot.x;
        }
        let at = pose.at.round();
        let corner = at - (to_pivot * pose.scale).round();
        let params = DrawTextureParams {
            source: Some(source),
            dest_size: Some(source.size() * pose.scale),
            rotation: pose.angle,
            pivot: Some(at),
            flip_x: pose.flip,
            flip_y: false,
        };
        draw_texture_ex(&self.texture, corner.x, corner.y, pose.tint, params);
    }

    /// Fills a box with a nine-slice: the corners keep their size, and the rest stretches.
    pub fn draw_panel(&self, frame: usize, place: Rect, tint: Color) {
        let frame = self.frame(frame);
        let whole = rect(frame.area);
        let middle = frame.stretch.map_or(Rect::new(0.0, 0.0, whole.w, whole.h), rect);
        let (before, after) = (middle.point(), whole.size() - middle.point() - middle.size());
        let cuts = |of: Rect| {
            let (start, end) = (of.point().round(), (of.point() + of.size()).round());
            [start, start + before, end - after, end]
        };
        let (from, to) = (cuts(whole), cuts(place));
        for (column, row) in (0..9).map(|cell| (cell % 3, cell / 3)) {
            let [source, target] = [from, to].map(|cuts| {
                let (x, y) = (cuts[column].x, cuts[row].y);
                Rect::new(x, y, cuts[column + 1].x - x, cuts[row + 1].y - y)
            });
            let (source, dest_size) = (Some(source), Some(target.size().max(Vec2::ZERO)));
            let params = DrawTextureParams { source, dest_size, ..Default::default() };
            draw_texture_ex(&self.texture, target.x, target.y, tint, params);
        }
    }

    fn frame(&self, index: usize) -> &Frame {
        &self.sheet.frames()[index % self.sheet.frames().len()]
    }
}

fn pixels([x, y]: [u32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn pivot(frame: &Frame) -> Vec2 {
    pixels(frame.full_size) * Vec2::from(frame.pivot.map(|share| share as f32))
}

fn rect(area: Area) -> Rect {
    Rect::new(area.x as f32, area.y as f32, area.width as f32, area.height as f32)
}
