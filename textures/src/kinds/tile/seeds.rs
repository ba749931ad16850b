//! Why variants join: whatever touches the border comes from the style, the rest from the seed.

use seedkiln_core::Seed;

use crate::draw::dice::Dice;

/// Places tried for each scattered mark. More would be too even, and fewer would clump.
const CANDIDATES: usize = 10;

#[derive(Clone, Copy)]
pub(crate) struct Seeds {
    /// The same for every variant.
    pub(crate) shared: Seed,
    pub(crate) own: Seed,
}

/// Where to draw one mark, and the dice for its shape.
pub(super) struct Spot {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) dice: Dice,
}

pub(super) fn style_seed(style: &str) -> Seed {
    let is_joiner = |c: char| c.is_whitespace() || matches!(c, '-' | '_');
    Seed::from("tile").child(&style.to_lowercase().replace(is_joiner, ""))
}

impl Seeds {
    pub(super) fn new(style: &str, own: Seed) -> Self {
        Self { shared: style_seed(style), own }
    }

    pub(super) fn child(self, name: &str) -> Self {
        Self { shared: self.shared.child(name), own: self.own.child(name) }
    }

    pub(super) fn pick(self, touches_border: bool) -> Seed {
        if touches_border { self.shared } else { self.own }
    }

    /// Evenly spread spots, from the top down, for marks that keep within `reach` of them.
    ///
    /// The style spreads all of them over the wrapped tile (Don Mitchell's best-candidate method).
    /// The seed then moves those clear of the border, so the middle is as dense as the rim.
    pub(super) fn scatter(self, size: i32, count: usize, reach: [i32; 2]) -> Vec<Spot> {
        let clear = reach.map(|reach| [reach + 1, size - 2 - reach]);
        let is_clear =
            |place: &[i32; 2]| (0..2).all(|at| (clear[at][0]..=clear[at][1]).contains(&place[at]));
        let add = |places: &mut Vec<[i32; 2]>, seed: Seed, bounds: [[i32; 2]; 2]| {
            let mut dice = Dice::new(seed);
            while places.len() < count {
                let mut throw = |_| bounds.map(|[low, high]| dice.whole(low..=high));
                let candidates = (0..CANDIDATES).map(&mut throw);
                places.extend(candidates.max_by_key(|&place| room(place, places, size, reach)));
            }
        };
        let mut places = Vec::with_capacity(count);
        add(&mut places, self.shared, [[0, size - 1]; 2]);
        places.retain(|place| !is_clear(place));
        add(&mut places, self.own, clear);
        places.sort_by_key(|&[x, y]| (y, x));
        let spot = |place @ [x, y]: [i32; 2]| Spot {
            x,
            y,
            dice: Dice::new(self.pick(!is_clear(&place)).at(x, y)),
        };
        places.into_iter().map(spot).collect()
    }
}

/// The squared distance to the nearest of `others`, stretched so that wide marks keep apart.
fn room(place: [i32; 2], others: &[[i32; 2]], size: i32, reach: [i32; 2]) -> i64 {
    let gap = |other: &[i32; 2], axis: usize| {
        let apart = (place[axis] - other[axis]).abs();
        i64::from(apart.min(size - apart) * (reach[1 - axis] + 2)).pow(2)
    };
    others.iter().map(|other| gap(other, 0) + gap(other, 1)).min().unwrap_or(0)
}
