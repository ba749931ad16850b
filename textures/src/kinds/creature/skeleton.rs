//! Poses a quadruped: the feet go where the gait puts them, and the bones follow.

use super::anatomy::{Anatomy, LegPlan};
use super::gait::{Carriage, Rhythm, Step};
use crate::draw::geometry::{Point, at};
use crate::draw::rig::{Place, joint};
use crate::draw::turns::{arch, ease, mix};

/// The middle of the trunk, which it pitches about.
const MIDDLE: Point = at(-2.0, 82.0);
/// A knee folds no further than this; the elbow rises instead.
const MOST_FOLD: f32 = 118.0;
const NECK_ROOT: Point = at(33.0, 84.0);

/// How one animal differs from its species, as multiples.
#[derive(Clone, Copy)]
pub(super) struct Build {
    pub(super) length: f32,
    pub(super) depth: f32,
    pub(super) bone: f32,
    pub(super) neck: f32,
    pub(super) head: f32,
}

pub(super) struct Skeleton {
    pub(super) anatomy: &'static Anatomy,
    pub(super) build: Build,
    pub(super) rhythm: Rhythm,
    pub(super) phase: f32,
    pub(super) carriage: Carriage,
}

pub(super) struct Leg {
    pub(super) plan: &'static LegPlan,
    pub(super) joints: [Point; 5],
    /// How far the trunk, and then each bone, has turned from rest.
    turns: [f32; 5],
}

impl Skeleton {
    pub(super) fn new(anatomy: &'static Anatomy, build: Build, rhythm: Rhythm, phase: f32) -> Self {
        Self { anatomy, build, rhythm, phase, carriage: rhythm.carriage(phase) }
    }

    /// A back rounds far more than it hollows.
    fn bend(&self) -> f32 {
        self.anatomy.suppleness * self.carriage.flex.max(self.carriage.flex * 0.2)
    }

    /// How far the trunk has turned at this place along it.
    fn slope(&self, x: f32) -> f32 {
        self.carriage.pitch + self.bend() * mix(1.0, -0.6, ease(-40.0, 36.0, x))
    }

    /// Where a point of the standing trunk has gone.
    pub(super) fn trunk(&self, x: f32, y: f32) -> Point {
        let squeeze = self.anatomy.suppleness * self.carriage.flex / 220.0;
        let from_middle = at((x - MIDDLE.x) * (self.build.length - squeeze), y - MIDDLE.y);
        MIDDLE + from_middle.turned(self.slope(x)) + at(0.0, self.carriage.rise + self.bend() * 0.3)
    }

    pub(super) fn on_trunk(&self, x: f32, y: f32) -> Place {
        Place::new(self.trunk(x, y), self.slope(x))
    }

    pub(super) fn head(&self) -> Place {
        let Carriage { pitch, nod, .. } = self.carriage;
        // A neck that is carried low has less far to stretch.
        let lift = pitch * 0.4 + nod * self.anatomy.neck.y / 37.0;
        let neck = (self.anatomy.neck * self.build.neck).turned(lift);
        let level = self.rhythm.wind * (-self.anatomy.face * 0.3 + 3.0);
        let angle = self.anatomy.face + lift * 0.3 + level;
        Place {
            origin: self.trunk(NECK_ROOT.x, NECK_ROOT.y) + neck,
            angle,
            scale: self.build.head * self.anatomy.head_size,
        }
    }

