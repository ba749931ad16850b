//! Named runs of frames, laid out as one sheet.

use crate::output::sheet::{Grid, frame_milliseconds};
use crate::{Sheet, Size, Tag, Texture};

/// An animation, or a still state.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    /// Its tag.
    pub(crate) name: String,
    pub(crate) frames: u32,
    pub(crate) fps: f64,
    pub(crate) plays_once: bool,
}

impl Clip {
    pub(crate) fn looping(name: impl Into<String>, frames: u32, fps: f64) -> Self {
        Self { name: name.into(), frames, fps, plays_once: false }
    }

    pub(crate) fn once(name: impl Into<String>, frames: u32, fps: f64) -> Self {
        Self { plays_once: true, ..Self::looping(name, frames, fps) }
    }

    /// How far through a loop a frame is, from 0 up to 1.
    pub(crate) fn phase(&self, frame: u32) -> f32 {
        frame as f32 / self.frames as f32
    }
}

pub(crate) struct Clips(pub(crate) Vec<Clip>);

impl Clips {
    /// A layout with room for all their frames.
    pub(crate) fn grid(&self, cell: Size, upscale: u32) -> Grid {
        Grid::new(cell, self.0.iter().map(|clip| clip.frames).sum(), upscale)
    }

    /// Every frame in the sheet's order: its clip, and its number in that clip.
    pub(crate) fn frames(&self) -> impl Iterator<Item = (&Clip, u32)> {
        self.0.iter().flat_map(|clip| (0..clip.frames).map(move |frame| (clip, frame)))
    }

    /// Draws each frame at the size of the grid's cell, and tags and times the clips.
    pub(crate) fn sheet(&self, grid: Grid, mut draw: impl FnMut(&Clip, u32) -> Texture) -> Sheet {
        let frames = Vec::from_iter(self.frames());
        let mut sheet = grid.sheet(|number, picture| {
            let (clip, frame) = frames[number as usize];
            *picture = draw(clip, frame);
        });
        for (placed, (clip, frame)) in sheet.frames.iter_mut().zip(frames) {
            placed.milliseconds = frame_milliseconds(frame, clip.fps);
        }
        let mut start = 0;
        for Clip { name, frames, plays_once, .. } in self.0.iter().cloned() {
            let end = start + frames as usize;
            sheet.tags.push(Tag { name, frames: start..end, plays_once });
            start = end;
        }
        sheet
    }
}
