use super::Side::{Foe, You};
use super::Zone::{Board, Deck, Grave, Hand, Mana, Shield};
use super::*;

const ZONES: [Zone; 6] = [Deck, Hand, Board, Mana, Shield, Grave];

fn duel(seed: u64) -> Duel {
    let gifts = [Gift::Guard, Gift::Swift, Gift::Seer, Gift::Mend, Gift::Smite, Gift::Might];
    let deck: Vec<_> = (0..40).map(|n| Stats::new(n, 1 + n % 5, gifts[n % 6])).collect();
    Duel::new(&deck, Seed::from("tests").nth(seed))
}

/// Takes the top of a deck, makes it a card of cost 2 with this power and gift, and lays it down.
fn lay(duel: &mut Duel, side: Side, zone: Zone, power: usize, gift: Gift) -> Entity {
    let card = *duel.cards.list(side, Deck).last().unwrap();
    duel.cards.mark(card, Stats { design: 0, cost: 2, power, gift });
    duel.cards.send(card, zone, None);
    card
}

fn strike(duel: &mut Duel, target: Target) -> Result<Vec<Event>, Refusal> {
    let card = lay(duel, You, Board, 1, Gift::Might);
    duel.play(Move::Attack(card, target))
}

fn summon(duel: &mut Duel, gift: Gift) -> (Entity, Vec<Event>) {
    let [.., card] = [Mana, Mana, Hand].map(|zone| lay(duel, You, zone, 3, gift));
    (card, duel.play(Move::Summon(card)).unwrap())
}

fn snapshot(duel: &Duel) -> Vec<(Entity, Place, bool)> {
    let mut query = duel.cards.world.query::<(Entity, &Place)>();
    query.iter().map(|(card, &at)| (card, at, duel.cards.has::<Tapped>(card))).collect()
}

fn assert_dense(duel: &Duel) {
    for side in Side::BOTH {
        let lists = ZONES.map(|zone| duel.cards.list(side, zone));
        for list in &lists {
            assert!(list.iter().map(|&card| duel.place(card).position).eq(0..list.len()));
        }
        assert_eq!(lists.concat().len(), 40);
    }
}

#[test]
fn the_deal_fills_shields_and_hand_from_a_seeded_shuffle() {
    for side in Side::BOTH {
        assert_eq!(ZONES.map(|zone| duel(0).cards.list(side, zone).len()), [31, 5, 0, 0, 4, 0]);
    }
    let hand = |duel: Duel| -> Vec<_> {
        duel.cards.list(You, Hand).into_iter().map(|card| duel.stats(card)).collect()
    };
    assert_eq!(hand(duel(1)), hand(duel(1)));
    assert_ne!(hand(duel(1)), hand(duel(2)));
}

#[test]
fn any_move_to_any_position_matches_plain_lists() {
    let (mut duel, mut random) = (duel(0), Seed::from("moves").random());
    let mut lists = ZONES.map(|zone| duel.cards.list(You, zone));
    for _ in 0..2000 {
        let card = *random.pick(&lists.concat()).unwrap();
        let (zone, position) = (random.whole(0..=5) as usize, random.whole(0..=9) as usize);
        duel.cards.send(card, ZONES[zone], Some(position));
        lists.iter_mut().for_each(|list| list.retain(|&other| other != card));
        lists[zone].insert(position.min(lists[zone].len()), card);
        assert_eq!(ZONES.map(|zone| duel.cards.list(You, zone)), lists);
        assert_dense(&duel);
    }
}

#[test]
fn whole_duels_stay_dense_after_every_move_and_either_side_can_win() {
    let (mut wins, mut by_heart, mut random) = (0, 0, Seed::from("whims").random());
    for seed in 0..100 {
        let mut duel = duel(seed);
        for count in 0.. {
            assert!(count < 1000, "duel {seed} does not end");
            let before = snapshot(&duel);
            let [a, b] = [(); 2].map(|()| random.pick(&before).unwrap().0);
            let whims = [Move::Charge(a), Move::Summon(a), Move::Attack(a, Target::Card(b))];
            if duel.play(*random.pick(&whims).unwrap()).is_err() {
                assert_eq!(snapshot(&duel), before, "a refused move changed something");
            }
            assert_dense(&duel);
            let play = opponent::choose(&duel);
            if duel.winner.is_none() {
                duel.play(play).unwrap();
            }
            assert_dense(&duel);
            if let Some(winner) = duel.winner {
                wins += usize::from(winner == You);
                by_heart += usize::from(matches!(play, Move::Attack(..)));
                break;
            }
        }
    }
    assert!((10..=90).contains(&wins) && by_heart >= 80, "{wins} wins, {by_heart} by the heart");
}

#[test]
fn one_card_a_turn_becomes_mana_up_to_the_limit() {
    let mut duel = duel(0);
    for turn in 1..=MAX_MANA {
        let hand = duel.cards.list(You, Hand);
        duel.play(Move::Charge(hand[0])).unwrap();
        assert_eq!(duel.play(Move::Charge(hand[1])), Err("Only one new mana a turn"));
        assert_eq!(duel.cards.list(You, Mana).len(), turn);
        (0..2).for_each(|_| drop(duel.play(Move::EndTurn)));
    }
    assert_eq!(duel.play(Move::Charge(duel.cards.list(You, Hand)[0])), Err("Your mana is full"));
}

