//! The table of poses, which `poses.txt` explains.

use std::sync::LazyLock;

use crate::draw::data::Line;
use crate::draw::prelude::*;

static ACTIONS: LazyLock<Vec<Action>> =
    LazyLock::new(|| data_file!("poses.txt").lines().iter().map(Action::parse).collect());

/// An animation, and who plays it.
pub(super) struct Action {
    pub(super) clip: Clip,
    /// Empty if it is for all that have no other.
    types: Vec<&'static str>,
    pub(super) poses: Vec<Pose>,
}

/// The named numbers of one frame.
pub(super) struct Pose(Vec<(&'static str, f32)>);

impl Action {
    /// How a type of beast plays a tag.
    pub(super) fn of(beast: &str, tag: &str) -> &'static Self {
        let suits = |it: &&Self| it.types.is_empty() || it.types.contains(&beast);
        let action = ACTIONS.iter().filter(|it| it.clip.name == tag).find(suits);
        action.unwrap_or_else(|| panic!("poses.txt has no `{tag}` for {beast}"))
    }

    fn parse(line: &Line) -> Self {
        let words = Vec::from_iter(line.text.split_whitespace());
        let [tag, fps, playing, types @ ..] = &words[..] else { fault(line) };
        let poses = Vec::from_iter(line.children.iter().map(Pose::parse));
        let (frames, fps) = (poses.len() as u32, fps.parse().unwrap_or_else(|_| fault(line)));
        let clip = match *playing {
            "loops" => Clip::looping(*tag, frames, fps),
            "once" => Clip::once(*tag, frames, fps),
            _ => fault(line),
        };
        Self { clip, types: types.to_vec(), poses }
    }
}

impl Pose {
    fn parse(line: &Line) -> Self {
        let entry = |word: &'static str| match word.split_once('=') {
            Some((name, number)) => (name, number.parse().unwrap_or_else(|_| fault(line))),
            None => (word, 1.0),
        };
        Self(line.text.split_whitespace().map(entry).collect())
    }

    pub(super) fn get(&self, name: &str) -> Option<f32> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, number)| number)
    }

    /// Hands all its numbers to a figure.
    pub(super) fn added_to(&self, inputs: Inputs) -> Inputs {
        self.0.iter().fold(inputs, |inputs, &(name, number)| inputs.number(name, number))
    }
}

/// The tests play every action, so they meet any mistake in the file.
fn fault(line: &Line) -> ! {
    panic!("poses.txt:{}: cannot read `{}`", line.number, line.text)
}
