//! Every card is an entity. No zone is a list: a card's `Place` says where it lies.

use hecs::{Entity, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Foe,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::You, Self::Foe];

    pub fn other(self) -> Self {
        if self == Self::You { Self::Foe } else { Self::You }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Deck,
    Hand,
    Board,
    Mana,
    Shield,
    Grave,
}

/// Where a card lies. A zone's positions always run 0, 1, 2... with no gap and no repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub side: Side,
    pub zone: Zone,
    pub position: usize,
}

/// Marks a spent card: a fighter that attacked, mana that paid, or a shield that took a blow.
pub struct Tapped;

/// Marks a fighter that was summoned this turn, and so cannot attack yet.
pub struct Arriving;

#[derive(Default)]
pub struct Store {
    pub world: World,
}

impl Store {
    pub fn get<T: hecs::Component + Copy>(&self, card: Entity) -> T {
        *self.world.get::<&T>(card).expect("every card has this component")
    }

    pub fn has<T: hecs::Component>(&self, card: Entity) -> bool {
        self.world.get::<&T>(card).is_ok()
    }

    pub fn mark(&mut self, card: Entity, marker: impl hecs::Component) {
        self.world.insert_one(card, marker).expect("cards are never despawned");
    }

    /// Takes away a card's markers, whichever it has.
    pub fn refresh(&mut self, card: Entity) {
        self.world.remove_one::<Tapped>(card).ok();
        self.world.remove_one::<Arriving>(card).ok();
    }

    /// The cards of one zone, in order.
    pub fn list(&self, side: Side, zone: Zone) -> Vec<Entity> {
        let mut query = self.world.query::<(Entity, &Place)>();
        let mut cards: Vec<_> =
            query.iter().filter(|(_, at)| (at.side, at.zone) == (side, zone)).collect();
        cards.sort_by_key(|(_, at)| at.position);
        cards.into_iter().map(|(card, _)| card).collect()
    }

    pub fn untapped(&self, side: Side, zone: Zone) -> Vec<Entity> {
        self.list(side, zone).into_iter().filter(|&card| !self.has::<Tapped>(card)).collect()
    }

    /// The only way that a card moves: it closes the gap behind it and opens one ahead, at
    /// `position` or else at the end. It arrives untapped.
    pub fn send(&mut self, card: Entity, zone: Zone, position: Option<usize>) {
        let from: Place = self.get(card);
        let end = self.list(from.side, zone).len() - usize::from(from.zone == zone);
        let to = Place { zone, position: position.map_or(end, |wish| wish.min(end)), ..from };
        for at in self.world.query_mut::<&mut Place>() {
            if (at.side, at.zone) == (from.side, from.zone) && at.position > from.position {
                at.position -= 1;
            }
            if (at.side, at.zone) == (to.side, to.zone) && at.position >= to.position {
                at.position += 1;
            }
        }
        self.mark(card, to);
        self.refresh(card);
    }
}
