//! A long nose, a canopy, wide wings and guns.

use crate::kinds::ship::canvas::Paint;
use crate::kinds::ship::faction::{Lines, Sweep};
use crate::kinds::ship::yard::{Rib, Yard, pod};

const STERN: f32 = 83.0;

pub(super) fn build(yard: &mut Yard) {
    let has_booms = yard.dice.chance(0.25);
    let nose = if has_booms { yard.dice.between(18.0, 28.0) } else { yard.dice.between(0.0, 9.0) };
    let radius = yard.dice.between(9.0, 12.0) * yard.style.girth;
    let ribs = main_wing(yard);
    let [_, middle, tip] = ribs;

    if yard.dice.chance(0.4) && !has_booms {
        let (y, span) = (nose + yard.dice.between(14.0, 20.0), yard.dice.between(19.0, 25.0));
        let ribs = [[2.0, y, y + 16.0], [12.0, y + 6.0, y + 17.0], [span, y + 13.0, y + 18.0]];
        yard.wing(ribs, Paint::Accent);
    }
    if middle[2] < 72.0 || yard.dice.chance(0.3) {
        let span = yard.dice.between(24.0, 33.0);
        let paint = yard.dice.pick([Paint::Accent, Paint::Hull]);
        yard.wing([[2.0, 58.0, 78.0], [16.0, 67.0, 82.0], [span, 80.0, 87.0]], paint);
    }
    yard.wing(ribs, Paint::Hull);

    let (tip_x, reach) = (tip[0] - 2.0, yard.dice.between(8.0, 20.0));
    let has_tip_pods = yard.dice.chance(0.35);
    if has_tip_pods {
        let paint = yard.dice.pick([Paint::Hull, Paint::Accent]);
        let span = [(tip[1] - reach).max(2.0), tip[2] + 4.0];
        yard.add(pod(tip_x - 1.0, span, 3.4).taper(0.4, 0.2).paint(paint));
    }

    let nacelle = yard.dice.between(4.6, 6.4);
    let nacelle_x =
        radius + nacelle + yard.dice.pick([-2.0, -2.0, 5.0]) + if has_booms { 3.0 } else { 0.0 };
    let has_nacelles = yard.dice.chance(0.7) || has_booms;
    if has_booms {
        let span = [yard.dice.between(2.0, 12.0), STERN - 2.0];
        yard.add(pod(nacelle_x, span, nacelle).taper(0.4, 0.1).band(0.14, 0.3));
    } else if has_nacelles {
        let front = yard.dice.between(44.0, 58.0);
        yard.add(pod(nacelle_x, [front - 4.0, front + 12.0], nacelle - 1.5).paint(Paint::Metal));
        yard.add(pod(nacelle_x, [front, STERN - 1.0], nacelle).taper(0.1, 0.15).band(0.2, 0.42));
    } else {
        yard.add(pod(0.0, [38.0, STERN - 1.0], radius + 7.0).taper(0.4, 0.15).deck());
    }

    let tail = if has_nacelles { STERN - yard.dice.between(0.0, 12.0) } else { STERN };
    let cone = yard.dice.pick([0.0, 0.14, 0.2]);
    let taper = yard.dice.between(0.42, 0.6);
    yard.add(pod(0.0, [nose, tail], radius).taper(taper, 0.25).band(0.0, cone));
    let seat = nose + (tail - nose) * yard.dice.between(0.26, 0.36);
    let spine = yard.dice.pick([Paint::Accent, Paint::Accent, Paint::Metal]);
    if yard.shows(4.0) {
        yard.add(pod(0.0, [seat + 18.0, tail - 3.0], 2.8).taper(0.1, 0.4).paint(spine));
    }
    yard.cockpit([seat, seat + 22.0], radius * 0.52);

    if has_nacelles {
        yard.engine(nacelle_x, nacelle - 1.3);
    }
    if !has_nacelles || tail > STERN - 4.0 {
        yard.engine(0.0, radius * 0.62);
    }
    let outboard = if has_nacelles { nacelle_x + nacelle } else { radius + 7.0 };
    let gun_x =
        if has_tip_pods || yard.dice.chance(0.5) { (outboard + tip_x) / 2.0 - 2.0 } else { tip_x };
    let length = yard.dice.between(10.0, 18.0);
    yard.gun(gun_x, length);
}

fn main_wing(yard: &mut Yard) -> [Rib; 3] {
    let dice = &mut yard.dice;
    let (span, kink) = (dice.between(43.0, 50.0), dice.between(22.0, 32.0));
    let chord = match yard.style.lines {
        Lines::Sharp => dice.between(4.0, 9.0),
        Lines::Round => dice.between(9.0, 14.0),
        Lines::Blocky => dice.between(12.0, 18.0),
    };
    // The leading and trailing edges at the root and at the kink, and the trailing edge at the tip.
    let plans = match yard.style.sweep {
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
    [[3.0, root_lead, root_trail], [kink, lead, trail], [span, tip - chord, tip]]
}
