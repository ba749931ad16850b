//! Short one-shots for a game's big moments.

use seedkiln_core::{Seed, words};

use super::form::Section;
use super::grid::{joined, slots};
use super::melody::{Wish, solve};
use super::{Brief, Mood, harmony};

words! {
    /// A moment that a two-bar piece of [`Music`](crate::Music) marks.
    pub enum Sting: "a sting" {
        /// Climbs to the high tonic.
        Victory = "victory",
        /// Sinks to the low tonic.
        Defeat = "defeat",
        /// Rises, and is left hanging on the fifth.
        Discovery = "discovery",
    }
}

impl Sting {
    pub(super) fn mood(self) -> Mood {
        match self {
            Self::Victory => Mood::Heroic,
            Self::Defeat => Mood::Sad,
            Self::Discovery => Mood::Playful,
        }
    }

    pub(super) fn section(self, brief: &Brief, seed: Seed) -> Section {
        let (Brief { scale, grid, .. }, mut random) = (brief, seed.random());
        let (from, to, pace, first) = match self {
            Self::Victory => (1, scale.len(), 0.9, scale.cadence()),
            Self::Defeat => (scale.adapt(5), 0, 0.4, scale.cadence()),
            Self::Discovery => (
                -1,
                scale.adapt(4),
                0.75,
                harmony::next(brief, scale.home(), &[scale.cadence()], &mut random),
            ),
        };
        let slots = joined(*grid, &[&grid.rhythm(pace, &mut random), &slots(&[grid.bar() - 4])]);
        let last = slots.len() as i32 - 1;
        let wish = |(at, &slot)| Wish {
            slot,
            degree: from + (to - from) * at / last,
            weight: if at == last { 50.0 } else { 1.5 },
        };
        let chords = vec![first, scale.home()];
        let (degrees, _) = solve(
            brief,
            &(0..).zip(&slots).map(wish).collect::<Vec<_>>(),
            &chords,
            scale.len(),
            &mut random,
        );
        let tune =
            slots.into_iter().zip(degrees.into_iter().map(|degree| scale.pitch(degree))).collect();
        Section {
            name: self.to_string(),
            chords,
            tune,
            fullness: if self == Self::Victory { 3 } else { 2 },
            is_final: true,
        }
    }
}
