//! The order in which one seed hands out a style's names.
//!
//! The names of each cost are a shuffled *deck*. Indices come in *tiers*, each up to twice the size
//! of the last. A tier draws most from the cheapest deck that has names left and less from the next
//! few, and shuffles what it drew. So the best names come first, yet lengths vary from the start.

use seedkiln_core::Seed;

use super::LANES;
use super::shuffle::Shuffle;

/// A tier that is half full takes no name that costs more than this above its cheapest.
const REACH: usize = 2;

pub(crate) struct Deal {
    decks: Vec<Shuffle>,
    tiers: Vec<Tier>,
    /// Names set aside for each index: its own, then stand-ins of the same cost.
    per_index: u64,
    indices: u64,
}

/// What the first `count` lanes were dealt. A lane that got nothing has the cost `u32::MAX`.
pub(super) struct Cards {
    pub(super) count: usize,
    pub(super) costs: [u32; LANES],
    pub(super) ranks: [u32; LANES],
}

struct Tier {
    first_index: u64,
    order: Shuffle,
    draws: Vec<Draw>,
}

/// A run of one deck's cards.
struct Draw {
    cost: usize,
    first: u64,
    count: u64,
    /// Where it begins in its tier, before that is shuffled.
    place: u64,
}

impl Deal {
    /// No deck is spent in fewer than about `pool` indices, or every seed would begin with the
    /// same few cheapest names.
    pub(crate) fn new(sizes: &[u64], per_index: u64, pool: u64, seed: Seed) -> Self {
        let deck = |(cost, &size)| Shuffle::new(size, seed.child("deck").nth(cost as u64));
        let decks = sizes.iter().enumerate().map(deck).collect();
        let sizes: Vec<u64> = sizes.iter().map(|size| size / per_index).collect();
        let mut drawn = vec![0; sizes.len()];
        // A large first tier would mix all of a small style, its longest names included.
        let (mut tiers, mut indices, mut wanted) = (Vec::new(), 0, (pool / 16).clamp(8, 256));
        while drawn != sizes {
            let (mut draws, mut left) = (Vec::new(), wanted);
            for (cost, (&size, drawn)) in sizes.iter().zip(&mut drawn).enumerate() {
                let reach = draws.first().map_or(usize::MAX, |draw: &Draw| draw.cost + REACH);
                if cost > reach && left <= wanted / 2 {
                    break;
                }
                let share = if left > wanted / 5 { left - left / 5 * 2 } else { left };
                let ration = size.saturating_mul(wanted).div_ceil(pool);
                let ration = if wanted < pool { ration } else { size };
                let count = share.min(ration).min(size - *drawn);
                if count > 0 {
                    draws.push(Draw { cost, first: *drawn, count, place: wanted - left });
                }
                (*drawn, left) = (*drawn + count, left - count);
            }
            let order = Shuffle::new(wanted - left, seed.child("tier").nth(tiers.len() as u64));
            tiers.push(Tier { first_index: indices, order, draws });
            indices += wanted - left;
            wanted = wanted.saturating_mul(2);
        }
        Self { decks, tiers, per_index, indices }
    }

    pub(crate) fn indices(&self) -> u64 {
        self.indices
    }

    pub(crate) fn per_index(&self) -> u64 {
        self.per_index
    }

    /// The cost and rank of an index's own name (`choice` 0) or of a stand-in.
    #[inline]
    pub(crate) fn card(&self, index: u64, choice: u64) -> Option<(usize, u64)> {
        if index >= self.indices {
            return None;
        }
        let tier = &self.tiers[self.tiers.partition_point(|tier| tier.first_index <= index) - 1];
        let place = tier.order.apply(index - tier.first_index);
        // Counted, since a search would branch at random.
        let draw = &tier.draws[tier.draws[1..].iter().filter(|draw| draw.place <= place).count()];
        let card = (draw.first + place - draw.place) * self.per_index + choice;
        Some((draw.cost, self.decks[draw.cost].apply(card)))
    }

    /// The own names of one or more indices from `first`, which is one of the deal's. The decks
    /// below the cost `reach` must each hold under 2^32 names; no others are dealt from.
    #[inline(always)]
    pub(super) fn cards(&self, first: u64, reach: usize) -> Cards {
        let next = self.tiers.partition_point(|tier| tier.first_index <= first);
        let tier = &self.tiers[next - 1];
        let end = self.tiers.get(next).map_or(self.indices, |next| next.first_index);
        let count = (end - first).min(LANES as u64) as usize;
        let (mut costs, mut ranks) = ([u32::MAX; LANES], [0; LANES]);
        if tier.draws[0].cost >= reach || end - tier.first_index > u32::MAX.into() {
            return Cards { count, costs, ranks };
        }
        let mut places = [0; LANES];
        for (place, lane) in places.iter_mut().zip(0u32..) {
            // Spare lanes repeat the last index, since a shuffle may never end on one out of range.
            *place = (first - tier.first_index) as u32 + lane.min(count as u32 - 1);
        }
        tier.order.apply_where([u32::MAX; LANES], &mut places);
        for draw in tier.draws.iter().take_while(|draw| draw.cost < reach) {
            let mut chosen = [0; LANES];
            for lane in 0..LANES {
                let nth = places[lane].wrapping_sub(draw.place as u32);
                let card = nth.wrapping_add(draw.first as u32).wrapping_mul(self.per_index as u32);
                chosen[lane] = u32::from(nth < draw.count as u32).wrapping_neg();
                costs[lane] &= draw.cost as u32 | !chosen[lane];
                ranks[lane] |= card & chosen[lane];
            }
            self.decks[draw.cost].apply_where(chosen, &mut ranks);
        }
        Cards { count, costs, ranks }
    }

    /// The index for which a name is set aside.
    pub(crate) fn index(&self, cost: usize, rank: u64) -> Option<u64> {
        let card = self.decks[cost].undo(rank) / self.per_index;
        self.tiers.iter().find_map(|tier| {
            let holds = |draw: &&Draw| draw.cost == cost && card < draw.first + draw.count;
            let draw = tier.draws.iter().find(holds)?;
            Some(tier.first_index + tier.order.undo(draw.place + card - draw.first))
        })
    }
}
