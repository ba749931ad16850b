//! Spells a lexicon's cheaper names without adding up counts on the way.
//!
//! The ways to end a name from one [`Fork`](super::lexicon::Fork) are divided among its *hops*, each
//! of which spells a few letters and leads to another fork. All hops lie in one row, a fork's side
//! by side, and a running total of their ways tells which holds a rank.

mod build;
mod in_step;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

use crate::batch::first_bytes;

/// The most that a hop spells, in bytes.
const HOP: usize = 4;
/// The bytes set aside for spelling a name.
const ROOM: usize = 32;
/// A name of this many bytes may not have fitted, and is left to the lexicon.
const TOO_LONG: usize = ROOM - HOP;
/// How many totals are compared at once.
const WINDOW: usize = 8;

pub(crate) struct Shortcuts {
    /// For each cost from 0, as far as there was room.
    decks: Vec<Deck>,
    /// The first is where every name ends, and leads to itself.
    hops: Vec<Hop>,
    /// The ways of all hops before each, and then a window of totals that nothing reaches.
    totals: Vec<u32>,
}

/// The fork from which the names of one cost start. It has too many hops to search from its first.
struct Deck {
    total: u32,
    /// The hop that holds each rank that is a multiple of `1 << shift`.
    guide: Vec<u32>,
    shift: u32,
}

#[derive(Clone, Copy, Default)]
struct Hop {
    /// Whole letters, then zeros.
    text: [u8; HOP],
    /// The next fork's first hop, above three bits for the text's length.
    to_and_length: u32,
}

impl Hop {
    #[inline(always)]
    fn length(self) -> usize {
        self.to_and_length as usize & 7
    }

    /// 0 when the name is whole.
    #[inline(always)]
    fn to(self) -> u32 {
        self.to_and_length >> 3
    }
}

impl Shortcuts {
    /// The hop from which to search for a name, and its rank from there; zeros if it is too dear.
    #[inline(always)]
    fn start(&self, cost: usize, rank: u32) -> (u32, u32) {
        self.decks.get(cost).map_or((0, 0), |deck| {
            let from = deck.guide[(rank >> deck.shift) as usize];
            (from, deck.total + rank - self.totals[from as usize])
        })
    }

    /// How many hops a rank passes over, up to a window of them, and what is left of it.
    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, from: u32, rank: u32) -> (u32, u32) {
        let totals = &self.totals[from as usize..][..=WINDOW];
        let sought = totals[0] + rank;
        let later = u32x8::from_slice(simd, &totals[1..]);
        let passed = later.simd_le(u32x8::splat(simd, sought)).to_bitmask().trailing_ones();
        (passed, sought - totals[WINDOW.min(passed as usize)])
    }

    /// The hop that a search found. After a whole window, one that only searches on.
    #[inline(always)]
    fn hop(&self, from: u32, passed: u32) -> Hop {
        let onwards = Hop { text: [0; HOP], to_and_length: (from + passed) << 3 };
        let found = self.hops[(from + passed) as usize];
        std::hint::select_unpredictable(passed == WINDOW as u32, onwards, found)
    }

    /// What the lexicon gives, unless the name is too dear or too long.
    pub(crate) fn name(&self, cost: usize, rank: u64) -> Option<String> {
        let (mut text, mut length) = ([0; ROOM], 0);
        let (mut from, mut rank) = self.start(cost, rank as u32);
        dispatch!(Level::new(), simd => while from != 0 && length < TOO_LONG {
            let passed;
            (passed, rank) = self.search(simd, from, rank);
            let hop = self.hop(from, passed);
            text[length..length + HOP].copy_from_slice(&hop.text);
            (from, length) = (hop.to(), length + hop.length());
        });
        if !(1..TOO_LONG).contains(&length) {
            return None;
        }
        Some(first_bytes(str::from_utf8(&text).ok()?, length))
    }
}
