//! When each foot falls and how the body answers, after Muybridge's plates and Hildebrand's
//! gait diagrams. Lengths are hundredths of the height at the withers.

use super::{CreatureType, Gait};
use crate::draw::curves::along;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::{cosine, ease};

/// How far a foot has rolled over its toe as it leaves the ground.
const BREAKOVER: f32 = -42.0;

/// A foot's way through the air at even times: forward in half sweeps, and up.
type Path = [[f32; 2]; 5];

const WALK_FORE: Path = [[-0.95, 4.0], [-0.5, 6.0], [0.1, 6.0], [0.65, 5.0], [1.02, 3.0]];
const WALK_HIND: Path = [[-0.95, 4.0], [-0.55, 6.0], [0.0, 5.5], [0.55, 4.5], [0.98, 3.0]];
const TROT_FORE: Path = [[-1.05, 11.0], [-0.5, 17.0], [0.3, 17.0], [1.0, 14.0], [1.28, 8.0]];
const TROT_HIND: Path = [[-1.2, 8.0], [-0.8, 13.0], [-0.1, 13.0], [0.55, 10.0], [1.05, 6.0]];
const GALLOP_FORE: Path = [[-1.2, 19.0], [-0.65, 30.0], [0.35, 30.0], [1.35, 31.0], [1.75, 20.0]];
const GALLOP_HIND: Path = [[-1.8, 19.0], [-1.6, 28.0], [-0.45, 25.0], [0.7, 24.0], [1.25, 14.0]];
const RUN: Path = [[-1.5, 12.0], [-1.4, 25.0], [-0.5, 22.0], [0.7, 15.0], [1.3, 7.0]];

const IDLE: Rhythm = Rhythm {
    gait: Gait::Idle,
    landings: [0.0; 4],
    duty: 1.0,
    sweep: 0.0,
    strides_per_second: 0.5,
    wind: 0.0,
    paths: [WALK_HIND, WALK_FORE],
    rotary: false,
};
const WALK: Rhythm = Rhythm {
    gait: Gait::Walk,
    landings: twelfths([0, 6, 3, 9]),
    duty: 0.63,
    sweep: 54.0,
    strides_per_second: 1.0,
    wind: 0.12,
    ..IDLE
};
const TROT: Rhythm = Rhythm {
    gait: Gait::Trot,
    landings: twelfths([0, 6, 6, 0]),
    duty: 0.4,
    sweep: 54.0,
    strides_per_second: 1.5,
    wind: 0.5,
    paths: [TROT_HIND, TROT_FORE],
    rotary: false,
};
const TRANSVERSE_GALLOP: Rhythm = Rhythm {
    gait: Gait::Gallop,
    landings: twelfths([0, 2, 4, 6]),
    duty: 0.27,
    sweep: 60.0,
    strides_per_second: 2.0,
    wind: 1.0,
    paths: [GALLOP_HIND, GALLOP_FORE],
    rotary: false,
};
const ROTARY_GALLOP: Rhythm = Rhythm {
    landings: twelfths([0, 1, 7, 5]),
    duty: 0.22,
    sweep: 62.0,
    rotary: true,
    ..TRANSVERSE_GALLOP
};
const MARCH: Rhythm =
    Rhythm { landings: twelfths([0, 6, 0, 6]), duty: 0.6, sweep: 50.0, wind: 0.1, ..WALK };
const JOG: Rhythm = Rhythm {
    landings: MARCH.landings,
    duty: 0.38,
    sweep: 42.0,
    strides_per_second: 1.4,
    paths: [RUN; 2],
    ..TROT
};
const CHARGE: Rhythm = Rhythm {
    gait: Gait::Gallop,
    duty: 0.3,
    sweep: 50.0,
    strides_per_second: 1.7,
    wind: 1.0,
    rotary: true,
    ..JOG
};

const fn twelfths([a, b, c, d]: [u8; 4]) -> [f32; 4] {
    [a as f32 / 12.0, b as f32 / 12.0, c as f32 / 12.0, d as f32 / 12.0]
}

/// The timing of one gait.
#[derive(Clone, Copy)]
pub(super) struct Rhythm {
    pub(super) gait: Gait,
    /// When each foot lands, as a share of the stride: far hind, near hind, far fore, near fore.
    /// One who goes on two feet has the first two.
    pub(super) landings: [f32; 4],
    /// The share of the stride that a foot spends on the ground.
    pub(super) duty: f32,
    /// How far the body moves over a planted foot.
    sweep: f32,
    pub(super) strides_per_second: f64,
    /// How hard the wind of its own speed blows, from 0 to 1.
    pub(super) wind: f32,
    /// For the hind feet and the forefeet.
    paths: [Path; 2],
    /// Whether a gallop goes round the body, as a dog's does, and not across it.
    rotary: bool,
}

