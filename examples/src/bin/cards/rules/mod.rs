//! The rules of the duel. Nothing here knows of a window or a sound card.

pub mod opponent;
mod store;
#[cfg(test)]
mod tests;

use hecs::Entity;
use seedkiln::Seed;

pub use self::store::{Arriving, Place, Side, Store, Tapped, Zone};

pub const SHIELDS: usize = 4;
pub const MAX_BOARD: usize = 5;
pub const MAX_MANA: usize = 8;
const FIRST_HAND: usize = 5;
const DRAWS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    /// While it is untapped, foes may attack nothing but guards.
    Guard,
    /// May attack on the turn it is summoned.
    Swift,
    /// Draws a card when summoned.
    Seer,
    /// Untaps a shield when summoned.
    Mend,
    /// Destroys the weakest foe when summoned, if that is no stronger than itself.
    Smite,
    /// Has only its power, but more of it.
    Might,
}

/// What is printed on a card. `design` numbers its title and picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub design: usize,
    pub cost: usize,
    pub power: usize,
    pub gift: Gift,
}

impl Stats {
    /// A better gift is paid for in power.
    pub fn new(design: usize, cost: usize, gift: Gift) -> Self {
        let power = match gift {
            Gift::Might => cost + 2,
            Gift::Guard | Gift::Mend => cost + 1,
            Gift::Swift | Gift::Seer => cost,
            Gift::Smite => (cost - 1).max(1),
        };
        Self { design, cost, power, gift }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Card(Entity),
    Heart(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turns a card in the hand into mana.
    Charge(Entity),
    Summon(Entity),
    Attack(Entity, Target),
    EndTurn,
}

/// What a move did, for the table to show and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Drew(Entity),
    Charged(Entity),
    Summoned(Entity),
    Died(Entity),
    ShieldTapped(Entity),
    ShieldBroken(Entity),
    ShieldMended(Entity),
    TurnBegan(Side),
    Won(Side),
}

/// Why a move is not allowed, in words for the player.
pub type Refusal = &'static str;

fn need(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub struct Duel {
    pub cards: Store,
    pub turn: Side,
    pub has_charged: bool,
    pub winner: Option<Side>,
    events: Vec<Event>,
}

impl Duel {
    /// Gives each side its own shuffle of `deck`, and deals shields and a hand from it.
    /// You go first, which is a real advantage.
    pub fn new(deck: &[Stats], seed: Seed) -> Self {
        let (mut cards, mut random) = (Store::default(), seed.random());
        for side in Side::BOTH {
            let mut deck = deck.to_vec();
            random.shuffle(&mut deck);
            for (position, stats) in deck.into_iter().enumerate() {
                cards.world.spawn((stats, Place { side, zone: Zone::Deck, position }));
            }
            let dealt = cards.list(side, Zone::Deck).into_iter().rev().take(SHIELDS + FIRST_HAND);
            for (count, card) in dealt.enumerate() {
                cards.send(card, if count < SHIELDS { Zone::Shield } else { Zone::Hand }, None);
            }
        }
        Self { cards, turn: Side::You, has_charged: false, winner: None, events: Vec::new() }
    }

    pub fn stats(&self, card: Entity) -> Stats {
        self.cards.get(card)
    }

    pub fn place(&self, card: Entity) -> Place {
        self.cards.get(card)
    }

    fn lies_in(&self, card: Entity, side: Side, zone: Zone) -> bool {
        let place = self.place(card);
        (place.side, place.zone) == (side, zone)
    }

    /// Whether the side whose turn it is may make this move.
    pub fn check(&self, play: Move) -> Result<(), Refusal> {
        need(self.winner.is_none(), "The duel is over")?;
        let count = |zone| self.cards.list(self.turn, zone).len();
        match play {
            Move::Charge(card) => {
                need(self.lies_in(card, self.turn, Zone::Hand), "That is not in your hand")?;
                need(!self.has_charged, "Only one new mana a turn")?;
                need(count(Zone::Mana) < MAX_MANA, "Your mana is full")
            }
            Move::Summon(card) => {
                need(self.lies_in(card, self.turn, Zone::Hand), "That is not in your hand")?;
                need(count(Zone::Board) < MAX_BOARD, "Your board is full")?;
                let mana = self.cards.untapped(self.turn, Zone::Mana).len();
                need(mana >= self.stats(card).cost, "Not enough mana")
            }
            Move::Attack(card, target) => self.check_ready(card).and(self.check_target(target)),
            Move::EndTurn => Ok(()),
        }
    }

    pub fn check_ready(&self, card: Entity) -> Result<(), Refusal> {
        need(self.lies_in(card, self.turn, Zone::Board), "That is not on your board")?;
        need(!self.cards.has::<Tapped>(card), "A tapped card cannot attack")?;
        need(!self.cards.has::<Arriving>(card), "It can attack next turn")
    }

    fn check_target(&self, target: Target) -> Result<(), Refusal> {
        let foe = self.turn.other();
        let mut guards = self.cards.untapped(foe, Zone::Board);
        guards.retain(|&card| self.stats(card).gift == Gift::Guard);
        match target {
            Target::Card(card) if guards.contains(&card) => Ok(()),
            _ if !guards.is_empty() => Err("A guard must be attacked first"),
            Target::Card(card) if self.lies_in(card, foe, Zone::Board) => Ok(()),
            Target::Card(card) if self.lies_in(card, foe, Zone::Shield) => {
                let standing = self.cards.untapped(foe, Zone::Shield);
                need(standing.is_empty() || standing.contains(&card), "Tap every shield first")
            }
            Target::Heart(side) if side == foe => {
                need(self.cards.list(foe, Zone::Shield).is_empty(), "Break every shield first")
            }
            _ => Err("That cannot be attacked"),
        }
    }

    /// Makes a move and tells what came of it. A refused move changes nothing.
    pub fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        self.check(play)?;
        match play {
            Move::Charge(card) => {
                self.has_charged = true;
                self.send(card, Zone::Mana, Event::Charged);
            }
            Move::Summon(card) => self.summon(card),
            Move::Attack(card, target) => self.attack(card, target),
            Move::EndTurn => self.begin_turn(self.turn.other()),
        }
        Ok(std::mem::take(&mut self.events))
    }

    fn send(&mut self, card: Entity, zone: Zone, event: fn(Entity) -> Event) {
        // New mana goes to the front, so that the untapped mana stays together.
        self.cards.send(card, zone, (zone == Zone::Mana).then_some(0));
        self.events.push(event(card));
    }

    fn summon(&mut self, card: Entity) {
        let Stats { cost, power, gift, .. } = self.stats(card);
        for mana in self.cards.untapped(self.turn, Zone::Mana).into_iter().rev().take(cost) {
            self.cards.mark(mana, Tapped);
        }
        self.send(card, Zone::Board, Event::Summoned);
        if gift != Gift::Swift {
            self.cards.mark(card, Arriving);
        }
        match gift {
            Gift::Seer => self.draw(),
            Gift::Mend => {
                let shields = self.cards.list(self.turn, Zone::Shield);
                if let Some(&shield) = shields.iter().find(|&&it| self.cards.has::<Tapped>(it)) {
                    self.cards.refresh(shield);
                    self.events.push(Event::ShieldMended(shield));
                }
            }
            Gift::Smite => {
                let foes = self.cards.list(self.turn.other(), Zone::Board);
                let weakest = foes.into_iter().min_by_key(|&foe| self.stats(foe).power);
                if let Some(foe) = weakest.filter(|&foe| self.stats(foe).power <= power) {
                    self.send(foe, Zone::Grave, Event::Died);
                }
            }
            Gift::Guard | Gift::Swift | Gift::Might => {}
        }
    }

    fn attack(&mut self, attacker: Entity, target: Target) {
        self.cards.mark(attacker, Tapped);
        match target {
            Target::Heart(_) => self.win(self.turn),
            // Power is compared both ways, so equals destroy each other.
            Target::Card(defender) if self.place(defender).zone == Zone::Board => {
                for (card, rival) in [(defender, attacker), (attacker, defender)] {
                    if self.stats(card).power <= self.stats(rival).power {
                        self.send(card, Zone::Grave, Event::Died);
                    }
                }
            }
            // A broken shield goes to its owner's hand, which helps whoever is behind.
            Target::Card(shield) if self.cards.has::<Tapped>(shield) => {
                self.send(shield, Zone::Hand, Event::ShieldBroken);
            }
            Target::Card(shield) => {
                self.cards.mark(shield, Tapped);
                self.events.push(Event::ShieldTapped(shield));
            }
        }
    }

    /// Fighters and mana untap. Shields do not.
    fn begin_turn(&mut self, side: Side) {
        (self.turn, self.has_charged) = (side, false);
        for card in [Zone::Board, Zone::Mana].map(|zone| self.cards.list(side, zone)).concat() {
            self.cards.refresh(card);
        }
        self.events.push(Event::TurnBegan(side));
        (0..DRAWS).for_each(|_| self.draw());
    }

    /// Whoever must draw from an empty deck loses, so every duel ends.
    fn draw(&mut self) {
        match self.cards.list(self.turn, Zone::Deck).last() {
            Some(&card) => self.send(card, Zone::Hand, Event::Drew),
            None => self.win(self.turn.other()),
        }
    }

    fn win(&mut self, side: Side) {
        if self.winner.replace(side).is_none() {
            self.events.push(Event::Won(side));
        }
    }
}
