//! Where things lie on screen. One more component, `Glide`, carries each card toward its `Place`.

use std::f32::consts::FRAC_PI_2;

use hecs::Entity;
use macroquad::prelude::*;
use seedkiln_examples::STEP;

use crate::rules::{Duel, Move, Place, Side, Tapped, Target, Zone};

pub const CARD: Vec2 = vec2(56.0, 77.0);
pub const ARENA: Rect = Rect::new(68.0, 24.0, 392.0, 246.0);
pub const MIDDLE: Vec2 = vec2(264.0, 147.0);
pub const END_TURN: Rect = Rect::new(470.0, 328.0, 164.0, 28.0);

#[derive(Clone, Copy)]
pub struct Glide {
    pub at: Vec2,
    pub angle: f32,
    /// From -1, back up, to 1, face up.
    pub facing: f32,
    /// From 0, a card, to 1, the token that stands for a shield or mana.
    pub token: f32,
    /// Whether it is far from its place, and so drawn over the rest.
    pub is_flying: bool,
    /// Seconds before it sets off.
    delay: f32,
}

/// A point so far from the middle line, on a side's half.
fn row(side: Side, x: f32, distance: f32) -> Vec2 {
    vec2(x, MIDDLE.y + if side == Side::You { distance } else { -distance })
}

pub fn heart(side: Side) -> Vec2 {
    row(side, 432.0, 102.0)
}

/// The middle of a place, in a zone that holds `count` cards.
pub fn spot(Place { side, zone, position }: Place, count: usize) -> Vec2 {
    let along = |step: f32| MIDDLE.x + (position as f32 - (count as f32 - 1.0) / 2.0) * step;
    let pile =
        |you, foe| vec2(34.0, if side == Side::You { you } else { foe } - (position / 6) as f32);
    match zone {
        Zone::Deck => pile(315.0, 48.0),
        Zone::Grave => pile(226.0, 134.0),
        Zone::Hand => {
            let (step, distance) = if side == Side::You { (58.0, 168.0) } else { (30.0, 163.0) };
            row(side, along((330.0 / (count as f32 - 1.0).max(1.0)).min(step)), distance)
        }
        Zone::Board => row(side, along(76.0), 43.0),
        Zone::Shield => row(side, along(38.0), 102.0),
        Zone::Mana => row(side, 84.0 + position as f32 * 12.0, 96.0 + (position % 2) as f32 * 12.0),
    }
}

/// Where a card or heart will come to rest.
pub fn home(duel: &Duel, target: Target) -> Vec2 {
    match target {
        Target::Heart(side) => heart(side),
        Target::Card(card) => {
            let place = duel.place(card);
            spot(place, duel.cards.list(place.side, place.zone).len())
        }
    }
}

pub fn is_face_up(place: Place) -> bool {
    matches!((place.side, place.zone), (_, Zone::Board | Zone::Grave) | (Side::You, Zone::Hand))
}

/// Every card, bottom first.
pub fn stacked(duel: &Duel) -> Vec<Entity> {
    let zones = [Zone::Deck, Zone::Grave, Zone::Mana, Zone::Shield, Zone::Board, Zone::Hand];
    zones
        .iter()
        .flat_map(|&zone| Side::BOTH.map(|side| duel.cards.list(side, zone)))
        .flatten()
        .collect()
}

/// What lies under the pointer. Resting places count, so that a card cannot slip from under it.
pub fn under(duel: &Duel, pointer: Vec2) -> Option<Target> {
    let size = |target| match target {
        Target::Card(card) => match duel.place(card).zone {
            Zone::Mana => Vec2::splat(16.0),
            Zone::Shield => Vec2::splat(36.0),
            _ if duel.cards.has::<Tapped>(card) => CARD.yx(),
            _ => CARD + 2.0,
        },
        Target::Heart(_) => Vec2::splat(36.0),
    };
    let cards = stacked(duel).into_iter().rev().map(Target::Card);
    cards
        .chain(Side::BOTH.map(Target::Heart))
        .find(|&target| (pointer - home(duel, target)).abs().cmple(size(target) / 2.0).all())
}

/// Starts every card on its deck, to leave one after another.
pub fn deal(duel: &mut Duel) {
    let mut delay = 0.0;
    for card in stacked(duel) {
        let place = duel.place(card);
        delay += if place.zone == Zone::Deck { 0.0 } else { 0.06 };
        let at = spot(Place { zone: Zone::Deck, ..place }, 0);
        let glide = Glide { at, angle: 0.0, facing: -1.0, token: 0.0, is_flying: false, delay };
        duel.cards.mark(card, glide);
    }
}

/// Eases every card one step toward its place, or an attacker toward its target.
pub fn glide(duel: &mut Duel, raised: [Option<Entity>; 2], lunge: Option<Move>) {
    for card in stacked(duel) {
        let (place, mut glide) = (duel.place(card), duel.cards.get::<Glide>(card));
        let (mut goal, mut pace) = (home(duel, Target::Card(card)), 0.14);
        if let Some(Move::Attack(attacker, target)) = lunge
            && attacker == card
        {
            (goal, pace) = (home(duel, target), 0.22);
        } else if raised.contains(&Some(card)) && place.zone != Zone::Grave {
            goal.y -= if place.zone == Zone::Hand { 10.0 } else { 3.0 };
        }
        glide.delay -= STEP;
        if glide.delay <= 0.0 {
            let ease = |value: &mut f32, goal: f32| {
                *value = if (goal - *value).abs() < 0.04 { goal } else { value.lerp(goal, pace) };
            };
            let is_token = matches!(place.zone, Zone::Mana | Zone::Shield);
            ease(&mut glide.at.x, goal.x);
            ease(&mut glide.at.y, goal.y);
            ease(&mut glide.angle, if duel.cards.has::<Tapped>(card) { FRAC_PI_2 } else { 0.0 });
            ease(&mut glide.facing, if is_face_up(place) { 1.0 } else { -1.0 });
            ease(&mut glide.token, f32::from(is_token));
            glide.is_flying = glide.at.distance(goal) > 12.0 || raised.contains(&Some(card));
        }
        duel.cards.mark(card, glide);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Gift, Stats};

    #[test]
    fn a_dealt_card_glides_to_the_hand_turns_over_and_can_be_pointed_at() {
        let mut duel = Duel::new(&[Stats::new(0, 1, Gift::Might); 20], seedkiln::Seed::default());
        deal(&mut duel);
        let card = duel.cards.list(Side::You, Zone::Hand)[4];
        let goal = home(&duel, Target::Card(card));
        let now = |duel: &Duel| duel.cards.get::<Glide>(card);
        let journey = now(&duel).at.distance(goal);
        for _ in 0..180 {
            let before = now(&duel).at;
            glide(&mut duel, [None; 2], None);
            assert!(now(&duel).at.distance(before) < journey / 5.0);
        }
        assert_eq!((now(&duel).at, now(&duel).facing), (goal, 1.0));
        assert_eq!(under(&duel, goal), Some(Target::Card(card)));
    }
}
