//! The flesh that every quadruped shares: trunk, neck, head and legs.

use super::painter::Painter;
use super::painter::Part::{self, Coat, Eye};
use super::skeleton::Skeleton;
use crate::color::inks::Tone;
use crate::draw::curves::rounded;
use crate::draw::geometry::{Point, at};
use crate::draw::rig::Place;
use crate::draw::tube::Tube;
use crate::draw::turns::{arch, cosine, mix};

pub(super) const FAR_LEGS: [usize; 2] = [0, 2];
pub(super) const NEAR_LEGS: [usize; 2] = [1, 3];

/// Each tube runs from tail to nose, with its first side on top.
pub(super) struct Beast {
    pub(super) skeleton: Skeleton,
    pub(super) trunk: Tube,
    pub(super) neck: Tube,
    pub(super) head: Tube,
    pub(super) poll: Place,
}

/// The colouring of a lower leg.
pub(super) struct Stocking {
    pub(super) part: Part,
    /// How far down the leg it starts, from 0 to 1.
    pub(super) from: f32,
}

impl Beast {
    pub(super) fn new(skeleton: Skeleton) -> Self {
        let (anatomy, depth, poll) = (skeleton.anatomy, skeleton.build.depth, skeleton.head());
        let rib = |[x, top, under]: [f32; 3]| {
            [skeleton.trunk(x, top), skeleton.trunk(x, mix(top, under, depth))]
        };
        let trunk = Tube::new(anatomy.trunk.map(rib), 0.0);
        let head_rib = |&[x, face, jaw]: &[f32; 3]| [poll.at(x, face), poll.at(x, jaw)];
        let head = Tube::new(anatomy.head.iter().map(head_rib), 0.0);

        let ([x, withers, _], [breast, _, under]) = (anatomy.trunk[5], anatomy.trunk[8]);
        let roots = [skeleton.trunk(x, withers - 0.5), skeleton.trunk(breast - 0.5, under + 1.0)];
        let ends = [head.at(0.1, 0.03), head.at(0.22, 0.88)];
        let neck_rib = |step: u8| {
            let share = f32::from(step) / 5.0;
            [0, 1].map(|side: usize| {
                let out = (ends[side] - roots[side]).turned([90.0, -90.0][side]);
                // A crest dips in front of the withers before it arches.
                let swell = if side == 0 { arch(share * share) } else { arch(share) };
                let bow = (anatomy.neck_bow[side] + (depth - 1.0) * 14.0) * swell;
                roots[side].toward(ends[side], share) + out.with_length(bow)
            })
        };
        Self { trunk, neck: Tube::new((0..=5).map(neck_rib), 0.0), head, poll, skeleton }
    }

    pub(super) fn draw_trunk(&self, painter: &mut Painter<'_>) {
        painter.fill(Coat, Tone::BASE, &self.trunk.outline());
        painter.fill(Coat, Tone::SHADE, &self.trunk.crescent([0.12, 1.0], 1.0, 0.7));
        painter.fill(Coat, Tone::LIT, &self.trunk.lens([0.36, 0.7], 0.2, 0.1));
    }

    pub(super) fn draw_neck(&self, painter: &mut Painter<'_>) {
        painter.fill(Coat, Tone::BASE, &self.neck.outline());
        let throat = |share: f32| [1.0, mix(0.95, 0.5, share * share)];
        painter.fill(Coat, Tone::SHADE, &self.neck.shaped([0.0, 1.0], throat));
        painter.fill(Coat, Tone::LIT, &self.neck.lens([0.22, 0.88], 0.42, 0.1));
    }

    pub(super) fn draw_head(&self, painter: &mut Painter<'_>) {
        painter.fill(Coat, Tone::BASE, &self.head.outline());
        painter.fill(Coat, Tone::SHADE, &self.head.crescent([0.15, 1.0], 1.0, 0.74));
        painter.fill(Coat, Tone::LIT, &self.head.crescent([0.15, 0.85], 0.0, 0.22));
    }

    pub(super) fn draw_eye(&self, painter: &mut Painter<'_>, [x, y]: [f32; 2]) {
        if painter.shows(4.6) {
            painter.dot(Eye, Tone::BASE, self.poll.at(x, y), 1.6);
        }
    }

