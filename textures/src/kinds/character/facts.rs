//! What a game needs to know about a character's frames.

use super::doll::Doll;
use super::frame::{self, Frame};
use super::poses::Pose;
use crate::{Area, Fact, Sheet};

pub(super) struct Facts {
    pivot: [i32; 2],
    upscale: u32,
    hands: Vec<Fact>,
    hits: Vec<(String, Fact)>,
    footfalls: Vec<(String, Fact)>,
}

impl Facts {
    pub(super) fn new(size: u32, upscale: u32) -> Self {
        let pivot = frame::pivot(size);
        Self { pivot, upscale, hands: Vec::new(), hits: Vec::new(), footfalls: Vec::new() }
    }

    /// `number` counts from the tag's first frame.
    pub(super) fn note(&mut self, tag: &str, number: u32, pose: &Pose, frame: &Frame) {
        let [weapon, other] = frame.hands.map(|hand| self.point(hand));
        self.hands.push(table([("weapon", weapon), ("other", other)]));
        let number = Fact::Number(number.into());
        if let Some(bounds) = frame.strike.bounds().filter(|_| pose.is("hit")) {
            let hit = table([("frame", number.clone()), ("box", self.area(bounds))]);
            self.hits.push((tag.to_owned(), hit));
        }
        if pose.is("step") {
            match self.footfalls.last_mut() {
                Some((last, Fact::List(frames))) if last == tag => frames.push(number),
                _ => self.footfalls.push((tag.to_owned(), Fact::List(vec![number]))),
            }
        }
    }

    pub(super) fn added_to(self, sheet: Sheet, doll: &Doll<'_>) -> Sheet {
        let body = &doll.body;
        let half = (doll.parts.size * 5 / 16) as i32;
        let height = body.legs + body.torso + body.skull - body.stoop;
        sheet
            .with_fact("body", self.area([[-half, -height], [half - 1, -1]]))
            .with_fact("hands", Fact::List(self.hands))
            .with_fact("hits", Fact::Table(self.hits))
            .with_fact("footfalls", Fact::Table(self.footfalls))
    }

    fn point(&self, place: [i32; 2]) -> Fact {
        let along =
            |axis: usize| f64::from(place[axis] + self.pivot[axis]) * f64::from(self.upscale);
        table([("x", Fact::Number(along(0))), ("y", Fact::Number(along(1)))])
    }

    fn area(&self, [first, last]: [[i32; 2]; 2]) -> Fact {
        let [x, y] = [0, 1].map(|axis| (first[axis] + self.pivot[axis]) as u32);
        let [width, height] = [0, 1].map(|axis| (last[axis] - first[axis] + 1) as u32);
        Fact::Area(Area { x, y, width, height }.enlarged(self.upscale))
    }
}

fn table(entries: [(&str, Fact); 2]) -> Fact {
    Fact::Table(entries.map(|(name, fact)| (name.to_owned(), fact)).into())
}
