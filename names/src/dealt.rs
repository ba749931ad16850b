//! One seed's names in a compiled style, with stand-ins for those that the user rules out.

use std::sync::Arc;

use seedkiln_core::Seed;

use crate::bans::Bans;
use crate::batch::Batch;
use crate::capitals::Capitals;
use crate::engine::{Deal, Lexicon, Shortcuts};

/// A style of up to this many names is read right through to apply bans, and so wastes none.
const SMALL_STYLE: u64 = 1 << 18;
const LARGE_STYLE: u64 = 1 << 26;

/// A style's tables, which are the same for every seed.
pub(crate) struct Compiled {
    pub(crate) lexicon: Lexicon,
    pub(crate) shortcuts: Shortcuts,
    /// See [`Deal::new`].
    pub(crate) pool: u64,
    pub(crate) capitals: Capitals,
}

pub(crate) struct Dealt {
    style: Arc<Compiled>,
    deal: Deal,
    stand_ins: StandIns,
}

enum StandIns {
    Unneeded,
    /// The list's last names have moved into the gaps: `dealt[index]` is an index of the deal,
    /// and `places` is its inverse.
    Moved {
        dealt: Vec<u32>,
        places: Vec<u32>,
    },
    /// The deal is cut into strips, and an index has the same place in each to fall back on.
    Strips {
        bans: Bans,
        strips: u64,
        length: u64,
    },
}

impl Dealt {
    pub(crate) fn new(style: Arc<Compiled>, bans: Option<Bans>, seed: Seed) -> Self {
        let sizes: Vec<u64> = style.lexicon.sizes().collect();
        let total: u64 = sizes.iter().sum();
        // Set aside even with no bans, since the first ban must not change the deal.
        let per_index = if total > SMALL_STYLE { 2 } else { 1 };
        let deal = Deal::new(&sizes, per_index, style.pool, seed);
        let mut dealt = Self { style, deal, stand_ins: StandIns::Unneeded };
        dealt.stand_ins = match bans {
            None => StandIns::Unneeded,
            Some(bans) if total <= SMALL_STYLE => dealt.close_gaps(&bans),
            Some(bans) => {
                let strips = if total > LARGE_STYLE { 16 } else { 4 };
                StandIns::Strips { bans, strips, length: dealt.deal.indices() / strips }
            }
        };
        dealt
    }

    /// Goes rule by rule, so that a rule added at the end leaves earlier stand-ins in place.
    fn close_gaps(&self, bans: &Bans) -> StandIns {
        let mut dealt: Vec<u32> = (0..self.deal.indices() as u32).collect();
        let mut places = dealt.clone();
        let offence = |&at: &u32| Some((bans.broken_rule(&self.folded(at.into(), 0)?)?, at));
        let mut offenders: Vec<(usize, u32)> = dealt.iter().filter_map(offence).collect();
        offenders.sort_unstable();
        for (_, offender) in offenders {
            let gap = places[offender as usize];
            dealt.swap_remove(gap as usize);
            if let Some(&moved) = dealt.get(gap as usize) {
                places[moved as usize] = gap;
            }
        }
        StandIns::Moved { dealt, places }
    }

    #[inline]
    fn folded(&self, index: u64, choice: u64) -> Option<String> {
        let (cost, rank) = self.deal.card(index, choice)?;
        let Compiled { shortcuts, lexicon, .. } = &*self.style;
        Some(shortcuts.name(cost, rank).unwrap_or_else(|| lexicon.name(cost, rank)))
    }

    pub(crate) fn capacity(&self) -> u64 {
        match &self.stand_ins {
            StandIns::Unneeded => self.deal.indices(),
            StandIns::Moved { dealt, .. } => dealt.len() as u64,
            StandIns::Strips { length, .. } => *length,
        }
    }

    pub(crate) fn name(&self, index: u64) -> Option<String> {
        let name = match &self.stand_ins {
            _ if index >= self.capacity() => None,
            StandIns::Unneeded => self.folded(index, 0),
            StandIns::Moved { dealt, .. } => self.folded(dealt[index as usize].into(), 0),
            StandIns::Strips { bans, strips, length } => {
                let choices = self.deal.per_index();
                (0..strips * choices)
                    .filter_map(|at| self.folded(index + at / choices * length, at % choices))
                    .find(|name| bans.broken_rule(name).is_none())
            }
        }?;
        Some(self.style.capitals.of(name))
    }

    /// Fills an empty batch with names from `first` on, and stops at an index that has none.
    pub(crate) fn fill(&self, batch: &mut Batch, first: u64) {
        if first >= self.capacity() {
            return;
        }
        let Compiled { shortcuts, capitals, .. } = &*self.style;
        shortcuts.fill(batch, &self.deal, first);
        batch.spans.truncate((self.capacity() - first).try_into().unwrap_or(usize::MAX));
        for (at, index) in (0..batch.spans.len()).zip(first..) {
            let own = &mut batch.text[batch.spans[at].clone()];
            let name = match !own.is_empty() && self.keeps(index, own) {
                true if capitals.put_in(own) => continue,
                true => Some(capitals.of(own.into())),
                false => self.name(index),
            };
            let Some(name) = name else { return batch.spans.truncate(at) };
            batch.spans[at] = batch.write(&name);
        }
    }

    /// Whether an index needs no stand-in for its own folded name.
    fn keeps(&self, index: u64, own: &str) -> bool {
        match &self.stand_ins {
            StandIns::Unneeded => true,
            StandIns::Moved { dealt, .. } => u64::from(dealt[index as usize]) == index,
            StandIns::Strips { bans, .. } => bans.broken_rule(own).is_none(),
        }
    }

    /// The only index that could have this folded name.
    pub(crate) fn index(&self, name: &str) -> Option<u64> {
        let (cost, rank) = self.style.lexicon.rank(name)?;
        let index = self.deal.index(cost, rank)?;
        Some(match &self.stand_ins {
            StandIns::Unneeded => index,
            StandIns::Moved { places, .. } => places[index as usize].into(),
            StandIns::Strips { length, .. } => index % length,
        })
    }
}
