//! A long nose, a canopy, wide wings and guns.

use crate::kinds::ship::body::Finish;
use crate::kinds::ship::builder::{Builder, Rib, pod, rib};
use crate::kinds::ship::faction::{Lines, Sweep};

const STERN: f32 = 83.0;

pub(super) fn build(ship: &mut Builder) {
    let has_booms = ship.dice.chance(0.25);
    let nose = if has_booms { ship.dice.between(18.0, 28.0) } else { ship.dice.between(0.0, 9.0) };
    let radius = ship.dice.between(9.0, 12.0) * ship.style.girth;
    let ribs = main_wing(ship);
    let [_, middle, tip] = ribs;
    // A flat fighter is a fuselage, a wing and engines.
    let has_room = !ship.body.is_flat();

    if ship.dice.chance(0.4) && !has_booms {
        let (y, span) = (nose + ship.dice.between(14.0, 20.0), ship.dice.between(19.0, 25.0));
        let ribs =
            [rib(2.0, y, y + 16.0), rib(12.0, y + 6.0, y + 17.0), rib(span, y + 13.0, y + 18.0)];
        if has_room {
            ship.wing(ribs, Finish::Accent);
        }
    }
    if middle.trail < 72.0 || ship.dice.chance(0.3) {
        let span = ship.dice.between(24.0, 33.0);
        let finish = ship.dice.pick([Finish::Accent, Finish::Hull]);
        ship.wing([rib(2.0, 58.0, 78.0), rib(16.0, 67.0, 82.0), rib(span, 80.0, 87.0)], finish);
    }
    ship.wing(ribs, Finish::Hull);

    let (tip_x, reach) = (tip.x - 2.0, ship.dice.between(8.0, 20.0));
    let has_tip_pods = ship.dice.chance(0.35);
    if has_tip_pods {
        let finish = ship.dice.pick([Finish::Hull, Finish::Accent]);
        let span = (tip.lead - reach).max(2.0)..tip.trail + 4.0;
        ship.add(pod(tip_x - 1.0, span, 3.4).taper(0.4, 0.2).finish(finish));
    }

    let nacelle = ship.dice.between(4.6, 6.4);
    let nacelle_x =
        radius + nacelle + ship.dice.pick([-2.0, -2.0, 5.0]) + if has_booms { 3.0 } else { 0.0 };
    let has_nacelles = ship.dice.chance(0.7) || has_booms;
    if has_booms {
        let span = ship.dice.between(2.0, 12.0)..STERN - 2.0;
        ship.add(pod(nacelle_x, span, nacelle).taper(0.4, 0.1).band(0.14, 0.3));
    } else if has_nacelles {
        let front = ship.dice.between(44.0, 58.0);
        if has_room {
            ship.add(
                pod(nacelle_x, front - 4.0..front + 12.0, nacelle - 1.5).finish(Finish::Metal),
            );
        }
        ship.add(
            pod(nacelle_x, front..STERN - 1.0, nacelle)
                .taper(0.1, 0.15)
                .band(0.2, if has_room { 0.42 } else { 0.0 }),
        );
    } else {
        ship.add(pod(0.0, 38.0..STERN - 1.0, radius + 7.0).taper(0.4, 0.15).deck());
    }

    let tail = if has_nacelles { STERN - ship.dice.between(0.0, 12.0) } else { STERN };
    let cone = ship.dice.pick([0.0, 0.14, 0.2]);
    let taper = ship.dice.between(0.42, 0.6);
    ship.add(pod(0.0, nose..tail, radius).taper(taper, 0.25).band(0.0, cone));
    let seat = nose + (tail - nose) * ship.dice.between(0.26, 0.36);
    let spine = ship.dice.pick([Finish::Accent, Finish::Accent, Finish::Metal]);
    if ship.shows(4.0) {
        ship.add(pod(0.0, seat + 18.0..tail - 3.0, 2.8).taper(0.1, 0.4).finish(spine));
    }
    ship.cockpit(seat..seat + 22.0, radius * 0.52);

    if has_nacelles {
        ship.engine(nacelle_x, nacelle - 1.3);
    }
    if !has_nacelles || tail > STERN - 4.0 {
        ship.engine(0.0, radius * 0.62);
    }
    let outboard = if has_nacelles { nacelle_x + nacelle } else { radius + 7.0 };
    let gun_x =
        if has_tip_pods || ship.dice.chance(0.5) { (outboard + tip_x) / 2.0 - 2.0 } else { tip_x };
    let length = ship.dice.between(10.0, 18.0);
    ship.gun(gun_x, length);
}

fn main_wing(ship: &mut Builder) -> [Rib; 3] {
    let dice = &mut ship.dice;
    let (span, kink) = (dice.between(43.0, 50.0), dice.between(22.0, 32.0));
    let chord = match ship.style.lines {
        Lines::Sharp => dice.between(4.0, 9.0),
        Lines::Round => dice.between(9.0, 14.0),
        Lines::Blocky => dice.between(12.0, 18.0),
    };
    // The leading and trailing edges at the root and at the kink, and the trailing edge at the tip.
    let plans = match ship.style.sweep {
        Sweep::Back => [
            [26.0, 78.0, 50.0, 78.0, 79.0],
            [32.0, 62.0, 44.0, 68.0, 82.0],
            [18.0, 76.0, 54.0, 76.0, 76.0],
            [34.0, 68.0, 36.0, 64.0, 72.0],
            [42.0, 72.0, 48.0, 70.0, 64.0],
        ],
        Sweep::Forward => [
            [48.0, 80.0, 48.0, 70.0, 42.0],
            [46.0, 78.0, 46.0, 74.0, 34.0],
            [32.0, 76.0, 54.0, 78.0, 52.0],
            [44.0, 72.0, 38.0, 62.0, 44.0],
            [36.0, 66.0, 50.0, 76.0, 40.0],
        ],
    };
    let [root_lead, root_trail, lead, trail, tip] =
        dice.pick(plans).map(|y| y + dice.between(-3.0, 3.0));
    [rib(3.0, root_lead, root_trail), rib(kink, lead, trail), rib(span, tip - chord, tip)]
}
