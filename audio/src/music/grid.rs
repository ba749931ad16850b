//! Time in a composed piece, counted in sixteenth notes, or steps.

use seedkiln_core::{Random, SettingError};

use crate::Meter;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grid {
    FourFour,
    ThreeFour,
    SixEight,
}

/// When a note starts, and how many steps it lasts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slot {
    pub(super) start: usize,
    pub(super) steps: usize,
}

impl Slot {
    pub(super) fn end(self) -> usize {
        self.start + self.steps
    }
}

impl Grid {
    pub(super) const ALL: [Self; 3] = [Self::FourFour, Self::ThreeFour, Self::SixEight];

    pub(super) fn of(meter: Meter) -> Result<Self, SettingError> {
        let error = || {
            SettingError::new(
                format!("the composer does not write in {meter}"),
                "use 4/4, 3/4 or 6/8",
            )
        };
        Self::ALL.into_iter().find(|grid| grid.meter() == meter).ok_or_else(error)
    }

    pub(super) fn meter(self) -> Meter {
        [Meter::new(4, 4), Meter::new(3, 4), Meter::new(6, 8)][self as usize]
    }

    pub(super) fn bar(self) -> usize {
        if self == Self::FourFour { 16 } else { 12 }
    }

    /// The steps of a felt beat.
    pub(super) fn pulse(self) -> usize {
        if self == Self::SixEight { 6 } else { 4 }
    }

    pub(super) fn is_strong(self, step: usize) -> bool {
        step.is_multiple_of([8, 12, 6][self as usize])
    }

    /// Where in a bar its second chord begins.
    pub(super) fn middle(self) -> usize {
        if self == Self::SixEight { 6 } else { 8 }
    }

    /// The half bar that a step lies in, counted from the start.
    pub(super) fn half(self, step: usize) -> usize {
        2 * (step / self.bar()) + usize::from(step % self.bar() >= self.middle())
    }

    /// The half bar whose chord a note belongs to. One that is tied over from an eighth before a
    /// chord belongs to that chord.
    pub(super) fn half_of(self, slot: Slot) -> usize {
        self.half(slot.start + if slot.steps >= 4 { 2 } else { 0 })
    }

    /// Whether a note here is stressed or long enough that it has to belong to the chord.
    pub(super) fn exposes(self, slot: Slot) -> bool {
        self.is_strong(slot.start) || slot.steps >= 6 || self.half_of(slot) != self.half(slot.start)
    }

    /// A bar of a tune's rhythm, about as busy as `pace` (0 to 1). Swing has no sixteenths.
    pub(super) fn rhythm(self, pace: f64, is_swung: bool, random: &mut Random) -> Vec<Slot> {
        let bars: &[&[usize]] = match self {
            Self::FourFour => &[
                &[12, 4],
                &[8, 8],
                &[8, 4, 4],
                &[4, 4, 8],
                &[6, 2, 8],
                &[12, 2, 2],
                &[4, 8, 4],
                &[6, 6, 4],
                &[6, 2, 4, 4],
                &[4, 2, 2, 8],
                &[2, 2, 4, 8],
                &[8, 2, 2, 4],
                &[6, 2, 6, 2],
                &[4, 4, 2, 2, 4],
                &[4, 2, 2, 4, 4],
                &[2, 4, 2, 4, 4],
                &[6, 2, 2, 2, 4],
                &[3, 1, 4, 4, 4],
                &[3, 3, 2, 4, 4],
                &[4, 2, 2, 4, 2, 2],
                &[2, 2, 4, 2, 2, 4],
                &[3, 3, 2, 3, 3, 2],
                &[2, 2, 2, 2, 4, 4],
                &[2, 1, 1, 2, 2, 4, 4],
            ],
            Self::ThreeFour => &[
                &[8, 4],
                &[4, 8],
                &[4, 4, 4],
                &[6, 2, 4],
                &[8, 2, 2],
                &[2, 2, 8],
                &[4, 2, 2, 4],
                &[2, 2, 4, 4],
                &[6, 2, 2, 2],
                &[3, 1, 4, 4],
                &[4, 4, 2, 2],
                &[4, 2, 2, 2, 2],
                &[2, 2, 2, 2, 4],
            ],
            Self::SixEight => &[
                &[6, 6],
                &[10, 2],
                &[6, 4, 2],
                &[4, 2, 6],
                &[8, 2, 2],
                &[4, 2, 4, 2],
                &[2, 2, 2, 6],
                &[6, 2, 2, 2],
                &[3, 1, 2, 6],
                &[2, 2, 2, 4, 2],
                &[4, 2, 2, 2, 2],
                &[3, 1, 2, 4, 2],
                &[2, 2, 2, 2, 2, 2],
            ],
        };
        let suits = |bar: &&[usize]| !is_swung || bar.iter().all(|steps| steps % 2 == 0);
        let bars: Vec<&[usize]> = bars.iter().copied().filter(suits).collect();
        let place = (0.15 + 0.7 * pace + random.between(-0.25, 0.25)).clamp(0.0, 0.999);
        slots(bars[(place * bars.len() as f64) as usize])
    }

    /// A phrase's last bar: it settles on a long note, and then takes a breath.
    pub(super) fn cadence_rhythm(self, random: &mut Random) -> Vec<Slot> {
        let bars: [&[usize]; 3] = match self {
            Self::FourFour => [&[12], &[10], &[2, 2, 8]],
            Self::ThreeFour => [&[8], &[8], &[2, 2, 4]],
            Self::SixEight => [&[8], &[6], &[4, 2, 4]],
        };
        slots(bars[random.whole(0..=2) as usize])
    }
}

pub(super) fn slots(lengths: &[usize]) -> Vec<Slot> {
    let slot = |start: &mut usize, &steps: &usize| {
        Some(Slot { start: std::mem::replace(start, *start + steps), steps })
    };
    lengths.iter().scan(0, slot).collect()
}

/// Bars of rhythm, end to end.
pub(super) fn joined(grid: Grid, bars: &[&[Slot]]) -> Vec<Slot> {
    let moved = |(bar, slots): (usize, &&[Slot])| {
        slots
            .iter()
            .map(|slot| Slot { start: slot.start + bar * grid.bar(), ..*slot })
            .collect::<Vec<_>>()
    };
    bars.iter().enumerate().flat_map(moved).collect()
}
