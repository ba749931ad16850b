//! A simple player: it grows its mana, summons its dearest card, and attacks with all it has.

use hecs::Entity;

use super::{Duel, Move, Target, Zone};

/// A legal move for the side whose turn it is. It never looks at a hidden card.
pub fn choose(duel: &Duel) -> Move {
    let mut hand = duel.cards.list(duel.turn, Zone::Hand);
    hand.sort_by_key(|&card| duel.stats(card).cost);
    let mana = duel.cards.list(duel.turn, Zone::Mana).len();
    // Early on, the dearest card is the least use; later, the cheapest.
    let spare = if mana < 3 { hand.last() } else { hand.first() };
    let charge = spare.filter(|_| mana < 6 || hand.len() > 3).map(|&card| Move::Charge(card));
    let summons = hand.iter().rev().map(|&card| Move::Summon(card));
    let board = duel.cards.list(duel.turn, Zone::Board);
    let attacks = board.into_iter().flat_map(|card| attacks(duel, card));
    let mut wishes = charge.into_iter().chain(summons).chain(attacks);
    wishes.find(|&wish| duel.check(wish).is_ok()).unwrap_or(Move::EndTurn)
}

/// The attacks worth making with a card, best first: the heart, a fight it wins, a shield, a trade.
fn attacks(duel: &Duel, card: Entity) -> Vec<Move> {
    let (foe, power) = (duel.turn.other(), duel.stats(card).power);
    let mut rivals = duel.cards.list(foe, Zone::Board);
    rivals.sort_by_key(|&rival| std::cmp::Reverse(duel.stats(rival).power));
    let with_power = |least: usize, most: usize| {
        rivals.iter().copied().filter(move |&it| (least..=most).contains(&duel.stats(it).power))
    };
    let cards = with_power(power.saturating_sub(2), power - 1)
        .chain(duel.cards.list(foe, Zone::Shield))
        .chain(with_power(0, power));
    let targets = [Target::Heart(foe)].into_iter().chain(cards.map(Target::Card));
    targets.map(|target| Move::Attack(card, target)).collect()
}
