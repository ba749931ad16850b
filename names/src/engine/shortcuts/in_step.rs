//! Spells the names of neighbouring indices side by side, a step at a time.
//!
//! Alone, a name is a chain of steps that each wait for the last, and whose end cannot be foreseen.
//! Together, their shuffles fill vector lanes and their reads from the tables overlap.

use fearless_simd::{Level, Simd, dispatch};

use super::{HOP, Hop, ROOM, Shortcuts, TOO_LONG};
use crate::batch::Batch;
use crate::engine::deal::Cards;
use crate::engine::{Deal, LANES};

impl Shortcuts {
    /// Fills an empty batch with the folded names of one or more of a deal's indices, from `first`.
    /// Those that are too dear or too long are left unspelt.
    pub(crate) fn fill(&self, batch: &mut Batch, deal: &Deal, first: u64) {
        let (mut text, mut lengths) = ([0; LANES * ROOM + HOP], [0; LANES]);
        let count = dispatch!(Level::new(), simd => {
            let cards = deal.cards(first, self.decks.len());
            self.spell(simd, &cards, &mut text, &mut lengths);
            cards.count
        });
        batch.write(str::from_utf8(&text).expect("hops spell whole letters"));
        batch.spans.extend(lengths[..count].iter().enumerate().map(|(lane, &length)| {
            lane * ROOM..lane * ROOM + if length < TOO_LONG { length } else { 0 }
        }));
    }

    /// Writes each name in a [`ROOM`] of its own.
    #[inline(always)]
    fn spell<S: Simd>(
        &self,
        simd: S,
        cards: &Cards,
        text: &mut [u8; LANES * ROOM + HOP],
        lengths: &mut [usize; LANES],
    ) {
        // The first `unfinished` of these belong to the names that have further to go.
        let (mut froms, mut ranks, mut ends) = ([0; LANES], [0; LANES], [0; LANES]);
        let mut unfinished = cards.count;
        for lane in 0..LANES {
            (froms[lane], ranks[lane]) = self.start(cards.costs[lane] as usize, cards.ranks[lane]);
            ends[lane] = lane * ROOM;
        }
        let (mut passed, mut hops) = ([0; LANES], [Hop::default(); LANES]);
        while unfinished > 0 {
            let count = std::mem::take(&mut unfinished).min(LANES);
            // Short loops let the processor have more of their reads under way at once.
            for at in 0..count {
                (passed[at], ranks[at]) = self.search(simd, froms[at], ranks[at]);
            }
            for at in 0..count {
                hops[at] = self.hop(froms[at], passed[at]);
            }
            for at in 0..count {
                // The remainders by the arrays' sizes change nothing, and spare checks of bounds.
                let (hop, start, kept) = (hops[at], ends[at] % (LANES * ROOM), unfinished % LANES);
                let end = start + hop.length();
                text[start..start + HOP].copy_from_slice(&hop.text);
                lengths[start / ROOM] = end % ROOM;
                (froms[kept], ranks[kept], ends[kept]) = (hop.to(), ranks[at], end);
                unfinished += usize::from((hop.to() != 0) & (end % ROOM < TOO_LONG));
            }
        }
    }
}
