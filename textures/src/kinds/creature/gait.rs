//! When each foot falls and how the body answers, after Muybridge's plates and Hildebrand's
//! gait diagrams. Lengths are hundredths of the height at the withers.

use super::geometry::{Point, along, at, ease, wave};
use super::{CreatureType, Gait};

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
    paths: [Path; 2],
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
        let rotary = kind != CreatureType::Horse;
        let (walk, trot) = ([WALK_HIND, WALK_FORE], [TROT_HIND, TROT_FORE]);
        let gallop = [GALLOP_HIND, GALLOP_FORE];
        let (twelfths, duty, sweep, pace, wind, paths) = match (kind, gait) {
            (_, Gait::Idle) => ([0, 0, 0, 0], 1.0, 0.0, 0.5, 0.0, walk),
            (CreatureType::Soldier, Gait::Walk) => ([0, 6, 0, 6], 0.6, 50.0, 1.0, 0.1, walk),
            (CreatureType::Soldier, Gait::Trot) => ([0, 6, 0, 6], 0.38, 42.0, 1.4, 0.5, [RUN; 2]),
            (CreatureType::Soldier, _) => ([0, 6, 0, 6], 0.3, 50.0, 1.7, 1.0, [RUN; 2]),
            (_, Gait::Walk) => ([0, 6, 3, 9], 0.63, 54.0, 1.0, 0.12, walk),
            (_, Gait::Trot) => ([0, 6, 6, 0], 0.4, 54.0, 1.5, 0.5, trot),
            (CreatureType::Horse, _) => ([0, 2, 4, 6], 0.27, 60.0, 2.0, 1.0, gallop),
            _ => ([0, 1, 7, 5], 0.22, 62.0, 2.0, 1.0, gallop),
        };
        let landings = twelfths.map(|twelfth: u8| f32::from(twelfth) / 12.0);
        // A wolf takes quicker steps, and with its low wrists it skims the ground.
        let (quickness, lift) = if kind == CreatureType::Wolf { (1.25, 0.75) } else { (1.0, 1.0) };
        let paths = paths.map(|path| path.map(|[forward, up]| [forward, up * lift]));
        let strides_per_second = pace * quickness;
        Self { gait, landings, duty, sweep, strides_per_second, wind, paths, rotary }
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
        let once = |peak: f32| wave(phase - peak);
        let twice = |peak: f32| wave(2.0 * (phase - peak));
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