/// One foot at one moment.
pub(super) struct Step {
    /// From where it stands at rest.
    pub(super) offset: Point,
    /// Its roll over the toe.
    pub(super) roll: f32,
    /// How far through its swing it is; `None` on the ground.
    pub(super) swing: Option<f32>,
}

/// The trunk and head at one moment.
#[derive(Clone, Copy, Default)]
pub(super) struct Carriage {
    pub(super) rise: f32,
    /// Nose up.
    pub(super) pitch: f32,
    /// From -1, stretched out, to 1, gathered.
    pub(super) flex: f32,
    /// Of the neck, upward.
    pub(super) nod: f32,
}

impl Rhythm {
    pub(super) fn new(kind: CreatureType, gait: Gait) -> Self {
        let usual = match (kind, gait) {
            (_, Gait::Idle) => IDLE,
            (CreatureType::Soldier, Gait::Walk) => MARCH,
            (CreatureType::Soldier, Gait::Trot) => JOG,
            (CreatureType::Soldier, Gait::Gallop) => CHARGE,
            (_, Gait::Walk) => WALK,
            (_, Gait::Trot) => TROT,
            (CreatureType::Horse, Gait::Gallop) => TRANSVERSE_GALLOP,
            (_, Gait::Gallop) => ROTARY_GALLOP,
        };
        // A wolf takes quicker steps, and with its low wrists it skims the ground.
        let (quickness, lift) = if kind == CreatureType::Wolf { (1.25, 0.75) } else { (1.0, 1.0) };
        let paths = usual.paths.map(|path| path.map(|[forward, up]| [forward, up * lift]));
        Self { strides_per_second: usual.strides_per_second * quickness, paths, ..usual }
    }

    /// The ground covered in one loop.
    pub(super) fn stride(&self) -> f32 {
        self.sweep / self.duty
    }

    /// How often the body rises in one loop, which sets hair and cloth swinging.
    pub(super) fn bounces(&self) -> f32 {
        if self.gait == Gait::Trot { 2.0 } else { 1.0 }
    }

    /// The share of a stride since this foot landed.
    fn since_landing(&self, foot: usize, phase: f32) -> f32 {
        (phase - self.landings[foot]).rem_euclid(1.0)
    }

    pub(super) fn step(&self, foot: usize, phase: f32) -> Step {
        if self.gait == Gait::Idle {
            // Standing a little apart lets every leg show.
            return Step { offset: at([9.0, -3.0, -8.0, 2.0][foot], 0.0), roll: 0.0, swing: None };
        }
        let (since, half) = (self.since_landing(foot, phase), self.sweep / 2.0);
        if since <= self.duty {
            let roll = BREAKOVER * ease(0.65, 1.0, since / self.duty);
            return Step { offset: at(half - since * self.stride(), 0.0), roll, swing: None };
        }
        let swing = (since - self.duty) / (1.0 - self.duty);
        let mut path = vec![at(-half, 0.0)];
        path.extend(self.paths[foot / 2].map(|[forward, up]| at(forward * half, up)));
        path.push(at(half, 0.0));
        let roll = BREAKOVER * (1.0 - ease(0.3, 0.9, swing));
        Step { offset: along(&path, swing), roll, swing: Some(swing) }
    }

    pub(super) fn carriage(&self, phase: f32) -> Carriage {
        let once = |peak: f32| cosine(phase - peak);
        let twice = |peak: f32| cosine(2.0 * (phase - peak));
        let (rise, pitch, flex, nod) = match self.gait {
            Gait::Idle => (0.5 * once(0.25) - 0.5, 0.0, 0.0, 3.0 * once(0.4)),
            // The head sinks as each foreleg takes the weight.
            Gait::Walk => (0.5 * twice(0.3) - 2.0, 1.1 * twice(0.05), 0.0, 4.0 * twice(0.27) - 9.0),
            Gait::Trot => (2.2 * twice(0.45) - 2.0, 0.0, 0.0, 2.0 * twice(0.02) - 6.0),
            Gait::Gallop if self.rotary => {
                let rise = 3.5 * twice(0.37) + 1.0 * once(0.87) - 3.5;
                (rise, 7.5 * once(0.14), once(0.88), 5.0 * once(0.7) - 19.0)
            }
            Gait::Gallop => {
                (4.0 * once(0.86) - 1.5, 5.0 * once(0.08), once(0.88), 6.0 * once(0.92) - 18.0)
            }
        };
        Carriage { rise, pitch, flex, nod }
    }
}
