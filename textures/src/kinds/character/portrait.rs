//! A character's head and shoulders, for dialogue.

use super::cast::Cast;
use super::doll::Doll;
use super::poses::{Heading, Pose};
use super::{frame, parts};
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::{Palette, Sheet};

const SIDE: u32 = 56;
/// The row on which the chin rests.
const CHIN: i32 = 47;
const TALKING_FPS: f64 = 8.0;
/// Each tag, and the face in each of its frames.
const EXPRESSIONS: [(&str, &[&str]); 6] = [
    ("neutral", &["calm"]),
    ("happy", &["happy"]),
    ("sad", &["sad"]),
    ("angry", &["angry"]),
    ("surprised", &["wide"]),
    ("talking", &["talk", "calm"]),
];

fn clips() -> Clips {
    let clip = |(tag, faces): (&str, &[_])| Clip::looping(tag, faces.len() as u32, TALKING_FPS);
    Clips(EXPRESSIONS.map(clip).into())
}

pub(super) fn layout(upscale: u32) -> Grid {
    clips().grid(SIDE.into(), upscale)
}

pub(super) fn sheet(cast: &Cast, palette: &Palette, upscale: u32) -> Sheet {
    let doll = Doll::new(cast, &parts::PORTRAIT, palette);
    let chin = doll.body.stoop - doll.body.legs - doll.body.torso;
    let mut pose = Pose::read("unarmed").unwrap_or_default();
    let mut faces = EXPRESSIONS.iter().flat_map(|(_, faces)| *faces);
    clips().sheet(layout(upscale), |_, _| {
        pose.face = faces.next().expect("every frame has a face");
        let mut canvas = Canvas::new(SIDE, SIDE);
        let figure = frame::draw(&doll, &pose, Heading::Down).canvas;
        canvas.overlay(&figure, SIDE as i32 / 2, CHIN - chin);
        canvas.texture(&doll.colors.inks)
    })
}