#[test]
fn summoning_taps_its_cost_and_needs_room() {
    let mut duel = duel(0);
    lay(&mut duel, You, Mana, 1, Gift::Might);
    summon(&mut duel, Gift::Might);
    assert_eq!(duel.cards.untapped(You, Mana).len(), 1);
    let card = lay(&mut duel, You, Hand, 1, Gift::Might);
    assert_eq!(duel.play(Move::Summon(card)), Err("Not enough mana"));
    (1..MAX_BOARD).for_each(|_| drop(summon(&mut duel, Gift::Might)));
    assert_eq!(duel.play(Move::Summon(card)), Err("Your board is full"));
    let theirs = duel.cards.list(Foe, Hand)[0];
    assert_eq!(duel.play(Move::Summon(theirs)), Err("That is not in your hand"));
}

#[test]
fn attacking_taps_and_a_new_turn_untaps_all_but_shields() {
    let mut duel = duel(0);
    let shields = duel.cards.list(Foe, Shield);
    let [(slow, _), (swift, _)] = [Gift::Might, Gift::Swift].map(|gift| summon(&mut duel, gift));
    let attack = |card, shield: usize| Move::Attack(card, Target::Card(shields[shield]));
    assert_eq!(duel.play(attack(slow, 0)), Err("It can attack next turn"));
    duel.play(attack(swift, 0)).unwrap();
    assert_eq!(duel.play(attack(swift, 1)), Err("A tapped card cannot attack"));
    duel.play(Move::EndTurn).unwrap();
    assert!(duel.cards.has::<Tapped>(swift) && duel.cards.has::<Tapped>(shields[0]));
    assert_eq!(duel.cards.list(Foe, Hand).len(), FIRST_HAND + DRAWS);
    duel.play(Move::EndTurn).unwrap();
    assert_eq!(duel.cards.untapped(You, Mana).len(), 4);
    assert_eq!([slow, swift].map(|card| duel.check(attack(card, 1))), [Ok(()); 2]);
}

#[test]
fn power_is_compared_both_ways() {
    for (power, zones) in [(2, [Grave, Board]), (3, [Grave, Grave]), (4, [Board, Grave])] {
        let mut duel = duel(0);
        let attacker = lay(&mut duel, You, Board, power, Gift::Might);
        let defender = lay(&mut duel, Foe, Board, 3, Gift::Might);
        duel.play(Move::Attack(attacker, Target::Card(defender))).unwrap();
        assert_eq!([attacker, defender].map(|card| duel.place(card).zone), zones);
        assert_eq!(duel.cards.has::<Tapped>(attacker), zones[0] == Board);
    }
}

#[test]
fn shields_are_all_tapped_then_broken_into_the_hand_and_then_the_heart_falls() {
    let mut duel = duel(0);
    let shields = duel.cards.list(Foe, Shield);
    for (count, &shield) in shields.iter().enumerate() {
        if count > 0 {
            assert_eq!(strike(&mut duel, Target::Card(shields[0])), Err("Tap every shield first"));
        }
        assert_eq!(strike(&mut duel, Target::Card(shield)), Ok(vec![Event::ShieldTapped(shield)]));
        assert_eq!(duel.cards.list(Foe, Shield), shields);
    }
    for &shield in &shields {
        assert_eq!(strike(&mut duel, Target::Heart(Foe)), Err("Break every shield first"));
        assert_eq!(strike(&mut duel, Target::Card(shield)), Ok(vec![Event::ShieldBroken(shield)]));
        assert_eq!(duel.cards.untapped(Foe, Hand).last(), Some(&shield));
    }
    assert_eq!(strike(&mut duel, Target::Heart(Foe)), Ok(vec![Event::Won(You)]));
    assert_eq!(duel.play(Move::EndTurn), Err("The duel is over"));
}

#[test]
fn only_the_foes_board_shields_and_heart_are_targets() {
    let mut duel = duel(0);
    for (side, zone) in [(You, Board), (You, Shield), (Foe, Hand), (Foe, Mana), (Foe, Grave)] {
        let card = lay(&mut duel, side, zone, 1, Gift::Might);
        assert_eq!(strike(&mut duel, Target::Card(card)), Err("That cannot be attacked"));
    }
    assert_eq!(strike(&mut duel, Target::Heart(You)), Err("That cannot be attacked"));
}

#[test]
fn a_guard_draws_attacks_until_it_is_tapped() {
    let mut duel = duel(0);
    let guard = lay(&mut duel, Foe, Board, 5, Gift::Guard);
    let shield = Target::Card(duel.cards.list(Foe, Shield)[0]);
    assert_eq!(strike(&mut duel, shield), Err("A guard must be attacked first"));
    assert!(strike(&mut duel, Target::Card(guard)).is_ok());
    duel.cards.mark(guard, Tapped);
    assert!(strike(&mut duel, shield).is_ok());
}

#[test]
fn seers_draw_menders_untap_a_shield_and_smiters_fell_the_weakest() {
    let mut duel = duel(0);
    summon(&mut duel, Gift::Seer);
    assert_eq!(duel.cards.list(You, Hand).len(), FIRST_HAND + 1);
    duel.cards.list(You, Shield).into_iter().for_each(|shield| duel.cards.mark(shield, Tapped));
    summon(&mut duel, Gift::Mend);
    assert_eq!(duel.cards.untapped(You, Shield).len(), 1);
    let [strong, weak] = [4, 3].map(|power| lay(&mut duel, Foe, Board, power, Gift::Might));
    assert!(summon(&mut duel, Gift::Smite).1.contains(&Event::Died(weak)));
    summon(&mut duel, Gift::Smite);
    assert_eq!(duel.cards.list(Foe, Board), [strong]);
}

#[test]
fn drawing_from_an_empty_deck_loses() {
    let mut duel = duel(0);
    duel.cards.list(Foe, Deck).into_iter().for_each(|card| duel.cards.send(card, Grave, None));
    assert_eq!(duel.play(Move::EndTurn), Ok(vec![Event::TurnBegan(Foe), Event::Won(You)]));
}