    /// A leaf-shaped ear, which the wind lays back. `lean` is from upright, toward the tail.
    pub(super) fn draw_ears(&self, painter: &mut Painter<'_>, lean: f32, [wide, long]: [f32; 2]) {
        let Skeleton { rhythm, phase, .. } = self.skeleton;
        let flick = if rhythm.wind == 0.0 { 28.0 * arch((phase - 0.6) * 4.0) } else { 0.0 };
        for (x, turn, tone) in [(6.0, -14.0, Tone::SHADE), (2.0, flick, Tone::BASE)] {
            let ear =
                Place::new(self.poll.at(x, 0.5), lean + turn + (40.0 - lean) * 0.7 * rhythm.wind);
            let widths = [(-0.15, 0.8), (0.35, 1.0), (0.72, 0.62), (1.0, 0.05)];
            let spine = widths.map(|(up, width)| (ear.at(0.0, up * long), width * wide));
            let ear = Tube::round(&spine, painter.pixel());
            painter.fill(Coat, tone, &ear.outline());
            painter.fill(Coat, Tone::DEEP, &ear.lens([0.15, 0.85], 0.42, 0.2));
        }
    }

    pub(super) fn draw_leg(
        &self,
        painter: &mut Painter<'_>,
        foot: usize,
        stocking: Option<Stocking>,
        sole: Part,
    ) {
        let (leg, bone) = (self.skeleton.leg(foot), self.skeleton.build.bone);
        let rib = |&[y, back, front]: &[f32; 3]| {
            // Heavy bone shows in the lower leg, while haunch and shoulder must meet the trunk.
            let more = (bone - 1.0) * (front - back).min(12.0) / 2.0 * f32::from(y < 65.0);
            [leg.skin(back - more, y), leg.skin(front + more, y)]
        };
        let limb = Tube::new(leg.plan.ribs.iter().map(rib), painter.pixel() * 1.15);
        let is_near = NEAR_LEGS.contains(&foot);
        let tone = if is_near { Tone::BASE } else { Tone::DEEP };
        painter.fill(Coat, tone, &limb.outline());
        if is_near {
            painter.fill(Coat, Tone::SHADE, &limb.crescent([0.07, 0.85], 0.0, 0.26));
            painter.fill(Coat, Tone::LIT, &limb.lens([0.0, 0.27], 0.56, 0.2));
            if foot < 2 {
                painter.fill(Coat, Tone::SHADE, &limb.crescent([0.06, 0.3], 1.0, 0.92));
            }
        } else {
            painter.fill(Coat, Tone::SHADE, &limb.crescent([0.25, 1.0], 1.0, 0.55));
        }
        if let Some(Stocking { part, from }) = stocking {
            // It runs out in a point up the back of the leg.
            let width = |share: f32| (share * (1.0 - from) / 0.1).min(1.0);
            painter.fill(part, tone, &limb.shaped([from, 1.0], |share| [0.0, width(share)]));
            painter.fill(part, tone.shifted(-1), &limb.crescent([from, 1.0], 0.0, 0.25));
        }
        let outline = leg.foot().all(self.skeleton.anatomy.foot);
        let is_paw = sole != Part::Hoof;
        painter.fill(sole, tone, &if is_paw { rounded(&outline) } else { outline });
    }

    /// A tail of these widths. It leaves the rump at the first angle and ends at the second, both
    /// from straight back toward the ground, and a ripple runs down it.
    pub(super) fn tail(&self, length: f32, angles: [f32; 2], sway: f32, widths: &[f32]) -> Tube {
        let Skeleton { anatomy, rhythm, phase, .. } = self.skeleton;
        let [x, top, _] = anatomy.trunk[1];
        let mut point = self.skeleton.trunk(x + 1.0, top - 3.5);
        let spans = (widths.len() - 1) as f32;
        let rib = |(index, &width): (usize, &f32)| {
            let (share, here) = (index as f32 / spans, point);
            let ripple =
                sway * (0.3 + share) * cosine(phase * rhythm.bounces() - share * 0.7 - 0.55);
            let angle = mix(angles[0], angles[1], (share * 2.5).min(1.0)) + ripple;
            point = point + at(-length / spans, 0.0).turned(angle);
            (here, width)
        };
        Tube::round(&widths.iter().enumerate().map(rib).collect::<Vec<_>>(), 0.0)
    }
}

/// A ragged edge of fur along one line of a tube: `count` tufts that each point along `tuft`.
pub(super) fn fringe(
    tube: &Tube,
    length: [f32; 2],
    across: [f32; 2],
    count: u8,
    tuft: Point,
) -> Vec<Point> {
    const UNEVEN: [f32; 5] = [0.7, 1.15, 0.8, 1.25, 0.9];
    let place = |step: u8| mix(length[0], length[1], f32::from(step) / f32::from(count));
    let teeth = (0..count).flat_map(|step| {
        let middle = (place(step) + place(step + 1)) / 2.0;
        [
            tube.at(place(step), across[1]),
            tube.at(middle, across[1]) + tuft * UNEVEN[usize::from(step) % UNEVEN.len()],
        ]
    });
    let smooth = (0..=count).rev().map(|step| tube.at(place(step), across[0]));
    teeth.chain([tube.at(length[1], across[1])]).chain(smooth).collect()
}