    /// Far hind, near hind, far fore or near fore.
    pub(super) fn leg(&self, foot: usize) -> Leg {
        let is_fore = foot >= 2;
        let plan = if is_fore { &self.anatomy.fore } else { &self.anatomy.hind };
        let [root, .., fetlock, toe] = plan.joints;
        let step = self.rhythm.step(foot, self.phase);
        // Hind feet work further under the body than they stand.
        let under = if is_fore || self.rhythm.stride() == 0.0 { 0.0 } else { 6.0 };
        let stand = at(toe.x + root.x * (self.build.length - 1.0) + under, 0.0);
        let pastern = fetlock - toe;
        let ankle = stand + step.offset + pastern.turned(step.roll);
        let [top, upper, middle] =
            if is_fore { self.foreleg(ankle, &step) } else { self.hindleg(ankle, &step) };
        let mut joints = [top, upper, middle, ankle, ankle];
        let turn = |bone: usize| {
            (plan.joints[bone + 1] - plan.joints[bone]).angle_to(joints[bone + 1] - joints[bone])
        };
        let mut turns = [self.slope(root.x), turn(0), turn(1), turn(2), step.roll];
        if let Some(swing) = step.swing {
            // In the air the foot hangs from the cannon, curled back.
            let curl = (25.0 + 32.0 * self.rhythm.wind) * arch(swing * 1.15);
            turns[4] = mix(step.roll, turns[3] - curl, ease(0.0, 9.0, step.offset.y));
        }
        joints[4] = ankle - pastern.turned(turns[4]);
        Leg { plan, joints, turns }
    }

    /// No collarbone ties the shoulder to the trunk, so it slides to keep a loaded knee straight.
    fn foreleg(&self, ankle: Point, step: &Step) -> [Point; 3] {
        let [blade, elbow, knee, fetlock, _] = self.anatomy.fore.joints;
        let bones = [(knee - elbow).length(), (fetlock - knee).length()];
        let reach = step.offset.x;
        let slung = self.trunk(elbow.x + reach * 0.27, elbow.y + reach.max(0.0) * 0.08);
        let straight = ankle + (slung - ankle).with_length((bones[0] + bones[1]) * 0.9995);
        let is_slack = (slung - ankle).length() < bones[0] + bones[1];
        let freedom =
            step.swing.filter(|_| is_slack).map_or(0.0, |swing| ease(0.0, 0.6, arch(swing)));
        let raised = straight.toward(slung, freedom) - ankle;
        let folded = (at(bones[0], 0.0) + at(bones[1], 0.0).turned(MOST_FOLD)).length();
        let elbow = ankle + raised.with_length(raised.length().max(folded));
        [self.trunk(blade.x, blade.y), elbow, joint(elbow, ankle, bones, 1.0)]
    }

    /// Tendons make stifle and hock fold together, so thigh and cannon are solved as one bone.
    fn hindleg(&self, ankle: Point, step: &Step) -> [Point; 3] {
        let [hip, stifle, hock, fetlock, _] = self.anatomy.hind.joints;
        let tuck = step.swing.map_or(0.0, |swing| 14.0 * self.rhythm.wind * arch(swing));
        let (thigh, cannon) = (stifle - hip, (fetlock - hock).turned(tuck));
        let bones = [(thigh + cannon).length(), (hock - stifle).length()];
        let socket = self.trunk(hip.x, hip.y);
        let reach = (socket - ankle).length().min((bones[0] + bones[1]) * 0.985);
        let hip = ankle + (socket - ankle).with_length(reach);
        let turn = (thigh + cannon).angle_to(joint(hip, ankle, bones, 1.0) - hip);
        [hip, hip + thigh.turned(turn), ankle - cannon.turned(turn)]
    }
}

impl Leg {
    /// Where a point of the standing leg has gone.
    pub(super) fn skin(&self, x: f32, y: f32) -> Point {
        /// How far above and below each joint the skin shares in its bend.
        const GIVE: [f32; 4] = [14.0, 12.0, 6.0, 4.0];
        let rest = &self.plan.joints;
        let carried = |index: usize| {
            let below = ease(GIVE[index], -GIVE[index], y - rest[index].y);
            let turn = mix(self.turns[index], self.turns[index + 1], below);
            self.joints[index] + (at(x, y) - rest[index]).turned(turn)
        };
        let bone = (0..2).find(|&bone| y > rest[bone + 1].y).unwrap_or(2);
        carried(bone).toward(carried(bone + 1), ease(rest[bone].y, rest[bone + 1].y, y))
    }

    pub(super) fn foot(&self) -> Place {
        Place::new(self.joints[4], self.turns[4])
    }
}
