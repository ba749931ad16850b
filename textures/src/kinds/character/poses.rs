//! The animations, and the table of poses that every character shares.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::CharacterAction;
use super::doll::Facing;
use crate::Viewpoint;
use crate::draw::data::Line;
use crate::draw::prelude::*;

static POSES: LazyLock<BTreeMap<&str, Vec<Pose>>> = LazyLock::new(|| {
    let mut table = BTreeMap::new();
    for Line { text, children, .. } in data_file!("poses.txt").lines() {
        let read = |line: &Line| {
            Pose::read(line.text).unwrap_or_else(|| panic!("poses.txt:{}", line.number))
        };
        let poses = Vec::from_iter(children.iter().map(read));
        table.extend(text.split(", ").map(|name| (name, poses.clone())));
    }
    table
});

/// One frame. `poses.txt` explains the fields.
#[derive(Clone, Default)]
pub(super) struct Pose {
    pub(super) body: Point,
    pub(super) head: Point,
    pub(super) lead: Point,
    pub(super) rear: Point,
    pub(super) feet: [Point; 2],
    pub(super) aim: Option<i32>,
    pub(super) tilt: i32,
    pub(super) face: &'static str,
    pub(super) cape: usize,
    pub(super) turn: i32,
    pub(super) lift: f32,
    pub(super) arc: Option<Point>,
    pub(super) effect: Option<&'static str>,
    pub(super) form: Option<&'static str>,
    flags: Vec<&'static str>,
}

impl Pose {
    pub(super) fn read(text: &'static str) -> Option<Self> {
        let mut pose = Self { face: "calm", ..Self::default() };
        for word in text.split_whitespace() {
            let Some((key, value)) = word.split_once('=') else {
                pose.flags.push(word);
                continue;
            };
            let point = || {
                let (x, y) = value.split_once(',')?;
                Some(at(x.parse().ok()?, y.parse().ok()?))
            };
            match key {
                "body" => pose.body = point()?,
                "head" => pose.head = point()?,
                "lead" => pose.lead = point()?,
                "rear" => pose.rear = point()?,
                "left" => pose.feet[0] = point()?,
                "right" => pose.feet[1] = point()?,
                "arc" => pose.arc = Some(point()?),
                "aim" => pose.aim = Some(value.parse().ok()?),
                "tilt" => pose.tilt = value.parse().ok()?,
                "cape" => pose.cape = value.parse().ok()?,
                "turn" => pose.turn = value.parse().ok()?,
                "lift" => pose.lift = value.parse().ok()?,
                "face" => pose.face = value,
                "effect" => pose.effect = Some(value),
                "form" => pose.form = Some(value),
                _ => return None,
            }
        }
        Some(pose)
    }

    pub(super) fn is(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Down,
    Up,
    Left,
    Right,
}

impl Heading {
    const NAMED: [(&str, Self); 4] =
        [("down", Self::Down), ("up", Self::Up), ("left", Self::Left), ("right", Self::Right)];

    pub(super) fn facing(self) -> Facing {
        match self {
            Self::Down => Facing::Front,
            Self::Up => Facing::Back,
            Self::Left | Self::Right => Facing::Side,
        }
    }
}

pub(super) struct Animation {
    pub(super) clip: Clip,
    pub(super) heading: Heading,
    action: CharacterAction,
}

impl Animation {
    /// `attack` names the poses that suit the weapon.
    pub(super) fn poses(&self, attack: &str) -> &'static [Pose] {
        let action = self.action.to_string();
        let name = if self.action == CharacterAction::Attack { attack } else { &action };
        let ending = ["-down", "", "-up"][self.heading.facing() as usize];
        &POSES[&*format!("{name}{ending}")]
    }
}

impl CharacterAction {
    pub(super) fn is_in(self, view: Viewpoint) -> bool {
        view == Viewpoint::Side
            || !matches!(self, Self::Run | Self::Jump | Self::Fall | Self::Climb | Self::Cheer)
    }

    fn clip(self, name: String) -> Clip {
        match self {
            Self::Idle => Clip::looping(name, 4, 5.0),
            Self::Walk | Self::Climb | Self::Cheer => Clip::looping(name, 4, 8.0),
            Self::Run => Clip::looping(name, 6, 12.0),
            Self::Fall => Clip::looping(name, 2, 8.0),
            Self::Jump | Self::Hurt => Clip::once(name, 3, 10.0),
            Self::Attack => Clip::once(name, 5, 12.0),
            Self::Die => Clip::once(name, 5, 8.0),
            Self::Roll => Clip::once(name, 5, 12.0),
        }
    }

    pub(super) fn animations(self, view: Viewpoint) -> Vec<Animation> {
        let one = |name, heading| Animation { clip: self.clip(name), heading, action: self };
        match self {
            _ if !self.is_in(view) => Vec::new(),
            Self::Climb => vec![one(self.to_string(), Heading::Up)],
            _ if view == Viewpoint::Side || self == Self::Die => {
                vec![one(self.to_string(), Heading::Right)]
            }
            _ => Heading::NAMED.map(|(way, heading)| one(format!("{self}-{way}"), heading)).into(),
        }
    }
}
