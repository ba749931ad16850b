//! Packs the frames of many sheets onto a few pages.

mod page;

use std::cmp::Reverse;

use seedkiln_core::internal::{Setting, quoted};
use seedkiln_core::{SettingError, settings};

use self::page::Page;
use crate::{Area, Fact, Frame, Sheet, Tag, Texture};

settings! {
    /// Many pictures packed onto one, or onto a few pages.
    pub struct Atlas {
        /// Clear pixels between frames.
        padding: u32 = 1, in 0..=64 "px";
        /// How far each frame's edge is repeated outward, in pixels, so that filtering does not bleed.
        extrude: u32 = 1, in 0..=64 "px";
        /// Cut each frame's clear border off. Engines put it back from the JSON.
        trim: bool = true;
        /// The longest side of a page in pixels. What does not fit goes on further pages.
        max_size: u32 = 2048, in 8..=16384 "px", is main;
        /// Make each page's width and height a power of two, for mipmaps and texture compression on older hardware.
        power_of_two: bool = false;
    }
}

/// A sheet on its way onto a page.
struct Member<'a> {
    order: usize,
    name: &'a str,
    sheet: &'a Sheet,
    /// Its frames, trimmed.
    frames: Vec<Frame>,
    /// The room that each takes, and once it is placed, where.
    sizes: Vec<[u32; 2]>,
    corners: Vec<[u32; 2]>,
}

impl Atlas {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Packs named sheets, and returns the pages.
    ///
    /// A member's frames stay together on one page, in order. They are tagged with its name, and its
    /// animations as in `name/spin`. The fact `assets` holds each member's own facts.
    pub fn pack<'a>(
        &self,
        members: impl IntoIterator<Item = (&'a str, &'a Sheet)>,
    ) -> Result<Vec<Sheet>, SettingError> {
        self.check_setting()?;
        let mut waiting = Vec::from_iter(
            members.into_iter().enumerate().map(|(order, member)| self.measure(order, member)),
        );
        waiting.sort_by_cached_key(|member| Reverse(member.sizes.iter().map(|size| size[1]).max()));
        let mut area: u64 = waiting.iter().map(Member::area).sum();
        let widest = waiting.iter().flat_map(|member| &member.sizes).map(|size| size[0]).max();
        let max_size = if self.power_of_two { 1 << self.max_size.ilog2() } else { self.max_size };
        // The padding after a page's last frames is cut off.
        let longest = max_size + self.padding;

        let mut waiting = waiting.into_iter().peekable();
        let mut pages = Vec::new();
        while let Some(first) = waiting.peek() {
            let about_square =
                ((area + area / 3).isqrt().min(longest.into()) as u32).max(widest.unwrap_or(1));
            let about_square = self.page_side(about_square) + self.padding;
            let fits = |width: &u32| Page::new([*width, longest]).place(&first.sizes).is_some();
            let width =
                [about_square.min(longest), longest].into_iter().find(fits).ok_or_else(|| {
                    let message =
                        format!("{} does not fit on one page of {max_size} px", quoted(first.name));
                    SettingError::new(
                        message,
                        "raise this, or give that asset fewer or smaller frames",
                    )
                    .in_key("max_size")
                })?;
            let (mut page, mut placed) = (Page::new([width, longest]), Vec::new());
            while let Some(corners) = waiting.peek().and_then(|member| page.place(&member.sizes)) {
                placed.extend(waiting.next().map(|member| Member { corners, ..member }));
            }
            area -= placed.iter().map(Member::area).sum::<u64>();
            placed.sort_by_key(|member| member.order);
            pages.push(self.draw(page.used.map(|side| self.page_side(side)), &placed));
        }
        Ok(pages)
    }

    /// The side of a page whose frames take up `used` pixels, with the padding after them.
    fn page_side(&self, used: u32) -> u32 {
        let side = used - self.padding;
        if self.power_of_two { side.next_power_of_two() } else { side }
    }

    fn measure<'a>(&self, order: usize, (name, sheet): (&'a str, &'a Sheet)) -> Member<'a> {
        let trimmed = |frame: &Frame| {
            if self.trim && frame.stretch.is_none() { trim(sheet, frame) } else { frame.clone() }
        };
        let frames: Vec<Frame> = sheet.frames.iter().map(trimmed).collect();
        let margin = 2 * self.extrude + self.padding;
        let sizes = frames
            .iter()
            .map(|frame| [frame.area.width + margin, frame.area.height + margin])
            .collect();
        Member { order, name, sheet, frames, sizes, corners: Vec::new() }
    }

    fn draw(&self, [width, height]: [u32; 2], members: &[Member<'_>]) -> Sheet {
        let mut page =
            Sheet { frames: Vec::new(), is_atlas: true, ..Texture::clear(width, height).into() };
        let mut facts = Vec::new();
        for &Member { name, sheet, ref frames, ref corners, .. } in members {
            let first = page.frames.len();
            for (frame, corner) in frames.iter().zip(corners) {
                let [x, y] = corner.map(|edge| edge + self.extrude);
                let area = Area { x, y, ..frame.area };
                page.texture.copy_from(sheet, frame.area, [x, y]);
                page.texture.extrude(area, self.extrude);
                page.frames.push(Frame { area, ..frame.clone() });
            }
            let plays_once = matches!(&sheet.tags[..], [only] if only.plays_once);
            let frames = first..page.frames.len();
            page.tags.push(Tag { name: name.to_owned(), frames, plays_once });
            page.tags.extend(sheet.tags.iter().map(|tag| Tag {
                name: format!("{name}/{}", tag.name),
                frames: first + tag.frames.start..first + tag.frames.end,
                plays_once: tag.plays_once,
            }));
            let own = sheet.facts.iter().filter(|(_, fact)| !names_a_part(fact));
            facts.push((
                name.to_owned(),
                Fact::Table(own.map(|(key, fact)| ((*key).to_owned(), fact.clone())).collect()),
            ));
        }
        page.with_fact("assets", Fact::Table(facts))
    }
}

impl Member<'_> {
    fn area(&self) -> u64 {
        self.sizes.iter().map(|size| u64::from(size[0]) * u64::from(size[1])).sum()
    }
}

/// Parts are not packed, so a fact about one would lead nowhere.
fn names_a_part(fact: &Fact) -> bool {
    match fact {
        Fact::Part(_) => true,
        Fact::Table(entries) => entries.iter().any(|(_, fact)| names_a_part(fact)),
        _ => fact.items().iter().any(names_a_part),
    }
}

/// A wholly clear frame keeps one pixel, since engines refuse an empty one.
fn trim(sheet: &Sheet, frame: &Frame) -> Frame {
    let Area { x, y, width, height } = frame.area;
    let mut bounds: Option<[u32; 4]> = None;
    for row in 0..height {
        let start = (y + row) as usize * sheet.width() as usize + x as usize;
        let pixels = &sheet.pixels()[start..start + width as usize];
        let shows = |pixel: &[u8; 4]| pixel[3] > 0;
        if let (Some(first), Some(last)) =
            (pixels.iter().position(shows), pixels.iter().rposition(shows))
        {
            let [left, top, right, _] = bounds.unwrap_or([width, row, 0, row]);
            bounds = Some([left.min(first as u32), top, right.max(last as u32), row]);
        }
    }
    let [left, top, right, bottom] = bounds.unwrap_or([0; 4]);
    Frame {
        area: Area { x: x + left, y: y + top, width: right - left + 1, height: bottom - top + 1 },
        offset: [frame.offset[0] + left, frame.offset[1] + top],
        ..frame.clone()
    }
}
