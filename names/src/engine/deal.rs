//! The order in which one seed hands out a style's names.
//!
//! The names of each cost are a shuffled *deck*. Indices come in *tiers*, each up to twice the size
//! of the last. A tier draws most from the cheapest deck that has names left and less from the next
//! few, and shuffles what it drew. So the best names come first, yet lengths vary from the start.

use seedkiln_core::Seed;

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
